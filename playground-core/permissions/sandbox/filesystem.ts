// What a sandboxed command can read and write, on Linux.
import { code, foldersDownTo, isWithin, wordsOf } from '../../base/index.ts';
import type { Policy } from '../policy.ts';
import { describeEntry, entryOf, type Access } from './access.ts';
import { holdOf, pathListsOf, type Region } from './path-lists.ts';
import { firstIn, managedOf, ownOf, type Sandbox } from './settings.ts';

type Lists = ReturnType<typeof pathListsOf>;
type Hold = Region & { at: string };

/** Of the regions that hold a path, the one nearest to it. */
function nearest(regions: Region[], path: string): Hold | undefined {
  const holds = regions.flatMap((region) =>
    [holdOf(region, path) ?? []].flat().map((at) => ({ ...region, at })),
  );
  return holds.sort((a, b) => b.at.length - a.at.length)[0];
}

const named = ({ entry, at }: Hold) => (entry ? describeEntry(entry) : `The built-in entry for ${code(at)}`);
const by = ({ entry }: Hold) => entry && { entry: entryOf(entry) };

const IN_EVERY_FOLDER = wordsOf(
  '.claude/settings.json .claude/settings.local.json .claude/skills .claude/agents .claude/commands .claude/hooks .mcp.json',
);
const IN_PROJECT = wordsOf(
  '.git/hooks .git/config .bashrc .bash_profile .zshrc .zprofile .profile .gitconfig .gitmodules .ripgreprc .vscode .idea',
);

const IN_HOME = [
  ...IN_EVERY_FOLDER.filter((name) => name !== '.mcp.json'),
  ...wordsOf('.claude.json .claude/CLAUDE.md .claude/rules .claude/plugins'),
];

function isProtected({ directories: { home, projectRoot } }: Policy, path: string): boolean {
  return [
    ...foldersDownTo(projectRoot).flatMap((folder) => IN_EVERY_FOLDER.map((name) => `${folder}/${name}`)),
    ...IN_PROJECT.map((name) => `${projectRoot}/${name}`),
    ...IN_HOME.map((name) => `${home}/${name}`),
  ].some((one) => isWithin(path, one));
}

const OPEN_IN_SSH = /\/\.ssh\/(known_hosts|allowed_signers|[^/]*\.pub)$/;

function readOf(lists: Lists, path: string, writable?: Hold): Access {
  const closed = lists.denyRead.filter(({ entry }) => entry ?? !OPEN_IN_SSH.test(path));
  const denial = nearest(closed, path);
  if (!denial)
    return {
      decision: 'allow',
      reason: 'Nothing closes it, and a sandboxed command reads anywhere else.',
      claim: 'sandbox-default-reads',
    };
  const grant = nearest(lists.allowRead.used, path);
  if (grant && grant.at.length >= denial.at.length) {
    const lifted =
      nearest(
        closed.filter(({ entry }) => entry?.scope === 'managed'),
        path,
      ) ?? denial;
    const isLower = lifted.entry?.scope === 'managed' && grant.entry?.scope !== 'managed';
    return {
      decision: 'allow',
      ...by(grant),
      ...(lifted.entry && { reopens: entryOf(lifted.entry) }),
      reason: `${named(grant)} reopens what ${named(lifted).replace(/^The/, 'the')} closes.`,
      claim: isLower ? 'sandbox-user-reopens-managed-denial' : 'sandbox-filesystem-keys',
    };
  }
  // A closed file stays closed. A closed folder is covered over, and what is writable is mounted again on top.
  if (
    writable &&
    writable.at.length >= denial.at.length &&
    denial.at !== path &&
    !denial.entry?.key.includes('credentials')
  )
    return {
      decision: 'allow',
      ...by(writable),
      reason: `${named(denial)} covers it, but ${code(writable.at)} is writable, and so stays readable.`,
      claim: 'sandbox-writable-stays-readable',
    };
  const ignored = nearest(lists.allowRead.ignored, path);
  if (ignored)
    return {
      decision: 'deny',
      ...by(denial),
      reason: `${named(denial)} closes it, and ${named(ignored)} may not reopen that.`,
      claim: 'sandbox-project-cannot-reopen',
    };
  const claim = !denial.entry
    ? 'sandbox-hides-ssh-and-aws'
    : denial.entry.key.startsWith('sandbox')
      ? 'sandbox-filesystem-keys'
      : 'sandbox-enforces-read-rules';
  return { decision: 'deny', ...by(denial), reason: `${named(denial)} closes it.`, claim };
}

function writeOf(policy: Policy, lists: Lists, path: string, read: Access, grant?: Hold): Access {
  const denial = nearest(lists.denyWrite.used, path);
  if (denial)
    return {
      decision: 'deny',
      ...by(denial),
      reason: `${named(denial)} closes it.`,
      claim: 'sandbox-filesystem-keys',
    };
  if (!grant) {
    const ignored = nearest(lists.allowWrite.ignored, path);
    if (!ignored)
      return {
        decision: 'deny',
        reason: 'It is outside the working directories, and no entry opens it.',
        claim: 'sandbox-default-writes',
      };
    return ignored.at === ignored.path
      ? {
          decision: 'deny',
          reason: `${named(ignored)} does not count, because managed settings hold the sandbox.`,
          claim: 'sandbox-lock-ignores-project',
        }
      : {
          decision: 'deny',
          reason: `${named(ignored)} does not count, because it has a wildcard.`,
          claim: 'sandbox-write-globs-are-skipped',
        };
  }
  if (isProtected(policy, path))
    return {
      decision: 'deny',
      reason: 'It is configuration, which no entry can open.',
      claim: 'sandbox-protects-configuration',
    };
  // What is reopened inside a closed folder is mounted for reading only.
  const closed = nearest(lists.denyRead, path);
  const isReadOnly = closed && closed.at.length > grant.at.length && (closed.at !== path || !read.reopens);
  if (read.decision === 'deny' || isReadOnly)
    return {
      decision: 'deny',
      ...(closed && by(closed)),
      reason: 'It lies in a path that is closed for reading, where no write reaches the real file.',
      claim: 'sandbox-writable-stays-readable',
    };
  const missed = nearest(lists.denyWrite.ignored, path);
  if (missed)
    return {
      decision: 'allow',
      ...by(grant),
      reason: `${named(missed)} does not count, because it has a wildcard.`,
      claim: 'sandbox-write-globs-are-skipped',
    };
  const reason = grant.entry
    ? `${named(grant)} opens it.`
    : `It is in ${code(grant.at)}, a working directory.`;
  return {
    decision: 'allow',
    ...by(grant),
    reason,
    claim: grant.entry ? 'sandbox-filesystem-keys' : 'sandbox-default-writes',
  };
}

/** Where managed settings say anything about files, only they can lift the limits. */
function isDisabled({ files }: Sandbox): boolean {
  const managed = managedOf(files);
  const isPinned = firstIn(
    managed,
    ({ filesystem, credentials }) => filesystem ?? credentials?.files?.find(({ mode }) => mode === 'deny'),
  );
  return firstIn(isPinned ? managed : ownOf(files), ({ filesystem }) => filesystem?.disabled) === true;
}

export function accessTo(policy: Policy, sandbox: Sandbox, written: string): { read: Access; write: Access } {
  if (isDisabled(sandbox)) {
    const open: Access = {
      decision: 'allow',
      reason: '`filesystem.disabled` lifts every limit on files.',
      claim: 'sandbox-filesystem-disabled',
    };
    return { read: open, write: open };
  }
  const path = policy.links.real(written);
  const lists = pathListsOf(policy, sandbox);
  const writable = nearest([...lists.workingDirectories, ...lists.allowWrite.used], path);
  const read = readOf(lists, path, writable);
  return { read, write: writeOf(policy, lists, path, read, writable) };
}
