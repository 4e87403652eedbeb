import { code } from '../../../base/index.ts';
import {
  matchesPattern,
  programOf,
  singleSpaced,
  spellsOut,
  type RuleList,
} from '../../../settings/index.ts';
import { byRule, type Finding } from '../../finding.ts';
import type { Policy } from '../../policy.ts';
import type { Rule } from '../../rule.ts';
import type { InLine } from '../line.ts';
import { denySpellings, type Spelling } from '../spellings.ts';

const FORM_CLAIMS = {
  exact: 'bash-exact-rule',
  prefix: 'bash-colon-star-is-a-prefix',
  wildcard: 'bash-wildcard-rule',
} as const;

function firstOf(
  rules: readonly Rule[],
  { text, afterXargs }: Spelling,
  exactOnly: boolean,
): Rule | undefined {
  if (rules.length === 0 || (afterXargs && exactOnly)) return undefined;
  const spaced = singleSpaced(text);
  for (const rule of rules) {
    const { command } = rule;
    if (!command || (afterXargs && command.form === 'exact')) continue;
    if (exactOnly ? spellsOut(command, text) : matchesPattern(command, text, spaced)) return rule;
  }
  return undefined;
}

function firstRule(
  { index }: Policy,
  list: RuleList,
  spelling: Spelling,
  exactOnly: boolean,
): Rule | undefined {
  return (
    firstOf(index.forProgram(list, programOf(spelling.text)), spelling, exactOnly) ??
    firstOf(index.forProgram(list), spelling, exactOnly)
  );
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

export function restrictionOn(policy: Policy, spelling: Spelling): Finding | undefined {
  return ruleFinding(policy, 'deny', [spelling]) ?? ruleFinding(policy, 'ask', [spelling]);
}

/** An allow rule that is the whole line, without even `:*`. */
export function exactAllowRule(policy: Policy, text: string): Finding | undefined {
  const rule = firstRule(policy, 'allow', { text }, true);
  return rule?.command?.form === 'exact' ? byRule(rule, code(text), FORM_CLAIMS.exact) : undefined;
}

/** Rules that spell the command out are tried first, so such an ask rule comes before a deny rule with a wildcard, in a line that can be followed and that the sandbox does not look at first. */
export function denyAndAskRules({ line, command }: InLine): Finding | Finding[] | undefined {
  const { policy, stop } = line;
  const spellings = denySpellings(command, policy.behaviour);
  const denied = ruleFinding(policy, 'deny', spellings);
  if (!denied) {
    // A line that is stopped is then searched as written, with no value put in.
    const isSearched = stop && command.hasVariable && policy.behaviour.denyRulesSeeIntoBlocks;
    return ruleFinding(policy, 'ask', spellings) ?? (isSearched ? restrictionOn(policy, command) : undefined);
  }
  const whole = spellings.filter(({ skipsVariables }) => !skipsVariables);
  const asked = ruleFinding(policy, 'ask', whole, true);
  if (!asked || stop || line.autoAllows || ruleFinding(policy, 'deny', whole, true)) return denied;
  return [denied, { ...asked, cause: 'exact-ask-rule', claim: 'exact-ask-beats-wildcard-deny' }];
}
