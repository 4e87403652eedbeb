- id: deny-beats-allow
  statement: 'An allow rule for a command makes no exception to a broader deny rule for it: with `Bash(npm *)` denied, `npm test` is refused although `Bash(npm test)` is allowed.'
  asked: [allow rule does not override deny, deny everything except one command, whitelist an exception to a blocked command, which wins allow or deny, permission precedence order, command is blocked although I allowed it, Permission to use Bash with command has been denied, blacklist takes priority over whitelist, block all git but permit git status, more specific rule loses, same command in both lists conflict]
  expect:
    both: { decision: deny }
    control: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: deny-beats-ask
  statement: "With `Bash(cargo *)` denied, `cargo yank app` is refused with no prompt, although the narrower ask rule `Bash(cargo yank *)` matches it. The exact ask rule `Bash(cargo publish)` does prompt."
  asked: [ask rule never asks and is blocked instead, which wins ask or deny, confirm one subcommand and block the rest, rejected outright with no chance to confirm, wanted a confirmation but got a hard block, same pattern under ask and deny]
  probe: rule-order
  expect:
    deny-and-ask: { decision: deny }
    ask-and-allow: { decision: ask }
    deny-and-exact-ask: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: exact-ask-beats-wildcard-deny
  statement: "An ask rule that spells out one simple command, such as `Bash(cargo publish)`, turns the refusal by the deny rule `Bash(cargo *)` into a prompt. A project's ask rule does this to a managed deny rule too."
  asked: [denied command asks for approval instead of being blocked, project overrides enterprise deny policy, ask takes precedence over deny, user can approve a forbidden command]
  probe: rule-order
  expect:
    deny-and-exact-ask: { decision: ask }
    deny-and-ask: { decision: deny }
    managed-deny-and-exact-ask: { decision: ask }
    managed-deny: { decision: deny }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }
  docsSay: Deny rules are evaluated before ask rules, and how specific a rule is never changes that order.
  belief: A matching deny rule always wins.

- id: ask-beats-allow
  statement: 'An ask rule for a single command, a file or an MCP tool outranks a narrower allow rule for the same tool. With `Bash(docker *)` under `ask`, `docker ps` prompts although `Bash(docker ps)` is allowed.'
  asked: [still asks although the command is in my allow list, which wins ask or allow, always allow does not stick, require confirmation before git push, exempt one command from confirmation, make claude check with me before committing, yes and don't ask again is not remembered, always get my sign-off before deploying, ask list takes priority]
  probe: rule-order
  expect:
    ask-and-allow: { decision: ask }
    allowed: { decision: allow }
    ask-and-allow-file: { decision: ask }
    ask-and-allow-mcp: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: allow-rule-skips-prompt
  statement: An allow rule such as `Bash(npm test)` lets the call that it matches run without a prompt. Deny rules, ask rules and built-in checks, such as the one on writes to `.git/`, come first.
  asked: [stop claude asking for permission every time, auto approve a command, how do I whitelist a command, permissions.allow in settings.json, pre-approve tools, my allow list is ignored, tired of clicking yes, run pytest and lint without confirming, permanently trust a command, reduce approval fatigue, example allowlist for settings.local.json]
  probe: rule-order
  expect:
    allowed: { decision: allow }
    no-rule: { decision: ask }
    deny-and-allow: { decision: deny }
    ask-and-allow: { decision: ask }
    allowed-protected: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: unmatched-call-asks
  statement: "When no rule matches, a build command, a write to an ordinary project file, an MCP call or a web fetch prompts. Some documentation sites, such as `docs.python.org`, are fetched without a prompt."
  asked: [why does claude keep asking for permission, Do you want to proceed, what needs approval by default, too many permission prompts, what happens to a command that is not listed, This command requires approval, constant popups interrupt my work, have to babysit every step, but you haven't granted it yet]
  probe: rule-order
  expect:
    no-rule: { decision: ask }
    no-rule-write: { decision: ask }
    no-rule-fetch: { decision: ask }
    no-rule-mcp: { decision: ask }
    documentation-host: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: tools-that-never-ask
  statement: Some tools, such as `Agent` and `CronList`, run with no rule and no prompt.
  asked: [which tools need no permission, subagent started without asking me, tool ran without approval, do I have to whitelist the Task tool, agents spawn with no confirmation, tools exempt from approval]
  probe: rule-order
  expect:
    no-rule-agent: { decision: allow }
    no-rule-cron: { decision: allow }
    no-rule: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/tools-reference, date: 2026-08-22 }

- id: reads-inside-working-directory-allowed
  statement: "The Read tool opens an ordinary file inside the working directory, such as `README.md`, with no rule and no prompt."
  asked: [claude reads my files without asking, can claude see everything in my repo, do I need to allow Read, default file access, which files can it look at out of the box, opened my source code without consent, is my codebase private from claude by default]
  probe: rule-order
  expect:
    read-inside: { decision: allow }
    read-outside: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: reads-outside-working-directory-ask
  statement: Reading a file outside the working directories, such as `/data/report.csv`, prompts. Some of Claude Code's own files, such as the project's auto memory, are exempt.
  asked: [asks permission to read a file in another folder, can claude access my home directory, approval needed for /tmp or a sibling repo, Claude requested permissions to read from, Path is outside allowed working directories, opening a screenshot in Downloads or Desktop needs approval, looking at the parent directory triggers a popup]
  probe: rule-order
  expect:
    read-outside: { decision: ask }
    read-inside: { decision: allow }
    read-memory: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: edits-ask-by-default
  statement: "With no rule, `Edit` and `Write` prompt before they change an ordinary project file such as `src/app.ts`. A Write to a subagent's memory, such as `.claude/agent-memory/reviewer/MEMORY.md`, does not prompt."
  asked: [Do you want to make this edit, asks before every file change, Claude requested permissions to write to, approve each modification, review the diff before it is applied, Do you want to create this file, will it change my code without telling me]
  probe: rule-order
  expect:
    no-rule-edit: { decision: ask }
    no-rule-write: { decision: ask }
    write-agent-memory: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: bare-tool-rule-matches-all
  statement: "An allow rule that is only a tool's name, such as `WebFetch` or `Read`, approves ordinary calls, such as a read of `/data/report.csv`, without naming a site or a path. `Bash(*)` does the same for commands such as `make build`."
  asked: [allow all bash commands, allow every website, rule without parentheses, Bash vs Bash star, permit a whole tool, let it browse any URL, blanket approval for a tool, stop confirming each new domain]
  probe: whole-tool-rules
  expect:
    star: { decision: allow }
    bare: { decision: allow }
    read: { decision: allow }
    edit: { decision: allow }
    other-tool: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: bare-edit-rule-misses-write
  statement: "A bare `Edit` allow rule, with no path, does not cover the Write tool, so a Write to a file such as `notes.md` still prompts."
  asked: [allowed Edit but new files need approval, allow all file changes, Write keeps asking although Edit is allowed, existing files save fine but creating one needs confirmation, do I list both Edit and Write, Do you want to create appears with Edit whitelisted]
  probe: whole-tool-rules
  expect:
    edit: { decision: allow }
    write: { decision: ask }

- id: websearch-rules
  statement: '`WebSearch` prompts when no rule matches, and the allow rule `WebSearch` lets it run.'
  asked: [auto approve web search, searching the internet asks every time, let claude search online, let it google things without confirming, Claude requested permissions to use WebSearch, always permit online lookups]
  probe: whole-tool-rules
  expect:
    search: { decision: allow }
    search-without-rule: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/tools-reference, date: 2026-08-22 }

- id: bare-deny-removes-tool
  statement: A deny rule that is only a tool's name, such as `Bash`, takes that tool away from the model. One that names a path, such as `Read(.env)`, leaves the tool there.
  asked: [disable a built-in tool completely, No such tool available, claude says it has no Bash tool, hide a tool to save context, turn off web access, take away shell access entirely, never let it use the terminal, disable WebSearch and WebFetch, remove unused tools from the system prompt]
  expect:
    bare: { offered: [Read, WebFetch, WebSearch, mcp__github__get_issue] }
    globs: { offered: [Bash, Read] }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: tool-name-globs
  statement: 'In a deny rule, `*` in the tool name is a wildcard: `mcp__*` removes every MCP tool, and `Web*`
    removes `WebFetch` and `WebSearch`.'
  asked: [block all MCP servers at once, disable several tools with one pattern, glob in a denied tool name, forbid every MCP integration, blacklist a family of tools, deny all tools with an asterisk]
  probe: bare-deny-removes-tool
  expect:
    bare: { offered: [Read, WebFetch, WebSearch, mcp__github__get_issue] }
    globs: { offered: [Bash, Read] }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: allow-tool-glob-needs-server
  statement: "In the allow list, a wildcard in a tool's name works after the whole `mcp__server__` prefix of that name, as in `mcp__docs__*`. The rules `*`, `Web*`, `mcp__*` and `mcp__git*` approve nothing."
  asked: [allow all MCP tools, MCP wildcard permission not working, allow everything with a star, auto approve every MCP server, mcp__* in allow still asks, one rule to trust every tool, catch-all asterisk in the whitelist does nothing]
  probe: rules-that-match-nothing
  expect:
    star: { decision: ask }
    mcp-star: { decision: ask }
    mcp-named: { decision: allow }
    web-star: { decision: ask }
    mcp-server-star: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: tool-names-are-case-sensitive
  statement: A rule whose tool name is in the wrong case, such as `read(notes.md)`, matches nothing.
  asked: [lowercase rule is ignored, does capitalisation matter in permissions, deny rule typo has no effect, bash or Bash in settings, Tool names must start with uppercase, wrote the tool in small letters]
  probe: rules-that-match-nothing
  expect:
    wrong-case: { decision: allow }
    right-case: { decision: deny }

- id: parameter-rules
  statement: "A deny or ask rule can match an input field other than the tool's main one, though not on `WebFetch`. The deny rule `Agent(model:opus)` refuses a call that sets `model` to `opus`, but not one that leaves it out."
  asked: [block a tool call by its argument, stop subagents from using an expensive model, permission based on a parameter value, forbid opus for agents to save money, block run_in_background, match on tool input]
  probe: rules-that-match-nothing
  expect:
    timeout-field: { decision: deny }
    command-field: { decision: allow }
    model-given: { decision: deny }
    model-left-out: { decision: allow }
    ask-field: { decision: ask }
    fetch-field: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: parameter-rules-never-allow
  statement:
    An allow rule of the form `Tool(parameter:value)`, such as `Bash(run_in_background:true)`, does not
    approve a call that sets the field.
  asked: [auto approve background commands, allow by parameter has no effect]
  probe: rules-that-match-nothing
  expect:
    allow-parameter: { decision: ask }
    timeout-field: { decision: deny }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: parameter-rules-skip-main-field
  statement: "A deny rule cannot match on the `command` field of Bash or the `file_path` field of Read by its name: `Bash(command:ls *)` does not refuse `ls src`."
  asked: [command prefix in a rule is ignored, deny by file_path parameter not working]
  probe: rules-that-match-nothing
  expect:
    command-field: { decision: allow }
    path-field: { decision: allow }
    timeout-field: { decision: deny }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: write-path-rules-ignored
  statement: "A `Write` rule that names a file or folder, such as `Write(docs/**)`, neither allows nor refuses a write. Nor does such a deny rule for `MultiEdit` or `NotebookEdit` stop the Write tool; `Edit(path)` does."
  asked: [Write deny rule not working, claude overwrote a file that I blocked, Write permission still prompts, my deny rule is ignored, prevent claude from creating files in a folder, Write allow pattern has no effect, Write(*) or Write(**) pattern does nothing, is not matched by file permission checks, MultiEdit rule obsolete, scoped write access is not honored]
  probe: rules-that-match-nothing
  expect:
    write-allow: { decision: ask }
    write-deny: { decision: allow }
    edit-deny: { decision: deny }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }
  belief: '`Write(path)` in the deny list stops Claude from writing that file.'

- id: edit-rules-cover-write
  statement: An `Edit` rule with a path, such as `Edit(src/**)`, governs the Write tool too, in the allow list and in the deny list.
  asked: [protect a file from modification, make a folder read-only for claude, allow changes in one directory only, difference between Edit and Write permissions, stop claude changing my tests, don't touch this file, lock migrations or package-lock.json against changes, keep hands off generated code, only let it modify docs]
  probe: rules-that-match-nothing
  expect:
    edit-allow: { decision: allow }
    edit-deny: { decision: deny }
    write-allow: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: path-rule-double-slash-is-absolute
  statement: 'In a `Read` or `Edit` rule, two slashes start an absolute path: `Read(//data/keys/**)` covers `/data/keys`.'
  asked: [block a file outside the project, full path syntax in permissions, allow access to /tmp, double slash in a rule, why two slashes before Users, rule from the filesystem root, how to write /etc or /var in a permission]
  probe: path-anchors
  expect:
    double-slash: { decision: deny }
    double-slash-in-project: { decision: allow }
    edit-double-slash: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: path-rule-single-slash-is-relative
  statement: In project settings, `/path` in a `Read` or `Edit` rule starts at the project, so
    `Read(/etc/app.conf)` does not match the file `/etc/app.conf`.
  asked: [my deny rule is ignored, absolute path in deny not working, claude still reads a blocked file, allow rule with a full path still prompts, leading slash in a permission path, block a file outside the project, Read(/Users/me/**) does not match, rule with /home/user path not honored, Edit(/tmp/**) keeps asking]
  probe: path-anchors
  expect:
    single-slash: { decision: ask }
    single-slash-in-project: { decision: deny }
    edit-single-slash: { decision: ask }
    edit-single-slash-in-project: { decision: deny }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }
  belief: A rule whose path starts with one slash names an absolute path.

- id: path-rule-tilde-is-home
  statement: In a `Read` or `Edit` rule, `~/path` starts at the home directory.
  asked: [block my ssh keys and aws credentials, tilde in a permission path, protect dotfiles in my user folder, keep it out of Documents and Downloads, refer to $HOME in a file rule, portable path without my username]
  probe: path-anchors
  expect:
    home: { decision: deny }
    home-in-project: { decision: allow }
    edit-home: { decision: deny }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: path-rule-relative-to-working-directory
  statement: '`Read(./config/prod.json)` counts from the working directory, so it misses `api/config/prod.json`. A `./` does not pin a single name: the deny rule `Read(./token.txt)` also covers `api/token.txt`.'
  asked: [relative path in a permission rule, deny misses the same file in a subpackage, what does dot slash mean in a rule]
  probe: path-anchors
  expect:
    relative: { decision: deny }
    relative-nested: { decision: allow }
    dot-name-nested: { decision: deny }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: path-rule-bare-name-any-depth
  statement: "The deny rule `Read(.env)` covers that name at any depth in the working directory. It misses `.env.production`, and a `.env` in a parent folder that you have not added."
  asked: [stop claude reading my .env, claude still reads .env.local, hide secrets from claude, exclude sensitive files, claudeignore, block env files in subfolders, File is in a directory that is denied by your permission settings, ignore file like cursorignore or aiignore, gitignored files are still readable, ignorePatterns replacement, blacklist dotenv files, Permission to read has been denied]
  probe: path-anchors
  expect:
    name: { decision: deny }
    name-nested: { decision: deny }
    name-above: { decision: ask }
    name-longer: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: path-rule-directory-depth
  statement: "The pattern `src/**` matches only the top-level `src` in an allow rule, but a folder of that name at any depth in a deny rule. In an allow rule, `**/lib/**` matches at any depth."
  asked: [allow rule misses nested packages in a monorepo, deny blocks a subdirectory with the same name, recursive folder permission, exclude node_modules or dist everywhere, do I need a leading double asterisk, match a directory at every level]
  probe: path-anchors
  expect:
    allow-directory: { decision: allow }
    allow-directory-nested: { decision: ask }
    deny-directory-nested: { decision: deny }
    allow-any-depth: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: path-rule-wildcards
  statement: 'In a path rule, `*` and `?` match within one name, `/**/` crosses folders, and `{a,b}` is not expanded. A rule that matches a folder covers its contents: the deny rule `Read(dumps/*)` refuses `dumps/old/a.sql`, and the allow rule `Edit(docs/*)` approves `docs/old/a.md`.'
  asked: [glob syntax for file permissions, brace pattern not matching, block files by extension, single star vs double star, deny all .pem and .key files, can I use regex for file paths, several file types in curly braces]
  probe: path-anchors
  expect:
    star: { decision: deny }
    star-deeper: { decision: allow }
    two-stars: { decision: deny }
    question-mark: { decision: deny }
    braces: { decision: allow }
    star-folder: { decision: deny }
    allow-star-folder: { decision: allow }
    allow-star-elsewhere: { decision: ask }
    question-mark-slash: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: path-rule-case
  statement: "The names written in a path rule match in either case, even on Linux: the deny rule `Read(Private.md)` refuses `private.md`, and the allow rule `Edit(src/**)` covers `SRC/a.ts`."
  asked: [are file permissions case sensitive, uppercase file name matched by a lowercase pattern]
  probe: path-anchors
  expect:
    deny-other-case: { decision: deny }
    allow-other-case: { decision: allow }
    allow-directory-nested: { decision: ask }

- id: path-rule-negation
  statement: "A `!` rule can make an exception to an earlier pattern in the same deny list: after `Read(*.local)`, `Read(!shared.local)` reopens that file. It does not reopen one file under `Read(secrets/**)`, which denies a whole folder, or under a pattern that starts with `/`, such as `Read(/certs/*)`."
  asked: [deny .env but allow .env.example, exclude one file from a deny pattern, negation in permissions, block all except one file, let it see the sample env template only, unignore a file with an exclamation mark, carve out an exception from blocked files]
  probe: path-anchors
  expect:
    negated: { decision: allow }
    not-negated: { decision: deny }
    negated-in-folder: { decision: deny }
    negated-anchored: { decision: deny }

- id: read-deny-blocks-edits
  statement: A deny rule such as `Read(secrets/**)` also refuses the Edit and Write tools on those paths. It does not stop a shell redirect from writing there.
  asked: [File is covered by a Read deny rule in your permission settings and cannot be written, claude cannot create .env, let claude write a file but not see it, cannot update a file I only hid from reading, write-only access, adding a key to .env is rejected]
  probe: path-anchors
  expect:
    write-under-read-deny: { decision: deny }
    edit-under-read-deny: { decision: deny }
    allow-directory: { decision: allow }
    write-under-read-deny-and-edit-allow: { decision: deny }
    redirect-under-read-deny: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: disallowed-read-leaves-edits
  statement: A bare `Read` in a settings file's deny list refuses the Write tool too. `--disallowedTools Read` does not, unless it names a path.
  asked: [disallowedTools behaves differently from deny, denying Read broke file creation]
  expect:
    flag: { decision: allow }
    flag-with-path: { decision: deny }
    settings: { decision: deny }

- id: edit-allow-grants-read
  statement: "An allow rule such as `Edit(//data/out/**)` also lets the Read tool open ordinary files there. `cat` on them still prompts."
  asked: [do I need both Read and Edit rules, does write access imply read access, editable folder is also viewable, read and write permission in one entry, cat asks where Edit is permitted]
  probe: path-anchors
  expect:
    read-under-edit-allow: { decision: allow }
    read-beside-edit-allow: { decision: ask }
    cat-under-edit-allow: { decision: ask }

- id: path-rule-slash-anchor-by-scope
  statement: "In user settings, `Read(/secrets/**)` means `~/.claude/secrets`, and misses the project's folder of that name. In managed settings, local settings and `--disallowedTools`, it covers the project's when the session starts at the project's root."
  asked: [global deny rule does not apply to my project, rule works in project settings but not in my home settings, what is a path relative to, path in ~/.claude/settings.json resolves to the wrong place, block a folder in all my projects, base directory of patterns in global config]
  expect:
    user: { decision: allow }
    user-config-folder: { decision: deny }
    managed: { decision: deny }
    local: { decision: deny }
    flag: { decision: deny }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: path-rule-symlinks
  statement: 'The Read tool follows a symbolic link before it decides: a link to a denied file is refused, and a link that leaves the working directory prompts.'
  asked: [can a symlink bypass a deny rule, symlinked file asks for permission, shortcut to a secret file, are soft links resolved for permissions, ln -s to a folder outside the repo, stow dotfiles trigger approval]
  expect:
    links: { decisions: [deny, ask, allow] }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: read-rules-cover-search
  statement: The deny rule `Read(secrets/**)` refuses the Grep and Glob tools a search of that folder.
  asked: [can search leak a blocked file, exclude a directory from code search, search finds nothing in a denied folder, keep a folder out of Grep results, stop it scanning vendor or build output, do I need separate Grep and Glob rules]
  expect:
    searches: { decisions: [deny, deny, allow] }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: additional-directories
  statement: "Ordinary files in a directory from `permissions.additionalDirectories` are read without a prompt, as they are with `--add-dir`. With the setting, writing one prompts in `default` mode and runs in `acceptEdits`."
  asked: [give claude access to another folder, work across two repositories, stop prompts for a sibling project, add a second workspace, access files outside the project, frontend and backend in separate folders, make /add-dir permanent, multi-root project, include a shared library next to my repo]
  expect:
    setting: { decision: allow }
    flag: { decision: allow }
    elsewhere: { decision: ask }
    write: { decision: ask }
    write-accepting-edits: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: webfetch-domain-rules
  statement: '`WebFetch(domain:example.com)` matches that host in any letter case, and none of its subdomains.'
  asked: [allow a website, allowed domain still asks for www, whitelist a URL for fetching, Do you want to allow Claude to fetch this content, always trust github.com links, block a specific site, stop confirming documentation pages]
  probe: web-rules
  expect:
    host: { decision: allow }
    subdomain: { decision: ask }
    host-in-capitals: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: webfetch-domain-wildcards
  statement: '`WebFetch(domain:*.example.com)` matches subdomains at any depth, but not `example.com` itself. `WebFetch(domain:example.*)` matches `example.org`, but not `example.co.uk`.'
  asked: [allow a site and all its subdomains, wildcard domain not working, star in a host name, apex domain not covered by the asterisk, match docs and api hosts with one entry, "*.github.com misses github.com"]
  probe: web-rules
  expect:
    star-subdomain: { decision: allow }
    star-apex: { decision: ask }
    star-last: { decision: allow }
    star-last-two-labels: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: webfetch-international-domains
  statement: A rule for a host outside ASCII works in either form, `WebFetch(domain:bücher.example)` or `WebFetch(domain:xn--bcher-kva.example)`.
  asked: [punycode in a fetch rule, block an IDN or unicode domain]
  expect:
    as-written: { decision: deny }
    encoded: { decision: deny }
    other-host: { decision: ask }
  earlier:
    2.1.251: Only the `xn--` form matches, so a deny rule for `bücher.example` stops nothing.

- id: webfetch-rule-needs-domain-prefix
  statement: "A `WebFetch` rule that names a site without `domain:`, such as `WebFetch(example.com)` or `WebFetch(https://example.com/*)`, matches nothing."
  asked: [URL pattern in permissions not working, fetch still asks for an allowed site, allow only one path of a website, "WebFetch permissions use domain format, not URLs", https link in the allow list does nothing, correct syntax for a site permission]
  probe: web-rules
  expect:
    no-prefix: { decision: ask }
    url: { decision: ask }
    host: { decision: allow }
    deny-no-prefix: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: webfetch-preapproved-domains
  statement: '`WebFetch` reaches some documentation hosts, such as `docs.python.org`, with no rule and no prompt.'
  asked: [claude fetched a page without asking, built-in list of trusted websites, preapproved domains, which sites need no approval, went online without my consent, official docs load with no confirmation]
  probe: web-rules
  expect:
    documentation-host: { decision: allow }
    subdomain: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/tools-reference, date: 2026-08-22 }

- id: mcp-server-rule
  statement: "`mcp__db` and `mcp__db__*` each match all tools of the MCP server named `db`. `mcp__db` does not match those of a server named `db2`."
  asked: [allow all tools from one MCP server, MCP keeps asking for permission, auto approve playwright or github tools, MCP permission syntax, trust a whole server, approving every browser click is tedious, whitelist context7 or supabase entirely, Claude requested permissions to use mcp__, block everything from one integration]
  probe: mcp-rules
  expect:
    server: { decision: allow }
    server-star: { decision: allow }
    longer-server-name: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: mcp-tool-rule
  statement: "`mcp__server__tool` matches one MCP tool, and `mcp__server__get_*` matches the server's tools
    whose names start with `get_`."
  asked: [allow only read-only MCP tools, approve a single MCP function, MCP permission by prefix, let it list and get but not create or delete, per-tool approval for Jira or Linear, forbid one destructive MCP action]
  probe: mcp-rules
  expect:
    tool: { decision: allow }
    other-tool: { decision: ask }
    prefix: { decision: allow }
    other-prefix: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: mcp-rule-takes-no-specifier
  statement: "In a settings file, an MCP rule with plain text or `*` in parentheses, such as the allow rule `mcp__slack__post(*)` or the deny rule `mcp__db__query(drop)`, matches nothing."
  asked: [MCP allow rule with brackets still prompts, MCP deny with an argument is ignored, star after an MCP tool name, MCP rules do not support patterns in parentheses, (*) suffix on an mcp entry, Bash style syntax for MCP permissions]
  probe: mcp-rules
  expect:
    allow-specifier: { decision: ask }
    deny-specifier: { decision: allow }
    tool: { decision: allow }

- id: mcp-parameter-rules
  statement: 'A deny rule can match an input field of an MCP tool: `mcp__db__run(sql:drop*)` refuses a call whose `sql` starts with `drop`.'
  asked: [block dangerous SQL through MCP, restrict an MCP tool by its arguments, filter MCP calls by parameter, prevent DROP TABLE on my postgres server, stop posting to one Slack channel, guard a database tool by query text]
  probe: mcp-rules
  expect:
    parameter: { decision: deny }
    other-value: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }
  earlier:
    2.1.251: The rule matches nothing, so the call is not refused.

- id: agent-rules
  statement: 'The deny rule `Agent(Explore)` refuses an `Agent` tool call for that type of subagent and leaves the other types available.'
  asked: [disable a built-in subagent, stop claude delegating to Explore, block one custom agent, turn off the Plan or general-purpose agent, never spawn a certain helper, blacklist an agent type]
  expect:
    denied: { decision: deny }
    other: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: task-rule-is-agent-alias
  statement: "A deny rule written for `Task`, the tool's former name, applies to `Agent`: `Task(NAME)` refuses an `Agent` tool call for that type of subagent."
  asked: [Task tool was renamed, do my old Task permissions still work, Task vs Agent in settings, legacy Task(Explore) entry, which name for the subagent tool in deny]
  probe: agent-rules
  expect:
    old-name: { decision: deny }
    other: { decision: allow }

- id: agent-ask-rule-does-not-prompt
  statement: "The ask rule `Agent(Plan)` does not prompt before that subagent starts. The ask rule `Agent` does, and so does `Agent(subagent_type:Plan)` when the call spells the type exactly `Plan`."
  asked: [require approval before spawning a subagent, subagent launches without confirmation, ask rule for an agent is ignored, check with me before delegating, confirm each agent launch, gate subagents behind a yes or no]
  probe: agent-rules
  expect:
    ask-rule: { decision: allow }
    bare-ask-rule: { decision: ask }
    field-ask-rule: { decision: ask }

- id: skill-rules
  statement: The allow rule `Skill(deploy)` matches that skill with or without arguments. The deny rule `Skill(deploy *)` also matches other skills whose names start with `deploy`, such as `deploy-prod`.
  asked: [stop claude from using a skill, auto approve a skill, blocking one skill blocked another, skill permission syntax, whitelist a slash command, forbid the model from invoking one skill, stop the Use skill confirmation]
  expect:
    no-rule: { decisions: [allow, ask, ask, ask] }
    name: { decisions: [allow, allow, allow, ask] }
    prefix: { decisions: [allow, deny, deny, deny] }
  docs: { url: https://code.claude.com/docs/en/skills, date: 2026-08-22 }
  docsSay: The form with a wildcard is presented as the way to match the named skill with any arguments.

- id: skill-calls-without-rule
  statement: "With no rule, Claude invokes a skill that holds only instructions without a prompt. A skill that lists tools under `allowed-tools` prompts."
  asked: [why does one skill ask for permission and another not, Use skill approval dialog, skill ran without asking, allowed-tools frontmatter causes a confirmation, do skills need approval, Execute skill popup]
  probe: skill-rules
  expect:
    no-rule: { decisions: [allow, ask, ask, ask] }
  docs: { url: https://code.claude.com/docs/en/tools-reference, date: 2026-08-22 }
  docsSay: The tools table lists `Skill` as needing permission, with no exception for plain skills.

- id: allowed-tools-flag
  statement: '`--allowedTools` adds allow rules. It does not refuse what it leaves out, and a deny rule in
    settings still wins.'
  asked: [allowedTools does not restrict other tools, pass permissions on the command line, approve commands in CI, claude used a tool that I did not list, grant tools to a script or GitHub Action, --allowed-tools is not a whitelist, SDK allowed_tools still lets other tools run]
  probe: rule-flags
  expect:
    allowed: { decision: allow }
    not-listed: { decision: ask }
    denied-in-settings: { decision: deny }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: disallowed-tools-flag
  statement: '`--disallowedTools` adds deny rules, which beat allow rules in settings.'
  asked: [block a command for one run, forbid a tool from the command line, disable git push in CI, blacklist tools at launch, disallowed_tools in the SDK, temporary ban without editing config]
  probe: rule-flags
  expect:
    disallowed: { decision: deny }
    allowed-in-settings: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: hook-allow-skips-prompt
  statement: A `PreToolUse` hook that answers `allow` lets a call such as `make build` run without a prompt. Deny rules, ask rules and some built-in checks still apply.
  asked: [auto approve with a script, permissionDecision allow, approve commands programmatically, write my own approval logic, regex based auto approval, custom gatekeeper says yes for me]
  probe: hook-and-rules
  expect:
    allow-no-rule: { decision: allow }
    no-hook-no-rule: { decision: ask }
    allow-deny-rule: { decision: deny }
    allow-ask-rule: { decision: ask }
    allow-protected-path: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: hook-allow-keeps-deny-and-ask-rules
  statement: "A `PreToolUse` hook that answers `allow`, and leaves the input as it is, does not override rules. A deny rule such as `Bash(curl *)` still refuses the call, and an ask rule such as `Bash(npm publish)` still prompts."
  asked: [hook approves but claude still asks, can a hook bypass the deny list, permissionDecision allow is ignored, hooks vs permissions precedence, hook returned allow yet the call was blocked, settings overrule my hook's decision, which has the last word hook or rule]
  probe: hook-and-rules
  expect:
    allow-deny-rule: { decision: deny }
    allow-ask-rule: { decision: ask }
    allow-no-rule: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: hook-allow-keeps-safety-checks
  statement: A `PreToolUse` hook's `allow` does not skip the prompt when the Write tool targets `.git/`, or for a plain `rm -rf` on the working directory.
  asked: [hook cannot auto approve a sensitive file, approved by my hook but a dangerous rm still asks]
  probe: hook-and-rules
  expect:
    allow-protected-path: { decision: ask }
    allow-critical-path: { decision: ask }
    allow-no-rule: { decision: allow }

- id: hook-ask-forces-prompt
  statement:
    "A `PreToolUse` hook that answers `ask` prompts for a call that an allow rule matches. A Bash deny rule such as `Bash(curl *)` still refuses."
  asked: [force a confirmation from a script, permissionDecision ask, make a whitelisted command need approval, hook that asks are you sure, escalate risky commands to the user, human in the loop from PreToolUse]
  probe: hook-and-rules
  expect:
    ask-allow-rule: { decision: ask }
    ask-deny-rule: { decision: deny }
    no-hook-allow-rule: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: hook-deny-beats-allow-rule
  statement: A `PreToolUse` hook that answers `deny` refuses a call that an allow rule matches.
  asked: [block some uses of an allowed command, permissionDecision deny, does a hook run for whitelisted tools, allow all of Bash and veto dangerous commands with a hook, guard script overrides the whitelist, permit git but stop force push with a hook]
  probe: hook-and-rules
  expect:
    deny-allow-rule: { decision: deny }
    no-hook-allow-rule: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: powershell-rules
  statement: '`PowerShell` rules take the same wildcards as `Bash` rules, ignore case, treat a cmdlet and its
    common aliases alike, and must match each command of a pipeline or list.'
  asked: [permission syntax on Windows, allow Get-ChildItem or ls in pwsh, cmdlet alias in a deny rule, whitelist dotnet build in PowerShell, block Remove-Item, PowerShell tool keeps needing approval]
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }
  whyUnprobed: The probes run on Linux, without PowerShell.

- id: windows-paths-normalised
  statement:
    On Windows, paths are put in POSIX form before rules are matched, so `C:\Users\alice` is matched by
    `//c/Users/alice`.
  asked: [drive letter in a permission rule, backslash path in deny not working, block a folder on C drive, C:\Users path in settings.json, forward or back slashes on Windows, //c/ path format]
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }
  whyUnprobed: The probes run on Linux only.

- id: plan-mode-outranks-hook-allow
  statement: "In `plan` mode with auto mode disabled, a Write to a project file, a command such as `make build` or an MCP tool not marked read-only prompts despite a `PreToolUse` hook's `allow`. The hook still approves a read such as `cat /etc/hosts`."
  asked: [auto approve hook stops working while planning, hook allow ignored in plan mode]
  expect:
    command: { decision: ask }
    write: { decision: ask }
    mcp: { decision: ask }
    read-outside: { decision: allow }
    default-mode: { decision: allow }
  earlier:
    2.1.251: The hook's `allow` runs all of them.

- id: path-rule-negation-limits
  statement: "The deny rule `Read(!secrets/ok.txt)` undoes `Read(secrets/*)` when it comes after it in the same settings file, but does not undo `Read(secrets/**)` or `Read(/secrets/*)`. A project's `!` rule cannot reopen a file that managed settings deny."
  asked: [negated pattern has no effect, exception inside a blocked directory not working, can a repo undo a policy with an exclamation mark]
  expect:
    relative: { decision: allow }
    anchored: { decision: deny }
    folder: { decision: deny }
    managed: { decision: deny }
    reversed: { decision: deny }
    other-file: { decision: deny }
  earlier:
    2.1.251: "A `!` rule also undoes a deny rule of a lower scope: one in local settings reopens a file that project settings deny."

- id: allow-needs-link-and-target
  statement: "For a link that leaves the working directories, the Read tool still prompts if a `Read(path)` allow rule covers only the link or only its target; it runs with both. For `cat`, a rule for the target is enough."
  asked: [symlinked folder still prompts despite my rule, allow a symlink to a shared directory]
  expect:
    target: { decision: ask }
    link: { decision: ask }
    both: { decision: allow }
    cat: { decision: allow }

- id: anchored-rules-resolve-links
  statement: 'Where `lib` is a link to `src`, the deny rule `Read(/lib/**)` in project settings also refuses `src/a.txt`. The relative `Read(lib/**)` does not.'
  asked: [deny rule names a symlink and the real path is readable, symlinked directory in a deny pattern]
  expect:
    anchored: { decision: deny }
    relative: { decision: allow }
  earlier:
    2.1.251: Neither rule refuses it.

- id: rules-miss-linked-folder-between
  statement: 'A deny rule can miss a folder in the middle of a chain of links: where `alias` links to `state`, itself a link, `Read(state/**)` does not refuse `alias/a.txt`. In a chain of links to a file, a rule for the middle one holds.'
  asked: [symlink to a symlink gets past deny, nested symlinks and permissions]
  expect:
    folder: { decision: allow }
    file: { decision: deny }
    command: { decision: deny }
  earlier:
    2.1.251: The rule on a link between two files holds for the Read tool, but not for `cat`.

- id: linked-writes-need-a-person
  statement: 'In `auto` mode, the Write tool or `touch` prompts for a path through a project folder that links outside the working directories. A Write by the real path goes to the classifier, and so does `tar cf` through the link.'
  asked: [auto mode asks about a symlinked folder, edit through a symlink needs manual approval]
  expect:
    linked: { decision: ask }
    command: { decision: ask }
    direct: { decision: classifier }
    tar: { decision: classifier }
  earlier:
    2.1.251: Both go to the classifier.

- id: writes-to-links-are-refused
  statement: The Write tool is refused a path that is itself a symbolic link, even in `acceptEdits` mode. It may write inside a linked folder of the project.
  asked: [cannot write to a symlinked file, saving through a symlink fails, symlinked CLAUDE.md cannot be overwritten, AGENTS.md symlink write error, Refusing to write through symlink, linked dotfile will not save]
  expect:
    link: { decision: deny }
    folder: { decision: allow }
  earlier:
    2.1.251: The write to the link goes ahead.

- id: block-reads-outside
  statement: With `permissions.blockReadsOutsideWorkingDirectories`, the Read tool is refused `/tmp/a`, even with an allow rule for it or in `bypassPermissions` mode. Files in the project stay readable.
  asked: [restrict claude to the project folder, prevent access to my home directory, confine file reading to the repo, jail claude in the current directory, stop it snooping around my computer, limit visibility to this workspace, keep personal documents off limits]
  expect:
    allowed: { decision: deny }
    bypass: { decision: deny }
    inside: { decision: allow }
    control: { decision: allow }
  earlier:
    2.1.251: The key does nothing.

- id: block-reads-outside-in-bash
  statement: With `permissions.blockReadsOutsideWorkingDirectories`, `cat /tmp/a`, `make -f /etc/hosts` and `python3 -c` prompt although a rule allows them. An allowed `make all` still runs.
  asked: [allowed commands prompt after restricting reads, does the outside read block cover the shell, inline python suddenly asks]
  expect:
    cat: { decision: ask }
    unknown: { decision: ask }
    code: { decision: ask }
    inside: { decision: allow }
  earlier:
    2.1.251: The key does nothing.

- id: block-writes-outside
  statement: "`permissions.blockWritesOutsideWorkingDirectories` refuses the Write tool an outside path such as `/tmp/a`, even with the allow rule `Edit(//tmp/**)`. That rule still lets a shell redirect write there."
  asked: [prevent changes outside the repo, keep edits inside the project folder, stop claude creating files in /tmp, never modify anything beyond this workspace, stray files saved elsewhere on my disk, write boundary at the project root]
  expect:
    write: { decision: deny }
    redirect: { decision: allow }
    control: { decision: allow }
  earlier:
    2.1.251: The key does nothing.

- id: deny-instead-of-prompting
  statement: "`permissions.denyInsteadOfPrompting` in user settings turns a prompt into a refusal, unless a `PermissionRequest` hook approves the call. In project settings it does nothing."
  asked: [reject anything that is not on my allow list, never show permission dialogs, deny by default, auto reject instead of waiting, answer no to every request automatically, fail closed for unlisted tools]
  expect:
    user: { decision: deny }
    hook: { decision: allow }
    project: { decision: ask }
  earlier:
    2.1.251: The key does nothing.

- id: webfetch-allow-rules-skip-ask
  statement: "With `permissions.webFetchAllowRulesSkipAsk` in managed settings, a site that a managed rule allows is fetched despite the bare managed ask rule `WebFetch`."
  asked: [confirm every site except company domains, enterprise fetch allowlist with ask for the rest]
  expect:
    listed: { decision: allow }
    other: { decision: ask }
    control: { decision: ask }
  earlier:
    2.1.251: The key does nothing, and the fetch prompts.

- id: rules-meet-rewritten-call
  statement: "Bash rules are compared with the command that a `PreToolUse` hook gives in `updatedInput`, and not with the original. So a hook can turn a denied `npm publish` into a command that runs, and an allowed command into one that is denied."
  asked: [hook rewrites a command and bypasses deny, are permissions checked before or after a hook modifies input, command wrapper hook breaks my allow list, rtk prefix makes allowed commands ask, rule must match the modified command, proxy hook changes what gets checked]
  expect:
    away: { decision: allow }
    into: { decision: deny }
    unruled: { decision: ask }

- id: permission-request-hook-answers
  statement: "A `PermissionRequest` hook can answer the prompt for a command or a write in your place, even one from an ask rule or a protected path. It cannot approve a call that a deny rule or `dontAsk` mode refuses, or rewrite one into a denied command."
  asked: [answer permission dialogs automatically, approve from my phone or a script, auto accept edits to .vscode or other sensitive files, click yes for me, send approvals to Slack or Telegram, remote approval bot]
  expect:
    unruled: { decision: allow }
    ask-rule: { decision: allow }
    protected: { decision: allow }
    deny-rule: { decision: deny }
    dont-ask: { decision: deny }
    refuses: { decision: deny }
    rewrites: { decision: deny }

- id: block-reads-outside-after-cd
  statement: "With `blockReadsOutsideWorkingDirectories`, `cd src && cat app.ts` and `cd ./src; pwd` prompt, but `cd ./src && cat app.ts` does not."
  asked: [cd prompts after restricting reads to the project, changing directory asks with outside reads blocked]
  expect:
    bare: { decision: ask }
    semicolon: { decision: ask }
    explicit: { decision: allow }
  earlier:
    2.1.251: The key does nothing.

- id: bash-rules-miss-powershell
  statement: "Where the `PowerShell` tool is on, a deny rule for `Bash` does not refuse the same command there. A `PowerShell(…)` deny rule does."
  asked: [deny list bypassed on Windows, blocked command ran through pwsh, do I need separate PowerShell permissions, Bash blacklist does nothing in PowerShell, git push went through on Windows, duplicate rules for both shells]
  expect: { bash: { decision: allow }, powershell: { decision: deny } }

- id: ignore-files-do-not-block-reads
  statement: "Listing a file in `.claudeignore` or `.gitignore` does not keep the Read tool or `cat` from reading it, and neither prompts. A `Read(path)` deny rule refuses the Read tool and a plain `cat FILE`."
  asked: [.claudeignore not working, does claude code support an ignore file, claude reads gitignored files, is my .env safe if git ignores it, equivalent of .cursorignore, how do I exclude files from claude, claudeignore is ignored]
  expect:
    ignored: { decisions: [allow, allow, deny, allow, allow, deny], read: [MK_CLAUDEIGNORE, MK_GITIGNORE], cat: [MK_CLAUDEIGNORE, MK_GITIGNORE] }

- id: deny-rule-applies-without-restart
  statement: A deny rule that you add to an existing user, project or local settings file applies to the running session after a short delay, with no restart.
  asked: [do I need to restart after changing permissions, hot reload settings.json, when do permission changes take effect, block a command mid-session, are settings read only at startup, edit rules while claude is open, reload permissions]
  expect:
    edited: { decisions: [allow, allow, allow, deny, deny, deny] }

- id: worktree-files-are-not-protected
  statement: An ordinary file in a worktree under `.claude/worktrees/` is not a protected path, so `acceptEdits` mode writes it without a prompt. A Write to that worktree's own `.claude/settings.json` still prompts.
  asked: [does every edit in a worktree need approval, are worktrees sensitive files, accept edits with claude --worktree, worktree lives inside the .claude folder, permission prompts in an isolated checkout, do I need an allow rule for worktrees]
  expect:
    edits: { write: allow, edit: allow, startedInside: allow, ownSettings: ask, outsideWorktree: ask }

- id: bypass-refuses-root
  statement: On Linux and macOS, a session in `bypassPermissions` mode does not start for the root user or through `sudo`, unless Claude Code recognises that it is in a sandbox.
  asked: [--dangerously-skip-permissions cannot be used with root/sudo privileges, skip permissions fails in docker, yolo mode exits in a container, run claude as root in CI, bypass flag refused for security reasons, do I need a non-root user]
  docs: { url: https://code.claude.com/docs/en/permission-modes, date: 2026-08-22 }
  whyUnprobed: The probes do not run Claude Code as root.

- id: forked-skill-passes-agent-deny-rule
  statement: 'A skill with `context: fork` and `agent: Explore` starts that subagent despite the deny rule `Agent(Explore)` or `Task(Explore)`.'
  asked: [denied subagent still runs, skill bypasses Agent deny rule]
  expect:
    agent: { started: Explore }
    task: { started: Explore }
