// Why calls prompt, in a reader's words.
import { code, figure, groupBy, wordsOf, type Call, type ClaimId } from '../../base/index.ts';
import { isMcp } from '../../catalog/index.ts';
import type { Finding } from '../../permissions/index.ts';
import { timesOf } from '../history/past-call.ts';
import type { Cause } from './answer.ts';

export interface Explained extends Omit<Cause, 'prompts'> {
  times: number;
  /** Whether the sandbox's auto-allow was seen to end it. */
  sandboxHelps?: boolean;
}

const PLAINLY = 'Ask in `CLAUDE.md` for plain commands';

/** Names for what the claims of prompts that no such rule lifts have in common, each with its way out. */
const OBSTACLES: [label: string, remedy: string, claims: string][] = [
  [
    'A variable or `$(…)` in the line',
    `${PLAINLY}, with values written out, or move the line into a script and allow that.`,
    'bash-variables-prompt bash-substitutions-prompt bash-stray-dollar-prompts bash-joined-assignments-prompt bash-exported-variables-prompt',
  ],
  [
    'A `cd` before git, a write or another `cd`',
    'Start Claude Code in that folder, or ask in `CLAUDE.md` for the `cd` as a call of its own.',
    'bash-cd-with-git-prompts bash-two-cds-prompt bash-cd-then-write-prompts bash-cd-then-read-prompts bash-cd-weakens-protected-paths',
  ],
  [
    'A here-document',
    'Ask in `CLAUDE.md` for files to be written with the Write tool, and passed by name.',
    'bash-here-documents bash-here-document-after-and-prompts bash-here-document-joined-prompts',
  ],
  [
    'A variable set before the command',
    'Set it under `env` in the settings, or in a script that you allow.',
    'bash-safe-variables-are-stripped',
  ],
  [
    '`cp` or `mv` with a flag',
    'Approve these as they come, or allow a script that does the copying.',
    'bash-cp-and-mv-flags-prompt',
  ],
  [
    'A background job',
    'Ask in `CLAUDE.md` for `run_in_background` in place of `&`.',
    'bash-background-prompts',
  ],
];
const BY_CITATION = new Map(
  OBSTACLES.flatMap(([label, remedy, claims]) =>
    wordsOf(claims).map((claim) => [claim, { label, remedy }] as const),
  ),
);

export function obstacleOf({ cause, decidedBy, rule, claim }: Finding): Pick<Cause, 'label' | 'remedy'> {
  if (rule)
    return {
      label: `The ask rule ${code(rule.text, 50)}`,
      remedy: 'It comes before every allow rule. Narrow it, if these prompts are not meant.',
    };
  if (decidedBy === 'mode') return { label: '`plan` mode', remedy: 'Leave `plan` mode.' };
  if (cause === 'protected-path')
    return {
      label: 'A write to a protected path',
      remedy: '`bypassPermissions` mode skips these, and `auto` mode hands them to the classifier.',
    };
  if (cause === 'critical-path')
    return {
      label: 'A removal that could reach a critical path',
      remedy: `${PLAINLY} that name what they remove.`,
    };
  if (cause === 'blocked-read')
    return {
      label: '`blockReadsOutsideWorkingDirectories`',
      remedy: 'Add the folder to `additionalDirectories`.',
    };
  return (
    BY_CITATION.get(claim) ?? {
      label: 'A line that Claude Code cannot check',
      remedy: `${PLAINLY}, one to a call, or move the line into a script and allow that.`,
    }
  );
}

/** For a prompt that rules can end. */
export function labelOf({ tool }: Call, { wants, cause }: Finding): string {
  if (wants && 'path' in wants)
    return wants.tool === 'Read' || cause === 'outside-path'
      ? 'A path outside the project'
      : 'An edit with no rule';
  if (tool === 'Bash') return 'A command with no rule';
  return isMcp(tool)
    ? 'An MCP tool with no rule'
    : tool === 'Skill'
      ? 'A skill that grants tools'
      : 'A web fetch or search';
}

export function causesOf(prompts: Explained[]): Cause[] {
  return [...groupBy(prompts, ({ label }) => label)]
    .map(([label, alike]): Cause => {
      const commonest = [...groupBy(alike, ({ claim }): ClaimId => claim).values()].reduce((a, b) =>
        timesOf(b) > timesOf(a) ? b : a,
      );
      const { claim, example, remedy } = commonest.reduce((a, b) =>
        b.example.length < a.example.length ? b : a,
      );
      const helped = timesOf(alike.filter(({ sandboxHelps }) => sandboxHelps));
      const sandbox =
        helped > 0
          ? ` The sandbox, with \`autoAllowBashIfSandboxed\`, would end ${figure(helped)} of them.`
          : '';
      return { label, prompts: timesOf(alike), claim, example, ...(remedy && { remedy: remedy + sandbox }) };
    })
    .sort((a, b) => b.prompts - a.prompts);
}
