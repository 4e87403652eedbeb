// Checks that a few releases had, and later ones took back.
import { absolutePath, code, isWithin } from '../../../base/index.ts';
import { filesOf, innerCommand, wrappingAt } from '../../../catalog/index.ts';
import { builtIn } from '../../finding.ts';
import type { InLine } from '../line.ts';
import type { Check } from './check.ts';
import { pathDenial } from './paths.ts';

/** Their arguments are text. */
const NAMES_NO_FILES = /^(echo|printf|test|\[|\[\[)$/;

const isRecursive = ([program = '', ...args]: string[]) =>
  program === 'rg' ||
  (program === 'git' && args[0] === 'grep') ||
  (/^([ef]?grep|cp|diff)$/.test(program) && args.some((arg) => /^-[a-zA-Z]*[rR]|^--recursive$/.test(arg)));

/** The command behind `eval`, or behind a wrapper that the checks on paths stop at. */
function behindOpaque(words: string[]): string[] {
  const start = words[0] === 'eval' ? 1 : wrappingAt(words, 0)?.start;
  if (start === undefined || words[0] === 'sudo') return [];
  return innerCommand(words.slice(start).flatMap((word) => (words[0] === 'eval' ? word.split(' ') : word)));
}

export const WITHDRAWN_FILE_CHECKS = [
  {
    name: 'any-argument',
    claim: 'read-rules-skip-other-arguments',
    find({ line: { policy }, words: [program = '', ...args], files, place }, claim) {
      if (!policy.behaviour.readRulesMatchAnyArgument || NAMES_NO_FILES.test(program)) return undefined;
      // Where the program's files are known, its other operands are not taken for files.
      const isKnown = program !== 'git' && (files.reads ?? files.writes);
      return args
        .filter((arg) => !isKnown || arg.startsWith('-'))
        .map((arg) => arg.replace(/^(@|[^=]+=|-[a-zA-Z](?=[./~]))/, ''))
        .flatMap((path) => (path.includes(':') ? [path, path.slice(path.lastIndexOf(':') + 1)] : path))
        .flatMap((path) => (path && !path.startsWith('-') && pathDenial(policy, 'Read', path, place)) || [])
        .map((finding) => ({ ...finding, claim }));
    },
  },
  {
    name: 'searched-folder',
    claim: 'read-rules-skip-other-arguments',
    find({ line: { policy }, words, files, place }, claim) {
      if (!policy.behaviour.readRulesGuardSearchedFolders || !isRecursive(words)) return undefined;
      // A rule's fixed part, up to the folder that holds its first wildcard.
      const guarded = policy.index
        .withContent('deny', 'Read')
        .flatMap(({ path }) => path?.resolved.replace(/\/[^/]*[*?[].*/, '') ?? []);
      const folder = files.reads?.find((path) =>
        guarded.some((fixed) =>
          isWithin(fixed, absolutePath(path, { ...policy.directories, cwd: place.cwd })),
        ),
      );
      const reason = `A \`Read\` deny rule may cover a file under ${code(folder ?? '')}.`;
      return folder && builtIn('ask', reason, claim, 'blocked-read');
    },
  },
  {
    name: 'files-behind-opaque-command',
    claim: 'file-rules-see-past-few-wrappers',
    find({ line: { policy, stop }, words, place }, claim) {
      if (stop?.check !== 'opaque-command' || !policy.behaviour.fileRulesSeeIntoOpaqueCommands)
        return undefined;
      return filesOf(behindOpaque(words), policy.behaviour)
        .reads?.flatMap((path) => pathDenial(policy, 'Read', path, place) ?? [])
        .map((finding) => ({ ...finding, claim }));
    },
  },
] as const satisfies Check<InLine>[];
