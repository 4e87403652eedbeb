import { expect, test } from 'vitest';
import { hooks, review } from './review.ts';

const manifest = (fields) => ({ '.claude-plugin/plugin.json': { name: 'kit', ...fields } });
const wrapped = (event) => manifest({ hooks: hooks('true', { event }) });
const FAILS = 'The plugin does not load.';
const MISPLACED = 'plugin-misplaced-guard-stops-plugin';

test.each([
  [wrapped('PreToolUse'), '2.1.358', FAILS, MISPLACED],
  [wrapped('PermissionRequest'), '2.1.358', FAILS, MISPLACED],
  [wrapped('PreSkillShellCommand'), '2.1.358', FAILS, MISPLACED],
  [manifest({ hooks: [hooks('true')] }), '2.1.358', FAILS, MISPLACED],
  [wrapped('Stop'), '2.1.358', 'These hooks do not run.', 'plugin-inline-hooks'],
  [wrapped('Stop'), '2.1.251', FAILS, MISPLACED],
  [manifest({ agents: './agents' }), '2.1.358', FAILS, 'plugin-agents-must-be-files'],
  [
    { '.mcp.json': { mcpServers: { notes: { command: 'notes', args: '--all' } } } },
    '2.1.358',
    'does not start',
    'mcp-args-must-be-a-list',
  ],
])('%j on %s: %s', async (tree, version, words, claim) => {
  const { findings } = await review(
    { ...tree, 'agents/a.md': '---\nname: a\ndescription: A\n---\nGo.' },
    { version },
  );
  expect(findings).toMatchObject([{ message: expect.stringContaining(words), claim }]);
});
