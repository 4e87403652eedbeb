import { since, until, type Difference } from './difference.ts';

export const loops = {
  /** The age in days after which a recurring task's next fire is its last. */
  taskLifetimeDays: { claim: 'recurring-task-expiry', from: { '2.1.251': 7, '2.1.358': 30 } },
  /** Whether a step such as 11 or 55, whose last gap in the hour is five minutes, is treated as a step of 5. */
  anyStepHasFiveMinuteRule: until('2.1.358', 'five-minute-rule-needs-step-five'),
  /** Whether the scheduler tells the second pass through an hour that the clocks repeat from the first. */
  knowsRepeatedHour: since('2.1.358', 'cron-inside-repeated-hour'),
} satisfies Record<string, Difference>;
