import { DAY, MINUTE, SECOND } from './time.ts';

/** A reading of a local clock, held as the instant at which a UTC clock reads the same. */
export type WallTime = number;

export interface ClockChange {
  at: number;
  /** Positive when the clocks go forward. */
  shift: number;
}

export function isTimeZone(name: string): boolean {
  try {
    return Boolean(new Zone(name));
  } catch {
    return false;
  }
}

/** Converts between instants and one time zone's clock. */
export class Zone {
  readonly #format: Intl.DateTimeFormat;
  /** `Intl` is slow, so it is asked once for each day, and more often only on a day that the clocks change. */
  readonly #days = new Map<number, { offset: number; change?: ClockChange }>();

  constructor(timeZone: string) {
    this.#format = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
  }

  wallTime(instant: number): WallTime {
    const { offset, change } = this.#day(instant);
    return instant + offset + (change && instant >= change.at ? change.shift : 0);
  }

  /** When the clock reads `wall`: never if it skips that time, twice if it repeats it. */
  instants(wall: WallTime): number[] {
    const candidates = new Set([this.#withOffsetOf(wall - DAY, wall), this.#withOffsetOf(wall + DAY, wall)]);
    return [...candidates].filter((instant) => this.wallTime(instant) === wall);
  }

  /** As JavaScript's `Date` does it: a repeated time is its first occurrence, and a skipped one moves forward. */
  instant(wall: WallTime): number {
    return this.instants(wall)[0] ?? this.#withOffsetOf(wall - DAY, wall);
  }

  /** ` (UTC-04:00)` for a reading that the clock shows twice, and otherwise nothing. */
  offsetIfRepeated(instant: number): string {
    const wall = this.wallTime(instant);
    if (this.instants(wall).length < 2) return '';
    return ` (UTC${wall < instant ? '-' : '+'}${clockText(Math.abs(wall - instant)).slice(0, 5)})`;
  }

  changesBetween(start: number, end: number): ClockChange[] {
    const changes: ClockChange[] = [];
    for (let day = Math.floor(start / DAY) * DAY - DAY; day <= end; day += DAY) {
      const { change } = this.#day(day);
      if (change && change.at >= start && change.at <= end) changes.push(change);
    }
    return changes;
  }

  #withOffsetOf(instant: number, wall: WallTime): number {
    return wall - (this.wallTime(instant) - instant);
  }

  #day(instant: number): { offset: number; change?: ClockChange } {
    const start = Math.floor(instant / DAY) * DAY;
    let day = this.#days.get(start);
    if (!day) {
      const offset = this.#offset(start);
      const shift = this.#offset(start + DAY) - offset;
      day = shift === 0 ? { offset } : { offset, change: { at: this.#endOfOffset(start, offset), shift } };
      this.#days.set(start, day);
    }
    return day;
  }

  #endOfOffset(start: number, offset: number): number {
    let [before, after] = [start, start + DAY];
    while (after - before > 1) {
      const middle = Math.floor((before + after) / 2);
      if (this.#offset(middle) === offset) before = middle;
      else after = middle;
    }
    return after;
  }

  #offset(instant: number): number {
    const [, sign = '+', hours = 0, minutes = 0, seconds = 0] =
      /GMT([+-])(\d+):(\d+)(?::(\d+))?/.exec(this.#format.format(instant)) ?? [];
    const size = (Number(hours) * 60 + Number(minutes)) * MINUTE + Number(seconds) * SECOND;
    return sign === '-' ? -size : size;
  }
}

/** `09:30:00`, to the nearest second. */
export const clockText = (wall: WallTime) => new Date(wall + SECOND / 2).toUTCString().slice(-12, -4);

/** `Mon 28 Dec 2026`, the day of that nearest second. */
export const dateText = (wall: WallTime) =>
  new Date(wall + SECOND / 2).toUTCString().slice(0, -13).replace(/, 0?/, ' ');
