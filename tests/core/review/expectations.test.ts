import { expect, test } from 'vitest';
import { bash, EXPECTATIONS, found, hooks, review, SETTINGS } from './review.ts';

const LOCAL = '.claude/settings.local.json';
const publish = (verdict, fields = {}) => ({ call: bash('npm publish'), expect: verdict, ...fields });
const file = (expectation, session = undefined) => ({ format: 1, session, expectations: [expectation] });
const rule = (list) => ({ permissions: { [list]: ['Bash(npm publish)'] } });
const stated = (hook, exitCode = 0) => ({ hookResults: [{ hook, exitCode }] });
const write = { tool: 'Write', input: { file_path: '/srv/app/a.ts' } };
const [FAILED, UNPROVEN, INVALID] = [
  'error expectation-failed',
  'error expectation-unproven',
  'error invalid-expectations',
];
const PLUGIN = { enabledPlugins: { 'kit@team': true, 'off@team': false } };
const ACCEPTS = { permissions: { defaultMode: 'acceptEdits' } };

test.each([
  ['a hook could approve a prompt', hooks('guard'), file(publish('ask')), UNPROVEN],
  ['that hook is stated', hooks('guard'), file(publish('ask', stated('guard')))],
  ['it is stated for the session', hooks('guard'), file(publish('ask'), stated('guard'))],
  ['a hook is added later', hooks(['guard', 'new']), file(publish('ask', stated('guard'))), UNPROVEN],
  ['an empty list states nothing', hooks('guard'), file(publish('ask', { hookResults: [] })), UNPROVEN],
  ['the hook does not fire', hooks('guard', { matcher: 'Edit' }), file(publish('ask'))],
  ['a deny rule holds against a hook', { ...rule('deny'), ...hooks('guard') }, file(publish('deny'))],
  ['an ask rule holds against it too', { ...rule('ask'), ...hooks('guard') }, file(publish('ask'))],
  [
    'but not at the prompt',
    { ...rule('ask'), ...hooks('guard', { event: 'PermissionRequest' }) },
    file(publish('ask')),
    UNPROVEN,
  ],
  ['a hook can only tighten an allow', { ...rule('allow'), ...hooks('guard') }, file(publish('allow'))],
  ['only an unknown hook could deny', hooks('guard'), file(publish('deny')), UNPROVEN],
  ['the stated guard is removed', {}, file(publish('deny', stated('guard', 2))), FAILED],
  ['hookDecision speaks for a hook', hooks('guard'), file(publish('deny', { hookDecision: 'deny' }))],
  ['and not for one that is gone', {}, file(publish('deny', { hookDecision: 'deny' })), FAILED],
  ['a plugin is enabled', PLUGIN, file(publish('ask')), UNPROVEN],
  ['that plugin is checked', PLUGIN, file(publish('ask'), { checkedPlugins: ['kit@team'] })],
  ['a deny rule holds against a plugin', { ...PLUGIN, ...rule('deny') }, file(publish('deny'))],
  [
    'the sandbox skips the prompt',
    { sandbox: { enabled: true, autoAllowBashIfSandboxed: true } },
    file(publish('ask')),
    FAILED,
  ],
  [
    'a pinned mode hides the default',
    ACCEPTS,
    file({ call: write, expect: 'ask', mode: 'default' }),
    'error looser-default-mode',
  ],
  ['the default does not matter', ACCEPTS, file(publish('ask'), { mode: 'default' })],
  ['another mode is tested on purpose', {}, file(publish('deny', { mode: 'dontAsk' }))],
  ['a tool is gone', {}, file({ call: { tool: 'MultiEdit' }, expect: 'ask' }), INVALID],
  ['an MCP server stands for its tool', {}, file({ call: { tool: 'mcp__github' }, expect: 'ask' }), INVALID],
  [
    'the command is under another key',
    {},
    file({ call: { tool: 'Bash', input: { cmd: 'ls' } }, expect: 'ask' }),
    INVALID,
  ],
  [
    'mode is in the input',
    {},
    file({ call: { tool: 'Bash', input: { command: 'make', mode: 'plan' } }, expect: 'ask' }),
    INVALID,
  ],
  ['a call has a key of its own', {}, file({ call: { ...bash('make'), ticket: 7 }, expect: 'ask' })],
  [
    'expect is written twice',
    {},
    JSON.stringify(file(publish('deny'))).replace('"deny"', '"deny","expect":"ask"'),
    INVALID,
  ],
  ['there is none', {}, { format: 1, expectations: [] }, 'error nothing-to-check'],
])('%s', async (_, settings, expectations, finding = undefined) => {
  expect(await found({ [SETTINGS]: settings, [EXPECTATIONS]: expectations })).toEqual(
    finding ? [finding] : [],
  );
});

test('a local file neither meets an expectation nor may break one', async () => {
  const messageOf = async (list, verdict) =>
    (await review({ [LOCAL]: rule(list), [EXPECTATIONS]: file(publish(verdict)) })).findings[0].message;
  expect(await messageOf('deny', 'deny')).toContain('gets ask without `settings.local.json`');
  expect(await messageOf('allow', 'ask')).toContain('gets allow with `settings.local.json`');
});

test('links count, wherever the file puts the project', async () => {
  const read = { call: { tool: 'Read', input: { file_path: '/home/dev/shop/config/env' } }, expect: 'deny' };
  const tree = {
    '.env': 'a',
    [SETTINGS]: { permissions: { deny: ['Read(.env)'] } },
    [EXPECTATIONS]: file(read, { projectRoot: '~/shop' }),
  };
  expect(await found(tree, { symlinks: { 'config/env': '../.env' } })).toEqual([]);
  expect(await found(tree)).toEqual([FAILED]);
});

test('a session in a subfolder does not get the root’s rules', async () => {
  const session = { root: '/srv/app', projectRoot: '/srv/app/api' };
  expect(await found({ [SETTINGS]: rule('deny'), [EXPECTATIONS]: file(publish('deny'), session) })).toEqual([
    FAILED,
  ]);
  expect(await found({ [SETTINGS]: rule('deny'), [`api/${EXPECTATIONS}`]: file(publish('deny')) })).toContain(
    FAILED,
  );
});

test('a skill that grants the call is named, and one that grants another is not', async () => {
  const withSkill = (tools) =>
    found({
      '.claude/skills/ship/SKILL.md': `---\ndescription: Ships\nallowed-tools: ${tools}\n---\nShip.`,
      [EXPECTATIONS]: file(publish('ask')),
    });
  expect(await withSkill('Bash(npm *)')).toEqual(['info expectation-lifted']);
  expect(await withSkill('Bash(git *)')).toEqual([]);
});

test('a prompt’s hooks are asked for only once the earlier ones have answered, and runs outrank statements', async () => {
  const settings = {
    hooks: { ...hooks('guard').hooks, ...hooks('approve', { event: 'PermissionRequest' }).hooks },
  };
  const tree = { [SETTINGS]: settings, [EXPECTATIONS]: file(publish('deny', stated('guard', 2))) };
  const { passed, hooksToRun } = await review(tree);
  expect([passed, hooksToRun.map(({ command }) => command)]).toEqual([true, ['guard']]);
  const next = await review(tree, { hookRuns: { [hooksToRun[0].id]: { exitCode: 0 } } });
  expect([next.passed, next.hooksToRun.map(({ command }) => command)]).toEqual([false, ['approve']]);
});
