import { code, type ClaimId } from '../../../base/index.ts';
import type { BashCommand } from '../../../bash/index.ts';
import { filesOf, programsOf, unwrap, wrappingAt } from '../../../catalog/index.ts';
import { hasReadRules } from '../../files.ts';
import { noRule, type Finding } from '../../finding.ts';
import type { Policy } from '../../policy.ts';

/**
 * The files that `xargs` hands on are not in the line, so they cannot be checked. Where that matters, only a rule for
 * `xargs` itself allows the command. Elsewhere `innerRule` does: an allow rule for the command behind it.
 */
export function checkXargs(
  policy: Policy,
  { words, text }: BashCommand,
  innerRule?: Finding,
): Finding | undefined {
  const { behaviour } = policy;
  const unwrapped = unwrap(words);
  const start = unwrapped[0] === 'xargs' ? wrappingAt(unwrapped, 0)?.start : undefined;
  const inner = start === undefined ? [] : unwrapped.slice(start);
  const { reads, writes } = filesOf(inner, behaviour);
  const unseen = (claim: ClaimId) =>
    noRule(
      `Claude Code cannot see which files ${code(text)} is given, so it needs a rule for \`xargs\` itself.`,
      claim,
    );
  if (innerRule && programsOf(behaviour).get(inner[0] ?? '')?.behindXargs === 'steerable')
    return unseen('bash-xargs-with-some-readers-prompts');
  if (writes && behaviour.checksXargsTargets) return unseen('bash-xargs-with-writers-prompts');
  const isGuarded = behaviour.checksXargsTargets
    ? hasReadRules(policy, 'deny') || hasReadRules(policy, 'ask')
    : behaviour.fearsReadsBehindXargs && !innerRule && inner[0] !== 'wc' && hasReadRules(policy, 'deny');
  return (reads ?? writes) && isGuarded ? unseen('bash-xargs-with-read-rules-prompts') : innerRule;
}
