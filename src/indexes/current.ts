// The indexes, from the site's claims and evidence as they stand.
import type { Claim } from '../claims/catalog.ts';
import { currentClaims } from '../claims/current.ts';
import type { Recording } from '../claims/recording.ts';
import { keyEntries } from './settings-keys.ts';
import { toolEntries } from './tools.ts';

/** Works something out once for each reading of the claims. */
function fromClaims<Index>(make: (claims: Claim[], recordingOf: (claim: string) => Recording) => Index) {
  const made = new WeakMap<object, Index>();
  return (): Index => {
    const claims = currentClaims();
    function recordingOf(id: string): Recording {
      const recording = claims.get(id)?.recording;
      if (!recording) throw new Error(`The claim ${id} has no recording`);
      return recording;
    }
    const index = made.get(claims) ?? make([...claims.values()], recordingOf);
    made.set(claims, index);
    return index;
  };
}

export const currentKeys = fromClaims((claims, recordingOf) =>
  keyEntries(claims, {
    trials: recordingOf('settings-scopes-by-key'),
    releases: recordingOf('long-standing-settings-keys'),
  }),
);

export const currentTools = fromClaims((claims, recordingOf) =>
  toolEntries(claims, { offers: recordingOf('tools-on-offer'), calls: recordingOf('tools-that-prompt') }),
);
