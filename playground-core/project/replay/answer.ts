import type { ClaimId, Explanation } from '../../base/index.ts';
import type { Mode, RuleReference } from '../../permissions/index.ts';
import type { Scope } from '../../settings/index.ts';
import type { HistoryEffect } from '../compare/answer.ts';
import type { Risk } from './risks.ts';

export interface Suggestion {
  rule: string;
  /** The prompts that come back without it, where the other rules that they need are in place. */
  saves: number;
  /** The shortest of their commands, paths or addresses. */
  example: string;
}

export interface Cause {
  label: string;
  prompts: number;
  claim: ClaimId;
  example: string;
  /** Set where no prefix or path rule ends these prompts: what would. */
  remedy?: string;
}

export interface ReplayAnswer extends Explanation {
  mode: Mode;
  calls: number;
  prompts: number;
  denied: number;
  classified: number;
  /** Calls that are over a limit, lack their input, or are to a tool whose own checks are not measured. */
  unjudged: number;
  /** The most prompts first. */
  causes: Cause[];
  /** Best first. */
  rules: (Suggestion & { runsProjectCode: boolean })[];
  withheld: (Suggestion & { risk: Risk; reason: string })[];
  /** The prompts that all of `rules` save. */
  saved: number;
  /** The same, by the rules that they need, from which the saving of any choice follows. */
  savings: { rules: string[]; prompts: number }[];
  /** The file in which new allow rules would be in force. */
  scope: Scope;
  /** Rules in force that decided nothing. */
  unused: RuleReference[];
  /** What `toVersion` changes. */
  upgrade?: HistoryEffect;
}
