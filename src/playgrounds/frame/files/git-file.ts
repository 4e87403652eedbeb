import type { PickedFile } from './read-files.ts';

export const isNestedGitFile = (path: string) => path.endsWith('/.git');

/** A `.git` file names a folder on the reader's machine. All that counts is whether it marks a worktree of `root`. */
export function textUnder(root: string, { path, text }: PickedFile): string {
  if (!isNestedGitFile(path)) return text;
  return `gitdir: ${root}/.git/${/[\\/]worktrees[\\/]/.test(text) ? 'worktrees' : 'modules'}/tree\n`;
}
