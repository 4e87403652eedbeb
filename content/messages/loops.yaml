- id: stop-hook-problem
  text: Stop hook reported a problem
  formerly: Stop hook error
  cause: A `Stop` hook exited with 2. Claude is told why, and goes back to work.
  fix: Nothing, if the hook is a gate. Otherwise make it exit with 0.
  claim: message-stop-hook-problem
  see: /reference/loops/#gate-the-stop-with-a-hook
  playground: hook-output
  question:
    kind: hook-output
    event: Stop
    exitCode: 2
    stderr: The tests fail.
  answer: { outcome: blocks, modelSees: [The tests fail.] }

- id: stop-hook-cap
  text: A hook blocked the turn from ending <count> consecutive times
  cause: A `Stop` hook kept blocking while Claude called no tool, so Claude Code ended the turn.
  fix: Have the hook exit with 0 when `stop_hook_active` is true, or count its own rounds.
  claim: message-stop-hook-cap
  see: /reference/loops/#what-ends-a-loop
  playground: stop-loop
  question:
    kind: stop-loop
    rounds: [{ returns: exit-2, text: The tests fail. }]
  answer: { endedBy: cap, hookRuns: 9 }

- id: max-turns
  text: Reached max turns (<count>)
  cause: Claude was still calling tools when the run met `--max-turns`. The run exits with 1.
  fix: Raise the limit, or give the run a smaller task.
  claim: message-max-turns
  see: /reference/headless/#cap-the-run
  playground: stop-loop
  question:
    kind: stop-loop
    maxTurns: 1
    rounds: [{ toolTurns: 1, returns: exit-0 }]
  answer: { endedBy: max-turns }

- id: invalid-cron
  text: "Invalid cron expression '<schedule>'. Expected 5 fields: M H DoM Mon DoW."
  cause: The schedule has a form that Claude Code does not read, such as `MON-FRI`. It says this even when there are five fields.
  fix: "Write weekdays as numbers: `0 9 * * 1-5`."
  claim: message-invalid-cron
  see: /reference/scheduled-tasks/#cron-syntax
  playground: scheduler
  question:
    kind: schedule
    when: 0 9 * * MON-FRI
    timeZone: Europe/London
    createdAt: 2027-01-04T08:50:00Z
  answer: { valid: false }
