- id: stop-hook
  term: Stop hook
  definition: A hook that runs when Claude tries to finish its turn, and can send it back to work.
  see: /reference/loops/#gate-the-stop-with-a-hook

- id: continuation-cap
  term: Continuation cap
  definition: How many times in a row a Stop hook or a goal may send Claude back with no tool call in between. The default is 8.
  see: /reference/loops/#what-ends-a-loop

- id: evaluator
  term: Evaluator
  definition: The model that reads the conversation when Claude tries to stop, and says whether a goal's condition is met.
  see: /reference/loops/#work-towards-a-goal

- id: routine
  term: Routine
  definition: A saved prompt that runs as a new session in Anthropic's cloud, on a schedule or another trigger.
  see: /reference/loops/#routines

- id: jitter
  term: Jitter
  definition: The deliberate shift of a scheduled task away from the time it names, worked out from the task's id.
  see: /reference/scheduled-tasks/#why-it-fires-late

- id: one-shot
  term: One-shot
  definition: A scheduled task that fires at the next match of its cron expression and is then deleted.
  see: /reference/scheduled-tasks/#why-it-fires-late
