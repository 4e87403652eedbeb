import { absolutePath, Tree, type Directories, type Links } from '../base/index.ts';
import {
  launchIn,
  loadSettings,
  unreadRootSettings,
  type Launch,
  type SettingsFile,
} from '../settings/index.ts';
import type { Session } from './question.ts';

/** Where a session is, and the settings files that it reads there. */
export interface Located {
  directories: Directories;
  launch: Launch;
  tree: Tree;
  links: Links;
  /** Highest precedence first. */
  files: SettingsFile[];
  /** The path of shared settings at the top of the repository that the session does not read. */
  unread?: string;
}

export function locateSession(session: Session): Located {
  const tree = new Tree(session);
  const { links } = tree;
  const home = absolutePath(session.home, { home: '/', cwd: '/' });
  // A process knows its folder by the real path.
  const resolve = (path: string, cwd = '/') => links.real(absolutePath(path, { home, cwd }));
  const projectRoot = resolve(session.projectRoot);
  const launch = launchIn(tree, { home, start: projectRoot, root: resolve(session.root ?? projectRoot) });
  return {
    directories: { home, projectRoot, cwd: resolve(session.cwd ?? '.', projectRoot) },
    launch,
    tree,
    links,
    files: loadSettings(session.settings, session.version, { tree, launch }),
    unread: session.settings.project === undefined ? unreadRootSettings(tree, launch) : undefined,
  };
}
