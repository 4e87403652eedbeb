- id: unknown-skill
  text: "Unknown skill: <name>"
  cause: No skill of that name loaded. One cause is a file at `.claude/skills/notes.md`, with no folder of its own.
  fix: Move it to `.claude/skills/notes/SKILL.md`.
  claim: message-unknown-skill
  see: /reference/skills/#where-skills-load-and-which-one-wins
  playground: skills
  question:
    kind: skills
    files: { .claude/skills/notes.md: "---\ndescription: Takes notes\n---\nTake notes.\n" }
  answer: { commands: { $excludes: notes }, skills: [] }

- id: skill-not-for-model
  text: Skill <name> cannot be used with Skill tool due to disable-model-invocation
  cause: "Claude called a skill that has `disable-model-invocation: true`, and you had not mentioned it as `/name`."
  fix: Type the skill’s `/name` yourself, or remove the field.
  claim: message-skill-not-for-model
  see: /reference/skills/#who-can-invoke-a-skill
  playground: skills
  question:
    kind: skills
    files: { .claude/skills/release/SKILL.md: "---\ndescription: Releases\ndisable-model-invocation: true\n---\nRelease.\n" }
  answer: { commands: { $includes: release }, summary: { $includes: not described to Claude } }

- id: skill-command-refused
  text: 'Shell command permission check failed for pattern "<command>": This command requires approval'
  cause: Claude called a skill with an inline command that no rule allows, in a headless run.
  fix: "Allow the command in the skill’s frontmatter, as in `allowed-tools: Bash(npm test)`."
  claim: message-skill-command-refused
  see: /reference/skills/#what-happens-when-a-skill-runs
  playground: permissions
  question:
    kind: permission
    call: { tool: Bash, input: { command: npm test } }
    files: { /srv/app/.claude/skills/report/SKILL.md: "---\ndescription: Reports\n---\n!`npm test`\n" }
    invokedSkill: report
  answer: { decision: ask, decidedBy: no-rule }

- id: agent-not-found
  text: Agent type '<name>' not found
  cause: No subagent of that name loaded. One cause is a file with no `description`.
  fix: Give the file a `name` and a `description`, and call it by that `name`.
  claim: message-agent-not-found
  see: /reference/subagents/#write-one
  playground: skills
  question:
    kind: skills
    files: { .claude/agents/helper.md: "---\nname: helper\n---\nHelp.\n" }
  answer: { codes: { $includes: no-description } }

- id: agent-zero-tools
  text: Agent '<name>' would be spawned with zero tools — refusing
  cause: "No entry in the subagent’s `tools` names a tool, as with `tools: read, grep` in lower case."
  fix: Spell each name as the tool does, such as `Read`.
  claim: message-agent-zero-tools
  see: /reference/subagents/#which-tools-it-gets
  playground: skills
  question:
    kind: skills
    files: { .claude/agents/reviewer.md: "---\nname: reviewer\ndescription: Reviews\ntools: read, grep\n---\nReview.\n" }
  answer: { codes: { $includes: zero-tools } }
