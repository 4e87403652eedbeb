/** A reader's text as a code span for a summary, step or message: on one line, cut when long, safe with backticks. */
export function code(text: string, longest = 120): string {
  if (text.length <= longest && /^[^`\n ][^`\n]*$/.test(text)) return `\`${text}\``;
  const shown =
    (text.length > longest ? `${text.slice(0, longest - 1)}…` : text).replace(/\r?\n/g, '⏎') || ' ';
  const fence = '`'.repeat(1 + Math.max(0, ...(shown.match(/`+/g) ?? []).map((run) => run.length)));
  const pad = fence.length > 1 || /^ .* $/s.test(shown) ? ' ' : '';
  return fence + pad + shown + pad + fence;
}

/** The words of a text, for the lists of names that are easier to read without quotes and commas. */
export const wordsOf = (text: string) => text.trim().split(/\s+/);
export const wordSet = (text: string): ReadonlySet<string> => new Set(wordsOf(text));

export const listed = (items: string[]) => new Intl.ListFormat('en-GB').format(items);
export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const figure = (count: number) => count.toLocaleString('en');
export const counted = (count: number, noun: string) => `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;
