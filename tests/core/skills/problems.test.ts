import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyFix } from '#core';
import { skillProblems } from '../../../playground-core/skills/index.ts';
import { generate } from '#src/probe-runner/generators/skills.ts';
import { AGENT, agent, ask, file, SKILL } from './ask.ts';
import { runs } from '../../runs.ts';

const problems = (files: Record<string, string>) => skillProblems(files, '2.1.358');
const skill = (...fields: string[]) => file('description: Ships.', ...fields);

test.each([
  ['frontmatter-not-first', SKILL, `\n${skill()}`, '2:1', skill()],
  ['frontmatter-unclosed', SKILL, '---\ndescription: Ships.\nBody\n', '1:1', skill()],
  ['frontmatter-closed-early', SKILL, file('description: a --- b'), '2:16', file('description: a — b')],
  [
    'frontmatter-invalid',
    SKILL,
    file('description: Use', '  when: asked'),
    '2:14',
    file('description: "Use when: asked"'),
  ],
  ['frontmatter-invalid', SKILL, skill('paths:', '  - **/*.ts'), '4:5', skill('paths:', '  - "**/*.ts"')],
  ['frontmatter-invalid', SKILL, file("description: 'It's fine'"), '2:18', file('description: "It\'s fine"')],
  [
    'frontmatter-invalid',
    SKILL,
    skill('paths:', '  - *.ts', '  - *.js'),
    '4:5',
    skill('paths:', '  - "*.ts"', '  - "*.js"'),
  ],
  ['frontmatter-retried', SKILL, skill('paths:', '\t- src'), '4:1', skill('paths:', '  - src')],
  [
    'frontmatter-retried',
    SKILL,
    file('description: Use when: asked'),
    '2:14',
    file('description: "Use when: asked"'),
  ],
  ['frontmatter-no-space', SKILL, file('description:Ships.'), '2:1', skill()],
  ['frontmatter-duplicate-key', SKILL, file('description: Ships.', 'description: Ships.'), '2:1', skill()],
  ['frontmatter-comment', SKILL, file('description: Fix #12'), '2:18', file('description: "Fix #12"')],
  ['misspelt-field', SKILL, skill('when-to-use: Always'), '3:1', skill('when_to_use: Always')],
  ['no-description', SKILL, file('description: [draft]'), '2:1', file('description: "[draft]"')],
  [
    'unclear-switch',
    SKILL,
    skill('disable-model-invocation: ture'),
    '3:1',
    skill('disable-model-invocation: true'),
  ],
  ['unknown-value', SKILL, skill('context: forked'), '3:10', skill('context: fork')],
  ['unknown-tool', SKILL, skill('allowed-tools: Bsh(git *)'), '3:16', skill('allowed-tools: Bash(git *)')],
  ['no-frontmatter', AGENT, 'name: reviewer\ndescription: Reviews.\nBody\n', '1:1', agent()],
  ['frontmatter-invalid', AGENT, agent('  tools: Read'), '3:14', agent('tools: Read')],
  [
    'frontmatter-unclosed',
    SKILL,
    '---\ndescription: Ships.\n\nmodel: opus\nBody\n',
    '1:1',
    skill('', 'model: opus'),
  ],
  ['no-name', AGENT, file('description: Reviews.'), '1:1', agent()],
  [
    'bad-name',
    AGENT,
    file('name: a:b', 'description: Reviews.'),
    '2:1',
    file('name: "a-b"', 'description: Reviews.'),
  ],
  ['misspelt-field', AGENT, agent('allowed-tools: Read'), '4:1', agent('tools: Read')],
  ['unknown-tool', AGENT, agent('tools: Read, bash'), '4:14', agent('tools: Read, Bash')],
  [
    'unknown-value',
    AGENT,
    agent('permissionMode: accept-edits'),
    '4:17',
    agent('permissionMode: acceptEdits'),
  ],
])('%s is placed and fixed (%#)', (code, path, text, place, fixed) => {
  const [problem, ...others] = problems({ [path]: text });
  expect([problem?.code, `${problem?.span?.line}:${problem?.span?.column}`, others]).toEqual([
    code,
    place,
    [],
  ]);
  expect(problem?.fix?.edits).toEqual([{ field: ['files', path], value: fixed }]);
});

test.each([
  ['frontmatter-duplicate-key', SKILL, file('description: Old.', 'description: Ships.')],
  ['nobody-invokes', SKILL, skill('user-invocable: no', 'disable-model-invocation: yes')],
  ['unclear-switch', SKILL, skill('disable-model-invocation: maybe')],
  ['misspelt-field', SKILL, skill('tools: Bash')],
  ['empty-tools', AGENT, agent('tools:')],
  ['frontmatter-invalid', AGENT, agent('hooks:', '  Stop:', ' - a: b')],
  ['no-frontmatter', AGENT, 'You review code.\n'],
])('%s has no fix where one would have to guess (%#)', (code, path, text) => {
  expect(problems({ [path]: text }).map((problem) => [problem.code, problem.fix])).toEqual([
    [code, undefined],
  ]);
});

test('a README beside the subagents is no problem', () => {
  expect(problems({ '.claude/agents/README.md': '# Our subagents\n' })).toEqual([]);
});

test.each([
  ['not-utf-8', { [SKILL]: '\uFFFD\uFFFD-\0-\0-\0' }],
  ['misplaced-skill', { '.claude/skills/deploy.md': skill() }],
  ['malformed-hooks', { [SKILL]: skill('hooks:', '  Stop: check.sh') }],
  ['zero-tools', { [AGENT]: agent('tools: Workflow') }],
  ['tool-pattern-ignored', { [AGENT]: agent('tools: Bash(git diff *)') }],
  ['duplicate-name', { [AGENT]: agent(), '.claude/agents/copy.md': agent() }],
  ['ignored-in-plugin', { 'plugins/ops/agents/reviewer.md': agent('permissionMode: plan') }],
  [
    'preload-skipped',
    { [AGENT]: agent('skills: [deploy]'), [SKILL]: skill('disable-model-invocation: true') },
  ],
])('%s is reported', (code, files) => {
  expect(problems(files).map((problem) => problem.code)).toEqual([code]);
});

test('sound files, and files that only live beside them, raise nothing', () => {
  const files = {
    [SKILL]: skill('version: 2', 'allowed-tools: Bash(git add *)', 'model: opus # why'),
    '.claude/skills/deploy/template/SKILL.md': skill(),
    '.claude/skills/README.md': '# Our skills',
    '.claude/agents/README.md': '# Our agents',
    [AGENT]: agent('tools: mcp__github, TodoWrite', 'skills: [someone-elses]'),
  };
  expect(problems(files)).toEqual([]);
});

test('every fix for generated files removes a problem of its kind', () => {
  const count = (files: Record<string, string>, code: string) =>
    problems(files).filter((found) => found.code === code).length;
  const fixable = generate(1, 15)
    .flatMap((question) => Object.entries(question.files as Record<string, string>))
    .map(([path, text]) => ({ [path]: text }))
    .flatMap((files) => problems(files).flatMap(({ code, fix }) => (fix ? [{ code, fix, files }] : [])));
  expect(fixable.length).toBeGreaterThan(20);
  for (const { code, fix, files } of fixable) {
    expect(count(applyFix({ files }, fix).files, code)).toBeLessThan(count(files, code));
  }
});

test('any frontmatter gets an answer that is plain JSON', async () => {
  const key = fc.constantFrom(
    'name',
    'description',
    'when_to_use',
    'tools',
    'hooks',
    'paths',
    'skills',
    'user-invocable',
    'memory',
  );
  const value = fc.constantFrom(
    '',
    'a',
    '&a [*a]',
    '&b { k: *b }',
    '[Read, (]',
    '"x',
    '|',
    '\n  - a: b',
    '1',
    'a: b #c',
    '!!set { a }',
    '!!binary eA==',
  );
  const property = fc.property(fc.array(fc.tuple(key, value)), (fields) => {
    const text = file(...fields.map((field) => field.join(': ')));
    const answer = ask({ files: { [SKILL]: text, [AGENT]: text }, skillListingMaxDescChars: 2 });
    expect(JSON.parse(JSON.stringify(answer))).toEqual(answer);
  });
  await fc.assert(property, runs(150));
});
