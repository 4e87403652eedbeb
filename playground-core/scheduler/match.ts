import { matchesDay, type Cron } from './cron.ts';
import { DAY, HOUR, MINUTE } from './time.ts';
import { Zone, type WallTime } from './zone.ts';

const startOfNext = (unit: number, time: number) => Math.floor(time / unit) * unit + unit;

/** The next reading of the clock that could match, or nothing when this one does. */
function skipAhead(cron: Cron, wall: WallTime): WallTime | undefined {
  const date = new Date(wall);
  if (!cron.months.has(date.getUTCMonth() + 1))
    return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + 1);
  if (!matchesDay(cron, date)) return startOfNext(DAY, wall);
  if (!cron.hours.has(date.getUTCHours())) return startOfNext(HOUR, wall);
  return cron.minutes.has(date.getUTCMinutes()) ? undefined : wall + MINUTE;
}

/**
 * The first match after the clock's reading at `from`. A skipped reading never matches, and a repeated one
 * means its first occurrence, so from the second pass through a repeated hour the result can be in the past.
 */
export function nextOnClock(cron: Cron, zone: Zone, from: number): number {
  let instant = zone.instant(startOfNext(MINUTE, zone.wallTime(from)));
  for (;;) {
    const next = skipAhead(cron, zone.wallTime(instant));
    if (next === undefined) return instant;
    instant = zone.instant(next);
  }
}

/** The first match after `from` that is not in the second pass through a repeated hour. */
export function nextUnrepeated(cron: Cron, zone: Zone, from: number): number {
  let match = nextOnClock(cron, zone, from);
  while (match <= from) match = nextOnClock(cron, zone, match);
  return match;
}

/** The first minute after `from` at which the clock shows a match, even just after it has been changed. */
export function nextInRealTime(cron: Cron, zone: Zone, from: number): number {
  const match = nextUnrepeated(cron, zone, from);
  for (const { at, shift } of zone.changesBetween(from - DAY, match)) {
    const end = Math.min(at + Math.abs(shift), match);
    for (let instant = at; instant < end; instant += MINUTE) {
      if (instant > from && skipAhead(cron, zone.wallTime(instant)) === undefined) return instant;
    }
  }
  return match;
}
