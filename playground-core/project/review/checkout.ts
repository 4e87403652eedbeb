import {
  DEFAULT_DIRECTORIES,
  gitignoreMatch,
  isWithin,
  Links,
  relativeTo,
  resolvePath,
  type FieldPath,
} from '../../base/index.ts';
import type { ProjectQuestion } from './question.ts';

/** Where a project is taken to be, wherever it really is. */
export const ROOT = DEFAULT_DIRECTORIES.projectRoot;

/** Folders that hold other people's code, or other copies of this one. */
export const isNeverEntered = (name: string) => /^(node_modules|\.git|\.?worktrees)$/.test(name);

export const absolute = (path: string) => resolvePath(ROOT, path, DEFAULT_DIRECTORIES.home);

/** The one spelling of a path: from the top of the project, which is itself the empty path, or else absolute. */
export function tidy(path: string): string {
  if (!/^[/~]|(^|\/)\.{0,2}(\/|$)/.test(path)) return path;
  const full = absolute(path);
  return full === ROOT ? '' : (relativeTo(ROOT, full) ?? full);
}

export const join = (folder: string, path: string) => tidy(`${folder || '.'}/${path}`);
export const parentOf = (path: string) => join(path, '..');
export const isOutside = (path: string) => path.startsWith('/');

/** `unknown` is for what could exist on a developer's machine and not in what was given. */
export type Presence = 'file' | 'folder' | 'missing' | 'unknown';

type Given = Pick<ProjectQuestion, 'files' | 'otherPaths' | 'symlinks' | 'executable' | 'unreadable'>;

/** A project's tree. Every look-up follows links. */
export class Checkout {
  /** Every file and link, sorted. */
  readonly entries: string[];
  /** The paths, as the question writes them, that some look-up has found. */
  readonly seen = new Set<string>();
  /** Those whose text was asked for and is not given, each with whether the review cannot do without it. */
  readonly wanted = new Map<string, boolean>();
  readonly #given: Given;
  readonly #links: Links;
  readonly #keys = new Map<string, string>();
  readonly #linked: Set<string>;

  constructor(given: Given) {
    const { files, otherPaths, symlinks = {}, unreadable } = given;
    this.#given = given;
    for (const key of [...otherPaths, ...Object.keys(unreadable), ...Object.keys(files)])
      this.#keys.set(key.endsWith('/') ? `${tidy(key)}/` : tidy(key), key);
    const targetOf = (target: string) => (target.startsWith('~') ? absolute(target) : target);
    this.#links = new Links(
      Object.fromEntries(Object.entries(symlinks).map(([link, to]) => [absolute(link), targetOf(to)])),
    );
    this.#linked = new Set(Object.keys(symlinks).map(tidy));
    this.entries = [...this.#keys.keys(), ...this.#linked].sort();
  }

  real(path: string): string {
    return this.#linked.size === 0 ? path : tidy(this.#links.real(absolute(path)));
  }

  /** Where a file is in the question. */
  field(path: string): FieldPath {
    const real = this.real(path);
    return ['files', this.#keys.get(real) ?? path];
  }

  #entriesIn(folder: string, most = Infinity): string[] {
    const prefix = folder && `${folder}/`;
    let [low, high] = [0, this.entries.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.entries[middle] ?? '') < prefix) low = middle + 1;
      else high = middle;
    }
    while (high - low < most && this.entries[high]?.startsWith(prefix)) high++;
    return this.entries.slice(low, high);
  }

  #find(path: string): 'file' | 'folder' | undefined {
    const real = this.real(path);
    const [found] = this.#keys.has(real) ? [real] : this.#entriesIn(real, 1);
    if (found === undefined) return undefined;
    this.seen.add(this.#keys.get(found) ?? found);
    return found === real ? 'file' : 'folder';
  }

  has(path: string): boolean {
    return this.#find(path) !== undefined;
  }

  isBrokenLink(path: string): boolean {
    return this.#linked.size > 0 && this.#links.isLink(absolute(path)) && !this.has(path);
  }

  submodules(): string[] {
    return (this.peek('.gitmodules') ?? '').match(/(?<=^\s{0,9}path = )[^\r\n]+/gm) ?? [];
  }

  presence(path: string): Presence {
    const found = this.#find(path);
    if (found) return found;
    const real = this.real(path);
    const unseen = [...this.submodules(), ...Object.keys(this.#given.unreadable).map(tidy)];
    const isUnseen = unseen.some((folder) => folder === '' || isWithin(real, folder));
    return isOutside(real) || isUnseen || real.split('/').some(isNeverEntered) || this.isIgnored(real)
      ? 'unknown'
      : 'missing';
  }

  #read(path: string, isNeeded: boolean): string | undefined {
    const key = this.#keys.get(this.real(path));
    if (key === undefined) return undefined;
    this.seen.add(key);
    if (Object.hasOwn(this.#given.files, key)) return this.#given.files[key];
    this.wanted.set(key, isNeeded || (this.wanted.get(key) ?? false));
    return undefined;
  }

  /** The text of a configuration file. */
  text(path: string): string | undefined {
    return this.#read(path, true);
  }

  /** The text of a file that only adds to what is known, such as a script. */
  peek(path: string): string | undefined {
    return this.#read(path, false);
  }

  /** Nothing where run bits are not known. */
  isExecutable(path: string): boolean | undefined {
    return this.#given.executable?.map(tidy).includes(this.real(path));
  }

  /** Whether a `.gitignore` on the way to a path covers it, as a file or as a folder. */
  isIgnored(path: string): boolean {
    const names = path.split('/');
    return names.some((_, depth) => {
      const lines =
        this.peek([...names.slice(0, depth), '.gitignore'].join('/'))
          ?.split('\n')
          .map((line) => line.trim()) ?? [];
      const rest = names.slice(depth).join('/');
      const covers = (some: string[], tail: string) => gitignoreMatch(some, rest + tail) !== undefined;
      return (
        covers(lines, '') ||
        covers(
          lines.filter((line) => line.endsWith('/')),
          '/-',
        )
      );
    });
  }

  /** The files and broken links under a folder, by way of that folder. Each real folder is listed once. */
  under(folder: string, listed = new Set<string>()): string[] {
    const real = this.real(folder);
    if (listed.has(real)) return [];
    listed.add(real);
    return this.#entriesIn(real).flatMap((entry) => {
      const path = join(folder, entry.slice((real && real.length + 1) || 0));
      if (entry.endsWith('/') || (real === '' && isOutside(entry))) return [];
      return this.#linked.has(entry) && this.#find(entry) === 'folder' ? this.under(path, listed) : path;
    });
  }
}
