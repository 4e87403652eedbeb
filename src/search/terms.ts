// How a text becomes the terms that are indexed and looked up.
import { stemmer } from 'stemmer';
import { conceptsIn } from './concepts.ts';

const FILLER = new Set(
  `a an the and or but if so of to in on at by for from with as into about via is are was were be been being am do does did
  has have had i me my we our you your it its they their this that these those there here how why what which who when where
  can could should would will just please bug feature issue claude code get gets such than then`.split(/\s+/),
);

/** A word, or a name such as `permissions.deny`, `CLAUDE_PROJECT_DIR` or `add-dir`. */
const WORD = /[\p{L}\p{N}]+(?:[._-]+[\p{L}\p{N}]+)*/gu;

/** Shell and rule syntax that readers ask about. */
const SYNTAX = /\$\(|\(\*\)|\*\*|:\*|&&|\|\||<<|2>&1|\/\/(?=\w)(?<!:\/\/)|\$\d/g;

const stems = new Map<string, string>();
const stemOf = (word: string) => stems.get(word) ?? stems.set(word, stemmer(word)).get(word) ?? word;

const spelledOut = (text: string) =>
  text
    .replaceAll('`', '')
    .replace(/\b(?:can['’]?t|cannot|won['’]?t|unable to)\b/gi, 'not')
    .replace(/\b(do|does|did|is|are|was|has|have|should|could)n['’]?t\b/gi, '$1 not')
    .replace(/['’]s\b/g, '');

/** The words and names of a text, in lower case. */
export function wordsIn(text: string): string[] {
  return spelledOut(text).toLowerCase().match(WORD) ?? [];
}

/** The text with each of its words and names replaced. */
export function respell(text: string, spelling: (word: string) => string): string {
  return spelledOut(text).replace(WORD, spelling);
}

/** Each pair of neighbours, as one term. */
export const pairsOf = (words: string[]) => words.slice(1).map((word, index) => `${words[index]}+${word}`);

/** Stems, whole names beside their parts, pairs of neighbouring stems, concepts and syntax. No pair spans two lines. */
export function termsOf(text: string): string[] {
  return spelledOut(text)
    .split('\n')
    .flatMap((line) => {
      const names: string[] = [];
      const parts = (line.match(WORD) ?? []).flatMap((word) => {
        const pieces = word.split(/[._-]+|(?<=\p{Ll})(?=\p{Lu})/u);
        names.push(...(pieces.length > 1 ? [stemOf(word.toLowerCase())] : []));
        return pieces.map((piece) => piece.toLowerCase());
      });
      const kept = parts.filter((part) => !FILLER.has(part)).map(stemOf);
      return [
        ...kept,
        ...names,
        ...pairsOf(kept),
        ...conceptsIn(line.toLowerCase()),
        ...(line.match(SYNTAX) ?? []),
      ];
    });
}
