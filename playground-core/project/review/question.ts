import * as z from 'zod';
import { LIMITS } from '../../base/index.ts';
import { hookOutputSchema } from '../../permissions/index.ts';
import { settingsSourceSchema } from '../../settings/index.ts';
import { questionFields } from '../../versions/index.ts';

const paths = z.array(z.string());

/** Paths count from the top of the project. Only what a link leads to lies outside it. */
export const projectQuestionSchema = z.strictObject({
  kind: z.literal('project'),
  ...questionFields,
  files: z.record(z.string(), z.string()).default({}),
  /** Files that exist and whose text plays no part. A path that ends in `/` is a folder. */
  otherPaths: paths.default([]),
  /** Each link's target. Without the field, links are taken to be out of sight. */
  symlinks: z.record(z.string(), z.string().min(1).max(LIMITS.pathCharacters)).optional(),
  /** The scripts that have their run bit. Without the field, that is not checked. */
  executable: paths.optional(),
  /** Files and folders that could not be read, each with the end of a sentence that says why. */
  unreadable: z.record(z.string(), z.string()).default({}),
  /** Files that a fix must leave alone, because their text is not their bytes. */
  notUtf8: paths.default([]),
  /** The scopes that lie outside the project. */
  settings: z
    .strictObject({ managed: settingsSourceSchema.optional(), user: settingsSourceSchema.optional() })
    .default({}),
  /** The text of an expectations file, in place of the one at the top of the project. */
  expectations: z.string().optional(),
  /** What hooks gave, by the `id` that they have in an answer's `hooksToRun`. */
  hookRuns: z.record(z.string(), hookOutputSchema).default({}),
  /** Codes to leave out. */
  ignore: paths.default([]),
  /** Whether notes fail the review too. */
  strict: z.boolean().default(false),
});

export type ProjectQuestion = z.output<typeof projectQuestionSchema>;
export type ProjectInput = z.input<typeof projectQuestionSchema>;
