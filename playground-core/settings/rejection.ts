import type { ClaimId, FieldPath } from '../base/index.ts';

/** Something in a settings file that Claude Code does not accept. */
export interface Rejection {
  /** The value, which may be missing. */
  path: FieldPath;
  /** Completes "`path` …". */
  why: string;
  /** What the reader probably meant, where that is clear. */
  meant?: unknown;
}

/** What a rejection costs. */
export interface Cost {
  /** The part that is lost with it: the value itself, or something that holds it. */
  drops: FieldPath;
  /** Whether the rest of a user, project or local file is lost too. */
  voids: boolean;
  claim: ClaimId;
}
