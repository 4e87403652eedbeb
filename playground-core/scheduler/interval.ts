import { DAY, HOUR, MINUTE, SECOND } from './time.ts';

/** A `/loop` interval, and the expression that Claude is told to make of it. */
export interface Interval {
  asked: number;
  /** The nearest intervals that divide an hour or a day evenly: two when they are equally near. */
  nearest: [number, ...number[]];
  cron: string;
  /** For a `/loop` command whose interval is in a form that is not documented: the command in one that is. */
  restated?: { written: string; token: string; command: string };
}

const UNITS: Record<string, number> = { s: SECOND, m: MINUTE, h: HOUR, d: DAY };
const UNIT_WORD = '(?:secs?|seconds?|mins?|minutes?|hrs?|hours?|days?|[smhd])';
const AMOUNT = `(?:\\d{1,9}(?:[.,]\\d{1,3})? ?${UNIT_WORD}(?![a-z]))`;
const LENGTH = `${AMOUNT}(?: ?${AMOUNT}){0,3}`;
const WORDS: Record<string, string> = { hourly: '1h', daily: '1d', minute: '1m', hour: '1h', day: '1d' };

const COMMAND = /^\/loop(?:\s+|$)/;
const LEADING = /^\d{1,9}[smhd](?=\s|$)/;
const TRAILING = new RegExp(`(?<=^|\\s)every\\s+\\d{1,9}\\s*${UNIT_WORD}$`, 'i');
/** Whatever else a person would take for the interval. */
const LOOSE = new RegExp(
  `^(?:${LENGTH}|hourly|daily)(?=[\\s,:]|$)|\\bevery\\s+(?:${LENGTH}|minute|hour|day)(?=[\\s,:.]|$)`,
  'i',
);

export const isLoopCommand = (text: string) => COMMAND.test(text.trim());

const divisors = (whole: number) =>
  Array.from({ length: whole }, (_, index) => index + 1).filter((part) => whole % part === 0);
const EVEN_INTERVALS = new Set([
  ...divisors(60).map((minutes) => minutes * MINUTE),
  ...divisors(24).map((hours) => hours * HOUR),
]);

function nearestEven(length: number): [number, ...number[]] {
  if (length >= DAY) return [Math.round(length / DAY) * DAY];
  const distance = (even: number) => Math.abs(even - length);
  const least = Math.min(...[...EVEN_INTERVALS].map(distance));
  const [first = MINUTE, ...others] = [...EVEN_INTERVALS].filter((even) => distance(even) === least);
  return [first, ...others];
}

function cronFor(length: number): string {
  if (length < HOUR) return `*/${length / MINUTE} * * * *`;
  return length < DAY ? `0 */${length / HOUR} * * *` : `0 0 */${length / DAY} * *`;
}

function lengthOf(written: string): number {
  const amounts = written.toLowerCase().replace(/(?<=^|every\s+)[a-z]+$/, (word) => WORDS[word] ?? word);
  return [...amounts.matchAll(/(\d+(?:[.,]\d+)?)\s*([smhd])/g)].reduce(
    (sum, [, count = '', unit = '']) =>
      sum + Math.round(Number(count.replace(',', '.')) * (UNITS[unit] ?? 0)),
    0,
  );
}

/** The length as one word, in the largest unit that it is a whole number of. */
function tokenFor(length: number): string {
  const [unit, size] = Object.entries(UNITS).findLast(([, size]) => length % size === 0) ?? ['s', SECOND];
  return `${Math.ceil(length / size)}${unit}`;
}

/** Reads `5m`, `every 2 hours` or a whole `/loop` command. Any other text is no interval. */
export function readInterval(text: string): Interval | 'self-paced' | undefined {
  const isCommand = isLoopCommand(text);
  const rest = text.trim().replace(COMMAND, '');
  const loose = LOOSE.exec(rest);
  const isLonger = (match: RegExpExecArray) =>
    loose?.index === match.index && loose[0].length > match[0].length;
  const documented = [LEADING.exec(rest), TRAILING.exec(rest)].find((match) => match && !isLonger(match));
  const found = documented ?? loose;
  if (!found) return isCommand ? 'self-paced' : undefined;
  const asked = lengthOf(found[0]);
  const nearest = nearestEven(Math.ceil(asked / MINUTE) * MINUTE);
  const interval = { asked, nearest, cron: cronFor(nearest[0]) };
  if (documented || !isCommand) return interval;
  const token = tokenFor(asked);
  const prompt = [rest.slice(0, found.index), rest.slice(found.index + found[0].length).replace(/^[,:]/, '')];
  const command = ['/loop', token, ...prompt.map((part) => part.trim())].filter(Boolean).join(' ');
  return { ...interval, restated: { written: found[0], token, command } };
}
