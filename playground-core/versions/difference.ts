import type { ClaimId } from '../base/claim-id.ts';

/** One row of the version table: a value from each version on, oldest first, and the claim that shows the change. */
export interface Difference<Value = unknown> {
  claim: ClaimId;
  from: Record<string, Value>;
}
