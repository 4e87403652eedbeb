import { expect, test } from 'vitest';
import { found, hooks, review, SETTINGS } from './review.ts';

const RULE = '.claude/rules/api.md';
const MANIFEST = '.claude-plugin/plugin.json';
const MARKETPLACE = '.claude-plugin/marketplace.json';
const paths = (...patterns) => ({
  [RULE]: `---\npaths: ${JSON.stringify(patterns)}\n---\nValidate.`,
  'src/api/a.ts': '',
});
const deny = { permissions: { deny: ['Bash(git push *)'] } };
const server = (entry) => ({ '.mcp.json': { mcpServers: { notes: entry } } });
const market = (entry) => ({
  [MARKETPLACE]: { name: 'team', owner: { name: 'Team' }, plugins: [{ name: 'kit', ...entry }] },
});
const TOKEN = `ghp_${'aB3d'.repeat(9)}`;

test.each([
  ['a pattern that matches', paths('src/**/*.{ts,tsx}')],
  ['one that matches nothing yet', paths('lib/**'), 'info dead-pattern'],
  ['an absolute pattern', paths('/Users/me/app/src/**'), 'warning dead-pattern'],
  ['a negated folder', paths('**/*.ts', '!vendor/**'), 'warning dead-pattern'],
  ['unquoted patterns', { [RULE]: '---\npaths:\n  - **/*.ts\n---\nValidate.' }, 'error invalid-frontmatter'],
  [
    'a line before the frontmatter',
    { [RULE]: '\n---\npaths: src\n---\nValidate.' },
    'error invalid-frontmatter',
  ],
  [
    'a rule of another tool',
    { [SETTINGS]: {}, '.claude/rules/api.mdc': 'Validate.' },
    'warning misnamed-instructions',
  ],
  [
    'a relative exclude',
    { [SETTINGS]: { claudeMdExcludes: ['legacy/CLAUDE.md', '**/old/**'] } },
    'warning dead-exclude',
  ],
  ['a page about Claude', { 'CLAUDE.md': 'Hi.', 'docs/claude.md': 'Hi.', 'docs/agents.md': 'Hi.' }],
  ['an import of an import', { 'CLAUDE.md': '@docs/a.md', 'docs/a.md': '@b.md' }, 'warning missing-import'],
  [
    'imports out of sight',
    { 'CLAUDE.md': '@~/.claude/mine.md @notes.md @types/node', '.gitignore': 'notes.md\r\n' },
  ],
  [
    'an import of a type that is skipped',
    { 'CLAUDE.md': '@guide.mdx', 'guide.mdx': 'Hi.' },
    'warning instructions-not-loaded',
  ],
  ['an AGENTS.md that never loads', { 'CLAUDE.md': 'Hi.', 'AGENTS.md': '@gone.md' }],
  [
    'a key for managed settings',
    { [SETTINGS]: { sandbox: { network: { allowManagedDomainsOnly: true } } } },
    'warning ignored-key',
  ],
  [
    'bypass from a project',
    { [SETTINGS]: { permissions: { defaultMode: 'bypassPermissions' } } },
    'warning ignored-key',
  ],
  [
    'servers in settings',
    { [SETTINGS]: { mcpServers: { notes: { command: 'notes' } } } },
    'warning ignored-key',
  ],
  ['a token in env', { [SETTINGS]: { env: { GITHUB_TOKEN: TOKEN } } }, 'error committed-credential'],
  [
    'a key in a header',
    server({
      type: 'http',
      url: 'https://a.example',
      headers: { Authorization: 'Bearer 9f8e7d6c5b4a39281706' },
    }),
    'error committed-credential',
  ],
  [
    'variables and stand-ins',
    server({
      command: 'notes',
      env: {
        API_KEY: '${API_KEY}',
        TOKEN: 'your-token-here-123',
        DB: 'postgres://app:secret1@localhost/app',
      },
    }),
  ],
  [
    'a token in an ignored file',
    { '.claude/settings.local.json': { env: { GITHUB_TOKEN: TOKEN } }, '.gitignore': '*.local.json' },
  ],
  [
    'PowerShell turned on',
    { [SETTINGS]: { ...deny, env: { CLAUDE_CODE_USE_POWERSHELL_TOOL: '1' } } },
    'warning powershell-open',
  ],
  [
    'a tool of some other session',
    { [SETTINGS]: { permissions: { deny: ['TeamCreate'] } } },
    'info unknown-tool',
  ],
  [
    'an invented tool as a guard',
    { [SETTINGS]: { permissions: { deny: ['Delete(src/**)'] } } },
    'warning unknown-tool',
  ],
  [
    'a whole package manager',
    { [SETTINGS]: { permissions: { allow: ['Bash(uv:*)', 'Bash(uv sync)'] } } },
    'info over-broad-rule',
  ],
  [
    'a nested folder without the root’s rules',
    { [SETTINGS]: deny, 'api/.claude/notes.txt': '' },
    'info nested-session',
  ],
  [
    'one with wider rules',
    { [SETTINGS]: deny, [`api/${SETTINGS}`]: { permissions: { deny: ['Bash(git *)'] } } },
  ],
  [
    'a policy that users can reopen',
    { 'ops/managed-settings.json': { sandbox: { filesystem: { denyRead: ['~/.ssh'] } } } },
    'info policy-reopened',
  ],
  ...[
    '.claude/settings.jsonc',
    '.claude/Settings.json',
    '.claude/setting.json',
    '.claude/settings.yaml',
    '.claude/settings.json.txt',
    '.claude/local.settings.json',
    '.claude/config.json',
    'claude/settings.json',
    '.claude.json',
  ].map((path) => [`settings in ${path}`, { 'CLAUDE.md': 'Hi.', [path]: deny }, 'warning unread-file']),
  ['an example of settings', { [SETTINGS]: {}, '.claude/settings.example.json': deny }],
  ['a copy of the hooks', { [SETTINGS]: hooks('guard'), '.claude/hooks/hooks.json': hooks('guard') }],
  ['a server with no type', server({ url: 'https://a.example' }), 'error invalid-mcp-server'],
  ['a whole line as a command', server({ command: 'npx -y notes' }), 'error invalid-mcp-server'],
  [
    'servers under another key',
    { '.mcp.json': { servers: { notes: { command: 'notes' } } } },
    'error invalid-mcp-file',
  ],
  ['a plugin’s bare servers', { [MANIFEST]: { name: 'kit' }, '.mcp.json': { notes: { command: 'notes' } } }],
  ['a plugin with no name', { [MANIFEST]: {} }, 'error invalid-plugin'],
  ['a plugin path with no dot', { [MANIFEST]: { name: 'kit', skills: 'skills' } }, 'error invalid-plugin'],
  [
    'a plugin path that is not there',
    { [MANIFEST]: { name: 'kit', commands: ['./gone.md'] } },
    'warning plugin-part-lost',
  ],
  [
    'skills inside the manifest’s folder',
    { [MANIFEST]: { name: 'kit' }, '.claude-plugin/skills/a/SKILL.md': '' },
    'warning plugin-part-lost',
  ],
  [
    'a plugin’s broken skill',
    { [MANIFEST]: { name: 'kit' }, 'skills/a/SKILL.md': '---\nname: a\n  - b: [\n"\n---\nGo.' },
    'error frontmatter-invalid',
  ],
  [
    'a listed skill in a subfolder',
    {
      [MANIFEST]: { name: 'kit', skills: ['./skills/db/a'] },
      'skills/db/a/SKILL.md': '---\ndescription: A\n---\nGo.',
    },
  ],
  [
    'a plugin’s relative script',
    { [MANIFEST]: { name: 'kit', ...hooks('./run.sh') }, 'run.sh': '' },
    'error hook-cannot-start',
  ],
  [
    'a plugin’s own server in a matcher',
    {
      [MANIFEST]: { name: 'kit' },
      ...server({ command: 'notes' }),
      'hooks/hooks.json': hooks('true', { matcher: 'mcp__notes__.*' }),
    },
    'warning plugin-tool-name',
  ],
  [
    'a plugin’s hooks with a description',
    { [MANIFEST]: { name: 'kit' }, 'hooks/hooks.json': { description: 'Ours', ...hooks('true') } },
  ],
  ['a marketplace source that is not there', market({ source: './kit' }), 'error invalid-marketplace'],
  [
    'a marketplace’s plugin with no manifest',
    { ...market({ source: './kit' }), 'kit/hooks/hooks.json': '{,}' },
    'error invalid-json',
  ],
])('%s', async (_, tree, finding = undefined) => {
  expect(await found(tree)).toEqual(finding ? [finding] : []);
});

test.each([
  [{ [SETTINGS]: { permissions: { blockReadsOutsideWorkingDirectories: true } } }, 'warning ignored-key', []],
  [{ [SETTINGS]: hooks('guard', { onFailure: 'block' }) }, 'warning ignored-key', []],
  [{ [MANIFEST]: { name: 'kit', author: 'Team' } }, 'error invalid-plugin', ['info invalid-plugin']],
])('%j depends on the release', async (tree, oldest, newest) => {
  expect(await found(tree, { version: '2.1.251' })).toEqual([oldest]);
  expect(await found(tree)).toEqual(newest);
});

test('a linked rule is checked as a rule, and one that leaves the project does not load', async () => {
  const symlinks = { [RULE]: '../../docs/api.md', '.claude/rules/team': '../../../team' };
  const tree = { 'docs/api.md': '---\nglobs: "*.ts"\n---\nValidate.', '../team/style.md': 'Be brief.' };
  expect((await review(tree, { symlinks })).findings).toMatchObject([
    { code: 'instructions-not-loaded', file: '.claude/rules/team/style.md' },
    { code: 'misnamed-paths', file: 'docs/api.md' },
  ]);
});

test('what cannot be read fails, unless git ignores it', async () => {
  const tree = { [SETTINGS]: {}, '.gitignore': '/data\n' };
  expect(await found(tree, { unreadable: { api: 'cannot be read' } })).toEqual(['error not-checked']);
  expect(await found(tree, { unreadable: { data: 'cannot be read' } })).toEqual(['info not-checked']);
  expect(await found(tree, { symlinks: { '.claude/skills/a': '../../gone', 'src/b': 'gone' } })).toEqual([
    'error broken-link',
  ]);
});

test('only what the review needs is read or named', async () => {
  const tree = {
    [SETTINGS]: { permissions: { deny: ['Read(.env)'] } },
    'CLAUDE.md': '@.env',
    '.env': 'SECRET',
    'src/private.ts': '',
  };
  const { gathered } = await review(tree);
  expect(JSON.stringify(gathered)).not.toMatch(/SECRET|private/);
});

test('a silence covers one code in one file, and needs a reason and a finding', async () => {
  const tree = { 'CLAUDE.md': '@gone.md', 'api/CLAUDE.md': '@gone.md' };
  const withSilence = (entry) => ({
    ...tree,
    '.claude/touchstone.json': { format: 1, silence: [{ code: 'missing-import', ...entry }] },
  });
  expect(await review(withSilence({ file: 'api/CLAUDE.md', reason: 'Generated' }))).toMatchObject({
    findings: [{ file: 'CLAUDE.md', also: [] }],
    silenced: [{ file: 'api/CLAUDE.md', reason: 'Generated' }],
  });
  expect(await found(withSilence({ file: 'CLAUDE.md', reason: ' ' }))).toEqual([
    'error invalid-silences',
    'warning missing-import',
  ]);
  expect(await found(withSilence({ file: 'web/', reason: 'Old' }))).toEqual([
    'warning missing-import',
    'info unused-silence',
  ]);
});
