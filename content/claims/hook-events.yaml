- id: hook-event-setup
  statement: >-
    `Setup` fires in a headless run started with `--init`. It cannot block, and neither its stdout nor its
    `additionalContext` reaches the model.
  asked: [run a hook once to install dependencies, Setup hook output not in context, what does --init do, bootstrap a repo with a hook, one-off initialization script, Setup versus SessionStart]
  expect:
    everything: { fires: true, outcome: proceeds, modelSees: [] }
    text: { fires: true, outcome: proceeds, modelSees: [] }
    context: { fires: true, outcome: proceeds, modelSees: [] }
    everything-headless: { fires: true, outcome: proceeds, modelSees: [] }
  docsSay: >-
    A `Setup` hook's `additionalContext` is added to the model's context.
  docs: { url: 'https://code.claude.com/docs/en/hooks#setup', date: 2026-08-22 }

- id: hook-event-session-start
  statement: A `SessionStart` hook cannot stop the session, by exit code 2 or by JSON. Its stderr does not reach the model, while with exit code 0 its plain stdout and `additionalContext` do.
  asked: [run a script when claude starts, abort startup from a hook, inject context at startup, SessionStart exit 2 ignored, load git status or open issues at launch, prime every new conversation, refuse to launch if a precondition fails, SessionStart:startup hook error]
  expect:
    exit2: { fires: true, outcome: proceeds, modelSees: [] }
    block: { fires: true, outcome: proceeds, modelSees: [] }
    halt: { fires: true, outcome: proceeds, modelSees: [] }
    text: { outcome: proceeds, modelSees: [MK_PLAIN] }
    context: { outcome: proceeds, modelSees: [MK_CONTEXT] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#sessionstart', date: 2026-08-22 }

- id: hook-event-instructions-loaded
  statement: '`InstructionsLoaded` fires when a `CLAUDE.md` is loaded. Exit code 2 does not stop the session, and the hook''s stderr does not reach the model.'
  asked: [log which memory files load, hook when CLAUDE.md is read, trace when rules files are picked up, verify CLAUDE.md was loaded with a hook, audit instruction loading]
  expect:
    everything: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#instructionsloaded', date: 2026-08-22 }

- id: hook-event-user-prompt-submit
  statement: >-
    On `UserPromptSubmit`, exit code 2 or a block decision drops the prompt without telling the model. With
    exit code 0, plain stdout and `additionalContext` reach the model with the prompt.
  asked: [block a prompt before claude sees it, add context to every message, stop secrets being sent in a prompt, UserPromptSubmit operation blocked by hook, validate user input with a hook, append the date or branch to each prompt, remind claude of the rules on every turn, scan what I type for passwords or PII, intercept my message when I press enter, log all my prompts]
  expect:
    exit2: { outcome: blocks, modelSees: [] }
    block: { outcome: blocks, modelSees: [] }
    halt: { outcome: halts, modelSees: [] }
    text: { outcome: proceeds, modelSees: [MK_PLAIN] }
    context: { outcome: proceeds, modelSees: [MK_CONTEXT] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#userpromptsubmit', date: 2026-08-22 }

- id: hook-event-user-prompt-expansion
  statement: '`UserPromptExpansion` fires when you type a skill''s `/name`. Exit code 2 or a block decision drops the command, while with exit code 0 plain stdout and `additionalContext` reach the model.'
  asked: [hook on a slash command, block a slash command, log which skills users invoke, intercept custom commands, run a script before /deploy expands, track slash command usage]
  expect:
    exit2: { outcome: blocks, modelSees: [] }
    block: { outcome: blocks, modelSees: [] }
    halt: { outcome: halts, modelSees: [] }
    text: { outcome: proceeds, modelSees: [MK_PLAIN] }
    context: { outcome: proceeds, modelSees: [MK_CONTEXT] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#userpromptexpansion', date: 2026-08-22 }

- id: hook-event-pre-skill-shell-command
  statement: '`PreSkillShellCommand` fires before a shell command in a skill''s text runs. Exit code 2, `deny` or `ask` stops the command and gives the model the message, and `updatedInput` stops it too.'
  asked: [hook for inline commands in a skill, guard bang commands in SKILL.md]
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
  statement: 'On `PreToolUse`, exit code 2 or a `permissionDecision` of `deny` refuses the call and gives the model the message. `allow` skips the prompt for an ordinary command, and `ask` brings one up. `defer` on a call in the main conversation pauses a headless run.'
  asked: [block a dangerous command with a hook, auto approve tool calls with a hook, make a hook ask for confirmation, PreToolUse decision values, run a check before a tool runs, stop claude editing a file with a hook, prevent rm -rf with a script, forbid force push or commits to main with a hook, enforce pnpm instead of npm, guardrail before execution, protect lock files and migrations with a hook]
  expect:
    exit2: { outcome: blocks, modelSees: [MK_STDERR] }
    deny: { outcome: blocks, modelSees: [MK_WHY] }
    allow: { outcome: allows, modelSees: [] }
    ask: { outcome: asks, modelSees: [] }
    defer: { outcome: halts, modelSees: [] }
    halt: { outcome: halts, modelSees: [] }
    text: { fires: true, outcome: proceeds, modelSees: [] }
    context: { outcome: proceeds, modelSees: [MK_CONTEXT] }
    defer-headless: { outcome: halts, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#pretooluse', date: 2026-08-22 }

- id: hook-event-permission-request
  statement: A `PermissionRequest` hook answers the prompt for a command with `allow` or `deny` in `hookSpecificOutput.decision`. Exit code 2 does not refuse the call, and an `allow` printed with exit code 2 still allows it.
  asked: [answer permission dialogs automatically, PermissionRequest hook does not deny, dialog still appears after my hook, PermissionRequest output format, approve from Slack or my phone, script that clicks yes for me, decision behavior allow, custom approval logic]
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
  statement: '`PermissionDenied` fires when auto mode refuses a call. Exit code 2 does not stop the session, and the hook''s stderr does not reach the model.'
  asked: [log classifier denials, hook when auto mode blocks a command, get alerted on auto mode refusals, record rejected actions, when does PermissionDenied trigger]
  expect:
    everything: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#permissiondenied', date: 2026-08-22 }

- id: hook-event-post-tool-use
  statement: 'On `PostToolUse` the tool has already run, so exit code 2 or a block decision passes its message to the model and the turn goes on. After a call in the main conversation, `"continue": false` ends the turn.'
  asked: [show lint errors to claude after an edit, PostToolUse does not block the edit, run a formatter after each write, undo a tool call from a hook, PostToolUse blocking error but file was changed, auto format on save with prettier, typecheck with tsc or mypy after changes, run eslint --fix automatically, feed compiler errors back, run unit tests whenever code is modified]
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
  asked: [hook when a command fails, give claude a hint after an error, end the turn after a failed tool, react to a non-zero bash exit, log tool errors, on-error handler for a broken build]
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
  statement: 'On `PostToolBatch` in the main conversation, exit code 2, a block decision or `"continue": false` ends the turn before the model sees the results. `additionalContext` reaches the model.'
  asked: [hook once after parallel tool calls, run a check after all edits in a reply, debounce the linter over many edits, typecheck once instead of per file, hook between model requests]
  expect:
    exit2: { outcome: halts, modelSees: [] }
    block: { outcome: halts, modelSees: [] }
    halt: { outcome: halts, modelSees: [] }
    text: { fires: true, outcome: proceeds, modelSees: [] }
    context: { outcome: proceeds, modelSees: [MK_CONTEXT] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#posttoolbatch', date: 2026-08-22 }

- id: hook-event-message-display
  statement: '`MessageDisplay` fires for the model''s text. Exit code 2 does not stop the session, and the hook''s stderr does not reach the model.'
  asked: [hook on assistant messages, run a script on each reply shown]
  expect:
    everything: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#messagedisplay', date: 2026-08-22 }

- id: hook-event-notification
  statement: '`Notification` fires when an MCP server''s question has been answered, for example. Exit code 2 does not stop the session, and the hook''s stderr does not reach the model.'
  asked: [Notification hook output ignored, can a notification hook block, desktop alert hook, beep or play a sound when claude needs me, notify-send terminal-notifier afplay, Claude is waiting for your input, push message via ntfy or Telegram, toast when attention is needed]
  expect:
    everything: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#notification', date: 2026-08-22 }

- id: hook-event-stop
  statement: 'At the first stop of a turn, a block decision or `additionalContext` from a `Stop` hook makes the model carry on, and gives it the text. So does exit code 2, unless stdout is empty and stderr has certain words, such as `No such file or directory`. Plain stdout does not.'
  asked: [run a script when claude finishes, Stop hook echo not seen by claude, hook at the end of each turn, Stop hook output format, chime when the response is complete, auto commit after every answer, ping me when the work is done, on completion callback]
  expect:
    exit2: { outcome: blocks, modelSees: [MK_STDERR] }
    block: { outcome: blocks, modelSees: [MK_REASON] }
    halt: { outcome: halts, modelSees: [] }
    text: { fires: true, outcome: proceeds, modelSees: [] }
    context: { outcome: blocks, modelSees: [MK_CONTEXT] }
    noSuchFile: { outcome: proceeds }
    noSuchFileWithStdout: { outcome: blocks, modelSees: [ MK_STDERR ] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#stop', date: 2026-08-22 }

- id: hook-event-stop-failure
  statement: '`StopFailure` fires when an API error ends the turn. Exit code 2 does not stop the session, and the hook''s stderr does not reach the model.'
  asked: [hook on rate limit or server error, retry automatically after an API failure, alert when a request fails, get notified when the usage limit hits, 529 overloaded hook, "turn died with an error, which hook fires"]
  expect:
    everything: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#stopfailure', date: 2026-08-22 }

- id: hook-event-interrupt
  statement: "`Interrupt` fires when an app interrupts a turn with the `interrupt` control request. Exit code 2 does not stop the session, and the hook's stderr does not reach the model."
  asked: [hook when the user cancels, detect an aborted turn, hook for pressing Escape, run a script on Ctrl+C, event when I stop claude midway]
  expect:
    everything: { fires: true, outcome: proceeds, modelSees: [] }
  earlier:
    2.1.251: There is no such event, so the hook never runs.

- id: hook-event-subagent-start
  statement: A `SubagentStart` hook does not stop the subagent by exit code 2 or a block decision. Its `additionalContext` reaches the model, and its plain stdout and stderr do not.
  asked: [inject context into subagents, prevent an agent from spawning with a hook, SubagentStart echo not seen, give every spawned agent the same instructions, pass project conventions to workers, event when delegation begins]
  expect:
    exit2: { fires: true, outcome: proceeds, modelSees: [] }
    block: { fires: true, outcome: proceeds, modelSees: [] }
    text: { fires: true, outcome: proceeds, modelSees: [] }
    context: { outcome: proceeds, modelSees: [MK_CONTEXT] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#subagentstart', date: 2026-08-22 }

- id: hook-event-subagent-stop
  statement: 'On `SubagentStop`, exit code 2, a block decision or `additionalContext` makes the subagent carry on, and gives it the text. Exit code 2 is ignored if stdout is empty and stderr has certain words, such as `No such file or directory`. `"continue": false` overrides a block.'
  asked: [hook when a subagent finishes, validate subagent output, SubagentStop output format, review a worker's result before it returns, notify when a delegated agent completes, Stop versus SubagentStop]
  expect:
    exit2: { outcome: blocks, modelSees: [MK_STDERR] }
    block: { outcome: blocks, modelSees: [MK_REASON] }
    everything: { fires: true, outcome: proceeds, modelSees: [] }
    text: { fires: true, outcome: proceeds, modelSees: [] }
    context: { outcome: blocks, modelSees: [MK_CONTEXT] }
    noSuchFile: { fires: true, outcome: proceeds, modelSees: [] }
    noSuchFileWithStdout: { outcome: blocks, modelSees: [ MK_STDERR ] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#subagentstop', date: 2026-08-22 }

- id: hook-event-teammate-idle
  statement: 'A `TeammateIdle` hook that exits with 2 sends an idling teammate back to work, and gives it the stderr. It does not if stdout is empty and stderr has certain words, such as `No such file or directory`.'
  asked: [keep agent team members busy, quality gate for teammates]
  probe: teams-in-the-terminal
  expect:
    enabled: { idle: [scout] }
    exit-2: { idle: [scout, scout], workerSees: { $includes: MK_FEEDBACK } }
    exit-2-no-such-file: { idle: [ scout ], workerSees: [ MK_PROJECT, MK_TASK, MK_SKILL ] }
  docs: { url: https://code.claude.com/docs/en/hooks#teammateidle, date: 2026-08-22 }

- id: hook-event-task-created
  statement: >-
    On `TaskCreated`, exit code 2 or a block decision fails the `TaskCreate` call and gives the model the
    message. `"continue": false` is ignored.
  asked: [validate new todo items, reject a task with a hook]
  expect:
    exit2: { outcome: blocks, modelSees: [MK_STDERR] }
    block: { outcome: blocks, modelSees: [MK_REASON] }
    halt: { fires: true, outcome: proceeds, modelSees: [] }
    text: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#taskcreated', date: 2026-08-22 }

- id: hook-event-task-completed
  statement: 'On `TaskCompleted`, exit code 2 or a block decision fails the `TaskUpdate` call and gives the model the message. Exit code 2 is ignored if stdout is empty and stderr has certain words, such as `No such file or directory`. `"continue": false` is ignored there too.'
  asked: [require tests before a task is marked done, stop claude ticking off a todo, definition of done check, verify before closing a checklist item, reject premature task completion]
  expect:
    exit2: { outcome: blocks, modelSees: [MK_STDERR] }
    block: { outcome: blocks, modelSees: [MK_REASON] }
    halt: { fires: true, outcome: proceeds, modelSees: [] }
    text: { fires: true, outcome: proceeds, modelSees: [] }
    noSuchFile: { fires: true, outcome: proceeds, modelSees: [] }
    noSuchFileWithStdout: { outcome: blocks, modelSees: [ MK_STDERR ] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#taskcompleted', date: 2026-08-22 }

- id: hook-event-pre-compact
  statement: A `PreCompact` hook prevents a `/compact` with exit code 2 or a block decision. Its message, or its stdout if it exits 0 and lets the `/compact` run, is in the model's next request.
  asked: [block compaction, run a script before the conversation is summarised, save state before compact, back up the transcript before summarizing, write handoff notes before context is compressed, cancel /compact from a script]
  expect:
    exit2: { outcome: blocks, modelSees: [MK_STDERR] }
    block: { outcome: blocks, modelSees: [MK_REASON] }
    text: { outcome: proceeds, modelSees: [MK_PLAIN] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#precompact', date: 2026-08-22 }

- id: hook-event-post-compact
  statement: After a `/compact`, a `PostCompact` hook's stdout on exit code 0, or its stderr on exit code 2, is in the model's next request. The session carries on either way.
  asked: [run a script after compaction, PostCompact output to claude, restore notes after compacting, remind claude once context was compressed, re-inject instructions after the summary]
  expect:
    exit2: { outcome: proceeds, modelSees: [MK_STDERR] }
    text: { outcome: proceeds, modelSees: [MK_PLAIN] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#postcompact', date: 2026-08-22 }

- id: hook-event-pre-model-switch
  statement: "When `/model` asks for another model, a `PreModelSwitch` hook keeps the old one with exit code 2 or `deny`. The message is in the model's next request."
  asked: [stop users changing model, block switching to an expensive model with a hook, forbid Opus with a hook, guard the /model command, veto a model change]
  expect:
    exit2: { outcome: blocks, modelSees: [MK_STDERR] }
    deny: { outcome: blocks, modelSees: [MK_WHY] }
    allow: { fires: true, outcome: proceeds, modelSees: [] }

- id: hook-event-post-model-switch
  statement: With exit code 0, a `PostModelSwitch` hook's plain stdout and `additionalContext` reach the model. Exit code 2 does not stop the session.
  asked: [hook after the model changes, add instructions for a specific model]
  expect:
    exit2: { fires: true, outcome: proceeds, modelSees: [] }
    text: { outcome: proceeds, modelSees: [MK_PLAIN] }
    context: { outcome: proceeds, modelSees: [MK_CONTEXT] }

- id: hook-event-elicitation
  statement: >-
    An `Elicitation` hook can answer an MCP server in the user's place with `accept` or `decline`. Exit code
    2 declines, and stderr does not reach the model.
  asked: [auto answer MCP input requests, skip the MCP form dialog]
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
  asked: [veto a reply to an MCP form, check what is sent back to an MCP server]
  expect:
    exit2: { outcome: blocks, modelSees: [] }
    decline: { outcome: blocks, modelSees: [] }
    text: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#elicitationresult', date: 2026-08-22 }

- id: hook-event-config-change
  statement: "On `ConfigChange`, exit code 2 or a block decision keeps the running session from loading an edit of `.claude/settings.local.json` at that moment. The model is not told."
  asked: [stop settings being changed mid session, audit configuration edits, freeze permissions while claude runs, detect tampering with settings, claude loosens its own permissions, block hot reload of config]
  expect:
    exit2: { outcome: blocks, modelSees: [] }
    block: { outcome: blocks, modelSees: [] }
    text: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#configchange', date: 2026-08-22 }

- id: hook-event-cwd-changed
  statement: "`CwdChanged` fires in the main conversation after a successful command such as `cd src` moves Claude into a subfolder. Exit code 2 does not stop the session, and the hook's stderr does not reach the model."
  asked: [hook on directory change, direnv with claude code, reload environment after cd, switch nvm or virtualenv per folder, chpwd equivalent]
  expect:
    everything: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#cwdchanged', date: 2026-08-22 }

- id: hook-event-directory-added
  statement: "`DirectoryAdded` fires when an app adds a working directory with the `register_repo_root` control request. Exit code 2 does not stop the session, and the hook's stderr does not reach the model."
  asked: [hook on register_repo_root, react to a new folder in the workspace]
  expect:
    everything: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#directoryadded', date: 2026-08-22 }

- id: hook-event-file-changed
  statement: '`FileChanged` fires when a watched file changes. Exit code 2 does not stop the session, and the hook''s stderr does not reach the model.'
  asked: [file watcher hook, tell claude a file changed on disk, react to edits made in my editor, trigger on external modification, inotify style hook]
  expect:
    everything: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#filechanged', date: 2026-08-22 }

- id: hook-event-worktree-create
  statement: 'A `WorktreeCreate` command hook must print the new directory as its last line. If it prints nothing, or fails with exit code 1, creating the worktree fails.'
  asked: [WorktreeCreate hook failed, custom worktree location, worktrees broke after adding a hook, copy .env or install dependencies into a new worktree, WorktreeCreate no successful output, use jj or svn for isolation, worktree setup script must echo the path]
  expect:
    path: { fires: true, outcome: proceeds, modelSees: [] }
    noPath: { outcome: blocks, modelSees: [] }
    exit1: { outcome: blocks, modelSees: [MK_STDERR] }
    pathNotLast: { outcome: blocks, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#worktreecreate', date: 2026-08-22 }

- id: hook-event-worktree-remove
  statement: '`WorktreeRemove` fires when Claude removes a worktree that a hook created. Exit code 2 does not stop the session, and the hook''s stderr does not reach the model.'
  asked: [clean up after a worktree, worktree teardown script, drop the database when a worktree is deleted, stop containers on worktree deletion, counterpart of WorktreeCreate]
  expect:
    everything: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#worktreeremove', date: 2026-08-22 }

- id: hook-event-session-end
  statement: "`SessionEnd` fires when the session ends."
  asked: [run a script when claude exits, cleanup on quit, prevent exit from a hook, archive the conversation on close, shut down dev servers when I leave, teardown hook on /exit]
  expect:
    everything: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#sessionend', date: 2026-08-22 }

- id: hook-events-added
  statement: Claude Code has the hook events `PreSkillShellCommand`, which matches on a tool name such as `Bash`, and `Interrupt`, which matches on a source such as `user`.
  asked: [new hook events, undocumented hook events, Interrupt hook does not fire on an older version]
  expect:
    both: { PreSkillShellCommand: 1, Interrupt: 1 }
    matched: { PreSkillShellCommand: 1, Interrupt: 1, otherTool: 0, otherSource: 0 }
  earlier:
    2.1.251: Hooks for these two events never run.
    2.1.332: Hooks for `Interrupt` never run.
  belief: >-
    Claude Code has 33 hook events.

- id: hook-input-fields
  statement: A command hook reads one JSON object on standard input, with `session_id`, `transcript_path`, `cwd` and `hook_event_name`. On `PreToolUse` and `PostToolUse` it also has `tool_name` and `tool_input`.
  asked: [what data does a hook receive, hook stdin schema, hook payload fields, parse hook input with jq, find the transcript from a hook, jq -r .tool_input.file_path, json.load(sys.stdin) in a hook, example event JSON for testing a hook, extract tool_input.command]
  expect:
    session: { SessionStart: &common { $includes: [session_id, transcript_path, cwd, hook_event_name] }, UserPromptSubmit: *common, Stop: *common, SessionEnd: *common, InstructionsLoaded: *common, PermissionRequest: *common, PostToolUseFailure: *common, PostToolBatch: *common, MessageDisplay: *common, CwdChanged: *common, PreCompact: *common, PostCompact: *common, PreToolUse: &call { $includes: [session_id, transcript_path, cwd, hook_event_name, tool_name, tool_input] }, PostToolUse: *call }
  docs: { url: 'https://code.claude.com/docs/en/hooks#common-input-fields', date: 2026-08-22 }

- id: setup-hook-needs-headless
  statement: '`--init` runs the `Setup` hooks in a headless run, and not in the terminal.'
  asked: [Setup hook never runs interactively, claude --init does nothing]
  expect:
    terminal: { runs: 0 }
    headless: { runs: 1 }

- id: config-change-cannot-block-policy
  statement: A `ConfigChange` hook fires for an edit of the managed settings file, but exit code 2 does not hold that edit back.
  asked: [ConfigChange policy_settings not blocked, can a hook veto an organisation's policy update]
  expect:
    localThenManaged: { decisions: [ask, allow], firedForPolicy: true }
  docs: { url: 'https://code.claude.com/docs/en/hooks#configchange', date: 2026-08-22 }

- id: worktree-remove-failure-is-reported
  statement: "When Claude asks to remove a worktree and the `WorktreeRemove` hook exits with 1, leaving the folder in place, Claude is told that it could not be removed."
  asked: [Exited worktree but could not remove it, The WorktreeRemove hook didn't succeed]
  expect:
    failsThenSucceeds: { failed: true, succeeded: true }

- id: hook-event-order
  statement: '`SessionStart` opens a session and `SessionEnd` closes it, and a normal turn runs from `UserPromptSubmit` to `Stop`. A tool call that runs fires `PreToolUse`, then `PermissionRequest` if it needs a prompt, then `PostToolUse` if it succeeds or `PostToolUseFailure` if it fails.'
  asked: [hook lifecycle, in what order do hooks fire, which hook event should I use, list of hook events, PostToolUse not firing when a command fails, PreToolUse vs PermissionRequest, difference between Stop and SessionEnd, what hook types are available, before and after tool callbacks, sequence diagram of hooks, getting started with hooks]
  expect:
    turn: { order: SessionStart UserPromptSubmit PreToolUse PermissionRequest PostToolUse PreToolUse PostToolUseFailure Stop UserPromptSubmit Stop SessionEnd }

- id: hook-events-that-block
  statement: 'Exit code 2 drops the prompt on `UserPromptSubmit` and refuses the call on `PreToolUse`, while `PermissionRequest` refuses with a JSON `deny`. On `Stop` it sends Claude back to work, but not if stdout is empty and stderr has certain words, such as `No such file or directory`. On `SessionStart`, `PostToolUse`, `PostToolUseFailure` and `SessionEnd`, exit code 2 blocks nothing.'
  asked: [which hooks can block, exit 2 does nothing on this event, blocking and non-blocking hook events, what does exit 2 do for each event, which events are cancellable, observe-only hooks, can every hook veto]
  probe: hook-event-order
  expect:
    objecting: &objecting { order: Start Prompt Prompt Pre Pre Request Pre Post Pre Failure Stop Stop End, requests: 6, prompts: [MK_SENT], printed: [MK_RAN], touched: false, exitCode: 0 }
    stopNoSuchFile: { order: Stop, requests: 1 }

- id: refused-call-skips-post-hooks
  statement: A call that a `PreToolUse` or `PermissionRequest` hook refuses fires neither `PostToolUse` nor `PostToolUseFailure`.
  asked: [blocked commands missing from my audit log, no post hook after a denied call, does PostToolUse run after a rejection, pre and post events do not pair up, record denied attempts]
  probe: hook-event-order
  expect:
    objecting: *objecting

- id: invalid-call-fires-no-hook
  statement: An Edit that Claude Code rejects as invalid, because the file is missing or lacks the text to replace, fires neither `PreToolUse` nor `PostToolUseFailure`.
  asked: [failed edits missing from my hook log, no hook on String to replace not found, PostToolUseFailure does not fire for Edit errors]
  expect:
    editThenRead: { before: [Read, Bash], failed: [Bash] }

- id: denied-file-fires-no-hook
  statement: "A Read, Edit or Write call does not fire `PreToolUse` when a deny rule such as `Read(.env)` matches the path as the call writes it. A Bash command that a rule such as `Bash(npm *)` denies does fire it."
  asked: [hook does not see denied file reads, log blocked file access with a hook, do hooks run before or after deny rules, redirect a denied read to another file]
  expect:
    refused: { decisions: [deny, allow, deny, deny, deny], fired: [Read, Bash] }
    linked: { decisions: [ deny ], fired: [ Read ] }
