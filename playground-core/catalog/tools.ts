// Claude Code's built-in tools. Which of them a release lacks is in the version table, under `missingTools`.
import { nearestName, wordSet, type Call } from '../base/index.ts';
import type { Behaviour } from '../versions/index.ts';

interface Tool {
  /** The input field that the tool's own rule syntax covers, and parameter rules therefore skip. */
  field?: string;
  /** Other text fields that its input must have. */
  needs?: string[];
  /** The tool whose path rules govern it. */
  pathRules?: 'Read' | 'Edit';
  /** It was seen to run without a prompt unless a rule says otherwise. */
  unprompted?: true;
  /** Earlier names, which rules, matchers and subagents may still use. */
  formerly?: string[];
  /**
   * Which subagents get it. `search`: those that name it and have no Bash. `task`: those in the foreground, on the
   * older models. `none`: the main conversation keeps it. If not given, it depends on the platform or the account.
   */
  subagents?: 'all' | 'foreground' | 'search' | 'task' | 'none';
}

const TABLE: Record<string, Tool> = {
  Bash: { field: 'command', subagents: 'all' },
  PowerShell: { field: 'command' },
  Read: { field: 'file_path', pathRules: 'Read', subagents: 'all' },
  Edit: { field: 'file_path', needs: ['old_string', 'new_string'], pathRules: 'Edit', subagents: 'all' },
  Write: { field: 'file_path', needs: ['content'], pathRules: 'Edit', subagents: 'all' },
  NotebookEdit: { field: 'notebook_path', pathRules: 'Edit', subagents: 'all' },
  Glob: { field: 'path', needs: ['pattern'], pathRules: 'Read', subagents: 'search' },
  Grep: { field: 'path', needs: ['pattern'], pathRules: 'Read', subagents: 'search' },
  WebFetch: { field: 'url', needs: ['prompt'], subagents: 'all' },
  WebSearch: { subagents: 'all' },
  Agent: { needs: ['description', 'prompt'], unprompted: true, formerly: ['Task'], subagents: 'all' },
  Skill: { needs: ['skill'], subagents: 'all' },
  AskUserQuestion: { subagents: 'none' },
  EnterPlanMode: { unprompted: true, subagents: 'none' },
  ExitPlanMode: { subagents: 'none' },
  EnterWorktree: { subagents: 'all' },
  ExitWorktree: { subagents: 'all' },
  TodoWrite: { unprompted: true },
  CronCreate: { unprompted: true, subagents: 'foreground' },
  CronDelete: { unprompted: true, subagents: 'foreground' },
  CronList: { unprompted: true, subagents: 'foreground' },
  ListAgents: { unprompted: true, formerly: ['ListPeers'], subagents: 'foreground' },
  ReportFindings: { subagents: 'foreground' },
  TaskCreate: { unprompted: true, subagents: 'task' },
  TaskGet: { unprompted: true, subagents: 'task' },
  TaskList: { unprompted: true, subagents: 'task' },
  TaskUpdate: { unprompted: true, subagents: 'task' },
  TaskOutput: {
    unprompted: true,
    formerly: ['BashOutput', 'BashOutputTool', 'AgentOutput', 'AgentOutputTool'],
    subagents: 'none',
  },
  TaskStop: { unprompted: true, formerly: ['KillShell', 'KillBash'], subagents: 'all' },
  SendMessage: { subagents: 'all' },
  ScheduleWakeup: { unprompted: true, subagents: 'none' },
  Monitor: { subagents: 'all' },
  Workflow: { subagents: 'none' },
  ToolSearch: { unprompted: true },
  LSP: {},
  ListMcpResourcesTool: {},
  ReadMcpResourceTool: {},
  ReadMcpResourceDirTool: {},
  RefreshMcpTools: {},
  WaitForMcpServers: {},
  McpTaskCheck: {},
  Artifact: {},
  EndConversation: {},
  PushNotification: {},
  RemoteTrigger: {},
  SendUserFile: {},
  SendUserMessage: {},
  ShareOnboardingGuide: {},
};

export const TOOLS: ReadonlyMap<string, Tool> = new Map(Object.entries(TABLE));
export const TOOL_NAMES: readonly string[] = [...TOOLS.keys()];

/** Names that went with no tool to answer to them. */
const RETIRED = wordSet('LS MultiEdit NotebookRead SlashCommand TodoRead');

const CURRENT_NAMES = new Map(
  [...TOOLS].flatMap(([name, { formerly = [] }]) => formerly.map((former) => [former, name])),
);

/** What other products, and Claude Code's own screen, call these tools. */
const USUAL_GUESSES = new Map(
  Object.entries({ shell: 'Bash', fetch: 'WebFetch', search: 'WebSearch', view: 'Read', update: 'Edit' }),
);

export const isMcp = (name: string) => name.startsWith('mcp__');
export const currentName = (name: string) => CURRENT_NAMES.get(name) ?? name;

/** Whether a name is that of a tool which only other releases have. */
export function isMissingTool(name: string, { missingTools }: Behaviour): boolean {
  return RETIRED.has(name) || missingTools.includes(name);
}

/** The tool that a misspelt or guessed name was probably meant for. */
export function toolMeantBy(written: string): string | undefined {
  return USUAL_GUESSES.get(written.toLowerCase()) ?? nearestName(written, TOOL_NAMES);
}

/** The text that a call's own rule syntax is about: its command, path or address. */
export function subjectOf({ tool, input }: Call): string | undefined {
  const field = tool === 'Agent' ? 'subagent_type' : tool === 'Skill' ? 'skill' : TOOLS.get(tool)?.field;
  const value = field && input[field];
  return typeof value === 'string' ? value : undefined;
}

/** The first text field that a call's tool needs and its input lacks. */
export function missingInputOf({ tool, input }: Call): string | undefined {
  const { field, needs = [] } = TOOLS.get(tool) ?? {};
  return [...(field && field !== 'path' ? [field] : []), ...needs].find(
    (name) => typeof input[name] !== 'string',
  );
}
