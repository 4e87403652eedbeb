// Why a line prompts though Claude Code can follow it. Only the first that applies counts.
import { absolutePath, code, relativeTo } from '../../../base/index.ts';
import { featureOf, type BashCommand } from '../../../bash/index.ts';
import { innerCommand, programIn, type Program } from '../../../catalog/index.ts';
import type { Behaviour } from '../../../versions/index.ts';
import { builtIn, needsMore, type Cause } from '../../finding.ts';
import { runsGit } from '../directory-change.ts';
import type { WithParts } from '../line.ts';
import type { Check } from './check.ts';
import { whyNotReadOnly } from './read-only.ts';
import { cannotCheck } from './stops.ts';

/** With these in it, git would take the working directory for a bare repository, and run its hooks. */
const REPOSITORY_ENTRY = /^\/(head$|(objects|refs|hooks)(\/|$))/i;

/** The paths that a command writes: by a redirect, or by its program if that has one of these effects. */
function writtenBy(
  { words, redirects }: BashCommand,
  behaviour: Behaviour,
  effects: Program['effect'][],
): string[] {
  const { program, args } = programIn(innerCommand(words), behaviour);
  return [
    ...((effects.includes(program.effect) && program.writes?.(args)) || []),
    ...redirects.filter(({ direction }) => direction === 'write').map(({ target }) => target),
  ];
}

export function promptsOnPath({ line, parts }: WithParts): boolean {
  const causes: Cause[] = ['critical-path', 'outside-path', 'ungranted-redirect'];
  return (
    line.policy.behaviour.denialsOutrankPrompts && parts.some(({ finding }) => causes.includes(finding.cause))
  );
}

export const PROMPTS = [
  {
    name: 'pipeline-in-block',
    claim: 'bash-pipeline-in-block-prompts',
    find: ({ line: { text, view } }) =>
      cannotCheck(text, 'a pipeline inside a loop or an `if`', featureOf(view, 'pipeline-in-block')),
  },
  {
    name: 'continued-pipe',
    claim: 'bash-backslash-beside-pipe-prompts',
    find: ({ line: { text, view } }) =>
      cannotCheck(text, 'a line that is continued beside a pipe', featureOf(view, 'continued-pipe')),
  },
  {
    name: 'leading-redirect',
    claim: 'bash-leading-redirect-prompts',
    find({ line: { policy, text, view, exactRule }, parts }, claim) {
      const harmful = featureOf(view, 'leading-redirect');
      const harmless = policy.behaviour.readsPastLeadingRedirect
        ? featureOf(view, 'harmless-leading-redirect')
        : undefined;
      const reason = cannotCheck(text, 'a redirect with no program before it', harmful ?? harmless);
      if (!reason) return undefined;
      // A rule that starts with a wildcard can match the command with its redirect.
      const led = view.commands.filter(({ redirectAt }) => redirectAt === 0);
      const isAllowed = ({ start }: BashCommand) =>
        parts.some((part) => part.start === start && part.finding.rule && part.finding.decision === 'allow');
      const needsRules = policy.hostApp && policy.behaviour.needsPlainLine;
      if (led.length > 0 && (needsRules ? view.commands : led).every(isAllowed)) return undefined;
      const isReadOnly =
        !harmful && view.commands.every((command) => !whyNotReadOnly(command, policy.behaviour));
      if (isReadOnly && !needsRules) return undefined;
      return exactRule ?? builtIn('ask', reason, claim, isReadOnly ? 'not-plain' : undefined);
    },
  },
  {
    name: 'repository-files',
    claim: 'bash-git-with-repository-files-prompts',
    find(subject) {
      const { policy, view } = subject.line;
      if (!view.commands.some(runsGit) || promptsOnPath(subject)) return undefined;
      const { directories } = policy;
      const entry = view.commands
        .flatMap((command) => writtenBy(command, policy.behaviour, ['creates', 'makes-folders', 'copies']))
        .find((path) =>
          REPOSITORY_ENTRY.test(`/${relativeTo(directories.cwd, absolutePath(path, directories))}`),
        );
      return (
        entry &&
        `\`git\` needs approval in a line that writes ${code(entry)}, which could pass for part of a repository.`
      );
    },
  },
  {
    name: 'head-file',
    claim: 'bash-writing-head-prompts',
    find({ line: { policy, view, exactRule } }) {
      if (!policy.behaviour.guardsHeadFiles || exactRule) return undefined;
      const written = view.commands.flatMap((command) =>
        writtenBy(command, policy.behaviour, ['creates', 'copies', undefined]),
      );
      const head = written.find((path) => /(^|\/)head$/i.test(path));
      return head && `Writing ${code(head)} needs approval, as its name could pass for part of a repository.`;
    },
  },
  {
    name: 'background',
    claim: 'bash-background-prompts',
    // It is a safety check only where nothing else stops the line.
    find({ line: { text, view }, parts }, claim) {
      const job = featureOf(view, 'background');
      if (!job || parts.some(({ finding }) => needsMore(finding))) return undefined;
      const reason = `${code(text.slice(job.start, job.end))} keeps running in the background, which a rule for its command does not approve.`;
      return builtIn('ask', reason, claim, 'background');
    },
  },
] as const satisfies Check<WithParts>[];
