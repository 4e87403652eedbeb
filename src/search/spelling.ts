import SearchableMap from 'minisearch/SearchableMap';
import { respell, termsOf, wordsIn } from './terms.ts';

const letters = (word: string) => Array.from(word).sort().join('');

/** Two swapped letters count as two edits, but are one slip. */
function isSlip(typed: string, known: string, edits: number): boolean {
  if (letters(typed) === letters(known)) return true;
  return typed.length >= 5 && typed[0] === known[0] && edits <= (typed.length >= 9 ? 2 : 1);
}

/** Mends the words of a query that none of the texts has, and completes an unfinished last word. */
export function spellerFor(texts: string[], isTerm: (term: string) => boolean): (query: string) => string {
  const counts = new SearchableMap<number>();
  for (const word of texts.flatMap(wordsIn)) counts.update(word, (count = 0) => count + 1);

  function mended(word: string, isLast: boolean): string | undefined {
    if (word.length < 3 || counts.has(word) || termsOf(word).every(isTerm)) return undefined;
    const longer = isLast
      ? [...counts.atPrefix(word)].map(([known, count]) => ({ known, count, edits: 0 }))
      : [];
    const near = [...counts.fuzzyGet(word, 2)]
      .map(([known, [count, edits]]) => ({
        known,
        count,
        edits: letters(word) === letters(known) ? 1 : edits,
      }))
      .filter(({ known, edits }) => word.length > 3 && isSlip(word, known, edits));
    return [...longer, ...near].sort((a, b) => a.edits - b.edits || b.count - a.count)[0]?.known;
  }

  return (query) => respell(query, (word) => mended(word.toLowerCase(), query.endsWith(word)) ?? word);
}
