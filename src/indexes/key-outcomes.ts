// What the probes saw of each key. `probe-runner/inside/key-trials.ts` names the outcomes.
import { NEWEST_VERSION } from '#core/versions';
import { outcomeOn, type Recording } from '../claims/recording.ts';

const TRIALS = ['scopes', 'merging', 'wrong', 'wrongInManaged'] as const;
export type Outcomes = Record<(typeof TRIALS)[number], string>;

export const EVERY_SCOPE = 'user project local managed';

/** The recordings of `every-settings-key` and `long-standing-settings-keys`. */
export type KeyRecordings = Record<'trials' | 'releases', Recording>;

interface Table {
  usual: string;
  others: Record<string, string[]>;
}

function lookUp(
  recordings: KeyRecordings,
  run: keyof KeyRecordings,
  trial: string,
  key: string,
  version: string,
): string {
  const recording = recordings[run];
  // A table lists only the unusual keys, so one that was never tried would pass for usual.
  const { values } = recording.input.runs[run]?.settingsKeys as { values: object };
  if (!Object.hasOwn(values, key)) throw new Error(`The probe ${recording.probe} has no values for ${key}`);
  const { usual, others } = outcomeOn(recording.outcomes[run], version)?.[trial] as Table;
  return Object.keys(others).find((outcome) => others[outcome]?.includes(key)) ?? usual;
}

/** On the newest release. */
export function outcomesOf(recordings: KeyRecordings, key: string): Outcomes {
  const outcomes = TRIALS.map((trial) => [trial, lookUp(recordings, 'trials', trial, key, NEWEST_VERSION)]);
  return Object.fromEntries(outcomes) as Outcomes;
}

/** False too for a key that the probe leaves out. */
export function isKnownOn(recordings: KeyRecordings, key: string, version: string): boolean {
  const { except } = recordings.releases.input.runs.releases?.settingsKeys as { except: string[] };
  return !except.includes(key) && lookUp(recordings, 'releases', 'known', key, version) === 'known';
}
