/** What a subagent without a `tools` field gets in the background, and in the foreground beside them. */
export const BACKGROUND_TOOLS =
  `Agent Bash Edit EnterWorktree ExitWorktree Monitor NotebookEdit Read SendMessage
  Skill TaskStop WebFetch WebSearch Write`.split(/\s+/);
export const FOREGROUND_ONLY_TOOLS = ['CronCreate', 'CronDelete', 'CronList', 'ListAgents', 'ReportFindings'];

/** Given only to a subagent that names them and has no Bash. */
export const SEARCH_TOOLS = ['Glob', 'Grep'];

/** Kept by the main conversation, except that a subagent in plan mode gets `ExitPlanMode`. */
export const MAIN_ONLY_TOOLS = [
  'AskUserQuestion',
  'EnterPlanMode',
  'ExitPlanMode',
  'ScheduleWakeup',
  'TaskOutput',
  'Workflow',
];

/** Offered with the older models only, and only in the foreground. */
export const TASK_TOOLS = ['TaskCreate', 'TaskGet', 'TaskList', 'TaskUpdate'];

/** Real tools that depend on the platform, the model or the account. */
export const OPTIONAL_TOOLS = [
  ...TASK_TOOLS,
  ...`Artifact ListMcpResourcesTool LSP PowerShell PushNotification ReadMcpResourceTool RemoteTrigger TodoWrite
  ToolSearch`.split(/\s+/),
];

export const KNOWN_TOOLS = [
  ...BACKGROUND_TOOLS,
  ...FOREGROUND_ONLY_TOOLS,
  ...SEARCH_TOOLS,
  ...MAIN_ONLY_TOOLS,
  ...OPTIONAL_TOOLS,
];

const FORMER_NAMES = new Map([
  ['Task', 'Agent'],
  ['KillShell', 'TaskStop'],
  ['BashOutput', 'TaskOutput'],
]);

/** The tool that an entry of `tools` or `disallowedTools` names. What is in parentheses plays no part. */
export function toolOf(entry: string): string {
  const [name = ''] = entry.split('(', 1);
  return FORMER_NAMES.get(name) ?? name;
}

export function isMcp(name: string): boolean {
  return name.startsWith('mcp__');
}

/** Whether a name is the tool's own, or that of its whole MCP server. */
export function covers(name: string, tool: string): boolean {
  if (name === tool) return true;
  const [, server, rest = '*'] = name.split('__', 3);
  return isMcp(name) && rest === '*' && tool.startsWith(`mcp__${server}__`);
}
