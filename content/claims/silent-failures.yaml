- id: one-comma-drops-deny-rules
  statement: With one trailing comma in `.claude/settings.json`, a `Read(.env)` deny rule in that file stops applying, and `cat .env` runs without a prompt.
  expect:
    clean: { decision: deny }
    comma: { decision: allow }
