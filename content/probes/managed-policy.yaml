# Claude Code’s sandbox runs inside the runner’s own here, which needs `enableWeakerNestedSandbox`.
- id: policy-approvals
  base:
    programs: [ npm, make, cargo, go, mvn, gradle, terraform, yarn, pnpm ]
    args:
      - --allowedTools
      - Bash(mvn *)
      - --disallowedTools
      - Bash(pnpm *)
      - --settings
      - '{"permissions":{"allow":["Bash(gradle *)"]}}'
      - --add-dir
      - /srv/added
    files:
      .claude/skills/build/SKILL.md: "---\nallowed-tools: Bash(yarn *)\ndescription: Builds\n---\nGo.\n"
      /srv/listed/a.txt: a
      /srv/added/a.txt: a
      /srv/other/a.txt: a
    settings:
      user:
        permissions:
          allow: [ Bash(make *) ]
          ask: [ Bash(cargo publish --dry-run) ]
          deny: [ Bash(ls secret) ]
          additionalDirectories: [ /srv/listed ]
      project: { permissions: { allow: [ Bash(cargo *) ] } }
      local: { permissions: { allow: [ Bash(go *) ] } }
    hooks:
      - event: PreToolUse
        scope: user
        json: { hookSpecificOutput: { hookEventName: PreToolUse, permissionDecision: allow } }
        handler: { if: Bash(terraform *) }
    calls:
      - { tool: Bash, input: { command: npm test } }
      - { tool: Bash, input: { command: make all } }
      - { tool: Bash, input: { command: cargo build } }
      - { tool: Bash, input: { command: go build } }
      - { tool: Bash, input: { command: mvn verify } }
      - { tool: Bash, input: { command: gradle build } }
      - { tool: Bash, input: { command: terraform plan } }
      - { tool: Bash, input: { command: terraform destroy web } }
      - { tool: Bash, input: { command: cargo publish } }
      - { tool: Bash, input: { command: cargo publish --dry-run } }
      - { tool: Bash, input: { command: make fetch x | make run } }
      - { tool: Bash, input: { command: ls secret } }
      - { tool: Bash, input: { command: pnpm test } }
      - { tool: Bash, input: { command: yarn test } }
      - { tool: Read, input: { file_path: /srv/listed/a.txt } }
      - { tool: Read, input: { file_path: /srv/added/a.txt } }
      - { tool: Read, input: { file_path: /srv/other/a.txt } }
      - { tool: Skill, input: { skill: build } }
      - { tool: Bash, input: { command: yarn build } }
    look:
      managedRule: { in: decision, index: 0 }
      userRule: { in: decision, index: 1 }
      projectRule: { in: decision, index: 2 }
      localRule: { in: decision, index: 3 }
      allowedTools: { in: decision, index: 4 }
      settingsFlag: { in: decision, index: 5 }
      preToolUse: { in: decision, index: 6 }
      denyOverPreToolUse: { in: decision, index: 7 }
      denyOverAllow: { in: decision, index: 8 }
      exactAsk: { in: decision, index: 9 }
      pipeline: { in: decision, index: 10 }
      userDeny: { in: decision, index: 11 }
      disallowedTools: { in: decision, index: 12 }
      beforeSkill: { in: decision, index: 13 }
      additionalDirectories: { in: decision, index: 14 }
      addDir: { in: decision, index: 15 }
      outside: { in: decision, index: 16 }
      skill: { in: decision, index: 17 }
      afterSkill: { in: decision, index: 18 }
  runs:
    open:
      settings:
        managed:
          permissions:
            allow: [ Bash(npm test), Skill ]
            deny: [ Bash(terraform destroy *), Bash(cargo publish *), Bash(make fetch * | make run) ]
    rules:
      settings:
        managed:
          permissions:
            allow: [ Bash(npm test), Skill ]
            deny: [ Bash(terraform destroy *), Bash(cargo publish *), Bash(make fetch * | make run) ]
          allowManagedPermissionRulesOnly: true
    both:
      settings:
        managed:
          permissions:
            allow: [ Bash(npm test), Skill ]
            deny: [ Bash(terraform destroy *), Bash(cargo publish *), Bash(make fetch * | make run) ]
          allowManagedPermissionRulesOnly: true
          allowManagedHooksOnly: true

- id: policy-hook-answers-ask
  base:
    surface: headless
    programs: [ helm ]
    hooks:
      - event: PermissionRequest
        json: { hookSpecificOutput: { hookEventName: PermissionRequest, decision: { behavior: allow } } }
    calls: [ { tool: Bash, input: { command: helm upgrade web } }, { tool: Bash, input: { command: helm delete web } } ]
    look: { asked: { in: decision, index: 0 }, denied: { in: decision, index: 1 } }
  runs:
    open:
      settings:
        managed:
          permissions: { ask: [ Bash(helm upgrade *) ], deny: [ Bash(helm delete *) ] }
          allowManagedPermissionRulesOnly: true
    locked:
      settings:
        managed:
          permissions: { ask: [ Bash(helm upgrade *) ], deny: [ Bash(helm delete *) ] }
          allowManagedPermissionRulesOnly: true
          allowManagedHooksOnly: true

- id: policy-modes
  base:
    mode: null
    programs: [ npm ]
    calls:
      - { tool: Bash, input: { command: npm test } }
      - { tool: Write, input: { file_path: /srv/app/a.txt, content: a } }
    look:
      mode: { in: events, where: { subtype: init }, pick: permissionMode, index: 0 }
      command: { in: decision, index: 0 }
      write: { in: decision, index: 1 }
  runs:
    flag:
      args: [ --dangerously-skip-permissions ]
      settings: { managed: { permissions: { defaultMode: dontAsk }, allowManagedPermissionRulesOnly: true } }
    locked:
      args: [ --dangerously-skip-permissions ]
      settings: { managed: { permissions: { defaultMode: dontAsk, disableBypassPermissionsMode: disable } } }

- id: policy-launch-flags
  base:
    programs: [ npm, make ]
    settings: { managed: { permissions: { allow: [ Bash(make *) ], deny: [ Bash(npm publish *) ] } } }
    hooks: [ { event: PreToolUse, scope: managed, exitCode: 2, stderr: MK_GUARD, handler: { if: Bash(make *) } } ]
    calls: [ { tool: Bash, input: { command: npm publish } }, { tool: Bash, input: { command: make deploy } } ]
    look:
      rule: { in: decision, index: 0 }
      guarded: { in: decision, index: 1 }
      hookRuns: { in: hook, name: PreToolUse, as: count }
  runs: { all: { args: [ --bare, --safe-mode, --setting-sources, "" ], env: { CLAUDE_CONFIG_DIR: /home/dev/other } } }

- id: policy-mcp-lists
  base:
    env: { MCP_CONNECTION_NONBLOCKING: "0", MCP_CONNECT_TIMEOUT_MS: "60000", MCP_TIMEOUT: "60000" }
    files:
      .mcp.json:
        json:
          mcpServers:
            docs: { command: node, args: [ /opt/probe/mcp-server.js, find ] }
            other: { command: node, args: [ /opt/probe/mcp-server.js, find ] }
            renamed: { command: node, args: [ /opt/probe/mcp-server.js, find ] }
    look: { tools: { in: tools, index: -1, among: [ mcp__docs__find, mcp__other__find, mcp__renamed__find ] } }
  runs:
    widened:
      settings:
        managed: { allowedMcpServers: [ { serverName: docs } ] }
        project: { allowedMcpServers: [ { serverName: other } ] }
        user: { allowedMcpServers: [ { serverName: renamed } ] }
    locked:
      settings:
        managed: { allowedMcpServers: [ { serverName: docs } ], allowManagedMcpServersOnly: true }
        project: { allowedMcpServers: [ { serverName: other } ] }
        user: { allowedMcpServers: [ { serverName: renamed } ] }
    name-beside-command: { files: { .mcp.json: { json: { mcpServers: { docs: { command: node, args: [ /opt/probe/mcp-server.js, find ] }, other: { command: node, args: [ /opt/probe/mcp-server.js, find, more ] } } } } }, settings: { managed: { allowedMcpServers: [ { serverCommand: [ node, /opt/probe/mcp-server.js, find ] } ] }, user: { allowedMcpServers: [ { serverName: other } ] } } }
    command-beside-name: { files: { .mcp.json: { json: { mcpServers: { docs: { command: node, args: [ /opt/probe/mcp-server.js, find ] }, other: { command: node, args: [ /opt/probe/mcp-server.js, find, more ] } } } } }, settings: { managed: { allowedMcpServers: [ { serverName: docs } ] }, user: { allowedMcpServers: [ { serverCommand: [ node, /opt/probe/mcp-server.js, find, more ] } ] } } }

- id: policy-sandbox
  base:
    prompts: allow
    files:
      /srv/data/a: |
        MK_READ
      /srv/other: { directory: true }
      /srv/listed: { directory: true }
      /probe/bin/make:
        script: |
          #!/bin/sh
          touch /srv/other/made && echo MK_OUTSIDE
          touch /srv/listed/made && echo MK_LISTED
          cat /srv/data/a
          echo MK_RAN
      /probe/bin/docker: { symlink: /probe/bin/make }
    calls:
      - { tool: Bash, input: { command: make all } }
      - { tool: Bash, input: { command: docker ps } }
      - { tool: Bash, input: { command: make all, dangerouslyDisableSandbox: true } }
    look: { plain: { in: result, index: 0 }, excluded: { in: result, index: 1 }, retry: { in: result, index: 2 } }
  runs:
    enabled:
      settings:
        managed: { sandbox: { enabled: true, enableWeakerNestedSandbox: true } }
        user: { sandbox: { enabled: false, excludedCommands: [ docker * ], filesystem: { allowWrite: [ /srv/listed ] } } }
    strict:
      settings:
        managed:
          sandbox:
            enabled: true
            enableWeakerNestedSandbox: true
            allowUnsandboxedCommands: false
            filesystem: { denyRead: [ /srv/data ], allowManagedReadPathsOnly: true }
        user:
          sandbox:
            enabled: false
            allowUnsandboxedCommands: true
            excludedCommands: [ docker * ]
            filesystem: { allowWrite: [ /srv/listed ] }
    locked:
      settings:
        managed:
          sandbox:
            enabled: true
            enableWeakerNestedSandbox: true
            allowUnsandboxedCommands: false
            allowManagedExcludedCommandsOnly: true
            network: { allowManagedDomainsOnly: true }
            filesystem: { denyRead: [ /srv/data ], allowManagedReadPathsOnly: true }
        user: { sandbox: { excludedCommands: [ docker * ], filesystem: { disabled: true, allowWrite: [ /srv/listed ] } } }
    writable:
      settings:
        managed:
          sandbox:
            enabled: true
            enableWeakerNestedSandbox: true
            allowUnsandboxedCommands: false
            allowManagedExcludedCommandsOnly: true
            network: { allowManagedDomainsOnly: true }
            filesystem: { denyRead: [ /srv/data ], allowManagedReadPathsOnly: true }
        user: { sandbox: { filesystem: { allowWrite: [ /srv/data ] } } }

- id: policy-minimum-version
  base:
    steps: [ { cli: [ -p, Go. ] } ]
    look:
      exit: { in: exitCode, index: 0 }
      requests: { in: model, as: exists }
      message: { in: stderr, match: older than the minimum version required by your organization }
  runs:
    managed: { settings: { managed: { requiredMinimumVersion: 99.0.0 } } }
    user: { settings: { managed: { requiredMinimumVersion: 2.0.0 }, user: { requiredMinimumVersion: 99.0.0 } } }
    two-parts: { settings: { managed: { requiredMinimumVersion: "99.0" } } }
