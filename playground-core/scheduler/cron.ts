import { code, spansIn, type Problem } from '../base/index.ts';
import { scheduleProblem } from './codes.ts';

/** The values that each field allows. Sunday is 0. */
export interface Cron {
  minutes: Set<number>;
  hours: Set<number>;
  days: Set<number>;
  months: Set<number>;
  weekdays: Set<number>;
}

export const FIELDS = [
  { name: 'minute', low: 0, high: 59 },
  { name: 'hour', low: 0, high: 23 },
  { name: 'day of the month', low: 1, high: 31 },
  { name: 'month', low: 1, high: 12 },
  { name: 'day of the week', low: 0, high: 7 },
] as const;
type Field = (typeof FIELDS)[number];

const LONGEST_MONTHS = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const TERM = /^(?:(\d+)|(?:\*|(\d+)-(\d+))(?:\/(\d+))?)$/;

/** The values of one comma-separated term, or what is wrong with it. */
function expandTerm(term: string, { name, low, high }: Field): number[] | string {
  const parts = TERM.exec(term);
  if (term === '') return `The ${name} has an empty item in its list.`;
  if (!parts)
    return `${code(term)} is not a ${name} that Claude Code reads: it takes only numbers, \`*\`, ranges such as \`1-5\`, lists, and a step after \`*\` or a range.`;
  const [, single, first = single ?? low, last = single ?? high, step = 1] = parts;
  const [from, to, stride] = [Number(first), Number(last), Number(step)];
  if (from < low || to > high)
    return `The ${name} runs from ${low} to ${high}, so ${code(term)} is out of range.`;
  if (from > to) return `The range ${code(term)} runs backwards.`;
  if (stride < 1) return `The step in ${code(term)} must be 1 or more.`;
  const values: number[] = [];
  for (let value = from; value <= to; value += stride) values.push(value);
  return values;
}

export function parseCron(text: string): Cron | Problem {
  const words = [...text.matchAll(/\S+/g)];
  const rejected = (message: string, start = 0, end = text.length) =>
    scheduleProblem({ code: 'cron-rejected', message, span: spansIn(text)(start, end) });
  if (words.length !== FIELDS.length) {
    const message = `A cron expression has five fields (minute, hour, day, month, weekday), and this has ${words.length}.`;
    return rejected(message);
  }
  const cron: Cron = {
    minutes: new Set(),
    hours: new Set(),
    days: new Set(),
    months: new Set(),
    weekdays: new Set(),
  };
  const sets = [cron.minutes, cron.hours, cron.days, cron.months, cron.weekdays];
  for (const [index, field] of FIELDS.entries()) {
    let start = words[index]?.index ?? 0;
    for (const term of words[index]?.[0].split(',') ?? []) {
      const values = expandTerm(term, field);
      if (typeof values === 'string') return rejected(values, start, start + term.length);
      for (const value of values) sets[index]?.add(value);
      start += term.length + 1;
    }
  }
  if (cron.weekdays.delete(7)) cron.weekdays.add(0);
  if (hasDate(cron)) return cron;
  return { ...rejected('No calendar has that day in that month.'), claim: 'cron-impossible-date' };
}

/** A field that lists every value counts as `*`, however it is written. */
export const limitsDays = (cron: Cron) => cron.days.size < 31;
export const limitsWeekdays = (cron: Cron) => cron.weekdays.size < 7;

function hasDate(cron: Cron): boolean {
  const firstDay = Math.min(...cron.days);
  return (
    limitsWeekdays(cron) || [...cron.months].some((month) => firstDay <= (LONGEST_MONTHS[month - 1] ?? 0))
  );
}

export function matchesDay(cron: Cron, date: Date): boolean {
  const [day, weekday] = [cron.days.has(date.getUTCDate()), cron.weekdays.has(date.getUTCDay())];
  return limitsDays(cron) && limitsWeekdays(cron) ? day || weekday : day && weekday;
}
