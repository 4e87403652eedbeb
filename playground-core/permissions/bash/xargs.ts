import { code } from '../../explanation.ts';
import { hasReadRules } from '../files.ts';
import { noRule, type Finding } from '../finding.ts';
import type { Policy } from '../policy.ts';
import { wordSet } from '../word-set.ts';
import { pathArgumentsOf } from './path-arguments.ts';
import type { ShellCommand } from './script.ts';
import { unwrap, wrappingAt } from './wrappers.ts';

/** An argument from `xargs` could make one of these write a file or run a program. Found by trying common ones. */
const STEERABLE = wordSet('find jq');
const STEERABLE_LATER = wordSet('rg awk gawk mawk nawk sort file uniq base64 man ln');

/**
 * The files that `xargs` hands on are not in the line, so they cannot be checked. Where that matters,
 * only a rule for `xargs` itself allows the command.
 */
export function checkXargs(
  policy: Policy,
  { words, text }: ShellCommand,
  isRuled: boolean,
): Finding | undefined {
  const { behaviour } = policy;
  const unwrapped = unwrap(words);
  const start = unwrapped[0] === 'xargs' ? wrappingAt(unwrapped, 0)?.start : undefined;
  const inner = start === undefined ? [] : unwrapped.slice(start);
  const access = pathArgumentsOf(inner, behaviour)?.access;
  const unseen = (claim: string) =>
    noRule(
      `Claude Code cannot see which files ${code(text)} is given, so it needs a rule for \`xargs\` itself.`,
      claim,
    );
  const [program = ''] = inner;
  if (isRuled && (STEERABLE.has(program) || (behaviour.checksXargsTargets && STEERABLE_LATER.has(program))))
    return unseen('bash-xargs-with-some-readers-prompts');
  if (!access) return undefined;
  if (behaviour.checksXargsTargets && access === 'write') return unseen('bash-xargs-with-writers-prompts');
  const isGuarded = behaviour.checksXargsTargets
    ? hasReadRules(policy, 'deny') || hasReadRules(policy, 'ask')
    : behaviour.checksMorePaths && !isRuled && inner[0] !== 'wc' && hasReadRules(policy, 'deny');
  return isGuarded ? unseen('bash-xargs-with-read-rules-prompts') : undefined;
}
