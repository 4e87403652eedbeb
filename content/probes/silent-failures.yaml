- id: one-comma-drops-deny-rules
  base:
    kind: permission
    call: { tool: Bash, input: { command: cat .env } }
  runs:
    clean:
      settings: { project: '{ "permissions": { "deny": ["Read(.env)"] } }' }
    comma:
      settings: { project: '{ "permissions": { "deny": ["Read(.env)",] } }' }
    comma-in-terminal:
      surface: terminal
      settings: { project: '{ "permissions": { "deny": ["Read(.env)",] } }' }

- id: broken-settings-warn-headless
  base:
    settings: { project: '{ "permissions": { "deny": ["Read(.env)",] } }' }
    look:
      warns: { in: stderr, contains: .claude/settings.json }
      printed: { in: stdout, contains: .claude/settings.json }
      exitCode: { in: exitCode, index: 0 }
  runs:
    headless: { steps: [{ cli: ['-p', Go.] }], look: { answered: { in: stdout, contains: Done. } } }
    control: { steps: [{ cli: ['-p', Go.] }], settings: { project: {} } }

- id: mistakes-in-the-terminal
  base:
    surface: terminal
    mode: default
    steps:
      - { waitFor: '❯', in: screen }
      - { sleepMs: 1500 }
      - { say: Go., replies: [{ tool: Bash, input: { command: pwd } }] }
    look:
      notice: { in: screen, match: 'Settings (?:Error|Warning)|Allow external|hook (?:failed|error)|⚠|[Ww]arning|[Ee]rror|[Ff]ail|[Ii]nvalid|[Ss]kipped|[Ii]gnor' }
      finished: { in: screen, contains: Done. }
  runs:
    instructions:
      files:
        AGENTS.md: MK_AGENTS
        CLAUDE.md: '@missing.md'
        .claude/rules/a.md: "---\npaths: ['./src/**']\n---\nNotes"
        .claude/rules/b.md: "---\nglobs: src/**\n---\nNotes"
      look: { agentsRead: { in: model, contains: MK_AGENTS } }
    outside-import: { files: { CLAUDE.md: '@/srv/notes.md', /srv/notes.md: Notes } }
    selectors:
      hooks:
        - { event: PreToolUse, name: rule, matcher: Bash(git *) }
        - { event: PreToolUse, name: invalid, matcher: '*.ts' }
        - { event: PreToolUse, name: server, matcher: mcp__github }
        - { event: Stop, handler: { if: Bash(git *) } }
    output:
      hooks:
        - { event: PreToolUse, name: misplaced, json: { permissionDecision: deny } }
        - { event: PreToolUse, name: banner, stdout: "Hello\n{\"decision\":\"block\"}" }
        - { event: PreToolUse, name: slow, script: sleep 5, handler: { timeout: 1 } }
      look:
        misplaced: { in: hook, name: misplaced, as: count }
        banner: { in: hook, name: banner, as: count }
        slow: { in: hook, name: slow, as: count }
        call: { in: decision, index: 0 }
    unnamed: { hooks: [{ event: PreToolUse, json: { hookSpecificOutput: { permissionDecision: deny } } }] }
    missing: { settings: { project: { hooks: { PreToolUse: [{ hooks: [{ type: command, command: /srv/missing.sh }] }] } } } }
    parked: { settings: { project: { disabledHooks: { PreToolUse: [{ hooks: [{ type: command, command: 'true' }] }] } } } }
    fetch: { settings: { project: { permissions: { allow: [WebFetch(example.com)] } } } }
    rules:
      state: { permissions: { deny: [Read(.env)] } }
      settings: { project: '{ "permissions": { "deny": ["Read(.env)"] }, "permissions": { "allow": ["Bash(make docs-:*)"] } }' }
    subfolder: { cwd: src, files: { src/a.ts: a }, settings: { project: { permissions: { deny: [Read(.env)] } } } }
    servers:
      settings: { project: { mcpServers: { notes: { command: notes } } } }
      files: { .mcp.json: "// Team servers\n{\"mcpServers\":{}}" }
    skills:
      files:
        .claude/skills/a/SKILL.md: "---\ndisable-model-invocation: true\n: [x\n  y: \"\n---\nDo it."
        .claude/skills/b.md: Do it.
        .claude/skills/c/SKILL.md: Do it.
        ~/.claude/skills/c/SKILL.md: Do it.
        .claude/agents/a.md: "---\nname: a\n---\nHelp."
        .claude/agents/b.md: "---\nname: b\ndescription: Helps\nallowed-tools: Read\n---\nHelp."
