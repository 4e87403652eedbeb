import { code, type Caveat } from '../../base/index.ts';
import { featureOf } from '../../bash/index.ts';
import { builtIn, describeRule, type Doubt, type Finding, type PassedOver } from '../finding.ts';
import { ruleFinding } from './checks/rules.ts';
import { combine } from './combine.ts';
import type { Line } from './line.ts';

const HOST_APP_ONLY: Caveat = {
  text: 'A line has to be plain only where an app answers the prompts. In the terminal and with `claude -p`, this one needs no rule.',
  claim: 'bash-plain-line-needs-host-app',
};

const FRESH_SHELL: Doubt = {
  kind: 'shell',
  name: 'whether a command has run yet',
  text: 'A line that sets a variable prompts if no shell command has run in the session yet.',
  claim: 'bash-assignment-prompts-before-first-command',
  instead: builtIn('ask', 'No shell command has run yet.', 'bash-assignment-prompts-before-first-command'),
};

const MAY_BE_EXPORTED: Doubt = {
  kind: 'shell',
  name: 'what your shell exports',
  text: 'A line that sets a variable prompts if your shell already exports that name.',
  claim: 'bash-exported-variables-prompt',
  instead: builtIn('ask', 'The shell exports the variable.', 'bash-exported-variables-prompt'),
};

const NEEDS_FOLDER: Doubt = {
  kind: 'folder',
  name: 'whether the folder before `..` exists',
  text: 'If the folder before the `..` does not exist when the call is checked, even one that the line creates, the rule is missed.',
  claim: 'file-rules-miss-paths-through-missing-folders',
  instead: builtIn('ask', 'Claude Code cannot tell which file that is.', 'bash-unchecked-paths-prompt'),
};

/** What a line's verdict takes for granted. */
export function lineDoubts({ policy, view }: Line, { decision, cause }: Finding): Doubt[] {
  if (cause === 'rule-through-folder') return [NEEDS_FOLDER];
  return decision === 'allow' && !policy.behaviour.followsAssignments && featureOf(view, 'assignment')
    ? [FRESH_SHELL, ...(view.assigned.some((name) => /^[A-Z]/.test(name)) ? [MAY_BE_EXPORTED] : [])]
    : [];
}

/** A deny rule that would match the line, had its redirects been compared too. */
function unseenRedirect({ policy, text: written, view }: Line): Caveat[] {
  const text = written.trim();
  if (!/[<>]/.test(text)) return [];
  const { rule } = ruleFinding(policy, 'deny', [{ text }]) ?? {};
  if (!rule || ruleFinding(policy, 'deny', [{ text: view.joined() }])) return [];
  const advice = 'Guard a file with an `Edit` or `Read` rule.';
  return [
    {
      text: `The ${describeRule(rule)} matches the line as written, but a wildcard rule can miss a redirect, as it does here. ${advice}`,
      claim: 'bash-rules-do-not-see-redirects',
    },
  ];
}

function unsearched({ text, view }: Line): Caveat[] {
  const at = featureOf(view, 'unsearched');
  if (!at) return [];
  const advice =
    'Claude Code passed over commands in such a place when tried, so do not count on a rule to stop it.';
  return [
    {
      text: `Deny and ask rules were not compared with ${code(text.slice(at.start, at.end), 40)}. ${advice}`,
      claim: 'bash-deny-rules-miss-some-nested-commands',
    },
  ];
}

/** Once for each rule. */
function unconsulted(passedOver: PassedOver[]): Caveat[] {
  const byRule = new Map(passedOver.map((one) => [one.finding.rule?.text, one]));
  return [...byRule.values()].map(({ check, finding, because, claim }) => ({
    text: `${finding.reason.slice(0, -1)}, but is not consulted, because ${because}.${check === 'pipeline-rule' ? ' Deny one of the steps instead.' : ''}`,
    claim,
  }));
}

/** Deny rules that a line gets past, and what else limits its verdict. */
export function lineCaveats(
  line: Line,
  { finding, parts, passedOver }: ReturnType<typeof combine>,
): Caveat[] {
  return [
    ...(finding.decision === 'deny'
      ? []
      : [...unseenRedirect(line), ...unsearched(line), ...unconsulted(passedOver)]),
    ...(finding.decidedBy === 'sandbox' ? [] : parts.flatMap((part) => part.finding.caveat ?? [])),

    ...(finding.cause === 'not-plain' ? [HOST_APP_ONLY] : []),
  ];
}
