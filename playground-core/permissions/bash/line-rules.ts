// Deny and ask rules that are written for more than one command.
import type { Caveat } from '../../explanation.ts';
import { editGrant } from '../files.ts';
import { describeRule, isAskRule, type Finding } from '../finding.ts';
import { absolutePath } from '../paths.ts';
import type { Policy } from '../policy.ts';
import { ruleFinding } from './command-rules.ts';
import type { Line } from './grant.ts';
import { stops, type Part } from './line-parts.ts';
import { pathArgumentsOf } from './path-arguments.ts';
import type { ShellScript } from './script.ts';
import type { Spelling } from './spellings.ts';
import { innerCommand } from './wrappers.ts';

/** The claims for the two ways in which a deny rule for a pipeline goes unconsulted. */
export const UNCONSULTED = {
  asked: 'ask-on-step-beats-pipeline-deny',
  allowed: 'allowed-steps-beat-pipeline-deny',
};

const OPERATOR = /\|\||&&|\||;|\n/g;

export function restrictionOn(policy: Policy, spelling: Spelling): Finding | undefined {
  return ruleFinding(policy, 'deny', [spelling]) ?? ruleFinding(policy, 'ask', [spelling]);
}

function withoutIdleCd({ directories }: Policy, text: string): string {
  const idle = `cd ${directories.cwd} && `;
  return text.startsWith(idle) ? text.slice(idle.length) : text;
}

/** The line put together again from its steps, without their quotes, assignments and redirects. */
function rejoined(text: string, { commands }: ShellScript): string {
  const steps = commands.filter(({ topLevel }) => topLevel);
  const pieces = steps.flatMap(({ words, end }, index) => {
    const next = steps[index + 1];
    const operator = next && text.slice(end, next.start).match(OPERATOR)?.at(-1);
    return operator ? [...words, operator] : words;
  });
  return pieces.join(' ');
}

/** A deny rule that spells the whole line out. */
export function exactLineDenial(policy: Policy, line: Line): Finding | undefined {
  const alone = line.commands.length === 1 && line.commands[0]?.hasVariable ? line.commands : [];
  const spellings = [line.text.trim(), ...alone.map(({ text }) => text)].map((text) => ({ text }));
  return ruleFinding(policy, 'deny', spellings, true);
}

/** Whether a step that no rule allows writes a file that no `Edit` rule or mode grants. */
export function hasUngrantedWrite(policy: Policy, { commands }: ShellScript, parts: Part[]): boolean {
  const unruled = new Set(
    parts.filter(({ finding }) => finding.decidedBy === 'no-rule').map(({ start }) => start),
  );
  return commands.some(({ start, words }) => {
    const named = unruled.has(start) ? pathArgumentsOf(innerCommand(words), policy.behaviour) : undefined;
    const paths = named?.access === 'write' ? named.paths : [];
    return paths.some((path) => !editGrant(policy, absolutePath(path, policy.directories)));
  });
}

/** For a line that was not denied: a deny rule that would match it, had its redirects been compared too. */
export function redirectCaveat(policy: Policy, script: ShellScript, line: Line): Caveat | undefined {
  const text = line.text.trim();
  if (text === script.wholeLine || !/[<>]/.test(text)) return undefined;
  const { rule } = ruleFinding(policy, 'deny', [{ text }]) ?? {};
  if (!rule || ruleFinding(policy, 'deny', [{ text: script.wholeLine }])) return undefined;
  return {
    text: `The ${describeRule(rule)} matches the line as written, but redirects are taken out before it is compared. Guard a file with an \`Edit\` or \`Read\` rule.`,
    claim: 'bash-rules-do-not-see-redirects',
  };
}

/** Before a built-in check prompts, Claude Code compares the rules with the whole line. */
export function ruleBeforePrompt(policy: Policy, script: ShellScript, parts: Part[]): Finding | undefined {
  const asksFirst = ({ finding }: Part) =>
    script.isPipeline ? isAskRule(finding) : finding.claim === 'exact-ask-beats-wildcard-deny';
  if (!policy.behaviour.denialsOutrankPrompts || parts.some(asksFirst)) return undefined;
  return restrictionOn(policy, { text: withoutIdleCd(policy, script.wholeLine) });
}

/**
 * A line with a pipe is compared whole only if one of its steps would prompt for want of an allow rule.
 * Where a deny rule matches but is never reached, the line gets a caveat that says so.
 */
export function pipelineRule(
  policy: Policy,
  script: ShellScript,
  line: Line,
  parts: Part[],
): Finding | undefined {
  const hasPipe = !script.obstacle && script.commands.some(({ piped, topLevel }) => piped && topLevel);
  if (!policy.behaviour.denyRulesSeePipelines || !(script.isPipeline || hasPipe)) return undefined;
  const text = withoutIdleCd(policy, rejoined(line.text, script));
  const found = restrictionOn(policy, { text, claim: 'bash-deny-rules-see-pipelines' });
  const findings = parts.map(({ finding }) => finding);
  if (!found || findings.some(({ decision }) => decision === 'deny')) return found;

  const isAsked = findings.some(isAskRule);
  if (!isAsked && findings.some((finding) => stops(finding) && !finding.unplain)) return found;
  if (found.decision === 'deny' && found.rule) {
    const why = isAsked ? 'an ask rule matches one of its steps' : 'each of its steps is allowed';
    line.caveats.push({
      text: `The ${describeRule(found.rule)} matches the whole line, but is not consulted, because ${why}. Deny one of the steps instead.`,
      claim: isAsked ? UNCONSULTED.asked : UNCONSULTED.allowed,
    });
  }
  return undefined;
}
