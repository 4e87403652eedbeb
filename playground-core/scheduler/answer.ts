import { code, offer, type Draft, type Explanation } from '../base/index.ts';
import { behaviourOf } from '../versions/index.ts';
import { parseCron } from './cron.ts';
import { FLAGS_CAVEAT, OVERDUE_CAVEAT, summaryOf, traceOf } from './explain.ts';
import { isLoopCommand } from './interval.ts';
import { fractionOf, type Task } from './jitter.ts';
import { punctuality, type Punctuality } from './punctual.ts';
import type { ScheduleQuestion, TaskQuestion } from './question.ts';
import { readTask, type Reading } from './read-task.ts';
import { expiryOf, runsOf, type Period, type Run } from './runs.ts';
import { spreadOf, type SpreadBin } from './spread.ts';
import { iso, MINUTE } from './time.ts';
import { listed, nextRuns, periodAfter, runsInView, viewOf, type ListedRun } from './timeline.ts';
import { inWords } from './words.ts';
import { Zone } from './zone.ts';

/** One task of the timeline. */
export interface Lane {
  /** What is given to `CronCreate`. `null` for a task that is rejected or self-paced. */
  cron: string | null;
  expiresAt: string | null;
  /** The runs in view. `null` when there are too many. */
  runs: ListedRun[] | null;
}

export interface Timeline {
  createdAt: string;
  start: string;
  end: string;
  lanes: Lane[];
  busy: { start: string; end: string }[];
  clockChanges: { at: string; minutes: number }[];
}

/** Everything but `timeline` and `diagnostics` is about the first task. */
export interface ScheduleAnswer extends Explanation {
  valid: boolean;
  /** The schedule in plain words. */
  words: string | null;
  /** The time that Claude Code plans the next fire for, jitter included and busy periods aside. */
  firstFire: string | null;
  nextRuns: ListedRun[];
  spread: SpreadBin[];
  punctuality: Punctuality | null;
  timeline: Timeline | null;
}

type Answered = Draft<ScheduleAnswer>;

/** A task's runs, worked out afresh for each caller because there can be tens of thousands. */
interface Forecast {
  task: Task;
  expiry: number | undefined;
  runs: () => Iterable<Run>;
}

/** What can be said without a creation time. */
function untimedAnswer(reading: Reading): Answered {
  const { trace, caveats, diagnostics } = reading;
  const words = reading.is === 'accepted' ? inWords(reading.cron) : null;
  const summary =
    reading.is === 'rejected'
      ? `Claude Code refuses this schedule: ${reading.why.charAt(0).toLowerCase()}${reading.why.slice(1)}`
      : `Claude Code accepts this schedule: ${words?.replace(/^./, (first) => first.toLowerCase()) ?? 'Claude chooses each delay, from 1 minute to 1 hour'}.`;
  const nothing = { firstFire: null, nextRuns: [], spread: [], punctuality: null, timeline: null };
  return { valid: reading.is !== 'rejected', summary, words, ...nothing, trace, caveats, diagnostics };
}

function laneOf(forecast: Forecast | undefined, view: Period): Lane {
  if (!forecast) return { cron: null, expiresAt: null, runs: [] };
  const { task, expiry, runs } = forecast;
  const expiresAt = expiry === undefined ? null : iso(expiry);
  return { cron: task.text, expiresAt, runs: runsInView(runs(), view)?.map(listed) ?? null };
}

function withRuns(base: Answered, { task, expiry }: Forecast, next: Run[], from: number): Answered {
  const [first] = next;
  if (!first) return base;
  const { plan } = first;
  const changes = task.zone.changesBetween(from - 120 * MINUTE, next.at(-1)?.latest ?? from);
  const due = plan.dueFor(task.id === undefined ? 0 : fractionOf(task.id));
  const isKnown = task.id !== undefined || plan.dueFor(0) === plan.dueFor(1);
  return {
    ...base,
    summary: summaryOf(task, first),
    firstFire: isKnown ? iso(Math.floor(due)) : null,
    nextRuns: next.map(listed),
    spread: spreadOf(plan, task.id),
    punctuality: punctuality(task, plan, Math.min(...next.map((run) => run.plan.gap))),
    trace: [...base.trace, ...traceOf(task, first, next, changes, expiry)],
    caveats: [...base.caveats, ...(next.some((run) => run.overdue) ? [OVERDUE_CAVEAT] : []), FLAGS_CAVEAT],
  };
}

function withFix(advice: Punctuality | null, { when }: ScheduleQuestion): Punctuality | null {
  if (!advice?.cron || isLoopCommand(when ?? '')) return advice;
  const edits = [{ field: [when === undefined ? 'cron' : 'when'], value: advice.cron }];
  const { cron } = advice;
  return {
    ...advice,
    fix: offer({ label: `Use ${code(cron)}`, edits }, () => !('message' in parseCron(cron))),
  };
}

export function answerSchedule(question: ScheduleQuestion): Answered {
  const reading = readTask(question, []);
  const others = question.otherTasks.map((asked, index) => ({
    asked,
    reading: readTask(asked, ['otherTasks', index]),
  }));
  const base = untimedAnswer(reading);
  base.diagnostics = [...base.diagnostics, ...others.flatMap((other) => other.reading.diagnostics)];
  if (question.createdAt === undefined) return base;

  const [zone, behaviour] = [new Zone(question.timeZone), behaviourOf(question.version)];
  const createdAt = Date.parse(question.createdAt);
  const busy = question.busy
    .map((period) => periodAfter(createdAt, period))
    .sort((a, b) => a.start - b.start);
  function forecastOf(
    { recurring, taskId }: TaskQuestion,
    read: Reading,
    from: number,
  ): Forecast | undefined {
    if (read.is !== 'accepted') return undefined;
    const task = { text: read.text, cron: read.cron, recurring, id: taskId, zone, behaviour };
    return { task, expiry: expiryOf(task, createdAt), runs: () => runsOf(task, { createdAt, from }, busy) };
  }

  const from = Math.max(createdAt, Date.parse(question.lastFiredAt ?? question.createdAt));
  const main = forecastOf(question, reading, from);
  const next = nextRuns(main?.runs() ?? []);
  const view = viewOf(question, createdAt, next);
  const forecasts = [main, ...others.map((other) => forecastOf(other.asked, other.reading, createdAt))];
  const timeline: Timeline = {
    createdAt: iso(createdAt),
    start: iso(view.start),
    end: iso(view.end),
    lanes: forecasts.map((forecast) => laneOf(forecast, view)),
    busy: busy.map(({ start, end }) => ({ start: iso(start), end: iso(end) })),
    clockChanges: zone
      .changesBetween(view.start, view.end)
      .map(({ at, shift }) => ({ at: iso(at), minutes: shift / MINUTE })),
  };
  const answer = main ? withRuns(base, main, next, from) : base;
  return { ...answer, punctuality: withFix(answer.punctuality, question), timeline };
}
