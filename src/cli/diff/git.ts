// A revision, as the core's `gather` takes it. Git is only ever asked to print.
import { spawnSync } from 'node:child_process';
import { LIMITS } from '#core';
import { OVER_LIMIT, type Listing } from '#core/gather';
import { isNeverEntered } from '#core/view';

/** Nothing if git fails, or is not installed. */
function git(args: string[], cwd?: string): Buffer | undefined {
  const { status, stdout } = spawnSync('git', args, { cwd, maxBuffer: 2 ** 30 });
  return status === 0 ? stdout : undefined;
}

const lineOf = (...args: string[]) => git(args)?.toString().trim();

export const commitOf = (revision: string) =>
  lineOf('rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`);

export const mergeBaseOf = (one: string, other: string) => lineOf('merge-base', one, other);

/** What lies under the current folder in that commit. */
export function listingAt(commit: string): Listing {
  const blobs = new Map<string, { mode: string; id: string; size: number }>();
  const listed = git(['ls-tree', '-r', '-l', '-z', commit]);
  for (const row of listed?.toString().split('\0') ?? []) {
    const [, mode = '', id = '', size = '', path] = /^(\d+) blob (\w+) +(\S+)\t(.*)$/s.exec(row) ?? [];
    if (path && !path.split('/').some(isNeverEntered)) blobs.set(path, { mode, id, size: Number(size) });
  }
  function read(path: string): Buffer | string {
    const { id = '', size = 0 } = blobs.get(path) ?? {};
    return size > LIMITS.settingsBytes
      ? OVER_LIMIT
      : (git(['cat-file', 'blob', id]) ?? 'cannot be read from git');
  }
  const isLink = (path: string) => blobs.get(path)?.mode === '120000';
  return {
    paths: [...blobs.keys()].filter((path) => !isLink(path)),
    symlinks: Object.fromEntries(
      [...blobs.keys()].filter(isLink).map((path) => [path, read(path).toString()]),
    ),
    unreadable: listed ? {} : { '.': 'cannot be listed by git' },
    read: (path) => Promise.resolve(read(path)),
    isExecutable: (path) => blobs.get(path)?.mode === '100755',
  };
}

/** A working tree as it would be committed: without what git ignores, such as `settings.local.json`, or what lies outside. */
export function withoutIgnored(listing: Listing, folder: string): Listing {
  const listed = git(
    ['-c', 'core.fsmonitor=false', 'ls-files', '-z', '--cached', '--others', '--exclude-standard'],
    folder,
  );
  if (!listed) return listing;
  const kept = new Set(listed.toString().split('\0'));
  const only = (entries: Record<string, string> = {}, isKept = (path: string) => kept.has(path)) =>
    Object.fromEntries(Object.entries(entries).filter(([path]) => isKept(path)));
  return {
    ...listing,
    paths: listing.paths.filter((path) => kept.has(path)),
    symlinks: only(listing.symlinks),
    unreadable: only(
      listing.unreadable,
      (path) => path === '.' || [...kept].some((one) => one.startsWith(`${path}/`)),
    ),
  };
}
