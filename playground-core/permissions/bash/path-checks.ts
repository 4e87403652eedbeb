import { code } from '../../explanation.ts';
import { editGrant, hasReadRules, pathRuleFinding, readGrant, workingDirectoryOf } from '../files.ts';
import { builtIn, noRule, type Finding } from '../finding.ts';
import { absolutePath } from '../paths.ts';
import type { Policy } from '../policy.ts';
import type { Place } from './directory-change.ts';
import { pathArgumentsOf } from './path-arguments.ts';
import { UNKNOWN, type ShellRedirect } from './script.ts';
import { baseName } from './wrappers.ts';

export const THROUGH_FOLDER = 'file-rules-miss-paths-through-missing-folders';

const GLOB = /[*?[]/;
const WRITE_AFTER_CD = builtIn(
  'ask',
  'After this `cd`, Claude Code cannot tell where a write lands.',
  'bash-cd-then-write-prompts',
);

const PROTECTED_AFTER_CD = builtIn(
  'ask',
  'After this `cd`, a write to a protected path gets an ordinary prompt, not the safety check.',
  'bash-cd-weakens-protected-paths',
);

/** Globs are never expanded: the directory that holds the first wildcard stands for the whole pattern. */
function resolve({ directories: { home } }: Policy, path: string, cwd: string): string {
  const wildcard = path.search(GLOB);
  return absolutePath(wildcard < 0 ? path : path.slice(0, path.lastIndexOf('/', wildcard) + 1), {
    home,
    cwd,
  });
}

function denial(
  policy: Policy,
  tool: 'Read' | 'Edit',
  path: string,
  { cwd, maybeCwd }: Place,
): Finding | undefined {
  if (/^~[^/]/.test(path) || (climbs(path) && !policy.behaviour.checksMorePaths)) return undefined;
  const claim = climbs(path) ? THROUGH_FOLDER : 'file-rules-reach-bash';
  const under = (base: string) => pathRuleFinding(policy, 'deny', tool, resolve(policy, path, base), claim);
  return under(cwd) ?? (maybeCwd && policy.behaviour.checksMorePaths ? under(maybeCwd) : undefined);
}

function uncheckable(path: string): Finding {
  const reason = `Claude Code cannot tell which file ${code(path.replaceAll(UNKNOWN, '…'))} is.`;
  return builtIn('ask', reason, 'bash-unchecked-paths-prompt');
}

/** A `..` after a name could leave by a symbolic link. */
function climbs(path: string): boolean {
  const segments = path.split('/');
  const firstName = segments.findIndex((segment) => !/^\.{0,2}$/.test(segment));
  return firstName >= 0 && segments.includes('..', firstName);
}

const isAmbiguous = (path: string) => /[$`]|^~[^/]/.test(path) || climbs(path);

function outside(path: string, tool: 'Read' | 'Edit'): Finding {
  const reason = `${code(path)} is outside the working directories, and no \`${tool}\` allow rule covers it.`;
  return noRule(reason, 'bash-paths-outside-prompt');
}

function checkReadPath(policy: Policy, path: string, place: Place): Finding | undefined {
  if (path === '/dev/stdin') return undefined;
  const absolute = resolve(policy, path, place.cwd);
  const stop = denial(policy, 'Read', path, place) ?? (isAmbiguous(path) ? uncheckable(path) : undefined);
  if (stop || !readGrant(policy, absolute)) return stop ?? outside(absolute, 'Read');
  const isAtRisk = place.readsUnsure && policy.behaviour.checksMorePaths && hasReadRules(policy, 'deny');
  if (!isAtRisk || /^[/~]/.test(path)) return undefined;
  const reason = `After this \`cd\`, Claude Code cannot tell whether a \`Read\` deny rule covers ${code(path)}.`;
  return builtIn('ask', reason, 'bash-cd-then-read-prompts');
}

function checkWrittenPath(policy: Policy, path: string, place: Place): Finding | undefined {
  if (GLOB.test(path)) return uncheckable(path);
  if (place.writesUnsure && !policy.behaviour.denialsOutrankPrompts) return WRITE_AFTER_CD;
  const absolute = resolve(policy, path, place.cwd);
  const isUnclear = isAmbiguous(path) || path.includes(UNKNOWN);
  const denied = path.includes(UNKNOWN) ? undefined : denial(policy, 'Edit', path, place);
  const grant = denied ?? (isUnclear ? uncheckable(path) : editGrant(policy, absolute));
  if (grant?.guard && place.writesUnsure) return PROTECTED_AFTER_CD;
  if (grant && grant.decision !== 'allow') return grant;
  if (place.writesUnsure) return WRITE_AFTER_CD;
  return (grant ?? workingDirectoryOf(policy, absolute)) ? undefined : outside(absolute, 'Edit');
}

/** Where `cp` or `mv` would put each source, were the last operand a directory. */
function landings(program: string, paths: string[]): string[] {
  if (program !== 'cp' && program !== 'mv') return [];
  return paths.slice(0, -1).map((source) => `${paths.at(-1)}/${baseName(source)}`);
}

/** What stops a command on account of the files that it names, in the order that Claude Code checks. */
export function checkPathArguments(
  policy: Policy,
  words: readonly string[],
  place: Place,
): (Finding | undefined)[] {
  const { access, paths = [], sources = [] } = pathArgumentsOf(words, policy.behaviour) ?? {};
  if (access !== 'write') return paths.map((path) => checkReadPath(policy, path, place));
  const [program = ''] = words;
  const hasFlag = (program === 'cp' || program === 'mv') && words.some((word) => word.startsWith('-'));
  return [
    hasFlag
      ? builtIn('ask', `${code(program)} with any flag needs approval.`, 'bash-cp-and-mv-flags-prompt')
      : undefined,
    // The prompt for a flag comes first, and hides the safety check.
    ...paths
      .map((path) => checkWrittenPath(policy, path, place))
      .filter((found) => !(hasFlag && found?.guard)),
    ...(policy.behaviour.checksCopyDestinations ? landings(program, paths) : []).map((path) =>
      denial(policy, 'Edit', path, place),
    ),
    ...(policy.behaviour.checksMorePaths ? sources.map((path) => denial(policy, 'Read', path, place)) : []),
  ];
}

export function checkRedirect(
  policy: Policy,
  { target, direction }: ShellRedirect,
  place: Place,
): Finding | undefined {
  if (target === '/dev/null') return undefined;
  if (direction === 'read') {
    if (!policy.behaviour.checksMorePaths) return undefined;
    return (
      checkReadPath(policy, target, place) ??
      (place.writesUnsure && !target.startsWith('/') ? uncheckable(target) : undefined)
    );
  }
  const path = resolve(policy, target, place.cwd);
  const isFromHome = target.startsWith('~');
  const stop =
    (GLOB.test(target) ? denial(policy, 'Edit', target, place) : undefined) ??
    checkWrittenPath(policy, target, isFromHome ? policy.directories : place);
  if (stop && stop.decidedBy !== 'no-rule') return stop;
  if (isFromHome) return uncheckable(target);
  const reason = `The redirect writes to ${code(path)}, and no \`Edit\` allow rule covers that.`;
  return editGrant(policy, path) ?? noRule(reason, 'bash-redirects-are-writes');
}
