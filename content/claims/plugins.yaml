- id: plugin-manifest-must-be-valid
  statement: 'A plugin does not load if its `plugin.json` is not strict JSON, has no `name` or one with a space, has a number as `version`, has a path without `./`, names a folder in `agents`, or has an MCP server with no command. An unknown key does no harm.'
  expect: { fatal: { seen: [MK_GOOD] } }
  docs: { url: 'https://code.claude.com/docs/en/plugins-reference', date: '2026-08-22' }

- id: plugin-metadata-is-forgiven
  statement: 'A plugin still loads when `author`, `keywords`, `repository`, `description` or `license` in its manifest has the wrong type.'
  probe: plugin-manifest-must-be-valid
  expect: { metadata: { seen: [MK_GOOD, MK_AUTHOR, MK_KEYWORDS, MK_REPOSITORY, MK_DESCRIPTION, MK_LICENSE] } }
  docs: { url: 'https://code.claude.com/docs/en/plugins-reference', date: '2026-08-22' }
  earlier:
    2.1.251: Any one of these keeps the plugin from loading.
  docsSay: 'A `keywords` that is no list keeps the plugin from loading.'

- id: plugin-parts-are-found-by-place
  statement: 'A plugin’s skills and hooks do not load from inside `.claude-plugin/`, nor its hooks from a `hooks.json` at its top. `agents` in the manifest replaces the `agents/` folder, and a path that does not exist is skipped while the rest loads.'
  expect: { places: { seen: [MK_HOOK, MK_LISTED, MK_KIT] } }
  docs: { url: 'https://code.claude.com/docs/en/plugins-reference', date: '2026-08-22' }

- id: plugin-inline-hooks
  statement: '`hooks` in a plugin’s manifest can hold the events themselves. Wrapped in a second `hooks`, they do not run.'
  expect: { inline: { seen: [MK_INLINE] } }

- id: plugin-hooks-file-must-be-valid
  statement: 'A comment in a plugin’s `hooks/hooks.json`, or events that are not under its `hooks` key, cost the plugin all of that file’s hooks. Its skills still load.'
  expect: { files: { seen: [MK_GOOD_HOOK, MK_GOOD, MK_COMMENT, MK_FLAT] } }

- id: plugin-broken-guard-stops-plugin
  statement: 'A `PreToolUse` handler with no `command` in `hooks/hooks.json` keeps the whole plugin from loading. Such a `Stop` handler is skipped alone.'
  probe: plugin-hooks-file-must-be-valid
  expect: { handlers: { seen: [MK_STOP_HOOK, MK_STOP] } }
  earlier:
    2.1.251: Either handler costs the plugin all of that file’s hooks, and its skills still load.

- id: plugin-hook-paths
  statement: 'A plugin’s hook finds its script by `"${CLAUDE_PLUGIN_ROOT}"/…`. It does not by a relative path or in single quotes, nor unquoted when the plugin’s path has a space in it.'
  expect: { spaced: { seen: [MK_QUOTED] } }

- id: plugin-hook-can-approve
  statement: 'A plugin’s `PreToolUse` hook that answers `allow` runs a call that would have prompted.'
  expect: { approving: { decision: allow }, without: { decision: ask } }

- id: plugin-mcp-tool-names
  statement: 'The tools of a plugin’s MCP server are named `mcp__plugin_<plugin>_<server>__<tool>`. Its `.mcp.json` may leave out the `mcpServers` key.'
  expect: { named: { tools: [mcp__plugin_kit_docs__find] } }

- id: marketplace-entries
  statement: 'A marketplace cannot be added without an `owner`, or with a space in its `name`. An entry whose `source` is missing, lacks `./` or names no folder cannot be installed, while the others can.'
  expect: { entries: { exits: [0, 0, 1, 1, 1] }, ownerless: { exits: [1] }, spaced: { exits: [1] } }
  docs: { url: 'https://code.claude.com/docs/en/plugin-marketplaces', date: '2026-08-22' }
