import * as z from 'zod';
import { idSchema, markSchema } from './schema.ts';
import { surfaceSchema } from './surfaces.ts';

/** The format of `/claims.json`. Fields are only ever added, so readers should ignore those they do not know. */
export const claimsFeedSchema = z
  .looseObject({
    $schema: z.string(),
    versions: z.array(z.string()).describe('The measured Claude Code versions, oldest first.'),
    releases: z
      .array(z.looseObject({ version: z.string(), date: z.iso.date(), unavailable: z.string().optional() }))
      .describe(
        'Every published release from the oldest measured on. `unavailable` says why one cannot be run.',
      ),
    claims: z.array(
      z.looseObject({
        id: idSchema.describe('Permanent.'),
        statement: z.string().describe('Plain text in which backticks mark code.'),
        mark: markSchema,
        topic: z.string(),
        url: z.string(),
        version: z
          .string()
          .optional()
          .describe('The newest Claude Code version that a measured claim holds on.'),
        date: z.iso
          .date()
          .optional()
          .describe('The date of the recording, or of the copy of the official docs.'),
        ranges: z
          .array(
            z.looseObject({
              from: z.string(),
              to: z.string(),
              holds: z.boolean(),
              note: z.string().optional(),
            }),
          )
          .describe(
            'Oldest first, both ends included. `note` says what happens where the claim does not hold.',
          ),
        results: z
          .array(z.looseObject({ version: z.string(), holds: z.boolean(), date: z.iso.date() }))
          .describe('The releases on which it was run. Any other gave the same on both sides.'),
        surfaces: z.array(surfaceSchema).describe('Where a measured claim was seen to hold.'),
        inTerminal: z.string().optional().describe('What happens in the terminal instead.'),
        earlier: z.string().optional().describe('What the versions on which it does not hold do instead.'),
        docs: z.looseObject({ url: z.url(), date: z.iso.date() }).optional(),
        docsSay: z
          .string()
          .optional()
          .describe('What the official docs say, where that differs from the measurement.'),
        belief: z.string().optional().describe('A common belief that the claim corrects.'),
        whyUnprobed: z.string().optional().describe('Why a documented claim cannot be probed.'),
        wouldSettle: z.string().optional().describe('What would settle an unconfirmed claim.'),
      }),
    ),
    redirects: z.record(z.string(), z.string()).describe('Retired addresses, and where each went.'),
  })
  .meta({ title: 'Touchstone claims' });
