import * as z from 'zod';
import { questionFields } from '../versions/index.ts';
import { SCHEDULE_LIMITS } from './limits.ts';
import { isTimeZone } from './zone.ts';

const instant = z.iso
  .datetime({ offset: true, error: 'must be a time such as 2027-01-04T08:00:00Z' })
  .regex(/^2/, 'must be in a year from 2000 to 2999');
const expression = z.string().max(SCHEDULE_LIMITS.expressionCharacters);

const taskFields = {
  /** Exactly what `CronCreate` is given. */
  cron: expression.optional(),
  /** In place of `cron`: a cron expression, an interval such as `15m`, or a whole `/loop` command. */
  when: expression.optional(),
  recurring: z.boolean().default(true),
  taskId: z
    .string()
    .regex(/^[0-9a-f]{8}$/i, 'must be eight hexadecimal digits, such as 5ce67a63')
    .optional(),
};
const hasOneSchedule = ({ cron, when }: { cron?: string; when?: string }) =>
  (cron === undefined) !== (when === undefined);
const ONE_SCHEDULE = { error: 'or `when` must be given, and not both', path: ['cron'] };

const taskSchema = z.strictObject(taskFields).refine(hasOneSchedule, ONE_SCHEDULE);
export type TaskQuestion = z.output<typeof taskSchema>;

export const scheduleSchema = z
  .strictObject({
    kind: z.literal('schedule'),
    ...questionFields,
    ...taskFields,
    timeZone: z.string().refine(isTimeZone, 'must be a time zone such as Europe/London').default('UTC'),
    createdAt: instant.optional(),
    /** Runs are worked out from here instead of from the creation. It applies to the first task. */
    lastFiredAt: instant.optional(),
    /** More tasks, created at the same time in the same session. */
    otherTasks: z.array(taskSchema).max(SCHEDULE_LIMITS.otherTasks).default([]),
    /** Periods in which Claude is working, counted from the creation. */
    busy: z
      .array(
        z.strictObject({
          afterMinutes: z.number().min(0).max(SCHEDULE_LIMITS.viewMinutes),
          minutes: z.number().min(0).max(SCHEDULE_LIMITS.busyMinutes),
        }),
      )
      .max(SCHEDULE_LIMITS.busyPeriods)
      .default([]),
    /** The stretch of the timeline to list runs for, counted from the creation. */
    view: z
      .strictObject({
        afterMinutes: z.number().min(0).max(SCHEDULE_LIMITS.viewMinutes),
        minutes: z.number().min(1).max(SCHEDULE_LIMITS.viewMinutes),
      })
      .optional(),
  })
  .refine(hasOneSchedule, ONE_SCHEDULE);
export type ScheduleQuestion = z.output<typeof scheduleSchema>;
