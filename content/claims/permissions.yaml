- id: deny-beats-allow
  statement: A matching deny rule refuses a call even when a more specific allow rule matches it too.
  expect:
    both: { decision: deny }
    control: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: deny-beats-ask
  statement: A matching deny rule refuses a call even when an ask rule with a narrower wildcard matches it too.
  probe: rule-order
  expect:
    deny-and-ask: { decision: deny }
    ask-and-allow: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: exact-ask-beats-wildcard-deny
  statement: An ask rule that spells out a whole Bash command, such as `Bash(cargo publish)`, prompts for that command on its own even when the deny rule `Bash(cargo *)` matches it.
  probe: rule-order
  expect:
    deny-and-exact-ask: { decision: ask }
    deny-and-ask: { decision: deny }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }
  docsSay: Deny rules are evaluated before ask rules, and how specific a rule is never changes that order.
  belief: A matching deny rule always wins.

- id: ask-beats-allow
  statement: A matching ask rule prompts even when a more specific allow rule matches the call too.
  probe: rule-order
  expect:
    ask-and-allow: { decision: ask }
    allowed: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: allow-rule-skips-prompt
  statement: A call that an allow rule matches, and no deny or ask rule does, runs without the prompt it would
    otherwise get.
  probe: rule-order
  expect:
    allowed: { decision: allow }
    no-rule: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: unmatched-call-asks
  statement: In `default` mode, a build command, a file write, an MCP call or a fetch of an ordinary site prompts for permission when no rule matches it.
  probe: rule-order
  expect:
    no-rule: { decision: ask }
    no-rule-write: { decision: ask }
    no-rule-fetch: { decision: ask }
    no-rule-mcp: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: tools-that-never-ask
  statement: Some tools, such as `Agent` and `CronList`, run in the default mode with no rule and no prompt.
  probe: rule-order
  expect:
    no-rule-agent: { decision: allow }
    no-rule-cron: { decision: allow }
    no-rule: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/tools-reference, date: 2026-08-22 }

- id: reads-inside-working-directory-allowed
  statement: Reading a file inside the working directory needs no rule and no prompt.
  probe: rule-order
  expect:
    read-inside: { decision: allow }
    read-outside: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: reads-outside-working-directory-ask
  statement: In the default mode, reading a file outside the working directory prompts unless a rule allows it.
  probe: rule-order
  expect:
    read-outside: { decision: ask }
    read-inside: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: edits-ask-by-default
  statement: In the default mode, `Edit` and `Write` prompt when no rule matches, even inside the working directory.
  probe: rule-order
  expect:
    no-rule-edit: { decision: ask }
    no-rule-write: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: bare-tool-rule-matches-all
  statement: A rule that is only a tool name matches every call of that tool, and `Bash(*)` does the same as `Bash`.
  probe: whole-tool-rules
  expect:
    star: { decision: allow }
    bare: { decision: allow }
    read: { decision: allow }
    edit: { decision: allow }
    other-tool: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: websearch-rules
  statement: '`WebSearch` prompts in the default mode, and the allow rule `WebSearch` lets it run.'
  probe: whole-tool-rules
  expect:
    search: { decision: allow }
    search-without-rule: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/tools-reference, date: 2026-08-22 }

- id: bare-deny-removes-tool
  statement: A deny rule that is only a tool name removes the tool from what the model is offered; a deny rule
    with a specifier leaves the tool there.
  expect:
    bare: { offered: [Read, WebFetch, WebSearch, mcp__github__get_issue] }
    globs: { offered: [Bash, Read] }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: tool-name-globs
  statement: 'In a deny rule, `*` in the tool name is a wildcard: `mcp__*` removes every MCP tool, and `Web*`
    removes `WebFetch` and `WebSearch`.'
  probe: bare-deny-removes-tool
  expect:
    bare: { offered: [Read, WebFetch, WebSearch, mcp__github__get_issue] }
    globs: { offered: [Bash, Read] }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: allow-tool-glob-needs-server
  statement:
    'The allow rules `*` and `mcp__*` approve nothing: a wildcard in an allowed tool name must follow a
    literal `mcp__server__`.'
  probe: rules-that-match-nothing
  expect:
    star: { decision: ask }
    mcp-star: { decision: ask }
    mcp-named: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: tool-names-are-case-sensitive
  statement: A rule whose tool name is in the wrong case, such as `read(notes.md)`, matches nothing.
  probe: rules-that-match-nothing
  expect:
    wrong-case: { decision: allow }
    right-case: { decision: deny }

- id: parameter-rules
  statement: A deny rule of the form `Tool(parameter:value)` matches a call that sets that input field to that
    value, and not a call that leaves the field out.
  probe: rules-that-match-nothing
  expect:
    timeout-field: { decision: deny }
    command-field: { decision: allow }
    model-given: { decision: deny }
    model-left-out: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: parameter-rules-never-allow
  statement:
    An allow rule of the form `Tool(parameter:value)`, such as `Bash(run_in_background:true)`, does not
    approve a call that sets the field.
  probe: rules-that-match-nothing
  expect:
    allow-parameter: { decision: ask }
    timeout-field: { decision: deny }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: parameter-rules-skip-main-field
  statement: A parameter rule on a tool's main field, such as `Bash(command:ls *)` or `Read(file_path:…)`,
    matches nothing.
  probe: rules-that-match-nothing
  expect:
    command-field: { decision: allow }
    path-field: { decision: allow }
    timeout-field: { decision: deny }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: write-path-rules-ignored
  statement: A path rule written for `Write` neither allows nor denies a write to that path, and one for
    `MultiEdit` or `NotebookEdit` does not deny it either.
  probe: rules-that-match-nothing
  expect:
    write-allow: { decision: ask }
    write-deny: { decision: allow }
    edit-deny: { decision: deny }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }
  belief: '`Write(path)` in the deny list stops Claude from writing that file.'

- id: edit-rules-cover-write
  statement: '`Edit(path)` rules govern the `Write` tool too, in the allow list and in the deny list.'
  probe: rules-that-match-nothing
  expect:
    edit-allow: { decision: allow }
    edit-deny: { decision: deny }
    write-allow: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: path-rule-double-slash-is-absolute
  statement: In a `Read` or `Edit` rule, `//path` starts at the root of the filesystem.
  probe: path-anchors
  expect:
    double-slash: { decision: deny }
    double-slash-in-project: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: path-rule-single-slash-is-relative
  statement: In project settings, `/path` in a `Read` or `Edit` rule starts at the project, so
    `Read(/etc/app.conf)` does not match the file `/etc/app.conf`.
  probe: path-anchors
  expect:
    single-slash: { decision: ask }
    single-slash-in-project: { decision: deny }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }
  belief: A rule whose path starts with one slash names an absolute path.

- id: path-rule-tilde-is-home
  statement: In a `Read` or `Edit` rule, `~/path` starts at the home directory.
  probe: path-anchors
  expect:
    home: { decision: deny }
    home-in-project: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: path-rule-relative-to-working-directory
  statement:
    A path rule with a slash inside it and no anchor, such as `Read(./config/prod.json)`, starts at the
    working directory.
  probe: path-anchors
  expect:
    relative: { decision: deny }
    relative-nested: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: path-rule-bare-name-any-depth
  statement: A path rule that is only a file name, such as `Read(.env)`, matches that exact name at any depth under a working directory, and nothing outside the working directories.
  probe: path-anchors
  expect:
    name: { decision: deny }
    name-nested: { decision: deny }
    name-above: { decision: ask }
    name-longer: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: path-rule-directory-depth
  statement: A pattern such as `src/**` matches only the top-level directory in an allow rule, but a directory
    of that name at any depth in a deny rule.
  probe: path-anchors
  expect:
    allow-directory: { decision: allow }
    allow-directory-nested: { decision: ask }
    deny-directory-nested: { decision: deny }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: path-rule-wildcards
  statement: 'Path rules use gitignore wildcards: `*` and `?` stay within one name, `**` crosses directories,
    and `{a,b}` is not expanded.'
  probe: path-anchors
  expect:
    star: { decision: deny }
    star-deeper: { decision: allow }
    two-stars: { decision: deny }
    question-mark: { decision: deny }
    braces: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: path-rule-case
  statement: Path rules ignore case, even on Linux, in the allow list and in the deny list.
  probe: path-anchors
  expect:
    deny-other-case: { decision: deny }
    allow-other-case: { decision: allow }
    allow-directory-nested: { decision: ask }

- id: path-rule-negation
  statement: A deny rule that starts with `!`, such as `Read(!shared.local)`, takes a file back out of an earlier relative pattern for files, such as `Read(*.local)`, in the same list.
  probe: path-anchors
  expect:
    negated: { decision: allow }
    not-negated: { decision: deny }

- id: read-deny-blocks-edits
  statement: A `Read` deny rule also refuses `Edit` and `Write` on the paths it matches.
  probe: path-anchors
  expect:
    write-under-read-deny: { decision: deny }
    edit-under-read-deny: { decision: deny }
    allow-directory: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: disallowed-read-leaves-edits
  statement: A bare `Read` in a settings file's deny list refuses writes too. `--disallowedTools Read` does not, unless it names a path.
  expect:
    flag: { decision: allow }
    flag-with-path: { decision: deny }
    settings: { decision: deny }

- id: edit-allow-grants-read
  statement: An `Edit` allow rule also lets Claude read the paths it matches.
  probe: path-anchors
  expect:
    read-under-edit-allow: { decision: allow }
    read-beside-edit-allow: { decision: ask }

- id: path-rule-slash-anchor-by-scope
  statement:
    '`/path` starts at `~/.claude` in user settings, and at the directory where Claude Code was started
    in managed settings, local settings and command-line flags.'
  expect:
    user: { decision: allow }
    user-config-folder: { decision: deny }
    managed: { decision: deny }
    local: { decision: deny }
    flag: { decision: deny }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: path-rule-symlinks
  statement: 'Reading a symbolic link is judged by its target too: a link to a denied file is refused, and a
    link that leaves the working directory prompts.'
  expect:
    links: { decisions: [deny, ask, allow] }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: read-rules-cover-search
  statement: A `Read` deny rule refuses a `Grep` or `Glob` search of the directory it matches.
  expect:
    searches: { decisions: [deny, deny, allow] }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: additional-directories
  statement: 'A directory named in `permissions.additionalDirectories` or `--add-dir` is treated like the
    working directory: reads run, and edits follow the mode.'
  expect:
    setting: { decision: allow }
    flag: { decision: allow }
    elsewhere: { decision: ask }
    write: { decision: ask }
    write-accepting-edits: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: webfetch-domain-rules
  statement: '`WebFetch(domain:example.com)` matches that host in any letter case, and none of its subdomains.'
  probe: web-rules
  expect:
    host: { decision: allow }
    subdomain: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: webfetch-domain-wildcards
  statement: In a `WebFetch` rule, a leading `*.` matches subdomains at any depth but not the domain itself; a
    `*` elsewhere never crosses a dot.
  probe: web-rules
  expect:
    star-subdomain: { decision: allow }
    star-apex: { decision: ask }
    star-last: { decision: allow }
    star-last-two-labels: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: webfetch-international-domains
  statement: A rule for a host outside ASCII works in either form, `WebFetch(domain:bücher.example)` or `WebFetch(domain:xn--bcher-kva.example)`.
  expect:
    as-written: { decision: deny }
    encoded: { decision: deny }
    other-host: { decision: ask }
  earlier:
    2.1.251: Only the `xn--` form matches, so a deny rule for `bücher.example` stops nothing.

- id: webfetch-rule-needs-domain-prefix
  statement: A `WebFetch` allow rule that holds a bare host or a URL instead of `domain:host` matches nothing.
  probe: web-rules
  expect:
    no-prefix: { decision: ask }
    url: { decision: ask }
    host: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: webfetch-preapproved-domains
  statement: '`WebFetch` reaches some documentation hosts, such as `docs.python.org`, with no rule and no prompt.'
  probe: web-rules
  expect:
    documentation-host: { decision: allow }
    subdomain: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/tools-reference, date: 2026-08-22 }

- id: mcp-server-rule
  statement: '`mcp__server` and `mcp__server__*` each match every tool of that MCP server, and of no other.'
  probe: mcp-rules
  expect:
    server: { decision: allow }
    server-star: { decision: allow }
    longer-server-name: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: mcp-tool-rule
  statement: "`mcp__server__tool` matches one MCP tool, and `mcp__server__get_*` matches the server's tools
    whose names start with `get_`."
  probe: mcp-rules
  expect:
    tool: { decision: allow }
    other-tool: { decision: ask }
    prefix: { decision: allow }
    other-prefix: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: mcp-rule-takes-no-specifier
  statement: An MCP rule with a plain specifier, such as `mcp__slack__post(*)` or `mcp__db__query(drop)`,
    matches nothing.
  probe: mcp-rules
  expect:
    allow-specifier: { decision: ask }
    deny-specifier: { decision: allow }
    tool: { decision: allow }

- id: mcp-parameter-rules
  statement: A deny rule can match an input field of an MCP tool, as in `mcp__db__run(sql:drop*)`.
  probe: mcp-rules
  expect:
    parameter: { decision: deny }
    other-value: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }
  earlier:
    2.1.251: The rule matches nothing, so the call is not refused.

- id: agent-rules
  statement: The deny rule `Agent(name)` refuses that type of subagent and leaves the others available.
  expect:
    denied: { decision: deny }
    other: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: task-rule-is-agent-alias
  statement: A rule written for `Task`, the tool's former name, applies to `Agent`.
  probe: agent-rules
  expect:
    old-name: { decision: deny }
    other: { decision: allow }

- id: agent-ask-rule-does-not-prompt
  statement: The ask rule `Agent(name)` does not prompt before that subagent starts. The bare ask rule `Agent` does.
  probe: agent-rules
  expect:
    ask-rule: { decision: allow }
    bare-ask-rule: { decision: ask }

- id: skill-rules
  statement: '`Skill(deploy)` matches that skill with or without arguments. The deny rule `Skill(deploy *)`
    matches every skill whose name starts with `deploy`, such as `deploy-prod`.'
  expect:
    no-rule: { decisions: [allow, ask, ask, ask] }
    name: { decisions: [allow, allow, allow, ask] }
    prefix: { decisions: [allow, deny, deny, deny] }
  docs: { url: https://code.claude.com/docs/en/skills, date: 2026-08-22 }
  docsSay: The form with a wildcard is presented as the way to match the named skill with any arguments.

- id: skill-calls-without-rule
  statement: With no rule, Claude can invoke a plain skill without a prompt, while a skill that sets
    `allowed-tools` prompts.
  probe: skill-rules
  expect:
    no-rule: { decisions: [allow, ask, ask, ask] }
  docs: { url: https://code.claude.com/docs/en/tools-reference, date: 2026-08-22 }
  docsSay: The tools table lists `Skill` as needing permission, with no exception for plain skills.

- id: allowed-tools-flag
  statement: '`--allowedTools` adds allow rules. It does not refuse what it leaves out, and a deny rule in
    settings still wins.'
  probe: rule-flags
  expect:
    allowed: { decision: allow }
    not-listed: { decision: ask }
    denied-in-settings: { decision: deny }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: disallowed-tools-flag
  statement: '`--disallowedTools` adds deny rules, which beat allow rules in settings.'
  probe: rule-flags
  expect:
    disallowed: { decision: deny }
    allowed-in-settings: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: hook-allow-skips-prompt
  statement: A `PreToolUse` hook that answers `allow` runs a call that no rule matches without a prompt.
  probe: hook-and-rules
  expect:
    allow-no-rule: { decision: allow }
    no-hook-no-rule: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: hook-allow-keeps-deny-and-ask-rules
  statement: "A `PreToolUse` hook that answers `allow`, and leaves the input as it is, does not override rules: a deny rule still refuses the call and an ask rule still prompts."
  probe: hook-and-rules
  expect:
    allow-deny-rule: { decision: deny }
    allow-ask-rule: { decision: ask }
    allow-no-rule: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: hook-allow-keeps-safety-checks
  statement: A `PreToolUse` hook that answers `allow` does not skip the prompt for a write to a protected path
    or the removal of a critical path.
  probe: hook-and-rules
  expect:
    allow-protected-path: { decision: ask }
    allow-critical-path: { decision: ask }
    allow-no-rule: { decision: allow }

- id: hook-ask-forces-prompt
  statement:
    A `PreToolUse` hook that answers `ask` prompts for a call that an allow rule matches, while a deny
    rule still refuses.
  probe: hook-and-rules
  expect:
    ask-allow-rule: { decision: ask }
    ask-deny-rule: { decision: deny }
    no-hook-allow-rule: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: hook-deny-beats-allow-rule
  statement: A `PreToolUse` hook that answers `deny` refuses a call that an allow rule matches.
  probe: hook-and-rules
  expect:
    deny-allow-rule: { decision: deny }
    no-hook-allow-rule: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: powershell-rules
  statement: '`PowerShell` rules take the same wildcards as `Bash` rules, ignore case, treat a cmdlet and its
    common aliases alike, and must match each command of a pipeline or list.'
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }
  whyUnprobed: The probes run on Linux, without PowerShell.

- id: windows-paths-normalised
  statement:
    On Windows, paths are put in POSIX form before rules are matched, so `C:\Users\alice` is matched by
    `//c/Users/alice`.
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }
  whyUnprobed: The probes run on Linux only.

- id: plan-mode-outranks-hook-allow
  statement:
    In `plan` mode, a `PreToolUse` hook's `allow` does not skip the prompt for an edit, an MCP call or a
    command that is not read-only. It still does for a read outside the project.
  expect:
    command: { decision: ask }
    write: { decision: ask }
    mcp: { decision: ask }
    read-outside: { decision: allow }
    default-mode: { decision: allow }
  earlier:
    2.1.251: The hook's `allow` runs all of them.

- id: bash-copy-flag-weakens-protected-paths
  statement:
    With a flag, as in `cp -r src .git/x`, `cp` or `mv` to a protected path gets an ordinary prompt, which a bare
    `Bash` allow rule or a hook's `allow` skips.
  expect:
    hook: { decision: allow }
    rule: { decision: allow }
    rule-move: { decision: allow }
    rule-no-flag: { decision: ask }
    neither: { decision: ask }

- id: bash-cd-weakens-protected-paths
  statement:
    After `cd src &&`, a command that writes to a protected path gets an ordinary prompt, which a bare `Bash`
    allow rule or a hook's `allow` skips. Without the `cd`, or after `cd ./src &&`, the bare rule does not skip it.
  expect:
    hook: { decision: allow }
    hook-no-cd: { decision: ask }
    rule: { decision: allow }
    rule-no-cd: { decision: ask }
    rule-explicit-cd: { decision: ask }
    neither: { decision: ask }

- id: path-rule-negation-limits
  statement: A `!` deny rule takes nothing back from a pattern that starts with `/`, from a folder that is denied whole, as by `secrets/**`, or from a rule in managed settings.
  expect:
    relative: { decision: allow }
    anchored: { decision: deny }
    folder: { decision: deny }
    managed: { decision: deny }

- id: allow-needs-link-and-target
  statement: For the Read tool, a path through a link that leaves the working directories needs allow rules for both the link and its target. In Bash, `cat` needs one for the target alone.
  expect:
    target: { decision: ask }
    link: { decision: ask }
    both: { decision: allow }
    cat: { decision: allow }

- id: anchored-rules-resolve-links
  statement: Where `lib` is a link to `src`, the deny rule `Read(/lib/**)` also refuses `src/a.txt`. The relative `Read(lib/**)` does not.
  expect:
    anchored: { decision: deny }
    relative: { decision: allow }
  earlier:
    2.1.251: Neither rule refuses it.

- id: rules-miss-linked-folder-between
  statement: Where `alias` is a link to `state`, which is a link to another folder, the deny rule `Read(state/**)` does not refuse `alias/a.txt`. A rule on a link between two files does hold.
  expect:
    folder: { decision: allow }
    file: { decision: deny }
    command: { decision: deny }
  earlier:
    2.1.251: The rule on a link between two files holds for the Read tool, but not for `cat`.

- id: linked-writes-need-a-person
  statement: In `auto` mode, a write through a project folder that is a link to a place outside the working directories prompts. The same write by its real path goes to the classifier.
  expect:
    linked: { decision: ask }
    command: { decision: ask }
    direct: { decision: classifier }
  earlier:
    2.1.251: Both go to the classifier.

- id: writes-to-links-are-refused
  statement: In `acceptEdits` mode the Write tool is refused a path that is itself a symbolic link, and may write inside a linked folder of the project.
  expect:
    link: { decision: deny }
    folder: { decision: allow }
  earlier:
    2.1.251: The write to the link goes ahead.

- id: block-reads-outside
  statement: "`permissions.blockReadsOutsideWorkingDirectories` denies a Read of `/tmp/a`, even with an allow rule for it and in `bypassPermissions` mode."
  expect:
    allowed: { decision: deny }
    bypass: { decision: deny }
    inside: { decision: allow }
    control: { decision: allow }
  earlier:
    2.1.251: The key does nothing.

- id: block-reads-outside-in-bash
  statement: With `permissions.blockReadsOutsideWorkingDirectories`, a command that names an existing outside path to read, or runs inline code with `python3 -c`, prompts even when a rule allows it.
  expect:
    cat: { decision: ask }
    unknown: { decision: ask }
    code: { decision: ask }
    inside: { decision: allow }
  earlier:
    2.1.251: The key does nothing.

- id: block-writes-outside
  statement: "`permissions.blockWritesOutsideWorkingDirectories` denies a Write to `/tmp/a`, even with an allow rule for it. It does not stop a redirect in Bash."
  expect:
    write: { decision: deny }
    redirect: { decision: allow }
    control: { decision: allow }
  earlier:
    2.1.251: The key does nothing.

- id: deny-instead-of-prompting
  statement: "`permissions.denyInsteadOfPrompting` in user settings turns a prompt into a refusal, unless a `PermissionRequest` hook approves the call. In project settings it does nothing."
  expect:
    user: { decision: deny }
    hook: { decision: allow }
    project: { decision: ask }
  earlier:
    2.1.251: The key does nothing.

- id: webfetch-allow-rules-skip-ask
  statement: With `permissions.webFetchAllowRulesSkipAsk` in managed settings, a site that a managed rule allows is fetched despite a managed ask rule for `WebFetch`.
  expect:
    listed: { decision: allow }
    other: { decision: ask }
    control: { decision: ask }
  earlier:
    2.1.251: The key does nothing, and the fetch prompts.

- id: rules-meet-rewritten-call
  statement: Rules are compared with the input that a `PreToolUse` hook gives in `updatedInput`, and not with the original. So a hook can turn a denied command into one that runs, and an allowed one into one that is denied.
  expect:
    away: { decision: allow }
    into: { decision: deny }
    unruled: { decision: ask }

- id: permission-request-hook-answers
  statement: A `PermissionRequest` hook answers a prompt in your place, even one from an ask rule or a protected path. It is not asked about a call that a deny rule or `dontAsk` mode refuses, and deny rules meet its `updatedInput`.
  expect:
    unruled: { decision: allow }
    ask-rule: { decision: allow }
    protected: { decision: allow }
    deny-rule: { decision: deny }
    dont-ask: { decision: deny }
    refuses: { decision: deny }
    rewrites: { decision: deny }

- id: block-reads-outside-after-cd
  statement: With `blockReadsOutsideWorkingDirectories`, a read-only command prompts after `cd src &&` or `cd ./src;`, but not after `cd ./src &&`.
  expect:
    bare: { decision: ask }
    semicolon: { decision: ask }
    explicit: { decision: allow }
  earlier:
    2.1.251: The key does nothing.

- id: bash-rules-miss-powershell
  statement: 'Where the `PowerShell` tool is on, a deny rule for `Bash` does not stop the same command there. A `PowerShell(…)` rule does.'
  expect: { bash: { decision: allow }, powershell: { decision: deny } }
