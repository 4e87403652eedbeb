// What an allow rule that spells out a whole list of commands does to the prompts of its steps.
import type { BashCommand } from '../../bash/index.ts';
import type { Finding } from '../finding.ts';
import { writesUngranted } from './checks/paths.ts';
import { exactAllowRule } from './checks/rules.ts';
import { withoutIdleCd } from './directory-change.ts';
import type { Line, Part, WithParts } from './line.ts';

/** The rule is compared with the list as written and respaced. The steps of a pipeline each need their own. */
function ruleForList({ policy, view, exactRule }: Line): Finding | undefined {
  const { commands } = view;
  if (commands.length < 2 || commands.some(({ piped, topLevel }) => piped && topLevel)) return undefined;
  return exactRule ?? exactAllowRule(policy, withoutIdleCd(policy, view.joined()));
}

const lacksOnlyRule = ({ cause }: Finding) => cause === 'no-rule' || cause === 'not-plain';

/** Of the prompts about files that the commands name, only the first is looked at. */
function removesCriticalPath(prompts: Finding[]): boolean {
  const isAboutPath = (one: Finding) => !lacksOnlyRule(one) && !one.rule && one.cause !== 'protected-path';
  return prompts.find(isAboutPath)?.cause === 'critical-path';
}

/**
 * Where one step would prompt, the rule stands in for a missing rule of its own, and an ask rule or a built-in check
 * holds. Where two or more would, the rule answers those too.
 */
export function underListRule({ line, parts }: WithParts): Part[] {
  const { policy, view, stop, moves } = line;
  const rule = stop ? undefined : ruleForList(line);
  if (!rule) return parts;

  const promptAt = new Map(
    parts.flatMap(({ start, finding }) => (finding.decision === 'ask' ? [[start, finding] as const] : [])),
  );
  const promptOn = ({ start }: { start: number }) => promptAt.get(start) ?? [];
  const prompts = (step: BashCommand) => [step, ...step.redirects].flatMap(promptOn).length > 0;
  const prompting = view.commands.filter(prompts);
  const answersAll =
    prompting.length > 1 &&
    !moves.second &&
    !moves.movesGit &&
    !removesCriticalPath(view.commands.flatMap(promptOn));
  if (!answersAll && prompting.some((step) => writesUngranted(policy, step))) return parts;

  const outranks = answersAll && ![...promptAt.values()].every(lacksOnlyRule);
  const claim = outranks ? 'bash-list-rule-outranks-prompts' : 'bash-rule-with-operator';
  const isAnswered = (finding: Finding) =>
    finding.decision === 'ask' && (answersAll || lacksOnlyRule(finding));
  return parts.map((part) => (isAnswered(part.finding) ? { ...part, finding: { ...rule, claim } } : part));
}
