import { isAskRule, type Finding } from '../finding.ts';
import type { Policy } from '../policy.ts';
import type { Line } from './grant.ts';
import { analysedParts, obstructedParts, type Part } from './line-parts.ts';
import { findOpaqueCommand } from './opaque-commands.ts';
import { parseShell } from './parse.ts';
import { THROUGH_FOLDER } from './path-checks.ts';
import type { ShellScript } from './script.ts';

const CLAIM = 'bash-deny-rules-follow-variables';

const restricts = (finding: Finding) =>
  finding.decision === 'deny' || isAskRule(finding) || finding.guard === 'critical';

/** The line with its own assignments put in, if those are all that stand in the way of following it. */
export function withOwnAssignments({ directories, behaviour }: Policy, line: Line): ShellScript | undefined {
  if (behaviour.followsAssignments || !line.text.includes('=') || !line.text.includes('$')) return undefined;
  const script = parseShell(line.text, { home: directories.home, followsAssignments: true });
  return (script.obstacle ?? script.subshell ?? findOpaqueCommand(script.commands)) ? undefined : script;
}

/**
 * The newest versions allow no line on the strength of a variable. They still put in the values that they know,
 * to see whether the line must be stopped. Returns `parts`, with those that are stopped that way replaced.
 */
export function withResolvedVariables(policy: Policy, line: Line, parts: Part[]): Part[] {
  const { directories, behaviour } = policy;
  if (behaviour.followsAssignments || !/[$`]/.test(line.text)) return parts;
  const resolved = parseShell(line.text, {
    home: directories.home,
    followsAssignments: true,
    cwd: directories.cwd,
  });
  if (resolved.obstacle || resolved.subshell) return parts;

  const [first] = parts;
  const seen =
    first && findOpaqueCommand(resolved.commands)
      ? obstructedParts(policy, resolved, first.finding)
      : analysedParts(policy, resolved, { ...line, commands: resolved.commands, caveats: [] });
  const byStart = new Map(parts.map((part) => [part.start, part]));
  const moves = resolved.commands.some(({ words }) => words[0] === 'cd');
  for (const part of seen) {
    // The check on critical paths does not follow `$PWD` past a `cd`.
    if (moves && part.finding.guard === 'critical' && /pwd/i.test(part.text)) continue;
    const held = byStart.get(part.start)?.finding;
    const isNew = !held || !restricts(held) || (part.finding.decision === 'deny' && held.decision !== 'deny');
    const claim = part.finding.claim === THROUGH_FOLDER ? THROUGH_FOLDER : CLAIM;
    if (restricts(part.finding) && isNew)
      byStart.set(part.start, { ...part, finding: { ...part.finding, claim } });
  }
  return [...byStart.values()];
}
