import * as z from 'zod';
import { readValidEntries } from './files.ts';
import { idSchema } from './schema.ts';

/** An environment variable or a command-line flag. */
const switchSchema = z.strictObject({
  /** Its name, which is also its anchor. */
  id: z.string().regex(/^([A-Z][A-Z0-9_]+|--[\w-]+)$/),
  /** Its other spellings. */
  also: z.array(z.string()).default([]),
  /** The claim that says what it does. */
  claim: idSchema,
});

/** Those of one file of `content/switches/`. */
export function readSwitches(subject: string) {
  const all = readValidEntries('content/switches', switchSchema);
  return all.filter(({ file }) => file.replaceAll('\\', '/').endsWith(`/${subject}.yaml`));
}
