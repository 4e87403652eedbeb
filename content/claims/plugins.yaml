- id: plugin-manifest-must-be-valid
  statement: "One mistake in `plugin.json` can keep the whole plugin from loading: a trailing comma, no `name` or one with a space, a number as `version`, a path such as `skills` without `./`, or an empty MCP server entry. A made-up top-level key, such as `anything`, does no harm."
  asked: [plugin fails to load, invalid manifest file, none of my plugin commands show up, plugin.json validation error, The plugin cannot load with an invalid manifest, "Validation errors: skills: Invalid input", Unrecognized key(s) in object, Plugin has a corrupt manifest file, required fields of plugin.json]
  expect:
    fatal: { seen: [MK_GOOD] }
  docs: { url: https://code.claude.com/docs/en/plugins-reference, date: 2026-08-22 }

- id: plugin-metadata-is-forgiven
  statement: A plugin still loads when `author`, `keywords`, `repository`, `description` or `license` in its manifest has the wrong type.
  asked: [author must be an object, keywords expected array, plugin works for me but not on an older version, "author: Expected object, received string", "repository: expected string, received object", npm style metadata in plugin.json]
  probe: plugin-manifest-must-be-valid
  expect:
    metadata: { seen: [MK_GOOD, MK_AUTHOR, MK_KEYWORDS, MK_REPOSITORY, MK_DESCRIPTION, MK_LICENSE] }
  docs: { url: https://code.claude.com/docs/en/plugins-reference, date: 2026-08-22 }
  earlier:
    2.1.251: Any one of these keeps the plugin from loading.
  docsSay: A `keywords` that is no list keeps the plugin from loading.

- id: plugin-parts-are-found-by-place
  statement: "Skills and hooks inside `.claude-plugin/`, or a `hooks.json` at the plugin’s top, are not found by themselves. A list of `agents` in the manifest replaces the `agents/` folder, and a `commands` path such as `./gone` is skipped if it does not exist."
  asked: [plugin installed but skills missing, plugin folder structure, where does hooks.json go in a plugin, plugin agents not found, plugin shows zero skills or components, what belongs in the .claude-plugin directory, plugin layout and auto-discovery]
  expect:
    places: { seen: [MK_HOOK, MK_LISTED, MK_KIT] }
  docs: { url: https://code.claude.com/docs/en/plugins-reference, date: 2026-08-22 }

- id: plugin-inline-hooks
  statement: "`hooks` in a plugin’s manifest can hold the events themselves. Wrapped in a second `hooks`, they do not run."
  asked: [define hooks in plugin.json, inline plugin hooks never fire]
  expect:
    inline: { seen: [MK_INLINE] }

- id: plugin-hooks-file-must-be-valid
  statement: None of the hooks in a plugin’s `hooks/hooks.json` run if the file has a comment, or lacks the `hooks` key around its events.
  asked: [plugin hooks not firing, hooks.json format, plugin loads but its hook is ignored, "Hook load failed: expected record, received undefined", Failed to load hooks from, plugin reports 0 hooks]
  expect:
    files: { seen: [MK_GOOD_HOOK, MK_GOOD, MK_COMMENT, MK_FLAT] }

- id: plugin-broken-guard-stops-plugin
  statement: A `PreToolUse` hook of type `command` that lacks its `command` in `hooks/hooks.json` keeps the whole plugin from loading. With the same mistake in a `Stop` hook, its skills and its `SessionStart` hook still load.
  asked: [plugin vanished after editing hooks.json, one bad hook breaks the plugin]
  probe: plugin-hooks-file-must-be-valid
  expect:
    handlers: { seen: [MK_STOP_HOOK, MK_STOP] }
  earlier:
    2.1.251: Either handler costs the plugin all of that file’s hooks, and its skills still load.

- id: plugin-hook-paths
  statement: A plugin’s hook finds its script with `"${CLAUDE_PLUGIN_ROOT}"/check.sh`. The shell does not find it as `./check.sh` or in single quotes, nor unquoted when the plugin’s path has a space.
  asked: [plugin hook script not found, no such file or directory in plugin hook, path to a bundled script, plugin breaks with a space in my user name, Cannot find module in a plugin hook, plugin hook exits 127 command not found, relative script path fails after installing, quoting the plugin root]
  expect:
    spaced: { seen: [MK_QUOTED] }

- id: plugin-hook-can-approve
  statement: 'A plugin’s `PreToolUse` hook that answers `allow` runs a command such as `npm publish` without a prompt, although no rule allows it. A write to a protected file, as in `touch .claude/settings.json`, still prompts.'
  asked: [are plugins safe, commands run without asking after installing a plugin, can a plugin skip permission prompts, security risk of community plugins, plugin auto-approves tool calls, what to audit before installing a plugin]
  expect:
    approving: { decision: allow }
    without: { decision: ask }
    protected-file: { decision: ask }

- id: plugin-mcp-tool-names
  statement: "The tools of a plugin’s MCP server have names such as `mcp__plugin_kit_docs__find`, for the plugin `kit`, the server `docs` and the tool `find`. A plugin’s `.mcp.json` may leave out the `mcpServers` key."
  asked: [what is my plugin MCP tool called, allow a plugin server in permissions, mcp__plugin prefix, plugin tool keeps prompting, bundle an MCP server in a plugin, tool names changed after installing as a plugin, whitelist the playwright or context7 plugin's tools]
  expect:
    named: { tools: [mcp__plugin_kit_docs__find] }

- id: marketplace-entries
  statement: "A marketplace cannot be added without an `owner`, or with a space in its `name`. A plugin in it cannot be installed if its `source` is missing, points to no folder, or is `kit` instead of `./kit` with no `metadata.pluginRoot` set; the others still can."
  asked: [cannot add marketplace, marketplace.json invalid schema, plugin install fails, source must start with ./, publish or host my own marketplace, Failed to parse marketplace file, "plugins.0.source: Invalid input", Source path does not exist, /plugin marketplace add error]
  expect:
    entries: { exits: [0, 0, 1, 1, 1] }
    ownerless: { exits: [1] }
    spaced: { exits: [1] }
  docs: { url: https://code.claude.com/docs/en/plugin-marketplaces, date: 2026-08-22 }

- id: plugin-agents-must-be-files
  statement: A plugin does not load if `agents` in its manifest names a folder, such as `./agents`.
  asked: [agents invalid input in plugin.json, point the manifest at an agents directory, "Validation errors: agents: Invalid input", list each agent markdown file in the manifest, install rejected because of the agents path]
  probe: plugins-that-load
  expect:
    scopes: { good: true, agentsFolder: false }

- id: plugin-misplaced-guard-stops-plugin
  statement: "A `PreToolUse` hook at the wrong depth keeps the whole plugin from loading: at the top of `hooks/hooks.json`, or under a second `hooks` in the manifest."
  asked: [plugin skills gone after adding a hook, missing hooks wrapper breaks the plugin]
  probe: plugins-that-load
  expect:
    scopes: { good: true, flatGuard: false, wrappedGuard: false }
  earlier:
    2.1.251: With the hook at the top of `hooks/hooks.json`, the plugin’s skills still load.

- id: plugin-manifest-names-hook-file
  statement: "A plugin’s hooks load from another `.json` file inside the plugin, laid out like `hooks/hooks.json`, when `hooks` in the manifest gives its path, starting with `./`."
  asked: [custom location for plugin hooks, rename hooks.json]
  probe: plugins-that-load
  expect:
    scopes: { namedHookFile: true }

- id: plugin-parts
  statement: 'A plugin brings its `skills/`, `commands/`, `agents/`, `hooks/hooks.json` and `.mcp.json`, and its `bin/` joins the `PATH` of Claude’s commands. With `--plugin-dir` it needs no manifest. If a manifest lists files under `commands` or `agents`, those load instead of that folder.'
  asked: [what can a plugin contain, how do I make a plugin, ship a command line tool with a plugin, test a plugin locally, is plugin.json required, package my setup for coworkers, bundle skills and hooks for reuse, develop a plugin without publishing, convert a .claude folder to a plugin]
  expect:
    parts: { skill: true, command: true, agent: true, hook: true, program: true, tools: { $includes: mcp__plugin_kit_docs__find } }
    manifest-paths: { namedCommand: true, namedAgent: true, command: false, agent: false }
  docs: { url: https://code.claude.com/docs/en/plugins-reference, date: 2026-08-22 }

- id: plugin-brings-no-rules
  statement: A plugin’s `CLAUDE.md` and `rules/` do not load, and neither do the deny rules or `env` in its `settings.json`.
  asked: [share permissions through a plugin, plugin instructions are ignored, distribute team rules as a plugin, plugin settings have no effect, ship coding standards in a plugin, always-on context from a plugin, can a plugin set environment variables]
  probe: plugin-parts
  expect:
    parts: { projectClaudeMd: true, skill: true, program: true, claudeMd: false, rule: false, env: false, npm: ask }
  docs: { url: https://code.claude.com/docs/en/plugins-reference, date: 2026-08-22 }

- id: plugin-command-names
  statement: A plugin’s skills and commands are listed with its name in front, as in `/kit:ship` and `/kit:lint`.
  asked: [unknown slash command from a plugin, how do I call a plugin command, namespace prefix, installed a plugin and cannot find its commands, why is there a colon in the command name, fully qualified plugin command]
  probe: plugin-parts
  expect:
    parts: { commands: [kit:ship, kit:lint] }

- id: plugin-enabled-scopes
  statement: "`enabledPlugins` counts in all four settings files, plugin by plugin: managed beats local, local beats project, and project beats user. So your `false` for a project’s plugin belongs in `settings.local.json`."
  asked: [cannot disable a plugin, disabled plugin still loads, turn off a team plugin just for me, force a plugin on for everyone, ban one plugin, plugin is enabled but not loaded, enable a plugin for one repository only, user scope vs project scope vs local scope install, per-project plugin toggle]
  probe: plugins-that-load
  expect:
    scopes: { user: true, project: true, local: true, managed: true, overruled: true, forced: true, declined: false, banned: false }
  docs: { url: https://code.claude.com/docs/en/settings-reference, date: 2026-08-22 }

- id: plugin-rules-need-full-names
  statement: "Deny rules reach a plugin’s parts by their full names: `mcp__plugin_kit_docs`, `Skill(kit:lint)` and `Agent(kit:reviewer)`. `mcp__docs`, `Agent(reviewer)` and, for a command with no `name` in its frontmatter, `Skill(lint)` miss them."
  asked: [deny rule does not block a plugin tool, disable one skill of a plugin, block a plugin subagent, permission rule for a plugin MCP server]
  probe: plugin-rule-names
  expect:
    rules: { fullTool: deny, fullSkill: deny, fullCommand: deny, fullSubagentRan: false, shortTool: ask, shortCommand: allow, shortSubagentRan: true }

- id: plugin-skill-short-rule
  statement: 'The deny rule `Skill(ship)` refuses Claude’s call of a plugin’s `kit:ship` if its frontmatter has `name: ship`, and misses it if there is no `name`. Typing `/kit:ship` still runs the skill.'
  asked: [skill rule without the plugin prefix, deny works for some plugin skills only]
  probe: plugin-rule-names
  expect:
    rules: { shortNamedSkill: deny, shortSkill: allow }
    typed: { decision: deny, called: false, typed: true }

- id: plugin-matchers-need-full-names
  statement: Matchers such as `mcp__plugin_kit_docs__.*` and `kit:reviewer` match a plugin’s MCP tools and subagent. `mcp__docs__.*` and `reviewer` do not.
  asked: [hook does not fire for a plugin tool, SubagentStart hook misses a plugin agent, guard stopped working after moving a server into a plugin]
  probe: plugin-rule-names
  expect:
    rules: { fullToolHook: 1, fullAgentHook: 1, shortToolHook: 0, shortAgentHook: 0 }

- id: plugin-short-command
  statement: "A plugin’s skill with `name: ship` can also be typed as `/ship`. If the project has a skill of that name, `/ship` runs the project’s and `/kit:ship` the plugin’s."
  asked: [override a plugin skill, two slash commands with the same name, call a plugin skill without its prefix, shorter alias for a long plugin command, drop the namespace when typing, unprefixed plugin skill]
  probe: plugin-parts
  expect:
    parts: { solo: true, nameless: false, short: MK_PROJECT_SHIP, full: MK_PLUGIN_SHIP }

- id: plugin-hooks-add-up
  statement: A plugin’s hooks run as well as the project’s hooks for the same event.
  asked: [does a plugin replace my hooks, plugin and settings hooks together, are plugin hooks merged with mine, hook fires twice after installing a plugin, plugin hook conflicts]
  probe: plugin-parts
  expect:
    parts: { hook: true, projectHook: true }

- id: plugin-duplicate-server-is-dropped
  statement: "A plugin’s MCP server is left out if the project loads a server with the same command and arguments, whatever that one is called. Two servers that share only a name both load."
  asked: [plugin MCP tools missing, same server configured twice, duplicate MCP server suppressed]
  probe: plugin-parts
  expect:
    parts: { tools: [mcp__docs__find, mcp__plugin_kit_docs__find, mcp__mine__same] }

- id: plugin-dir-overrides
  statement: "`--plugin-dir` replaces a marketplace plugin of the same name for that session. If managed `enabledPlugins` turns that name on or off, the `--plugin-dir` copy does not load."
  asked: [try a local copy of an installed plugin, my development plugin is ignored, shadow a company plugin, iterate on a plugin without reinstalling, test my fork against the cached release, work from a plugin checkout]
  probe: plugins-that-load
  expect:
    scopes: { mine: false, copyOfMine: true, forced: true, copyOfForced: false, copyOfBanned: false }

- id: plugin-marketplace-allowlist
  statement: With `strictKnownMarketplaces` in managed settings, an unlisted marketplace cannot be added, and the plugins of one added earlier stop loading. `--plugin-dir` still works.
  asked: [only allow approved plugins, blocked by enterprise policy, restrict plugin sources for the company, whitelist our internal marketplace, my plugins disappeared at work, admin limits where plugins come from, marketplace source not allowed by my organization, curated corporate plugin store]
  probe: plugin-policy-locks
  expect:
    allowlist: { add: 1, loaded: [kit, extra, side] }
    blocklist: { add: 0, loaded: { $includes: unlisted } }
  docs: { url: https://code.claude.com/docs/en/settings-reference, date: 2026-08-22 }

- id: plugin-marketplace-blocklist
  statement: The plugins of a marketplace in managed `blockedMarketplaces` do not load, even if it was added before the policy.
  asked: [ban one plugin source, blacklist a marketplace, revoke a plugin catalogue]
  probe: plugin-policy-locks
  expect:
    blocklist: { loaded: [kit, unlisted, side] }
    allowlist: { loaded: { $includes: extra } }
  docs: { url: https://code.claude.com/docs/en/settings-reference, date: 2026-08-22 }

- id: plugin-sideload-flags
  statement: With `disableSideloadFlags` in managed settings, a run with `--plugin-dir`, `--agents` or a local server in `--mcp-config` exits with 1. In user settings the key does nothing.
  asked: [--plugin-dir is disabled by your organization's managed settings, stop developers loading their own plugins, block command line MCP servers]
  expect:
    managed: { exits: [1, 1], refused: "--plugin-dir, --agents are" }
    user: { exits: [0] }
  docs: { url: https://code.claude.com/docs/en/settings-reference, date: 2026-08-22 }

- id: plugin-hooks-under-managed-only
  statement: "A policy’s `allowManagedHooksOnly` turns off the hooks of plugins that the user enables or passes with `--plugin-dir`, and keeps those of plugins that managed settings enable. A plugin’s skills, subagents and MCP servers still load."
  asked: [plugin hooks do not run on my work machine, ship company hooks as a plugin, block third party hooks]
  probe: plugin-policy-locks
  expect:
    blocklist: { pluginHook: true, pluginDirHook: true }
    allowlist: { pluginHook: false, pluginDirHook: false, forcedHook: true, pluginSkill: true, pluginAgent: true, tools: { $includes: mcp__plugin_kit_docs__kit } }
  docs: { url: https://code.claude.com/docs/en/settings-reference, date: 2026-08-22 }

- id: plugin-only-customization
  statement: '`strictPluginOnlyCustomization` in managed settings drops the user’s and the project’s own definitions of the kinds that it lists, such as `["skills", "agents", "mcp"]`. Those of a marketplace’s plugins still load.'
  asked: [forbid custom skills and subagents, project skills vanished at work, allow only vetted extensions, lock down the .claude folder, prevent employees adding their own agents, centrally governed skills only, personal skills blocked by IT]
  probe: plugin-policy-locks
  expect:
    allowlist: { userSkill: true, projectSkill: true, projectCommand: true, userAgent: true, projectAgent: true, tools: { $includes: [mcp__own__find, mcp__personal__find] } }
    blocklist: { userSkill: false, projectSkill: false, projectCommand: false, userAgent: false, projectAgent: false, pluginSkill: true, pluginAgent: true, projectHook: true, tools: [mcp__plugin_kit_docs__kit] }
  docs: { url: https://code.claude.com/docs/en/settings-reference, date: 2026-08-22 }

- id: plugin-server-in-deny-list
  statement: In `deniedMcpServers`, the `serverName` of a plugin’s server is `plugin:<plugin>:<server>`. The server’s own name misses it.
  asked: [denied MCP server still loads from a plugin, block one server of a plugin]
  probe: plugin-policy-locks
  expect:
    allowlist: { tools: { $includes: mcp__plugin_kit_wiki__page } }
    blocklist: { tools: [mcp__plugin_kit_docs__kit] }

- id: plugin-from-project
  statement: 'With `extraKnownMarketplaces` and `enabledPlugins` in a trusted project’s settings, a plugin kept in the repository loads by the second session, with no install command. In a folder that is not trusted, those two keys alone do not load it, but `claude -p` does load it there once you have added the marketplace.'
  asked: [auto install plugins for teammates, plugin missing in CI, commit a marketplace to the repo, team plugin setup, plugin not loaded after a fresh clone, share a plugin through settings.json, colleague does not get our plugin]
  expect:
    trusted: { nextSession: true }
    untrusted: { nextSession: false }
    untrusted-known-marketplace: { loaded: true }

- id: external-plugin-needs-install
  statement: When a plugin’s source is external, such as GitHub or npm, a project’s `enabledPlugins` alone does not load it. Each teammate has to install it, as with `claude plugin install`.
  asked: [plugin enabled in project settings but not installed, teammates do not get the github plugin, enabledPlugins does not download anything, does everyone have to install the plugin, npm plugin missing after clone, marketplace added but plugin absent]
  docs: { url: https://code.claude.com/docs/en/discover-plugins, date: 2026-08-22 }
  whyUnprobed: The probes have no network, and use marketplaces in local folders.

- id: plugin-install-scopes
  statement: "`claude plugin install` adds the plugin to `enabledPlugins` in `~/.claude/settings.json`. With `--scope project` it writes `.claude/settings.json` instead, and with `--scope local` `.claude/settings.local.json`."
  asked: [install a plugin for one repository only, where is an installed plugin recorded, plugin is active in all my projects, default scope of plugin install, install a plugin for the whole team, global or per project plugin, try a plugin without committing it]
  expect:
    installed: { user: [a@team], project: [b@team], local: [c@team] }

- id: marketplace-auto-update-defaults
  statement: Most of Anthropic’s own marketplaces update their plugins automatically, while a third-party or local one by default does not. Switch it on in `/plugin`, or with `autoUpdate` on its `extraKnownMarketplaces` entry in managed settings.
  asked: [plugin is stuck on an old version, do plugins update themselves, teammates do not get my plugin changes, keep company plugins up to date, enable auto-update for a marketplace, plugin changed without my asking]
  docs: { url: https://code.claude.com/docs/en/discover-plugins, date: 2026-08-22 }
  whyUnprobed: The probes have no network, and the check for updates can come ten minutes into a session.

- id: installed-plugin-loses-outside-files
  statement: When installing copies a plugin into the cache, files beside its folder are left behind, so a path such as `../shared` no longer finds them.
  asked: [plugin works locally but not after install, file not found in an installed plugin, share code between two plugins, relative path to a parent folder breaks, common scripts in a marketplace repo, plugin cannot find a sibling directory]
  docs: { url: https://code.claude.com/docs/en/plugins-reference, date: 2026-08-22 }
  whyUnprobed: The probes have no network, so they install no plugin from a remote marketplace.

- id: plugin-data-folder
  statement: "`${CLAUDE_PLUGIN_DATA}` is a plugin’s own folder under `~/.claude/plugins/data/`, and is kept when the plugin updates. Uninstalling from the last scope deletes it, unless you pass `--keep-data`."
  asked: [where should a plugin store state, plugin files lost after an update, persistent storage for a plugin, where to put node_modules or a venv for a plugin, plugin cache wiped on upgrade, does uninstall remove plugin data]
  docs: { url: https://code.claude.com/docs/en/plugins-reference, date: 2026-08-22 }
  whyUnprobed: No probe updates or uninstalls a plugin.
