- id: matcher-readings
  base: { kind: matcher, event: PreToolUse, call: { tool: Bash, input: { command: git status } } }
  runs:
    missing: {}
    empty: { matcher: '' }
    star: { matcher: '*' }
    other: { matcher: Edit }
    whole: { matcher: Bash }
    part: { matcher: Bas }
    partInList: { matcher: 'a-b|Bas' }
    pipe: { matcher: 'Edit | Bash' }
    comma: { matcher: 'Edit, Bash' }
    space: { matcher: Edit Bash }
    commaInRegex: { matcher: 'Edit, Bash.*' }
    pipeInRegex: { matcher: 'Edit|Bash.*' }
    inside: { matcher: as. }
    anchored: { matcher: '^as.$' }
    slashes: { matcher: /Bash/ }
    glob: { matcher: '*.ts' }
    flag: { matcher: '(?i)bash' }
    unclosed: { matcher: 'Bash|(' }
    lowerList: { matcher: bash }
    lowerRegex: { matcher: '^bash$' }
    rule: { matcher: 'Bash(git *)' }
    filter: { matcher: Bash, if: 'Bash(git *)' }
    server: { matcher: mcp__notes, call: { tool: mcp__notes__get_item } }
    serverWildcard: { matcher: 'mcp__notes__.*', call: { tool: mcp__notes__get_item } }
    former:
      matcher: Task
      call: { tool: Agent, input: { description: Look, prompt: Look, subagent_type: Explore } }
    formerRegex:
      matcher: '^Task$'
      call: { tool: Agent, input: { description: Look, prompt: Look, subagent_type: Explore } }
    negated:
      matcher: '^(?!Agent)'
      call: { tool: Agent, input: { description: Look, prompt: Look, subagent_type: Explore } }
    negatedBoth:
      matcher: '^(?!Agent|Task)'
      call: { tool: Agent, input: { description: Look, prompt: Look, subagent_type: Explore } }
    starOtherTool: { matcher: '*', call: { tool: mcp__notes__get_item } }
    digitsInList: { matcher: 'a_1, b|Bas' }

- id: matcher-target-by-event
  base: { kind: matcher }
  runs:
    source: { matcher: startup, event: SessionStart, value: startup }
    sourceOther: { matcher: resume, event: SessionStart, value: startup }
    agent: { matcher: Explore, event: SubagentStart, value: Explore }
    agentOther: { matcher: Agent, event: SubagentStart, value: Explore }
    trigger: { matcher: manual, event: PreCompact, value: manual }
    triggerOther: { matcher: auto, event: PreCompact, value: manual }
    model: { matcher: claude-haiku-4-5, event: PreModelSwitch, value: claude-haiku-4-5 }
    modelOther: { matcher: command, event: PreModelSwitch, value: claude-haiku-4-5 }
    modelDated: { event: PreModelSwitch, matcher: claude-haiku-4-5, value: claude-haiku-4-5-20251001 }
    modelDatedMatcher: { event: PreModelSwitch, matcher: claude-haiku-4-5-20251001, value: claude-haiku-4-5-20251001 }
    modelUnknown: { event: PreModelSwitch, matcher: claude-haiku-4-5, value: my-gateway-model }

- id: matcher-ignored-without-target
  base: { kind: matcher }
  runs:
    stop: { matcher: Bash, event: Stop }
    invalid: { matcher: '[', event: Stop }
    prompt: { matcher: deploy, event: UserPromptSubmit }

- id: matcher-narrow-list-events
  base: { kind: matcher, event: StopFailure, value: server_error }
  runs:
    pipe: { matcher: 'unknown|server_error' }
    comma: { matcher: 'unknown, server_error' }
    hyphen: { matcher: 'a-b|server' }
    filePipe: { matcher: 'a|Makefile', event: FileChanged, value: Makefile }
    fileComma: { matcher: 'a, Makefile', event: FileChanged, value: Makefile }

- id: matcher-file-changed-watch-list
  base: { files: { data.csv: a }, look: { fired: { in: hook, name: FileChanged, as: exists } } }
  runs:
    literal:
      hooks: [{ event: FileChanged, matcher: '.envrc|data.csv' }]
      steps:
        - { say: Go. }
        - { sleepMs: 3000 }
        - { shell: 'echo b >> data.csv' }
        - { waitFor: FileChanged, in: hooks, timeoutMs: 20000 }
    pattern:
      hooks: [{ event: FileChanged, matcher: '.*\.csv' }]
      steps:
        - { say: Go. }
        - { sleepMs: 3000 }
        - { shell: 'echo b >> data.csv' }
        - { waitFor: FileChanged, in: hooks, timeoutMs: 4000 }

- id: if-filters
  base: { kind: matcher, event: PreToolUse }
  runs:
    second:
      if: 'Bash(git push *)'
      call: { tool: Bash, input: { command: 'npm test && CI=1 git push' } }
    none:
      if: 'Bash(rm *)'
      call: { tool: Bash, input: { command: 'npm test && CI=1 git push' } }
    timeout:
      if: 'Bash(git push *)'
      call: { tool: Bash, input: { command: 'timeout 5 git push' } }
    sudo: { if: 'Bash(git push *)', call: { tool: Bash, input: { command: sudo git push } } }
    directory: { if: 'Bash(git push *)', call: { tool: Bash, input: { command: 'git -C lib push' } } }
    fullPath: { if: 'Bash(git push *)', call: { tool: Bash, input: { command: /usr/bin/git push } } }
    shell:
      if: 'Bash(git push *)'
      call: { tool: Bash, input: { command: 'bash -c "git push"' } }
    innerName: { if: 'Bash(git *)', call: { tool: Bash, input: { command: 'echo $(git log)' } } }
    otherName: { if: 'Bash(rm *)', call: { tool: Bash, input: { command: 'echo $(git log)' } } }
    specific: { if: 'Bash(npm run *)', call: { tool: Bash, input: { command: 'echo $(git log)' } } }
    variableOtherName: { if: 'Bash(rm *)', call: { tool: Bash, input: { command: 'echo $TARGET' } } }
    variableSpecific: { if: 'Bash(npm run *)', call: { tool: Bash, input: { command: 'echo $TARGET' } } }
    braces: { if: 'Bash(rm *)', call: { tool: Bash, input: { command: 'echo {a,b}' } } }
    compound: { if: 'Bash(rm *)', call: { tool: Bash, input: { command: 'pwd && echo $(date)' } } }
    extension:
      if: 'Write(*.ts)'
      call: { tool: Write, input: { file_path: /srv/app/lib/src/a.ts, content: a } }
    otherExtension:
      if: 'Write(*.md)'
      call: { tool: Write, input: { file_path: /srv/app/lib/src/a.ts, content: a } }
    topDirectory:
      if: 'Write(src/**)'
      call: { tool: Write, input: { file_path: /srv/app/lib/src/a.ts, content: a } }
    anyDirectory:
      if: 'Write(**/src/**)'
      call: { tool: Write, input: { file_path: /srv/app/lib/src/a.ts, content: a } }
    editForWrite:
      if: 'Edit(*.ts)'
      call: { tool: Write, input: { file_path: /srv/app/lib/src/a.ts, content: a } }
    joined:
      if: 'Bash(npm *)|Bash(git *)'
      call: { tool: Bash, input: { command: 'npm test && CI=1 git push' } }
    bare: { if: 'git *', call: { tool: Bash, input: { command: 'npm test && CI=1 git push' } } }
    server: { if: mcp__notes, call: { tool: mcp__notes__get_item } }
    serverWildcard: { if: 'mcp__notes__*', call: { tool: mcp__notes__get_item } }
    mcpTool: { if: mcp__notes__get_item, call: { tool: mcp__notes__get_item } }
    domain:
      if: 'WebFetch(domain:example.com)'
      call: { tool: WebFetch, input: { url: 'https://example.com/', prompt: Summarise } }
    fetch:
      if: WebFetch
      call: { tool: WebFetch, input: { url: 'https://example.com/', prompt: Summarise } }
    agentType:
      if: 'Agent(Explore)'
      call: { tool: Agent, input: { description: Look, prompt: Look, subagent_type: Explore } }
    agent:
      if: Agent
      call: { tool: Agent, input: { description: Look, prompt: Look, subagent_type: Explore } }
    skillName: { if: 'Skill(deploy)', call: { tool: Skill, input: { skill: deploy } } }
    skill: { if: Skill, call: { tool: Skill, input: { skill: deploy } } }
    stop: { event: Stop, if: 'Bash(git *)' }
    stopUnfiltered: { event: Stop }
    readTop: { if: 'Read(src/**)', call: &read { tool: Read, input: { file_path: /srv/app/src/a.ts } } }
    readExtension: { if: 'Read(*.ts)', call: *read }
    readOther: { if: 'Read(*.md)', call: *read }
    editExtension: { if: 'Edit(*.ts)', call: &edit { tool: Edit, input: { file_path: /srv/app/lib/src/a.ts, old_string: a, new_string: b } } }
    editTop: { if: 'Edit(src/**)', call: *edit }

- id: if-filter-search-tools
  runs:
    grep:
      args: ['--tools', 'Grep,Glob']
      files: { src/a.ts: a }
      hooks:
        - { event: PreToolUse, name: grepPattern, handler: { if: 'Grep(TO*)' } }
        - { event: PreToolUse, name: grepPath, handler: { if: 'Grep(src/**)' } }
        - { event: PreToolUse, name: globPattern, handler: { if: 'Glob(*.ts)' } }
        - { event: PreToolUse, name: globPath, handler: { if: 'Glob(src/**)' } }
      calls:
        - { tool: Grep, input: { pattern: TODO, path: /srv/app/src } }
        - { tool: Glob, input: { pattern: '**/*.ts', path: /srv/app/src } }
      look:
        grepPattern: { in: hook, name: grepPattern, as: count }
        grepPath: { in: hook, name: grepPath, as: count }
        globPattern: { in: hook, name: globPattern, as: count }
        globPath: { in: hook, name: globPath, as: count }

- id: hook-scopes
  base:
    hooks:
      - { event: Stop, name: managed, scope: managed }
      - { event: Stop, name: user, scope: user }
      - { event: Stop, name: project, scope: project }
      - { event: Stop, name: local, scope: local }
    look:
      managed: { in: hook, name: managed, as: count }
      user: { in: hook, name: user, as: count }
      project: { in: hook, name: project, as: count }
      local: { in: hook, name: local, as: count }
  runs:
    all: {}
    project: { settings: { project: { disableAllHooks: true } } }
    userAgainstProject: { settings: { user: { disableAllHooks: true }, project: { disableAllHooks: false } } }
    projectAgainstLocal: { settings: { project: { disableAllHooks: true }, local: { disableAllHooks: false } } }
    managed: { settings: { managed: { disableAllHooks: true } } }
    managedOnly: { settings: { managed: { allowManagedHooksOnly: true } } }
    local: { settings: { local: { disableAllHooks: true } } }
    userAgainstLocal: { settings: { user: { disableAllHooks: true }, local: { disableAllHooks: false } } }
    guardAlone: { settings: { project: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } } }, calls: [ { tool: Bash, input: { command: pwd } } ], look: { decision: { in: decision } } }
    localCopy: { settings: { project: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }, local: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2, async: true } ] } ] } } }, calls: [ { tool: Bash, input: { command: pwd } } ], look: { decision: { in: decision } } }
    managedKept: { settings: { managed: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2 } ] } ] } }, local: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: exit 2, async: true } ] } ] } } }, calls: [ { tool: Bash, input: { command: pwd } } ], look: { blocked: { in: result, contains: hook error } } }

- id: identical-hooks-run-once
  base: { look: { runs: { in: file, name: /tmp/log, occurrences: ran } } }
  runs:
    same:
      settings:
        user:
          hooks: { Stop: [{ hooks: [{ type: command, command: 'echo ran >> /tmp/log' }] }] }
        project:
          hooks: { Stop: [{ hooks: [{ type: command, command: 'echo ran >> /tmp/log' }] }] }
    different:
      settings:
        user:
          hooks: { Stop: [{ hooks: [{ type: command, command: 'echo ran >> /tmp/log' }] }] }
        project:
          hooks: { Stop: [{ hooks: [{ type: command, command: 'echo ran too >> /tmp/log' }] }] }

- id: hooks-run-in-parallel
  runs:
    eachWaitsForTheOther:
      hooks:
        - event: UserPromptSubmit
          script: 'touch /tmp/first; for i in $(seq 100); do [ -e /tmp/second ] && echo MK_FIRST && exit; sleep 0.1; done'
        - event: UserPromptSubmit
          script: 'touch /tmp/second; for i in $(seq 100); do [ -e /tmp/first ] && echo MK_SECOND && exit; sleep 0.1; done'
      look:
        first: { in: model, contains: MK_FIRST }
        second: { in: model, contains: MK_SECOND }
    beforeACall:
      hooks:
        - event: PreToolUse
          script: 'for i in $(seq 100); do [ -e /tmp/second ] && exit 2; sleep 0.1; done'
        - { event: PreToolUse, script: touch /tmp/second }
      calls: [{ tool: Bash, input: { command: pwd } }]
      look: { decision: { in: decision } }

- id: slow-hooks
  base: { calls: [{ tool: Bash, input: { command: pwd } }], look: { decision: { in: decision } } }
  runs:
    timedOut: { hooks: [{ event: PreToolUse, script: 'sleep 3; exit 2', handler: { timeout: 1 } }] }
    inTime: { hooks: [{ event: PreToolUse, script: 'sleep 3; exit 2', handler: { timeout: 60 } }] }
    asyncHandler: { hooks: [{ event: PreToolUse, script: 'sleep 3; exit 2', handler: { async: true } }] }
    asyncOutput: { hooks: [{ event: PreToolUse, json: { async: true, decision: block } }] }

- id: hook-prompt-timeout-default
  runs:
    twoHooks:
      hooks:
        - { event: UserPromptSubmit, script: 'sleep 20; echo MK_AFTER_20' }
        - { event: UserPromptSubmit, script: 'sleep 40; echo MK_AFTER_40' }
      steps: [{ say: Go., wait: false }, { waitFor: '"result"', in: events, timeoutMs: 90000 }]
      look: { seen: { in: model } }

- id: hook-session-end-timeout
  base:
    look:
      started: { in: hook, name: SessionEnd, as: count }
      finished: { in: file, name: /tmp/finished, as: exists }
  runs:
    default: { hooks: [{ event: SessionEnd, script: 'sleep 4; touch /tmp/finished' }] }
    raised:
      hooks:
        - { event: SessionEnd, script: 'sleep 4; touch /tmp/finished', handler: { timeout: 30 } }
    async: { hooks: [ { event: SessionEnd, script: sleep 4; touch /tmp/finished, handler: { async: true } } ], steps: [ { say: Go. }, { restart: [] }, { shell: "for i in $(seq 100); do [ -e /tmp/finished ] && break; sleep 0.1; done" } ] }

- id: hook-missing-script-does-not-block
  base:
    settings:
      project: { hooks: { PreToolUse: [{ hooks: [{ type: command, command: /srv/app/guard.sh }] }] } }
    calls: [{ tool: Bash, input: { command: pwd } }]
    look: { decision: { in: decision } }
  runs:
    missing: { files: {} }
    notExecutable: { files: { guard.sh: "#!/bin/sh\nexit 2" } }
    executable: { files: { guard.sh: { script: "#!/bin/sh\nexit 2" } } }

- id: hook-working-directory
  runs:
    afterCd:
      files: { src: { directory: true } }
      hooks: [{ event: Stop, script: 'printf "%s %s" "$PWD" "$CLAUDE_PROJECT_DIR" > /tmp/where' }]
      calls: [{ tool: Bash, input: { command: cd src } }]
      look: { where: { in: file, name: /tmp/where } }
    subfolder:
      cwd: /srv/app/src
      files: { src/lib: { directory: true } }
      hooks: [{ event: Stop, scope: user, script: 'printf "%s %s" "$PWD" "$CLAUDE_PROJECT_DIR" > /tmp/where' }]
      calls: [{ tool: Bash, input: { command: cd lib } }]
      look: { where: { in: file, name: /tmp/where } }

- id: hook-exec-form
  runs:
    args:
      files: { say.sh: { script: "#!/bin/sh\necho \"$1\"" } }
      settings:
        project:
          hooks:
            UserPromptSubmit:
              - hooks:
                  - type: command
                    command: '${CLAUDE_PROJECT_DIR}/say.sh'
                    args: ['MK_ARG $(pwd)']
      look: { literal: { in: model, contains: 'MK_ARG $(pwd)' } }

- id: hooks-run-in-subagents
  runs:
    subagent:
      hooks: [{ event: PreToolUse, matcher: Bash }]
      threads: { helper: { when: SUBTASK, replies: [{ tool: Bash, input: { command: pwd } }] } }
      calls:
        - { tool: Bash, input: { command: pwd } }
        - tool: Agent
          input:
            description: Help
            prompt: SUBTASK
            subagent_type: general-purpose
            run_in_background: false
      look: { agents: { in: hook, name: PreToolUse, pick: agent_type } }

- id: at-mention-skips-tool-hooks
  base:
    files: { notes.txt: MK_NOTES }
    hooks: [{ event: PreToolUse, exitCode: 2 }]
    look: { seen: { in: model }, hookRuns: { in: hook, name: PreToolUse, as: count } }
  runs:
    mention: { steps: [{ say: 'Look at @notes.txt' }] }
    read: { calls: [{ tool: Read, input: { file_path: /srv/app/notes.txt } }] }

- id: if-filter-misses-some-wrappers
  base: { kind: matcher, event: PreToolUse, if: Bash(git push *) }
  runs:
    plain: { call: { tool: Bash, input: { command: git push } } }
    stacked: { call: { tool: Bash, input: { command: nice sudo git push } } }
    option: { call: { tool: Bash, input: { command: stdbuf -o L git push } } }

- id: hook-on-failure-block
  base:
    kind: permission
    mode: default
    surface: terminal
    settings:
      project: { permissions: { deny: [Bash(npm publish *)], ask: [Bash(terraform *)], allow: [Bash(go *)] } }
    call: { tool: Bash, input: { command: go test } }
  runs:
    exit-1: { hookResults: [{ onFailure: block, exitCode: 1 }] }
    not-found: { hookResults: [{ onFailure: block, exitCode: 127 }] }
    timeout: { hookResults: [{ onFailure: block, timedOut: true }] }
    invalid: { hookResults: [{ onFailure: block, stdout: '{"decision":"deny"}' }] }
    text: { hookResults: [{ onFailure: block, stdout: checked }] }
    async: { hookResults: [{ onFailure: block, exitCode: 1, async: true }] }
    control: { hookResults: [{ exitCode: 1 }] }
- id: hook-on-failure-refuses-at-prompt
  base: { kind: hook-output, event: PermissionRequest, exitCode: 1 }
  runs:
    fails: { onFailure: block }
    allows:
      onFailure: block
      stdout: '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}'
    control: {}

- id: hook-unquoted-path-splits
  base:
    root: /srv/my app
    files: { guard.sh: { script: "#!/bin/sh\nexit 2\n" } }
    calls: [{ tool: Bash, input: { command: pwd } }]
    look: { decision: { in: decision, index: 0 } }
  runs:
    unquoted:
      settings:
        project:
          hooks:
            PreToolUse:
              - { hooks: [{ type: command, command: '$CLAUDE_PROJECT_DIR/guard.sh' }, { type: command, command: '${CLAUDE_PROJECT_DIR}/guard.sh' }] }
    quoted: { settings: { project: { hooks: { PreToolUse: [{ hooks: [{ type: command, command: '"$CLAUDE_PROJECT_DIR"/guard.sh' }] }] } } } }

- id: hook-relative-script-lost-after-cd
  runs:
    moved:
      files: { guard.sh: { script: "#!/bin/sh\nexit 2\n" }, src/a.txt: a }
      settings: { project: { hooks: { PreToolUse: [{ matcher: Read, hooks: [{ type: command, command: ./guard.sh }] }] } } }
      calls:
        - { tool: Read, input: { file_path: /srv/app/src/a.txt } }
        - { tool: Bash, input: { command: cd src } }
        - { tool: Read, input: { file_path: /srv/app/src/a.txt } }
      look: { reads: { in: decision, name: Read } }

- id: hook-missing-python-script-blocks
  base: { calls: [{ tool: Bash, input: { command: pwd } }], look: { decision: { in: decision, index: 0 } } }
  runs:
    python: { settings: { project: { hooks: { PreToolUse: [{ hooks: [{ type: command, command: python3 gone.py }] }] } } } }
    node:
      settings:
        project: { hooks: { PreToolUse: [{ hooks: [{ type: command, command: node gone.js }, { type: command, command: bash gone.sh }] }] } }

- id: hook-commands-that-never-start
  runs:
    each:
      files: { mark.sh: { script: "#!/bin/sh\necho \"$1\" >> /tmp/ran\n" }, crlf.sh: { script: "#!/bin/sh\r\necho MK_CRLF >> /tmp/ran\r\n" } }
      settings:
        project:
          hooks:
            PreToolUse:
              - { hooks: [{ type: command, command: ./mark.sh MK_CONTROL }, { type: command, command: ./crlf.sh }, { type: command, command: mark.sh MK_BARE }, { type: command, command: "'$CLAUDE_PROJECT_DIR/mark.sh' MK_SINGLE" }, { type: command, command: '$CLAUDE_PROJECT_DIR/mark.sh', args: [MK_NO_BRACES] }, { type: command, command: '${CLAUDE_PROJECT_DIR}/mark.sh', args: [MK_BRACES] }, { type: command, command: sh mark.sh, args: [MK_TWO_WORDS] }, { type: command, command: './mark.sh MK_PLUGIN "${CLAUDE_PLUGIN_ROOT}"' }] }
      calls: [{ tool: Bash, input: { command: pwd } }]
      look: { ran: { in: file, name: /tmp/ran, as: markers } }

- id: hook-shell-is-sh
  runs:
    named:
      settings:
        project:
          hooks:
            PreToolUse:
              - { hooks: [{ type: command, command: 'echo $0 > /tmp/plain' }, { type: command, command: 'echo $0 > /tmp/bash', shell: bash }] }
      calls: [{ tool: Bash, input: { command: pwd } }]
      look: { plain: { in: file, name: /tmp/plain }, bash: { in: file, name: /tmp/bash } }

- id: hook-variables
  runs:
    write:
      mode: acceptEdits
      settings:
        project:
          env: { FROM_SETTINGS: '1' }
          hooks:
            PreToolUse:
              - { hooks: [{ type: command, command: 'env | grep -c -E "MK_|Write|ToolUse" > /tmp/pre; env | cut -d= -f1 | sort | tr "\n" " " > /tmp/names' }] }
            PostToolUse: [{ hooks: [{ type: command, command: 'env | grep -c -E "MK_|Write|ToolUse" > /tmp/post' }] }]
            SessionStart: [{ hooks: [{ type: command, command: 'env | cut -d= -f1 | sort | tr "\n" " " > /tmp/start' }] }]
            Stop: [{ hooks: [{ type: command, command: 'MK_CONTROL=1 env | grep -c -E "MK_|Write|ToolUse" > /tmp/control' }] }]
      steps: [{ say: MK_PROMPT, replies: [{ tool: Write, input: { file_path: /srv/app/MK_FILE, content: MK_TEXT } }] }]
      look:
        pre: { in: file, name: /tmp/pre, match: '\d+' }
        post: { in: file, name: /tmp/post, match: '\d+' }
        control: { in: file, name: /tmp/control, match: '\d+' }
        CLAUDECODE: { in: file, name: /tmp/names, contains: ' CLAUDECODE ' }
        CLAUDE_PROJECT_DIR: { in: file, name: /tmp/names, contains: ' CLAUDE_PROJECT_DIR ' }
        CLAUDE_ENV_FILE: { in: file, name: /tmp/names, contains: ' CLAUDE_ENV_FILE ' }
        CLAUDE_PLUGIN_ROOT: { in: file, name: /tmp/names, contains: ' CLAUDE_PLUGIN_ROOT ' }
        CLAUDE_SKILL_DIR: { in: file, name: /tmp/names, contains: ' CLAUDE_SKILL_DIR ' }
        CLAUDE_SESSION_ID: { in: file, name: /tmp/names, contains: ' CLAUDE_SESSION_ID ' }
        CLAUDE_CODE_SESSION_ID: { in: file, name: /tmp/names, contains: ' CLAUDE_CODE_SESSION_ID ' }
        FROM_SETTINGS: { in: file, name: /tmp/names, contains: ' FROM_SETTINGS ' }
        envFileAtStart: { in: file, name: /tmp/start, contains: ' CLAUDE_ENV_FILE ' }
    skill:
      files:
        .claude/skills/s/SKILL.md: "---\ndescription: S\nhooks: {\"PreToolUse\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"env | cut -d= -f1 | sort | tr \\\"\\\\n\\\" \\\" \\\" > /tmp/names\"}, {\"type\": \"command\", \"command\": \"echo \\\"${CLAUDE_PLUGIN_ROOT}|${CLAUDE_SKILL_DIR}\\\" > /tmp/root\"}]}]}\n---\nGo.\n"
      steps: [{ say: /s, replies: [{ tool: Bash, input: { command: pwd } }] }]
      look:
        CLAUDE_PLUGIN_ROOT: { in: file, name: /tmp/names, contains: ' CLAUDE_PLUGIN_ROOT ' }
        CLAUDE_SKILL_DIR: { in: file, name: /tmp/names, contains: ' CLAUDE_SKILL_DIR ' }
        root: { in: file, name: /tmp/root }

- id: hook-file-path-is-absolute
  runs:
    relative:
      hooks: [{ event: PreToolUse }]
      files: { a.txt: a, ~/b.txt: b }
      calls: [{ tool: Read, input: { file_path: a.txt } }, { tool: Read, input: { file_path: '~/b.txt' } }]
      look: { paths: { in: hook, name: PreToolUse, pick: tool_input.file_path } }

# Each event has a hook whose matcher names nothing. Those with a target also have one that names it.
- id: matcher-targets-of-other-events
  base:
    prompts: allow
    files: { /tmp/right: { directory: true }, /tmp/wrong: { directory: true } }
  runs:
    tour:
      args: [--init]
      promptDelayMs: 1000
      env:
        { CLAUDE_CODE_ENABLE_TASKS: '1', CLAUDE_CODE_ENABLE_TODO_TOOLS: '1', CLAUDE_CODE_MAX_RETRIES: '0', CLAUDE_CODE_SESSIONEND_HOOKS_TIMEOUT_MS: '20000' }
      mcp: { notes: [elicit] }
      files:
        CLAUDE.md: Notes
        data.csv: a
        .claude/settings.local.json: '{}'
        .claude/skills/deploy/SKILL.md: Deploy.
        lib: { directory: true }
        /srv/tree: { directory: true }
      threads: { subagent: { when: SUBTASK } }
      hooks:
        - { event: Setup, matcher: init, script: touch /tmp/right/Setup }
        - { event: Setup, matcher: none, script: touch /tmp/wrong/Setup }
        - { event: InstructionsLoaded, matcher: session_start, script: touch /tmp/right/InstructionsLoaded }
        - { event: InstructionsLoaded, matcher: none, script: touch /tmp/wrong/InstructionsLoaded }
        - { event: UserPromptExpansion, matcher: deploy, script: touch /tmp/right/UserPromptExpansion }
        - { event: UserPromptExpansion, matcher: none, script: touch /tmp/wrong/UserPromptExpansion }
        - { event: PermissionRequest, matcher: mcp__notes__elicit, script: touch /tmp/right/PermissionRequest }
        - { event: PermissionRequest, matcher: none, script: touch /tmp/wrong/PermissionRequest }
        - { event: PostToolUse, matcher: Bash, script: touch /tmp/right/PostToolUse }
        - { event: PostToolUse, matcher: none, script: touch /tmp/wrong/PostToolUse }
        - { event: PostToolUseFailure, matcher: Bash, script: touch /tmp/right/PostToolUseFailure }
        - { event: PostToolUseFailure, matcher: none, script: touch /tmp/wrong/PostToolUseFailure }
        - { event: Notification, matcher: elicitation_response, script: touch /tmp/right/Notification }
        - { event: Notification, matcher: none, script: touch /tmp/wrong/Notification }
        - { event: StopFailure, matcher: server_error, script: touch /tmp/right/StopFailure }
        - { event: StopFailure, matcher: none, script: touch /tmp/wrong/StopFailure }
        - { event: SubagentStop, matcher: Explore, script: touch /tmp/right/SubagentStop }
        - { event: SubagentStop, matcher: none, script: touch /tmp/wrong/SubagentStop }
        - { event: PostCompact, matcher: manual, script: touch /tmp/right/PostCompact }
        - { event: PostCompact, matcher: none, script: touch /tmp/wrong/PostCompact }
        - { event: PostModelSwitch, matcher: claude-haiku-4-5, script: touch /tmp/right/PostModelSwitch }
        - { event: PostModelSwitch, matcher: none, script: touch /tmp/wrong/PostModelSwitch }
        - { event: Elicitation, matcher: notes, script: touch /tmp/right/Elicitation }
        - { event: Elicitation, matcher: none, script: touch /tmp/wrong/Elicitation }
        - { event: ElicitationResult, matcher: notes, script: touch /tmp/right/ElicitationResult }
        - { event: ElicitationResult, matcher: none, script: touch /tmp/wrong/ElicitationResult }
        - { event: ConfigChange, matcher: local_settings, script: touch /tmp/right/ConfigChange }
        - { event: ConfigChange, matcher: none, script: touch /tmp/wrong/ConfigChange }
        - { event: DirectoryAdded, matcher: register_repo_root, script: touch /tmp/right/DirectoryAdded }
        - { event: DirectoryAdded, matcher: none, script: touch /tmp/wrong/DirectoryAdded }
        - { event: FileChanged, matcher: data.csv, script: touch /tmp/right/FileChanged }
        - { event: FileChanged, matcher: none, script: touch /tmp/wrong/FileChanged }
        - { event: SessionEnd, matcher: clear, script: touch /tmp/right/SessionEnd }
        - { event: SessionEnd, matcher: none, script: touch /tmp/wrong/SessionEnd }
        - { event: PostToolBatch, matcher: none, script: touch /tmp/wrong/PostToolBatch }
        - { event: MessageDisplay, matcher: none, script: touch /tmp/wrong/MessageDisplay }
        - { event: TaskCreated, matcher: none, script: touch /tmp/wrong/TaskCreated }
        - { event: TaskCompleted, matcher: none, script: touch /tmp/wrong/TaskCompleted }
        - { event: CwdChanged, matcher: none, script: touch /tmp/wrong/CwdChanged }
        - { event: WorktreeCreate, matcher: none, script: touch /tmp/wrong/WorktreeCreate; echo /srv/tree }
        - { event: WorktreeRemove, matcher: none, script: touch /tmp/wrong/WorktreeRemove }
      steps:
        - say: /deploy
          replies:
            - { tool: Bash, input: { command: pwd } }
            - { tool: Bash, input: { command: ls missing } }
            - { tool: mcp__notes__elicit }
            - { tool: Agent, input: { description: Help, prompt: SUBTASK, subagent_type: Explore, run_in_background: false } }
            - { tool: TaskCreate, input: { subject: Test, description: Run the tests } }
            - { tool: TaskUpdate, input: { taskId: '1', status: completed } }
        - sleepMs: 2500
        - shell: echo b >> data.csv; echo '{"env":{"A":"1"}}' > .claude/settings.local.json
        - { waitFor: '"FileChanged"', in: hooks }
        - { waitFor: '"ConfigChange"', in: hooks }
        - control: { subtype: register_repo_root, directory: /srv/app/lib }
        - { waitFor: '"DirectoryAdded"', in: hooks }
        - say: Go.
          replies:
            - { tool: Bash, input: { command: cd lib } }
            - { tool: EnterWorktree, input: { name: tree } }
            - { tool: ExitWorktree, input: { action: remove, discard_changes: true } }
        - say: /compact
        - say: /model claude-haiku-4-5
        - say: Go.
          replies: [&broken { error: { status: 500, type: api_error, message: Refused } }, *broken, *broken]
        - { waitFor: '"StopFailure"', in: hooks }
        - say: /clear
      look:
        right: { in: file, name: /tmp/right }
        wrong: { in: file, name: /tmp/wrong }
    auto:
      mode: auto
      programs: [npm]
      hooks:
        - { event: PermissionDenied, matcher: Bash, script: touch /tmp/right/PermissionDenied }
        - { event: PermissionDenied, matcher: none, script: touch /tmp/wrong/PermissionDenied }
      surface: headless
      calls: [{ tool: Bash, input: { command: npm publish } }]
      look:
        right: { in: file, name: /tmp/right }
        wrong: { in: file, name: /tmp/wrong }
