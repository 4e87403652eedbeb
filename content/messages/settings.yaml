- id: malformed-json
  text: Invalid or malformed JSON
  cause: A settings file is not strict JSON, as with a trailing comma. This appears in the "Settings Error" dialog.
  fix: Correct the file before you continue.
  claim: message-malformed-json
  see: /reference/settings/#what-voids-a-file
  playground: permissions
  question:
    kind: permission
    call: { tool: Read, input: { file_path: /srv/app/.env } }
    settings: { user: "{ \"permissions\": { \"deny\": [\"Read(.env)\",] } }\n" }
  answer: { decision: allow, lostToFile: user }

- id: wrong-type
  text: "<key>: Expected <type>, but received <type>"
  cause: 'A value has the wrong type, such as `"cleanupPeriodDays": "30"`. The dialog adds: "Files with errors are skipped entirely, not just the invalid settings".'
  fix: Correct the value of the key that it names.
  claim: message-wrong-type
  see: /reference/settings/#what-voids-a-file
  playground: permissions
  question:
    kind: permission
    call: { tool: Read, input: { file_path: /srv/app/.env } }
    settings: { local: { cleanupPeriodDays: "30", permissions: { deny: [Read(.env)] } } }
  answer: { decision: allow, lostToFile: local }

- id: hooks-array
  text: "hooks: Expected array, but received undefined"
  cause: A `PreToolUse` entry has its `command` beside the `matcher`, with no inner `hooks` list.
  fix: 'Write `{ "matcher": "Bash", "hooks": [{ "type": "command", "command": "./guard.sh" }] }`.'
  claim: message-hooks-array
  see: /reference/settings/#what-voids-a-file
  playground: permissions
  question:
    kind: permission
    call: { tool: Read, input: { file_path: /srv/app/.env } }
    settings: { project: { hooks: { PreToolUse: [{ matcher: Bash, command: ./guard.sh }] }, permissions: { deny: [Read(.env)] } } }
  answer: { decision: allow, lostToFile: project }

- id: invalid-rule
  text: Invalid permission rule "<rule>" was skipped
  cause: A rule is malformed, such as `WebFetch(example.com)` with no `domain:`. This appears in the "Settings Warning" dialog.
  fix: Correct the rule. Here, write `WebFetch(domain:example.com)`.
  claim: message-invalid-rule
  see: /reference/permissions/#write-a-rule
  playground: project
  question:
    kind: project
    files: { .claude/settings.json: { permissions: { allow: [WebFetch(example.com)] } } }
    symlinks: {}
  answer: { codes: { $includes: dead-rule } }

- id: unknown-hook-event
  text: Unknown hook event "<event>" was ignored
  cause: A key under `hooks` is not an event that this release knows. This appears in the "Settings Warning" dialog.
  fix: Correct its spelling. If it is a newer event, update Claude Code.
  claim: message-unknown-hook-event
  see: /reference/hook-events/
  playground: matchers
  question:
    kind: hook-settings
    event: PreToolUse
    call: { tool: Bash, input: { command: npm test } }
    settings: { project: { hooks: { PreToolCall: [{ hooks: [{ type: command, command: echo Checked }] }] } } }
  answer: { summary: { $includes: no hook is set } }

- id: settings-did-not-load
  text: These settings did not load, so nothing in them is in effect
  cause: "`claude -p` found an invalid settings file, such as one with a trailing comma."
  fix: Correct the file. Run `touchstone check` in CI, so that such a file fails the job.
  claim: message-settings-did-not-load
  see: /reference/settings/#what-voids-a-file
  playground: permissions
  question:
    kind: permission
    call: { tool: Read, input: { file_path: /srv/app/.env } }
    settings: { local: "{ \"permissions\": { \"deny\": [\"Read(.env)\",] } }\n" }
    headless: true
  answer: { decision: allow, lostToFile: local }

- id: managed-unparsed
  text: Managed settings document could not be parsed as a JSON object; none of its settings are in effect
  cause: The managed settings file is not strict JSON. `claude -p` exits with 1.
  fix: Send the message to whoever owns the policy. They can test it with `touchstone check --managed FILE`.
  claim: message-managed-unparsed
  see: /reference/settings/#managed-settings-fail-differently
  playground: permissions
  question:
    kind: permission
    call: { tool: Read, input: { file_path: /srv/app/.env } }
    settings: { managed: "{ \"permissions\": { \"deny\": [\"Read(.env)\",] } }\n" }
  answer: { decision: deny, claim: managed-invalid-json-stops-launch }
