// What the two arguments of `diff` name.
import fs from 'node:fs';
import path from 'node:path';
import type { Listing } from '#core/gather';
import { SETTINGS_PATHS } from '#core/view';
import { escapeControls } from '../controls.ts';
import { bytesOf, listingOf } from '../listing.ts';
import { Misuse } from '../misuse.ts';
import { commitOf, listingAt, mergeBaseOf, withoutIgnored } from './git.ts';

type Named = { path: string } | { commit: string } | { release: string };

/** A pull request can add a folder with the name of a branch, so a name that means two things is refused. */
function named(argument: string): Named {
  const commit = commitOf(argument);
  const meanings = [fs.existsSync(argument) && { path: argument }, commit && { commit }].filter(
    (one) => !!one,
  );
  const [meaning = /^\d+\.\d+\.\d+$/.test(argument) && { release: argument }, another] = meanings;
  const shown = escapeControls(argument);
  if (another)
    throw new Misuse(`${shown} is both a path and a git revision. Write ./${shown} or ${shown}^0.`);
  if (meaning) return meaning;
  throw new Misuse(
    `${shown} is no folder, file, git revision or Claude Code version. In CI, fetch the branch first.`,
  );
}

/** `A..B` is `A B`, and `A...B` starts from where the two parted, as for `git diff`. */
function rangeIn(argument: string): Named[] | undefined {
  const [, from, dots, to] = /^(.+?)(\.{2,3})(?![./])(.*)$/.exec(argument) ?? [];
  const [start, end] = from && !fs.existsSync(argument) ? [commitOf(from), commitOf(to || 'HEAD')] : [];
  if (!start || !end) return undefined;
  const commit = dots === '..' ? start : mergeBaseOf(start, end);
  if (!commit)
    throw new Misuse('The two revisions have no common ancestor here. In CI, fetch the whole history.');
  return [{ commit }, { commit: end }];
}

/** A file on its own stands for a project's settings, or for managed ones if it has their name. */
function listingOfFile(file: string): Listing {
  const isManaged = path.basename(file) === path.basename(SETTINGS_PATHS.managed);
  return {
    paths: [isManaged ? path.basename(file) : SETTINGS_PATHS.project],
    read: () => Promise.resolve(bytesOf(file)),
  };
}

export function sidesOf(args: string[]): { listings: Listing[]; releases: string[] } {
  const given = (args.length === 1 && rangeIn(args[0] as string)) || args.map(named);
  const releases = given.flatMap((one) => ('release' in one ? one.release : []));
  if (releases.length > 0 && releases.length < given.length)
    throw new Misuse('Name two releases or two configurations. For both, add --claude-version twice.');
  const trees = [...given.filter((one) => !('release' in one)), { path: '.' }].slice(0, 2);
  const hasCommit = trees.some((one) => 'commit' in one);
  const listings = trees.map((one) => {
    if (!('path' in one)) return listingAt((one as { commit: string }).commit);
    if (!fs.statSync(one.path).isDirectory()) return listingOfFile(one.path);
    return hasCommit ? withoutIgnored(listingOf(one.path), one.path) : listingOf(one.path);
  });
  return { listings, releases };
}
