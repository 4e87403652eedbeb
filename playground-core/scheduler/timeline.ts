import type { JitterRule } from './jitter.ts';
import { SCHEDULE_LIMITS } from './limits.ts';
import type { ScheduleQuestion } from './question.ts';
import type { Period, Run } from './runs.ts';
import { HOUR, iso, MINUTE } from './time.ts';

/** A run as the answer gives it. Times are ISO instants. */
export interface ListedRun {
  rule: JitterRule;
  scheduled: string;
  earliest: string;
  latest: string;
  fire: string | null;
  held: boolean;
  merged: number;
  last: boolean;
}

const NEXT_RUNS = 8;
const RUNS_IN_FIRST_VIEW = 5;

export function listed({ plan, earliest, latest, fire, held, merged, last }: Run): ListedRun {
  const window = { scheduled: iso(plan.scheduled), earliest: iso(earliest), latest: iso(latest) };
  return { rule: plan.rule, ...window, fire: fire === undefined ? null : iso(fire), held, merged, last };
}

export function periodAfter(origin: number, period: { afterMinutes: number; minutes: number }): Period {
  const start = origin + Math.round(period.afterMinutes * MINUTE);
  return { start, end: start + Math.round(period.minutes * MINUTE) };
}

const startOf = (run: Run) => Math.min(run.plan.scheduled, run.earliest);
const endOf = (run: Run) => Math.max(run.plan.scheduled, run.latest, run.fire ?? 0);

export function nextRuns(runs: Iterable<Run>): Run[] {
  const next: Run[] = [];
  for (const run of runs) if (next.push(run) === NEXT_RUNS) break;
  return next;
}

/** The runs that touch the view, or `null` when there are too many to draw. */
export function runsInView(runs: Iterable<Run>, view: Period): Run[] | null {
  const shown: Run[] = [];
  for (const run of runs) {
    if (startOf(run) > view.end) break;
    if (endOf(run) >= view.start && shown.push(run) > SCHEDULE_LIMITS.runsInView) return null;
  }
  return shown;
}

/** The view that was asked for. Otherwise one that shows the first few runs, from the creation if that is near. */
export function viewOf({ view }: ScheduleQuestion, createdAt: number, next: Run[]): Period {
  if (view) return periodAfter(createdAt, view);
  const shown = next.slice(0, RUNS_IN_FIRST_VIEW);
  if (shown.length === 0) return { start: createdAt, end: createdAt + HOUR };
  const [first, last] = [Math.min(...shown.map(startOf)), Math.max(...shown.map(endOf))];
  const length = Math.max(last - first, 5 * MINUTE);
  const start = first - createdAt > length ? first - length / 2 : createdAt;
  return { start: Math.floor(start), end: Math.ceil(last + (last - start) / (shown.length > 1 ? 12 : 2)) };
}
