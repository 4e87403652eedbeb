import { isDeepStrictEqual } from 'node:util';
import type { Claim } from '#src/claims/catalog.ts';
import { changesByRelease, loosens } from '#src/claims/changes.ts';
import type { Release } from '#src/claims/evidence.ts';
import type { Observation } from '#src/claims/recording.ts';

/** How a run's fresh result differs from what the evidence gives for its release, a line for each difference. */
export function differences(
  run: string,
  committed: Observation | undefined,
  fresh: Observation | Error,
): string[] {
  if (fresh instanceof Error) return [`${run} gave no result: ${fresh.message}`];
  if (!committed) return [`${run} is not recorded as it now stands`];
  return [...new Set([...Object.keys(committed), ...Object.keys(fresh)])]
    .filter((name) => !isDeepStrictEqual(committed[name], fresh[name]))
    .map(
      (name) => `${run}.${name} was ${JSON.stringify(committed[name])}, is ${JSON.stringify(fresh[name])}`,
    );
}

/** What some releases changed, in Markdown. */
export function releaseReport(releases: Release[], claims: Claim[]): string[] {
  const changes = changesByRelease(claims);
  return releases.flatMap(({ version, date, unavailable }) => {
    const lines = (changes.get(version) ?? []).map(
      (change) =>
        `- \`${change.claim.id}\`${loosens(change) ? ', looser' : ''}: ${change.after.misses.join('; ') || 'now holds'}`,
    );
    const quiet = unavailable ? `It cannot be run. ${unavailable}` : 'It changed no claim.';
    return [`## ${version}, ${date}`, '', ...(lines.length > 0 ? lines : [quiet]), ''];
  });
}
