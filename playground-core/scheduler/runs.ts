import { fractionOf, planFrom, type Plan, type Task } from './jitter.ts';
import { DAY, SECOND } from './time.ts';

export interface Period {
  start: number;
  end: number;
}

export interface Run {
  plan: Plan;
  /** The jitter window: when the task is due, over all ids. */
  earliest: number;
  latest: number;
  /** When the model gets the prompt. Unknown where that depends on an id that was not given. */
  fire: number | undefined;
  /** Whether a busy period put it off. */
  held: boolean;
  /** How many later matches passed in that period, and are lost. */
  merged: number;
  /** Whether it was planned for a time already past, which only a repeated hour brings about. */
  overdue: boolean;
  last: boolean;
}

export function expiryOf(task: Task, createdAt: number): number | undefined {
  return task.recurring ? createdAt + task.behaviour.taskLifetimeDays * DAY : undefined;
}

/** The first moment from `time` on at which the session is idle. `busy` is sorted by start. */
function idleFrom(time: number, busy: Period[]): number {
  return busy.reduce((idle, { start, end }) => (idle >= start && idle < end ? end : idle), time);
}

/** The first moment from `time` on that is not in the second pass through a repeated hour. */
function pastRepeatedHour({ zone }: Task, time: number): number {
  const repeats = zone.changesBetween(time - DAY, time).map(({ at, shift }) => at - shift);
  return Math.max(time, ...repeats);
}

/** Each run is planned from the fire before it, so matches that pass in between never run. */
function countMerged(task: Task, due: number, fire: number): number {
  let merged = 0;
  for (let time = due; task.recurring && time < fire; merged++) {
    const plan = planFrom(task, time);
    const next = plan.rule === 'five-minute' ? plan.dueFor(0) : plan.scheduled;
    time = next > time ? next : pastRepeatedHour(task, time + 1);
    if (time > fire) break;
  }
  return merged;
}

/** A task's runs in order, up to its last. Without an id they follow the id that is never late. */
export function* runsOf(
  task: Task,
  life: { createdAt: number; from: number },
  busy: Period[],
): Generator<Run> {
  const fraction = task.id === undefined ? 0 : fractionOf(task.id);
  const expiry = expiryOf(task, life.createdAt) ?? -Infinity;
  // How much later than `from` the last fire was for another id. The five-minute rule hands that on for good.
  let lag = 0;
  for (let from = life.from; ;) {
    const plan = planFrom(task, from);
    const isOverdue = (share: number) => plan.scheduled < from && Math.floor(plan.dueFor(share)) <= from;
    // The scheduler looks once a second, so that is when it finds a fire that was planned for the past.
    const dueFor = (share: number) => (isOverdue(share) ? from + SECOND : Math.floor(plan.dueFor(share)));
    const ends = [dueFor(0), dueFor(1) + (plan.rule === 'five-minute' ? lag : 0)];
    const [earliest, latest, due] = [Math.min(...ends), Math.max(...ends), dueFor(fraction)];
    const fire = idleFrom(due, busy);
    lag = task.id === undefined ? idleFrom(latest, busy) - idleFrom(earliest, busy) : 0;
    const [overdue, last] = [isOverdue(fraction), fire >= expiry];
    const merged = countMerged(task, due, fire);
    yield {
      plan,
      earliest,
      latest,
      fire: lag === 0 ? fire : undefined,
      held: fire > due,
      merged,
      overdue,
      last,
    };
    if (last) return;
    from = overdue ? pastRepeatedHour(task, fire) : fire;
  }
}
