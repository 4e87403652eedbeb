import {
  isSkillOrAgentPath,
  locate,
  SETTINGS_PATHS,
  settingsScopeOf,
  type DefinitionScope,
} from '#core/view';
import type { PickedFile } from '../frame/index.ts';
import type { Files } from './types.ts';

export const SCOPE_LABELS: Record<DefinitionScope, string> = {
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
  if (settingsScopeOf(path)) return path;
  const parts = locate(path)?.parts ?? path.split('/').slice(-1);
  return (parts.length > 1 && parts.at(-1) === 'SKILL.md' ? parts.slice(0, -1) : parts).join('/');
}

const isInClaudeFolder = (path: string) => /(?:^|\/)\.claude\//.test(path);
const isRead = (path: string) => isSkillOrAgentPath(path) || settingsScopeOf(path) !== undefined;
const KINDS_OF_FOLDER = ['skills', 'agents', 'commands'];

/**
 * The path that a file of a picked folder gets. The folder may be a project, a `.claude`, a plugin, a `skills`,
 * `agents` or `commands`, or one skill.
 */
export function pathInFolder(root: string, path: string, folder: string): string | undefined {
  if (isInClaudeFolder(path)) return [path.replace(/^\.claude\//, root)].find(isRead);
  if (KINDS_OF_FOLDER.includes(folder)) return [`${root}${folder}/${path}`].find(isRead);
  if (/^skill\.md$/i.test(path)) return `${root}skills/${folder}/${path}`;
  if (/^[^/]+\/SKILL\.md$/.test(path)) return `${root}skills/${path}`;
  // Only in a `.claude` folder is a `settings.json` Claude Code's.
  return [root + path].find(folder === '.claude' ? isRead : isSkillOrAgentPath);
}

/** The files of a picked folder, and which of the reader's others it stands in for. */
export function placeFolder(
  root: string,
  picked: PickedFile[],
  folder: string,
): { files: Files; replaces: (path: string) => boolean } {
  // A project's own `agents/` or `commands/` folder has nothing to do with Claude Code.
  const isProject = picked.some(({ path }) => isInClaudeFolder(path));
  const relevant = picked.filter(({ path }) => !isProject || isInClaudeFolder(path));
  const files = Object.fromEntries(
    relevant.map(({ path, text }) => [pathInFolder(root, path, folder) ?? path, text]),
  );
  const isOneSkill = relevant.some(({ path }) => /^skill\.md$/i.test(path));
  const covered = KINDS_OF_FOLDER.includes(folder) && !isProject ? `${root}${folder}/` : root;
  const isNested = (path: string) => isProject && root === '.claude/' && locate(path)?.scope === 'nested';
  return { files, replaces: (path) => !isOneSkill && (path.startsWith(covered) || isNested(path)) };
}

/** A subagent has to have a `name`, which a command has no use for. Failing that, each has fields of its own. */
function folderFor(text: string): 'agents' | 'commands' {
  if (/^(tools|disallowedTools|permissionMode|maxTurns|mcpServers|color):/m.test(text)) return 'agents';
  const isCommand = /^(argument-hint|disable-model-invocation):|\$ARGUMENTS/m.test(text);
  return !isCommand && /^name:/m.test(text) ? 'agents' : 'commands';
}

/** A single file arrives without its folder, so its name and fields say where it goes. Gives nothing for any other. */
export function pathOfFile(root: string, { path, text }: PickedFile, files: Files): string | undefined {
  if (path === 'managed-settings.json') return SETTINGS_PATHS.managed;
  if (!path.endsWith('.md')) return [root + path].find(settingsScopeOf);
  if (path !== 'SKILL.md') return `${root}${folderFor(text)}/${path}`;
  const name = /^name: *["']?([\w-]+)/m.exec(text)?.[1];
  return name
    ? `${root}skills/${name}/SKILL.md`
    : freePath((suffix) => `${root}skills/my-skill${suffix}/SKILL.md`, files);
}

export function freePath(pathWith: (suffix: string) => string, files: Files): string {
  for (let count = 1; ; count++) {
    const path = pathWith(count === 1 ? '' : `-${count}`);
    if (!Object.hasOwn(files, path)) return path;
  }
}
