- id: transcript-holds-everything
  base:
    files: { .env: TOKEN=MK_FROM_ENV_FILE }
    steps:
      - say: MK_PROMPT
        replies:
          - { tool: Read, input: { file_path: /srv/app/.env } }
          - { tool: Bash, input: { command: echo MK_COMMAND } }
          - text: MK_ANSWER
      - cli: [--version]
      - shell: cat ~/.claude/projects/-srv-app/*.jsonl 2>/dev/null | grep -o 'MK_[A-Z_]*' | sort -u | xargs
      - shell: ls ~/.claude/projects/-srv-app 2>/dev/null | grep jsonl | xargs
      - shell: stat -c %a ~/.claude/projects/-srv-app/*.jsonl 2>/dev/null || true
      - shell: cd ~/.claude && ls -d todos statsig logs projects 2>/dev/null | xargs
    look:
      stored: { in: shell, index: 0, as: markers }
      name: { in: shell, index: 1 }
      fileMode: { in: shell, index: 2 }
      written: { in: shell, index: 3 }
  runs:
    kept: { args: [--session-id, 11111111-1111-4111-8111-111111111111] }
    flag: { args: [--no-session-persistence] }
    variable: { env: { CLAUDE_CODE_SKIP_PROMPT_HISTORY: '1' } }
    punctuated:
      root: /srv/my_app.v2
      steps: [{ say: Go. }, { cli: [--version] }, { shell: ls ~/.claude/projects }]
      look: { folder: { in: shell, index: 0 } }

- id: transcripts-name-each-call
  base:
    files: { src/a.txt: a }
    threads:
      subagent: { when: MK_TASK, replies: [{ tool: Bash, input: { command: echo MK_OF_SUBAGENT } }, { text: Done. }] }
    look:
      folders: { in: shell, index: 0 }
      copied: { in: shell, index: 1 }
      subagent: { in: shell, index: 2 }
  runs:
    forked:
      args: [--session-id, 11111111-1111-4111-8111-111111111111]
      steps:
        - say: Go.
          replies:
            - { tool: Bash, input: { command: cd src } }
            - { tool: Bash, input: { command: echo MK_LATER } }
            - { tool: Agent, input: { description: Look, prompt: MK_TASK, subagent_type: general-purpose } }
            - text: Done.
        - sleepMs: 1500
        - cli: [-p, Again., --continue, --fork-session]
          replies: [{ text: Done. }]
        - shell: grep '"type":"tool_use"' ~/.claude/projects/-srv-app/11111111-*.jsonl | grep '"name":"Bash"' | grep -o '"cwd":"[^"]*"' | cut -d'"' -f4 | xargs
        - shell: cat ~/.claude/projects/-srv-app/*.jsonl | grep '"type":"tool_use"' | grep MK_LATER | grep -o '"id":"toolu[^"]*"' | uniq -c | awk '{print $1}' | xargs
        - shell: cd ~/.claude/projects/-srv-app && grep -rl '"command":"echo MK_OF_SUBAGENT"' . | grep subagents | sed 's/agent-[a-z0-9]*/agent-ID/' | xargs
    one-reply: { mode: default, prompts: allow, steps: [ { say: Go., replies: [ { calls: [ { tool: Bash, input: { command: cd src } }, { tool: Bash, input: { command: touch b.txt && pwd } } ] }, { tool: Bash, input: { command: ls } }, { text: Done. } ] }, { cli: [ --version ] }, { shell: "grep '\"type\":\"tool_use\"' ~/.claude/projects/-srv-app/*.jsonl | grep -o '\"cwd\":\"[^\"]*\"' | cut -d'\"' -f4 | xargs\n" } ], look: { folders: { in: shell, index: 0 }, ranIn: { in: result, name: Bash, index: 1, match: "/srv[\\w/]*" } } }

- id: config-dir-moves-state
  base:
    files:
      ~/.claude/CLAUDE.md: MK_HOME
      /srv/config/CLAUDE.md: MK_MOVED
      /srv/config/settings.json: { json: { env: { SETTINGS: MK_MOVED_SETTINGS } } }
    settings: { user: { env: { SETTINGS: MK_HOME_SETTINGS } } }
    mode: bypassPermissions
    steps:
      - { say: Go., replies: [{ tool: Bash, input: { command: printenv SETTINGS } }] }
      - cli: [--version]
      - shell: ls -d ~/.claude/projects /srv/config/projects /srv/config/.claude.json 2>/dev/null | xargs
    look:
      loaded: { in: model, index: -1 }
      written: { in: shell, index: 0 }
  runs:
    moved: { env: { CLAUDE_CONFIG_DIR: /srv/config } }
    control: {}

- id: state-working-folders
  runs:
    session:
      mode: bypassPermissions
      env: { CLAUDE_CODE_ENABLE_SDK_FILE_CHECKPOINTING: '1' }
      files: { notes.txt: MK_BEFORE }
      steps:
        - say: Go.
          replies:
            - { tool: Bash, input: { command: ls } }
            - { tool: Read, input: { file_path: /srv/app/notes.txt } }
            - { tool: Edit, input: { file_path: /srv/app/notes.txt, old_string: BEFORE, new_string: AFTER } }
        - shell: ls ~/.claude/shell-snapshots | wc -l
        - shell: cat ~/.claude/file-history/*/*
      look:
        shellSnapshots: { in: shell, index: 0 }
        fileHistory: { in: shell, index: 1 }

- id: transcripts-expire
  base:
    files:
      ~/.claude/projects/-srv-app/11111111-1111-4111-8111-111111111111.jsonl: '{}'
      ~/.claude/projects/-srv-app/22222222-2222-4222-8222-222222222222.jsonl: '{}'
      ~/.claude/projects/-srv-app/memory/MEMORY.md: a
    steps:
      - shell: |
          cd ~/.claude/projects/-srv-app
          touch -d '31 days ago' 1111*.jsonl memory/MEMORY.md
          touch -d '29 days ago' 2222*.jsonl
      - say: Go.
      - shell: |
          cd ~/.claude/projects/-srv-app
          for second in $(seq 90); do [ -e 1111*.jsonl ] && sleep 1; done
          sleep 1; ls 11111111* 22222222* memory/* 2>/dev/null | cut -c1-8 | xargs
    look: { left: { in: shell, index: 1 } }
  runs:
    default: {}

- id: installed-plugin
  runs:
    installed:
      files:
        /opt/market/.claude-plugin/marketplace.json:
          json: { name: team, owner: { name: Team }, plugins: [{ name: kit, source: ./kit }] }
        /opt/market/kit/.claude-plugin/plugin.json: { json: { name: kit, version: 1.0.0 } }
        /opt/market/kit/skills/notes/SKILL.md: "---\ndescription: Notes\n---\nWrite."
        /opt/market/kit/hooks/hooks.json:
          json: { hooks: { SessionStart: [{ hooks: [{ type: command, command: echo MK_PLUGIN_HOOK }] }] } }
      steps:
        - cli: [plugin, marketplace, add, /opt/market]
        - cli: [plugin, install, kit@team]
        - shell: cd ~/.claude/plugins && ls installed_plugins.json known_marketplaces.json cache/*/*/*/skills/*/SKILL.md | xargs
        - say: Go.
        - restart: [--bare]
        - say: Go.
      look:
        stored: { in: shell, index: 0 }
        skills: { in: events, step: 3, where: { subtype: init }, pick: slash_commands, among: ['kit:notes'] }
        hookText: { in: model, step: 3 }
        bareSkills: { in: events, step: 5, where: { subtype: init }, pick: slash_commands, among: ['kit:notes'] }
        bareHookText: { in: model, step: 5 }
        bareRequests: { in: model, step: 5, as: count }

- id: prompt-history-file
  base:
    steps: [{ say: MK_FIRST }, { restart: [] }, { say: MK_SECOND }]
    look:
      prompts: { in: file, name: ~/.claude/history.jsonl, as: markers }
      fields: { in: file, name: ~/.claude/history.jsonl, occurrences: '"timestamp":\d+,"project":"/srv/app"' }
  runs:
    terminal: { surface: terminal, mode: default }
    headless: { surface: headless }
