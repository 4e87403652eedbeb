import { baseName, folderOf, foldersDownTo, relativeTo, type Places } from '#core/view';

export interface TreeRow {
  path: string;
  name: string;
  depth: number;
  isFile: boolean;
}

/** The project, then the home folder, then everything else, each as an indented listing. */
export function treeRows(paths: string[], places: Places): TreeRow[] {
  const tops = [places.root, places.home, '/'];
  const topOf = (path: string) => tops.find((top) => relativeTo(top, path) !== undefined) ?? '/';
  return [...new Set(tops)].flatMap((top) => {
    // A folder's own files come before its subfolders.
    const sortKey = (path: string) => `${folderOf(path).replaceAll('/', '\x01')}\0${path}`;
    const files = paths
      .filter((path) => topOf(path) === top)
      .sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1));
    const rows = new Map<string, TreeRow>();
    for (const file of files) {
      rows.set(top, { path: top, name: top === places.home ? '~' : top, depth: 0, isFile: false });
      const below = foldersDownTo(file).filter((path) => relativeTo(top, path) !== undefined);
      below.forEach((path, index) => {
        rows.set(path, { path, name: baseName(path), depth: index + 1, isFile: path === file });
      });
    }
    return [...rows.values()];
  });
}
