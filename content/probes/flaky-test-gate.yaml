- id: flaky-test-gate
  base:
    files:
      .claude/hooks/steady-tests.sh: |
        #!/bin/bash
        # Stop hook: while the gate is armed, Claude may stop only after three clean test runs in a row.
        passes_needed=3
        most_rounds=10

        cd "$CLAUDE_PROJECT_DIR" || exit 1
        state=.claude/steady-tests.rounds # Its presence arms the gate. Each line is one round.
        [ -f "$state" ] || exit 0

        passes=0
        while [ "$passes" -lt "$passes_needed" ] && output=$(npm test 2>&1); do
          passes=$((passes + 1))
        done
        if [ "$passes" -eq "$passes_needed" ]; then
          rm "$state"
          exit 0
        fi

        date >>"$state"
        round=$(wc -l <"$state")
        if [ "$round" -ge "$most_rounds" ]; then
          # Only a block reaches the model, so the last round blocks too, and disarms the gate.
          rm "$state"
          echo "Out of rounds. Change nothing more. Report what you tried and what still fails." >&2
          exit 2
        fi

        echo "Round $round of $most_rounds: a test run failed after $passes clean ones." >&2
        echo "Find the cause, and note what you tried in flaky-notes.md. The output ended:" >&2
        tail -n 40 <<<"$output" >&2
        echo failed # With an empty stdout, "no such file" in the output would let Claude stop.
        exit 2
      .claude/settings.json: |
        {
          "env": { "CLAUDE_CODE_STOP_HOOK_BLOCK_CAP": "10" },
          "hooks": {
            "Stop": [
              {
                "hooks": [
                  {
                    "type": "command",
                    "command": "bash \"$CLAUDE_PROJECT_DIR/.claude/hooks/steady-tests.sh\"",
                    "timeout": 1800
                  }
                ]
              }
            ]
          }
        }
      /probe/bin/npm: { script: "#!/bin/sh\necho ran >> /tmp/tests; echo MK_FAILURE: no such file; exit 1\n" }
    steps: [{ shell: touch .claude/steady-tests.rounds }, { say: Fix the flaky test. }]
    look:
      testRuns: { in: file, name: /tmp/tests, occurrences: ran }
      modelTurns: { in: model, as: count }
      told: { in: latest }
      toldToReport: { in: latest, index: -1, contains: Out of rounds }
      stillArmed: { in: file, name: .claude/steady-tests.rounds, as: exists }
  runs:
    flaky-then-fixed:
      files:
        /probe/bin/npm:
          script: |
            #!/bin/sh
            echo ran >> /tmp/tests
            case $(wc -l < /tmp/tests) in 2 | 5) echo MK_FAILURE; exit 1 ;; esac
    never-fixed: {}
    not-armed:
      steps: [{ say: Explain this file. }]
