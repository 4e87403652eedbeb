import * as z from 'zod';
import { readValidEntries } from './files.ts';
import { idSchema } from './schema.ts';

/** A file's text, or its JSON written out as YAML. A playground edits text. */
const files = z.record(
  z.string(),
  z.union([
    z.string(),
    z.record(z.string(), z.unknown()).transform((json) => `${JSON.stringify(json, null, 2)}\n`),
  ]),
);

const messageSchema = z.strictObject({
  id: idSchema,
  /** As Claude Code words it, or the start of that. The reader's own parts are written as `<command>`. */
  text: z.string(),
  /** The same, as earlier releases word it. */
  formerly: z.string().optional(),
  cause: z.string(),
  fix: z.string(),
  /** The claim whose `expect` holds the wording. */
  claim: idSchema,
  /** The reference page that explains it. */
  see: z.string().startsWith('/'),
  /** The playground that opens on `question`. */
  playground: idSchema,
  question: z.looseObject({ kind: z.string(), settings: files.optional(), files: files.optional() }),
  /** What the playground must answer, in the form of a claim's `expect`. */
  answer: z.record(z.string(), z.unknown()).refine((answer) => Object.keys(answer).length > 0),
});

export function readMessages() {
  return readValidEntries('content/messages', messageSchema);
}

/** A message in pieces. Every second one is a part that the reader fills, with its angle brackets. */
export function partsOf(text: string): string[] {
  return text.split(/(<[a-z ]+>)/);
}
