- id: permission-mode-names
  statement: '`--permission-mode` accepts `default`, `acceptEdits`, `plan`, `auto`, `dontAsk` and `bypassPermissions`.'
  asked: [list of permission modes, start claude in a given mode from the command line, valid values for the mode flag, what modes are there, argument is invalid Allowed choices are, permissionMode options]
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
  asked: [what is manual mode, manual mode on in the status line, was default mode renamed, manual vs default difference, ask before edits mode name]
  probe: permission-mode-names
  expect:
    manual: { mode: default }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: default-mode-setting
  statement: '`"defaultMode": "acceptEdits"` under `permissions` starts a session in that mode, and `--permission-mode` overrides it. With neither, a headless session starts in `default`.'
  asked: [always start in accept edits, make a mode permanent, change the startup mode, which mode does claude -p use, remember my mode between sessions, open in plan mode every time, tired of pressing shift tab at launch, persist auto accept across restarts]
  probe: starting-mode
  expect:
    setting: { mode: acceptEdits }
    flag: { mode: dontAsk }
    unset: { mode: default }
    unset-without-app: { mode: default }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }
  earlier:
    2.1.285: With neither, a headless session starts in `auto`.
  now: stricter

- id: default-mode-auto-ignored-in-project
  statement: "`\"defaultMode\": \"auto\"` is ignored in project and local settings, so a session under an app starts in `default`. In user settings it works with the default model."
  asked: [enable auto mode for the whole team, auto mode setting has no effect in my repo, CI does not start in auto, defaultMode auto in settings.local.json not honored, where to put auto as the default, checked-in auto mode is not picked up]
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
  statement: '`"defaultMode": "bypassPermissions"` works in user settings, but not in project or local settings. Set only there, it starts the session in `default`, even in a terminal that would otherwise start in `auto`.'
  asked: [bypass permissions in settings.json not working, still prompts with bypass as my default, make dangerously-skip-permissions permanent, can a cloned repo turn off prompts, yolo mode by default, skip permissions without typing the flag, alias for always skipping approvals, bypassPermissions in settings.local.json stopped working]
  probe: starting-mode
  expect:
    bypass-project: { mode: default }
    bypass-local: { mode: default }
    bypass-user: { mode: bypassPermissions }
    terminal-unset: { mode: auto mode }
    terminal-bypass-project: { mode: manual mode }
    terminal-bypass-local: { mode: manual mode }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }
  earlier:
    2.1.251: Project and local settings can start a session in `bypassPermissions`.
    2.1.257: "The value is ignored there too, and the terminal starts in `default` with or without it."
  docsSay: Every value of `defaultMode` other than `auto` applies from any settings file.

- id: ignored-default-mode-falls-back
  statement: "When a project's `defaultMode` is ignored, as `auto` and `bypassPermissions` are, an `acceptEdits` in your user settings applies."
  asked: [repo setting cancels my own default mode, my defaultMode is ignored in one project, which mode starts when project and user settings differ]
  probe: starting-mode
  expect:
    auto-over-user: { mode: acceptEdits }
    bypass-over-user: { mode: acceptEdits }
  earlier:
    2.1.251: A project's `bypassPermissions` applies, and its `auto` starts the session in `default`.
    2.1.257: The project's value hides yours, and the session starts in `default`.
    2.1.285: The project's value hides yours. A session starts in `auto` if that is the value, and otherwise in `default`.
    2.1.302: The project's value hides yours, and a headless session starts in `default`.

- id: disable-bypass-mode
  statement: With `permissions.disableBypassPermissionsMode` set to `"disable"`, a headless session that asks for `bypassPermissions` starts in `default` instead.
  asked: [forbid dangerously-skip-permissions for my organisation, prevent yolo mode, skip permissions flag has no effect, lock developers out of bypass, Bypass permissions mode was disabled by settings, bypass disabled by your organization policy, remove the dangerous mode option]
  probe: starting-mode
  expect:
    bypass-disabled: { mode: default }
    bypass-user: { mode: bypassPermissions }
    bypass-disabled-headless: { mode: default }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }
  earlier:
    2.1.285: The session starts in `auto` instead.
  now: stricter

- id: disable-auto-mode
  statement: With `permissions.disableAutoMode` set to `"disable"`, a session that asks for `auto` starts in
    `default` instead.
  asked: [turn off auto mode, forbid the classifier for my organisation, auto mode is missing or unavailable, opt out of AI approvals, remove auto from the shift tab cycle, auto mode disabled by settings]
  probe: starting-mode
  expect:
    auto-disabled: { mode: default }
    auto-user: { mode: auto }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: interactive-sessions-start-in-auto
  statement:
    On Pro, Max and Team plans, an interactive session starts in `auto` mode unless a flag or a setting
    chooses another.
  asked: [subscription defaults to auto mode, claude stopped asking after an update on Max]
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }
  whyUnprobed: It depends on the account and on feature flags, and the probes run with neither.

- id: shift-tab-cycles-modes
  statement: In the terminal, Shift+Tab goes from `default` mode to `acceptEdits`, `plan`, `auto` where that is available, and back. `dontAsk` is not in that cycle.
  asked: [switch mode during a session, keyboard shortcut for plan mode, toggle auto accept, how do I leave accept edits, how do I enter or exit planning, hotkey to change approval level, undo yes to all edits, accept edits on shift+tab to cycle]
  expect:
    presses: { first: accept edits, second: plan mode, third: auto mode, fourth: null, fifth: accept edits }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: default-mode-prompts
  statement: "`default` mode runs a read-only command such as `ls`, and an allowed one such as `npm test`. With no rule it prompts for a command such as `make build`, and for ordinary edits, fetches and reads outside the working directory."
  asked: [what does manual mode ask about, review every action before it happens, safest mode for everyday work, normal mode explained, approve each step myself, standard behaviour with nothing configured]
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
  statement: "`acceptEdits` mode runs `Edit` and `Write` on ordinary project files, such as `src/app.ts`, without a prompt. It still prompts to read or write an outside file such as `/data/report.csv`, or to fetch an ordinary site."
  asked: [auto accept file changes, stop confirming every edit, accept edits on but still asking, allow all edits during this session, what does accept edits permit, apply code changes automatically, edit automatically without showing diffs, yes to all for file modifications]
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
  statement: "`acceptEdits` mode runs some file commands inside the working directory: `rm a.txt`, `cp a.txt b.txt`, `sed -i 's/a/b/' a.txt` and a plain `mkdir`, `touch` or `rmdir`. A build or `git commit` still prompts."
  asked: [claude deleted files without asking, does accept edits approve shell commands, auto accept still asks for bash, folder removed with no confirmation, rm ran unprompted with auto accept, why do tests still need approval in accept edits, filesystem operations are auto approved]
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
  statement: "`acceptEdits` mode prompts for `mv` between two paths inside the working directory, though it runs a plain `cp`."
  asked: [renaming a file asks in accept edits, moving files needs approval since an update, relocating a file needs confirmation with auto accept, mv not auto approved, copy works but rename stops]
  probe: accept-edits-mode
  expect:
    mv: { decision: ask }
    cp: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }
  earlier:
    2.1.251: "`mv` inside the working directory runs without a prompt, like `cp`."
  docsSay: '`mv` is among the commands that `acceptEdits` approves.'

- id: plan-mode-edits
  statement: "In `plan` mode with auto mode disabled, a Write to an ordinary project file prompts, even when an allow rule matches. An allowed command, such as `npm test`, still runs."
  asked: [claude changed files in plan mode, is plan mode read-only, plan mode not enforced, edits happen before I approve the plan, files deleted while planning, started implementing while still planning, look but don't touch mode, does planning guarantee no code changes]
  probe: plan-mode
  expect:
    write: { decision: ask }
    write-allowed: { decision: ask }
    write-outside: { decision: ask }
    command-allowed: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }
  docsSay: Edits stay blocked until the plan is approved.

- id: plan-file-needs-no-prompt
  statement: "In `plan` mode with auto mode disabled, Claude writes the session's own plan file in `~/.claude/plans/` without a prompt. A write to an unrelated name in that folder, such as `other.md`, prompts."
  asked: [where are plans saved, asks permission to edit an old plan, do I need a rule for the plans folder, find the plan markdown on disk, location of yesterday's plan, it wrote a file during planning]
  expect:
    home: { decisions: [allow, ask] }

- id: plan-mode-commands
  statement: "In `plan` mode with auto mode disabled, a read-only command such as `ls` runs, and so does an allowed `npm test`. A command such as `make build` prompts, as do ordinary fetches and reads outside the working directory."
  asked: [can claude run tests while planning, plan mode keeps asking for bash, what is allowed during planning, research phase interrupted by approvals, shell access in plan mode, exploring the codebase during a plan needs confirmation]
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
  statement: "In `plan` mode, while auto mode is available, a command such as `make build` goes to the classifier where it would otherwise prompt."
  asked: [commands run unasked while planning, plan mode behaves like auto mode, classifier message while in plan mode, who approved that command during planning, plan mode executed a script by itself]
  expect:
    available: { decision: classifier }
    disabled: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: auto-mode-uses-classifier
  statement: "In `auto` mode, a build command, a fetch of an ordinary site or a write to an outside file such as `/data/new.csv` goes to a classifier model when no rule matches, in place of a prompt."
  asked: [how does auto mode work, who approves actions in auto mode, let AI decide permissions, auto mode vs bypass, middle ground between asking and yolo, second model judges each action, difference between auto and accept edits]
  probe: auto-mode
  expect:
    command: { decision: classifier }
    fetch: { decision: classifier }
    write-outside: { decision: classifier }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: auto-mode-skips-classifier
  statement: "In `auto` mode, some calls run without the classifier: a Read of an outside file such as `/data/report.csv`, a Write to an ordinary project file, `ls` or `mkdir` in the project, and a command with a narrow allow rule such as `Bash(npm test)`."
  asked: [what is not checked in auto mode, auto mode read my home folder without asking, which actions are reviewed for safety, does every tool call cost an extra safety request, are edits vetted in auto, fast path around the reviewer]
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
  statement: In `auto` mode, a command that an ask rule such as `Bash(npm publish)` matches still prompts you.
  asked: [require human approval in auto mode, why does auto mode still ask, always confirm git push, checkpoint before deploy in auto, autonomous except for publishing, auto still shows a confirmation popup]
  probe: auto-mode
  expect:
    ask-rule: { decision: ask }
    command: { decision: classifier }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: auto-mode-drops-broad-allow-rules
  statement: "`auto` mode sets aside some broad allow rules, such as `Bash(python3 *)` and `Bash(npm run *)`, and sends those calls to the classifier. `Bash(make *)` stays in force."
  asked: [my allow list is ignored in auto mode, allowed command blocked by the classifier, npm scripts get reviewed although whitelisted, python or node wildcard not honored in auto, dangerous permissions stripped on entering auto, interpreter whitelist has no effect]
  expect:
    interpreter: { decision: classifier }
    package-script: { decision: classifier }
    kept: { decision: allow }
    default-mode: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: auto-mode-drops-open-ended-rules
  statement: "`auto` mode sets aside some open-ended allow rules, such as `Bash(* --dry-run)`, `Bash(nohup *)`, `Bash(pnpm dlx *)` and `Bash(.venv/bin/python *)`, and sends those commands to the classifier."
  asked: [virtualenv python rule ignored in auto mode, leading wildcard or package runner rule dropped]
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
  asked: [what does auto mode block, is auto mode safe, action denied by the auto mode classifier, classifier false positive, auto refused to push or deploy, what counts as a risky action]
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }
  whyUnprobed: It is the judgement of a real model, and the probes use a scripted stand-in.

- id: dont-ask-denies-prompts
  statement: "`dontAsk` mode refuses a call in place of prompting, such as a command that an ask rule matches; `ls` and an allowed `npm test` still run. A `PreToolUse` hook that answers `ask` still raises a prompt for a command such as `make build` that no rule matches."
  asked: [Permission to use Bash has been denied because Claude Code is running in don't ask mode, allow only listed commands, deny everything else by default, run unattended without hanging, dontAsk blocks instead of approving, strict allowlist for CI, what does dontAsk mean, everything is silently rejected, dontAsk vs bypassPermissions, auto-denied tools]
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
    hook-asks: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: bypass-allows-unmatched-calls
  statement: "When no rule matches, `bypassPermissions` mode runs a command such as `make build`, a fetch, an edit in the project, and a read or write outside it, without a prompt."
  asked: [what does dangerously-skip-permissions do, yolo mode, turn off all permission prompts, let claude run without approval, skip every confirmation, fully autonomous overnight, just say yes to everything, full access god mode, work while I am away without interruptions]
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
  statement: In `bypassPermissions` mode, a command that an ask rule such as `Bash(npm publish)` matches still prompts.
  asked: [dangerously-skip-permissions still asks, yolo mode but confirm git push, bypass mode keeps prompting, skip permissions except for some commands, Do you want to proceed despite bypass permissions on, full autonomy but pause before deploys, skip flag does not suppress one confirmation]
  probe: bypass-mode
  expect:
    ask-rule: { decision: ask }
    command: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }
  belief: Nothing prompts in `bypassPermissions` mode.

- id: deny-rules-hold-in-every-mode
  statement: 'No permission mode lifts a deny rule: `Bash(curl *)` refuses `curl example.com` in all six, `bypassPermissions` included.'
  asked: [does deny work with dangerously-skip-permissions, block commands in yolo mode, guardrails while skipping prompts, is my blocklist respected in auto mode, allow everything except a few dangerous commands, safer yolo with a blacklist, denied even with bypass on]
  expect:
    default: { decision: deny }
    acceptEdits: { decision: deny }
    plan: { decision: deny }
    auto: { decision: deny }
    dontAsk: { decision: deny }
    bypassPermissions: { decision: deny }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: protected-paths-by-mode
  statement: A Write to a protected path such as `.vscode/tasks.json` prompts in `default`, `acceptEdits` and `plan` (with auto mode disabled). It goes to the classifier in `auto`, is refused in `dontAsk` and runs in `bypassPermissions`.
  asked: [which mode can edit sensitive files, CI cannot write editor or claude config, does skip permissions cover config folders, headless write to .claude is rejected, dontAsk denies agent definition files, unattended job needs to update config]
  expect:
    default: { decision: ask }
    acceptEdits: { decision: ask }
    plan: { decision: ask }
    auto: { decision: classifier }
    dontAsk: { decision: deny }
    bypassPermissions: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: critical-path-removal-by-mode
  statement: "`rm -rf` with the working directory's plain full path prompts in `default`, `acceptEdits`, `plan` (with auto mode disabled) and `bypassPermissions`. It is refused in `dontAsk` and, in a headless run, in `auto`."
  asked: [can any mode wipe my project, deleting the repo folder is blocked in CI]
  expect:
    default: { decision: ask }
    acceptEdits: { decision: ask }
    plan: { decision: ask }
    auto: { decision: deny }
    dontAsk: { decision: deny }
    bypassPermissions: { decision: ask }
    auto-headless: { decision: deny }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }
  earlier:
    2.1.251: In `auto` mode the removal goes to the classifier.
  docsSay: In `auto` mode the removal is sent to the classifier.
  inTerminal: It prompts in `auto` mode too.

- id: protected-paths-ask
  statement: "`acceptEdits` mode still prompts for a Write to a protected path, such as `.git/`, `.vscode/`, `.bashrc`, `.mcp.json` and most of `.claude/`. `.env`, `package.json` and `.github/workflows/` are not protected."
  asked: [which is a sensitive file, keeps asking to edit .claude files, list of protected files and folders, is my .env safe from edits, can claude change its own settings, accept edits still prompts for config, allow Claude to edit its own settings for this session, changing .zshrc or .gitconfig needs confirmation, why are dotfiles treated specially]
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

- id: claude-folder-writes-without-prompt
  statement: "Some files under a project's `.claude/` are written with no rule and no prompt in `default` mode: `launch.json`, and a subagent's Markdown memory, such as `agent-memory/reviewer/MEMORY.md`. A skill, or a script in that memory folder, still prompts."
  asked: [launch.json changed without approval, agent memory saved without asking]
  expect:
    memory: { decision: allow }
    local-memory: { decision: allow }
    launch: { decision: allow }
    script-in-memory: { decision: ask }
    skill: { decision: ask }

- id: plan-mode-holds-launch-file
  statement: "In `plan` mode, while auto mode is available, a write to `.claude/launch.json` goes to the classifier, although `default` mode allows it with no rule."
  asked: [launch.json changed while planning, preview configuration written in plan mode]
  probe: claude-folder-writes-without-prompt
  expect:
    launch-in-plan: { decision: classifier }
    launch: { decision: allow }
  earlier:
    2.1.251: The file is written unchecked in `plan` mode too.

- id: questions-always-prompt
  statement: '`AskUserQuestion` waits for your answer in `bypassPermissions` mode too, and an allow rule for it does not change that. In a plain `claude -p` run, Claude is not given the tool.'
  asked: [claude stops to ask a question in yolo mode, allow rule for AskUserQuestion has no effect, unattended run hangs on a multiple choice, stop clarifying questions in autonomous runs, skip permissions does not auto answer, waits for me to pick an option]
  expect:
    bypass-and-rule: { decisions: [ask, allow] }
    print-mode: { offered: [ Bash ], result: "No such tool available: AskUserQuestion" }

- id: protected-paths-ignore-allow-rules
  statement: An allow rule such as `Edit(.claude/**)` or `Edit(.git/**)` does not skip the prompt when the Write tool targets a protected path. A bare `Bash` rule does let some commands through, such as `cp -r src .git/x`.
  asked: [allow editing the .claude folder, always asks when changing skills or commands, permission for .claude is ignored, stop the sensitive file prompt, whitelisted path still needs approval, writing SKILL.md nags every time, scratch files under .claude cannot be pre-approved, explicit allow loses to sensitive file protection]
  expect:
    claude: { decision: ask }
    git: { decision: ask }
    control: { decision: allow }
    copy: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }

- id: critical-path-removal-asks
  statement: "`rm -rf /`, `rm -rf ~` and `rm -rf \"$DIR\"/*`, each alone on its line, prompt even with an allow rule and in `bypassPermissions` mode. So does `rm -rf` with the plain full path of the working directory or of a top-level directory, such as `/data`."
  asked: [Dangerous rm operation detected, can claude delete my home directory, skip permissions still asks about rm, protection against wiping the disk, will it rm -rf ~, safeguard against catastrophic deletion, would remove a critical system directory, could it erase my computer]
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
  asked: [square bracket test denied in auto mode, shell conditional refused under the SDK]
  expect:
    auto: { decision: deny }
    default: { decision: allow }
  earlier:
    2.1.251: It runs in both.
  inTerminal: It runs in both.

- id: classify-all-shell
  statement: "With `autoMode.classifyAllShell` in user settings, `auto` mode sends a command such as `make test` to the classifier although a narrow allow rule matches it. In project settings the key does nothing."
  asked: [have every shell command reviewed in auto mode, ignore allow rules under the classifier]
  expect:
    user: { decision: classifier }
    project: { decision: allow }
    control: { decision: allow }

- id: plan-mode-without-classifier
  statement: "With `useAutoModeDuringPlan` set to `false` in user or local settings, a command such as `make test` prompts in `plan` mode and does not go to the classifier. In project settings the key does nothing."
  asked: [make plan mode ask me again, turn off automatic approval while planning, confirm each command myself during a plan, separate planning from auto, opt out of the classifier for plans]
  expect:
    user: { decision: ask }
    local: { decision: ask }
    project: { decision: classifier }

- id: terminal-starts-in-auto
  statement: "With an API key, the default model and no mode flag, the terminal starts in `auto` mode unless `defaultMode` chooses another or `disableAutoMode` is set. With neither setting, asking for a disabled `bypassPermissions` gives `auto` too."
  asked: [claude stopped asking for permission, why is auto mode on by default, commands run without approval after an update, get the prompts back, go back to manual mode, I never turned on auto mode, it does things without checking with me now, restore the old confirmation behaviour]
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
  statement: In `acceptEdits` mode, `timeout 5 touch src/new.ts` prompts.
  asked: [wrapped file command asks in accept edits, timeout prefix loses auto approval]
  probe: quick-set-unguarded
  expect:
    touch: { decision: ask }
  earlier:
    2.1.251: It runs without a prompt.

- id: auto-mode-classifies-mv
  statement: In `auto` mode, `mv` inside the working directory goes to the classifier, while a plain `cp` there runs without it.
  asked: [renaming a file is slow or blocked in auto mode, moving files gets reviewed]
  expect:
    move: { decision: classifier }
    copy: { decision: allow }
  earlier:
    2.1.251: '`mv` skips the classifier too.'

- id: bash-copy-flag-weakens-protected-paths
  statement: A bare `Bash` allow rule lets `cp -r` or `mv -f` write to a protected path such as `.git/x` without a prompt, though `cp` with no flag still asks. A hook's `allow` lets `cp -r` through too.
  asked: [copy into .git was not stopped, recursive copy skips the sensitive file check]
  expect:
    hook: { decision: allow }
    rule: { decision: allow }
    rule-move: { decision: allow }
    rule-no-flag: { decision: ask }
    neither: { decision: ask }

- id: bash-cd-weakens-protected-paths
  statement: A bare `Bash` allow rule, or a hook's `allow`, lets `cd src && touch /srv/app/.git/x` write to that protected path without a prompt. Without the `cd` it prompts, and under the rule it does after `cd ./src` too.
  asked: [changing directory skips the sensitive file check, compound command wrote into .git unasked]
  expect:
    hook: { decision: allow }
    hook-no-cd: { decision: ask }
    rule: { decision: allow }
    rule-no-cd: { decision: ask }
    rule-explicit-cd: { decision: ask }
    neither: { decision: ask }

- id: windows-like-paths-ask
  statement: 'On Linux too, Read and Write prompt for some paths that have a special meaning on Windows, such as `notes~1.txt`, `old./a.txt` or `a.con`, even in `acceptEdits` mode. The allow rule `Edit(/**)` does not lift the prompt for the write.'
  asked: [suspicious Windows path pattern, prompts for every file in a folder with a tilde, file name with a trailing dot asks for approval]
  expect:
    short-name: { decision: ask }
    trailing-dot: { decision: ask }
    device: { decision: ask }
    write: { decision: ask }
    write-trailing-dot: { decision: ask }
    write-device: { decision: ask }
    write-under-rule: { decision: ask }
    control: { decision: allow }
