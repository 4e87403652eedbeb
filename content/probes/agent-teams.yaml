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
