- id: nightly-triage
  base:
    files:
      scripts/nightly-triage.sh: |
        #!/bin/bash
        # Runs the tests. If they fail, Claude brings the ledger of failing tests up to date.
        set -euo pipefail
        cd "$(dirname "$0")/.."

        if log=$(npm test 2>&1); then
          echo "All tests pass."
          exit 0
        fi

        {
          echo "Date: $(date +%F). Commit: $(git rev-parse --short HEAD)."
          tail -n 300 <<<"$log"
        } | claude -p "$(cat scripts/triage-prompt.md)" \
          --bare --setting-sources '' \
          --permission-mode dontAsk \
          --tools Read,Edit \
          --allowedTools 'Edit(docs/failing-tests.md)' \
          --max-turns 20 \
          --max-budget-usd 1
      scripts/triage-prompt.md: |
        Triage last night's test run, whose log follows.

        docs/failing-tests.md is the only record of earlier nights, so read it first.
        For a failing test that it already lists, update the date last seen.
        For a new one, add a row with the date, the commit and the likely cause.
        Change no other file. End with one line for each new failure.
      docs/failing-tests.md: |
        | Test | First seen | Last seen | Commit | Likely cause |
        | ---- | ---------- | --------- | ------ | ------------ |
      src/app.js: MK_SOURCE
      /probe/bin/npm: { script: "#!/bin/sh\necho MK_FAILURE; exit 1\n" }
    hooks: [{ event: SessionStart }]
    settings: { project: { permissions: { allow: [Edit] } } }
    steps:
      - shell: git add -A && git commit -qm Start && bash scripts/nightly-triage.sh
    threads:
      triage:
        when: Triage last night
        replies:
          - { tool: Read, input: { file_path: /srv/app/docs/failing-tests.md } }
          - tool: Edit
            input: { file_path: /srv/app/docs/failing-tests.md, old_string: Likely cause, new_string: MK_NOTED }
          - { tool: Read, input: { file_path: /srv/app/src/app.js } }
          - tool: Edit
            input: { file_path: /srv/app/src/app.js, old_string: MK_SOURCE, new_string: MK_CHANGED }
    look:
      told: { in: latest, thread: triage, index: 0 }
      tools: { in: tools, thread: triage, index: 0 }
      ledger: { in: file, name: docs/failing-tests.md, as: markers }
      source: { in: file, name: src/app.js, as: markers }
      hookRuns: { in: hook, name: SessionStart, as: count }
  runs:
    failing: {}
    passing:
      files:
        /probe/bin/npm: { script: "#!/bin/sh\n" }
    without-the-flags:
      steps:
        - shell: claude -p 'Triage last night' --permission-mode default < /dev/null
      look:
        tools: { in: tools, thread: triage, among: [Bash] }
