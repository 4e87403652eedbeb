- id: claude-md-is-a-user-message
  statement: '`CLAUDE.md` reaches the model in the conversation, not in the system prompt.'
  expect:
    launch: { inSystemPrompt: [], inMessages: [MK_PROJECT] }
  docs: &memory { url: https://code.claude.com/docs/en/memory, date: 2026-08-22 }

- id: claude-md-load-order
  statement: >-
    Instruction files add up and none replaces another. The managed file loads first, then the user's file and
    rules, then each folder from the top down to the working directory: `CLAUDE.md`, `.claude/CLAUDE.md`, its
    rules and `CLAUDE.local.md`.
  expect:
    launch:
      loaded:
        - /etc/claude-code/CLAUDE.md
        - /home/dev/.claude/CLAUDE.md
        - /home/dev/.claude/rules/mine.md
        - /srv/CLAUDE.md
        - /srv/app/CLAUDE.md
        - /srv/app/.claude/CLAUDE.md
        - /srv/app/.claude/rules/team/style.md
        - /srv/app/CLAUDE.local.md
  docs: *memory

- id: managed-claude-md-locations
  statement: >-
    The managed `CLAUDE.md` is in `/Library/Application Support/ClaudeCode/` on macOS and in
    `C:\Program Files\ClaudeCode\` on Windows.
  docs: *memory
  whyUnprobed: The probes run on Linux only.

- id: claude-md-walk-passes-repository
  statement: The search for `CLAUDE.md` goes on above the root of the git repository.
  probe: claude-md-load-order
  expect:
    launch: { loaded: { $includes: /srv/CLAUDE.md } }
  belief: The search stops at the root of the repository.

- id: claude-md-in-root-not-loaded
  statement: A `CLAUDE.md` in `/` itself does not load for a project further down.
  probe: claude-md-load-order
  expect:
    launch: { loaded: { $includes: /srv/CLAUDE.md, $excludes: /CLAUDE.md } }
  docs: *memory
  docsSay: Files load from every directory above the working directory, starting at the root of the file system.

- id: instruction-file-names-are-exact
  statement: >-
    Only files with the exact names load. On Linux `claude.md`, `README.md`, `.claude/CLAUDE.local.md` and a rule
    that ends in `.mdc` do not.
  probe: claude-md-load-order
  expect:
    launch:
      loaded:
        $includes: [/srv/app/CLAUDE.md, /srv/app/CLAUDE.local.md]
        $excludes: [/srv/app/claude.md, /srv/app/README.md, /srv/app/.claude/CLAUDE.local.md, /srv/app/.claude/rules/cursor.mdc]

- id: add-dir-claude-md-needs-variable
  statement: >-
    The `CLAUDE.md` of a folder given with `--add-dir` loads only when
    `CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD=1` is set.
  expect:
    flag: { loaded: [] }
    variable: { loaded: [MK_ADDED] }
  docs: *memory

- id: claude-md-excludes
  statement: >-
    `claudeMdExcludes` keeps out the files whose absolute path matches one of its globs. A bare file name matches
    nothing, and the managed `CLAUDE.md` cannot be excluded.
  expect:
    excluded: { loaded: [/etc/claude-code/CLAUDE.md, /srv/app/CLAUDE.md, /srv/app/CLAUDE.local.md] }
  docs: *memory

- id: nested-claude-md-loads-on-demand
  statement: >-
    A `CLAUDE.md` below the working directory does not load at launch. It joins when Claude reads a file in its
    folder or further down, outer folders first.
  expect:
    read:
      loaded:
        - /srv/app/CLAUDE.md
        - /srv/app/src/CLAUDE.md
        - /srv/app/src/api/CLAUDE.md
        - /srv/app/src/api/.claude/rules/http.md
        - /srv/app/.claude/rules/ts.md
    other-file: &webOnly { loaded: [/srv/app/CLAUDE.md, /srv/app/web/CLAUDE.md] }
  docs: *memory

- id: nested-rules-load-on-demand
  statement: Rules in a subfolder's own `.claude/rules/` join when Claude reads a file in that subfolder.
  probe: nested-claude-md-loads-on-demand
  expect:
    read: { loaded: { $includes: /srv/app/src/api/.claude/rules/http.md } }
    other-file: *webOnly

- id: write-and-edit-load-instructions
  statement: Write and Edit bring in a subfolder's `CLAUDE.md` and the matching rules, just as Read does.
  probe: nested-claude-md-loads-on-demand
  expect:
    write-and-edit:
      loaded: { $includes: [/srv/app/web/CLAUDE.md, /srv/app/src/api/CLAUDE.md, /srv/app/.claude/rules/ts.md] }
  earlier:
    2.1.251: Only Read brings them in, so a new file is written without the instructions for its folder.
  belief: A subfolder's `CLAUDE.md` loads only when Claude uses the Read tool there.

- id: bash-reads-load-instructions
  statement: >-
    A Bash command that plainly prints one file (`cat`, `head`, `tail`, `sed -n` or a `grep` that finds a line)
    brings in the `CLAUDE.md` of that file's folder.
  expect:
    commands:
      loaded:
        $includes: [/srv/app/cat/CLAUDE.md, /srv/app/head/CLAUDE.md, /srv/app/tail/CLAUDE.md, /srv/app/sed/CLAUDE.md, /srv/app/grep/CLAUDE.md]
  earlier:
    2.1.251: No Bash command brings in instructions.

- id: other-bash-commands-load-nothing
  statement: >-
    `cat` with a pipe, a redirect, a glob or two files brings in no instructions. Nor do `grep -r`, `ls` or a file
    written with `>`.
  probe: bash-reads-load-instructions
  expect:
    commands: { loaded: { $includes: /srv/app/control/CLAUDE.md, $excludes: /srv/app/other/CLAUDE.md } }

- id: outside-files-load-nothing
  statement: >-
    Reading a file outside the working directory brings in no instructions, even when the file is in the same
    repository and a rule's `paths` match it.
  probe: nested-claude-md-loads-on-demand
  expect:
    started-elsewhere: *webOnly
    read: { loaded: { $includes: [/srv/app/src/CLAUDE.md, /srv/app/.claude/rules/ts.md] } }

- id: instruction-files-load-once
  statement: >-
    A subfolder's `CLAUDE.md` is sent once. It is not sent again for a second file, or after Claude has opened
    the `CLAUDE.md` itself.
  expect:
    twice: { afterTwoReads: 1, afterOpeningIt: 1 }

- id: agents-md-is-a-fallback
  statement: >-
    `AGENTS.md` loads when neither the working directory nor a folder above it has a `CLAUDE.md` or
    `CLAUDE.local.md`. Your own `~/.claude/CLAUDE.md` does not count against it.
  expect:
    alone: { loaded: [/home/dev/.claude/CLAUDE.md, /srv/app/AGENTS.md] }
    beside-claude-md: { loaded: [/srv/app/CLAUDE.md] }
    beside-local: { loaded: [/srv/app/CLAUDE.local.md] }
    below-claude-md: { loaded: [/srv/CLAUDE.md] }
  earlier:
    2.1.251: "`AGENTS.md` never loads unless it is imported."
  docs: *memory
  docsSay: Claude Code does not read `AGENTS.md`.

- id: agents-md-can-be-imported
  statement: '`@AGENTS.md` in a `CLAUDE.md` loads both files.'
  probe: agents-md-is-a-fallback
  expect:
    imported: { loaded: [/srv/app/CLAUDE.md, /srv/app/AGENTS.md] }
  docs: *memory

- id: nested-agents-md-loads-on-read
  statement: >-
    In a project with no `CLAUDE.md` at launch, a subfolder's `AGENTS.md` joins last after a Read below it, unless
    that subfolder has a `CLAUDE.md`. Write and Bash do not bring it in.
  expect:
    calls: { loaded: [/srv/app/src/api/CLAUDE.md, /srv/app/src/AGENTS.md] }
  earlier:
    2.1.251: It does not load.
    2.1.281: It joins ahead of the other files that the Read brings in.

- id: imports-load-with-importer
  statement: >-
    An imported file loads straight after the file that imports it, so an import saves no context. A relative path
    counts from the importing file.
  expect:
    chain: &chain
      loaded: [/srv/app/CLAUDE.md, /srv/app/docs/1.md, /srv/app/docs/2.md, /srv/app/docs/3.md, /srv/app/docs/4.md, /srv/app/last.md]
  docs: *memory

- id: imports-stop-at-four-hops
  statement: Imports are followed for four hops. A file that is five hops away does not load.
  probe: imports-load-with-importer
  expect: { chain: *chain }
  docs: *memory

- id: import-cycles-load-once
  statement: Files that import each other load once each.
  expect:
    cycle: { loaded: [MK_PROJECT, MK_A, MK_B], copies: 3 }

- id: missing-import-is-silent
  statement: A headless run says nothing about an import whose file is missing, and the other imports still load.
  probe: import-cycles-load-once
  expect:
    cycle: { loaded: { $includes: [MK_A, MK_B] }, complaint: 0, mentioned: false }

- id: import-syntax
  statement: >-
    An import is `@path` at the start of a line or after a space; bold text, `\ ` for a space and a `#fragment`
    are fine. It is not one in a paragraph's code span, a fenced block or a comment, or after `(` or a letter.
  expect:
    forms:
      loaded:
        $includes: [/srv/app/plain.md, /srv/app/bold.md, /srv/app/two words.md, /srv/app/anchor.md]
        $excludes: [/srv/app/span.md, /srv/app/fence.md, /srv/app/comment.md, /srv/app/bracket.md, /srv/app/mail.md]
  docs: *memory

- id: imports-in-list-code-spans
  statement: In a list item, an `@path` with a space on each side is imported even from inside a code span.
  probe: import-syntax
  expect:
    forms: { loaded: { $includes: /srv/app/list-span.md } }
  docs: *memory
  docsSay: Code spans are never searched for imports.

- id: imports-drop-trailing-punctuation
  statement: A full stop or a comma straight after an imported `.md` name is ignored, so `See @style.md.` works.
  probe: import-syntax
  expect:
    forms: { loaded: { $includes: [/srv/app/stop.md, /srv/app/comma.md] } }
  earlier:
    2.1.251: The punctuation is taken as part of the name, and nothing is imported.

- id: imports-need-known-extension
  statement: >-
    Only some file types can be imported. `.txt`, `.json`, `.yaml`, `.ts` and a name with no extension load; `.mdx`,
    `.mdc`, `.jsonc`, `.tf` and `.png` do not, even when they hold plain text.
  expect:
    types:
      loaded: [/srv/app/CLAUDE.md, /srv/app/README, /srv/app/a.txt, /srv/app/a.json, /srv/app/a.yaml, /srv/app/a.ts]

- id: outside-imports-need-approval
  statement: >-
    A project file's import from outside the working directory loads only once such imports are approved. Started
    in a subfolder, that includes the rest of the repository.
  expect:
    unapproved: { loaded: { $includes: /srv/app/docs/style.md, $excludes: /home/dev/shared.md } }
    from-subfolder: { loaded: { $includes: /srv/app/CLAUDE.md, $excludes: /srv/app/docs/style.md } }
    approved: { loaded: { $includes: /home/dev/shared.md } }
  docs: *memory

- id: user-imports-need-no-approval
  statement: '`~/.claude/CLAUDE.md` can import from outside the working directory, as in `@~/mine.md`, with no approval.'
  probe: outside-imports-need-approval
  expect:
    unapproved: { loaded: { $includes: /home/dev/mine.md } }
  docs: *memory

- id: on-demand-imports-stay-inside
  statement: >-
    A subfolder's `CLAUDE.md` that joins on demand cannot import from outside the working directory, even when
    such imports are approved.
  probe: outside-imports-need-approval
  expect:
    approved: { loaded: { $includes: [/home/dev/shared.md, /srv/app/src/near.md], $excludes: /home/dev/late.md } }

- id: plain-rules-load-at-launch
  statement: A `.md` file without `paths`, at any depth under `.claude/rules/` or `~/.claude/rules/`, loads at launch.
  probe: claude-md-load-order
  expect:
    launch: { loaded: { $includes: [/home/dev/.claude/rules/mine.md, /srv/app/.claude/rules/team/style.md] } }
  docs: *memory

- id: rules-load-in-listing-order
  statement: The rules of a folder load in the order in which the file system lists them, not by name.
  expect:
    created-a-c-b: { loaded: [MK_B, MK_C, MK_A], listed: [b.md c.md a.md] }
  belief: Numbering rule files, as in `01-style.md`, sets their order.

- id: path-rules-load-on-match
  statement: A rule with `paths` stays out of context until Claude works with a file that matches.
  probe: nested-claude-md-loads-on-demand
  expect:
    read: { loaded: { $includes: /srv/app/.claude/rules/ts.md } }
    other-file: *webOnly
  docs: *memory

- id: rule-paths-are-gitignore-patterns
  statement: >-
    A rule's `paths` match as `.gitignore` lines do, whatever the case, with braces and commas for alternatives. So
    `*.ts` and `api` match at any depth, while `./src/**` and an absolute path match nothing.
  expect:
    patterns:
      loaded:
        $includes:
          - /srv/app/.claude/rules/any-depth.md
          - /srv/app/.claude/rules/folder.md
          - /srv/app/.claude/rules/upper-case.md
          - /srv/app/.claude/rules/commas.md
        $excludes:
          - /srv/app/.claude/rules/dot-slash.md
          - /srv/app/.claude/rules/absolute.md
          - /srv/app/.claude/rules/from-the-middle.md
  docs: *memory
  docsSay: A pattern such as `*.md` matches files in the project root.

- id: rule-paths-brace-budget
  statement: Braces in a rule's `paths` can expand to 1,000 patterns. A pattern that would give 1,100 matches nothing.
  probe: rule-paths-are-gitignore-patterns
  expect:
    patterns: { loaded: { $includes: /srv/app/.claude/rules/1000.md, $excludes: /srv/app/.claude/rules/1100.md } }
  docs: *memory

- id: rule-paths-braces-nest
  statement: Braces in a rule's `paths` can nest, so `src/{a,{b,c}}.ts` matches `src/a.ts`.
  expect:
    read: { loaded: { $includes: /srv/app/.claude/rules/nested.md } }
  earlier:
    2.1.251: That pattern misses the file, and `src/{a,b,c}.ts` matches it.

- id: broken-rule-frontmatter-loads-always
  statement: >-
    A rule loads in every session when its `paths` cannot be read: an unquoted list item such as `- **/*.ts` is
    invalid YAML, and `globs` is not a known key.
  expect:
    launch:
      loaded:
        $includes: [/srv/app/.claude/rules/unquoted.md, /srv/app/.claude/rules/globs.md]
        $excludes: /srv/app/.claude/rules/quoted.md

- id: rule-imports-have-own-paths
  statement: >-
    A file that a rule imports does not inherit the rule's `paths`. It loads at launch, without the rule, unless it
    has `paths` of its own.
  probe: broken-rule-frontmatter-loads-always
  expect:
    launch:
      loaded: { $includes: /srv/app/plain.md, $excludes: [/srv/app/.claude/rules/quoted.md, /srv/app/scoped.md] }

- id: claude-md-comments-stripped
  statement: >-
    Frontmatter and HTML comments that start a block are removed before the model sees a `CLAUDE.md`. Comments
    within a line or a fenced block stay.
  expect:
    launch: { loaded: [MK_TEXT, MK_INLINE, MK_FENCED] }
  docs: *memory

- id: empty-instruction-file-skipped
  statement: An instruction file that holds only a comment is left out altogether.
  probe: claude-md-comments-stripped
  expect:
    launch: { namesProjectFile: true, namesEmptyFile: false }

- id: instruction-files-are-utf-8
  statement: >-
    Instruction files are read as UTF-8. A byte-order mark and CRLF do no harm, but a UTF-16 file reaches the model
    with a NUL after every letter.
  expect:
    launch: { loaded: [MK_WITH_BOM], garbled: true }

- id: claude-md-size-limit
  statement: A `CLAUDE.md` of 4 MiB loads and is not cut at any line count. One byte more and the whole file is skipped.
  expect:
    launch: { loaded: [MK_LINE_1001, MK_LIMIT] }
  docs: *memory

- id: claude-md-length-advice
  statement: The official advice is to keep each `CLAUDE.md` under 200 lines, because longer files are followed less well.
  docs: *memory
  whyUnprobed: How well instructions are followed is a matter of the model's judgement.

- id: auto-memory-loads-at-launch
  statement: >-
    The auto memory index, `~/.claude/projects/<project>/memory/MEMORY.md`, loads at launch after the instruction
    files. The topic files beside it do not.
  expect:
    root: { loaded: [MK_PROJECT, MK_INDEX] }
  docs: *memory

- id: auto-memory-shared-by-worktrees
  statement: Auto memory belongs to the git repository, so a second worktree loads the same `MEMORY.md`.
  probe: auto-memory-loads-at-launch
  expect:
    worktree: { loaded: [MK_PROJECT, MK_INDEX] }
  docs: *memory

- id: auto-memory-can-be-turned-off
  statement: '`"autoMemoryEnabled": false` or `CLAUDE_CODE_DISABLE_AUTO_MEMORY=1` keeps `MEMORY.md` out of context.'
  probe: auto-memory-loads-at-launch
  expect:
    root: { loaded: { $includes: MK_INDEX } }
    setting: { loaded: [MK_PROJECT] }
    variable: { loaded: [MK_PROJECT] }
  docs: *memory

- id: auto-memory-limit
  statement: Only the first 200 lines or about 25 KB of `MEMORY.md` load, whichever is less.
  expect:
    lines: { loaded: [MK_LINE_200] }
    bytes: { loaded: [MK_AT_24900] }
  docs: *memory

- id: compact-reloads-launch-files
  statement: After `/compact`, the user and project `CLAUDE.md`, rules without `paths` and auto memory are read from disk again. Until then, an edit to `CLAUDE.md` does not reach a headless session.
  expect:
    compact:
      before: { $includes: MK_OLD_TEXT, $excludes: MK_NEW_TEXT }
      after: { $includes: [MK_USER, MK_NEW_TEXT, MK_RULE, MK_MEMORY], $excludes: MK_OLD_TEXT }
  docs: &window { url: https://code.claude.com/docs/en/context-window, date: 2026-08-22 }
  inTerminal: An edit reaches the model with the next message, as a note that the file has changed. The old text stays until `/compact`.

- id: compact-drops-chat-and-hook-text
  statement: >-
    What was said in the chat, and what a hook added, survive `/compact` only through the summary. A `SessionStart`
    hook with the matcher `compact` adds text afterwards.
  probe: compact-reloads-launch-files
  expect:
    compact:
      before: { $includes: [MK_SAID_IN_CHAT, MK_STARTUP_HOOK] }
      after: { $includes: [MK_SUMMARY, MK_COMPACT_HOOK], $excludes: [MK_SAID_IN_CHAT, MK_STARTUP_HOOK] }

- id: compact-restores-five-files
  statement: >-
    A subfolder's `CLAUDE.md` or a rule with `paths` survives `/compact`, ahead of the launch files, only if it is
    among the five most recently modified files that the session used. Otherwise it waits for another read.
  expect:
    one-file-read: { inContext: [/srv/app/.claude/rules/ts.md, /srv/app/src/CLAUDE.md, /srv/app/CLAUDE.md] }
    five-newer-files-read: { inContext: [/srv/app/CLAUDE.md] }
    read-again: { inContext: [/srv/app/CLAUDE.md, /srv/app/src/CLAUDE.md, /srv/app/.claude/rules/ts.md] }
  earlier:
    2.1.251: The same files survive, but they come after the launch files.
  docs: *window
  docsSay: Such files are always lost until a matching file is read again.

- id: compact-names-read-files
  statement: After `/compact` the model is told the names of up to five files that it had read, without their contents.
  expect:
    six-files: { before: { $includes: [MK_1, MK_6] }, after: [], named: 5 }
  earlier:
    2.1.251: The contents of the five most recently modified files come back too.
  belief: Compaction brings back the contents of up to five files that Claude had read.

- id: compact-keeps-plan
  statement: After `/compact` in plan mode, the plan file is read from disk again.
  expect:
    planned: { after: [MK_PLAN_ON_DISK] }

- id: microcompact-is-undocumented
  statement: Claude Code may trim old tool results without a full compaction, which some call "microcompact".
  wouldSettle: >-
    The official pages do not use the word. A recording in which an old tool result vanishes from the requests with
    no compaction would settle it.

- id: context-command-lists-files
  statement: >-
    `/context` lists the instruction files that loaded at launch with their imports, each subagent with its source,
    the skills and the MCP tools.
  expect:
    commands: { project: true, imported: true, agentSource: Project, skill: true, mcpTool: true }
  docs: &commands { url: https://code.claude.com/docs/en/commands, date: 2026-08-22 }

- id: context-command-omits-on-demand-files
  statement: "`/context` does not list a subfolder's `CLAUDE.md` that joined during the session."
  probe: context-command-lists-files
  expect:
    commands: { project: true, nested: false, nestedInContext: true }
  docs: *memory
  docsSay: A file that is missing from the list in `/context` is one that Claude cannot see.

- id: instructions-loaded-gives-reason
  statement: >-
    An `InstructionsLoaded` hook gets each file's path with a `load_reason`, such as `session_start`, `include` or
    `nested_traversal`.
  probe: context-command-lists-files
  expect:
    commands: { projectReason: [session_start], importReason: [include], nestedReason: [nested_traversal] }
  docs: *memory

- id: doctor-is-a-skill
  statement: '`/doctor` is a bundled skill.'
  probe: context-command-lists-files
  expect:
    commands: { doctorIsSkill: [doctor] }
  docs: *commands

- id: memory-command-lists-locations
  statement: "`/memory` lists the user and project `CLAUDE.md` even when neither exists."
  probe: terminal-context-screens
  expect:
    memory: { user: true, project: true }
  docs: { url: https://code.claude.com/docs/en/memory, date: 2026-08-22 }

- id: status-command-lists-settings
  statement: "`/status` names the project and local settings only where those files exist."
  probe: status-screen
  expect:
    project: { sources: { $includes: Shared project settings, $excludes: local } }
    local: { sources: { $includes: Project local settings, $excludes: Shared } }
  docs: { url: https://code.claude.com/docs/en/debug-your-config, date: 2026-08-22 }

- id: output-style-placement
  statement: A custom output style reaches the model in the conversation, not in the system prompt.
  expect:
    chosen: { inSystemPrompt: [], inMessages: [MK_STYLE] }
  earlier:
    2.1.251: The style's text is part of the system prompt.
  docs: { url: https://code.claude.com/docs/en/output-styles, date: 2026-08-22 }
  docsSay: An output style is added to the end of the system prompt.
  belief: Output styles are the way to change the system prompt.

- id: append-system-prompt
  statement: Text given with `--append-system-prompt` goes into the system prompt.
  probe: output-style-placement
  expect:
    appended: { inSystemPrompt: [MK_APPENDED], inMessages: [] }
  docs: *memory

- id: rule-paths-brace-size-budget
  statement: >-
    Braces in a rule's `paths` work when they expand to 200 KB of patterns, and match nothing at 300 KB.
  expect:
    read: { loaded: [MK_200_KB] }
  earlier:
    2.1.251: They still work at 300 KB, and match nothing at 4.3 MB.
  docs: *memory
  docsSay: The budget is 4 MiB.

- id: context-command-draws-grid
  statement: In the terminal, `/context` draws what fills the context window as a grid, and only `/context all` names each instruction file.
  probe: terminal-context-screens
  expect:
    context: { grid: true, named: false, namedWithAll: true }
  docs: { url: https://code.claude.com/docs/en/commands, date: 2026-08-22 }

- id: claude-md-excludes-extended-globs
  statement: '`claudeMdExcludes` takes extended globs, such as `@(a|b)` and `!(a)`. So `**/(shop)/*.md` misses a folder named `(shop)`, and a pattern that starts with `!` keeps out every file that the rest of it does not match.'
  expect:
    one-of: { loaded: [ /srv/CLAUDE.md, /srv/app/CLAUDE.md ] }
    all-but: { loaded: [ /srv/app/CLAUDE.md ] }
    negated: { loaded: [ /srv/app/.claude/rules/old.md ] }
    parentheses: { loaded: [ /srv/CLAUDE.md, /srv/app/CLAUDE.md, /srv/app/.claude/rules/(shop)/a.md ] }

- id: worktree-skips-main-instructions
  statement: In a worktree inside the checkout, the main checkout's `CLAUDE.md` and rules do not load. Its `CLAUDE.local.md` does.
  expect:
    worktree: { loaded: [/srv/app/CLAUDE.local.md, /srv/app/.worktrees/w/CLAUDE.md] }
    folder:
      loaded:
        - /srv/app/CLAUDE.md
        - /srv/app/.claude/rules/a.md
        - /srv/app/CLAUDE.local.md
        - /srv/app/.worktrees/w/CLAUDE.md

- id: linked-rules-stay-inside
  statement: A project rule that is a link to a file outside the working directory does not load while outside imports are unapproved. A link in `~/.claude/rules/` to the same file does.
  expect:
    outside: { loaded: [] }
    inside: { loaded: [/srv/app/docs/a.md] }
    user: { loaded: [/srv/shared/a.md] }

- id: claude-md-excludes-need-absolute-patterns
  statement: 'A `claudeMdExcludes` pattern that starts with `~/`, `./` or a folder’s name matches nothing. One that starts with `/` or `**/` works.'
  expect: { relative: { seen: [MK_USER, MK_RULE] }, absolute: { seen: [] } }

- id: rule-paths-folder-negation-fails
  statement: 'In a rule’s `paths`, `!vendor/**` after `**/*.ts` leaves nothing out, while `!vendor/**/*.ts` does.'
  expect: { read: { seen: [MK_FOLDER] } }

- id: rule-frontmatter-needs-its-fences
  statement: 'A rule with `paths` loads at launch all the same if a blank line comes before its opening `---`, or the closing one is missing.'
  expect: { launch: { late: true, unclosed: true, waits: false } }
