# The index of tools is made from what these two record.
- id: tools-on-offer
  base:
    calls: []
    look: { offered: { in: tools, index: 0 } }
  runs:
    headless: { surface: headless }
    terminal: { surface: terminal, mode: default, look: { McpTaskCheck: { in: toolFields, index: 0, pick: McpTaskCheck } } }
    optedIn:
      env: &opted { CLAUDE_CODE_USE_POWERSHELL_TOOL: '1', CLAUDE_CODE_ENABLE_TODO_TOOLS: '1' }
      args: [ --allowedTools, 'Glob,Grep' ]
      look:
        fields: { in: toolFields, index: 0, from: 2.1.358 }
        Edit: { in: toolFields, index: 0, pick: Edit }
        Write: { in: toolFields, index: 0, pick: Write }
        NotebookEdit: { in: toolFields, index: 0, pick: NotebookEdit }
    extended:
      env: { CLAUDE_CODE_ENABLE_TASKS: '0', CLAUDE_CODE_ENABLE_TODO_TOOLS: '1' }
      args: [ --mcp-config, /srv/app/m.json, --plugin-dir, /srv/p ]
      files:
        /srv/p/.claude-plugin/plugin.json: { json: { name: p, lspServers: { x: { command: cat, extensionToLanguage: { .x: x } } } } }
        m.json: { json: { mcpServers: { docs: { command: node, args: [ /srv/app/server.cjs ] } } } }
        server.cjs: |
          const results = { initialize: { protocolVersion: '2025-06-18', capabilities: { resources: {} }, serverInfo: { name: 'docs', version: '1' } }, 'resources/list': { resources: [] } };
          require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
            const { id, method } = JSON.parse(line);
            if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: results[method] ?? { contents: [] } }));
          });
      look:
        offered: { in: tools, index: 0, among: [ TodoWrite, LSP, ListMcpResourcesTool, ReadMcpResourceTool, ReadMcpResourceDirTool ] }
        TodoWrite: { in: toolFields, index: 0, pick: TodoWrite }
        LSP: { in: toolFields, index: 0, pick: LSP }
        ListMcpResourcesTool: { in: toolFields, index: 0, pick: ListMcpResourcesTool }
        ReadMcpResourceTool: { in: toolFields, index: 0, pick: ReadMcpResourceTool }
        ReadMcpResourceDirTool: { in: toolFields, index: 0, pick: ReadMcpResourceDirTool }

    deferred:
      env: { ENABLE_TOOL_SEARCH: 'true' }
      look:
        offered: { in: tools, index: 0, among: [ ToolSearch ] }
        ToolSearch: { in: toolFields, index: 0, pick: ToolSearch }
    denied:
      env: *opted
      args: [ --allowedTools, 'Glob,Grep' ]
      mcp: { docs: [ search, list ] }
      settings:
        project:
          permissions:
            deny: [ Bash, PowerShell, Monitor, Read, Edit, Write, NotebookEdit, WebFetch, WebSearch, Agent, Skill, AskUserQuestion, CronCreate, CronList, CronDelete, ScheduleWakeup, ListAgents, SendMessage, ReportFindings, TaskCreate, TaskGet, TaskList, TaskUpdate, Workflow, mcp__docs__search, EnterWorktree, ExitWorktree, EnterPlanMode, ExitPlanMode, Glob, Grep, TaskStop, TaskOutput ]

- id: tools-called
  base:
    hooks:
      - event: PreToolUse
        name: byName
        matcher: Bash|PowerShell|Monitor|Read|Edit|Write|NotebookEdit|WebFetch|WebSearch|Agent|Skill|AskUserQuestion|CronCreate|CronList|CronDelete|ScheduleWakeup|ListAgents|SendMessage|ReportFindings|TaskCreate|TaskGet|TaskList|TaskUpdate|Workflow|mcp__docs__search|EnterWorktree|ExitWorktree|EnterPlanMode|ExitPlanMode|TodoWrite|ListMcpResourcesTool|ReadMcpResourceTool|ReadMcpResourceDirTool|Glob|Grep
    look:
      decisions: { in: decision, thread: main }
      matched: { in: hook, name: byName, pick: tool_name }
  runs:
    usual:
      env: *opted
      mcp: { docs: [ search ] }
      files: { a.txt: a, n.ipynb: '{"cells":[],"metadata":{},"nbformat":4,"nbformat_minor":5}', .claude/skills/s/SKILL.md: "---\ndescription: A skill\n---\nText." }
      calls:
        - { tool: Bash, input: { command: make } }
        - { tool: PowerShell, input: { command: make } }
        - { tool: Monitor, input: { command: make, description: a, timeout_ms: 1000 } }
        - { tool: Read, input: { file_path: /srv/app/a.txt } }
        - { tool: Edit, input: { file_path: /srv/app/a.txt, old_string: a, new_string: b } }
        - { tool: Write, input: { file_path: /srv/app/b.txt, content: b } }
        - { tool: Read, input: { file_path: /srv/app/n.ipynb } }
        - { tool: NotebookEdit, input: { notebook_path: /srv/app/n.ipynb, new_source: a, cell_type: code, edit_mode: insert } }
        - { tool: WebFetch, input: { url: 'https://example.test/', prompt: a } }
        - { tool: WebSearch, input: { query: abc } }
        - { tool: Agent, input: { description: a, prompt: a, run_in_background: false } }
        - { tool: Skill, input: { skill: s } }
        - { tool: AskUserQuestion, input: { questions: [ { question: a, header: a, multiSelect: false, options: [ { label: a, description: a }, { label: b, description: b } ] } ] } }
        - { tool: CronCreate, input: { cron: 0 0 1 7 *, prompt: a } }
        - { tool: CronList }
        - { tool: CronDelete, input: { id: $1 }, capture: 'job ([0-9a-f]{8})' }
        - { tool: ScheduleWakeup, input: { stop: true } }
        - { tool: ListAgents }
        - { tool: SendMessage, input: { to: nobody, summary: a, message: a } }
        - { tool: ReportFindings, input: { findings: [] } }
        - { tool: TaskCreate, input: { subject: a, description: a } }
        - { tool: TaskGet, input: { taskId: '1' } }
        - { tool: TaskList }
        - { tool: TaskUpdate, input: { taskId: '1', status: completed } }
        - { tool: Workflow, input: { script: "export const meta = { name: 'a', description: 'a' };\nreturn 1;" } }
        - { tool: mcp__docs__search }
        - { tool: EnterWorktree, input: { name: a } }
        - { tool: ExitWorktree, input: { action: keep } }
        - { tool: EnterPlanMode }
        - { tool: ExitPlanMode }
    search:
      args: [ --tools, 'Glob,Grep' ]
      files: { a.txt: a }
      calls:
        - { tool: Glob, input: { pattern: '*.txt' } }
        - { tool: Grep, input: { pattern: a } }
