- id: claude-md-is-a-user-message
  runs:
    launch:
      files: { CLAUDE.md: MK_PROJECT }
      look:
        inSystemPrompt: { in: system }
        inMessages: { in: messages }

- id: claude-md-load-order
  runs:
    launch:
      kind: context
      files:
        /CLAUDE.md: MK_FILE_SYSTEM_ROOT
        /etc/claude-code/CLAUDE.md: MK_MANAGED
        /home/dev/.claude/CLAUDE.md: MK_USER
        /home/dev/.claude/rules/mine.md: MK_USER_RULE
        /srv/CLAUDE.md: MK_PARENT
        /srv/app/CLAUDE.md: MK_PROJECT
        /srv/app/.claude/CLAUDE.md: MK_PROJECT_FOLDER
        /srv/app/.claude/rules/team/style.md: MK_RULE
        /srv/app/CLAUDE.local.md: MK_LOCAL
        /srv/app/claude.md: MK_LOWER_CASE
        /srv/app/.claude/claude.md: MK_LOWER_CASE_IN_FOLDER
        /srv/app/README.md: MK_README
        /srv/app/.claude/CLAUDE.local.md: MK_LOCAL_IN_FOLDER
        /srv/app/.claude/rules/cursor.mdc: MK_MDC
    worktree: { files: { /srv/CLAUDE.md: MK_PARENT, CLAUDE.md: MK_MAIN, .claude/CLAUDE.md: MK_MAIN_FOLDER, .claude/rules/a.md: MK_MAIN_RULE, CLAUDE.local.md: MK_LOCAL }, steps: [ { shell: git -c user.name=a -c user.email=a@b.c commit -q --allow-empty -m a && git worktree add -q .claude/worktrees/w && echo MK_WORKTREE > .claude/worktrees/w/CLAUDE.md }, { restart: [], cwd: /srv/app/.claude/worktrees/w }, { say: Go. } ], look: { loaded: { in: model, index: -1 } } }
    linked: { files: { .claude/rules/own.md: MK_OWN, .claude/rules/shared.md: { symlink: /srv/shared/style.md }, /srv/shared/style.md: MK_LINKED }, look: { loaded: { in: model } } }

- id: nested-claude-md-loads-on-demand
  base:
    kind: context
    files:
      /srv/app/CLAUDE.md: MK_PROJECT
      /srv/app/.claude/rules/ts.md: "---\npaths: '**/*.ts'\n---\nMK_RULE"
      /srv/app/src/CLAUDE.md: MK_SRC
      /srv/app/src/api/CLAUDE.md: MK_API
      /srv/app/src/api/.claude/rules/http.md: MK_NESTED_RULE
      /srv/app/src/api/index.ts: "const a = 1;\n"
      /srv/app/web/CLAUDE.md: MK_WEB
      /srv/app/web/site.css: "a {}\n"
  runs:
    read: { calls: [{ tool: Read, input: { file_path: /srv/app/src/api/index.ts } }] }
    other-file: { calls: [{ tool: Read, input: { file_path: /srv/app/web/site.css } }] }
    write-and-edit:
      calls:
        - { tool: Write, input: { file_path: /srv/app/web/new.css, content: a } }
        - { tool: Edit, input: { file_path: /srv/app/src/api/index.ts, old_string: const, new_string: let } }
    started-elsewhere:
      cwd: /srv/app/web
      calls: [{ tool: Read, input: { file_path: /srv/app/src/api/index.ts } }]
    write: { calls: [{ tool: Write, input: { file_path: /srv/app/src/new.ts, content: a } }] }
    added:
      cwd: /srv/app/web
      additionalDirectories: [/srv/app/src]
      calls: [{ tool: Read, input: { file_path: /srv/app/src/api/index.ts } }]
    added-in-settings:
      cwd: /srv/app/web
      files: { /home/dev/.claude/settings.json: '{"permissions":{"additionalDirectories":["../src"]}}' }
      calls: [{ tool: Read, input: { file_path: /srv/app/src/api/index.ts } }]

- id: bash-reads-load-instructions
  runs:
    commands:
      kind: context
      files:
        /srv/app/cat/CLAUDE.md: MK_CAT
        /srv/app/cat/a.ts: &code "const a = 1;\n"
        /srv/app/head/CLAUDE.md: MK_HEAD
        /srv/app/head/a.ts: *code
        /srv/app/tail/CLAUDE.md: MK_TAIL
        /srv/app/tail/a.ts: *code
        /srv/app/sed/CLAUDE.md: MK_SED
        /srv/app/sed/a.ts: *code
        /srv/app/grep/CLAUDE.md: MK_GREP
        /srv/app/grep/a.ts: *code
        /srv/app/other/CLAUDE.md: MK_OTHER
        /srv/app/other/a.ts: *code
        /srv/app/other/b.ts: *code
        /srv/app/control/CLAUDE.md: MK_CONTROL
        /srv/app/control/a.ts: *code
      calls:
        - { tool: Bash, input: { command: cat cat/a.ts } }
        - { tool: Bash, input: { command: head -n 5 head/a.ts } }
        - { tool: Bash, input: { command: tail -5 tail/a.ts } }
        - { tool: Bash, input: { command: "sed -n '1,5p' sed/a.ts" } }
        - { tool: Bash, input: { command: grep -n const grep/a.ts } }
        - { tool: Bash, input: { command: cat other/a.ts | head } }
        - { tool: Bash, input: { command: cat other/a.ts 2>/dev/null } }
        - { tool: Bash, input: { command: cat other/*.ts } }
        - { tool: Bash, input: { command: cat other/a.ts other/b.ts } }
        - { tool: Bash, input: { command: grep -r const other } }
        - { tool: Bash, input: { command: ls other } }
        - { tool: Bash, input: { command: echo a > other/c.ts } }
        - { tool: Read, input: { file_path: /srv/app/control/a.ts } }

- id: instruction-files-load-once
  runs:
    twice:
      files: { src/CLAUDE.md: MK_SRC, src/a.ts: a, src/b.ts: b, web/CLAUDE.md: MK_WEB, web/a.ts: a }
      calls:
        - { tool: Read, input: { file_path: /srv/app/src/a.ts } }
        - { tool: Read, input: { file_path: /srv/app/src/b.ts } }
        - { tool: Read, input: { file_path: /srv/app/web/CLAUDE.md } }
        - { tool: Read, input: { file_path: /srv/app/web/a.ts } }
      look:
        afterTwoReads: { in: model, index: -1, occurrences: MK_SRC }
        afterOpeningIt: { in: model, index: -1, occurrences: MK_WEB }

- id: agents-md-is-a-fallback
  base: { kind: context }
  runs:
    alone:
      files: { /home/dev/.claude/CLAUDE.md: MK_USER, /srv/app/AGENTS.md: MK_AGENTS }
    beside-claude-md:
      files: { /srv/app/CLAUDE.md: MK_PROJECT, /srv/app/AGENTS.md: MK_AGENTS }
    beside-folder-file:
      files: { /srv/app/.claude/CLAUDE.md: MK_PROJECT, /srv/app/AGENTS.md: MK_AGENTS }
    beside-local:
      files: { /srv/app/CLAUDE.local.md: MK_LOCAL, /srv/app/AGENTS.md: MK_AGENTS }
    below-claude-md:
      files: { /srv/CLAUDE.md: MK_PARENT, /srv/app/AGENTS.md: MK_AGENTS }
    imported:
      files: { /srv/app/CLAUDE.md: MK_PROJECT @AGENTS.md, /srv/app/AGENTS.md: MK_AGENTS }
    from-subfolder: { cwd: /srv/app/src, files: { /srv/app/CLAUDE.md: MK_PROJECT @AGENTS.md, /srv/app/AGENTS.md: MK_AGENTS, /srv/app/src/a.ts: a } }
    from-subfolder-approved: { cwd: /srv/app/src, outsideImportsApproved: true, files: { /srv/app/CLAUDE.md: MK_PROJECT @AGENTS.md, /srv/app/AGENTS.md: MK_AGENTS, /srv/app/src/a.ts: a } }

- id: nested-agents-md-loads-on-read
  runs:
    calls:
      kind: context
      files:
        /srv/app/src/AGENTS.md: MK_SRC
        /srv/app/src/api/AGENTS.md: MK_API_AGENTS
        /srv/app/src/api/CLAUDE.md: MK_API
        /srv/app/src/api/a.ts: a
        /srv/app/web/AGENTS.md: MK_WEB
        /srv/app/web/a.ts: a
      calls:
        - { tool: Read, input: { file_path: /srv/app/src/api/a.ts } }
        - { tool: Write, input: { file_path: /srv/app/web/b.ts, content: b } }
        - { tool: Bash, input: { command: cat web/a.ts } }
    own-files: { kind: context, files: { /srv/app/a/AGENTS.md: MK_A_AGENTS, /srv/app/a/.claude/CLAUDE.md: MK_A, /srv/app/a/a.ts: a, /srv/app/b/AGENTS.md: MK_B_AGENTS, /srv/app/b/CLAUDE.local.md: MK_B, /srv/app/b/a.ts: a, /srv/app/c/AGENTS.md: MK_C_AGENTS, /srv/app/c/.claude/rules/style.md: MK_C, /srv/app/c/a.ts: a }, calls: [ { tool: Read, input: { file_path: /srv/app/a/a.ts } }, { tool: Read, input: { file_path: /srv/app/b/a.ts } }, { tool: Read, input: { file_path: /srv/app/c/a.ts } } ] }

- id: imports-load-with-importer
  base: { kind: context }
  runs:
    chain:
      files:
        /srv/app/CLAUDE.md: MK_PROJECT @docs/1.md @last.md
        /srv/app/docs/1.md: MK_1 @2.md
        /srv/app/docs/2.md: MK_2 @3.md
        /srv/app/docs/3.md: MK_3 @4.md
        /srv/app/docs/4.md: MK_4 @5.md
        /srv/app/docs/5.md: MK_5
        /srv/app/2.md: MK_WRONG_FOLDER
        /srv/app/last.md: MK_LAST

- id: import-cycles-load-once
  runs:
    cycle:
      files: { CLAUDE.md: MK_PROJECT @a.md @missing.md @b.md, a.md: MK_A @b.md, b.md: MK_B @a.md @CLAUDE.md }
      look:
        loaded: { in: model }
        copies: { in: model, occurrences: 'MK_(PROJECT|A|B)' }
        complaint: { in: stderr, as: length }
        mentioned: { in: stdout, contains: missing.md }
    headless: { surface: headless, files: { CLAUDE.md: MK_PROJECT @a.md @missing.md @b.md, a.md: MK_A, b.md: MK_B }, look: { loaded: { in: model, index: -1 }, complaint: { in: stderr, as: length }, mentioned: { in: stdout, contains: missing.md } } }

- id: import-syntax
  runs:
    forms:
      kind: context
      files:
        /srv/app/CLAUDE.md: |
          MK_PROJECT @plain.md and **@bold.md** and @two\ words.md and @anchor.md#usage
          @line.md

          `@span.md` (@bracket.md) me@mail.md

          ```
          @fence.md
          ```

          <!-- @comment.md -->

          - Run `open @list-span.md now`

          See @stop.md. Then @comma.md, too.
        /srv/app/plain.md: MK_PLAIN
        /srv/app/bold.md: MK_BOLD
        /srv/app/line.md: MK_LINE
        /srv/app/two words.md: MK_SPACE
        /srv/app/anchor.md: MK_ANCHOR
        /srv/app/span.md: MK_SPAN
        /srv/app/bracket.md: MK_BRACKET
        /srv/app/mail.md: MK_MAIL
        /srv/app/fence.md: MK_FENCE
        /srv/app/comment.md: MK_COMMENT
        /srv/app/list-span.md: MK_LIST_SPAN
        /srv/app/stop.md: MK_STOP
        /srv/app/comma.md: MK_COMMA

- id: imports-need-known-extension
  runs:
    types:
      kind: context
      files:
        /srv/app/CLAUDE.md: MK_PROJECT @README @a.txt @a.json @a.yaml @a.ts @a.mdx @a.mdc @a.jsonc @a.tf @a.png
        /srv/app/README: MK_NONE
        /srv/app/a.txt: MK_TXT
        /srv/app/a.json: MK_JSON
        /srv/app/a.yaml: MK_YAML
        /srv/app/a.ts: MK_TS
        /srv/app/a.mdx: MK_MDX
        /srv/app/a.mdc: MK_MDC
        /srv/app/a.jsonc: MK_JSONC
        /srv/app/a.tf: MK_TF
        /srv/app/a.png: MK_PNG

- id: outside-imports-need-approval
  base:
    kind: context
    files:
      /home/dev/.claude/CLAUDE.md: MK_USER @~/mine.md
      /home/dev/mine.md: MK_MINE
      /home/dev/shared.md: MK_SHARED
      /home/dev/late.md: MK_LATE
      /srv/app/CLAUDE.md: MK_PROJECT @~/shared.md @docs/style.md
      /srv/app/docs/style.md: MK_STYLE
      /srv/app/src/CLAUDE.md: MK_SRC @~/late.md @near.md
      /srv/app/src/near.md: MK_NEAR
      /srv/app/src/a.ts: a
  runs:
    unapproved: {}
    from-subfolder: { cwd: /srv/app/src }
    approved:
      outsideImportsApproved: true
      calls: [{ tool: Read, input: { file_path: /srv/app/src/a.ts } }]

- id: rules-load-in-listing-order
  runs:
    created-a-c-b:
      files: { .claude/rules/a.md: MK_A, .claude/rules/c.md: MK_C, .claude/rules/b.md: MK_B }
      steps: [{ say: Go. }, { shell: ls -U .claude/rules | xargs }]
      look: { loaded: { in: model }, listed: { in: shell } }

- id: rule-paths-are-gitignore-patterns
  runs:
    patterns:
      kind: context
      files:
        /srv/app/.claude/rules/any-depth.md: "---\npaths: '*.ts'\n---\nMK_ANY_DEPTH"
        /srv/app/.claude/rules/folder.md: "---\npaths: api\n---\nMK_FOLDER"
        /srv/app/.claude/rules/upper-case.md: "---\npaths: SRC/**\n---\nMK_UPPER"
        /srv/app/.claude/rules/commas.md: "---\npaths: 'docs/**, src/**/*.{ts,tsx}'\n---\nMK_COMMAS"
        /srv/app/.claude/rules/dot-slash.md: "---\npaths: ./src/**\n---\nMK_DOT"
        /srv/app/.claude/rules/absolute.md: "---\npaths: /srv/app/src/**\n---\nMK_ABSOLUTE"
        /srv/app/.claude/rules/from-the-middle.md: "---\npaths: api/*.ts\n---\nMK_MIDDLE"
        /srv/app/.claude/rules/whole-folder.md: "---\npaths: api/**\n---\nMK_WHOLE_FOLDER"
        /srv/app/.claude/rules/anchored.md: "---\npaths: /api/**\n---\nMK_ANCHORED"
        /srv/app/.claude/rules/from-the-top.md: "---\npaths: /src/**\n---\nMK_TOP"
        /srv/app/.claude/rules/1000.md: "---\npaths: '**/{0,1,2,3,4,5,6,7,8,9}{0,1,2,3,4,5,6,7,8,9}{0,1,2,3,4,5,6,7,8,9}.ts'\n---\nMK_1000"
        /srv/app/.claude/rules/1100.md: "---\npaths: '**/{0,1,2,3,4,5,6,7,8,9,a}{0,1,2,3,4,5,6,7,8,9}{0,1,2,3,4,5,6,7,8,9}.ts'\n---\nMK_1100"
        /srv/app/src/api/404.ts: a
      calls: [{ tool: Read, input: { file_path: /srv/app/src/api/404.ts } }]

- id: rule-paths-braces-nest
  runs:
    read:
      kind: context
      files:
        /srv/app/.claude/rules/flat.md: "---\npaths: 'src/{a,b,c}.ts'\n---\nMK_FLAT"
        /srv/app/.claude/rules/nested.md: "---\npaths: 'src/{a,{b,c}}.ts'\n---\nMK_NESTED"
        /srv/app/src/a.ts: a
      calls: [{ tool: Read, input: { file_path: /srv/app/src/a.ts } }]

- id: broken-rule-frontmatter-loads-always
  runs:
    launch:
      kind: context
      files:
        /srv/app/.claude/rules/unquoted.md: "---\npaths:\n  - **/*.ts\n---\nMK_UNQUOTED"
        /srv/app/.claude/rules/globs.md: "---\nglobs: '**/*.ts'\n---\nMK_GLOBS"
        /srv/app/.claude/rules/quoted.md: "---\npaths:\n  - '**/*.ts'\n---\nMK_QUOTED @../../plain.md @../../scoped.md"
        /srv/app/plain.md: MK_PLAIN
        /srv/app/scoped.md: "---\npaths: '**/*.py'\n---\nMK_SCOPED"

- id: claude-md-excludes
  runs:
    excluded:
      kind: context
      files:
        /etc/claude-code/CLAUDE.md: MK_MANAGED
        /srv/CLAUDE.md: MK_PARENT
        /srv/app/CLAUDE.md: MK_PROJECT
        /srv/app/CLAUDE.local.md: MK_LOCAL
        /srv/app/.claude/rules/old.md: MK_RULE
        /srv/app/.claude/settings.json: '{"claudeMdExcludes":["/etc/**","/srv/CLAUDE.md","**/rules/*.md","CLAUDE.local.md"]}'

- id: claude-md-comments-stripped
  runs:
    launch:
      files:
        CLAUDE.md: "---\nowner: MK_FRONTMATTER\n---\n<!-- MK_BLOCK -->\n\nMK_TEXT <!-- MK_INLINE -->\n\n```\n<!-- MK_FENCED -->\n```\n"
        CLAUDE.local.md: "<!-- MK_ONLY_COMMENT -->\n"
      look:
        loaded: { in: model }
        namesProjectFile: { in: model, contains: /srv/app/CLAUDE.md }
        namesEmptyFile: { in: model, contains: /srv/app/CLAUDE.local.md }
    byte-order-mark: { files: { CLAUDE.md: "﻿<!-- MK_AFTER_BOM -->\n\nMK_TEXT\n\n<!-- MK_LATER -->\n", CLAUDE.local.md: "﻿<!-- MK_ONLY_COMMENT -->\n", .claude/rules/a.md: "﻿---\r\npaths: src/**\r\n---\r\nMK_SCOPED" }, look: { loaded: { in: model } } }

- id: instruction-files-are-utf-8
  runs:
    launch:
      files:
        CLAUDE.md: { base64: //5NAEsAXwBXAEkARABFAA== } # MK_WIDE in UTF-16
        CLAUDE.local.md: "\uFEFFMK_WITH_BOM\r\n"
      look:
        loaded: { in: model }
        garbled: { in: model, contains: "M\0K\0_\0W" }
    byte-order-mark: { files: { CLAUDE.md: "﻿<!-- MK_AFTER_BOM -->\n\nMK_TEXT\n\n<!-- MK_LATER -->\n", CLAUDE.local.md: "﻿<!-- MK_ONLY_COMMENT -->\n", .claude/rules/a.md: "﻿---\r\npaths: src/**\r\n---\r\nMK_SCOPED" }, look: { loaded: { in: model } } }

- id: claude-md-size-limit
  runs:
    launch:
      files:
        CLAUDE.md: ["MK_OVER\n", { repeat: "--\n\n\n\n\n\n", times: 524287 }, x]
        CLAUDE.local.md: ["MK_LIMIT", { repeat: '        ', times: 524287 }]
        .claude/CLAUDE.md: [{ repeat: "A line.\n", times: 1000 }, MK_LINE_1001]
      look:
        loaded: { in: model }

- id: auto-memory-loads-at-launch
  base:
    files:
      CLAUDE.md: MK_PROJECT
      ~/.claude/projects/-srv-app/memory/MEMORY.md: "MK_INDEX\n- [Topic](topic.md)"
      ~/.claude/projects/-srv-app/memory/topic.md: MK_TOPIC
    look: { loaded: { in: model } }
  runs:
    root: {}
    worktree:
      steps:
        - shell: git add CLAUDE.md && git commit -qm first && git worktree add -q /srv/second
        - { restart: [], cwd: /srv/second }
        - say: Go.
    setting: { settings: { project: { autoMemoryEnabled: false } } }
    variable: { env: { CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1' } }

- id: auto-memory-limit
  base:
    look: { loaded: { in: model } }
  runs:
    lines:
      files:
        ~/.claude/projects/-srv-app/memory/MEMORY.md: [{ repeat: "a\n", times: 199 }, "MK_LINE_200\nb\nMK_LINE_202\n"]
    bytes:
      files:
        ~/.claude/projects/-srv-app/memory/MEMORY.md:
          [{ repeat: a, times: 24900 }, "\nMK_AT_24900\n", { repeat: a, times: 800 }, "\nMK_AT_25700\n"]

- id: compact-reloads-launch-files
  runs:
    compact:
      files:
        ~/.claude/CLAUDE.md: MK_OLD_USER
        CLAUDE.md: MK_OLD_TEXT
        .claude/rules/style.md: MK_OLD_RULE
        ~/.claude/projects/-srv-app/memory/MEMORY.md: MK_OLD_MEMORY
      hooks:
        - { event: SessionStart, matcher: startup, stdout: MK_STARTUP_HOOK }
        - { event: SessionStart, matcher: compact, stdout: MK_COMPACT_HOOK }
        - { event: PostToolUse, json: { hookSpecificOutput: { hookEventName: PostToolUse, additionalContext: MK_TOOL_HOOK } } }
      steps:
        - { say: MK_SAID_IN_CHAT, replies: [{ tool: Bash, input: { command: pwd } }] }
        - shell: sed -i s/OLD/NEW/ CLAUDE.md .claude/rules/style.md ~/.claude/CLAUDE.md ~/.claude/projects/-srv-app/memory/MEMORY.md
        - say: MK_SAID_LAST
        - { say: /compact, replies: [{ text: <summary>MK_SUMMARY</summary> }] }
        - say: Go on.
      look:
        before: { in: model, step: 2 }
        after: { in: model, step: 4 }
    compact-headless: { files: { ~/.claude/CLAUDE.md: MK_OLD_USER, CLAUDE.md: MK_OLD_TEXT, .claude/rules/style.md: MK_OLD_RULE, ~/.claude/projects/-srv-app/memory/MEMORY.md: MK_OLD_MEMORY }, hooks: [ { event: SessionStart, matcher: startup, stdout: MK_STARTUP_HOOK }, { event: SessionStart, matcher: compact, stdout: MK_COMPACT_HOOK }, { event: PostToolUse, json: { hookSpecificOutput: { hookEventName: PostToolUse, additionalContext: MK_TOOL_HOOK } } } ], steps: [ { say: MK_SAID_IN_CHAT, replies: [ { tool: Bash, input: { command: pwd } } ] }, { shell: sed -i s/OLD/NEW/ CLAUDE.md .claude/rules/style.md ~/.claude/CLAUDE.md ~/.claude/projects/-srv-app/memory/MEMORY.md }, { say: MK_SAID_LAST }, { say: /compact, replies: [ { text: <summary>MK_SUMMARY</summary> } ] }, { say: Go on. } ], look: { before: { in: model, step: 2 }, after: { in: model, step: 4 } }, surface: headless }

- id: compact-restores-five-files
  base:
    kind: context
    files:
      /srv/app/src/CLAUDE.md: MK_SRC
      /srv/app/.claude/rules/ts.md: "---\npaths: '**/*.ts'\n---\nMK_RULE"
      /srv/app/CLAUDE.md: MK_PROJECT
      /srv/app/src/1.ts: a
      /srv/app/src/2.ts: a
      /srv/app/src/3.ts: a
      /srv/app/src/4.ts: a
      /srv/app/src/5.ts: a
  runs:
    one-file-read:
      calls:
        - &read1 { tool: Read, input: { file_path: /srv/app/src/1.ts } }
        - tool: /compact
    five-newer-files-read:
      calls:
        - *read1
        - &read2 { tool: Read, input: { file_path: /srv/app/src/2.ts } }
        - &read3 { tool: Read, input: { file_path: /srv/app/src/3.ts } }
        - &read4 { tool: Read, input: { file_path: /srv/app/src/4.ts } }
        - &read5 { tool: Read, input: { file_path: /srv/app/src/5.ts } }
        - tool: /compact
    read-again:
      calls: [*read1, *read2, *read3, *read4, *read5, { tool: /compact }, *read1]

- id: compact-names-read-files
  runs:
    six-files:
      files: { f1.txt: MK_1, f2.txt: MK_2, f3.txt: MK_3, f4.txt: MK_4, f5.txt: MK_5, f6.txt: MK_6 }
      steps:
        - shell: for n in 1 2 3 4 5 6; do touch -d @170000000$n f$n.txt; done
        - say: Go.
          replies:
            - { tool: Read, input: { file_path: /srv/app/f1.txt } }
            - { tool: Read, input: { file_path: /srv/app/f2.txt } }
            - { tool: Read, input: { file_path: /srv/app/f3.txt } }
            - { tool: Read, input: { file_path: /srv/app/f4.txt } }
            - { tool: Read, input: { file_path: /srv/app/f5.txt } }
            - { tool: Read, input: { file_path: /srv/app/f6.txt } }
        - { say: /compact, replies: [{ text: <summary>Nothing yet.</summary> }] }
        - say: Go on.
      look:
        before: { in: model, step: 1, index: -1 }
        after: { in: model, step: 3 }
        named: { in: model, step: 3, occurrences: '/srv/app/f\d\.txt' }

- id: compact-keeps-plan
  runs:
    planned:
      mode: plan
      settings: { project: { permissions: { disableAutoMode: disable } } }
      steps:
        - say: Look around.
        - say: Plan it.
          replies:
            - { tool: Write, capture: '(/home/dev/\.claude/plans/[\w-]+\.md)', input: { file_path: $1, content: MK_PLAN } }
        - shell: echo MK_PLAN_ON_DISK > ~/.claude/plans/*.md
        - { say: /compact, replies: [{ text: <summary>MK_SUMMARY</summary> }] }
        - say: Go on.
      look:
        after: { in: model, step: 4 }

- id: context-command-lists-files
  runs:
    commands:
      files:
        CLAUDE.md: MK_PROJECT @docs/style.md
        docs/style.md: MK_STYLE
        src/CLAUDE.md: MK_SRC
        src/a.ts: a
        .claude/agents/reviewer.md: "---\nname: reviewer\ndescription: Reviews\n---\nReview."
        .claude/skills/release-notes/SKILL.md: "---\ndescription: Writes notes\n---\nWrite."
      mcp: { tracker: [search] }
      hooks: [{ event: InstructionsLoaded }]
      steps:
        - { say: Go., replies: [{ tool: Read, input: { file_path: /srv/app/src/a.ts } }] }
        - { waitFor: InstructionsLoaded, in: hooks, times: 3 }
        - say: /context
      look:
        project: { in: events, step: 2, contains: /srv/app/CLAUDE.md }
        imported: { in: events, step: 2, contains: /srv/app/docs/style.md }
        nested: { in: events, step: 2, where: { type: result }, contains: /srv/app/src/CLAUDE.md }
        nestedInContext: { in: model, step: 0, contains: MK_SRC }
        agentSource: { in: events, step: 2, where: { type: result }, match: 'reviewer \| (\w+)' }
        skill: { in: events, step: 2, where: { type: result }, contains: release-notes }
        mcpTool: { in: events, step: 2, where: { type: result }, contains: mcp__tracker__search }
        doctorIsSkill: { in: events, where: { subtype: init }, pick: skills, among: [doctor] }
        projectReason: { in: hook, name: InstructionsLoaded, where: { file_path: /srv/app/CLAUDE.md }, pick: load_reason }
        importReason: { in: hook, name: InstructionsLoaded, where: { file_path: /srv/app/docs/style.md }, pick: load_reason }
        nestedReason: { in: hook, name: InstructionsLoaded, where: { file_path: /srv/app/src/CLAUDE.md }, pick: load_reason }
    commands-headless: { files: { CLAUDE.md: MK_PROJECT @docs/style.md, docs/style.md: MK_STYLE, src/CLAUDE.md: MK_SRC, src/a.ts: a, .claude/agents/reviewer.md: "---\nname: reviewer\ndescription: Reviews\n---\nReview.", .claude/skills/release-notes/SKILL.md: "---\ndescription: Writes notes\n---\nWrite." }, mcp: { tracker: [ search ] }, hooks: [ { event: InstructionsLoaded } ], steps: [ { say: Go., replies: [ { tool: Read, input: { file_path: /srv/app/src/a.ts } } ] }, { waitFor: InstructionsLoaded, in: hooks, times: 3 }, { say: /context } ], look: { project: { in: events, step: 2, contains: /srv/app/CLAUDE.md }, imported: { in: events, step: 2, contains: /srv/app/docs/style.md }, nested: { in: events, step: 2, where: { type: result }, contains: /srv/app/src/CLAUDE.md }, nestedInContext: { in: model, step: 0, contains: MK_SRC }, agentSource: { in: events, step: 2, where: { type: result }, match: reviewer \| (\w+) }, skill: { in: events, step: 2, where: { type: result }, contains: release-notes }, mcpTool: { in: events, step: 2, where: { type: result }, contains: mcp__tracker__search }, doctorIsSkill: { in: events, where: { subtype: init }, pick: skills, among: [ doctor ] }, projectReason: { in: hook, name: InstructionsLoaded, where: { file_path: /srv/app/CLAUDE.md }, pick: load_reason }, importReason: { in: hook, name: InstructionsLoaded, where: { file_path: /srv/app/docs/style.md }, pick: load_reason }, nestedReason: { in: hook, name: InstructionsLoaded, where: { file_path: /srv/app/src/CLAUDE.md }, pick: load_reason } }, surface: headless }

- id: output-style-placement
  base:
    files: { .claude/output-styles/terse.md: "---\nname: terse\n---\nMK_STYLE" }
    look: { inSystemPrompt: { in: system }, inMessages: { in: messages } }
  runs:
    chosen: { settings: { project: { outputStyle: terse } } }
    appended: { args: [--append-system-prompt, MK_APPENDED] }
    continued: { steps: [ { say: MK_FIRST }, { restart: [ --continue, --append-system-prompt, MK_APPENDED ] }, { say: Go on. } ], look: { resumed: { in: messages, step: 2 } } }

- id: add-dir-claude-md-needs-variable
  base:
    files: { /srv/shared/CLAUDE.md: MK_ADDED }
    args: [--add-dir, /srv/shared]
    look: { loaded: { in: model } }
  runs:
    flag: {}
    variable: { env: { CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD: '1' } }

- id: rule-paths-brace-size-budget
  runs:
    read:
      files:
        .claude/rules/small.md:
          - &braces "---\npaths: '**/{0,1,2,3,4,5,6,7,8,9}{0,1,2,3,4,5,6,7,8,9}{0,1,2,3,4,5,6,7,8,9}.t["
          - { repeat: s, times: 190 }
          - "]'\n---\nMK_200_KB"
        .claude/rules/medium.md: [*braces, { repeat: s, times: 290 }, "]'\n---\nMK_300_KB"]
        .claude/rules/large.md: [*braces, { repeat: s, times: 4300 }, "]'\n---\nMK_4300_KB"]
        src/404.ts: a
      calls: [{ tool: Read, input: { file_path: /srv/app/src/404.ts } }]
      look:
        loaded: { in: model, index: -1 }
    long-alternatives: { files: { .claude/rules/a.md: "---\npaths: '{0xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,1xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,2xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,3xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,4xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,5xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,6xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,7xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,8xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,9xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx}/{0xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,1xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,2xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,3xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,4xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,5xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,6xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,7xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,8xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,9xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx}/{0xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,1xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,2xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,3xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,4xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,5xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,6xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,7xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,8xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,9xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx}'\n---\nMK_150_KB", .claude/rules/b.md: "---\npaths: '{0xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,1xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,2xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,3xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,4xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,5xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,6xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,7xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,8xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,9xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx}/{0xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,1xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,2xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,3xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,4xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,5xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,6xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,7xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,8xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,9xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx}/{0xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,1xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,2xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,3xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,4xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,5xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,6xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,7xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,8xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,9xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx}'\n---\nMK_200_KB", .claude/rules/c.md: "---\npaths: '4xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx/4xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx/4xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'\n---\nMK_NO_BRACES", 4xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx/4xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx/4xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx: a, 4xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx/4xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx/4xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx: a }, calls: [ { tool: Read, input: { file_path: /srv/app/4xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx/4xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx/4xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx } }, { tool: Read, input: { file_path: /srv/app/4xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx/4xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx/4xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx } } ], look: { loaded: { in: model, index: -1 } } }

- id: claude-md-excludes-extended-globs
  base:
    kind: context
    files:
      /srv/CLAUDE.md: MK_PARENT
      /srv/app/CLAUDE.md: MK_PROJECT
      /srv/app/.claude/rules/old.md: MK_OLD
      /srv/app/.claude/rules/(shop)/a.md: MK_SHOP
  runs:
    one-of: { files: { /srv/app/.claude/settings.json: '{"claudeMdExcludes":["**/@(old|a).md"]}' } }
    all-but: { files: { /srv/app/.claude/settings.json: '{"claudeMdExcludes":["**/!(app)/CLAUDE.md","**/*.claude/**"]}' } }
    negated: { files: { /srv/app/.claude/settings.json: '{"claudeMdExcludes":["!**/old.md"]}' } }
    parentheses: { files: { /srv/app/.claude/settings.json: '{"claudeMdExcludes":["**/(shop)/*.md","**/old.md"]}' } }
    whole-path: { files: { /srv/app/.claude/settings.json: '{"claudeMdExcludes":["/srv/app/.claude/rules/(shop)/a.md","","**/old.md"]}' } }

- id: worktree-skips-main-instructions
  base:
    kind: context
    cwd: /srv/app/.worktrees/w
    files:
      /srv/app/CLAUDE.md: MK_MAIN
      /srv/app/.claude/rules/a.md: MK_RULE
      /srv/app/CLAUDE.local.md: MK_LOCAL
      /srv/app/.worktrees/w/CLAUDE.md: MK_OWN
  runs:
    worktree: { files: { /srv/app/.worktrees/w/.git: "gitdir: /srv/app/.git/worktrees/w\n" } }
    folder: {}

- id: linked-rules-stay-inside
  base:
    kind: context
    files: { /srv/shared/a.md: MK_SHARED, /srv/app/docs/a.md: MK_INSIDE }
  runs:
    outside: { symlinks: { /srv/app/.claude/rules/a.md: /srv/shared/a.md } }
    inside: { symlinks: { /srv/app/.claude/rules/a.md: /srv/app/docs/a.md } }
    user: { symlinks: { /home/dev/.claude/rules/a.md: /srv/shared/a.md } }

- id: terminal-context-screens
  base:
    surface: terminal
    mode: default
    files: { src/CLAUDE.md: Notes, src/a.ts: a }
  runs:
    memory:
      steps:
        - { say: Go., replies: [{ tool: Read, input: { file_path: /srv/app/src/a.ts } }] }
        - { say: /memory }
        - { sleepMs: 1500 }
      look:
        user: { in: screen, contains: ~/.claude/CLAUDE.md, step: 2 }
        project: { in: screen, contains: ./CLAUDE.md, step: 2 }
        nested: { in: screen, contains: src/CLAUDE.md, step: 2 }
    context:
      files: { CLAUDE.md: Notes }
      steps: [{ say: /context }, { sleepMs: 1500 }, { say: /context all }, { sleepMs: 1500 }]
      look:
        grid: { in: screen, contains: '⛶ ⛶ ⛶', step: 1 }
        named: { in: screen, contains: CLAUDE.md, step: 1 }
        namedWithAll: { in: screen, contains: CLAUDE.md, step: 3 }

- id: claude-md-excludes-need-absolute-patterns
  base: { files: { .claude/rules/a.md: MK_RULE, ~/.claude/CLAUDE.md: MK_USER }, look: { seen: { in: model } } }
  runs:
    relative: { settings: { project: { claudeMdExcludes: [.claude/rules/a.md, './.claude/rules/*.md', '.claude/**', '~/.claude/CLAUDE.md'] } } }
    absolute: { settings: { project: { claudeMdExcludes: ['**/.claude/rules/a.md', /home/dev/.claude/CLAUDE.md] } } }

- id: rule-paths-folder-negation-fails
  runs:
    read:
      files:
        .claude/rules/a.md: "---\npaths: [\"**/*.ts\", \"!vendor/**\"]\n---\nMK_FOLDER"
        .claude/rules/b.md: "---\npaths: [\"**/*.ts\", \"!vendor/**/*.ts\"]\n---\nMK_FILES"
        vendor/lib/a.ts: a
      calls: [{ tool: Read, input: { file_path: /srv/app/vendor/lib/a.ts } }]
      look: { seen: { in: model } }

- id: rule-frontmatter-needs-its-fences
  runs:
    launch:
      files:
        .claude/rules/a.md: "\n---\npaths: src\n---\nMK_LATE"
        .claude/rules/b.md: "---\npaths: src\nMK_UNCLOSED"
        .claude/rules/c.md: "---\npaths: src\n---\nMK_WAITS"
      look:
        late: { in: model, contains: MK_LATE }
        unclosed: { in: model, contains: MK_UNCLOSED }
        waits: { in: model, contains: MK_WAITS }
