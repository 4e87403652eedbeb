- id: hook
  term: Hook
  definition: A command, request or prompt that Claude Code runs when an event happens, such as before a tool call. On some events it can block the action or add text for the model.
  see: /reference/hooks/

- id: hook-event
  term: Hook event
  definition: A point in a session at which hooks run, such as `PreToolUse` or `Stop`. It decides what a hook is told and what it can change.
  see: /reference/hook-events/

- id: matcher
  term: Matcher
  definition: The text that picks which occurrences of an event run a group of hooks. On tool events it is tested against the tool's name, not its input.
  see: /reference/hooks/#how-a-matcher-is-read

- id: if-filter
  term: if filter
  definition: One rule on a hook handler, such as `Bash(git *)`, that looks inside a tool call to decide whether the handler runs.
  see: /reference/hooks/#select-calls-with-if
