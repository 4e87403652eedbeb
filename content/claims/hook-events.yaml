- id: hook-event-setup
  statement: >-
    `Setup` fires in a headless run started with `--init`. It cannot block, and neither its stdout nor its
    `additionalContext` reaches the model.
  expect:
    everything: { fires: true, outcome: proceeds, modelSees: [] }
    text: { fires: true, outcome: proceeds, modelSees: [] }
    context: { fires: true, outcome: proceeds, modelSees: [] }
  docsSay: >-
    A `Setup` hook's `additionalContext` is added to the model's context.
  docs: { url: 'https://code.claude.com/docs/en/hooks#setup', date: 2026-08-22 }

- id: hook-event-session-start
  statement: >-
    `SessionStart` cannot block or halt. Its plain stdout and its `additionalContext` reach the model, and
    its stderr does not.
  expect:
    exit2: { fires: true, outcome: proceeds, modelSees: [] }
    block: { fires: true, outcome: proceeds, modelSees: [] }
    halt: { fires: true, outcome: proceeds, modelSees: [] }
    text: { outcome: proceeds, modelSees: [MK_PLAIN] }
    context: { outcome: proceeds, modelSees: [MK_CONTEXT] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#sessionstart', date: 2026-08-22 }

- id: hook-event-instructions-loaded
  statement: >-
    `InstructionsLoaded` fires when a `CLAUDE.md` is loaded. The session carries on after exit code 2, a
    block decision and `"continue": false`, and none of their messages reaches the model.
  expect:
    everything: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#instructionsloaded', date: 2026-08-22 }

- id: hook-event-user-prompt-submit
  statement: >-
    On `UserPromptSubmit`, exit code 2 or a block decision drops the prompt without telling the model. Plain
    stdout and `additionalContext` reach the model with the prompt.
  expect:
    exit2: { outcome: blocks, modelSees: [] }
    block: { outcome: blocks, modelSees: [] }
    halt: { outcome: halts, modelSees: [] }
    text: { outcome: proceeds, modelSees: [MK_PLAIN] }
    context: { outcome: proceeds, modelSees: [MK_CONTEXT] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#userpromptsubmit', date: 2026-08-22 }

- id: hook-event-user-prompt-expansion
  statement: >-
    `UserPromptExpansion` fires for a typed skill. Exit code 2 or a block decision drops it, and plain
    stdout and `additionalContext` reach the model.
  expect:
    exit2: { outcome: blocks, modelSees: [] }
    block: { outcome: blocks, modelSees: [] }
    halt: { outcome: halts, modelSees: [] }
    text: { outcome: proceeds, modelSees: [MK_PLAIN] }
    context: { outcome: proceeds, modelSees: [MK_CONTEXT] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#userpromptexpansion', date: 2026-08-22 }

- id: hook-event-pre-skill-shell-command
  statement: >-
    `PreSkillShellCommand` fires before a shell command in a skill's text runs. Exit code 2, `deny`, `ask`
    or any `updatedInput` stops the command, and the model is given the message.
  expect:
    exit2: { outcome: blocks, modelSees: [MK_STDERR] }
    deny: { outcome: blocks, modelSees: [MK_WHY] }
    ask: { outcome: blocks, modelSees: [MK_WHY] }
    allow: { fires: true, outcome: proceeds, modelSees: [] }
    rewrite: { outcome: blocks, modelSees: [] }
    halt: { outcome: halts, modelSees: [] }
  earlier:
    2.1.251: There is no such event, so the hook never runs.

- id: hook-event-pre-tool-use
  statement: >-
    On `PreToolUse`, exit code 2 or `deny` refuses the call and gives the model the message. `allow` skips
    the prompt, `ask` forces one, `defer` pauses a headless run, and none of those three passes its reason
    to the model.
  expect:
    exit2: { outcome: blocks, modelSees: [MK_STDERR] }
    deny: { outcome: blocks, modelSees: [MK_WHY] }
    allow: { outcome: allows, modelSees: [] }
    ask: { outcome: asks, modelSees: [] }
    defer: { outcome: halts, modelSees: [] }
    halt: { outcome: halts, modelSees: [] }
    text: { fires: true, outcome: proceeds, modelSees: [] }
    context: { outcome: proceeds, modelSees: [MK_CONTEXT] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#pretooluse', date: 2026-08-22 }

- id: hook-event-permission-request
  statement: >-
    `PermissionRequest` is answered only by `hookSpecificOutput.decision`. Exit code 2 does not refuse, and
    a JSON `allow` printed with exit code 2 still allows.
  expect:
    exit2: { fires: true, outcome: proceeds, modelSees: [] }
    block: { fires: true, outcome: proceeds, modelSees: [] }
    halt: { fires: true, outcome: proceeds, modelSees: [] }
    allowWithExit2: { outcome: allows, modelSees: [] }
    deny: { outcome: blocks, modelSees: [MK_WHY] }
    interrupt: { outcome: halts, modelSees: [] }
  belief: >-
    Exit code 2 always blocks, whatever the JSON says.
  docs: { url: 'https://code.claude.com/docs/en/hooks#permissionrequest', date: 2026-08-22 }

- id: hook-event-permission-denied
  statement: >-
    `PermissionDenied` fires when auto mode refuses a call. The session carries on after exit code 2, a
    block decision and `"continue": false`, and none of their messages reaches the model.
  expect:
    everything: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#permissiondenied', date: 2026-08-22 }

- id: hook-event-post-tool-use
  statement: >-
    On `PostToolUse` the tool has already run, so exit code 2 or a block decision only passes its message to
    the model. `"continue": false` ends the turn.
  expect:
    exit2: { outcome: proceeds, modelSees: [MK_STDERR] }
    block: { outcome: proceeds, modelSees: [MK_REASON] }
    halt: { outcome: halts, modelSees: [] }
    text: { fires: true, outcome: proceeds, modelSees: [] }
    context: { outcome: proceeds, modelSees: [MK_CONTEXT] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#posttooluse', date: 2026-08-22 }

- id: hook-event-post-tool-use-failure
  statement: >-
    On `PostToolUseFailure`, exit code 2 or a block decision passes its message to the model, as does
    `additionalContext`. `"continue": false` is ignored.
  expect:
    exit2: { outcome: proceeds, modelSees: [MK_STDERR] }
    block: { outcome: proceeds, modelSees: [MK_REASON] }
    halt: { fires: true, outcome: proceeds, modelSees: [] }
    text: { fires: true, outcome: proceeds, modelSees: [] }
    context: { outcome: proceeds, modelSees: [MK_CONTEXT] }
  docsSay: >-
    `"continue": false` stops processing, and this event is not listed as an exception.
  docs: { url: 'https://code.claude.com/docs/en/hooks#posttoolusefailure', date: 2026-08-22 }

- id: hook-event-post-tool-batch
  statement: >-
    On `PostToolBatch`, exit code 2, a block decision or `"continue": false` ends the turn before the model
    sees the results. `additionalContext` reaches the model.
  expect:
    exit2: { outcome: halts, modelSees: [] }
    block: { outcome: halts, modelSees: [] }
    halt: { outcome: halts, modelSees: [] }
    text: { fires: true, outcome: proceeds, modelSees: [] }
    context: { outcome: proceeds, modelSees: [MK_CONTEXT] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#posttoolbatch', date: 2026-08-22 }

- id: hook-event-message-display
  statement: >-
    `MessageDisplay` fires for the model's text. The session carries on after exit code 2, a block decision
    and `"continue": false`, and none of their messages reaches the model.
  expect:
    everything: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#messagedisplay', date: 2026-08-22 }

- id: hook-event-notification
  statement: >-
    `Notification` fires when an MCP server's question has been answered, among other times. The session
    carries on after exit code 2, a block decision and `"continue": false`, and none of their messages
    reaches the model.
  expect:
    everything: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#notification', date: 2026-08-22 }

- id: hook-event-stop
  statement: >-
    On `Stop`, exit code 2, a block decision or `additionalContext` makes the model carry on, and gives it
    the text. Plain stdout does neither.
  expect:
    exit2: { outcome: blocks, modelSees: [MK_STDERR] }
    block: { outcome: blocks, modelSees: [MK_REASON] }
    halt: { outcome: halts, modelSees: [] }
    text: { fires: true, outcome: proceeds, modelSees: [] }
    context: { outcome: blocks, modelSees: [MK_CONTEXT] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#stop', date: 2026-08-22 }

- id: hook-event-stop-failure
  statement: >-
    `StopFailure` fires when an API error ends the turn. The session carries on after exit code 2, a block
    decision and `"continue": false`, and none of their messages reaches the model.
  expect:
    everything: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#stopfailure', date: 2026-08-22 }

- id: hook-event-interrupt
  statement: >-
    `Interrupt` fires when a turn is interrupted. The session carries on after exit code 2, a block decision
    and `"continue": false`, and none of their messages reaches the model.
  expect:
    everything: { fires: true, outcome: proceeds, modelSees: [] }
  earlier:
    2.1.251: There is no such event, so the hook never runs.

- id: hook-event-subagent-start
  statement: >-
    `SubagentStart` cannot block. Its `additionalContext` reaches the model, and its stdout and stderr do
    not.
  expect:
    exit2: { fires: true, outcome: proceeds, modelSees: [] }
    block: { fires: true, outcome: proceeds, modelSees: [] }
    text: { fires: true, outcome: proceeds, modelSees: [] }
    context: { outcome: proceeds, modelSees: [MK_CONTEXT] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#subagentstart', date: 2026-08-22 }

- id: hook-event-subagent-stop
  statement: >-
    On `SubagentStop`, exit code 2, a block decision or `additionalContext` makes the subagent carry on, and
    gives it the text. `"continue": false` overrides a block.
  expect:
    exit2: { outcome: blocks, modelSees: [MK_STDERR] }
    block: { outcome: blocks, modelSees: [MK_REASON] }
    everything: { fires: true, outcome: proceeds, modelSees: [] }
    text: { fires: true, outcome: proceeds, modelSees: [] }
    context: { outcome: blocks, modelSees: [MK_CONTEXT] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#subagentstop', date: 2026-08-22 }

- id: hook-event-teammate-idle
  statement: "`TeammateIdle` fires when a teammate is about to go idle. Exit code 2 keeps it working, with stderr as feedback."
  probe: teams-in-the-terminal
  expect:
    enabled: { idle: [scout] }
    exit-2: { idle: [scout, scout], workerSees: { $includes: MK_FEEDBACK } }
  docs: { url: https://code.claude.com/docs/en/hooks#teammateidle, date: 2026-08-22 }

- id: hook-event-task-created
  statement: >-
    On `TaskCreated`, exit code 2 or a block decision fails the `TaskCreate` call and gives the model the
    message. `"continue": false` is ignored.
  expect:
    exit2: { outcome: blocks, modelSees: [MK_STDERR] }
    block: { outcome: blocks, modelSees: [MK_REASON] }
    halt: { fires: true, outcome: proceeds, modelSees: [] }
    text: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#taskcreated', date: 2026-08-22 }

- id: hook-event-task-completed
  statement: >-
    On `TaskCompleted`, exit code 2 or a block decision fails the `TaskUpdate` call and gives the model the
    message. `"continue": false` is ignored there.
  expect:
    exit2: { outcome: blocks, modelSees: [MK_STDERR] }
    block: { outcome: blocks, modelSees: [MK_REASON] }
    halt: { fires: true, outcome: proceeds, modelSees: [] }
    text: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#taskcompleted', date: 2026-08-22 }

- id: hook-event-pre-compact
  statement: >-
    On `PreCompact`, exit code 2 or a block decision prevents compaction. After a manual `/compact`, the
    hook's message or stdout is in the model's next request.
  expect:
    exit2: { outcome: blocks, modelSees: [MK_STDERR] }
    block: { outcome: blocks, modelSees: [MK_REASON] }
    text: { outcome: proceeds, modelSees: [MK_PLAIN] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#precompact', date: 2026-08-22 }

- id: hook-event-post-compact
  statement: >-
    `PostCompact` cannot block. After a manual `/compact`, its stdout, or its stderr if it failed, is in the
    model's next request.
  expect:
    exit2: { outcome: proceeds, modelSees: [MK_STDERR] }
    text: { outcome: proceeds, modelSees: [MK_PLAIN] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#postcompact', date: 2026-08-22 }

- id: hook-event-pre-model-switch
  statement: >-
    On `PreModelSwitch`, exit code 2 or `deny` keeps the old model. After `/model`, the message is in the
    model's next request.
  expect:
    exit2: { outcome: blocks, modelSees: [MK_STDERR] }
    deny: { outcome: blocks, modelSees: [MK_WHY] }
    allow: { fires: true, outcome: proceeds, modelSees: [] }

- id: hook-event-post-model-switch
  statement: >-
    `PostModelSwitch` cannot block. Its plain stdout and its `additionalContext` reach the model.
  expect:
    exit2: { fires: true, outcome: proceeds, modelSees: [] }
    text: { outcome: proceeds, modelSees: [MK_PLAIN] }
    context: { outcome: proceeds, modelSees: [MK_CONTEXT] }

- id: hook-event-elicitation
  statement: >-
    An `Elicitation` hook can answer an MCP server in the user's place with `accept` or `decline`. Exit code
    2 declines, and stderr does not reach the model.
  expect:
    exit2: { outcome: blocks, modelSees: [] }
    accept: { outcome: allows, modelSees: [] }
    decline: { outcome: blocks, modelSees: [] }
    text: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#elicitation', date: 2026-08-22 }

- id: hook-event-elicitation-result
  statement: >-
    On `ElicitationResult`, exit code 2 or `decline` turns the user's answer into a refusal before the MCP
    server gets it.
  expect:
    exit2: { outcome: blocks, modelSees: [] }
    decline: { outcome: blocks, modelSees: [] }
    text: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#elicitationresult', date: 2026-08-22 }

- id: hook-event-config-change
  statement: >-
    On `ConfigChange`, exit code 2 or a block decision keeps a changed settings file from taking effect in
    the session. The model is not told.
  expect:
    exit2: { outcome: blocks, modelSees: [] }
    block: { outcome: blocks, modelSees: [] }
    text: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#configchange', date: 2026-08-22 }

- id: hook-event-cwd-changed
  statement: >-
    `CwdChanged` fires after a `cd`. The session carries on after exit code 2, a block decision and
    `"continue": false`, and none of their messages reaches the model.
  expect:
    everything: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#cwdchanged', date: 2026-08-22 }

- id: hook-event-directory-added
  statement: >-
    `DirectoryAdded` fires when a working directory is added during a session. The session carries on after
    exit code 2, a block decision and `"continue": false`, and none of their messages reaches the model.
  expect:
    everything: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#directoryadded', date: 2026-08-22 }

- id: hook-event-file-changed
  statement: >-
    `FileChanged` fires when a watched file changes. The session carries on after exit code 2, a block
    decision and `"continue": false`, and none of their messages reaches the model.
  expect:
    everything: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#filechanged', date: 2026-08-22 }

- id: hook-event-worktree-create
  statement: >-
    A `WorktreeCreate` hook must print the new directory as its last line. With no path, or any exit code
    but 0, creating the worktree fails.
  expect:
    path: { fires: true, outcome: proceeds, modelSees: [] }
    noPath: { outcome: blocks, modelSees: [] }
    exit1: { outcome: blocks, modelSees: [MK_STDERR] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#worktreecreate', date: 2026-08-22 }

- id: hook-event-worktree-remove
  statement: >-
    `WorktreeRemove` fires when a worktree that a hook created is removed. The session carries on after exit
    code 2, a block decision and `"continue": false`, and none of their messages reaches the model.
  expect:
    everything: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#worktreeremove', date: 2026-08-22 }

- id: hook-event-session-end
  statement: >-
    `SessionEnd` fires when the session ends. The session carries on after exit code 2, a block decision and
    `"continue": false`, and none of their messages reaches the model.
  expect:
    everything: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#sessionend', date: 2026-08-22 }

- id: hook-events-added
  statement: >-
    Claude Code has the hook events `PreSkillShellCommand` and `Interrupt`.
  expect:
    both: { PreSkillShellCommand: 1, Interrupt: 1 }
  earlier:
    2.1.251: Hooks for these two events never run.
    2.1.332: Hooks for `Interrupt` never run.
  belief: >-
    Claude Code has 33 hook events.

- id: hook-input-fields
  statement: >-
    A command hook reads one JSON object on standard input. It has `session_id`, `transcript_path`, `cwd`
    and `hook_event_name`, and tool events add `tool_name` and `tool_input`.
  expect:
    session: { SessionStart: { $includes: [session_id, transcript_path, cwd, hook_event_name] }, Stop: { $includes: [session_id, transcript_path, cwd, hook_event_name] }, PreToolUse: { $includes: [session_id, transcript_path, cwd, hook_event_name, tool_name, tool_input] } }
  docs: { url: 'https://code.claude.com/docs/en/hooks#common-input-fields', date: 2026-08-22 }

- id: setup-hook-needs-headless
  statement: '`--init` runs the `Setup` hooks in a headless run, and not in the terminal.'
  expect:
    terminal: { runs: 0 }
    headless: { runs: 1 }
