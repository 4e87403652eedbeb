- id: agent-teams-opt-in
  statement: Agent teams are off by default. `CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS=1` turns them on, for example under `env` in user settings.
  asked: [how do I enable agent teams, teammates are not created, turn on swarm mode, multi-agent feature missing, set up several claudes working together, activate the experimental teams feature, asked for a team and got ordinary subagents]
  probe: teams-in-the-terminal
  expect:
    enabled: { idle: [scout] }
    disabled: { idle: [] }
  docs: { url: https://code.claude.com/docs/en/agent-teams, date: 2026-08-22 }

- id: agent-teams-headless
  statement: "Where an app drives `claude -p`, no team forms, even with teams enabled. A named worker is just a subagent there, and `~/.claude/teams/` is not created."
  asked: [agent teams with claude -p, teammates in CI, teams in the Agent SDK, swarm in GitHub Actions, non-interactive teammates do not spawn, run a team from a script]
  expect:
    enabled: { callResult: [MK_REPORT], taskType: [local_agent], teamFolder: false, sessionFolder: true }
    disabled: { callResult: [MK_REPORT], taskType: [local_agent] }
  docs: &docs { url: https://code.claude.com/docs/en/agent-teams, date: 2026-08-22 }

- id: agent-teams-no-create-tool
  statement: With teams enabled, a headless session has the Agent and SendMessage tools, and no `TeamCreate` or `TeamDelete`.
  asked: [TeamCreate tool not available, TeamDelete missing, "No such tool available: TeamCreate", spawnTeam is gone, how to create or clean up a team now]
  probe: agent-teams-headless
  expect:
    enabled: { tools: [Agent, SendMessage] }
    enabled-headless: { tools: [ Agent, SendMessage ] }
  docs: *docs

- id: agent-teams-named-agents
  statement: >-
    With teams enabled in the terminal, a general-purpose subagent that Claude names starts as a teammate, so a team can form without your asking. One with no name, or whose call asks for a worktree, stays a subagent.
  asked: [team started unexpectedly, subagents turn into teammates, how is a teammate spawned, agent teams vs subagents, unwanted teammates keep appearing, what makes a worker join the team]
  probe: teams-in-the-terminal
  expect:
    enabled: { idle: [scout] }
    unnamed: { idle: [], workerSees: { $includes: MK_TASK } }
    isolated: { idle: [scout], ranApart: true }
  docs: { url: https://code.claude.com/docs/en/agent-teams, date: 2026-08-22 }

- id: agent-teams-structure
  statement: A teammate has a conversation of its own, and can send the lead a message. On Opus 5 the team has no task list by default; with `CLAUDE_CODE_ENABLE_TODO_TOOLS=1` a teammate sees the tasks that the lead writes.
  asked: [how do teammates communicate, shared task list missing, teammate has no TaskList tool, teammate mailbox and inbox, coordinate and assign work among teammates, teammates cannot claim tasks with TaskUpdate]
  probe: teams-in-the-terminal
  expect:
    messages: { taskList: [MK_SHARED], leadSees: { $includes: MK_NOTE }, workerSees: { $excludes: MK_LEAD } }
    isolated: { leadTools: [SendMessage], workerTools: [SendMessage] }
  docs: { url: https://code.claude.com/docs/en/agent-teams, date: 2026-08-22 }

- id: teammate-context
  statement: >-
    A general-purpose teammate gets the project's `CLAUDE.md` and skills, and a prompt from the lead. It does not get the lead's conversation.
  asked: [do teammates read CLAUDE.md, teammate does not know what we discussed, what does a teammate inherit, team members start without chat history, what to put in the spawn prompt, can teammates use my skills]
  probe: teams-in-the-terminal
  expect:
    enabled: { workerSees: { $includes: [MK_PROJECT, MK_SKILL, MK_TASK], $excludes: MK_LEAD } }
  docs: { url: https://code.claude.com/docs/en/agent-teams, date: 2026-08-22 }

- id: teammate-permissions
  statement: A teammate's permission prompts appear in the lead's terminal. It inherits the lead's `acceptEdits` mode, but under a lead in `dontAsk` it still prompts.
  asked: [teammates keep asking for permission, do teammates inherit the permission mode, approve a teammate's command, lead flooded with approval requests, teammate stuck waiting for approval, auto-accept edits for the whole team]
  probe: teams-in-the-terminal
  expect:
    prompts: { written: true, screen: true, asks: true }
    dont-ask: { lead: [deny], screen: true, asks: true }
  docs: { url: https://code.claude.com/docs/en/agent-teams, date: 2026-08-22 }

- id: teammate-results-need-a-message
  statement: 'When a teammate goes idle, the lead gets its last message, cut off at about 4,000 characters, but not its earlier ones. To report anything else, the teammate sends a message.'
  asked: [lead never gets the teammate's results, teammate went idle without reporting, teammate output lost, idle notification without findings, orchestrator waits for a worker's report, collect deliverables from team members]
  probe: teams-in-the-terminal
  expect:
    steps: { leadSees: { $includes: MK_REPORT, $excludes: MK_THOUGHT } }
    messages: { leadSees: { $includes: MK_NOTE } }
    long-report: { leadSees: { $includes: MK_KEPT, $excludes: MK_CUT }, truncated: true }
  docs: { url: https://code.claude.com/docs/en/agent-teams, date: 2026-08-22 }
  docsSay: The notice that a teammate has stopped does not carry its output.

- id: agent-teams-limits
  statement: A teammate cannot start a teammate.
  asked: [nested teams, teammates cannot spawn other teammates, hierarchy of teams and sub-teams, can a team member recruit more members, only the lead adds teammates]
  probe: teams-in-the-terminal
  expect:
    nests: { refused: true }
  docs: { url: https://code.claude.com/docs/en/agent-teams, date: 2026-08-22 }

- id: agent-teams-size-and-cost
  statement: A team's token use grows with each teammate. Anthropic suggests starting with three to five teammates, and five or six tasks for each.
  asked: [how many teammates should I use, agent teams are expensive, team burns through my usage limit, optimal team size, swarm drains my quota, price of running parallel teammates]
  docs: *docs
  whyUnprobed: It is advice about a real model's work, and the probes use a scripted model.

- id: subagent-resumed-by-message
  statement: Without teams, Claude can send a message to a named subagent that has finished. It resumes with its earlier conversation.
  asked: [continue a finished subagent, follow-up question to an agent, resume an agent with its context, reuse the same subagent instead of starting fresh, wake a completed agent, multi-turn dialogue with a subagent]
  expect:
    named: { resumedSees: [MK_TASK, MK_REPORT, MK_FOLLOW_UP], mainSees: { $includes: MK_SECOND_REPORT } }
  docs: { url: https://code.claude.com/docs/en/sub-agents, date: 2026-08-22 }

- id: subagents-message-each-other
  statement: Without teams, one subagent can send a message to another that has a name.
  asked: [can subagents talk to each other, agent-to-agent communication, SendMessage without a team, peer messaging between sibling agents, hand off findings directly to another worker, inter-agent chat]
  expect:
    siblings: { firstSees: [MK_NOTE] }
  docs: *docs
  belief: Subagents can only report to their caller, and only teammates can message each other.
