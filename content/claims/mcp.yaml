- id: mcp-scopes
  statement: "`claude mcp add` saves to local scope by default, under the project's entry in `~/.claude.json`. `--scope project` writes `.mcp.json`, and `--scope user` writes the top level of `~/.claude.json`."
  expect:
    added: { local: [ mine ], project: [ team ], user: [ everywhere ] }
  docs: { url: https://code.claude.com/docs/en/mcp, date: 2026-08-22 }

- id: mcp-user-scope-everywhere
  statement: A user-scope MCP server loads in every project. Local and project servers load only in their own.
  probe: mcp-scopes
  expect:
    added: { here: [ mcp__mine__find, mcp__team__find, mcp__everywhere__find ], elsewhere: [ mcp__everywhere__find ] }
  docs: { url: https://code.claude.com/docs/en/mcp, date: 2026-08-22 }

- id: mcp-scope-precedence
  statement: 'Of MCP servers with the same name only one connects: local beats project, and project beats user.'
  expect:
    clash: { tools: [ mcp__a__local, mcp__b__project ] }
  docs: { url: https://code.claude.com/docs/en/mcp, date: 2026-08-22 }

- id: mcp-servers-key-in-settings-ignored
  statement: '`mcpServers` in a `settings.json`, or an `.mcp.json` inside `.claude/`, starts no server.'
  expect:
    misplaced: { tools: [] }
    control: { tools: [ mcp__docs__find ] }

- id: mcp-project-servers-load-headless
  statement: A headless run starts the servers in `.mcp.json` without approval, even in a folder that was never trusted.
  expect:
    untrusted: { tools: [ mcp__docs__find, mcp__other__find ] }
  docs: { url: https://code.claude.com/docs/en/mcp, date: 2026-08-22 }

- id: mcp-disabled-project-server
  statement: A server named in `disabledMcpjsonServers` does not load, in a headless run either.
  probe: mcp-project-servers-load-headless
  expect:
    disabled: { tools: [ mcp__other__find ] }
    untrusted: { tools: [ mcp__docs__find, mcp__other__find ] }
  docs: { url: https://code.claude.com/docs/en/mcp, date: 2026-08-22 }

- id: mcp-strict-config
  statement: With `--strict-mcp-config`, the servers from `--mcp-config` load and those in `.mcp.json` do not.
  probe: mcp-project-servers-load-headless
  expect:
    strict: { tools: [ mcp__flag__find ] }

- id: mcp-managed-lists
  statement: In managed settings, `deniedMcpServers` keeps the named servers out, and `allowedMcpServers` keeps all others out.
  probe: mcp-project-servers-load-headless
  expect:
    denied: { tools: [ mcp__other__find ] }
    allowlist: { tools: [ mcp__docs__find ] }

- id: mcp-managed-file-is-exclusive
  statement: When `/etc/claude-code/managed-mcp.json` exists, its servers load and the project's do not.
  probe: mcp-project-servers-load-headless
  expect:
    exclusive: { tools: [ mcp__docs__find ] }

- id: mcp-project-server-approval
  statement: "`claude mcp list` shows a server from `.mcp.json` as pending until it is approved. The project's own `enableAllProjectMcpServers` approves it only in a trusted folder."
  expect:
    unapproved: { pending: true }
    approved: { pending: false, connected: true }
    untrusted: { pending: true }
  docs: { url: https://code.claude.com/docs/en/mcp, date: 2026-08-22 }

- id: mcp-approval-prompt
  statement: The terminal asks at launch before it uses a server from `.mcp.json` that nobody has approved.
  expect:
    unapproved: { asks: true }
    approved: { asks: false }
  docs: { url: https://code.claude.com/docs/en/mcp, date: 2026-08-22 }

- id: mcp-transports
  statement: An MCP server entry is accepted with no `type` and a `command`, or with a `url` and the type `http`, `streamable-http`, `sse` or `ws`.
  expect:
    every: { servers: [ stdio, http, streamable, sse, ws ] }
  docs: { url: https://code.claude.com/docs/en/mcp, date: 2026-08-22 }

- id: mcp-url-needs-type
  statement: An MCP server entry with a `url` and no `type` is skipped, and the other entries in the file still load.
  probe: mcp-transports
  expect:
    every: { servers: { $includes: http, $excludes: untyped } }
  docs: { url: https://code.claude.com/docs/en/mcp, date: 2026-08-22 }

- id: mcp-sse-deprecated
  statement: The `sse` transport is deprecated in favour of `http`.
  docs: { url: https://code.claude.com/docs/en/mcp, date: 2026-08-22 }
  whyUnprobed: Deprecation is a statement of intent, with no behaviour to observe.

- id: mcp-json-must-be-strict
  statement: A comment in `.mcp.json` stops every server in the file from loading.
  expect:
    comment: { tools: [] }
    control: { tools: [ mcp__docs__find ] }

- id: mcp-variable-expansion
  statement: In a server's `args` in `.mcp.json`, `${VAR}` and `${VAR:-default}` are expanded. A variable that is unset and has no default is passed on as written.
  expect:
    expanded: { description: 'MK_SET MK_DEFAULT ${MK_UNSET}' }
  docs: { url: https://code.claude.com/docs/en/mcp, date: 2026-08-22 }

- id: mcp-description-cap
  statement: An MCP tool's description reaches the model cut to its first 4,096 characters.
  expect:
    long: { overLimit: 2049, farOver: 4096 }
  earlier:
    2.1.251: It is cut to 2,048 characters.
  docs: { url: https://code.claude.com/docs/en/mcp, date: 2026-08-22 }
  docsSay: Tool descriptions are cut at 2 KB.
  belief: An MCP tool description is cut at 2 KB.

- id: mcp-schemas-deferred
  statement: With tool search on, the model is given an MCP tool's name but not its definition, along with a `ToolSearch` tool to load it. A server with `alwaysLoad` is sent in full.
  expect:
    search: { tools: [ mcp__other__find, ToolSearch ], named: true }
  docs: { url: https://code.claude.com/docs/en/mcp, date: 2026-08-22 }

- id: mcp-tool-search-on-by-default
  statement: With `ENABLE_TOOL_SEARCH` unset, tool search is on, even when `ANTHROPIC_BASE_URL` points to a server on the same machine.
  probe: mcp-schemas-deferred
  expect:
    unset: { tools: [ mcp__other__find, ToolSearch ], named: true }
  earlier:
    2.1.251: It is off for that address, and every definition is sent up front.
  docs: { url: https://code.claude.com/docs/en/mcp, date: 2026-08-22 }
  docsSay: Tool search is turned off when `ANTHROPIC_BASE_URL` points to a host other than Anthropic's.

- id: mcp-tool-names
  statement: An MCP tool is named `mcp__server__tool`. A dot in the server's name becomes an underscore, and a hyphen is kept.
  expect:
    dotted: { tools: [ mcp__team_docs__find-page ] }

- id: mcp-wrong-entry-is-skipped
  statement: 'A server in `.mcp.json` does not start if `args` is no list, a value in `env` is a number, `type` is unknown, or `command` holds the arguments too. The others in the file still do, even one with `"disabled": true`.'
  expect: { entries: { tools: [mcp__good__find, mcp__disabled__find] } }

- id: mcp-json-needs-servers-key
  statement: 'A project’s servers load only from under `mcpServers` in `.mcp.json`: not from its top level or `servers`, not from `mcp.json` or `.claude/mcp.json`, and not if the file is UTF-16.'
  probe: mcp-wrong-entry-is-skipped
  expect: { unwrapped: { tools: [] }, utf16: { tools: [] }, entries: { tools: { "$includes": [mcp__good__find] } } }
