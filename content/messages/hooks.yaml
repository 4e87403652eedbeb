- id: hook-blocked-call
  text: "PreToolUse:<tool> hook error: [<command>]: <reason>"
  cause: The hook exited with 2, which blocks the call. The reason is what it wrote to standard error.
  fix: Nothing, if the guard is right. Otherwise change the script that the message names.
  claim: message-hook-blocked-call
  see: /reference/hook-output/
  playground: hook-output
  question:
    kind: hook-output
    event: PreToolUse
    exitCode: 2
    stderr: Not on main
  answer: { outcome: blocks, modelSees: [Not on main] }

- id: hook-failed
  text: Hook [command hook] exited with code <code>. No stderr output
  formerly: "Failed with non-blocking status code: No stderr output"
  cause: A `PreToolUse` hook exited with 1 and gave no reason. This appears under "PreToolUse:Bash hook failed", and the call goes on.
  fix: To block, exit with 2. Otherwise run the script by hand to find what fails, and end it with `exit 0`.
  claim: message-hook-failed
  see: /reference/hook-output/
  playground: hook-output
  question:
    kind: hook-output
    event: PreToolUse
    exitCode: 1
  answer: { outcome: proceeds, codes: { $includes: output-exit-not-two } }

- id: hook-not-found
  text: "<script>: not found"
  cause: The script of a `PreToolUse` hook is not at that path. The guard did not run, and the call goes on.
  fix: Correct the path. Start it with `"$CLAUDE_PROJECT_DIR"`, in quotes.
  claim: message-hook-not-found
  see: /reference/hooks/#name-the-script
  playground: project
  question:
    kind: project
    files: { .claude/settings.json: { hooks: { PreToolUse: [{ matcher: Bash, hooks: [{ type: command, command: '"$CLAUDE_PROJECT_DIR"/.claude/hooks/guard.sh' }] }] } } }
    symlinks: {}
  answer: { codes: { $includes: hook-script-missing } }

- id: hook-permission-denied
  text: "<script>: Permission denied"
  cause: The script of a `PreToolUse` hook is not executable. The guard did not run, and the call goes on.
  fix: Run `chmod +x` on the script, and commit the change.
  claim: message-hook-permission-denied
  see: /reference/hooks/#name-the-script
  playground: project
  question:
    kind: project
    files: { .claude/settings.json: { hooks: { PreToolUse: [{ matcher: Bash, hooks: [{ type: command, command: '"$CLAUDE_PROJECT_DIR"/.claude/hooks/plain.sh' }] }] } }, .claude/hooks/plain.sh: "#!/bin/sh\nexit 2\n" }
    symlinks: {}
    executable: []
  answer: { codes: { $includes: hook-cannot-start } }

- id: hook-no-event-name
  text: Hook JSON output validation failed — hookSpecificOutput is missing required field "hookEventName"
  cause: The hook’s JSON does not name its event. Its `deny` is lost, and the call goes on.
  fix: 'Add `"hookEventName": "PreToolUse"`, or the hook’s own event, inside `hookSpecificOutput`.'
  claim: message-hook-no-event-name
  see: /reference/hook-output/#why-json-has-no-effect
  playground: hook-output
  question:
    kind: hook-output
    event: PreToolUse
    exitCode: 0
    stdout: '{ "hookSpecificOutput": { "permissionDecision": "deny" } }'
  answer: { outcome: proceeds, reportsError: true }

- id: hook-invalid-value
  text: "Hook JSON output validation failed — <field>: Invalid option"
  cause: 'A field has a value that it does not take, such as `"decision": "deny"`. The call goes on.'
  fix: 'In a `PreToolUse` hook, refuse with `"permissionDecision": "deny"` inside `hookSpecificOutput`, beside `hookEventName`.'
  claim: message-hook-invalid-value
  see: /reference/hook-output/#decide-with-json
  playground: hook-output
  question:
    kind: hook-output
    event: PreToolUse
    exitCode: 0
    stdout: '{ "decision": "deny" }'
  answer: { outcome: proceeds, codes: { $includes: output-invalid-value } }

- id: prompt-blocked
  text: UserPromptSubmit operation blocked by hook
  cause: A `UserPromptSubmit` hook exited with 2, so your message was not sent.
  fix: Reword the message. If every message is blocked, find the hook with `/hooks` and run its command by hand.
  claim: message-prompt-blocked
  see: /reference/hook-output/
  playground: hook-output
  question:
    kind: hook-output
    event: UserPromptSubmit
    exitCode: 2
    stderr: No passwords
  answer: { outcome: blocks }
