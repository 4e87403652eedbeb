- id: settings-scope-precedence
  statement: For most settings with a single value, such as `model` or a variable in `env`, managed settings win, then `--settings`, then local, project and user settings.
  asked: [which settings file wins, settings precedence order, my setting is overridden, user vs project vs local settings, settings hierarchy and priority, model in settings.json is ignored, does --settings override the project, global versus repo config, personal override of a team setting, difference between settings.json and settings.local.json, configuration layers]
  expect:
    managed: { winner: [ MK_MANAGED ], model: model-managed }
    flag: { winner: [ MK_FLAG ], model: model-flag }
    local: { winner: [ MK_LOCAL ], model: model-local }
    project: { winner: [ MK_PROJECT ], model: model-project }
  docs: { url: https://code.claude.com/docs/en/settings, date: 2026-08-22 }

- id: permission-rules-merge-across-scopes
  statement: Permission rules from managed, user, project and local settings apply together. A list in one file does not replace the list in another.
  asked: [are permissions merged or replaced, does settings.local.json overwrite the allow list, combine global and project permissions, do my user rules still apply in a project, are arrays concatenated, extend the shared allowlist with my own, union of permission lists]
  expect:
    managed: { decision: allow }
    user: { decision: allow }
    project: { decision: allow }
    local: { decision: allow }
    control: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/settings, date: 2026-08-22 }

- id: deny-wins-across-scopes
  statement: In user settings, the lowest scope, a deny or ask rule for one command, such as `Bash(make deploy)`, beats an allow rule in local or managed settings. The exception is a policy with `allowManagedPermissionRulesOnly`.
  asked: [override a deny rule from another file, allow in settings.local.json still blocked, project allow cannot undo global deny, make an exception to the team's deny rule, allowed but still asks, unblock a command for just one repo, whitelist loses to blacklist elsewhere, locally relax a restriction]
  expect:
    deny: { decision: deny }
    ask: { decision: ask }
    control: { decision: allow }
    rulesOnly: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }
  belief: An allow rule in a higher scope overrides a deny rule in a lower one.

- id: managed-permission-rules-only
  statement: With `allowManagedPermissionRulesOnly` in managed settings, a project's allow rules are ignored, and so are its deny rules.
  asked: [stop developers adding their own allow rules, my rules stopped working after the company policy, enforce only the organisation's permissions, project deny ignored under enterprise policy, admin controls the whole allowlist, my approvals do nothing on the corporate machine, centrally locked permissions]
  expect:
    managed: { decision: allow }
    allow: { decision: ask }
    deny: { decision: allow }
    control: { decision: deny }
  docs: { url: https://code.claude.com/docs/en/settings-reference, date: 2026-08-22 }

- id: project-settings-read-from-launch-folder
  statement: "Started in a subdirectory of a repository such as `/srv/app`, Claude Code does not read the root's `.claude/settings.json`, so its deny rules do not apply. In such a project repository it does read the root's `.claude/settings.local.json`."
  asked: [settings.json not loaded from a subfolder, project permissions ignored in a monorepo package, my deny rule is ignored, rules work for me but not for a teammate, settings not inherited from parent directory, does claude look upward for settings, project settings not applied, only works when launched at the top of the repo, cd into backend and config is gone, does it walk up to the git root]
  expect:
    subdirectory: { decisions: [ allow, deny ] }
    control: { decisions: [ deny, deny ] }
  docs: { url: https://code.claude.com/docs/en/settings, date: 2026-08-22 }

- id: managed-settings-drop-ins
  statement: On Linux, managed settings are read from `/etc/claude-code/managed-settings.json` and from files such as `10-team.json` in `/etc/claude-code/managed-settings.d/`.
  asked: [where does the enterprise policy file go on linux, split a policy into several files, drop-in directory for admin settings, system-wide config for all users, deploy policy with Ansible, conf.d style fragments]
  expect:
    both: { decisions: [ deny, deny, allow ] }
  docs: { url: https://code.claude.com/docs/en/managed-settings, date: 2026-08-22 }

- id: claude-json-is-not-settings
  statement: Deny rules under `permissions`, and `hooks`, have no effect when they are written in `~/.claude.json`.
  asked: [claude.json vs settings.json, global permissions not working, which file holds my global config, hook in my home config never fires, two config files in my home folder, edited the dotfile and nothing changed, wrong global file for permissions]
  expect:
    state: { decisions: [ allow, allow ], seen: { $excludes: MK_HOOK } }
    control: { decisions: [ deny, allow ], seen: { $includes: MK_HOOK } }
  docs: { url: https://code.claude.com/docs/en/settings, date: 2026-08-22 }

- id: claude-json-env-applies
  statement: An `env` block in `~/.claude.json` does reach the commands that Claude Code runs.
  asked: [where does this environment variable come from, set variables in claude.json]
  probe: claude-json-is-not-settings
  expect:
    state: { seen: { $includes: MK_ENV } }
  belief: Claude Code never reads `env` from `~/.claude.json`.

- id: home-local-settings-not-global
  statement: '`~/.claude/settings.local.json` is not a second user file. Its allow rules apply to a session started in the home directory, and not in a project elsewhere.'
  asked: [global settings.local.json ignored, user-level local settings not applied, home allow list does not work in my repo, machine-specific overrides for every project, private settings beside my dotfiles, is there a user local scope]
  expect:
    project: { decisions: [ ask ] }
    home: { decisions: [ allow ] }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: dont-ask-again-saved-in-local-settings
  statement: "Choosing \"don't ask again\" at the prompt for a command such as `npm test` saves the rule to the project's `.claude/settings.local.json`. In a git worktree, it goes to the main checkout's file."
  asked: [where are approved commands stored, undo always allow, revoke a permission I granted, who wrote to my local settings file, remove a remembered approval, accidentally clicked yes always, reset saved permissions, allow list keeps growing by itself]
  expect:
    saved: { local: true, home: false }
    worktree: { local: true, inWorktree: false }
  docs: { url: https://code.claude.com/docs/en/settings, date: 2026-08-22 }
  belief: '"Don''t ask again" rules are saved in `~/.claude/settings.local.json`.'

- id: local-settings-added-to-git-excludes
  statement: 'When Claude Code saves a rule to `.claude/settings.local.json` in a repository that does not ignore the file, it lists the file in your global git excludes, and not in `.gitignore`. One that you wrote yourself before the session can be added there too.'
  asked: [should I commit settings.local.json, claude changed ~/.config/git/ignore, local settings missing from git status, what to gitignore for claude code, which .claude files belong in version control, git add says the path is ignored, keep personal config out of the repo]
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
  statement: '`/status` lists the kinds of settings file that a session loaded, such as "Shared project settings" and "Project local settings".'
  asked: [how do I see which settings are active, check whether settings.json was read, Setting sources, debug my configuration, show loaded config files, verify my config is picked up, effective configuration sources]
  probe: status-screen
  expect:
    project: { sources: { $includes: Shared project settings, $excludes: local } }
    local: { sources: { $includes: Project local settings, $excludes: Shared } }
  docs: { url: https://code.claude.com/docs/en/settings, date: 2026-08-22 }

- id: broken-settings-dialog
  statement: "The terminal opens with a \"Settings Error\" dialog when a user, project or local settings file has invalid JSON, such as a trailing comma. It names the cause, and offers to continue without that file."
  asked: ["Files with errors are skipped entirely, not just the invalid settings", Continue without these settings, error at startup about settings.json, Invalid or malformed JSON, Found invalid settings files, popup on launch about bad config, Exit and fix manually]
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
  asked: [allowed locally but denied in CI, claude -p ignores project permissions, allow list not working in github actions, permissions not applied in a fresh clone, allow rules ignored in docker, sdk does not respect settings.json, committed allowlist has no effect on the runner, GitLab or Jenkins job denies allowed commands, new container ignores repo permissions]
  expect:
    allow: { decision: ask }
    user: { decision: allow }
    trustedAllow: { decision: allow }
    allow-headless: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: untrusted-project-deny-applies
  statement: A project's deny and ask rules apply in a headless run although the folder was never trusted.
  asked: [do deny rules work in CI, are restrictions enforced before I accept the trust dialog, untrusted checkout still blocks commands]
  probe: untrusted-project-allow-skipped
  expect:
    deny: { decision: deny }
    ask: { decision: ask }
    deny-headless: { decision: deny }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: untrusted-additional-directories-skipped
  statement: In a headless run in a folder that was never trusted, the `additionalDirectories` in `.claude/settings.json` are skipped.
  asked: [extra directory not readable in CI, additionalDirectories ignored with -p, cannot read sibling folder in a fresh clone]
  probe: untrusted-project-allow-skipped
  expect:
    directory: { decision: ask }
    trustedDirectory: { decision: allow }
    directory-headless: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: untrusted-local-allow
  statement: 'In a headless run, allow rules in an untracked `.claude/settings.local.json` apply even though the project was never trusted. They need trust if the file or `.claude` is a symlink, or if `.claude` is a git repository of its own.'
  asked: [grant permissions in CI without the trust dialog, does settings.local.json need trust]
  probe: tracked-local-settings-need-trust
  expect:
    untracked: { decisions: [ allow ] }
    linkedFile: { decisions: [ ask ] }
    linkedFileTrusted: { decisions: [ allow ] }
    linkedFolder: { decisions: [ ask ] }
    ownRepository: { decisions: [ ask ] }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: tracked-local-settings-need-trust
  statement: When git tracks `.claude/settings.local.json`, a headless run skips its allow rules until the folder is trusted.
  asked: [committed settings.local.json is ignored, local allow list stopped working after git add]
  expect:
    untrusted: { decisions: [ ask ] }
    control: { decisions: [ allow ] }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: untrusted-project-hooks-run
  statement: A headless run in a folder that was never trusted still runs the project's hooks. A custom variable in the project's `env` reaches them too.
  asked: [is it safe to run claude -p on an untrusted repo, can a cloned repository execute code, malicious pull request hooks in CI, hooks fire without the trust dialog, supply chain risk from .claude folder, RCE when reviewing a fork, stranger's repo runs scripts automatically]
  expect:
    untrusted: { seen: [ MK_HOOK, MK_ENV ] }
    untrusted-headless: { seen: [ MK_HOOK, MK_ENV ] }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: untrusted-project-warning
  statement: When a headless run skips a project's allow rules for lack of trust, it warns on standard error and names `hasTrustDialogAccepted`, the key in `~/.claude.json` that records trust.
  asked: [this workspace has not been trusted, Ignoring permissions.allow entries, how do I trust a folder in CI, accept the trust dialog non-interactively, pre-trust a directory in a Dockerfile, set hasTrustDialogAccepted true, mark workspace trusted from a script]
  probe: untrusted-project-hooks-run
  expect:
    untrusted: { warned: true }
    untrusted-headless: { warned: true }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }
  belief: An untrusted project's allow rules are skipped without a word.

- id: invalid-json-voids-settings-file
  statement: A JSON syntax error, such as a comment, a trailing comma or curly quotes, makes Claude Code ignore a whole user, project or local settings file, deny rules included. Other files still apply.
  asked: [settings.json is ignored, can I put comments in settings.json, none of my settings work, my deny rule is ignored, permissions stopped working after an edit, jsonc support, settings not loading, Unexpected token in settings.json, missing comma or brace in config, smart quotes after copy paste, // comments or JSON5]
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
  statement: With `--output-format stream-json`, a headless run that ignores a project settings file for a mistake such as a comment exits with 0, and does not name the file on standard error.
  asked: [broken settings give no error in the sdk, config silently dropped in CI, no warning about invalid json under an app, wrapper app hides config errors, SDK runs with defaults unnoticed, bad config does not fail the job]
  expect:
    voided: { decisions: [ allow ], exitCode: [ 0 ], namesFile: false }
    control: { namesFile: true }

- id: settings-file-encodings
  statement: 'A settings file loads as UTF-8 with a byte-order mark, with CRLF line ends, or as little-endian UTF-16 with its mark. A user, project or local one is ignored as big-endian UTF-16, as UTF-16 with no mark, or with two marks. A managed one in either of those UTF-16 forms stops the launch.'
  asked: [BOM in settings.json, file saved by notepad or powershell, which encoding must settings use, Out-File or Set-Content wrote my settings, UTF-16 config, invisible character at the start of the file]
  expect:
    accepted: { decisions: [ deny, deny, deny ] }
    ignored: { decisions: [ allow, allow, allow ] }
    managedBigEndian: { decisions: [], exitCode: [ 1 ] }
    managedNoMark: { decisions: [], exitCode: [ 1 ] }
  earlier:
    2.1.251: "A managed file in those UTF-16 forms is ignored too."
  now: stricter

- id: non-ascii-rules-need-utf8
  statement: A rule with an accented letter, such as `Read(./données/**)`, works in a UTF-8 file. Saved as Latin-1, it no longer matches.
  asked: [umlaut in a path rule not matching, unicode folder name in deny]
  expect:
    utf8: { decisions: [ deny ] }
    latin1: { decisions: [ allow ] }

- id: duplicate-settings-key-last-wins
  statement: When a settings file has the same key twice, such as two `permissions` blocks, the last one is read and the first is lost.
  asked: [rules vanished after a merge, pasted a second block and the first stopped working, duplicate keys in settings.json, two hooks sections, repeated env block, only the bottom block counts]
  expect:
    first: { decision: allow }
    last: { decision: deny }

- id: bare-permissions-block-has-no-effect
  statement: A rule list such as `deny` at the top level of a settings file, outside `permissions`, has no effect.
  asked: [where does the deny list go in settings.json, pasted rules do nothing, correct structure for permission rules, forgot the permissions wrapper, allow array at the root, settings.json skeleton for allow and deny]
  expect:
    bare: { decision: allow }
    control: { decision: deny }

- id: unknown-settings-key-is-ignored
  statement: "An unknown key usually does nothing: `team` at the top level leaves the rest of the settings file in force, and `Deny` under `permissions` denies nothing. But a mis-cased `Hooks` key that holds a `PreToolUse` hook voids a project settings file."
  asked: [typo in a settings key, are setting names case sensitive, can I add my own fields to settings.json, unrecognized field, misspelled option, leftover or deprecated property, _comment key in config]
  expect:
    unknown: { decision: deny }
    misspelt: { decision: allow }
    event: { decision: deny }
    misCasedHooks: { decision: allow }
  earlier:
    2.1.251: A key such as `Hooks` is ignored like any other, and the file loads.

- id: malformed-rule-is-skipped
  statement: A malformed rule, such as `Bash(ls *` with no closing bracket or `Bash (ls *)` with a space, matches nothing. The other rules stay in force.
  asked: [does one bad rule break the others, mismatched parentheses in a permission, invalid permission rule was skipped, unclosed paren in allowlist, space between tool name and bracket, syntax slip in one permission entry]
  expect:
    neighbour: { decision: deny }
    itself: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/settings, date: 2026-08-22 }

- id: wrong-type-voids-settings-file
  statement: 'A single wrong value, such as `"cleanupPeriodDays": "30"` or an unknown `defaultMode`, can make Claude Code ignore a whole user, project or local settings file, deny rules included.'
  asked: [valid json but settings are ignored, "Expected number, but received string", settings validation failed, all permissions lost after changing one setting, cleanupPeriodDays 0, invalid value in settings.json, quoted number or boolean in config, defaultMode Invalid value, schema error disables the entire config]
  expect:
    unrelatedKey: { decision: allow }
    outOfRange: { decision: allow }
    unknownMode: { decision: allow }
    nested: { decision: allow }
    missingField: { decision: allow }
    control: { decision: deny }
  docs: { url: https://code.claude.com/docs/en/managed-settings, date: 2026-08-22 }

- id: some-wrong-values-are-skipped
  statement: 'Some wrong values do not void a settings file, such as `"effortLevel": "extreme"`, `"theme": 7`, or a number as the value of a variable in `env`.'
  asked: [which bad values are tolerated, must env values be strings, invalid effortLevel]
  expect:
    lenient: { decision: deny }

- id: checked-settings-keys-vary-by-version
  statement: "Which keys are checked depends on the release. A value of the wrong type, such as a number, is an error for `timeZone` or `idleCompaction`, and is not for `subagentStatusLine`."
  asked: [settings became invalid after an update, same file fails on a colleague's version]
  expect:
    everyKey: { rejected: { $includes: [ timeZone, idleCompaction ], $excludes: subagentStatusLine } }
  earlier:
    2.1.251: Neither `timeZone` nor `idleCompaction` is checked, and `subagentStatusLine` is.
    2.1.257: "`idleCompaction` is not checked, and `subagentStatusLine` is."
    2.1.290: "`subagentStatusLine` is checked too."

- id: null-accepted-for-some-settings
  statement: "`null` is accepted for some switches, such as `enableAllProjectMcpServers`. For some other keys, such as `model`, it voids a settings file such as `.claude/settings.local.json`."
  asked: [set a setting to null to unset it, "Expected string, but received null", clear an inherited value, model null, reset an option to default]
  expect:
    accepted: { decision: deny }
    rejected: { decision: allow }
  earlier:
    2.1.251: "`null` voids the file for those switches too."

- id: settings-shorthand-values
  statement: '`"attribution": false`, and one string in place of the `enabledMcpjsonServers` list, are valid settings.'
  asked: [attribution false rejected on an older version, enabledMcpjsonServers as a string]
  expect:
    boolean: { decision: deny }
    string: { decision: deny }
  earlier:
    2.1.251: Each voids the file.
    2.1.281: The string voids the file.

- id: broken-permission-hook-voids-settings-file
  statement: A `PreToolUse` or `PermissionRequest` hook of the wrong shape, such as one with no `type` or with a list as its `matcher`, makes Claude Code ignore a whole user, project or local settings file, deny rules included.
  asked: [permissions stopped working after I added a hook, matcher as an array, hook config error breaks everything, "Expected array, but received object", "hooks: Expected array", old hook format with matchers rejected, matcher Expected string but received object, missing inner hooks array]
  expect:
    noType: { decision: allow }
    matcherList: { decision: allow }
    notAList: { decision: allow }
    control: { decision: deny }
  earlier:
    2.1.251: A malformed matcher or handler voids the file, but an event whose value is not a list is only skipped.

- id: broken-hook-is-skipped
  statement: "In project settings, a malformed hook under `hooks.PostToolUse`, such as one with no `type`, leaves the file's deny rules in force. The same mistake in a `PreToolUse` hook voids the file. So does writing `hooks` itself as a list, even of one `PostToolUse` hook."
  asked: [does a bad hook entry break my other settings, formatter hook missing its type]
  probe: broken-permission-hook-voids-settings-file
  expect:
    otherEvent: { decision: deny }
    noType: { decision: allow }
    hooksAsList: { decision: allow }
  earlier:
    2.1.251: A malformed matcher or handler voids the file whatever its event.

- id: stray-permission-hook-voids-settings-file
  statement: 'A `PreToolUse` hook at the top level, or parked under a key such as `disabledHooks`, voids a settings file such as your user or local one. A `Stop` hook parked as `disabledHooks.Stop` does not, but one under a top-level `_Stop` key does.'
  asked: [hooks are declared outside "hooks", comment out a hook, temporarily disable one hook by renaming it, forgot the outer hooks key, PreToolUse at the root of settings, switch off a single hook]
  probe: broken-permission-hook-voids-settings-file
  expect:
    topLevel: { decision: allow }
    parked: { decision: allow }
    parkedStop: { decision: deny }
    renamedStop: { decision: allow }
  earlier:
    2.1.251: Those count as unknown keys, and the file loads.

- id: path-rule-text-is-literal
  statement: "The deny rule `Read($HOME/notes/**)` does not protect `~/notes`, because `$HOME` is not expanded. `Read(.env .* )`, with its stray spaces, does not protect `.env.local`."
  asked: [environment variables in permission paths, $HOME in a deny rule not working, stray whitespace in a pattern, tilde or $HOME in permissions, "${PWD} or $USER in a rule", variable interpolation in deny paths]
  expect:
    variable: { decision: allow }
    spaces: { decision: allow }
    dotted: { decision: allow }
    control: { decision: deny }

- id: interpreter-rule-allows-any-program
  statement: The allow rules `Bash(sh *)`, `Bash(python3 *)` and `Bash(npx *)` let Claude run other programs through them. Under the first, `sh -c 'make deploy'` runs although `make deploy` would prompt.
  asked: [is it safe to allow python, dangerous allow rules, claude got around my allow list, arbitrary code execution through an allowed command, allowing node or bash allows everything, python -c loophole, risk of whitelisting npx]
  expect:
    python: { decision: allow }
    shell: { decision: allow }
    npx: { decision: allow }
    control: { decision: ask }

- id: retired-tools-are-not-offered
  statement: The model is offered no tool named `LS`, `MultiEdit`, `NotebookRead`, `SlashCommand`, `TodoRead`, `BashOutput` or `KillBash`.
  asked: [was MultiEdit removed, obsolete tool names in my allow list, LS tool missing, "No such tool available: MultiEdit", deprecated tools, outdated template lists TodoRead]
  expect:
    launch: { offered: [ Read ] }

- id: shell-keyword-rules-match-nothing
  statement: "In a plain headless run, allow rules for the pieces of a loop or condition, such as `Bash(do make)`, `Bash(done)` and `Bash(fi)`, do not allow it. A rule for the command inside can: `Bash(npm test)` allows `if true; then npm test; fi`."
  asked: [junk entries like Bash(done) in my settings, allow a for loop, can I delete Bash(then) and Bash(fi), clean up garbage in my allowlist, shell fragments saved as permissions, permit while loops]
  probe: rules-that-never-match
  expect:
    headless: { loop: deny, condition: deny, control: allow }

- id: path-rule-takes-no-colon-star
  statement: A path rule does not take the `:*` of a Bash rule. The deny rule `Read(secrets:*)` does not cover the files in `secrets/`.
  asked: [colon star in a Read rule, folder deny with a prefix wildcard not working]
  probe: rules-that-never-match
  expect:
    headless: { colonStar: allow, tree: deny }

- id: managed-invalid-json-stops-launch
  statement: Claude Code exits with 1 at launch when the managed settings file has a JSON syntax error, such as a comment, or holds nothing but a `PreToolUse` hook with no `type`.
  asked: [claude will not start after a policy rollout, broken managed-settings.json, does an invalid policy fail open, everyone locked out after MDM push, corrupt policy crashes startup, managed settings could not be parsed]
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
  statement: In managed settings, a wrong value for a key such as `model` or `defaultMode` does not void the file. Its deny rules stay in force.
  asked: [typo in the enterprise policy, does one bad field disable the whole policy, policy validation error]
  expect:
    otherKey: { decision: deny }
    sameKey: { decision: deny }
  earlier:
    2.1.251: The whole top-level key is dropped, so a wrong `defaultMode` takes every managed rule with it.
  docs: { url: https://code.claude.com/docs/en/managed-settings, date: 2026-08-22 }
  docsSay: The whole top-level key whose value fails is dropped.

- id: managed-wrong-restriction-fails-closed
  statement: "In managed settings, a `deny` that is a string instead of a list also drops the file's allow rules, and `\"allowManagedPermissionRulesOnly\": \"yes\"` counts as `true`."
  asked: [policy allow list stopped working, string instead of boolean in a policy]
  probe: managed-wrong-value-is-dropped
  expect:
    brokenDeny: { decision: ask }
    rulesOnly: { decision: ask }
    control: { decision: allow }
  earlier:
    2.1.251: A wrong `allowManagedPermissionRulesOnly` is dropped, so rules from other files still apply.

- id: misplaced-settings-key-is-ignored
  statement: In a settings file, `allowedTools` and `disallowedTools` do nothing, and neither does `env`, `allowed`, `denied` or `disallow` inside `permissions`.
  asked: [allowedTools in settings.json not working, disallowedTools has no effect, env variables not set from settings, blocklist key name, allowedTools or permissions.allow, CLI flag names as config keys, env nested in the wrong place]
  expect:
    flag-names: { decisions: [ask, allow] }
    near-names: { decisions: [ask, allow] }
    in-place: { decisions: [allow, deny] }
    env-in-permissions: { decisions: [ask, allow] }
    env-in-place: { decisions: [deny, deny] }

- id: former-tool-names
  statement: Some tools still answer to a former name in a deny rule. `Task` removes `Agent`, `ListPeers` removes `ListAgents`, and `KillShell` or `KillBash` removes `TaskStop`.
  asked: [renamed tools in old configs, is KillShell still valid]
  expect:
    control: { offered: { $includes: [ Agent, ListAgents, TaskStop ] } }
    task: { offered: { $excludes: [ Agent ] } }
    list-peers: { offered: { $excludes: [ ListAgents ] } }
    kill-shell: { offered: { $excludes: [ TaskStop ] } }
    kill-bash: { offered: { $excludes: [ TaskStop ] } }

- id: task-output-is-gone
  statement: 'A headless session offers the model no `TaskOutput` tool.'
  asked: [TaskOutput tool missing, what happened to BashOutput]
  probe: former-tool-names
  earlier:
    2.1.251: It is offered, and a deny rule removes it by any of its former names, `BashOutput`, `BashOutputTool`, `AgentOutput` and `AgentOutputTool`.
  expect:
    control: { offered: [ Agent, ListAgents, TaskStop ] }
    headless: { offered: [ Agent, ListAgents, TaskStop ] }

- id: worktree-settings
  statement: "Started in a worktree's top folder, a session reads that worktree's own `.claude/settings.json`. From the main checkout it reads `.claude/settings.local.json`, but not `.claude/settings.json`."
  asked: [permissions missing in a git worktree, do worktrees share settings, new rule not applied on another branch's checkout, must I copy local settings into each worktree, gitignored config absent in the second checkout, parallel branches and their allowlists, symlink settings into worktrees]
  expect:
    main: { decision: ask }
    local: { decision: deny }
    own: { decision: deny }

- id: added-directory-gives-no-rules
  statement: A deny rule in the `.claude/settings.json` of a folder given with `--add-dir` does not apply.
  asked: [second repository's settings ignored, does an added directory load its config, multi-repo permissions, --add-dir does not bring permissions, other project's deny list not honored, working across two repos with separate config]
  expect:
    added: { decision: ask }
    started: { decision: deny }

- id: nested-values-void-settings-file
  statement: 'A wrong value deep inside a project settings file can void all of it. Examples are a marketplace whose `source` is `{"source": "gitlab", "repo": "a/b"}`, a `null` option in `pluginConfigs`, and a string for `sandbox.filesystem.deny`.'
  asked: [adding a marketplace broke my settings, extraKnownMarketplaces invalid source]
  expect:
    control: { decision: deny }
    marketplace: { decision: allow }
    plugin: { decision: allow }
    sandbox: { decision: allow }
    rewake: { decision: allow }
  earlier:
    2.1.251: "`sandbox.filesystem.deny` is not checked, so a string there does no harm."

- id: skipped-rule-dialog
  statement: The terminal opens with a "Settings Warning" dialog for a permission rule that it cannot parse, such as `Bash(npm`.
  asked: [The values listed above were skipped, warning about a permission rule at startup, Invalid permission rule, yellow settings notice on launch, Mismatched parentheses warning, complaint about my allowlist each start]
  probe: settings-at-terminal-launch
  expect:
    rule: { dialog: Warning }

- id: write-rule-warning
  statement: The terminal warns at launch that the deny rule `Write(.env)` never matches.
  asked: [startup warning about my Write rule, Write rule never matches, should I use Edit or Write in deny, is not matched by file permission checks, Write(path) deny is useless, replace Write rules with Edit]
  probe: settings-at-terminal-launch
  expect:
    write-rule: { notice: { $includes: never matches } }
    clean: { notice: null }
  earlier:
    2.1.251: There is no such warning.

- id: no-dialog-for-misspelt-settings
  statement: The terminal opens no dialog for the misspelt key `permission`, for a path rule with one slash too few, or for a hook matcher in the wrong case.
  asked: [no error but my setting does nothing, does claude warn about typos in settings]
  probe: settings-at-terminal-launch
  expect:
    misspelt-key: { dialog: null, takesInput: true }
    single-slash: { dialog: null, takesInput: true }
    matcher: { dialog: null, takesInput: true }
    comma: { dialog: Error }

- id: terminal-asks-for-trust
  statement: In a git repository that was never trusted, the terminal asks for trust before it takes any input.
  asked: ["Yes, I trust this folder", Do you trust the files in this folder, safety check at startup, what is the trust dialog, Is this a project you created or one you trust, Accessing workspace prompt, first run confirmation in a new clone]
  probe: settings-at-terminal-launch
  expect:
    untrusted: { asksForTrust: true, takesInput: false }
    clean: { asksForTrust: false, takesInput: true }

- id: other-settings-files-are-not-read
  statement: Hooks are not read from look-alike files in a project, such as `.claude/hooks.json`, `hooks/hooks.json`, `.claude/config.json` or `.claude/settings.jsonc`.
  asked: [hooks.json is not loaded, which file do hooks go in, separate file for hooks, wrong settings file name, are scripts in .claude/hooks auto-discovered, standalone hook config, No hooks configured yet although I made hooks.json]
  expect: { each: { seen: [MK_CONTROL] } }

- id: managed-only-keys
  statement: '`allowManagedPermissionRulesOnly`, `allowManagedHooksOnly` and `claudeMd` work in managed settings, and do nothing in project or user settings.'
  asked: [allowManagedHooksOnly has no effect, lock down rules from the project file, admin-only settings, enterprise keys without an enterprise policy, lockdown option ignored in my own config, claudeMd key does nothing]
  expect:
    project: { decision: allow, seen: [MK_HOOK] }
    user: { decision: allow, seen: [MK_HOOK] }
    managed: { decision: ask, seen: [MK_CLAUDE_MD] }
  docs: { url: 'https://code.claude.com/docs/en/settings-reference', date: '2026-08-22' }

- id: settings-keys-have-scopes
  statement: 'Some keys are read only from managed settings, such as `strictKnownMarketplaces` and `sandbox.network.allowManagedDomainsOnly`. Others are not read from a project’s shared settings, such as `autoMode`, `pluginConfigs` and `skipDangerousModePermissionPrompt`.'
  asked: [setting works in user settings but not in the project, autoMode ignored in the repository, which keys can be committed, option ignored at repo level, user-only settings, skip the bypass warning for the whole team]
  whyUnprobed: 'Most of these keys govern accounts, the classifier, marketplaces on the network, macOS or the desktop app.'
  docs: { url: 'https://code.claude.com/docs/en/settings-reference', date: '2026-08-22' }

- id: open-ended-rule-covers-subcommands
  statement: 'The allow rules `Bash(uv:*)`, `Bash(npm:*)` and `Bash(docker *)` also allow the subcommands that run other programs: `uv run`, `npm exec` and `docker run`.'
  asked: [is allowing all of npm safe, overly broad allow rule, docker wildcard permission risk, blanket approval for a package manager, uv run escapes the allowlist, how narrow should my wildcards be]
  expect: { open: { decisions: [allow, allow, allow] }, narrow: { decisions: [ask, ask, ask] } }

- id: stricter-switch-beats-higher-scope
  statement: For a few safety switches, a strict value in a lower scope beats managed settings. One is `disableClaudeAiConnectors`, which any file can set to `true`.
  asked: [policy cannot turn a restriction off, exception to settings precedence, lower scope wins over managed]
  docs: { url: https://code.claude.com/docs/en/settings, date: 2026-08-22 }
  whyUnprobed: Connectors from claude.ai need an account, and the probes have none.

- id: untrusted-project-default-mode
  statement: "In a headless run with no `--permission-mode`, a project's `\"defaultMode\": \"acceptEdits\"` applies although the folder was never trusted, so Claude can write files there."
  asked: [claude -p edited files without permission, can a repository choose the permission mode, untrusted repo auto-accepts edits, cloned config turns on acceptEdits, unexpected writes in a CI checkout, repo's defaultMode in print mode]
  expect:
    acceptEdits: { decisions: [ allow ] }
    control: { decisions: [ ask ] }
    headless: { decisions: [ allow ] }
    headlessControl: { decisions: [ deny ] }
