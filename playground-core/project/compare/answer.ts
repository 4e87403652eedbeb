import type { Call, ClaimId, Explanation } from '../../base/index.ts';
import type { Decision, Mode } from '../../permissions/index.ts';
import type { Action } from '../../permissions/sandbox/index.ts';

export type Direction = 'looser' | 'stricter' | 'other';

export interface Example {
  call: Call;
  before: Decision;
  after: Decision;
}

/** `call`, `before` and `after` are there when a call shows it in the session that was asked about. */
export interface Difference extends Partial<Example> {
  direction: Direction;
  summary: string;
  claim?: ClaimId;
  /** What shows it, and both verdicts, in a sentence. */
  example?: string;
  /** The folder whose sessions it holds for, if not the top one, or the file that it is in. */
  where?: string;
  /** A call that shows it only in another session. `when` completes "…gets this verdict". */
  otherSession?: Example & { when: string; mode?: Mode };
  /** What a sandboxed command can do. */
  access?: { action: Action; subject: string; before: Decision; after: Decision };
}

/** The reader's own calls whose verdict changes. */
export interface HistoryEffect {
  calls: number;
  summary: string;
  /** The most calls first. `example` is the shortest command, path or address among them. */
  shifts: { direction: Direction; before: Decision; after: Decision; calls: number; example: string }[];
}

export interface CompareAnswer extends Explanation {
  beforeVersion: string;
  /** Whether anything is looser. */
  loosens: boolean;
  /** Looser, then stricter, then other. */
  changes: Difference[];
  /** How many calls were evaluated on both sides. */
  tried: number;
  history?: HistoryEffect;
}
