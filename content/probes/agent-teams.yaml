- id: agent-teams-headless
  base:
    threads: { worker: { when: TASK, replies: [{ text: MK_REPORT }] } }
    calls:
      - { tool: Agent, input: { name: scout, description: Work, prompt: TASK, run_in_background: false } }
    look:
      callResult: { in: result, name: Agent }
      taskType: { in: events, where: { subtype: task_started }, pick: task_type }
      teamFolder: { in: file, name: ~/.claude/teams, as: exists }
      sessionFolder: { in: file, name: ~/.claude/projects, as: exists }
      tools: { in: tools, among: [Agent, SendMessage, TeamCreate, TeamDelete] }
  runs:
    enabled:
      settings: { user: { env: { CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS: '1' } } }
    disabled: {}
    enabled-headless: { settings: { user: { env: { CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS: "1" } } }, surface: headless }

- id: subagent-resumed-by-message
  runs:
    named:
      threads: { worker: { when: MK_TASK, replies: [{ text: MK_REPORT }, { text: MK_SECOND_REPORT }] } }
      steps:
        - say: Go.
          replies:
            - { tool: Agent, input: { name: scout, description: Work, prompt: MK_TASK, run_in_background: false } }
            - { tool: SendMessage, input: { to: scout, summary: More work, message: MK_FOLLOW_UP } }
        - { waitFor: MK_SECOND_REPORT, timeoutMs: 50000 }
      look:
        resumedSees: { in: model, thread: worker, index: 1 }
        mainSees: { in: model }

- id: subagents-message-each-other
  runs:
    siblings:
      threads:
        first: { when: TASK_FIRST }
        second:
          when: TASK_SECOND
          replies: [{ tool: SendMessage, input: { to: scout, summary: A note, message: MK_NOTE } }]
      steps:
        - say: Go.
          replies:
            - { tool: Agent, input: { name: scout, description: Work, prompt: TASK_FIRST, run_in_background: false } }
            - { tool: Agent, input: { name: critic, description: Work, prompt: TASK_SECOND, run_in_background: false } }
        - { waitFor: MK_NOTE, timeoutMs: 50000 }
      look:
        firstSees: { in: model, thread: first }

- id: teams-in-the-terminal
  base:
    surface: terminal
    mode: default
    settings: { user: { env: { CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS: '1' } } }
    files: { CLAUDE.md: MK_PROJECT, .claude/skills/deploy/SKILL.md: "---\ndescription: MK_SKILL\n---\nDeploy." }
    programs: [make]
    threads: { worker: { when: MK_TASK, replies: [{ text: MK_REPORT }] } }
    steps:
      - { say: Go MK_LEAD., replies: [{ tool: Agent, input: { name: scout, description: Work, prompt: MK_TASK } }] }
      - { sleepMs: 8000 }
    hooks: [{ event: TeammateIdle }]
    look:
      idle: { in: hook, name: TeammateIdle, pick: teammate_name }
      workerSees: { in: model, thread: worker }
      leadSees: { in: model }
  runs:
    enabled: {}
    disabled: { settings: { user: {} } }
    unnamed:
      steps:
        - { say: Go., replies: [{ tool: Agent, input: { description: Work, prompt: MK_TASK } }] }
        - { sleepMs: 6000 }
    messages:
      env: { CLAUDE_CODE_ENABLE_TODO_TOOLS: '1' }
      steps:
        - { say: Go MK_LEAD., replies: [{ tool: TaskCreate, input: { subject: MK_SHARED, description: Work } }, { tool: Agent, input: { name: scout, description: Work, prompt: MK_TASK } }] }
        - { sleepMs: 8000 }
      threads:
        worker:
          when: MK_TASK
          replies:
            - { tool: TaskList }
            - { tool: SendMessage, input: { to: team-lead, summary: A note, message: MK_NOTE } }
            - { text: MK_REPORT }
      look: { taskList: { in: result, thread: worker, name: TaskList } }
    steps:
      threads:
        worker:
          when: MK_TASK
          replies: [{ text: MK_THOUGHT, calls: [{ tool: Bash, input: { command: pwd } }] }, { text: MK_REPORT }]
    prompts:
      mode: acceptEdits
      prompts: none
      threads:
        worker:
          when: MK_TASK
          replies:
            - { tool: Write, input: { file_path: /srv/app/a.txt, content: a } }
            - { tool: Bash, input: { command: make MK_ASKED } }
      look:
        written: { in: file, name: a.txt, as: exists }
        screen: { in: screen, contains: make MK_ASKED }
        asks: { in: screen, contains: Do you want to proceed }
    dont-ask:
      mode: dontAsk
      prompts: none
      threads: { worker: { when: MK_TASK, replies: [{ tool: Bash, input: { command: make MK_ASKED } }] } }
      steps:
        - say: Go.
          replies:
            - { tool: Bash, input: { command: make } }
            - { tool: Agent, input: { name: scout, description: Work, prompt: MK_TASK } }
        - { sleepMs: 8000 }
      look:
        lead: { in: decision, thread: main, name: Bash }
        screen: { in: screen, contains: make MK_ASKED }
        asks: { in: screen, contains: Do you want to proceed }
    isolated:
      args: [--model, claude-opus-5]
      threads: { apart: { when: MK_APART } }
      steps:
        - shell: git commit -q --allow-empty -m start
        - say: Go.
          replies:
            - { tool: Agent, input: { name: apart, isolation: worktree, description: Work, prompt: MK_APART } }
            - { tool: Agent, input: { name: scout, description: Work, prompt: MK_TASK } }
        - { sleepMs: 8000 }
      look:
        ranApart: { in: model, thread: apart, contains: MK_APART }
        leadTools: { in: tools, among: [SendMessage, TaskCreate, TaskList] }
        workerTools: { in: tools, thread: worker, among: [SendMessage, TaskCreate, TaskList] }
    nests:
      threads:
        worker:
          when: MK_TASK
          replies: [{ tool: Agent, input: { name: second, description: Work, prompt: INNER } }]
      look: { refused: { in: result, thread: worker, name: Agent, contains: cannot spawn } }
    exit-2:
      hooks:
        - { event: TeammateIdle, script: '[ -e /tmp/once ] && exit 0; : > /tmp/once; echo MK_FEEDBACK >&2; exit 2' }
    long-report: { threads: { worker: { when: MK_TASK, replies: [ { text: word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word word MK_KEPT word word word MK_CUT } ] } }, look: { truncated: { in: model, contains: result truncated } } }
    exit-2-no-such-file: { hooks: [ { event: TeammateIdle, script: "[ -e /tmp/once ] && exit 0; : > /tmp/once; echo 'MK_FEEDBACK report.txt: No such file or directory' >&2; exit 2" } ] }
