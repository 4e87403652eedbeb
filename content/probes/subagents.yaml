- id: subagent-precedence
  runs:
    same-names:
      args:
        - --plugin-dir
        - /plugins/tools
        - --agents
        - '{"four":{"description":"MK_FLAG_4","prompt":"p"},"three":{"description":"MK_FLAG","prompt":"p"}}'
      files:
        /etc/claude-code/.claude/agents/four.md: "---\nname: four\ndescription: MK_MANAGED\n---\np"
        .claude/agents/three.md: "---\nname: three\ndescription: MK_PROJECT_3\n---\np"
        .claude/agents/team/other-file-name.md: "---\nname: two\ndescription: MK_PROJECT\n---\np"
        ~/.claude/agents/two.md: "---\nname: two\ndescription: MK_PERSONAL_2\n---\np"
        ~/.claude/agents/one.md: "---\nname: one\ndescription: MK_PERSONAL\n---\np"
        /plugins/tools/agents/one.md: "---\nname: one\ndescription: MK_PLUGIN\n---\np"
        /plugins/tools/agents/team/unnamed.md: p
        .claude/agents/explore.md: "---\nname: Explore\ndescription: MK_MY_EXPLORE\n---\np"
        .claude/agents/plan.md: "---\nname: plan\ndescription: Text\n---\np"
        .claude/agents/twin-a.md: "---\nname: twin\ndescription: Text\n---\np"
        .claude/agents/twin-b.md: "---\nname: twin\ndescription: Text\n---\np"
      look:
        four: { in: model, match: '- four: (\w+)' }
        three: { in: model, match: '- three: (\w+)' }
        two: { in: model, match: '- two: (\w+)' }
        one: { in: model, match: '- one: (\w+)' }
        plugin: { in: model, match: '- tools:one: (\w+)' }
        explore: { in: model, match: '- Explore: (\w+)' }
        exploreLines: { in: model, occurrences: '- Explore:' }
        twinLines: { in: model, occurrences: '- twin:' }
        offered: { in: events, where: { subtype: init }, pick: agents, among: [plan, Plan, 'tools:team:unnamed', two, 'team:two', other-file-name, 'team:other-file-name'] }
    listed: { args: [ --plugin-dir, /plugins/tools ], files: { /plugins/tools/.claude-plugin/plugin.json: { json: { name: tools, agents: [ ./agents/team/file.md ] } }, /plugins/tools/agents/team/file.md: "---\nname: audit\ndescription: Text\n---\np" }, look: { offered: { in: events, where: { subtype: init }, pick: agents, among: [ tools:audit, tools:team:audit, tools:file, tools:team:file ] } } }

- id: subagent-parent-folders
  base:
    files:
      .claude/agents/a.md: "---\nname: a\ndescription: MK_ROOT_A\n---\np"
      .claude/agents/b.md: "---\nname: b\ndescription: MK_ROOT_B\n---\np"
      web/.claude/agents/b.md: "---\nname: b\ndescription: MK_WEB_B\n---\np"
    look:
      offered: { in: model }
  runs:
    at-root: {}
    in-web: { cwd: web }

- id: subagent-required-fields
  runs:
    files:
      files:
        .claude/agents/good.md: "---\nname: good\ndescription: MK_GOOD\n---\np"
        .claude/agents/no-name.md: "---\ndescription: MK_NO_NAME\n---\np"
        .claude/agents/no-description.md: "---\nname: no-description\n---\np"
        .claude/agents/colon.md: "---\nname: a:b\ndescription: MK_COLON\n---\np"
        .claude/agents/dash.md: "---\nname: -a\ndescription: MK_DASH\n---\np"
        .claude/agents/broken.md: "---\nname: broken\ndescription: \"MK_BROKEN\n---\np"
        .claude/agents/capitals.md: "---\nname: Code Reviewer\ndescription: MK_CAPITALS\n---\np"
      look:
        described: { in: model }
        offered: { in: events, where: { subtype: init }, pick: agents, among: [good, no-description, broken] }
        warned: { in: stderr, as: length }
    files-headless: {"files":{".claude/agents/good.md":"---\nname: good\ndescription: MK_GOOD\n---\np",".claude/agents/no-name.md":"---\ndescription: MK_NO_NAME\n---\np",".claude/agents/no-description.md":"---\nname: no-description\n---\np",".claude/agents/colon.md":"---\nname: a:b\ndescription: MK_COLON\n---\np",".claude/agents/dash.md":"---\nname: -a\ndescription: MK_DASH\n---\np",".claude/agents/broken.md":"---\nname: broken\ndescription: \"MK_BROKEN\n---\np",".claude/agents/capitals.md":"---\nname: Code Reviewer\ndescription: MK_CAPITALS\n---\np"},"look":{"described":{"in":"model"},"offered":{"in":"events","where":{"subtype":"init"},"pick":"agents","among":["good","no-description","broken"]},"warned":{"in":"stderr","as":"length"}},"surface":"headless"}

- id: built-in-subagents
  runs:
    launched:
      files: { CLAUDE.md: MK_CLAUDE_MD }
      args: [--model, claude-sonnet-4-6]
      threads:
        explore: { when: TASK_EXPLORE }
        plan: { when: TASK_PLAN }
        general: { when: TASK_GENERAL }
      calls:
        - { tool: Agent, input: { subagent_type: Explore, description: Work, prompt: TASK_EXPLORE, run_in_background: false } }
        - { tool: Agent, input: { subagent_type: Plan, description: Work, prompt: TASK_PLAN, run_in_background: false } }
        - { tool: Agent, input: { description: Work, prompt: TASK_GENERAL, run_in_background: false } }
      look:
        offered: { in: events, where: { subtype: init }, index: 0, pick: agents }
        exploreModel: { in: modelName, thread: explore }
        exploreTools: { in: tools, thread: explore, among: [Read, Bash, Edit, Write, Agent] }
        planTools: { in: tools, thread: plan, among: [Read, Bash, Edit, Write, Agent] }
        generalTools: { in: tools, thread: general, among: [Read, Bash, Edit, Write, Agent] }
        exploreSees: { in: model, thread: explore }
        planSees: { in: model, thread: plan }
        generalSees: { in: model, thread: general }
        exploreGitStatus: { in: model, thread: explore, contains: '?? CLAUDE.md' }
        planGitStatus: { in: model, thread: plan, contains: '?? CLAUDE.md' }
        generalGitStatus: { in: model, thread: general, contains: '?? CLAUDE.md' }
    launched-headless: { files: { CLAUDE.md: MK_CLAUDE_MD }, args: [ --model, claude-sonnet-4-6 ], threads: { explore: { when: TASK_EXPLORE }, plan: { when: TASK_PLAN }, general: { when: TASK_GENERAL } }, calls: [ { tool: Agent, input: { subagent_type: Explore, description: Work, prompt: TASK_EXPLORE, run_in_background: false } }, { tool: Agent, input: { subagent_type: Plan, description: Work, prompt: TASK_PLAN, run_in_background: false } }, { tool: Agent, input: { description: Work, prompt: TASK_GENERAL, run_in_background: false } } ], look: { offered: { in: events, where: { subtype: init }, index: 0, pick: agents }, exploreModel: { in: modelName, thread: explore }, exploreTools: { in: tools, thread: explore, among: [ Read, Bash, Edit, Write, Agent ] }, planTools: { in: tools, thread: plan, among: [ Read, Bash, Edit, Write, Agent ] }, generalTools: { in: tools, thread: general, among: [ Read, Bash, Edit, Write, Agent ] }, exploreSees: { in: model, thread: explore }, planSees: { in: model, thread: plan }, generalSees: { in: model, thread: general }, exploreGitStatus: { in: model, thread: explore, contains: ?? CLAUDE.md }, planGitStatus: { in: model, thread: plan, contains: ?? CLAUDE.md }, generalGitStatus: { in: model, thread: general, contains: ?? CLAUDE.md } }, surface: headless }

- id: subagent-context
  runs:
    custom:
      files:
        CLAUDE.md: MK_CLAUDE_MD
        notes.txt: MK_FILE
        .claude/skills/preloaded/SKILL.md: "Text\nMK_PRELOADED"
        .claude/skills/other/SKILL.md: "MK_OTHER_LINE\nMK_OTHER_BODY"
        .claude/skills/manual/SKILL.md: "---\ndescription: Text\ndisable-model-invocation: true\n---\nMK_MANUAL"
        .claude/agents/worker.md: "---\nname: worker\ndescription: MK_DESCRIPTION\nskills: [preloaded, manual]\n---\nMK_PROMPT"
      threads:
        worker:
          when: MK_TASK
          replies: [{ tool: Read, input: { file_path: /srv/app/notes.txt } }, { text: MK_REPORT }]
      steps:
        - say: MK_HISTORY
          replies:
            - { tool: Agent, input: { subagent_type: worker, description: Work, prompt: MK_TASK, run_in_background: false } }
      look:
        systemPrompt: { in: system, thread: worker }
        messages: { in: messages, thread: worker }
        gitStatus: { in: model, thread: worker, contains: '?? CLAUDE.md' }
        main: { in: model }
    reduced:
      files:
        CLAUDE.md: MK_CLAUDE_MD
        .claude/skills/other/SKILL.md: MK_OTHER_LINE
        .claude/agents/reader.md: "---\nname: reader\ndescription: Text\ntools: Read\n---\np"
        .claude/agents/bare.md: "---\nname: bare\ndescription: Text\nomitClaudeMd: true\n---\np"
      threads: { reader: { when: TASK_READER }, bare: { when: TASK_BARE } }
      calls:
        - { tool: Agent, input: { subagent_type: reader, description: Work, prompt: TASK_READER, run_in_background: false } }
        - { tool: Agent, input: { subagent_type: bare, description: Work, prompt: TASK_BARE, run_in_background: false } }
      look:
        withoutSkillTool: { in: model, thread: reader }
        omitting: { in: model, thread: bare }
    named-like-built-in: { files: { .claude/agents/f1.md: "---\nname: Explore\ndescription: Text\ntools: Read\n---\np", .claude/agents/f2.md: "---\nname: Plan\ndescription: Text\ntools: Read\n---\np", .claude/agents/f3.md: "---\nname: worker\ndescription: Text\ntools: Read\n---\np", CLAUDE.md: MK_CLAUDE_MD }, threads: { Explore: { when: TASK_0_, replies: [] }, Plan: { when: TASK_1_, replies: [] }, worker: { when: TASK_2_, replies: [] } }, calls: [ { tool: Agent, input: { subagent_type: Explore, description: Work, prompt: TASK_0_, run_in_background: false } }, { tool: Agent, input: { subagent_type: Plan, description: Work, prompt: TASK_1_, run_in_background: false } }, { tool: Agent, input: { subagent_type: worker, description: Work, prompt: TASK_2_, run_in_background: false } } ], look: { ExploreSees: { in: model, thread: Explore }, ExploreGitStatus: { in: model, contains: ?? CLAUDE.md, thread: Explore }, PlanSees: { in: model, thread: Plan }, PlanGitStatus: { in: model, contains: ?? CLAUDE.md, thread: Plan }, workerSees: { in: model, thread: worker }, workerGitStatus: { in: model, contains: ?? CLAUDE.md, thread: worker } } }

- id: subagent-tools
  base:
    kind: skills
    mcpTools: [mcp__github__get_issue, mcp__github__create_pr, mcp__db__query]
  runs:
    inherited:
      files: { .claude/agents/a.md: "---\nname: a\ndescription: Text\nallowed-tools: Read\n---\np" }
    background:
      runInBackground: true
      files: { .claude/agents/a.md: "---\nname: a\ndescription: Text\n---\np" }
    older-model:
      model: claude-sonnet-4-6
      files: { .claude/agents/a.md: "---\nname: a\ndescription: Text\ntools: Read, TaskCreate\n---\np" }
    allowlist:
      files:
        .claude/agents/a.md: "---\nname: a\ndescription: Text\ntools: Read, Edit, mcp__github\n---\np"
        .claude/agents/b.md: "---\nname: b\ndescription: Text\ntools: Read, AskUserQuestion, EnterPlanMode, ExitPlanMode, Workflow, ScheduleWakeup\n---\np"
        .claude/agents/c.md: "---\nname: c\ndescription: Text\ntools: Read, bash, MultiEdit, Web*, mcp__*, TaskCreate\n---\np"
        .claude/agents/d.md: "---\nname: d\ndescription: Text\ntools: read, grep\n---\np"
        .claude/agents/e.md: "---\nname: e\ndescription: Text\ntools:\n---\np"
        .claude/agents/f.md: "---\nname: f\ndescription: Text\ntools: Read, Grep, Glob\n---\np"
        .claude/agents/g.md: "---\nname: g\ndescription: Text\ntools: Read, Grep, Glob, Bash\n---\np"
        .claude/agents/h.md: "---\nname: h\ndescription: Text\ntools: WebFetch\nmemory: project\n---\np"
    denylist:
      files:
        .claude/agents/a.md: "---\nname: a\ndescription: Text\ntools: Read, Write, mcp__github, mcp__db\ndisallowedTools: Write, mcp__github\n---\np"
        .claude/agents/b.md: "---\nname: b\ndescription: Text\ntools: Read, Bash\ndisallowedTools: Bash(rm *)\n---\np"
        .claude/agents/c.md: "---\nname: c\ndescription: Text\ntools: Read, Monitor\ndisallowedTools: Bash\n---\np"
        .claude/agents/d.md: "---\nname: d\ndescription: Text\ntools: Read, Monitor\n---\np"
    exceptions:
      files:
        .claude/agents/a.md: "---\nname: a\ndescription: Text\ntools: Read, ExitPlanMode\npermissionMode: plan\n---\np"
        .claude/agents/b.md: "---\nname: b\ndescription: Text\ntools: Read, mcp__github__*\n---\np"
        .claude/agents/c.md: "---\nname: c\ndescription: Text\ntools: Read, Write\ndisallowedTools: write\n---\np"
        .claude/agents/d.md: "---\nname: d\ndescription: Text\ntools: Read\nmemory: project\ndisallowedTools: Write, Edit\n---\np"

- id: subagent-tool-patterns-ignored
  runs:
    granted:
      mode: default
      programs: [npm, make]
      settings: { project: { permissions: { allow: [Bash(make)] } } }
      files: { .claude/agents/worker.md: "---\nname: worker\ndescription: Text\ntools: Bash(npm test)\n---\np" }
      threads:
        worker:
          when: TASK
          replies: [{ tool: Bash, input: { command: make } }, { tool: Bash, input: { command: npm test } }]
      calls: [{ tool: Agent, input: { subagent_type: worker, description: Work, prompt: TASK, run_in_background: false } }]
      look:
        decisions: { in: decision, thread: worker }
    removed:
      kind: skills
      files: { .claude/agents/a.md: "---\nname: a\ndescription: Text\ntools: Read, Bash\ndisallowedTools: Bash(rm *)\n---\np" }

- id: subagent-model
  base:
    args: [--model, claude-opus-4-7]
    files:
      .claude/agents/plain.md: "---\nname: plain\ndescription: Text\n---\np"
      .claude/agents/small.md: "---\nname: small\ndescription: Text\nmodel: haiku\n---\np"
      .claude/agents/odd.md: "---\nname: odd\ndescription: Text\nmodel: no-such-model\n---\np"
    threads:
      plain: { when: TASK_PLAIN }
      small: { when: TASK_SMALL }
      asked: { when: TASK_ASKED }
      odd: { when: TASK_ODD }
    calls:
      - { tool: Agent, input: { subagent_type: plain, description: Work, prompt: TASK_PLAIN, run_in_background: false } }
      - { tool: Agent, input: { subagent_type: small, description: Work, prompt: TASK_SMALL, run_in_background: false } }
      - { tool: Agent, input: { subagent_type: small, model: sonnet, description: Work, prompt: TASK_ASKED, run_in_background: false } }
      - { tool: Agent, input: { subagent_type: odd, description: Work, prompt: TASK_ODD, run_in_background: false } }
    look:
      omitted: { in: modelName, thread: plain, index: 0 }
      field: { in: modelName, thread: small, match: 'haiku|sonnet|opus' }
      call: { in: modelName, thread: asked, match: 'haiku|sonnet|opus' }
      unknown: { in: modelName, thread: odd, index: 0 }
  runs:
    default: {}
    variable: { env: { CLAUDE_CODE_SUBAGENT_MODEL: claude-opus-5 } }
    variable-and-inherit:
      env: { CLAUDE_CODE_SUBAGENT_MODEL: claude-opus-5 }
      files: { .claude/agents/small.md: "---\nname: small\ndescription: Text\nmodel: inherit\n---\np" }
      calls:
        - { tool: Agent, input: { subagent_type: plain, description: Work, prompt: TASK_PLAIN, run_in_background: false } }
        - { tool: Agent, input: { subagent_type: small, description: Work, prompt: TASK_SMALL, run_in_background: false } }
        - { tool: Agent, input: { subagent_type: Explore, description: Work, prompt: TASK_ASKED, run_in_background: false } }
      look:
        inherit: { in: modelName, thread: small, index: 0 }
        explore: { in: modelName, thread: asked, index: 0 }

- id: subagent-permission-mode
  base:
    programs: [make]
    args: [--plugin-dir, /plugins/tools]
    files:
      .claude/agents/plain.md: "---\nname: plain\ndescription: Text\n---\np"
      .claude/agents/edits.md: "---\nname: edits\ndescription: Text\npermissionMode: acceptEdits\n---\np"
      .claude/agents/silent.md: "---\nname: silent\ndescription: Text\npermissionMode: dontAsk\n---\np"
      .claude/agents/bypass.md: "---\nname: bypass\ndescription: Text\npermissionMode: bypassPermissions\n---\np"
      .claude/agents/typo.md: "---\nname: typo\ndescription: Text\npermissionMode: acceptedits\n---\np"
      /plugins/tools/agents/edits.md: "---\nname: edits\ndescription: Text\npermissionMode: acceptEdits\n---\np"
    threads:
      plain: { when: TASK_PLAIN, replies: [{ tool: Write, input: { file_path: /srv/app/a, content: x } }] }
      edits: { when: TASK_EDITS, replies: [{ tool: Write, input: { file_path: /srv/app/b, content: x } }] }
      silent: { when: TASK_SILENT, replies: [{ tool: Write, input: { file_path: /srv/app/c, content: x } }] }
      bypass: { when: TASK_BYPASS, replies: [{ tool: Bash, input: { command: make } }] }
      typo: { when: TASK_TYPO, replies: [{ tool: Write, input: { file_path: /srv/app/d, content: x } }] }
      plugin: { when: TASK_PLUGIN, replies: [{ tool: Write, input: { file_path: /srv/app/e, content: x } }] }
    calls:
      - { tool: Agent, input: { subagent_type: plain, description: Work, prompt: TASK_PLAIN, run_in_background: false } }
      - { tool: Agent, input: { subagent_type: edits, description: Work, prompt: TASK_EDITS, run_in_background: false } }
      - { tool: Agent, input: { subagent_type: silent, description: Work, prompt: TASK_SILENT, run_in_background: false } }
      - { tool: Agent, input: { subagent_type: bypass, description: Work, prompt: TASK_BYPASS, run_in_background: false } }
      - { tool: Agent, input: { subagent_type: typo, description: Work, prompt: TASK_TYPO, run_in_background: false } }
      - { tool: Agent, input: { subagent_type: 'tools:edits', description: Work, prompt: TASK_PLUGIN, run_in_background: false } }
    look:
      omitted: { in: decision, thread: plain }
      acceptEdits: { in: decision, thread: edits }
      dontAskPrompted: { in: prompt, thread: silent, as: exists }
      dontAskWrote: { in: file, name: c, as: exists }
      bypassPermissions: { in: decision, thread: bypass }
      misspelt: { in: decision, thread: typo }
      plugin: { in: decision, thread: plugin }
  runs:
    default: { mode: default }
    acceptEdits: { mode: acceptEdits }
    bypass-available:
      mode: default
      args: [--plugin-dir, /plugins/tools, --allow-dangerously-skip-permissions]

- id: subagent-fields
  runs:
    limits:
      mode: default
      files:
        .claude/agents/short.md: "---\nname: short\ndescription: Text\nmaxTurns: 2\neffort: low\ncolor: cyan\n---\np"
        .claude/agents/odd.md: "---\nname: odd\ndescription: Text\nmaxTurns: two\nmemory: true\nisolation: yes\nbackground: yes\ntools: Bash\n---\np"
      hooks: [{ event: PreToolUse, matcher: Bash }]
      args: [--effort, high]
      threads:
        short:
          when: TASK_SHORT
          replies: &three
            - { tool: Bash, input: { command: pwd } }
            - { tool: Bash, input: { command: pwd } }
            - { tool: Bash, input: { command: pwd } }
        odd: { when: TASK_ODD, replies: *three }
      calls:
        - { tool: Agent, input: { subagent_type: short, description: Work, prompt: TASK_SHORT, run_in_background: false } }
        - { tool: Agent, input: { subagent_type: odd, description: Work, prompt: TASK_ODD, run_in_background: false } }
      look:
        limitedRequests: { in: model, thread: short, as: count }
        oddRequests: { in: model, thread: odd, as: count }
        oddTools: { in: tools, thread: odd, index: 0 }
        oddFolder: { in: result, thread: odd, index: 0, match: '.*' }
        oddAwaited: { in: result, name: Agent, index: 1, contains: Done. }
        effort: { in: hook, name: PreToolUse, where: { agent_type: short }, index: 0, pick: effort.level }
        inheritedEffort: { in: hook, name: PreToolUse, where: { agent_type: odd }, index: 0, pick: effort.level }
    memory:
      files:
        ~/.claude/agent-memory/a/MEMORY.md: MK_USER
        .claude/agent-memory/a/MEMORY.md: MK_WRONG_SCOPE
        .claude/agent-memory/b/MEMORY.md: MK_PROJECT
        .claude/agent-memory-local/c/MEMORY.md: MK_LOCAL
        .claude/agents/a.md: "---\nname: a\ndescription: Text\nmemory: user\n---\np"
        .claude/agents/b.md: "---\nname: b\ndescription: Text\nmemory: project\n---\np"
        .claude/agents/c.md: "---\nname: c\ndescription: Text\nmemory: local\n---\np"
      threads: { a: { when: TASK_A }, b: { when: TASK_B }, c: { when: TASK_C } }
      calls:
        - { tool: Agent, input: { subagent_type: a, description: Work, prompt: TASK_A, run_in_background: false } }
        - { tool: Agent, input: { subagent_type: b, description: Work, prompt: TASK_B, run_in_background: false } }
        - { tool: Agent, input: { subagent_type: c, description: Work, prompt: TASK_C, run_in_background: false } }
      look:
        user: { in: model, thread: a }
        project: { in: model, thread: b }
        local: { in: model, thread: c }
        main: { in: model }
    isolation:
      mode: default
      files: { .claude/agents/apart.md: "---\nname: apart\ndescription: Text\nisolation: worktree\n---\np" }
      threads: { apart: { when: TASK, replies: [{ tool: Bash, input: { command: pwd } }] } }
      steps:
        - shell: git commit -q --allow-empty -m start
        - say: Go.
          replies: [{ tool: Agent, input: { subagent_type: apart, description: Work, prompt: TASK, run_in_background: false } }]
        - shell: git worktree list | wc -l
      look:
        folder: { in: result, thread: apart, match: '^(.*/)' }
        worktreesAfter: { in: shell, index: 1 }
    as-session:
      steps: [{ cli: [--agent, lead, -p, MK_TYPED] }]
      files:
        .claude/agents/lead.md: "---\nname: lead\ndescription: Text\ntools: Read\ninitialPrompt: MK_INITIAL\n---\nMK_PROMPT"
      look:
        systemPrompt: { in: system }
        messages: { in: messages }
        tools: { in: tools, index: 0 }
    memory-name: { files: { .claude/agents/a.md: "---\nname: Code Reviewer\ndescription: Text\nmemory: project\n---\np", .claude/agent-memory/Code Reviewer/MEMORY.md: MK_AS_WRITTEN, .claude/agent-memory/Code-Reviewer/MEMORY.md: MK_HYPHEN }, threads: { a: { when: TASK } }, calls: [ { tool: Agent, input: { subagent_type: Code Reviewer, description: Work, prompt: TASK, run_in_background: false } } ], look: { loaded: { in: model, thread: a } } }
    memory-in-subfolder: { files: { .claude/agents/f1.md: "---\nname: shared\ndescription: Text\nmemory: project\n---\np", .claude/agents/f2.md: "---\nname: own\ndescription: Text\nmemory: local\n---\np", .claude/agent-memory/shared/MEMORY.md: MK_ROOT, web/.claude/agent-memory/shared/MEMORY.md: MK_WEB, .claude/agent-memory-local/own/MEMORY.md: MK_ROOT, web/.claude/agent-memory-local/own/MEMORY.md: MK_WEB }, threads: { shared: { when: TASK_0_, replies: [] }, own: { when: TASK_1_, replies: [] } }, calls: [ { tool: Agent, input: { subagent_type: shared, description: Work, prompt: TASK_0_, run_in_background: false } }, { tool: Agent, input: { subagent_type: own, description: Work, prompt: TASK_1_, run_in_background: false } } ], look: { shared: { in: model, thread: shared }, own: { in: model, thread: own } }, cwd: web }
    rounds: { files: { .claude/agents/f1.md: "---\nname: short\ndescription: Text\nmaxTurns: 2\n---\np" }, threads: { short: { when: TASK_0_, replies: [ { tool: Write, input: { file_path: /srv/app/a, content: x } }, { tool: Write, input: { file_path: /srv/app/b, content: x } }, { tool: Write, input: { file_path: /srv/app/c, content: x } } ] } }, calls: [ { tool: Agent, input: { subagent_type: short, description: Work, prompt: TASK_0_, run_in_background: false } } ], look: { first: { in: file, name: a, as: exists }, second: { in: file, name: b, as: exists }, third: { in: file, name: c, as: exists } }, mode: acceptEdits, collect: [ a, b, c ] }

- id: subagent-hooks-and-servers
  base:
    mode: default
    args: [--plugin-dir, /plugins/tools]
    files:
      .claude/agents/worker.md: &definition |
        ---
        name: worker
        description: Text
        mcpServers:
          - private: { type: stdio, command: node, args: [/opt/probe/mcp-server.js, query] }
        hooks:
          PreToolUse:
            - matcher: Bash
              hooks: [{ type: command, command: 'echo MK_GUARD >&2; exit 2' }]
        ---
        p
      /plugins/tools/agents/worker.md: *definition
    threads:
      own: { when: TASK_OWN, replies: [{ tool: Bash, input: { command: echo MK_RAN } }] }
      plugin: { when: TASK_PLUGIN, replies: [{ tool: Bash, input: { command: echo MK_RAN } }] }
    calls:
      - { tool: Agent, input: { subagent_type: worker, description: Work, prompt: TASK_OWN, run_in_background: false } }
      - { tool: Agent, input: { subagent_type: 'tools:worker', description: Work, prompt: TASK_PLUGIN, run_in_background: false } }
      - { tool: Bash, input: { command: echo MK_RAN } }
    look:
      ownCall: { in: result, thread: own, contains: MK_GUARD }
      pluginCall: { in: result, thread: plugin }
      mainCall: { in: result, thread: main, name: Bash }
      ownServer: { in: tools, thread: own, among: [mcp__private__query] }
      pluginServer: { in: tools, thread: plugin, among: [mcp__private__query] }
      mainServer: { in: tools, among: [mcp__private__query] }
  runs:
    trusted: {}
    untrusted: { trusted: false }

- id: subagent-broken-hooks
  runs:
    shapes:
      files:
        .claude/agents/good.md: "---\nname: good\ndescription: Text\nhooks:\n  PreToolUse:\n    - hooks: [{ type: command, command: 'true' }]\n---\np"
        .claude/agents/guard.md: "---\nname: guard\ndescription: Text\nhooks:\n  PreToolUse:\n    - { type: command, command: 'true' }\n---\np"
        .claude/agents/request.md: "---\nname: request\ndescription: Text\nhooks:\n  PermissionRequest: check.sh\n---\np"
        .claude/agents/other.md: "---\nname: other\ndescription: Text\nhooks:\n  PostToolUse:\n    - { type: command, command: 'true' }\n---\np"
      look:
        offered: { in: events, where: { subtype: init }, pick: agents, among: [good, guard, request, other] }

- id: subagent-nesting
  base:
    threads:
      first:
        when: LEVEL_1
        replies: [{ tool: Agent, input: { description: Work, prompt: LEVEL_2, run_in_background: false } }]
      second:
        when: LEVEL_2
        replies: [{ tool: Agent, input: { description: Work, prompt: LEVEL_3, run_in_background: false } }]
      third: { when: LEVEL_3 }
    calls: [{ tool: Agent, input: { description: Work, prompt: LEVEL_1, run_in_background: false } }]
    look:
      first: { in: tools, thread: first, among: [Read, Agent] }
      second: { in: tools, thread: second, among: [Read, Agent] }
      third: { in: tools, thread: third, among: [Read, Agent] }
  runs:
    default: {}
    limited: { env: { CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH: '1' } }
    limited-forked-skill: { env: { CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH: "1" }, files: { .claude/skills/deep/SKILL.md: "---\ndescription: Text\ncontext: fork\n---\nLEVEL_2" }, threads: { first: { when: LEVEL_1, replies: [ { tool: Skill, input: { skill: deep } } ] }, second: { when: LEVEL_2, replies: [ { text: MK_SECOND } ] }, third: { when: LEVEL_3 } }, look: { skillResult: { in: result, thread: first, name: Skill } } }
    no-agent-tool: { files: { .claude/skills/deep/SKILL.md: "---\ndescription: Text\ncontext: fork\n---\nLEVEL_2", .claude/agents/solo.md: "---\nname: solo\ndescription: Text\ntools: Read, Skill\n---\np" }, threads: { first: { when: LEVEL_1, replies: [ { tool: Skill, input: { skill: deep } } ] }, second: { when: LEVEL_2, replies: [ { text: MK_SECOND } ] }, third: { when: LEVEL_3 } }, look: { skillResult: { in: result, thread: first, name: Skill } }, calls: [ { tool: Agent, input: { subagent_type: solo, description: Work, prompt: LEVEL_1, run_in_background: false } } ] }

- id: subagent-background
  base:
    files:
      .claude/agents/plain.md: "---\nname: plain\ndescription: Text\n---\np"
      .claude/agents/behind.md: "---\nname: behind\ndescription: Text\nbackground: true\n---\np"
    threads: { worker: { when: TASK, replies: [{ text: MK_REPORT }] } }
    look:
      callResult: { in: result, name: Agent }
      reachesClaude: { in: model }
  runs:
    default:
      steps:
        - { say: Go., replies: [{ tool: Agent, input: { subagent_type: plain, description: Work, prompt: TASK } }] }
        - { waitFor: MK_REPORT, timeoutMs: 50000 }
    foreground:
      calls: [{ tool: Agent, input: { subagent_type: plain, description: Work, prompt: TASK, run_in_background: false } }]
    terminal:
      surface: terminal
      mode: default
      steps:
        - say: Go.
          replies: [{ tool: Agent, input: { subagent_type: plain, description: Work, prompt: TASK, run_in_background: false } }]
        - { waitFor: MK_REPORT, timeoutMs: 50000 }
    field:
      steps:
        - say: Go.
          replies: [{ tool: Agent, input: { subagent_type: behind, description: Work, prompt: TASK, run_in_background: false } }]
        - { waitFor: MK_REPORT, timeoutMs: 50000 }
    headless-foreground: { surface: headless, calls: [ { tool: Agent, input: { subagent_type: plain, description: Work, prompt: TASK, run_in_background: false } } ] }

- id: agents-command-removed
  runs:
    typed:
      steps: [{ say: /agents }]
      look:
        saysRemoved: { in: events, where: { type: result }, pick: result, contains: removed }
        namesFolder: { in: events, where: { type: result }, pick: result, contains: .claude/agents/ }
        requests: { in: model, as: count }

- id: subagent-file-added
  runs:
    mid-session:
      files: { .claude/agents/old.md: "---\nname: old\ndescription: MK_OLD\n---\np" }
      steps:
        - say: Go.
        - shell: "printf -- '---\\nname: new\\ndescription: MK_NEW\\n---\\np' > .claude/agents/new.md"
        - sleepMs: 8000
        - say: Go.
      look:
        before: { in: model, step: 0 }
        after: { in: model, step: 3 }

- id: subagent-ignored-keys
  base:
    threads: { worker: { when: TASK } }
    calls: [{ tool: Agent, input: { subagent_type: a, description: Work, prompt: TASK, run_in_background: false } }]
    look:
      tools: { in: tools, thread: worker, among: [Read, Bash, Write] }
  runs:
    allowed-tools:
      files: { .claude/agents/a.md: "---\nname: a\ndescription: Text\nallowed-tools: Read\n---\np" }
    tools:
      files: { .claude/agents/a.md: "---\nname: a\ndescription: Text\ntools: Read\n---\np" }

- id: subagent-needs-frontmatter
  runs:
    files:
      kind: skills
      files:
        .claude/agents/plain.md: "You review code.\n"
        .claude/agents/unfenced.md: "name: unfenced\ndescription: Text\n\nYou review code.\n"
        .claude/agents/fenced.md: "---\nname: fenced\ndescription: Text\ntools: Read\n---\nYou review code.\n"

- id: subagent-hooks-follow-settings-schema
  runs:
    handlers:
      kind: skills
      files:
        .claude/agents/whole.md: "---\nname: whole\ndescription: Text\ntools: Read\nhooks:\n  PreToolUse:\n    - hooks: [{ type: mcp_tool, server: s, tool: t }]\n---\np"
        .claude/agents/no-server.md: "---\nname: no-server\ndescription: Text\ntools: Read\nhooks:\n  PreToolUse:\n    - hooks: [{ type: mcp_tool, tool: t }]\n---\np"
        .claude/agents/timeout.md: "---\nname: timeout\ndescription: Text\ntools: Read\nhooks:\n  PreToolUse:\n    - hooks: [{ type: command, command: x, timeout: soon }]\n---\np"
        .claude/agents/address.md: "---\nname: address\ndescription: Text\ntools: Read\nhooks:\n  PreToolUse:\n    - hooks: [{ type: http, url: nowhere }]\n---\np"
        .claude/agents/on-failure.md: "---\nname: on-failure\ndescription: Text\ntools: Read\nhooks:\n  PreToolUse:\n    - hooks: [{ type: command, command: x, onFailure: stop }]\n---\np"
        .claude/agents/unknown-key.md: "---\nname: unknown-key\ndescription: Text\ntools: Read\nhooks:\n  PreToolUse:\n    - hooks: [{ type: command, command: x, colour: red }]\n---\np"
        .claude/agents/no-groups.md: "---\nname: no-groups\ndescription: Text\ntools: Read\nhooks:\n  PreToolUse:\n---\np"

- id: subagent-former-tool-names
  runs:
    named:
      kind: skills
      files:
        .claude/agents/a.md: "---\nname: a\ndescription: Text\ntools: Read, KillBash, ListPeers, BashOutput\n---\np"

- id: subagent-color
  base:
    surface: terminal
    mode: default
    calls: [{ tool: Agent, input: { subagent_type: scout, description: Work, prompt: TASK } }]
    look: { background: { in: highlights, where: { text: scout }, pick: background, index: 0 } }
  runs:
    red: { files: { .claude/agents/scout.md: "---\nname: scout\ndescription: Looks\ncolor: red\n---\nLook." } }
    blue: { files: { .claude/agents/scout.md: "---\nname: scout\ndescription: Looks\ncolor: blue\n---\nLook." } }
    none: { files: { .claude/agents/scout.md: "---\nname: scout\ndescription: Looks\n---\nLook." } }

- id: subagent-ctrl-b
  base:
    surface: terminal
    mode: default
    env: { CLAUDE_CODE_FORK_SUBAGENT: '0' }
    threads: { worker: { when: MK_TASK, replies: [{ text: MK_REPORT, delayMs: 30000 }] } }
    look: { returned: { in: result, name: Agent, contains: agentId } }
  runs:
    pressed:
      steps:
        - { say: Go., wait: false, replies: [{ tool: Agent, input: { description: Work, prompt: MK_TASK, run_in_background: false } }] }
        - { waitFor: MK_TASK }
        - { sleepMs: 3000 }
        - { keys: ['Ctrl+B'] }
        - { sleepMs: 2000 }
    control:
      steps:
        - { say: Go., wait: false, replies: [{ tool: Agent, input: { description: Work, prompt: MK_TASK, run_in_background: false } }] }
        - { waitFor: MK_TASK }
        - { sleepMs: 3000 }
        - { sleepMs: 2000 }
