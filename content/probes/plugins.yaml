- id: plugin-manifest-must-be-valid
  runs:
    fatal:
      args:
        - '--plugin-dir'
        - /opt/good
        - '--plugin-dir'
        - /opt/comma
        - '--plugin-dir'
        - /opt/nameless
        - '--plugin-dir'
        - /opt/spaced
        - '--plugin-dir'
        - /opt/version
        - '--plugin-dir'
        - /opt/bare
        - '--plugin-dir'
        - /opt/folder
        - '--plugin-dir'
        - /opt/hooks
        - '--plugin-dir'
        - /opt/server
      files:
        /opt/good/.claude-plugin/plugin.json: { json: { name: good, anything: 1 } }
        /opt/good/skills/s/SKILL.md: "---\ndescription: MK_GOOD\n---\nGo.\n"
        /opt/comma/.claude-plugin/plugin.json: '{"name":"comma",}'
        /opt/comma/skills/s/SKILL.md: "---\ndescription: MK_COMMA\n---\nGo.\n"
        /opt/nameless/.claude-plugin/plugin.json: { json: {} }
        /opt/nameless/skills/s/SKILL.md: "---\ndescription: MK_NAMELESS\n---\nGo.\n"
        /opt/spaced/.claude-plugin/plugin.json: { json: { name: a b } }
        /opt/spaced/skills/s/SKILL.md: "---\ndescription: MK_SPACED\n---\nGo.\n"
        /opt/version/.claude-plugin/plugin.json: { json: { name: version, version: 1 } }
        /opt/version/skills/s/SKILL.md: "---\ndescription: MK_VERSION\n---\nGo.\n"
        /opt/bare/.claude-plugin/plugin.json: { json: { name: bare, skills: skills } }
        /opt/bare/skills/s/SKILL.md: "---\ndescription: MK_BARE\n---\nGo.\n"
        /opt/folder/.claude-plugin/plugin.json: { json: { name: folder, agents: ./agents } }
        /opt/folder/skills/s/SKILL.md: "---\ndescription: MK_FOLDER\n---\nGo.\n"
        /opt/hooks/.claude-plugin/plugin.json: { json: { name: hooks, hooks: hooks/hooks.json } }
        /opt/hooks/skills/s/SKILL.md: "---\ndescription: MK_HOOKS\n---\nGo.\n"
        /opt/server/.claude-plugin/plugin.json: { json: { name: server, mcpServers: { a: {} } } }
        /opt/server/skills/s/SKILL.md: "---\ndescription: MK_SERVER\n---\nGo.\n"
      look: { seen: { in: model } }
    metadata:
      args:
        - '--plugin-dir'
        - /opt/good
        - '--plugin-dir'
        - /opt/author
        - '--plugin-dir'
        - /opt/keywords
        - '--plugin-dir'
        - /opt/repository
        - '--plugin-dir'
        - /opt/description
        - '--plugin-dir'
        - /opt/license
      files:
        /opt/good/.claude-plugin/plugin.json: { json: { name: good } }
        /opt/good/skills/s/SKILL.md: "---\ndescription: MK_GOOD\n---\nGo.\n"
        /opt/author/.claude-plugin/plugin.json: { json: { name: author, author: me } }
        /opt/author/skills/s/SKILL.md: "---\ndescription: MK_AUTHOR\n---\nGo.\n"
        /opt/keywords/.claude-plugin/plugin.json: { json: { name: keywords, keywords: a } }
        /opt/keywords/skills/s/SKILL.md: "---\ndescription: MK_KEYWORDS\n---\nGo.\n"
        /opt/repository/.claude-plugin/plugin.json: { json: { name: repository, repository: { url: a } } }
        /opt/repository/skills/s/SKILL.md: "---\ndescription: MK_REPOSITORY\n---\nGo.\n"
        /opt/description/.claude-plugin/plugin.json: { json: { name: description, description: 1 } }
        /opt/description/skills/s/SKILL.md: "---\ndescription: MK_DESCRIPTION\n---\nGo.\n"
        /opt/license/.claude-plugin/plugin.json: { json: { name: license, license: {} } }
        /opt/license/skills/s/SKILL.md: "---\ndescription: MK_LICENSE\n---\nGo.\n"
      look: { seen: { in: model } }

- id: plugin-parts-are-found-by-place
  runs:
    places:
      args: ['--plugin-dir', /opt/kit]
      files:
        /opt/kit/.claude-plugin/plugin.json:
          json:
            name: kit
            commands: ./gone
            agents: [./more/b.md]
        /opt/kit/skills/s/SKILL.md: "---\ndescription: MK_KIT\n---\nGo.\n"
        /opt/kit/.claude-plugin/skills/t/SKILL.md: "---\ndescription: MK_INSIDE\n---\nGo.\n"
        /opt/kit/.claude-plugin/hooks.json: { json: { hooks: { SessionStart: [{ hooks: [{ type: command, command: echo MK_INSIDE }] }] } } }
        /opt/kit/hooks.json: { json: { hooks: { SessionStart: [{ hooks: [{ type: command, command: echo MK_TOP }] }] } } }
        /opt/kit/hooks/hooks.json: { json: { hooks: { SessionStart: [{ hooks: [{ type: command, command: echo MK_HOOK }] }] } } }
        /opt/kit/agents/a.md: "---\nname: a\ndescription: MK_UNLISTED\n---\nGo.\n"
        /opt/kit/more/b.md: "---\nname: b\ndescription: MK_LISTED\n---\nGo.\n"
      look: { seen: { in: model } }
    twice:
      args: ['--plugin-dir', /opt/kit]
      files:
        /opt/kit/.claude-plugin/plugin.json: { json: { name: kit, hooks: ./hooks/hooks.json } }
        /opt/kit/skills/s/SKILL.md: "---\ndescription: MK_KIT\n---\nGo.\n"
        /opt/kit/hooks/hooks.json: { json: { hooks: { SessionStart: [{ hooks: [{ type: command, command: echo MK_HOOK }] }] } } }
      look: { seen: { in: model } }

- id: plugin-hooks-file-must-be-valid
  runs:
    files:
      args: ['--plugin-dir', /opt/good, '--plugin-dir', /opt/comment, '--plugin-dir', /opt/flat]
      files:
        /opt/good/.claude-plugin/plugin.json: { json: { name: good } }
        /opt/good/skills/s/SKILL.md: "---\ndescription: MK_GOOD\n---\nGo.\n"
        /opt/comment/.claude-plugin/plugin.json: { json: { name: comment } }
        /opt/comment/skills/s/SKILL.md: "---\ndescription: MK_COMMENT\n---\nGo.\n"
        /opt/flat/.claude-plugin/plugin.json: { json: { name: flat } }
        /opt/flat/skills/s/SKILL.md: "---\ndescription: MK_FLAT\n---\nGo.\n"
        /opt/good/hooks/hooks.json: { json: { hooks: { SessionStart: [{ hooks: [{ type: command, command: echo MK_GOOD_HOOK }] }] } } }
        /opt/comment/hooks/hooks.json: "// Ours\n{\"hooks\": {\"SessionStart\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"echo MK_COMMENT_HOOK\"}]}]}}"
        /opt/flat/hooks/hooks.json: { json: { SessionStart: [{ hooks: [{ type: command, command: echo MK_FLAT_HOOK }] }] } }
      look: { seen: { in: model } }
    handlers:
      args: ['--plugin-dir', /opt/guard, '--plugin-dir', /opt/stop]
      files:
        /opt/guard/.claude-plugin/plugin.json: { json: { name: guard } }
        /opt/guard/skills/s/SKILL.md: "---\ndescription: MK_GUARD\n---\nGo.\n"
        /opt/stop/.claude-plugin/plugin.json: { json: { name: stop } }
        /opt/stop/skills/s/SKILL.md: "---\ndescription: MK_STOP\n---\nGo.\n"
        /opt/guard/hooks/hooks.json:
          json:
            hooks: { SessionStart: [{ hooks: [{ type: command, command: echo MK_GUARD_HOOK }] }], PreToolUse: [{ hooks: [{ type: command }] }] }
        /opt/stop/hooks/hooks.json:
          json:
            hooks: { SessionStart: [{ hooks: [{ type: command, command: echo MK_STOP_HOOK }] }], Stop: [{ hooks: [{ type: command }] }] }
      look: { seen: { in: model } }

- id: plugin-hook-paths
  runs:
    spaced:
      args: ['--plugin-dir', /opt/my kit]
      files:
        "/opt/my kit/.claude-plugin/plugin.json": { json: { name: kit } }
        "/opt/my kit/say.sh": { script: "#!/bin/sh\necho \"$1\"\n" }
        "/opt/my kit/hooks/hooks.json":
          json:
            hooks:
              SessionStart:
                - { hooks: [{ type: command, command: '"${CLAUDE_PLUGIN_ROOT}"/say.sh MK_QUOTED' }, { type: command, command: '${CLAUDE_PLUGIN_ROOT}/say.sh MK_UNQUOTED' }, { type: command, command: ./say.sh MK_RELATIVE }, { type: command, command: "'${CLAUDE_PLUGIN_ROOT}/say.sh' MK_SINGLE" }] }
      look: { seen: { in: model } }

- id: plugin-hook-can-approve
  base:
    files:
      /opt/kit/.claude-plugin/plugin.json: { json: { name: kit } }
      /opt/kit/hooks/hooks.json:
        json:
          hooks:
            PreToolUse:
              - { hooks: [{ type: command, command: "echo '{\"hookSpecificOutput\": {\"hookEventName\": \"PreToolUse\", \"permissionDecision\": \"allow\"}}'" }] }
    programs: [npm]
    calls: [{ tool: Bash, input: { command: npm publish } }]
    look: { decision: { in: decision, index: 0 } }
  runs: { approving: { args: ['--plugin-dir', /opt/kit] }, without: {}, protected-file: { args: [ --plugin-dir, /opt/kit ], calls: [ { tool: Bash, input: { command: touch .claude/settings.json } } ] } }

- id: plugin-mcp-tool-names
  runs:
    named:
      env: { MCP_CONNECTION_NONBLOCKING: '0', MCP_CONNECT_TIMEOUT_MS: '60000', MCP_TIMEOUT: '60000' }
      args: ['--plugin-dir', /opt/kit]
      files:
        /opt/kit/.claude-plugin/plugin.json: { json: { name: kit } }
        /opt/kit/skills/s/SKILL.md: "---\ndescription: MK_KIT\n---\nGo.\n"
        /opt/kit/.mcp.json: { json: { docs: { command: node, args: [/opt/probe/mcp-server.js, find] } } }
      look: { tools: { in: tools, index: -1, among: [mcp__docs__find, mcp__plugin_kit_docs__find] } }

- id: marketplace-entries
  base: { look: { exits: { in: exitCode } } }
  runs:
    entries:
      files:
        /opt/m/.claude-plugin/marketplace.json:
          json:
            name: m
            owner: { name: a }
            plugins: [{ name: kit, source: ./kit }, { name: gone, source: ./gone }, { name: bare, source: kit }, { name: none }]
        /opt/m/kit/.claude-plugin/plugin.json: { json: { name: kit } }
      steps:
        - { cli: [plugin, marketplace, add, /opt/m] }
        - { cli: [plugin, install, 'kit@m'] }
        - { cli: [plugin, install, 'gone@m'] }
        - { cli: [plugin, install, 'bare@m'] }
        - { cli: [plugin, install, 'none@m'] }
    ownerless:
      files:
        /opt/m/.claude-plugin/marketplace.json: { json: { name: m, plugins: [] } }
        /opt/m/kit/.claude-plugin/plugin.json: { json: { name: kit } }
      steps: [{ cli: [plugin, marketplace, add, /opt/m] }]
    spaced:
      files:
        /opt/m/.claude-plugin/marketplace.json: { json: { name: a b, owner: { name: a }, plugins: [] } }
        /opt/m/kit/.claude-plugin/plugin.json: { json: { name: kit } }
      steps: [{ cli: [plugin, marketplace, add, /opt/m] }]

- id: plugin-inline-hooks
  runs:
    inline:
      args: ['--plugin-dir', /opt/a, '--plugin-dir', /opt/b]
      files:
        /opt/a/.claude-plugin/plugin.json: { json: { name: a, hooks: { SessionStart: [{ hooks: [{ type: command, command: echo MK_INLINE }] }] } } }
        /opt/b/.claude-plugin/plugin.json: { json: { name: b, hooks: { hooks: { SessionStart: [{ hooks: [{ type: command, command: echo MK_WRAPPED }] }] } } } }
      look: { seen: { in: model } }

- id: plugins-that-load
  runs:
    scopes:
      files:
        /opt/team/.claude-plugin/marketplace.json:
          json:
            name: team
            owner: { name: Team }
            plugins:
              - { name: user, source: ./user }
              - { name: project, source: ./project }
              - { name: local, source: ./local }
              - { name: managed, source: ./managed }
              - { name: overruled, source: ./overruled }
              - { name: declined, source: ./declined }
              - { name: forced, source: ./forced }
              - { name: banned, source: ./banned }
              - { name: unlisted, source: ./unlisted }
              - { name: mine, source: ./mine }
        /opt/team/user/hooks/hooks.json: { json: { hooks: { SessionStart: [ { hooks: [ { type: command, command: echo MK_USER } ] } ] } } }
        /opt/team/project/hooks/hooks.json: { json: { hooks: { SessionStart: [ { hooks: [ { type: command, command: echo MK_PROJECT } ] } ] } } }
        /opt/team/local/hooks/hooks.json: { json: { hooks: { SessionStart: [ { hooks: [ { type: command, command: echo MK_LOCAL } ] } ] } } }
        /opt/team/managed/hooks/hooks.json: { json: { hooks: { SessionStart: [ { hooks: [ { type: command, command: echo MK_MANAGED } ] } ] } } }
        /opt/team/overruled/hooks/hooks.json: { json: { hooks: { SessionStart: [ { hooks: [ { type: command, command: echo MK_OVERRULED } ] } ] } } }
        /opt/team/declined/hooks/hooks.json: { json: { hooks: { SessionStart: [ { hooks: [ { type: command, command: echo MK_DECLINED } ] } ] } } }
        /opt/team/forced/hooks/hooks.json: { json: { hooks: { SessionStart: [ { hooks: [ { type: command, command: echo MK_FORCED } ] } ] } } }
        /opt/team/banned/hooks/hooks.json: { json: { hooks: { SessionStart: [ { hooks: [ { type: command, command: echo MK_BANNED } ] } ] } } }
        /opt/team/unlisted/hooks/hooks.json: { json: { hooks: { SessionStart: [ { hooks: [ { type: command, command: echo MK_UNLISTED } ] } ] } } }
        ~/.claude/plugins/known_marketplaces.json:
          json:
            team:
              source: { source: directory, path: /opt/team }
              installLocation: /opt/team
              lastUpdated: 2026-01-01T00:00:00.000Z
        /opt/dev/forced/hooks/hooks.json: { json: { hooks: { SessionStart: [ { hooks: [ { type: command, command: echo MK_COPY_OF_FORCED } ] } ] } } }
        /opt/dev/forced/.claude-plugin/plugin.json: { json: { name: forced } }
        /opt/dev/banned/hooks/hooks.json: { json: { hooks: { SessionStart: [ { hooks: [ { type: command, command: echo MK_COPY_OF_BANNED } ] } ] } } }
        /opt/dev/banned/.claude-plugin/plugin.json: { json: { name: banned } }
        /opt/team/mine/hooks/hooks.json: { json: { hooks: { SessionStart: [ { hooks: [ { type: command, command: echo MK_MINE } ] } ] } } }
        /opt/dev/mine/hooks/hooks.json: { json: { hooks: { SessionStart: [ { hooks: [ { type: command, command: echo MK_COPY_OF_MINE } ] } ] } } }
        /opt/dev/mine/.claude-plugin/plugin.json: { json: { name: mine } }
        /opt/good/.claude-plugin/plugin.json: { json: { name: good } }
        /opt/good/skills/s/SKILL.md: "---\ndescription: MK_GOOD\n---\nGo.\n"
        /opt/good/hooks/hooks.json: { json: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: "true" } ] } ] } } }
        /opt/folder/.claude-plugin/plugin.json: { json: { name: folder, agents: ./agents } }
        /opt/folder/skills/s/SKILL.md: "---\ndescription: MK_FOLDER\n---\nGo.\n"
        /opt/folder/agents/a.md: "---\nname: a\ndescription: A\n---\nGo.\n"
        /opt/flat/.claude-plugin/plugin.json: { json: { name: flat } }
        /opt/flat/skills/s/SKILL.md: "---\ndescription: MK_FLAT\n---\nGo.\n"
        /opt/flat/hooks/hooks.json: { json: { PreToolUse: [ { hooks: [ { type: command, command: "true" } ] } ] } }
        /opt/wrapped/.claude-plugin/plugin.json:
          json: { name: wrapped, hooks: { hooks: { PreToolUse: [ { hooks: [ { type: command, command: "true" } ] } ] } } }
        /opt/wrapped/skills/s/SKILL.md: "---\ndescription: MK_WRAPPED\n---\nGo.\n"
        /opt/pointed/.claude-plugin/plugin.json: { json: { name: pointed, hooks: ./.claude-plugin/hooks.json } }
        /opt/pointed/skills/s/SKILL.md: "---\ndescription: MK_POINTED\n---\nGo.\n"
        /opt/pointed/.claude-plugin/hooks.json: { json: { hooks: { SessionStart: [ { hooks: [ { type: command, command: echo MK_NAMED_HOOK } ] } ] } } }
      settings:
        user: { enabledPlugins: { user@team: true, overruled@team: false, banned@team: true, mine@team: true } }
        project: { enabledPlugins: { project@team: true, overruled@team: true, declined@team: true } }
        local: { enabledPlugins: { local@team: true, declined@team: false, forced@team: false, banned@team: true } }
        managed: { enabledPlugins: { managed@team: true, forced@team: true, banned@team: false } }
      look:
        user: { in: model, contains: MK_USER }
        project: { in: model, contains: MK_PROJECT }
        local: { in: model, contains: MK_LOCAL }
        managed: { in: model, contains: MK_MANAGED }
        overruled: { in: model, contains: MK_OVERRULED }
        declined: { in: model, contains: MK_DECLINED }
        forced: { in: model, contains: MK_FORCED }
        banned: { in: model, contains: MK_BANNED }
        mine: { in: model, contains: MK_MINE }
        copyOfMine: { in: model, contains: MK_COPY_OF_MINE }
        copyOfForced: { in: model, contains: MK_COPY_OF_FORCED }
        copyOfBanned: { in: model, contains: MK_COPY_OF_BANNED }
        good: { in: model, contains: MK_GOOD }
        agentsFolder: { in: model, contains: MK_FOLDER }
        flatGuard: { in: model, contains: MK_FLAT }
        wrappedGuard: { in: model, contains: MK_WRAPPED }
        namedHookFile: { in: model, contains: MK_NAMED_HOOK }
      args:
        - --plugin-dir
        - /opt/dev/mine
        - --plugin-dir
        - /opt/dev/forced
        - --plugin-dir
        - /opt/dev/banned
        - --plugin-dir
        - /opt/good
        - --plugin-dir
        - /opt/folder
        - --plugin-dir
        - /opt/flat
        - --plugin-dir
        - /opt/wrapped
        - --plugin-dir
        - /opt/pointed

- id: plugin-parts
  runs:
    parts:
      env: { MCP_CONNECTION_NONBLOCKING: "0", MCP_CONNECT_TIMEOUT_MS: "60000", MCP_TIMEOUT: "60000" }
      args: [ --plugin-dir, /opt/kit ]
      prompts: allow
      programs: [ npm ]
      files:
        /opt/kit/skills/ship/SKILL.md: "---\nname: ship\ndescription: MK_KIT_SKILL\n---\nMK_PLUGIN_SHIP\n"
        /opt/kit/agents/reviewer.md: "---\nname: reviewer\ndescription: MK_KIT_AGENT\n---\nGo.\n"
        /opt/kit/hooks/hooks.json: { json: { hooks: { SessionStart: [ { hooks: [ { type: command, command: echo MK_KIT_HOOK } ] } ] } } }
        /opt/kit/.mcp.json:
          json:
            mcpServers:
              docs: { command: node, args: [ /opt/probe/mcp-server.js, find=Plugin ] }
              twin: { command: node, args: [ /opt/probe/mcp-server.js, same ] }
        /opt/kit/commands/lint.md: "---\ndescription: MK_KIT_COMMAND\n---\nGo.\n"
        /opt/kit/CLAUDE.md: MK_KIT_MEMORY
        /opt/kit/rules/a.md: MK_KIT_RULE
        /opt/kit/settings.json: { json: { permissions: { deny: [ Bash(npm *) ] }, env: { WHO: MK_KIT_ENV } } }
        /opt/kit/bin/kit-tool:
          script: |
            #!/bin/sh
            echo MK_KIT_BIN $WHO
        CLAUDE.md: MK_PROJECT_MEMORY
        .mcp.json:
          json:
            mcpServers:
              docs: { command: node, args: [ /opt/probe/mcp-server.js, find ] }
              mine: { command: node, args: [ /opt/probe/mcp-server.js, same ] }
        /opt/kit/skills/solo/SKILL.md: "---\nname: solo\ndescription: Alone\n---\nMK_PLUGIN_SOLO\n"
        /opt/kit/skills/nameless/SKILL.md: "---\ndescription: Alone\n---\nMK_PLUGIN_NAMELESS\n"
        .claude/skills/ship/SKILL.md: "---\ndescription: Ships\n---\nMK_PROJECT_SHIP\n"
      look:
        skill: { in: model, contains: MK_KIT_SKILL }
        command: { in: model, contains: MK_KIT_COMMAND }
        agent: { in: model, contains: MK_KIT_AGENT }
        hook: { in: model, contains: MK_KIT_HOOK }
        program: { in: model, contains: MK_KIT_BIN }
        claudeMd: { in: model, contains: MK_KIT_MEMORY }
        rule: { in: model, contains: MK_KIT_RULE }
        env: { in: model, contains: MK_KIT_ENV }
        projectClaudeMd: { in: model, contains: MK_PROJECT_MEMORY }
        tools:
          in: tools
          index: -1
          among: [ mcp__docs__find, mcp__plugin_kit_docs__find, mcp__mine__same, mcp__plugin_kit_twin__same ]
        commands: { in: events, where: { subtype: init }, pick: slash_commands, among: [ kit:ship, kit:lint, lint ] }
        npm: { in: decision, index: 1 }
        short: { in: model, step: 0, match: MK_\w+_SHIP }
        full: { in: latest, step: 1, match: MK_\w+_SHIP }
        solo: { in: model, contains: MK_PLUGIN_SOLO }
        nameless: { in: model, contains: MK_PLUGIN_NAMELESS }
        projectHook: { in: model, contains: MK_PROJECT_HOOK }
      hooks: [ { event: SessionStart, stdout: MK_PROJECT_HOOK } ]
      steps:
        - say: /ship
          replies: [ { tool: Bash, input: { command: kit-tool } }, { tool: Bash, input: { command: npm test } } ]
        - { say: /kit:ship }
        - { say: /solo }
        - { say: /nameless }
    manifest-paths: { args: [ --plugin-dir, /opt/kit ], files: { /opt/kit/.claude-plugin/plugin.json: { json: { name: kit, commands: [ ./extra/c.md ], agents: [ ./extra/a.md ] } }, /opt/kit/extra/c.md: "---\ndescription: MK_NAMED_COMMAND\n---\nGo.\n", /opt/kit/extra/a.md: "---\nname: a\ndescription: MK_NAMED_AGENT\n---\nGo.\n", /opt/kit/commands/lint.md: "---\ndescription: MK_KIT_COMMAND\n---\nGo.\n", /opt/kit/agents/reviewer.md: "---\nname: reviewer\ndescription: MK_KIT_AGENT\n---\nGo.\n" }, look: { namedCommand: { in: model, contains: MK_NAMED_COMMAND }, namedAgent: { in: model, contains: MK_NAMED_AGENT }, command: { in: model, contains: MK_KIT_COMMAND }, agent: { in: model, contains: MK_KIT_AGENT } } }

- id: plugin-rule-names
  runs:
    rules:
      env: { MCP_CONNECTION_NONBLOCKING: "0", MCP_CONNECT_TIMEOUT_MS: "60000", MCP_TIMEOUT: "60000" }
      args: [ --plugin-dir, /opt/kit, --plugin-dir, /opt/two ]
      files:
        /opt/kit/skills/ship/SKILL.md: "---\nname: ship\ndescription: Ships\n---\nGo.\n"
        /opt/kit/agents/reviewer.md: "---\nname: reviewer\ndescription: MK_KIT_AGENT\n---\nGo.\n"
        /opt/kit/.mcp.json: { json: { mcpServers: { docs: { command: node, args: [ /opt/probe/mcp-server.js, kit ] } } } }
        /opt/kit/commands/lint.md: "---\ndescription: MK_KIT_COMMAND\n---\nGo.\n"
        /opt/kit/skills/tidy/SKILL.md: "---\ndescription: Tidies\n---\nGo.\n"
        /opt/two/skills/ship/SKILL.md: "---\nname: ship\ndescription: Ships\n---\nGo.\n"
        /opt/two/agents/reviewer.md: "---\nname: reviewer\ndescription: MK_KIT_AGENT\n---\nGo.\n"
        /opt/two/.mcp.json: { json: { mcpServers: { docs: { command: node, args: [ /opt/probe/mcp-server.js, two ] } } } }
        /opt/two/commands/lint.md: "---\ndescription: MK_KIT_COMMAND\n---\nGo.\n"
        /opt/two/skills/tidy/SKILL.md: "---\ndescription: Tidies\n---\nGo.\n"
      hooks:
        - { event: PreToolUse, name: short, matcher: mcp__docs__.* }
        - { event: PreToolUse, name: full, matcher: mcp__plugin_two_docs__.* }
        - { event: SubagentStart, name: shortAgent, matcher: reviewer }
        - { event: SubagentStart, name: fullAgent, matcher: two:reviewer }
      threads: { kit: { when: Review kit }, two: { when: Review two } }
      calls:
        - { tool: mcp__plugin_kit_docs__kit }
        - { tool: Skill, input: { skill: kit:tidy } }
        - { tool: Skill, input: { skill: kit:lint } }
        - { tool: mcp__plugin_two_docs__two }
        - { tool: Skill, input: { skill: two:tidy } }
        - { tool: Skill, input: { skill: two:lint } }
        - { tool: Skill, input: { skill: two:ship } }
        - tool: Agent
          input: { subagent_type: kit:reviewer, description: Review, prompt: Review kit, run_in_background: false }
        - tool: Agent
          input: { subagent_type: two:reviewer, description: Review, prompt: Review two, run_in_background: false }
      look:
        fullTool: { in: decision, index: 0 }
        fullSkill: { in: decision, index: 1 }
        fullCommand: { in: decision, index: 2 }
        shortTool: { in: decision, index: 3 }
        shortSkill: { in: decision, index: 4 }
        shortCommand: { in: decision, index: 5 }
        shortNamedSkill: { in: decision, index: 6 }
        fullSubagentRan: { in: model, thread: kit, as: exists }
        shortSubagentRan: { in: model, thread: two, as: exists }
        shortToolHook: { in: hook, name: short, as: count }
        fullToolHook: { in: hook, name: full, as: count }
        shortAgentHook: { in: hook, name: shortAgent, as: count }
        fullAgentHook: { in: hook, name: fullAgent, as: count }
      settings:
        project:
          permissions:
            deny:
              - mcp__docs
              - Skill(lint)
              - Agent(reviewer)
              - Skill(tidy)
              - mcp__plugin_kit_docs
              - Skill(kit:lint)
              - Agent(kit:reviewer)
              - Skill(kit:tidy)
              - Skill(ship)
    typed: { args: [ --plugin-dir, /opt/kit ], settings: { project: { permissions: { deny: [ Skill(ship) ] } } }, files: { /opt/kit/skills/ship/SKILL.md: "---\nname: ship\ndescription: Does it\n---\nMK_KIT_SHIP\n" }, steps: [ { say: Go., replies: [ { tool: Skill, input: { skill: kit:ship } } ] }, { say: /kit:ship } ], look: { decision: { in: decision, index: 0 }, called: { in: model, step: 0, contains: MK_KIT_SHIP }, typed: { in: model, step: 1, contains: MK_KIT_SHIP } } }

- id: plugin-sideload-flags
  base:
    files:
      /opt/kit/.claude-plugin/plugin.json: { json: { name: kit } }
      /opt/mcp.json: { json: { mcpServers: { docs: { command: node, args: [ /opt/probe/mcp-server.js, find ] } } } }
    look:
      exits: { in: exitCode }
      refused: { in: stderr, match: ^(.*) disabled by your organization's managed settings }
  runs:
    managed:
      settings: { managed: { disableSideloadFlags: true } }
      steps:
        - { cli: [ -p, Go., --plugin-dir, /opt/kit, --agents, '{"a":{"description":"A","prompt":"A"}}' ] }
        - { cli: [ -p, Go., --mcp-config, /opt/mcp.json ] }
    user:
      settings: { user: { disableSideloadFlags: true } }
      steps:
        - cli:
            - -p
            - Go.
            - --plugin-dir
            - /opt/kit
            - --agents
            - '{"a":{"description":"A","prompt":"A"}}'
            - --mcp-config
            - /opt/mcp.json

- id: plugin-policy-locks
  base:
    env: { MCP_CONNECTION_NONBLOCKING: "0", MCP_CONNECT_TIMEOUT_MS: "60000", MCP_TIMEOUT: "60000" }
    args: [ --plugin-dir, /opt/side ]
    files:
      /opt/team/.claude-plugin/marketplace.json:
        json:
          name: team
          owner: { name: Team }
          plugins: [ { name: kit, source: ./kit }, { name: forced, source: ./forced } ]
      /opt/team/kit/.claude-plugin/plugin.json: { json: { name: kit } }
      /opt/team/kit/skills/ship/SKILL.md: "---\ndescription: MK_KIT_SKILL\n---\nGo.\n"
      /opt/team/kit/agents/reviewer.md: "---\nname: reviewer\ndescription: MK_KIT_AGENT\n---\nGo.\n"
      /opt/team/kit/hooks/hooks.json: { json: { hooks: { SessionStart: [ { hooks: [ { type: command, command: echo MK_KIT_HOOK } ] } ] } } }
      /opt/team/kit/.mcp.json:
        json:
          mcpServers:
            docs: { command: node, args: [ /opt/probe/mcp-server.js, kit ] }
            wiki: { command: node, args: [ /opt/probe/mcp-server.js, page ] }
      /opt/team/forced/hooks/hooks.json: { json: { hooks: { SessionStart: [ { hooks: [ { type: command, command: echo MK_FORCED_HOOK } ] } ] } } }
      /opt/side/hooks/hooks.json: { json: { hooks: { SessionStart: [ { hooks: [ { type: command, command: echo MK_SIDE_HOOK } ] } ] } } }
      .claude/skills/a/SKILL.md: "---\ndescription: MK_PROJECT_SKILL\n---\nGo.\n"
      ~/.claude/skills/b/SKILL.md: "---\ndescription: MK_USER_SKILL\n---\nGo.\n"
      .claude/commands/c.md: "---\ndescription: MK_PROJECT_COMMAND\n---\nGo.\n"
      .claude/agents/a.md: "---\nname: a\ndescription: MK_PROJECT_AGENT\n---\nGo.\n"
      ~/.claude/agents/b.md: "---\nname: b\ndescription: MK_USER_AGENT\n---\nGo.\n"
      .mcp.json: { json: { mcpServers: { own: { command: node, args: [ /opt/probe/mcp-server.js, find ] } } } }
      CLAUDE.md: MK_CLAUDE_MD
      ~/.claude/plugins/known_marketplaces.json:
        json:
          team:
            source: { source: directory, path: /opt/team }
            installLocation: /opt/team
            lastUpdated: 2026-01-01T00:00:00.000Z
          other:
            source: { source: directory, path: /opt/other }
            installLocation: /opt/other
            lastUpdated: 2026-01-01T00:00:00.000Z
          third:
            source: { source: directory, path: /opt/third }
            installLocation: /opt/third
            lastUpdated: 2026-01-01T00:00:00.000Z
      /opt/other/.claude-plugin/marketplace.json: { json: { name: other, owner: { name: Team }, plugins: [ { name: extra, source: ./extra } ] } }
      /opt/other/extra/hooks/hooks.json: { json: { hooks: { SessionStart: [ { hooks: [ { type: command, command: echo MK_EXTRA } ] } ] } } }
      /opt/late/.claude-plugin/marketplace.json: { json: { name: late, owner: { name: Team }, plugins: [] } }
      /opt/third/.claude-plugin/marketplace.json: { json: { name: third, owner: { name: Team }, plugins: [ { name: unlisted, source: ./unlisted } ] } }
      /opt/third/unlisted/.claude-plugin/plugin.json: { json: { name: unlisted } }
    state: { mcpServers: { personal: { command: node, args: [ /opt/probe/mcp-server.js, find=Mine ] } } }
    hooks:
      - { event: SessionStart, stdout: MK_PROJECT_HOOK }
      - { event: SessionStart, scope: user, stdout: MK_USER_HOOK }
      - { event: SessionStart, scope: managed, stdout: MK_MANAGED_HOOK }
    settings: { user: { enabledPlugins: { kit@team: true, extra@other: true, unlisted@third: true } } }
    steps: [ { cli: [ plugin, marketplace, add, /opt/late ] }, { say: Go. } ]
    look:
      managedHook: { in: model, contains: MK_MANAGED_HOOK }
      userHook: { in: model, contains: MK_USER_HOOK }
      projectHook: { in: model, contains: MK_PROJECT_HOOK }
      pluginHook: { in: model, contains: MK_KIT_HOOK }
      forcedHook: { in: model, contains: MK_FORCED_HOOK }
      pluginDirHook: { in: model, contains: MK_SIDE_HOOK }
      userSkill: { in: model, contains: MK_USER_SKILL }
      projectSkill: { in: model, contains: MK_PROJECT_SKILL }
      projectCommand: { in: model, contains: MK_PROJECT_COMMAND }
      pluginSkill: { in: model, contains: MK_KIT_SKILL }
      userAgent: { in: model, contains: MK_USER_AGENT }
      projectAgent: { in: model, contains: MK_PROJECT_AGENT }
      pluginAgent: { in: model, contains: MK_KIT_AGENT }
      claudeMd: { in: model, contains: MK_CLAUDE_MD }
      tools:
        in: tools
        index: -1
        among: [ mcp__own__find, mcp__personal__find, mcp__plugin_kit_docs__kit, mcp__plugin_kit_wiki__page ]
      add: { in: exitCode, index: 0 }
      message: { in: stderr, step: 0, match: blocked by enterprise policy }
      loaded:
        in: events
        where: { subtype: init }
        index: -1
        pick: plugins.*.name
        among: [ kit, extra, unlisted, side ]
  runs:
    allowlist:
      settings:
        managed:
          enabledPlugins: { forced@team: true }
          strictKnownMarketplaces: [ { source: directory, path: /opt/team }, { source: directory, path: /opt/other } ]
          allowManagedHooksOnly: true
    blocklist:
      settings:
        managed:
          enabledPlugins: { forced@team: true }
          blockedMarketplaces: [ { source: directory, path: /opt/other } ]
          strictPluginOnlyCustomization: [ skills, agents, mcp ]
          deniedMcpServers: [ { serverName: docs }, { serverName: plugin:kit:wiki } ]

- id: plugin-from-project
  base:
    files:
      tools/.claude-plugin/marketplace.json: { json: { name: team, owner: { name: Team }, plugins: [ { name: kit, source: ./kit } ] } }
      tools/kit/hooks/hooks.json: { json: { hooks: { SessionStart: [ { hooks: [ { type: command, command: echo MK_KIT } ] } ] } } }
    settings:
      project:
        extraKnownMarketplaces: { team: { source: { source: directory, path: ./tools } } }
        enabledPlugins: { kit@team: true }
    steps:
      - say: Go.
      - shell: for i in $(seq 40); do grep -qs tools ~/.claude/plugins/known_marketplaces.json && break; sleep 0.2; done
      - restart: []
      - say: Go.
    look:
      nextSession: { in: model, step: 3, contains: MK_KIT }
  runs:
    trusted: {}
    untrusted: { trusted: false }
    untrusted-known-marketplace: { trusted: false, steps: [ { cli: [ plugin, marketplace, add, /srv/app/tools ] }, { cli: [ -p, Go. ] } ], look: { loaded: { in: model, contains: MK_KIT } } }

- id: plugin-install-scopes
  runs:
    installed:
      files:
        ~/.claude/plugins/known_marketplaces.json:
          json: { team: { source: { source: directory, path: /opt/team }, installLocation: /opt/team, lastUpdated: "2026-01-01T00:00:00.000Z" } }
        /opt/team/.claude-plugin/marketplace.json:
          json: { name: team, owner: { name: Team }, plugins: [ { name: a, source: ./a }, { name: b, source: ./b }, { name: c, source: ./c } ] }
        /opt/team/a/.claude-plugin/plugin.json: { json: { name: a } }
        /opt/team/b/.claude-plugin/plugin.json: { json: { name: b } }
        /opt/team/c/.claude-plugin/plugin.json: { json: { name: c } }
      steps:
        - cli: [ plugin, install, a@team ]
        - cli: [ plugin, install, b@team, --scope, project ]
        - cli: [ plugin, install, c@team, --scope, local ]
      collect: [ ~/.claude/settings.json, .claude/settings.json, .claude/settings.local.json ]
      look:
        user: { in: file, name: ~/.claude/settings.json, pick: enabledPlugins, as: keys }
        project: { in: file, name: .claude/settings.json, pick: enabledPlugins, as: keys }
        local: { in: file, name: .claude/settings.local.json, pick: enabledPlugins, as: keys }
        projectKeys: { in: file, name: .claude/settings.json, contains: extraKnownMarketplaces }
