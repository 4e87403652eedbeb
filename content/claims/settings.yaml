- id: settings-scope-precedence
  statement: Where settings files give one key different single values, managed settings win, then `--settings`, then local, project and user settings.
  expect:
    managed: { winner: [ MK_MANAGED ] }
    flag: { winner: [ MK_FLAG ] }
    local: { winner: [ MK_LOCAL ] }
    project: { winner: [ MK_PROJECT ] }
  docs: { url: https://code.claude.com/docs/en/settings, date: 2026-08-22 }

- id: permission-rules-merge-across-scopes
  statement: Permission rules from managed, user, project and local settings all apply together. A list in one file does not replace the list in another.
  expect:
    managed: { decision: allow }
    user: { decision: allow }
    project: { decision: allow }
    local: { decision: allow }
    control: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/settings, date: 2026-08-22 }

- id: deny-wins-across-scopes
  statement: A deny or ask rule in user settings beats an allow rule in local or managed settings. The kind of rule decides, and the scope does not.
  expect:
    deny: { decision: deny }
    ask: { decision: ask }
    control: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }
  belief: An allow rule in a higher scope overrides a deny rule in a lower one.

- id: managed-permission-rules-only
  statement: With `allowManagedPermissionRulesOnly` in managed settings, a project's rules are ignored, its deny rules included.
  expect:
    managed: { decision: allow }
    allow: { decision: ask }
    deny: { decision: allow }
    control: { decision: deny }
  docs: { url: https://code.claude.com/docs/en/settings-reference, date: 2026-08-22 }

- id: project-settings-read-from-launch-folder
  statement: Started in a subdirectory of a repository, Claude Code does not read the root's `.claude/settings.json`, so its deny rules do not apply. It does read the root's `.claude/settings.local.json`.
  expect:
    subdirectory: { decisions: [ allow, deny ] }
    control: { decisions: [ deny, deny ] }
  docs: { url: https://code.claude.com/docs/en/settings, date: 2026-08-22 }

- id: managed-settings-drop-ins
  statement: On Linux, managed settings are read from `/etc/claude-code/managed-settings.json` and from JSON files in `/etc/claude-code/managed-settings.d/`.
  expect:
    both: { decisions: [ deny, deny, allow ] }
  docs: { url: https://code.claude.com/docs/en/managed-settings, date: 2026-08-22 }

- id: claude-json-is-not-settings
  statement: '`permissions` and `hooks` written in `~/.claude.json` have no effect.'
  expect:
    state: { decisions: [ allow, allow ], seen: { $excludes: MK_HOOK } }
    control: { decisions: [ deny, allow ], seen: { $includes: MK_HOOK } }
  docs: { url: https://code.claude.com/docs/en/settings, date: 2026-08-22 }

- id: claude-json-env-applies
  statement: An `env` block in `~/.claude.json` does reach the commands that Claude Code runs.
  probe: claude-json-is-not-settings
  expect:
    state: { seen: { $includes: MK_ENV } }
  belief: Claude Code never reads `env` from `~/.claude.json`.

- id: home-local-settings-not-global
  statement: An allow rule in `~/.claude/settings.local.json` has no effect in a project. It applies to a session started in the home directory.
  expect:
    project: { decisions: [ ask ] }
    home: { decisions: [ allow ] }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: dont-ask-again-saved-in-local-settings
  statement: Accepting the rule that a Bash prompt offers to remember saves it in the project's `.claude/settings.local.json`.
  expect:
    saved: { local: true, home: false }
  docs: { url: https://code.claude.com/docs/en/settings, date: 2026-08-22 }
  belief: '"Don''t ask again" rules are saved in `~/.claude/settings.local.json`.'

- id: local-settings-added-to-git-excludes
  statement: Claude Code lists `.claude/settings.local.json` in your global git excludes, and not in the repository's `.gitignore`. It does so when it writes the file, and when it finds one that you wrote.
  probe: dont-ask-again-saved-in-local-settings
  expect:
    saved: { globalExcludes: true, gitignore: false }
    handWritten: { globalExcludes: true }
    noFile: { globalExcludes: false }
  earlier:
    2.1.251: It does so only when it writes the file itself.
  docs: { url: https://code.claude.com/docs/en/settings, date: 2026-08-22 }
  docsSay: A file that you create by hand is not excluded until Claude Code writes to it.

- id: status-lists-settings-sources
  statement: "`/status` lists the settings sources that a session loaded."
  probe: status-screen
  expect:
    project: { sources: { $includes: Shared project settings, $excludes: local } }
    local: { sources: { $includes: Project local settings, $excludes: Shared } }
  docs: { url: https://code.claude.com/docs/en/settings, date: 2026-08-22 }

- id: broken-settings-dialog
  statement: The terminal opens with a "Settings Error" dialog when a user, project or local settings file is invalid. It names the cause, and offers to continue without that file.
  probe: settings-at-terminal-launch
  expect:
    clean: { dialog: null, takesInput: true }
    comma: { dialog: Error, offersToGoOn: true, cause: { $includes: JSON } }
    local: { dialog: Error, offersToGoOn: true }
    user: { dialog: Error, offersToGoOn: true }
    value: { dialog: Error, offersToGoOn: true, cause: { $includes: cleanupPeriodDays } }
  docs: { url: https://code.claude.com/docs/en/settings, date: 2026-08-22 }
  earlier:
    2.1.260: The dialog gives the cause of a trailing comma as "Expected object, but received undefined".

- id: untrusted-project-allow-skipped
  statement: In a headless run in a folder that was never trusted, the allow rules in `.claude/settings.json` are skipped. Those in user settings still apply.
  expect:
    allow: { decision: ask }
    user: { decision: allow }
    trustedAllow: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: untrusted-project-deny-applies
  statement: A project's deny and ask rules apply whether or not the folder is trusted.
  probe: untrusted-project-allow-skipped
  expect:
    deny: { decision: deny }
    ask: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: untrusted-additional-directories-skipped
  statement: A project's `additionalDirectories` are skipped until the folder is trusted.
  probe: untrusted-project-allow-skipped
  expect:
    directory: { decision: ask }
    trustedDirectory: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: untrusted-local-allow
  statement: In a headless run, allow rules in an untracked `.claude/settings.local.json` apply even though the folder was never trusted.
  probe: untrusted-project-allow-skipped
  expect:
    local: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: tracked-local-settings-need-trust
  statement: Once `.claude/settings.local.json` is tracked by git, its allow rules wait for trust as project rules do.
  expect:
    untrusted: { decisions: [ ask ] }
    control: { decisions: [ allow ] }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: untrusted-project-hooks-run
  statement: A headless run in a folder that was never trusted still runs the project's hooks and applies its `env`.
  expect:
    untrusted: { seen: [ MK_HOOK, MK_ENV ] }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: untrusted-project-warning
  statement: When a headless run skips a project's allow rules for lack of trust, it warns on standard error and names `hasTrustDialogAccepted`, the key in `~/.claude.json` that records trust.
  probe: untrusted-project-hooks-run
  expect:
    untrusted: { warned: true }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }
  belief: An untrusted project's allow rules are skipped without a word.

- id: invalid-json-voids-settings-file
  statement: A comment, a trailing comma, curly quotes, a code fence or any other departure from strict JSON makes Claude Code ignore the whole settings file, deny rules included. Other files still apply.
  expect:
    comment: { decision: allow }
    trailingComma: { decision: allow }
    curlyQuotes: { decision: allow }
    codeFence: { decision: allow }
    noBraces: { decision: allow }
    noBreakSpace: { decision: allow }
    singleQuotes: { decision: allow }
    control: { decision: deny }
  docs: { url: https://code.claude.com/docs/en/settings, date: 2026-08-22 }
  belief: Settings files may hold comments, as VS Code settings do.

- id: voided-settings-file-is-silent-headless
  statement: With `--output-format stream-json`, a headless run that ignores an invalid project settings file exits 0 and does not name the file on standard error. A wrong value in managed settings is reported there.
  expect:
    voided: { decisions: [ allow ], exitCode: [ 0 ], namesFile: false }
    control: { namesFile: true }

- id: settings-file-encodings
  statement: A settings file loads with a UTF-8 byte-order mark, with CRLF line ends, or as little-endian UTF-16 with its mark. It is ignored as big-endian UTF-16, as UTF-16 with no mark, or with two marks.
  expect:
    accepted: { decisions: [ deny, deny, deny ] }
    ignored: { decisions: [ allow, allow, allow ] }

- id: non-ascii-rules-need-utf8
  statement: A rule with a non-ASCII path works in a UTF-8 file. Saved as Latin-1, the same rule no longer matches.
  expect:
    utf8: { decisions: [ deny ] }
    latin1: { decisions: [ allow ] }

- id: duplicate-settings-key-last-wins
  statement: When a settings file has the same key twice, only the last one is read. The two are not merged.
  expect:
    first: { decision: allow }
    last: { decision: deny }

- id: bare-permissions-block-has-no-effect
  statement: A rule list at the top level of a settings file, outside `permissions`, has no effect.
  expect:
    bare: { decision: allow }
    control: { decision: deny }

- id: unknown-settings-key-is-ignored
  statement: A key or hook event that Claude Code does not know, a mis-cased one included, does nothing and leaves the rest of the file in force.
  expect:
    unknown: { decision: deny }
    misspelt: { decision: allow }
    event: { decision: deny }

- id: malformed-rule-is-skipped
  statement: A rule that is malformed, or is not a string, matches nothing and leaves the other rules in force.
  expect:
    neighbour: { decision: deny }
    itself: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/settings, date: 2026-08-22 }

- id: wrong-type-voids-settings-file
  statement: One wrong value under a key that Claude Code checks, however unrelated, makes it ignore the whole user, project or local settings file, deny rules included.
  expect:
    unrelatedKey: { decision: allow }
    outOfRange: { decision: allow }
    unknownMode: { decision: allow }
    nested: { decision: allow }
    missingField: { decision: allow }
    control: { decision: deny }
  docs: { url: https://code.claude.com/docs/en/managed-settings, date: 2026-08-22 }

- id: some-wrong-values-are-skipped
  statement: A wrong value for `effortLevel`, `theme`, `teammateMode` or `allowedMcpServers`, an `extraKnownMarketplaces` of the wrong type, or a number in `env`, does not void a settings file.
  expect:
    lenient: { decision: deny }

- id: checked-settings-keys-vary-by-version
  statement: 'Which keys are checked depends on the version: a wrong value for `timeZone` or `idleCompaction` is an error, and one for `subagentStatusLine` is not.'
  expect:
    everyKey: { rejected: { $includes: [ timeZone, idleCompaction ], $excludes: subagentStatusLine } }
  earlier:
    2.1.251: Neither `timeZone` nor `idleCompaction` is checked, and `subagentStatusLine` is.
    2.1.257: "`idleCompaction` is not checked, and `subagentStatusLine` is."
    2.1.290: "`subagentStatusLine` is checked too."

- id: null-accepted-for-some-settings
  statement: '`null` is accepted for some switches, such as `enableAllProjectMcpServers`. For other keys, such as `model`, it voids the settings file.'
  expect:
    accepted: { decision: deny }
    rejected: { decision: allow }
  earlier:
    2.1.251: "`null` voids the file for those switches too."

- id: settings-shorthand-values
  statement: '`"attribution": false`, and one string in place of the `enabledMcpjsonServers` list, are valid settings.'
  expect:
    boolean: { decision: deny }
    string: { decision: deny }
  earlier:
    2.1.251: Each voids the file.
    2.1.281: The string voids the file.

- id: broken-permission-hook-voids-settings-file
  statement: A malformed `PreToolUse` or `PermissionRequest` hook makes Claude Code ignore the whole settings file, deny rules included.
  expect:
    noType: { decision: allow }
    matcherList: { decision: allow }
    notAList: { decision: allow }
    control: { decision: deny }
  earlier:
    2.1.251: A malformed matcher or handler voids the file, but an event whose value is not a list is only skipped.

- id: broken-hook-is-skipped
  statement: A malformed hook for an event such as `PostToolUse` leaves the rest of the settings file in force.
  probe: broken-permission-hook-voids-settings-file
  expect:
    otherEvent: { decision: deny }
    noType: { decision: allow }
  earlier:
    2.1.251: A malformed matcher or handler voids the file whatever its event.

- id: stray-permission-hook-voids-settings-file
  statement: A `PreToolUse` hook written outside `hooks`, at the top level or parked under a key such as `disabledHooks`, voids the settings file. A parked `Stop` hook does not.
  probe: broken-permission-hook-voids-settings-file
  expect:
    topLevel: { decision: allow }
    parked: { decision: allow }
    parkedStop: { decision: deny }
  earlier:
    2.1.251: Those count as unknown keys, and the file loads.

- id: path-rule-text-is-literal
  statement: In a path rule, `$HOME` is not expanded and a space is part of the name, so `Read($HOME/notes/**)` and `Read( ** /*token*)` protect nothing that they seem to.
  expect:
    variable: { decision: allow }
    spaces: { decision: allow }
    dotted: { decision: allow }
    control: { decision: deny }

- id: interpreter-rule-allows-any-program
  statement: An allow rule for a program that runs other programs, such as `Bash(sh *)` or `Bash(python3 *)`, lets it run things that no rule allows on their own.
  expect:
    python: { decision: allow }
    shell: { decision: allow }
    npx: { decision: allow }
    control: { decision: ask }

- id: retired-tools-are-not-offered
  statement: The model is offered no tool named `LS`, `MultiEdit`, `NotebookRead`, `SlashCommand`, `TodoRead`, `BashOutput` or `KillBash`, though older settings files still name them.
  expect:
    launch: { offered: [ Read ] }

- id: shell-keyword-rules-match-nothing
  statement: In a plain headless run, allow rules for the pieces of a loop or condition, such as `Bash(do make)`, `Bash(done)` and `Bash(fi)`, do not allow it. A rule for the command inside does.
  probe: rules-that-never-match
  expect:
    headless: { loop: deny, condition: deny, control: allow }

- id: path-rule-takes-no-colon-star
  statement: '`:*` is Bash syntax only: the deny rule `Read(secrets:*)` does not cover the files in `secrets/`.'
  probe: rules-that-never-match
  expect:
    headless: { colonStar: allow, tree: deny }

- id: managed-invalid-json-stops-launch
  statement: Claude Code refuses to start when the managed settings file is not valid JSON, or holds nothing but a malformed `PreToolUse` hook.
  expect:
    comment: { decisions: [], exitCode: [ 1 ] }
    onlyBrokenHook: { decisions: [], exitCode: [ 1 ] }
    control: { decisions: [ deny ], exitCode: [ 0 ] }
  earlier:
    2.1.251: It starts in both cases. With invalid JSON, none of the managed rules is in force.
    2.1.259: It starts despite the malformed hook.
  docs: { url: https://code.claude.com/docs/en/managed-settings, date: 2026-08-22 }
  docsSay: A managed file that is not valid JSON contributes nothing, and the other sources are read as usual.

- id: managed-wrong-value-is-dropped
  statement: In managed settings a wrong value is dropped and the deny rules beside it stay in force.
  expect:
    otherKey: { decision: deny }
    sameKey: { decision: deny }
  earlier:
    2.1.251: The whole top-level key is dropped, so a wrong `defaultMode` takes every managed rule with it.
  docs: { url: https://code.claude.com/docs/en/managed-settings, date: 2026-08-22 }
  docsSay: The whole top-level key whose value fails is dropped.

- id: managed-wrong-restriction-fails-closed
  statement: "In managed settings an unreadable restriction is taken strictly: a `deny` that is not a list also drops the file's allow rules, and a wrong value for `allowManagedPermissionRulesOnly` counts as `true`."
  probe: managed-wrong-value-is-dropped
  expect:
    brokenDeny: { decision: ask }
    rulesOnly: { decision: ask }
    control: { decision: allow }
  earlier:
    2.1.251: A wrong `allowManagedPermissionRulesOnly` is dropped, so rules from other files still apply.

- id: misplaced-settings-key-is-ignored
  statement: In a settings file, `allowedTools` and `disallowedTools` do nothing, and neither does `env`, `allowed`, `denied` or `disallow` inside `permissions`.
  expect:
    flag-names: { decisions: [ask, allow] }
    near-names: { decisions: [ask, allow] }
    in-place: { decisions: [allow, deny] }
    env-in-permissions: { decisions: [ask, allow] }
    env-in-place: { decisions: [deny, deny] }

- id: former-tool-names
  statement: A deny rule with a tool's former name removes that tool. `Task` is `Agent`, `ListPeers` is `ListAgents`, and `KillShell` and `KillBash` are `TaskStop`.
  expect:
    control: { offered: { $includes: [ Agent, ListAgents, TaskStop ] } }
    task: { offered: { $excludes: [ Agent ] } }
    list-peers: { offered: { $excludes: [ ListAgents ] } }
    kill-shell: { offered: { $excludes: [ TaskStop ] } }
    kill-bash: { offered: { $excludes: [ TaskStop ] } }

- id: task-output-is-gone
  statement: A headless session offers the model no `TaskOutput` tool.
  probe: former-tool-names
  earlier:
    2.1.251: It is offered, and a deny rule removes it by any of its former names, `BashOutput`, `BashOutputTool`, `AgentOutput` and `AgentOutputTool`.
  expect:
    control: { offered: [ Agent, ListAgents, TaskStop ] }

- id: worktree-settings
  statement: A session in a worktree reads that worktree's own `.claude/settings.json` and the main checkout's `.claude/settings.local.json`, but not the main checkout's `.claude/settings.json`.
  expect:
    main: { decision: ask }
    local: { decision: deny }
    own: { decision: deny }

- id: added-directory-gives-no-rules
  statement: The permission rules in the `.claude/settings.json` of a folder given with `--add-dir` do not apply.
  expect:
    added: { decision: ask }
    started: { decision: deny }

- id: nested-values-void-settings-file
  statement: A marketplace whose `source` is of an unknown kind, a `null` option in `pluginConfigs`, a string for `sandbox.filesystem.deny` or an empty `rewakeMessage` on a `PreToolUse` hook each voids the whole project settings file.
  expect:
    control: { decision: deny }
    marketplace: { decision: allow }
    plugin: { decision: allow }
    sandbox: { decision: allow }
    rewake: { decision: allow }
  earlier:
    2.1.251: "`sandbox.filesystem.deny` is not checked, so a string there does no harm."

- id: skipped-rule-dialog
  statement: The terminal opens with a "Settings Warning" dialog when a permission rule is skipped for its syntax.
  probe: settings-at-terminal-launch
  expect:
    rule: { dialog: Warning }

- id: write-rule-warning
  statement: The terminal warns at launch that the deny rule `Write(.env)` never matches.
  probe: settings-at-terminal-launch
  expect:
    write-rule: { notice: { $includes: never matches } }
    clean: { notice: null }
  earlier:
    2.1.251: There is no such warning.

- id: no-dialog-for-misspelt-settings
  statement: The terminal opens no dialog for a misspelt settings key, a path rule with one slash too few, or a hook matcher in the wrong case.
  probe: settings-at-terminal-launch
  expect:
    misspelt-key: { dialog: null, takesInput: true }
    single-slash: { dialog: null, takesInput: true }
    matcher: { dialog: null, takesInput: true }
    comma: { dialog: Error }

- id: terminal-asks-for-trust
  statement: In a folder that was never trusted, the terminal asks for trust before it takes any input.
  probe: settings-at-terminal-launch
  expect:
    untrusted: { asksForTrust: true, takesInput: false }
    clean: { asksForTrust: false, takesInput: true }

- id: other-settings-files-are-not-read
  statement: 'In a project, hooks are not read from `.claude/hooks.json`, `.claude/hooks/hooks.json`, `hooks/hooks.json`, `.claude.json`, `.claude/config.json` or `.claude/managed-settings.json`. On Linux, neither are those in a misnamed settings file, such as `.claude/Settings.json` or `.claude/settings.jsonc`.'
  expect: { each: { seen: [MK_CONTROL] } }

- id: managed-only-keys
  statement: '`allowManagedPermissionRulesOnly`, `allowManagedHooksOnly` and `claudeMd` work in managed settings, and do nothing in project or user settings.'
  expect:
    project: { decision: allow, seen: [MK_HOOK] }
    user: { decision: allow, seen: [MK_HOOK] }
    managed: { decision: ask, seen: [MK_CLAUDE_MD] }
  docs: { url: 'https://code.claude.com/docs/en/settings-reference', date: '2026-08-22' }

- id: settings-keys-have-scopes
  statement: 'Some keys are read only from managed settings, such as `strictKnownMarketplaces` and `sandbox.network.allowManagedDomainsOnly`. Others are not read from a project’s shared settings, such as `autoMode`, `pluginConfigs` and `skipDangerousModePermissionPrompt`.'
  whyUnprobed: 'Most of these keys govern accounts, the classifier, marketplaces on the network, macOS or the desktop app.'
  docs: { url: 'https://code.claude.com/docs/en/settings-reference', date: '2026-08-22' }

- id: open-ended-rule-covers-subcommands
  statement: 'An allow rule for a whole tool, such as `Bash(uv:*)`, `Bash(npm:*)` or `Bash(docker *)`, also allows its subcommand that runs other programs: `uv run`, `npm exec` or `docker run`.'
  expect: { open: { decisions: [allow, allow, allow] }, narrow: { decisions: [ask, ask, ask] } }
