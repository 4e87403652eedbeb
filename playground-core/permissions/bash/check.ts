import { code, type Caveat } from '../../explanation.ts';
import { builtIn, strictest, type Check, type Finding, type PartFinding } from '../finding.ts';
import type { Policy } from '../policy.ts';
import { ruleFinding } from './command-rules.ts';
import { examine } from './examine.ts';
import type { Line } from './grant.ts';
import type { Part } from './line-parts.ts';
import { exactLineDenial, pipelineRule, redirectCaveat } from './line-rules.ts';
import { parseShell } from './parse.ts';
import { THROUGH_FOLDER } from './path-checks.ts';
import { firstUnplain } from './plain-line.ts';
import { onlyReads } from './read-only-line.ts';
import { withResolvedVariables } from './resolved-line.ts';
import type { ShellScript } from './script.ts';

const NOTHING_RUNS = builtIn('allow', 'The line runs no program.', 'bash-read-only-commands');

const HOST_APP_ONLY = {
  text: 'A line has to be plain only where an app answers the prompts. In a plain `claude -p` run this one needs no rule, and the terminal was not measured.',
  claim: 'bash-plain-line-needs-host-app',
};

const FRESH_SHELL = {
  text: 'A line that sets a variable prompts if no shell command has run in the session yet.',
  claim: 'bash-assignment-prompts-before-first-command',
};

const NEEDS_FOLDER = {
  text: 'This holds if the folder before the `..` exists when the call is checked. If it does not, even one that the line creates, the rule is missed.',
  claim: THROUGH_FOLDER,
};

function unreadableFinding(
  { behaviour }: Policy,
  text: string,
  { unreadable }: ShellScript,
): Finding | undefined {
  if (!unreadable || !behaviour.fearsRemovalInUnreadableCommand) return undefined;
  const reason = `Claude Code cannot read the command in ${code(text.slice(unreadable.start, unreadable.end), 40)}, so no allow rule can approve this line.`;
  return { ...builtIn('ask', reason, 'bash-unreadable-command-asks'), guard: 'critical' };
}

function unsearchedCaveat(command: string): Caveat {
  return {
    text: `Deny and ask rules were not compared with ${code(command, 40)}. Claude Code passed over commands in such a place when tried, so do not count on a rule to stop it.`,
    claim: 'bash-deny-rules-miss-some-nested-commands',
  };
}

/** A command ends where one nested in it begins, so that parts never overlap. */
function inOrder(parts: Part[]): PartFinding[] {
  return parts
    .toSorted((a, b) => a.start - b.start)
    .map(({ finding, text, start, end }, index, sorted) => ({
      ...finding,
      text,
      start,
      end: Math.min(end, sorted[index + 1]?.start ?? end),
    }));
}

export function checkBash(policy: Policy, text: string): Check {
  const { behaviour, directories } = policy;
  const script = parseShell(text, {
    home: directories.home,
    followsAssignments: behaviour.followsAssignments,
  });
  const unplainAt = behaviour.needsPlainLine && policy.hostApp ? firstUnplain(text) : undefined;
  const exact = ruleFinding(policy, 'allow', [{ text: text.trim() }], true);
  const line: Line = {
    text,
    commands: script.commands,
    unplain:
      unplainAt === undefined ? undefined : text.slice(unplainAt, unplainAt + 40).replace(/^[ \t]+/, ''),
    exactRule: exact?.claim === 'bash-exact-rule' ? exact : undefined,
    caveats: [],
  };
  const [written, whole] = examine(policy, script, line);
  const parts = withResolvedVariables(policy, line, written);
  const findings = [
    ...parts.map((part) => part.finding),
    exactLineDenial(policy, line) ??
      (whole?.decision === 'deny' ? undefined : pipelineRule(policy, script, line, parts)),
    whole,
    unreadableFinding(policy, text, script),
  ];
  const finding = strictest(findings) ?? NOTHING_RUNS;
  if (script.unsearched && finding.decision !== 'deny')
    line.caveats.unshift(unsearchedCaveat(text.slice(script.unsearched.start, script.unsearched.end)));
  const unseen = finding.decision === 'deny' ? undefined : redirectCaveat(policy, script, line);
  if (unseen) line.caveats.unshift(unseen);
  if (finding.claim === THROUGH_FOLDER) line.caveats.push(NEEDS_FOLDER);
  if (finding.unplain) line.caveats.push(HOST_APP_ONLY);
  if (script.assigns && finding.decision === 'allow' && !behaviour.followsAssignments)
    line.caveats.push(FRESH_SHELL);
  const changesThings = policy.mode === 'plan' && !onlyReads(script, behaviour);
  return { finding, parts: inOrder(parts), caveats: line.caveats, changesThings };
}
