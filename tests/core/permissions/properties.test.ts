import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluate, isFailure, MEASURED_VERSIONS } from '#core';
import { generate } from '#src/probe-runner/generators/permission.ts';
import { ask } from './ask.ts';
import { runs } from '../../runs.ts';

const options = runs(300);
const version = fc.constantFrom(...MEASURED_VERSIONS);
const textOf = (pieces) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 20 }).map((some) => some.join(''));

const shellText = textOf([
  ...'$( ) ` \\` " \' \\ ; && || | & ( { } [[ ]] <( $(( )) ${ $x * ~ = # > < << <<< EOF 2>&1 -c / .. é'.split(
    ' ',
  ),
  ...'if then fi for in do done case esac time cd rm sed xargs timeout env sudo bash git cat x=1'
    .split(' ')
    .map((word) => `${word} `),
  ...[' ', ' ', '\n'],
]);
const ruleText = fc
  .tuple(
    fc.constantFrom('Bash', 'Read', 'Edit', 'WebFetch', 'mcp__a', '*'),
    textOf([...'*/\\[]!?~.:() a-', '**', 'domain:']),
  )
  .map(([tool, content]) => `${tool}(${content})`);

test('no command or rule makes the core throw, and parts stay in order inside the line', async () => {
  await fc.assert(
    fc.property(shellText, fc.array(ruleText, { maxLength: 4 }), version, (line, rules, version) => {
      const answer = ask(line, { allow: rules, deny: rules.slice(2) }, { version });
      if (isFailure(answer)) return expect(answer.error.message).toMatch(/limit/);
      const offsets = [0, ...answer.parts.flatMap(({ start, end }) => [start, end]), line.length];
      expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
    }),
    options,
  );
});

test('no call makes the core throw', async () => {
  const tool = fc.constantFrom(
    'Read',
    'Write',
    'Grep',
    'WebFetch',
    'PowerShell',
    'Agent',
    'Skill',
    'constructor',
  );
  const field = fc.constantFrom('file_path', 'path', 'url', 'command', 'skill', 'subagent_type');
  const input = fc.dictionary(field, fc.oneof(shellText, fc.string({ unit: 'binary' }), fc.jsonValue()));
  await fc.assert(
    fc.property(tool, input, fc.array(ruleText, { maxLength: 4 }), (tool, input, deny) => {
      const answer = ask({ tool, input }, { deny });
      expect(isFailure(answer) ? answer.error.message : answer.summary).toBeTruthy();
    }),
    options,
  );
});

test('adding a deny rule never loosens a verdict', async () => {
  const STRICTNESS = ['allow', 'classifier', 'ask', 'deny'];
  const questions = generate(1, 1200);
  function strictness(question) {
    const { decision, error } = evaluate(question);
    expect(STRICTNESS, error?.message).toContain(decision);
    return STRICTNESS.indexOf(decision);
  }
  await fc.assert(
    fc.property(fc.constantFrom(...questions), fc.nat(), version, (question, choice, version) => {
      const rules = Object.values(question.settings).flatMap(({ permissions }) => permissions.allow);
      const disallowedTools = [
        ...(question.disallowedTools ?? []),
        rules[choice % rules.length] ?? 'Read(.env)',
      ];
      expect(strictness({ ...question, version, disallowedTools })).toBeGreaterThanOrEqual(
        strictness({ ...question, version }),
      );
    }),
    options,
  );
});
