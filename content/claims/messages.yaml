- id: message-bash-denied
  statement: When `Bash(git push *)` denies `git push`, or `Read(.env)` denies `cat .env`, the refusal is "Permission to use Bash with command … has been denied".
  asked: [which rule blocked my command, bash command refused with no prompt, permission denied although I allowed it]
  probe: refusal-messages
  expect:
    deny-rules: { push: Permission to use Bash with command git push origin main has been denied, cat: Permission to use Bash with command cat .env has been denied }

- id: message-file-denied
  statement: 'A Read call that `Read(.env)` denies, or a Write call that `Edit(migrations/**)` denies, fails with "File is in a directory that is denied by your permission settings". Through a symlink, the words are "Permission to read … has been denied" or "Permission to edit … has been denied".'
  asked: ["error reading file, directory denied", claude cannot open a file in my project, why is this folder blocked]
  probe: refusal-messages
  expect:
    deny-rules: { read: File is in a directory that is denied by your permission settings, write: File is in a directory that is denied by your permission settings }
    through-link: { read: Permission to read /srv/app/link has been denied, write: Permission to edit /srv/app/db/1.sql has been denied }

- id: message-read-rule-stops-edit
  statement: Under the deny rule `Read(.env)`, an Edit call on `.env` fails with "File is covered by a Read deny rule in your permission settings and cannot be edited".
  asked: [File is covered by a Read deny rule in your permission settings and cannot be written, cannot change a file that I only hid from reading, error editing file]
  probe: refusal-messages
  expect:
    deny-rules: { edit: File is covered by a Read deny rule in your permission settings and cannot be edited }

- id: message-fetch-denied
  statement: A fetch that `WebFetch(domain:example.com)` denies fails with "WebFetch denied access to domain:example.com".
  asked: [website blocked by a rule, claude cannot open a url]
  probe: refusal-messages
  expect:
    deny-rules: { fetch: WebFetch denied access to domain:example.com }

- id: message-no-such-tool
  statement: A call to an MCP tool that a deny rule names, such as `mcp__github__create_issue`, fails with "No such tool available".
  asked: ["Error: No such tool available", mcp tool disappeared, tool is missing although the server is connected]
  probe: refusal-messages
  expect:
    deny-rules: { mcp: "No such tool available: mcp__github__create_issue" }

- id: message-agent-denied
  statement: A subagent that `Agent(Explore)` denies fails with "Agent type 'Explore' has been denied by permission rule", followed by the rule and its scope.
  asked: [subagent will not launch, explore agent is blocked]
  probe: refusal-messages
  expect:
    deny-rules: { agent: Agent type 'Explore' has been denied by permission rule 'Agent(Explore)' from projectSettings }

- id: message-skill-denied
  statement: When Claude calls a skill that `Skill(deploy)` denies, the call fails with "Skill execution blocked by permission rules".
  asked: [claude is refused my skill, skill will not run]
  probe: refusal-messages
  expect:
    deny-rules: { skill: Skill execution blocked by permission rules }

- id: message-requires-approval
  statement: In a headless run, `npm test` with no allow rule fails with "This command requires approval".
  asked: [claude -p cannot run my tests, bash fails in CI, github action needs approval for a command]
  probe: refusal-messages
  expect:
    no-rule: { command: This command requires approval }

- id: message-multiple-operations
  statement: In a headless run, `npm test && make` with no allow rule fails with "This Bash command contains multiple operations", and a list of the parts that need approval.
  asked: [The following part requires approval, chained command refused in CI, compound command is not allowed]
  probe: refusal-messages
  expect:
    no-rule: { parts: "This Bash command contains multiple operations. The following parts require approval: npm test, make" }

- id: message-write-not-granted
  statement: In a headless run, a Write call on an ordinary project file, with no allow rule, fails with "Claude requested permissions to write to …, but you haven't granted it yet".
  asked: ["Claude requested permissions to read from, but you haven't granted it yet", claude -p does not change files, cannot create a file in CI]
  probe: refusal-messages
  expect:
    no-rule: { write: "Claude requested permissions to write to /srv/app/notes.txt, but you haven't granted it yet" }

- id: message-tool-not-granted
  statement: In a headless run, an MCP tool that no rule allows fails with "Claude requested permissions to use …, but you haven't granted it yet".
  asked: [mcp tool refused in CI, sdk tool call is not permitted, claude -p cannot use my server]
  probe: refusal-messages
  expect:
    no-rule: { mcp: "Claude requested permissions to use mcp__github__list_issues, but you haven't granted it yet" }

- id: message-sensitive-file
  statement: "In a headless run, a Write call on `.git/hooks/pre-commit` fails with \"Claude requested permissions to edit … which is a sensitive file\"."
  asked: [cannot write a git hook, protected path refused in CI]
  probe: refusal-messages
  expect:
    no-rule: { protected: Claude requested permissions to edit /srv/app/.git/hooks/pre-commit which is a sensitive file }

- id: message-outside-working-directories
  statement: In a headless run, `ls` of a folder outside the project fails with "ls in … was blocked. For security, Claude Code may only list files in the allowed working directories".
  asked: ["cd was blocked. For security, Claude Code may only change directories to the allowed working directories for this session", cannot reach a sibling repository, access a parent folder]
  probe: refusal-messages
  expect:
    no-rule: { outside: "ls in '/srv/other' was blocked. For security, Claude Code may only list files in the allowed working directories" }

- id: message-redirect-needs-approval
  statement: In a headless run, `echo done > notes.txt` fails with "Output redirection to … needs approval".
  asked: ["Output redirection to was blocked. For security, Claude Code may only write to files in the allowed working directories", blocked although the file is in my project, cannot save command output to a file]
  probe: refusal-messages
  expect:
    no-rule: { redirect: Output redirection to '/srv/app/notes.txt' needs approval. The path is inside the working directories }
  earlier:
    2.1.251: The wording is "Output redirection to '…' was blocked. For security, Claude Code may only write to files in the allowed working directories".

- id: message-ask-rule
  statement: 'With `Bash(npm *)` allowed and `Bash(npm publish *)` in the project''s `ask` list, the terminal''s prompt for `npm publish` names the ask rule and its scope: "Rule … from shared project settings says to ask".'
  asked: [Permission rule requires confirmation for this command, which rule causes this prompt, /permissions to update rules]
  probe: prompt-messages
  expect:
    prompts: { rule: Rule Bash(npm publish *) from shared project settings says to ask }
  earlier:
    2.1.251: The wording is "Permission rule Bash(npm publish *) requires confirmation for this command".

- id: message-dont-ask-mode
  statement: In `dontAsk` mode, a command that needs approval, such as `npm test` with no allow rule, fails with "Permission to use Bash has been denied because Claude Code is running in don't ask mode".
  asked: [tools are auto-denied, everything is refused without a prompt]
  probe: refusal-messages
  expect:
    dont-ask: { command: Permission to use Bash has been denied because Claude Code is running in don't ask mode }

- id: message-plan-mode
  statement: In a headless run in `plan` mode, a Write call on an ordinary project file fails with "Cannot write to … while in plan mode".
  asked: [edits refused while planning, stuck in plan mode in CI]
  probe: refusal-messages
  expect:
    plan: { write: Cannot write to /srv/app/notes.txt while in plan mode }

- id: message-bash-variable
  statement: Under `Bash(npm *)`, `npm test $FILE` still needs approval. The reason given is "A variable in this command can't be checked before it runs".
  asked: [Contains simple_expansion, Contains expansion, Part of this command cannot be checked in advance, for loop prompts every time, dollar sign triggers a prompt]
  probe: refusal-messages
  expect:
    bash: { variable: A variable in this command can't be checked before it runs }
  earlier:
    2.1.251: The wording is "Contains simple_expansion".
    2.1.287: The wording is "Part of this command (a variable) cannot be checked in advance".

- id: message-bash-nested-command
  statement: Under `Bash(npm *)`, `npm test $(ls src)` still needs approval. The reason given is "A nested command in this command can't be checked before it runs".
  asked: [Contains command_substitution, Command contains $() command substitution, subshell argument triggers a prompt]
  probe: refusal-messages
  expect:
    bash: { nested: A nested command in this command can't be checked before it runs }
  earlier:
    2.1.251: The wording is "Contains command_substitution".
    2.1.287: The wording is "Part of this command (the output of another command) cannot be checked in advance".

- id: message-bash-quoted-text
  statement: Under `Bash(npm *)`, `npm test "$(ls src)"` still needs approval. The reason given is "Quoted text in this command can't be checked before it runs".
  asked: [Contains shell syntax (string) that cannot be statically analyzed, "Unhandled node type: string", double quotes trigger a prompt]
  probe: refusal-messages
  expect:
    bash: { quoted: Quoted text in this command can't be checked before it runs }
  earlier:
    2.1.251: The wording is "Contains shell syntax (string) that cannot be statically analyzed".
    2.1.287: The wording is "Part of this command (quoted text) cannot be checked in advance".

- id: message-bash-cd-then-git
  statement: '`cd src && git status` needs approval. The reason given begins "This command changes directory before running a version-control command".'
  asked: ["This command changes directory before running git, which can execute untrusted hooks from the target directory", Compound commands with cd and git require approval to prevent bare repository attacks, cd and git prompts every time]
  probe: refusal-messages
  expect:
    bash: { git: "This command changes directory before running a version-control command, which can pick up untrusted hooks or repository configuration from the target directory" }
  earlier:
    2.1.251: The wording is "This command changes directory before running git, which can execute untrusted hooks from the target directory".

- id: message-bash-cd-then-redirect
  statement: "Under `Bash(npm *)`, a headless run refuses `cd src && npm test > out.txt`. Claude is told \"Commands that change directories and write via output redirection require explicit approval\"."
  asked: [Compound command contains cd with output redirection - manual approval required to prevent path resolution bypass, cd with a redirect prompts, "This command changes folder, so where it saves its output can't be checked before it runs"]
  probe: refusal-messages
  expect:
    bash: { redirect: Commands that change directories and write via output redirection require explicit approval to ensure paths are evaluated correctly }

- id: message-bash-backslash
  statement: Under `Bash(npm *)`, `npm test my\ file.ts` still needs approval. The reason given is "A backslash before a space or line break in this command can't be checked before it runs".
  asked: [Contains backslash-escaped whitespace, path with spaces prompts every time, Command contains backslash-escaped whitespace that could alter command parsing]
  probe: refusal-messages
  expect:
    bash: { backslash: A backslash before a space or line break in this command can't be checked before it runs }
  earlier:
    2.1.251: The wording is "Contains backslash-escaped whitespace".

- id: message-bash-comment-in-quotes
  statement: 'Under `Bash(python3 *)`, a `python3 -c` script whose second line is a comment still needs approval. The reason given is "A line starting with # inside quotes can hide which files this command uses".'
  asked: ["Newline followed by # inside a quoted argument can hide arguments from path validation", "Command contains a quoted newline followed by a #-prefixed line", multi-line python prompts]
  probe: refusal-messages
  expect:
    bash: { comment: "A line starting with # inside quotes can hide which files this command uses" }
  earlier:
    2.1.251: 'The wording is "Newline followed by # inside a quoted argument can hide arguments from path validation".'

- id: message-bash-brace-and-quote
  statement: "Under `Bash(python3 *)`, a `<<EOF` here-document whose text is `print({\"a\": 1})` still needs approval. The reason given is \"A quote after an opening brace in this command can't be checked before it runs\"."
  asked: [Contains brace with quote character (expansion obfuscation), json in a heredoc prompts, inline script flagged as obfuscation]
  probe: refusal-messages
  expect:
    bash: { brace: A quote after an opening brace in this command can't be checked before it runs }
  earlier:
    2.1.251: The wording is "Contains brace with quote character (expansion obfuscation)".

- id: message-bash-dangerous-rm
  statement: Under `Bash(rm *)`, `rm -rf` of the project folder still needs approval. The reason given begins "Dangerous rm operation detected".
  asked: [This requires explicit approval and cannot be auto-allowed by permission rules, Dangerous rm operation on critical path, deleting a folder prompts]
  probe: refusal-messages
  expect:
    bash: { removal: "Dangerous rm operation detected: '/srv/app'" }

- id: message-sandbox-read-only
  statement: With the sandbox on, `touch ~/.npmrc` fails with "Read-only file system", while `touch notes.txt` in the project works.
  asked: ["EROFS: read-only file system", npm cannot write its cache in the sandbox, sandbox blocks writing outside the project]
  probe: sandbox-messages
  expect:
    commands: { write: "touch: cannot touch '/home/dev/.npmrc': Read-only file system", inside: [MK_WRITTEN] }

- id: message-sandbox-connection-blocked
  statement: 'With the sandbox on and `blocked.test` in `deniedDomains`, `curl -sS` of an `http://` address on that host gets "Connection blocked by network allowlist".'
  asked: [blocked-by-allowlist, sandbox refuses a host]
  probe: sandbox-messages
  expect:
    commands: { http: Connection blocked by network allowlist }

- id: message-sandbox-tunnel-failed
  statement: 'With the sandbox on and `blocked.test` in `deniedDomains`, `curl -sS` of an `https://` address on that host fails with "CONNECT tunnel failed, response 403".'
  asked: ["curl: (56) Received HTTP code 403 from proxy after CONNECT", no network in the sandbox, 403 from the proxy]
  probe: sandbox-messages
  expect:
    commands: { https: "CONNECT tunnel failed, response 403" }

- id: message-hook-blocked-call
  statement: "When a `PreToolUse` hook exits with 2 on a Bash call and prints no JSON, the call is blocked. Claude is told \"PreToolUse:Bash hook error\", with the hook's command and its standard error."
  asked: [PreToolUse:Bash hook returned blocking error, operation blocked by hook, my working guard is labelled an error]
  probe: hook-messages
  expect:
    before-tool: { blocks: "PreToolUse:Bash hook error: [/probe/hooks/0.sh]: Not on main", blocksCall: deny }

- id: message-hook-failed
  statement: 'When a `PreToolUse` hook exits with 1 and prints nothing, a Bash call goes on. In the main conversation, the terminal shows "PreToolUse:Bash hook failed", with the exit code and "No stderr output".'
  asked: ["Failed with non-blocking status code: No stderr output", PreToolUse:Bash hook error, SessionStart:startup hook error, PostToolUse hook error on every call]
  probe: hook-messages
  expect:
    before-tool: { fails: "Hook [command hook] exited with code 1. No stderr output", failsHeading: PreToolUse:Bash hook failed, failsCall: allow }
  earlier:
    2.1.251: 'The wording is "PreToolUse:Bash hook error", then "Failed with non-blocking status code: No stderr output".'
    2.1.326: The heading is the same, but the line under it is not in these words.

- id: message-hook-not-found
  statement: 'When the command of a `PreToolUse` hook is the path of a missing script, the call goes on. In the main conversation, the terminal shows that path and "not found", or "ENOENT: no such file or directory" if the hook has `args`.'
  asked: ["hook error /bin/sh: No such file or directory", hook command not found, "Exit 127, likely a missing program"]
  probe: hook-messages
  expect:
    before-tool: { missing: "/srv/app/.claude/hooks/guard.sh: not found", missingCall: allow }
    with-args: { missing: "ENOENT: no such file or directory", missingCall: allow }

- id: message-hook-permission-denied
  statement: 'When the command of a `PreToolUse` hook is the path of a script that is not executable, the call goes on. In the main conversation, the terminal shows that path and "Permission denied", or "EACCES: permission denied" if the hook has `args`.'
  asked: ["hook error /bin/sh: Permission denied", hook needs chmod, hook exit code 126]
  probe: hook-messages
  expect:
    before-tool: { plain: "/srv/app/.claude/hooks/plain.sh: Permission denied", plainCall: allow }
    not-executable-with-args: { plain: "EACCES: permission denied", plainCall: allow }

- id: message-hook-no-event-name
  statement: 'When a `PreToolUse` hook prints a `deny` in a `hookSpecificOutput` with no `hookEventName`, the call goes on. In the main conversation, the terminal shows "Hook JSON output validation failed", and names the missing field.'
  asked: [hookSpecificOutput is missing required field hookEventName, my hook json is rejected]
  probe: hook-messages
  expect:
    before-tool: { unnamed: Hook JSON output validation failed — hookSpecificOutput is missing required field "hookEventName", unnamedCall: allow }

- id: message-hook-invalid-value
  statement: 'When a `PreToolUse` hook prints `{"decision": "deny"}`, the call goes on. In the main conversation, the terminal shows "Hook JSON output validation failed — decision: Invalid option".'
  asked: ["Stop hook error: JSON validation failed", "Hook JSON output validation failed: Invalid input", expected one of approve block]
  probe: hook-messages
  expect:
    before-tool: { invalid: "Hook JSON output validation failed — decision: Invalid option", invalidCall: allow }
  earlier:
    2.1.260: 'The wording is "Hook JSON output validation failed — decision: Invalid input".'

- id: message-prompt-blocked
  statement: When a `UserPromptSubmit` hook exits with 2, the terminal shows "UserPromptSubmit operation blocked by hook", and the message does not reach the model.
  asked: [cannot send any prompt, Original prompt shown after a hook, locked out by a hook]
  probe: hook-messages
  expect:
    before-tool: { prompt: UserPromptSubmit operation blocked by hook, promptSent: false }

- id: message-stop-hook-problem
  statement: "When a `Stop` hook exits with 2 and prints no JSON, the terminal shows \"Stop hook reported a problem\", and Claude is sent the hook's standard error. If stdout is empty and that error has certain words, such as `No such file or directory`, it shows \"Stop hook failed\" instead, and the turn ends."
  asked: [Stop hook error, Ran 1 stop hook, "Stop hook error occurred, ctrl+o to see", stop hook problem]
  probe: hook-messages
  expect:
    stop: { blocks: Stop hook reported a problem, told: [MK_TESTS_FAIL] }
    stop-no-such-file: { heading: Stop hook failed, reason: Hook script appears to be missing, told: [], runs: 1 }
  earlier:
    2.1.251: The wording is "Stop hook error".
    2.1.326: "The wording is \"Stop hook reported a problem\" for a missing file too."

- id: message-stop-hook-cap
  statement: 'When a `Stop` hook keeps blocking and Claude calls no tool, the turn ends at the ninth block. The terminal shows "A hook blocked the turn from ending 9 consecutive times", while `claude -p` with its default text output leaves that out and exits with 0.'
  asked: [overriding and ending turn, Set CLAUDE_CODE_STOP_HOOK_BLOCK_CAP to raise this limit]
  probe: hook-messages
  expect:
    stop: { cap: A hook blocked the turn from ending 9 consecutive times, runs: 9 }
    stop-headless: { stdout: false, stderr: false, runs: 9, exitCode: 0 }

- id: message-max-turns
  statement: "With its default text output, a `claude -p` run that is still calling tools at `--max-turns 1` prints \"Reached max turns (1)\" and exits with 1."
  asked: [error_max_turns, Reached maximum number of turns, CI run stops before it is finished]
  probe: command-line-messages
  expect:
    print: { turns: Reached max turns (1), exitCode: 1 }

- id: message-invalid-cron
  statement: Scheduling a task for `0 9 * * MON-FRI` fails with "Invalid cron expression" and "Expected 5 fields", although it has five.
  asked: [CronCreate rejects my schedule, weekday names in cron]
  probe: skill-and-subagent-messages
  expect:
    calls: { cron: "Invalid cron expression '0 9 * * MON-FRI'. Expected 5 fields: M H DoM Mon DoW." }

- id: message-malformed-json
  statement: A trailing comma in a user settings file opens the "Settings Error" dialog with "Invalid or malformed JSON".
  asked: [Found invalid settings files. They will be ignored, Found 1 invalid settings file, settings.json syntax error]
  probe: launch-messages
  expect:
    error: { json: Invalid or malformed JSON, dialog: Settings Error }
  earlier:
    2.1.260: These words do not appear in the dialog.

- id: message-wrong-type
  statement: "With `\"cleanupPeriodDays\": \"30\"` in `.claude/settings.local.json`, the \"Settings Error\" dialog says \"Expected number, but received string\", and \"Files with errors are skipped entirely, not just the invalid settings\"."
  asked: [Continue without these settings, Invalid value. Expected one of, Invalid Settings on startup]
  probe: launch-messages
  expect:
    error: { value: "cleanupPeriodDays: Expected number, but received string", footer: "Files with errors are skipped entirely, not just the invalid settings", dialog: Settings Error }
  earlier:
    2.1.260: 'The wording is "cleanupPeriodDays: Expected number, but received undefined".'

- id: message-hooks-array
  statement: 'In project settings, a `PreToolUse` entry with no inner `hooks` list opens the "Settings Error" dialog with "hooks: Expected array, but received undefined".'
  asked: [Hooks use a new format with matchers, Hook matcher "hooks" must be an array of hook entries, wrong hook format]
  probe: launch-messages
  expect:
    error: { hooks: "hooks: Expected array, but received undefined", dialog: Settings Error }
    hooks-alone: { dialog: Settings Error, hooks: "hooks: Expected array, but received undefined" }

- id: message-invalid-rule
  statement: The allow rule `WebFetch(example.com)` opens the "Settings Warning" dialog, which says "Invalid permission rule … was skipped".
  asked: [WebFetch permissions must use "domain:" prefix, Tool names must start with uppercase, The values listed above were skipped; the rest of the file is in effect]
  probe: launch-messages
  expect:
    warning: { rule: Invalid permission rule "WebFetch(example.com)" was skipped, dialog: Settings Warning }

- id: message-unknown-hook-event
  statement: "A misspelt event such as `\"PreToolCall\": []` under `hooks` in project settings opens the \"Settings Warning\" dialog, which says \"Unknown hook event … was ignored\"."
  asked: ["hooks: Invalid key in record", hook name is not valid]
  probe: launch-messages
  expect:
    warning: { event: Unknown hook event "PreToolCall" was ignored, dialog: Settings Warning }

- id: message-settings-did-not-load
  statement: "With a trailing comma in `.claude/settings.local.json`, `claude -p` with its default text output prints \"These settings did not load, so nothing in them is in effect\" on standard error."
  asked: ["including hooks, permission rules and sandbox settings", settings warning in CI log]
  probe: command-line-messages
  expect:
    print: { settings: "These settings did not load, so nothing in them is in effect" }
  earlier:
    2.1.251: The run prints no warning in these words.

- id: message-managed-unparsed
  statement: With a trailing comma in `managed-settings.json`, `claude -p` prints "Managed settings document could not be parsed as a JSON object" and exits with 1.
  asked: [claude will not start after a policy change, broken enterprise policy file]
  probe: command-line-messages
  expect:
    managed: { message: Managed settings document could not be parsed as a JSON object; none of its settings are in effect, exitCode: 1 }
  earlier:
    2.1.251: There is no such message, and the run exits with 0.

- id: message-workspace-not-trusted
  statement: 'In a folder that was never trusted, `claude -p` says of a project with one allow rule: "Ignoring 1 permissions.allow entry from .claude/settings.json: this workspace has not been trusted".'
  asked: [Run Claude Code interactively here once and accept the trust dialog, set hasTrustDialogAccepted]
  probe: command-line-messages
  expect:
    print: { untrusted: "Ignoring 1 permissions.allow entry from .claude/settings.json: this workspace has not been trusted" }

- id: message-write-rule-not-matched
  statement: "With the deny rule `Write(docs/**)`, `claude -p` with its default text output warns on standard error that the rule \"is not matched by file permission checks\"."
  asked: [only Edit(path) rules are, "Deny rule never matches, use Edit", Edit rules cover all file-editing tools]
  probe: command-line-messages
  expect:
    print: { rule: Write(docs/**) is not matched by file permission checks }

- id: message-external-imports
  statement: "When the project's `CLAUDE.md` imports `@~/notes.md`, and that file exists outside the project, the terminal opens with the question \"Allow external CLAUDE.md file imports?\""
  asked: [imports files outside the current working directory, Never allow this for third-party repositories]
  probe: launch-messages
  expect:
    import: { dialog: Allow external CLAUDE.md file imports? }

- id: message-unknown-skill
  statement: 'When Claude calls a skill that is saved as `.claude/skills/notes.md`, with no folder of its own, the call fails with "Unknown skill: notes".'
  asked: ["Error: Unknown skill", skill not found, Unknown slash command]
  probe: skill-and-subagent-messages
  expect:
    calls: { unknown: "Unknown skill: notes" }

- id: message-skill-not-for-model
  statement: 'When Claude calls a skill that has `disable-model-invocation: true`, and you have not mentioned it as `/name`, the call fails with "Skill … cannot be used with Skill tool due to disable-model-invocation".'
  asked: [claude cannot invoke my command, one skill cannot call another]
  probe: skill-and-subagent-messages
  expect:
    calls: { disabled: Skill release cannot be used with Skill tool due to disable-model-invocation }

- id: message-skill-command-refused
  statement: In a headless run, when Claude calls a skill whose inline command needs approval, such as `npm test` with no allow rule, the call fails with "Shell command permission check failed for pattern".
  asked: [Bash command permission check failed for pattern, slash command with an exclamation mark fails]
  probe: skill-and-subagent-messages
  expect:
    calls: { inline: 'Shell command permission check failed for pattern "!`npm test`": This command requires approval' }

- id: message-agent-not-found
  statement: When Claude calls a subagent named `helper` whose file has no `description`, the call fails with "Agent type 'helper' not found".
  asked: ["not found. Available agents: general-purpose", custom agent is not recognised]
  probe: skill-and-subagent-messages
  expect:
    calls: { agent: Agent type 'helper' not found }

- id: message-agent-zero-tools
  statement: "A foreground call to a subagent with `tools: read, grep`, in lower case, fails with \"Agent … would be spawned with zero tools\"."
  asked: ["Its tools list resolved to nothing: unrecognized", subagent refuses to start]
  probe: skill-and-subagent-messages
  expect:
    calls: { tools: Agent 'reviewer' would be spawned with zero tools — refusing }

- id: message-mcp-no-type
  statement: "`claude mcp list` reports an entry named `tracker` in `.mcp.json` that has only a `url`, and no `type`, with: MCP server \"tracker\" has a \"url\" but no \"type\"."
  asked: [Does not adhere to MCP server configuration schema, "command: expected string, received undefined", remote server is skipped]
  probe: command-line-messages
  expect:
    lists: { type: MCP server "tracker" has a "url" but no "type" }

- id: message-mcp-invalid-json
  statement: With a trailing comma in `.mcp.json`, `claude mcp list` says "MCP config is not a valid JSON".
  asked: [Failed to parse Project config (shared via .mcp.json), No MCP servers configured]
  probe: command-line-messages
  expect:
    lists: { json: MCP config is not a valid JSON }

- id: message-plugin-invalid-manifest
  statement: "With `\"agents\": \"./agents\"` in a plugin's `plugin.json`, `claude --plugin-dir <folder> plugin list` says \"Plugin … has an invalid manifest file\", and \"Validation errors: agents\"."
  asked: [Failed to load plugin, "agents: Invalid input", plugin will not install]
  probe: command-line-messages
  expect:
    lists: { plugin: Plugin kit has an invalid manifest file, field: "Validation errors: agents" }

- id: bash-prompt-gives-reason
  statement: When `npm test $FILE` prompts despite `Bash(npm *)`, the terminal gives the reason just above "Do you want to proceed?"
  asked: [why is claude asking about this command, what does the line in the prompt mean]
  probe: prompt-messages
  expect:
    prompts: { reasonAboveQuestion: 1 }
