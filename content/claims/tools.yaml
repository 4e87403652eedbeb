- id: tools-on-offer
  statement: "Not every session has every tool. On Linux with the default model, a session that has `Bash` lacks `Glob`, `Grep`, `PowerShell` and `TaskCreate` until you opt in, and a plain `claude -p` also lacks `AskUserQuestion` and `ExitPlanMode`."
  asked: [ list of built-in tools, no such tool available, where did the grep tool go, todo list tool is missing, claude cannot ask questions in headless mode ]
  expect:
    terminal: { offered: { $includes: [ Bash, AskUserQuestion, ExitPlanMode ], $excludes: [ Glob, Grep, PowerShell, TaskCreate ] } }
    headless: { offered: { $includes: Bash, $excludes: [ Glob, Grep, PowerShell, TaskCreate, AskUserQuestion, ExitPlanMode ] } }
    optedIn: { offered: { $includes: [ Glob, Grep, PowerShell, TaskCreate ] } }

- id: tool-input-fields
  statement: 'Tools differ in what they call their input fields. `Edit` and `Write` take a `file_path`, while `NotebookEdit` takes a `notebook_path`.'
  asked: [ tool_input fields for each tool, hook gets no path for notebooks, what parameters does a tool have ]
  probe: tools-on-offer
  expect:
    optedIn:
      Edit: { $includes: file_path }
      Write: { $includes: file_path }
      NotebookEdit: { $includes: notebook_path, $excludes: file_path }

- id: tools-denied-by-name
  statement: "A deny rule that is just a name can take a tool out of the session, as it does for `CronCreate`, `Workflow` and `WebSearch`."
  asked: [ disable a built-in tool, turn off scheduling tools, remove tools to save context ]
  probe: tools-on-offer
  expect:
    denied: { offered: { $includes: mcp__docs__list, $excludes: [ CronCreate, Workflow, WebSearch ] } }
    optedIn: { offered: { $includes: [ CronCreate, Workflow, WebSearch ] } }

- id: tools-that-prompt
  statement: 'With no rule, a build command in `Bash` or `Monitor`, an edit of a project file, a web search, a `Workflow` and an MCP call prompt. Reading a project file, starting a subagent, scheduling a prompt with `CronCreate` and making a worktree with `EnterWorktree` do not.'
  asked: [ which tools need permission, what runs without asking, tools that are allowed by default ]
  probe: tools-called
  expect:
    usual:
      decisions: [ ask, ask, ask, allow, ask, ask, allow, ask, ask, ask, allow, allow, ask, allow, allow, allow, allow, allow, allow, allow, allow, allow, allow, allow, ask, ask, allow, error, allow, ask ]
    search: { decisions: [ allow, allow ] }
  earlier:
    2.1.251: The session has no `Monitor` tool.
  docs: { url: https://code.claude.com/docs/en/tools-reference, date: 2026-08-22 }

- id: tools-match-by-name
  statement: 'A `PreToolUse` matcher selects a tool by the name that the model calls it by, such as `WebFetch`, `Skill`, `CronCreate` or `mcp__docs__search`.'
  asked: [ tool names for hook matchers, what do I put in matcher, hook on skill invocation ]
  probe: tools-called
  expect:
    usual: { matched: { $includes: [ WebFetch, Skill, CronCreate, mcp__docs__search ] } }

- id: tool-rule-forms
  statement: 'A tool goes by the same name in rules and in hook matchers. `Bash(…)` rules also govern `Monitor`, `Edit(…)` rules `NotebookEdit`, and `Read(…)` rules `LSP`.'
  asked: [ permission rule syntax for each tool, restrict what monitor can run, protect notebooks from edits ]
  whyUnprobed: Several tools need an account, a language server or another platform before they can be called.
  docs: { url: https://code.claude.com/docs/en/tools-reference, date: 2026-08-22 }

- id: documented-tool-prompts
  statement: '`Artifact` and `ShareOnboardingGuide` prompt by default. `RemoteTrigger`, `PushNotification`, `SendUserFile`, `EndConversation`, `LSP`, `ToolSearch`, `WaitForMcpServers`, `ListMcpResourcesTool`, `ReadMcpResourceTool`, `TodoWrite`, `TaskStop`, `TaskOutput` and `ExitWorktree` do not.'
  asked: [ does publishing an artifact ask first, can claude create routines without approval ]
  whyUnprobed: Most of them need an account, a server or work that is already running.
  docs: { url: https://code.claude.com/docs/en/tools-reference, date: 2026-08-22 }
