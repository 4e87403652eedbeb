import { SETTINGS_PATHS, type Scope } from '../settings/index.ts';

export type DefinitionScope = 'managed' | 'user' | 'project' | 'nested' | 'plugin';

/** Where a file sits among the folders that Claude Code reads skills and subagents from. */
export interface Location {
  path: string;
  scope: DefinitionScope;
  /** What comes before the folder, such as `~/.claude/`. */
  root: string;
  folder: 'skills' | 'commands' | 'agents';
  /** The path below that folder. */
  parts: string[];
  plugin?: string;
  /** Among the project's folders, how many load before its own. */
  rank?: number;
  /** Set on a nested one that is not below the folder where the session started, and so never loads. */
  isElsewhere?: boolean;
}

const PLUGIN_ROOT = /^plugins\/([^/]+)\/(?=(?:skills|commands|agents)\/)/;
const CLAUDE_ROOT = /(?:^|\/)\.claude\/(?=(?:skills|commands|agents)\/)/;
const SCOPE_OF_ROOT = new Map<string, DefinitionScope>([
  ['/etc/claude-code/.claude/', 'managed'],
  ['~/.claude/', 'user'],
  ['/home/dev/.claude/', 'user'],
  ['.claude/', 'project'],
  ['./.claude/', 'project'],
  ['/srv/app/.claude/', 'project'],
]);

/** Reads a Markdown file's path. A plugin is `plugins/NAME/`; any other `.claude/` is a nested one. */
export function locate(path: string): Location | undefined {
  const found = PLUGIN_ROOT.exec(path) ?? CLAUDE_ROOT.exec(path);
  if (!found || !/\.md$/i.test(path)) return undefined;
  const root = path.slice(0, found.index + found[0].length);
  const [folder, ...parts] = path.slice(root.length).split('/') as [Location['folder'], ...string[]];
  const plugin = found[1];
  return {
    path,
    root,
    folder,
    parts,
    plugin,
    scope: plugin ? 'plugin' : (SCOPE_OF_ROOT.get(root) ?? 'nested'),
  };
}

/** Whether Claude Code reads the file as a skill, a command or a subagent. */
export function isDefinition({ folder, parts }: Location): boolean {
  if (folder !== 'skills') return parts.at(-1)?.endsWith('.md') ?? false;
  return parts.length === 2 && parts[1] === 'SKILL.md';
}

/** Whether a path is worth reading: a definition, or a file that looks like a misplaced skill. */
export function isSkillOrAgentPath(path: string): boolean {
  const location = locate(path);
  if (!location) return false;
  return location.folder !== 'skills' || location.parts.length === 1 || /\/skill\.md$/i.test(path);
}

/** The scope of a settings file that a session in the project's root reads. */
export function settingsScopeOf(path: string): Scope | undefined {
  if (path === SETTINGS_PATHS.managed) return 'managed';
  const [, root = '', local] = /^(.*)settings(\.local)?\.json$/.exec(path) ?? [];
  const scope = SCOPE_OF_ROOT.get(root);
  if (scope === 'project') return local ? 'local' : scope;
  return scope === 'user' && !local ? scope : undefined;
}
