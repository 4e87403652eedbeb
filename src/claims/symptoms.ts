import * as z from 'zod';
import { readValidEntries } from './files.ts';
import { idSchema, sentence } from './schema.ts';

const symptomSchema = z.strictObject({
  id: idSchema,
  symptom: sentence,
  /** Other ways to put the symptom, for search. */
  asked: z.array(z.string()).optional(),
  cause: sentence,
  fix: sentence,
  claims: z.array(idSchema).min(1),
  /** What the terminal shows of the mistake, where that was measured. */
  shown: z.strictObject({ text: z.string(), claims: z.array(idSchema).min(1) }).optional(),
  see: z.string().startsWith('/'),
});

export function readSymptoms() {
  return readValidEntries('content/symptoms', symptomSchema);
}
