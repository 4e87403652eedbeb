import { type Call, capitalised, type Step } from '../base/index.ts';
import type { Decision, Dependency, RuleReference, Verdict } from './answer.ts';
import { checkCall } from './check-call.ts';
import { describeRule, type Finding } from './finding.ts';
import { variantOf, type Policy } from './policy.ts';
import type { Rule } from './rule.ts';

const OUTCOMES: Record<Decision, string> = {
  allow: 'runs without a prompt',
  ask: 'prompts',
  deny: 'is denied',
  classifier: 'goes to the classifier',
};

export const clause = (sentence: string) =>
  sentence.startsWith('Claude')
    ? sentence.slice(0, -1)
    : sentence.charAt(0).toLowerCase() + sentence.slice(1, -1);

export const verdictName = (decision: Decision) => capitalised(decision);

function upTo(dependsOn: Dependency[]): string {
  const [first, second, ...more] = [...new Set(dependsOn.map(({ name }) => name))];
  const rest = more.length > 0 ? ` and ${more.length + 1} more` : second ? ` and ${second}` : '';
  return first ? `up to ${first}${rest}; otherwise ` : '';
}

export const headlineOf = (decision: Decision, dependsOn: Dependency[]) =>
  capitalised(upTo(dependsOn) + verdictName(decision));

export function outcomeOf({ decision, dependsOn }: { decision: Decision; dependsOn: Dependency[] }): string {
  return `${dependsOn.length > 0 ? 'it is ' : ''}${upTo(dependsOn)}the call ${OUTCOMES[decision]}`;
}

/** `first` is the verdict before the hook and the mode. */
export function summaryOf(final: Verdict, first: Verdict, dependsOn: Dependency[]): string {
  const isRefusedPrompt = final.decidedBy === 'mode' && final.decision === 'deny';
  const outcome = capitalised(outcomeOf({ ...final, dependsOn }));
  return `${outcome}: ${isRefusedPrompt ? `${clause(first.reason)}; ` : ''}${clause(final.reason)}.`;
}

/** The rules that a call meets under another set of rules. */
function rulesMet(policy: Policy, call: Call): { decision: Decision; rules: RuleReference[] } {
  const { finding, parts = [] } = checkCall(policy, call);
  return { decision: finding.decision, rules: [finding, ...parts].flatMap(({ rule }) => rule ?? []) };
}

const allowRules = ({ rules }: Policy): Rule[] => rules.filter(({ list }) => list === 'allow');
const withSetAside = ({ rules, setAside }: Policy): Rule[] =>
  rules.concat(...setAside.map((group) => group.rules));

/** Names an allow rule that would have let the call run, had a deny or ask rule not matched too. */
export function overruledAllow(policy: Policy, call: Call, { rule: winner }: Finding): Step | undefined {
  if (!winner || winner.list === 'allow') return undefined;
  const { decision, rules } = rulesMet(variantOf(policy, allowRules), call);
  const [loser] = rules;
  if (decision !== 'allow' || !loser || rules.some((rule) => rule.text !== loser.text)) return undefined;
  const text = `The ${describeRule(loser)} matches too, but ${winner.list} rules come first, whatever their scope.`;
  if (winner.list === 'ask') return { text, claim: 'ask-beats-allow' };
  return winner.scope === loser.scope
    ? { text, claim: 'deny-beats-allow' }
    : { text, claim: 'deny-wins-across-scopes' };
}

/** Where no rule matched only because one is not in force, says so. */
export function withUnusedRule(policy: Policy, call: Call, finding: Finding): Finding {
  if (finding.decidedBy !== 'no-rule' || policy.setAside.length === 0) return finding;
  const { decision, rules } = rulesMet(variantOf(policy, withSetAside), call);
  for (const { rules: unused, because, claim } of decision === 'allow' ? policy.setAside : []) {
    const rule = unused.find(({ text, scope }) =>
      rules.some((met) => met.text === text && met.scope === scope),
    );
    if (rule)
      return { ...finding, reason: `The ${describeRule(rule)} is not used, because ${because}.`, claim };
  }
  return finding;
}
