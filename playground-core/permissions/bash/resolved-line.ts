import { isAskRule, type Finding } from '../finding.ts';
import type { Policy } from '../policy.ts';
import type { Line } from './grant.ts';
import { analysedParts, obstructedParts, type Part } from './line-parts.ts';
import { findOpaqueCommand } from './opaque-commands.ts';
import { parseShell } from './parse.ts';
import type { ShellScript } from './script.ts';

const CLAIM = 'bash-deny-rules-follow-variables';

const restricts = (finding: Finding) =>
  finding.decision === 'deny' || isAskRule(finding) || finding.guard === 'critical';

/**
 * The newest versions allow no line on the strength of a variable. They still put in the values that they know,
 * to see whether the line must be stopped. Returns `parts`, with those that are stopped that way replaced.
 */
export function withResolvedVariables(
  policy: Policy,
  script: ShellScript,
  line: Line,
  parts: Part[],
): Part[] {
  const { directories, behaviour } = policy;
  if (behaviour.followsAssignments || !/[$`]/.test(line.text)) return parts;
  const moves = script.commands.some(({ words }) => /^(cd|pushd|popd)$/.test(words[0] ?? ''));
  const resolved = parseShell(line.text, {
    home: directories.home,
    followsAssignments: true,
    cwd: moves ? undefined : directories.cwd,
  });
  if (resolved.obstacle || resolved.subshell) return parts;

  const [first] = parts;
  const seen =
    first && findOpaqueCommand(resolved.commands)
      ? obstructedParts(policy, resolved, first.finding)
      : analysedParts(policy, resolved, { ...line, commands: resolved.commands, caveats: [] });
  const byStart = new Map(parts.map((part) => [part.start, part]));
  for (const part of seen) {
    const held = byStart.get(part.start)?.finding;
    const isNew = !held || !restricts(held) || (part.finding.decision === 'deny' && held.decision !== 'deny');
    if (restricts(part.finding) && isNew)
      byStart.set(part.start, { ...part, finding: { ...part.finding, claim: CLAIM } });
  }
  return [...byStart.values()];
}
