import { ANY_RUN, matchesSequence, type Token } from './wildcard.ts';

function characterClass(body: string): (character: string) => boolean {
  const negated = /^[!^]/.test(body);
  const ranges = [...body.slice(Number(negated)).matchAll(/(.)(?:-(.))?/gs)];
  return (character) =>
    negated !== ranges.some(([, low = '', high = low]) => low <= character && character <= high);
}

function characterToken(piece: string): Token<string> {
  if (piece === '*') return ANY_RUN;
  if (piece === '?') return () => true;
  if (piece.length > 2 && piece.startsWith('[')) return characterClass(piece.slice(1, -1));
  const literal = piece.slice(-1);
  return (character) => character === literal;
}

/** One segment of a gitignore pattern, as a test of one segment of a path. */
export function segmentToken(segment: string): Token<string> {
  if (segment === '**') return ANY_RUN;
  if (!/[*?[\\]/.test(segment)) return (name) => name === segment;
  const tokens = (segment.match(/\\.|\[[^[\]]+\]|./gs) ?? []).map(characterToken);
  return (name) => matchesSequence(tokens, name);
}
