import { describe, expect, test } from 'vitest';
import { applyFix, evaluate } from '#core';

const ask = (fields) => evaluate({ kind: 'schedule', createdAt: '2027-01-04T08:50:00Z', ...fields });
const fires = (answer) => answer.nextRuns.map(({ fire }) => fire?.slice(11, 19));

describe('reading the schedule', () => {
  test.each([
    ['5m', '*/5 * * * *'],
    ['90s', '*/2 * * * *'],
    ['0m', '*/1 * * * *'],
    ['/loop 7m check CI', '*/6 * * * *'],
    ['/loop run the tests every 2 hours', '0 */2 * * *'],
    ['every 45 minutes', '*/30 * * * *'],
    ['120m', '0 */2 * * *'],
    ['3d', '0 0 */3 * *'],
  ])('%s becomes %s', (when, cron) => {
    expect(ask({ when }).timeline.lanes[0].cron).toBe(cron);
  });

  test('a tie in rounding names both intervals', () => {
    expect(ask({ when: '90m' }).caveats[0].text).toContain('1 h or 2 h');
  });

  test('a loop with no interval has no times', () => {
    expect(ask({ when: '/loop check every PR' })).toMatchObject({
      valid: true,
      firstFire: null,
      nextRuns: [],
    });
  });

  test('an interval is not a cron expression', () => {
    expect(ask({ cron: '5m' }).valid).toBe(false);
  });

  test('a question needs exactly one of cron and when', () => {
    expect(ask({}).error.field).toEqual(['cron']);
    expect(ask({ cron: '* * * * *', when: '5m' }).error.field).toEqual(['cron']);
  });

  test.each([
    ['0 9 * * MON-FRI', '0 9 * * 1-5'],
    ['0 9 * * SUN-TUE', '0 9 * * 0-2'],
    ['0 9 * * SAT-SUN', '0 9 * * 6-7'],
    ['0 9 1 JAN,jul *', '0 9 1 1,7 *'],
    ['@daily', '0 0 * * *'],
    ['0 0 9 ? * MON', '0 9 * * 1'],
    ['5/15 * * * *', '5-59/15 * * * *'],
    ['0 22-2 * * *', '0 22-23,0-2 * * *'],
    ['0 9 L * *', undefined],
    ['0 9 * * * 2027', undefined],
    // Crons with a seconds field disagree on the number of each weekday.
    ['0 0 9 ? * 2', undefined],
  ])('the repair of %s is %s', (cron, repaired) => {
    expect(ask({ cron }).diagnostics[0].fix?.edits[0].value).toBe(repaired);
  });

  test('a problem points at its term', () => {
    expect(ask({ cron: '0 9,25 * * *' }).diagnostics[0].span).toMatchObject({ column: 5, start: 4, end: 6 });
  });

  test.each([
    ['*/90 * * * *', 'Every hour'],
    ['0-59/5 * * * *', 'Every 5 minutes'],
    ['0 9 * * *', 'At 09:00 every day'],
    ['0 9 1-31 * 1-5', 'At 09:00, Monday through Friday'],
  ])('%s reads as "%s"', (cron, words) => {
    expect(ask({ cron }).words).toBe(words);
  });
});

describe('runs', () => {
  test('without an id there is a window and no fire', () => {
    const answer = ask({ cron: '*/10 * * * *' });
    expect(answer.firstFire).toBeNull();
    expect(answer.nextRuns[0]).toMatchObject({
      earliest: '2027-01-04T09:00:00.000Z',
      latest: '2027-01-04T09:05:00.000Z',
      fire: null,
    });
  });

  test('each five-minute fire follows the one before', () => {
    expect(fires(ask({ cron: '*/5 * * * *' })).slice(0, 3)).toEqual(['08:54:45', '08:59:30', '09:04:15']);
  });

  test('a busy period holds one run and loses the matches that pass in it', () => {
    const answer = ask({
      cron: '*/10 * * * *',
      taskId: '80000000',
      busy: [{ afterMinutes: 11, minutes: 20 }],
    });
    expect(fires(answer).slice(0, 2)).toEqual(['09:21:00', '09:32:30']);
    expect(answer.nextRuns[0]).toMatchObject({ held: true, merged: 2 });
  });

  test('overlapping busy periods join, in any order', () => {
    const busy = [
      { afterMinutes: 20, minutes: 20 },
      { afterMinutes: 5, minutes: 20 },
    ];
    expect(fires(ask({ cron: '1 9 * * *', recurring: false, busy }))).toEqual(['09:30:00']);
  });

  test.each([
    ['2.1.284', '2027-01-11T09:30:00.000Z'],
    ['2.1.358', '2027-02-03T09:30:00.000Z'],
  ])('on %s a daily task last fires at %s', (version, fire) => {
    const view = { afterMinutes: 0, minutes: 60 * 24 * 60 };
    const { runs } = ask({ version, cron: '0 9 * * *', taskId: '80000000', view }).timeline.lanes[0];
    expect(runs.at(-1)).toMatchObject({ fire, last: true });
  });

  test('too many runs in view are left out', () => {
    expect(
      ask({ cron: '* * * * *', view: { afterMinutes: 0, minutes: 600 } }).timeline.lanes[0].runs,
    ).toBeNull();
  });

  test('a fire planned for the past is drawn once, with a caveat', () => {
    const answer = ask({
      version: '2.1.251',
      cron: '*/10 * * * *',
      taskId: '00000000',
      timeZone: 'America/New_York',
      createdAt: '2027-11-07T06:15:00Z',
    });
    expect(fires(answer).slice(0, 2)).toEqual(['06:15:01', '07:10:00']);
    expect(answer.caveats.map(({ claim }) => claim)).toContain('cron-repeated-hour-refires');
  });
});

describe('advice', () => {
  test('23 in 24 daily tasks are exactly 30 minutes late', () => {
    const last = ask({ cron: '0 9 * * *', taskId: '80000000' }).spread.at(-1);
    expect(last).toMatchObject({ fromSeconds: 1800, toSeconds: 1800, holdsId: true });
    expect(last.share).toBeCloseTo(23 / 24);
  });

  test.each([
    [{ cron: '0 12 * * 1-5' }, '30 11 * * 1-5', '2027-01-04T12:00:00.000Z'],
    [{ cron: '10 0 * * *' }, '40 23 * * *', '2027-01-05T00:10:00.000Z'],
    [{ cron: '30 15 4 1 *', recurring: false }, '31 15 4 1 *', '2027-01-04T15:31:00.000Z'],
  ])('%o is made punctual by %s', (fields, cron, fire) => {
    expect(ask(fields).punctuality.cron).toBe(cron);
    expect(ask({ ...fields, cron, taskId: 'c0000000' }).firstFire).toBe(fire);
  });

  test.each(['0 * * * *', '0 0 * * 1'])('%s has no punctual rewrite', (cron) => {
    expect(ask({ cron }).punctuality.cron).toBeUndefined();
  });

  test('a repair of another task changes only that task', () => {
    const question = { kind: 'schedule', cron: '0 9 * * *', otherTasks: [{ when: '@hourly' }] };
    const fixed = applyFix(question, evaluate(question).diagnostics[0].fix);
    expect(fixed).toEqual({ ...question, otherTasks: [{ when: '0 * * * *' }] });
  });
});
