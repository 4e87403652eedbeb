- id: headless-text-output
  statement: '`claude -p` sends its prompt together with whatever is piped in. With no background task, it prints only the final answer. If that answer hits the output token limit and is continued, it prints just the last part.'
  asked: [run claude from a script, pipe a file into claude, non-interactive mode, print mode with stdin, use claude code in CI, git diff | claude, one-shot query from the command line, call it from bash or a subprocess, batch automation without the TUI, save the answer to a file]
  probe: headless-output-formats
  expect:
    formats: { sent: [MK_PROMPT, MK_PIPED], text: ["MK_ANSWER\n"] }
    verbose: { text: ["MK_ANSWER\n"] }
    cut-off: { text: [ MK_LAST_PART ], exitCodes: [ 0, 0 ] }
  docs: &headless { url: https://code.claude.com/docs/en/headless, date: 2026-08-22 }

- id: headless-json-output
  statement: "`--output-format json` prints one object, with Claude's last message in `result` beside `is_error`, `session_id`, `num_turns`, `total_cost_usd` and `permission_denials`. With `--verbose` it prints an array instead."
  asked: [parse the output of claude -p with jq, get the cost of a run, get the session id in a script, "json output is a list, not an object", machine readable result, jq -r .result, Cannot index array with string, track spend per invocation]
  probe: headless-output-formats
  expect:
    formats: { jsonResult: [MK_ANSWER], jsonFields: 5 }
    verbose: { opensWith: '[' }
    cut-off: { json: [ MK_LAST_PART ] }
  docs: *headless

- id: headless-stream-output
  statement: "`--output-format stream-json` prints one event a line and, with no background task, ends with a `result` event. With `-p` it needs `--verbose`, and exits with 1 without it."
  asked: [stream-json requires --verbose, show progress while claude -p runs, ndjson events, "When using --print, --output-format=stream-json requires --verbose", no output until it finishes, realtime JSONL, watch tool calls live in CI logs]
  probe: headless-output-formats
  expect:
    formats: { firstEvent: init, lastEvent: result, exitCodes: [0, 0, 0, 1], asksForVerbose: true }
  docs: *headless

- id: headless-json-schema
  statement: 'With `--json-schema`, structured output that does not fit, such as `"many"` for a number, is rejected and the model can try again, but a `format` such as `email` is not checked. Accepted output arrives in `structured_output`; if the model keeps sending output that is rejected, the run exits with 1.'
  asked: [force a json answer, validate the reply against a schema, error_max_structured_output_retries, typed output from claude -p, pydantic or zod shaped response, extract fields reliably, get JSON without markdown fences]
  expect:
    corrected: { exitCode: 0, output: { bugs: 3 } }
    never-fits: { exitCode: 1, subtype: error_max_structured_output_retries, output: null }
    format-unchecked: { exitCode: 0, output: { owner: nobody } }
  docs: *headless

- id: json-schema-output-can-be-missing
  statement: If the model answers in prose and never tries a structured answer, a `--json-schema` run still exits with 0, without `structured_output`.
  asked: [structured_output is null, success but no structured result, schema ignored, KeyError structured_output, got plain text despite the schema, structured field undefined]
  probe: headless-json-schema
  expect:
    never-given: { exitCode: 0, subtype: success, output: null }
    corrected: { output: { bugs: 3 } }

- id: headless-exit-codes
  statement: '`claude -p` exits with 0 when Claude gives a final answer, even "I could not do it". It exits with 1 on an unknown flag, reported on stderr, and on an API error that ends the run, such as a 403, reported on stdout.'
  asked: [what exit status does claude return, CI step passes although claude failed, detect failure in a script, stderr is empty after an error, return code $? after claude, Claude Code process exited with code 1, fail the build when the task fails, API Error printed to stdout]
  expect:
    failures: { exitCodes: [0, 1, 1], flagOnStderr: true, apiErrorOnStdout: [MK_API_ERROR] }
  docs: *headless

- id: headless-api-error-subtype
  statement: When an API error such as a 403 ends a headless run, the JSON result has `"is_error":true`, although its `subtype` is `success`.
  asked: [result says success but the run failed, which field tells me about an error, is_error true with subtype success, contradictory result message, "returned an error result: success"]
  probe: headless-exit-codes
  expect:
    failures: { isError: true, subtype: success }

- id: headless-sigterm
  statement: On SIGTERM, `claude -p` runs its `SessionEnd` hooks and exits with 143.
  asked: [exit code 143, cleanup when a CI job is cancelled, what happens when I kill a headless run, docker stop or pod eviction, graceful shutdown under timeout, terminated by signal 15]
  expect:
    terminated: { exitCode: 143, sessionEndHooks: 1 }
    terminated-headless: { exitCode: 143, sessionEndHooks: 1 }
  docs: *headless

- id: headless-max-turns
  statement: 'With `claude -p`, `--max-turns 2` ends an unfinished run after two rounds of tool calls in the main conversation, with `error_max_turns` and exit code 1. In the terminal, the flag does not stop the turn.'
  asked: [Reached max turns, limit how many steps claude takes, stop a runaway CI job, what counts as a turn, maxTurns option, Reached maximum number of turns, iteration ceiling for an agent run]
  probe: headless-limits
  expect:
    max-turns: { exitCode: 1, subtype: error_max_turns, requests: 2 }
    unlimited: &unlimited { exitCode: 0, requests: 4 }
    terminal: { exitCode: null, subtype: null, requests: 4 }

- id: headless-max-budget
  statement: >-
    `--max-budget-usd` ends the run with `error_max_budget_usd` and exit code 1 after the request that passes the
    budget, so the cost can be well over it.
  asked: [cap the spend of a run, Exceeded USD budget, run cost more than the limit, set a dollar limit in CI, avoid a surprise bill, maxBudgetUsd overshoot, money ceiling per job]
  probe: headless-limits
  expect:
    max-budget: { exitCode: 1, subtype: error_max_budget_usd, requests: 1, cost: { $min: 0.1 } }
    unlimited: *unlimited

- id: headless-prompts-are-denied
  statement: In a plain `claude -p`, a call that would prompt is refused, and is listed under `permission_denials` in the JSON result. The run goes on, and exits with 0.
  asked: [claude -p did nothing but succeeded, requested permissions but you haven't granted it yet, headless run cannot write files, how do I approve tools in CI, This command requires approval, non-interactive mode skips my commands, nobody there to answer yes, cron job asks for approval and quits, see which tools were refused, Bash unavailable in print mode]
  expect:
    default: { exitCode: 0, isError: false, denied: [Read, Write, Bash] }
    granted: { denied: [] }
  docs: *headless

- id: headless-accept-edits
  statement: With `-p --permission-mode acceptEdits`, Claude can write files in the working directory, except protected ones such as `.claude/settings.json`. A read outside it is refused until you pass `--add-dir`, and `npm test` until a rule such as `--allowedTools` allows it.
  asked: [let claude edit files in CI, tests are refused in a headless run, flags for an unattended fix, avoid dangerously-skip-permissions in a script, auto-fix lint in a pipeline, minimal permissions for automation, edits work but shell commands do not]
  probe: headless-prompts-are-denied
  expect:
    accept-edits: { denied: [Read, Bash], read: [MK_INSIDE] }
    granted: { denied: [], read: [MK_INSIDE, MK_OUTSIDE] }
    protected: { denied: [Write] }
  docs: *headless

- id: bare-skips-discovery
  statement: >-
    `--bare` skips `CLAUDE.md`, auto memory, and the project's hooks, skills, commands, subagents and `.mcp.json`
    servers.
  asked: [run without any project config, what does bare mode turn off, reproducible runs in CI, ignore the repository's hooks, start faster in scripts, clean vanilla session, hermetic run, cut startup overhead of claude -p, do not load CLAUDE.md in a script]
  expect:
    bare: { loaded: [], hooksRun: 0, commands: [], agents: [], servers: [] }
    plain: { loaded: [MK_CLAUDE_MD, MK_MEMORY], hooksRun: 1, commands: [notes, ship], agents: [reviewer], servers: [tracker] }
  docs: *headless

- id: bare-has-few-tools
  statement: With `--bare` the model is offered Bash, Read and Edit, but not Write, WebFetch or Agent.
  asked: [Write tool missing in bare mode, no subagents with --bare, which tools does minimal mode have, cannot fetch URLs with --bare, reduced toolset, No such tool available in bare]
  probe: bare-skips-discovery
  expect:
    bare: { tools: [Bash, Edit, Read] }
    plain: { tools: [Agent, Bash, Edit, Read, WebFetch, Write] }
  docs: *headless

- id: bare-keeps-project-permissions
  statement: "`--bare` still applies the allow rules in a trusted project's settings."
  asked: [does bare mode ignore settings.json, repository permissions still active with --bare]
  probe: bare-skips-discovery
  expect:
    bare: { projectAllowRule: [allow] }

- id: bare-ignores-login
  statement: '`--bare` does not use a saved login. With that as your only credential, `claude -p --bare` sends nothing and exits with 1.'
  asked: [Not logged in with --bare, bare mode with a subscription, oauth does not work in bare mode, Please run /login in bare mode, Pro or Max plan with --bare, --bare needs ANTHROPIC_API_KEY]
  expect:
    plain: { requests: 1, exitCode: 0 }
    bare: { requests: 0, exitCode: 1 }
  docs: *headless

- id: bare-planned-default
  statement: '`--bare` is planned to become the default for `-p`.'
  asked: [will print mode stop loading CLAUDE.md, future default of claude -p]
  docs: *headless
  whyUnprobed: It is a statement about a future release.

- id: headless-continue
  statement: Each `claude -p` starts a new conversation. Run again in the same folder, `--continue` carries on the latest one, and `--resume <id>` a chosen one.
  asked: [keep context between headless calls, multi-turn conversation from a script, claude -p forgets the previous prompt, follow-up question in print mode, chain several invocations, reuse a session_id, is claude -p stateless]
  expect:
    sessions: { fresh: [MK_SECOND], continued: [MK_SECOND, MK_THIRD], resumed: [MK_FIRST, MK_FOURTH] }
  docs: *headless

- id: sdk-package-names
  statement: >-
    The Agent SDK is `@anthropic-ai/claude-agent-sdk` on npm and `claude-agent-sdk` on PyPI. It replaces the SDK
    that was in `@anthropic-ai/claude-code` and `claude-code-sdk`.
  asked: [call claude code from python or typescript, which sdk package do I install, query import no longer found, pip install the sdk, No module named claude_code_sdk, "sdk renamed, how to migrate", embed claude code in my node app]
  docs: { url: https://code.claude.com/docs/en/agent-sdk/migration-guide, date: 2026-08-22 }
  whyUnprobed: It is about package names, not about what the CLI does.

- id: bare-skips-installed-plugins
  statement: >-
    `--bare` skips the skills and hooks of installed plugins.
  asked: [plugin not loaded in bare mode, plugin command missing in CI]
  probe: installed-plugin
  expect:
    installed: { skills: ['kit:notes'], hookText: [MK_PLUGIN_HOOK], bareSkills: [], bareHookText: [], bareRequests: 1 }
  docs: *headless
