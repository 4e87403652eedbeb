import * as z from 'zod';
import { callSchema, LIMITS } from '../../base/index.ts';

const pastCallSchema = callSchema.extend({
  /** Where its session started, and where the shell was. Unless given, the question's own folders. */
  projectRoot: z.string().min(1).optional(),
  cwd: z.string().min(1).optional(),
  times: z.int().positive().default(1),
});

/** A call that was really made, once or more. */
export type PastCall = z.output<typeof pastCallSchema>;

export const historySchema = z.array(pastCallSchema).max(LIMITS.historyCalls);

export const timesOf = (calls: readonly { times: number }[]) =>
  calls.reduce((sum, { times }) => sum + times, 0);
