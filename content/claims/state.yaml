- id: transcript-holds-everything
  statement: "A session is written to `~/.claude/projects/<project>/<session id>.jsonl`, with its prompts, answers, tool calls and results of ordinary size. For a short ASCII path, `<project>` is the folder's path with hyphens for punctuation, so `/srv/my_app.v2` is `-srv-my-app-v2`."
  asked: [where is my chat history stored, find old conversations on disk, session log location, audit what claude ran, export a conversation, grep past chats, how is the projects folder name encoded, back up my sessions, history missing after renaming the directory]
  expect:
    kept: { stored: { $includes: [MK_PROMPT, MK_COMMAND, MK_FROM_ENV_FILE, MK_ANSWER] }, name: 11111111-1111-4111-8111-111111111111.jsonl }
    punctuated: { folder: -srv-my-app-v2 }
  docs: &directory { url: https://code.claude.com/docs/en/claude-directory, date: 2026-08-22 }

- id: transcript-names-each-calls-folder
  statement: 'In a transcript, the line of a tool call has in `cwd` the folder where the shell was when Claude sent the reply that holds the call.'
  asked: [which directory did a logged command run in, cwd field in the jsonl]
  probe: transcripts-name-each-call
  expect:
    forked: { folders: /srv/app /srv/app/src }
    one-reply: { folders: /srv/app /srv/app /srv/app/src, ranIn: /srv/app/src }

- id: forked-transcript-repeats-calls
  statement: A session that is resumed with `--fork-session` gets a transcript of its own. If it was never compacted, that repeats the earlier tool calls under the same ids.
  asked: [duplicate tool_use ids across session files, calls counted twice in the logs, branching a conversation copies history, dedupe usage statistics, does a fork change the original log]
  probe: transcripts-name-each-call
  expect:
    forked: { copied: '2' }

- id: subagent-has-own-transcript
  statement: "When the `Agent` tool starts a subagent, its tool calls are written to `subagents/agent-<id>.jsonl`, in a folder beside the session's transcript that is named after the session's id."
  asked: [see what a subagent did, agent logs missing from the session file, sidechain log location, debug a Task run afterwards, what are agent-*.jsonl files, worker's full conversation]
  probe: transcripts-name-each-call
  expect:
    forked: { subagent: ./11111111-1111-4111-8111-111111111111/subagents/agent-ID.jsonl }

- id: transcripts-are-plain-text
  statement: A transcript is plain text with file mode 600. If Claude read a `.env` file, its values are in the transcript.
  asked: [are secrets saved in session logs, is the history encrypted, api key leaked into ~/.claude, passwords stored on disk, privacy of local chat files, who can read my sessions]
  probe: transcript-holds-everything
  expect:
    kept: { stored: { $includes: MK_FROM_ENV_FILE }, fileMode: '600' }
  docs: *directory

- id: transcripts-can-be-turned-off
  statement: With `--no-session-persistence` or `CLAUDE_CODE_SKIP_PROMPT_HISTORY=1`, a headless run writes no transcript.
  asked: [disable session logging, do not save history in CI, leave nothing on the runner, incognito or ephemeral run, scripts clutter the resume list, persistSession false]
  probe: transcript-holds-everything
  expect:
    kept: { stored: { $includes: MK_PROMPT } }
    flag: { stored: [], name: '' }
    variable: { stored: [], name: '' }
  docs: *directory

- id: transcripts-expire
  statement: "By default, a session that stays open for a while deletes the CLI's transcripts that are over 30 days old. Auto memory of the same age stays."
  asked: [my old conversations disappeared, how long is history kept, retention and cleanupPeriodDays, cannot resume a session from last month, keep chats forever, sessions auto purged, ~/.claude/projects disk usage cleanup, lost history after a month]
  expect:
    default: { left: 22222222 memory/M }
  docs: *directory

- id: legacy-folders-not-written
  statement: A session does not create the old `todos/`, `statsig/` or `logs/` folders in `~/.claude`.
  asked: [can I delete the statsig folder, where did the todos directory go, stale directories in ~/.claude, logs folder is empty, leftovers safe to remove]
  probe: transcript-holds-everything
  expect:
    kept: { written: projects }
  docs: *directory

- id: state-working-folders
  statement: '`~/.claude/shell-snapshots/` holds a snapshot of the shell while a session uses Bash. With checkpoints on, `~/.claude/file-history/` holds a copy of a file from before the Edit tool changed it.'
  asked: [what is shell-snapshots, where are rewind backups kept, recover a file claude overwrote, snapshot-zsh files, file-history taking space, get back the previous version without git]
  expect:
    session: { shellSnapshots: '1', fileHistory: MK_BEFORE }
  docs: *directory

- id: config-dir-moves-state
  statement: >-
    With `CLAUDE_CONFIG_DIR` set, the user's `CLAUDE.md` and `settings.json` are read from that folder instead of
    `~/.claude`, and transcripts and `.claude.json` are written there.
  asked: [change the location of ~/.claude, use two accounts on one machine, separate work and personal profiles, custom config directory, XDG_CONFIG_HOME support, switch between logins, put claude data on another drive, mount config as a docker volume]
  expect:
    moved: { loaded: [MK_MOVED, MK_MOVED_SETTINGS], written: /srv/config/.claude.json /srv/config/projects }
    control: { loaded: [MK_HOME, MK_HOME_SETTINGS], written: /home/dev/.claude/projects }
  docs: { url: https://code.claude.com/docs/en/env-vars, date: 2026-08-22 }

- id: prompt-history-file
  statement: "`~/.claude/history.jsonl` keeps the prompts that you type in the terminal, with their time and project, from one session to the next. Those of `claude -p` are not in it."
  asked: [where is the up-arrow history, list everything I typed, clear my prompt history, find a prompt I wrote earlier, Ctrl+R search source, wipe input recall]
  expect:
    terminal: { prompts: [MK_FIRST, MK_SECOND], fields: 2 }
    headless: { prompts: [] }
  docs: { url: https://code.claude.com/docs/en/claude-directory, date: 2026-08-22 }

- id: login-storage
  statement: >-
    The login is kept in `~/.claude/.credentials.json` on Linux, with file mode 600, and on Windows. On macOS it is
    in the Keychain.
  asked: [where is my oauth token stored, credentials file location, keep the login in a container, copy authentication to another machine, devcontainer asks me to sign in after each rebuild, no credentials.json on my mac]
  docs: { url: https://code.claude.com/docs/en/authentication, date: 2026-08-22 }
  whyUnprobed: Logging in needs an account, and the probes have none.

- id: official-docs-address
  statement: >-
    The official pages are at `code.claude.com/docs/en/<page>`, and `code.claude.com/docs/llms.txt` lists them all.
  asked: [link to anthropic's documentation, llms.txt index, where is the manual, reference docs for an LLM, official guide URL]
  docs: { url: https://code.claude.com/docs/en/memory, date: 2026-08-22 }
  whyUnprobed: It is about a website, and the probes have no network.

- id: old-docs-addresses-fail
  statement: Addresses under `code.claude.com/docs/en/docs/claude-code/`, which older guides give, return 404.
  asked: [documentation link is broken, docs page not found]
  wouldSettle: A request to one of those addresses, with its date and the status that came back.

- id: installed-plugins-folder
  statement: '`~/.claude/plugins/` holds the lists of marketplaces and of installed plugins. Installing a plugin puts a copy of that version under `cache/`.'
  asked: [where are plugins installed, plugin cache location, installed_plugins.json, known_marketplaces.json, find a plugin's source on disk]
  probe: installed-plugin
  expect:
    installed: { stored: cache/team/kit/1.0.0/skills/notes/SKILL.md installed_plugins.json known_marketplaces.json }
  docs: *directory

- id: claude-json-holds-account
  statement: '`~/.claude.json` holds details of your login, beside trust decisions and other state of the app.'
  asked: [what is in claude.json, is it safe to share ~/.claude.json, dotfiles backup, oauthAccount and email in a file, should I commit .claude.json, what do I lose by deleting .claude.json]
  docs: *directory
  whyUnprobed: Logging in needs an account, and the probes have none.
