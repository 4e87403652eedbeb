- id: stop-hook-continues
  statement: 'A `Stop` hook can send Claude back to work by exiting 2 or by printing `"decision": "block"`, with its stderr or `reason` as the instruction. Exit 2 is ignored if stdout is empty and stderr has certain words, such as `No such file or directory`.'
  asked: [keep claude working until tests pass, stop claude finishing early, force claude to continue, run tests before claude says it is done, ralph loop, Stop hook feedback, ralph wiggum technique, do not quit until the build is green, auto continue without typing continue, make lint and typecheck pass before handing back, claude gives up halfway]
  probe: stop-hook-results
  expect:
    exit-2: { modelTurns: 2, modelSees: [MK_STDERR] }
    block: { modelTurns: 2, modelSees: [MK_REASON] }
    exit-0: { modelTurns: 1 }
    missing-file: { modelTurns: 1, hookRuns: 1, modelSees: [] }
    missing-file-block: { modelTurns: 2, modelSees: [ MK_REASON ] }
  docs: &hooks { url: https://code.claude.com/docs/en/hooks, date: 2026-08-22 }

- id: stop-hook-context-continues
  statement: "A `Stop` hook that returns `hookSpecificOutput.additionalContext` sends Claude back to work with that text, up to 8 times in a row with no tool call between."
  asked: [additionalContext in Stop hook causes a loop, claude keeps replying after my reminder, add a note at the end of a turn, extra turn after every answer, end of turn reminder repeats, informational Stop hook wakes the model]
  probe: stop-hook-results
  expect:
    context: { modelTurns: 9, modelSees: [MK_CONTEXT] }
  docs: *hooks

- id: stop-hook-exit-0-is-unheard
  statement: When a `Stop` hook exits 0 or 1 with a message on stderr and no JSON, Claude stops and gets no turn in which to read it.
  asked: [Stop hook does not stop claude finishing, failing tests in Stop hook are ignored, npm test as a Stop hook does nothing, claude never sees the Stop hook message, pytest fails in Stop hook yet the turn ends, "Stop hook error: Failed with non-blocking status code", need || exit 2 after the test command]
  probe: stop-hook-results
  expect:
    exit-0: { modelTurns: 1, modelSees: [] }
    exit-1: { modelTurns: 1, modelSees: [] }
    exit-2: { modelSees: [MK_STDERR] }
  belief: A gate that is out of rounds can print "stop and report" and exit 0, and Claude will report.

- id: stop-cap-default
  statement: A `Stop` hook can send Claude back 8 times in a row with no tool call between. Claude Code overrides the ninth block and ends the turn.
  asked: [A hook blocked the turn from ending 9 consecutive times, how many times can a Stop hook block, loop quits after a few rounds, overriding and ending turn, ralph loop dies after eight iterations, built-in loop protection, Stop hook overridden on the ninth try]
  probe: stop-hook-results
  expect:
    always-blocks: { modelTurns: 9, hookRuns: 9, terminalReason: completed }
  docs: *hooks

- id: stop-cap-resets-on-tool-use
  statement: A tool call restarts the count towards the cap of 8 `Stop` hook blocks. So the cap does not end a loop in which Claude uses a tool in each round.
  asked: [Stop hook infinite loop, claude never stops and burns tokens, block cap is not enforced, runaway loop, hook keeps firing forever, endless fix and retry cycle, Stop hook ate my quota overnight, more than eight blocks and still going]
  probe: stop-hook-results
  expect:
    tool-every-round: { hookRuns: 13 }
    tool-in-round-three: { hookRuns: 11 }
    always-blocks: { hookRuns: 9 }
  belief: The cap ends any Stop hook loop after 8 rounds.

- id: stop-cap-variable
  statement: '`CLAUDE_CODE_STOP_HOOK_BLOCK_CAP` sets how many `Stop` hook blocks in a row, with no tool call between, are honoured. `0` turns the cap off.'
  asked: [raise the Stop hook limit, allow more than 8 iterations, unlimited Stop hook rounds, disable Stop loop protection, increase consecutive block maximum, long ralph run needs more retries]
  probe: stop-loop-limits
  expect:
    cap-of-12: { hookRuns: 13 }
    cap-off: { hookRuns: 15 }
  docs: { url: https://code.claude.com/docs/en/env-vars, date: 2026-08-22 }

- id: stop-cap-in-settings
  statement: '`CLAUDE_CODE_STOP_HOOK_BLOCK_CAP` works from `env` in a project''s settings file.'
  asked: [set the block cap for the whole team, Stop hook limit in settings.json]
  probe: stop-cap-ending
  expect:
    capped: { active: [false, true, true] }

- id: stop-cap-ends-in-success
  statement: 'When the cap on `Stop` hook blocks ends a headless run, the run reports success and exits 0, though the hook was still blocking.'
  asked: [CI is green but the tests still fail, claude -p succeeded although the gate failed, exit status after the block limit, false pass after the hook gave up, pipeline merged broken code despite the gate, zero status though still blocked]
  probe: stop-cap-ending
  expect:
    capped: { exitCode: 0, result: success }
    capped-headless: { exitCode: 0, result: success, active: [ false, true, true ] }

- id: stop-cap-notifies
  statement: When the `Stop` hook cap is reached, the `stream-json` output carries a notification with the key `stop-hook-block-cap`.
  asked: [detect the block limit in a script, SDK event when a Stop hook is overridden]
  probe: stop-cap-ending
  expect:
    capped: { warned: true }
  earlier:
    2.1.251: The stream has no such notification.

- id: stop-hook-active-flag
  statement: "A `Stop` hook's input has `stop_hook_active` false at the first stop after a prompt that starts a new turn, and true once a hook has sent Claude back. It also holds `background_tasks`, `session_crons` and, if Claude's last reply has text, `last_assistant_message`."
  asked: [prevent a Stop hook from looping, what does stop_hook_active mean, get claude's final reply in a hook, Stop hook only blocks once, re-entry or recursion guard, read the last response aloud with TTS, Stop payload fields, know whether background jobs are pending at stop]
  probe: stop-cap-ending
  expect:
    capped: { active: [false, true, true], lastMessage: MK_LAST_WORDS, tasks: [], crons: [] }
    two-prompts: { active: [false, true, true, true, false, true, true] }
  docs: *hooks

- id: max-turns-counts-continuations
  statement: In a headless run, `--max-turns` counts Claude's replies across all the rounds of a `Stop` hook loop, whether or not a reply calls a tool.
  asked: [hard limit on a Stop hook loop, does a block reset the turn count, cap iterations in CI, safety net for a ralph loop, upper bound on retries in print mode, max-turns together with a Stop hook]
  probe: stop-loop-limits
  expect:
    max-turns: { modelTurns: 5, hookRuns: 5, terminalReason: max_turns }
    max-turns-with-tools: { modelTurns: 5, hookRuns: 2, terminalReason: max_turns }
    max-turns-headless: { modelTurns: 5, hookRuns: 5, terminalReason: max_turns }

- id: max-turns-fails-a-stop-loop
  statement: A headless run whose `Stop` hook loop reaches `--max-turns` ends with `error_max_turns` and exit code 1.
  asked: [Reached max turns with a Stop hook, make CI fail when the gate never passes]
  probe: stop-cap-ending
  expect:
    max-turns: { exitCode: 1, result: error_max_turns }
    max-turns-headless: { exitCode: 1, result: error_max_turns }
  docs: { url: https://code.claude.com/docs/en/cli-reference, date: 2026-08-22 }

- id: stop-hook-halt-beats-block
  statement: 'A `Stop` hook that prints `"continue": false` ends the turn. `"decision": "block"` in the same output does not send Claude back.'
  asked: [break out of a Stop hook loop, block is ignored beside continue false]
  probe: stop-hook-overruled
  expect:
    halt-and-block: { modelTurns: 1 }
    control: { modelTurns: 2 }
  docs: *hooks

- id: stop-hook-timeout-lets-stop
  statement: A `Stop` hook that runs past its `timeout` does not block, so Claude stops.
  asked: [slow test suite in Stop hook is skipped, claude finished before my check did, Stop hook timed out, long build gets killed in the gate, e2e tests exceed the Stop hook's time, verification silently abandoned]
  probe: stop-hook-overruled
  expect:
    timed-out: { modelTurns: 1 }
    control: { modelTurns: 2 }

- id: subagent-stop-continues
  statement: 'A `SubagentStop` hook that exits 2 sends the subagent back to work with its stderr, but not if stdout is empty and stderr has certain words, such as `No such file or directory`. `CLAUDE_CODE_STOP_HOOK_BLOCK_CAP` limits those rounds if the subagent calls no tool in them.'
  asked: [keep a subagent working until it is done, subagent stuck in a hook loop, quality gate for agents, make a worker retry, subagent returns unfinished work, force an agent to run tests before reporting]
  expect:
    blocked: { subagentTurns: 3, subagentTold: [MK_AGAIN] }
    missing-file: { subagentTurns: 1 }
  docs: *hooks

- id: stop-prompt-hook
  statement: 'A `prompt` hook on `Stop` sends Claude back with the `reason` when its model answers `"ok": false`, and lets it stop when the answer adds `"impossible": true`.'
  asked: [let a model decide if claude is done, LLM judged Stop hook, prompt hook response format, type prompt hook example, Schema validation failed ok Required, AI reviewer checks completeness, natural language stop condition in a hook]
  expect:
    judged: { modelTurns: 2, told: { $includes: MK_NOT_YET, $excludes: MK_NEVER } }
  docs: *hooks

- id: exported-gate-counts-rounds
  statement: 'The gate that the stop-loop simulator exports for a counter of 10 sends Claude back until its check passes, at most 10 times. It then gives up, and prints a `systemMessage` that says so.'
  asked: [Stop hook with a retry limit, example test gate script, max iterations for a Stop hook, give up after N attempts, counter file for retries, ready-made bounded loop script]
  expect:
    never-passes: { hookRuns: 11, modelTurns: 11, told: [MK_FAILURE], userTold: true }
    passes-third-time: { hookRuns: 3, modelTurns: 3 }

- id: goal-continues-until-met
  statement: '`/goal` starts a turn at once. When Claude tries to stop with no background work running, an evaluator model judges the condition, and a verdict of not met sends Claude back with the evaluator''s reason.'
  asked: [how does /goal work, keep going until the task is done, autonomous loop without a hook, run until tests pass, goal vs Stop hook, set a finish line and walk away, built-in alternative to ralph, iterate until acceptance criteria hold, goal versus loop]
  probe: goal-verdicts
  expect:
    met: { modelTurns: 2, hookRuns: 2, modelSees: [MK_NOT_YET] }
  docs: &goal { url: https://code.claude.com/docs/en/goal, date: 2026-08-22 }

- id: goal-impossible-ends
  statement: A `/goal` loop ends, with no error, when the evaluator says that the condition is impossible.
  asked: [goal gave up, goal ended without being achieved, unachievable goal, Goal could not be achieved, judge declared it infeasible, goal quit silently]
  probe: goal-verdicts
  expect:
    impossible: { modelTurns: 1, terminalReason: completed }
    met: { modelTurns: 2 }
  docs: *goal

- id: goal-limits-are-judged
  statement: Claude Code does not count a limit written in a `/goal` condition, such as "stop after 2 rounds". If the evaluator keeps saying not met, the loop goes past it.
  asked: [goal ignores my turn limit, goal runs forever, set max iterations for a goal, time limit in the goal text not respected, goal overshoots the number of attempts, stop after 20 turns did not work]
  probe: goal-verdicts
  expect:
    past-its-clause: { hookRuns: { $min: 4 } }
  docs: *goal

- id: goal-obeys-stop-cap
  statement: The cap on `Stop` hook blocks also ends a `/goal` loop, after Claude is sent back 8 times in a row with no tool call.
  asked: [goal stopped before it was met, goal paused with no progress, goal hits the block cap, goal stalls on text-only replies, goal ends after nine checks, goal halts while waiting]
  probe: goal-verdicts
  expect:
    past-its-clause: { modelTurns: 9, terminalReason: completed }
  docs: *goal

- id: goal-obeys-max-turns
  statement: In a headless run, `--max-turns` counts Claude's replies across all the rounds of a `/goal` loop, and ends it.
  asked: [hard limit for a goal, bound the cost of a goal in CI]
  probe: goal-verdicts
  expect:
    max-turns: { modelTurns: 4, hookRuns: 2, terminalReason: max_turns }
    max-turns-headless: { modelTurns: 4, hookRuns: 2, terminalReason: max_turns }

- id: goal-evaluator-reads-only
  statement: The `/goal` evaluator is given the condition and the conversation, and no tools, so it cannot run a check or open a file.
  asked: [goal marked done when it is not, does the goal judge run my tests, how to write a good goal condition, goal never recognised as complete, can claude fake goal completion, goal verifier trusts the transcript, what evidence does the checker see]
  probe: goal-session
  expect:
    evaluator: { sees: [MK_GOAL, MK_SAID], tools: [] }
  docs: *goal

- id: goal-evaluator-model
  statement: '`ANTHROPIC_DEFAULT_HAIKU_MODEL` sets the model that judges a `/goal`.'
  asked: [change the goal evaluator, use a stronger judge for goals]
  probe: goal-session
  expect:
    evaluator: { model: small-model }
  docs: *goal

- id: goal-evaluator-default-model
  statement: On the Claude API, a `/goal` is judged by Haiku unless another small model is configured.
  asked: [which model checks my goal, cost of goal evaluation]
  docs: *goal
  whyUnprobed: The default depends on the provider, and probes talk to a stand-in at a custom address.

- id: goal-keeps-permission-mode
  statement: A `/goal` does not approve Claude's tool calls. In the default mode, a command such as `npm test` still prompts.
  asked: [goal keeps asking for approval, run a goal unattended, goal stuck on a permission dialog, overnight goal waited for me to click yes, does goal imply auto mode, hands-off goal needs permissions]
  probe: goal-session
  expect:
    evaluator: { decision: [ask] }
  docs: *goal

- id: goal-one-at-a-time
  statement: A session has one goal. A second `/goal` replaces the first, and `/goal` alone shows the one that is active.
  asked: [multiple goals at once, change the current goal, see the active goal, queue or stack goals, new goal overwrote the previous, edit my objective]
  probe: goal-session
  expect:
    replaced: { judged: [MK_SECOND], status: [MK_SECOND] }
  docs: *goal

- id: goal-clear
  statement: '`/goal clear` removes the goal, and so do `/goal stop`, `/goal off` and `/goal cancel`.'
  asked: [how do I end a goal, turn off goal mode, abort a running goal, unset or delete the objective, get out of /goal, reset goal]
  probe: goal-session
  expect:
    replaced: { judgedAfterClear: 0 }
    aliases: { judged: [MK_A, MK_B, MK_C], afterStop: 0, afterOff: 0, afterCancel: 0 }
    errors: { afterRateLimit: [MK_GOAL] }
  docs: *goal

- id: goal-survives-resume
  statement: An unmet goal is active again after `--continue`, and not in a new session.
  asked: [old goal came back after resuming, does a goal persist after restart, pick up a goal tomorrow, goal after a crash or closing the terminal, resumed chat keeps pursuing the objective]
  probe: goal-session
  expect:
    resumed: { resumed: [MK_GOAL], fresh: [] }
  docs: *goal

- id: goal-cleared-by-fatal-error
  statement: "A `/goal` is cleared when the request for Claude's own reply fails for an exhausted credit balance. A rate limit leaves it active."
  asked: [Goal cleared after an unrecoverable error, goal after a 429, goal lost when credits ran out, Credit balance is too low during a goal, does throttling cancel my goal, billing error dropped the objective]
  probe: goal-session
  expect:
    errors: { afterRateLimit: [MK_GOAL], afterNoCredit: [] }
  docs: *goal

- id: goal-needs-hooks
  statement: With `disableAllHooks` set, `/goal` starts nothing.
  asked: [/goal does not work, goal unavailable when hooks are disabled, goal can't run while hooks are restricted, goal command refused, disableAllHooks side effects]
  probe: goal-session
  expect:
    hooks-disabled: { turns: 0 }
    print-mode: { turnsOfFirst: 2 }
  docs: *goal

- id: goal-in-print-mode
  statement: '`claude -p "/goal …"` runs the goal''s rounds in that one call.'
  asked: [goal in CI, non-interactive goal, use /goal from a script, headless goal, goal in GitHub Actions, pass a goal on the command line]
  probe: goal-session
  expect:
    print-mode: { turnsOfFirst: 2 }
  docs: *goal

- id: goal-condition-length
  statement: "A `/goal` condition in plain ASCII text can be 8,000 characters long. A longer one is refused."
  asked: [goal text too long, Goal condition is limited to, maximum size of a goal]
  probe: goal-session
  expect:
    print-mode: { judged: [MK_4000, MK_4001, MK_8000] }
  earlier:
    2.1.251: The limit is 4,000 characters.
  docs: *goal
  docsSay: The limit is 4,000 characters.

- id: goal-in-other-clients
  statement: '`/goal` also works in the desktop app and through Remote Control.'
  asked: [goal in Claude Desktop, set a goal from my phone]
  docs: *goal
  whyUnprobed: Both need a signed-in account and a client other than the CLI.

- id: routines-run-in-cloud
  statement: A routine, made with `/schedule` or at claude.ai/code/routines, runs in Anthropic's cloud as a new session on a fresh clone, with no permission prompts. Routines are a research preview.
  asked: [run claude while my laptop is off, cloud scheduled agent, what are routines, routine cannot see local files, nightly job without my computer, hosted cron for claude, /schedule versus /loop, remote triggers]
  docs: &routines { url: https://code.claude.com/docs/en/routines, date: 2026-08-22 }
  whyUnprobed: &cloud Routines run in the cloud and need a claude.ai account.

- id: routines-act-as-you
  statement: A routine belongs to one claude.ai account and acts through that person's GitHub identity and connectors. It pushes to branches that start with `claude/` unless told otherwise.
  asked: [share a routine with my team, who authors routine commits, routine cannot push to main, service account for routines, routine opens PRs under my name, claude/ branch prefix restriction]
  docs: *routines
  whyUnprobed: *cloud

- id: routines-schedule-limits
  statement: A routine's schedule can repeat at most once an hour, and a run may start a few minutes late. Those runs count towards a daily cap for the account.
  asked: [minimum interval for routines, routine every 5 minutes rejected, routine daily limit, how often can /schedule run, cloud job more frequent than hourly, routine quota used up]
  docs: *routines
  whyUnprobed: *cloud

- id: routines-hourly-run-cap
  statement: An account can start at most 100 scheduled routine runs in an hour.
  asked: [routine rate limit per hour, too many routines at once]
  wouldSettle: An official page that gives the figure, or an account with over 100 routines due in one hour. The routines page of 2026-08-22 names only a daily cap.

- id: desktop-tasks-run-locally
  statement: A Desktop scheduled task starts a new session on your machine, as often as once a minute and optionally in its own worktree, while the app is open and the computer is awake.
  asked: [schedule a job on my own computer, desktop task did not run while asleep, local scheduled task or routine, does the app need to stay open, lid closed so the job was skipped, morning briefing with access to my files]
  docs: &desktop { url: https://code.claude.com/docs/en/desktop-scheduled-tasks, date: 2026-08-22 }
  whyUnprobed: &app It is a feature of the desktop app, and probes run only the CLI.

- id: desktop-tasks-catch-up-once
  statement: After sleep or a restart, a Desktop scheduled task that missed runs in the last seven days runs once, for the latest of them.
  asked: [missed desktop task runs on wake, morning task ran at night, backlog of runs after the weekend, job fired when I opened my laptop, are skipped desktop runs replayed]
  docs: *desktop
  whyUnprobed: *app

- id: goal-status-shows-progress
  statement: >-
    `/goal` alone shows the condition, how many rounds were judged and the evaluator's last reason. After `--continue` the count and the reason start afresh.
  asked: [check goal progress, why is my goal not met yet, goal turn counter reset, how many iterations so far, see the judge's latest verdict, inspect a running goal]
  probe: goal-lifecycle
  expect:
    resumed: { status: [MK_GOAL, MK_REASON], rounds: '2', statusResumed: [MK_GOAL], roundsResumed: null }
  docs: *goal

- id: goal-outcome-is-in-transcript
  statement: >-
    A goal that is met or judged impossible leaves an entry in the transcript file, with its condition and the evaluator's reason.
  asked: [find out if the goal succeeded from a script, goal_status in the session log]
  probe: goal-lifecycle
  expect:
    verdicts: { met: [MK_FIRST, MK_MET], failed: [MK_SECOND, MK_NEVER], status: [] }
  docs: *goal

- id: goal-cleared-by-other-errors
  statement: "In the CLI, a `/goal` is cleared when the API keeps refusing the request for Claude's own reply, for a bad key, a prompt that is too long or a model that does not exist."
  asked: [goal disappeared after an error, goal lost on context overflow, goal gone after authentication failure]
  probe: goal-lifecycle
  expect:
    bad-key: { status: [] }
    overflow: { status: [] }
    no-model: { status: [] }
    resumed: { status: { $includes: MK_GOAL } }
  docs: *goal

- id: goal-ends-on-interrupt
  statement: SIGINT, which Ctrl+C sends, ends a headless `/goal` run with no further round. With `stream-json` input, the exit code is then 0.
  asked: [kill a scripted goal, interrupted goal reports success]
  probe: goal-lifecycle
  expect:
    interrupted: { judged: 1, exitCode: 0 }
    resumed: { rounds: '2' }
  docs: *goal

- id: stop-hook-block-is-shown-as-error
  statement: A `Stop` hook's block decision raises a hook-error notice for the user, though the hook worked. `additionalContext` sends Claude back without one.
  asked: [Stop hook error but it works, Stop hook reported a problem, hide the error when a Stop hook blocks, stop hook problem ctrl+o to see, Stop hook error occurred, intentional block looks like a failure, red warning on every ralph iteration]
  expect:
    block: { modelTurns: 2, errorNotice: true }
    context: { modelTurns: 2, errorNotice: false }
  docs: *hooks

- id: stop-hook-ignores-on-failure
  statement: '`"onFailure": "block"` does not make a `Stop` hook block. If the hook exits 1 or times out, Claude still stops.'
  asked: [fail closed Stop hook, onFailure has no effect on Stop]
  probe: stop-hook-overruled
  expect:
    on-failure: { modelTurns: 1, hookRuns: 2 }
    control: { modelTurns: 2 }

- id: stop-hook-missing-file-lets-stop
  statement: "A `Stop` hook's exit 2 lets Claude stop if its stdout is empty and its stderr contains `no such file` or `can't open`, in upper or lower case, as in `ENOENT: no such file or directory`. With a line on stdout as well, the hook blocks."
  asked: [Stop hook exit 2 is ignored, gate lets claude finish although the tests failed, ENOENT in test output skips the Stop hook, Stop hook only blocks sometimes, python Stop hook script missing]
  probe: stop-hook-missing-file
  expect:
    no-such-file: { outcome: proceeds }
    upper-case: { outcome: proceeds }
    cannot-open: { outcome: proceeds }
    with-stdout: { outcome: blocks }
    control: { outcome: blocks }
  belief: Exit code 2 from a `Stop` hook always sends Claude back.
