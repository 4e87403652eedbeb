// Generates the core's version table from the evidence.
import { isDeepStrictEqual } from 'node:util';
import { ROWS, type Row, type Sighting } from '#core/rows';
import type { Claim } from '#src/claims/catalog.ts';
import { Evidence } from '#src/claims/evidence.ts';
import { misses } from '#src/claims/expectation.ts';
import { observedOn, outcomeOn, type Recording } from '#src/claims/recording.ts';
import { storeForCore } from './store.ts';

const evidence = new Evidence();

/** A row's claim, and its value from each release on. */
type Boundaries = Record<string, { claim: string; from: Record<string, unknown> }>;

export function boundariesOf(claims: Claim[]): { boundaries: Boundaries; problems: string[] } {
  const recordings = new Map<string, Recording | undefined>();
  function recordingOf(probe: string): Recording | undefined {
    if (!recordings.has(probe)) recordings.set(probe, evidence.recording(probe));
    return recordings.get(probe);
  }

  function sighting({ id, expect = {}, recording, probe = id }: Claim, version: string): Sighting {
    return {
      meets(run) {
        if (!recording || (run && !expect[run])) throw new Error(`${id} has no recorded run ${run ?? ''}`);
        return misses(run ? { [run]: expect[run] } : expect, observedOn(recording, version)).length === 0;
      },
      observed(name) {
        const [run = '', from = probe] = name.split('/').reverse();
        const seen = outcomeOn(recordingOf(from)?.outcomes[run], version);
        if (!seen) throw new Error(`${from} has no recorded run ${run}`);
        return seen;
      },
    };
  }

  const versions = evidence.versions();
  function valuesOf({ claim: id, read }: Row): Record<string, unknown> {
    const claim = claims.find((one) => one.id === id);
    if (!claim) throw new Error(`there is no claim ${id}`);
    const values = versions.map((version) => [version, read(sighting(claim, version))] as const);
    const changes = values.filter(([, value], index) => !isDeepStrictEqual(value, values[index - 1]?.[1]));
    if (changes.length === 1) throw new Error('its evidence shows no change');
    return Object.fromEntries(changes);
  }

  const boundaries: Boundaries = {};
  const problems: string[] = [];
  for (const [name, row] of Object.entries<Row>(ROWS)) {
    try {
      boundaries[name] = { claim: row.claim, from: valuesOf(row) };
    } catch (error) {
      problems.push(`playground-core/versions: ${name}: ${(error as Error).message}`);
    }
  }
  return { boundaries, problems };
}

/** Returns what is wrong with the rows. Then nothing is written, since the core needs every one. */
export function storeBoundaries(claims: Claim[]): string[] {
  const { boundaries, problems } = boundariesOf(claims);
  if (problems.length === 0) {
    storeForCore('boundaries', boundaries);
    storeForCore('releases', { measured: evidence.versions() });
  }
  return problems;
}
