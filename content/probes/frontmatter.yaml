# Each skill's description shows whether its frontmatter was read: without one, the listing shows the body.
- id: frontmatter-forms
  base:
    env: { SLASH_COMMAND_TOOL_CHAR_BUDGET: '90000' }
  runs:
    saved:
      files:
        .claude/skills/bom/SKILL.md: "\uFEFF---\ndescription: read\n---\nbody"
        .claude/skills/crlf/SKILL.md: "---\r\ndescription: read\r\n---\r\nbody"
        .claude/skills/tabs/SKILL.md: "---\ndescription: read\nmetadata:\n\towner: me\n---\nbody"
        .claude/skills/utf8/SKILL.md: "---\ndescription: MK_UTF8\n---\nbody"
        # The same kind of file, saved as UTF-16 with the description MK_UTF16.
        .claude/skills/utf16/SKILL.md:
          base64: //4tAC0ALQAKAGQAZQBzAGMAcgBpAHAAdABpAG8AbgA6ACAATQBLAF8AVQBUAEYAMQA2AAoALQAtAC0ACgA=
      look:
        bom: { in: model, match: '- bom: (.*)' }
        crlf: { in: model, match: '- crlf: (.*)' }
        tabs: { in: model, match: '- tabs: (.*)' }
        utf16Listed: { in: model, contains: '- utf16' }
        markers: { in: model }
    fences:
      files:
        .claude/skills/control/SKILL.md: "---\ndescription: read\n---\nbody"
        .claude/skills/late/SKILL.md: "\n---\ndescription: read\n---\nbody"
        .claude/skills/unclosed/SKILL.md: "---\ndescription: read\nbody"
        .claude/skills/early/SKILL.md: "---\ndescription: before --- after\ndisable-model-invocation: true\n---\nbody"
        .claude/skills/quoted/SKILL.md: "---\ndescription: \"before --- after\"\n---\nbody"
      look:
        control: { in: model, match: '- control: (.*)' }
        late: { in: model, match: '- late: (.*)' }
        unclosed: { in: model, match: '- unclosed: (.*)' }
        early: { in: model, match: '- early: (.*)' }
        quoted: { in: model, match: '- quoted: (.*)' }
    apart:
      files:
        .claude/skills/block/SKILL.md: "---\ndescription: >\n  read\n---\nbody"
        .claude/skills/hint/SKILL.md: "---\ndescription: read\nargument-hint: [a] [b]\n---\nbody"
      look:
        block: { in: model, match: '- block: (.*)' }
        hint: { in: model, match: '- hint: (.*)' }
    values:
      files:
        .claude/skills/colon/SKILL.md: "---\ndescription: Use when: asked\n---\nbody"
        .claude/skills/star/SKILL.md: "---\ndescription: *.ts files\n---\nbody"
        .claude/skills/item/SKILL.md: "---\ndescription: read\npaths:\n  - **/*.ts\n---\nbody"
        .claude/skills/wrapped/SKILL.md: "---\ndescription: Use\n  when: asked\n---\nbody"
        .claude/skills/block/SKILL.md: "---\ndescription: >\n  read\nargument-hint: [a] [b]\n---\nbody"
        .claude/skills/crlf/SKILL.md: "---\r\ndescription: Use when: asked\r\n---\r\nbody"
        .claude/skills/comment/SKILL.md: "---\r\ndescription: Use when: asked\r\nmodel: inherit # same\r\n---\r\nbody"
        .claude/skills/twice/SKILL.md: "---\ndescription: first\ndescription: last\n---\nbody"
        .claude/skills/hash/SKILL.md: "---\ndescription: Fixes issue #12 for good\n---\nbody"
        .claude/skills/keys/SKILL.md: "---\ndescription: read\nwhen-to-use: always\ndisableModelInvocation: true\nowner: me\n---\nbody"
      look:
        colon: { in: model, match: '- colon: (.*)' }
        star: { in: model, match: '- star: (.*)' }
        item: { in: model, match: '- item: (.*)' }
        wrapped: { in: model, match: '- wrapped: (.*)' }
        block: { in: model, match: '- block: (.*)' }
        crlf: { in: model, match: '- crlf: (.*)' }
        crlfWithComment: { in: model, match: '- comment: (.*)' }
        twice: { in: model, match: '- twice: (.*)' }
        hash: { in: model, match: '- hash: (.*)' }
        keys: { in: model, match: '- keys: (.*)' }
    invalid-as-well: { files: { .claude/skills/lf/SKILL.md: "---\ndescription: Use when: asked\nmodel: inherit # same\n---\nbody", .claude/skills/crlf/SKILL.md: "---\r\ndescription: Use when: asked\r\nmodel: inherit # same\r\n---\r\nbody", .claude/skills/mixed/SKILL.md: "---\ndescription: read\nmetadata:\n  team:\n  \towner: me\n---\nbody" }, look: { lf: { in: model, match: "- lf: (.*)" }, crlf: { in: model, match: "- crlf: (.*)" }, mixed: { in: model, match: "- mixed: (.*)" } } }
    beside-block: { files: { .claude/skills/colon/SKILL.md: "---\ndescription: Use when: asked\nwhen_to_use: >\n  more\n---\nbody", .claude/skills/control/SKILL.md: "---\ndescription: read\nwhen_to_use: >\n  more\n---\nbody" }, look: { colon: { in: model, match: "- colon: (.*)" }, control: { in: model, match: "- control: (\\w+)" } } }

- id: frontmatter-invalid-drops-every-field
  runs:
    broken:
      files:
        .claude/skills/broken/SKILL.md: "---\ndescription: \"Ships it\ndisable-model-invocation: true\n---\n# First line\nMK_BROKEN"
        .claude/skills/control/SKILL.md: "---\ndescription: Ships it\ndisable-model-invocation: true\n---\n# First line\nMK_CONTROL"
        .claude/skills/typed/SKILL.md: "---\ndescription: \"Ships it\n---\n# First line\nMK_TYPED"
        .claude/skills/glued/SKILL.md: "---\ndescription:Ships it\n---\n# First line"
      steps:
        - say: Go.
          replies:
            - { tool: Skill, input: { skill: broken } }
            - { tool: Skill, input: { skill: control } }
        - say: /typed
      look:
        listedAs: { in: model, match: '- broken: (.*)' }
        withoutSpace: { in: model, match: '- glued: (.*)' }
        claudeRan: { in: model, step: 0 }
        userRan: { in: latest, step: 1 }
