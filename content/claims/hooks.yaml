- id: matcher-match-all
  statement: >-
    A hook whose matcher is missing, empty or a lone `*` runs for every value of its event.
  probe: matcher-readings
  expect:
    missing: { fires: true }
    empty: { fires: true }
    star: { fires: true }
    other: { fires: false }
  docs: { url: 'https://code.claude.com/docs/en/hooks#matcher-patterns', date: 2026-08-22 }

- id: matcher-exact-list
  statement: >-
    A matcher made only of letters, digits, spaces, `_`, `-`, `|` and `,` is a list of whole names, so `Bas`
    does not match `Bash`.
  probe: matcher-readings
  expect:
    whole: { fires: true }
    part: { fires: false }
    partInList: { fires: false }
  belief: >-
    Every matcher is a regular expression.
  docs: { url: 'https://code.claude.com/docs/en/hooks#matcher-patterns', date: 2026-08-22 }

- id: matcher-separators
  statement: >-
    In a list matcher, `|` and `,` separate names and spaces around a name are dropped, but a space alone
    separates nothing. In a regular expression only `|` separates.
  probe: matcher-readings
  expect:
    pipe: { fires: true }
    comma: { fires: true }
    space: { fires: false }
    commaInRegex: { fires: false }
    pipeInRegex: { fires: true }
  docs: { url: 'https://code.claude.com/docs/en/hooks#matcher-patterns', date: 2026-08-22 }

- id: matcher-regex-unanchored
  statement: >-
    A matcher with any character beyond those of a list is a JavaScript regular expression, which may match
    anywhere in the name.
  probe: matcher-readings
  expect:
    inside: { fires: true }
    anchored: { fires: false }
    slashes: { fires: false }
  docs: { url: 'https://code.claude.com/docs/en/hooks#matcher-patterns', date: 2026-08-22 }

- id: matcher-invalid-regex-never-fires
  statement: >-
    A hook whose matcher is an invalid regular expression, such as `*.ts` or `(?i)bash`, never runs. Other
    hooks in the file still do.
  probe: matcher-readings
  expect:
    glob: { fires: false }
    flag: { fires: false }
    unclosed: { fires: false }
    whole: { fires: true }

- id: matcher-case-sensitive
  statement: >-
    Matchers are case-sensitive, both as lists and as regular expressions.
  probe: matcher-readings
  expect:
    lowerList: { fires: false }
    lowerRegex: { fires: false }
    whole: { fires: true }

- id: matcher-sees-only-tool-name
  statement: >-
    On tool events a matcher is tested against the name of the tool alone, so the permission rule `Bash(git
    *)` as a matcher does not match `git status`. The same text in `if` does.
  probe: matcher-readings
  expect:
    rule: { fires: false }
    filter: { fires: true }
  belief: >-
    A matcher takes the same syntax as a permission rule.
  docs: { url: 'https://code.claude.com/docs/en/hooks#matcher-patterns', date: 2026-08-22 }

- id: matcher-mcp-server-needs-wildcard
  statement: >-
    The matcher `mcp__notes` matches none of the tools of the server `notes`. `mcp__notes__.*` matches them.
  probe: matcher-readings
  expect:
    server: { fires: false }
    serverWildcard: { fires: true }
  docs: { url: 'https://code.claude.com/docs/en/hooks#match-mcp-tools', date: 2026-08-22 }

- id: matcher-former-tool-names
  statement: >-
    A matcher is also tested against a tool's former name. `Task` matches the `Agent` tool, and so does
    `^(?!Agent)`, which was meant to leave it out.
  probe: matcher-readings
  expect:
    former: { fires: true }
    formerRegex: { fires: true }
    negated: { fires: true }
    negatedBoth: { fires: false }

- id: matcher-target-by-event
  statement: >-
    Each event tests its matcher against one field of its input: for example the source on `SessionStart`,
    the agent type on `SubagentStart`, the trigger on `PreCompact` and the new model on `PreModelSwitch`.
  expect:
    source: { fires: true }
    sourceOther: { fires: false }
    agent: { fires: true }
    agentOther: { fires: false }
    trigger: { fires: true }
    triggerOther: { fires: false }
    model: { fires: true }
    modelOther: { fires: false }
  docs: { url: 'https://code.claude.com/docs/en/hooks#matcher-patterns', date: 2026-08-22 }

- id: matcher-ignored-without-target
  statement: >-
    An event with nothing to match on, such as `Stop` or `UserPromptSubmit`, ignores its matcher, even an
    invalid one, and runs the hook every time.
  expect:
    stop: { fires: true }
    invalid: { fires: true }
    prompt: { fires: true }
  docs: { url: 'https://code.claude.com/docs/en/hooks#matcher-patterns', date: 2026-08-22 }

- id: matcher-narrow-list-events
  statement: >-
    On `FileChanged` and `StopFailure`, a comma, space or hyphen makes the matcher a regular expression, so
    only `|` separates names.
  expect:
    pipe: { fires: true }
    comma: { fires: false }
    hyphen: { fires: true }
    filePipe: { fires: true }
    fileComma: { fires: false }
  docs: { url: 'https://code.claude.com/docs/en/hooks#matcher-patterns', date: 2026-08-22 }

- id: matcher-file-changed-watch-list
  statement: >-
    A `FileChanged` matcher is also the list of files to watch, taken literally. A pattern such as `.*\.csv`
    watches no real file, so alone it never fires.
  expect:
    literal: { fired: true }
    pattern: { fired: false }
  docs: { url: 'https://code.claude.com/docs/en/hooks#filechanged', date: 2026-08-22 }

- id: if-filter-checks-each-command
  statement: >-
    An `if` filter such as `Bash(git push *)` passes when any one command of a compound matches it, leaving
    out leading variable assignments.
  probe: if-filters
  expect:
    second: { fires: true }
    none: { fires: false }
  docs: { url: 'https://code.claude.com/docs/en/hooks#common-fields', date: 2026-08-22 }

- id: if-filter-sees-through-wrappers
  statement: >-
    An `if` filter also matches the command behind a wrapper such as `timeout` or `sudo`.
  probe: if-filters
  expect:
    timeout: { fires: true }
    sudo: { fires: true }
  earlier:
    2.1.251: The filter matches only the command as it is written.

- id: if-filter-misses-other-spellings
  statement: >-
    The `if` filter `Bash(git push *)` does not pass for `git -C lib push`, `/usr/bin/git push` or `bash -c
    "git push"`.
  probe: if-filters
  expect:
    directory: { fires: false }
    fullPath: { fires: false }
    shell: { fires: false }
    second: { fires: true }

- id: if-filter-substitution-names-only
  statement: >-
    When a lone command has `$(…)` or an unknown variable as an argument, an `if` filter of the form `name
    *` is checked against the program names in it, and any more specific filter passes.
  probe: if-filters
  expect:
    innerName: { fires: true }
    otherName: { fires: false }
    specific: { fires: true }
    variableOtherName: { fires: false }
    variableSpecific: { fires: true }
  docs: { url: 'https://code.claude.com/docs/en/hooks#common-fields', date: 2026-08-22 }

- id: if-filter-fails-open
  statement: >-
    When Claude Code cannot work out what a Bash command runs, as with a brace expansion or a `$(…)`
    argument inside a compound, every `Bash(…)` filter passes.
  probe: if-filters
  expect:
    braces: { fires: true }
    compound: { fires: true }
    none: { fires: false }
  docs: { url: 'https://code.claude.com/docs/en/hooks#common-fields', date: 2026-08-22 }

- id: if-filter-paths
  statement: >-
    On a file tool, `if` takes a path pattern: `*.ts` matches at any depth, while `src/**` matches only the
    `src` in the working directory.
  probe: if-filters
  expect:
    extension: { fires: true }
    otherExtension: { fires: false }
    topDirectory: { fires: false }
    anyDirectory: { fires: true }
  docs: { url: 'https://code.claude.com/docs/en/hooks#common-fields', date: 2026-08-22 }

- id: if-filter-names-one-tool
  statement: >-
    An `if` filter matches only the tool that it names. Unlike the permission rule, `Edit(*.ts)` does not
    cover the `Write` tool.
  probe: if-filters
  expect:
    editForWrite: { fires: false }
    extension: { fires: true }

- id: if-filter-holds-one-rule
  statement: >-
    `if` holds one rule that starts with a whole tool name. Two rules joined by `|`, a bare `git *`, and
    `mcp__notes` or `mcp__notes__*` for a server match nothing.
  probe: if-filters
  expect:
    joined: { fires: false }
    bare: { fires: false }
    server: { fires: false }
    serverWildcard: { fires: false }
    mcpTool: { fires: true }
  docs: { url: 'https://code.claude.com/docs/en/hooks#common-fields', date: 2026-08-22 }

- id: if-filter-unsupported-tools
  statement: >-
    `WebFetch(domain:…)`, `Agent(name)` and `Skill(name)` never match in `if`, even for that very domain or
    name. The bare tool name does.
  probe: if-filters
  expect:
    domain: { fires: false }
    fetch: { fires: true }
    agentType: { fires: false }
    agent: { fires: true }
    skillName: { fires: false }
    skill: { fires: true }
  docsSay: >-
    `if` uses the same syntax as permission rules, with no exception named for these tools.
  docs: { url: 'https://code.claude.com/docs/en/hooks#common-fields', date: 2026-08-22 }

- id: if-filter-search-tools
  statement: >-
    On `Grep` and `Glob`, an `if` pattern is compared with the search pattern, not with the directory
    searched.
  expect:
    grep: { grepPattern: 1, grepPath: 0, globPattern: 1, globPath: 0 }

- id: if-filter-needs-tool-event
  statement: >-
    On an event that is not about a tool call, such as `Stop`, a hook with `if` never runs.
  probe: if-filters
  expect:
    stop: { fires: false }
    stopUnfiltered: { fires: true }
  docs: { url: 'https://code.claude.com/docs/en/hooks#common-fields', date: 2026-08-22 }

- id: hooks-merge-across-scopes
  statement: >-
    Hooks from managed, user, project and local settings all run. None replaces another.
  probe: hook-scopes
  expect:
    all: { managed: 1, user: 1, project: 1, local: 1 }
  docs: { url: 'https://code.claude.com/docs/en/hooks#hook-locations', date: 2026-08-22 }

- id: disable-all-hooks
  statement: >-
    `disableAllHooks` outside managed settings turns off user, project and local hooks but not managed ones.
    Local settings can undo a project's `true`, but a project cannot undo the user's. In managed settings it
    turns off all four.
  probe: hook-scopes
  expect:
    project: { managed: 1, user: 0, project: 0, local: 0 }
    userAgainstProject: { managed: 1, user: 0, project: 0, local: 0 }
    projectAgainstLocal: { managed: 1, user: 1, project: 1, local: 1 }
    managed: { managed: 0, user: 0, project: 0, local: 0 }
  earlier:
    2.1.251: A project's `false` turns hooks back on over the user's `true`.
  docs: { url: 'https://code.claude.com/docs/en/hooks#hook-locations', date: 2026-08-22 }

- id: allow-managed-hooks-only
  statement: >-
    `allowManagedHooksOnly` in managed settings turns off user, project and local hooks.
  probe: hook-scopes
  expect:
    managedOnly: { managed: 1, user: 0, project: 0, local: 0 }
    all: { managed: 1, user: 1, project: 1, local: 1 }
  docs: { url: 'https://code.claude.com/docs/en/hooks#hook-locations', date: 2026-08-22 }

- id: identical-hooks-run-once
  statement: >-
    The same command, set for the same event in two settings files, runs once.
  expect:
    same: { runs: 1 }
    different: { runs: 2 }
  docs: { url: 'https://code.claude.com/docs/en/hooks#hook-handler-fields', date: 2026-08-22 }

- id: hooks-run-in-parallel
  statement: >-
    The hooks that match one event run at the same time, not in the order of the file.
  expect:
    eachWaitsForTheOther: { first: true, second: true }
  docs: { url: 'https://code.claude.com/docs/en/hooks#hook-handler-fields', date: 2026-08-22 }

- id: hook-timeout-does-not-block
  statement: 'Unless it has `"onFailure": "block"`, a `PreToolUse` hook that outlasts its `timeout`, given in seconds, is cancelled and the call goes ahead.'
  probe: slow-hooks
  expect:
    timedOut: { decision: [allow] }
    inTime: { decision: [deny] }
  docs: { url: https://code.claude.com/docs/en/hooks#timeouts, date: 2026-08-22 }

- id: hook-async-cannot-block
  statement: >-
    A hook marked `"async": true`, in its settings or in the JSON that it prints, cannot block the call.
  probe: slow-hooks
  expect:
    asyncHandler: { decision: [allow] }
    asyncOutput: { decision: [allow] }
    inTime: { decision: [deny] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#run-hooks-in-the-background', date: 2026-08-22 }

- id: hook-prompt-timeout-default
  statement: >-
    A `UserPromptSubmit` command hook has 30 seconds by default. After that its output is dropped and the
    prompt goes on.
  expect:
    twoHooks: { seen: [MK_AFTER_20] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#common-fields', date: 2026-08-22 }

- id: hook-session-end-timeout
  statement: >-
    A `SessionEnd` hook that needs four seconds is cut short unless it sets a longer `timeout`.
  expect:
    default: { started: 1, finished: false }
    raised: { started: 1, finished: true }
  docs: { url: 'https://code.claude.com/docs/en/hooks#sessionend', date: 2026-08-22 }

- id: hook-default-timeouts
  statement: >-
    By default a command, HTTP or MCP tool hook has 600 seconds, a prompt hook 30 and an agent hook 60.
  whyUnprobed: >-
    The longest default is beyond the time that one probe may take.
  docs: { url: 'https://code.claude.com/docs/en/hooks#common-fields', date: 2026-08-22 }

- id: hook-missing-script-does-not-block
  statement: 'Unless it has `"onFailure": "block"`, a `PreToolUse` hook whose script is missing or not executable lets the call go ahead.'
  expect:
    missing: { decision: [allow] }
    notExecutable: { decision: [allow] }
    executable: { decision: [deny] }
  docs: { url: https://code.claude.com/docs/en/hooks#other-exit-codes, date: 2026-08-22 }

- id: hook-working-directory
  statement: >-
    A hook runs in the session's current directory, which follows `cd`. `CLAUDE_PROJECT_DIR` stays at the
    project root.
  expect:
    afterCd: { where: '/srv/app/src /srv/app' }
  docs: { url: 'https://code.claude.com/docs/en/hooks#hook-handler-fields', date: 2026-08-22 }

- id: hook-exec-form
  statement: >-
    With `args`, a hook's `command` is run with no shell, and `${CLAUDE_PROJECT_DIR}` in it is still filled
    in.
  expect:
    args: { literal: true }
  docs: { url: 'https://code.claude.com/docs/en/hooks#exec-form-and-shell-form', date: 2026-08-22 }

- id: hooks-run-in-subagents
  statement: >-
    Tool hooks from settings also run for a subagent's calls, with its `agent_type` in their input.
  expect:
    subagent: { agents: [null, general-purpose] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#hook-locations', date: 2026-08-22 }

- id: at-mention-skips-tool-hooks
  statement: >-
    A file that the user names with `@` reaches the model without any `PreToolUse` hook running.
  expect:
    mention: { seen: [MK_NOTES], hookRuns: 0 }
    read: { seen: [], hookRuns: 1 }
  docs: { url: 'https://code.claude.com/docs/en/hooks#pretooluse', date: 2026-08-22 }

- id: if-filter-misses-some-wrappers
  statement: The `if` filter `Bash(git push *)` does not pass for `nice sudo git push` or `stdbuf -o L git push`.
  expect:
    stacked: { fires: false }
    option: { fires: false }
    plain: { fires: true }

- id: misplaced-hook-key-is-ignored
  statement: An `if` beside `matcher`, or a `matcher` inside a handler, is ignored, so the hook runs for calls that it was meant to skip.
  probe: misplaced-settings-key-is-ignored
  expect:
    if-beside-matcher: { decisions: [deny, deny] }
    if-in-handler: { decisions: [deny, allow] }
    matcher-in-handler: { decisions: [deny, deny] }

- id: hook-on-failure-block
  statement: 'With `"onFailure": "block"`, a `PreToolUse` hook blocks the call when it exits with 1, times out or prints JSON that cannot be used. Plain text with exit 0 does not block, and neither does an `async` hook.'
  expect:
    exit-1: { decision: deny }
    not-found: { decision: deny }
    timeout: { decision: deny }
    invalid: { decision: deny }
    text: { decision: allow }
    async: { decision: allow }
    control: { decision: allow }
  earlier:
    2.1.251: The key does nothing, and the call goes ahead.
- id: hook-on-failure-refuses-at-prompt
  statement: 'With `"onFailure": "block"`, a `PermissionRequest` hook that exits with 1 refuses the call, even if its JSON allows it.'
  expect:
    fails: { outcome: blocks }
    allows: { outcome: blocks }
    control: { outcome: proceeds }
  earlier:
    2.1.251: The key does nothing.

- id: hook-unquoted-path-splits
  statement: 'When the project’s path has a space in it, a hook that starts with an unquoted `$CLAUDE_PROJECT_DIR` or `${CLAUDE_PROJECT_DIR}` fails to start, and the call that it would have blocked runs.'
  expect: { unquoted: { decision: allow }, quoted: { decision: deny } }

- id: hook-relative-script-lost-after-cd
  statement: 'A guard that names its script by a relative path, such as `./guard.sh`, stops blocking once Claude has run `cd` into another folder.'
  expect: { moved: { reads: [deny, allow] } }

- id: hook-missing-python-script-blocks
  statement: 'A `PreToolUse` hook that gives `python3` a missing script blocks the call, because Python then exits with 2. One that gives it to `node` or `bash` does not.'
  expect: { python: { decision: deny }, node: { decision: allow } }

- id: hook-commands-that-never-start
  statement: 'On Linux a hook’s script does not start if its `#!` line ends in CRLF, if it is named with no folder, or if `$CLAUDE_PROJECT_DIR` stands in single quotes. With `args`, neither does a `command` of several words, or one that has `$CLAUDE_PROJECT_DIR` without braces.'
  expect: { each: { ran: { "$includes": [MK_CONTROL, MK_BRACES], "$excludes": [MK_CRLF, MK_BARE, MK_SINGLE, MK_NO_BRACES, MK_TWO_WORDS] } } }

- id: hook-plugin-root-outside-plugin
  statement: 'A hook in project settings whose command holds `${CLAUDE_PLUGIN_ROOT}` is not run.'
  probe: hook-commands-that-never-start
  expect: { each: { ran: { "$includes": [MK_CONTROL], "$excludes": [MK_PLUGIN] } } }

- id: hook-shell-is-sh
  statement: 'On Linux a hook’s command line is run by `/bin/sh`, even with `"shell": "bash"`.'
  expect: { named: { plain: "/bin/sh\n", bash: "/bin/sh\n" } }

- id: hook-call-is-not-in-variables
  statement: 'No environment variable of a `PreToolUse` or `PostToolUse` hook holds the event, the tool’s name, its input or the prompt, so `$CLAUDE_TOOL_INPUT` and `$CLAUDE_FILE_PATH` are empty.'
  probe: hook-variables
  expect: { write: { pre: '0', post: '0', control: '1' } }

- id: hook-variables
  statement: 'A `PreToolUse` hook in settings gets `CLAUDE_PROJECT_DIR`, `CLAUDE_CODE_SESSION_ID`, `CLAUDECODE` and the `env` of the settings. It gets no `CLAUDE_SESSION_ID` or `CLAUDE_PLUGIN_ROOT`, nor the `CLAUDE_ENV_FILE` that a `SessionStart` hook does.'
  expect:
    write:
      CLAUDECODE: true
      CLAUDE_PROJECT_DIR: true
      CLAUDE_ENV_FILE: false
      CLAUDE_PLUGIN_ROOT: false
      CLAUDE_SESSION_ID: false
      CLAUDE_CODE_SESSION_ID: true
      FROM_SETTINGS: true
      envFileAtStart: true

- id: skill-hook-variables
  statement: 'In the hook of a project’s skill, `CLAUDE_PLUGIN_ROOT` is the skill’s folder, and `CLAUDE_SKILL_DIR` is empty.'
  probe: hook-variables
  expect: { skill: { CLAUDE_SKILL_DIR: false, root: "/srv/app/.claude/skills/s|\n" } }

- id: hook-file-path-is-absolute
  statement: 'A `PreToolUse` hook gets the `file_path` of a Read as an absolute path, even where the model wrote a relative one or `~`.'
  expect: { relative: { paths: [/srv/app/a.txt, /home/dev/b.txt] } }
