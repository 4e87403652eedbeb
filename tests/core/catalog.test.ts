import { expect, test } from 'vitest';
import { evaluate } from '#core';
import { PROGRAMS } from '../../playground-core/catalog/programs/table.ts';

const codesOf = ({ diagnostics }) => diagnostics.map(({ code }) => code);
const audit = (tool) => evaluate({ kind: 'audit', settings: { project: { permissions: { deny: [tool] } } } });
const matcher = (tool) => evaluate({ kind: 'matcher', event: 'PreToolUse', matcher: tool, value: 'Bash' });
const subagent = (tool) =>
  evaluate({
    kind: 'skills',
    files: {
      '/srv/app/.claude/agents/a.md': `---\nname: a\ndescription: Reviews code\ntools: Read, ${tool}\n---\nReview.\n`,
    },
  });

test('each program has one entry', () => {
  const names = PROGRAMS.map(([name]) => name);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

test.each(['WaitForMcpServers', 'ShareOnboardingGuide', 'RefreshMcpTools', 'KillBash', 'ListPeers'])(
  'the audit leaves a deny rule for %s alone',
  (tool) => expect(codesOf(audit(tool))).toEqual([]),
);

test.each([audit, matcher, subagent])('a misspelt tool gets the same suggestion from %o', (ask) => {
  const [{ message, fix }] = ask('WebFetsh').diagnostics;
  expect(`${message} ${fix?.label}`).toContain('WebFetch');
});
