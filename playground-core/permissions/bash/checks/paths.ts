import { absolutePath, code } from '../../../base/index.ts';
import type { BashCommand, Redirect } from '../../../bash/index.ts';
import { filesOf, innerCommand, UNKNOWN } from '../../../catalog/index.ts';
import { editGrant, hasReadRules, pathRuleFinding, readGrant, workingDirectoryOf } from '../../files.ts';
import { builtIn, noRule, type Finding } from '../../finding.ts';
import type { Policy } from '../../policy.ts';
import type { Place } from '../directory-change.ts';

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

export function pathDenial(
  policy: Policy,
  tool: 'Read' | 'Edit',
  path: string,
  { cwd, reached = [] }: Place,
): Finding | undefined {
  if (/^~[^/]/.test(path) || (climbs(path) && !policy.behaviour.checksClimbingPaths)) return undefined;
  const under = (base: string) => {
    const file = resolve(policy, path, base);
    // Older versions go straight to the real file, past any link between.
    const further = policy.behaviour.rulesResolveLinks ? undefined : [policy.links.real(file)];
    return pathRuleFinding(policy, 'deny', tool, file, 'file-rules-reach-bash', further);
  };
  const found =
    under(cwd) ?? (policy.behaviour.checksPathsBehindCd ? reached.map(under).find(Boolean) : undefined);
  return found && climbs(path)
    ? { ...found, cause: 'rule-through-folder', claim: 'file-rules-miss-paths-through-missing-folders' }
    : found;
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
  return noRule(reason, 'bash-paths-outside-prompt', 'outside-path', { tool, path });
}

export function checkReadPath(policy: Policy, path: string, place: Place): Finding | undefined {
  if (path === '/dev/stdin') return undefined;
  const absolute = resolve(policy, path, place.cwd);
  const stop = pathDenial(policy, 'Read', path, place) ?? (isAmbiguous(path) ? uncheckable(path) : undefined);
  const real = policy.links.real(absolute);
  if (stop || !readGrant(policy, real)) return stop ?? outside(real, 'Read');
  const isAtRisk = place.readsUnsure && hasReadRules(policy, 'deny');
  if (!isAtRisk || /^[/~]/.test(path)) return undefined;
  const reason = `After this \`cd\`, Claude Code cannot tell whether a \`Read\` deny rule covers ${code(path)}.`;
  return builtIn('ask', reason, 'bash-cd-then-read-prompts');
}

export function checkWrittenPath(policy: Policy, path: string, place: Place): Finding | undefined {
  if (GLOB.test(path)) return uncheckable(path);
  if (place.writesUnsure && !policy.behaviour.checksPathsBehindCd) return WRITE_AFTER_CD;
  const absolute = resolve(policy, path, place.cwd);
  const isUnclear = isAmbiguous(path) || path.includes(UNKNOWN);
  const denied = path.includes(UNKNOWN) ? undefined : pathDenial(policy, 'Edit', path, place);
  const grant = denied ?? (isUnclear ? uncheckable(path) : editGrant(policy, absolute));
  if (grant?.cause === 'protected-path' && place.writesUnsure) return PROTECTED_AFTER_CD;
  if (grant && grant.decision !== 'allow') return grant;
  if (place.writesUnsure) return WRITE_AFTER_CD;
  return (grant ?? workingDirectoryOf(policy, absolute)) ? undefined : outside(absolute, 'Edit');
}

/** Whether a command writes a file that no `Edit` rule or mode grants. */
export function writesUngranted(policy: Policy, { words }: BashCommand): boolean {
  const { writes = [] } = filesOf(innerCommand(words), policy.behaviour);
  return writes.some((path) => !editGrant(policy, absolutePath(path, policy.directories)));
}

export function checkRedirect(
  policy: Policy,
  { target, direction }: Redirect,
  place: Place,
): Finding | undefined {
  if (target === '/dev/null') return undefined;
  if (direction === 'read') {
    if (!policy.behaviour.checksInputRedirects) return undefined;
    return (
      checkReadPath(policy, target, place) ??
      (place.writesUnsure && !target.startsWith('/') ? uncheckable(target) : undefined)
    );
  }
  const path = resolve(policy, target, place.cwd);
  const isFromHome = target.startsWith('~');
  const stop =
    (GLOB.test(target) ? pathDenial(policy, 'Edit', target, place) : undefined) ??
    checkWrittenPath(policy, target, isFromHome ? policy.directories : place);
  if (stop && stop.decidedBy !== 'no-rule') return stop;
  if (isFromHome) return uncheckable(target);
  const reason = `The redirect writes to ${code(path)}, and no \`Edit\` allow rule covers that.`;
  return (
    editGrant(policy, path) ??
    noRule(reason, 'bash-redirects-are-writes', 'ungranted-redirect', { tool: 'Edit', path })
  );
}
