import type { Entry } from './entry.ts';
import { pairsOf, wordsIn } from './terms.ts';

/** The share of a message's fixed wording that a paste must hold. */
const QUOTED = 0.7;

/** Finds the messages that a paste quotes, whatever it has for their `<placeholders>`. The longest quote is first. */
export function quoteFinder(entries: Entry[]): (query: string) => Entry[] {
  const messages = entries.flatMap((entry) =>
    (entry.wordings ?? []).map((wording) => {
      const parts = wording.split(/<[a-z ]+>/);
      return { entry, parts, pairs: parts.flatMap((part) => pairsOf(wordsIn(part))) };
    }),
  );
  return (query) => {
    const typed = new Set(pairsOf(wordsIn(query)));
    return messages
      .flatMap(({ entry, parts, pairs }) => {
        const held = pairs.filter((pair) => typed.has(pair)).length;
        // Two words, such as "not found", tell too little without the punctuation around them.
        const isQuoted =
          held < 2 ? parts.every((part) => query.includes(part)) : held >= pairs.length * QUOTED;
        return isQuoted ? { entry, held } : [];
      })
      .sort((a, b) => b.held - a.held)
      .map(({ entry }) => entry);
  };
}
