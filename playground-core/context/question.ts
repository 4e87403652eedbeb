import * as z from 'zod';
import { callSchema, questionFields } from '../kind.ts';

export const CONTEXT_LIMITS = {
  files: 5000,
  totalCharacters: 16 * 1024 * 1024,
  pathCharacters: 1024,
  calls: 100,
} as const;

const path = z.string().max(CONTEXT_LIMITS.pathCharacters);

export const contextQuestionSchema = z.strictObject({
  kind: z.literal('context'),
  ...questionFields,
  /** Oldest first. Settings files among them supply `claudeMdExcludes` and the auto memory keys. */
  files: z.record(z.string(), z.string()).default({}),
  /** Absolute, from `~`, or from the root. */
  cwd: path.optional(),
  /** The root of the git repository. */
  root: path.regex(/^(\/|~(\/|$))/, 'must start with `/` or `~`, as in /srv/app').optional(),
  home: path.startsWith('/', 'must be an absolute path, such as /home/dev').optional(),
  outsideImportsApproved: z.boolean().default(false),
  calls: z.array(callSchema).max(CONTEXT_LIMITS.calls).default([]),
});
export type ContextQuestion = z.output<typeof contextQuestionSchema>;
