- id: skill-precedence
  base:
    steps:
      - say: /three
      - say: /two
      - say: /mixed
      - say: /loop
      - say: /tools:two
    args: [--plugin-dir, /plugins/tools]
  runs:
    same-names:
      files:
        /etc/claude-code/.claude/skills/three/SKILL.md: "Managed\nMK_MANAGED"
        ~/.claude/skills/three/SKILL.md: "Personal\nMK_PERSONAL_3"
        .claude/skills/three/SKILL.md: "Project\nMK_PROJECT_3"
        ~/.claude/skills/two/SKILL.md: "Personal\nMK_PERSONAL"
        .claude/skills/two/SKILL.md: "Project\nMK_PROJECT_2"
        /plugins/tools/skills/two/SKILL.md: "---\ndescription: Plugin\n---\nMK_PLUGIN"
        /plugins/tools/skills/bare/SKILL.md: "No frontmatter"
        ~/.claude/commands/mixed.md: "Command\nMK_COMMAND"
        .claude/skills/mixed/SKILL.md: "Skill\nMK_PROJECT_SKILL"
        .claude/commands/team/lint.md: Command
        .claude/skills/loop/SKILL.md: "Mine\nMK_MY_LOOP"
      look:
        allThree: { in: latest, step: 0 }
        personalAndProject: { in: latest, step: 1 }
        commandAndSkill: { in: latest, step: 2 }
        builtInName: { in: latest, step: 3 }
        plugin: { in: latest, step: 4 }
        loopLines: { in: model, index: 0, occurrences: '\n- loop:' }
        pluginListed: { in: model, contains: '- tools:two: Plugin' }
        barePluginListed: { in: model, contains: '- tools:bare' }
        commandListed: { in: model, contains: '- team:lint: Command' }
        typeable: { in: events, where: { subtype: init }, pick: slash_commands, among: ['tools:bare', 'team:lint'] }

- id: skill-hidden-winner-falls-through
  runs:
    personal-hidden:
      files:
        ~/.claude/skills/deploy/SKILL.md: "---\ndescription: Personal\ndisable-model-invocation: true\n---\nMK_PERSONAL"
        .claude/skills/deploy/SKILL.md: "---\ndescription: Project\n---\nMK_PROJECT"
        .claude/skills/simplify/SKILL.md: "---\ndescription: Mine\ndisable-model-invocation: true\n---\nbody"
      steps:
        - { say: Go., replies: [{ tool: Skill, input: { skill: deploy } }] }
        - say: /deploy
      look:
        listed: { in: model, match: '- deploy: (.*)' }
        claudeGets: { in: latest, step: 0 }
        userGets: { in: latest, step: 1 }
        builtInListed: { in: model, index: 0, occurrences: '- simplify: (?!Mine)' }

- id: skill-file-layout
  runs:
    places:
      files:
        .claude/skills/right/SKILL.md: MK_RIGHT
        .claude/skills/flat.md: MK_FLAT
        .claude/skills/lower/skill.md: MK_LOWER
        .claude/skills/team/deep/SKILL.md: MK_DEEP
      look:
        listed: { in: model }
    symlink:
      files:
        /srv/checkout/SKILL.md: MK_LINKED
        ~/.claude/skills/linked: { symlink: /srv/checkout }
        .claude/skills/again: { symlink: /srv/checkout }
      look:
        listed: { in: model }
        times: { in: model, occurrences: MK_LINKED }
    parents:
      cwd: web
      args: [--add-dir, /srv/added]
      settings: { user: { permissions: { additionalDirectories: [/srv/granted] } } }
      files:
        .claude/skills/root/SKILL.md: MK_ROOT
        /srv/.claude/skills/above/SKILL.md: MK_ABOVE
        /srv/added/.claude/skills/added/SKILL.md: MK_ADDED
        /srv/granted/.claude/skills/granted/SKILL.md: MK_GRANTED
      look:
        listed: { in: model }

- id: skill-on-demand
  runs:
    read:
      files:
        .claude/skills/styles/SKILL.md: "---\ndescription: MK_GATED\npaths: '**/*.css'\n---\nMK_BODY"
        web/.claude/skills/web/SKILL.md: MK_NESTED
        /plugins/tools/skills/styles/SKILL.md: "---\ndescription: MK_PLUGIN\npaths: '**/*.css'\n---\nbody"
        notes.txt: text
        site.css: text
        web/page.txt: text
      args: [--plugin-dir, /plugins/tools]
      steps:
        - say: Go.
          replies:
            - { tool: Read, input: { file_path: /srv/app/notes.txt } }
            - { tool: Skill, input: { skill: styles } }
        - { say: Go., replies: [{ tool: Read, input: { file_path: /srv/app/site.css } }] }
        - { say: Go., replies: [{ tool: Read, input: { file_path: /srv/app/web/page.txt } }] }
      look:
        atLaunch: { in: model, index: 0 }
        afterOtherFile: { in: model, step: 0 }
        earlyCall: { in: decision, name: Skill }
        typeable: { in: events, where: { subtype: init }, index: 0, pick: slash_commands, among: [styles, 'tools:styles'] }
        afterMatchingFile: { in: latest, step: 1 }
        afterNestedFile: { in: latest, step: 2 }
    other-ways:
      prompts: allow
      files:
        .claude/skills/styles/SKILL.md: "---\ndescription: MK_GATED\npaths: '**/*.css'\n---\nMK_BODY"
        .gitignore: vendor
        vendor/.claude/skills/theirs/SKILL.md: MK_IGNORED
        vendor/page.txt: text
        web/.claude/skills/web/SKILL.md: MK_NESTED
        web/page.txt: text
        site.css: text
      steps:
        - say: /styles
        - say: Go.
          replies:
            - { tool: Bash, input: { command: cat site.css } }
            - { tool: Read, input: { file_path: /srv/app/vendor/page.txt } }
            - { tool: Read, input: { file_path: /srv/app/web/page.txt } }
        - { say: Go., replies: [{ tool: Write, input: { file_path: /srv/app/new.css, content: a } }] }
        - say: /styles
      look:
        beforeWrite: { in: model, step: 1 }
        afterWrite: { in: latest, step: 2 }
        typedAfter: { in: latest, step: 3 }
    from-subfolder: { cwd: web, prompts: allow, files: { .claude/skills/styles/SKILL.md: "---\ndescription: MK_GATED\npaths: '**/*.css'\n---\nMK_BODY", site.css: MK_SITE, web/page.css: text }, steps: [ { say: Go., replies: [ { tool: Read, input: { file_path: /srv/app/site.css } } ] }, { say: Go., replies: [ { tool: Read, input: { file_path: /srv/app/web/page.css } } ] } ], look: { outside: { in: latest, step: 0 }, inside: { in: latest, step: 1 } } }

- id: skill-name-from-folder
  runs:
    renamed:
      files:
        .claude/skills/folder/SKILL.md: "---\nname: field\ndescription: Text\n---\nMK_BODY $ARGUMENTS"
      steps:
        - say: /folder MK_BY_FOLDER
        - say: /field MK_BY_FIELD
      look:
        line: { in: model, match: '- folder.*' }
        byFolder: { in: latest, step: 0 }
        byField: { in: latest, step: 1 }

- id: skill-invocation
  runs:
    flags:
      files:
        .claude/skills/plain/SKILL.md: "---\ndescription: MK_PLAIN\n---\nMK_PLAIN_BODY $ARGUMENTS"
        .claude/skills/manual/SKILL.md: "---\ndescription: MK_MANUAL\ndisable-model-invocation: true\n---\nMK_MANUAL_BODY"
        .claude/skills/unseen/SKILL.md: "---\ndescription: MK_UNSEEN\nuser-invocable: false\n---\nMK_UNSEEN_BODY"
      steps:
        - say: /unseen
        - say: /manual
        - say: /plain one
        - say: Go.
          replies:
            - { tool: Skill, input: { skill: plain, args: two } }
            - { tool: Skill, input: { skill: manual } }
            - { tool: Skill, input: { skill: unseen } }
        - say: Later.
      look:
        typedUnseen: { in: model, step: 0, as: count }
        typedManual: { in: model, step: 1 }
        manualNamed: { in: model, step: 1, contains: '- manual' }
        typedPlain: { in: latest, step: 2 }
        called: { in: latest, step: 3 }
        failed: { in: events, where: { type: user, message.content.0.type: tool_result }, pick: message.content.0.is_error }
        later: { in: model, step: 4 }
    booleans:
      files:
        .claude/skills/a/SKILL.md: "---\ndescription: MK_YES\ndisable-model-invocation: Yes\n---\nbody"
        .claude/skills/b/SKILL.md: "---\ndescription: MK_ON\ndisable-model-invocation: on\n---\nbody"
        .claude/skills/c/SKILL.md: "---\ndescription: MK_ONE\ndisable-model-invocation: 1\n---\nbody"
        .claude/skills/d/SKILL.md: "---\ndescription: MK_TYPO\ndisable-model-invocation: ture\n---\nbody"
        .claude/skills/e/SKILL.md: "---\ndescription: MK_EMPTY\ndisable-model-invocation:\n---\nbody"
        .claude/skills/on/SKILL.md: "---\nuser-invocable: on\n---\nbody"
        .claude/skills/one/SKILL.md: "---\nuser-invocable: 1\n---\nbody"
        .claude/skills/yes/SKILL.md: "---\nuser-invocable: yes\n---\nbody"
        .claude/skills/typo/SKILL.md: "---\nuser-invocable: ture\n---\nbody"
        .claude/skills/empty/SKILL.md: "---\nuser-invocable:\n---\nbody"
      look:
        listed: { in: model }
        typeable: { in: events, where: { subtype: init }, pick: slash_commands, among: ['yes', 'on', one, typo, empty] }
    mentioned:
      settings: { project: { skillOverrides: { release: user-invocable-only }, permissions: { deny: [Skill(wipe)] } } }
      files:
        .claude/skills/deploy/SKILL.md: "---\ndescription: Text\ndisable-model-invocation: true\n---\nMK_DEPLOY"
        .claude/skills/release/SKILL.md: "Text\nMK_RELEASE"
        .claude/skills/wipe/SKILL.md: "---\ndescription: Text\ndisable-model-invocation: true\n---\nMK_WIPE"
      steps:
        - say: Run deploy or release or wipe now.
          replies: &all-three
            - { tool: Skill, input: { skill: deploy } }
            - { tool: Skill, input: { skill: release } }
            - { tool: Skill, input: { skill: wipe } }
        - { say: Do not run /deploy or /release or /wipe yet., replies: *all-three }
        - { say: Go on., replies: *all-three }
        - say: /wipe
      look:
        withoutSlash: { in: latest, step: 0 }
        withSlash: { in: latest, step: 1 }
        nextMessage: { in: latest, step: 2 }
        typed: { in: latest, step: 3 }
    message-ends: {"files":{".claude/skills/deploy/SKILL.md":"---\ndescription: Text\ndisable-model-invocation: true\n---\nMK_DEPLOY"},"steps":[{"say":"Do not run /deploy","replies":[{"tool":"Skill","input":{"skill":"deploy"}}]},{"say":"Do not run\n/deploy\nyet","replies":[{"tool":"Skill","input":{"skill":"deploy"}}]}],"look":{"calls":{"in":"decision"},"atEnd":{"in":"latest","step":0}}}

- id: skill-overrides
  runs:
    states:
      kind: skills
      disableBundledSkills: true
      skillOverrides: { b: name-only, c: user-invocable-only, d: 'off', 'tools:e': 'off', plugin-authoring: 'off' }
      files:
        .claude/skills/a/SKILL.md: Text
        .claude/skills/b/SKILL.md: Text
        .claude/skills/c/SKILL.md: Text
        .claude/skills/d/SKILL.md: Text
        plugins/tools/skills/e/SKILL.md: "---\ndescription: Text\n---\n"

- id: built-in-skill-sizes
  runs:
    default: { kind: skills, contextWindow: 1000000 }
    disabled: { kind: skills, contextWindow: 1000000, disableBundledSkills: true }
    no-room:
      kind: skills
      characterBudget: 100
      files: { .claude/skills/mine/SKILL.md: Text }
    small-window:
      kind: skills
      contextWindow: 200000
      model: claude-opus-5
      files: { .claude/skills/mine/SKILL.md: Text }

- id: skill-listing-budget
  base:
    files:
      .claude/skills/long/SKILL.md: ["---\ndescription: ", { repeat: x, times: 50000 }, "\n---\n"]
    settings: { user: { skillListingMaxDescChars: 50000 } }
    env: { CLAUDE_CODE_DISABLE_1M_CONTEXT: '1' }
    look:
      budget: { in: debug, match: '> (\d+) budget' }
  runs:
    opus-5: { args: [--model, claude-opus-5] }
    opus-5-1m: { args: [--model, 'claude-opus-5[1m]'], env: { CLAUDE_CODE_DISABLE_1M_CONTEXT: null } }
    sonnet-4-6: { args: [--model, claude-sonnet-4-6] }
    sonnet-4-6-1m: { args: [--model, 'claude-sonnet-4-6[1m]'], env: { CLAUDE_CODE_DISABLE_1M_CONTEXT: null } }
    fraction:
      args: [--model, claude-opus-5]
      settings: { user: { skillListingMaxDescChars: 50000, skillListingBudgetFraction: 0.02 } }
    variable:
      args: [--model, claude-opus-5]
      settings: { user: { skillListingMaxDescChars: 50000, skillListingBudgetFraction: 0.02 } }
      env: { SLASH_COMMAND_TOOL_CHAR_BUDGET: '9000' }

- id: skill-listing-overflow
  base:
    kind: skills
    disableBundledSkills: true
    skillOverrides: { plugin-authoring: 'off' }
    characterBudget: 33
    files:
      .claude/skills/a/SKILL.md: Ten chars.
      .claude/skills/b/SKILL.md: Ten chars.
      .claude/skills/c/SKILL.md: Five.
  runs:
    fits: { characterBudget: 42 }
    unused: {}
    used: { usage: { b: { count: 1 } } }
    faded: { usage: { a: { count: 10, daysAgo: 14 }, b: { count: 3 } } }
    not-yet-faded: { usage: { a: { count: 14, daysAgo: 14 }, b: { count: 3 } } }
    floor: { usage: { a: { count: 3 }, b: { count: 31, daysAgo: 300 } } }
    personal:
      files: { ~/.claude/skills/z/SKILL.md: Ten chars. }
    wide:
      characterBudget: 42
      files: { .claude/skills/a/SKILL.md: 十文字の説明文です。 }

- id: skill-listing-text
  base:
    env: { SLASH_COMMAND_TOOL_CHAR_BUDGET: '90000' }
    files:
      .claude/skills/at/SKILL.md: ["---\ndescription: ", { repeat: x, times: 1536 }, "\n---\n"]
      .claude/skills/over/SKILL.md: ["---\ndescription: ", { repeat: x, times: 1000 }, "\nwhen_to_use: ", { repeat: y, times: 534 }, "\n---\n"]
    look:
      atCap: { in: model, match: '- at: (x*)', as: length }
      overCap: { in: model, match: '- over: (.*)', as: length }
      ending: { in: model, match: '- over: .*(.{3})' }
  runs:
    default:
      files:
        .claude/skills/joined/SKILL.md: "---\ndescription: What\nwhen_to_use: When\n---\nMK_BODY"
        .claude/skills/markup/SKILL.md: "---\ndescription: |\n  Use <b>\n  tags\n---\nbody"
        .claude/skills/heading/SKILL.md: "# Heading\nSecond line"
        .claude/skills/listed/SKILL.md: "---\ndescription: [a, b]\n---\nFirst line"
        .claude/skills/wordy/SKILL.md: [{ repeat: x, times: 150 }]
      look:
        joined: { in: model, match: '- joined: (.*)' }
        bodies: { in: model }
        markup: { in: model, match: '- markup: ([^]*?tags)' }
        heading: { in: model, match: '- heading: (.*)' }
        list: { in: model, match: '- listed: (.*)' }
        firstLine: { in: model, match: '- wordy: (.*)', as: length }
    raised:
      settings: { project: { skillListingMaxDescChars: 2000 } }

- id: skill-substitutions
  runs:
    variables:
      args: [--plugin-dir, /plugins/tools]
      prompts: allow
      files:
        .claude/skills/own/SKILL.md: |
          ---
          description: Text
          arguments: [first, second]
          ---
          own=${CLAUDE_SKILL_DIR};${CLAUDE_PROJECT_DIR};${CLAUDE_PLUGIN_ROOT}
          session=${CLAUDE_SESSION_ID}
          args=$ARGUMENTS;$0;$1;$second
        .claude/skills/none/SKILL.md: Text
        /plugins/tools/skills/shipped/SKILL.md: |
          ---
          description: Text
          ---
          shipped=${CLAUDE_SKILL_DIR};${CLAUDE_PLUGIN_ROOT}
      steps:
        - say: /own "a b" c
        - say: /none MK_SPARE
        - say: /tools:shipped
          replies:
            - tool: Bash
              input: { command: 'printenv CLAUDE_SKILL_DIR CLAUDE_PLUGIN_ROOT HOME | tr "\n" ";"' }
      look:
        own: { in: model, match: 'own=(.*)' }
        sessionIdLength: { in: model, match: 'session=([0-9a-f-]*)', as: length }
        args: { in: model, match: 'args=(.*)' }
        appended: { in: model, contains: 'ARGUMENTS: MK_SPARE' }
        plugin: { in: model, match: 'shipped=(.*)' }
        environment: { in: result, name: Bash, match: '.*' }

- id: skill-shell-injection
  base:
    files:
      .claude/skills/good/SKILL.md: "Text\nMK_GOOD !`echo MK_OUT | sed s/OUT/RAN/`"
      .claude/skills/failing/SKILL.md: "Text\nMK_FAILING !`ls missing`"
      .claude/skills/unapproved/SKILL.md: "Text\nMK_UNAPPROVED !`npm test`"
    programs: [npm]
    mode: default
    steps: [{ say: /good }, { say: /failing }, { say: /unapproved }]
    look:
      seen: { in: model }
  runs:
    default: {}

- id: skill-allowed-tools
  base:
    programs: [npm, make]
    mode: default
    trusted: false
    files:
      .claude/skills/test/SKILL.md: "---\ndescription: Text\nallowed-tools: Bash(npm test)\n---\nbody"
    look:
      decisions: { in: decision, name: Bash }
  runs:
    typed:
      steps:
        - say: /test
          replies:
            - { tool: Bash, input: { command: npm test } }
            - { tool: Bash, input: { command: make } }
            - { tool: Bash, input: { command: ls } }
        - { say: Again., replies: [{ tool: Bash, input: { command: npm test } }] }
    rules:
      settings: { user: { permissions: { ask: [Bash(make)], deny: [Bash(npm publish)] } } }
      files:
        .claude/skills/test/SKILL.md: "---\ndescription: Text\nallowed-tools: Bash(npm test), Bash(make), Bash(npm publish)\n---\nbody"
      steps:
        - say: /test
          replies:
            - { tool: Bash, input: { command: npm test } }
            - { tool: Bash, input: { command: make } }
            - { tool: Bash, input: { command: npm publish } }
    woken: { steps: [ { say: /test, wait: false, replies: [ { tool: Bash, input: { command: npm test } }, { tool: Bash, input: { command: sleep 3, run_in_background: true } }, { text: Waiting. }, { tool: Bash, input: { command: npm test } }, { text: MK_FINISHED } ] }, { waitFor: MK_FINISHED, in: events } ] }

- id: skill-context-fork
  runs:
    forked:
      files:
        .claude/skills/audit/SKILL.md: "---\ndescription: Text\ncontext: fork\nagent: auditor\n---\nMK_BODY"
        .claude/agents/auditor.md: "---\nname: auditor\ndescription: Text\n---\nMK_AGENT_PROMPT"
      threads: { fork: { when: MK_BODY, replies: [{ text: MK_RESULT }] } }
      steps:
        - { say: MK_HISTORY, replies: [{ tool: Skill, input: { skill: audit } }] }
      look:
        fork: { in: model, thread: fork }
        main: { in: model }

- id: skill-hooks
  runs:
    shapes:
      mode: default
      files:
        .claude/skills/good/SKILL.md: |
          ---
          description: Text
          hooks:
            PostToolUse:
              - hooks: [{ type: command, command: 'echo MK_GOOD >&2; exit 2' }]
          ---
          body
        .claude/skills/flat/SKILL.md: |
          ---
          description: Text
          hooks:
            PostToolUse:
              - { type: command, command: 'echo MK_FLAT >&2; exit 2' }
          ---
          body
      steps:
        - { say: Go., replies: [{ tool: Bash, input: { command: ls } }] }
        - say: /flat
        - say: /good
        - { say: Later., replies: [{ tool: Bash, input: { command: ls } }] }
      look:
        before: { in: model, step: 0 }
        after: { in: latest, step: 3 }
    resumed: { mode: default, files: { .claude/skills/good/SKILL.md: "---\ndescription: Text\nhooks:\n  PostToolUse:\n    - hooks: [{ type: command, command: 'echo MK_GOOD >&2; exit 2' }]\n---\nMK_BODY\n" }, steps: [ { say: /good }, { say: Later., replies: [ { tool: Bash, input: { command: ls } } ] }, { restart: [ --continue ] }, { say: Later., replies: [ { tool: Bash, input: { command: ls } } ] } ], look: { after: { in: latest, step: 1, index: -1 }, resumed: { in: latest, step: 3, index: -1 }, sameConversation: { in: model, step: 3, contains: MK_BODY }, decisions: { in: decision, name: Bash } } }

- id: skills-after-compact
  runs:
    small:
      files:
        .claude/skills/used/SKILL.md: "---\ndescription: MK_USED_LINE\n---\nMK_USED_BODY"
        .claude/skills/unused/SKILL.md: "---\ndescription: MK_UNUSED_LINE\n---\nMK_UNUSED_BODY"
      steps:
        - { say: MK_HISTORY, replies: [{ tool: Skill, input: { skill: used } }] }
        - { say: /compact, replies: [{ text: '<summary>MK_SUMMARY</summary>' }] }
        - { say: Go on., replies: [{ tool: Skill, input: { skill: unused } }] }
      look:
        before: { in: model, step: 0 }
        after: { in: model, step: 2, index: 0 }
        calledAfter: { in: latest, step: 2, index: 1 }
    large:
      files:
        .claude/skills/a/SKILL.md: ["Text\nMK_A\n", { repeat: x, times: 30000 }]
        .claude/skills/b/SKILL.md: ["Text\nMK_B\n", { repeat: x, times: 30000 }]
        .claude/skills/c/SKILL.md: ["Text\nMK_C\n", { repeat: x, times: 30000 }]
        .claude/skills/d/SKILL.md: ["Text\nMK_D\n", { repeat: x, times: 30000 }]
        .claude/skills/e/SKILL.md: ["Text\nMK_E\n", { repeat: x, times: 30000 }]
        .claude/skills/f/SKILL.md: ["Text\nMK_F\n", { repeat: y, times: 30000 }, "\nMK_F_END"]
      steps:
        - say: /a
        - say: /b
        - say: /c
        - say: /d
        - say: /e
        - say: /f
        - { say: /compact, replies: [{ text: '<summary>MK_SUMMARY</summary>' }] }
        - say: Go on.
      look:
        before: { in: model, step: 5 }
        after: { in: model, step: 7 }
        keptOfLast: { in: model, step: 7, match: 'y{100,}', as: length }
    resumed: { files: { .claude/skills/typed/SKILL.md: "---\ndescription: Text\n---\nMK_TYPED_BODY", .claude/skills/called/SKILL.md: "---\ndescription: Text\n---\nMK_CALLED_BODY", .claude/skills/fresh/SKILL.md: "---\ndescription: Text\n---\nMK_FRESH_BODY" }, steps: [ { say: /typed }, { say: Go., replies: [ { tool: Skill, input: { skill: called } } ] }, { restart: [ --continue ] }, { say: /fresh }, { say: /compact, replies: [ { text: <summary>MK_SUMMARY</summary> } ] }, { say: Go on. } ], look: { before: { in: model, step: 3 }, after: { in: model, step: 5 } } }

- id: skill-count-is-not-capped
  runs:
    thousand:
      steps:
        - shell: |
            mkdir -p .claude/skills && cd .claude/skills && mkdir team-{1..1000}
            for skill in team-*; do printf -- '---\ndescription: Does a job\n---\nWork.' > $skill/SKILL.md; done
        - say: Go.
      look:
        listed: { in: messages, index: 0, occurrences: '- team-\d+' }

- id: skill-context-needs-fork
  base:
    threads: { fork: { when: MK_AGENT_PROMPT, replies: [{ text: MK_RESULT }] } }
    steps:
      - { say: Go., replies: [{ tool: Skill, input: { skill: audit } }] }
    look:
      main: { in: model }
  runs:
    forked:
      files:
        .claude/skills/audit/SKILL.md: "---\ndescription: Text\ncontext: forked\nagent: auditor\n---\nMK_BODY"
        .claude/agents/auditor.md: &auditor "---\nname: auditor\ndescription: Text\n---\nMK_AGENT_PROMPT"
    capital:
      files:
        .claude/skills/audit/SKILL.md: "---\ndescription: Text\ncontext: Fork\nagent: auditor\n---\nMK_BODY"
        .claude/agents/auditor.md: *auditor
    fork:
      files:
        .claude/skills/audit/SKILL.md: "---\ndescription: Text\ncontext: fork\nagent: auditor\n---\nMK_BODY"
        .claude/agents/auditor.md: *auditor

- id: skill-allowed-tools-unknown-name
  runs:
    typed:
      programs: [npm, make, cargo]
      mode: default
      files:
        .claude/skills/test/SKILL.md: "---\ndescription: Text\nallowed-tools: Bsh(npm test), bash(cargo test), Bash(make)\n---\nbody"
      steps:
        - say: /test
          replies:
            - { tool: Bash, input: { command: npm test } }
            - { tool: Bash, input: { command: cargo test } }
            - { tool: Bash, input: { command: make } }
      look:
        decisions: { in: decision, name: Bash }

- id: skill-overrides-merge
  runs:
    scopes:
      kind: skills
      files:
        .claude/settings.json: '{"disableBundledSkills":true,"skillListingMaxDescChars":9,"skillOverrides":{"a":"off","b":"off","plugin-authoring":"off"}}'
        .claude/settings.local.json: '{"skillListingMaxDescChars":6,"skillOverrides":{"b":"name-only"}}'
        .claude/skills/a/SKILL.md: Some long text
        .claude/skills/b/SKILL.md: Some long text
        .claude/skills/c/SKILL.md: Some long text
    variable:
      kind: skills
      files:
        .claude/settings.json: '{"disableBundledSkills":true,"env":{"SLASH_COMMAND_TOOL_CHAR_BUDGET":"10"},"skillOverrides":{"plugin-authoring":"off"}}'
        .claude/skills/a/SKILL.md: Some long text

- id: skills-command-lists-skills
  runs:
    opened:
      surface: terminal
      mode: default
      files: { .claude/skills/deploy/SKILL.md: "---\ndescription: Deploys\n---\nDeploy." }
      steps: [{ say: /skills }, { sleepMs: 1500 }]
      look:
        listed: { in: screen, match: 'deploy[^\n]*tok', as: length }
        sorts: { in: screen, contains: t to sort }
