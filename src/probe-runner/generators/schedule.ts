import { Random } from '../random.ts';
import type { Question } from '../recorder.ts';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
/** Far enough ahead that a planted one-shot is not already missed. */
const [FIRST_YEAR, LAST_YEAR] = [2040, 2047];
const QUESTIONS_PER_ZONE = 48;

const ZONES = [
  ...['UTC', 'America/New_York', 'America/Los_Angeles', 'America/Chicago', 'America/Sao_Paulo'],
  ...['America/St_Johns', 'America/Santiago', 'America/Havana', 'Europe/London', 'Europe/Berlin'],
  ...['Africa/Cairo', 'Asia/Kolkata', 'Asia/Kathmandu', 'Asia/Tokyo', 'Asia/Beirut', 'Australia/Sydney'],
  ...['Australia/Adelaide', 'Australia/Lord_Howe', 'Pacific/Chatham', 'Pacific/Kiritimati'],
];
const RANGES = [
  [0, 59],
  [0, 23],
  [1, 31],
  [1, 12],
  [0, 7],
] as const;
const ODD_FIELDS = [
  ...['MON', 'mon-fri', 'JAN', 'L', '15W', '?', '1#2', '*/0', '5/15', '9-3', '1,,2', '1,', '-1', '+1', '1.5'],
  ...[
    '60',
    '24',
    '32',
    '13',
    '8',
    '0',
    '7',
    '007',
    '*/05',
    '*/90',
    '0-60',
    '1-5/0',
    '*,5',
    '*-5',
    '3-3',
    'H',
  ],
];
const ODD_EXPRESSIONS = [
  ...['@hourly', '@daily', '@reboot', '5m', '', '* * * *', '0 * * * * *', '0 9 * * * 2045', '0 0 29 2 *'],
  ...['0 0 30 2 *', '0 0 31 4,6 *', '0 0 31 2 1', '0 9 * * * # daily', 'TZ=UTC 0 9 * * *'],
];

function term(random: Random, [low, high]: readonly [number, number]): string {
  const from = random.int(low, high);
  const range = `${from}-${random.int(from, high)}`;
  const step = random.int(1, Math.ceil(high / 2));
  return random.weighted([
    [5, String(from)],
    [2, range],
    [2, `*/${step}`],
    [1, `${range}/${step}`],
    [0.3, `${low}-${high}`],
  ]);
}

function freeFields(random: Random): string[] {
  return RANGES.map((range, index) => {
    if (random.chance([0.1, 0.4, 0.7, 0.8, 0.6][index] ?? 0)) return '*';
    return Array.from({ length: random.pick([1, 1, 1, 2, 3]) }, () => term(random, range)).join(',');
  });
}

function expression(random: Random, nearClockChange: boolean): string {
  const minute = random.pick([0, 0, 30, 15, 45, random.int(0, 59), random.int(0, 59)]);
  const hour = nearClockChange ? random.pick([23, 0, 1, 1, 2, 2, 3]) : random.int(0, 23);
  const step = random.pick([1, 2, 3, 5, 5, 5, 5, 10, 11, 15, 20, 30, 55, random.int(1, 60)]);
  const cron = random.weighted([
    [4, `*/${step} * * * *`],
    [1, `*/${step} ${random.pick(['9-17 * * *', '* * * 1-5', '0-3 * * *', '*/1 * * *'])}`],
    [2, `${minute} ${random.pick(['*', '*', '*/2', '*/4', '*/5', '8-23'])} * * *`],
    [3, `${minute} ${hour} * * ${random.pick(['*', '*', '*', '1-5', '0', '6,7'])}`],
    [2, `${minute} ${hour} ${random.int(1, 31)} ${random.int(1, 12)} *`],
    [5, freeFields(random).join(' ')],
    [2, freeFields(random).with(random.int(0, 4), random.pick(ODD_FIELDS)).join(' ')],
    [0.6, random.pick(ODD_EXPRESSIONS)],
  ]);
  if (!random.chance(0.08)) return cron;
  return random.pick([` ${cron}`, `${cron} `, cron.replace(' ', '  '), cron.replaceAll(' ', '\t')]);
}

/** The hours of a year in which the zone's offset changes. */
function clockChanges(timeZone: string, year: number): number[] {
  const format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  const offset = (time: number) => format.format(time).split('GMT')[1];
  const changes = (start: number, count: number, length: number) =>
    Array.from({ length: count }, (_, index) => start + index * length).filter(
      (time) => offset(time) !== offset(time + length),
    );
  return changes(Date.UTC(year, 0), 365, DAY).flatMap((day) => changes(day, 24, HOUR));
}

/** An id and times of our choosing, so that any date can be asked about. */
function history(random: Random, time: number, recurring: boolean): object {
  const taskId = random.int(0, 0xffffffff).toString(16).padStart(8, '0');
  const iso = (instant: number) => new Date(instant).toISOString();
  if (!recurring || random.chance(0.7)) return { taskId, createdAt: iso(time) };
  return { taskId, createdAt: iso(time - random.int(MINUTE, 6 * DAY)), lastFiredAt: iso(time) };
}

function questionsIn(random: Random, timeZone: string): Question[] {
  const year = random.int(FIRST_YEAR, LAST_YEAR);
  const changes = clockChanges(timeZone, year);
  return Array.from({ length: QUESTIONS_PER_ZONE }, () => {
    const recurring = random.chance(0.7);
    const isLive = random.chance(0.35);
    const nearClockChange = !isLive && changes.length > 0 && random.chance(0.6);
    const time = nearClockChange
      ? random.pick(changes) + random.int(-random.pick([HOUR, HOUR, DAY]), 2 * HOUR)
      : Date.UTC(year, 0) + random.int(0, 365 * DAY);
    const cron = expression(random, nearClockChange);
    return { kind: 'schedule', cron, recurring, timeZone, ...(!isLive && history(random, time, recurring)) };
  });
}

/** Tasks created on the spot, and planted ones on any date, many within hours of a change of the clocks. */
export function generate(seed: number, count: number): Question[] {
  const random = new Random(seed);
  const zones = random.sample(ZONES, ZONES.length);
  return Array.from({ length: Math.ceil(count / QUESTIONS_PER_ZONE) })
    .flatMap((_, index) => questionsIn(random, zones[index % zones.length] ?? 'UTC'))
    .slice(0, count);
}
