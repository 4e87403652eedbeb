import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyFix, evaluate, LIMITS } from '#core';
import { HOOK_EVENTS } from '../../../playground-core/catalog/hook-events.ts';
import { sampleInput } from '#src/playgrounds/hook-output/sample-input.ts';
import { Evidence } from '#src/claims/evidence.ts';
import { generate } from '#src/probe-runner/generators/hook-output.ts';
import { runs } from '../../runs.ts';

const question = (fields) => ({ kind: 'hook-output', event: 'PreToolUse', ...fields });
const ask = (fields) => evaluate(question(fields));
const json = JSON.stringify;
const refusal = { permissionDecision: 'deny', permissionDecisionReason: 'No.' };
const deny = json({ hookSpecificOutput: { hookEventName: 'PreToolUse', ...refusal } });

describe('corrected output', () => {
  test.each([
    [{ exitCode: 1, stderr: 'No.' }, 'output-exit-not-two'],
    [{ exitCode: 2, stdout: 'No.' }, 'output-reason-on-stdout'],
    [{ stdout: json({ hookSpecificOutput: refusal }) }, 'output-event-name'],
    [{ stdout: deny.replace('PreToolUse', 'PostToolUse') }, 'output-event-name'],
    [{ stdout: json(refusal) }, 'output-misplaced-field'],
    [{ stdout: `Welcome {user}\n${deny}` }, 'output-stray-text'],
    [{ stdout: `${deny}\nDone` }, 'output-stray-text'],
    [{ stdout: `${deny}\n{}` }, 'output-stray-text'],
    [{ stdout: `[${deny}]` }, 'output-stray-text'],
    [{ stdout: deny.replace('}}', '},}') }, 'output-malformed'],
    [{ stdout: deny.replaceAll('"', "'") }, 'output-malformed'],
    [{ stdout: deny.replace('deny', 'Block') }, 'output-invalid-value'],
    [{ stdout: json({ decision: 'deny', reason: 'No.', continue: 'true' }) }, 'output-invalid-value'],
    [{ stdout: `Welcome\n${json({ permissionDecision: 'Deny', reason: 'No.' })}` }, 'output-stray-text'],
    [
      { event: 'Stop', stdout: json({ hookSpecificOutput: { decision: 'block', reason: 'No.' } }) },
      'output-misplaced-field',
    ],
    [{ event: 'PermissionRequest', exitCode: 2, stderr: 'No.' }, 'output-exit-ignored'],
    [{ event: 'PermissionRequest', stdout: deny }, 'output-decision-shape'],
  ])('%j is reported as %s, and once fixed blocks with its reason', (fields, code) => {
    const { diagnostics, modelSees } = ask(fields);
    expect(modelSees).toEqual([]);
    expect(diagnostics[0].code).toBe(code);
    const fixed = evaluate(applyFix(question(fields), diagnostics[0].fix));
    expect(fixed).toMatchObject({ outcome: 'blocks', modelSees: ['No.'], diagnostics: [] });
  });

  test('text that nobody would see is moved to where it is seen, without changing the outcome', () => {
    const fixed = (fields) => evaluate(applyFix(question(fields), ask(fields).diagnostics[0].fix));
    expect(fixed({ stdout: 'Note' })).toMatchObject({ outcome: 'proceeds', modelSees: ['Note'] });
    expect(fixed({ event: 'Stop', stderr: 'Note' })).toMatchObject({
      outcome: 'proceeds',
      userSees: ['Note'],
    });
  });

  test('a syntax error has its line and column', () => {
    const [{ span }] = ask({ stdout: '{\n  "decision": "block"\n  "reason": "No."\n}' }).diagnostics;
    expect(span).toMatchObject({ line: 3, column: 3 });
  });
});

test('each field is reported as used, ignored, unknown or invalid', () => {
  const statuses = (output) =>
    Object.fromEntries(
      ask({ event: 'PostToolUseFailure', stdout: json(output) }).fields.map(({ path, status }) => [
        path.join('.'),
        status,
      ]),
    );
  expect(statuses({ continue: false, systemMessage: 'Hi', note: 1 })).toEqual({
    continue: 'ignored',
    systemMessage: 'used',
    note: 'unknown',
  });
  expect(statuses({ systemMessage: 'Hi', hookSpecificOutput: {} })).toEqual({
    systemMessage: 'ignored',
    'hookSpecificOutput.hookEventName': 'invalid',
  });
});

test('text over the cap is cut to a preview', () => {
  const start = (length) => ask({ event: 'SessionStart', stdout: 'x'.repeat(length) });
  expect(start(10_000)).toMatchObject({ modelSees: ['x'.repeat(10_000)], diagnostics: [] });
  expect(start(10_001)).toMatchObject({
    modelSees: ['x'.repeat(2000)],
    diagnostics: [{ code: 'output-over-cap' }],
  });
});

test('the terminal ignores `defer`, and a headless run ends its turn', () => {
  const stdout = JSON.stringify({
    hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'defer' },
  });
  const outcomeOn = (surface) => ask({ event: 'PreToolUse', stdout, ...surface }).outcome;
  expect([{}, { headless: true }].map(outcomeOn)).toEqual(['proceeds', 'halts']);
});

test.each([
  [{ exitCode: 1 }, 'proceeds'],
  [{ exitCode: 1, onFailure: 'block' }, 'blocks'],
  [{ timedOut: true, onFailure: 'block' }, 'blocks'],
  [{ exitCode: 2, timedOut: true }, 'proceeds'],
  [{ exitCode: 2, async: true }, 'proceeds'],
  [{ exitCode: 1, onFailure: 'block', version: '2.1.284' }, 'proceeds'],
])('a guard with %j %s', (run, outcome) => {
  expect(ask({ event: 'PreToolUse', ...run }).outcome).toBe(outcome);
});

test('output over the limits is refused', () => {
  expect(ask({ stdout: 'x'.repeat(LIMITS.hookOutputBytes + 1) }).error.field).toEqual(['stdout']);
  expect(ask({ stdout: `${'{"a":'.repeat(9000)}1${'}'.repeat(9000)}` }).error.message).toContain(
    'nested deeper',
  );
});

test('a very long list of wrong items is one invalid field', () => {
  const hookSpecificOutput = {
    hookEventName: 'CwdChanged',
    watchPaths: Array(LIMITS.valuesPerFile - 10).fill(1),
  };
  const { fields } = ask({ event: 'CwdChanged', stdout: json({ hookSpecificOutput }) });
  expect(fields.filter(({ status }) => status === 'invalid')).toHaveLength(1);
});

test('sample inputs have only fields that the real CLI sent', () => {
  const recorded = Object.entries(
    new Evidence().recording('hook-input-fields').outcomes.session.at(-1).observed,
  );
  expect(recorded.length).toBeGreaterThan(10);
  for (const [event, keys] of recorded)
    expect(keys, event).toEqual(expect.arrayContaining(Object.keys(sampleInput(event))));
});

test('every correction gives the outcome that it promises, with no error left', () => {
  const corrected = generate(1, 600)
    .map((asked) => [asked, evaluate(asked)])
    .filter(([, answer]) => answer.corrected);
  expect(corrected.length).toBeGreaterThan(100);
  for (const [asked, answer] of corrected) {
    const { outcome, diagnostics } = evaluate(applyFix(asked, answer.diagnostics[0].fix));
    expect([outcome, diagnostics.filter(({ severity }) => severity === 'error')]).toEqual([
      answer.corrected.outcome,
      [],
    ]);
  }
});

test('no output makes the core throw', async () => {
  const key = fc.constantFrom(
    'decision',
    'continue',
    'hookSpecificOutput',
    'hookEventName',
    'behavior',
    '__proto__',
    'async',
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('block', 'Stop', 'toString', true, null, 1, []),
      fc.dictionary(key, tie('value')),
    ),
  }));
  const stdout = fc
    .tuple(fc.string({ maxLength: 1 }), value, fc.string({ maxLength: 1 }))
    .map(([a, b, c]) => a + json(b) + c);
  await fc.assert(
    fc.property(
      fc.constantFrom(...HOOK_EVENTS),
      fc.constantFrom(0, 1, 2),
      stdout,
      (event, exitCode, text) => {
        expect(ask({ event, exitCode, stdout: text }).summary).toMatch(/\.$/);
      },
    ),
    runs(500),
  );
});

test.each([{ stdout: json({ async: true }) }, { async: true }])(
  'with %j, exit 2 does not block, and its stderr may still reach the model',
  (fields) => {
    const { outcome, caveats } = ask({ ...fields, exitCode: 2, stderr: 'No.' });
    expect(outcome).toBe('proceeds');
    expect(caveats).toMatchObject([{ text: expect.stringMatching(/reach the model.*stderr/) }]);
  },
);
