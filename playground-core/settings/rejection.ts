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

/** A value that Claude Code goes by, though the file does not hold it. */
export interface Assumed {
  path: FieldPath;
  value: unknown;
}

/** What a rejection costs. */
export interface Cost {
  /** The part that is lost with it: the value itself, or something that holds it. */
  drops: FieldPath;
  /** Whether the rest of a user, project or local file is lost too. */
  voids: boolean;
  /** In a managed file: what stands in for it, and the grants that are lost beside it. */
  assumes?: Assumed[];
  withholds?: FieldPath[];
  claim: ClaimId;
}
