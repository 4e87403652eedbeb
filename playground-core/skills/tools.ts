import type { Step } from '../base/index.ts';
import { currentName, isMcp, isMissingTool, TOOL_NAMES, TOOLS } from '../catalog/index.ts';
import { behaviourOf } from '../versions/index.ts';
import type { Agent } from './agent.ts';
import type { AgentReport } from './answer.ts';
import { MODELS } from './models.ts';
import type { SkillsQuestion } from './question.ts';

const MEMORY_TOOLS = ['Read', 'Write', 'Edit'];

const roleOf = (tool: string) => TOOLS.get(tool)?.subagents;
const toolsFor = (role: ReturnType<typeof roleOf>) => TOOL_NAMES.filter((tool) => roleOf(tool) === role);

/** Whether a subagent's having a tool depends on the session: its platform, model, account or MCP servers. */
export const dependsOnSession = (tool: string) =>
  isMcp(tool) || (TOOLS.has(tool) && (roleOf(tool) ?? 'task') === 'task');

/** The tool that an entry of `tools` or `disallowedTools` names. What is in parentheses plays no part. */
export const toolOf = (entry: string) => currentName(entry.replace(/\(.*/s, ''));

/** Whether a name is the tool's own, or that of its whole MCP server. */
function covers(name: string, tool: string): boolean {
  if (name === tool) return true;
  const [, server, rest = '*'] = name.split('__', 3);
  return isMcp(name) && rest === '*' && tool.startsWith(`mcp__${server}__`);
}

export type Session = Pick<SkillsQuestion, 'model' | 'mcpTools' | 'runInBackground'>;

export interface Toolset extends Pick<AgentReport, 'tools' | 'withheld' | 'background'> {
  /** Whether Claude Code refuses to launch it, because nothing in `tools` names a tool that it can have. */
  refused: boolean;
}

/** The tools that a subagent ends up with, and why it lacks the others that it asks for or would inherit. */
export function resolveTools(agent: Agent, session: Session): Toolset {
  const background = agent.background || session.runInBackground;
  const inherited = inheritedTools(agent, session);
  const names = agent.tools && [...agent.tools.map(toolOf), ...(agent.hasMemory ? MEMORY_TOOLS : [])];
  const wanted = [...new Set(names?.flatMap((name) => expandServer(name, session.mcpTools)) ?? inherited)];
  const disallowed = [...new Set(agent.disallowedTools.map(toolOf))];
  const isDisallowed = (tool: string) =>
    disallowed.some((name) => covers(name, tool) || (name === 'mcp__*' && isMcp(tool)));
  const hasBash = wanted.includes('Bash') && !isDisallowed('Bash');
  const available = new Set([...inherited, ...toolsFor('search')]);

  function whyWithheld(tool: string): Step | undefined {
    if (!available.has(tool)) return whyUnavailable(tool, agent);
    if (background && (roleOf(tool) === 'foreground' || roleOf(tool) === 'task')) {
      return { text: 'Not given in the background.', claim: 'subagent-background-tools' };
    }
    if (isDisallowed(tool))
      return { text: 'Removed by `disallowedTools`.', claim: 'subagent-disallowed-tools' };
    if (hasBash && roleOf(tool) === 'search') {
      return { text: 'Left out because the subagent has Bash.', claim: 'subagent-search-tools' };
    }
    if (tool === 'Monitor' && isDisallowed('Bash')) {
      return { text: 'Removed along with Bash.', claim: 'subagent-monitor-needs-bash' };
    }
    return undefined;
  }

  const verdicts = wanted.map((name) => ({ name, why: whyWithheld(name) }));
  const tools = verdicts.filter(({ why }) => !why).map(({ name }) => name);
  const withheld = verdicts.flatMap(({ name, why }) => (why ? [{ name, ...why }] : []));
  // An empty list, or one emptied by `disallowedTools` alone, launches with no tools.
  const refused = tools.length === 0 && withheld.some(({ name }) => !isDisallowed(name));
  return { tools: tools.sort(), withheld, background, refused };
}

function inheritedTools({ version, planMode }: Agent, { model, mcpTools }: Session): string[] {
  const { subagentsHaveMonitor } = behaviourOf(version);
  return [
    ...toolsFor('all').filter((tool) => tool !== 'Monitor' || subagentsHaveMonitor),
    ...toolsFor('foreground'),
    ...(MODELS[model].taskTools ? toolsFor('task') : []),
    ...(planMode ? ['ExitPlanMode'] : []),
    ...mcpTools,
  ];
}

function expandServer(name: string, mcpTools: string[]): string[] {
  const covered = isMcp(name) ? mcpTools.filter((tool) => covers(name, tool)) : [];
  return covered.length > 0 ? covered : [name];
}

function whyUnavailable(tool: string, { version }: Agent): Step {
  if (roleOf(tool) === 'none' && !isMissingTool(tool, behaviourOf(version)))
    return { text: 'Kept by the main conversation.', claim: 'subagent-inherits-tools' };
  const text = TOOLS.has(tool) || isMcp(tool) ? 'Not a tool of this session.' : 'No tool has this name.';
  return { text, claim: 'subagent-unknown-tools' };
}
