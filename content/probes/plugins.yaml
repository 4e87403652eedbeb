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
  runs: { approving: { args: ['--plugin-dir', /opt/kit] }, without: {} }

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
