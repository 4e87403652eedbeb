- id: rule-misses-plugin-tool
  symptom: A deny rule or a hook misses the MCP tools of a plugin.
  asked: [plugin tool not blocked, hook does not fire for plugin MCP server, deny rule ignored for a plugin, mcp matcher stopped matching, permission for plugin tools]
  cause: Their names start with `mcp__plugin_` and the plugin's name.
  fix: Write the full name, as in `mcp__plugin_kit_docs`, and add `__.*` in a matcher.
  claims: [plugin-mcp-tool-names, plugin-rules-need-full-names, plugin-matchers-need-full-names]
  see: /reference/plugins/#names

- id: disabled-plugin-still-loads
  symptom: A plugin that you turned off still loads.
  asked: [cannot disable plugin, enabledPlugins false is ignored, plugin keeps coming back, opt out of a team plugin, plugin active in one repo only, plugin re-enables itself, switched-off plugin's hooks keep running, /plugin disable does not stick]
  cause: The project's `enabledPlugins` beats your user settings.
  fix: Put the `false` in your `.claude/settings.local.json` instead.
  claims: [plugin-enabled-scopes]
  see: /reference/plugins/#which-plugins-load
