- id: headless-run-passes-without-working
  symptom: A `claude -p` job passes, but did nothing.
  cause: Its calls needed permission and were refused, which still exits with 0.
  fix: Grant them with `--allowedTools`, and fail the job when `permission_denials` is not empty.
  claims: [headless-prompts-are-denied]
  see: /reference/headless/#tell-whether-it-worked
