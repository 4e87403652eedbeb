- id: session-start-recipe
  base:
    files:
      .claude/settings.json: |
        {
          "hooks": {
            "SessionStart": [
              {
                "matcher": "startup|clear|compact",
                "hooks": [
                  {
                    "type": "command",
                    "command": "${CLAUDE_PROJECT_DIR}/.claude/hooks/briefing.sh",
                    "args": [],
                    "timeout": 30
                  }
                ]
              }
            ]
          }
        }
      .claude/hooks/briefing.sh:
        script: |
          #!/bin/bash
          cd "$CLAUDE_PROJECT_DIR" || exit 0
          {
            echo "The current branch is $(git branch --show-current)."
            echo "Uncommitted changes:"
            git status --short | head -n 20
            cat docs/briefing.md 2>/dev/null
          } | head -c 9000 # Over 10,000 characters, only the first 2,000 would arrive.
          exit 0
      docs/briefing.md: MK_BRIEFING
    look:
      briefings: { in: model, index: -1, occurrences: MK_BRIEFING }
  runs:
    startup:
      look:
        branch: { in: messages, index: 0, contains: The current branch is main. }
        inSystemPrompt: { in: system }
    secondPrompt:
      steps: [{ say: Go. }, { say: Go on. }]
    longFile:
      files:
        docs/briefing.md: [{ repeat: x, times: 8000 }, ' MK_BRIEFING ', { repeat: x, times: 8000 }]
    cleared:
      steps: [{ say: Go. }, { shell: echo MK_FRESH > docs/briefing.md }, { say: /clear }, { say: Go on. }]
      look: { fresh: { in: model, index: -1, occurrences: MK_FRESH } }
    compacted:
      steps:
        - say: Go.
        - say: Go on.
        - shell: echo MK_FRESH > docs/briefing.md
        - say: /compact
        - say: Go on.
      look: { fresh: { in: model, index: -1, occurrences: MK_FRESH } }
    resumed:
      steps: [{ say: Go. }, { shell: echo MK_FRESH > docs/briefing.md }, { restart: [--continue] }, { say: Go on. }]
      look: { fresh: { in: model, index: -1, occurrences: MK_FRESH } }
    compactedThenResumed: { steps: [ { say: Go. }, { say: Go on. }, { shell: echo MK_FRESH > docs/briefing.md }, { say: /compact }, { restart: [ --continue ] }, { say: Go on. } ], look: { fresh: { in: model, index: -1, occurrences: MK_FRESH } } }

- id: session-start-sources
  runs:
    everyWay:
      hooks: [{ event: SessionStart }]
      steps:
        - say: Go.
        - say: /clear
        - say: Go.
        - say: Go on.
        - say: /compact
        - restart: [--continue]
        - say: Go on.
        - restart: [--continue, --fork-session]
        - say: Go on.
      look: { sources: { in: hook, name: SessionStart, pick: source } }

- id: session-start-json-context
  runs:
    startup:
      files:
        docs/briefing.md: "MK_BRIEFING says \"hello\"\n"
        .claude/hooks/briefing.mjs: |
          import { readFileSync } from 'node:fs';

          const text = readFileSync(`${process.env.CLAUDE_PROJECT_DIR}/docs/briefing.md`, 'utf8');
          const hookSpecificOutput = { hookEventName: 'SessionStart', additionalContext: text.slice(0, 9000) };
          console.log(JSON.stringify({ systemMessage: 'Loaded the briefing.', hookSpecificOutput }));
      hooks: [{ event: SessionStart, script: node .claude/hooks/briefing.mjs }]
      look:
        context: { in: messages, contains: 'MK_BRIEFING says "hello"' }
        inReminder: { in: model, occurrences: '<system-reminder>[^<]*MK_BRIEFING' }
        noticeSent: { in: model, contains: Loaded the briefing. }

- id: session-start-env-file
  base:
    calls: [{ tool: Bash, input: { command: printenv STAGE } }]
    prompts: allow
    look: { printed: { in: result } }
  runs:
    envFile:
      hooks: [{ event: SessionStart, script: 'echo "export STAGE=MK_STAGING" >> "$CLAUDE_ENV_FILE"' }]
    plainExport:
      hooks: [{ event: SessionStart, script: export STAGE=MK_STAGING }]

- id: session-start-initial-message
  runs:
    startup:
      kind: hook-output
      event: SessionStart
      stdout: '{"hookSpecificOutput":{"hookEventName":"SessionStart","initialUserMessage":"MK_FIRST"}}'
    startup-headless: { kind: hook-output, event: SessionStart, stdout: '{"hookSpecificOutput":{"hookEventName":"SessionStart","initialUserMessage":"MK_FIRST"}}', surface: headless }

- id: plugin-hooks-file
  base:
    files:
      /opt/briefing/.claude-plugin/plugin.json: { json: { name: briefing } }
      /opt/briefing/briefing.md: MK_BRIEFING
      /opt/briefing/hooks/hooks.json: |
        {
          "hooks": {
            "SessionStart": [
              { "hooks": [{ "type": "command", "command": "cat \"${CLAUDE_PLUGIN_ROOT}/briefing.md\"" }] }
            ]
          }
        }
    look: { seen: { in: model } }
  runs:
    loaded: { args: [--plugin-dir, /opt/briefing] }
    notLoaded: {}

- id: session-start-async-arrives-late
  runs:
    # The `async` hook cannot finish until the first turn is over.
    held:
      hooks:
        - { event: SessionStart, name: waited, script: sleep 1; echo MK_WAITED }
        - event: SessionStart
          handler: { async: true }
          script: >-
            until [ -e /tmp/go ]; do sleep 0.1; done;
            echo '{"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"MK_ASYNC"}}'
      steps: [{ say: Go. }, { shell: touch /tmp/go }, { sleepMs: 3000 }, { say: Go on. }, { say: Go on. }]
      look:
        first: { in: model, index: 0 }
        later: { in: model, index: -1, contains: MK_ASYNC }
