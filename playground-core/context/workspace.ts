import { type Caveat, code, folderOf, isWithin, resolvePath, type Step, Tree } from '../base/index.ts';
import { launchIn, loadSettings, unreadRootSettings, type SettingsFile } from '../settings/index.ts';
import { behaviourOf, type Behaviour } from '../versions/index.ts';
import { excludesIn } from './excludes.ts';
import { isTooLarge, readInstructionFile, type InstructionFile } from './instruction-file.ts';
import { placesOf, shortPath } from './paths.ts';
import type { ContextQuestion } from './question.ts';

export const ADDED_VARIABLE = 'CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD';

/** The machine that a session runs on, and what the search for instructions has noticed there so far. */
export class Workspace {
  readonly version: string;
  readonly behaviour: Behaviour;
  readonly tree: Tree;
  readonly home: string;
  readonly cwd: string;
  /** The main checkout's root, or the working directory when that is in no repository. */
  readonly root: string;
  /** The root of the worktree that holds the working directory. Elsewhere it is `root`. */
  readonly top: string;
  /** The folders given with `--add-dir`. */
  readonly added: string[];
  readonly unreadSettings: string | undefined;
  readonly outsideImportsApproved: boolean;
  /** By path, highest precedence first. */
  readonly settings = new Map<string, SettingsFile>();

  /** Why a file that was looked at did not load. */
  readonly skipped = new Map<string, Step>();
  /** The imports that lead back to a file on their own way, each as the importer's path and the target's. */
  readonly cycles = new Set<string>();
  /** By text, so that each is given once. */
  readonly caveats = new Map<string, Caveat>();

  readonly #excludeOf: (path: string) => string | undefined;
  readonly #parsed = new WeakMap<object, InstructionFile>();

  constructor(question: ContextQuestion) {
    this.version = question.version;
    this.behaviour = behaviourOf(question.version);
    this.tree = new Tree(question);
    const { home, root, cwd } = placesOf(question);
    const launch = launchIn(this.tree, { home, root, start: this.tree.links.real(cwd) });
    [this.home, this.cwd, this.root, this.top] = [home, launch.start, launch.root, launch.top];
    this.outsideImportsApproved = question.outsideImportsApproved;
    this.added = question.additionalDirectories.map((folder) => resolvePath(this.cwd, folder, home));
    for (const file of loadSettings({}, this.version, { tree: this.tree, launch }))
      this.settings.set(String(file.field[1]), file);
    this.unreadSettings = unreadRootSettings(this.tree, launch);
    this.#excludeOf = excludesIn([...this.settings.values()], this.tree);
  }

  /** A file that is missing, or too large for Claude Code, gives nothing. */
  read(path: string): InstructionFile | undefined {
    const file = this.tree.get(path);
    if (!file || isTooLarge(file.text)) return undefined;
    const parsed = this.#parsed.get(file) ?? readInstructionFile(file.text, this.version, file.field);
    this.#parsed.set(file, parsed);
    return parsed;
  }

  /** Whether a folder is the main checkout's, around a worktree that lies inside it. */
  isAroundWorktree(folder: string): boolean {
    return isWithin(this.top, this.root) && isWithin(folder, this.root) && !isWithin(folder, this.top);
  }

  /** Whether a file is in a folder given with `--add-dir` or in `permissions.additionalDirectories`. */
  isInAdded(path: string): boolean {
    const granted = [...this.settings.values()]
      .flatMap(({ values }) => values.permissions?.additionalDirectories ?? [])
      .map((folder) => resolvePath(this.cwd, folder, this.home));
    return [...this.added, ...granted].some((folder) => isWithin(path, folder));
  }

  /** The added folders whose instructions load. */
  get addedWithInstructions(): string[] {
    const value = [...this.settings.values()]
      .map(({ values }) => values.env?.[ADDED_VARIABLE])
      .find((one) => one !== undefined);
    return /^(1|true|yes|on)$/i.test(value ?? '') ? this.added : [];
  }

  resolveImport(importer: string, target: string): string {
    return resolvePath(folderOf(importer), target, this.home);
  }

  /** The step that says so, if `claudeMdExcludes` matches a file. */
  exclusionOf(path: string): Step | undefined {
    const pattern = this.#excludeOf(path);
    if (pattern === undefined) return undefined;
    return { text: `${code(pattern)} in \`claudeMdExcludes\` matches it.`, claim: 'claude-md-excludes' };
  }

  /** A path for a sentence. */
  show(path: string): string {
    return code(shortPath(path, this));
  }

  caveat(caveat: Caveat): void {
    this.caveats.set(caveat.text, caveat);
  }
}
