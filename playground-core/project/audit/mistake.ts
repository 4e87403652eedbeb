import type { ClaimId } from '../../base/claim-id.ts';
import type { Diagnostic } from '../../base/diagnostic.ts';

/** What is wrong with one rule. */
export interface Mistake {
  code: string;
  severity: Diagnostic['severity'];
  /** Completes a sentence that begins with the rule. */
  says: string;
  claim: ClaimId;
  /** The rule that was meant. */
  replacement?: string;
  /** A rule to add beside this one. */
  companion?: string;
  /** Whether another rule does all that this one was meant to, so that removing it loses nothing. */
  isSpare?: true;
}
