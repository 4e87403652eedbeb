// Which settings files a session reads, given where it was started.
import { code, folderOf, foldersDownTo, isWithin, resolvePath, type Step, type Tree } from '../base/index.ts';
import { SETTINGS_PATHS, type Scope } from './scopes.ts';

export interface Launch {
  home: string;
  /** The folder in which Claude Code was started. */
  start: string;
  /** The top of the checkout or worktree that holds `start`, or `start` itself outside any. */
  top: string;
  /** The top of the main checkout. It differs from `top` only in a worktree. */
  root: string;
  isInRepository: boolean;
}

/** The nearest `.git` at or above `start` marks the checkout. `root` is taken to have one. */
export function launchIn(tree: Tree, { home, start, root }: Pick<Launch, 'home' | 'start' | 'root'>): Launch {
  const isTop = (folder: string) =>
    folder === root || tree.get(`${folder}/.git`) !== undefined || tree.isFolder(`${folder}/.git`);
  const found = foldersDownTo(start).findLast(isTop);
  const top = found ?? start;
  const [, gitFolder] =
    /^gitdir: (.+)\/worktrees\/[^/\n]+\/?\s*$/.exec(tree.get(`${top}/.git`)?.text ?? '') ?? [];
  return {
    home,
    start,
    top,
    isInRepository: found !== undefined,
    root: gitFolder ? folderOf(resolvePath(top, gitFolder)) : top,
  };
}

const DROP_INS = SETTINGS_PATHS.managed.replace(/json$/, 'd');

/** Where the files of one scope are, highest precedence first. They need not exist. */
export function settingsPaths(scope: Scope, tree: Tree, { home, start, root }: Launch): string[] {
  const from = (folder: string) => resolvePath(folder, SETTINGS_PATHS[scope], home);
  if (scope === 'local') return [...new Set([from(root), from(start)])];
  if (scope !== 'managed') return [from(start)];
  const dropIns = tree
    .filesUnder(DROP_INS)
    .filter((path) => /^\/[^./][^/]*\.json$/.test(path.slice(DROP_INS.length)));
  return [...dropIns.sort().reverse(), SETTINGS_PATHS.managed];
}

/** The shared settings at the top of the repository, if the tree has them and the session does not read them. */
export function unreadRootSettings(tree: Tree, { start, top, root }: Launch): string | undefined {
  const [own = '', ...above] = [start, top, root].map((folder) =>
    resolvePath(folder, SETTINGS_PATHS.project),
  );
  // A worktree has its own copy of what is committed.
  if (isWithin(top, start) && tree.get(own)) return undefined;
  const unread = above.find((path) => tree.get(path));
  return unread && tree.get(unread) !== tree.get(own) ? unread : undefined;
}

export function unreadSteps(path: string | undefined): Step[] {
  const text = `${code(path ?? '')} is not read: project settings come only from the folder in which Claude Code starts.`;
  return path ? [{ text, claim: 'project-settings-read-from-launch-folder' }] : [];
}
