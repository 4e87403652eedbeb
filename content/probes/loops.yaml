- id: stop-hook-results
  base: { kind: stop-loop }
  runs:
    exit-2: { rounds: [{ returns: exit-2, text: MK_STDERR }, { returns: exit-0 }] }
    block: { rounds: [{ returns: block, text: MK_REASON }, { returns: exit-0 }] }
    context: { rounds: [{ returns: context, text: MK_CONTEXT }] }
    exit-0: { rounds: [{ returns: exit-0, text: MK_STDERR }] }
    exit-1: { rounds: [{ returns: exit-1, text: MK_STDERR }] }
    always-blocks: { rounds: [{ returns: exit-2, text: MK_AGAIN }] }
    tool-every-round: { rounds: [{ returns: exit-2, text: MK_AGAIN, toolTurns: 1 }], roundLimit: 12 }
    tool-in-round-three:
      rounds:
        - { returns: exit-2, text: MK_AGAIN }
        - { returns: exit-2, text: MK_AGAIN }
        - { returns: exit-2, text: MK_AGAIN, toolTurns: 1 }
        - { returns: exit-2, text: MK_AGAIN }
    missing-file: { rounds: [ { returns: exit-2, text: MK_STDERR No such file or directory }, { returns: exit-0 } ] }
    missing-file-block: { rounds: [ { returns: block, text: MK_REASON No such file or directory }, { returns: exit-0 } ] }

- id: stop-loop-limits
  base: { kind: stop-loop, rounds: [{ returns: exit-2, text: MK_AGAIN }] }
  runs:
    cap-of-12: { blockCap: 12 }
    cap-off: { blockCap: 0, roundLimit: 14 }
    max-turns: { maxTurns: 5 }
    max-turns-with-tools: { maxTurns: 5, rounds: [{ returns: exit-2, text: MK_AGAIN, toolTurns: 1 }] }
    max-turns-headless: { maxTurns: 5, surface: headless }

- id: stop-cap-ending
  base:
    settings: { project: { env: { CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: '2' } } }
    hooks: [{ event: Stop, stderr: MK_AGAIN, exitCode: 2 }]
    look:
      exitCode: { in: exitCode, index: 0 }
      result: { in: events, where: { type: result }, index: 0, pick: subtype }
  runs:
    capped:
      calls: [{ text: MK_LAST_WORDS }]
      look:
        active: { in: hook, name: Stop, pick: stop_hook_active }
        lastMessage: { in: hook, name: Stop, index: 0, pick: last_assistant_message }
        tasks: { in: hook, name: Stop, index: 0, pick: background_tasks }
        crons: { in: hook, name: Stop, index: 0, pick: session_crons }
        warned: { in: events, where: { key: stop-hook-block-cap }, as: exists }
    max-turns:
      args: [--max-turns, '2']
    two-prompts:
      steps:
        - { say: Go., replies: [{ text: Done. }, { tool: Bash, input: { command: pwd } }] }
        - say: Go on.
      look:
        active: { in: hook, name: Stop, pick: stop_hook_active }
    capped-headless: { surface: headless, calls: [ { text: MK_LAST_WORDS } ], look: { active: { in: hook, name: Stop, pick: stop_hook_active } } }
    max-turns-headless: { args: [ --max-turns, "2" ], surface: headless }

- id: stop-hook-overruled
  base:
    look:
      modelTurns: { in: model, as: count }
  runs:
    halt-and-block:
      hooks: [{ event: Stop, json: { continue: false, decision: block, reason: MK_AGAIN } }]
    timed-out:
      hooks: [{ event: Stop, script: sleep 30; exit 2, handler: { timeout: 1 } }]
    control:
      env: { CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: '1' }
      hooks: [{ event: Stop, script: sleep 1; exit 2, handler: { timeout: 60 } }]
    on-failure:
      hooks:
        - { event: Stop, exitCode: 1, handler: { onFailure: block } }
        - { event: Stop, script: sleep 30; exit 2, handler: { timeout: 1, onFailure: block } }
      look: { hookRuns: { in: hook, name: Stop, as: count } }

- id: subagent-stop-continues
  runs:
    blocked:
      env: { CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: '2' }
      hooks: [{ event: SubagentStop, stderr: MK_AGAIN, exitCode: 2 }]
      calls:
        - tool: Agent
          input: { description: Work, prompt: MK_TASK, subagent_type: general-purpose, run_in_background: false }
      threads: { subagent: { when: MK_TASK } }
      look:
        subagentTurns: { in: model, thread: subagent, as: count }
        subagentTold: { in: latest, thread: subagent, index: -1 }
    missing-file: { env: { CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: "2" }, hooks: [ { event: SubagentStop, stderr: MK_AGAIN No such file or directory, exitCode: 2 } ], calls: [ { tool: Agent, input: { description: Work, prompt: MK_TASK, subagent_type: general-purpose, run_in_background: false } } ], threads: { subagent: { when: MK_TASK } }, look: { subagentTurns: { in: model, thread: subagent, as: count } } }

- id: stop-prompt-hook
  runs:
    judged:
      settings: { project: { hooks: { Stop: [{ hooks: [{ type: prompt, prompt: MK_CONDITION }] }] } } }
      threads:
        evaluator:
          when: stop-condition
          replies:
            - text: '{"ok": false, "reason": "MK_NOT_YET"}'
            - text: '{"ok": false, "impossible": true, "reason": "MK_NEVER"}'
      look:
        modelTurns: { in: model, as: count }
        told: { in: latest }

- id: goal-verdicts
  base: { kind: stop-loop, driver: goal }
  runs:
    met: { rounds: [{ returns: not-met, text: MK_NOT_YET }, { returns: met, text: MK_MET }] }
    impossible: { rounds: [{ returns: impossible, text: MK_NEVER }] }
    past-its-clause: { rounds: [{ returns: not-met, text: MK_NOT_YET }], roundLimit: 2 }
    max-turns: { rounds: [{ returns: not-met, text: MK_NOT_YET, toolTurns: 1 }], maxTurns: 4 }
    max-turns-headless: { rounds: [ { returns: not-met, text: MK_NOT_YET, toolTurns: 1 } ], maxTurns: 4, surface: headless }

- id: goal-session
  base:
    # Unless a run says otherwise the goal is never met, and one block ends each turn.
    env: { CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: '1' }
    threads:
      evaluator:
        when: stop-condition
        replies: [&no { text: '{"ok": false, "reason": "not yet"}' }, *no, *no, *no, *no, *no, *no, *no]
  runs:
    evaluator:
      env: { ANTHROPIC_DEFAULT_HAIKU_MODEL: small-model }
      files: { notes.txt: MK_UNREAD_FILE }
      steps:
        - say: /goal MK_GOAL
          replies: [{ tool: Bash, input: { command: npm test } }, { text: MK_SAID }]
      look:
        sees: { in: messages, thread: evaluator, index: 0 }
        tools: { in: tools, thread: evaluator, index: 0 }
        model: { in: modelName, thread: evaluator, index: 0 }
        decision: { in: decision }
    replaced:
      steps: [{ say: /goal MK_FIRST }, { say: /goal MK_SECOND }, { say: /goal }, { say: /goal clear }, { say: Go. }]
      look:
        judged: { in: latest, thread: evaluator, step: 1 }
        status: { in: events, step: 2, where: { type: result }, pick: result, as: markers }
        judgedAfterClear: { in: model, thread: evaluator, step: 4, as: count }
    aliases:
      steps:
        - say: /goal MK_A
        - say: /goal stop
        - say: Go.
        - say: /goal MK_B
        - say: /goal off
        - say: Go.
        - say: /goal MK_C
        - say: /goal cancel
        - say: Go.
      look:
        judged: { in: latest, thread: evaluator }
        afterStop: { in: model, thread: evaluator, step: 2, as: count }
        afterOff: { in: model, thread: evaluator, step: 5, as: count }
        afterCancel: { in: model, thread: evaluator, step: 8, as: count }
    resumed:
      steps: [{ say: /goal MK_GOAL }, { restart: [--continue] }, { say: Go. }, { restart: [] }, { say: Go. }]
      look:
        resumed: { in: latest, thread: evaluator, step: 2 }
        fresh: { in: latest, thread: evaluator, step: 4 }
    errors:
      env: { CLAUDE_CODE_MAX_RETRIES: '0' }
      steps:
        - say: /goal MK_GOAL
          replies: [{ error: { status: 429, type: rate_limit_error, message: Slow down } }]
        - say: Go.
        - say: Go.
          replies:
            # Some versions try a refused request again.
            - error: &broke { status: 400, type: invalid_request_error, message: Your credit balance is too low }
            - error: *broke
            - error: *broke
        - say: Go.
      look:
        afterRateLimit: { in: latest, thread: evaluator, step: 1 }
        afterNoCredit: { in: latest, thread: evaluator, step: 3 }
    hooks-disabled:
      settings: { project: { disableAllHooks: true } }
      steps: [{ say: /goal MK_GOAL }]
      look:
        turns: { in: model, thread: any, as: count }
    print-mode:
      steps:
        - shell: claude -p "/goal MK_4000$(printf '%3993s' x)" < /dev/null
        - shell: claude -p "/goal MK_4001$(printf '%3994s' x)" < /dev/null || true
        - shell: claude -p "/goal MK_8000$(printf '%7993s' x)" < /dev/null || true
        - shell: claude -p "/goal MK_8001$(printf '%7994s' x)" < /dev/null || true
      look:
        judged: { in: latest, thread: evaluator }
        turnsOfFirst: { in: model, step: 0, as: count }

# The simulator's export for a counter of 10, as it is. A unit test keeps the two the same.
- id: exported-gate-counts-rounds
  base:
    files:
      .claude/hooks/gate.sh: |
        #!/bin/bash
        # Stop hook: sends Claude back to work until the check passes, at most $limit times.
        check='npm test'
        limit=10

        input=$(cat)
        session=$(sed -n 's/.*"session_id": *"\([A-Za-z0-9-]*\)".*/\1/p' <<<"$input")
        counter="${TMPDIR:-/tmp}/claude-gate-$session"

        # stop_hook_active is false at the first stop after each prompt, so the count starts again there.
        round=1
        if grep -q '"stop_hook_active": *true' <<<"$input" && [ -f "$counter" ]; then
          round=$(($(cat "$counter") + 1))
        fi

        cd "$CLAUDE_PROJECT_DIR" || exit 1
        if output=$(bash -c "$check" 2>&1); then
          rm -f "$counter"
          exit 0
        fi

        if [ "$round" -gt "$limit" ]; then
          rm -f "$counter"
          echo "{\"systemMessage\": \"The gate gave up: the check still fails after $limit rounds.\"}"
          exit 0
        fi

        echo "$round" >"$counter"
        echo "Round $round of $limit: the check failed. Fix the cause. The end of its output:" >&2
        tail -n 40 <<<"$output" >&2
        echo failed # With an empty stdout, "no such file" in the output would let Claude stop.
        exit 2
      .claude/settings.json: |
        {
          "env": {
            "CLAUDE_CODE_STOP_HOOK_BLOCK_CAP": "10"
          },
          "hooks": {
            "Stop": [
              {
                "hooks": [
                  {
                    "type": "command",
                    "command": "bash \"$CLAUDE_PROJECT_DIR/.claude/hooks/gate.sh\"",
                    "timeout": 600
                  }
                ]
              }
            ]
          }
        }
    look:
      hookRuns: { in: file, name: /tmp/checks, occurrences: ran }
      modelTurns: { in: model, as: count }
      told: { in: latest, index: 1 }
  runs:
    never-passes:
      files:
        /probe/bin/npm: { script: "#!/bin/sh\necho ran >> /tmp/checks; echo MK_FAILURE: no such file; exit 1\n" }
      look:
        userTold: { in: stdout, contains: The gate gave up }
    passes-third-time:
      files:
        /probe/bin/npm: { script: "#!/bin/sh\necho ran >> /tmp/checks; echo MK_FAILURE; [ $(wc -l < /tmp/checks) = 3 ]\n" }

- id: goal-lifecycle
  base:
    env: { CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: '1', CLAUDE_CODE_MAX_RETRIES: '0' }
    threads:
      evaluator:
        when: stop-condition
        replies: [&unmet { text: '{"ok": false, "reason": "MK_REASON"}' }, *unmet, *unmet, *unmet]
    look:
      status: { in: events, step: 1, where: { type: result }, pick: result, as: markers }
  runs:
    resumed:
      steps: [{ say: /goal MK_GOAL }, { say: /goal }, { restart: [--continue] }, { say: /goal }]
      look:
        rounds: { in: events, step: 1, where: { type: result }, pick: result, match: '(\d+) turns' }
        statusResumed: { in: events, step: 3, where: { type: result }, pick: result, as: markers }
        roundsResumed: { in: events, step: 3, where: { type: result }, pick: result, match: '(\d+) turns' }
    verdicts:
      threads:
        evaluator:
          when: stop-condition
          replies:
            - text: '{"ok": true, "reason": "MK_MET"}'
            - text: '{"ok": false, "impossible": true, "reason": "MK_NEVER"}'
      steps:
        - say: /goal MK_FIRST
        - say: /goal
        - say: /goal MK_SECOND
        - cli: [--version]
        - shell: grep -ho '{"type":"goal_status","met":true[^}]*}' ~/.claude/projects/*/*.jsonl
        - shell: grep -ho '{"type":"goal_status","met":false,"failed":true[^}]*}' ~/.claude/projects/*/*.jsonl
      look:
        met: { in: shell, index: 0, as: markers }
        failed: { in: shell, index: 1, as: markers }
    bad-key:
      steps:
        - say: /goal MK_GOAL
          replies: [&badKey { error: { status: 401, type: authentication_error, message: invalid x-api-key } }, *badKey]
        - say: /goal
    overflow:
      steps:
        - say: /goal MK_GOAL
          replies:
            - &tooLong { error: { status: 400, type: invalid_request_error, message: 'prompt is too long: 300000 tokens > 200000 maximum' } }
            - *tooLong
            - *tooLong
        - say: /goal
    no-model:
      args: [--model, retired-model]
      threads:
        # Some versions ask again without streaming, which is not the main conversation.
        retries:
          when: MK_GOAL
          replies: [&gone { error: { status: 404, type: not_found_error, message: 'model: retired-model' } }, *gone, *gone, *gone, *gone, *gone]
      steps: [{ say: /goal MK_GOAL }, { say: /goal }]
    interrupted:
      env: { CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: '8' }
      steps:
        - { say: /goal MK_GOAL, wait: false, replies: [{ text: Tried. }, { text: Late., delayMs: 100000 }] }
        - { waitFor: MK_REASON, timeoutMs: 50000 }
        - signal: SIGINT
      look:
        judged: { in: model, thread: evaluator, as: count }
        exitCode: { in: exitCode, index: 0 }

- id: stop-hook-block-is-shown-as-error
  base:
    env: { CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: '1' }
    look:
      modelTurns: { in: model, as: count }
      errorNotice: { in: events, where: { key: stop-hook-error }, as: exists }
  runs:
    block:
      hooks: [{ event: Stop, json: { decision: block, reason: MK_AGAIN } }]
    context:
      hooks: [{ event: Stop, json: { hookSpecificOutput: { hookEventName: Stop, additionalContext: MK_AGAIN } } }]

- id: stop-hook-missing-file
  base: { kind: hook-output, event: Stop, exitCode: 2 }
  runs:
    no-such-file: { stderr: "FAIL a.test.js\nENOENT: no such file or directory, open 'a.json'" }
    upper-case: { stderr: NO SUCH FILE }
    cannot-open: { stderr: "python3: can't open file 'gate.py'" }
    with-stdout: { stdout: failed, stderr: 'ENOENT: no such file or directory' }
    control: { stderr: 'sh: 1: jest: not found' }
