- id: session-start-recipe
  statement: >-
    What a `SessionStart` hook prints is in the conversation, not the system prompt, from the first request
    on. Cut to 9,000 bytes, a long briefing arrives without being replaced by a preview.
  expect:
    startup: { briefings: 1, branch: true, inSystemPrompt: [] }
    longFile: { briefings: 1 }
  docs: { url: 'https://code.claude.com/docs/en/hooks#sessionstart', date: 2026-08-22 }

- id: session-start-text-is-resent
  statement: Text from a `SessionStart` hook is sent again with later prompts, whether or not it is of use.
  probe: session-start-recipe
  expect:
    secondPrompt: { briefings: 1 }

- id: session-start-refreshes-after-clear-and-compact
  statement: >-
    After `/clear` or `/compact`, the text that a `SessionStart` hook gave earlier is gone, and a hook that
    matches `clear` or `compact` supplies a fresh one.
  probe: session-start-recipe
  expect:
    cleared: { briefings: 0, fresh: 1 }
    compacted: { briefings: 0, fresh: 1 }
  docs: { url: 'https://code.claude.com/docs/en/hooks#sessionstart', date: 2026-08-22 }

- id: session-start-text-survives-resume
  statement: >-
    A resumed session still holds the text that a `SessionStart` hook gave at its start, even if the hook does
    not match `resume`.
  probe: session-start-recipe
  expect:
    resumed: { briefings: 1, fresh: 0 }

- id: session-start-sources
  statement: '`SessionStart` fires with the source `startup`, `clear`, `compact`, `resume` or `fork`.'
  expect:
    everyWay: { sources: [startup, clear, compact, resume, fork] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#sessionstart', date: 2026-08-22 }

- id: session-start-json-context
  statement: >-
    A `SessionStart` hook's `additionalContext` reaches the model, and its `systemMessage` does not.
  expect:
    startup: { context: true, noticeSent: false }
  docs: { url: 'https://code.claude.com/docs/en/hooks#sessionstart', date: 2026-08-22 }

- id: session-start-env-file
  statement: >-
    An `export` line that a `SessionStart` hook appends to `$CLAUDE_ENV_FILE` applies to later Bash calls.
    Exporting in the hook itself does not.
  expect:
    envFile: { printed: [MK_STAGING] }
    plainExport: { printed: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#sessionstart', date: 2026-08-22 }

- id: session-start-initial-message
  statement: In a headless run, a `SessionStart` hook's `initialUserMessage` is sent to the model.
  expect:
    startup: { modelSees: [MK_FIRST] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#sessionstart', date: 2026-08-22 }

- id: plugin-hooks-file
  statement: >-
    A plugin's hooks are read from its `hooks/hooks.json`, where `${CLAUDE_PLUGIN_ROOT}` is the plugin's
    directory.
  expect:
    loaded: { seen: [MK_BRIEFING] }
    notLoaded: { seen: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#hook-locations', date: 2026-08-22 }
