import { expect, test } from 'vitest';
import { evaluate, KINDS, otherVersions } from '#core';
import { bash } from './permissions/ask.ts';

const rounds = [{ returns: 'exit-2' }];

test.each([
  [
    { kind: 'hook-output', event: 'Stop', exit_code: 2 },
    '`exit_code` is not a field. Did you mean `exitCode`?',
  ],
  [{ kind: 'hook-output', evnt: 'Stop' }, '`evnt` is not a field. Did you mean `event`?'],
  [
    { kind: 'schedule', cron: '* * * * *', timezone: 'Asia/Tokyo' },
    '`timezone` is not a field. Did you mean `timeZone`?',
  ],
  [
    { kind: 'permission', call: { tool: 'Bash', tool_input: {} } },
    '`call.tool_input` is not a field. Did you mean `input`?',
  ],
  [
    { kind: 'audit', settings: { projects: {} } },
    '`settings.projects` is not a field. Did you mean `project`?',
  ],
  [
    { kind: 'stop-loop', rounds: [{ ...rounds[0], x: 1 }] },
    '`rounds[0].x` is not a field. The fields are `toolTurns`, `returns`, `text`.',
  ],
  [{ kind: 'stop-loop', rounds, blockCap: 5000 }, '`blockCap` must be at most 1,000.'],
  [{ kind: 'stop-loop', rounds, maxTurns: 1.5 }, '`maxTurns` must be a whole number.'],
  [{ kind: 'schedule', cron: '*'.repeat(3000) }, '`cron` must be at most 2,000 characters long.'],
  [{ kind: 'permission' }, '`call` is missing and must be an object.'],
])('%#: a question that cannot be used is refused in plain words', (question, message) => {
  expect(evaluate(question).error.message).toBe(message);
});

test.each(Object.keys(KINDS))('%s refuses a field that it does not have', (kind) => {
  expect(evaluate({ kind, zzz: 1 }).error.field).toEqual(['zzz']);
});

function spoil(value) {
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    spoil(inner);
    value[key] = 'spoilt';
  }
}

const project = '{"sandbox":{"enabled":true},"deny":[],"permissions":{"deny":["Bash(rm *)"]}}';

test.each([
  { kind: 'permission', settings: { project, user: '{,' }, call: bash('rm a; ls') },
  { kind: 'audit', settings: { project } },
  { kind: 'hook-output', event: 'PreToolUse', exitCode: 2, stderr: 'No' },
  { kind: 'schedule', cron: '0 * * * *', createdAt: '2027-01-04T08:50:00Z' },
  { kind: 'stop-loop', rounds },
  { kind: 'skills', files: { '.claude/agents/a.md': '---\nname: a\n---\n' } },
  { kind: 'context', files: { '/srv/app/.claude/settings.json': '{,' } },
])('changing an answer to a $kind question does not change the next', (question) => {
  const first = evaluate(question);
  const expected = structuredClone(first);
  spoil(first);
  expect(evaluate(question)).toEqual(expected);
  expect(expected.summary).toMatch(/\w/);
});

test('evaluate does not throw, whatever it is given', () => {
  const circular = {};
  circular.self = circular;
  const questions = [
    { kind: 'permission', call: { tool: 'X', input: circular } },
    { kind: 'audit', settings: { project: { a: 1n } } },
    Object.defineProperty({}, 'kind', { get: () => undefined.kind }),
  ];
  for (const question of questions) expect(evaluate(question).error.message).toMatch(/\w/);
});

test('another version is described by what differs, and not by the verdict again', () => {
  const specific = { hookEventName: 'PreToolUse', permissionDecision: 'deny' };
  const question = {
    kind: 'hook-output',
    event: 'PreToolUse',
    stdout: JSON.stringify({ reason: 'No', hookSpecificOutput: specific }),
  };
  const others = otherVersions(KINDS['hook-output'], question, evaluate(question));
  expect(others[0]).toMatchObject({
    version: '2.1.251',
    difference: 'The model gets none of the hook’s text.',
  });
  expect(others.at(-1).version).toBe('2.1.280');
});
