import type { StarlightRouteData } from '@astrojs/starlight/route-data';
import { anchorOf } from '../claims/anchor.ts';
import { currentClaims } from '../claims/current.ts';

const given = new WeakMap<StarlightRouteData, Set<string>>();

/** A claim's anchor, for one of its uses on the page of its topic: the first that prints it whole, or else the first. */
export function takeAnchor(route: StarlightRouteData, id: string, isWhole: boolean): string | undefined {
  if (route.id.replace(/^(reference|recipes)\//, '') !== currentClaims().get(id)?.topic) return undefined;
  const taken = given.get(route) ?? new Set();
  if (taken.has(id) || (!isWhole && route.entry.body?.includes(`<Claim id="${id}" />`))) return undefined;
  given.set(route, taken.add(id));
  return anchorOf(id);
}
