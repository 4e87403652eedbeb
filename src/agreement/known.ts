import * as z from 'zod';
import { readValidEntries } from '../claims/files.ts';

const knownSchema = z.strictObject({ id: z.string(), why: z.string().min(10) });

/** The explanation of each recorded question that the core still gets wrong, by the question's id. */
export function knownDisagreements(): Map<string, string> {
  const entries = readValidEntries('content/disagreements', knownSchema);
  return new Map(entries.map(({ id, why }) => [id, why]));
}
