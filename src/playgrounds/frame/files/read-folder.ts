import { readInto, type Picked, type PickedFile } from './read-files.ts';

/** How far a listing goes. */
export interface Reach {
  skips: (folder: string) => boolean;
  mostEntries: number;
}

const USUAL: Reach = { skips: (name) => name === 'node_modules' || name === '.git', mostEntries: 50_000 };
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

/** A file or a folder, from either of the browser's two interfaces. */
type Entry = { name: string } & (
  { open: () => Promise<File> } | { entries: () => AsyncIterable<Entry> | Entry[] }
);

/** Breadth first, so that a huge folder loses only its deepest files. */
async function list(root: Entry, { skips, mostEntries }: Reach): Promise<Listing> {
  const files: Listing['files'] = new Map();
  const folders = [{ prefix: '', folder: root }];
  for (const { prefix, folder } of folders) {
    for await (const entry of 'entries' in folder ? folder.entries() : []) {
      if (files.size + folders.length > mostEntries) return { name: root.name, files, isComplete: false };
      if ('open' in entry) files.set(prefix + entry.name, entry.open);
      else if (!skips(entry.name)) folders.push({ prefix: `${prefix}${entry.name}/`, folder: entry });
    }
  }
  return { name: root.name, files, isComplete: true };
}

function ofHandle(folder: FileSystemDirectoryHandle): Entry {
  return {
    name: folder.name,
    async *entries() {
      for await (const handle of folder.values())
        yield handle.kind === 'file' ? { name: handle.name, open: () => handle.getFile() } : ofHandle(handle);
    },
  };
}

function ofDropped(entry: FileSystemEntry): Entry {
  const { name } = entry;
  if (entry.isFile)
    return {
      name,
      open: () => new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
    };
  return {
    name,
    async *entries() {
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      const next = () =>
        new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
      for (let batch = await next(); batch.length > 0; batch = await next()) yield* batch.map(ofDropped);
    },
  };
}

export const listDirectory = (root: FileSystemDirectoryHandle, reach = USUAL) => list(ofHandle(root), reach);

export async function listDropped(dropped: DataTransfer | null, reach: Reach): Promise<Listing> {
  const [entry, another] = [...(dropped?.items ?? [])].map((item) => item.webkitGetAsEntry());
  if (!entry?.isDirectory || another) throw new Error('Drop one folder: the one at the top of the project.');
  return list(ofDropped(entry), reach);
}

/** Any number of files and folders, as the contents of one folder with no name. */
export function listEverythingDropped(dropped: DataTransfer | null, reach: Reach): Promise<Listing> {
  const entries = [...(dropped?.items ?? [])].flatMap((item): Entry[] => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return [ofDropped(entry)];
    return file ? [{ name: file.name, open: () => Promise.resolve(file) }] : [];
  });
  return list({ name: '', entries: () => entries }, reach);
}

/** For browsers whose only folder picker is `<input webkitdirectory>`, which lists every name itself. */
export function listInput(picked: File[], { skips } = USUAL): Listing {
  const files: Listing['files'] = new Map();
  for (const file of picked) {
    const parts = file.webkitRelativePath.split('/').slice(1);
    if (!parts.slice(0, -1).some(skips)) files.set(parts.join('/'), () => Promise.resolve(file));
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
    picked.problems.push(`The search stopped after ${USUAL.mostEntries} files and folders.`);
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
