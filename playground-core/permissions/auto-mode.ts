import { isBroad } from './code-runners.ts';
import { stepFor, variantOf, type Policy, type SetAside } from './policy.ts';
import type { Rule } from './rule.ts';

const isShellGrant = ({ list, tool }: Rule) => list === 'allow' && (tool === 'Bash' || tool === 'PowerShell');

const narrowRules = ({ rules, behaviour, switches }: Policy): Rule[] =>
  rules.filter((rule) => !isBroad(rule, behaviour) && !(switches.classifiesAllShell && isShellGrant(rule)));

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
