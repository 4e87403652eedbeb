import fs from 'node:fs';
import path from 'node:path';
import { TranscriptReader, type History } from '#core/history';
import { Refusal } from '#core/view';
import { escapeControls } from './controls.ts';
import { Misuse } from './misuse.ts';

/** A file that is named is read whatever it is called. In a folder, only `.jsonl` files are. */
function filesAt(given: string): string[] {
  if (!fs.statSync(given).isDirectory()) return [given];
  return fs.readdirSync(given, { withFileTypes: true }).flatMap((entry) => {
    const inner = path.join(given, entry.name);
    return entry.isDirectory() ? filesAt(inner) : entry.isFile() && inner.endsWith('.jsonl') ? inner : [];
  });
}

export async function historyAt(paths: string[]): Promise<History> {
  const reader = new TranscriptReader();
  try {
    for (const file of new Set(paths.flatMap((given) => filesAt(path.resolve(given)).sort())))
      await reader.read(file, fs.createReadStream(file, 'utf8'));
  } catch (error) {
    const { code, path: file } = error as NodeJS.ErrnoException;
    if (error instanceof Refusal) throw new Misuse(`${error.message} Name fewer transcripts.`);
    throw code && file ? new Misuse(`${escapeControls(file)} cannot be read (${code}).`) : error;
  }
  return reader.history();
}
