export interface Directories {
  home: string;
  projectRoot: string;
  cwd: string;
}

export const DEFAULT_DIRECTORIES: Directories = {
  home: '/home/dev',
  projectRoot: '/srv/app',
  cwd: '/srv/app',
};

export function isWindowsPath(path: string): boolean {
  return /^[A-Za-z]:[\\/]/.test(path);
}

export function segmentsOf(path: string): string[] {
  return path.split('/').filter(Boolean);
}

/** The absolute form of a path, with `~`, `.` and `..` worked out. `C:\Users` becomes `/c/Users`. */
export function absolutePath(path: string, { home, cwd }: Pick<Directories, 'home' | 'cwd'>): string {
  let full = path;
  if (isWindowsPath(path)) full = `/${path.charAt(0).toLowerCase()}${path.slice(2).replaceAll('\\', '/')}`;
  else if (path === '~' || path.startsWith('~/')) full = home + path.slice(1);
  else if (!path.startsWith('/')) full = `${cwd}/${path}`;
  if (!/\/(\.{0,2})(\/|$)/.test(full)) return full;
  const segments: string[] = [];
  for (const segment of segmentsOf(full)) {
    if (segment === '..') segments.pop();
    else if (segment !== '.') segments.push(segment);
  }
  return `/${segments.join('/')}`;
}

/** Whether an absolute path is the directory or lies under it. */
export function isWithin(path: string, directory: string): boolean {
  return directory === '/' || path === directory || path.startsWith(`${directory}/`);
}

/** Resolves `path` from a folder, without looking at any file. */
export function resolvePath(folder: string, path: string, home = '/~'): string {
  return absolutePath(path, { cwd: folder, home });
}

export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/')) || '/';
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The rest of `path` after `folder`, when it is inside. */
export function relativeTo(folder: string, path: string): string | undefined {
  const prefix = folder === '/' ? folder : `${folder}/`;
  return path.startsWith(prefix) ? path.slice(prefix.length) : undefined;
}

/** `/a/b` gives `/a` and `/a/b`. The root of the file system is never among them. */
export function foldersDownTo(folder: string): string[] {
  const names = segmentsOf(folder);
  return names.map((_, index) => `/${names.slice(0, index + 1).join('/')}`);
}
