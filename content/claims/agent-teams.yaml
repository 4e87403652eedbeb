- id: agent-teams-opt-in
  statement: Agent teams are experimental, and off until `CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS` is set to `1` in the environment or under `env` in settings.
  docs: &docs { url: https://code.claude.com/docs/en/agent-teams, date: 2026-08-22 }
  whyUnprobed: &interactive Teams form only in an interactive terminal session, and the probes are headless.

- id: agent-teams-headless
  statement: A headless run forms no team, even with teams enabled. An agent that Claude names runs as an ordinary subagent, and `~/.claude/teams/` is not created.
  expect:
    enabled: { callResult: [MK_REPORT], taskType: [local_agent], teamFolder: false, sessionFolder: true }
    disabled: { callResult: [MK_REPORT], taskType: [local_agent] }
  docs: *docs

- id: agent-teams-no-create-tool
  statement: With teams enabled, a headless session has the Agent and SendMessage tools, and no `TeamCreate` or `TeamDelete`.
  probe: agent-teams-headless
  expect:
    enabled: { tools: [Agent, SendMessage] }
  docs: *docs

- id: agent-teams-named-agents
  statement: With teams enabled in an interactive session, a subagent that Claude names starts as a teammate, so a team can form without your asking.
  docs: *docs
  whyUnprobed: *interactive

- id: agent-teams-structure
  statement: A team has one lead and several teammates. Each has its own context window, and they coordinate through direct messages and a shared task list.
  docs: *docs
  whyUnprobed: *interactive

- id: teammate-context
  statement: A teammate loads the project's CLAUDE.md, MCP servers and skills, and gets a prompt from the lead. It does not get the lead's conversation.
  docs: *docs
  whyUnprobed: *interactive

- id: teammate-permissions
  statement: Teammates start in the lead's permission mode, and their prompts appear in the lead's session.
  docs: *docs
  whyUnprobed: *interactive

- id: teammate-results-need-a-message
  statement: The lead is told when a teammate stops, but gets its output only if the teammate sends it or writes it to the task list.
  docs: *docs
  whyUnprobed: *interactive

- id: agent-teams-limits
  statement: A session has one team, teammates cannot start teammates, and `/resume` does not restore teammates that ran in the lead's process.
  docs: *docs
  whyUnprobed: *interactive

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
