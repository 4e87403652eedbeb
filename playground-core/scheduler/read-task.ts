import {
  code,
  diagnose,
  type Caveat,
  type Explanation,
  type FieldPath,
  type Problem,
  type Step,
} from '../base/index.ts';
import { scheduleProblem } from './codes.ts';
import { limitsDays, limitsWeekdays, parseCron, type Cron } from './cron.ts';
import { readInterval, type Interval } from './interval.ts';
import type { TaskQuestion } from './question.ts';
import { repairCron } from './repair.ts';
import { duration } from './time.ts';

export type Notes = Pick<Explanation, 'trace' | 'caveats' | 'diagnostics'>;

/** What the text of one task turns out to be. */
export type Reading = Notes &
  ({ is: 'accepted'; text: string; cron: Cron } | { is: 'rejected'; why: string } | { is: 'self-paced' });

function rejection(text: string, problem: Problem, field: FieldPath): Reading {
  const { message, claim = 'cron-rejected-syntax' } = problem;
  const repairable = { ...problem, label: `Write ${code(repairCron(text))}`, repair: repairCron };
  return {
    is: 'rejected',
    why: message,
    trace: [{ text: `\`CronCreate\` refuses the expression. ${message}`, claim }],
    caveats: [],
    diagnostics: diagnose([repairable], {
      field,
      input: text,
      works: (cron) => !('message' in parseCron(cron)),
    }),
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

const isDocumented = (interval: ReturnType<typeof readInterval>) =>
  typeof interval === 'object' && !interval.restated;

function undocumentedForm(interval: Interval | undefined): Problem[] {
  if (!interval?.restated) return [];
  const { written, token, command } = interval.restated;
  return [
    scheduleProblem({
      code: 'interval-form',
      message: `${code(written)} is not written as \`/loop\` expects, so Claude may take it for part of the prompt and choose its own delays. This answer takes it for ${code(token)}.`,
      label: `Start with ${code(token)}`,
      repair: () => command,
    }),
  ];
}

/** Expressions that are accepted but rarely mean what their writer did. */
function surprises(text: string, cron: Cron): Problem[] {
  const [minutes = '', hours = '', days = ''] = text.trim().split(/\s+/);
  const stepOf = (word: string) => Number(/^\*\/(\d+)$/.exec(word)?.[1] ?? 1);
  const restarts = [
    { word: minutes, period: 'hour', isUneven: 60 % stepOf(minutes) !== 0 },
    { word: hours, period: 'day', isUneven: 24 % stepOf(hours) !== 0 },
    { word: days, period: 'month', isUneven: stepOf(days) > 1 },
  ];
  const problems = restarts
    .filter(({ isUneven }) => isUneven)
    .map(({ word, period }) => {
      const message = `${code(word)} starts counting again each ${period}, so runs are not always ${stepOf(word)} apart.`;
      return scheduleProblem({ code: 'uneven-step', message });
    });
  if (!limitsDays(cron) || !limitsWeekdays(cron)) return problems;
  const message = 'With both a day of the month and a weekday, a date matches when either does.';
  return [...problems, scheduleProblem({ code: 'either-day', message })];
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
  const diagnostics = diagnose([...undocumentedForm(interval), ...surprises(text, cron)], {
    field,
    input: when ?? text,
    works: (command) => isDocumented(readInterval(command)),
  });
  return { is: 'accepted', text, cron, trace: [...trace, accepted], caveats, diagnostics };
}
