// The files that Claude Code keeps for itself, and uses with no rule.
import { absolutePath, code, isWithin, relativeTo, type ClaimId } from '../base/index.ts';
import { builtIn, type Doubt, type Finding } from './finding.ts';
import type { Policy } from './policy.ts';
import { checkProtectedPath } from './protected-paths.ts';

/** Where Claude Code keeps a project's transcripts and, under `memory`, its auto memory. */
function stateOf(home: string, project: string): string {
  return `${home}/.claude/projects/${project.replace(/[^a-zA-Z0-9]/g, '-')}`;
}

const memoryOf = ({ launch }: Policy) => `${stateOf(launch.home, launch.root)}/memory`;

const agentMemoriesOf = ({ launch: { home, start } }: Policy) => [
  `${start}/.claude/agent-memory`,
  `${start}/.claude/agent-memory-local`,
  `${home}/.claude/agent-memory`,
];

const own = (path: string, claim: ClaimId) =>
  builtIn('allow', `${code(path)} is one of Claude Code's own files for this project.`, claim);

/** A Markdown file of a memory folder, unless its place there could make it configuration. */
function isNote(folder: string, path: string): boolean {
  const inside = relativeTo(folder, path);
  return inside?.endsWith('.md') === true && !checkProtectedPath(inside) && !/(^|\/)skills\//.test(inside);
}

/** The project's transcripts and auto memory, which the keys that block outside reads and writes spare. */
export function projectStateRead(policy: Policy, path: string): Finding | undefined {
  const folders = [stateOf(policy.launch.home, policy.launch.start), memoryOf(policy)];
  return folders.some((folder) => isWithin(path, folder)) ? own(path, 'own-files-need-no-rule') : undefined;
}

export function projectStateWrite(policy: Policy, path: string): Finding | undefined {
  return isNote(memoryOf(policy), path) ? own(path, 'own-files-need-no-rule') : undefined;
}

export function ownRead(policy: Policy, path: string): Finding | undefined {
  return agentMemoriesOf(policy).some((folder) => isWithin(path, folder))
    ? own(path, 'claude-folder-writes-without-prompt')
    : projectStateRead(policy, path);
}

export function ownWrite(policy: Policy, path: string): Finding | undefined {
  const isOwn =
    agentMemoriesOf(policy).some((folder) => isNote(folder, path)) ||
    (path === `${policy.launch.start}/.claude/launch.json` &&
      (policy.mode !== 'plan' || !policy.behaviour.planHoldsLaunchFile));
  return isOwn ? own(path, 'claude-folder-writes-without-prompt') : projectStateWrite(policy, path);
}

/** A session's plan file has a random name, so a question cannot tell it from the other plans in its folder. */
export function planDoubts(
  { files, launch }: Policy,
  path: string,
  { decidedBy, decision }: Finding,
): Doubt[] {
  const moved = files.map(({ values }) => values.plansDirectory).find(Boolean);
  const folder = moved
    ? absolutePath(moved, { home: launch.home, cwd: launch.start })
    : `${launch.home}/.claude/plans`;
  if (decision !== 'ask' || decidedBy === 'rule' || !/^[^/]+\.md$/.test(relativeTo(folder, path) ?? ''))
    return [];
  const claim = 'plan-file-needs-no-prompt';
  const text = "The session's own plan file needs no rule.";
  return [{ kind: 'plan', name: 'whose plan it is', text, claim, instead: builtIn('allow', text, claim) }];
}
