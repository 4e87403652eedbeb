// A row of the version table says which evidence shows its value. The probe runner reads that off for every release.
import type { ClaimId } from '../base/index.ts';

/** What was seen on one release. */
export interface Sighting {
  /** Whether the row's claim is met: in one of its runs, or in all. */
  meets: (run?: string) => boolean;
  /** What a run showed. It is named `run` in the claim's own probe, and `probe/run` in any other. */
  observed: (run: string) => Record<string, unknown>;
}

export interface Row<Value = unknown> {
  /** The claim that tells readers of the difference. */
  claim: ClaimId;
  read: (sighting: Sighting) => Value;
}

export const row = <Value>(claim: ClaimId, read: Row<Value>['read']): Row<Value> => ({ claim, read });

/** True on the releases that meet a claim, or one run of it. */
export const holds = (claim: ClaimId, run?: string) => row(claim, ({ meets }) => meets(run));
export const fails = (claim: ClaimId, run?: string) => row(claim, ({ meets }) => !meets(run));

/** True on the releases where a run's call gets this decision. */
export const gets = (claim: ClaimId, run: string, decision: string) =>
  row(claim, ({ observed }) => observed(run).decision === decision);
