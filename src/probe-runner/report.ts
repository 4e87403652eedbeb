import { isDeepStrictEqual } from 'node:util';
import { changesOf, type Claim } from '#src/claims/catalog.ts';
import type { Recording } from '#src/claims/schema.ts';

/** How a fresh recording differs from the committed one, a line for each difference. */
export function differences(committed: Recording | undefined, fresh: Recording): string[] {
  if (!committed) return [`${fresh.probe}: no committed recording on ${fresh.version}`];
  if (!isDeepStrictEqual(committed.input, fresh.input))
    return [`${fresh.probe}: the probe changed since its recording`];
  return Object.entries(fresh.observed).flatMap(([run, seen]) => {
    const before = committed.observed[run] ?? {};
    return [...new Set([...Object.keys(before), ...Object.keys(seen)])]
      .filter((name) => !isDeepStrictEqual(before[name], seen[name]))
      .map(
        (name) =>
          `${fresh.probe}: ${run}.${name} was ${JSON.stringify(before[name])}, is ${JSON.stringify(seen[name])}`,
      );
  });
}

/** A Markdown report of the claims that start or stop holding at a version. */
export function changedClaims(claims: Claim[], version: string): string {
  const changes = claims
    .flatMap(changesOf)
    .filter(({ from, to }) => from === version || to.version === version);
  const lines = changes.map(({ claim, from, to }) => {
    const what =
      to.misses.length > 0
        ? `held on ${from} and fails on ${to.version}: ${to.misses.join('; ')}`
        : `failed on ${from} and holds on ${to.version}`;
    return `- \`${claim.id}\` (${claim.file}) ${what}`;
  });
  return [`Claude Code ${version} changed ${changes.length} claims.`, ...lines].join('\n');
}
