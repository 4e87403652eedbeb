import { UNCONSULTED } from '../permissions/bash/line-rules.ts';
import type { Policy } from '../permissions/policy.ts';
import type { Rule } from '../permissions/rule.ts';
import { MOST_RULES_TRIED } from './gaps.ts';
import { ruleText, type Mistake } from './mistake.ts';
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

/** Deny rules for a pipeline that the other rules keep Claude Code from consulting. The fix denies its last step. */
export function bypassedPipelines(policy: Policy): Map<Rule, Mistake> {
  const piped = policy.rules.filter(
    ({ list, command, content }) => list === 'deny' && command && content?.includes('|'),
  );
  const mistakes = new Map<Rule, Mistake>();
  for (const rule of piped.slice(0, MOST_RULES_TRIED)) {
    const answer = tryCommand(policy, sampleCommandOf(rule) ?? '');
    const claim = answer?.caveats.find((caveat) =>
      Object.values(UNCONSULTED).includes(caveat.claim ?? ''),
    )?.claim;
    const last = rule.content?.split('|').at(-1)?.trim();
    // A last step that is all wildcard would deny every command.
    if (!claim || !last || last.startsWith('*') || answer?.rule?.list === 'deny') continue;
    const why =
      claim === UNCONSULTED.asked ? 'an ask rule matches one of its steps' : 'each of its steps is allowed';
    mistakes.set(rule, {
      code: 'bypassed-pipeline',
      severity: 'warning',
      says: `does not stop that pipeline, because ${why}`,
      claim,
      companion: ruleText('Bash', last),
    });
  }
  return mistakes;
}
