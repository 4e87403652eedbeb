- id: skill
  term: Skill
  definition: A folder with a `SKILL.md` file, whose instructions enter the conversation when you type its name or Claude calls it.
  see: /reference/skills/

- id: skill-listing
  term: Skill listing
  definition: The names and descriptions of the skills, sent to the model at the start of a session. It has a budget of characters.
  see: /reference/skills/#what-claude-sees-of-a-skill

- id: frontmatter
  term: Frontmatter
  definition: The YAML fields between two `---` lines at the top of a skill, subagent or rules file.
  see: /reference/skills/#when-the-frontmatter-is-malformed

- id: plugin
  term: Plugin
  definition: A package of skills, subagents, hooks and MCP servers. Its skills and subagents are named `plugin:name`.
  see: /reference/skills/#where-skills-load-and-which-one-wins

- id: subagent
  term: Subagent
  definition: A separate conversation that Claude starts for one task, with its own prompt and tools. Its last message comes back as the result.
  see: /reference/subagents/

- id: agent-team
  term: Agent team
  definition: An interactive session, the lead, together with the teammates that it starts, each with a conversation of its own.
  see: /reference/agent-teams/
