import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyFix, evaluate } from '#core';
import { HOOK_RESULTS } from '../../../playground-core/stop-loop/results.ts';
import { runs } from '../../runs.ts';

const ask = (fields) => evaluate({ kind: 'stop-loop', ...fields });
const blocking = { returns: 'exit-2', text: 'Again.' };
const working = { ...blocking, toolTurns: 1 };

describe('what ends the loop', () => {
  test.each([
    [{ rounds: [blocking] }, 'cap', 9],
    [{ rounds: [working], roundLimit: 20 }, 'counter', 21],
    [{ rounds: [blocking], roundLimit: 8 }, 'counter', 9],
    [{ rounds: [blocking], yieldsWhenActive: true }, 'yield', 2],
    [{ rounds: [blocking], blockCap: 2, maxTurns: 3 }, 'max-turns', 3],
    [{ rounds: [working], maxTurns: 3 }, 'max-turns', 1],
    [{ rounds: [blocking, { returns: 'exit-0' }], maxTurns: 2 }, 'exit-0', 2],
  ])('%j ends by %s after %i hook runs', (fields, endedBy, hookRuns) => {
    expect(ask(fields)).toMatchObject({ endedBy, hookRuns });
  });

  test.each([
    { rounds: [working] },
    { rounds: [blocking], blockCap: 0 },
    { driver: 'goal', rounds: [{ returns: 'not-met', toolTurns: 1 }], roundLimit: 3 },
  ])('nothing ends %j', (fields) => {
    expect(ask(fields)).toMatchObject({ endedBy: 'nothing', terminalReason: null });
  });

  test('the block that a limit overrides is not told to the model', () => {
    const rounds = [blocking, { ...blocking, text: 'Last.' }];
    expect(ask({ rounds, blockCap: 1 }).modelSees).toEqual(['Again.']);
  });

  test('a goal cannot return what a hook does', () => {
    expect(ask({ driver: 'goal', rounds: [blocking] }).error.field).toEqual(['rounds', 0, 'returns']);
  });
});

test('every loop keeps to its limits, and every fix removes its problem or puts it off', async () => {
  const limit = (min) => fc.option(fc.integer({ min, max: 15 }), { nil: undefined });
  const round = fc.record({
    toolTurns: fc.nat(2),
    returns: fc.constantFrom('exit-2', 'block', ...HOOK_RESULTS),
    text: fc.string(),
  });
  const question = fc.record({
    kind: fc.constant('stop-loop'),
    rounds: fc.array(round, { minLength: 1, maxLength: 4 }),
    blockCap: limit(0),
    roundLimit: limit(1),
    maxTurns: limit(1),
  });
  await fc.assert(
    fc.property(question, (asked) => {
      const answer = evaluate(asked);
      expect(answer.modelTurns).toBeLessThanOrEqual(asked.maxTurns ?? Infinity);
      expect(answer.rounds.length - 1).toBeLessThanOrEqual(asked.roundLimit ?? Infinity);
      for (const { fix } of answer.diagnostics) {
        const fixed = evaluate(applyFix(asked, fix));
        expect(fixed.endedBy !== answer.endedBy || fixed.hookRuns > answer.hookRuns).toBe(true);
      }
    }),
    runs(300),
  );
});
