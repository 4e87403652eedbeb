- id: matcher-match-all
  statement: A `PreToolUse` hook whose matcher is missing, empty or a lone `*` is not limited to one tool. `*` matches `Bash` and an MCP tool alike.
  asked: [run a hook on all tools, wildcard matcher, can I leave the matcher out, hook for every tool call, catch-all hook, log everything claude does, empty string or asterisk as matcher]
  probe: matcher-readings
  expect:
    missing: { fires: true }
    empty: { fires: true }
    star: { fires: true }
    other: { fires: false }
    starOtherTool: { fires: true }
  docs: { url: 'https://code.claude.com/docs/en/hooks#matcher-patterns', date: 2026-08-22 }

- id: matcher-exact-list
  statement: On `PreToolUse`, a matcher of just letters, digits, spaces, `_`, `-`, `|` and `,` is a list of whole names. So `Bas` does not match `Bash`.
  asked: [is the matcher a regex, partial tool name in matcher, matcher exact match or substring, hook matcher syntax, does Edit also match NotebookEdit, matcher prefix is not enough, must I spell the full tool name]
  probe: matcher-readings
  expect:
    whole: { fires: true }
    part: { fires: false }
    partInList: { fires: false }
    digitsInList: { fires: false }
    comma: { fires: true }
  belief: >-
    Every matcher is a regular expression.
  docs: { url: 'https://code.claude.com/docs/en/hooks#matcher-patterns', date: 2026-08-22 }

- id: matcher-separators
  statement: To match several tools, separate their names with `|` or `,`, as in `Edit|Bash` or `Edit, Bash`. A space alone separates nothing, and neither does a comma in a regular expression.
  asked: [one hook for multiple tools, match both Edit and Write, comma separated matcher, matcher with spaces not working, Write|Edit|MultiEdit, pipe between tool names, same script for two tools]
  probe: matcher-readings
  expect:
    pipe: { fires: true }
    comma: { fires: true }
    space: { fires: false }
    commaInRegex: { fires: false }
    pipeInRegex: { fires: true }
  docs: { url: 'https://code.claude.com/docs/en/hooks#matcher-patterns', date: 2026-08-22 }

- id: matcher-regex-unanchored
  statement: A matcher with a character such as `.` or `^` is a regular expression, and may match anywhere in the tool's name. So `as.` matches `Bash`, while `^as.$` does not.
  asked: [hook fires for the wrong tool, matcher regex matches too much, anchor a hook matcher, regex in hook matcher]
  probe: matcher-readings
  expect:
    inside: { fires: true }
    anchored: { fires: false }
    slashes: { fires: false }
  docs: { url: 'https://code.claude.com/docs/en/hooks#matcher-patterns', date: 2026-08-22 }

- id: matcher-invalid-regex-never-fires
  statement: A `PreToolUse` hook whose matcher is an invalid regular expression, such as `*.ts` or `(?i)bash`, does not run. Other hooks in the file still do.
  asked: [glob in matcher not working, match a file extension in a hook, hook matcher with file pattern never triggers, bad regex in matcher, matcher *.py does nothing, "*.js or *.tsx as the matcher", Invalid regex pattern in hook matcher]
  probe: matcher-readings
  expect:
    glob: { fires: false }
    flag: { fires: false }
    unclosed: { fires: false }
    whole: { fires: true }

- id: matcher-case-sensitive
  statement: 'A matcher must have the tool''s own capitals: neither `bash` nor `^bash$` matches `Bash`.'
  asked: [is the matcher case sensitive, lowercase tool name in hook, hook not triggering, case insensitive matcher, edit or Edit in the matcher, uppercase or capitalized tool names, matcher write in small letters]
  probe: matcher-readings
  expect:
    lowerList: { fires: false }
    lowerRegex: { fires: false }
    whole: { fires: true }

- id: matcher-sees-only-tool-name
  statement: A `PreToolUse` matcher is tested against the tool's name, not its input, so the matcher `Bash(git *)` does not match `git status`. The same text in `if` does.
  asked: [my hook never fires, PreToolUse hook not triggering, hooks not working, run a hook only for git commit, match a specific bash command in a hook, permission rule syntax in matcher, filter hook by command arguments, Bash(git commit:*) as a matcher, pre-commit check when claude commits, Edit(*.py) matcher never triggers, trigger only on npm install, Matched 0 unique hooks]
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
  asked: [hook not firing for MCP tools, match all tools from one MCP server, PreToolUse matcher for mcp, hook on mcp__github does nothing, intercept every playwright or supabase call, audit MCP usage with a hook, double underscore server prefix in matcher]
  probe: matcher-readings
  expect:
    server: { fires: false }
    serverWildcard: { fires: true }
  docs: { url: 'https://code.claude.com/docs/en/hooks#match-mcp-tools', date: 2026-08-22 }

- id: matcher-former-tool-names
  statement: The `Agent` tool also matches under its former name, `Task`. So the matcher `^(?!Agent)` does not leave it out, and `^(?!Agent|Task)` does.
  asked: [Task matcher after the rename, exclude subagent calls from a hook, negative lookahead matcher still fires, should the matcher be Task or Agent, match everything except one tool, intercept subagent launch]
  probe: matcher-readings
  expect:
    former: { fires: true }
    formerRegex: { fires: true }
    negated: { fires: true }
    negatedBoth: { fires: false }

- id: matcher-target-by-event
  statement: "A matcher is tested against the source on `SessionStart`, such as `startup`, the agent type on `SubagentStart`, and the trigger on `PreCompact`, such as `manual`. On `PreModelSwitch` it meets the new model's id without its date, such as `claude-haiku-4-5`. For an unknown model, such as `my-gateway-model`, that hook runs although its matcher does not match."
  asked: [what does the matcher match on non-tool events, run a hook only for one subagent, SessionStart matcher values, hook only on manual compaction, startup resume clear compact, "run only on a fresh session, not on resume", PreCompact auto or manual]
  expect:
    source: { fires: true }
    sourceOther: { fires: false }
    agent: { fires: true }
    agentOther: { fires: false }
    trigger: { fires: true }
    triggerOther: { fires: false }
    model: { fires: true }
    modelOther: { fires: false }
    modelDated: { fires: true }
    modelDatedMatcher: { fires: false }
    modelUnknown: { fires: true }
  docs: { url: 'https://code.claude.com/docs/en/hooks#matcher-patterns', date: 2026-08-22 }

- id: matcher-ignored-without-target
  statement: '`Stop` and `UserPromptSubmit` ignore a hook''s matcher, so the matcher `deploy` does not limit a hook to prompts with that word.'
  asked: [UserPromptSubmit hook runs on every prompt, filter a hook by prompt text, Stop hook matcher has no effect, trigger when my message contains a keyword, regex on the user's message, does Stop need a matcher]
  expect:
    stop: { fires: true }
    invalid: { fires: true }
    prompt: { fires: true }
  docs: { url: 'https://code.claude.com/docs/en/hooks#matcher-patterns', date: 2026-08-22 }

- id: matcher-narrow-list-events
  statement: On `FileChanged` and `StopFailure`, separate the names in a matcher with `|`. A list with commas, such as `a, Makefile`, does not match `Makefile`.
  asked: [FileChanged watch several files, StopFailure matcher list not matching]
  expect:
    pipe: { fires: true }
    comma: { fires: false }
    hyphen: { fires: true }
    filePipe: { fires: true }
    fileComma: { fires: false }
  docs: { url: 'https://code.claude.com/docs/en/hooks#matcher-patterns', date: 2026-08-22 }

- id: matcher-file-changed-watch-list
  statement: A `FileChanged` matcher gives the names of files to watch in the working directory, and is taken literally for that. `data.csv` watches that file, while `.*\.csv` does not.
  asked: [FileChanged hook never fires, watch files by glob or regex, FileChanged wildcard, monitor .envrc or package.json for changes, watch a whole directory with a hook, FileChanged pattern syntax]
  expect:
    literal: { fired: true }
    pattern: { fired: false }
  docs: { url: 'https://code.claude.com/docs/en/hooks#filechanged', date: 2026-08-22 }

- id: if-filter-checks-each-command
  statement: The `if` filter `Bash(git push *)` is tried on each command in a line, without leading variable assignments. So it passes for `npm test && CI=1 git push`.
  asked: [hook condition with chained commands, run a hook only before git push, if field on compound commands, conditional hook, cd && git commit triggers the hook, does if look after a semicolon or pipe, env prefix before the hooked command]
  probe: if-filters
  expect:
    second: { fires: true }
    none: { fires: false }
  docs: { url: 'https://code.claude.com/docs/en/hooks#common-fields', date: 2026-08-22 }

- id: if-filter-sees-through-wrappers
  statement: The `if` filter `Bash(git push *)` also passes for `timeout 5 git push` and `sudo git push`.
  asked: [hook condition with a wrapper command, does sudo get past my hook, if field with a command prefix]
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
  asked: [claude bypassed my git push hook, hook skipped when the command has a full path, if condition misses a command, get around a hook filter, git -C evades the guard, pushed anyway through sh -c, is the if field a security boundary]
  probe: if-filters
  expect:
    directory: { fires: false }
    fullPath: { fires: false }
    shell: { fires: false }
    second: { fires: true }

- id: if-filter-substitution-names-only
  statement: For `echo $(git log)` or `echo $TARGET`, an `if` filter made of a program and `*`, such as `Bash(rm *)`, is compared with the programs in the line. A longer one, such as `Bash(npm run *)`, passes anyway.
  asked: [hook fires on command substitution, if condition true for a command with a variable, hook runs for unrelated echo]
  probe: if-filters
  expect:
    innerName: { fires: true }
    otherName: { fires: false }
    specific: { fires: true }
    variableOtherName: { fires: false }
    variableSpecific: { fires: true }
  docs: { url: 'https://code.claude.com/docs/en/hooks#common-fields', date: 2026-08-22 }

- id: if-filter-fails-open
  statement: An `if` filter can pass for a command that does not match it. `Bash(rm *)` passes for `echo {a,b}` and for `pwd && echo $(date)`.
  asked: [hook fires on unrelated bash commands, if condition is ignored, hook false positive on complex command, if filter fails open, commit hook runs though nothing was committed, if matches spuriously, braces or subshell trigger my hook]
  probe: if-filters
  expect:
    braces: { fires: true }
    compound: { fires: true }
    none: { fires: false }
  docs: { url: 'https://code.claude.com/docs/en/hooks#common-fields', date: 2026-08-22 }

- id: if-filter-paths
  statement: On `Read`, `Edit` and `Write`, `if` takes a path pattern. `*.ts` matches at any depth, while `src/**` matches the `src` in the working directory and not `lib/src`.
  asked: [run a hook only for certain file types, hook only for files in one folder, filter hook by file path, format only typescript files after edit, run ruff or black only on python files, eslint only for js files, limit a hook by extension, glob for the edited file, gofmt on go files only]
  probe: if-filters
  expect:
    extension: { fires: true }
    otherExtension: { fires: false }
    topDirectory: { fires: false }
    anyDirectory: { fires: true }
    readTop: { fires: true }
    readExtension: { fires: true }
    readOther: { fires: false }
    editExtension: { fires: true }
    editTop: { fires: false }
  docs: { url: 'https://code.claude.com/docs/en/hooks#common-fields', date: 2026-08-22 }

- id: if-filter-names-one-tool
  statement: The `if` filter `Edit(*.ts)` does not pass for the `Write` tool. That takes `Write(*.ts)`.
  asked: [hook misses newly created files, if condition for both Edit and Write, formatter hook skips new files, prettier runs on changes but not on creation, lint added files too, if Edit does not cover Write]
  probe: if-filters
  expect:
    editForWrite: { fires: false }
    extension: { fires: true }

- id: if-filter-holds-one-rule
  statement: "`if` takes one rule that starts with a whole tool name. Neither `Bash(npm *)|Bash(git *)` nor a bare `git *` passes for `npm test && CI=1 git push`, and `mcp__notes` or `mcp__notes__*` misses that server's tools."
  asked: [multiple conditions in a hook if, OR in the if field, hook stopped firing after adding if, if wildcard for an MCP server, several patterns in one if, if as an array, either commit or push in a condition]
  probe: if-filters
  expect:
    joined: { fires: false }
    bare: { fires: false }
    server: { fires: false }
    serverWildcard: { fires: false }
    mcpTool: { fires: true }
  docs: { url: 'https://code.claude.com/docs/en/hooks#common-fields', date: 2026-08-22 }

- id: if-filter-unsupported-tools
  statement: In `if`, `WebFetch(domain:…)`, `Agent(name)` and `Skill(name)` do not pass for the domain or name that they give. The bare tool name passes.
  asked: [hook for one domain only, run a hook for one specific skill, hook condition on subagent type not working]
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
  asked: [hook condition on Grep path, if filter for Glob folder]
  expect:
    grep: { grepPattern: 1, grepPath: 0, globPattern: 1, globPath: 0 }

- id: if-filter-needs-tool-event
  statement: A `Stop` hook with an `if` filter does not run, because there is no tool call for the filter to match.
  asked: [Stop hook never fires, conditional Stop hook, if on a non-tool event]
  probe: if-filters
  expect:
    stop: { fires: false }
    stopUnfiltered: { fires: true }
  docs: { url: 'https://code.claude.com/docs/en/hooks#common-fields', date: 2026-08-22 }

- id: hooks-merge-across-scopes
  statement: "Hooks from managed, user, project and local settings all run, unless they repeat a command. A copy in local settings with `async` set to `true` replaces the project's `PreToolUse` hook, which then no longer blocks. A managed hook still blocks beside such a copy."
  asked: [do project hooks override user hooks, global and project hooks together, hook precedence between settings files, where do I put hooks, are hooks additive, personal hook on top of the team's, hook for all my repos, override a shared hook locally]
  probe: hook-scopes
  expect:
    all: { managed: 1, user: 1, project: 1, local: 1 }
    guardAlone: { decision: [ deny ] }
    localCopy: { decision: [ allow ] }
    managedKept: { blocked: true }
  docs: { url: 'https://code.claude.com/docs/en/hooks#hook-locations', date: 2026-08-22 }

- id: disable-all-hooks
  statement: '`"disableAllHooks": true` in user, project or local settings turns off the hooks of those three, and in managed settings it turns off managed hooks too. `false` in local settings undoes a user''s or a project''s `true`, but `false` in the project''s does not undo the user''s.'
  asked: [turn off all hooks, temporarily disable hooks, can a developer switch off company hooks, none of my hooks run, hooks still run after disabling, kill switch for hooks, skip hooks for one session, pause hooks without deleting them, opt out of the repo's hooks, --no-hooks flag]
  probe: hook-scopes
  expect:
    project: { managed: 1, user: 0, project: 0, local: 0 }
    userAgainstProject: { managed: 1, user: 0, project: 0, local: 0 }
    projectAgainstLocal: { managed: 1, user: 1, project: 1, local: 1 }
    managed: { managed: 0, user: 0, project: 0, local: 0 }
    local: { managed: 1, user: 0, project: 0, local: 0 }
    userAgainstLocal: { managed: 1, user: 1, project: 1, local: 1 }
  earlier:
    2.1.251: A project's `false` turns hooks back on over the user's `true`.
  docs: { url: 'https://code.claude.com/docs/en/hooks#hook-locations', date: 2026-08-22 }

- id: allow-managed-hooks-only
  statement: >-
    `allowManagedHooksOnly` in managed settings turns off user, project and local hooks.
  asked: [stop developers adding their own hooks, enterprise policy blocks my hooks, only run organisation hooks, project hooks ignored on work laptop, admin locked down hooks, hooks restricted by policy, permit only IT approved hooks]
  probe: hook-scopes
  expect:
    managedOnly: { managed: 1, user: 0, project: 0, local: 0 }
    all: { managed: 1, user: 1, project: 1, local: 1 }
  docs: { url: 'https://code.claude.com/docs/en/hooks#hook-locations', date: 2026-08-22 }

- id: identical-hooks-run-once
  statement: An identical hook in the user's and the project's settings runs once.
  asked: [duplicate hooks, hook runs twice, are hooks deduplicated, same command registered globally and in the repo, double execution, will a copied hook fire two times]
  expect:
    same: { runs: 1 }
    different: { runs: 2 }
  docs: { url: 'https://code.claude.com/docs/en/hooks#hook-handler-fields', date: 2026-08-22 }

- id: hooks-run-in-parallel
  statement: "Hooks in a project's settings that match one event, such as `PreToolUse` or `UserPromptSubmit`, run at the same time, not in the order of the file."
  asked: [hook execution order, run hooks sequentially, second hook starts before the first finishes, chain two hooks, race condition between hooks, formatter first and then linter, hook priority, concurrent or one after another]
  expect:
    eachWaitsForTheOther: { first: true, second: true }
    beforeACall: { decision: [deny] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#hook-handler-fields', date: 2026-08-22 }

- id: hook-timeout-does-not-block
  statement: By default, a `PreToolUse` hook that outlasts its `timeout`, given in seconds, does not block the call.
  asked: [hook timed out and the command ran anyway, slow hook is skipped, is hook timeout seconds or milliseconds, guard fails open on timeout, what if my check hangs, timeout 5000 units, long pre-commit tests let the commit through]
  probe: slow-hooks
  expect:
    timedOut: { decision: [allow] }
    inTime: { decision: [deny] }
  docs: { url: https://code.claude.com/docs/en/hooks#timeouts, date: 2026-08-22 }

- id: hook-async-cannot-block
  statement: 'A `PreToolUse` command hook does not block the call if it is marked `"async": true` in its settings, or prints `"decision": "block"` in one line of JSON with `"async": true`.'
  asked: [background hook exit 2 ignored, run a hook without waiting, async guard does not stop the command, fire and forget hook, hook slows down every tool call, non-blocking logging in the background]
  probe: slow-hooks
  expect:
    asyncHandler: { decision: [allow] }
    asyncOutput: { decision: [allow] }
    inTime: { decision: [deny] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#run-hooks-in-the-background', date: 2026-08-22 }

- id: hook-prompt-timeout-default
  statement: A `UserPromptSubmit` command hook has about 30 seconds by default. The output of one that takes 20 reaches the model, while after 40 the prompt has gone on without it.
  asked: [prompt hook timed out, slow UserPromptSubmit context is missing, default time limit for prompt hooks, UserPromptSubmit hook timed out after 30s, memory lookup too slow before each message, retrieval hook output discarded]
  expect:
    twoHooks: { seen: [MK_AFTER_20] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#common-fields', date: 2026-08-22 }

- id: hook-session-end-timeout
  statement: 'A `SessionEnd` hook that needs four seconds is cut short unless it sets a longer `timeout` or `"async": true`.'
  asked: [SessionEnd hook cancelled, cleanup hook killed on exit, exit hook does not finish, Hook cancelled, "SessionEnd hook failed: Hook cancelled", session summary not saved on quit, upload at shutdown is aborted]
  expect:
    default: { started: 1, finished: false }
    raised: { started: 1, finished: true }
    async: { finished: true }
  docs: { url: 'https://code.claude.com/docs/en/hooks#sessionend', date: 2026-08-22 }

- id: hook-default-timeouts
  statement: On most events, a command, HTTP or MCP tool hook has 600 seconds by default, a prompt hook 30 and an agent hook 60. `UserPromptSubmit`, `MessageDisplay` and `SessionEnd` allow less.
  asked: [how long can a hook run, default hook timeout, hook time limit, hook hangs for ten minutes, maximum hook duration, is the hook limit still 60 seconds, how long before a hook is killed]
  whyUnprobed: >-
    The longest default is beyond the time that one probe may take.
  docs: { url: 'https://code.claude.com/docs/en/hooks#common-fields', date: 2026-08-22 }

- id: hook-missing-script-does-not-block
  statement: "By default, when a `PreToolUse` hook's command is a plain path, such as `/srv/app/guard.sh`, and the script is missing or not executable, the call goes ahead."
  asked: [hook error No such file or directory, hook error Permission denied, forgot chmod +x on hook, broken guard lets commands through, hook script not found, hook exit 126 or 127, executable bit lost, typo in the hook path goes unnoticed]
  expect:
    missing: { decision: [allow] }
    notExecutable: { decision: [allow] }
    executable: { decision: [deny] }
  docs: { url: https://code.claude.com/docs/en/hooks#other-exit-codes, date: 2026-08-22 }

- id: hook-working-directory
  statement: A hook runs in the session's current directory, which follows a `cd` within the project. `CLAUDE_PROJECT_DIR` stays the folder where Claude Code was started, which may be a subfolder of the repository.
  asked: [what is the cwd of a hook, hook runs in the wrong folder, CLAUDE_PROJECT_DIR is not the git root, get the project root in a hook, pwd inside a hook, where are hook commands executed from, reference repo files portably from a hook]
  expect:
    afterCd: { where: '/srv/app/src /srv/app' }
    subfolder: { where: '/srv/app/src/lib /srv/app/src' }
  docs: { url: 'https://code.claude.com/docs/en/hooks#hook-handler-fields', date: 2026-08-22 }

- id: hook-exec-form
  statement: >-
    With `args`, a hook's `command` is run with no shell, and `${CLAUDE_PROJECT_DIR}` in it is still filled
    in.
  asked: [pass arguments to a hook script, avoid shell quoting in hooks, hook exec form, args array in hook config, spawn the hook binary directly, escaping trouble in the command string]
  expect:
    args: { literal: true }
  docs: { url: 'https://code.claude.com/docs/en/hooks#exec-form-and-shell-form', date: 2026-08-22 }

- id: hooks-run-in-subagents
  statement: A `PreToolUse` hook in settings also runs for a subagent's calls, with the subagent's `agent_type` in its input.
  asked: [do hooks apply to subagents, can a subagent bypass my hook, tell main agent from subagent in a hook, hooks inside the Task tool, do child agents inherit hooks, guardrails for delegated work, which agent made this tool call, skip my hook for Explore]
  expect:
    subagent: { agents: [null, general-purpose] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#hook-locations', date: 2026-08-22 }

- id: at-mention-skips-tool-hooks
  statement: >-
    A file that the user attaches with `@`, as in `@notes.txt`, reaches the model without any `PreToolUse` hook running.
  asked: [at mention bypasses my Read hook, hook does not protect .env when referenced, file reference does not trigger hook, tagged file slips past the guard, no Read event for attachments, "@.env leaks despite hook"]
  expect:
    mention: { seen: [MK_NOTES], hookRuns: 0 }
    read: { seen: [], hookRuns: 1 }
  docs: { url: 'https://code.claude.com/docs/en/hooks#pretooluse', date: 2026-08-22 }

- id: if-filter-misses-some-wrappers
  statement: The `if` filter `Bash(git push *)` does not pass for `nice sudo git push` or `stdbuf -o L git push`.
  asked: [hook skipped behind stacked wrappers, nice or stdbuf gets past the hook condition]
  expect:
    stacked: { fires: false }
    option: { fires: false }
    plain: { fires: true }

- id: misplaced-hook-key-is-ignored
  statement: An `if` beside `matcher`, or a `matcher` inside a handler, is ignored, so the hook runs for calls that it was meant to skip.
  asked: [where does the if field go, hook fires for every command despite if, matcher at the wrong level, nesting of if and matcher, inner or outer hooks object, filter placed on the group]
  probe: misplaced-settings-key-is-ignored
  expect:
    if-beside-matcher: { decisions: [deny, deny] }
    if-in-handler: { decisions: [deny, allow] }
    matcher-in-handler: { decisions: [deny, deny] }

- id: hook-on-failure-block
  statement: 'With `"onFailure": "block"`, a `PreToolUse` hook blocks the call when it exits with 1 or 127, times out, or prints JSON with a wrong value. Plain text with exit 0 does not block, and neither does an `async` hook.'
  asked: [make a hook fail closed, block the command if my hook crashes, security hook fails open, deny when the guard script errors, safe default when the validator breaks, treat any hook exception as a denial, strict mode for hooks]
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
  statement: "With `\"onFailure\": \"block\"`, a `PermissionRequest` hook that exits with 1 before the prompt is answered refuses the call. An `allow` in its JSON does not change that."
  asked: [approval hook fail closed, auto-approve hook denies after an error]
  expect:
    fails: { outcome: blocks }
    allows: { outcome: blocks }
    control: { outcome: proceeds }
  earlier:
    2.1.251: The key does nothing.

- id: hook-unquoted-path-splits
  statement: When the project’s path has a space in it, a `PreToolUse` hook whose shell command starts with an unquoted `$CLAUDE_PROJECT_DIR` or `${CLAUDE_PROJECT_DIR}` fails, and the call that it would have blocked runs.
  asked: [hook breaks in a folder with spaces, hook works for me but not a colleague, hook error not found with half the path, quote the project dir in hooks, whitespace in username or directory name, iCloud or OneDrive path breaks hooks, word splitting in hook command]
  expect: { unquoted: { decision: allow }, quoted: { decision: deny } }

- id: hook-relative-script-lost-after-cd
  statement: "A `PreToolUse` hook whose command is a relative path, such as `./guard.sh`, stops blocking once a `cd` has moved the session into a subfolder."
  asked: [hook not found after changing directory, hook stops working mid session, relative or absolute path for hook script, hook fails in subdirectory, ".claude/hooks/script.sh: No such file or directory after cd", Cannot find module .claude/hooks, MODULE_NOT_FOUND in hook, hook fails once claude moves into frontend]
  expect: { moved: { reads: [deny, allow] } }

- id: hook-missing-python-script-blocks
  statement: 'A `PreToolUse` hook that gives `python3` a missing script blocks the call, because Python then exits with 2. One that gives it to `node` or `bash` does not.'
  asked: [python can't open file hook error, every tool call is blocked by a hook, deleted hook script locks up the session, python hook No such file or directory, "[Errno 2] No such file or directory in hook", locked out of all tools, claude cannot even fix its own broken hook]
  expect: { python: { decision: deny }, node: { decision: allow } }

- id: hook-commands-that-never-start
  statement: "On Linux, a project's script does not start as a hook if it is run by its path and its `#!/bin/sh` line ends in CRLF, or if the command is just `guard.sh` or `'$CLAUDE_PROJECT_DIR/guard.sh'` in single quotes. With `args`, it does not start if `command` is `sh guard.sh` or has `$CLAUDE_PROJECT_DIR` without braces."
  asked: [hook command not found, bad interpreter in hook, windows line endings break hook, script works in my shell but not as a hook, /bin/bash^M, shebang with carriage return, dos2unix hook script, runs manually but not from claude]
  expect: { each: { ran: { "$includes": [MK_CONTROL, MK_BRACES], "$excludes": [MK_CRLF, MK_BARE, MK_SINGLE, MK_NO_BRACES, MK_TWO_WORDS] } } }

- id: hook-plugin-root-outside-plugin
  statement: 'A hook in project settings whose command holds `${CLAUDE_PLUGIN_ROOT}` is not run.'
  asked: [hook copied from a plugin does not run, CLAUDE_PLUGIN_ROOT in settings.json, plugin root variable undefined in project hook, pasted hooks.json into my settings, hook is not associated with a plugin]
  probe: hook-commands-that-never-start
  expect: { each: { ran: { "$includes": [MK_CONTROL], "$excludes": [MK_PLUGIN] } } }

- id: hook-shell-is-sh
  statement: 'On Linux, a hook’s command line is run by `/bin/sh`. `"shell": "bash"` does not change that.'
  asked: [which shell runs hooks, bash syntax error in hook command, "[[ not found in hook", source not found in hook, Bad substitution in hook, "Syntax error: redirection unexpected", dash instead of bash or zsh, Illegal option -o pipefail, bashisms in inline hook]
  expect: { named: { plain: "/bin/sh\n", bash: "/bin/sh\n" } }

- id: hook-call-is-not-in-variables
  statement: A `PreToolUse` or `PostToolUse` hook does not get the tool’s name, its input or the prompt in an environment variable. So `$CLAUDE_TOOL_INPUT`, `$CLAUDE_TOOL_INPUT_FILE_PATH` and `$CLAUDE_FILE_PATH` are empty.
  asked: [hook environment variables are empty, get the edited file path in a hook, CLAUDE_FILE_PATHS not set, prettier hook gets no file, CLAUDE_TOOL_NAME undefined, how do I read the command in a hook, $TOOL_INPUT is blank, $FILE or $1 empty in hook, which file was just modified, CLAUDE_USER_PROMPT or CLAUDE_TOOL_OUTPUT unset, tutorial's hook variable does not exist]
  probe: hook-variables
  expect: { write: { pre: '0', post: '0', control: '1' } }

- id: hook-variables
  statement: 'A `PreToolUse` hook in settings gets `CLAUDE_PROJECT_DIR`, `CLAUDE_CODE_SESSION_ID`, `CLAUDECODE` and the `env` of the settings. It gets no `CLAUDE_SESSION_ID` or `CLAUDE_PLUGIN_ROOT`, nor the `CLAUDE_ENV_FILE` that a `SessionStart` hook does.'
  asked: [which environment variables do hooks get, session id in a hook, CLAUDE_SESSION_ID is empty, CLAUDE_ENV_FILE not set, pass a token or config value to a hook, detect that a script is running under claude, built-in env vars for hook scripts]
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
  asked: [path to a script from a skill hook, CLAUDE_SKILL_DIR not expanded in frontmatter hooks, script bundled with my skill not found by its hook, SKILL.md hook base directory, locate the skill folder from a hook]
  probe: hook-variables
  expect: { skill: { CLAUDE_SKILL_DIR: false, root: "/srv/app/.claude/skills/s|\n" } }

- id: hook-file-path-is-absolute
  statement: A `PreToolUse` hook gets the `file_path` of a Read as an absolute path when the model wrote a relative one, or one with `~`.
  asked: [is the path in hook input relative, hook path check does not match, tilde in tool_input, does the hook get the full path, startswith src check fails, are paths normalized before hooks]
  expect: { relative: { paths: [/srv/app/a.txt, /home/dev/b.txt] } }

- id: matcher-targets-of-other-events
  statement: A matcher also narrows events such as `Notification` (by type), `SubagentStop` (agent type), `SessionEnd` (reason), `ConfigChange` (which settings) and `Elicitation` (server). `PostToolUse`, `PostToolUseFailure`, `PermissionRequest` and `PermissionDenied` match on the tool's name.
  asked: [Notification matcher values, which events support matchers, SubagentStop for one agent only, PostToolUse matcher, permission_prompt or idle_prompt, different sound for each kind of notification, SessionEnd only on clear or logout]
  expect:
    tour: { right: [ConfigChange, DirectoryAdded, Elicitation, ElicitationResult, FileChanged, InstructionsLoaded, Notification, PermissionRequest, PostCompact, PostModelSwitch, PostToolUse, PostToolUseFailure, SessionEnd, Setup, StopFailure, SubagentStop, UserPromptExpansion], wrong: [CwdChanged, MessageDisplay, PostToolBatch, TaskCompleted, TaskCreated, WorktreeCreate, WorktreeRemove] }
    auto: { right: [PermissionDenied], wrong: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#matcher-patterns', date: 2026-08-22 }
  earlier: { 2.1.251: A `SubagentStop` hook can also run when its matcher does not fit. }

- id: matcher-ignored-on-other-events
  statement: '`PostToolBatch`, `MessageDisplay`, `TaskCreated`, `TaskCompleted`, `CwdChanged`, `WorktreeCreate` and `WorktreeRemove` ignore a hook''s matcher.'
  asked: [PostToolBatch matcher has no effect, filter CwdChanged by directory, TaskCompleted hook runs for every task]
  probe: matcher-targets-of-other-events
  expect:
    tour: { wrong: { $includes: [CwdChanged, MessageDisplay, PostToolBatch, TaskCompleted, TaskCreated, WorktreeCreate, WorktreeRemove] } }
  docs: { url: 'https://code.claude.com/docs/en/hooks#matcher-patterns', date: 2026-08-22 }
