import * as z from 'zod';
import { splitCode } from '../components/code-spans.ts';

export const idSchema = z
  .string()
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'use lower-case words joined by hyphens');
export const sentence = z
  .string()
  .trim()
  .min(10)
  .refine(
    (text) => splitCode(text).every(({ text, isCode }) => isCode || !text.includes('`')),
    'a backtick is not closed: in YAML, text with ` #` in it needs quotes',
  );

/** A claim as it is written in `content/claims/<topic>.yaml`. Its mark is computed, so there is no field for it. */
export const claimSchema = z
  .strictObject({
    id: idSchema,
    /** One checkable statement that stands alone. Text in backticks is code. */
    statement: sentence,
    /** What a reader who needs it would type, in words that the statement lacks. Only search reads these. */
    asked: z.array(z.string()).optional(),
    /** The probe that tests it, when that has another id. */
    probe: idSchema.optional(),
    /** What the recording must show, by run. */
    expect: z
      .record(
        z.string(),
        z.record(z.string(), z.unknown()).refine((run) => Object.keys(run).length > 0, 'expects nothing'),
      )
      .refine((runs) => Object.keys(runs).length > 0, 'expects nothing')
      .optional(),
    /** What each range of releases that misses the expectation does instead, by its first release. */
    earlier: z.record(z.string(), sentence).optional(),
    /** How it compares with those ranges as a protection, where no verdict in the recording tells. */
    now: z.enum(['looser', 'stricter']).optional(),
    /** What happens in the terminal instead, where the probe's twin there misses the expectation. */
    inTerminal: sentence.optional(),
    /** An official page and the date of the copy that was read. */
    docs: z.strictObject({ url: z.url({ hostname: /^code\.claude\.com$/ }), date: z.iso.date() }).optional(),
    /** What that page says, where it differs from the measurement. */
    docsSay: sentence.optional(),
    /** A common belief that the claim corrects. */
    belief: sentence.optional(),
    /** Why a documented claim cannot be probed. */
    whyUnprobed: sentence.optional(),
    /** What would settle an unconfirmed claim. */
    wouldSettle: sentence.optional(),
  })
  .superRefine((claim, context) => {
    const fail = (message: string) => context.addIssue({ code: 'custom', message });
    const grounds = [claim.expect, claim.whyUnprobed, claim.wouldSettle].filter(Boolean);
    if (grounds.length === 0)
      fail('nothing is behind this claim: give `expect`, `docs` with `whyUnprobed`, or `wouldSettle`');
    if (grounds.length > 1) fail('give only one of `expect`, `whyUnprobed` and `wouldSettle`');
    if ((claim.whyUnprobed ?? claim.docsSay) && !claim.docs)
      fail('`whyUnprobed` and `docsSay` need the page in `docs`');
    if (claim.now && !claim.earlier) fail('`now` needs `earlier`');
    if ((claim.probe ?? claim.earlier ?? claim.docsSay) && !claim.expect)
      fail('`probe`, `earlier` and `docsSay` need `expect`');
  });
export type ClaimSource = z.infer<typeof claimSchema>;

export const markSchema = z.enum(['measured', 'documented', 'unconfirmed']);
export type Mark = z.infer<typeof markSchema>;
