- id: one-comma-drops-deny-rules
  statement: With one trailing comma in `.claude/settings.json`, a `Read(.env)` deny rule in that file stops applying, and `cat .env` runs without a prompt.
  expect:
    clean: { decision: deny }
    comma: { decision: allow }

- id: broken-settings-warn-headless
  statement: With `claude -p` or under an app, a trailing comma in `.claude/settings.json` gives only a warning on standard error. The run goes on, and exits with 0.
  expect:
    headless: { warns: true, printed: false, exitCode: 0 }
    app: { warns: true, exitCode: 0 }
    control: { warns: false }
