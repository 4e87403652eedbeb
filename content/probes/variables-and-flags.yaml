# One project with a little of everything, started with one switch at a time.
- id: launch-switches
  base:
    programs: [make, npm, cargo]
    files:
      CLAUDE.md: MK_CLAUDE_MD
      .claude/rules/style.md: MK_RULE
      .claude/skills/ship/SKILL.md: "---\ndescription: MK_SKILL\n---\nShip it."
      .claude/agents/helper.md: "---\nname: helper\ndescription: MK_SUBAGENT\n---\nHelp."
      /etc/claude-code/.claude/skills/audit/SKILL.md: "---\ndescription: MK_POLICY_SKILL\n---\nAudit."
      secret.txt: text
    settings:
      project: &rules { permissions: { allow: [Bash(make *)], deny: [Bash(npm *), Read(secret.txt)] } }
    hooks:
      - { event: UserPromptSubmit, name: project, stdout: MK_PROJECT_HOOK }
      - { event: UserPromptSubmit, name: managed, scope: managed, stdout: MK_MANAGED_HOOK }
    calls:
      - { tool: Bash, input: { command: make } }
      - { tool: Bash, input: { command: npm test } }
      - { tool: Bash, input: { command: cargo build } }
      - { tool: Read, input: { file_path: /srv/app/secret.txt } }
    look:
      decisions: { in: decision }
      claudeMd: { in: model, contains: MK_CLAUDE_MD }
      rule: { in: model, contains: MK_RULE }
      skill: { in: model, contains: MK_SKILL }
      policySkill: { in: model, contains: MK_POLICY_SKILL }
      subagent: { in: events, where: { subtype: init }, index: 0, pick: agents, among: [helper, Explore, Plan, general-purpose] }
      bundledSkill: { in: events, where: { subtype: init }, index: 0, pick: skills, among: [loop, simplify] }
      projectHook: { in: hook, name: project, as: exists }
      managedHook: { in: hook, name: managed, as: exists }
      tools: { in: tools, index: 0, among: [Bash, Read, Edit, WebFetch, Agent, Skill] }
  runs:
    plain: {}
    safe-mode: { args: [--safe-mode] }
    safe-mode-variable: { env: { CLAUDE_CODE_SAFE_MODE: '1' } }
    simple-variable: { env: { CLAUDE_CODE_SIMPLE: '1' } }
    restricted: { args: [--restricted] }
    user-source-only: { args: [--setting-sources, user] }
    no-skills: { args: [--disable-slash-commands] }
    two-tools: { args: [--tools, 'Read,Edit'] }
    skip-permissions: { args: [--dangerously-skip-permissions] }
    allow-skip-permissions:
      args: [--allow-dangerously-skip-permissions]
      mode: default
      steps: &switching
        - { say: Go., replies: [&build { tool: Bash, input: { command: cargo build } }] }
        - { control: { subtype: set_permission_mode, mode: bypassPermissions } }
        - { say: Go., replies: [*build] }
    switch-without-flag: { steps: *switching }
    nobody-answers: { args: [--permission-prompts, none] }
    system-prompt:
      args: [--system-prompt, MK_OWN_PROMPT]
      look: { system: { in: system } }
    # Variables that act on different things share a session.
    first-three:
      env: { CLAUDE_CODE_DISABLE_CLAUDE_MDS: '1', CLAUDE_CODE_DISABLE_BUNDLED_SKILLS: '1', CLAUDE_CODE_DISABLE_EXPLORE_PLAN_AGENTS: '1' }
    other-two: { env: { CLAUDE_CODE_DISABLE_POLICY_SKILLS: '1', CLAUDE_AGENT_SDK_DISABLE_BUILTIN_AGENTS: '1' } }
    no-claude-md-in-settings:
      settings: { project: { <<: *rules, env: { CLAUDE_CODE_DISABLE_CLAUDE_MDS: '1' } } }

- id: shell-variables
  base:
    files:
      lib/a.txt: text
      /opt/wrap.sh: { script: "#!/bin/sh\ncase \"$1\" in *MK_FROM_BASH*) echo bash;; *hook*) echo hook;; esac >> /tmp/wrapped\nexec bash -c \"$1\"\n" }
    settings: { project: { permissions: { allow: [Bash] } } }
    hooks: [{ event: UserPromptSubmit, name: hook }]
    calls:
      - { tool: Bash, input: { command: cd lib } }
      - { tool: Bash, input: { command: pwd } }
      - { tool: Bash, input: { command: 'echo MK_FROM_BASH; seq 1000 1999' } }
      - { tool: Bash, input: { command: sleep 0.1, run_in_background: true } }
    look:
      folder: { in: result, index: 1, match: '/srv/app\S*' }
      wholeOutput: { in: result, index: 2, contains: '1900' }
      background: { in: decision, index: 3 }
      wrapped: { in: file, name: /tmp/wrapped, match: '[\s\S]+' }
  runs:
    plain: {}
    switched:
      env:
        CLAUDE_BASH_MAINTAIN_PROJECT_WORKING_DIR: '1'
        BASH_MAX_OUTPUT_LENGTH: '1000'
        CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: '1'
        CLAUDE_CODE_SHELL_PREFIX: /opt/wrap.sh
    hook-with-args: { env: { CLAUDE_CODE_SHELL_PREFIX: /opt/wrap.sh }, hooks: [ { event: UserPromptSubmit, name: hook, handler: { args: [] } } ], look: { hookRan: { in: hook, name: hook, as: exists } } }

- id: scrub-variable
  base:
    env: { DATABASE_URL: postgres }
    hooks: [{ event: UserPromptSubmit, script: 'echo "key=$ANTHROPIC_API_KEY own=$DATABASE_URL." > /tmp/seen' }]
    steps: [{ say: Go. }]
    look: { seen: { in: file, name: /tmp/seen, match: 'key=.*\.' } }
  runs:
    plain: {}
    scrubbed: { env: { CLAUDE_CODE_SUBPROCESS_ENV_SCRUB: '1' } }

- id: compaction-variables
  base:
    hooks: [{ event: PreCompact, name: compact }]
    look: { triggers: { in: hook, name: compact, pick: trigger } }
    steps:
      - { say: One., replies: [{ text: Done., inputTokens: 150000 }] }
      - { say: Two., replies: [{ text: Done., inputTokens: 150000 }] }
      - { say: Three. }
      - { say: /compact }
    args: [--model, 'sonnet[1m]']
  runs:
    plain: {}
    window: { env: { CLAUDE_CODE_AUTO_COMPACT_WINDOW: '100000' } }
    percent: { env: { CLAUDE_AUTOCOMPACT_PCT_OVERRIDE: '10' } }
    no-auto: { env: { CLAUDE_CODE_AUTO_COMPACT_WINDOW: '100000', DISABLE_AUTO_COMPACT: '1' } }
    none: { env: { CLAUDE_CODE_AUTO_COMPACT_WINDOW: '100000', DISABLE_COMPACT: '1' } }

- id: max-turns-variable
  runs:
    two:
      env: { CLAUDE_CODE_MAX_TURNS: '2' }
      steps:
        - { cli: [-p, Go., --output-format, json], replies: &four [&list { tool: Bash, input: { command: ls } }, *list, *list, *list] }
        - { cli: [-p, Go., --output-format, json, --max-turns, '9'], replies: *four }
      look:
        variable: { in: events, step: 0, index: -1, pick: subtype }
        withFlag: { in: events, step: 1, index: -1, pick: subtype }

- id: session-end-timeout-variable
  base:
    hooks: [{ event: SessionEnd, script: 'sleep 3; echo MK_FINISHED > /tmp/end' }]
    steps: [{ cli: [-p, Go.] }]
    look: { finished: { in: file, name: /tmp/end, as: exists } }
  runs:
    plain: {}
    longer: { env: { CLAUDE_CODE_SESSIONEND_HOOKS_TIMEOUT_MS: '20000' } }
