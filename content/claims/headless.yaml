- id: headless-text-output
  statement: '`claude -p` sends its prompt together with whatever is piped in, and prints only the final answer.'
  probe: headless-output-formats
  expect:
    formats: { sent: [MK_PROMPT, MK_PIPED], text: ["MK_ANSWER\n"] }
  docs: &headless { url: https://code.claude.com/docs/en/headless, date: 2026-08-22 }

- id: headless-json-output
  statement: >-
    `--output-format json` prints one object, with the answer in `result` beside `is_error`, `session_id`,
    `num_turns`, `total_cost_usd` and `permission_denials`.
  probe: headless-output-formats
  expect:
    formats: { jsonResult: [MK_ANSWER], jsonFields: 5 }
  docs: *headless

- id: headless-stream-output
  statement: >-
    `--output-format stream-json` prints one event a line, from `init` to `result`. With `-p` it needs `--verbose`,
    and exits with 1 without it.
  probe: headless-output-formats
  expect:
    formats: { firstEvent: init, lastEvent: result, exitCodes: [0, 0, 0, 1], asksForVerbose: true }
  docs: *headless

- id: headless-json-schema
  statement: >-
    With `--json-schema`, an answer that does not fit the schema is sent back to the model, and the one that fits
    arrives in `structured_output`.
  expect:
    corrected: { exitCode: 0, output: { bugs: 3 } }
  docs: *headless

- id: json-schema-output-can-be-missing
  statement: If the model never gives a structured answer, a `--json-schema` run still exits with 0, without `structured_output`.
  probe: headless-json-schema
  expect:
    never-given: { exitCode: 0, subtype: success, output: null }
    corrected: { output: { bugs: 3 } }

- id: headless-exit-codes
  statement: >-
    `claude -p` exits with 0 when the turn ends, whatever the answer says. It exits with 1 on an unknown flag,
    reported on stderr, and on an API error, reported on stdout.
  expect:
    failures: { exitCodes: [0, 1, 1], flagOnStderr: true, apiErrorOnStdout: [MK_API_ERROR] }
  docs: *headless

- id: headless-api-error-subtype
  statement: After an API error the JSON result has `"is_error":true`, although its `subtype` is `success`.
  probe: headless-exit-codes
  expect:
    failures: { isError: true, subtype: success }

- id: headless-sigterm
  statement: On SIGTERM, `claude -p` runs its `SessionEnd` hooks and exits with 143.
  expect:
    terminated: { exitCode: 143, sessionEndHooks: 1 }
  docs: *headless

- id: headless-max-turns
  statement: '`--max-turns 2` ends an unfinished run after two model requests, with `error_max_turns` and exit code 1.'
  probe: headless-limits
  expect:
    max-turns: { exitCode: 1, subtype: error_max_turns, requests: 2 }
    unlimited: &unlimited { exitCode: 0, requests: 4 }

- id: headless-max-budget
  statement: >-
    `--max-budget-usd` ends the run with `error_max_budget_usd` and exit code 1 after the request that passes the
    budget, so the cost can be well over it.
  probe: headless-limits
  expect:
    max-budget: { exitCode: 1, subtype: error_max_budget_usd, requests: 1, cost: { $min: 0.1 } }
    unlimited: *unlimited

- id: headless-prompts-are-denied
  statement: >-
    In `claude -p` a call that would prompt is refused and listed in `permission_denials`. The run goes on, and
    exits with 0.
  expect:
    default: { exitCode: 0, isError: false, denied: [Read, Write, Bash] }
    granted: { denied: [] }
  docs: *headless

- id: headless-accept-edits
  statement: >-
    With `-p --permission-mode acceptEdits`, reads and edits in the working directory run. A read outside it needs
    `--add-dir`, and a command such as `npm test` needs `--allowedTools`.
  probe: headless-prompts-are-denied
  expect:
    accept-edits: { denied: [Read, Bash], read: [MK_INSIDE] }
    granted: { denied: [], read: [MK_INSIDE, MK_OUTSIDE] }
  docs: *headless

- id: bare-skips-discovery
  statement: >-
    `--bare` skips `CLAUDE.md`, auto memory, and the project's hooks, skills, commands, subagents and `.mcp.json`
    servers.
  expect:
    bare: { loaded: [], hooksRun: 0, commands: [], agents: [], servers: [] }
    plain: { loaded: [MK_CLAUDE_MD, MK_MEMORY], hooksRun: 1, commands: [notes, ship], agents: [reviewer], servers: [tracker] }
  docs: *headless

- id: bare-has-few-tools
  statement: With `--bare` the model is offered Bash, Read and Edit, but not Write, WebFetch or Agent.
  probe: bare-skips-discovery
  expect:
    bare: { tools: [Bash, Edit, Read] }
    plain: { tools: [Agent, Bash, Edit, Read, WebFetch, Write] }
  docs: *headless

- id: bare-keeps-project-permissions
  statement: "`--bare` still applies the allow rules in a trusted project's settings."
  probe: bare-skips-discovery
  expect:
    bare: { projectAllowRule: [allow] }

- id: bare-ignores-login
  statement: '`--bare` does not use a saved login. Without an API key it sends nothing and exits with 1.'
  expect:
    plain: { requests: 1, exitCode: 0 }
    bare: { requests: 0, exitCode: 1 }
  docs: *headless

- id: bare-planned-default
  statement: '`--bare` is planned to become the default for `-p`.'
  docs: *headless
  whyUnprobed: It is a statement about a future release.

- id: headless-continue
  statement: >-
    Each `claude -p` starts a new conversation. `--continue` carries on the latest one in the folder, and
    `--resume <id>` a chosen one.
  expect:
    sessions: { fresh: [MK_SECOND], continued: [MK_SECOND, MK_THIRD], resumed: [MK_FIRST, MK_FOURTH] }
  docs: *headless

- id: sdk-package-names
  statement: >-
    The Agent SDK is `@anthropic-ai/claude-agent-sdk` on npm and `claude-agent-sdk` on PyPI. It replaces the SDK
    that was in `@anthropic-ai/claude-code` and `claude-code-sdk`.
  docs: { url: https://code.claude.com/docs/en/agent-sdk/migration-guide, date: 2026-08-22 }
  whyUnprobed: It is about package names, not about what the CLI does.

- id: bare-skips-installed-plugins
  statement: >-
    `--bare` skips the skills and hooks of installed plugins.
  probe: installed-plugin
  expect:
    installed: { skills: ['kit:notes'], hookText: [MK_PLUGIN_HOOK], bareSkills: [], bareHookText: [], bareRequests: 1 }
  docs: *headless
