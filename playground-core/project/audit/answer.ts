import type { CheckedFix, ClaimId, Explanation, Step } from '../../base/index.ts';
import type { Decision, Dependency, Mode, RuleReference } from '../../permissions/index.ts';
import type { RuleList } from '../../settings/index.ts';
import type { Expectation } from './expectations-file.ts';

/** A rule that looks meant for the call but does not match it. */
export interface NearMiss {
  rule: RuleReference;
  /** One sentence on why it misses, and the claim that it rests on. */
  reason: string;
  claim: ClaimId;
  /** Mends or widens the rule, where the call then gets the verdict of its list. */
  fix?: CheckedFix;
}

/** The narrowest change found that gives the call another verdict. Each was checked by evaluating it. */
export interface Change {
  wanted: RuleList;
  /** Absent when no change to the rules gets that verdict. */
  fix?: CheckedFix;
  /** What else the fix affects, or why there is none. */
  note?: string;
  /** For `allow`: prefix or folder rules that also cover calls like this one. */
  prefix?: CheckedFix;
  /** In place of `prefix`, why such a rule is withheld. */
  warning?: string;
}

export interface AdviceAnswer extends Explanation {
  decision: Decision;
  /** The call under every mode. `mode` is the one asked for, which the settings may rule out. */
  modes: { mode: Mode; decision: Decision; headline: string; reason: string; claim: ClaimId }[];
  nearMisses: NearMiss[];
  /** One for each of allow, ask and deny that is not the verdict now. */
  changes: Change[];
}

/** Ordinary spellings of what a deny rule is meant to stop, which no rule denies. */
export interface DenyGap {
  rule: RuleReference;
  spellings: { command: string; decision: Decision; how: string }[];
  claim: ClaimId;
  /** Adds rules that deny every one of them. */
  fix?: CheckedFix;
}

/** Why an expectation is unproven: something unknown could loosen it, or it holds only in the mode that it pins. */
export interface Doubt extends Step {
  cause: 'unknown' | 'mode';
  /** The hook whose answer is not known, and the field of the expectation that would state it. */
  hook?: { action: string; field: 'hookResults' | 'permissionRequestResults' };
}

export interface ExpectationResult extends Expectation {
  /** Whether the verdict is the one expected, with no `doubt`. */
  passed: boolean;
  doubt?: Doubt;
  decision: Decision;
  headline: string;
  /** What could change the verdict. */
  dependsOn: Dependency[];
  reason: string;
  claim: ClaimId;
  rule?: RuleReference;
}

/** The findings are in `diagnostics`, errors first within each file. */
export interface AuditAnswer extends Explanation {
  /** How many rules are in force. */
  ruleCount: number;
  gaps: DenyGap[];
  /** In the order of the question's `expectations`. */
  expectations: ExpectationResult[];
}
