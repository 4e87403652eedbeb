/** Built-in tools that run without a prompt unless a rule says otherwise. */
export const UNPROMPTED_TOOLS = new Set([
  ...['Agent', 'CronCreate', 'CronDelete', 'CronList', 'EnterPlanMode', 'ListAgents', 'ScheduleWakeup'],
  ...['TaskCreate', 'TaskGet', 'TaskList', 'TaskOutput', 'TaskStop', 'TaskUpdate', 'TodoWrite', 'ToolSearch'],
]);

/** The input field that each tool's own rule syntax covers, and parameter rules therefore skip. */
export const MAIN_FIELDS = new Map([
  ['Bash', 'command'],
  ['PowerShell', 'command'],
  ['Read', 'file_path'],
  ['Edit', 'file_path'],
  ['Write', 'file_path'],
  ['NotebookEdit', 'notebook_path'],
  ['Grep', 'path'],
  ['Glob', 'path'],
  ['WebFetch', 'url'],
]);

/** Earlier names that rules may still use. */
export const RENAMED_TOOLS = new Map([
  ['Task', 'Agent'],
  ['ListPeers', 'ListAgents'],
  ['KillShell', 'TaskStop'],
  ['AgentOutputTool', 'TaskOutput'],
  ['BashOutputTool', 'TaskOutput'],
]);

export const KNOWN_TOOLS: readonly string[] = [
  ...MAIN_FIELDS.keys(),
  ...UNPROMPTED_TOOLS,
  ...[
    'Artifact',
    'AskUserQuestion',
    'Cd',
    'EndConversation',
    'EnterWorktree',
    'ExitPlanMode',
    'ExitWorktree',
  ],
  ...['ListMcpResourcesTool', 'LSP', 'Monitor', 'PushNotification', 'ReadMcpResourceTool', 'RemoteTrigger'],
  ...['ReportFindings', 'SendMessage', 'SendUserFile', 'Skill', 'WebSearch', 'Workflow'],
];

/** The tools that `Edit(…)` rules govern. */
export const EDIT_TOOLS = new Set(['Edit', 'Write', 'NotebookEdit']);
