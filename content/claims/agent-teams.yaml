- id: agent-teams-opt-in
  statement: Agent teams are off until `CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS` is set to `1`, as under `env` in user settings.
  probe: teams-in-the-terminal
  expect:
    enabled: { idle: [scout] }
    disabled: { idle: [] }
  docs: { url: https://code.claude.com/docs/en/agent-teams, date: 2026-08-22 }

- id: agent-teams-headless
  statement: A headless run forms no team, even with teams enabled. An agent that Claude names runs as an ordinary subagent, and `~/.claude/teams/` is not created.
  expect:
    enabled: { callResult: [MK_REPORT], taskType: [local_agent], teamFolder: false, sessionFolder: true }
    disabled: { callResult: [MK_REPORT], taskType: [local_agent] }
  docs: &docs { url: https://code.claude.com/docs/en/agent-teams, date: 2026-08-22 }

- id: agent-teams-no-create-tool
  statement: With teams enabled, a headless session has the Agent and SendMessage tools, and no `TeamCreate` or `TeamDelete`.
  probe: agent-teams-headless
  expect:
    enabled: { tools: [Agent, SendMessage] }
  docs: *docs

- id: agent-teams-named-agents
  statement: With teams enabled in the terminal, a subagent that Claude names starts as a teammate, so a team can form without your asking. One with no name stays a subagent.
  probe: teams-in-the-terminal
  expect:
    enabled: { idle: [scout] }
    unnamed: { idle: [], workerSees: { $includes: MK_TASK } }
  docs: { url: https://code.claude.com/docs/en/agent-teams, date: 2026-08-22 }

- id: agent-teams-structure
  statement: A teammate has a conversation of its own. It can send the lead a message, and it sees the task list that the lead writes.
  probe: teams-in-the-terminal
  expect:
    messages: { taskList: [MK_SHARED], leadSees: { $includes: MK_NOTE }, workerSees: { $excludes: MK_LEAD } }
  docs: { url: https://code.claude.com/docs/en/agent-teams, date: 2026-08-22 }

- id: teammate-context
  statement: A teammate gets the project's `CLAUDE.md` and skills, and a prompt from the lead. It does not get the lead's conversation.
  probe: teams-in-the-terminal
  expect:
    enabled: { workerSees: { $includes: [MK_PROJECT, MK_SKILL, MK_TASK], $excludes: MK_LEAD } }
  docs: { url: https://code.claude.com/docs/en/agent-teams, date: 2026-08-22 }

- id: teammate-permissions
  statement: A teammate starts in the lead's permission mode, and its prompts appear in the lead's terminal.
  probe: teams-in-the-terminal
  expect:
    prompts: { written: true, screen: true, asks: true }
  docs: { url: https://code.claude.com/docs/en/agent-teams, date: 2026-08-22 }

- id: teammate-results-need-a-message
  statement: When a teammate goes idle, the lead gets its last message. What it said before that arrives only if the teammate sends it.
  probe: teams-in-the-terminal
  expect:
    steps: { leadSees: { $includes: MK_REPORT, $excludes: MK_THOUGHT } }
    messages: { leadSees: { $includes: MK_NOTE } }
  docs: { url: https://code.claude.com/docs/en/agent-teams, date: 2026-08-22 }
  docsSay: The notice that a teammate has stopped does not carry its output.

- id: agent-teams-limits
  statement: A teammate cannot start a teammate.
  probe: teams-in-the-terminal
  expect:
    nests: { refused: true }
  docs: { url: https://code.claude.com/docs/en/agent-teams, date: 2026-08-22 }

- id: agent-teams-size-and-cost
  statement: A team's token use grows with each teammate. Anthropic suggests starting with three to five teammates, and five or six tasks for each.
  docs: *docs
  whyUnprobed: It is advice about a real model's work, and the probes use a scripted model.

- id: subagent-resumed-by-message
  statement: Without teams, Claude can send a message to a named subagent that has finished. It resumes with its earlier conversation.
  expect:
    named: { resumedSees: [MK_TASK, MK_REPORT, MK_FOLLOW_UP], mainSees: { $includes: MK_SECOND_REPORT } }
  docs: { url: https://code.claude.com/docs/en/sub-agents, date: 2026-08-22 }

- id: subagents-message-each-other
  statement: Without teams, one subagent can send a message to another that has a name.
  expect:
    siblings: { firstSees: [MK_NOTE] }
  docs: *docs
  belief: Subagents can only report to their caller, and only teammates can message each other.
