import type { Behaviour } from '../versions/index.ts';
import type { Cron } from './cron.ts';
import { nextInRealTime, nextOnClock, nextUnrepeated } from './match.ts';
import { MINUTE, SECOND } from './time.ts';
import { Zone } from './zone.ts';

export const LONGEST_DELAY = 30 * MINUTE;
export const LONGEST_LEAD = 90 * SECOND;
const FIVE_MINUTE_PERIOD = 285 * SECOND;

/** A task that Claude Code accepts, with everything that decides when it fires. */
export interface Task {
  text: string;
  cron: Cron;
  recurring: boolean;
  id: string | undefined;
  zone: Zone;
  behaviour: Behaviour;
}

export type JitterRule = 'late' | 'five-minute' | 'early' | 'on-time';

/** One match of the expression, and how jitter moves it. */
export interface Plan {
  rule: JitterRule;
  scheduled: number;
  /** From this match to the next. A one-shot has none. */
  gap: number;
  /** When it is due for an id at this fraction of the range of ids. */
  dueFor: (fraction: number) => number;
}

/** An id is eight hexadecimal digits, read as a fraction from 0 up to 1. */
export const fractionOf = (id: string) => Number.parseInt(id, 16) / 2 ** 32;

/** The rule goes by the spelling: other spacing or another way to write the same minutes gets ordinary jitter. */
function hasFiveMinuteRule({ text, behaviour }: Task, gap: number): boolean {
  const step = /^\*\/(\d+) \* \* \* \*$/.exec(text)?.[1];
  return (
    gap === 5 * MINUTE && step !== undefined && (behaviour.anyStepHasFiveMinuteRule || Number(step) === 5)
  );
}

function planRecurring(task: Task, from: number): Plan {
  const next = task.behaviour.knowsRepeatedHour ? nextUnrepeated : nextOnClock;
  const scheduled = next(task.cron, task.zone, from);
  const gap = next(task.cron, task.zone, scheduled) - scheduled;
  if (hasFiveMinuteRule(task, gap))
    return { rule: 'five-minute', scheduled, gap, dueFor: () => from + FIVE_MINUTE_PERIOD };
  const dueFor = (fraction: number) => scheduled + Math.min((fraction * gap) / 2, LONGEST_DELAY);
  return { rule: 'late', scheduled, gap, dueFor };
}

function planOneShot({ cron, zone, behaviour }: Task, from: number): Plan {
  const scheduled = (behaviour.knowsRepeatedHour ? nextInRealTime : nextOnClock)(cron, zone, from);
  if (zone.wallTime(scheduled) % (30 * MINUTE) !== 0)
    return { rule: 'on-time', scheduled, gap: 0, dueFor: () => scheduled };
  const dueFor = (fraction: number) => Math.max(from, scheduled - fraction * LONGEST_LEAD);
  return { rule: 'early', scheduled, gap: 0, dueFor };
}

/** The next fire, worked out at `from`: the task's creation, or its previous fire. */
export function planFrom(task: Task, from: number): Plan {
  return task.recurring ? planRecurring(task, from) : planOneShot(task, from);
}
