import { isSkillOrAgentPath, locate, type Scope } from '#core/skills/locate.ts';
import type { PickedFile } from '../shell/index.ts';
import type { Files } from './types.ts';

export const SCOPE_LABELS: Record<Scope, string> = {
  project: 'Project',
  user: 'Personal',
  managed: 'Managed',
  plugin: 'Plugin',
  nested: 'Nested',
};

/** Where the reader can add files. */
export const DESTINATIONS = [
  { value: '.claude/', label: SCOPE_LABELS.project },
  { value: '~/.claude/', label: SCOPE_LABELS.user },
  { value: '/etc/claude-code/.claude/', label: SCOPE_LABELS.managed },
  { value: 'plugins/my-plugin/', label: SCOPE_LABELS.plugin },
];

/** A file's name on its button: the folder for a skill, the file for anything else. */
export function shortName(path: string): string {
  const parts = locate(path)?.parts ?? path.split('/').slice(-1);
  return (parts.length > 1 && parts.at(-1) === 'SKILL.md' ? parts.slice(0, -1) : parts).join('/');
}

/** The path that a file of a picked folder gets. The folder may be a project, a `.claude`, a plugin or a `skills`. */
export function pathInFolder(root: string, path: string): string | undefined {
  if (!isInClaudeFolder(path)) {
    const below = /^[^/]+\/SKILL\.md$/.test(path) ? `skills/${path}` : path;
    return isSkillOrAgentPath(root + below) ? root + below : undefined;
  }
  return isSkillOrAgentPath(path) ? path.replace(/^\.claude\//, root) : undefined;
}

function isInClaudeFolder(path: string): boolean {
  return /(?:^|\/)\.claude\//.test(path);
}

export function placeFolder(root: string, picked: PickedFile[]): Files {
  // A project's own `agents/` or `commands/` folder has nothing to do with Claude Code.
  const isProject = picked.some(({ path }) => path.startsWith('.claude/'));
  const relevant = picked.filter(({ path }) => !isProject || isInClaudeFolder(path));
  return Object.fromEntries(relevant.map(({ path, text }) => [pathInFolder(root, path) ?? path, text]));
}

/** A single SKILL.md arrives without its folder, so its `name` field stands in. Any other file is a subagent. */
export function placeFiles(root: string, picked: PickedFile[], files: Files): Files {
  const placed: Files = {};
  for (const { path, text } of picked) {
    const name = /^name: *["']?([\w-]+)/m.exec(text)?.[1];
    const unnamed = () =>
      freePath((suffix) => `${root}skills/my-skill${suffix}/SKILL.md`, { ...files, ...placed });
    if (path !== 'SKILL.md') placed[`${root}agents/${path}`] = text;
    else placed[name ? `${root}skills/${name}/SKILL.md` : unnamed()] = text;
  }
  return placed;
}

export function freePath(pathWith: (suffix: string) => string, files: Files): string {
  for (let count = 1; ; count++) {
    const path = pathWith(count === 1 ? '' : `-${count}`);
    if (!Object.hasOwn(files, path)) return path;
  }
}
