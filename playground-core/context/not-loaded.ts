import { baseName, code, folderOf, isWithin, type Step } from '../base/index.ts';
import { LOCAL_NAME, memoryIndexPath, PROJECT_NAMES } from './launch.ts';
import { mentionsIn } from './mentions.ts';
import {
  isInstructionName,
  isRule,
  isSettingsFile,
  looksLikeInstructions,
  MANAGED_FOLDER,
  ownerOf,
} from './paths.ts';
import { ADDED_VARIABLE, Workspace } from './workspace.ts';

export interface NotLoaded {
  path: string;
  /** False for a file that nothing suggests was meant as instructions, such as source code. */
  expected: boolean;
  /** Whether it would still load, were the right file used. */
  waits: boolean;
  reason: Step;
}

type ImporterState = 'loaded' | 'waits' | 'never';
type Reason = Step & { waits?: boolean };

function wrongName(path: string, workspace: Workspace): Step | undefined {
  const claim = 'instruction-file-names-are-exact';
  if (path.includes('/.claude/rules/') && !isRule(path))
    return { text: "A rule's name must end in `.md`.", claim };
  if (path.endsWith('/.claude/CLAUDE.local.md')) {
    return { text: '`CLAUDE.local.md` is read beside the `.claude` folder, not inside it.', claim };
  }
  if (!isInstructionName(path) && looksLikeInstructions(path)) {
    return { text: 'Only `CLAUDE.md`, `CLAUDE.local.md` and `AGENTS.md` are read, spelt just so.', claim };
  }
  if (isWithin(path, folderOf(memoryIndexPath(workspace))) || baseName(path) === 'MEMORY.md') {
    const text = `Of auto memory, only ${workspace.show(memoryIndexPath(workspace))} loads.`;
    return { text, claim: 'auto-memory-loads-at-launch' };
  }
  return undefined;
}

function agentsReason(workspace: Workspace, owner: string, claudeMd: string | undefined): Reason | undefined {
  const claim = 'agents-md-is-a-fallback';
  if (!workspace.behaviour.agentsMd)
    return { text: 'This version reads `AGENTS.md` only as an import.', claim };
  if (claudeMd)
    return { text: `${workspace.show(claudeMd)} loads, so no \`AGENTS.md\` does unless imported.`, claim };
  if (!isWithin(owner, workspace.cwd)) return undefined;
  const waits = ![...PROJECT_NAMES, LOCAL_NAME].some((name) => workspace.tree.get(`${owner}/${name}`));
  const text = 'It waits for a Read in its folder, and only if that folder has no `CLAUDE.md`.';
  return { text, claim: 'nested-agents-md-loads-on-read', waits };
}

function wrongPlace(path: string, workspace: Workspace, claudeMd: string | undefined): Reason {
  const { cwd, home } = workspace;
  const owner = ownerOf(path);
  if (owner === '/')
    return { text: 'The search upwards stops short of `/`.', claim: 'claude-md-in-root-not-loaded' };
  if (isWithin(cwd, owner) && workspace.isAroundWorktree(owner))
    return {
      text: 'It belongs to the main checkout, and the session is in a worktree inside that.',
      claim: 'worktree-skips-main-instructions',
    };
  if (
    workspace.added.includes(owner) &&
    workspace.addedWithInstructions.length === 0 &&
    !isWithin(owner, cwd)
  )
    return {
      text: `A folder given with \`--add-dir\` gives instructions only with \`${ADDED_VARIABLE}\` set.`,
      claim: 'add-dir-claude-md-needs-variable',
    };
  const isGlobal = isRule(path) && [home, MANAGED_FOLDER].includes(owner);
  if (!isGlobal && !isWithin(cwd, owner) && !isWithin(owner, cwd)) {
    const text = 'Its folder is neither above nor inside the working directory.';
    return { text, claim: 'outside-files-load-nothing' };
  }
  const agents = baseName(path) === 'AGENTS.md' && !isRule(path) && agentsReason(workspace, owner, claudeMd);
  if (agents) return agents;
  const { patterns = [], paths = [] } = (isRule(path) && workspace.read(path)) || {};
  if (patterns.length === 0) {
    const text = `It waits for a file in ${workspace.show(`${owner}/`)} to be used.`;
    return { text, claim: 'nested-claude-md-loads-on-demand', waits: true };
  }
  const written = code(paths.join(', '));
  if (paths.every((pattern) => /^(\.\/|!)/.test(pattern)))
    return { text: `No file can match ${written}.`, claim: 'rule-paths-are-gitignore-patterns' };
  const text = `It waits for a file that matches ${written}.`;
  return { text, claim: 'path-rules-load-on-match', waits: true };
}

function importReason(workspace: Workspace, importer: string, path: string, state: ImporterState): Reason {
  const imports = `${workspace.show(importer)} imports it, but`;
  if (state === 'loaded' && workspace.read(path)?.patterns.length)
    return {
      text: `${imports} it has \`paths\` of its own.`,
      claim: 'rule-imports-have-own-paths',
      waits: true,
    };
  const waits = state === 'waits';
  const text = `${imports} that file ${waits ? 'has not loaded yet' : 'does not load as instructions'}.`;
  return { text, claim: 'imports-load-with-importer', waits };
}

/** For each file that an instruction file names after an `@`, why that did not load it. */
function failedImports(
  workspace: Workspace,
  loaded: Set<string>,
  ownReason: (path: string) => Reason | undefined,
): Map<string, Reason> {
  const reasons = new Map<string, Reason>();
  const importers = new Set([...loaded, ...workspace.tree.paths().filter(isInstructionName)]);
  for (const importer of importers) {
    const shown = workspace.show(importer);
    const waits = (ownReason(importer) ?? reasons.get(importer))?.waits;
    const state = loaded.has(importer) ? 'loaded' : waits ? 'waits' : 'never';
    const resolve = (target: string) => workspace.resolveImport(importer, target);
    for (const target of mentionsIn(workspace.tree.get(importer)?.text ?? '')) {
      const text = `${shown} names it, but not as an import: the \`@\` is in code or a comment, or touches other text.`;
      const path = resolve(target);
      if (!reasons.has(path)) reasons.set(path, { text, claim: 'import-syntax' });
    }
    for (const { target } of workspace.read(importer)?.imports ?? []) {
      const path = resolve(target);
      if (workspace.tree.get(path)) importers.add(path);
      if (!reasons.get(path)?.waits) reasons.set(path, importReason(workspace, importer, path, state));
    }
  }
  return reasons;
}

/** Every file of the tree that never reached the model, with the reason. */
export function explainNotLoaded(workspace: Workspace, loaded: Set<string>, claudeMd?: string): NotLoaded[] {
  const ownReason = (path: string): Reason | undefined => {
    const known = workspace.skipped.get(path) ?? wrongName(path, workspace);
    if (known || !isInstructionName(path)) return known;
    const place = wrongPlace(path, workspace, claudeMd);
    return (place.waits && !isWithin(path, MANAGED_FOLDER) && workspace.exclusionOf(path)) || place;
  };
  const imports = failedImports(workspace, loaded, ownReason);
  return workspace.tree
    .paths()
    .filter((path) => !loaded.has(path))
    .map((path) => {
      const found = ownReason(path) ?? imports.get(path);
      const text = isSettingsFile(path)
        ? `It holds settings${workspace.settings.has(path) ? '' : ' that are not read from here'}.`
        : 'It is no instruction file, and nothing imports it.';
      const { waits = false, ...reason }: Reason = found ?? {
        text,
        claim: 'instruction-file-names-are-exact',
      };
      return { path, expected: Boolean(found), waits, reason };
    });
}
