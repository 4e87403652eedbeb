// Which of a tree's skills and subagents a session has, given where it was started.
import { DEFAULT_DIRECTORIES, foldersDownTo, isWithin, resolvePath, Tree } from '../base/index.ts';
import { launchIn, type Launch } from '../settings/index.ts';
import { isSkillOrAgentPath, locate, type Location } from './locate.ts';

export interface Place {
  tree: Tree;
  launch: Launch;
  /** The folders given with `--add-dir`. */
  added: string[];
  /** What the paths of the question's files are counted from. */
  base: string;
}

interface Asked {
  files?: Record<string, string>;
  symlinks?: Record<string, string>;
  root?: string;
  cwd?: string;
  additionalDirectories?: string[];
}

export function placeOf({
  files = {},
  symlinks = {},
  root,
  cwd = '.',
  additionalDirectories = [],
}: Asked): Place {
  const { home, projectRoot } = DEFAULT_DIRECTORIES;
  const base = resolvePath('/', root ?? projectRoot, home);
  const absolute = (path: string, from = base) => resolvePath(from, path, home);
  const tree = new Tree({
    symlinks: Object.fromEntries(Object.entries(symlinks).map(([link, target]) => [absolute(link), target])),
  });
  for (const [path, text] of Object.entries(files)) tree.write(absolute(path), text, ['files', path]);
  const launch = launchIn(tree, { home, root: base, start: tree.links.real(absolute(cwd)) });
  return { tree, launch, base, added: additionalDirectories.map((folder) => absolute(folder, launch.start)) };
}

/** The folders whose `.claude` gives project definitions of one kind, in the order in which they load. */
function projectFolders(
  { tree, launch: { start, top, root, isInRepository }, added }: Place,
  kind: Location['folder'],
): string[] {
  const own = foldersDownTo(start)
    .filter((folder) => !isInRepository || isWithin(folder, top))
    .reverse();
  const fallback = top === root || tree.isFolder(`${top}/.claude/${kind}`) ? [] : [root];
  return [...own, ...fallback, ...added];
}

function locateAt(path: string, place: Place): Location | undefined {
  const found = isSkillOrAgentPath(path) ? locate(path) : undefined;
  if (!found) return undefined;
  const owner = found.root.slice(0, -'/.claude/'.length);
  if (owner === place.launch.home) return { ...found, scope: 'user' };
  if (found.scope === 'managed') return found;
  const rank = projectFolders(place, found.folder).indexOf(owner);
  return rank < 0
    ? { ...found, scope: 'nested', isElsewhere: !isWithin(owner, place.launch.start) }
    : { ...found, scope: 'project', rank };
}

const SCOPE_ORDER = ['managed', 'user', 'project', 'nested'];
const orderOf = ({ scope, rank = 0 }: Location) => SCOPE_ORDER.indexOf(scope) * 1000 + rank;

/** Where a file of the question sits. One that links lead to counts once, in the first place that is read. */
export function locateIn(place: Place, path: string): Location | undefined {
  const written = isSkillOrAgentPath(path) ? locate(path) : undefined;
  if (written?.plugin) return written;
  const real = resolvePath(place.base, path, place.launch.home);
  const names = [real, ...place.tree.links.aliasesOf(real).map(({ alias }) => alias)];
  const [first] = names
    .flatMap((name) => locateAt(name, place) ?? [])
    .sort((a, b) => orderOf(a) - orderOf(b));
  return first && { ...first, path, root: first.path === real && written ? written.root : first.root };
}
