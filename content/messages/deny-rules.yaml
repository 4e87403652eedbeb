- id: bash-denied
  text: Permission to use Bash with command <command> has been denied
  cause: "A deny rule stopped the command. It need not be a `Bash` rule: `Read(.env)` stops `cat .env`."
  fix: Find the rule on the Deny tab of `/permissions`, and narrow it or move it to `ask`.
  claim: message-bash-denied
  see: /reference/permissions/#which-rule-wins
  playground: permissions
  question:
    kind: permission
    call: { tool: Bash, input: { command: git push origin main } }
    settings: { project: { permissions: { deny: [Bash(git push *)] } } }
  answer: { decision: deny, decidedBy: rule }

- id: file-denied
  text: File is in a directory that is denied by your permission settings
  cause: A `Read` deny rule covers the file that Claude reads, or an `Edit` deny rule the one that it writes. The message says "directory" for a rule on one file too.
  fix: Narrow the rule, if it covers more than you meant.
  claim: message-file-denied
  see: /reference/permissions/#protect-a-file
  playground: permissions
  question:
    kind: permission
    call: { tool: Read, input: { file_path: /srv/app/.env } }
    settings: { project: { permissions: { deny: [Read(.env)] } } }
  answer: { decision: deny, decidedBy: rule }

- id: read-rule-stops-edit
  text: File is covered by a Read deny rule in your permission settings and cannot be edited
  cause: Claude tried to edit a file under a `Read` deny rule.
  fix: Narrow the `Read` rule, or make the edit yourself.
  claim: message-read-rule-stops-edit
  see: /reference/permissions/#protect-a-file
  playground: permissions
  question:
    kind: permission
    call: { tool: Edit, input: { file_path: /srv/app/.env, old_string: Secret, new_string: b } }
    settings: { project: { permissions: { deny: [Read(.env)] } } }
  answer: { decision: deny, decidedBy: rule }

- id: fetch-denied
  text: WebFetch denied access to domain:<host>
  cause: A `WebFetch(domain:…)` deny rule names the host.
  fix: Remove the rule, or move it to `ask`.
  claim: message-fetch-denied
  see: /reference/permissions/#web-fetches
  playground: permissions
  question:
    kind: permission
    call: { tool: WebFetch, input: { url: https://example.com/, prompt: Summarise it } }
    settings: { project: { permissions: { deny: [WebFetch(domain:example.com)] } } }
  answer: { decision: deny, decidedBy: rule }

- id: no-such-tool
  text: "No such tool available: <tool>"
  cause: Claude called a tool that the session does not have. One cause is a deny rule that names the whole tool, such as `mcp__github__create_issue`.
  fix: Look for the name among your deny rules. For an MCP tool, also check its server with `claude mcp list`.
  claim: message-no-such-tool
  see: /reference/permissions/#mcp-tools
  playground: permissions
  question:
    kind: permission
    call: { tool: mcp__github__create_issue, input: {} }
    settings: { project: { permissions: { deny: [mcp__github__create_issue] } } }
  answer: { decision: deny, decidedBy: rule }

- id: agent-denied
  text: Agent type '<name>' has been denied by permission rule '<rule>' from <scope>
  cause: A deny rule such as `Agent(Explore)` names the subagent.
  fix: Remove the rule from the file that the message names.
  claim: message-agent-denied
  see: /reference/permissions/#subagents-and-skills
  playground: permissions
  question:
    kind: permission
    call: { tool: Agent, input: { subagent_type: Explore, description: Look, prompt: Look } }
    settings: { project: { permissions: { deny: [Agent(Explore)] } } }
  answer: { decision: deny, decidedBy: rule }

- id: skill-denied
  text: Skill execution blocked by permission rules
  cause: Claude called a skill that a deny rule such as `Skill(deploy)` names.
  fix: Remove the rule, or move it to `ask`.
  claim: message-skill-denied
  see: /reference/permissions/#subagents-and-skills
  playground: permissions
  question:
    kind: permission
    call: { tool: Skill, input: { skill: deploy } }
    settings: { project: { permissions: { deny: [Skill(deploy)] } } }
  answer: { decision: deny, decidedBy: rule }
