import { nearestName } from '../base/index.ts';
import { TOOL_NAMES, toolMeantBy } from './tools.ts';

/** The input field that an event's matcher is tested against. */
export interface MatchTarget {
  field: string;
  /** What the field holds, in words. */
  label: string;
  values: readonly string[];
  /** Whether the field can hold more than `values`, such as the names of the reader's own agents. */
  open?: true;
}

export interface EventFacts {
  /** Completes "Fires when…". */
  when: string;
  /** Events without a target ignore their matcher. */
  target?: MatchTarget;
}

const tool: MatchTarget = { field: 'tool_name', label: 'tool name', open: true, values: TOOL_NAMES };

const closed = (field: string, label: string, ...values: string[]): MatchTarget => ({ field, label, values });
const open = (field: string, label: string, ...values: string[]): MatchTarget => ({
  ...closed(field, label, ...values),
  open: true,
});

const agentType = open('agent_type', 'agent type', 'general-purpose', 'Explore', 'Plan');
const compaction = closed('trigger', 'trigger', 'manual', 'auto');
const mcpServer = open('mcp_server_name', 'MCP server name');
const model = open('to_model', 'new model');

const TABLE = {
  Setup: {
    when: 'Claude Code is started with `--init`, `--init-only` or `--maintenance`',
    target: closed('trigger', 'trigger', 'init', 'maintenance'),
  },
  SessionStart: {
    when: 'a session starts, resumes, or is cleared or compacted',
    target: closed('source', 'source', 'startup', 'resume', 'clear', 'compact', 'fork'),
  },
  InstructionsLoaded: {
    when: 'a `CLAUDE.md` or rules file is loaded',
    target: closed(
      'load_reason',
      'load reason',
      ...['session_start', 'nested_traversal', 'path_glob_match', 'include', 'compact'],
    ),
  },
  UserPromptSubmit: { when: 'a prompt is submitted' },
  UserPromptExpansion: {
    when: 'a typed `/command` expands into a prompt',
    target: open('command_name', 'command name'),
  },
  PreSkillShellCommand: { when: 'a skill is about to run a shell command from its text', target: tool },
  PreToolUse: { when: 'a tool is about to run', target: tool },
  PermissionRequest: { when: 'a permission prompt is about to be shown', target: tool },
  PermissionDenied: { when: 'auto mode refuses a call', target: tool },
  PostToolUse: { when: 'a tool has succeeded', target: tool },
  PostToolUseFailure: { when: 'a tool has run and failed', target: tool },
  PostToolBatch: { when: 'all the calls of one reply have finished' },
  MessageDisplay: { when: 'the model’s text is about to be displayed' },
  Notification: {
    when: 'Claude Code wants the user’s attention',
    target: open(
      'notification_type',
      'notification type',
      ...['permission_prompt', 'idle_prompt', 'auth_success', 'elicitation_dialog', 'elicitation_url_dialog'],
      ...['elicitation_complete', 'elicitation_response', 'agent_needs_input', 'agent_completed'],
    ),
  },
  Stop: { when: 'the model has finished its turn' },
  StopFailure: {
    when: 'an API error ends the turn',
    target: open(
      'error',
      'error type',
      ...['rate_limit', 'overloaded', 'authentication_failed', 'oauth_org_not_allowed', 'billing_error'],
      ...['invalid_request', 'model_not_found', 'server_error', 'max_output_tokens', 'unknown'],
    ),
  },
  Interrupt: {
    when: 'a turn is interrupted',
    target: closed('source', 'source', 'user', 'session', 'system'),
  },
  SubagentStart: { when: 'a subagent starts', target: agentType },
  SubagentStop: { when: 'a subagent has finished', target: agentType },
  TeammateIdle: { when: 'a teammate is about to go idle' },
  TaskCreated: { when: 'a task is being added to the task list' },
  TaskCompleted: { when: 'a task is being marked as completed' },
  PreCompact: { when: 'the conversation is about to be compacted', target: compaction },
  PostCompact: { when: 'the conversation has been compacted', target: compaction },
  PreModelSwitch: { when: 'the model is about to be changed', target: model },
  PostModelSwitch: { when: 'the model has been changed', target: model },
  Elicitation: { when: 'an MCP server asks the user for input', target: mcpServer },
  ElicitationResult: { when: 'the user has answered an MCP server', target: mcpServer },
  ConfigChange: {
    when: 'a settings or skill file changes during a session',
    target: closed(
      'source',
      'source',
      ...['user_settings', 'project_settings', 'local_settings', 'policy_settings', 'skills'],
    ),
  },
  CwdChanged: { when: 'the working directory changes' },
  DirectoryAdded: {
    when: 'a working directory is added during a session',
    target: closed('source', 'source', 'slash_command', 'register_repo_root'),
  },
  FileChanged: { when: 'a watched file changes on disk', target: open('file_path', 'file name') },
  WorktreeCreate: { when: 'a worktree is needed, which the hook must create' },
  WorktreeRemove: { when: 'a worktree that a hook created is being removed' },
  SessionEnd: {
    when: 'a session ends',
    target: closed('reason', 'reason', 'clear', 'resume', 'logout', 'prompt_input_exit', 'other'),
  },
} satisfies Record<string, EventFacts>;

export type HookEvent = keyof typeof TABLE;

/** Every hook event of the newest measured version, roughly in the order of a session. */
export const EVENTS: Record<HookEvent, EventFacts> = TABLE;
export const HOOK_EVENTS = Object.keys(TABLE) as [HookEvent, ...HookEvent[]];

export function isHookEvent(name: string): name is HookEvent {
  return Object.hasOwn(TABLE, name);
}

/** Tool events are about one call, and match on its tool's name. */
export function isToolEvent(event: HookEvent): boolean {
  return EVENTS[event].target === tool;
}

/** The events whose hooks can refuse a tool call. */
export const PERMISSION_EVENTS: readonly string[] = ['PreToolUse', 'PermissionRequest'];

/** Stderr for which a `Stop` hook's exit 2 is taken to be an interpreter's, over a missing script. */
export const MISSING_FILE = /no such file|can't open/i;

/** The events whose hooks must load, or else the file that holds them does not. */
export const GUARD_EVENTS: readonly string[] = [...PERMISSION_EVENTS, 'PreSkillShellCommand'];

/** Whether a wrong value under an event, or in one of its groups, may have held a hook that refuses a call or command. */
export function mayHoldGuard(event: PropertyKey, group: PropertyKey | undefined, found: unknown): boolean {
  return GUARD_EVENTS.includes(String(event)) && (group !== undefined || found !== null);
}

/** The value that a misspelt name in an event's matcher was probably meant for. */
export function valueMeantBy(written: string, event: HookEvent): string | undefined {
  return isToolEvent(event) ? toolMeantBy(written) : nearestName(written, EVENTS[event].target?.values ?? []);
}
