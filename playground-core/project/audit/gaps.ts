import { offer } from '../../base/index.ts';
import { makeRule, referenceTo, type Rule } from '../../permissions/index.ts';
import { programOf, ruleText } from '../../settings/index.ts';
import type { DenyGap } from './answer.ts';
import { contentProblem } from './checks/content.ts';
import { fixOf, type Setup } from './rule-edits.ts';
import { openStemOf, tryCommand } from './samples.ts';
import { hasKnownSpellings, spellingsOf } from './spellings.ts';

/** Each rule costs several evaluations, and the audit runs on every edit. */
export const MOST_RULES_TRIED = 16;

interface Target {
  rule: Rule;
  command: string;
}

function gapOf({ rule, command }: Target, setup: Setup): DenyGap | undefined {
  const { policy } = setup;
  const missed = spellingsOf(command, rule.command?.form !== 'exact').flatMap((spelling) => {
    const decision = tryCommand(policy, spelling.command);
    // In `dontAsk` mode the refusal is the mode's, and one allow rule would lift it.
    return !decision || decision.rule?.list === 'deny' ? [] : { ...spelling, decision: decision.decision };
  });
  if (missed.length === 0) return undefined;
  const gap: DenyGap = {
    rule: referenceTo(rule),
    spellings: missed.map(({ command, decision, how }) => ({ command, decision, how })),
    claim: 'bash-deny-rules-match-text',
  };
  if (rule.scope === 'cli' || rule.scope === 'skill') return gap;
  const texts = missed.flatMap(({ patterns }) => patterns.map((pattern) => ruleText('Bash', pattern)));
  const added = texts.map((text) => makeRule(text, 'deny', rule.scope, policy.directories));
  const closes = () =>
    missed.every(({ command }) => {
      // An exact ask rule is the only one that a deny rule can lose to.
      const exceptions = policy.index
        .forProgram('ask', programOf(command))
        .filter(({ content }) => content === command);
      return tryCommand(policy, command, [...added, ...exceptions])?.decision === 'deny';
    });
  const fix = offer(
    fixOf(setup, { added: { texts, list: 'deny', scope: rule.scope, field: rule.field } }),
    closes,
  );
  return fix ? { ...gap, fix } : gap;
}

/** What the Bash deny rules miss, and how many such rules were not tried. */
export function gapsOf(setup: Setup): { gaps: DenyGap[]; untried: number } {
  const targets = new Map<string, Target>();
  for (const rule of setup.policy.rules) {
    if (rule.list !== 'deny' || !rule.command || contentProblem(rule, setup.policy)) continue;
    const command = (rule.command.form === 'exact' ? rule.content : openStemOf(rule))?.trim() ?? '';
    if (/^[\w./-]+( [\w./~=@+-]+)*$/.test(command) && !targets.has(command))
      targets.set(command, { rule, command });
  }
  const all = [...targets.values()];
  const likeliest = [
    ...all.filter(({ command }) => hasKnownSpellings(command)),
    ...all.filter(({ command }) => !hasKnownSpellings(command)),
  ];
  const tried = likeliest.slice(0, MOST_RULES_TRIED);
  return { gaps: tried.flatMap((target) => gapOf(target, setup) ?? []), untried: all.length - tried.length };
}
