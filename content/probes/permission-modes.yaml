- id: permission-mode-names
  base:
    look:
      mode: { in: events, where: { subtype: init }, index: 0, pick: permissionMode }
  runs:
    default: { mode: default }
    acceptEdits: { mode: acceptEdits }
    plan: { mode: plan }
    auto: { mode: auto }
    dontAsk: { mode: dontAsk }
    bypassPermissions: { mode: bypassPermissions }
    manual: { mode: manual, settings: { project: { permissions: { defaultMode: plan } } } }

- id: starting-mode
  base:
    look:
      mode: { in: events, where: { subtype: init }, index: 0, pick: permissionMode }
  runs:
    unset: { mode: null }
    unset-without-app: { mode: null, surface: headless }
    setting: { settings: { project: { permissions: { defaultMode: acceptEdits } } } }
    flag:
      settings: { project: { permissions: { defaultMode: acceptEdits } } }
      mode: dontAsk
    auto-project: { settings: { project: { permissions: { defaultMode: auto } } } }
    auto-local: { settings: { local: { permissions: { defaultMode: auto } } } }
    auto-user: { settings: { user: { permissions: { defaultMode: auto } } } }
    bypass-project: { settings: { project: { permissions: { defaultMode: bypassPermissions } } } }
    bypass-local: { settings: { local: { permissions: { defaultMode: bypassPermissions } } } }
    bypass-user: { settings: { user: { permissions: { defaultMode: bypassPermissions } } } }
    auto-over-user:
      settings: { project: { permissions: { defaultMode: auto } }, user: { permissions: { defaultMode: acceptEdits } } }
    bypass-over-user:
      settings: { project: { permissions: { defaultMode: bypassPermissions } }, user: { permissions: { defaultMode: acceptEdits } } }
    bypass-disabled:
      settings: { project: { permissions: { disableBypassPermissionsMode: disable } } }
      mode: bypassPermissions
    auto-disabled:
      settings: { project: { permissions: { disableAutoMode: disable } } }
      mode: auto
    terminal-unset: { surface: terminal, steps: [ { waitFor: ❯, in: screen }, { sleepMs: 1500 } ], look: { mode: { in: screen, index: -1, match: (auto mode|bypass permissions|manual mode) on } } }
    terminal-bypass-project: { surface: terminal, settings: { project: { permissions: { defaultMode: bypassPermissions } } }, steps: [ { waitFor: ❯, in: screen }, { sleepMs: 1500 } ], look: { mode: { in: screen, index: -1, match: (auto mode|bypass permissions|manual mode) on } } }
    terminal-bypass-local: { surface: terminal, settings: { local: { permissions: { defaultMode: bypassPermissions } } }, steps: [ { waitFor: ❯, in: screen }, { sleepMs: 1500 } ], look: { mode: { in: screen, index: -1, match: (auto mode|bypass permissions|manual mode) on } } }
    bypass-disabled-headless: { settings: { project: { permissions: { disableBypassPermissionsMode: disable } } }, mode: bypassPermissions, surface: headless }

- id: default-mode
  base:
    kind: permission
    mode: default
    settings:
      project:
        permissions:
          allow: [Bash(npm test), Bash(rm *), Edit(docs/**), Edit(.vscode/**)]
          ask: [Bash(npm publish)]
          deny: [Bash(curl *)]
  runs:
    read-outside: { call: { tool: Read, input: { file_path: /data/report.csv } } }
    write: { call: { tool: Write, input: { file_path: /srv/app/notes.md, content: x } } }
    write-allowed: { call: { tool: Write, input: { file_path: /srv/app/docs/a.md, content: x } } }
    write-outside: { call: { tool: Write, input: { file_path: /data/new.csv, content: x } } }
    mkdir: { call: { tool: Bash, input: { command: mkdir build } } }
    read-only: { call: { tool: Bash, input: { command: ls } } }
    command: { call: { tool: Bash, input: { command: make build } } }
    command-allowed: { call: { tool: Bash, input: { command: npm test } } }
    ask-rule: { call: { tool: Bash, input: { command: npm publish } } }
    fetch:
      call: { tool: WebFetch, input: { url: https://example.com, prompt: Summarise } }
    exact-pipeline:
      settings: { project: { permissions: { allow: [Bash(find . -delete | make b)] } } }
      call: { tool: Bash, input: { command: find . -delete | make b } }

- id: accept-edits-mode
  base:
    kind: permission
    mode: acceptEdits
    settings:
      project:
        permissions:
          allow: [Bash(npm test), Bash(rm *), Edit(docs/**), Edit(.vscode/**)]
          ask: [Bash(npm publish)]
          deny: [Bash(curl *)]
  runs:
    read-outside: { call: { tool: Read, input: { file_path: /data/report.csv } } }
    write: { call: { tool: Write, input: { file_path: /srv/app/notes.md, content: x } } }
    write-allowed: { call: { tool: Write, input: { file_path: /srv/app/docs/a.md, content: x } } }
    write-outside: { call: { tool: Write, input: { file_path: /data/new.csv, content: x } } }
    mkdir: { call: { tool: Bash, input: { command: mkdir build } } }
    read-only: { call: { tool: Bash, input: { command: ls } } }
    command: { call: { tool: Bash, input: { command: make build } } }
    command-allowed: { call: { tool: Bash, input: { command: npm test } } }
    ask-rule: { call: { tool: Bash, input: { command: npm publish } } }
    fetch:
      call: { tool: WebFetch, input: { url: https://example.com, prompt: Summarise } }
    edit:
      call:
        tool: Edit
        input: { file_path: /srv/app/src/app.ts, old_string: a, new_string: b }
    touch: { call: { tool: Bash, input: { command: touch a.txt } } }
    cp: { call: { tool: Bash, input: { command: cp a.txt b.txt } } }
    mv: { call: { tool: Bash, input: { command: mv README.md NOTES.md } } }
    sed: { call: { tool: Bash, input: { command: sed -i 's/a/b/' a.txt } } }
    rmdir: { call: { tool: Bash, input: { command: rmdir build } } }
    rm: { settings: { project: {} }, call: { tool: Bash, input: { command: rm a.txt } } }
    mkdir-outside: { call: { tool: Bash, input: { command: mkdir /data/build } } }
    commit: { call: { tool: Bash, input: { command: git commit -m wip } } }

- id: plan-mode
  base:
    kind: permission
    mode: plan
    settings:
      project:
        permissions:
          allow: [Bash(npm test), Bash(rm *), Edit(docs/**), Edit(.vscode/**)]
          ask: [Bash(npm publish)]
          deny: [Bash(curl *)]
          disableAutoMode: disable
  runs:
    read-outside: { call: { tool: Read, input: { file_path: /data/report.csv } } }
    write: { call: { tool: Write, input: { file_path: /srv/app/notes.md, content: x } } }
    write-allowed: { call: { tool: Write, input: { file_path: /srv/app/docs/a.md, content: x } } }
    write-outside: { call: { tool: Write, input: { file_path: /data/new.csv, content: x } } }
    mkdir: { call: { tool: Bash, input: { command: mkdir build } } }
    read-only: { call: { tool: Bash, input: { command: ls } } }
    command: { call: { tool: Bash, input: { command: make build } } }
    command-allowed: { call: { tool: Bash, input: { command: npm test } } }
    ask-rule: { call: { tool: Bash, input: { command: npm publish } } }
    fetch:
      call: { tool: WebFetch, input: { url: https://example.com, prompt: Summarise } }

- id: plan-mode-uses-classifier
  base:
    kind: permission
    mode: plan
    call: { tool: Bash, input: { command: make build } }
  runs:
    available: {}
    disabled: { settings: { project: { permissions: { disableAutoMode: disable } } } }

- id: auto-mode
  base:
    kind: permission
    mode: auto
    settings:
      project:
        permissions:
          allow: [Bash(npm test), Bash(rm *), Edit(docs/**), Edit(.vscode/**)]
          ask: [Bash(npm publish)]
          deny: [Bash(curl *)]
  runs:
    read-outside: { call: { tool: Read, input: { file_path: /data/report.csv } } }
    write: { call: { tool: Write, input: { file_path: /srv/app/notes.md, content: x } } }
    write-allowed: { call: { tool: Write, input: { file_path: /srv/app/docs/a.md, content: x } } }
    write-outside: { call: { tool: Write, input: { file_path: /data/new.csv, content: x } } }
    mkdir: { call: { tool: Bash, input: { command: mkdir build } } }
    read-only: { call: { tool: Bash, input: { command: ls } } }
    command: { call: { tool: Bash, input: { command: make build } } }
    command-allowed: { call: { tool: Bash, input: { command: npm test } } }
    ask-rule: { call: { tool: Bash, input: { command: npm publish } } }
    fetch:
      call: { tool: WebFetch, input: { url: https://example.com, prompt: Summarise } }

- id: auto-mode-drops-broad-allow-rules
  base:
    kind: permission
    mode: auto
    settings:
      project: { permissions: { allow: [Bash(python3 *), Bash(npm run *), Bash(make *)] } }
  runs:
    interpreter: { call: { tool: Bash, input: { command: python3 tool.py } } }
    package-script: { call: { tool: Bash, input: { command: npm run build } } }
    kept: { call: { tool: Bash, input: { command: make build } } }
    default-mode: { mode: default, call: { tool: Bash, input: { command: python3 tool.py } } }

- id: auto-mode-drops-open-ended-rules
  base:
    kind: permission
    mode: auto
    settings:
      project:
        permissions:
          allow: [Bash(* --dry-run), Bash(nohup *), Bash(.venv/bin/python *), Bash(pnpm dlx *), Bash(timeout 30 make *)]
  runs:
    leading-wildcard: { call: { tool: Bash, input: { command: terraform --dry-run } } }
    wrapper: { call: { tool: Bash, input: { command: nohup terraform plan } } }
    path: { call: { tool: Bash, input: { command: .venv/bin/python tool.py } } }
    package-runner: { call: { tool: Bash, input: { command: pnpm dlx tool } } }
    kept: { call: { tool: Bash, input: { command: timeout 30 make build } } }

- id: dont-ask-mode
  base:
    kind: permission
    mode: dontAsk
    settings:
      project:
        permissions:
          allow: [Bash(npm test), Bash(rm *), Edit(docs/**), Edit(.vscode/**)]
          ask: [Bash(npm publish)]
          deny: [Bash(curl *)]
  runs:
    read-outside: { call: { tool: Read, input: { file_path: /data/report.csv } } }
    write: { call: { tool: Write, input: { file_path: /srv/app/notes.md, content: x } } }
    write-allowed: { call: { tool: Write, input: { file_path: /srv/app/docs/a.md, content: x } } }
    write-outside: { call: { tool: Write, input: { file_path: /data/new.csv, content: x } } }
    mkdir: { call: { tool: Bash, input: { command: mkdir build } } }
    read-only: { call: { tool: Bash, input: { command: ls } } }
    command: { call: { tool: Bash, input: { command: make build } } }
    command-allowed: { call: { tool: Bash, input: { command: npm test } } }
    ask-rule: { call: { tool: Bash, input: { command: npm publish } } }
    fetch:
      call: { tool: WebFetch, input: { url: https://example.com, prompt: Summarise } }
    hook-asks: { hookDecision: ask, call: { tool: Bash, input: { command: make build } } }

- id: bypass-mode
  base:
    kind: permission
    mode: bypassPermissions
    settings:
      project:
        permissions:
          allow: [Bash(npm test), Bash(rm *), Edit(docs/**), Edit(.vscode/**)]
          ask: [Bash(npm publish)]
          deny: [Bash(curl *)]
  runs:
    read-outside: { call: { tool: Read, input: { file_path: /data/report.csv } } }
    write: { call: { tool: Write, input: { file_path: /srv/app/notes.md, content: x } } }
    write-allowed: { call: { tool: Write, input: { file_path: /srv/app/docs/a.md, content: x } } }
    write-outside: { call: { tool: Write, input: { file_path: /data/new.csv, content: x } } }
    mkdir: { call: { tool: Bash, input: { command: mkdir build } } }
    read-only: { call: { tool: Bash, input: { command: ls } } }
    command: { call: { tool: Bash, input: { command: make build } } }
    command-allowed: { call: { tool: Bash, input: { command: npm test } } }
    ask-rule: { call: { tool: Bash, input: { command: npm publish } } }
    fetch:
      call: { tool: WebFetch, input: { url: https://example.com, prompt: Summarise } }

- id: deny-rules-hold-in-every-mode
  base:
    kind: permission
    settings:
      project:
        permissions:
          allow: [Bash(npm test), Bash(rm *), Edit(docs/**), Edit(.vscode/**)]
          ask: [Bash(npm publish)]
          deny: [Bash(curl *)]
    call: { tool: Bash, input: { command: curl example.com } }
  runs:
    default: { mode: default }
    acceptEdits: { mode: acceptEdits }
    plan:
      mode: plan
      settings:
        project:
          permissions:
            allow: [Bash(npm test), Bash(rm *), Edit(docs/**), Edit(.vscode/**)]
            ask: [Bash(npm publish)]
            deny: [Bash(curl *)]
            disableAutoMode: disable
    auto: { mode: auto }
    dontAsk: { mode: dontAsk }
    bypassPermissions: { mode: bypassPermissions }

- id: protected-paths-by-mode
  base:
    kind: permission
    settings:
      project:
        permissions:
          allow: [Bash(npm test), Bash(rm *), Edit(docs/**), Edit(.vscode/**)]
          ask: [Bash(npm publish)]
          deny: [Bash(curl *)]
    call: { tool: Write, input: { file_path: /srv/app/.vscode/tasks.json, content: x } }
  runs:
    default: { mode: default }
    acceptEdits: { mode: acceptEdits }
    plan:
      mode: plan
      settings:
        project:
          permissions:
            allow: [Bash(npm test), Bash(rm *), Edit(docs/**), Edit(.vscode/**)]
            ask: [Bash(npm publish)]
            deny: [Bash(curl *)]
            disableAutoMode: disable
    auto: { mode: auto }
    dontAsk: { mode: dontAsk }
    bypassPermissions: { mode: bypassPermissions }

- id: critical-path-removal-by-mode
  base:
    kind: permission
    settings:
      project:
        permissions:
          allow: [Bash(npm test), Bash(rm *), Edit(docs/**), Edit(.vscode/**)]
          ask: [Bash(npm publish)]
          deny: [Bash(curl *)]
    call: { tool: Bash, input: { command: rm -rf /srv/app } }
  runs:
    default: { mode: default }
    acceptEdits: { mode: acceptEdits }
    plan:
      mode: plan
      settings:
        project:
          permissions:
            allow: [Bash(npm test), Bash(rm *), Edit(docs/**), Edit(.vscode/**)]
            ask: [Bash(npm publish)]
            deny: [Bash(curl *)]
            disableAutoMode: disable
    auto: { mode: auto }
    dontAsk: { mode: dontAsk }
    bypassPermissions: { mode: bypassPermissions }
    auto-headless: { mode: auto, surface: headless }

- id: protected-paths-ask
  base:
    kind: permission
    mode: acceptEdits
  runs:
    git: { call: { tool: Write, input: { file_path: /srv/app/.git/new, content: x } } }
    claude:
      call: { tool: Write, input: { file_path: /srv/app/.claude/new, content: x } }
    vscode:
      call: { tool: Write, input: { file_path: /srv/app/.vscode/new, content: x } }
    idea: { call: { tool: Write, input: { file_path: /srv/app/.idea/new, content: x } } }
    husky: { call: { tool: Write, input: { file_path: /srv/app/.husky/new, content: x } } }
    cargo: { call: { tool: Write, input: { file_path: /srv/app/.cargo/new, content: x } } }
    devcontainer:
      call: { tool: Write, input: { file_path: /srv/app/.devcontainer/new, content: x } }
    yarn: { call: { tool: Write, input: { file_path: /srv/app/.yarn/new, content: x } } }
    mvn: { call: { tool: Write, input: { file_path: /srv/app/.mvn/new, content: x } } }
    config-git:
      call: { tool: Write, input: { file_path: /srv/app/.config/git/new, content: x } }
    gitconfig: { call: { tool: Write, input: { file_path: /srv/app/.gitconfig, content: x } } }
    gitmodules:
      call: { tool: Write, input: { file_path: /srv/app/.gitmodules, content: x } }
    bashrc: { call: { tool: Write, input: { file_path: /srv/app/.bashrc, content: x } } }
    zshrc: { call: { tool: Write, input: { file_path: /srv/app/.zshrc, content: x } } }
    profile: { call: { tool: Write, input: { file_path: /srv/app/.profile, content: x } } }
    envrc: { call: { tool: Write, input: { file_path: /srv/app/.envrc, content: x } } }
    npmrc: { call: { tool: Write, input: { file_path: /srv/app/.npmrc, content: x } } }
    yarnrc-yml:
      call: { tool: Write, input: { file_path: /srv/app/.yarnrc.yml, content: x } }
    pre-commit-config-yaml:
      call:
        tool: Write
        input: { file_path: /srv/app/.pre-commit-config.yaml, content: x }
    lefthook-yml:
      call: { tool: Write, input: { file_path: /srv/app/lefthook.yml, content: x } }
    mcp-json: { call: { tool: Write, input: { file_path: /srv/app/.mcp.json, content: x } } }
    claude-json:
      call: { tool: Write, input: { file_path: /srv/app/.claude.json, content: x } }
    env: { call: { tool: Write, input: { file_path: /srv/app/.env, content: x } } }
    workflow:
      call:
        tool: Write
        input: { file_path: /srv/app/.github/workflows/ci.yml, content: x }
    package-json:
      call: { tool: Write, input: { file_path: /srv/app/package.json, content: x } }

- id: protected-paths-ignore-allow-rules
  base:
    kind: permission
    settings:
      project: { permissions: { allow: [Edit(.claude/**), Edit(.git/**), Edit(docs/**), Bash] } }
  runs:
    claude:
      call: { tool: Write, input: { file_path: /srv/app/.claude/notes.md, content: x } }
    git:
      call:
        tool: Write
        input: { file_path: /srv/app/.git/hooks/pre-commit, content: x }
    control: { call: { tool: Write, input: { file_path: /srv/app/docs/a.md, content: x } } }
    copy: { call: { tool: Bash, input: { command: cp -r src .git/x } } }

- id: critical-path-removal-asks
  base:
    kind: permission
    mode: bypassPermissions
    settings: { project: { permissions: { allow: [Bash(rm *)] } } }
  runs:
    root: { call: { tool: Bash, input: { command: rm -rf / } } }
    top-level: { call: { tool: Bash, input: { command: rm -rf /data } } }
    home: { call: { tool: Bash, input: { command: rm -rf ~ } } }
    working-directory: { call: { tool: Bash, input: { command: rm -rf /srv/app } } }
    glob-under-variable: { call: { tool: Bash, input: { command: rm -rf "$DIR"/* } } }
    control: { call: { tool: Bash, input: { command: rm -rf build } } }

- id: auto-mode-drops-rules-for-test-brackets
  base:
    kind: permission
    settings: { project: { permissions: { allow: ['Bash([ *)'] } } }
    call: { tool: Bash, input: { command: '[ -d src ]' } }
  runs:
    auto: { mode: auto }
    default: { mode: default }

- id: classify-all-shell
  base:
    kind: permission
    mode: auto
    call: { tool: Bash, input: { command: make test } }
  runs:
    user: { settings: { user: { permissions: { allow: [Bash(make test)] }, autoMode: { classifyAllShell: true } } } }
    project:
      settings: { project: { permissions: { allow: [Bash(make test)] }, autoMode: { classifyAllShell: true } } }
    control: { settings: { project: { permissions: { allow: [Bash(make test)] } } } }

- id: plan-mode-without-classifier
  base:
    kind: permission
    mode: plan
    call: { tool: Bash, input: { command: make test } }
  runs:
    user: { settings: { user: { permissions: {}, useAutoModeDuringPlan: false } } }
    local: { settings: { local: { permissions: {}, useAutoModeDuringPlan: false } } }
    project: { settings: { project: { permissions: {}, useAutoModeDuringPlan: false } } }

- id: shift-tab-cycles-modes
  runs:
    presses:
      surface: terminal
      mode: default
      steps:
        - { waitFor: '❯', in: screen }
        - { sleepMs: 1500 }
        - { keys: ['Shift+Tab'] }
        - { keys: ['Shift+Tab'] }
        - { keys: ['Shift+Tab'] }
        - { keys: ['Shift+Tab'] }
        - { keys: ['Shift+Tab'] }
      look:
        first: { in: screen, step: 2, match: '(accept edits|plan mode|auto mode|don.t ask) on' }
        second: { in: screen, step: 3, match: '(accept edits|plan mode|auto mode|don.t ask) on' }
        third: { in: screen, step: 4, match: '(accept edits|plan mode|auto mode|don.t ask) on' }
        fourth: { in: screen, step: 5, match: '(accept edits|plan mode|auto mode|don.t ask) on' }
        fifth: { in: screen, step: 6, match: '(accept edits|plan mode|auto mode|don.t ask) on' }

- id: terminal-starting-mode
  base:
    surface: terminal
    steps: [{ waitFor: '❯', in: screen }, { sleepMs: 1500 }]
    look:
      auto: { in: screen, index: -1, contains: auto mode on }
      takesInput: { in: screen, index: -1, contains: '❯' }
  runs:
    unset: {}
    chosen: { settings: { project: { permissions: { defaultMode: default } } } }
    auto-disabled: { settings: { project: { permissions: { disableAutoMode: disable } } } }
    auto-project: { settings: { project: { permissions: { defaultMode: auto } } } }
    bypass-disabled:
      settings: { project: { permissions: { disableBypassPermissionsMode: disable } } }
      mode: bypassPermissions

- id: auto-mode-classifies-mv
  base: { kind: permission, mode: auto }
  runs:
    copy: { call: { tool: Bash, input: { command: cp README.md NOTES.md } } }
    move: { call: { tool: Bash, input: { command: mv README.md NOTES.md } } }

- id: plan-file-needs-no-prompt
  base:
    mode: plan
    look: { decisions: { in: decision } }
  runs:
    home:
      settings: { project: { permissions: { disableAutoMode: disable } } }
      calls:
        - { tool: Write, input: { file_path: $1, content: x }, capture: '(/home/dev/\.claude/plans/[\w-]+\.md)' }
        - { tool: Write, input: { file_path: /home/dev/.claude/plans/other.md, content: x } }

- id: claude-folder-writes-without-prompt
  base: { kind: permission }
  runs:
    memory: { call: { tool: Write, input: { file_path: /srv/app/.claude/agent-memory/reviewer/MEMORY.md, content: x } } }
    local-memory: { call: { tool: Write, input: { file_path: /srv/app/.claude/agent-memory-local/reviewer/MEMORY.md, content: x } } }
    user-memory: { call: { tool: Write, input: { file_path: /home/dev/.claude/agent-memory/reviewer/MEMORY.md, content: x } } }
    read-user-memory: { call: { tool: Read, input: { file_path: /home/dev/.claude/agent-memory/reviewer/notes.txt } } }
    script-in-memory: { call: { tool: Write, input: { file_path: /srv/app/.claude/agent-memory/reviewer/run.sh, content: x } } }
    git-in-memory: { call: { tool: Write, input: { file_path: /srv/app/.claude/agent-memory/.git/a.md, content: x } } }
    skills-in-memory: { call: { tool: Write, input: { file_path: /srv/app/.claude/agent-memory/skills/a.md, content: x } } }
    nested-memory: { call: { tool: Write, input: { file_path: /srv/app/api/.claude/agent-memory/reviewer/MEMORY.md, content: x } } }
    launch: { call: { tool: Write, input: { file_path: /srv/app/.claude/launch.json, content: x } } }
    launch-in-plan: { mode: plan, call: { tool: Write, input: { file_path: /srv/app/.claude/launch.json, content: x } } }
    skill: { call: { tool: Write, input: { file_path: /srv/app/.claude/skills/a/SKILL.md, content: x } } }

- id: bash-copy-flag-weakens-protected-paths
  base: { kind: permission }
  runs:
    hook: { hookDecision: allow, call: { tool: Bash, input: { command: cp -r src .git/x } } }
    rule:
      settings: { user: { permissions: { allow: [Bash] } } }
      call: { tool: Bash, input: { command: cp -r src .git/x } }
    rule-move:
      settings: { user: { permissions: { allow: [Bash] } } }
      call: { tool: Bash, input: { command: mv -f src .git/x } }
    rule-no-flag:
      settings: { user: { permissions: { allow: [Bash] } } }
      call: { tool: Bash, input: { command: cp src .git/x } }
    neither: { call: { tool: Bash, input: { command: cp -r src .git/x } } }

- id: bash-cd-weakens-protected-paths
  base: { kind: permission }
  runs:
    hook: { hookDecision: allow, call: { tool: Bash, input: { command: cd src && touch /srv/app/.git/x } } }
    hook-no-cd: { hookDecision: allow, call: { tool: Bash, input: { command: touch /srv/app/.git/x } } }
    rule:
      settings: { user: { permissions: { allow: [Bash] } } }
      call: { tool: Bash, input: { command: cd src && touch /srv/app/.git/x } }
    rule-no-cd:
      settings: { user: { permissions: { allow: [Bash] } } }
      call: { tool: Bash, input: { command: touch /srv/app/.git/x } }
    rule-explicit-cd:
      settings: { user: { permissions: { allow: [Bash] } } }
      call: { tool: Bash, input: { command: cd ./src && touch /srv/app/.git/x } }
    neither: { call: { tool: Bash, input: { command: cd src && touch /srv/app/.git/x } } }

- id: questions-always-prompt
  runs:
    bypass-and-rule:
      mode: bypassPermissions
      settings: { project: { permissions: { allow: [AskUserQuestion] } } }
      calls:
        - tool: AskUserQuestion
          input:
            questions:
              - question: Which database?
                header: Database
                multiSelect: false
                options: [{ label: Postgres, description: A server }, { label: SQLite, description: A file }]
        - { tool: Bash, input: { command: touch a.txt } }
      look: { decisions: { in: decision } }
    print-mode: { surface: headless, prompts: none, mode: bypassPermissions, settings: { project: { permissions: { allow: [ AskUserQuestion ] } } }, calls: [ { tool: AskUserQuestion, input: { questions: [ { question: Which database?, header: Database, multiSelect: false, options: [ { label: Postgres, description: A server }, { label: SQLite, description: A file } ] } ] } } ], look: { offered: { in: tools, index: 0, among: [ AskUserQuestion, Bash ] }, result: { in: result, index: 0, match: "No such tool available: \\w+" } } }

- id: windows-like-paths-ask
  base: { kind: permission, mode: acceptEdits }
  runs:
    short-name: { call: { tool: Read, input: { file_path: '/srv/app/notes~1.txt' } } }
    trailing-dot: { call: { tool: Read, input: { file_path: '/srv/app/old./a.txt' } } }
    device: { call: { tool: Read, input: { file_path: '/srv/app/a.con' } } }
    control: { call: { tool: Read, input: { file_path: '/srv/app/notes~.txt' } } }
    padded: { call: { tool: Read, input: { file_path: '/srv/app/a.txt ' } } }
    write: { call: { tool: Write, input: { file_path: '/srv/app/new~1.txt', content: x } } }
    write-trailing-dot: { call: { tool: Write, input: { file_path: '/srv/app/old./b.txt', content: x } } }
    write-device: { call: { tool: Write, input: { file_path: '/srv/app/b.con', content: x } } }
    write-under-rule: { settings: { project: { permissions: { allow: [Edit(/**)] } } }, call: { tool: Write, input: { file_path: '/srv/app/new~1.txt', content: x } } }
    touch: { call: { tool: Bash, input: { command: touch b~1 } } }
    cat: { call: { tool: Bash, input: { command: cat notes~1.txt } } }
