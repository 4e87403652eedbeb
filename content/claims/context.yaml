- id: claude-md-is-a-user-message
  statement: '`CLAUDE.md` reaches the model in the conversation, not in the system prompt.'
  asked: [is CLAUDE.md the system prompt, claude treats CLAUDE.md as optional, how is CLAUDE.md sent to the model, claude does not follow CLAUDE.md, CLAUDE.md wrapped in a system-reminder, may or may not be relevant to your tasks, mandatory instructions violated, is CLAUDE.md enforced or advisory]
  expect:
    launch: { inSystemPrompt: [], inMessages: [MK_PROJECT] }
  docs: &memory { url: https://code.claude.com/docs/en/memory, date: 2026-08-22 }

- id: claude-md-load-order
  statement: "`CLAUDE.md` files and rules add up, and a later one does not replace an earlier one. The managed file loads first, then the user's file and rules, then each folder below `/` down to the working directory: `CLAUDE.md`, `.claude/CLAUDE.md`, its rules and `CLAUDE.local.md`. In a worktree inside the checkout, the main checkout's folder gives only its `CLAUDE.local.md`."
  asked: [which CLAUDE.md wins, global vs project CLAUDE.md precedence, does project CLAUDE.md override user CLAUDE.md, where do I put CLAUDE.md, memory file hierarchy, conflicting instructions, what is loaded at startup, are multiple CLAUDE.md files merged or concatenated, personal preferences without committing them, what is CLAUDE.local.md for, coding standards for every project on my machine]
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
    worktree: { loaded: [ MK_PARENT, MK_LOCAL, MK_WORKTREE ] }
  docs: *memory

- id: managed-claude-md-locations
  statement: >-
    The managed `CLAUDE.md` is in `/Library/Application Support/ClaudeCode/` on macOS and in
    `C:\Program Files\ClaudeCode\` on Windows.
  asked: [company-wide CLAUDE.md on mac, enterprise CLAUDE.md path on Windows, deploy instructions to the whole organisation]
  docs: *memory
  whyUnprobed: The probes run on Linux only.

- id: claude-md-walk-passes-repository
  statement: The search for `CLAUDE.md` goes on above the root of the git repository.
  asked: [CLAUDE.md from a parent directory is loaded, instructions from another project leak in, share one CLAUDE.md between repos, ancestor CLAUDE.md inherited, CLAUDE.md in my home folder applies everywhere, umbrella workspace with several clones, how far up the tree does claude look]
  probe: claude-md-load-order
  expect:
    launch: { loaded: { $includes: /srv/CLAUDE.md } }
  belief: The search stops at the root of the repository.

- id: claude-md-in-root-not-loaded
  statement: A `CLAUDE.md` in `/` itself does not load for a project further down.
  asked: [CLAUDE.md at filesystem root ignored, CLAUDE.md in docker container not loaded]
  probe: claude-md-load-order
  expect:
    launch: { loaded: { $includes: /srv/CLAUDE.md, $excludes: /CLAUDE.md } }
  docs: *memory
  docsSay: Files load from every directory above the working directory, starting at the root of the file system.

- id: instruction-file-names-are-exact
  statement: A file with a near-miss name does not load at launch. On Linux that includes `claude.md`, `.claude/claude.md`, `.claude/CLAUDE.local.md` and a rule that ends in `.mdc`. Nor does `README.md` load.
  asked: [CLAUDE.md not loaded, lowercase claude.md ignored, is the file name case sensitive, cursor .mdc rules not picked up, works on mac but not on linux, does claude read my README, Claude.md capitalisation, does claude read .cursorrules, uppercase or lowercase filename, created an instructions file and nothing happens]
  probe: claude-md-load-order
  expect:
    launch:
      loaded:
        $includes: [/srv/app/CLAUDE.md, /srv/app/CLAUDE.local.md]
        $excludes: [/srv/app/claude.md, /srv/app/.claude/claude.md, /srv/app/README.md, /srv/app/.claude/CLAUDE.local.md, /srv/app/.claude/rules/cursor.mdc]

- id: add-dir-claude-md-needs-variable
  statement: The `CLAUDE.md` of an outside folder given with `--add-dir` does not load at launch. With `CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD=1` it does.
  asked: [add-dir ignores CLAUDE.md, load instructions from a second repository, additional directory memory not loaded, multi-repo setup misses the other repo's conventions, frontend and backend repos in one session, shared config repo guidelines with /add-dir]
  expect:
    flag: { loaded: [] }
    variable: { loaded: [MK_ADDED] }
  docs: *memory

- id: claude-md-excludes
  statement: >-
    `claudeMdExcludes` keeps out a file such as a parent folder's `CLAUDE.md` or a project rule when its absolute path matches one of the globs. A bare file name matches nothing, and the managed `CLAUDE.md` cannot be excluded.
  asked: [ignore a parent CLAUDE.md, skip another team's CLAUDE.md in a monorepo, stop a rule file from loading, disable a CLAUDE.md, opt out of inherited instructions, suppress a vendored or submodule CLAUDE.md, irrelevant ancestor instructions pollute context]
  expect:
    excluded: { loaded: [/etc/claude-code/CLAUDE.md, /srv/app/CLAUDE.md, /srv/app/CLAUDE.local.md] }
  docs: *memory

- id: nested-claude-md-loads-on-demand
  statement: >-
    A `CLAUDE.md` below the working directory does not load at launch. It joins when Claude reads a file in its
    folder or further down, outer folders first.
  asked: [CLAUDE.md in subdirectory not loaded, nested CLAUDE.md ignored, monorepo package instructions, when does a child CLAUDE.md load, per-folder instructions, lazy loading of memory files, separate CLAUDE.md for frontend and backend, module-level guidelines not seen at startup, are subfolder instructions discovered recursively]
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
  statement: Rules without `paths` in a subfolder's own `.claude/rules/` join when Claude reads a file in that subfolder.
  asked: [rules folder in a monorepo package, nested .claude/rules not loaded, per-package rules]
  probe: nested-claude-md-loads-on-demand
  expect:
    read: { loaded: { $includes: /srv/app/src/api/.claude/rules/http.md } }
    other-file: *webOnly

- id: write-and-edit-load-instructions
  statement: Write and Edit bring in a subfolder's `CLAUDE.md` and the matching rules, just as Read does.
  asked: [path rule not applied when creating a new file, rules only load on Read, nested CLAUDE.md ignored on write, conventions skipped for brand new files, do rules fire when scaffolding or generating code, editing a file triggers scoped rules]
  probe: nested-claude-md-loads-on-demand
  expect:
    write-and-edit:
      loaded: { $includes: [/srv/app/web/CLAUDE.md, /srv/app/src/api/CLAUDE.md, /srv/app/.claude/rules/ts.md] }
    write: { loaded: { $includes: [/srv/app/src/CLAUDE.md, /srv/app/.claude/rules/ts.md] } }
  earlier:
    2.1.251: Write and Edit bring in no instructions.
  belief: A subfolder's `CLAUDE.md` loads only when Claude uses the Read tool there.

- id: bash-reads-load-instructions
  statement: >-
    Some Bash commands that print one file bring in the `CLAUDE.md` of that file's folder. Run alone, `cat`, `head -n 5`, `tail -5`, `sed -n '1,5p'` and a `grep -n` that finds a line all do.
  asked: [does cat trigger nested CLAUDE.md, instructions missing when claude reads through the shell, subdirectory memory with bash]
  expect:
    commands:
      loaded:
        $includes: [/srv/app/cat/CLAUDE.md, /srv/app/head/CLAUDE.md, /srv/app/tail/CLAUDE.md, /srv/app/sed/CLAUDE.md, /srv/app/grep/CLAUDE.md]
  earlier:
    2.1.251: No Bash command brings in instructions.

- id: other-bash-commands-load-nothing
  statement: A subfolder's `CLAUDE.md` does not join after `grep -r`, `ls` or a file written with `>`. Nor does it after a `cat` that has a pipe, a redirect, a glob or two files.
  asked: [searching a folder does not load its CLAUDE.md, nested instructions skipped after grep, piped cat skips rules, shell exploration bypasses scoped instructions, heredoc writes miss the folder's conventions, listing a directory does not trigger its memory]
  probe: bash-reads-load-instructions
  expect:
    commands: { loaded: { $includes: /srv/app/control/CLAUDE.md, $excludes: /srv/app/other/CLAUDE.md } }

- id: outside-files-load-nothing
  statement: >-
    Reading a file outside the working directory, such as in a sibling package, brings in no `CLAUDE.md` from its folders. A matching `paths` rule of a folder above both joins if the file is in an additional directory, and otherwise does not.
  asked: [sibling package CLAUDE.md not loaded, started in a subfolder and rules do not apply, path rules for an additional directory]
  probe: nested-claude-md-loads-on-demand
  expect:
    started-elsewhere: *webOnly
    added: &withRule { loaded: [/srv/app/CLAUDE.md, /srv/app/web/CLAUDE.md, /srv/app/.claude/rules/ts.md] }
    added-in-settings: *withRule
    read: { loaded: { $includes: [/srv/app/src/CLAUDE.md, /srv/app/.claude/rules/ts.md] } }

- id: instruction-files-load-once
  statement: "Reading a second file in a subfolder does not send that folder's `CLAUDE.md` again. Nor is it sent after Claude has opened the `CLAUDE.md` itself with Read."
  asked: [nested CLAUDE.md injected repeatedly, duplicate instructions waste tokens, same CLAUDE.md loaded twice, rules re-injected on every tool call, is nested memory deduplicated, repeated system reminders with the same instructions]
  expect:
    twice: { afterTwoReads: 1, afterOpeningIt: 1 }

- id: agents-md-is-a-fallback
  statement: "`AGENTS.md` is a fallback. It loads unless the working directory, or a folder between it and `/`, has instructions in a `CLAUDE.md`, `.claude/CLAUDE.md` or `CLAUDE.local.md`; your own `~/.claude/CLAUDE.md` does not count."
  asked: [does claude code support AGENTS.md, AGENTS.md is ignored, AGENTS.md stopped loading, CLAUDE.md vs AGENTS.md, use the same instructions as codex or cursor, both files in the repo, native AGENTS.md support, can I delete CLAUDE.md and keep only AGENTS.md, "migrating from Copilot, Gemini or OpenCode instructions", vendor-neutral instruction standard]
  expect:
    alone: { loaded: [/home/dev/.claude/CLAUDE.md, /srv/app/AGENTS.md] }
    beside-claude-md: { loaded: [/srv/app/CLAUDE.md] }
    beside-folder-file: { loaded: [/srv/app/.claude/CLAUDE.md] }
    beside-local: { loaded: [/srv/app/CLAUDE.local.md] }
    below-claude-md: { loaded: [/srv/CLAUDE.md] }
  earlier:
    2.1.251: "`AGENTS.md` never loads unless it is imported."
  docs: *memory
  docsSay: Claude Code does not read `AGENTS.md`.

- id: agents-md-can-be-imported
  statement: '`@AGENTS.md` in a `CLAUDE.md` beside that file loads both. In a session started in a subfolder, `AGENTS.md` loads only once imports from outside the working directory are approved.'
  asked: [make claude read AGENTS.md, one instruction file for several agents, avoid duplicating AGENTS.md, single source of truth for all AI coding tools, thin CLAUDE.md pointer to AGENTS.md, keep CLAUDE.md and AGENTS.md in sync, alternative to symlinking AGENTS.md]
  probe: agents-md-is-a-fallback
  expect:
    imported: { loaded: [/srv/app/CLAUDE.md, /srv/app/AGENTS.md] }
    from-subfolder: { loaded: [ /srv/app/CLAUDE.md ] }
    from-subfolder-approved: { loaded: [ /srv/app/CLAUDE.md, /srv/app/AGENTS.md ] }
  docs: *memory

- id: nested-agents-md-loads-on-read
  statement: "In a project that loads no instruction file at launch, a subfolder's `AGENTS.md` joins after a Read below it, unless that subfolder has a `CLAUDE.md`, `.claude/CLAUDE.md` or `CLAUDE.local.md`. Write and `cat` do not bring it in."
  asked: [AGENTS.md in a subdirectory, nested AGENTS.md in a monorepo not loaded]
  expect:
    calls: { loaded: [/srv/app/src/api/CLAUDE.md, /srv/app/src/AGENTS.md] }
    own-files: { loaded: [ /srv/app/a/.claude/CLAUDE.md, /srv/app/b/CLAUDE.local.md, /srv/app/c/.claude/rules/style.md, /srv/app/c/AGENTS.md ] }
  earlier:
    2.1.251: It does not load.
    2.1.281: It joins ahead of the other files that the Read brings in.

- id: imports-load-with-importer
  statement: "A `.md` file that `CLAUDE.md` imports from the working directory or below, as in `@docs/git.md`, loads straight after it, so the import saves no context. A relative path counts from the importing file."
  asked: [split CLAUDE.md into several files, do imports reduce tokens, are @ references lazy loaded, include another file in CLAUDE.md, import path relative to what, modularise a bloated CLAUDE.md, auto-load referenced docs at session start, are imports inlined eagerly, breaking up CLAUDE.md did not shrink usage]
  expect:
    chain: &chain
      loaded: [/srv/app/CLAUDE.md, /srv/app/docs/1.md, /srv/app/docs/2.md, /srv/app/docs/3.md, /srv/app/docs/4.md, /srv/app/last.md]
  docs: *memory

- id: imports-stop-at-four-hops
  statement: "A chain of imports is followed for four hops. The file at the fifth hop does not load."
  asked: [maximum import depth, nested imports not loaded, recursive include limit, transitive imports cut off, chain of includes stops, how many levels of @ references]
  probe: imports-load-with-importer
  expect: { chain: *chain }
  docs: *memory

- id: import-cycles-load-once
  statement: Files that import each other load once each.
  asked: [circular imports in CLAUDE.md, import loop]
  expect:
    cycle: { loaded: [MK_PROJECT, MK_A, MK_B], copies: 3 }

- id: missing-import-is-silent
  statement: 'A headless run says nothing about an import whose file is missing, and the other imports still load.'
  asked: [typo in import path gives no error, broken @ reference, imported file not found, dangling reference after moving a doc, optional include that may not exist, import fails silently]
  probe: import-cycles-load-once
  expect:
    cycle: { loaded: { $includes: [MK_A, MK_B] }, complaint: 0, mentioned: false }
    headless: { loaded: [ MK_PROJECT, MK_A, MK_B ], complaint: 0, mentioned: false }

- id: import-syntax
  statement: >-
    An import such as `@notes.md` stands at the start of a line or after a space, and may be bold, end in a `#fragment` or write a space as `\ `. It is not one in a paragraph's code span, a fenced block or a comment that stands alone, or straight after `(` or a letter.
  asked: ["@ import not working", imported file not loaded, import a path with spaces, mention a file without importing it, escape the at sign in CLAUDE.md, markdown link vs @ reference, "@ line stays literal and is not expanded", npm scoped package name treated as an import, how to reference a doc from CLAUDE.md]
  expect:
    forms:
      loaded:
        $includes: [/srv/app/line.md, /srv/app/plain.md, /srv/app/bold.md, /srv/app/two words.md, /srv/app/anchor.md]
        $excludes: [/srv/app/span.md, /srv/app/fence.md, /srv/app/comment.md, /srv/app/bracket.md, /srv/app/mail.md]
  docs: *memory

- id: imports-in-list-code-spans
  statement: In a list item, an `@path` with a space on each side is imported even from inside a code span.
  asked: [file imported despite backticks, unwanted import from a bullet point]
  probe: import-syntax
  expect:
    forms: { loaded: { $includes: /srv/app/list-span.md } }
  docs: *memory
  docsSay: Code spans are never searched for imports.

- id: imports-drop-trailing-punctuation
  statement: "A full stop or a comma after an imported `.md` name is ignored when a space follows, so `See @style.md. Then @git.md, too.` imports both."
  asked: [import at the end of a sentence, period after import breaks it]
  probe: import-syntax
  expect:
    forms: { loaded: { $includes: [/srv/app/stop.md, /srv/app/comma.md] } }
  earlier:
    2.1.251: The punctuation is taken as part of the name, and nothing is imported.

- id: imports-need-known-extension
  statement: An import's file type matters. `.txt`, `.json`, `.yaml`, `.ts` and a name with no extension load; `.mdx`, `.mdc`, `.jsonc`, `.tf` and `.png` do not, even when they hold plain text.
  asked: [cannot import an mdx file, import a cursor rule, which file types can CLAUDE.md include, include package.json or a schema in CLAUDE.md, image or terraform import skipped, non-markdown imports]
  expect:
    types:
      loaded: [/srv/app/CLAUDE.md, /srv/app/README, /srv/app/a.txt, /srv/app/a.json, /srv/app/a.yaml, /srv/app/a.ts]

- id: outside-imports-need-approval
  statement: >-
    A project file's import from outside the working directory loads only once such imports are approved. Started
    in a subfolder, that includes the rest of the repository.
  asked: [Allow external CLAUDE.md file imports, import from home directory not loaded, imports break when started in a subdirectory, shared instructions missing in CI, "@../ parent import is not expanded", hasClaudeMdExternalIncludesApproved, external includes dialog never shown, ancestor CLAUDE.md imports stay literal, declined the import warning by accident]
  expect:
    unapproved: { loaded: { $includes: /srv/app/docs/style.md, $excludes: /home/dev/shared.md } }
    from-subfolder: { loaded: { $includes: /srv/app/CLAUDE.md, $excludes: /srv/app/docs/style.md } }
    approved: { loaded: { $includes: /home/dev/shared.md } }
  docs: *memory

- id: user-imports-need-no-approval
  statement: '`~/.claude/CLAUDE.md` can import from outside the working directory, as in `@~/mine.md`, with no approval.'
  asked: [import in global CLAUDE.md, personal instructions from dotfiles]
  probe: outside-imports-need-approval
  expect:
    unapproved: { loaded: { $includes: /home/dev/mine.md } }
  docs: *memory

- id: on-demand-imports-stay-inside
  statement: >-
    A subfolder's `CLAUDE.md` that joins on demand cannot import from outside the working directory, even when
    such imports are approved.
  asked: [nested CLAUDE.md external import ignored, approved import still not loaded]
  probe: outside-imports-need-approval
  expect:
    approved: { loaded: { $includes: [/home/dev/shared.md, /srv/app/src/near.md], $excludes: /home/dev/late.md } }

- id: plain-rules-load-at-launch
  statement: 'A `.md` file without `paths` loads at launch from `~/.claude/rules/` or `.claude/rules/`, including a subfolder such as `.claude/rules/team/`. A project rule that links to a file outside the working directory does not load by default.'
  asked: [how does .claude/rules work, organise rules in subdirectories, global rules for all projects, are rules always in context, are rules auto-loaded or must I import them, rules directory vs CLAUDE.md, equivalent of cursor alwaysApply, user-level rules]
  probe: claude-md-load-order
  expect:
    launch: { loaded: { $includes: [/home/dev/.claude/rules/mine.md, /srv/app/.claude/rules/team/style.md] } }
    linked: { loaded: [ MK_OWN ] }
  docs: *memory

- id: rules-load-in-listing-order
  statement: The rules of a folder load in the order in which the file system lists them, not by name.
  asked: [order of rule files, numbered rules load out of order, are rules alphabetical]
  expect:
    created-a-c-b: { loaded: [MK_B, MK_C, MK_A], listed: [b.md c.md a.md] }
  belief: Numbering rule files, as in `01-style.md`, sets their order.

- id: path-rules-load-on-match
  statement: A rule with a `paths` pattern such as `**/*.ts` does not load at launch. It joins when Claude reads a project file that matches.
  asked: [apply instructions only to certain files, path-scoped rule not loaded, conditional rules, rule missing at session start, language-specific instructions, guidelines only for tests or Python files, equivalent of Copilot applyTo, auto-attach instructions by file extension, load conventions just in time]
  probe: nested-claude-md-loads-on-demand
  expect:
    read: { loaded: { $includes: /srv/app/.claude/rules/ts.md } }
    other-file: *webOnly
  docs: *memory

- id: rule-paths-are-gitignore-patterns
  statement: A rule's `paths` match much as `.gitignore` lines do, ignoring case, with braces and commas for alternatives. `*.ts`, `api` and `api/**` match at any depth, `api/*.ts` and `/api/**` only from the top, and `./src/**` or a full path such as `/srv/app/src/**` misses the project's `src`.
  asked: [rule glob does not match, paths frontmatter syntax, rule loads for the wrong files, path-scoped rule never triggers, leading dot slash in paths, wildcard examples for scoping a rule, several extensions in one rule, are rule globs relative to the project root]
  expect:
    patterns:
      loaded:
        $includes:
          - /srv/app/.claude/rules/any-depth.md
          - /srv/app/.claude/rules/folder.md
          - /srv/app/.claude/rules/upper-case.md
          - /srv/app/.claude/rules/commas.md
          - /srv/app/.claude/rules/whole-folder.md
          - /srv/app/.claude/rules/from-the-top.md
        $excludes:
          - /srv/app/.claude/rules/dot-slash.md
          - /srv/app/.claude/rules/absolute.md
          - /srv/app/.claude/rules/from-the-middle.md
          - /srv/app/.claude/rules/anchored.md
  docs: *memory
  docsSay: A pattern such as `*.md` matches files in the project root.

- id: rule-paths-brace-budget
  statement: Braces in a rule's `paths` can expand to 1,000 patterns. A pattern that would give 1,100 matches nothing.
  asked: [too many brace alternatives, brace expansion limit]
  probe: rule-paths-are-gitignore-patterns
  expect:
    patterns: { loaded: { $includes: /srv/app/.claude/rules/1000.md, $excludes: /srv/app/.claude/rules/1100.md } }
  docs: *memory

- id: rule-paths-braces-nest
  statement: Braces in a rule's `paths` can nest, so `src/{a,{b,c}}.ts` matches `src/a.ts`.
  asked: [nested brace expansion, braces inside braces in a glob]
  expect:
    read: { loaded: { $includes: /srv/app/.claude/rules/nested.md } }
  earlier:
    2.1.251: That pattern misses the file, and `src/{a,b,c}.ts` matches it.

- id: broken-rule-frontmatter-loads-always
  statement: A rule loads at launch, whatever its patterns, when they are under `globs` in place of `paths`, or when an unquoted list item such as `- **/*.ts` makes the YAML invalid.
  asked: [path-scoped rule always loads, rules load globally despite paths, globs vs paths in frontmatter, rules converted from cursor fill the context, do I need to quote glob patterns, every rule injected at startup regardless of scope, cursor style globs header, unquoted asterisk breaks rule scoping]
  expect:
    launch:
      loaded:
        $includes: [/srv/app/.claude/rules/unquoted.md, /srv/app/.claude/rules/globs.md]
        $excludes: /srv/app/.claude/rules/quoted.md

- id: rule-imports-have-own-paths
  statement: "A project file imported by a rule in `.claude/rules/` does not inherit the rule's `paths`. In a session started at the project's top, it loads at launch, without the rule, unless it has `paths` of its own."
  asked: [import inside a scoped rule always loads, conditional import]
  probe: broken-rule-frontmatter-loads-always
  expect:
    launch:
      loaded: { $includes: /srv/app/plain.md, $excludes: [/srv/app/.claude/rules/quoted.md, /srv/app/scoped.md] }

- id: claude-md-comments-stripped
  statement: 'Simple frontmatter, such as an `owner:` line, and an HTML comment that stands as its own unindented paragraph are removed before the model sees a `CLAUDE.md`. A comment stays if it is in a fenced block, on a line that starts with ordinary text, or right after a byte-order mark.'
  asked: [notes in CLAUDE.md that claude cannot see, do comments cost tokens, hide text from the model, maintainer notes for humans only, comment out a section of CLAUDE.md, instructions inside <!-- --> are invisible]
  expect:
    launch: { loaded: [MK_TEXT, MK_INLINE, MK_FENCED] }
    byte-order-mark: { loaded: [ MK_AFTER_BOM, MK_TEXT, MK_ONLY_COMMENT ] }
  docs: *memory

- id: empty-instruction-file-skipped
  statement: 'An instruction file that holds only an unindented HTML comment is left out altogether, unless it was saved with a byte-order mark.'
  asked: [empty CLAUDE.md not listed, placeholder CLAUDE.local.md]
  probe: claude-md-comments-stripped
  expect:
    launch: { namesProjectFile: true, namesEmptyFile: false }
    byte-order-mark: { loaded: [ MK_AFTER_BOM, MK_TEXT, MK_ONLY_COMMENT ] }

- id: instruction-files-are-utf-8
  statement: 'Instruction files are read as UTF-8, and a UTF-16 file reaches the model garbled. A file with a byte-order mark or CRLF loads, but an HTML comment right after the mark is not removed.'
  asked: [CLAUDE.md garbled, CLAUDE.md created by PowerShell, file encoding of instructions]
  expect:
    launch: { loaded: [MK_WITH_BOM], garbled: true }
    byte-order-mark: { loaded: [ MK_AFTER_BOM, MK_TEXT, MK_ONLY_COMMENT ] }

- id: claude-md-size-limit
  statement: A `CLAUDE.md` is not cut at 200 lines, or at 1,000. An instruction file of 4 MiB still loads; one byte more and the whole file is skipped.
  asked: [maximum size of CLAUDE.md, is CLAUDE.md truncated after 200 lines, large CLAUDE.md not loaded, does claude read the entire CLAUDE.md, character limit for instruction files, bottom of a huge CLAUDE.md cut off]
  expect:
    launch: { loaded: [MK_LINE_1001, MK_LIMIT] }
  docs: *memory

- id: claude-md-length-advice
  statement: The official advice is to keep each `CLAUDE.md` under 200 lines, because longer files are followed less well.
  asked: [how long should CLAUDE.md be, claude ignores my instructions, CLAUDE.md best practice, CLAUDE.md too big, Large CLAUDE.md will impact performance, trim a bloated CLAUDE.md, ideal recommended length, adherence drops as instructions grow]
  docs: *memory
  whyUnprobed: How well instructions are followed is a matter of the model's judgement.

- id: auto-memory-loads-at-launch
  statement: >-
    The auto memory index, `~/.claude/projects/<project>/memory/MEMORY.md`, loads at launch after the instruction
    files. The topic files beside it do not.
  asked: [where does claude store its memories, claude remembers things from earlier sessions, what is MEMORY.md, memory notes not recalled, persistent memory across conversations, view or delete what claude saved about me, stale remembered fact keeps coming back, "Recalled memory, Writing memory"]
  expect:
    root: { loaded: [MK_PROJECT, MK_INDEX] }
  docs: *memory

- id: auto-memory-shared-by-worktrees
  statement: Auto memory belongs to the git repository, so a second worktree loads the same `MEMORY.md`.
  asked: [separate memory per worktree, memories leak between branches, memory resolves to the main repo path, parallel checkouts see the same notes, is memory per branch or per project]
  probe: auto-memory-loads-at-launch
  expect:
    worktree: { loaded: [MK_PROJECT, MK_INDEX] }
  docs: *memory

- id: auto-memory-can-be-turned-off
  statement: '`"autoMemoryEnabled": false` or `CLAUDE_CODE_DISABLE_AUTO_MEMORY=1` keeps `MEMORY.md` out of context.'
  asked: [disable auto memory, stop claude remembering things, start without saved memories, opt out of automatic note taking, stateless clean-slate sessions, switch off the memory feature]
  probe: auto-memory-loads-at-launch
  expect:
    root: { loaded: { $includes: MK_INDEX } }
    setting: { loaded: [MK_PROJECT] }
    variable: { loaded: [MK_PROJECT] }
  docs: *memory

- id: auto-memory-limit
  statement: >-
    The text of `MEMORY.md` is cut at about 200 lines or 25,000 characters, whichever comes first.
  asked: [MEMORY.md truncated, claude forgets newer memories, memory index too long, Only part of it was loaded warning, maximum size of MEMORY.md, entries at the bottom of memory are missing]
  expect:
    lines: { loaded: [MK_LINE_200] }
    bytes: { loaded: [MK_AT_24900] }
  docs: *memory

- id: compact-reloads-launch-files
  statement: After `/compact`, the user and project `CLAUDE.md`, rules without `paths` and auto memory are read from disk again. Until then, a headless session does not see an edit that you make to them.
  asked: [do I need to restart after editing CLAUDE.md, CLAUDE.md changes not picked up, is CLAUDE.md lost after compaction, reload CLAUDE.md mid-session, claude uses the old version of my instructions, re-read CLAUDE.md after auto-compact, exempt CLAUDE.md from summarisation, refresh instructions without quitting, hot reload project memory]
  expect:
    compact:
      before:
        $includes: &old [MK_OLD_USER, MK_OLD_TEXT, MK_OLD_RULE, MK_OLD_MEMORY]
        $excludes: [MK_NEW_USER, MK_NEW_TEXT, MK_NEW_RULE, MK_NEW_MEMORY]
      after: { $includes: [MK_SUMMARY, MK_NEW_USER, MK_NEW_TEXT, MK_NEW_RULE, MK_NEW_MEMORY], $excludes: *old }
    compact-headless: { before: { $includes: [ MK_OLD_USER, MK_OLD_TEXT, MK_OLD_RULE, MK_OLD_MEMORY ], $excludes: [ MK_NEW_USER, MK_NEW_TEXT, MK_NEW_RULE, MK_NEW_MEMORY ] }, after: { $includes: [ MK_SUMMARY, MK_NEW_USER, MK_NEW_TEXT, MK_NEW_RULE, MK_NEW_MEMORY ], $excludes: [ MK_OLD_USER, MK_OLD_TEXT, MK_OLD_RULE, MK_OLD_MEMORY ] } }
  docs: &window { url: https://code.claude.com/docs/en/context-window, date: 2026-08-22 }
  inTerminal: An edit reaches the model with the next message, as a note that the file has changed. The old text stays until `/compact`.

- id: compact-drops-chat-and-hook-text
  statement: '`/compact` replaces your messages, and the text that hooks added, with a summary. A `SessionStart` hook with the matcher `compact` adds text afterwards.'
  asked: [claude forgets what I said after compaction, instructions lost after compact, re-inject context after compaction, keep an instruction through a long session, hook context disappears, amnesia after auto-compact, preserve decisions when the conversation is compressed, pin something so it is not summarised away, what survives compaction]
  probe: compact-reloads-launch-files
  expect:
    compact:
      before: { $includes: &said [MK_SAID_IN_CHAT, MK_SAID_LAST, MK_STARTUP_HOOK, MK_TOOL_HOOK] }
      after: { $includes: [MK_SUMMARY, MK_COMPACT_HOOK], $excludes: *said }

- id: compact-restores-five-files
  statement: >-
    A short subfolder `CLAUDE.md` or rule with `paths`, left untouched since it joined, survives `/compact` if it is among the five most recently modified files that the session used. It then comes ahead of the launch files; an older one waits for another read.
  asked: [nested CLAUDE.md lost after compaction, path rules forgotten after compact, scoped instructions disappear in a long session]
  expect:
    one-file-read: { inContext: [/srv/app/.claude/rules/ts.md, /srv/app/src/CLAUDE.md, /srv/app/CLAUDE.md] }
    five-newer-files-read: { inContext: [/srv/app/CLAUDE.md] }
    read-again: { inContext: [/srv/app/CLAUDE.md, /srv/app/src/CLAUDE.md, /srv/app/.claude/rules/ts.md] }
  earlier:
    2.1.251: The same files survive, but they come after the launch files.
  docs: *window
  docsSay: Compaction always drops such files, and they return with the next read.

- id: compact-names-read-files
  statement: After `/compact` the model is told the names of up to five files that it had read, without their contents.
  asked: [claude re-reads files after compaction, file contents lost after compact, which files are restored, has to open the same sources again after summarising, Referenced file after compact, forgets the code it already looked at]
  expect:
    six-files: { before: { $includes: [MK_1, MK_6] }, after: [], named: 5 }
  earlier:
    2.1.251: The contents of the five most recently modified files come back too.
  belief: Compaction brings back the contents of up to five files that Claude had read.

- id: compact-keeps-plan
  statement: After `/compact` in plan mode, the plan file is read from disk again.
  asked: [plan lost after compaction, does the plan survive compact]
  expect:
    planned: { after: [MK_SUMMARY, MK_PLAN_ON_DISK] }

- id: microcompact-is-undocumented
  statement: Claude Code may trim old tool results without a full compaction, which some call "microcompact".
  asked: [old tool result content cleared, tool output vanishes from context, what is micro-compaction, earlier command results silently pruned, context shrinks without compacting, tool results evicted]
  wouldSettle: >-
    The official pages do not use the word. A recording in which an old tool result vanishes from the requests with
    no compaction would settle it.

- id: context-command-lists-files
  statement: >-
    In a headless session, `/context` lists the instruction files that loaded at launch with their imports, and the MCP tools. It also lists the project subagents and skills that Claude is offered.
  asked: [check which CLAUDE.md files are loaded, what is using my context window, verify that my instructions loaded, debug memory files, inspect the startup context from a script, token breakdown with claude -p, prove that claude saw my guidelines]
  expect:
    commands: { project: true, imported: true, agentSource: Project, skill: true, mcpTool: true }
    commands-headless: { project: true, imported: true, agentSource: Project, skill: true, mcpTool: true }
  docs: &commands { url: https://code.claude.com/docs/en/commands, date: 2026-08-22 }

- id: context-command-omits-on-demand-files
  statement: "`/context` does not list a subfolder's `CLAUDE.md` that joined during the session."
  asked: [nested CLAUDE.md missing from /context, cannot tell whether a subdirectory file loaded]
  probe: context-command-lists-files
  expect:
    commands: { project: true, nested: false, nestedInContext: true }
  docs: *memory
  docsSay: A file that is missing from the list in `/context` is one that Claude cannot see.

- id: instructions-loaded-gives-reason
  statement: >-
    An `InstructionsLoaded` hook gets each file's path with a `load_reason`, such as `session_start`, `include` or
    `nested_traversal`.
  asked: [log which instruction files load, debug why a rule loaded, audit CLAUDE.md loading, trace when memory files are injected, get notified when a rule activates, observability for instruction loading]
  probe: context-command-lists-files
  expect:
    commands: { projectReason: [session_start], importReason: [include], nestedReason: [nested_traversal] }
  docs: *memory

- id: doctor-is-a-skill
  statement: '`/doctor` is a bundled skill.'
  asked: [is /doctor a built-in command, doctor appears among my skills]
  probe: context-command-lists-files
  expect:
    commands: { doctorIsSkill: [doctor] }
  docs: *commands

- id: memory-command-lists-locations
  statement: "`/memory` lists the user and project `CLAUDE.md` even when neither exists."
  asked: [/memory shows a file that does not exist, open CLAUDE.md for editing, what does /memory show, edit my global instructions from inside claude, memory picker entries, find the path of my user memory]
  probe: terminal-context-screens
  expect:
    memory: { user: true, project: true }
  docs: { url: https://code.claude.com/docs/en/memory, date: 2026-08-22 }

- id: output-style-placement
  statement: A custom output style reaches the model in the conversation, not in the system prompt.
  asked: [does an output style change the system prompt, output style is ignored, output style vs CLAUDE.md, custom persona or tone not respected, where is the response style injected, claude drifts from my writing style]
  expect:
    chosen: { inSystemPrompt: [], inMessages: [MK_STYLE] }
  earlier:
    2.1.251: The style's text is part of the system prompt.
  docs: { url: https://code.claude.com/docs/en/output-styles, date: 2026-08-22 }
  docsSay: An output style is added to the end of the system prompt.
  belief: Output styles are the way to change the system prompt.

- id: append-system-prompt
  statement: 'Text given with `--append-system-prompt` goes into the system prompt of a new session. If you first add the flag when you resume with `--continue`, your next message goes to the model without the text.'
  asked: [how do I change the system prompt, stronger instructions than CLAUDE.md, custom system prompt in a script, add to the default prompt without replacing it, inject high priority instructions from the CLI, extra system instructions at launch]
  probe: output-style-placement
  expect:
    appended: { inSystemPrompt: [MK_APPENDED], inMessages: [] }
    continued: { inSystemPrompt: [], inMessages: [ MK_FIRST ], resumed: [ MK_FIRST ] }
  docs: *memory
  earlier:
    2.1.251: "The text also reaches a session that is resumed with the flag."

- id: rule-paths-brace-size-budget
  statement: "Braces in a rule's `paths` also have a size limit, which depends on the shape of the pattern. Three groups of ten long alternatives work when they expand to 150 KB of patterns, and match nothing at 200 KB. With one-character alternatives and a long ending, 200 KB works and 300 KB does not."
  asked: [very long brace pattern matches nothing, expanded glob size limit]
  expect:
    read: { loaded: [MK_200_KB] }
    long-alternatives: { loaded: [ MK_150_KB, MK_NO_BRACES ] }
  earlier:
    2.1.251: They still work at 300 KB, and match nothing at 4.3 MB.
  docs: *memory
  docsSay: The budget is 4 MiB.

- id: context-command-draws-grid
  statement: "In the terminal, `/context` draws what fills the context window as a grid, and does not name a short `CLAUDE.md`. `/context all` names the instruction files."
  asked: [see token usage, how full is my context, /context does not show memory files, list loaded files in the terminal, how much context is left, visualise what eats tokens, free space remaining in the window]
  probe: terminal-context-screens
  expect:
    context: { grid: true, named: false, namedWithAll: true }
  docs: { url: https://code.claude.com/docs/en/commands, date: 2026-08-22 }

- id: claude-md-excludes-extended-globs
  statement: >-
    `claudeMdExcludes` takes extended globs such as `@(a|b)` and `!(a)`, so `**/(shop)/*.md` misses a folder named `(shop)`. A leading `!` inverts a pattern: `!**/old.md` keeps out the project's other files.
  asked: [exclude a folder with parentheses, negated exclude drops every CLAUDE.md, extglob in excludes]
  expect:
    one-of: { loaded: [ /srv/CLAUDE.md, /srv/app/CLAUDE.md ] }
    all-but: { loaded: [ /srv/app/CLAUDE.md ] }
    negated: { loaded: [ /srv/app/.claude/rules/old.md ] }
    parentheses: { loaded: [ /srv/CLAUDE.md, /srv/app/CLAUDE.md, /srv/app/.claude/rules/(shop)/a.md ] }

- id: worktree-skips-main-instructions
  statement: "When a session starts in a worktree inside the checkout, the main checkout's `CLAUDE.md` and rules do not load. Its `CLAUDE.local.md` does."
  asked: [CLAUDE.md missing in a git worktree, rules not loaded with --worktree, is CLAUDE.md loaded twice in a worktree, uncommitted instructions absent in a worktree, claude -w loses my gitignored rules, does a worktree inherit the parent checkout's memory]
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
  asked: [symlinked rules not loaded, share rules between repositories, symlink in .claude/rules ignored, ln -s central rules into each repo, shared standards folder via symbolic link skipped, rules managed with stow or nix]
  expect:
    outside: { loaded: [] }
    inside: { loaded: [/srv/app/docs/a.md] }
    user: { loaded: [/srv/shared/a.md] }

- id: claude-md-excludes-need-absolute-patterns
  statement: 'A `claudeMdExcludes` pattern such as `~/.claude/CLAUDE.md`, `./.claude/rules/*.md` or `.claude/rules/a.md` matches nothing. A full path works, and so does a pattern such as `**/.claude/rules/a.md`.'
  asked: [claudeMdExcludes not working, excluded file still loads, relative path or tilde in excludes]
  expect: { relative: { seen: [MK_USER, MK_RULE] }, absolute: { seen: [] } }

- id: rule-paths-folder-negation-fails
  statement: 'In a rule’s `paths`, `!vendor/**` after `**/*.ts` leaves nothing out, while `!vendor/**/*.ts` does.'
  asked: [exclude node_modules from a rule, negated glob in paths ignored, rule loads for an excluded folder]
  expect: { read: { seen: [MK_FOLDER] } }

- id: rule-frontmatter-needs-its-fences
  statement: "A rule with `paths` loads at launch all the same if a blank line comes before its opening `---`, or the file has no second `---` to close it."
  asked: [rule frontmatter not recognised, blank line at the top of a rule file]
  expect: { launch: { late: true, unclosed: true, waits: false } }
