import type { ClaimId } from '../base/claim-id.ts';
import type { FieldPath } from '../base/fix.ts';

/** Something in a settings file that Claude Code does not accept. */
export interface Fault {
  /** The value at fault, which may be missing. */
  path: FieldPath;
  /** Completes "`path` …". */
  problem: string;
  /** What the reader probably meant, where that is clear. */
  meant?: unknown;
}

/** What a fault costs. */
export interface Cost {
  /** The part that is lost with it: the value itself, or something that holds it. */
  drops: FieldPath;
  /** Whether the rest of a user, project or local file is lost too. */
  voids: boolean;
  claim: ClaimId;
}
