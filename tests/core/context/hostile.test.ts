import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { evaluate } from '#core';
import { ask, bash, questionOf, read, rule } from './ask.ts';
import { runs } from '../../runs.ts';

const RULE = '.claude/rules/a.md';
const many = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, index) => entry(index)));

describe('awkward input ends in an answer', () => {
  test('a brace bomb', () => {
    const { diagnostics } = ask({ [RULE]: rule(`"${'{a,b}'.repeat(5000)}"`) }, { calls: [read('a')] });
    expect(diagnostics).toMatchObject([{ code: 'too-many-braces' }]);
  });

  test('a pattern made to backtrack', () => {
    const files = { [RULE]: rule(`"${'**/'.repeat(50)}${'*a'.repeat(50)}b"`) };
    expect(ask(files, { calls: [read(`${'a/'.repeat(100)}${'a'.repeat(200)}`)] }).loaded).toEqual([]);
  });

  test('files that all import each other', () => {
    const everyone = Array.from({ length: 100 }, (_, index) => `@${index}.md`).join('\n');
    const { loaded } = ask({ 'CLAUDE.md': everyone, ...many(100, (index) => [`${index}.md`, everyone]) });
    expect(loaded).toHaveLength(101);
  });

  test('a cycle between a rule and a file that AGENTS.md imports', () => {
    const files = { [RULE]: rule('"*.ts"', '@../../a.md'), 'a.md': `@${RULE}`, 'AGENTS.md': '@a.md' };
    expect(ask(files).loaded).toHaveLength(3);
  });

  test('a list of paths that contains itself', () => {
    expect(ask({ [RULE]: rule('&a ["*.ts", *a]') }, { calls: [read('a.ts')] }).loaded).toHaveLength(1);
  });

  test('a comment followed by many that never close', () => {
    expect(ask({ 'CLAUDE.md': `<!-- -->${'<!--'.repeat(60_000)}` }).loaded).toHaveLength(1);
  });

  test('a binary file', () => {
    expect(ask({ 'CLAUDE.md': '\x89PNG\r\n\x1a\n\0\0' }).diagnostics).toMatchObject([{ code: 'not-text' }]);
  });

  test('a file over 4 MiB', () => {
    const { notLoaded } = ask({ 'CLAUDE.md': '@a '.repeat(1_400_000) });
    expect(notLoaded).toMatchObject([{ reason: { claim: 'claude-md-size-limit' } }]);
  });
});

describe('input over a limit is refused by name', () => {
  test.each([
    ['too many files', many(5001, (index) => [`${index}.md`, '']), '5,000 files'],
    ['deep quotes', { 'CLAUDE.md': `${'> '.repeat(10_000)}@a.md` }, 'nested deeper'],
    ['an endless list', { 'CLAUDE.md': '- @a\n\n'.repeat(40_000) }, '20,000 lines'],
    ['unbalanced emphasis', { 'CLAUDE.md': `@a.md ${'**a* '.repeat(30_000)}` }, '4,000 marks'],
  ])('%s', (_, files, message) => {
    expect(ask(files).error.message).toContain(message);
  });

  test('a relative path', () => {
    expect(evaluate({ kind: 'context', files: { 'CLAUDE.md': '' } }).error.field).toEqual([
      'files',
      'CLAUDE.md',
    ]);
  });
});

const NAMES = ['CLAUDE.md', 'AGENTS.md', RULE, 'a.md', 'src/CLAUDE.md', 'src', '.claude/settings.json', '/'];
const textOf = (pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((all) => all.join(''));
const markdown = textOf([
  ...[
    '---\n',
    'paths: ',
    'globs: ',
    '@a.md',
    '@CLAUDE.md',
    '@../a.md',
    '<!--',
    '-->',
    '```',
    '- ',
    '> ',
    '**',
    './',
  ],
  ...'\n\n\r  @`*_[](){},"!&#\\\0a/.',
]);
const command = textOf([
  'cat ',
  'cd ',
  'grep ',
  'sed -n ',
  'head -n',
  'src/a.ts',
  '&&',
  '$(',
  ...' ;(){}"\'|\n-1',
]);
const question = fc
  .tuple(
    fc.dictionary(fc.constantFrom(...NAMES), markdown),
    fc.array(
      fc.oneof(
        fc.constantFrom('src/a.ts', ...NAMES).map(read),
        command.map(bash),
        fc.constant({ tool: '/compact' }),
      ),
      { maxLength: 4 },
    ),
  )
  .map(([files, calls]) => questionOf(files, { calls }));

test('every file of any tree either loads or gets a reason, and nothing throws', async () => {
  const accountsForEveryFile = (asked) => {
    const { error, loaded, notLoaded } = evaluate(asked);
    fc.pre(!error);
    expect([...loaded, ...notLoaded.map(({ path }) => path)].sort()).toEqual(Object.keys(asked.files).sort());
  };
  await fc.assert(fc.property(question, accountsForEveryFile), runs(300));
});
