import { unlessRefused, type Problem } from '../../../base/index.ts';
import { checkCall, policyInMode, type Policy, type Rule } from '../../../permissions/index.ts';
import { ruleText } from '../../../settings/index.ts';
import { ruleProblem } from '../codes.ts';
import { MOST_RULES_TRIED } from '../gaps.ts';
import { bashCall, sampleCommandOf, tryCommand } from '../samples.ts';

/** A Bash rule with an operator in it that does not even match the line that it spells out. */
export function compoundProblem(rule: Rule, policy: Policy): Problem<string[]> | undefined {
  const sample = /&&|[|;]/.test(rule.content ?? '') ? sampleCommandOf(rule) : undefined;
  const answer = sample === undefined ? undefined : tryCommand(policy, sample, [rule]);
  if (!answer || answer.parts.length < 2 || [answer, ...answer.parts].some((verdict) => verdict.rule))
    return undefined;
  if (answer.decidedBy !== 'no-rule') return undefined;
  const { list, content = '' } = rule;
  const spaced = content.replaceAll(/ *(?<!\|)\|(?![|&]) */g, ' | ');
  if (list === 'deny' && spaced !== content && policy.behaviour.denyRulesSeePipelines)
    return ruleProblem({
      code: 'dead-rule',
      message: 'does not match that line, which is compared with one space on each side of `|`',
      claim: 'bash-whole-line-is-respaced',
      repair: () => [ruleText('Bash', spaced)],
    });
  return ruleProblem({
    code: 'dead-rule',
    message: 'does not match that line: each command of it is compared with the rules on its own',
    claim: 'bash-rule-with-operator',
  });
}

/** Deny rules for a pipeline that the other rules keep Claude Code from consulting. The fix denies its last step. */
export function bypassedPipelines(policy: Policy): Map<Rule, Problem<string[]>> {
  const piped = policy.rules.filter(
    ({ list, command, content }) => list === 'deny' && command && content?.includes('|'),
  );
  const problems = new Map<Rule, Problem<string[]>>();
  for (const rule of piped.slice(0, MOST_RULES_TRIED)) {
    const checked = unlessRefused(() =>
      checkCall(policyInMode(policy), bashCall(sampleCommandOf(rule) ?? '')),
    );
    const { because, claim } = checked?.passedOver?.find(({ check }) => check === 'pipeline-rule') ?? {};
    const last = rule.content?.split('|').at(-1)?.trim();
    // A last step that is all wildcard would deny every command.
    if (!claim || !last || last.startsWith('*') || checked?.finding.decision === 'deny') continue;
    problems.set(
      rule,
      ruleProblem({
        code: 'bypassed-pipeline',
        message: `does not stop that pipeline, because ${because}`,
        claim,
        repair: (own) => [...own, ruleText('Bash', last)],
      }),
    );
  }
  return problems;
}
