import * as z from 'zod';
import { callSchema, questionFields } from '../kind.ts';

export const CONTEXT_LIMITS = {
  files: 5000,
  totalCharacters: 16 * 1024 * 1024,
  pathCharacters: 1024,
  calls: 100,
} as const;

const absolutePath = z
  .string()
  .max(CONTEXT_LIMITS.pathCharacters)
  .startsWith('/', 'expected an absolute path, such as /srv/app');

export const contextQuestionSchema = z.object({
  kind: z.literal('context'),
  ...questionFields,
  /** Oldest first. Settings files among them supply `claudeMdExcludes` and the auto memory keys. */
  files: z.record(z.string(), z.string()).default({}),
  cwd: absolutePath.optional(),
  /** The root of the git repository. */
  root: absolutePath.optional(),
  home: absolutePath.optional(),
  outsideImportsApproved: z.boolean().default(false),
  calls: z.array(callSchema).max(CONTEXT_LIMITS.calls).default([]),
});
export type ContextQuestion = z.output<typeof contextQuestionSchema>;
