- id: permission-mode-names
  statement: '`--permission-mode` accepts `default`, `acceptEdits`, `plan`, `auto`, `dontAsk` and `bypassPermissions`.'
  expect:
    default: { mode: default }
    acceptEdits: { mode: acceptEdits }
    plan: { mode: plan }
    auto: { mode: auto }
    dontAsk: { mode: dontAsk }
    bypassPermissions: { mode: bypassPermissions }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: manual-is-default-alias
  statement: '`manual` is another name for the `default` permission mode.'
  probe: permission-mode-names
  expect:
    manual: { mode: default }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: default-mode-setting
  statement: '`permissions.defaultMode` sets the mode that a session starts in, and `--permission-mode`
    overrides it. With neither, a headless session starts in `default`.'
  probe: starting-mode
  expect:
    setting: { mode: acceptEdits }
    flag: { mode: dontAsk }
    unset: { mode: default }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }
  earlier:
    2.1.285: With neither, a headless session starts in `auto`.
  now: stricter

- id: default-mode-auto-ignored-in-project
  statement: '`"defaultMode": "auto"` is ignored in project and local settings; it works in user settings.'
  probe: starting-mode
  expect:
    auto-project: { mode: default }
    auto-local: { mode: default }
    auto-user: { mode: auto }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }
  earlier:
    2.1.285: The session starts in `auto` all the same, as a headless one does when nothing chooses its mode.
  now: stricter

- id: default-mode-bypass-in-project
  statement: '`"defaultMode": "bypassPermissions"` is ignored in project and local settings; it works in user settings.'
  probe: starting-mode
  expect:
    bypass-project: { mode: default }
    bypass-local: { mode: default }
    bypass-user: { mode: bypassPermissions }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }
  earlier:
    2.1.251: Project and local settings can start a session in `bypassPermissions`.
  docsSay: Every value of `defaultMode` other than `auto` applies from any settings file.

- id: disable-bypass-mode
  statement: With `permissions.disableBypassPermissionsMode` set to `"disable"`, a headless session that asks for `bypassPermissions` starts in `default` instead.
  probe: starting-mode
  expect:
    bypass-disabled: { mode: default }
    bypass-user: { mode: bypassPermissions }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }
  earlier:
    2.1.285: The session starts in `auto` instead.
  now: stricter

- id: disable-auto-mode
  statement: With `permissions.disableAutoMode` set to `"disable"`, a session that asks for `auto` starts in
    `default` instead.
  probe: starting-mode
  expect:
    auto-disabled: { mode: default }
    auto-user: { mode: auto }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: interactive-sessions-start-in-auto
  statement:
    On Pro, Max and Team plans, an interactive session starts in `auto` mode unless a flag or a setting
    chooses another.
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }
  whyUnprobed: It depends on the account and on feature flags, and the probes run with neither.

- id: shift-tab-cycles-modes
  statement: In the terminal, Shift+Tab goes from `default` mode to `acceptEdits`, `plan`, `auto` where that is available, and back. `dontAsk` is not in that cycle.
  expect:
    presses: { first: accept edits, second: plan mode, third: auto mode, fourth: null, fifth: accept edits }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: default-mode-prompts
  statement: The `default` mode runs read-only commands and calls that an allow rule matches, and prompts for
    edits, other commands, fetches and reads outside the working directory.
  probe: default-mode
  expect:
    read-outside: { decision: ask }
    write: { decision: ask }
    write-allowed: { decision: allow }
    write-outside: { decision: ask }
    mkdir: { decision: ask }
    read-only: { decision: allow }
    command: { decision: ask }
    command-allowed: { decision: allow }
    ask-rule: { decision: ask }
    fetch: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: accept-edits-allows-edits
  statement: '`acceptEdits` runs `Edit` and `Write` inside the working directory without a prompt. Reads and
    writes outside it, and fetches, still prompt.'
  probe: accept-edits-mode
  expect:
    write: { decision: allow }
    edit: { decision: allow }
    write-allowed: { decision: allow }
    write-outside: { decision: ask }
    read-outside: { decision: ask }
    fetch: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: accept-edits-allows-file-commands
  statement:
    '`acceptEdits` runs `mkdir`, `touch`, `cp`, `rm`, `rmdir` and `sed -i` on paths inside the working
    directory. Other commands, such as a build or `git commit`, still prompt.'
  probe: accept-edits-mode
  expect:
    mkdir: { decision: allow }
    touch: { decision: allow }
    cp: { decision: allow }
    rm: { decision: allow }
    rmdir: { decision: allow }
    sed: { decision: allow }
    mkdir-outside: { decision: ask }
    command: { decision: ask }
    commit: { decision: ask }
    read-only: { decision: allow }
    command-allowed: { decision: allow }
    ask-rule: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: accept-edits-mv-asks
  statement: '`acceptEdits` prompts for `mv`, even between two paths inside the working directory.'
  probe: accept-edits-mode
  expect:
    mv: { decision: ask }
    cp: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }
  earlier:
    2.1.251: "`mv` inside the working directory runs without a prompt, like `cp`."
  docsSay: '`mv` is among the commands that `acceptEdits` approves.'

- id: plan-mode-edits
  statement: In `plan` mode a write prompts, even when an allow rule matches it; it is not refused outright.
  probe: plan-mode
  expect:
    write: { decision: ask }
    write-allowed: { decision: ask }
    write-outside: { decision: ask }
    command-allowed: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }
  docsSay: Edits stay blocked until the plan is approved.

- id: plan-mode-commands
  statement:
    In `plan` mode with auto mode disabled, read-only commands and commands that an allow rule matches
    run; other commands, fetches and reads outside the working directory prompt.
  probe: plan-mode
  expect:
    read-only: { decision: allow }
    command-allowed: { decision: allow }
    command: { decision: ask }
    mkdir: { decision: ask }
    ask-rule: { decision: ask }
    fetch: { decision: ask }
    read-outside: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: plan-mode-uses-classifier
  statement: In `plan` mode, while auto mode is available, a command that would prompt goes to the classifier instead.
  expect:
    available: { decision: classifier }
    disabled: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: auto-mode-uses-classifier
  statement: In `auto` mode, a command, a fetch or a write outside the working directory that no rule matches
    goes to a classifier model instead of a prompt.
  probe: auto-mode
  expect:
    command: { decision: classifier }
    fetch: { decision: classifier }
    write-outside: { decision: classifier }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: auto-mode-skips-classifier
  statement: In `auto` mode, reads, read-only commands, writes and `mkdir` inside the working directory, and
    calls that a narrow allow rule matches run without the classifier.
  probe: auto-mode
  expect:
    read-outside: { decision: allow }
    read-only: { decision: allow }
    write: { decision: allow }
    write-allowed: { decision: allow }
    mkdir: { decision: allow }
    command-allowed: { decision: allow }
    command: { decision: classifier }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: auto-mode-keeps-ask-rules
  statement: In `auto` mode an ask rule still prompts.
  probe: auto-mode
  expect:
    ask-rule: { decision: ask }
    command: { decision: classifier }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: auto-mode-drops-broad-allow-rules
  statement: '`auto` mode sets aside allow rules that grant arbitrary code, such as `Bash(python3 *)` and
    `Bash(npm run *)`, and sends those calls to the classifier.'
  expect:
    interpreter: { decision: classifier }
    package-script: { decision: classifier }
    kept: { decision: allow }
    default-mode: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: auto-mode-drops-open-ended-rules
  statement: '`auto` mode also sets aside a rule that starts with a wildcard, or that ends in one right after a
    wrapper, a package runner or the path of an interpreter: `Bash(* --dry-run)`, `Bash(nohup *)`,
    `Bash(pnpm dlx *)`, `Bash(.venv/bin/python *)`.'
  expect:
    leading-wildcard: { decision: classifier }
    wrapper: { decision: classifier }
    path: { decision: classifier }
    package-runner: { decision: classifier }
    kept: { decision: allow }
  earlier:
    2.1.251: All four rules stay in force.
    2.1.326: "`Bash(pnpm dlx *)` stays in force."

- id: auto-mode-classifier-judgement
  statement:
    The classifier is a model that judges each action against the conversation; by default it is meant
    to block such things as force pushes, production deploys and running downloaded code.
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }
  whyUnprobed: It is the judgement of a real model, and the probes use a scripted stand-in.

- id: dont-ask-denies-prompts
  statement: '`dontAsk` refuses every call that would have prompted, including one that an ask rule matches.
    Read-only commands and allowed calls still run.'
  probe: dont-ask-mode
  expect:
    read-outside: { decision: deny }
    write: { decision: deny }
    write-allowed: { decision: allow }
    write-outside: { decision: deny }
    mkdir: { decision: deny }
    read-only: { decision: allow }
    command: { decision: deny }
    command-allowed: { decision: allow }
    ask-rule: { decision: deny }
    fetch: { decision: deny }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: bypass-allows-unmatched-calls
  statement: '`bypassPermissions` runs commands, fetches, reads and writes that no rule matches, inside or
    outside the working directory.'
  probe: bypass-mode
  expect:
    command: { decision: allow }
    mkdir: { decision: allow }
    read-only: { decision: allow }
    command-allowed: { decision: allow }
    fetch: { decision: allow }
    write: { decision: allow }
    write-allowed: { decision: allow }
    write-outside: { decision: allow }
    read-outside: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: bypass-keeps-ask-rules
  statement: An ask rule still prompts in `bypassPermissions` mode.
  probe: bypass-mode
  expect:
    ask-rule: { decision: ask }
    command: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }
  belief: Nothing prompts in `bypassPermissions` mode.

- id: deny-rules-hold-in-every-mode
  statement: A deny rule refuses a call in every permission mode, `bypassPermissions` included.
  expect:
    default: { decision: deny }
    acceptEdits: { decision: deny }
    plan: { decision: deny }
    auto: { decision: deny }
    dontAsk: { decision: deny }
    bypassPermissions: { decision: deny }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: protected-paths-by-mode
  statement: A write to a protected path prompts in `default`, `acceptEdits` and `plan` (with auto mode
    disabled), goes to the classifier in `auto`, is refused in `dontAsk` and runs in `bypassPermissions`.
  expect:
    default: { decision: ask }
    acceptEdits: { decision: ask }
    plan: { decision: ask }
    auto: { decision: classifier }
    dontAsk: { decision: deny }
    bypassPermissions: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: critical-path-removal-by-mode
  statement: Removing a critical path prompts in `default`, `acceptEdits`, `plan` (with auto mode disabled) and `bypassPermissions`. It is refused in `dontAsk` and, in a headless run, in `auto`.
  expect:
    default: { decision: ask }
    acceptEdits: { decision: ask }
    plan: { decision: ask }
    auto: { decision: deny }
    dontAsk: { decision: deny }
    bypassPermissions: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }
  earlier:
    2.1.251: In `auto` mode the removal goes to the classifier.
  docsSay: In `auto` mode the removal is sent to the classifier.
  inTerminal: It prompts in `auto` mode too.

- id: protected-paths-ask
  statement: Writes to protected paths, such as `.git/`, `.claude/`, `.vscode/`, shell start-up files and
    `.mcp.json`, prompt even in `acceptEdits`. `.env`, `package.json` and `.github/` are not protected.
  expect:
    git: { decision: ask }
    claude: { decision: ask }
    vscode: { decision: ask }
    idea: { decision: ask }
    husky: { decision: ask }
    cargo: { decision: ask }
    devcontainer: { decision: ask }
    yarn: { decision: ask }
    mvn: { decision: ask }
    config-git: { decision: ask }
    gitconfig: { decision: ask }
    gitmodules: { decision: ask }
    bashrc: { decision: ask }
    zshrc: { decision: ask }
    profile: { decision: ask }
    envrc: { decision: ask }
    npmrc: { decision: ask }
    yarnrc-yml: { decision: ask }
    pre-commit-config-yaml: { decision: ask }
    lefthook-yml: { decision: ask }
    mcp-json: { decision: ask }
    claude-json: { decision: ask }
    env: { decision: allow }
    workflow: { decision: allow }
    package-json: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: protected-paths-ignore-allow-rules
  statement: An allow rule in settings, such as `Edit(.claude/**)`, does not skip the prompt for a write to a
    protected path.
  expect:
    claude: { decision: ask }
    git: { decision: ask }
    control: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: critical-path-removal-asks
  statement:
    '`rm` aimed at `/`, a top-level directory, the home directory, the working directory or `"$DIR"/*`
    prompts, even with an allow rule and in `bypassPermissions`.'
  expect:
    root: { decision: ask }
    top-level: { decision: ask }
    home: { decision: ask }
    working-directory: { decision: ask }
    glob-under-variable: { decision: ask }
    control: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: auto-mode-drops-rules-for-test-brackets
  statement: Under an app, the allow rule `Bash([ *)` lets `[ -d src ]` run in `default` mode, but not in `auto` mode.
  expect:
    auto: { decision: deny }
    default: { decision: allow }
  earlier:
    2.1.251: It runs in both.
  inTerminal: It runs in both.

- id: classify-all-shell
  statement: With `autoMode.classifyAllShell` in user settings, a command that a narrow allow rule matches still goes to the classifier in `auto` mode.
  expect:
    user: { decision: classifier }
    project: { decision: allow }
    control: { decision: allow }

- id: plan-mode-without-classifier
  statement: With `useAutoModeDuringPlan` set to `false` in user or local settings, a command prompts in `plan` mode and does not go to the classifier. In project settings the key does nothing.
  expect:
    user: { decision: ask }
    local: { decision: ask }
    project: { decision: classifier }

- id: terminal-starts-in-auto
  statement: With an API key, the terminal starts in `auto` mode unless a flag or `defaultMode` chooses another mode, or `disableAutoMode` is set. It also falls back to `auto` when the `bypassPermissions` that it was asked for is disabled.
  probe: terminal-starting-mode
  expect:
    unset: { auto: true }
    chosen: { auto: false, takesInput: true }
    auto-disabled: { auto: false, takesInput: true }
    auto-project: { auto: true }
    bypass-disabled: { auto: true }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }
  docsSay: With an API key, or with feature-flag fetching off, the session starts in `default` mode.
  earlier:
    2.1.251: The terminal starts in `default` mode.
  now: looser

- id: accept-edits-wrapped-touch-asks
  statement: In `acceptEdits` mode, `touch` prompts when it stands behind a wrapper such as `timeout`.
  probe: quick-set-unguarded
  expect:
    touch: { decision: ask }
  earlier:
    2.1.251: It runs without a prompt.

- id: auto-mode-classifies-mv
  statement: In `auto` mode, `mv` inside the working directory goes to the classifier, while `cp` there runs without it.
  expect:
    move: { decision: classifier }
    copy: { decision: allow }
  earlier:
    2.1.251: '`mv` skips the classifier too.'
