import { Refusal } from '#core/view';

/** Whether an optional piece goes into the link. Any value that is the same each time can stand for a piece. */
export type Keep = (piece: unknown) => boolean;

/** Makes a copy that holds only the kept pieces. It does not ask about those inside a piece that is left out. */
export type Build<Value> = (keep: Keep) => Value;

const MOST_TRIALS = 4000;
const MOST_CHARACTERS_TRIED = 30_000_000;

export const cannotShorten = (why: string) =>
  new Refusal(`Touchstone cannot tell which parts of this input its answer needs: ${why}.`);

/**
 * The pieces without which `gistOf` gives something else. Each level is tried whole, then in halves, so the cost
 * grows with what has to stay and hardly with what goes.
 */
export function neededPieces<Value>(build: Build<Value>, gistOf: (value: Value) => unknown): Keep {
  const dropped = new Set<unknown>();
  const keep: Keep = (piece) => !dropped.has(piece);
  const gist = JSON.stringify(gistOf(build(keep)));
  let [trials, characters] = [0, 0];

  function tryWithout(pieces: unknown[]): void {
    for (const piece of pieces) dropped.add(piece);
    const value = build(keep);
    characters += JSON.stringify(value).length;
    if (++trials > MOST_TRIALS || characters > MOST_CHARACTERS_TRIED)
      throw cannotShorten('there are too many');
    if (JSON.stringify(gistOf(value)) === gist) return;
    for (const piece of pieces) dropped.delete(piece);
    if (pieces.length === 1) return;
    tryWithout(pieces.slice(0, pieces.length >> 1));
    tryWithout(pieces.slice(pieces.length >> 1));
  }

  // A piece can be needed only for the sake of another that goes later, so what stays is tried again.
  for (let before = -1; dropped.size > before;) {
    before = dropped.size;
    for (const tried = new Set<unknown>(); ;) {
      const level = new Set<unknown>();
      build((piece) => keep(piece) && (tried.has(piece) || !level.add(piece)));
      if (level.size === 0) break;
      tryWithout([...level]);
      for (const piece of level) tried.add(piece);
    }
  }
  return keep;
}
