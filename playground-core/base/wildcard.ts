/**
 * Whether `text` is `pieces` with anything between them. Taking each piece at its first place is always
 * enough, so nothing is tried twice.
 */
export function matchesPieces(pieces: readonly string[], text: string): boolean {
  const first = pieces[0] ?? '';
  const last = pieces.at(-1) ?? '';
  if (pieces.length === 1) return text === first;
  if (!text.startsWith(first) || !text.endsWith(last)) return false;
  let position = first.length;
  for (let index = 1; index < pieces.length - 1; index++) {
    const piece = pieces[index] ?? '';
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
  let token = 0;
  let run: { token: number; end: number } | undefined;
  for (let item = 0; item < items.length; token++) {
    const test = tokens[token];
    if (test === ANY_RUN) run = { token, end: item };
    else if (test?.(items[item] as Item)) item++;
    else if (!run) return false;
    else {
      token = run.token;
      item = ++run.end;
    }
  }
  while (tokens[token] === ANY_RUN) token++;
  return token === tokens.length;
}
