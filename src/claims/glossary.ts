import * as z from 'zod';
import { readValidEntries } from './files.ts';
import { idSchema } from './schema.ts';

const termSchema = z.strictObject({
  id: idSchema,
  term: z.string(),
  definition: z.string(),
  see: z.string().startsWith('/').optional(),
});

export function readGlossary() {
  const sortKey = ({ term }: { term: string }) => term.replace(/^\W+/, '');
  return readValidEntries('content/glossary', termSchema).sort((a, b) =>
    sortKey(a).localeCompare(sortKey(b), 'en'),
  );
}
