import type { Caveat, Explanation, Step } from '../base/answer.ts';
import type { Diagnostic } from '../base/diagnostic.ts';
import type { FieldPath } from '../base/fix.ts';
import { spansIn } from '../base/span.ts';
import { code } from '../base/text.ts';
import { limitsDays, limitsWeekdays, parseCron, type Cron, type CronProblem } from './cron.ts';
import { readInterval, type Interval } from './interval.ts';
import type { TaskQuestion } from './question.ts';
import { repairCron } from './repair.ts';
import { duration } from './time.ts';

export type Notes = Pick<Explanation, 'trace' | 'caveats' | 'diagnostics'>;

/** What the text of one task turns out to be. */
export type Reading = Notes &
  ({ is: 'accepted'; text: string; cron: Cron } | { is: 'rejected'; why: string } | { is: 'self-paced' });

function rejection(text: string, { message, start, end, claim }: CronProblem, field: FieldPath): Reading {
  const repaired = repairCron(text);
  const fix = repaired && { label: `Write ${code(repaired)}`, edits: [{ field, value: repaired }] };
  const span = spansIn(text)(start, end);
  return {
    is: 'rejected',
    why: message,
    trace: [{ text: `\`CronCreate\` refuses the expression. ${message}`, claim }],
    caveats: [],
    diagnostics: [
      { severity: 'error', code: 'cron-rejected', message, field, span, claim, ...(fix && { fix }) },
    ],
  };
}

function intervalNotes({ asked, nearest, cron }: Interval): Omit<Notes, 'diagnostics'> {
  const text = `\`/loop\` tells Claude to turn ${duration(asked)} into ${code(cron)}, and to run the prompt once straight away.`;
  const rounded = `${duration(asked)} does not fit cron evenly, so Claude picks the nearest interval that does: ${nearest.map(duration).join(' or ')}. This answer assumes ${duration(nearest[0])}.`;
  const claim = 'loop-interval-is-converted-by-model';
  const caveat: Caveat =
    asked === nearest[0]
      ? { text: 'A model writes the expression, and may choose another.', claim }
      : { text: rounded, claim: 'loop-interval-rounding' };
  return { trace: [{ text, claim }], caveats: [caveat] };
}

function undocumentedForm(interval: Interval | undefined, field: FieldPath): Diagnostic[] {
  if (!interval?.restated) return [];
  const { written, token, command } = interval.restated;
  return [
    {
      severity: 'warning',
      code: 'interval-form',
      message: `${code(written)} is not written as \`/loop\` expects, so Claude may take it for part of the prompt and choose its own delays. This answer takes it for ${code(token)}.`,
      field,
      claim: 'loop-interval-forms',
      fix: { label: `Start with ${code(token)}`, edits: [{ field, value: command }] },
    },
  ];
}

/** Expressions that are accepted but rarely mean what their writer did. */
function surprises(text: string, cron: Cron, field: FieldPath): Diagnostic[] {
  const [minutes = '', hours = '', days = ''] = text.trim().split(/\s+/);
  const stepOf = (word: string) => Number(/^\*\/(\d+)$/.exec(word)?.[1] ?? 1);
  const restarts = [
    { word: minutes, period: 'hour', isUneven: 60 % stepOf(minutes) !== 0 },
    { word: hours, period: 'day', isUneven: 24 % stepOf(hours) !== 0 },
    { word: days, period: 'month', isUneven: stepOf(days) > 1 },
  ];
  const diagnostics = restarts
    .filter(({ isUneven }) => isUneven)
    .map(({ word, period }): Diagnostic => {
      const message = `${code(word)} starts counting again each ${period}, so runs are not always ${stepOf(word)} apart.`;
      return { severity: 'warning', code: 'uneven-step', message, field, claim: 'cron-step-restarts' };
    });
  if (!limitsDays(cron) || !limitsWeekdays(cron)) return diagnostics;
  const message = 'With both a day of the month and a weekday, a date matches when either does.';
  return [...diagnostics, { severity: 'info', code: 'either-day', message, field, claim: 'cron-either-day' }];
}

/** `path` leads from the question to the task. */
export function readTask({ cron: exact, when }: TaskQuestion, path: FieldPath): Reading {
  const field = [...path, exact === undefined ? 'when' : 'cron'];
  const interval = when === undefined ? undefined : readInterval(when);
  if (interval === 'self-paced') {
    const text = 'With no interval, Claude sets each wake-up itself, between 1 minute and 1 hour ahead.';
    const caveats = [{ text: 'A model chooses every delay, so there are no times to predict.' }];
    return { is: interval, trace: [{ text, claim: 'self-paced-delay-limits' }], caveats, diagnostics: [] };
  }
  const text = interval?.cron ?? exact ?? when ?? '';
  const cron = parseCron(text);
  if ('message' in cron) return rejection(text, cron, field);
  const accepted: Step = { text: `\`CronCreate\` accepts ${code(text)}.`, claim: 'cron-accepted-syntax' };
  const { trace, caveats } = interval ? intervalNotes(interval) : { trace: [], caveats: [] };
  const diagnostics = [...undocumentedForm(interval, field), ...surprises(text, cron, field)];
  return { is: 'accepted', text, cron, trace: [...trace, accepted], caveats, diagnostics };
}
