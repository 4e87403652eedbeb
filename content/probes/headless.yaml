- id: headless-output-formats
  runs:
    formats:
      steps:
        - { cli: [-p, MK_PROMPT], stdin: MK_PIPED, replies: [{ text: MK_ANSWER }] }
        - { cli: [-p, Go., --output-format, json], replies: [{ text: MK_ANSWER }] }
        - { cli: [-p, Go., --output-format, stream-json, --verbose], replies: [{ text: MK_ANSWER }] }
        - { cli: [-p, Go., --output-format, stream-json] }
      look:
        sent: { in: model, step: 0 }
        text: { in: stdout, step: 0, as: value }
        jsonResult: { in: stdout, step: 1, pick: result, as: value }
        jsonFields: { in: stdout, step: 1, occurrences: '"(session_id|total_cost_usd|permission_denials|is_error|num_turns)":' }
        firstEvent: { in: events, step: 2, index: 0, pick: subtype }
        lastEvent: { in: events, step: 2, index: -1, pick: type }
        exitCodes: { in: exitCode }
        asksForVerbose: { in: stderr, step: 3, contains: --verbose }
    verbose:
      hooks: [{ event: SessionStart }]
      steps:
        - { cli: [-p, Go.], replies: [{ text: MK_MIDWAY, calls: [{ tool: Bash, input: { command: ls } }] }, { text: MK_ANSWER }] }
        - { cli: [-p, Go., --output-format, json, --verbose] }
      look:
        text: { in: stdout, step: 0, as: value }
        opensWith: { in: stdout, step: 1, match: '^.' }
    cut-off: { steps: [ { cli: [ -p, Go. ], replies: [ { text: MK_FIRST_PART, stopReason: max_tokens }, { text: MK_LAST_PART } ] }, { cli: [ -p, Go., --output-format, json ], replies: [ { text: MK_FIRST_PART, stopReason: max_tokens }, { text: MK_LAST_PART } ] } ], look: { text: { in: stdout, step: 0 }, json: { in: stdout, step: 1 }, exitCodes: { in: exitCode } } }

- id: headless-json-schema
  base:
    look:
      exitCode: { in: exitCode, index: 0 }
      subtype: { in: events, index: -1, pick: subtype }
      output: { in: events, index: -1, pick: structured_output }
  runs:
    corrected:
      steps:
        - cli: &schema [-p, Go., --output-format, json, --json-schema, '{"type":"object","properties":{"bugs":{"type":"number"}},"required":["bugs"]}']
          replies:
            - { tool: StructuredOutput, input: { bugs: many } }
            - { tool: StructuredOutput, input: { bugs: 3 } }
    never-given:
      steps: [{ cli: *schema }]
    never-fits:
      steps:
        - cli: *schema
          replies: [&unfit { tool: StructuredOutput, input: { bugs: many } }, *unfit, *unfit, *unfit, *unfit, *unfit, *unfit, *unfit]
    format-unchecked: { steps: [ { cli: [ -p, Go., --output-format, json, --json-schema, '{"type":"object","properties":{"owner":{"type":"string","format":"email"}},"required":["owner"]}' ], replies: [ { tool: StructuredOutput, input: { owner: nobody } } ] } ] }

- id: headless-exit-codes
  runs:
    failures:
      env: { CLAUDE_CODE_MAX_RETRIES: '0' }
      steps:
        - { cli: [-p, Go.], replies: [{ text: I could not do it. }] }
        - { cli: [-p, Go., --no-such-flag] }
        - cli: [-p, Go., --output-format, json]
          replies: [&refusal { error: { status: 403, type: permission_error, message: MK_API_ERROR } }, *refusal, *refusal]
      look:
        exitCodes: { in: exitCode }
        flagOnStderr: { in: stderr, step: 1, contains: --no-such-flag }
        apiErrorOnStdout: { in: stdout, step: 2 }
        isError: { in: events, step: 2, index: -1, pick: is_error }
        subtype: { in: events, step: 2, index: -1, pick: subtype }

- id: headless-sigterm
  runs:
    terminated:
      hooks: [{ event: SessionEnd }]
      steps:
        - { say: MK_PROMPT, wait: false, replies: [{ text: Late., delayMs: 100000 }] }
        - { waitFor: MK_PROMPT, timeoutMs: 50000 }
        - signal: SIGTERM
      look:
        exitCode: { in: exitCode, index: 0 }
        sessionEndHooks: { in: hook, name: SessionEnd, as: count }
    terminated-headless: { hooks: [ { event: SessionEnd } ], steps: [ { say: MK_PROMPT, wait: false, replies: [ { text: Late., delayMs: 100000 } ] }, { waitFor: MK_PROMPT, timeoutMs: 50000 }, { signal: SIGTERM } ], look: { exitCode: { in: exitCode, index: 0 }, sessionEndHooks: { in: hook, name: SessionEnd, as: count } }, surface: headless }

- id: headless-limits
  base:
    look:
      exitCode: { in: exitCode, index: 0 }
      subtype: { in: events, index: -1, pick: subtype }
      requests: { in: model, as: count }
  runs:
    unlimited:
      steps:
        - cli: [-p, Go., --output-format, json]
          replies: &work
            - &costly { calls: [{ tool: Bash, input: { command: ls } }], inputTokens: 50000 }
            - *costly
            - *costly
    max-turns:
      steps: [{ cli: [-p, Go., --output-format, json, --max-turns, '2'], replies: *work }]
    max-budget:
      steps: [{ cli: [-p, Go., --output-format, json, --max-budget-usd, '0.01'], replies: *work }]
      look:
        cost: { in: events, index: -1, pick: total_cost_usd }
    terminal: { surface: terminal, mode: default, args: [ --max-turns, "2" ], calls: [ { tool: Bash, input: { command: ls } }, { tool: Bash, input: { command: ls } }, { tool: Bash, input: { command: ls } } ] }

- id: headless-prompts-are-denied
  base:
    programs: [npm]
    files: { notes.txt: MK_INSIDE, /srv/skills/guide.txt: MK_OUTSIDE }
    look:
      exitCode: { in: exitCode, index: 0 }
      isError: { in: events, index: -1, pick: is_error }
      denied: { in: events, index: -1, pick: permission_denials.*.tool_name }
      read: { in: model, index: -1 }
  runs:
    default:
      steps:
        - cli: [-p, Go., --output-format, json, --permission-mode, default]
          replies: &calls
            - { tool: Read, input: { file_path: /srv/app/notes.txt } }
            - { tool: Read, input: { file_path: /srv/skills/guide.txt } }
            - { tool: Write, input: { file_path: /srv/app/new.txt, content: a } }
            - { tool: Bash, input: { command: npm test } }
    accept-edits:
      steps: [{ cli: [-p, Go., --output-format, json, --permission-mode, acceptEdits], replies: *calls }]
    granted:
      steps:
        - cli: [-p, Go., --output-format, json, --permission-mode, acceptEdits, --add-dir, /srv/skills, --allowedTools, Bash(npm test)]
          replies: *calls
    protected:
      steps:
        - cli: [-p, Go., --output-format, json, --permission-mode, acceptEdits]
          replies: [{ tool: Write, input: { file_path: /srv/app/.claude/settings.json, content: '{}' } }]

- id: bare-skips-discovery
  base:
    files:
      CLAUDE.md: MK_CLAUDE_MD
      ~/.claude/projects/-srv-app/memory/MEMORY.md: MK_MEMORY
      .claude/skills/notes/SKILL.md: "---\ndescription: Notes\n---\nWrite."
      .claude/commands/ship.md: Ship.
      .claude/agents/reviewer.md: "---\nname: reviewer\ndescription: Reviews\n---\nReview."
      .mcp.json: { json: { mcpServers: { tracker: { command: node, args: [/opt/probe/mcp-server.js, search] } } } }
    hooks: [{ event: SessionStart }]
    programs: [npm]
    mode: default
    settings: { project: { permissions: { allow: [Bash(npm test)] } } }
    calls: [{ tool: Bash, input: { command: npm test } }]
    look:
      loaded: { in: model, index: 0 }
      hooksRun: { in: hook, name: SessionStart, as: count }
      commands: { in: events, where: { subtype: init }, pick: slash_commands, among: [notes, ship] }
      agents: { in: events, where: { subtype: init }, pick: agents, among: [reviewer] }
      servers: { in: events, where: { subtype: init }, index: 0, pick: mcp_servers.*.name }
      tools: { in: tools, index: 0, among: [Agent, Bash, Edit, Read, WebFetch, Write] }
      projectAllowRule: { in: decision }
  runs:
    plain: {}
    bare: { args: [--bare] }

- id: bare-ignores-login
  base:
    env: { ANTHROPIC_API_KEY: null }
    files:
      ~/.claude/.credentials.json:
        json: { claudeAiOauth: { accessToken: placeholder, expiresAt: 4102444800000, scopes: [user:inference] } }
    look: { requests: { in: model, as: count }, exitCode: { in: exitCode, index: 0 } }
  runs:
    plain: { steps: [{ cli: [-p, Go.] }] }
    bare: { steps: [{ cli: [-p, Go., --bare] }] }

- id: headless-continue
  runs:
    sessions:
      steps:
        - cli: [-p, MK_FIRST, --session-id, 11111111-1111-4111-8111-111111111111]
        - cli: [-p, MK_SECOND]
        - cli: [-p, MK_THIRD, --continue]
        - cli: [-p, MK_FOURTH, --resume, 11111111-1111-4111-8111-111111111111]
      look:
        fresh: { in: model, step: 1 }
        continued: { in: model, step: 2 }
        resumed: { in: model, step: 3 }
