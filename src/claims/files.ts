import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import * as z from 'zod';

/** The files of a folder that end in `suffix`, at any depth, in a stable order. */
export function filesIn(folder: string, suffix: string): string[] {
  if (!fs.existsSync(folder)) return [];
  const names = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return names
    .filter((name) => name.endsWith(suffix))
    .sort()
    .map((name) => path.join(folder, name));
}

/** The valid entries of every YAML list in a folder. Each invalid or repeated one is added to `problems`. */
export function readEntries<Entry extends { id: string }>(
  folder: string,
  schema: z.ZodType<Entry>,
  problems: string[],
): (Entry & { file: string })[] {
  const entries = new Map<string, Entry & { file: string }>();
  for (const file of filesIn(folder, '.yaml')) {
    for (const item of readList(file, problems)) {
      const parsed = schema.safeParse(item);
      const id = String((item as { id?: unknown } | null)?.id);
      const first = entries.get(id);
      if (!parsed.success) problems.push(`${file}: ${id}: ${z.prettifyError(parsed.error)}`);
      else if (first) problems.push(`${file}: duplicate id ${id}, first used in ${first.file}`);
      else entries.set(id, { ...parsed.data, file });
    }
  }
  return [...entries.values()];
}

/** The same, but any problem is thrown. */
export function readValidEntries<Entry extends { id: string }>(
  folder: string,
  schema: z.ZodType<Entry>,
): (Entry & { file: string })[] {
  const problems: string[] = [];
  const entries = readEntries(folder, schema, problems);
  if (problems.length > 0) throw new Error(problems.join('\n'));
  return entries;
}

function readList(file: string, problems: string[]): unknown[] {
  try {
    return z
      .array(z.unknown())
      .parse(parse(fs.readFileSync(file, 'utf8'), { merge: true, maxAliasCount: -1 }));
  } catch (error) {
    problems.push(`${file}: ${error instanceof z.ZodError ? 'expected a list' : (error as Error).message}`);
    return [];
  }
}
