import * as z from 'zod';
import type { FieldPath } from './json/value.ts';
import { LIMITS, Refusal, refuseOver } from './limits.ts';
import { Links } from './links.ts';
import { baseName, folderOf, foldersDownTo, resolvePath } from './paths.ts';
import { code } from './text.ts';

/** The fields by which a question gives a file tree. */
export const treeFields = {
  /** Absolute path to text, oldest first. */
  files: z.record(z.string(), z.string()).default({}),
  /** The absolute path of each link, to its target. */
  symlinks: z.record(z.string(), z.string().min(1).max(LIMITS.pathCharacters)).default({}),
};

type Paths = Record<string, string>;

interface TreeFile {
  text: string;
  /** Higher for a file that was changed more recently. */
  changed: number;
  field: FieldPath;
}

function refuseOversized(field: keyof typeof treeFields, entries: [string, string][]): void {
  const { treeFiles, treeCharacters, pathCharacters } = LIMITS;
  refuseOver(entries.length, treeFiles, 'The tree', field === 'files' ? 'files' : 'links', [field]);
  if (entries.reduce((sum, [, text]) => sum + text.length, 0) > treeCharacters)
    throw new Refusal("The files together are over Touchstone's limit of 16 MiB.", [field]);
  const [badPath] = entries.find(([path]) => !path.startsWith('/') || path.length > pathCharacters) ?? [];
  if (badPath === undefined) return;
  const message = `${code(badPath)} is not an absolute path of up to ${pathCharacters} characters.`;
  throw new Refusal(message, [field, badPath]);
}

/** The question's files and links as a file system that the session's calls can change. */
export class Tree {
  readonly links: Links;
  readonly #files = new Map<string, TreeFile>();
  readonly #folders = new Map<string, Set<string>>();
  #clock = 0;

  constructor({ files = {}, symlinks = {} }: { files?: Paths; symlinks?: Paths }) {
    refuseOversized('files', Object.entries(files));
    refuseOversized('symlinks', Object.entries(symlinks));
    this.links = new Links(symlinks);
    for (const [key, text] of Object.entries(files)) this.write(resolvePath('/', key), text, ['files', key]);
    for (const link of this.links.paths()) this.#list(link);
  }

  write(written: string, text: string, field: FieldPath): void {
    const path = this.links.real(written);
    this.#files.set(path, { text, changed: this.#clock++, field });
    this.#list(path);
  }

  #list(path: string): void {
    for (const entry of foldersDownTo(path)) {
      const folder = folderOf(entry);
      this.#folders.set(folder, (this.#folders.get(folder) ?? new Set<string>()).add(entry));
    }
  }

  get(path: string): TreeFile | undefined {
    return this.#files.get(this.links.real(path));
  }

  isFolder(path: string): boolean {
    return this.#folders.has(this.links.real(path));
  }

  paths(): string[] {
    return [...this.#files.keys()];
  }

  /**
   * Links are followed, and each folder is listed once. Claude Code does not sort a folder's listing. This is the
   * order of the measured file system: newest first.
   */
  filesUnder(folder: string, listed = new Set<string>()): string[] {
    const real = this.links.real(folder);
    if (listed.has(real)) return [];
    listed.add(real);
    return [...(this.#folders.get(real) ?? [])].reverse().flatMap((entry) => {
      const path = `${folder}/${baseName(entry)}`;
      return this.get(entry) ? [path] : this.filesUnder(path, listed);
    });
  }
}
