import path from 'node:path';
import type { ScenarioInput } from '../scenario.ts';

export interface TreeFields {
  files?: Record<string, string>;
  symlinks?: Record<string, string>;
}

/** What git keeps in the main checkout for the worktree that this `.git` file marks. */
function worktreeFiles([file, text]: [string, string]): [string, string][] {
  const kept = file.endsWith('/.git') && /^gitdir: (.*\/worktrees\/.*)/.exec(text)?.[1];
  if (!kept) return [];
  const folder = path.resolve(path.dirname(file), kept);
  return [
    [`${folder}/commondir`, '../..\n'],
    [`${folder}/gitdir`, `${file}\n`],
    [`${folder}/HEAD`, `ref: refs/heads/${path.basename(folder)}\n`],
  ];
}

/** A question's files and links, as a scenario's. */
export function treeOf({ files = {}, symlinks = {} }: TreeFields): NonNullable<ScenarioInput['files']> {
  return {
    ...Object.fromEntries(Object.entries(files).flatMap(worktreeFiles)),
    ...files,
    ...Object.fromEntries(Object.entries(symlinks).map(([link, symlink]) => [link, { symlink }])),
  };
}
