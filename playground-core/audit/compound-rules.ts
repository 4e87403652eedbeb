import type { Policy } from '../permissions/policy.ts';
import type { Rule } from '../permissions/rule.ts';
import type { Mistake } from './mistake.ts';
import { sampleCommandOf, tryCommand } from './samples.ts';

/** A Bash rule with an operator in it that does not even match the line that it spells out. */
export function compoundMistake(rule: Rule, policy: Policy): Mistake | undefined {
  const sample = /&&|[|;]/.test(rule.content ?? '') ? sampleCommandOf(rule) : undefined;
  const answer = sample === undefined ? undefined : tryCommand(policy, sample, [rule]);
  if (!answer || answer.parts.length < 2 || [answer, ...answer.parts].some((verdict) => verdict.rule))
    return undefined;
  if (answer.decidedBy !== 'no-rule') return undefined;
  return {
    code: 'dead-rule',
    severity: 'warning',
    says: 'does not match that line: each command of it is compared with the rules on its own',
    claim: 'bash-rule-with-operator',
  };
}
