import type { FieldPath } from './json/value.ts';
import { folderOf, foldersDownTo, resolvePath } from './paths.ts';

interface TreeFile {
  text: string;
  /** Higher for a file that was changed more recently. */
  changed: number;
  field: FieldPath;
}

/** The question's files as a file system that the session's calls can change. */
export class Tree {
  readonly #files = new Map<string, TreeFile>();
  readonly #folders = new Map<string, Set<string>>();
  #clock = 0;

  constructor(files: Record<string, string>) {
    for (const [key, text] of Object.entries(files)) this.write(resolvePath('/', key), text, ['files', key]);
  }

  write(path: string, text: string, field: FieldPath): void {
    this.#files.set(path, { text, changed: this.#clock++, field });
    for (const entry of foldersDownTo(path)) {
      const folder = folderOf(entry);
      this.#folders.set(folder, (this.#folders.get(folder) ?? new Set<string>()).add(entry));
    }
  }

  get(path: string): TreeFile | undefined {
    return this.#files.get(path);
  }

  isFolder(path: string): boolean {
    return this.#folders.has(path);
  }

  paths(): string[] {
    return [...this.#files.keys()];
  }

  /** Claude Code does not sort a folder's listing. This is the order of the measured file system: newest first. */
  filesUnder(folder: string): string[] {
    const entries = [...(this.#folders.get(folder) ?? [])].reverse();
    return entries.flatMap((entry) => (this.isFolder(entry) ? this.filesUnder(entry) : [entry]));
  }
}
