// What the index of tools says beyond the core's catalogue and the recordings.
import type { ClaimId } from '#core/view';

export type ToolGroup = 'files' | 'shell' | 'web' | 'agents' | 'planning' | 'schedule' | 'mcp' | 'hosted';

export interface ToolNote {
  group: ToolGroup;
  text: string;
  /** Its own rule syntax, beside the bare name. */
  rule?: [text: string, claim: ClaimId];
  /** Which call the probe makes, where others may fare differently. */
  tried?: string;
  /** Whether it prompts by the official docs, for a tool whose call the probe cannot decide. */
  documentedToPrompt?: boolean;
}

const readPaths: ToolNote['rule'] = ['`Read(secrets/**)` covers it', 'read-rules-cover-search'];
const IN_PROJECT = 'for a file in the project';
const A_BUILD = 'for a command such as `make`';

/** Stands for every MCP tool. */
export const MCP = 'mcp__';

/** In the order of the page. */
export const TOOL_NOTES: Record<string, ToolNote> = {
  Bash: {
    group: 'shell',
    text: 'Runs a shell command.',
    rule: ['`Bash(cargo *)`', 'bash-wildcard-word-boundary'],
    tried: A_BUILD,
  },
  PowerShell: {
    group: 'shell',
    text: 'Runs a PowerShell command.',
    rule: ['`PowerShell(Get-Item *)`', 'powershell-rules'],
    tried: A_BUILD,
  },
  Monitor: {
    group: 'shell',
    text: 'Runs a command in the background and passes on each line that it prints.',
    rule: ['`Bash(…)` rules cover it', 'tool-rule-forms'],
    tried: A_BUILD,
  },

  Read: {
    group: 'files',
    text: 'Reads a file.',
    rule: ['`Read(.env)`', 'bare-deny-removes-tool'],
    tried: IN_PROJECT,
  },
  Edit: {
    group: 'files',
    text: 'Replaces text in a file.',
    rule: ['`Edit(src/**)`', 'edit-rules-cover-write'],
    tried: IN_PROJECT,
  },
  Write: {
    group: 'files',
    text: 'Creates or overwrites a file.',
    rule: ['`Edit(docs/**)` covers it; `Write(docs/**)` does not', 'write-path-rules-ignored'],
    tried: IN_PROJECT,
  },
  NotebookEdit: {
    group: 'files',
    text: 'Changes a cell of a Jupyter notebook.',
    rule: ['`Edit(…)` rules cover it', 'tool-rule-forms'],
    tried: IN_PROJECT,
  },
  Glob: { group: 'files', text: 'Finds files by name.', rule: readPaths, tried: 'in the project' },
  Grep: { group: 'files', text: 'Searches the text of files.', rule: readPaths, tried: 'in the project' },
  LSP: {
    group: 'files',
    text: 'Asks a language server about code.',
    rule: ['`Read(…)` rules cover it', 'tool-rule-forms'],
    documentedToPrompt: false,
  },

  WebFetch: {
    group: 'web',
    text: 'Fetches a web page.',
    rule: ['`WebFetch(domain:example.com)`', 'webfetch-domain-rules'],
    tried: 'for an unfamiliar site',
  },
  WebSearch: { group: 'web', text: 'Searches the web.' },

  Agent: { group: 'agents', text: 'Starts a subagent.', rule: ['`Agent(Explore)`', 'agent-rules'] },
  Skill: {
    group: 'agents',
    text: 'Invokes a skill.',
    rule: ['`Skill(deploy)`', 'skill-rules'],
    tried: 'for a skill that holds only instructions',
  },
  Workflow: { group: 'agents', text: 'Runs a script that directs many subagents.' },
  ListAgents: { group: 'agents', text: 'Lists the agents and sessions that can be sent a message.' },
  SendMessage: {
    group: 'agents',
    text: 'Sends a message to another agent or session.',
    tried: 'for a local name',
  },
  TaskStop: { group: 'agents', text: 'Stops a background command or agent.', documentedToPrompt: false },
  TaskOutput: {
    group: 'agents',
    text: 'A former tool that read the output of a background task.',
    documentedToPrompt: false,
  },
  EnterWorktree: {
    group: 'agents',
    text: 'Moves the session into a git worktree.',
    tried: 'for a new worktree',
  },
  ExitWorktree: {
    group: 'agents',
    text: 'Moves the session back out of its worktree.',
    documentedToPrompt: false,
  },

  AskUserQuestion: {
    group: 'planning',
    text: 'Puts multiple-choice questions to you.',
    tried: 'as the question itself',
  },
  EnterPlanMode: { group: 'planning', text: 'Switches to plan mode.' },
  ExitPlanMode: { group: 'planning', text: 'Offers a plan for your approval.' },
  TaskCreate: { group: 'planning', text: 'Adds an item to the task list.' },
  TaskGet: { group: 'planning', text: 'Reads one item of the task list.' },
  TaskList: { group: 'planning', text: 'Reads the task list.' },
  TaskUpdate: { group: 'planning', text: 'Changes an item of the task list.' },
  TodoWrite: {
    group: 'planning',
    text: 'Rewrites the older form of the task list.',
    documentedToPrompt: false,
  },
  ReportFindings: { group: 'planning', text: 'Hands in the findings of a code review.' },

  CronCreate: { group: 'schedule', text: 'Schedules a prompt.' },
  CronList: { group: 'schedule', text: 'Lists the scheduled prompts.' },
  CronDelete: { group: 'schedule', text: 'Cancels a scheduled prompt.' },
  ScheduleWakeup: { group: 'schedule', text: 'Sets when a self-paced `/loop` goes on, or ends it.' },

  [MCP]: {
    group: 'mcp',
    text: 'Any tool of an MCP server.',
    rule: ['`mcp__db` or `mcp__db__*` for a whole server', 'mcp-server-rule'],
  },
  ToolSearch: {
    group: 'mcp',
    text: 'Loads the definitions of tools that were held back.',
    documentedToPrompt: false,
  },
  ListMcpResourcesTool: {
    group: 'mcp',
    text: 'Lists the resources of MCP servers.',
    documentedToPrompt: false,
  },
  ReadMcpResourceTool: { group: 'mcp', text: 'Reads an MCP resource.', documentedToPrompt: false },
  ReadMcpResourceDirTool: { group: 'mcp', text: 'Lists a folder of MCP resources.' },
  McpTaskCheck: { group: 'mcp', text: 'Going by its name, checks on an MCP task.' },
  RefreshMcpTools: { group: 'mcp', text: 'Asks MCP servers for their tools again.' },
  WaitForMcpServers: {
    group: 'mcp',
    text: 'Waits for MCP servers that are still connecting.',
    documentedToPrompt: false,
  },

  Artifact: { group: 'hosted', text: 'Publishes a page on claude.ai.', documentedToPrompt: true },
  RemoteTrigger: { group: 'hosted', text: 'Manages routines on claude.ai.', documentedToPrompt: false },
  ShareOnboardingGuide: {
    group: 'hosted',
    text: 'Uploads a guide for new teammates.',
    documentedToPrompt: true,
  },
  PushNotification: { group: 'hosted', text: 'Notifies your desktop or phone.', documentedToPrompt: false },
  SendUserFile: { group: 'hosted', text: 'Sends you a file.', documentedToPrompt: false },
  SendUserMessage: { group: 'hosted', text: 'Going by its name, sends you a message.' },
  EndConversation: { group: 'hosted', text: 'Ends an abusive conversation.', documentedToPrompt: false },
};
