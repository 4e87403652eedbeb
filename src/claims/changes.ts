// What a move from one release to another does to the claims.
import type { Claim } from './catalog.ts';
import { outcomeOn } from './recording.ts';
import { holds, type Range } from './ranges.ts';

export interface Change {
  claim: Claim;
  before: Range;
  /** It begins with the release that made the change. */
  after: Range;
}

export function changesOf(claim: Claim): Change[] {
  return claim.ranges
    .slice(1)
    .map((after, index) => ({ claim, before: claim.ranges[index] as Range, after }));
}

/** The same for any two of its ranges that behave differently, neighbours or not. */
export function differencesOf(claim: Claim): Change[] {
  return claim.ranges.flatMap((before, index) =>
    claim.ranges
      .slice(index + 1)
      .filter((after) => after.misses.join() !== before.misses.join())
      .map((after) => ({ claim, before, after })),
  );
}

/** What introduces the claim's statement in a list of changes. */
export const leadOf = ({ before, after }: Change) =>
  holds(after) ? 'Now' : holds(before) ? 'No longer' : 'Not yet';

/** How firmly each observed verdict stops a call, a hook's event or an access. */
const FIRMNESS = new Map<unknown, number>([
  ['allow', 0],
  ['allows', 0],
  ['proceeds', 0.5],
  ['classifier', 1],
  ['ask', 2],
  ['asks', 2],
  ['deny', 3],
  ['blocks', 3],
  ['halts', 3],
]);

/** Whether anything that the earlier range stopped gets further in the later one. */
export function loosens({ claim: { expect = {}, recording, now }, before, after }: Change): boolean {
  if (now) return holds(before) !== holds(after) && holds(after) === (now === 'looser');
  return Object.entries(expect).some(([run, fields]) =>
    Object.keys(fields).some((field) => {
      const [was = [], is = []] = [before, after].map(({ from }) =>
        [outcomeOn(recording?.outcomes[run], from)?.[field]].flat().map((seen) => FIRMNESS.get(seen) ?? NaN),
      );
      return was.some((firmness, index) => firmness > (is[index] ?? NaN));
    }),
  );
}

/** The changes of each release that made any, those that loosen first. */
export function changesByRelease(claims: Iterable<Claim>): Map<string, Change[]> {
  const changes = [...claims].flatMap(changesOf).sort((a, b) => Number(loosens(b)) - Number(loosens(a)));
  return Map.groupBy(changes, ({ after }) => after.from);
}
