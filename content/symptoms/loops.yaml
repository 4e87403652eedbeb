- id: loop-fires-late
  symptom: A `/loop` or daily task runs up to half an hour after its time.
  asked: [scheduled task runs late, cron job not on time, 9am task ran at half past, loop is delayed, why does my schedule drift, timer is off, reminder arrives behind schedule, cron lag]
  cause: A recurring task is delayed by a share of its period, up to 30 minutes. An odd minute does not avoid it.
  fix: For a daily task, name a time 30 minutes earlier. For an exact time, use a one-shot on a minute other than :00 or :30.
  claims: [recurring-jitter, recurring-jitter-cap]
  see: /reference/scheduled-tasks/#why-it-fires-late

- id: loop-skips-runs
  symptom: A scheduled task skips runs.
  asked: [loop missed an interval, cron task did not fire, scheduled prompt ran only once, task skipped while claude was busy, missed run after the clocks changed, fewer executions than expected, gaps in polling, cron silently misses ticks]
  cause: A task does not fire while Claude is working, and two runs that come due in that time become one. A daily time that daylight saving skips does not run at all.
  fix: Give the task a session of its own, and keep daily times away from the hours in which the clocks change.
  claims: [busy-session-merges-fires, cron-skipped-hour]
  see: /reference/scheduled-tasks/#while-claude-is-busy

- id: loop-stops-by-itself
  symptom: A recurring task has stopped, and nobody deleted it.
  asked: [my loop disappeared, scheduled task expired, cron job gone after restart, loop stopped after some days, make a recurring task permanent, CronList is empty, polling died overnight, No scheduled jobs]
  cause: It belonged to a session that was not resumed, or it was a saved task, which expires after 30 days.
  fix: Create it again, or move the job to a routine, a Desktop task or CI.
  claims: [recurring-task-expiry, tasks-return-on-resume]
  see: /reference/scheduled-tasks/#how-long-a-task-lives

- id: stop-loop-never-ends
  symptom: A Stop hook or `/goal` keeps Claude going long past 8 rounds, or past the limit in its condition.
  asked: [Stop hook infinite loop, claude will not stop, goal runs forever, runaway loop burning tokens, turn limit in goal ignored, stuck repeating itself after finishing, cannot escape the ralph loop, endless Stop hook feedback]
  cause: The cap starts again at every tool call, and Claude Code does not count a limit in a condition.
  fix: Count rounds in the hook, or pass `--max-turns` to a headless run.
  claims: [stop-cap-resets-on-tool-use, goal-limits-are-judged, max-turns-counts-continuations]
  see: /reference/loops/#what-ends-a-loop

- id: stop-gate-lets-failure-through
  symptom: Claude stops, and the run exits 0, while the Stop hook's check still fails.
  asked: [Stop hook does not block, claude finishes with failing tests, CI passes although the gate failed, test gate is ignored, claude says done too early, declares victory with a red build, verification not enforced, quality check skipped at the end]
  cause: The hook exited 1, ran past its timeout, printed only a `no such file` error, or was overridden by the cap.
  fix: Exit 2 with a line on stdout, raise `timeout`, and run the check again after Claude has finished.
  claims: [stop-hook-exit-0-is-unheard, stop-hook-timeout-lets-stop, stop-hook-missing-file-lets-stop, stop-cap-ends-in-success]
  see: /reference/loops/#gate-the-stop-with-a-hook
