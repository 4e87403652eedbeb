- id: mcp-scopes
  statement: "`claude mcp add` saves to local scope by default, under the project's entry in `~/.claude.json`. `--scope project` writes `.mcp.json`, and `--scope user` writes the top level of `~/.claude.json`."
  asked: [where is MCP config stored, how do I add an MCP server, share a server with the team, which file does mcp add write, MCP config file location, install a server globally, set up playwright or context7, local vs project vs user scope, commit integrations to git, where did my added server get saved]
  expect:
    added: { local: [mine], project: [team], user: [everywhere] }
  docs: { url: https://code.claude.com/docs/en/mcp, date: 2026-08-22 }

- id: mcp-user-scope-everywhere
  statement: "A user-scope MCP server loads in your other projects too. A local-scope server, or one in `.mcp.json`, does not load in an unrelated project beside its own."
  asked: [MCP server missing in another repo, make a server global, server only works in one folder, have to re-add the server for each project, integration gone after switching directory, use one MCP in all repos]
  probe: mcp-scopes
  expect:
    added: { here: [mcp__mine__find, mcp__team__find, mcp__everywhere__find], elsewhere: [mcp__everywhere__find] }
  docs: { url: https://code.claude.com/docs/en/mcp, date: 2026-08-22 }

- id: mcp-scope-precedence
  statement: "When scopes define an MCP server of the same name, one connects: local beats project, and a project’s server that is allowed to load beats user."
  asked: [edit to .mcp.json has no effect, server defined twice, override a team server for myself, old MCP config still used, duplicate server names conflict, stale token or URL after changing config, which definition takes priority]
  expect:
    clash: { tools: [mcp__a__local, mcp__b__project] }
  docs: { url: https://code.claude.com/docs/en/mcp, date: 2026-08-22 }

- id: mcp-servers-key-in-settings-ignored
  statement: "`mcpServers` in user or project `settings.json` starts no server. Neither does `.claude/.mcp.json` when you launch at the project root."
  asked: [MCP server in settings.json not loading, no MCP servers configured, my server does not show up in /mcp, where do mcpServers go, MCP config is ignored, tools missing from the session, pasted Claude Desktop config into settings, settings.json vs .claude.json for MCP, claude mcp list is empty]
  expect:
    misplaced: { tools: [] }
    control: { tools: [mcp__docs__find] }

- id: mcp-project-servers-load-headless
  statement: A headless run starts the servers in `.mcp.json` without asking, in a folder that was never trusted too. `--strict-mcp-config` keeps them out.
  asked: [is claude -p safe in a cloned repo, MCP server runs in CI without consent, untrusted repository executes code, SDK skips the MCP prompt, malicious .mcp.json in a pull request, print mode launches repo servers automatically, GitHub Action starts project integrations]
  expect:
    untrusted: { tools: [mcp__docs__find, mcp__other__find] }
    strict: { tools: [mcp__flag__find] }
    untrusted-headless: { tools: [ mcp__docs__find, mcp__other__find ] }
  docs: { url: https://code.claude.com/docs/en/mcp, date: 2026-08-22 }

- id: mcp-disabled-project-server
  statement: "A server of `.mcp.json` that `disabledMcpjsonServers` names does not load."
  asked: [turn off one MCP server, opt out of a team server, disabled server still starts, temporarily switch off an integration without deleting it, I declined the server and now it is gone, reject a shared MCP just for me]
  probe: mcp-project-servers-load-headless
  expect:
    disabled: { tools: [mcp__other__find] }
    untrusted: { tools: [mcp__docs__find, mcp__other__find] }
  docs: { url: https://code.claude.com/docs/en/mcp, date: 2026-08-22 }

- id: mcp-strict-config
  statement: With `--strict-mcp-config`, the servers from `--mcp-config` load and those in `.mcp.json` do not.
  asked: [run with no MCP servers, ignore configured servers for one run, isolate MCP in CI, start faster without integrations, use only this MCP file, skip all MCPs at launch]
  probe: mcp-project-servers-load-headless
  expect:
    strict: { tools: [mcp__flag__find] }
    untrusted: { tools: [mcp__docs__find, mcp__other__find] }

- id: mcp-managed-lists
  statement: "In managed settings, `deniedMcpServers` keeps out the servers of `.mcp.json` that it names. An `allowedMcpServers` list of names there keeps out those that it omits, if that setting is given nowhere else."
  asked: [block MCP servers for the company, MCP whitelist, enterprise policy for servers, server blocked at work, blocked by enterprise policy, admin blacklist of integrations, approved vendors only for MCP]
  probe: mcp-project-servers-load-headless
  expect:
    denied: { tools: [mcp__other__find] }
    allowlist: { tools: [mcp__docs__find] }

- id: mcp-managed-file-is-exclusive
  statement: "With servers in `/etc/claude-code/managed-mcp.json`, a server that is only in the project’s `.mcp.json` does not load."
  asked: [deploy a fixed set of MCP servers, my servers vanished on a company machine, stop users adding servers, enterprise MCP configuration is active and has exclusive control, IT provisions our connectors, centrally push MCP to all laptops]
  probe: mcp-project-servers-load-headless
  expect:
    exclusive: { tools: [mcp__docs__find] }
    untrusted: { tools: [mcp__docs__find, mcp__other__find] }

- id: mcp-project-server-approval
  statement: "`claude mcp list` shows a server from `.mcp.json` as pending until it is approved. The project's own `enableAllProjectMcpServers` approves it only in a trusted folder."
  asked: [Pending approval in mcp list, auto approve team servers, enableAllProjectMcpServers not working, teammate cloned the repo and the server is waiting, how to accept a project MCP, pre-trust checked-in servers]
  expect:
    unapproved: { pending: true }
    approved: { pending: false, connected: true }
    untrusted: { pending: true }
  docs: { url: https://code.claude.com/docs/en/mcp, date: 2026-08-22 }

- id: mcp-approval-prompt
  statement: The terminal asks at launch before it uses a server from `.mcp.json` that nobody has approved.
  asked: [New MCP server found, dialog about .mcp.json at startup, skip the server confirmation, Use this and all future MCP servers in this project, MCP servers may execute code warning, popup about servers when opening a repo]
  expect:
    unapproved: { asks: true }
    approved: { asks: false }
  docs: { url: https://code.claude.com/docs/en/mcp, date: 2026-08-22 }

- id: mcp-transports
  statement: A server in `.mcp.json` is accepted with a `command` and no `type`, or with a `url` and the type `http`, `streamable-http`, `sse` or `ws`.
  asked: [connect a remote MCP server, stdio or http config example, valid values for type, websocket server, hosted endpoint vs local process, sample .mcp.json entry, which protocols are supported]
  expect:
    every: { servers: [stdio, http, streamable, sse, ws] }
  docs: { url: https://code.claude.com/docs/en/mcp, date: 2026-08-22 }

- id: mcp-url-needs-type
  statement: An MCP server entry with just a `url` and no `type` is skipped, and the other entries in the file still load.
  asked: [remote MCP server not showing, config copied from Cursor does not work, http server missing from the list, Does not adhere to MCP server configuration schema, command expected string received undefined, url-only entry from Windsurf]
  probe: mcp-transports
  expect:
    every: { servers: { $includes: http, $excludes: untyped } }
  docs: { url: https://code.claude.com/docs/en/mcp, date: 2026-08-22 }

- id: mcp-sse-deprecated
  statement: The `sse` transport is deprecated in favour of `http`.
  asked: [should I use sse or http, migrate from server-sent events, is SSE still supported, streamable HTTP replaces the old endpoint, legacy /sse URL]
  docs: { url: https://code.claude.com/docs/en/mcp, date: 2026-08-22 }
  whyUnprobed: Deprecation is a statement of intent, with no behaviour to observe.

- id: mcp-json-must-be-strict
  statement: A comment in `.mcp.json` stops every server in the file from loading.
  asked: [all MCP servers disappeared, can I use JSONC, MCP config is not valid JSON, commented out a server, Failed to parse .mcp.json, double slash notes broke my servers, syntax error in the MCP file]
  expect:
    comment: { tools: [] }
    control: { tools: [mcp__docs__find] }

- id: mcp-variable-expansion
  statement: In a server's `args` in `.mcp.json`, `${VAR}` and `${VAR:-default}` are expanded. A variable that is unset and has no default is passed on as written.
  asked: [environment variables in MCP config, keep a token out of .mcp.json, placeholder not substituted, pass an API key without committing it, Missing environment variables warning, "literal ${GITHUB_TOKEN} reaches the server", interpolate secrets]
  expect:
    expanded: { description: "MK_SET MK_DEFAULT ${MK_UNSET}" }
  docs: { url: https://code.claude.com/docs/en/mcp, date: 2026-08-22 }

- id: mcp-description-cap
  statement: With tool search off, an MCP tool’s description reaches the model cut to its first 4,096 characters.
  asked: [tool description truncated, maximum length of an MCP description, model misses the end of my tool docs, how long can a docstring be, tool instructions get clipped]
  expect:
    long: { overLimit: 2049, farOver: 4096 }
  earlier:
    2.1.251: It is cut to 2,048 characters.
  docs: { url: https://code.claude.com/docs/en/mcp, date: 2026-08-22 }
  docsSay: Tool descriptions are cut at 2 KB.
  belief: An MCP tool description is cut at 2 KB.

- id: mcp-schemas-deferred
  statement: "With tool search on, the model is given an MCP tool's name but not its definition, along with a `ToolSearch` tool to load it. Definitions are sent up front for a server with `alwaysLoad`, and for a tool that its server marks with `anthropic/alwaysLoad`."
  asked: [MCP servers use too many tokens, lazy load tools, deferred tools, claude does not see my tool parameters, too many tools bloat the context window, load integrations on demand, what is ToolSearch, always preload one server]
  expect:
    search: { tools: [mcp__other__find, ToolSearch], named: true }
    marked-by-server: { tools: [ mcp__docs__marked, ToolSearch ], named: true }
  docs: { url: https://code.claude.com/docs/en/mcp, date: 2026-08-22 }

- id: mcp-tool-search-on-by-default
  statement: "With the default model and `ENABLE_TOOL_SEARCH` unset, tool search is on, also when `ANTHROPIC_BASE_URL` points to a server on the same machine."
  asked: [tool_reference error through a proxy, turn off deferred tools, gateway breaks MCP tools, LiteLLM or OpenRouter rejects defer_loading, disable lazy loading, do I need to enable tool search]
  probe: mcp-schemas-deferred
  expect:
    unset: { tools: [mcp__other__find, ToolSearch], named: true }
  earlier:
    2.1.251: It is off for that address, and every definition is sent up front.
  docs: { url: https://code.claude.com/docs/en/mcp, date: 2026-08-22 }
  docsSay: Tool search is turned off when `ANTHROPIC_BASE_URL` points to a host other than Anthropic's.

- id: mcp-tool-names
  statement: A tool of a server in `.mcp.json` is named `mcp__server__tool`. A dot in the server’s name becomes an underscore, and a hyphen in the tool’s is kept.
  asked: [how do I name an MCP tool in permissions, tool name format for hooks, double underscore naming, what is the full identifier of an MCP tool, mcp prefix convention, dashes and periods in server names]
  expect:
    dotted: { tools: [mcp__team_docs__find-page] }

- id: mcp-wrong-entry-is-skipped
  statement: 'A server in `.mcp.json` does not start if `command` holds its arguments too, a value in `env` is a number, or `type` is unknown. The other servers still start, including one with `"disabled": true`.'
  asked: [one MCP server fails to connect, spawn ENOENT, disabled true is ignored, npx command with arguments does not start, port number in env must be a string, whole uvx line in the command field, one integration missing while the rest work]
  expect:
    entries: { tools: [mcp__good__find, mcp__disabled__find] }

- id: mcp-json-needs-servers-key
  statement: A project’s `.mcp.json` needs its servers under `mcpServers`, not under `servers` or at the top level. A file named `mcp.json` or `.claude/mcp.json`, or saved as UTF-16, starts none.
  asked: [VS Code mcp.json not picked up, MCP file name and location, project servers not detected, forgot the leading dot in the filename, Copilot format with a servers key, PowerShell saved the wrong encoding]
  probe: mcp-wrong-entry-is-skipped
  expect:
    unwrapped: { tools: [] }
    utf16: { tools: [] }
    entries: { tools: { $includes: [mcp__good__find] } }

- id: mcp-json-in-parent-folders
  statement: "A headless run loads `.mcp.json` from the folder where it starts and from folders above, such as the repository's root and the folder that holds the repository. It does not look in subfolders."
  asked: [MCP servers in a monorepo, unexpected server from a parent directory, nested .mcp.json ignored, inherit servers from a workspace root, launching from a subdirectory finds MCP, per-package MCP config]
  probe: mcp-several-sources
  expect:
    servers: { folders: [mcp__above__find, mcp__list__find, mcp__docs__find] }
    servers-headless: { folders: [ mcp__above__find, mcp__list__find, mcp__docs__find ] }

- id: mcp-args-must-be-a-list
  statement: A server in `.mcp.json` whose `args` is a string instead of a list does not start.
  asked: [args expected array, pass arguments to an MCP server, Expected array received string, space separated flags in args, how to split npx -y options]
  probe: mcp-several-sources
  expect:
    servers: { args: [mcp__list__find] }

- id: mcp-flag-server-wins
  statement: A server from `--mcp-config` replaces a local, project or user server of the same name.
  asked: [override a server for one run, command line MCP config precedence, swap in a staging server temporarily, flag vs file with the same server name, test a dev build of my MCP]
  probe: mcp-several-sources
  expect:
    servers: { flag: [mcp__b__flag] }

- id: mcp-disabled-server-falls-back
  statement: When `disabledMcpjsonServers` keeps out a project’s server, a user-scope server of the same name loads in its place.
  asked: [disabled server name still connects, use my own copy of a team server]
  probe: mcp-several-sources
  expect:
    servers: { disabled: [mcp__a__user] }

- id: mcp-description-cap-searched
  statement: An MCP tool that the model loads through tool search has its description cut to 16,384 characters.
  asked: [long tool description cut off, description limit for deferred tools]
  probe: mcp-several-sources
  expect:
    servers: { searched: 16384 }
  docs: { url: https://code.claude.com/docs/en/mcp, date: 2026-08-22 }
  docsSay: Tool descriptions are cut at 2 KB.
  earlier:
    2.1.251: It is cut to 2,048 characters.
