import { counted } from '../../base/text.ts';
import type { History } from './transcripts.ts';

/** What was read, and what was left out of it. */
export function readingOf({ files, skippedLines, repeats }: Omit<History, 'calls'>): string {
  const left = [
    repeats > 0 && counted(repeats, 'repeated call'),
    skippedLines > 0 && counted(skippedLines, 'cut or unknown line'),
  ].filter(Boolean);
  return `Read ${counted(files, 'transcript')}${left.length > 0 ? `, and skipped ${left.join(' and ')}` : ''}.`;
}
