import { DAY, HOUR, MINUTE, SECOND } from './time.ts';

/** A `/loop` interval, and the expression that Claude is told to make of it. */
export interface Interval {
  asked: number;
  /** The nearest intervals that divide an hour or a day evenly: two when they are equally near. */
  nearest: [number, ...number[]];
  cron: string;
}

const UNITS: Record<string, number> = { s: SECOND, m: MINUTE, h: HOUR, d: DAY };
const UNIT_WORD = '(s|m|h|d|secs?|seconds?|mins?|minutes?|hrs?|hours?|days?)';
const LEADING = /^(\d{1,9})([smhd])(?:\s|$)/;
const TRAILING = new RegExp(`(?:^|(?:^|\\s)every )(\\d{1,9}) ?${UNIT_WORD}$`, 'i');
const COMMAND = /^\/loop(?: |$)/;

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

/** Reads `5m`, `every 2 hours` or a whole `/loop` command. Any other text is no interval. */
export function readInterval(text: string): Interval | 'self-paced' | undefined {
  const typed = text.trim().replace(/\s+/g, ' ');
  const rest = typed.replace(COMMAND, '');
  const [, count, unit = ''] = LEADING.exec(rest) ?? TRAILING.exec(rest) ?? [];
  if (count === undefined) return COMMAND.test(typed) ? 'self-paced' : undefined;
  const asked = Number(count) * (UNITS[unit.charAt(0).toLowerCase()] ?? MINUTE);
  const nearest = nearestEven(Math.ceil(asked / MINUTE) * MINUTE);
  return { asked, nearest, cron: cronFor(nearest[0]) };
}
