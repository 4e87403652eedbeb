import { readInto, type Picked, type PickedFile } from './read-files.ts';

const NEVER_ENTERED = new Set(['node_modules', '.git']);
const MOST_ENTRIES = 50_000;
const MOST_FILES = 500;

/** Files by their path below the picked folder. Nothing is read until it is asked for. */
export interface Listing {
  /** The picked folder's own name. */
  name: string;
  files: Map<string, () => Promise<File>>;
  isComplete: boolean;
}

export interface FolderFilter {
  wants: (path: string, folder: string) => boolean;
  /** Further paths that a file refers to, such as its imports. They are read too, if they exist. */
  follow?: (file: PickedFile) => string[];
}

/** Breadth first, so that a huge folder loses only its deepest files. */
export async function listDirectory(root: FileSystemDirectoryHandle): Promise<Listing> {
  const files: Listing['files'] = new Map();
  const folders = [{ prefix: '', handle: root }];
  for (const { prefix, handle } of folders) {
    for await (const entry of handle.values()) {
      if (files.size + folders.length > MOST_ENTRIES) return { name: root.name, files, isComplete: false };
      if (entry.kind === 'file') files.set(prefix + entry.name, () => entry.getFile());
      else if (!NEVER_ENTERED.has(entry.name))
        folders.push({ prefix: `${prefix}${entry.name}/`, handle: entry });
    }
  }
  return { name: root.name, files, isComplete: true };
}

/** For browsers whose only folder picker is `<input webkitdirectory>`, which lists every name itself. */
export function listInput(picked: File[]): Listing {
  const files: Listing['files'] = new Map();
  for (const file of picked) {
    const parts = file.webkitRelativePath.split('/').slice(1);
    if (!parts.slice(0, -1).some((part) => NEVER_ENTERED.has(part)))
      files.set(parts.join('/'), () => Promise.resolve(file));
  }
  return { name: picked[0]?.webkitRelativePath.split('/')[0] ?? '', files, isComplete: true };
}

/** The folders of the top two levels, but for hidden ones. */
function subfoldersOf({ files }: Listing): string[] {
  const folders = [...files.keys()].flatMap(
    (path) => /^([^./][^/]*)(?:\/[^./][^/]*(?=\/)|(?=\/))/.exec(path)?.slice(0, 2) ?? [],
  );
  return [...new Set(folders)].sort();
}

export async function readFolder(listing: Listing, { wants, follow }: FolderFilter): Promise<Picked> {
  const picked: Picked = { folder: listing.name, subfolders: subfoldersOf(listing), files: [], problems: [] };
  if (!listing.isComplete)
    picked.problems.push(`The search stopped after ${MOST_ENTRIES} files and folders.`);
  const paths = new Set([...listing.files.keys()].filter((path) => wants(path, listing.name)).sort());
  for (const path of paths) {
    const open = listing.files.get(path);
    if (!open) continue;
    if (picked.files.length === MOST_FILES) {
      picked.problems.push(`Only the first ${MOST_FILES} relevant files were read.`);
      break;
    }
    await readInto(picked, path, open);
    const last = picked.files.at(-1);
    if (last?.path === path) for (const next of follow?.(last) ?? []) paths.add(next);
  }
  if (paths.size === 0) picked.problems.push('That folder holds no file that this playground reads.');
  return picked;
}
