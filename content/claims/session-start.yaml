- id: session-start-recipe
  statement: "Plain text, such as a sentence naming the branch, that a `SessionStart` hook prints with exit code 0 is in the conversation from the first request on, not in the system prompt. Cut to 9,000 bytes, a long briefing is not replaced by a preview."
  asked: [load context automatically when a session begins, give claude the git branch at startup, SessionStart hook example, dynamic CLAUDE.md, inject project status into every session]
  expect:
    startup: { briefings: 1, branch: true, inSystemPrompt: [] }
    longFile: { briefings: 1 }
  docs: { url: 'https://code.claude.com/docs/en/hooks#sessionstart', date: 2026-08-22 }

- id: session-start-text-is-resent
  statement: Text from a `SessionStart` hook stays in the conversation, so it is sent to the model again with the next prompt.
  asked: [token cost of startup context, does SessionStart output use context every turn]
  probe: session-start-recipe
  expect:
    secondPrompt: { briefings: 1 }

- id: session-start-refreshes-after-clear-and-compact
  statement: '`/clear` and `/compact` drop the text that a `SessionStart` hook gave earlier. A hook that matches `clear` or `compact` supplies a fresh one.'
  asked: [re-inject context after compaction, claude forgets my briefing after compact, startup context lost after clear]
  probe: session-start-recipe
  expect:
    cleared: { briefings: 0, fresh: 1 }
    compacted: { briefings: 0, fresh: 1 }
  docs: { url: 'https://code.claude.com/docs/en/hooks#sessionstart', date: 2026-08-22 }

- id: session-start-text-survives-resume
  statement: 'A session resumed with `--continue` still holds the text that a `SessionStart` hook gave at its start, unless it has been compacted since. The hook does not have to match `resume` for that.'
  asked: [stale startup context after resuming, do I need to inject again on resume]
  probe: session-start-recipe
  expect:
    resumed: { briefings: 1, fresh: 0 }
    compactedThenResumed: { briefings: 0, fresh: 1 }

- id: session-start-sources
  statement: '`SessionStart` fires with the source `startup`, `clear`, `compact`, `resume` or `fork`.'
  asked: [when does SessionStart run, SessionStart hook runs again mid session, run a hook only on new sessions, SessionStart matcher options]
  expect:
    everyWay: { sources: [startup, clear, compact, resume, fork] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#sessionstart', date: 2026-08-22 }

- id: session-start-json-context
  statement: "A `SessionStart` hook's `additionalContext` reaches the model. When the hook is not `async`, its `systemMessage` does not."
  asked: [welcome message at startup, SessionStart JSON output example, separate text for user and model]
  expect:
    startup: { context: true, noticeSent: false }
  docs: { url: 'https://code.claude.com/docs/en/hooks#sessionstart', date: 2026-08-22 }

- id: session-start-env-file
  statement: "An `export` line that a `SessionStart` hook appends to `$CLAUDE_ENV_FILE` applies to later Bash calls in the same conversation. Exporting in the hook itself does not."
  asked: [set environment variables from a hook, activate nvm or a virtualenv for claude, exported variable missing in bash tool, persist env between commands]
  expect:
    envFile: { printed: [MK_STAGING] }
    plainExport: { printed: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#sessionstart', date: 2026-08-22 }

- id: session-start-initial-message
  statement: "When a headless run starts up, a `SessionStart` hook's `initialUserMessage` is sent to the model."
  asked: [send a first prompt automatically, start a turn from a hook]
  expect:
    startup: { modelSees: [MK_FIRST] }
    startup-headless: { modelSees: [ MK_FIRST ] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#sessionstart', date: 2026-08-22 }

- id: plugin-hooks-file
  statement: >-
    A plugin's hooks are read from its `hooks/hooks.json`, where `${CLAUDE_PLUGIN_ROOT}` is the plugin's
    directory.
  asked: [ship a hook in a plugin, share hooks across repositories, where do plugin hooks go]
  expect:
    loaded: { seen: [MK_BRIEFING] }
    notLoaded: { seen: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#hook-locations', date: 2026-08-22 }

- id: session-start-async-arrives-late
  statement: 'Claude Code does not wait for a `SessionStart` hook with `"async": true`. The first request can go without its `additionalContext`, which then arrives with a later one.'
  asked: [startup context missing on the first prompt, background SessionStart hook is one turn late, slow hook delays startup]
  expect:
    held: { first: [MK_WAITED], later: true }
