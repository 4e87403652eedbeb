import type { HookEvent } from '#core/view';

const call = { tool_name: 'Bash', tool_input: { command: 'npm test' } };
const identifiedCall = { ...call, tool_use_id: 'toolu_01' };
const agent = { agent_id: 'a1b2c3', agent_type: 'general-purpose' };
const stop = {
  stop_hook_active: false,
  last_assistant_message: 'Done.',
  background_tasks: [],
  session_crons: [],
};
const task = { task_id: '1', task_subject: 'Test', task_description: 'Run the tests' };
const modelSwitch = {
  from_model: 'claude-opus-4-5',
  to_model: 'claude-haiku-4-5',
  requested_model: 'haiku',
  source: 'command',
};
const elicitation = { mcp_server_name: 'notes', mode: 'form' };

/** The main fields that each event adds to the common ones, with made-up values. */
const OWN_FIELDS: Record<HookEvent, object> = {
  Setup: { trigger: 'init' },
  SessionStart: { source: 'startup' },
  InstructionsLoaded: {
    file_path: '/srv/app/CLAUDE.md',
    memory_type: 'Project',
    load_reason: 'session_start',
  },
  UserPromptSubmit: { permission_mode: 'default', prompt: 'Fix the failing test' },
  UserPromptExpansion: {
    expansion_type: 'slash_command',
    command_name: 'deploy',
    command_args: '',
    prompt: '/deploy',
  },
  PreSkillShellCommand: { ...identifiedCall, command_name: 'deploy', invoked_by: 'user' },
  PreToolUse: { permission_mode: 'default', ...identifiedCall },
  PermissionRequest: { permission_mode: 'default', ...call, permission_suggestions: [] },
  PermissionDenied: { permission_mode: 'auto', ...identifiedCall, reason: 'Not asked for' },
  PostToolUse: {
    ...identifiedCall,
    tool_response: { stdout: 'ok', stderr: '', interrupted: false },
    duration_ms: 840,
  },
  PostToolUseFailure: { ...identifiedCall, error: 'Exit code 1', is_interrupt: false, duration_ms: 840 },
  PostToolBatch: { tool_calls: [{ ...identifiedCall, tool_response: 'ok' }] },
  MessageDisplay: { turn_id: 't1', message_id: 'm1', index: 0, final: true, delta: 'Done.' },
  Notification: { message: 'A prompt is waiting', notification_type: 'permission_prompt' },
  Stop: stop,
  StopFailure: { error: 'rate_limit' },
  Interrupt: { source: 'user', reason: 'stop', via: 'client' },
  SubagentStart: agent,
  SubagentStop: {
    ...agent,
    agent_transcript_path: '/home/dev/.claude/projects/-srv-app/s1/subagents/agent-a1b2c3.jsonl',
    ...stop,
  },
  TeammateIdle: { teammate_name: 'reviewer', team_name: 'team' },
  TaskCreated: task,
  TaskCompleted: task,
  PreCompact: { trigger: 'manual', custom_instructions: null },
  PostCompact: { trigger: 'manual', compact_summary: 'The tests now pass.' },
  PreModelSwitch: modelSwitch,
  PostModelSwitch: modelSwitch,
  Elicitation: { ...elicitation, message: 'Which notebook?', requested_schema: { type: 'object' } },
  ElicitationResult: { ...elicitation, action: 'accept', content: {} },
  ConfigChange: { source: 'local_settings', file_path: '/srv/app/.claude/settings.local.json' },
  CwdChanged: { old_cwd: '/srv/app', new_cwd: '/srv/app/src' },
  DirectoryAdded: { directory: '/srv/app/lib', source: 'register_repo_root' },
  FileChanged: { file_path: '/srv/app/.envrc', event: 'change' },
  WorktreeCreate: { name: 'tree' },
  WorktreeRemove: { worktree_path: '/srv/tree' },
  SessionEnd: { reason: 'other' },
};

/** What a hook for the event reads on standard input. */
export function sampleInput(event: HookEvent): object {
  const transcript = '/home/dev/.claude/projects/-srv-app/s1.jsonl';
  return {
    session_id: 's1',
    transcript_path: transcript,
    cwd: '/srv/app',
    hook_event_name: event,
    ...OWN_FIELDS[event],
  };
}
