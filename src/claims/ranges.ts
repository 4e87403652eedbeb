// How a claim fares on each release.
import { isDeepStrictEqual } from 'node:util';
import type { Releases } from '#core/versions';
import { misses } from './expectation.ts';
import { observedOn, releasesRun, type Observation, type Recording } from './recording.ts';

export type Expectation = Record<string, Observation>;

/** Releases that meet an expectation, or miss it in the same way. */
export interface Range extends Releases {
  /** Empty where it is met. */
  misses: string[];
  /** Those on which every run behind it took place. The others lie between two that gave the same. */
  ran: string[];
  /** What these releases do instead. */
  note?: string;
}

export const holds = (range: Range) => range.misses.length === 0;

/** Oldest first. */
export function rangesOf(expect: Expectation, recording: Recording, versions: string[]): Range[] {
  const outcomes = Object.keys(expect).map((run) => recording.outcomes[run] ?? []);
  const ran = outcomes.map((spans) => new Set(releasesRun(spans)));
  const starts = new Set(outcomes.flat().map((span) => span.ran[0]));
  const ranges: Range[] = [];
  for (const version of versions) {
    let range = ranges.at(-1);
    const missed =
      range && !starts.has(version) ? range.misses : misses(expect, observedOn(recording, version));
    if (!range || !isDeepStrictEqual(range.misses, missed))
      ranges.push((range = { from: version, to: version, misses: missed, ran: [] }));
    range.to = version;
    if (ran.every((releases) => releases.has(version))) range.ran.push(version);
  }
  return ranges;
}
