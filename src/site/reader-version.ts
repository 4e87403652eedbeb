// The release that the reader runs. It is kept in their browser, and every page and playground follows it.
import { MEASURED_VERSIONS, versionIn } from '#core/versions';
import { attempt } from './attempt.ts';
import { VERSION_KEY } from './version-key.ts';

export const NOT_A_VERSION = 'Type a version number, or paste the output of claude --version.';

/** Stands in for storage that is blocked or full. */
let unsaved: string | undefined;

export function readerVersion(): string | undefined {
  return unsaved ?? versionIn(attempt(() => localStorage.getItem(VERSION_KEY)) ?? '');
}

export function setReaderVersion(version: string | undefined): void {
  const isSaved = attempt(
    () => (version ? localStorage.setItem(VERSION_KEY, version) : localStorage.removeItem(VERSION_KEY), true),
  );
  unsaved = isSaved ? undefined : version;
  dispatchEvent(new Event(VERSION_KEY));
}

/** Calls back whenever it may have changed: here, in another tab, or while this page was left. */
export function watchReaderVersion(follow: (version: string | undefined) => void): void {
  for (const type of [VERSION_KEY, 'storage', 'pageshow'])
    addEventListener(type, () => follow(readerVersion()));
}

/**
 * What an event on a version input chooses: a version, none for an empty input, or nothing yet. On the way to 2.1.300
 * the text is 2.1.3, so only a known release counts before the input is left.
 */
export function choiceIn({ type, target }: Event): { version?: string } | undefined {
  const { value } = target as HTMLInputElement;
  const version = versionIn(value);
  if (type === 'change') return version || value.trim() === '' ? { version } : undefined;
  return version && MEASURED_VERSIONS.includes(version) ? { version } : undefined;
}
