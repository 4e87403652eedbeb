- id: subagent-precedence
  statement: Of subagents with one name, a managed one wins, then one from `--agents`, then the project's, then a personal one.
  asked: [user vs project agent priority, wrong agent definition is used, override a team agent, where do I put agent files, global agents for all my repositories, home directory agent shadowed by the repo, agent scope resolution order]
  expect:
    same-names: { four: MK_MANAGED, three: MK_FLAG, two: MK_PROJECT }
  docs: &docs { url: https://code.claude.com/docs/en/sub-agents, date: 2026-08-22 }

- id: subagent-name-from-field
  statement: A project subagent is known by its `name` field, not by its file's name or its subfolder of `agents/`.
  asked: [agent filename vs name, organise agents in subdirectories, rename an agent, calling an agent by its filename fails, group agents in category folders, which identifier does subagent_type use]
  probe: subagent-precedence
  expect:
    same-names: { two: MK_PROJECT, offered: { $includes: two, $excludes: ['team:two', other-file-name, 'team:other-file-name'] } }
  docs: *docs

- id: subagent-plugin-namespace
  statement: "A plugin's subagent is named `plugin:name`, so it loads beside one of the same name. Subfolders of `agents/` go between the two, unless `plugin.json` lists the file itself under `agents`. Without frontmatter it takes its file's name."
  asked: [how do I call a plugin agent, plugin agent type not found, override a plugin's agent, agent needs the plugin prefix, fully qualified agent name, bare agent name fails after packaging]
  probe: subagent-precedence
  expect:
    same-names: { one: MK_PERSONAL, plugin: MK_PLUGIN, offered: { $includes: 'tools:team:unnamed' } }
    listed: { offered: [ tools:audit ] }
  docs: *docs
  belief: A personal or project subagent replaces a plugin's subagent of the same name.

- id: subagent-duplicate-name
  statement: Of two files with one `name` in the same `agents/` folder, only one loads.
  asked: [copied agent file does not appear, two agents with the same name]
  probe: subagent-precedence
  expect:
    same-names: { twinLines: 1 }
  docs: *docs

- id: subagent-parent-folders
  statement: Subagents load from the working directory and its parents in the repository, and the nearest wins. A subfolder's are not offered at launch.
  asked: [agents in a monorepo package, nested .claude/agents not discovered, agents when started in a subdirectory]
  expect:
    at-root: { offered: [MK_ROOT_A, MK_ROOT_B] }
    in-web: { offered: [MK_ROOT_A, MK_WEB_B] }
  docs: *docs

- id: subagent-file-added
  statement: "A file added to an existing `.claude/agents/` folder in the directory where you started Claude Code is offered to Claude in the running session."
  asked: [restart needed for a new agent, hot reload agents, create an agent mid-session, refresh the agent list without quitting, are agents only scanned at startup, use an agent that I just wrote]
  expect:
    mid-session: { before: [MK_OLD], after: { $includes: MK_NEW } }
  docs: *docs

- id: agents-command-removed
  statement: '`/agents` opens no manager. It answers that the wizard was removed, and points to `.claude/agents/`.'
  asked: [/agents no longer works, how do I create a subagent, where is the agent wizard, interactive agent creator is gone, manage or edit agents from a menu, make my first custom agent]
  expect:
    typed: { saysRemoved: true, namesFolder: true, requests: 0 }
  docs: *docs
  belief: '`/agents` opens an interactive manager that creates subagents.'

- id: subagent-required-fields
  statement: A project subagent is skipped if it has no `name`, no `description`, frontmatter that cannot be read, or a name that holds `:` or starts with `-`. A headless run prints no warning.
  asked: [custom agent not showing up, Agent type not found. Available agents, subagent not detected, agents directory ignored, claude cannot find my agent, minimal agent frontmatter, agent markdown template, only built-in agents are available, mandatory fields in an agent definition, my agent is not registered]
  expect:
    files: { described: { $includes: MK_GOOD, $excludes: [MK_NO_NAME, MK_COLON, MK_DASH, MK_BROKEN] }, offered: [good], warned: 0 }
    files-headless: { described: { $includes: MK_GOOD, $excludes: [ MK_NO_NAME, MK_COLON, MK_DASH, MK_BROKEN ] }, offered: [ good ], warned: 0 }
  docs: *docs

- id: subagent-name-any-case
  statement: A subagent's `name` may hold capitals and spaces.
  asked: [allowed characters in an agent name, uppercase agent name]
  probe: subagent-required-fields
  expect:
    files: { described: { $includes: MK_CAPITALS } }
  docs: *docs
  docsSay: A name uses lower-case letters and hyphens.

- id: subagent-description-decides-use
  statement: Claude decides when to delegate from a subagent's `description`. A phrase such as "use proactively" encourages it.
  asked: [claude never uses my subagent, automatic delegation not working, make claude pick my agent, main agent does the work itself instead of delegating, route tasks to a specialist, MUST BE USED in an agent description, auto-invoke a reviewer agent]
  docs: *docs
  whyUnprobed: Delegating is the model's judgement, and the probes use a scripted model.

- id: built-in-subagents
  statement: 'A headless session has five built-in subagents: `Explore`, `Plan`, `general-purpose`, `claude` and `statusline-setup`.'
  asked: [default agent types, which agents come with claude code, values for subagent_type, stock agents out of the box, what is the general-purpose agent, Task tool agent types]
  expect:
    launched: { offered: [claude, Explore, general-purpose, Plan, statusline-setup] }
    launched-headless: { offered: [ claude, Explore, general-purpose, Plan, statusline-setup ] }
  docs: *docs

- id: explore-and-plan-tools
  statement: '`Explore` and `Plan` have no Edit, Write or Agent tool, but they do have Bash. `general-purpose` has all of them.'
  asked: [is the Explore agent read-only, can the Plan agent run commands, Explore cannot write files]
  probe: built-in-subagents
  expect:
    launched: { exploreTools: [Read, Bash], planTools: [Read, Bash], generalTools: [Read, Bash, Edit, Write, Agent] }
  docs: *docs

- id: explore-inherits-model
  statement: In a session on Sonnet, `Explore` by default runs on that same model, not on Haiku.
  asked: [which model does Explore use, Explore agent is expensive, run searches on a cheaper model, codebase exploration burns quota, does Explore still use Haiku, search agent billed at the main model's price]
  probe: built-in-subagents
  expect:
    launched: { exploreModel: [claude-sonnet-4-6] }
  docs: *docs
  belief: '`Explore` always runs on Haiku.'

- id: explore-and-plan-skip-claude-md
  statement: >-
    `Explore` and `Plan` start with neither the project's `CLAUDE.md` nor the git status. `general-purpose` starts with both.
  asked: [Explore agent ignores project instructions, Plan agent does not follow conventions, built-in agents and memory files, research agent unaware of repo guidelines, planning subagent misses my architecture rules, exploration disregards my standards]
  probe: built-in-subagents
  expect:
    launched:
      exploreSees: []
      planSees: []
      generalSees: [MK_CLAUDE_MD]
      exploreGitStatus: false
      planGitStatus: false
      generalGitStatus: true
  docs: *docs

- id: subagent-overrides-built-in
  statement: A subagent with exactly the name of a built-in one replaces it. One that differs in case, such as `plan`, loads beside it.
  asked: [customise the Explore agent, replace a default agent]
  probe: subagent-precedence
  expect:
    same-names: { explore: MK_MY_EXPLORE, exploreLines: 1, offered: { $includes: [plan, Plan] } }
  docs: *docs

- id: subagent-context
  statement: "A custom subagent starts with its file's body as its system prompt, the task that Claude wrote, `CLAUDE.md` and, if it has the Skill tool, the skill listing. It also gets the git status, unless it is named `Explore` or `Plan`. It does not see the conversation."
  asked: [do subagents read CLAUDE.md, subagent does not know what we discussed, what context does an agent inherit, pass information to a subagent, subagent cannot see skills, does a Task get the parent's chat history, sub-agent starts from a blank slate, separate context window per agent, what to include when delegating]
  expect:
    custom:
      systemPrompt: [MK_PROMPT]
      messages: { $includes: [MK_CLAUDE_MD, MK_TASK, MK_OTHER_LINE], $excludes: MK_HISTORY }
      gitStatus: true
      main: { $includes: MK_HISTORY }
    reduced: { withoutSkillTool: [MK_CLAUDE_MD] }
    named-like-built-in: { ExploreSees: [ MK_CLAUDE_MD ], ExploreGitStatus: false, PlanSees: [ MK_CLAUDE_MD ], PlanGitStatus: false, workerSees: [ MK_CLAUDE_MD ], workerGitStatus: true }
  docs: *docs

- id: subagent-omit-claude-md
  statement: 'A subagent with `omitClaudeMd: true` starts without the project''s `CLAUDE.md`.'
  asked: [keep project instructions out of an agent, reduce a subagent's startup tokens]
  probe: subagent-context
  expect:
    reduced: { omitting: [MK_OTHER_LINE], withoutSkillTool: [MK_CLAUDE_MD] }
  earlier:
    2.1.251: The field is ignored, and the subagent gets `CLAUDE.md`.

- id: subagent-returns-last-message
  statement: The main conversation sees a subagent's description and its last message, and neither its prompt nor the files that it read.
  asked: [subagent output is lost, what does the parent get back, do subagents save context, parent only gets a summary, offload verbose work to keep the main chat small, orchestrator cannot see intermediate steps]
  probe: subagent-context
  expect:
    custom:
      messages: { $includes: MK_FILE }
      main: { $includes: [MK_DESCRIPTION, MK_REPORT], $excludes: [MK_PROMPT, MK_FILE] }
  docs: *docs

- id: subagent-preloads-skills
  statement: >-
    A subagent's `skills` field puts the bodies of skills from Claude's listing into its context at the start. A skill that sets `disable-model-invocation` is left out.
  asked: [give a skill to an agent, skills field not injected, subagent does not follow its skill, attach domain knowledge to an agent, autoload skills when an agent spawns, combine skills with sub-agents]
  probe: subagent-context
  expect:
    custom: { messages: { $includes: MK_PRELOADED, $excludes: [MK_MANUAL, MK_OTHER_BODY] } }
  docs: *docs

- id: subagent-inherits-tools
  statement: >-
    Without `tools`, a subagent in the foreground gets the session's MCP tools and most of its built-in ones. Naming them does not give it `AskUserQuestion`, `EnterPlanMode`, `ScheduleWakeup` or `Workflow`, nor `ExitPlanMode` unless it has `permissionMode: plan`.
  asked: [subagent cannot ask the user a question, can subagents use MCP, default tools of an agent, tool not available inside a subagent, agent cannot ask clarifying questions, what if I omit the tools line, interactive interview from a sub-agent]
  probe: subagent-tools
  expect:
    inherited: &inherited
      subagents:
        - name: a
          path: .claude/agents/a.md
          tools: [Agent, Bash, CronCreate, CronDelete, CronList, Edit, EnterWorktree, ExitWorktree, ListAgents, Monitor, NotebookEdit, Read, ReportFindings, SendMessage, Skill, TaskStop, WebFetch, WebSearch, Write, mcp__db__query, mcp__github__create_pr, mcp__github__get_issue]
    allowlist: { subagents: { $includes: { name: b, path: .claude/agents/b.md, tools: [Read] } } }
    exceptions: { subagents: { $includes: { name: a, path: .claude/agents/a.md, tools: [ExitPlanMode, Read] } } }
  earlier:
    2.1.251: The same, without the Monitor tool.
  docs: *docs

- id: subagent-allowed-tools-ignored
  statement: >-
    `allowed-tools` is a skill's field, and a subagent ignores it. With `allowed-tools: Read` the subagent still has Bash and Write.
  asked: [agent tool restriction not enforced, read-only agent edits files, allowed-tools vs tools, subagent has all tools, copied command frontmatter into an agent, wrong key for agent tool limits, agent shows All tools despite my list]
  probe: subagent-ignored-keys
  expect:
    allowed-tools: { tools: [Read, Bash, Write] }
    tools: { tools: [Read] }

- id: subagent-tools-allowlist
  statement: "A list of names in `tools` limits a subagent to those tools, plus any that its other fields add, such as `memory`. For a server named `github`, `mcp__github` or `mcp__github__*` stands for all of its tools."
  asked: [restrict an agent's tools, make a read-only subagent, give an agent one MCP server, subagent has no MCP tools, least privilege for a reviewer agent, whitelist tools per agent, grant all playwright tools to an agent]
  probe: subagent-tools
  expect:
    allowlist:
      subagents:
        $includes:
          - { name: a, path: .claude/agents/a.md, tools: [Edit, Read, mcp__github__create_pr, mcp__github__get_issue] }
          - { name: h, path: .claude/agents/h.md, tools: [Edit, Read, WebFetch, Write] }
    exceptions:
      subagents: { $includes: { name: b, path: .claude/agents/b.md, tools: [Read, mcp__github__create_pr, mcp__github__get_issue] } }
  docs: *docs

- id: subagent-disallowed-tools
  statement: '`disallowedTools` removes tools from a subagent, even those that `tools` names. Case matters: `write` does not remove Write.'
  asked: [block a tool for one agent, agent denylist, disallowedTools not working, everything except Write and Edit, forbid an agent from modifying files, blacklist tools in agent frontmatter]
  probe: subagent-tools
  expect:
    denylist: { subagents: { $includes: { name: a, path: .claude/agents/a.md, tools: [Read, mcp__db__query] } } }
    exceptions: { subagents: { $includes: { name: c, path: .claude/agents/c.md, tools: [Read, Write] } } }
  docs: *docs

- id: subagent-tool-patterns-ignored
  statement: >-
    A command pattern in a subagent's tool lists is ignored. `tools: Bash(npm test)` gives all of Bash and approves nothing, and `disallowedTools: Bash(rm *)` removes all of Bash.
  asked: [limit a subagent to certain commands, agent runs commands outside its list, subagent lost Bash entirely, subagent still asks for permission, git-only shell access for an agent, scoped Bash in agent frontmatter, fine-grained command permissions per agent]
  expect:
    granted: { decisions: [allow, ask] }
    removed: { subagents: [{ name: a, path: .claude/agents/a.md, tools: [Read] }] }
  belief: '`tools: Bash(git diff *)` limits a subagent to that command.'

- id: subagent-unknown-tools
  statement: "An unknown name in a subagent's `tools` is dropped, such as `bash` in lower case or `MultiEdit`. `Web*` and `mcp__*` grant nothing."
  asked: [agent is missing a tool that I listed, wildcard in agent tools, lowercase tool names]
  probe: subagent-tools
  expect:
    allowlist: { subagents: { $includes: { name: c, path: .claude/agents/c.md, tools: [Read] } } }

- id: subagent-zero-tools
  statement: A subagent whose `tools` holds only unknown names, with no other field that adds a tool, is still offered to Claude but does not launch.
  asked: [agent would be spawned with zero tools, agent is listed but fails to start]
  probe: subagent-tools
  expect:
    allowlist: { subagents: { $includes: { name: d, path: null, tools: null } } }
  docs: *docs

- id: subagent-empty-tools
  statement: "A subagent with just a `name`, a `description` and a `tools` field with no value launches with no tools."
  asked: [agent makes no tool calls, blank tools line, agent hallucinates results with 0 tool uses, agent pretends to write files, subagent says it has no file access]
  probe: subagent-tools
  expect:
    allowlist: { subagents: { $includes: { name: e, path: .claude/agents/e.md, tools: [] } } }

- id: subagent-search-tools
  statement: "On Linux, by default, a subagent that names Grep and Glob gets them if it has no Bash, and goes without them if it has Bash."
  asked: [Grep and Glob missing in a subagent, No such tool available Grep]
  probe: subagent-tools
  expect:
    allowlist:
      subagents:
        $includes:
          - { name: f, path: .claude/agents/f.md, tools: [Glob, Grep, Read] }
          - { name: g, path: .claude/agents/g.md, tools: [Bash, Read] }

- id: subagent-monitor-needs-bash
  statement: Disallowing Bash also takes the Monitor tool from a subagent.
  asked: [Monitor missing in a subagent, agent without a shell cannot watch logs]
  probe: subagent-tools
  expect:
    denylist:
      subagents:
        $includes:
          - { name: c, path: .claude/agents/c.md, tools: [Read] }
          - { name: d, path: .claude/agents/d.md, tools: [Monitor, Read] }
  earlier:
    2.1.251: A headless session has no Monitor tool.

- id: subagent-task-tools-by-model
  statement: >-
    A subagent in the foreground can have `TaskCreate` in a session on Sonnet 4.6, but by default not in one on Opus 5.
  asked: [TaskCreate not available in a subagent, todo tools missing on Opus]
  probe: subagent-tools
  expect:
    older-model: { subagents: [{ name: a, path: .claude/agents/a.md, tools: [Read, TaskCreate] }] }
    allowlist: { subagents: { $includes: { name: c, path: .claude/agents/c.md, tools: [Read] } } }

- id: subagent-background-tools
  statement: In the background a subagent keeps its MCP tools, but loses the cron tools, `ListAgents` and `ReportFindings`.
  asked: [background agent is missing tools, MCP in background agents, subagent cannot schedule a task]
  probe: subagent-tools
  expect:
    inherited: *inherited
    background:
      subagents:
        - name: a
          path: .claude/agents/a.md
          tools: [Agent, Bash, Edit, EnterWorktree, ExitWorktree, Monitor, NotebookEdit, Read, SendMessage, Skill, TaskStop, WebFetch, WebSearch, Write, mcp__db__query, mcp__github__create_pr, mcp__github__get_issue]
  earlier:
    2.1.251: The same, without the Monitor tool.
  docs: *docs

- id: subagent-memory-adds-tools
  statement: The `memory` field gives a subagent Read, Write and Edit, though its `tools` does not name them. `disallowedTools` can take Write and Edit away again.
  asked: [read-only agent can write files, agent has Edit although I did not list it, memory breaks tool restrictions]
  probe: subagent-tools
  expect:
    allowlist: { subagents: { $includes: { name: h, path: .claude/agents/h.md, tools: [Edit, Read, WebFetch, Write] } } }
    exceptions: { subagents: { $includes: { name: d, path: .claude/agents/d.md, tools: [Read] } } }
  docs: *docs

- id: subagent-memory
  statement: "`memory` loads a subagent's own `MEMORY.md`: from `~/.claude/agent-memory/NAME/` for `user`, `.claude/agent-memory/NAME/` for `project`, and `.claude/agent-memory-local/NAME/` for `local`. The last two are in the folder where you started Claude Code, even if that is a subfolder of the repository. A space in the name becomes a hyphen."
  asked: [persistent memory for an agent, agent remembers between sessions, where are agent notes stored, agent that learns over time, long-term knowledge for a reviewer, should I commit the agent-memory folder]
  probe: subagent-fields
  expect:
    memory: { user: [MK_USER], project: [MK_PROJECT], local: [MK_LOCAL], main: [] }
    memory-name: { loaded: [ MK_HYPHEN ] }
    memory-in-subfolder: { shared: [ MK_WEB ], own: [ MK_WEB ] }
  docs: *docs

- id: subagent-model
  statement: "A custom subagent runs on the model that Claude asks for in the call, else on its `model` field, else on the session's. An unknown name in the field is sent to the API."
  asked: [set the model for a subagent, agent uses the wrong model, model field ignored, run agents on haiku to save cost, opus orchestrator with sonnet workers, different LLM per agent, subagent 404 model not found, Task model parameter overrides frontmatter]
  expect:
    default: { omitted: claude-opus-4-7, field: haiku, call: sonnet, unknown: no-such-model }
  docs: *docs

- id: subagent-model-variable
  statement: "`CLAUDE_CODE_SUBAGENT_MODEL` sets the model of a custom subagent when neither Claude's call nor the `model` field names one. It does not change the model of `Explore`, and a subagent with `model: inherit` stays on the session's."
  asked: [force all subagents onto one model, subagent model environment variable ignored, default model for agents, globally downgrade subagents to a cheaper model, subagent model behind a proxy or gateway, env var versus agent frontmatter model]
  probe: subagent-model
  expect:
    variable: { omitted: claude-opus-5, field: haiku, call: sonnet }
    variable-and-inherit: { omitted: claude-opus-5, inherit: claude-opus-4-7, explore: claude-opus-4-7 }
  docs: *docs
  docsSay: The variable wins over both the call and the field.

- id: subagent-permission-mode
  statement: "`permissionMode: acceptEdits` or `dontAsk` sets a project subagent's mode in a `default` session. A session in `acceptEdits` keeps its own mode."
  asked: [do subagents inherit permissions, let an agent edit without asking, permissionMode is ignored, sub-agent prompts for every edit, auto-accept changes for one agent, delegated task approval mode]
  expect:
    default: { omitted: [ask], acceptEdits: [allow], dontAskPrompted: false, dontAskWrote: false }
    acceptEdits: { dontAskWrote: true }
  docs: *docs

- id: subagent-bypass-ignored
  statement: 'A project subagent with `permissionMode: bypassPermissions` still prompts in a `default` session.'
  asked: [agent keeps asking despite bypass, skip permissions for one subagent, can a repository's agent turn off prompts, yolo mode for a single agent, fully autonomous subagent still needs approval, bypass in agent frontmatter does nothing]
  probe: subagent-permission-mode
  expect:
    default: { bypassPermissions: [ask], acceptEdits: [allow] }
    bypass-available: { bypassPermissions: [ask] }
  docs: *docs
  earlier:
    2.1.251: The subagent runs its commands with no prompt.
  docsSay: The subagent skips permission prompts, unless a setting disables that mode.

- id: subagent-max-turns
  statement: '`maxTurns: 2` stops a subagent after two rounds of tool calls.'
  asked: [limit how long an agent runs, subagent stops early, runaway subagent, cap an agent's steps or iterations, agent loops forever burning tokens, agent quit halfway with partial results]
  probe: subagent-fields
  expect:
    limits: { limitedRequests: 2, oddRequests: 4 }
    rounds: { first: true, second: true, third: false }
  docs: *docs

- id: subagent-effort
  statement: "On the default model, a subagent with `effort: low` runs at that level in place of the one that the session got from `--effort`."
  asked: [reasoning level per agent, make a subagent think less, extended thinking for one subagent, high effort reviewer and low effort worker, thinking depth in agent frontmatter]
  probe: subagent-fields
  expect:
    limits: { effort: low, inheritedEffort: high }
  docs: *docs

- id: subagent-isolation
  statement: >-
    In a repository with a commit, `isolation: worktree` runs a subagent in a git worktree under `.claude/worktrees/`, which is removed if it changed nothing.
  asked: [parallel agents overwrite each other, run an agent in its own checkout, agent worktree cleanup, avoid conflicts between concurrent agents, each agent on its own branch, agent's edits are not in my working tree]
  probe: subagent-fields
  expect:
    isolation: { folder: /srv/app/.claude/worktrees/, worktreesAfter: '1' }
  docs: *docs

- id: subagent-as-session
  statement: '`claude --agent NAME` runs the main conversation with that subagent''s prompt and tools.'
  asked: [start claude as a specific agent, use a custom agent for the main thread, talk directly to my custom agent, launch with a persona or role, orchestrator as the primary agent]
  probe: subagent-fields
  expect:
    as-session: { systemPrompt: [MK_PROMPT], tools: [Read] }
  docs: *docs

- id: subagent-initial-prompt
  statement: With `claude --agent NAME -p`, the subagent's `initialPrompt` is sent ahead of your prompt.
  asked: [automatic first message for an agent, agent startup prompt]
  probe: subagent-fields
  expect:
    as-session: { messages: [MK_INITIAL, MK_TYPED] }
  docs: *docs

- id: subagent-color
  statement: "`color` sets the background on which the terminal shows a subagent's name."
  asked: [tell agents apart visually, agent label colour]
  expect:
    red: { background: { $min: 167 } }
    blue: { background: 110 }
    none: { background: null }
  docs: { url: https://code.claude.com/docs/en/sub-agents, date: 2026-08-22 }

- id: subagent-invalid-values-ignored
  statement: >-
    A subagent ignores the invalid values `maxTurns: two`, `memory: true`, `isolation: yes` and `background: yes`, and runs without them.
  asked: [agent frontmatter field has no effect, memory true does nothing, wrong value in an agent file]
  probe: subagent-fields
  expect:
    limits: { oddRequests: 4, oddTools: [Bash], oddFolder: /srv/app, oddAwaited: true }

- id: subagent-permission-mode-case
  statement: A subagent's `permissionMode` is case-sensitive, and a value such as `acceptedits` is ignored.
  asked: [lowercase permission mode in an agent, acceptedits still prompts]
  probe: subagent-permission-mode
  expect:
    default: { acceptEdits: [allow], misspelt: [ask] }

- id: subagent-hooks-and-servers
  statement: "When Claude delegates to a subagent from the project's `.claude/agents`, its `hooks` and inline `mcpServers` apply to that subagent and not to the main conversation."
  asked: [MCP server for one agent only, hook scoped to a subagent, keep MCP tools out of the main context, browser tools only for the testing agent, per-agent guardrails, private MCP config in agent frontmatter]
  expect:
    trusted: { ownCall: true, mainCall: [MK_RAN], ownServer: [mcp__private__query], mainServer: [] }
  docs: *docs

- id: subagent-hooks-need-trust
  statement: In a project that is not trusted, a project subagent runs without its `hooks` and inline `mcpServers`.
  asked: [agent frontmatter hooks not firing in CI, subagent guard skipped, agent's MCP server does not start]
  probe: subagent-hooks-and-servers
  expect:
    trusted: { ownCall: true, ownServer: [mcp__private__query] }
    untrusted: { ownCall: false, ownServer: [] }
  docs: *docs

- id: subagent-plugin-ignored-fields
  statement: A plugin's subagent runs without its `hooks` and `mcpServers`.
  asked: [plugin agent hooks never fire, MCP server in a plugin agent missing]
  probe: subagent-hooks-and-servers
  expect:
    trusted: { ownCall: true, pluginCall: [MK_RAN], ownServer: [mcp__private__query], pluginServer: [] }
  docs: *docs

- id: subagent-plugin-ignores-mode
  statement: A plugin's subagent runs without its `permissionMode`.
  asked: [plugin agent keeps prompting, acceptEdits in a plugin agent]
  probe: subagent-permission-mode
  expect:
    default: { acceptEdits: [allow], plugin: [ask] }
  docs: *docs

- id: subagent-broken-hooks
  statement: 'A project subagent is skipped if `PreToolUse` has a list of handlers with no `hooks` key around it, or if `PermissionRequest` holds just a command. It still loads with the first mistake under `PostToolUse`.'
  asked: [agent disappeared after adding hooks, invalid hooks in agent frontmatter]
  expect:
    shapes: { offered: [good, other] }
  earlier:
    2.1.251: The subagent loads whichever hook is malformed.

- id: subagent-background
  statement: 'By default a subagent runs in the background: the call returns at once, and the result reaches Claude later. With `claude -p` or under an app, Claude can ask for the foreground; in the terminal that request is ignored.'
  asked: [run a subagent synchronously, claude does not wait for the agent, run_in_background false ignored, async agent launched, blocking versus non-blocking Task, main agent carries on before results arrive, force foreground agents]
  expect:
    default: { callResult: [], reachesClaude: [MK_REPORT] }
    terminal: { callResult: [], reachesClaude: [MK_REPORT] }
    foreground: { callResult: [MK_REPORT] }
    headless-foreground: { callResult: [ MK_REPORT ] }
  docs: *docs

- id: subagent-background-field
  statement: '`background: true` sends a subagent to the background, overriding a call that wants it in the foreground.'
  asked: [always run an agent asynchronously, agent never blocks the conversation]
  probe: subagent-background
  expect:
    field: { callResult: [], reachesClaude: [MK_REPORT] }
    foreground: { callResult: [MK_REPORT] }
  docs: *docs

- id: subagent-ctrl-b
  statement: In the terminal with `CLAUDE_CODE_FORK_SUBAGENT=0`, a subagent can run in the foreground, and Ctrl+B sends it to the background.
  asked: [keep typing while an agent runs, shortcut to background an agent]
  expect:
    pressed: { returned: true }
    control: { returned: false }
  docs: { url: https://code.claude.com/docs/en/sub-agents, date: 2026-08-22 }

- id: subagent-nesting
  statement: 'A general-purpose subagent can launch subagents, to three levels below the main conversation. `CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH=1` takes away its `Agent` tool, but it can still start a subagent through a skill with `context: fork`.'
  asked: [can a subagent spawn subagents, stop recursive agents, nested agent depth limit, sub-agent delegating to other sub-agents, Task tool inside a Task, agents multiply out of control, multi-level orchestration]
  expect:
    default: { first: [Read, Agent], second: [Read, Agent], third: [Read] }
    limited: { first: [Read], second: [] }
    limited-forked-skill: { first: [ Read ], second: [ Read ], skillResult: [ MK_SECOND ] }
    no-agent-tool: { first: [ Read ], second: [ Read ], skillResult: [ MK_SECOND ] }
  docs: *docs
  belief: A subagent cannot launch another subagent.

- id: subagent-needs-frontmatter
  statement: A file in `.claude/agents/` without `---` lines is no subagent, even if it starts with `name:` and `description:`.
  asked: [plain markdown agent not loaded, agent file without a YAML header]
  expect:
    files: { subagents: [{ name: fenced, path: .claude/agents/fenced.md, tools: [Read] }] }

- id: subagent-former-tool-names
  statement: "In a subagent's `tools`, `KillBash` grants `TaskStop`, and `BashOutput` grants nothing. For a subagent that runs in the foreground, `ListPeers` grants `ListAgents`."
  asked: [old tool names in an agent file, BashOutput was removed]
  expect:
    named: { subagents: [ { name: a, path: .claude/agents/a.md, tools: [ ListAgents, Read, TaskStop ] } ] }

- id: subagent-hooks-follow-settings-schema
  statement: >-
    Some wrong values in a `PreToolUse` handler keep a project subagent from loading: a `timeout` that is no number, an unknown `onFailure`, or an `mcp_tool` handler without `server`. An unknown key does not.
  asked: [bad hook timeout hides my agent, agent missing after a hook edit]
  earlier:
    2.1.251: The subagent loads whatever the handler holds.
    2.1.257: "`onFailure` is not checked."
  expect:
    handlers: { subagents: [ { name: no-groups, path: .claude/agents/no-groups.md, tools: [ Read ] }, { name: unknown-key, path: .claude/agents/unknown-key.md, tools: [ Read ] }, { name: whole, path: .claude/agents/whole.md, tools: [ Read ] } ] }
