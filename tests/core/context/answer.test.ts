import { describe, expect, test } from 'vitest';
import { applyFix, evaluate } from '#core';
import { ask, bash, questionOf, read, rule, short } from './ask.ts';

describe('why a file does not load', () => {
  const chain = { '1.md': '@2.md', '2.md': '@3.md', '3.md': '@4.md', '4.md': '@x.md' };
  test.each([
    ['imports-stop-at-four-hops', 'x.md', { 'CLAUDE.md': '@1.md', ...chain }],
    ['outside-imports-need-approval', '/home/dev/x.md', { 'CLAUDE.md': '@~/x.md' }],
    ['imports-need-known-extension', 'x.mdx', { 'CLAUDE.md': '@x.mdx' }],
    ['import-syntax', 'x.md', { 'CLAUDE.md': 'See `@x.md`' }],
    ['imports-load-with-importer', 'src/x.md', { 'src/CLAUDE.md': '@x.md' }],
    ['agents-md-is-a-fallback', 'AGENTS.md', { 'CLAUDE.local.md': 'Mine.' }],
    ['claude-md-excludes', 'CLAUDE.md', { '.claude/settings.json': '{"claudeMdExcludes":["**/CLAUDE.md"]}' }],
    ['nested-claude-md-loads-on-demand', 'src/CLAUDE.md', {}],
    ['outside-files-load-nothing', '/srv/other/CLAUDE.md', {}],
    ['claude-md-in-root-not-loaded', '/CLAUDE.md', {}],
    ['instruction-file-names-are-exact', 'claude.md', {}],
    ['auto-memory-loads-at-launch', '/home/dev/.claude/projects/-srv-other/memory/MEMORY.md', {}],
  ])('%s', (claim, path, others) => {
    const { notLoaded } = ask({ [path]: 'Text.', ...others });
    expect(notLoaded.find((file) => file.path.endsWith(path))).toMatchObject({
      expected: true,
      reason: { claim },
    });
  });

  test('source code is not reported as missing', () => {
    const { summary, notLoaded } = ask({ 'CLAUDE.md': 'Text.', 'a.ts': 'a' });
    expect(summary).toBe('One instruction file loads at launch.');
    expect(notLoaded).toMatchObject([{ expected: false }]);
  });
});

describe('steps', () => {
  const files = { 'CLAUDE.md': '12345678', 'src/CLAUDE.md': '<!-- not counted -->\n\n1234' };

  test('say what joins, with its size as the model gets it', () => {
    const { steps } = ask(files, { calls: [read('src/a.ts'), read('src/b.ts')] });
    expect(steps.map(({ joined }) => joined.map((file) => file.estimatedTokens))).toEqual([[2], [1], []]);
  });

  test.each([
    ['at the end of the last line that fits', `1234\n${'あ'.repeat(24_995)}\nmore`, 6250],
    ['before a line that does not fit', `1234\n${'a'.repeat(24_996)}\nmore`, 1],
    ['inside a first line that is too long', 'a'.repeat(30_000), 6250],
  ])('count a long MEMORY.md as cut %s', (_, text, estimatedTokens) => {
    const { steps } = ask({ '/home/dev/.claude/projects/-srv-app/memory/MEMORY.md': text });
    expect(steps[0].joined).toMatchObject([{ estimatedTokens }]);
  });

  test('say what /compact takes away', () => {
    const writes = [1, 2, 3, 4, 5].map((name) => ({ tool: 'Write', input: { file_path: `src/${name}.ts` } }));
    const answer = ask(files, { calls: [...writes, { tool: '/compact' }] });
    expect(short(answer.steps.at(-1).left)).toEqual(['src/CLAUDE.md']);
    expect(short(answer.inContext)).toEqual(['CLAUDE.md']);
    expect(short(answer.loaded)).toEqual(['CLAUDE.md', 'src/CLAUDE.md']);
  });

  test('a cd lasts until the next command', () => {
    expect(ask(files, { calls: [bash('cd src'), bash('cat a.ts')] }).loaded).toHaveLength(2);
    expect(ask(files, { calls: [bash('cat a.ts')] }).loaded).toHaveLength(1);
  });

  test('a search that cannot be worked out gets a caveat', () => {
    const { caveats } = ask(files, { calls: [bash('grep "a.*b" src/a.ts')] });
    expect(caveats).toMatchObject([{ text: expect.stringContaining('taken to find a line') }]);
  });

  test('a call without its path is refused at that field', () => {
    expect(ask(files, { calls: [{ tool: 'Read' }] }).error.field).toEqual(['calls', 0, 'input', 'file_path']);
  });
});

describe('each fix does what it offers', () => {
  const RULE = '.claude/rules/a.md';
  const joinedAt = ({ steps }) => steps.map(({ joined }) => short(joined.map(({ path }) => path)));

  test.each([
    ['invalid-frontmatter', rule('\n  - **/*.ts')],
    ['misnamed-paths', '---\nglobs: "*.ts"\n---\nText.'],
    ['dot-slash-pattern', rule('./src/**')],
  ])('%s', (code, text) => {
    const question = questionOf({ [RULE]: text }, { calls: [read('src/a.ts')] });
    const { diagnostics, ...before } = evaluate(question);
    expect(diagnostics).toMatchObject([{ code, span: { line: expect.any(Number) } }]);
    expect(joinedAt(before)).not.toEqual([[], [RULE]]);
    expect(joinedAt(evaluate(applyFix(question, diagnostics[0].fix)))).toEqual([[], [RULE]]);
  });

  test('import-punctuation', () => {
    const question = questionOf({ 'CLAUDE.md': 'See @package.json.', 'package.json': '{}' });
    const { loaded, diagnostics } = evaluate(question);
    expect(short(loaded)).toEqual(['CLAUDE.md']);
    expect(short(evaluate(applyFix(question, diagnostics[0].fix)).loaded)).toEqual([
      'CLAUDE.md',
      'package.json',
    ]);
  });
});

test('a missing import is flagged at its place, and a mention of a person or package is not', () => {
  const { diagnostics } = ask({ 'CLAUDE.md': 'Ask @alice about @types/node.\nRead @gone.md' });
  expect(diagnostics).toMatchObject([{ code: 'missing-import', span: { line: 2, column: 6 } }]);
});

test('a settings file that Claude Code ignores excludes nothing', () => {
  const answer = ask({
    'CLAUDE.md': 'Text.',
    '.claude/settings.json': '{"claudeMdExcludes":["**/CLAUDE.md"],}',
  });
  expect(answer.loaded).toHaveLength(1);
  expect(answer.diagnostics[0].field).toEqual(['files', '/srv/app/.claude/settings.json']);
});

test('files that wait for a Read are not said never to load', () => {
  const { summary, notLoaded } = ask({
    'api/CLAUDE.md': '@notes.md',
    'api/notes.md': 'Text.',
    '.claude/rules/a.md': rule('"*.ts"'),
    '.claude/rules/dead.md': rule('"./src/**"'),
    'claude.md': 'Text.',
  });
  expect(summary).toBe('No instruction file loads at launch, 3 wait for a file to be used and 2 never load.');
  expect(short(notLoaded.filter(({ waits }) => !waits).map(({ path }) => path))).toEqual([
    '.claude/rules/dead.md',
    'claude.md',
  ]);
});

test.each([
  ['api', '/srv/app/api/CLAUDE.md'],
  ['./api/', '/srv/app/api/CLAUDE.md'],
  ['~/work', '/home/dev/work/CLAUDE.md'],
])('the working directory may be written %s', (cwd, path) => {
  expect(ask({ [path]: 'Text.' }, { cwd }).loaded).toEqual([path]);
});
