- id: one-comma-drops-deny-rules
  statement: If `.claude/settings.json` has one trailing comma at launch and the session goes on, its `Read(.env)` deny rule is lost, and `cat .env` runs without a prompt.
  asked: [deny rules stopped working after I edited settings, claude read my .env despite the rule, json typo disables permissions, settings syntax error fails open, all my rules are ignored]
  expect:
    clean: { decision: deny }
    comma: { decision: allow }
    comma-in-terminal: { decision: allow }

- id: broken-settings-warn-headless
  statement: With a trailing comma in `.claude/settings.json`, `claude -p` with text output warns on standard error, runs on, and exits with 0.
  asked: [CI passes with a broken settings file, invalid config does not fail the job, does headless mode validate settings]
  expect:
    headless: { warns: true, printed: false, answered: true, exitCode: 0 }
    control: { warns: false }
  earlier:
    2.1.251: There is no warning.

- id: instruction-mistakes-are-silent
  statement: "The terminal starts with no warning of a missing import, an `AGENTS.md` that is passed over, or a rule file with `globs` or with `paths` that start with `./`. It does ask when the working directory's `CLAUDE.md` imports a file from outside that directory."
  asked: [no error when a CLAUDE.md import is broken, instructions silently not loaded, not told that AGENTS.md is skipped]
  probe: mistakes-in-the-terminal
  expect:
    instructions: { notice: null, finished: true, agentsRead: false }
    outside-import: { notice: Allow external }

- id: hook-selector-mistakes-are-silent
  statement: The terminal starts, and runs a turn, with no warning of a hook matcher such as `Bash(git *)`, `*.ts` or `mcp__github`, or of an `if` on a `Stop` hook.
  asked: [hook silently never fires, no error for a wrong matcher, invalid matcher is accepted]
  probe: mistakes-in-the-terminal
  expect:
    selectors: { notice: null, finished: true }
    outside-import: { notice: Allow external }

- id: hook-output-mistakes-are-silent
  statement: "When a `PreToolUse` command hook puts `permissionDecision` at the top level, prints plain text such as `Hello` before its JSON, or times out, it does not block the call. The terminal's usual view shows no warning."
  asked: [hook deny silently ignored, guard timed out and nothing was shown, hook runs but has no effect and no error]
  probe: mistakes-in-the-terminal
  expect:
    output: { notice: null, finished: true, misplaced: 1, banner: 1, slow: 1, call: allow }
    outside-import: { notice: Allow external }

- id: hook-failures-are-shown
  statement: The terminal shows a notice when the script of a `PreToolUse` hook is missing, or its `hookSpecificOutput` has no `hookEventName`.
  asked: [will I notice if my hook breaks, are hook errors visible, PreToolUse hook failed notice]
  probe: mistakes-in-the-terminal
  expect:
    missing: { notice: { $includes: hook } }
    unnamed: { notice: { $includes: hook } }

- id: settings-mistakes-with-dialogs
  statement: The terminal opens with a "Settings Error" dialog for a `PreToolUse` hook under `disabledHooks`, and with a "Settings Warning" dialog for the allow rule `WebFetch(example.com)`.
  asked: [popup at startup after I switched a hook off, warning about my WebFetch rule at launch]
  probe: mistakes-in-the-terminal
  expect:
    parked: { notice: Settings Error }
    fetch: { notice: Settings Warning }
  earlier:
    2.1.251: A hook under `disabledHooks` does no harm, and there is no dialog for it.

- id: rule-mistakes-are-silent
  statement: The terminal starts with no warning of a key that is in a settings file twice, a rule such as `Bash(make docs-:*)`, or rules put in `~/.claude.json`. In a subfolder, it does not warn that the root's settings go unread.
  asked: [permissions silently ignored, no error for a duplicate key, not told that project settings were skipped]
  probe: mistakes-in-the-terminal
  expect:
    rules: { notice: null, finished: true }
    subfolder: { notice: null, finished: true }
    outside-import: { notice: Allow external }

- id: mcp-mistakes-are-silent
  statement: The terminal starts with no warning of `mcpServers` in a settings file, or of a comment in `.mcp.json`.
  asked: [mcp server silently missing, no error and no tools, mcp config ignored without a message]
  probe: mistakes-in-the-terminal
  expect:
    servers: { notice: null, finished: true }
    outside-import: { notice: Allow external }

- id: skill-mistakes-are-silent
  statement: The terminal starts with no warning of a skill that has broken frontmatter, has no folder of its own, or shares its name with a personal one. Nor does it warn of a subagent with no `description`, or with `allowed-tools`.
  asked: [skill silently not loaded, agent file ignored without an error, no message for bad yaml]
  probe: mistakes-in-the-terminal
  expect:
    skills: { notice: null, finished: true }
    outside-import: { notice: Allow external }
