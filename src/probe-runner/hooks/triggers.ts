import type { ScenarioInput } from '../scenario.ts';

export type Steps = NonNullable<ScenarioInput['steps']>;
type Replies = NonNullable<ScenarioInput['calls']>;
export interface ToolCall {
  tool: string;
  input?: Record<string, unknown>;
}

/** A scenario that makes one event fire. */
export type Trigger = ScenarioInput & { steps: Steps };

export const bash = (command: string): ToolCall => ({ tool: 'Bash', input: { command } });
export const turn = (...replies: Replies) => ({ say: 'Go.', replies });
const say = (text: string) => ({ say: text });

/** For events whose hooks Claude Code does not wait for. */
const fired: Steps = [{ waitFor: 'hook_event_name', in: 'hooks' }, { sleepMs: 1000 }];
/** File watchers start a moment after the session. */
const afterWatching = (shell: string): Steps => [turn(), { sleepMs: 2500 }, { shell }, ...fired];

const PROGRAMS = ['npm', 'git', 'make', 'docker', 'rm', 'curl'];

/** Provides the files, programs and MCP tools that a call names. */
function calling(call: ToolCall, more: ScenarioInput = {}): Trigger {
  const path = call.input?.file_path ?? call.input?.notebook_path;
  const content = call.tool === 'NotebookEdit' ? '{"cells":[],"metadata":{},"nbformat":4}' : 'a\n';
  const [, server, tool] = /^mcp__(.+?)__(.+)$/.exec(call.tool) ?? [];
  return {
    files: {
      '.claude/skills/deploy/SKILL.md': 'Deploy.',
      ...(typeof path === 'string' && call.tool !== 'Write' ? { [path]: content } : {}),
    },
    mcp: server && tool ? { [server]: [tool] } : {},
    programs: PROGRAMS,
    prompts: 'allow',
    steps: [turn(call)],
    ...more,
  };
}

function delegating(type = 'general-purpose'): Trigger {
  const input = { description: 'Help', prompt: 'SUBTASK', subagent_type: type, run_in_background: false };
  const isBuiltIn = ['general-purpose', 'Explore', 'Plan'].includes(type);
  return {
    files: isBuiltIn ? {} : { '.claude/agents/a.md': `---\nname: ${type}\ndescription: Helps\n---\nHelp.` },
    threads: { subagent: { when: 'SUBTASK' } },
    steps: [turn({ tool: 'Agent', input })],
  };
}

function compacting(trigger = 'manual'): Trigger {
  if (trigger === 'manual') return { steps: [turn(), turn(), say('/compact')] };
  return { steps: [turn(), turn({ text: 'Done.', inputTokens: 995_000 }), turn()] };
}

function eliciting(server = 'notes'): Trigger {
  return calling({ tool: `mcp__${server}__elicit` });
}

function invoking(name = 'deploy', command = 'echo RAN | tr R r'): Trigger {
  return {
    files: { [`.claude/skills/${name}/SKILL.md`]: `SKILL !\`${command}\`` },
    steps: [say(`/${name}`)],
  };
}

function switchingTo(model = 'claude-haiku-4-5'): Trigger {
  return { steps: [turn(), say(`/model ${model}`), ...fired] };
}

const SESSION_STARTS: Record<string, Steps> = {
  startup: [turn()],
  clear: [turn(), say('/clear'), turn()],
  compact: [turn(), turn(), say('/compact')],
  resume: [turn(), { restart: ['--continue'] }, turn()],
  fork: [turn(), { restart: ['--continue', '--fork-session'] }, turn()],
};

const INSTRUCTION_FILES: Record<string, Record<string, string>> = {
  session_start: { 'CLAUDE.md': 'Notes' },
  include: { 'CLAUDE.md': '@notes.md', 'notes.md': 'Notes' },
  nested_traversal: { 'src/CLAUDE.md': 'Notes' },
  path_glob_match: { '.claude/rules/src.md': '---\npaths: ["src/**"]\n---\nNotes' },
};

const API_ERRORS: Record<string, { status: number; type: string }> = {
  authentication_failed: { status: 401, type: 'authentication_error' },
  model_not_found: { status: 404, type: 'not_found_error' },
  rate_limit: { status: 429, type: 'rate_limit_error' },
  server_error: { status: 500, type: 'api_error' },
};

const SETTINGS_FILES: Record<string, string> = {
  local_settings: '.claude/settings.local.json',
  user_settings: '~/.claude/settings.json',
};

const TASK_TOOLS = { CLAUDE_CODE_ENABLE_TASKS: '1', CLAUDE_CODE_ENABLE_TODO_TOOLS: '1' };
const createTask = { tool: 'TaskCreate', input: { subject: 'Test', description: 'Run the tests' } };
const enterWorktree = { tool: 'EnterWorktree', input: { name: 'tree' } };
const worktree = { prompts: 'allow', files: { '/srv/tree': { directory: true } } } as const;

/** How each event is made to fire: for a given call, or with a given value in the field that its matcher tests. */
export const TRIGGERS: Record<string, (about: { call?: ToolCall; value?: string }) => Trigger> = {
  Setup: ({ value = 'init' }) => ({ args: [`--${value}`], steps: [turn()] }),
  SessionStart: ({ value = 'startup' }) => ({ steps: SESSION_STARTS[value] ?? [] }),
  InstructionsLoaded: ({ value = 'session_start' }) => ({
    files: { 'src/a.ts': 'a', ...INSTRUCTION_FILES[value] },
    steps: [turn({ tool: 'Read', input: { file_path: '/srv/app/src/a.ts' } }), ...fired],
  }),
  UserPromptSubmit: () => ({ steps: [turn()] }),
  UserPromptExpansion: ({ value }) => invoking(value),
  PreSkillShellCommand: ({ call }) => invoking('deploy', call?.input?.command as string | undefined),
  PreToolUse: ({ call = bash('npm test') }) => calling(call),
  // The hook races the prompt, so the prompt is answered late.
  PermissionRequest: ({ call = bash('npm test') }) => calling(call, { prompts: 'deny', promptDelayMs: 2500 }),
  PermissionDenied: ({ call = bash('npm publish') }) => calling(call, { mode: 'auto' }),
  PostToolUse: ({ call = bash('pwd') }) => calling(call),
  PostToolUseFailure: ({ call = bash('ls missing') }) => calling(call),
  PostToolBatch: () => calling(bash('pwd')),
  MessageDisplay: () => ({ steps: [turn()] }),
  Notification: () => ({ ...eliciting(), steps: [...eliciting().steps, ...fired] }),
  Stop: () => ({ steps: [turn()] }),
  StopFailure: ({ value = 'server_error' }) => {
    const reply = { error: { status: 400, type: 'error', ...API_ERRORS[value], message: 'Refused' } };
    return { env: { CLAUDE_CODE_MAX_RETRIES: '0' }, steps: [turn(reply, reply, reply), ...fired] };
  },
  Interrupt: () => ({
    steps: [
      { ...turn({ text: 'Done.', delayMs: 15_000 }), wait: false },
      { waitFor: 'Go.' },
      { control: { subtype: 'interrupt' } },
      ...fired,
    ],
  }),
  SubagentStart: ({ value }) => delegating(value),
  SubagentStop: ({ value }) => delegating(value),
  TaskCreated: () => ({ env: TASK_TOOLS, steps: [turn(createTask)] }),
  TaskCompleted: () => ({
    env: TASK_TOOLS,
    steps: [turn(createTask, { tool: 'TaskUpdate', input: { taskId: '1', status: 'completed' } })],
  }),
  PreCompact: ({ value }) => compacting(value),
  PostCompact: ({ value }) => compacting(value),
  PreModelSwitch: ({ value }) => switchingTo(value),
  PostModelSwitch: ({ value }) => switchingTo(value),
  Elicitation: ({ value }) => eliciting(value),
  ElicitationResult: ({ value }) => eliciting(value),
  ConfigChange: ({ value = 'local_settings' }) => {
    const file = SETTINGS_FILES[value] ?? '';
    const steps = afterWatching(`echo '{"permissions":{"allow":["Bash(npm test)"]}}' > ${file}`);
    return { files: { [file]: '{}' }, programs: PROGRAMS, steps: [...steps, turn(bash('npm test'))] };
  },
  CwdChanged: () => ({ files: { src: { directory: true } }, steps: [turn(bash('cd src')), ...fired] }),
  DirectoryAdded: () => ({
    files: { lib: { directory: true } },
    steps: [turn(), { control: { subtype: 'register_repo_root', directory: '/srv/app/lib' } }, ...fired],
  }),
  FileChanged: ({ value = 'data.csv' }) => ({
    files: { [value]: 'a' },
    hooks: [{ event: 'FileChanged', name: 'watcher', matcher: value }],
    steps: afterWatching(`echo b >> ${value}`),
  }),
  WorktreeCreate: () => ({ ...worktree, steps: [turn(enterWorktree)] }),
  WorktreeRemove: () => ({
    ...worktree,
    hooks: [{ event: 'WorktreeCreate', stdout: '/srv/tree' }],
    steps: [
      turn(enterWorktree, { tool: 'ExitWorktree', input: { action: 'remove', discard_changes: true } }),
    ],
  }),
  SessionEnd: ({ value = 'other' }) => ({
    env: { CLAUDE_CODE_SESSIONEND_HOOKS_TIMEOUT_MS: '20000' },
    steps: value === 'clear' ? [turn(), say('/clear')] : [turn()],
  }),
};
