// What can stop a line as a whole. Every check runs.
import { code } from '../../../base/index.ts';
import { featureOf, opaqueFeatureOf } from '../../../bash/index.ts';
import { builtIn, strictest } from '../../finding.ts';
import { withoutIdleCd } from '../directory-change.ts';
import { isOpaqueLine, type Line, type WithParts } from '../line.ts';
import { checkBlockedReads } from './blocked-reads.ts';
import type { Check, Found } from './check.ts';
import { writesUngranted } from './paths.ts';
import { PROMPTS, promptsOnPath } from './prompts.ts';
import { restrictionOn, ruleFinding } from './rules.ts';
import { STOPS, whatIsOpaque } from './stops.ts';

/** A line with its prompt, if it has one of its own. */
export interface Whole extends WithParts {
  prompt?: Found<(typeof STOPS | typeof PROMPTS)[number]['name']>;
}

/** The line put together again from its steps, without their quotes, assignments and redirects. */
function rejoined({ text, view }: Line): string {
  const steps = view.commands.filter(({ topLevel }) => topLevel);
  const pieces = steps.flatMap(({ words, end }, index) => {
    const next = steps[index + 1];
    const operator =
      next &&
      text
        .slice(end, next.start)
        .match(/\|\||&&|\||;|\n/g)
        ?.at(-1);
    return operator ? [...words, operator] : words;
  });
  return pieces.join(' ');
}

/** Whether a built-in check is about to prompt, or a step with no rule writes a file that nothing grants. */
function reachesBuiltInPrompt(subject: Whole): boolean {
  const {
    line: { policy, view, stop },
    parts,
    prompt,
  } = subject;
  if (stop || prompt?.check === 'background' || promptsOnPath(subject)) return true;
  if (parts.some(({ finding }) => finding.decision === 'ask' && finding.decidedBy === 'built-in'))
    return true;
  const unruled = new Set(
    parts.filter(({ finding }) => finding.decidedBy === 'no-rule').map(({ start }) => start),
  );
  return view.commands.some((command) => unruled.has(command.start) && writesUngranted(policy, command));
}

const isInSum = (text: string, at: number) =>
  text[at] === '`' && text.lastIndexOf('((', at) > text.lastIndexOf('${', at);

export const WHOLE_CHECKS = [
  {
    name: 'exact-deny-rule',
    claim: 'bash-exact-rule',
    find({ line: { policy, text, view } }) {
      const alone = view.commands.length === 1 ? view.commands.filter(({ hasVariable }) => hasVariable) : [];
      return ruleFinding(
        policy,
        'deny',
        [{ text: text.trim() }, ...alone.map(({ text }) => ({ text }))],
        true,
      );
    },
  },
  {
    name: 'pipeline-rule',
    claim: 'bash-deny-rules-see-pipelines',
    find({ line }, claim) {
      const { policy, view } = line;
      const isFollowed = !opaqueFeatureOf(view);
      // A loop or an `if` is kept as it is written.
      const pipesBlock = isFollowed && featureOf(view, 'block') && view.commands.some(({ piped }) => piped);
      const hasPipe =
        featureOf(view, 'whole-pipeline') ??
        (isFollowed && view.commands.some(({ piped, topLevel }) => piped && topLevel));
      const on = (text: string) => restrictionOn(policy, { text: withoutIdleCd(policy, text), claim });
      if (!policy.behaviour.denyRulesSeePipelines) return undefined;
      return strictest([
        hasPipe ? on(rejoined(line)) : undefined,
        pipesBlock ? on(view.joined()) : undefined,
      ]);
    },
  },
  {
    name: 'rule-before-prompt',
    claim: 'bash-denial-outranks-prompt',
    find(subject) {
      const { policy, view, exactRule } = subject.line;
      const isLifted = exactRule && view.commands.some((one) => whatIsOpaque(one, policy.behaviour));
      return (
        (isOpaqueLine(subject.line) ||
          isLifted ||
          (policy.behaviour.denialsOutrankPrompts && reachesBuiltInPrompt(subject))) &&
        restrictionOn(policy, { text: withoutIdleCd(policy, view.joined()) })
      );
    },
  },
  { name: 'blocked-read', claim: 'block-reads-outside-in-bash', find: ({ line }) => checkBlockedReads(line) },
  {
    name: 'unreadable-command',
    claim: 'bash-unreadable-command-asks',
    find({ line: { policy, text, view } }, claim) {
      const { behaviour } = policy;
      const at = view.features.find(
        ({ kind, start }) =>
          kind === 'unreadable' &&
          (isInSum(text, start) ? behaviour.fearsBackticksInSums : behaviour.fearsCommandsInPatterns),
      );
      const reason =
        at &&
        `Claude Code cannot read the command in ${code(text.slice(at.start, at.end), 40)}, so no allow rule can approve this line.`;
      return reason && builtIn('ask', reason, claim, 'critical-path');
    },
  },
] as const satisfies Check<Whole>[];
