// A folder on disk, as the core's `gather` takes it.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { LIMITS } from '#core';
import { isOutside, OVER_LIMIT, tidy, type Listing } from '#core/gather';
import { isNeverEntered } from '#core/view';

const whyUnread = (error: unknown) => `cannot be read (${(error as NodeJS.ErrnoException).code})`;

/** The bytes of a regular file, or why there are none. Reading a pipe or a device might never end. */
export function bytesOf(file: string): Buffer | string {
  try {
    const stats = fs.statSync(file);
    if (!stats.isFile()) return 'is not a file';
    return stats.size > LIMITS.settingsBytes ? OVER_LIMIT : fs.readFileSync(file);
  } catch (error) {
    return whyUnread(error);
  }
}

/** Where a path of the listing is on disk. */
export const onDisk = (root: string, name: string) =>
  name.startsWith('~/') ? path.join(os.homedir(), name.slice(2)) : path.resolve(root, name);

const slashed = (name: string) => name.replaceAll(path.sep, '/');

function realPathOf(file: string): string | undefined {
  try {
    return fs.realpathSync(file);
  } catch {
    return undefined;
  }
}

export function listingOf(folder: string): Listing {
  const root = fs.realpathSync(folder);
  const [paths, symlinks, unreadable]: [string[], Record<string, string>, Record<string, string>] = [
    [],
    {},
    {},
  ];
  const entered = new Set<string>();

  /** A link to an absolute path outside the project keeps that form, as it means the same on every machine. */
  function nameOf(real: string, isAbsolute: boolean): string {
    const [fromRoot, fromHome] = [path.relative(root, real), path.relative(os.homedir(), real)];
    // The core has its own name for the project's folder, and a neighbour of that name must not pass for it.
    if (!/^\.\.([\\/]|$)/.test(fromRoot) || (!isAbsolute && isOutside(tidy(slashed(fromRoot)))))
      return slashed(fromRoot);
    return slashed(fromHome.startsWith('..') ? real : `~/${fromHome}`);
  }

  function addLink(name: string): void {
    const written = fs.readlinkSync(onDisk(root, name));
    const real = realPathOf(onDisk(root, name));
    const isInside = (file: string) => !path.relative(root, file).startsWith('..');
    const next = path.resolve(path.dirname(onDisk(root, name)), written);
    // Each link of a chain inside the project stays a step of its own.
    const target = nameOf(
      real === undefined || (isInside(next) && !nameOf(next, false).split('/').some(isNeverEntered))
        ? next
        : real,
      path.isAbsolute(written) || /^[/~]/.test(name),
    );
    symlinks[name] = /^[/~]/.test(target)
      ? target
      : `./${path.posix.relative(`/${root}/${path.posix.dirname(name)}`, `/${root}/${target}`)}`;
    if (real === undefined) return;
    const isListed = !/^(\.\.|[/~])/.test(target) && !target.split('/').some(isNeverEntered);
    if (!fs.statSync(real).isDirectory()) {
      if (!isListed) paths.push(target);
      return;
    }
    paths.push(`${isListed ? nameOf(real, false) || '.' : target}/`);
    // Shared rules and skills are often linked in from elsewhere.
    if (!isListed && name.includes('.claude') && !entered.has(real) && !root.startsWith(real)) {
      entered.add(real);
      visit(target);
    }
  }

  function visit(name: string): void {
    try {
      for (const entry of fs.readdirSync(onDisk(root, name), { withFileTypes: true })) {
        const child = name ? `${name}/${entry.name}` : entry.name;
        if (isNeverEntered(entry.name)) continue;
        if (entry.isDirectory()) visit(child);
        else if (entry.isSymbolicLink()) addLink(child);
        else paths.push(child);
      }
    } catch (error) {
      unreadable[name || '.'] = whyUnread(error);
    }
  }

  visit('');
  return {
    ...{ paths, symlinks, unreadable },
    read: (name) => Promise.resolve(bytesOf(onDisk(root, name))),
    isExecutable:
      process.platform === 'win32'
        ? undefined
        : (name) => ((fs.statSync(onDisk(root, name), { throwIfNoEntry: false })?.mode ?? 0) & 0o100) !== 0,
  };
}
