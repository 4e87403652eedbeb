import { expect, test } from 'vitest';
import { evaluate, NEWEST_VERSION } from '#core';
import { trimForLink } from '#src/playgrounds/shell/share/trim.ts';

const asking = (settings) => ({
  kind: 'permission',
  settings: { project: JSON.stringify({ ...settings, permissions: { deny: ['Bash(rm *)'] } }, null, 2) },
  call: { tool: 'Bash', input: { command: 'rm a' } },
});

test('a link is pinned to its version and leaves out what the answer does not need', () => {
  const question = asking({ env: { REGION: 'private' } });
  const trimmed = trimForLink({ name: 'permissions', question });
  expect(trimmed.omitted).toEqual(['`env` in project settings']);
  expect(trimmed.question.version).toBe(NEWEST_VERSION);
  expect(JSON.stringify(trimmed.question)).not.toContain('private');
  expect(evaluate(trimmed.question).decision).toBe('deny');
});

test('a key that voids its file stays in, since the answer depends on it', () => {
  const question = asking({ apiKeyHelper: 5 });
  expect(evaluate(question).decision).toBe('ask');
  expect(evaluate(trimForLink({ name: 'permissions', question }).question).decision).toBe('ask');
});
