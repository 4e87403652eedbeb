import type { Example } from '../playground.ts';

/** Whether a file is still an example's, word for word. One that was edited is the reader's. */
export function isExampleFile(
  examples: Example<{ files?: Record<string, string> }>[],
  path: string,
  text: string,
): boolean {
  return examples.some(({ question }) => question.files?.[path] === text);
}
