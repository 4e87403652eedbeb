// The published releases, each with what it changed.
import { changesByRelease, loosens, type Change } from './changes.ts';
import { currentClaims } from './current.ts';
import { Evidence, type Release } from './evidence.ts';

export interface ReleaseChanges extends Release {
  changes: Change[];
}

/** Only a release that changed something has a page. */
export const releaseAddress = (version: string) => `/evidence/changes/${version}/`;

/** Oldest first. */
export function currentReleases(): ReleaseChanges[] {
  const changes = changesByRelease(currentClaims().values());
  return new Evidence()
    .releases()
    .map((release) => ({ ...release, changes: changes.get(release.version) ?? [] }));
}

/** Such as "5 changes, of which 2 loosen a protection". */
export function tallyOf(changes: Change[]): string {
  const { length: looser } = changes.filter(loosens);
  if (changes.length === 1) return looser > 0 ? '1 change, which loosens a protection' : '1 change';
  const all = `${changes.length} changes`;
  return looser > 0 ? `${all}, of which ${looser} ${looser === 1 ? 'loosens' : 'loosen'} a protection` : all;
}
