import { expect, test } from 'vitest';
import { findSecrets } from '#src/playgrounds/frame/share/secrets.ts';

const filler = (length) => 'x'.repeat(length);

test.each([
  `sk-ant-${filler(30)}`,
  `GH=ghp_${filler(36)}`,
  `AKIA${filler(16).toUpperCase()}`,
  `curl -H "Authorization: Bearer ${filler(20)}"`,
  `psql postgres://app:${filler(8)}@db/app`,
  `{"env":{"SERVICE_TOKEN":"${filler(8)}"}}`,
  `Bash(PGPASSWORD=${filler(8)} psql *)`,
  `deploy --key ${'aB3'.repeat(10)}`,
])('warns about %s', (text) => {
  const [secret, ...others] = findSecrets({ call: { input: { command: text } } });
  expect(others).toEqual([]);
  expect(secret.field).toEqual(['call', 'input', 'command']);
  expect(secret.start.length).toBeLessThan(12);
});

test('warns about a value under a telling key', () => {
  expect(findSecrets({ env: { API_KEY: filler(8) } })).toHaveLength(1);
});

test.each([
  'Read(./secrets/**)',
  'Bash(gh auth token:*)',
  'curl -H "Authorization: Bearer $API_TOKEN"',
  '{"env":{"API_KEY":"${API_KEY}"}}',
  '{"apiKeyHelper":"/usr/local/bin/get-key"}',
  '{"env":{"MAX_THINKING_TOKENS":"128000"}}',
  `git show ${'3fa9'.repeat(10)}`,
  'mcp__github__create_pull_request_review_comment',
  'allowManagedPermissionRulesOnly',
  'Use Basic authentication-and-authorisation here',
])('does not warn about %s', (text) => expect(findSecrets({ text })).toEqual([]));
