import * as z from 'zod';
import { callSchema, LIMITS, treeFields } from '../base/index.ts';
import { questionFields } from '../versions/index.ts';

const MOST_CALLS = 100;

const path = z.string().max(LIMITS.pathCharacters);

export const contextQuestionSchema = z.strictObject({
  kind: z.literal('context'),
  ...questionFields,
  // Settings files in the tree supply `claudeMdExcludes`, `env` and the auto memory keys.
  ...treeFields,
  /** Absolute, from `~`, or from the root. */
  cwd: path.optional(),
  /** The root of the main checkout. */
  root: path.regex(/^(\/|~(\/|$))/, 'must start with `/` or `~`, as in /srv/app').optional(),
  home: path.startsWith('/', 'must be an absolute path, such as /home/dev').optional(),
  /** `--add-dir`. */
  additionalDirectories: z.array(path).max(100).default([]),
  outsideImportsApproved: z.boolean().default(false),
  calls: z.array(callSchema).max(MOST_CALLS).default([]),
});
export type ContextQuestion = z.output<typeof contextQuestionSchema>;
