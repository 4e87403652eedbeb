import { baseName, DEFAULT_DIRECTORIES, folderOf, relativeTo, resolvePath } from '../base/index.ts';

/** The step in a question's `calls` that stands for the `/compact` command. */
export const COMPACT = '/compact';

export interface Places {
  home: string;
  root: string;
  cwd: string;
}

export function placesOf(question: Partial<Places>): Places {
  const home = resolvePath('/', question.home ?? DEFAULT_DIRECTORIES.home);
  const root = resolvePath('/', question.root ?? DEFAULT_DIRECTORIES.projectRoot, home);
  return { home, root, cwd: resolvePath(root, question.cwd ?? '.', home) };
}

/** A path as a reader would write it: from the project root, or from `~`. */
export function shortPath(path: string, { root, home }: Places): string {
  const inHome = relativeTo(home, path);
  return relativeTo(root, path) ?? (inHome === undefined ? path : `~/${inHome}`);
}

export const MANAGED_FOLDER = '/etc/claude-code';

/** Whether Claude Code looks for files of this name, in some folder. */
export function isInstructionName(path: string): boolean {
  return /\/(CLAUDE|CLAUDE\.local|AGENTS)\.md$/.test(path) || isRule(path);
}

/** Also takes in the names that people expect to work, such as `claude.md` or a rule ending in `.mdc`. */
export function looksLikeInstructions(path: string): boolean {
  return /\/(claude|agents?)(\.local|\.override)?\.md$/i.test(path) || path.includes('/.claude/rules/');
}

export function isRule(path: string): boolean {
  return path.includes('/.claude/rules/') && path.endsWith('.md');
}

/** The folder whose instructions a file holds: the one that has it, or has its `.claude`. */
export function ownerOf(path: string): string {
  const at = path.lastIndexOf(isRule(path) ? '/.claude/rules/' : `/.claude/${baseName(path)}`);
  return at === -1 ? folderOf(path) : path.slice(0, at) || '/';
}

export function isSettingsFile(path: string): boolean {
  return /\/(\.claude\/settings(\.local)?|managed-settings)\.json$/.test(path);
}
