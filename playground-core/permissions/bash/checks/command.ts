// What can stop one command, or one redirect. Every check runs.
import { baseName, code } from '../../../base/index.ts';
import type { Redirect } from '../../../bash/index.ts';
import { programsOf } from '../../../catalog/index.ts';
import { runsGit } from '../directory-change.ts';
import type { InLine, WithParts } from '../line.ts';
import { runChecks, type Check } from './check.ts';
import { checkReadPath, checkRedirect, checkWrittenPath, pathDenial } from './paths.ts';
import { checkCriticalRemoval } from './removal.ts';
import { denyAndAskRules } from './rules.ts';
import { WITHDRAWN_FILE_CHECKS } from './withdrawn.ts';

const isCopy = ({ line, words }: InLine) =>
  programsOf(line.policy.behaviour).get(words[0] ?? '')?.effect === 'copies';

const NAMED_FILES = [
  {
    name: 'copy-flag',
    claim: 'bash-cp-and-mv-flags-prompt',
    find: (subject) =>
      isCopy(subject) &&
      subject.words.some((word) => word.startsWith('-')) &&
      `${code(subject.words[0] ?? '')} with any flag needs approval.`,
  },
  {
    name: 'named-files',
    claim: 'file-rules-reach-bash',
    find: ({ line: { policy }, files: { reads, writes }, place }) =>
      (writes ?? reads)?.flatMap(
        (path) => (writes ? checkWrittenPath : checkReadPath)(policy, path, place) ?? [],
      ),
  },
  {
    name: 'copy-destinations',
    claim: 'file-rules-reach-copy-destinations',
    // Where each source would land, were the last operand a directory.
    find: (subject) => {
      const { line, files, place } = subject;
      const landing = (source: string) => `${files.writes?.at(-1)}/${baseName(source)}`;
      if (!line.policy.behaviour.checksCopyDestinations || !isCopy(subject)) return undefined;
      return files.reads?.flatMap((source) => pathDenial(line.policy, 'Edit', landing(source), place) ?? []);
    },
  },
  {
    name: 'sources',
    claim: 'file-rules-reach-more-commands',
    find: ({ line: { policy }, files: { reads, writes }, place }) =>
      writes &&
      policy.behaviour.checksCopySources &&
      reads?.flatMap((path) => pathDenial(policy, 'Read', path, place) ?? []),
  },
] as const satisfies Check<InLine>[];

export const FILE_CHECKS = [
  {
    name: 'files-in-pipeline-step',
    claim: 'bash-denial-outranks-prompt',
    find(subject) {
      const place = subject.line.moves.placeInStep?.(subject.command.start);
      return (
        place &&
        runChecks(NAMED_FILES, { ...subject, place }).flatMap(({ finding }) =>
          finding.decision === 'deny' ? finding : [],
        )
      );
    },
  },
  ...NAMED_FILES,
  ...WITHDRAWN_FILE_CHECKS,
] as const satisfies Check<InLine>[];

export const COMMAND_CHECKS = [
  {
    name: 'rules',
    claim: 'bash-deny-rules-match-text',
    find: denyAndAskRules,
  },
  {
    name: 'critical-removal',
    claim: 'critical-path-removal-asks',
    find: ({ line, words, place }) => checkCriticalRemoval(line.policy, words, place.maybeCwd ?? place.cwd),
  },
  ...FILE_CHECKS,
  {
    name: 'second-cd',
    claim: 'bash-two-cds-prompt',
    find: ({ line, command }) =>
      command === line.moves.second && 'A line that changes directory twice needs approval.',
  },
  {
    name: 'git-after-cd',
    claim: 'bash-cd-with-git-prompts',
    find: ({ line, command }) =>
      line.moves.movesGit && runsGit(command) && '`git` in a line that changes directory needs approval.',
  },
] as const satisfies Check<InLine>[];

export const REDIRECT_CHECKS = [
  {
    name: 'redirect',
    claim: 'bash-redirects-are-writes',
    find: ({ line, redirect }) => checkRedirect(line.policy, redirect, line.moves.placeAt(redirect.start)),
  },
] as const satisfies Check<WithParts & { redirect: Redirect }>[];
