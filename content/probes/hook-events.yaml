- id: hook-event-setup
  base: { kind: hook-output, event: Setup }
  runs:
    everything:
      exitCode: 2
      stdout: '{"continue":false,"stopReason":"MK_STOP","decision":"block","reason":"MK_REASON"}'
      stderr: MK_STDERR
    text: { stdout: MK_PLAIN }
    context:
      stdout: '{"hookSpecificOutput":{"hookEventName":"Setup","additionalContext":"MK_CONTEXT"}}'
    everything-headless: { exitCode: 2, stdout: '{"continue":false,"stopReason":"MK_STOP","decision":"block","reason":"MK_REASON"}', stderr: MK_STDERR, surface: headless }

- id: hook-event-session-start
  base: { kind: hook-output, event: SessionStart }
  runs:
    exit2: { exitCode: 2, stderr: MK_STDERR }
    block: { stdout: '{"decision":"block","reason":"MK_REASON"}' }
    halt: { stdout: '{"continue":false,"stopReason":"MK_STOP"}' }
    text: { stdout: MK_PLAIN }
    context:
      stdout: '{"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"MK_CONTEXT"}}'

- id: hook-event-instructions-loaded
  base: { kind: hook-output, event: InstructionsLoaded }
  runs:
    everything:
      exitCode: 2
      stdout: '{"continue":false,"stopReason":"MK_STOP","decision":"block","reason":"MK_REASON"}'
      stderr: MK_STDERR

- id: hook-event-user-prompt-submit
  base: { kind: hook-output, event: UserPromptSubmit }
  runs:
    exit2: { exitCode: 2, stderr: MK_STDERR }
    block: { stdout: '{"decision":"block","reason":"MK_REASON"}' }
    halt: { stdout: '{"continue":false,"stopReason":"MK_STOP"}' }
    text: { stdout: MK_PLAIN }
    context:
      stdout: '{"hookSpecificOutput":{"hookEventName":"UserPromptSubmit","additionalContext":"MK_CONTEXT"}}'

- id: hook-event-user-prompt-expansion
  base: { kind: hook-output, event: UserPromptExpansion }
  runs:
    exit2: { exitCode: 2, stderr: MK_STDERR }
    block: { stdout: '{"decision":"block","reason":"MK_REASON"}' }
    halt: { stdout: '{"continue":false,"stopReason":"MK_STOP"}' }
    text: { stdout: MK_PLAIN }
    context:
      stdout: '{"hookSpecificOutput":{"hookEventName":"UserPromptExpansion","additionalContext":"MK_CONTEXT"}}'

- id: hook-event-pre-skill-shell-command
  base: { kind: hook-output, event: PreSkillShellCommand }
  runs:
    exit2: { exitCode: 2, stderr: MK_STDERR }
    deny:
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreSkillShellCommand","permissionDecision":"deny","permissionDecisionReason":"MK_WHY"}}'
    ask:
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreSkillShellCommand","permissionDecision":"ask","permissionDecisionReason":"MK_WHY"}}'
    allow:
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreSkillShellCommand","permissionDecision":"allow","permissionDecisionReason":"MK_WHY"}}'
    rewrite:
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreSkillShellCommand","updatedInput":{}}}'
    halt: { stdout: '{"continue":false,"stopReason":"MK_STOP"}' }

- id: hook-event-pre-tool-use
  base: { kind: hook-output, event: PreToolUse }
  runs:
    exit2: { exitCode: 2, stderr: MK_STDERR }
    deny:
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MK_WHY"}}'
    allow:
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","permissionDecisionReason":"MK_WHY"}}'
    ask:
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"MK_WHY"}}'
    defer:
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MK_WHY"}}'
    halt: { stdout: '{"continue":false,"stopReason":"MK_STOP"}' }
    text: { stdout: MK_PLAIN }
    context:
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MK_CONTEXT"}}'
    defer-headless: { stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"defer","permissionDecisionReason":"MK_WHY"}}', surface: headless }

- id: hook-event-permission-request
  base: { kind: hook-output, event: PermissionRequest }
  runs:
    exit2: { exitCode: 2, stderr: MK_STDERR }
    block: { stdout: '{"decision":"block","reason":"MK_REASON"}' }
    halt: { stdout: '{"continue":false,"stopReason":"MK_STOP"}' }
    allowWithExit2:
      exitCode: 2
      stdout: '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}'
    deny:
      stdout: '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"deny","message":"MK_WHY"}}}'
    interrupt:
      stdout: '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"deny","interrupt":true}}}'

- id: hook-event-permission-denied
  base: { kind: hook-output, event: PermissionDenied }
  runs:
    everything:
      exitCode: 2
      stdout: '{"continue":false,"stopReason":"MK_STOP","decision":"block","reason":"MK_REASON"}'
      stderr: MK_STDERR

- id: hook-event-post-tool-use
  base: { kind: hook-output, event: PostToolUse }
  runs:
    exit2: { exitCode: 2, stderr: MK_STDERR }
    block: { stdout: '{"decision":"block","reason":"MK_REASON"}' }
    halt: { stdout: '{"continue":false,"stopReason":"MK_STOP"}' }
    text: { stdout: MK_PLAIN }
    context:
      stdout: '{"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"MK_CONTEXT"}}'

- id: hook-event-post-tool-use-failure
  base: { kind: hook-output, event: PostToolUseFailure }
  runs:
    exit2: { exitCode: 2, stderr: MK_STDERR }
    block: { stdout: '{"decision":"block","reason":"MK_REASON"}' }
    halt: { stdout: '{"continue":false,"stopReason":"MK_STOP"}' }
    text: { stdout: MK_PLAIN }
    context:
      stdout: '{"hookSpecificOutput":{"hookEventName":"PostToolUseFailure","additionalContext":"MK_CONTEXT"}}'

- id: hook-event-post-tool-batch
  base: { kind: hook-output, event: PostToolBatch }
  runs:
    exit2: { exitCode: 2, stderr: MK_STDERR }
    block: { stdout: '{"decision":"block","reason":"MK_REASON"}' }
    halt: { stdout: '{"continue":false,"stopReason":"MK_STOP"}' }
    text: { stdout: MK_PLAIN }
    context:
      stdout: '{"hookSpecificOutput":{"hookEventName":"PostToolBatch","additionalContext":"MK_CONTEXT"}}'

- id: hook-event-message-display
  base: { kind: hook-output, event: MessageDisplay }
  runs:
    everything:
      exitCode: 2
      stdout: '{"continue":false,"stopReason":"MK_STOP","decision":"block","reason":"MK_REASON"}'
      stderr: MK_STDERR

- id: hook-event-notification
  base: { kind: hook-output, event: Notification }
  runs:
    everything:
      exitCode: 2
      stdout: '{"continue":false,"stopReason":"MK_STOP","decision":"block","reason":"MK_REASON"}'
      stderr: MK_STDERR

- id: hook-event-stop
  base: { kind: hook-output, event: Stop }
  runs:
    exit2: { exitCode: 2, stderr: MK_STDERR }
    block: { stdout: '{"decision":"block","reason":"MK_REASON"}' }
    halt: { stdout: '{"continue":false,"stopReason":"MK_STOP"}' }
    text: { stdout: MK_PLAIN }
    context:
      stdout: '{"hookSpecificOutput":{"hookEventName":"Stop","additionalContext":"MK_CONTEXT"}}'
    noSuchFile: { exitCode: 2, stderr: "MK_STDERR cat: a: No such file or directory" }
    noSuchFileWithStdout: { exitCode: 2, stdout: checked, stderr: "MK_STDERR cat: a: No such file or directory" }

- id: hook-event-stop-failure
  base: { kind: hook-output, event: StopFailure }
  runs:
    everything:
      exitCode: 2
      stdout: '{"continue":false,"stopReason":"MK_STOP","decision":"block","reason":"MK_REASON"}'
      stderr: MK_STDERR

- id: hook-event-interrupt
  base: { kind: hook-output, event: Interrupt }
  runs:
    everything:
      exitCode: 2
      stdout: '{"continue":false,"stopReason":"MK_STOP","decision":"block","reason":"MK_REASON"}'
      stderr: MK_STDERR

- id: hook-event-subagent-start
  base: { kind: hook-output, event: SubagentStart }
  runs:
    exit2: { exitCode: 2, stderr: MK_STDERR }
    block: { stdout: '{"decision":"block","reason":"MK_REASON"}' }
    text: { stdout: MK_PLAIN }
    context:
      stdout: '{"hookSpecificOutput":{"hookEventName":"SubagentStart","additionalContext":"MK_CONTEXT"}}'

- id: hook-event-subagent-stop
  base: { kind: hook-output, event: SubagentStop }
  runs:
    exit2: { exitCode: 2, stderr: MK_STDERR }
    block: { stdout: '{"decision":"block","reason":"MK_REASON"}' }
    everything:
      exitCode: 2
      stdout: '{"continue":false,"stopReason":"MK_STOP","decision":"block","reason":"MK_REASON"}'
      stderr: MK_STDERR
    text: { stdout: MK_PLAIN }
    context:
      stdout: '{"hookSpecificOutput":{"hookEventName":"SubagentStop","additionalContext":"MK_CONTEXT"}}'
    noSuchFile: { exitCode: 2, stderr: "MK_STDERR cat: report.txt: No such file or directory" }
    noSuchFileWithStdout: { exitCode: 2, stdout: MK_PLAIN, stderr: "MK_STDERR cat: report.txt: No such file or directory" }

- id: hook-event-task-created
  base: { kind: hook-output, event: TaskCreated }
  runs:
    exit2: { exitCode: 2, stderr: MK_STDERR }
    block: { stdout: '{"decision":"block","reason":"MK_REASON"}' }
    halt: { stdout: '{"continue":false,"stopReason":"MK_STOP"}' }
    text: { stdout: MK_PLAIN }

- id: hook-event-task-completed
  base: { kind: hook-output, event: TaskCompleted }
  runs:
    exit2: { exitCode: 2, stderr: MK_STDERR }
    block: { stdout: '{"decision":"block","reason":"MK_REASON"}' }
    halt: { stdout: '{"continue":false,"stopReason":"MK_STOP"}' }
    text: { stdout: MK_PLAIN }
    noSuchFile: { exitCode: 2, stderr: "MK_STDERR cat: report.txt: No such file or directory" }
    noSuchFileWithStdout: { exitCode: 2, stdout: MK_PLAIN, stderr: "MK_STDERR cat: report.txt: No such file or directory" }

- id: hook-event-pre-compact
  base: { kind: hook-output, event: PreCompact }
  runs:
    exit2: { exitCode: 2, stderr: MK_STDERR }
    block: { stdout: '{"decision":"block","reason":"MK_REASON"}' }
    text: { stdout: MK_PLAIN }

- id: hook-event-post-compact
  base: { kind: hook-output, event: PostCompact }
  runs:
    exit2: { exitCode: 2, stderr: MK_STDERR }
    text: { stdout: MK_PLAIN }

- id: hook-event-pre-model-switch
  base: { kind: hook-output, event: PreModelSwitch }
  runs:
    exit2: { exitCode: 2, stderr: MK_STDERR }
    deny:
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreModelSwitch","permissionDecision":"deny","permissionDecisionReason":"MK_WHY"}}'
    allow:
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreModelSwitch","permissionDecision":"allow","permissionDecisionReason":"MK_WHY"}}'

- id: hook-event-post-model-switch
  base: { kind: hook-output, event: PostModelSwitch }
  runs:
    exit2: { exitCode: 2, stderr: MK_STDERR }
    text: { stdout: MK_PLAIN }
    context:
      stdout: '{"hookSpecificOutput":{"hookEventName":"PostModelSwitch","additionalContext":"MK_CONTEXT"}}'

- id: hook-event-elicitation
  base: { kind: hook-output, event: Elicitation }
  runs:
    exit2: { exitCode: 2, stderr: MK_STDERR }
    accept: { stdout: '{"hookSpecificOutput":{"hookEventName":"Elicitation","action":"accept"}}' }
    decline: { stdout: '{"hookSpecificOutput":{"hookEventName":"Elicitation","action":"decline"}}' }
    text: { stdout: MK_PLAIN }

- id: hook-event-elicitation-result
  base: { kind: hook-output, event: ElicitationResult }
  runs:
    exit2: { exitCode: 2, stderr: MK_STDERR }
    decline:
      stdout: '{"hookSpecificOutput":{"hookEventName":"ElicitationResult","action":"decline"}}'
    text: { stdout: MK_PLAIN }

- id: hook-event-config-change
  base: { kind: hook-output, event: ConfigChange }
  runs:
    exit2: { exitCode: 2, stderr: MK_STDERR }
    block: { stdout: '{"decision":"block","reason":"MK_REASON"}' }
    text: { stdout: MK_PLAIN }

- id: hook-event-cwd-changed
  base: { kind: hook-output, event: CwdChanged }
  runs:
    everything:
      exitCode: 2
      stdout: '{"continue":false,"stopReason":"MK_STOP","decision":"block","reason":"MK_REASON"}'
      stderr: MK_STDERR

- id: hook-event-directory-added
  base: { kind: hook-output, event: DirectoryAdded }
  runs:
    everything:
      exitCode: 2
      stdout: '{"continue":false,"stopReason":"MK_STOP","decision":"block","reason":"MK_REASON"}'
      stderr: MK_STDERR

- id: hook-event-file-changed
  base: { kind: hook-output, event: FileChanged }
  runs:
    everything:
      exitCode: 2
      stdout: '{"continue":false,"stopReason":"MK_STOP","decision":"block","reason":"MK_REASON"}'
      stderr: MK_STDERR

- id: hook-event-worktree-create
  base: { kind: hook-output, event: WorktreeCreate }
  runs:
    path: { stdout: "Creating\n/srv/tree" }
    noPath: {}
    exit1: { exitCode: 1, stdout: /srv/tree, stderr: MK_STDERR }
    pathNotLast: {"stdout":"/srv/tree\nDone"}

- id: hook-event-worktree-remove
  base: { kind: hook-output, event: WorktreeRemove }
  runs:
    everything:
      exitCode: 2
      stdout: '{"continue":false,"stopReason":"MK_STOP","decision":"block","reason":"MK_REASON"}'
      stderr: MK_STDERR

- id: hook-event-session-end
  base: { kind: hook-output, event: SessionEnd }
  runs:
    everything:
      exitCode: 2
      stdout: '{"continue":false,"stopReason":"MK_STOP","decision":"block","reason":"MK_REASON"}'
      stderr: MK_STDERR

- id: hook-events-added
  runs:
    both:
      files: { '.claude/skills/deploy/SKILL.md': 'Run !`pwd`' }
      hooks: [{ event: PreSkillShellCommand }, { event: Interrupt }]
      steps:
        - { say: /deploy }
        - { say: Go on., wait: false, replies: [{ text: Done., delayMs: 15000 }] }
        - { waitFor: Go on. }
        - { control: { subtype: interrupt } }
        - { waitFor: '"Interrupt"', in: hooks, timeoutMs: 8000 }
      look:
        PreSkillShellCommand: { in: hook, name: PreSkillShellCommand, as: count }
        Interrupt: { in: hook, name: Interrupt, as: count }
    matched:
      files: { '.claude/skills/deploy/SKILL.md': 'Run !`pwd`' }
      hooks:
        - { event: PreSkillShellCommand, matcher: Bash }
        - { event: PreSkillShellCommand, name: otherTool, matcher: Read }
        - { event: Interrupt, matcher: user }
        - { event: Interrupt, name: otherSource, matcher: system }
      steps:
        - { say: /deploy }
        - { say: Go on., wait: false, replies: [{ text: Done., delayMs: 15000 }] }
        - { waitFor: Go on. }
        - { control: { subtype: interrupt } }
        - { waitFor: '"Interrupt"', in: hooks, timeoutMs: 8000 }
      look:
        PreSkillShellCommand: { in: hook, name: PreSkillShellCommand, as: count }
        Interrupt: { in: hook, name: Interrupt, as: count }
        otherTool: { in: hook, name: otherTool, as: count }
        otherSource: { in: hook, name: otherSource, as: count }

- id: hook-input-fields
  runs:
    session:
      files: { CLAUDE.md: Notes, src: { directory: true } }
      env: { CLAUDE_CODE_SESSIONEND_HOOKS_TIMEOUT_MS: '20000' }
      promptDelayMs: 3000
      hooks:
        - { event: SessionStart }
        - { event: InstructionsLoaded }
        - { event: UserPromptSubmit }
        - { event: PreToolUse }
        - { event: PermissionRequest }
        - { event: PostToolUse }
        - { event: PostToolUseFailure }
        - { event: PostToolBatch }
        - { event: MessageDisplay }
        - { event: Stop }
        - { event: CwdChanged }
        - { event: PreCompact }
        - { event: PostCompact }
        - { event: SessionEnd }
      steps:
        - say: Go.
          replies:
            - { tool: Bash, input: { command: pwd } }
            - { tool: Bash, input: { command: ls missing } }
            - { tool: Bash, input: { command: touch a } }
            - { tool: Bash, input: { command: cd src } }
        - { say: Go on. }
        - { say: /compact }
      look:
        SessionStart: { in: hook, name: SessionStart, as: keys }
        InstructionsLoaded: { in: hook, name: InstructionsLoaded, as: keys }
        UserPromptSubmit: { in: hook, name: UserPromptSubmit, as: keys }
        PreToolUse: { in: hook, name: PreToolUse, as: keys }
        PermissionRequest: { in: hook, name: PermissionRequest, as: keys }
        PostToolUse: { in: hook, name: PostToolUse, as: keys }
        PostToolUseFailure: { in: hook, name: PostToolUseFailure, as: keys }
        PostToolBatch: { in: hook, name: PostToolBatch, as: keys }
        MessageDisplay: { in: hook, name: MessageDisplay, as: keys }
        Stop: { in: hook, name: Stop, as: keys }
        CwdChanged: { in: hook, name: CwdChanged, as: keys }
        PreCompact: { in: hook, name: PreCompact, as: keys }
        PostCompact: { in: hook, name: PostCompact, as: keys }
        SessionEnd: { in: hook, name: SessionEnd, as: keys }

- id: setup-hook-needs-headless
  base:
    args: [--init]
    mode: default
    hooks: [{ event: Setup }]
    look: { runs: { in: hook, name: Setup, as: count } }
  runs:
    terminal: { surface: terminal }
    headless: { surface: headless }

- id: hook-event-order
  base:
    env: { CLAUDE_CODE_SESSIONEND_HOOKS_TIMEOUT_MS: '20000' }
    programs: [npm]
    # The hook races the prompt, so the prompt is answered late.
    promptDelayMs: 8000
    look:
      order: { in: file, name: /tmp/order, match: '[^\n]*' }
      requests: { in: model, as: count }
  runs:
    turn:
      hooks:
        - { event: SessionStart, script: printf 'SessionStart ' >> /tmp/order }
        - { event: UserPromptSubmit, script: printf 'UserPromptSubmit ' >> /tmp/order }
        - { event: PreToolUse, script: printf 'PreToolUse ' >> /tmp/order }
        - event: PermissionRequest
          script: >-
            printf 'PermissionRequest ' >> /tmp/order;
            echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}'
        - { event: PostToolUse, script: printf 'PostToolUse ' >> /tmp/order }
        - { event: PostToolUseFailure, script: printf 'PostToolUseFailure ' >> /tmp/order }
        - { event: Stop, script: printf 'Stop ' >> /tmp/order }
        - { event: SessionEnd, script: printf SessionEnd >> /tmp/order }
      steps:
        - say: Go.
          replies: [{ tool: Bash, input: { command: npm test } }, { tool: Bash, input: { command: ls missing } }]
        - say: Go on.
    # Every hook objects. Those that can block do so once, and then let the turn go further.
    objecting:
      hooks:
        - { event: SessionStart, script: printf 'Start ' >> /tmp/order; exit 2 }
        - { event: UserPromptSubmit, script: printf 'Prompt ' >> /tmp/order; mkdir /tmp/prompt && exit 2; exit 0 }
        - { event: PreToolUse, script: printf 'Pre ' >> /tmp/order; mkdir /tmp/pre && exit 2; exit 0 }
        - event: PermissionRequest
          script: >-
            printf 'Request ' >> /tmp/order;
            echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"deny"}}}'
        - { event: PostToolUse, script: printf 'Post ' >> /tmp/order; exit 2 }
        - { event: PostToolUseFailure, script: printf 'Failure ' >> /tmp/order; exit 2 }
        - { event: Stop, script: printf 'Stop ' >> /tmp/order; mkdir /tmp/stop && exit 2; exit 0 }
        - { event: SessionEnd, script: printf End >> /tmp/order; exit 2 }
      steps:
        - say: MK_DROPPED
        - say: MK_SENT
          replies:
            - { tool: Bash, input: { command: echo MK_BLOCKED } }
            - { tool: Bash, input: { command: touch refused } }
            - { tool: Bash, input: { command: echo MK_RAN } }
            - { tool: Bash, input: { command: ls missing } }
      look:
        prompts: { in: model, index: 0 }
        printed: { in: result }
        touched: { in: file, name: refused, as: exists }
        exitCode: { in: exitCode, index: 0 }
    stopNoSuchFile: { hooks: [ { event: Stop, script: "printf Stop >> /tmp/order; mkdir /tmp/stop || exit 0; echo 'report.txt: No such file or directory' >&2; exit 2" } ], steps: [ { say: Go. } ] }

- id: worktree-remove-failure-is-reported
  runs:
    failsThenSucceeds:
      prompts: allow
      files: { /srv/tree: { directory: true } }
      hooks:
        - { event: WorktreeCreate, stdout: /srv/tree }
        - { event: WorktreeRemove, script: mkdir /tmp/once && exit 1; exit 0 }
      calls:
        - &enter { tool: EnterWorktree, input: { name: tree } }
        - &leave { tool: ExitWorktree, input: { action: remove, discard_changes: true } }
        - *enter
        - *leave
      look:
        failed: { in: result, name: ExitWorktree, index: 0, contains: could not remove }
        succeeded: { in: result, name: ExitWorktree, index: 1, contains: removed worktree }

- id: config-change-cannot-block-policy
  runs:
    localThenManaged:
      programs: [npm]
      settings: { managed: {}, local: {} }
      hooks: [{ event: ConfigChange, exitCode: 2 }]
      steps:
        - say: Go.
        - sleepMs: 2500
        - shell: echo '{"permissions":{"allow":["Bash(npm test)"]}}' > .claude/settings.local.json
        - { waitFor: local_settings, in: hooks }
        - sleepMs: 1000
        - { say: Go., replies: [{ tool: Bash, input: { command: npm test } }] }
        - shell: echo '{"permissions":{"allow":["Bash(npm run build)"]}}' > /etc/claude-code/managed-settings.json
        - { waitFor: policy_settings, in: hooks }
        - sleepMs: 2000
        - { say: Go., replies: [{ tool: Bash, input: { command: npm run build } }] }
      look:
        decisions: { in: decision }
        firedForPolicy: { in: hook, name: ConfigChange, where: { source: policy_settings }, as: exists }

- id: invalid-call-fires-no-hook
  runs:
    editThenRead:
      files: { a.txt: a }
      hooks: [{ event: PreToolUse }, { event: PostToolUseFailure }]
      calls:
        - { tool: Edit, input: { file_path: /srv/app/gone.txt, old_string: a, new_string: b } }
        - { tool: Read, input: { file_path: /srv/app/a.txt } }
        - { tool: Edit, input: { file_path: /srv/app/a.txt, old_string: absent, new_string: b } }
        - { tool: Bash, input: { command: ls missing } }
      look:
        before: { in: hook, name: PreToolUse, pick: tool_name }
        failed: { in: hook, name: PostToolUseFailure, pick: tool_name }

- id: denied-file-fires-no-hook
  base:
    files: { .env: text, locked/a.txt: text }
    hooks: [{ event: PreToolUse, name: before }]
    programs: [npm]
    settings: { project: { permissions: { deny: [Read(.env), Edit(locked/**), Bash(npm *)] } } }
    look:
      decisions: { in: decision }
      fired: { in: hook, name: before, pick: tool_name }
  runs:
    refused:
      calls:
        - { tool: Read, input: { file_path: /srv/app/.env } }
        - { tool: Read, input: { file_path: /srv/app/locked/a.txt } }
        - { tool: Edit, input: { file_path: /srv/app/locked/a.txt, old_string: text, new_string: other } }
        - { tool: Write, input: { file_path: /srv/app/locked/b.txt, content: text } }
        - { tool: Bash, input: { command: npm test } }
    linked: { files: { link: { symlink: /srv/app/.env } }, calls: [ { tool: Read, input: { file_path: /srv/app/link } } ] }
