- id: headless-run-passes-without-working
  symptom: A `claude -p` job passes, but did nothing.
  asked: [CI is green but no files changed, claude -p exits 0 without doing the task, headless run makes no edits, script says it needs permission, print mode will not run commands, empty diff from automation, only describes the change instead of making it, silent no-op in the pipeline]
  cause: Its calls needed permission and were refused, which still exits with 0.
  fix: Grant them with `--allowedTools`, and fail the job when `permission_denials` is not empty.
  claims: [headless-prompts-are-denied]
  shown:
    text: You would be asked. Only a headless run refuses for you.
    claims: [unmatched-call-asks]
  see: /reference/headless/#tell-whether-it-worked
