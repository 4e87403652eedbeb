import * as z from 'zod';
import { sessionSchema } from '../../permissions/index.ts';
import { questionFields } from '../../versions/index.ts';
import { historySchema } from '../history/past-call.ts';
import { projectQuestionSchema } from '../review/question.ts';

/** A configuration, given as a project under review is. */
const sideSchema = projectQuestionSchema.pick({
  ...{ files: true, otherPaths: true, symlinks: true, executable: true },
  ...{ unreadable: true, notUtf8: true, settings: true },
});

export const compareQuestionSchema = sessionSchema
  .pick({ mode: true, headless: true, hostApp: true })
  .extend({
    kind: z.literal('compare'),
    ...questionFields,
    after: sideSchema,
    /** Each is that of `after` unless given. */
    before: sideSchema.optional(),
    beforeVersion: questionFields.version.unwrap().optional(),
    history: historySchema.optional(),
  });

export type CompareQuestion = z.output<typeof compareQuestionSchema>;
