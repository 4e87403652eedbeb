import { clockText, dateText, DAY, HOUR, MINUTE, SECOND, Zone } from '#core/view';

export interface Tick {
  at: number;
  label: string;
}

const MOST_TICKS = 9;
const STEPS = [
  ...[10, 30].map((count) => count * SECOND),
  ...[1, 2, 5, 10, 15, 30].map((count) => count * MINUTE),
  ...[1, 2, 3, 6, 12].map((count) => count * HOUR),
  ...[1, 2, 4, 7, 14, 28, 91, 182].map((count) => count * DAY),
];

/** Round readings of the local clock between two instants. A reading that the clocks repeat appears twice. */
export function ticksBetween(start: number, end: number, zone: Zone): Tick[] {
  const step = STEPS.find((size) => (end - start) / size <= MOST_TICKS) ?? 728 * DAY;
  const ticks: Tick[] = [];
  const first = Math.floor((zone.wallTime(start) - HOUR) / step) * step;
  for (let wall = first; wall <= zone.wallTime(end) + HOUR; wall += step) {
    const date = dateText(wall).slice(4, step > 28 * DAY ? undefined : -5);
    const label = wall % DAY === 0 ? date : clockText(wall).slice(0, step < MINUTE ? 8 : 5);
    ticks.push(...zone.instants(wall).map((at) => ({ at, label })));
  }
  return ticks.filter(({ at }) => at >= start && at <= end).sort((a, b) => a.at - b.at);
}
