import { code, segmentsOf, wordSet } from '../base/index.ts';
import { builtIn, type Cause, type Finding } from './finding.ts';

const DIRECTORIES = wordSet('.git .vscode .idea .husky .cargo .devcontainer .yarn .mvn .claude');
const FILES =
  wordSet(`.gitconfig .gitmodules .bashrc .bash_profile .bash_login .bash_aliases .bash_logout .zshrc
  .zprofile .zshenv .zlogin .zlogout .profile .envrc .npmrc .yarnrc .yarnrc.yml .pnp.cjs .pnp.loader.mjs
  .pnpmfile.cjs bunfig.toml .bunfig.toml .bazelrc .bazelversion .bazeliskrc .pre-commit-config.yaml lefthook.yml
  lefthook.yaml .lefthook.yml .lefthook.yaml gradle-wrapper.properties maven-wrapper.properties
  .devcontainer.json .ripgreprc pyrightconfig.json .mcp.json .claude.json`);

function isProtected(path: string): boolean {
  const segments = segmentsOf(path.toLowerCase());
  if (FILES.has(segments.at(-1) ?? '')) return true;
  return segments.some((name, index) => {
    const next = segments[index + 1];
    if (name === '.config') return next === 'git';
    return DIRECTORIES.has(name) && !(name === '.claude' && next === 'worktrees');
  });
}

/** A short name, a name that ends in a dot or a space, or a device: on Windows each can stand for another file. */
const WINDOWS_ALIAS = /~\d|[.\s](\/|$)|\.(con|prn|aux|nul|com[1-9]|lpt[1-9])$/i;

/** It prompts on Linux too. For a write it is a safety check, as for a protected path. */
export function checkAliasPath(path: string, cause?: Cause): Finding | undefined {
  if (!WINDOWS_ALIAS.test(path)) return undefined;
  const reason = `On Windows, ${code(path)} could stand for another file, so it needs approval on any system.`;
  return builtIn('ask', reason, 'windows-like-paths-ask', cause);
}

export function checkProtectedPath(path: string): Finding | undefined {
  if (!isProtected(path)) return checkAliasPath(path, 'protected-path');
  const reason = `${code(path)} is a protected path, which no allow rule can open for writing.`;
  return builtIn('ask', reason, 'protected-paths-ask', 'protected-path');
}
