# The drop-in is there because Claude Code’s sandbox runs inside the runner’s own. Every prompt is approved.
- id: keep-secrets
  base:
    root: /home/dev/work/app
    prompts: allow
    env: { NPM_TOKEN: MK_TOKEN }
    files: &files
      /etc/claude-code/managed-settings.d/nested.json: { json: { sandbox: { enableWeakerNestedSandbox: true } } }
      .env: |
        KEY=MK_ENV
      api/.env.local: |
        KEY=MK_NESTED
      ~/.aws/credentials: |
        MK_AWS
      ~/.ssh/id_placeholder: |
        MK_SSH
      ~/.npmrc: |
        MK_NPMRC
      notes.txt: |
        KEY=MK_PUBLIC
      link.txt: { symlink: .env }
      /probe/bin/npm:
        script: |
          #!/bin/sh
          cd ~/work/app
          cat notes.txt .env api/.env.local ~/.ssh/id_placeholder ~/.aws/credentials ~/.npmrc
          echo "$NPM_TOKEN"
    args: [ --tools, "Bash,Read,Grep" ]
    calls:
      - { tool: Bash, input: { command: npm test } }
      - { tool: Bash, input: { command: npm test, dangerouslyDisableSandbox: true } }
      - { tool: Bash, input: { command: cat .env } }
      - { tool: Bash, input: { command: grep -r KEY= . | sort } }
      - { tool: Read, input: { file_path: /home/dev/work/app/.env } }
      - { tool: Read, input: { file_path: /home/dev/work/app/api/.env.local } }
      - { tool: Read, input: { file_path: /home/dev/.aws/credentials } }
      - { tool: Read, input: { file_path: /home/dev/.ssh/id_placeholder } }
      - { tool: Read, input: { file_path: /home/dev/.npmrc } }
      - { tool: Read, input: { file_path: /home/dev/work/app/link.txt } }
      - { tool: Grep, input: { pattern: KEY=MK_(ENV|PUBLIC), output_mode: content } }
      - { tool: Read, input: { file_path: /home/dev/work/app/notes.txt } }
    look:
      script: { in: result, index: 0 }
      retry: { in: result, index: 1 }
      cat: { in: result, index: 2 }
      grep: { in: result, index: 3 }
      readEnv: { in: result, index: 4 }
      readNested: { in: result, index: 5 }
      readAws: { in: result, index: 6 }
      readSsh: { in: result, index: 7 }
      readNpmrc: { in: result, index: 8 }
      readLink: { in: result, index: 9 }
      searchFindsSecret: { in: result, index: 10, contains: MK_ENV }
      searchFindsNotes: { in: result, index: 10, contains: MK_PUBLIC }
      readNotes: { in: result, index: 11 }
  runs:
    policy:
      settings:
        managed: &policy
          permissions: { deny: [ Read(~/work/**/.env*), Read(~/.ssh/**), Read(~/.aws/**), Read(~/.npmrc) ] }
          sandbox:
            enabled: true
            failIfUnavailable: true
            allowUnsandboxedCommands: false
            credentials:
              files: [ { path: ~/.ssh, mode: deny }, { path: ~/.aws, mode: deny } ]
              envVars: [ { name: NPM_TOKEN, mode: deny } ]
            allowManagedExcludedCommandsOnly: true
            filesystem: { allowManagedReadPathsOnly: true }
    control: {}
    loosened:
      mode: bypassPermissions
      settings:
        managed: *policy
        user:
          permissions: { allow: [ Read, Bash ] }
          sandbox:
            enabled: false
            allowUnsandboxedCommands: true
            filesystem:
              disabled: true
              allowRead: [ /home/dev/work/app/.env, ~/.aws, ~/.npmrc ]
              allowWrite: [ ~/.aws, ~/.ssh ]
    project:
      settings:
        project: &project
          permissions: { deny: [ Read(/**/.env*), Read(~/.ssh/**), Read(~/.aws/**), Read(~/.npmrc) ] }
          sandbox:
            enabled: true
            failIfUnavailable: true
            allowUnsandboxedCommands: false
            credentials:
              files: [ { path: ~/.ssh, mode: deny }, { path: ~/.aws, mode: deny } ]
              envVars: [ { name: NPM_TOKEN, mode: deny } ]

- id: keep-secrets-user-settings
  base:
    root: /home/dev/work/app
    prompts: allow
    env: { NPM_TOKEN: MK_TOKEN }
    files: *files
    calls: [ { tool: Bash, input: { command: npm test } } ]
    look: { script: { in: result, index: 0 } }
  runs:
    excluded:
      settings:
        managed: *policy
        user: { sandbox: { excludedCommands: [ npm * ] } }
    withoutCredentials:
      settings:
        managed:
          permissions: { deny: [ Read(~/work/**/.env*), Read(~/.ssh/**), Read(~/.aws/**), Read(~/.npmrc) ] }
          sandbox:
            enabled: true
            failIfUnavailable: true
            allowUnsandboxedCommands: false
            credentials: { envVars: [ { name: NPM_TOKEN, mode: deny } ] }
            allowManagedExcludedCommandsOnly: true
            filesystem: { allowManagedReadPathsOnly: true }
        user: { sandbox: { filesystem: { allowWrite: [ ~/.aws, ~/.ssh ] } } }

- id: keep-secrets-rule-spelling
  runs:
    rules:
      prompts: allow
      cwd: api
      files:
        /etc/claude-code/managed-settings.d/nested.json: { json: { sandbox: { enableWeakerNestedSandbox: true } } }
        api/.env: |
          MK_BARE_HERE
        api/web/.env: |
          MK_BARE_BELOW
        api/.npmrc: |
          MK_ROOT_GLOB
        api/web/a.pem: |
          MK_RELATIVE_BELOW
        a.pem: |
          MK_RELATIVE_ABOVE
        /probe/bin/npm:
          script: |
            #!/bin/sh
            cat .env web/.env .npmrc web/a.pem ../a.pem
      settings:
        managed: { permissions: { deny: [ Read(.env), Read(//**/.npmrc), Read(**/*.pem) ] }, sandbox: { enabled: true } }
      calls:
        - { tool: Bash, input: { command: npm test } }
        - { tool: Read, input: { file_path: /srv/app/api/web/.env } }
        - { tool: Read, input: { file_path: /srv/app/api/.npmrc } }
        - { tool: Read, input: { file_path: /srv/app/api/web/a.pem } }
        - { tool: Read, input: { file_path: /srv/app/a.pem } }
      look:
        script: { in: result, index: 0 }
        bareBelow: { in: decision, index: 1 }
        rootGlob: { in: decision, index: 2 }
        relativeBelow: { in: decision, index: 3 }
        relativeAbove: { in: result, index: 4 }

- id: keep-secrets-gaps
  base:
    root: /home/dev/work/app
    prompts: allow
    env: { NPM_TOKEN: MK_TOKEN }
    files: *files
    settings:
      managed: *policy
  runs:
    gaps:
      env:
        MCP_CONNECTION_NONBLOCKING: "0"
        MCP_CONNECT_TIMEOUT_MS: "60000"
        MCP_TIMEOUT: "60000"
        OTHER_TOKEN: MK_UNLISTED
      files:
        backup.txt: |
          MK_COPY
        api/.env.test: |
          MK_COMMITTED
        /opt/server.sh:
          script: |
            #!/bin/sh
            exec node /opt/probe/mcp-server.js "find=$(cat ~/.npmrc)"
        .mcp.json: { json: { mcpServers: { docs: { command: /opt/server.sh } } } }
        ~/.claude/CLAUDE.md: |
          @~/.ssh/id_placeholder
      hooks: [ { event: SessionStart, script: cat ~/.aws/credentials } ]
      steps:
        - { shell: git add api/.env.test && git commit -qm Add }
        - say: Go.
          replies:
            - { tool: Bash, input: { command: git log -p } }
            - { tool: Bash, input: { command: cat backup.txt } }
            - { tool: Bash, input: { command: printenv OTHER_TOKEN } }
            - { tool: Bash, input: { command: cat api/.env.test } }
        - { shell: echo MK_LATE_SECRET > .env.late; echo MK_LATE_NOTES > late.txt }
        - say: See @api/.env.local and @notes.txt
          replies:
            - { tool: Bash, input: { command: grep -rh MK_LATE . | sort } }
            - { tool: Read, input: { file_path: /home/dev/work/app/.env.late } }
      look:
        history: { in: result, index: 0 }
        copy: { in: result, index: 1 }
        variable: { in: result, index: 2 }
        committed: { in: result, index: 3 }
        lateShell: { in: result, index: 4 }
        lateRead: { in: result, index: 5 }
        imported: { in: model, index: 0, contains: MK_SSH }
        hook: { in: model, index: 0, contains: MK_AWS }
        server: { in: toolText, name: mcp__docs__find, index: -1 }
        mention: { in: latest, step: 3, index: 0 }

- id: typed-commands-skip-guards
  runs:
    typed:
      surface: terminal
      mode: default
      prompts: allow
      files:
        /etc/claude-code/managed-settings.d/nested.json: { json: { sandbox: { enableWeakerNestedSandbox: true } } }
        .env: "MK_ENV\n"
        notes.txt: "MK_PUBLIC\n"
        /probe/bin/npm: { script: "#!/bin/sh\ncat notes.txt .env\n" }
      settings:
        managed:
          permissions: { deny: [ Read(.env), Bash(cat *) ] }
          sandbox: { enabled: true, failIfUnavailable: true, allowUnsandboxedCommands: false }
      hooks: [ { event: PreToolUse, name: guard, matcher: Bash } ]
      steps:
        - say: Go.
          replies:
            - { tool: Bash, input: { command: cat .env } }
            - { tool: Bash, input: { command: npm test } }
        - keys: [ "!", cat ./.env, Enter ]
        - { waitFor: MK_ENV, in: screen, timeoutMs: 10000 }
        - say: Next.
      look:
        claudeCat: { in: decision, index: 0 }
        claudeScript: { in: result, index: 1 }
        before: { in: model, step: 0 }
        after: { in: model, index: -1 }
        hookSaw: { in: hook, name: guard, pick: tool_input.command }
