import { code, type Caveat } from '../../base/index.ts';
import { featureOf } from '../../bash/index.ts';
import { describeRule, type PassedOver } from '../finding.ts';
import { ruleFinding } from './checks/rules.ts';
import { combine } from './combine.ts';
import type { Line } from './line.ts';

const HOST_APP_ONLY: Caveat = {
  text: 'A line has to be plain only where an app answers the prompts. In a plain `claude -p` run this one needs no rule, and the terminal was not measured.',
  claim: 'bash-plain-line-needs-host-app',
};

const FRESH_SHELL: Caveat = {
  text: 'A line that sets a variable prompts if no shell command has run in the session yet.',
  claim: 'bash-assignment-prompts-before-first-command',
};

const NEEDS_FOLDER: Caveat = {
  text: 'This holds if the folder before the `..` exists when the call is checked. If it does not, even one that the line creates, the rule is missed.',
  claim: 'file-rules-miss-paths-through-missing-folders',
};

/** A deny rule that would match the line, had its redirects been compared too. */
function unseenRedirect({ policy, text: written, view }: Line): Caveat[] {
  const text = written.trim();
  if (!/[<>]/.test(text)) return [];
  const { rule } = ruleFinding(policy, 'deny', [{ text }]) ?? {};
  if (!rule || ruleFinding(policy, 'deny', [{ text: view.joined() }])) return [];
  const advice = 'Guard a file with an `Edit` or `Read` rule.';
  return [
    {
      text: `The ${describeRule(rule)} matches the line as written, but redirects are taken out before it is compared. ${advice}`,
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

/** Deny rules that a line gets past, then what its verdict takes for granted. */
export function lineCaveats(
  line: Line,
  { finding, parts, passedOver }: ReturnType<typeof combine>,
): Caveat[] {
  const isFresh =
    finding.decision === 'allow' &&
    !line.policy.behaviour.followsAssignments &&
    featureOf(line.view, 'assignment');
  return [
    ...(finding.decision === 'deny'
      ? []
      : [...unseenRedirect(line), ...unsearched(line), ...unconsulted(passedOver)]),
    ...parts.flatMap((part) => part.finding.caveat ?? []),
    ...(finding.cause === 'rule-through-folder' ? [NEEDS_FOLDER] : []),
    ...(finding.cause === 'not-plain' ? [HOST_APP_ONLY] : []),
    ...(isFresh ? [FRESH_SHELL] : []),
  ];
}
