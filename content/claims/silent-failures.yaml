- id: one-comma-drops-deny-rules
  statement: With one trailing comma in `.claude/settings.json`, a session that goes on without that file loses its `Read(.env)` deny rule, and `cat .env` runs without a prompt.
  expect:
    clean: { decision: deny }
    comma: { decision: allow }

- id: broken-settings-warn-headless
  statement: In a `claude -p` run with text output, a trailing comma in `.claude/settings.json` gives only a warning on standard error. The run goes on, and exits with 0.
  expect:
    headless: { warns: true, printed: false, exitCode: 0 }
    control: { warns: false }
  earlier:
    2.1.251: There is no warning.

- id: instruction-mistakes-are-silent
  statement: The terminal gives no warning of an `AGENTS.md` that is passed over, an import of a missing file, or a rule file with `globs` or with `paths` that start with `./`. It does ask about an import from outside the working directory.
  probe: mistakes-in-the-terminal
  expect:
    instructions: { notice: null, finished: true }
    outside-import: { notice: Allow external }

- id: hook-selector-mistakes-are-silent
  statement: The terminal gives no warning of a matcher that can never match, such as `Bash(git *)`, `*.ts` or `mcp__github`, or of an `if` on `Stop`.
  probe: mistakes-in-the-terminal
  expect:
    selectors: { notice: null, finished: true }
    outside-import: { notice: Allow external }

- id: hook-output-mistakes-are-silent
  statement: The terminal gives no warning when a `PreToolUse` hook puts `permissionDecision` at the top level, prints a line before its JSON, or times out.
  probe: mistakes-in-the-terminal
  expect:
    output: { notice: null, finished: true }
    outside-import: { notice: Allow external }

- id: hook-failures-are-shown
  statement: The terminal shows a notice under the call when the script of a `PreToolUse` hook is missing, or its JSON has no `hookEventName`.
  probe: mistakes-in-the-terminal
  expect:
    missing: { notice: { $includes: hook } }
    unnamed: { notice: { $includes: hook } }

- id: settings-mistakes-with-dialogs
  statement: The terminal opens with a "Settings Error" dialog for a `PreToolUse` hook under `disabledHooks`, and with a "Settings Warning" for `WebFetch(example.com)`.
  probe: mistakes-in-the-terminal
  expect:
    parked: { notice: Settings Error }
    fetch: { notice: Settings Warning }
  earlier:
    2.1.251: A hook under `disabledHooks` does no harm, and there is no dialog for it.

- id: rule-mistakes-are-silent
  statement: The terminal gives no warning of a key that is in a settings file twice, of `Bash(make docs-:*)`, of rules in `~/.claude.json`, or of root settings that a session in a subfolder does not read.
  probe: mistakes-in-the-terminal
  expect:
    rules: { notice: null, finished: true }
    subfolder: { notice: null, finished: true }
    outside-import: { notice: Allow external }

- id: mcp-mistakes-are-silent
  statement: The terminal gives no warning of `mcpServers` in a settings file, or of a comment in `.mcp.json`.
  probe: mistakes-in-the-terminal
  expect:
    servers: { notice: null, finished: true }
    outside-import: { notice: Allow external }

- id: skill-mistakes-are-silent
  statement: The terminal gives no warning of a skill with broken frontmatter, in the wrong place or shadowed by a personal one, or of a subagent with no `description` or with `allowed-tools`.
  probe: mistakes-in-the-terminal
  expect:
    skills: { notice: null, finished: true }
    outside-import: { notice: Allow external }
