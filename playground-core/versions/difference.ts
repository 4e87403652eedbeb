import type { ClaimId } from '../base/index.ts';

/** One row of the version table: a value from each version on, oldest first, and the claim that shows the change. */
export interface Difference<Value = unknown> {
  claim: ClaimId;
  from: Record<string, Value>;
}

/** Rows that are true from a version on, or before it. */
export const since = (version: string, claim: ClaimId): Difference<boolean> => ({
  claim,
  from: { '2.1.251': false, [version]: true },
});
export const until = (version: string, claim: ClaimId): Difference<boolean> => ({
  claim,
  from: { '2.1.251': true, [version]: false },
});
