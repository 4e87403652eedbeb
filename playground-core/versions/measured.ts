import measured from './measured.json' with { type: 'json' };

/** The Claude Code versions with recordings, oldest first. The probe runner keeps the list. */
export const MEASURED_VERSIONS: readonly string[] = measured;
export const NEWEST_VERSION = measured.reduce((a, b) => (compareVersions(a, b) < 0 ? b : a));

export function compareVersions(a: string, b: string): number {
  const right = b.split('.');
  return a.split('.').reduce((order, part, index) => order || Number(part) - Number(right[index]), 0);
}

/** The newest measured version that is not after `version`, or else the oldest. */
export function measuredVersionFor(version: string): string {
  if (measured.includes(version)) return version;
  return measured.reduce((best, next) => (compareVersions(next, version) <= 0 ? next : best));
}
