import { fails, holds, row } from './row.ts';

export const loops = {
  /** The age in days after which a recurring task's next fire is its last. */
  taskLifetimeDays: row('recurring-task-expiry', ({ meets }): number => (meets() ? 30 : 7)),
  /** Whether a step such as 11 or 55, whose last gap in the hour is five minutes, is treated as a step of 5. */
  anyStepHasFiveMinuteRule: fails('five-minute-rule-needs-step-five'),
  /** Whether the scheduler tells the second pass through an hour that the clocks repeat from the first. */
  knowsRepeatedHour: holds('cron-inside-repeated-hour'),
};
