// The explanation agrees with the verdict.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyFix, evaluate } from '#core';
import { MODES } from '../../../playground-core/permissions/question.ts';
import { runs } from '../../runs.ts';
import { ask, bash, read } from './ask.ts';

const partsOf = ({ parts }) =>
  parts.map(({ decision, decidedBy, rule }) => `${decision} ${rule?.text ?? decidedBy}`);

test.each([
  [{ allow: ['Bash'] }, {}, ['allow built-in', 'allow Bash']],
  [{ deny: ['Bash'] }, {}, ['deny Bash', 'deny Bash']],
  [{ ask: ['Bash'] }, {}, ['ask Bash', 'ask Bash']],
  [{}, { mode: 'bypassPermissions' }, ['allow built-in', 'allow mode']],
  [{}, { mode: 'dontAsk' }, ['allow built-in', 'deny mode']],
  [{}, { mode: 'auto' }, ['allow built-in', 'classifier mode']],
  [{}, { hookDecision: 'deny' }, ['deny hook', 'deny hook']],
  [{ deny: ['Bash(ls)'] }, { mode: 'bypassPermissions' }, ['deny Bash(ls)', 'allow mode']],
])('the parts of a line under %j and %j', (permissions, fields, parts) => {
  expect(partsOf(ask('ls && make', permissions, fields))).toEqual(parts);
});

test('under a bare allow rule, no step says that nothing matched', () => {
  expect(ask('ls && make', { allow: ['Bash'] }).trace.map(({ claim }) => claim)).not.toContain(
    'unmatched-call-asks',
  );
});

test('the strictest part always has the verdict of the call', async () => {
  const order = ['allow', 'classifier', 'ask', 'deny'];
  const steps = [
    'ls',
    'make',
    'git push',
    'mkdir a',
    'rm -rf /',
    'echo $X',
    'cat .env',
    'ls > /etc/x',
    '(make)',
    'sh',
  ];
  const line = fc.tuple(
    fc.array(fc.constantFrom(...steps), { minLength: 1, maxLength: 4 }),
    fc.constantFrom(' && ', ' | ', ' & ', '; '),
  );
  const rules = fc.subarray(['Bash', 'Bash(make)', 'Bash(git *)', 'Bash(* | sh)', 'Read(.env)'], {
    maxLength: 2,
  });
  const fields = fc.record({
    mode: fc.constantFrom(...MODES),
    hookDecision: fc.constantFrom(undefined, undefined, 'allow', 'ask', 'deny'),
  });
  const property = fc.property(
    line,
    fc.record({ allow: rules, ask: rules, deny: rules }),
    fields,
    ([commands, joint], permissions, rest) => {
      const { decision, parts } = ask(commands.join(joint), permissions, rest);
      expect(order[Math.max(...parts.map((part) => order.indexOf(part.decision)))]).toBe(decision);
    },
  );
  await fc.assert(property, runs(1000));
});

const broken = (permissions) => JSON.stringify({ permissions }).replace(/\}$/, ',}');
const withFiles = (settings, call) => evaluate({ kind: 'permission', settings, call });

test('a broken file is not blamed for what a rule in another file decides', () => {
  const answer = withFiles(
    { project: broken({ allow: ['Bash(rm *)'] }), user: { permissions: { deny: ['Bash(rm *)'] } } },
    bash('rm a'),
  );
  expect(answer.summary).toBe(
    'The call is denied: the deny rule `Bash(rm *)` in user settings matches `rm a`.',
  );
  expect(answer.lostToFile).toBeUndefined();
});

test('of several broken files, the one that would change the verdict is blamed', () => {
  const answer = withFiles(
    { local: broken({}), user: broken({ deny: ['Read(.env)'] }) },
    read('/srv/app/.env'),
  );
  expect(answer.summary).toMatch(
    /^Claude Code ignores the whole user settings file, .* so the call runs without a prompt\.$/,
  );
  expect(answer.lostToFile).toBe('user');
});

test('in dontAsk mode, removing an ask rule is offered as the way to allow', () => {
  const question = {
    kind: 'permission-advice',
    mode: 'dontAsk',
    call: bash('make'),
    settings: { project: { permissions: { allow: ['Bash(make)'], ask: ['Bash(make *)'] } } },
  };
  const { fix } = evaluate(question).changes.find(({ wanted }) => wanted === 'allow');
  expect(fix.label).toBe('Remove `Bash(make *)` from ask');
  expect(evaluate(applyFix(question, fix)).decision).toBe('allow');
});

test('an expectation has its own mode and hook result', () => {
  const expectations = [
    { call: bash('make'), expect: 'allow', hookDecision: 'allow' },
    { call: bash('make'), expect: 'ask', mode: 'settings' },
    { call: bash('make'), expect: 'deny' },
  ];
  expect(
    evaluate({ kind: 'audit', mode: 'dontAsk', expectations }).expectations.map(({ passed }) => passed),
  ).toEqual([true, true, true]);
});

test('the working directory may be relative, or start at home', () => {
  const rules = { deny: ['Read(/src/a)', 'Read(~/b/a)'] };
  expect(['src', '~/b', 'lib'].map((cwd) => ask(read('a'), rules, { cwd }).rule?.text)).toEqual([
    ...rules.deny,
    undefined,
  ]);
});
