/**
 * Whether `text` is `pieces` with anything between them. Taking each piece at its first place is always
 * enough, so nothing is tried twice.
 */
export function matchesPieces(pieces: readonly string[], text: string): boolean {
  const [first = '', last = ''] = [pieces[0], pieces.at(-1)];
  if (pieces.length === 1) return text === first;
  if (!text.endsWith(last) || !text.startsWith(first)) return false;
  let position = first.length;
  for (const piece of pieces.slice(1, -1)) {
    const found = text.indexOf(piece, position);
    if (found < 0) return false;
    position = found + piece.length;
  }
  return position <= text.length - last.length;
}

/** Matches a pattern in which `*` stands for any text. */
export function matchesWildcard(pattern: string, text: string): boolean {
  return matchesPieces(pattern.split('*'), text);
}

export const ANY_RUN = Symbol('any run of items');
export type Token<Item> = typeof ANY_RUN | ((item: Item) => boolean);

/** The same for any sequence. Only the latest `ANY_RUN` is ever widened, so the time is at most quadratic. */
export function matchesSequence<Item>(tokens: readonly Token<Item>[], items: ArrayLike<Item>): boolean {
  let [token, item, runToken, runEnd] = [0, 0, -1, 0];
  while (item < items.length) {
    const test = tokens[token];
    if (test === ANY_RUN) [runToken, runEnd] = [token++, item];
    else if (test?.(items[item] as Item)) [token, item] = [token + 1, item + 1];
    else if (runToken < 0) return false;
    else [token, item] = [runToken + 1, ++runEnd];
  }
  while (tokens[token] === ANY_RUN) token++;
  return token === tokens.length;
}
