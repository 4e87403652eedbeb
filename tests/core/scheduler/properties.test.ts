import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyFix, evaluate, MEASURED_VERSIONS } from '#core';
import { generate } from '#src/probe-runner/generators/schedule.ts';
import { runs } from '../../runs.ts';

const SETTINGS = runs(200);

const dated = generate(1, 960).filter(({ createdAt }) => createdAt);
const task = fc
  .tuple(fc.constantFrom(...dated), fc.constantFrom(...MEASURED_VERSIONS))
  .map(([question, version]) => ({ ...question, version }));
const period = fc.record({ afterMinutes: fc.nat(300), minutes: fc.nat(200) });
const PIECES = [
  '*',
  '/',
  '-',
  ',',
  ' ',
  ' ',
  ' ',
  '0',
  '5',
  '7',
  '31',
  '59',
  'MON',
  '?',
  'm',
  'd',
  '/loop ',
  'every ',
  '\n',
];
const noise = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...PIECES) }));
const field = fc.string({
  unit: fc.constantFrom('*', '*', '/', '-', ',', '1', '2', '5', 'sun', '?'),
  minLength: 1,
  maxLength: 3,
});
const nearCron = fc
  .array(fc.oneof(fc.constant('*'), field), { minLength: 5, maxLength: 6 })
  .map((fields) => fields.join(' '));

test('fires stay inside the windows that are drawn without an id', async () => {
  await fc.assert(
    fc.property(task, (question) => {
      const { valid, nextRuns } = evaluate(question);
      fc.pre(valid);
      const [window] = evaluate({ ...question, taskId: undefined }).nextRuns;
      expect([window.earliest, nextRuns[0].fire, window.latest].toSorted()[1]).toBe(nextRuns[0].fire);
      for (const { earliest, fire, latest } of nextRuns) {
        expect(earliest <= fire && fire <= latest).toBe(true);
        expect(Date.parse(latest) - Date.parse(earliest)).toBeLessThanOrEqual(30 * 60_000);
      }
    }),
    SETTINGS,
  );
});

test('fires go forward in time, and none falls in a busy period', async () => {
  await fc.assert(
    fc.property(task, fc.array(period, { maxLength: 3 }), (question, busy) => {
      const { nextRuns, timeline } = evaluate({ ...question, busy });
      const fires = nextRuns.map(({ fire }) => fire);
      expect(fires).toEqual([...new Set(fires)].sort());
      for (const { start, end } of timeline.busy)
        expect(fires.filter((fire) => fire >= start && fire < end)).toEqual([]);
    }),
    SETTINGS,
  );
});

test('no text makes it throw, and every repair is accepted', async () => {
  await fc.assert(
    fc.property(task, fc.oneof(noise, nearCron), (fields, when) => {
      const question = { ...fields, cron: undefined, when };
      const { summary, diagnostics } = evaluate(question);
      expect(summary).toMatch(/\.$/);
      for (const { fix } of diagnostics) if (fix) expect(evaluate(applyFix(question, fix)).valid).toBe(true);
    }),
    SETTINGS,
  );
});
