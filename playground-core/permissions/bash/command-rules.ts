import { code } from '../../explanation.ts';
import type { RuleList } from '../answer.ts';
import { byRule, type Finding } from '../finding.ts';
import type { Policy } from '../policy.ts';
import type { Rule } from '../rule.ts';
import { matchesPattern, programOf, spellsOut } from './pattern.ts';
import type { ShellCommand } from './script.ts';
import { denySpellings, SKIPS_VARIABLES, type Spelling } from './spellings.ts';

const FORM_CLAIMS = {
  exact: { claim: 'bash-exact-rule' },
  prefix: { claim: 'bash-colon-star-is-a-prefix' },
  wildcard: { claim: 'bash-wildcard-rule' },
};

/** The first rule of a list that matches a spelling. `exactOnly` takes only a rule that spells the command out. */
export function ruleFinding(
  { index }: Policy,
  list: RuleList,
  spellings: Spelling[],
  exactOnly = false,
): Finding | undefined {
  for (const { text, claim, afterXargs } of spellings) {
    const test = exactOnly ? spellsOut : matchesPattern;
    const matches = ({ command }: Rule) =>
      command && !(afterXargs && (exactOnly || command.form === 'exact')) && test(command, text);
    const rule =
      index.forProgram(list, programOf(text)).find(matches) ?? index.forProgram(list).find(matches);
    if (rule?.command) return byRule(rule, code(text), claim ?? FORM_CLAIMS[rule.command.form].claim);
  }
  return undefined;
}

/** Rules that spell the command out are tried first, so such an ask rule comes before a deny rule with a wildcard. */
export function denyOrAskRule(policy: Policy, command: ShellCommand): Finding | undefined {
  const spellings = denySpellings(command, policy.behaviour);
  const denied = ruleFinding(policy, 'deny', spellings);
  if (!denied) return ruleFinding(policy, 'ask', spellings);
  const whole = spellings.filter(({ claim }) => claim !== SKIPS_VARIABLES);
  const asked = ruleFinding(policy, 'ask', whole, true);
  if (!asked || ruleFinding(policy, 'deny', whole, true)) return denied;
  return { ...asked, claim: 'exact-ask-beats-wildcard-deny' };
}
