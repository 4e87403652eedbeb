import cronstrue from 'cronstrue';
import { limitsDays, limitsWeekdays, type Cron } from './cron.ts';

/** A field in its plainest spelling. A step is kept only where it really gives even gaps. */
export function fieldText(values: Set<number>, size: number, allowStep = false): string {
  const sorted = [...values].sort((a, b) => a - b);
  const step = size / sorted.length;
  if (step === 1) return '*';
  if (allowStep && sorted.length > 1 && sorted.every((value, index) => value === index * step))
    return `*/${step}`;
  const starts = sorted.filter((value) => !values.has(value - 1));
  const ends = sorted.filter((value) => !values.has(value + 1));
  return starts.map((start, index) => (start === ends[index] ? start : `${start}-${ends[index]}`)).join(',');
}

/** Says what Claude Code does with the expression, which for a step of 90 minutes is not "every 90 minutes". */
export function inWords(cron: Cron): string {
  const fields = [
    fieldText(cron.minutes, 60, true),
    fieldText(cron.hours, 24, true),
    fieldText(cron.days, 31),
    fieldText(cron.months, 12),
    fieldText(cron.weekdays, 7),
  ];
  const words = cronstrue.toString(fields.join(' '), { use24HourTimeFormat: true });
  const isDaily = /^At [\d:, and]+$/.test(words) && !limitsDays(cron) && !limitsWeekdays(cron);
  return isDaily ? `${words} every day` : words;
}
