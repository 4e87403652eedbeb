import { code, type Caveat, type Step } from '../base/index.ts';
import { fractionOf, LONGEST_DELAY, type Task } from './jitter.ts';
import { percent } from './punctual.ts';
import type { Run } from './runs.ts';
import { cappedShare } from './spread.ts';
import { duration } from './time.ts';
import { clockText, dateText, type ClockChange } from './zone.ts';

export const FLAGS_CAVEAT: Caveat = {
  text: 'Measured with feature flags off. Server-side flags may change these numbers for your account.',
  claim: 'scheduler-server-flags',
};

export const OVERDUE_CAVEAT: Caveat = {
  text: 'In the repeated hour this version plans a fire for a time already past. It is drawn once, but may fire again and again until that hour is over.',
  claim: 'cron-repeated-hour-refires',
};

const timeOf = ({ zone }: Task, instant: number) =>
  clockText(zone.wallTime(instant)).replace(/:00$/, '') + zone.offsetIfRepeated(instant);
const dateOf = ({ zone }: Task, instant: number) => dateText(zone.wallTime(instant));

/** How far the fire is from the time that the expression names. */
function lateness(task: Task, { plan, fire, held, earliest, latest }: Run): string {
  if (held) return 'once Claude is no longer busy';
  if (plan.rule === 'five-minute') return 'and then every 4 min 45 s, whatever the clock says';
  const offset = (fire ?? (plan.rule === 'late' ? latest : earliest)) - plan.scheduled;
  if (Math.abs(offset) < 500) return 'on time';
  const amount = `${fire === undefined ? 'up to ' : ''}${duration(offset)}`;
  return `${amount} ${offset > 0 ? 'after' : 'before'} the ${timeOf(task, plan.scheduled)} that it names`;
}

export function summaryOf(task: Task, run: Run): string {
  const isNextDay = dateOf(task, run.earliest) !== dateOf(task, run.latest);
  const when =
    run.fire === undefined
      ? `between ${timeOf(task, run.earliest)} and ${timeOf(task, run.latest)}${isNextDay ? ' the next day' : ''}`
      : `at ${timeOf(task, run.fire)}`;
  const verb = task.recurring ? 'first fires' : 'fires once,';
  return `It ${verb} on ${dateOf(task, run.fire ?? run.earliest)} ${when}, ${lateness(task, run)}.`;
}

function jitterSteps({ id }: Task, { plan: { rule, gap } }: Run): Step[] {
  if (rule === 'on-time')
    return [{ text: 'A one-shot that is not on :00 or :30 has no jitter.', claim: 'one-shot-on-time' }];
  if (rule === 'five-minute') {
    const text =
      'This exact spelling ignores its id and the clock: each fire comes 4 min 45 s after the one before.';
    return [{ text, claim: 'five-minute-rule' }];
  }
  const share = id
    ? `The id ${code(id)} is ${(fractionOf(id) * 100).toFixed(1)}% of the way through all ids, and the task gets that share`
    : 'The task’s id picks a share';
  if (rule === 'early')
    return [
      {
        text: `${share} of the 90 s by which a one-shot on :00 or :30 can be early.`,
        claim: 'one-shot-early',
      },
    ];
  const late = `The match after that is ${duration(gap)} later. ${share} of half that gap, ${duration(gap / 2)}, as its delay.`;
  const capped = `The delay stops at 30 min, which ${percent(cappedShare(gap))} of ids reach.`;
  return [
    { text: late, claim: 'recurring-jitter' },
    ...(gap / 2 > LONGEST_DELAY ? [{ text: capped, claim: 'recurring-jitter-cap' } as const] : []),
  ];
}

function clockChangeStep(task: Task, { at, shift }: ClockChange, runs: Run[]): Step {
  const change = `On ${dateOf(task, at)} the clocks go ${shift > 0 ? 'forward' : 'back'} ${duration(shift)}`;
  if (shift < 0 && runs.some(({ plan }) => plan.rule === 'five-minute')) {
    const text = `${change}. This spelling goes on firing, but its last match before the change gets a delay that depends on the id, and every later fire follows from that one.`;
    return { text, claim: 'five-minute-rule-in-repeated-hour' };
  }
  return shift > 0
    ? { text: `${change}. A time that they skip does not run that day.`, claim: 'cron-skipped-hour' }
    : {
        text: `${change}. A recurring task like this runs only on the first pass through the repeated time.`,
        claim: 'cron-repeated-hour',
      };
}

/** Why the task fires when it does, from its first run and what the others meet. */
export function traceOf(
  task: Task,
  first: Run,
  runs: Run[],
  changes: ClockChange[],
  expiry?: number,
): Step[] {
  const { scheduled } = first.plan;
  const steps: Step[] = [
    {
      text: `In the session’s time zone it next matches on ${dateOf(task, scheduled)} at ${timeOf(task, scheduled)}.`,
      claim: 'cron-local-time',
    },
    ...jitterSteps(task, first),
    ...changes.slice(0, 2).map((change) => clockChangeStep(task, change, runs)),
  ];
  if (runs.some(({ held }) => held)) {
    const text =
      'A run that comes due while Claude is working waits for the turn to end. If two come due, it fires once.';
    steps.push({ text, claim: 'busy-session-merges-fires' });
  }
  if (expiry !== undefined) {
    const text = `If it is a saved task, it expires after ${task.behaviour.taskLifetimeDays} days, on ${dateOf(task, expiry)}: the first fire after that is its last.`;
    steps.push({ text, claim: 'recurring-task-expiry' });
  }
  return steps;
}
