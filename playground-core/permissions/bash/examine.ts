// Which check a shell line gets, by its shape.
import { code } from '../../explanation.ts';
import { builtIn, type Finding } from '../finding.ts';
import type { Policy } from '../policy.ts';
import { checkGitLookalike } from './git-lookalike.ts';
import type { Line } from './grant.ts';
import { analysedParts, obstructedParts, stops, survivesSubshell, type Part } from './line-parts.ts';
import { hasUngrantedWrite, restrictionOn, ruleBeforePrompt } from './line-rules.ts';
import { findOpaqueCommand } from './opaque-commands.ts';
import { withOwnAssignments } from './resolved-line.ts';
import { LEADING_REDIRECT, type Obstacle, type ShellScript } from './script.ts';

const PATH_PROMPTS = ['bash-paths-outside-prompt', 'bash-redirects-are-writes'];

const isPathPrompt = ({ decision, guard, claim }: Finding) =>
  decision === 'ask' && (guard === 'critical' || PATH_PROMPTS.includes(claim));

function obstacleFinding(text: string, { what, claim, start, end }: Obstacle): Finding {
  const reason = `Claude Code cannot check ${what} (${code(text.slice(start, end), 40)}), so no wildcard rule allows this line.`;
  return builtIn('ask', reason, claim);
}

/** The parts of a line, and what holds for it as a whole. */
type Examined = [parts: Part[], whole?: Finding];

const isRestriction = (finding?: Finding) => finding?.decidedBy === 'rule' && finding.decision !== 'allow';

/** Rules are compared with the text as written only if the line's own assignments do not make it clear. */
function examineObstructed(policy: Policy, script: ShellScript, line: Line, otherwise: Finding): Examined {
  const parts = obstructedParts(policy, script, otherwise);
  const followed = withOwnAssignments(policy, line);
  if (!followed) return [parts, restrictionOn(policy, { text: script.wholeLine }) ?? otherwise];
  const [, whole] = examine(policy, followed, { ...line, commands: followed.commands, caveats: [] });
  return [
    parts.map((part) => (isRestriction(part.finding) ? { ...part, finding: otherwise } : part)),
    isRestriction(whole) ? whole : otherwise,
  ];
}

export function examine(policy: Policy, script: ShellScript, line: Line): Examined {
  const obstacle = script.obstacle ?? findOpaqueCommand(script.commands);
  if (obstacle)
    return examineObstructed(policy, script, line, line.exactRule ?? obstacleFinding(line.text, obstacle));
  const parts = analysedParts(policy, script, line);
  if (script.subshell) {
    const finding = obstacleFinding(line.text, {
      ...script.subshell,
      what: 'a subshell',
      claim: 'bash-subshells-prompt',
    });
    return [
      parts.map((part) => (survivesSubshell(policy, part.finding) ? part : { ...part, finding })),
      ruleBeforePrompt(policy, script, parts) ?? finding,
    ];
  }
  if (script.pipelineInBlock) {
    const what = 'a pipeline inside a loop or an `if`';
    const claim = 'bash-pipeline-in-block-prompts';
    return [parts, obstacleFinding(line.text, { ...script.pipelineInBlock, what, claim })];
  }
  if (script.leadingRedirect && (policy.behaviour.readsPastRedirects || !script.leadingRedirect.isHarmless)) {
    const leading = {
      ...script.leadingRedirect,
      what: LEADING_REDIRECT,
      claim: 'bash-leading-redirect-prompts',
    };
    const isReadOnly =
      leading.isHarmless && parts.every(({ finding }) => finding.claim === 'bash-read-only-commands');
    return [
      parts,
      line.exactRule ?? { ...obstacleFinding(line.text, leading), ...(isReadOnly && { unplain: true }) },
    ];
  }
  const promptsOnPath =
    policy.behaviour.denialsOutrankPrompts && parts.some(({ finding }) => isPathPrompt(finding));
  const isChecked =
    promptsOnPath ||
    parts.some(({ finding }) => finding.decision === 'ask' && finding.decidedBy === 'built-in') ||
    hasUngrantedWrite(policy, script, parts);
  const wholeRule = isChecked ? ruleBeforePrompt(policy, script, parts) : undefined;
  if (wholeRule || promptsOnPath) return [parts, wholeRule];
  const lookalike = checkGitLookalike(policy, script);
  if (lookalike) return [parts, lookalike];
  // A background job is a safety check only where nothing else stops the line.
  if (!script.background || parts.some(({ finding }) => stops(finding) && !finding.unplain)) return [parts];
  const job = code(line.text.slice(script.background.start, script.background.end));
  const reason = `${job} keeps running in the background, which no allow rule can approve.`;
  return [
    parts,
    ruleBeforePrompt(policy, script, parts) ?? {
      ...builtIn('ask', reason, 'bash-background-prompts'),
      guard: 'background',
    },
  ];
}
