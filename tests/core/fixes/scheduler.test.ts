import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyFix, evaluate } from '#core';
import { runs } from '../../runs.ts';

const question = (when, fields) => ({ kind: 'schedule', when, createdAt: '2027-01-04T03:50:00Z', ...fields });

test('advice for a punctual run gives the time that was named, and then settles', async () => {
  let offered = 0;
  const days = fc.constantFrom('* * *', '* * 1-5', '1 * *');
  const property = fc.property(
    fc.nat(59),
    fc.integer({ min: 6, max: 23 }),
    days,
    fc.boolean(),
    (minute, hour, rest, recurring) => {
      const asked = question(`${minute} ${hour} ${rest}`, { recurring, taskId: 'ffffffff' });
      const { punctuality, nextRuns } = evaluate(asked);
      if (!punctuality.fix) return;
      offered++;
      const after = evaluate(applyFix(asked, punctuality.fix));
      expect(after.punctuality.cron).toBeUndefined();
      expect(Date.parse(after.firstFire) - Date.parse(nextRuns[0].scheduled)).toBe(recurring ? 0 : 60_000);
    },
  );
  await fc.assert(property, runs(200));
  expect(offered).toBeGreaterThan(30);
});

test('a /loop command is not replaced by an expression, which would lose its prompt', () => {
  expect(evaluate(question('/loop 1d check the deploy')).punctuality).toEqual({
    cron: '30 23 */1 * *',
    text: expect.any(String),
    claim: 'recurring-jitter-cap',
  });
});

test.each([
  ['/loop 30min check CI', '/loop 30m check CI', '*/30 * * * *'],
  ['/loop every 5m check CI', '/loop 5m check CI', '*/5 * * * *'],
  ['/loop 1h30m check CI', '/loop 90m check CI', '0 */1 * * *'],
  ['/loop 1h 30m check CI', '/loop 90m check CI', '0 */1 * * *'],
  ['/loop 1.5h check CI', '/loop 90m check CI', '0 */1 * * *'],
  ['/loop 10 minutes: check CI', '/loop 10m check CI', '*/10 * * * *'],
  ['/loop check CI every hour and report', '/loop 1h check CI and report', '0 */1 * * *'],
])('%s has an interval, in a form that is flagged', (when, restated, cron) => {
  const { diagnostics, timeline } = evaluate(question(when));
  expect([timeline.lanes[0].cron, diagnostics[0].code]).toEqual([cron, 'interval-form']);
  const fixed = applyFix(question(when), diagnostics[0].fix);
  expect([fixed.when, evaluate(fixed).diagnostics]).toEqual([restated, []]);
});

test.each(['/loop check every PR', '/loop 3 servers need a look', '/loop watch the 5m build'])(
  '%s has none',
  (when) => {
    expect(evaluate(question(when)).timeline.lanes[0].cron).toBeNull();
  },
);

test('through the repeated hour, /loop 5m has exact times only until the id matters', () => {
  const asked = question('/loop 5m check', {
    timeZone: 'America/New_York',
    createdAt: '2040-11-04T01:42:00-04:00',
  });
  const { nextRuns, trace, summary } = evaluate(asked);
  expect(nextRuns.map(({ fire }) => fire !== null)).toEqual([true, true, ...Array(6).fill(false)]);
  expect(trace.map(({ claim }) => claim)).toContain('five-minute-rule-in-repeated-hour');
  expect(trace.map(({ claim }) => claim)).not.toContain('cron-repeated-hour');
  expect(summary).toContain('01:46:45 (UTC-04:00)');
  for (const taskId of ['00000000', '40000000', 'ffffffff']) {
    evaluate({ ...asked, taskId }).nextRuns.forEach(({ fire }, index) => {
      expect(fire >= nextRuns[index].earliest && fire <= nextRuns[index].latest).toBe(true);
    });
  }
});
