// The playground's three views are three shapes of question. Going from one to another loses no input.
import { NEWEST_VERSION, OLDEST_VERSION, versionIn } from '#core/versions';
import { UPGRADE } from './examples.ts';
import type { CompareQuestion, Side, State } from './types.ts';

export type View = 'review' | 'configurations' | 'releases';

export const viewOf = (state: State): View =>
  state.kind === 'project' ? 'review' : state.before ? 'configurations' : 'releases';

export function sideOf(state: State): Side {
  if (state.kind === 'compare') return state.after;
  const { folder, files, otherPaths, symlinks, executable, unreadable, notUtf8, settings } = state;
  return { folder, files, otherPaths, symlinks, executable, unreadable, notUtf8, settings };
}

export function inView(state: State, view: View): State {
  const [after, { version }] = [sideOf(state), state];
  const own = state.kind === 'compare' ? state : undefined;
  const aside = {
    before: own?.before ?? state.aside?.before,
    beforeVersion: own?.beforeVersion ?? state.aside?.beforeVersion,
  };
  if (view === 'review') return { kind: 'project', version, ...after, aside };
  if (view === 'configurations')
    return {
      kind: 'compare',
      version,
      after,
      before: aside.before ?? after,
      aside: { beforeVersion: aside.beforeVersion },
    };
  // A reader on an older release wants to know what lies ahead.
  const isBehind = !aside.beforeVersion && version !== undefined && version !== NEWEST_VERSION;
  const releases = isBehind
    ? { beforeVersion: version, version: NEWEST_VERSION }
    : { beforeVersion: aside.beforeVersion ?? OLDEST_VERSION, version };
  return { kind: 'compare', ...releases, after, aside: { before: aside.before } };
}

/** The changes page leads here with two releases. They meet the reader's own project, if a draft has one. */
export function fromAddress(wanted: URLSearchParams, state: State = UPGRADE): CompareQuestion | undefined {
  const [beforeVersion, version] = ['from', 'to'].map((name) => versionIn(wanted.get(name) ?? ''));
  return beforeVersion
    ? { kind: 'compare', after: sideOf(state), beforeVersion, version: version ?? NEWEST_VERSION }
    : undefined;
}
