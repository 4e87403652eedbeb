import { code } from '../../../base/index.ts';
import type { BashCommand } from '../../../bash/index.ts';
import { matchesPattern, programOf, spellsOut, type RuleList } from '../../../settings/index.ts';
import { byRule, type Finding } from '../../finding.ts';
import type { Policy } from '../../policy.ts';
import type { Rule } from '../../rule.ts';
import { denySpellings, type Spelling } from '../spellings.ts';

const FORM_CLAIMS = {
  exact: 'bash-exact-rule',
  prefix: 'bash-colon-star-is-a-prefix',
  wildcard: 'bash-wildcard-rule',
} as const;

function firstRule(
  { index }: Policy,
  list: RuleList,
  { text, afterXargs }: Spelling,
  exactOnly: boolean,
): Rule | undefined {
  const test = exactOnly ? spellsOut : matchesPattern;
  const matches = ({ command }: Rule) =>
    command && !(afterXargs && (exactOnly || command.form === 'exact')) && test(command, text);
  return index.forProgram(list, programOf(text)).find(matches) ?? index.forProgram(list).find(matches);
}

/** The first rule of a list that matches a spelling. `exactOnly` takes only a rule that spells the command out. */
export function ruleFinding(
  policy: Policy,
  list: RuleList,
  spellings: Spelling[],
  exactOnly = false,
): Finding | undefined {
  for (const spelling of spellings) {
    const rule = firstRule(policy, list, spelling, exactOnly);
    if (rule?.command)
      return byRule(rule, code(spelling.text), spelling.claim ?? FORM_CLAIMS[rule.command.form]);
  }
  return undefined;
}

/** An allow rule that is the whole line, without even `:*`. */
export function exactAllowRule(policy: Policy, text: string): Finding | undefined {
  const rule = firstRule(policy, 'allow', { text }, true);
  return rule?.command?.form === 'exact' ? byRule(rule, code(text), FORM_CLAIMS.exact) : undefined;
}

/** Rules that spell the command out are tried first, so such an ask rule comes before a deny rule with a wildcard. */
export function denyAndAskRules(policy: Policy, command: BashCommand): Finding | Finding[] | undefined {
  const spellings = denySpellings(command, policy.behaviour);
  const denied = ruleFinding(policy, 'deny', spellings);
  if (!denied) return ruleFinding(policy, 'ask', spellings);
  const whole = spellings.filter(({ skipsVariables }) => !skipsVariables);
  const asked = ruleFinding(policy, 'ask', whole, true);
  if (!asked || ruleFinding(policy, 'deny', whole, true)) return denied;
  return [denied, { ...asked, cause: 'exact-ask-rule', claim: 'exact-ask-beats-wildcard-deny' }];
}
