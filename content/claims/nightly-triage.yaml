- id: nightly-triage-runs-on-failure
  statement: "The nightly triage script gives test output to Claude when the tests fail, and does not call the model when they pass."
  asked: [run claude from crontab every night, analyse failing tests automatically, scheduled job with no session open]
  probe: nightly-triage
  expect:
    failing: { told: [MK_FAILURE] }
    passing: { told: [], tools: null }

- id: nightly-triage-edits-only-ledger
  statement: Under the nightly triage script Claude has only Read and Edit. An edit to the ledger goes through, and an edit to a source file is refused, although the repository's settings allow `Edit`.
  asked: [let claude change just one file, restrict an unattended run to a single document, limit edits in a cron job]
  probe: nightly-triage
  expect:
    failing: { tools: [Edit, Read], ledger: [MK_NOTED], source: [MK_SOURCE] }
    without-the-flags: { tools: [Bash], source: [MK_CHANGED] }

- id: nightly-triage-skips-project-hooks
  statement: A hook in the repository's settings runs under a plain `claude -p`, and not under the nightly triage script.
  asked: [keep project hooks out of a cron job, hooks in the nightly script]
  probe: nightly-triage
  expect:
    failing: { hookRuns: 0 }
    without-the-flags: { hookRuns: 1 }
