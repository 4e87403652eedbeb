import { code, type Caveat, type ClaimId, type Step } from '../base/index.ts';
import type { BashCommand } from '../bash/index.ts';
import type { Decision, Dependency, PartVerdict, RuleReference, Verdict } from './answer.ts';
import { referenceTo, type Rule } from './rule.ts';

/** Why a finding was made, as finely as any decision needs to know. Its claim is only ever cited. */
export type Cause =
  | Verdict['decidedBy']
  /** An ask rule that spells out a command which a wildcard deny rule matches. */
  | 'exact-ask-rule'
  /** A file rule that is reached by way of `folder/..`. */
  | 'rule-through-folder'
  | 'read-only'
  /** Nothing would prompt, were the line plain. */
  | 'not-plain'
  | 'outside-path'
  | 'ungranted-redirect'
  | 'protected-path'
  | 'critical-path'
  | 'background'
  /** The prompt is what the tool is for. */
  | 'question'
  /** `blockReadsOutsideWorkingDirectories`, in a shell command. */
  | 'blocked-read';

/** A verdict from the rules and the built-in checks, before a hook or the mode has had its say. */
export interface Finding extends Verdict {
  cause: Cause;
  caveat?: Caveat;
  /** Set on a prompt that the classifier may not answer. */
  needsPerson?: true;
  /** What an allow rule would have to cover, where no rule matched. */
  wants?: Wanted;
}

export type Wanted = { command: BashCommand } | { tool: 'Read' | 'Edit'; path: string };

export type PartFinding = Finding & PartVerdict;

/** A deny rule that matches, and why Claude Code does not come to it. */
export interface PassedOver {
  check: string;
  finding: Finding;
  because: string;
  claim: ClaimId;
}

/** Something that the question does not say, and the finding should it be otherwise than assumed. */
export interface Doubt extends Omit<Dependency, 'could'> {
  instead: Finding;
}

/** A tool's finding on a whole call, with what led to it. */
export interface Checked {
  finding: Finding;
  parts?: PartFinding[];
  passedOver?: PassedOver[];
  caveats?: Caveat[];
  /** Whether a Bash line does more than read. Only `plan` mode asks. */
  changesThings?: boolean;
  doubts?: Doubt[];
  /** Steps that belong in the trace, though they decide nothing. */
  notes?: Step[];
}

export function builtIn(
  decision: Decision,
  reason: string,
  claim: ClaimId,
  cause: Cause = 'built-in',
): Finding {
  return { decision, decidedBy: 'built-in', reason, claim, cause };
}

export function byMode(decision: Decision, reason: string, claim: ClaimId): Finding {
  return { decision, decidedBy: 'mode', reason, claim, cause: 'mode' };
}

export function noRule(
  reason: string,
  claim: ClaimId = 'unmatched-call-asks',
  cause: Cause = 'no-rule',
  wants?: Wanted,
): Finding {
  return { decision: 'ask', decidedBy: 'no-rule', reason, claim, cause, wants };
}

export function describeRule({ list, text, scope, file }: RuleReference): string {
  const place =
    scope === 'cli' ? code(file) : scope === 'skill' ? `the skill's ${code(file)}` : `${scope} settings`;
  return `${list} rule ${code(text)} in ${place}`;
}

/** `subject` is what the rule matched, ready to end a sentence. */
export function byRule(rule: Rule, subject: string, claim: ClaimId): Finding {
  const reason = `The ${describeRule(rule)} matches ${subject}.`;
  return { decision: rule.list, decidedBy: 'rule', rule: referenceTo(rule), reason, claim, cause: 'rule' };
}

export const isAskRule = ({ decision, decidedBy }: Verdict) => decision === 'ask' && decidedBy === 'rule';

/** Such a prompt outlasts things that would lift an ordinary one. */
export const isSafetyCheck = ({ cause }: Finding) =>
  cause === 'protected-path' ||
  cause === 'critical-path' ||
  cause === 'background' ||
  cause === 'question' ||
  cause === 'blocked-read';

/** Whether it holds even in `bypassPermissions` mode. */
export const restricts = (finding: Finding) =>
  finding.decision === 'deny' ||
  isAskRule(finding) ||
  finding.cause === 'critical-path' ||
  finding.cause === 'question' ||
  finding.cause === 'blocked-read';

/** Whether it would stop a call even in a plain line. */
export const needsMore = ({ decision, cause }: Finding) => decision !== 'allow' && cause !== 'not-plain';

function weight(finding: Finding): number {
  if (finding.decision === 'allow') return finding.decidedBy === 'rule' ? 1 : 0;
  if (finding.decision === 'deny') return 8;
  if (isAskRule(finding)) return 7;
  if (isSafetyCheck(finding)) return finding.cause === 'critical-path' ? 6 : 5;
  if (finding.cause === 'not-plain') return 2;
  return finding.decidedBy === 'no-rule' ? 3 : 4;
}

/** The finding that is hardest to lift, and the first among equals. */
export function strictest(findings: readonly (Finding | undefined)[]): Finding | undefined {
  return findings.reduce(
    (held, next) => (!held || (next && weight(next) > weight(held)) ? next : held),
    undefined,
  );
}

export function verdictOf({ decision, decidedBy, rule, reason, claim }: Verdict): Verdict {
  return rule ? { decision, decidedBy, rule, reason, claim } : { decision, decidedBy, reason, claim };
}
