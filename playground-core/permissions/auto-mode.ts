import { isBroad } from './code-runners.ts';
import { isAskRule, type Finding } from './finding.ts';
import { stepFor, variantOf, type Policy, type SetAside } from './policy.ts';
import type { Rule } from './rule.ts';

const isShellGrant = ({ list, tool }: Rule) => list === 'allow' && (tool === 'Bash' || tool === 'PowerShell');

const isDropped = (rule: Rule, { behaviour, switches }: Policy) =>
  isBroad(rule, behaviour) || (switches.classifiesAllShell && isShellGrant(rule));
const narrowRules = (policy: Policy): Rule[] => policy.rules.filter((rule) => !isDropped(rule, policy));
const broadRules = (policy: Policy): Rule[] => policy.rules.filter((rule) => isDropped(rule, policy));

/** The policy as it stands while the classifier is in use. */
export function withoutBroadRules(policy: Policy): Policy {
  const narrow = variantOf(policy, narrowRules);
  if (narrow.rules.length === policy.rules.length) return policy;
  const kept = new Set(narrow.rules);
  const broad: SetAside = {
    rules: policy.rules.filter((rule) => !kept.has(rule)),
    ...(policy.switches.classifiesAllShell
      ? { because: '`autoMode.classifyAllShell` is on', claim: 'classify-all-shell' }
      : { because: 'it would let any code past the classifier', claim: 'auto-mode-drops-broad-allow-rules' }),
  };
  return { ...narrow, setAside: [...policy.setAside, broad], skipped: [...policy.skipped, stepFor(broad)] };
}

/** Whether auto mode would decide otherwise than `default` mode did, on a call and then on each of its parts. */
export function changesInAutoMode(policy: Policy, findings: [Finding, ...Finding[]]): boolean {
  const [final] = findings;
  if (final.decidedBy === 'hook' || final.decision === 'deny') return false;
  if (final.decision === 'ask') return !isAskRule(final);
  const { rules } = variantOf(policy, broadRules);
  return findings.some(
    ({ decidedBy, rule }) => decidedBy === 'sandbox' || rules.some(({ text }) => text === rule?.text),
  );
}
