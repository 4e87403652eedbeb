import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyFix, evaluate } from '#core';
import { runs } from '../../runs.ts';

function fixed(fields) {
  const question = { kind: 'hook-output', ...fields };
  const fix = evaluate(question).diagnostics[0]?.fix;
  const after = fix && applyFix(question, fix);
  return after && { ...after, answer: evaluate(after) };
}
const specific = (hookEventName, fields) => ({ hookSpecificOutput: { hookEventName, ...fields } });
const block = (reason) => ({ decision: 'block', reason });
const deny = { permissionDecision: 'deny', permissionDecisionReason: 'No' };
const updatedInput = { command: 'ls' };

test.each([
  ['Stop', '{"reason":"2 failed:\na.ts","decision":"block"}', block('2 failed:\na.ts'), 'blocks'],
  ['Stop', '{"reason":"expected "a", got "b"","decision":"block"}', block('expected "a", got "b"'), 'blocks'],
  [
    'Stop',
    '{"reason":"got {"a":"b","c":1} here","decision":"block"}',
    block('got {"a":"b","c":1} here'),
    'blocks',
  ],
  ['Stop', String.raw`{"reason":"C:\src\new\","decision":"block"}`, block('C:\\src\\new\\'), 'blocks'],
  ['Stop', `{'decision': 'block', 'reason': "It's red"}`, block("It's red"), 'blocks'],
  ['Stop', '{"block":true}', { decision: 'block' }, 'blocks'],
  ['UserPromptSubmit', specific('PreToolUse', deny), block('No'), 'blocks'],
  ['UserPromptSubmit', specific('UserPromptSubmit', deny), block('No'), 'blocks'],
  ['PreToolUse', { decision: 'ask' }, specific('PreToolUse', { permissionDecision: 'ask' }), 'asks'],
  [
    'PreToolUse',
    { permission_decision: 'deny', permission_decision_reason: 'No' },
    specific('PreToolUse', deny),
    'blocks',
  ],
  [
    'PreToolUse',
    specific('PermissionRequest', { decision: { behavior: 'deny', message: 'No' } }),
    specific('PreToolUse', deny),
    'blocks',
  ],
  [
    'PermissionRequest',
    specific('PermissionRequest', { permissionDecision: 'allow', updatedInput }),
    specific('PermissionRequest', { decision: { behavior: 'allow', updatedInput } }),
    'allows',
  ],
  [
    'SessionStart',
    { additional_context: 'Hello' },
    specific('SessionStart', { additionalContext: 'Hello' }),
    'proceeds',
  ],
])('%s: %j is corrected', (event, output, json, outcome) => {
  const { stdout, answer } = fixed({
    event,
    stdout: typeof output === 'string' ? output : JSON.stringify(output),
  });
  expect([JSON.parse(stdout), answer.outcome]).toEqual([json, outcome]);
});

test.each([0, 1])('blocking JSON on stderr, with exit %i, moves to stdout', (exitCode) => {
  const { stderr, answer } = fixed({ event: 'Stop', exitCode, stderr: JSON.stringify(block('No')) });
  expect([stderr, answer.outcome, answer.modelSees]).toEqual(['', 'blocks', ['No']]);
});

test.each([
  ['SessionEnd', '{"block":true}'],
  ['Stop', '{"decision":"ask"}'],
  ['Stop', '{"decision":"block","reason":"a"}\n{"reason":"b"}'],
  ['TaskCreated', JSON.stringify(specific('TaskCreated', { additionalContext: 'Hello' }))],
])('%s: %s is reported, and has no correction that keeps its meaning', (event, stdout) => {
  const { diagnostics } = evaluate({ kind: 'hook-output', event, stdout });
  expect(diagnostics.map(({ severity, fix }) => [severity, fix])).toEqual([['error', undefined]]);
});

const WORDS = { blocks: ['deny', 'block', 'Denied'], allows: ['allow', 'approve'], asks: ['ask'] };
const EVENTS = {
  blocks: ['PreToolUse', 'PermissionRequest', 'UserPromptSubmit', 'Stop', 'SubagentStop'],
  allows: ['PreToolUse', 'PermissionRequest'],
  asks: ['PreToolUse'],
};
const FORMS = [
  (word, reason) => ({ decision: word, reason }),
  (word, reason) => ({ reason, decision: word }),
  (word, reason) => ({ permissionDecision: word, permissionDecisionReason: reason }),
  (word, reason) => ({ permission_decision: word, reason }),
  (word, message) => ({ behavior: word, message }),
  (word, message) => ({ decision: { behavior: word, message } }),
  (word, reason) => specific('PreToolUse', { permissionDecision: word, permissionDecisionReason: reason }),
  (word, reason) => ({ hookSpecificOutput: { permissionDecision: word, permissionDecisionReason: reason } }),
];
const WRITERS = [
  (json) => ({ stdout: JSON.stringify(json) }),
  (json) => ({ stderr: JSON.stringify(json) }),
  (json) => ({ stdout: `BANNER\n${JSON.stringify(json)}` }),
  (json) => ({ stdout: JSON.stringify(json).replace(/\}$/, ',}') }),
  (json, text) => ({ stdout: JSON.stringify(json).replace(JSON.stringify(text), () => `"${text}"`) }),
];
const message = fc
  .array(
    fc.constantFrom(
      '2 failed:',
      '\n',
      '\t',
      ' ',
      '"a.ts"',
      "it's",
      'C:\\src',
      '\\d+',
      ', ',
      '{x}',
      '[1]',
      'é',
    ),
    { maxLength: 6 },
  )
  .map((pieces) => `<${pieces.join('')}>`);

test('a correction has the outcome that was meant, and keeps every text and field', async () => {
  let offered = 0;
  const wish = fc.constantFrom(...Object.keys(WORDS)).chain((outcome) =>
    fc.record({
      outcome: fc.constant(outcome),
      word: fc.constantFrom(...WORDS[outcome]),
      event: fc.constantFrom(...EVENTS[outcome]),
    }),
  );
  const extra = fc.constantFrom(
    {},
    { systemMessage: 'NOTICE' },
    { own: 'FIELD' },
    { updatedInput: { command: 'INPUT' } },
  );
  const property = fc.property(
    wish,
    message,
    fc.constantFrom(...FORMS),
    fc.constantFrom(...WRITERS),
    extra,
    ({ outcome, word, event }, text, form, write, more) => {
      const output = write({ ...form(word, text), ...more }, text);
      const after = fixed({ event, ...output });
      if (!after) return;
      offered++;
      expect(after.answer.outcome).toBe(outcome);
      expect(JSON.stringify(JSON.parse(after.stdout))).toContain(JSON.stringify(text));
      for (const [mark] of JSON.stringify(output).matchAll(/BANNER|NOTICE|FIELD|INPUT/g))
        expect(after.stdout + after.stderr).toContain(mark);
    },
  );
  await fc.assert(property, runs(2000));
  expect(offered).toBeGreaterThan(1500);
});
