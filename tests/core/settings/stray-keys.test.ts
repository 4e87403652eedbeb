import { expect, test } from 'vitest';
import { NEWEST_VERSION } from '#core';
import { loadSettingsFile } from '../../../playground-core/settings/load.ts';

const found = (source) => loadSettingsFile(source, 'project', NEWEST_VERSION).diagnostics;
const handler = { type: 'command', command: './guard.sh' };
const hooks = (group) => ({ hooks: { PreToolUse: [group] } });
const rules = ['Bash(rm *)'];

test.each([
  [{ permissions: { denied: rules } }, 'misspelt-key', { permissions: { deny: rules } }],
  [
    { permissions: { deny: ['Read'], disallow: rules } },
    'misspelt-key',
    { permissions: { deny: ['Read', ...rules] } },
  ],
  [{ permisions: { deny: rules } }, 'misspelt-key', { permissions: { deny: rules } }],
  [{ sandbox: { enable: true } }, 'misspelt-key', { sandbox: { enabled: true } }],
  [{ allowedTools: rules }, 'misplaced-key', { permissions: { allow: rules } }],
  [{ permissions: { env: { A: 'b' } } }, 'misplaced-key', { permissions: {}, env: { A: 'b' } }],
  [
    { sandbox: { allowedDomains: ['a.test'] } },
    'misplaced-key',
    { sandbox: { network: { allowedDomains: ['a.test'] } } },
  ],
  [
    hooks({ matcher: 'Bash', if: rules[0], hooks: [handler] }),
    'misplaced-key',
    hooks({ matcher: 'Bash', hooks: [{ ...handler, if: rules[0] }] }),
  ],
  [
    hooks({ hooks: [{ ...handler, matcher: 'Bash' }] }),
    'misplaced-key',
    hooks({ matcher: 'Bash', hooks: [handler] }),
  ],
  [
    hooks({ matchers: 'Bash', hooks: [handler] }),
    'misspelt-key',
    hooks({ matcher: 'Bash', hooks: [handler] }),
  ],
])('%j has a %s', (settings, code, mended) => {
  const [diagnostic, ...others] = found(settings);
  expect([diagnostic.code, others]).toEqual([code, []]);
  expect(JSON.parse(diagnostic.fix.edits[0].value)).toEqual(mended);
});

test.each([
  { defaultMode: 'plan', permissions: { defaultMode: 'dontAsk' } },
  { permissions: { denied: true } },
  hooks({ hooks: [{ ...handler, matcher: 'Bash' }, handler] }),
  '{"model":"a","model":"b"}',
  hooks({ hooks: [{ ...handler, timeout: '30s' }] }),
])('%j is reported, with no fix that would lose or break something', (settings) => {
  expect(found(settings).map(({ fix }) => fix)).toEqual([undefined]);
});

test('a key that is merely unknown stays silent', () => {
  const settings = {
    $schema: 'x',
    team: 'a',
    enabled: true,
    mode: 'x',
    env: { deny: 'a' },
    permissions: { comment: 'a' },
    ...hooks({ description: 'a', hooks: [handler] }),
  };
  expect(found(settings)).toEqual([]);
});

test.each([
  ['{"permissions":{"deny":["Read"}}', 'a missing `]`', { permissions: { deny: ['Read'] } }],
  [
    '{"permissions":{"deny":["Read",\n"ask":["Edit"]}}',
    'a missing `]`',
    { permissions: { deny: ['Read'], ask: ['Edit'] } },
  ],
  ['{"a":[{"b":1]}', 'a missing `}`', { a: [{ b: 1 }] }],
  ['{"permissions":{"deny":"Read"]}}', 'a missing `[`', undefined],
  [
    '{"permissions":{"deny":["Read" "Edit"]}}',
    'a missing comma',
    { permissions: { deny: ['Read', 'Edit'] } },
  ],
  ['{"permissions":{"deny":["Bash(echo "" a)"]}}', 'a missing comma', undefined],
])('%s has %s', (text, cause, mended) => {
  const [{ message, fix }] = found(text);
  expect(message).toContain(`has ${cause},`);
  expect(fix && JSON.parse(fix.edits[0].value)).toEqual(mended);
});
