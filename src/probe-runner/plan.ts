// Which releases a run still has to be put to.
import { firstOf, lastOf, releasesRun, type Span } from '#src/claims/recording.ts';

/** Every probe is run on at least one release in this many. */
export const STRIDE = 15;

/** The releases that are missing for the oldest, the newest and one in every `stride` to have been run. */
export function uncovered(spans: Span[], versions: string[], stride: number): string[] {
  const ran = new Set(releasesRun(spans));
  let covered = 0;
  return versions.filter((version, index) => {
    const isDue = index === 0 || index === versions.length - 1 || index - covered >= stride;
    if (isDue || ran.has(version)) covered = index;
    return isDue && !ran.has(version);
  });
}

/** The last release that gave each outcome, and the first that gave the next. */
export function edgesOf(spans: Span[]): [before: string, after: string][] {
  return spans.slice(1).map((span, index) => [lastOf(spans[index] as Span), firstOf(span)]);
}

/**
 * One release from inside each gap whose ends differ: the middle one, or the `likely` one nearest to it. An outcome
 * unlike both ends leaves two such gaps, so a second change is found too.
 */
export function bisecting(spans: Span[], versions: string[], likely: string[] = []): string[] {
  return edgesOf(spans).flatMap(([before, after]) => {
    const between = versions.slice(versions.indexOf(before) + 1, versions.indexOf(after));
    const offCentre = (version: string) => Math.abs(between.indexOf(version) - (between.length - 1) / 2);
    const guesses = between.filter((version) => likely.includes(version));
    return (guesses.length > 0 ? guesses : between)
      .toSorted((a, b) => offCentre(a) - offCentre(b))
      .slice(0, 1);
  });
}
