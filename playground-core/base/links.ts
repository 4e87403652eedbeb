import { baseName, folderOf, foldersDownTo, isWithin, resolvePath } from './paths.ts';

/** Linux gives up on a path after this many links. */
const MOST_LINKS = 40;

/** The symbolic links of a file tree. */
export class Links {
  readonly #targets = new Map<string, string>();

  constructor(symlinks: Record<string, string> = {}) {
    for (const [written, target] of Object.entries(symlinks)) {
      const link = resolvePath('/', written);
      this.#targets.set(link, resolvePath(folderOf(link), target));
    }
  }

  paths(): string[] {
    return [...this.#targets.keys()];
  }

  isLink(path: string): boolean {
    return this.#targets.has(resolvePath(this.real(folderOf(path)), `./${baseName(path)}`));
  }

  /** An absolute path as written, then as it stands after each link on its way. */
  #stages(path: string): string[] {
    const hops = [path];
    for (let at = path; this.#targets.size > 0 && hops.length <= MOST_LINKS; hops.push(at)) {
      const link = foldersDownTo(at).find((folder) => this.#targets.has(folder));
      if (!link) break;
      at = resolvePath(this.#targets.get(link) ?? '/', `.${at.slice(link.length)}`);
    }
    return hops;
  }

  /** The names by which Claude Code knows a path: as written, each link that it is in turn, and the real one. A linked folder on the way adds none. */
  hops(path: string): string[] {
    const stages = this.#stages(path);
    return stages.filter(
      (_, index) => index === 0 || index === stages.length - 1 || this.#targets.has(stages[index - 1] ?? ''),
    );
  }

  /** The other names of a real path, by way of each link that leads to it or to a folder above it. */
  aliasesOf(path: string): { link: string; alias: string }[] {
    return this.paths().flatMap((link) => {
      const target = this.real(link);
      return isWithin(path, target) ? { link, alias: link + path.slice(target.length) } : [];
    });
  }

  real(path: string): string {
    return this.#stages(path).at(-1) ?? path;
  }
}
