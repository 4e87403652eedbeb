import { code, segmentsOf, wordSet } from '../base/index.ts';
import { builtIn, type Finding } from './finding.ts';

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

export function checkProtectedPath(path: string): Finding | undefined {
  if (!isProtected(path)) return undefined;
  const reason = `${code(path)} is a protected path, which no allow rule can open for writing.`;
  return builtIn('ask', reason, 'protected-paths-ask', 'protected-path');
}
