import { folderOf, foldersDownTo, isWithin, type Step } from '../base/index.ts';
import { AGENTS_NAMES, LOCAL_NAME, PROJECT_NAMES } from './launch.ts';
import { MANAGED_FOLDER } from './paths.ts';
import { Search, type Found } from './search.ts';
import { Workspace } from './workspace.ts';

function foldersBelowCwd({ cwd }: Workspace, touched: string): string[] {
  return foldersDownTo(folderOf(touched)).filter((folder) => !isWithin(cwd, folder));
}

function claudeFiles(search: Search, folder: string, touched: string): Found[] {
  const reason: Step = { text: `Its folder holds ${touched}.`, claim: 'nested-claude-md-loads-on-demand' };
  return [
    ...PROJECT_NAMES.flatMap((name) => search.file(`${folder}/${name}`, 'project', reason)),
    ...search.file(`${folder}/${LOCAL_NAME}`, 'local', reason),
  ];
}

/** The rules that match a file, from the working directory and the folders above it. */
function rulesFromAbove(workspace: Workspace, search: Search, touched: string): Found[] {
  return foldersDownTo(workspace.cwd)
    .filter((folder) => isWithin(touched, folder) && !workspace.isAroundWorktree(folder))
    .flatMap((folder) => search.matchingRules(folder, 'project', folder, touched));
}

/** The instructions that apply to a file inside the working directory, in the order in which they join. */
export function instructionsFor(workspace: Workspace, touched: string): Found[] {
  const { cwd, home } = workspace;
  const search = new Search(workspace, { approvalCounts: false });
  const shown = workspace.show(touched);
  const nestedRule: Step = {
    text: `It is a rule without \`paths\`, for a folder that holds ${shown}.`,
    claim: 'nested-rules-load-on-demand',
  };
  return [
    ...search.matchingRules(MANAGED_FOLDER, 'managed', cwd, touched),
    ...search.matchingRules(home, 'user', cwd, touched),
    ...foldersBelowCwd(workspace, touched).flatMap((folder) => [
      ...claudeFiles(search, folder, shown),
      ...search.fork().plainRules(folder, 'project', nestedRule),
      ...search.matchingRules(folder, 'project', folder, touched),
    ]),
    ...rulesFromAbove(workspace, search, touched),
  ];
}

/** The instructions that apply to a file in an additional directory, whose own folders are not searched. */
export function instructionsForAdded(workspace: Workspace, touched: string): Found[] {
  return rulesFromAbove(workspace, new Search(workspace, { approvalCounts: false }), touched);
}

/** The `AGENTS.md` files of the folders on the way to a file that have no `CLAUDE.md` of their own. */
export function agentsFilesFor(workspace: Workspace, touched: string): Found[] {
  const search = new Search(workspace, { approvalCounts: true });
  const shown = workspace.show(touched);
  const reason: Step = {
    text: `Its folder holds ${shown} and has no \`CLAUDE.md\`.`,
    claim: 'nested-agents-md-loads-on-read',
  };
  return foldersBelowCwd(workspace, touched)
    .filter((folder) => claudeFiles(search.fork(), folder, shown).length === 0)
    .flatMap((folder) => AGENTS_NAMES.flatMap((name) => search.file(`${folder}/${name}`, 'project', reason)));
}
