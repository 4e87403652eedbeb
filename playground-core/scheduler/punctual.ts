import { code, type CheckedFix, type ClaimId } from '../base/index.ts';
import { limitsDays, limitsWeekdays, parseCron, type Cron } from './cron.ts';
import { LONGEST_DELAY, planFrom, type Plan, type Task } from './jitter.ts';
import { cappedShare } from './spread.ts';
import { duration, MINUTE } from './time.ts';
import { fieldText } from './words.ts';
import { clockText } from './zone.ts';

/** What to write for a run on time, or why nothing will do. */
export interface Punctuality {
  text: string;
  claim: ClaimId;
  cron?: string;
  /** Puts `cron` into the question. A `/loop` command gets none, as that would take its prompt away. */
  fix?: CheckedFix;
}

/** Below this share of ids, moving the expression does not make a punctual run likely. */
const LIKELY = 0.75;

export const percent = (share: number) => `${Math.min(99, Math.round(share * 100))}%`;

/** The expression with every time moved by some minutes, unless that would move one to another day. */
function shifted({ text, cron }: Task, by: number): string | undefined {
  const [minute = 0, ...otherMinutes] = cron.minutes;
  const carry = Math.floor((minute + by) / 60);
  const hours = [...cron.hours].map((hour) => hour + carry);
  if (otherMinutes.length > 0 || (hours.includes(-1) && !isEveryDay(cron))) return undefined;
  const hourField = fieldText(new Set(hours.map((hour) => (hour + 24) % 24)), 24);
  return [minute + by - carry * 60, hourField, ...text.trim().split(/\s+/).slice(2)].join(' ');
}

const isEveryDay = (cron: Cron) => !limitsDays(cron) && !limitsWeekdays(cron) && cron.months.size === 12;

/** The plan that another expression gets for the run nearest to this one. */
function planWith(task: Task, text: string | undefined, { scheduled }: Plan): Plan | undefined {
  const cron = parseCron(text ?? '');
  if (text === undefined || 'message' in cron) return undefined;
  return planFrom({ ...task, text, cron }, scheduled - (task.recurring ? LONGEST_DELAY : 0) - MINUTE);
}

function forRecurring(task: Task, plan: Plan, shortestGap: number): Punctuality {
  const share = cappedShare(shortestGap);
  const cron = shifted(task, -LONGEST_DELAY / MINUTE);
  const time = clockText(task.zone.wallTime(plan.scheduled)).slice(0, 5);
  // Advice for a time in the second half of the hour would also be given for every time that it leads to.
  const [minute = 0] = task.cron.minutes;
  if (cron && share >= LIKELY && minute >= 30) {
    const late = clockText(task.zone.wallTime(plan.dueFor(1))).slice(0, 5);
    const text = `As written, this runs at ${late} for ${percent(share)} of ids. An expression names a time 30 minutes before the one that you want.`;
    return { text, claim: 'recurring-jitter-cap' };
  }
  if (cron && share >= LIKELY && planWith(task, cron, plan)?.dueFor(1 - share) === plan.scheduled) {
    const text = `To run at ${time}, name a time 30 minutes earlier: ${code(cron)}. That is exact for ${percent(share)} of ids, and the rest run up to 30 minutes early.`;
    return { text, cron, claim: 'recurring-jitter-cap' };
  }
  const text =
    share >= LIKELY
      ? `To run on time, name times 30 minutes earlier than you want, on the day before where that crosses midnight. ${percent(share)} of ids are exactly that late.`
      : 'No way of writing this schedule is reliably punctual: the delay depends on an id that you cannot choose. For an exact time, use a one-shot on a minute other than :00 or :30.';
  return { text, claim: 'recurring-jitter' };
}

export function punctuality(task: Task, plan: Plan, shortestGap: number): Punctuality {
  if (plan.rule === 'late') return forRecurring(task, plan, shortestGap);
  if (plan.rule === 'on-time')
    return { text: 'This is punctual as written, if the session is idle then.', claim: 'one-shot-on-time' };
  if (plan.rule === 'five-minute') {
    const text = `This never lines up with the clock. \`0-59/5 * * * *\` keeps to a five-minute grid, though up to ${duration(plan.gap / 2)} late.`;
    return { text, cron: '0-59/5 * * * *', claim: 'five-minute-rule-spelling' };
  }
  const cron = shifted(task, 1);
  const text = 'A one-shot on any minute but :00 and :30 is exact';
  return cron && planWith(task, cron, plan)?.rule === 'on-time'
    ? { text: `${text}: write ${code(cron)}.`, cron, claim: 'one-shot-on-time' }
    : { text: `${text}.`, claim: 'one-shot-on-time' };
}
