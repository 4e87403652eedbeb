import { code, type Caveat, type Step } from '../explanation.ts';
import type { Decision, PartVerdict, RuleReference, Verdict } from './answer.ts';
import { referenceTo, type Rule } from './rule.ts';

/** A verdict from the rules and the built-in checks, before a hook or the mode has had its say. */
export interface Finding extends Verdict {
  /** Which safety check asks. Such a prompt outlasts things that would lift an ordinary one. */
  guard?: 'protected' | 'critical' | 'background';
  /** Set on a prompt that has no cause but that the line is not plain. */
  unplain?: true;
}

export type PartFinding = Finding & PartVerdict;

/** A tool's finding on a whole call, with what led to it. */
export interface Check {
  finding: Finding;
  parts?: PartFinding[];
  steps?: Step[];
  caveats?: Caveat[];
  /** Whether a shell line does more than read. Only `plan` mode asks. */
  changesThings?: boolean;
}

export function builtIn(decision: Decision, reason: string, claim: string): Finding {
  return { decision, decidedBy: 'built-in', reason, claim };
}

export function byMode(decision: Decision, reason: string, claim: string): Finding {
  return { decision, decidedBy: 'mode', reason, claim };
}

export function noRule(reason: string, claim = 'unmatched-call-asks'): Finding {
  return { decision: 'ask', decidedBy: 'no-rule', reason, claim };
}

export function describeRule({ list, text, scope, file }: RuleReference): string {
  return `${list} rule ${code(text)} in ${scope === 'cli' ? code(file) : `${scope} settings`}`;
}

/** `subject` is what the rule matched, ready to end a sentence. */
export function byRule(rule: Rule, subject: string, claim: string): Finding {
  const reason = `The ${describeRule(rule)} matches ${subject}.`;
  return { decision: rule.list, decidedBy: 'rule', rule: referenceTo(rule), reason, claim };
}

export function isAskRule({ decision, decidedBy }: Verdict): boolean {
  return decision === 'ask' && decidedBy === 'rule';
}

function weight(finding: Finding): number {
  if (finding.decision === 'allow') return finding.decidedBy === 'rule' ? 1 : 0;
  if (finding.decision === 'deny') return 8;
  if (isAskRule(finding)) return 7;
  if (finding.guard) return finding.guard === 'critical' ? 6 : 5;
  if (finding.unplain) return 2;
  return finding.decidedBy === 'no-rule' ? 3 : 4;
}

/** The finding that is hardest to lift, and the first among equals. */
export function strictest(findings: readonly (Finding | undefined)[]): Finding | undefined {
  return findings.reduce(
    (held, next) => (!held || (next && weight(next) > weight(held)) ? next : held),
    undefined,
  );
}

export function verdictOf<Found extends Finding>({ guard, unplain, ...verdict }: Found) {
  return verdict;
}
