- id: stop-hook-continues
  statement: 'A `Stop` hook that exits 2, or prints `"decision": "block"`, sends Claude back to work with the hook''s stderr or `reason` as its instruction.'
  probe: stop-hook-results
  expect:
    exit-2: { modelTurns: 2, modelSees: [MK_STDERR] }
    block: { modelTurns: 2, modelSees: [MK_REASON] }
    exit-0: { modelTurns: 1 }
  docs: &hooks { url: https://code.claude.com/docs/en/hooks, date: 2026-08-22 }

- id: stop-hook-context-continues
  statement: A `Stop` hook that returns `hookSpecificOutput.additionalContext` also sends Claude back to work, and counts towards the same cap as a block.
  probe: stop-hook-results
  expect:
    context: { modelTurns: 9, modelSees: [MK_CONTEXT] }
  docs: *hooks

- id: stop-hook-exit-0-is-unheard
  statement: When a `Stop` hook exits 0 or 1 with a message on stderr, Claude stops and gets no turn in which to read it.
  probe: stop-hook-results
  expect:
    exit-0: { modelTurns: 1, modelSees: [] }
    exit-1: { modelTurns: 1, modelSees: [] }
    exit-2: { modelSees: [MK_STDERR] }
  belief: A gate that is out of rounds can print "stop and report" and exit 0, and Claude will report.

- id: stop-cap-default
  statement: A `Stop` hook can send Claude back 8 times in a row. Claude Code overrides the ninth block and ends the turn.
  probe: stop-hook-results
  expect:
    always-blocks: { modelTurns: 9, hookRuns: 9, terminalReason: completed }
  docs: *hooks

- id: stop-cap-resets-on-tool-use
  statement: The cap on `Stop` hook blocks counts only blocks with no tool call between them, so it never ends a loop in which Claude uses a tool every round.
  probe: stop-hook-results
  expect:
    tool-every-round: { hookRuns: 13 }
    tool-in-round-three: { hookRuns: 11 }
    always-blocks: { hookRuns: 9 }
  belief: The cap ends any Stop hook loop after 8 rounds.

- id: stop-cap-variable
  statement: '`CLAUDE_CODE_STOP_HOOK_BLOCK_CAP` sets how many `Stop` hook blocks in a row are honoured, and `0` turns the cap off.'
  probe: stop-loop-limits
  expect:
    cap-of-12: { hookRuns: 13 }
    cap-off: { hookRuns: 15 }
  docs: { url: https://code.claude.com/docs/en/env-vars, date: 2026-08-22 }

- id: stop-cap-in-settings
  statement: '`CLAUDE_CODE_STOP_HOOK_BLOCK_CAP` works from `env` in a project''s settings file.'
  probe: stop-cap-ending
  expect:
    capped: { active: [false, true, true] }

- id: stop-cap-ends-in-success
  statement: A headless run that the `Stop` hook cap ends reports success and exits 0, though the hook was still blocking.
  probe: stop-cap-ending
  expect:
    capped: { exitCode: 0, result: success }

- id: stop-cap-notifies
  statement: When the `Stop` hook cap is reached, the `stream-json` output carries a notification with the key `stop-hook-block-cap`.
  probe: stop-cap-ending
  expect:
    capped: { warned: true }
  earlier:
    2.1.251: The stream has no such notification.

- id: stop-hook-active-flag
  statement: A `Stop` hook's input has `stop_hook_active` false at the first stop and true once a hook has sent Claude back. It also holds `last_assistant_message`, `background_tasks` and `session_crons`.
  probe: stop-cap-ending
  expect:
    capped: { active: [false, true, true], lastMessage: MK_LAST_WORDS, tasks: [], crons: [] }
  docs: *hooks

- id: max-turns-counts-continuations
  statement: '`--max-turns` counts every reply of the model across all the rounds of a `Stop` hook loop, whether or not the reply calls a tool.'
  probe: stop-loop-limits
  expect:
    max-turns: { modelTurns: 5, hookRuns: 5, terminalReason: max_turns }
    max-turns-with-tools: { modelTurns: 5, hookRuns: 2, terminalReason: max_turns }

- id: max-turns-fails-a-stop-loop
  statement: A `Stop` hook loop that reaches `--max-turns` ends with `error_max_turns` and exit code 1.
  probe: stop-cap-ending
  expect:
    max-turns: { exitCode: 1, result: error_max_turns }
  docs: { url: https://code.claude.com/docs/en/cli-reference, date: 2026-08-22 }

- id: stop-hook-halt-beats-block
  statement: 'A `Stop` hook that prints `"continue": false` ends the turn, even when it also prints `"decision": "block"`.'
  probe: stop-hook-overruled
  expect:
    halt-and-block: { modelTurns: 1 }
    control: { modelTurns: 2 }
  docs: *hooks

- id: stop-hook-timeout-lets-stop
  statement: A `Stop` hook that runs past its `timeout` does not block, so Claude stops.
  probe: stop-hook-overruled
  expect:
    timed-out: { modelTurns: 1 }
    control: { modelTurns: 2 }

- id: subagent-stop-continues
  statement: A `SubagentStop` hook that exits 2 sends the subagent back to work with its stderr, under the same cap as a `Stop` hook.
  expect:
    blocked: { subagentTurns: 3, subagentTold: [MK_AGAIN] }
  docs: *hooks

- id: stop-prompt-hook
  statement: 'A `prompt` hook on `Stop` sends Claude back with the `reason` when its model answers `"ok": false`, and lets it stop when the answer adds `"impossible": true`.'
  expect:
    judged: { modelTurns: 2, told: { $includes: MK_NOT_YET, $excludes: MK_NEVER } }
  docs: *hooks

- id: exported-gate-counts-rounds
  statement: The gate that the stop-loop simulator exports for a counter of 10 sends Claude back until its check passes, at most 10 times, and then tells the user that it gave up.
  expect:
    never-passes: { hookRuns: 11, modelTurns: 11, told: [MK_FAILURE], userTold: true }
    passes-third-time: { hookRuns: 3, modelTurns: 3 }

- id: goal-continues-until-met
  statement: '`/goal` starts a turn at once. Each time Claude tries to stop, an evaluator model is asked, and Claude is sent back with its reason until it says that the condition is met.'
  probe: goal-verdicts
  expect:
    met: { modelTurns: 2, hookRuns: 2, modelSees: [MK_NOT_YET] }
  docs: &goal { url: https://code.claude.com/docs/en/goal, date: 2026-08-22 }

- id: goal-impossible-ends
  statement: A `/goal` loop ends, with no error, when the evaluator says that the condition is impossible.
  probe: goal-verdicts
  expect:
    impossible: { modelTurns: 1, terminalReason: completed }
    met: { modelTurns: 2 }
  docs: *goal

- id: goal-limits-are-judged
  statement: Claude Code does not count a limit written in a `/goal` condition, such as "stop after 2 rounds". The loop goes on for as long as the evaluator says not met.
  probe: goal-verdicts
  expect:
    past-its-clause: { hookRuns: { $min: 4 } }
  docs: *goal

- id: goal-obeys-stop-cap
  statement: The `Stop` hook cap also ends a `/goal` loop, after 8 continuations in a row with no tool call.
  probe: goal-verdicts
  expect:
    past-its-clause: { modelTurns: 9, terminalReason: completed }
  docs: *goal

- id: goal-obeys-max-turns
  statement: '`--max-turns` counts across all the rounds of a `/goal` loop, and ends it.'
  probe: goal-verdicts
  expect:
    max-turns: { modelTurns: 4, hookRuns: 2, terminalReason: max_turns }

- id: goal-evaluator-reads-only
  statement: The `/goal` evaluator is given the condition and the conversation, and no tools, so it cannot run a check or open a file.
  probe: goal-session
  expect:
    evaluator: { sees: [MK_GOAL, MK_SAID], tools: [] }
  docs: *goal

- id: goal-evaluator-model
  statement: '`ANTHROPIC_DEFAULT_HAIKU_MODEL` sets the model that judges a `/goal`.'
  probe: goal-session
  expect:
    evaluator: { model: small-model }
  docs: *goal

- id: goal-evaluator-default-model
  statement: On the Claude API, a `/goal` is judged by Haiku unless another small model is configured.
  docs: *goal
  whyUnprobed: The default depends on the provider, and probes talk to a stand-in at a custom address.

- id: goal-keeps-permission-mode
  statement: A `/goal` leaves the permission mode as it was, so in the default mode its tool calls still prompt.
  probe: goal-session
  expect:
    evaluator: { decision: [ask] }
  docs: *goal

- id: goal-one-at-a-time
  statement: A session has one goal. A second `/goal` replaces the first, and `/goal` alone shows the one that is active.
  probe: goal-session
  expect:
    replaced: { judged: [MK_SECOND], status: [MK_SECOND] }
  docs: *goal

- id: goal-clear
  statement: '`/goal clear` removes the goal, and so do `/goal stop`, `/goal off` and `/goal cancel`.'
  probe: goal-session
  expect:
    replaced: { judgedAfterClear: 0 }
    aliases: { judged: [MK_A, MK_B, MK_C], afterStop: 0, afterOff: 0, afterCancel: 0 }
    errors: { afterRateLimit: [MK_GOAL] }
  docs: *goal

- id: goal-survives-resume
  statement: An unmet goal is active again after `--continue`, and not in a new session.
  probe: goal-session
  expect:
    resumed: { resumed: [MK_GOAL], fresh: [] }
  docs: *goal

- id: goal-cleared-by-fatal-error
  statement: An exhausted credit balance clears the goal. A rate limit leaves it active.
  probe: goal-session
  expect:
    errors: { afterRateLimit: [MK_GOAL], afterNoCredit: [] }
  docs: *goal

- id: goal-needs-hooks
  statement: With `disableAllHooks` set, `/goal` starts nothing.
  probe: goal-session
  expect:
    hooks-disabled: { turns: 0 }
    print-mode: { turnsOfFirst: 2 }
  docs: *goal

- id: goal-in-print-mode
  statement: '`claude -p "/goal …"` runs the goal''s rounds in that one call.'
  probe: goal-session
  expect:
    print-mode: { turnsOfFirst: 2 }
  docs: *goal

- id: goal-condition-length
  statement: A `/goal` condition can be 8,000 characters long. A longer one is refused.
  probe: goal-session
  expect:
    print-mode: { judged: [MK_4000, MK_4001, MK_8000] }
  earlier:
    2.1.251: The limit is 4,000 characters.
  docs: *goal
  docsSay: The condition can be up to 4,000 characters.

- id: goal-in-other-clients
  statement: '`/goal` also works in the desktop app and through Remote Control.'
  docs: *goal
  whyUnprobed: Both need a signed-in account and a client other than the CLI.

- id: routines-run-in-cloud
  statement: A routine, made with `/schedule` or at claude.ai/code/routines, runs in Anthropic's cloud as a new session on a fresh clone, with no permission prompts. Routines are a research preview.
  docs: &routines { url: https://code.claude.com/docs/en/routines, date: 2026-08-22 }
  whyUnprobed: &cloud Routines run in the cloud and need a claude.ai account.

- id: routines-act-as-you
  statement: A routine belongs to one claude.ai account and acts through that person's GitHub identity and connectors. It pushes to branches that start with `claude/` unless told otherwise.
  docs: *routines
  whyUnprobed: *cloud

- id: routines-schedule-limits
  statement: A routine runs at most once an hour, may start a few minutes late, and counts towards a daily cap on runs for the account.
  docs: *routines
  whyUnprobed: *cloud

- id: routines-hourly-run-cap
  statement: An account can start at most 100 scheduled routine runs in an hour.
  wouldSettle: An official page that gives the figure, or an account with over 100 routines due in one hour. The routines page of 2026-08-22 names only a daily cap.

- id: desktop-tasks-run-locally
  statement: A Desktop scheduled task starts a new session on your machine, as often as once a minute and optionally in its own worktree, while the app is open and the computer is awake.
  docs: &desktop { url: https://code.claude.com/docs/en/desktop-scheduled-tasks, date: 2026-08-22 }
  whyUnprobed: &app It is a feature of the desktop app, and probes run only the CLI.

- id: desktop-tasks-catch-up-once
  statement: After sleep or a restart, a Desktop scheduled task that missed runs in the last seven days runs once, for the latest of them.
  docs: *desktop
  whyUnprobed: *app

- id: goal-status-shows-progress
  statement: >-
    `/goal` alone shows the condition, how many rounds were judged and the evaluator's last reason. After `--continue` the count and the reason start afresh.
  probe: goal-lifecycle
  expect:
    resumed: { status: [MK_GOAL, MK_REASON], rounds: '2', statusResumed: [MK_GOAL], roundsResumed: null }
  docs: *goal

- id: goal-outcome-is-in-transcript
  statement: >-
    A goal that is met or judged impossible leaves an entry in the transcript file, with its condition and the evaluator's reason.
  probe: goal-lifecycle
  expect:
    verdicts: { met: [MK_FIRST, MK_MET], failed: [MK_SECOND, MK_NEVER], status: [] }
  docs: *goal

- id: goal-cleared-by-other-errors
  statement: >-
    A refused API key, a context overflow and a model that does not exist each clear the goal.
  probe: goal-lifecycle
  expect:
    bad-key: { status: [] }
    overflow: { status: [] }
    no-model: { status: [] }
    resumed: { status: { $includes: MK_GOAL } }
  docs: *goal

- id: goal-ends-on-interrupt
  statement: >-
    SIGINT, which Ctrl+C sends, ends a headless goal with no further round. With `stream-json` input the exit code is then 0.
  probe: goal-lifecycle
  expect:
    interrupted: { judged: 1, exitCode: 0 }
    resumed: { rounds: '2' }
  docs: *goal

- id: stop-hook-block-is-shown-as-error
  statement: >-
    A `Stop` hook's block raises a hook-error notice for the user. `additionalContext` sends Claude back without one.
  expect:
    block: { modelTurns: 2, errorNotice: true }
    context: { modelTurns: 2, errorNotice: false }
  docs: *hooks
