import { foldersDownTo, relativeTo, resolvePath, type Step } from '../base/index.ts';
import { MANAGED_FOLDER, ownerOf } from './paths.ts';
import { Search, type Found } from './search.ts';
import { Workspace } from './workspace.ts';

export const PROJECT_NAMES = ['CLAUDE.md', '.claude/CLAUDE.md'];
export const LOCAL_NAME = 'CLAUDE.local.md';
export const AGENTS_NAMES = ['AGENTS.md', '.claude/AGENTS.md'];

const MEMORY_LINES = 200;
const MEMORY_CHARACTERS = 25_000;

const REASONS = {
  managed: { text: 'Managed instructions load first, in every session.', claim: 'claude-md-load-order' },
  user: { text: 'Your own instructions load in every project.', claim: 'claude-md-load-order' },
  cwd: { text: 'It is in the working directory.', claim: 'claude-md-load-order' },
  parent: {
    text: 'It is in a folder above the working directory.',
    claim: 'claude-md-walk-passes-repository',
  },
  rule: { text: 'A rule without `paths` loads at launch.', claim: 'plain-rules-load-at-launch' },
  agents: { text: 'No project `CLAUDE.md` loads, so it takes that place.', claim: 'agents-md-is-a-fallback' },
  added: { text: 'It is in a folder given with `--add-dir`.', claim: 'add-dir-claude-md-needs-variable' },
  memory: { text: "It is this repository's auto memory index.", claim: 'auto-memory-loads-at-launch' },
} satisfies Record<string, Step>;

export interface Launch {
  found: Found[];
  /** The project file that keeps every `AGENTS.md` out, if there is one. */
  claudeMd?: string;
}

export function memoryIndexPath({ settings, home, root }: Workspace): string {
  const chosen = [...settings.values()].map(({ values }) => values.autoMemoryDirectory).find(Boolean);
  const standard = `~/.claude/projects/${root.replace(/[^a-zA-Z0-9]/g, '-')}/memory`;
  return resolvePath('/', `${typeof chosen === 'string' ? chosen : standard}/MEMORY.md`, home);
}

/** The cut falls at the end of a line, unless the first line alone is too long. */
function withinMemoryLimits(text: string): string {
  const lines = text.split('\n', MEMORY_LINES).join('\n');
  if (lines.length <= MEMORY_CHARACTERS) return lines;
  const lineEnd = lines.lastIndexOf('\n', MEMORY_CHARACTERS);
  return lines.slice(0, lineEnd > 0 ? lineEnd : MEMORY_CHARACTERS);
}

function autoMemory(workspace: Workspace): Found[] {
  const path = memoryIndexPath(workspace);
  const text = workspace.read(path)?.content;
  if (!text) return [];
  const switches = [...workspace.settings.values()].map(({ values }) => values.autoMemoryEnabled);
  if (switches.find((value) => value !== undefined) === false) {
    workspace.skipped.set(path, {
      text: '`autoMemoryEnabled` is false.',
      claim: 'auto-memory-can-be-turned-off',
    });
    return [];
  }
  const content = withinMemoryLimits(text);
  const cut: Step = {
    text: 'It is cut at about 200 lines or 25,000 characters.',
    claim: 'auto-memory-limit',
  };
  return [{ path, scope: 'memory', content, reason: content === text ? REASONS.memory : cut }];
}

function claudeFilesIn(folder: string, search: Search, workspace: Workspace, added?: Step): Found[] {
  const place = added ?? (folder === workspace.cwd ? REASONS.cwd : REASONS.parent);
  const shared = () => [
    ...PROJECT_NAMES.flatMap((name) => search.file(`${folder}/${name}`, 'project', place)),
    ...search.plainRules(folder, 'project', added ?? REASONS.rule),
  ];
  return [
    ...(!added && workspace.isAroundWorktree(folder) ? [] : shared()),
    ...search.file(`${folder}/${LOCAL_NAME}`, 'local', place),
  ];
}

/** The folder that a file counts as belonging to: that of the furthest importer that can be traced. */
function anchorOf(file: Found, byPath: Map<string, Found>): string {
  const importer = byPath.get(file.importedBy ?? '');
  return importer ? anchorOf(importer, byPath) : ownerOf(file.importedBy ?? file.link ?? file.path);
}

/** Puts each folder's `AGENTS.md` ahead of the files of deeper folders. A file found already keeps its place. */
function withAgentsFiles(workspace: Workspace, usual: Found[]): Found[] {
  const search = new Search(workspace, { approvalCounts: true });
  const byPath = new Map(usual.map((file) => [file.path, file]));
  const files = [...usual];
  for (const folder of foldersDownTo(workspace.cwd).filter((one) => !workspace.isAroundWorktree(one))) {
    const agents = AGENTS_NAMES.flatMap((name) =>
      search.file(`${folder}/${name}`, 'project', REASONS.agents),
    );
    const deeper = usual.find(
      (file) => file.scope === 'project' && relativeTo(folder, anchorOf(file, byPath)),
    );
    files.splice(
      deeper ? files.indexOf(deeper) : files.length,
      0,
      ...agents.filter(({ path }) => !byPath.has(path)),
    );
  }
  return files;
}

/** What loads before the first message, and again after `/compact`. */
export function launch(workspace: Workspace): Launch {
  const { home, cwd, behaviour } = workspace;
  const search = new Search(workspace, { approvalCounts: true });
  const folders = foldersDownTo(cwd);
  const userFile = `${home}/.claude/CLAUDE.md`;
  const usual = [
    ...search.file(`${MANAGED_FOLDER}/CLAUDE.md`, 'managed', REASONS.managed),
    ...search.plainRules(MANAGED_FOLDER, 'managed', REASONS.rule),
    ...search.file(userFile, 'user', REASONS.user),
    ...search.plainRules(home, 'user', REASONS.rule),
    ...folders.flatMap((folder) => claudeFilesIn(folder, search, workspace)),
    ...workspace.addedWithInstructions.flatMap((folder) =>
      claudeFilesIn(folder, search, workspace, REASONS.added),
    ),
  ];
  const places = new Set(
    folders.flatMap((folder) => [...PROJECT_NAMES, LOCAL_NAME].map((name) => `${folder}/${name}`)),
  );
  const claudeMd = usual.find(({ path, link = path }) => link !== userFile && places.has(link))?.path;
  const found = behaviour.agentsMd && !claudeMd ? withAgentsFiles(workspace, usual) : usual;
  return { found: [...found, ...autoMemory(workspace)], claudeMd };
}
