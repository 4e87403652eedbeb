# Servers connect in the background unless told otherwise, which would race the first request.
- id: mcp-scopes
  base:
    env: &wait
      MCP_CONNECTION_NONBLOCKING: '0'
      MCP_CONNECT_TIMEOUT_MS: '60000'
      MCP_TIMEOUT: '60000'
  runs:
    added:
      files:
        /srv/other/a.txt: a
      steps:
        - { cli: [ mcp, add, mine, --, node, /opt/probe/mcp-server.js, find ] }
        - { cli: [ mcp, add, --scope, project, team, --, node, /opt/probe/mcp-server.js, find ] }
        - { cli: [ mcp, add, --scope, user, everywhere, --, node, /opt/probe/mcp-server.js, find ] }
        - { say: Here. }
        - { restart: [], cwd: /srv/other }
        - { say: Elsewhere. }
      look:
        local: { in: file, name: ~/.claude.json, pick: projects./srv/app.mcpServers, as: keys }
        project: { in: file, name: .mcp.json, pick: mcpServers, as: keys }
        user: { in: file, name: ~/.claude.json, pick: mcpServers, as: keys }
        here: { in: tools, index: -1, among: [ mcp__mine__find, mcp__team__find, mcp__everywhere__find ], step: 3 }
        elsewhere: { in: tools, index: -1, among: [ mcp__mine__find, mcp__team__find, mcp__everywhere__find ] }

- id: mcp-scope-precedence
  base:
    env: *wait
  runs:
    clash:
      state:
        mcpServers: { a: { command: node, args: [ /opt/probe/mcp-server.js, user ] }, b: { command: node, args: [ /opt/probe/mcp-server.js, user ] } }
        projects: { /srv/app: { hasTrustDialogAccepted: true, mcpServers: { a: { command: node, args: [ /opt/probe/mcp-server.js, local ] } } } }
      files:
        .mcp.json: { json: { mcpServers: { a: { command: node, args: [ /opt/probe/mcp-server.js, project ] }, b: { command: node, args: [ /opt/probe/mcp-server.js, project ] } } } }
      look:
        tools: { in: tools, index: -1, among: [ mcp__a__local, mcp__a__project, mcp__a__user, mcp__b__project, mcp__b__user ] }

- id: mcp-servers-key-in-settings-ignored
  base:
    look:
      tools: { in: tools, index: -1, among: [ mcp__docs__find ] }
    env: *wait
  runs:
    misplaced:
      settings:
        project: { mcpServers: { docs: { command: node, args: [ /opt/probe/mcp-server.js, find ] } } }
        user: { mcpServers: { docs: { command: node, args: [ /opt/probe/mcp-server.js, find ] } } }
      files:
        .claude/.mcp.json: { json: { mcpServers: { docs: { command: node, args: [ /opt/probe/mcp-server.js, find ] } } } }
    control:
      files:
        .mcp.json: { json: { mcpServers: { docs: { command: node, args: [ /opt/probe/mcp-server.js, find ] } } } }

- id: mcp-project-servers-load-headless
  base:
    files:
      .mcp.json: { json: { mcpServers: { docs: { command: node, args: [ /opt/probe/mcp-server.js, find ] }, other: { command: node, args: [ /opt/probe/mcp-server.js, find ] } } } }
    look:
      tools: { in: tools, index: -1, among: [ mcp__docs__find, mcp__other__find, mcp__flag__find ] }
    env: *wait
  runs:
    untrusted:
      trusted: false
    disabled:
      settings:
        user: { disabledMcpjsonServers: [ docs ] }
    strict:
      mcp:
        flag: [ find ]
      args:
        - --strict-mcp-config
    denied:
      settings:
        managed: { deniedMcpServers: [ { serverName: docs } ] }
    allowlist:
      settings:
        managed: { allowedMcpServers: [ { serverName: docs } ] }
    exclusive:
      files:
        /etc/claude-code/managed-mcp.json: { json: { mcpServers: { docs: { command: node, args: [ /opt/probe/mcp-server.js, find ] } } } }
    untrusted-headless: { trusted: false, surface: headless }

- id: mcp-project-server-approval
  base:
    files:
      .mcp.json: { json: { mcpServers: { docs: { command: node, args: [ /opt/probe/mcp-server.js, find ] } } } }
    steps:
      - { cli: [ mcp, list ] }
    look:
      pending: { in: stdout, contains: Pending approval }
      connected: { in: stdout, contains: Connected }
    env: *wait
  runs:
    unapproved: {}
    approved:
      settings:
        project: { enableAllProjectMcpServers: true }
    untrusted:
      trusted: false
      settings:
        project: { enableAllProjectMcpServers: true }

- id: mcp-transports
  base:
    env: *wait
  runs:
    every:
      files:
        .mcp.json: { json: { mcpServers: { stdio: { command: node, args: [ /opt/probe/mcp-server.js, find ] }, http: { type: http, url: http://127.0.0.1:8787/mcp }, streamable: { type: streamable-http, url: http://127.0.0.1:8787/mcp }, sse: { type: sse, url: http://127.0.0.1:8787/mcp }, ws: { type: ws, url: ws://127.0.0.1:8787/mcp }, untyped: { url: http://127.0.0.1:8787/mcp }, unknown: { type: grpc, url: http://127.0.0.1:8787/mcp } } } }
      look:
        servers: { in: events, where: { subtype: init }, pick: mcp_servers.*.name, among: [ stdio, http, streamable, sse, ws, untyped, unknown ] }

- id: mcp-json-must-be-strict
  base:
    look:
      tools: { in: tools, index: -1, among: [ mcp__docs__find ] }
    env: *wait
  runs:
    comment:
      files:
        .mcp.json: '// Team servers

          {"mcpServers":{"docs":{"command":"node","args":["/opt/probe/mcp-server.js","find"]}}}'
    control:
      files:
        .mcp.json: '{"mcpServers":{"docs":{"command":"node","args":["/opt/probe/mcp-server.js","find"]}}}'

- id: mcp-variable-expansion
  base:
    env: *wait
  runs:
    expanded:
      env:
        WORD: MK_SET
      files:
        .mcp.json: { json: { mcpServers: { docs: { command: node, args: [ /opt/probe/mcp-server.js, 'find=${WORD} ${MISSING:-MK_DEFAULT} ${MK_UNSET}' ] } } } }
      look:
        description: { in: toolText, name: mcp__docs__find, index: -1, as: value }

- id: mcp-description-cap
  base:
    env: *wait
  runs:
    long:
      files:
        .mcp.json: [ '{"mcpServers":{"docs":{"command":"node","args":["/opt/probe/mcp-server.js"', ',"n2048=', { repeat: q, times: 2048 }, '"', ',"n2049=', { repeat: q, times: 2049 }, '"', ',"n20000=', { repeat: q, times: 20000 }, '"', ']}}}' ]
      look:
        atLimit: { in: toolText, name: mcp__docs__n2048, index: -1, match: q+, as: length }
        overLimit: { in: toolText, name: mcp__docs__n2049, index: -1, match: q+, as: length }
        farOver: { in: toolText, name: mcp__docs__n20000, index: -1, match: q+, as: length }

- id: mcp-schemas-deferred
  base:
    files:
      .mcp.json: { json: { mcpServers: { docs: { command: node, args: [ /opt/probe/mcp-server.js, find=MK_DEFERRED ] }, other: { command: node, args: [ /opt/probe/mcp-server.js, find=MK_ALWAYS ], alwaysLoad: true } } } }
    look:
      tools: { in: tools, index: -1, among: [ mcp__docs__find, mcp__other__find, ToolSearch ] }
      named: { in: model, contains: mcp__docs__find }
    env: *wait
  runs:
    search:
      env:
        ENABLE_TOOL_SEARCH: 'true'
    unset:
      env:
        ENABLE_TOOL_SEARCH: null
    marked-by-server: { env: { ENABLE_TOOL_SEARCH: "true" }, files: { /srv/meta.mjs: "import rl from 'node:readline';for await(const l of rl.createInterface({input:process.stdin})){const{id,method,params}=JSON.parse(l);if(id===undefined)continue;const t=(name,v)=>({name,description:'x',inputSchema:{type:'object'},_meta:{'anthropic/alwaysLoad':v}});console.log(JSON.stringify({jsonrpc:'2.0',id,...(method==='initialize'?{result:{protocolVersion:params.protocolVersion,capabilities:{tools:{}},serverInfo:{name:'s',version:'1'}}}:method==='tools/list'?{result:{tools:[t('marked',true),t('plain')]}}:{error:{code:-32601,message:'no'}})}))}", .mcp.json: { json: { mcpServers: { docs: { command: node, args: [ /srv/meta.mjs ] } } } } }, look: { tools: { in: tools, index: -1, among: [ mcp__docs__marked, mcp__docs__plain, ToolSearch ] }, named: { in: model, contains: mcp__docs__plain } } }

- id: mcp-tool-names
  base:
    env: *wait
  runs:
    dotted:
      files:
        .mcp.json: { json: { mcpServers: { team.docs: { command: node, args: [ /opt/probe/mcp-server.js, find-page ] } } } }
      look:
        tools: { in: tools, index: -1, among: [ mcp__team_docs__find-page, mcp__team.docs__find-page ] }

- id: mcp-approval-prompt
  base:
    surface: terminal
    mode: default
    files:
      .mcp.json:
        json: { mcpServers: { notes: { command: /opt/node/bin/node, args: [/opt/probe/mcp-server.js, add] } } }
    steps: [{ waitFor: '❯', in: screen }, { sleepMs: 1500 }]
    look: { asks: { in: screen, contains: New MCP server found } }
  runs:
    unapproved: {}
    approved: { settings: { user: { enableAllProjectMcpServers: true } } }

- id: mcp-wrong-entry-is-skipped
  base: { env: { MCP_CONNECTION_NONBLOCKING: '0', MCP_CONNECT_TIMEOUT_MS: '60000', MCP_TIMEOUT: '60000' } }
  runs:
    entries:
      files:
        .mcp.json:
          json:
            mcpServers:
              good: { command: node, args: [/opt/probe/mcp-server.js, find] }
              args: { command: node, args: find }
              env: { command: node, args: [/opt/probe/mcp-server.js, find], env: { PORT: 1 } }
              type: { command: node, args: [/opt/probe/mcp-server.js, find], type: local }
              line: { command: node /opt/probe/mcp-server.js find }
              disabled: { command: node, args: [/opt/probe/mcp-server.js, find], disabled: true }
      look:
        tools:
          in: tools
          index: -1
          among: [mcp__good__find, mcp__args__find, mcp__env__find, mcp__type__find, mcp__line__find, mcp__disabled__find]
    unwrapped:
      files:
        .mcp.json:
          json:
            good: { command: node, args: [/opt/probe/mcp-server.js, find] }
            servers: { good: { command: node, args: [/opt/probe/mcp-server.js, find] } }
        mcp.json: { json: { mcpServers: { good: { command: node, args: [/opt/probe/mcp-server.js, find] } } } }
        .claude/mcp.json: { json: { mcpServers: { good: { command: node, args: [/opt/probe/mcp-server.js, find] } } } }
      look: { tools: { in: tools, index: -1, among: [mcp__good__find] } }
    utf16:
      files:
        .mcp.json:
          base64: '//57ACIAbQBjAHAAUwBlAHIAdgBlAHIAcwAiADoAewAiAGcAbwBvAGQAIgA6AHsAIgBjAG8AbQBtAGEAbgBkACIAOgAiAG4AbwBkAGUAIgAsACIAYQByAGcAcwAiADoAWwAiAC8AbwBwAHQALwBwAHIAbwBiAGUALwBtAGMAcAAtAHMAZQByAHYAZQByAC4AagBzACIALAAiAGYAaQBuAGQAIgBdAH0AfQB9AA=='
      look: { tools: { in: tools, index: -1, among: [mcp__good__find] } }

- id: mcp-several-sources
  runs:
    servers:
      env:
        MCP_CONNECTION_NONBLOCKING: "0"
        MCP_CONNECT_TIMEOUT_MS: "60000"
        MCP_TIMEOUT: "60000"
        ENABLE_TOOL_SEARCH: "true"
      state:
        mcpServers:
          a: { command: node, args: [ /opt/probe/mcp-server.js, user ] }
          b: { command: node, args: [ /opt/probe/mcp-server.js, user ] }
        projects:
          /srv/app:
            hasTrustDialogAccepted: true
            mcpServers: { b: { command: node, args: [ /opt/probe/mcp-server.js, local ] } }
      mcp: { b: [ flag ] }
      settings: { user: { disabledMcpjsonServers: [ a ] } }
      files:
        /opt/server.sh:
          script: |
            #!/bin/sh
            exec node /opt/probe/mcp-server.js find
        .mcp.json:
          json:
            mcpServers:
              a: { command: node, args: [ /opt/probe/mcp-server.js, project ] }
              b: { command: node, args: [ /opt/probe/mcp-server.js, project ] }
              list: { command: /opt/server.sh, args: [ a ] }
              text: { command: /opt/server.sh, args: a }
        /srv/.mcp.json: { json: { mcpServers: { above: { command: node, args: [ /opt/probe/mcp-server.js, find ] } } } }
        api/deep/.mcp.json: { json: { mcpServers: { below: { command: node, args: [ /opt/probe/mcp-server.js, find ] } } } }
        api/.mcp.json:
          - '{"mcpServers":{"docs":{"command":"node","args":["/opt/probe/mcp-server.js"'
          - ',"find='
          - { repeat: q, times: 20000 }
          - '"'
          - ']},"other":{"alwaysLoad":true,"command":"node","args":["/opt/probe/mcp-server.js"'
          - ',"find='
          - { repeat: q, times: 20000 }
          - '"'
          - "]}}}"
      look:
        folders:
          in: events
          where: { subtype: init }
          pick: tools
          among: [ mcp__above__find, mcp__list__find, mcp__docs__find, mcp__below__find ]
        args: { in: events, where: { subtype: init }, pick: tools, among: [ mcp__list__find, mcp__text__find ] }
        disabled: { in: events, where: { subtype: init }, pick: tools, among: [ mcp__a__user, mcp__a__project ] }
        flag:
          in: events
          where: { subtype: init }
          pick: tools
          among: [ mcp__b__flag, mcp__b__local, mcp__b__project, mcp__b__user ]
        searched: { in: toolText, name: mcp__docs__find, index: -1, match: q+, as: length }
        upFront: { in: toolText, name: mcp__other__find, index: -1, match: q+, as: length }
      cwd: api
      calls: [ { tool: ToolSearch, input: { query: select:mcp__docs__find } } ]
    servers-headless: { env: { MCP_CONNECTION_NONBLOCKING: "0", MCP_CONNECT_TIMEOUT_MS: "60000", MCP_TIMEOUT: "60000", ENABLE_TOOL_SEARCH: "true" }, state: { mcpServers: { a: { command: node, args: [ /opt/probe/mcp-server.js, user ] }, b: { command: node, args: [ /opt/probe/mcp-server.js, user ] } }, projects: { /srv/app: { hasTrustDialogAccepted: true, mcpServers: { b: { command: node, args: [ /opt/probe/mcp-server.js, local ] } } } } }, mcp: { b: [ flag ] }, settings: { user: { disabledMcpjsonServers: [ a ] } }, files: { /opt/server.sh: { script: "#!/bin/sh\nexec node /opt/probe/mcp-server.js find\n" }, .mcp.json: { json: { mcpServers: { a: { command: node, args: [ /opt/probe/mcp-server.js, project ] }, b: { command: node, args: [ /opt/probe/mcp-server.js, project ] }, list: { command: /opt/server.sh, args: [ a ] }, text: { command: /opt/server.sh, args: a } } } }, /srv/.mcp.json: { json: { mcpServers: { above: { command: node, args: [ /opt/probe/mcp-server.js, find ] } } } }, api/deep/.mcp.json: { json: { mcpServers: { below: { command: node, args: [ /opt/probe/mcp-server.js, find ] } } } }, api/.mcp.json: [ '{"mcpServers":{"docs":{"command":"node","args":["/opt/probe/mcp-server.js"', ',"find=', { repeat: q, times: 20000 }, '"', ']},"other":{"alwaysLoad":true,"command":"node","args":["/opt/probe/mcp-server.js"', ',"find=', { repeat: q, times: 20000 }, '"', "]}}}" ] }, look: { folders: { in: events, where: { subtype: init }, pick: tools, among: [ mcp__above__find, mcp__list__find, mcp__docs__find, mcp__below__find ] }, args: { in: events, where: { subtype: init }, pick: tools, among: [ mcp__list__find, mcp__text__find ] }, disabled: { in: events, where: { subtype: init }, pick: tools, among: [ mcp__a__user, mcp__a__project ] }, flag: { in: events, where: { subtype: init }, pick: tools, among: [ mcp__b__flag, mcp__b__local, mcp__b__project, mcp__b__user ] }, searched: { in: toolText, name: mcp__docs__find, index: -1, match: q+, as: length }, upFront: { in: toolText, name: mcp__other__find, index: -1, match: q+, as: length } }, cwd: api, calls: [ { tool: ToolSearch, input: { query: select:mcp__docs__find } } ], surface: headless }
