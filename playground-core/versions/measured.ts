import releases from './releases.json' with { type: 'json' };

/** The Claude Code releases with recordings, oldest first. The probe runner keeps the list. */
export const MEASURED_VERSIONS: readonly string[] = releases.measured;
export const OLDEST_VERSION = releases.measured[0] as string;
export const NEWEST_VERSION = releases.measured.at(-1) as string;

const measured = new Set(MEASURED_VERSIONS);

export function compareVersions(a: string, b: string): number {
  const right = b.split('.');
  return a.split('.').reduce((order, part, index) => order || Number(part) - Number(right[index]), 0);
}

/** The version in text as people type or paste it, such as `2.1.358 (Claude Code)`. */
export function versionIn(text: string): string | undefined {
  return /(?<![\d.])\d{1,6}\.\d{1,6}\.\d{1,6}(?!\.?\d)/.exec(text)?.[0];
}

/** The newest measured release that is not after `version`, or else the oldest. */
export function measuredVersionFor(version: string): string {
  if (measured.has(version)) return version;
  return MEASURED_VERSIONS.findLast((one) => compareVersions(one, version) <= 0) ?? OLDEST_VERSION;
}

/** Why another release stands in for this one, if one does. */
export function whyNotMeasured(version: string): string | undefined {
  if (measured.has(version)) return undefined;
  if (compareVersions(version, NEWEST_VERSION) > 0) return `${version} is newer than any measured release`;
  if (compareVersions(version, OLDEST_VERSION) < 0) return `${version} is older than any measured release`;
  return `${version} is no release that npm can install`;
}

/** Neighbouring releases, both ends included. */
export interface Releases {
  from: string;
  to: string;
}

export const includesRelease = ({ from, to }: Releases, version: string) =>
  compareVersions(from, version) <= 0 && compareVersions(version, to) <= 0;

/** Such as "2.1.259", or "2.1.260 to 2.1.348". */
export const nameOfRange = ({ from, to }: Releases) => (from === to ? from : `${from} to ${to}`);

/** Such as "since 2.1.349", "until 2.1.258" or "on 2.1.259 only". */
export function whenOf(range: Releases): string {
  const { from, to } = range;
  if (to === NEWEST_VERSION) return `since ${from}`;
  if (from === OLDEST_VERSION) return `until ${to}`;
  return from === to ? `on ${from} only` : `from ${nameOfRange(range)}`;
}
