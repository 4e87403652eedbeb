import { code, folderOf, isWithin, resolvePath, Tree, type Caveat, type Step } from '../base/index.ts';
import { loadSettingsFile, SCOPES, SETTINGS_PATHS, type SettingsFile } from '../settings/index.ts';
import { behaviourOf, type Behaviour } from '../versions/index.ts';
import { excludesIn } from './excludes.ts';
import { isTooLarge, readInstructionFile, type InstructionFile } from './instruction-file.ts';
import { placesOf, shortPath } from './paths.ts';
import { refuseOversized, type ContextQuestion } from './question.ts';

/** The machine that a session runs on, and what the search for instructions has noticed there so far. */
export class Workspace {
  readonly version: string;
  readonly behaviour: Behaviour;
  readonly tree: Tree;
  readonly home: string;
  readonly cwd: string;
  /** The repository's root, or the working directory when that is outside it. */
  readonly root: string;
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
    refuseOversized(Object.entries(question.files));
    this.tree = new Tree(question.files);
    const { home, root, cwd } = placesOf(question);
    this.home = home;
    this.cwd = cwd;
    this.root = isWithin(this.cwd, root) ? root : this.cwd;
    this.outsideImportsApproved = question.outsideImportsApproved;

    for (const scope of SCOPES) {
      for (const folder of scope === 'local' ? [this.root, this.cwd] : [this.cwd]) {
        const path = resolvePath(folder, SETTINGS_PATHS[scope], this.home);
        const file = this.tree.get(path);
        if (file) this.settings.set(path, loadSettingsFile(file.text, scope, this.version, file.field));
      }
    }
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
