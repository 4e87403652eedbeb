# One project that holds every mistake, put to each tool. A look is true when the tool's output names the mistake.
- id: what-the-tools-report
  base:
    surface: terminal
    mode: default
    rows: 120
    files:
      CLAUDE.md: '@missing.md'
      .mcp.json: "// Team servers\n{\"mcpServers\":{}}"
      .claude/rules/scoped.md: "---\nglobs: src/**\n---\nNotes"
      .claude/skills/flat.md: Do it.
      .claude/skills/unparsed/SKILL.md: "---\ndisable-model-invocation: true\n: [x\n  y: \"\n---\nDo it."
      .claude/agents/undescribed.md: "---\nname: undescribed\n---\nHelp."
      .claude/agents/reviewer.md: "---\nname: reviewer\ndescription: Reviews\nallowed-tools: Read\n---\nReview."
    settings:
      local: '{ "permissions": { "deny": ["Read(.env)",] } }'
      user: { permissions: { allow: [WebFetch(example.com)] } }
      project:
        permisions: { deny: [Read(typo.txt)] }
        permissions: { allow: [Bash(aws s3 ls)], deny: [Bash(aws *), Write(docs/**), Read(/home/dev/.ssh/**)] }
        hooks:
          PreToolUse:
            - { matcher: Bash(git *), hooks: [{ type: command, command: echo rule }] }
            - { matcher: '*.ts', hooks: [{ type: command, command: echo pattern }] }
            - { matcher: Bash, hooks: [{ type: command, command: /srv/missing.sh }] }
  runs:
    doctor:
      surface: headless
      steps: [{ cli: [doctor] }]
      look:
        exitCode: { in: exitCode, index: 0 }
        requests: { in: model, thread: any, as: count }
        comma: { in: stdout, contains: settings.local.json }
        skippedRule: { in: stdout, contains: /home/dev/.claude/settings.json }
        writeRule: { in: stdout, contains: Write(docs/**) is not matched }
        mcpComment: { in: stdout, contains: .mcp.json }
        ruleAsMatcher: { in: stdout, contains: Bash(git *) }
        invalidMatcher: { in: stdout, contains: '*.ts' }
        noDescription: { in: stdout, contains: undescribed }
        skillFrontmatter: { in: stdout, contains: unparsed }
        allowedTools: { in: stdout, contains: '"allowed-tools"' }
        missingScript: { in: stdout, contains: missing.sh }
        misspeltKey: { in: stdout, contains: permisions }
        oneSlash: { in: stdout, contains: .ssh }
        shadowedRule: { in: stdout, contains: aws s3 }
        missingImport: { in: stdout, contains: missing.md }
        globs: { in: stdout, contains: scoped.md }
        flatSkill: { in: stdout, contains: flat.md }
    status:
      steps:
        - { say: /status }
        - { waitFor: System diagnostics, in: screen }
        - { waitFor: unparsed, in: screen, timeoutMs: 6000 }
        - { sleepMs: 500 }
      look:
        sources: { in: screen, step: 3, match: 'Setting sources: +([^\n]*settings)' }
        comma: { in: screen, step: 3, contains: settings.local.json }
        skippedRule: { in: screen, step: 3, contains: /home/dev/.claude/settings.json }
        writeRule: { in: screen, step: 3, contains: Write(docs/**) is not matched }
        mcpComment: { in: screen, step: 3, contains: .mcp.json }
        ruleAsMatcher: { in: screen, step: 3, contains: Bash(git *) }
        invalidMatcher: { in: screen, step: 3, contains: '*.ts' }
        noDescription: { in: screen, step: 3, contains: undescribed }
        skillFrontmatter: { in: screen, step: 3, contains: unparsed }
        allowedTools: { in: screen, step: 3, contains: '"allowed-tools"' }
        missingScript: { in: screen, step: 3, contains: missing.sh }
        misspeltKey: { in: screen, step: 3, contains: permisions }
        oneSlash: { in: screen, step: 3, contains: .ssh }
        shadowedRule: { in: screen, step: 3, contains: aws s3 }
        missingImport: { in: screen, step: 3, contains: missing.md }
        globs: { in: screen, step: 3, contains: scoped.md }
        flatSkill: { in: screen, step: 3, contains: flat.md }
    debug:
      surface: headless
      steps:
        - { cli: [-p, Go., --debug, --permission-mode, default], replies: [{ tool: Bash, input: { command: git status } }] }
        - { shell: 'cat ~/.claude/debug/*.txt' }
      look:
        ruleAsMatcher: { in: shell, contains: Bash(git *) }
        invalidMatcher: { in: shell, contains: '*.ts' }
        noDescription: { in: shell, contains: undescribed }
        skillFrontmatter: { in: shell, contains: unparsed }
        allowedTools: { in: shell, contains: '"allowed-tools"' }
        missingScript: { in: shell, contains: missing.sh }
        misspeltKey: { in: shell, contains: permisions }
        missingImport: { in: shell, contains: missing.md }
        globs: { in: shell, contains: scoped.md }
        flatSkill: { in: shell, contains: flat.md }
    menus:
      steps:
        - { say: /permissions }
        - { waitFor: Add a new rule, in: screen, timeoutMs: 60000 }
        - { keys: ["\e[C"] }
        - { waitFor: always ask, in: screen }
        - { keys: ["\e[C"] }
        - { waitFor: Bash(aws *), in: screen }
        - { keys: [Escape] }
        - { say: /hooks }
        - { waitFor: PreToolUse, in: screen, timeoutMs: 60000 }
      look:
        shadowedRule: { in: screen, step: 1, match: 'Bash\(aws s3 ls\)[^\n]*?(?= *\n)' }
        skippedRule: { in: screen, step: 1, contains: WebFetch(example.com) }
        oneSlash: { in: screen, step: 5, match: 'Read\(/home/dev[^\n]*?(?= *\n)' }
        ruleOfInvalidFile: { in: screen, step: 5, contains: Read(.env) }
        ruleAsMatcher: { in: screen, step: 8, match: '\[Project\] echo rule +([^\n]*?) *\n' }
        missingScript: { in: screen, step: 8, match: '\[Project\] /srv/missing.sh +([^\n]*?) *\n' }
    context:
      steps: [{ say: /context all }, { waitFor: scoped.md, in: screen }, { waitFor: unparsed, in: screen }]
      look:
        globs: { in: screen, step: 2, contains: scoped.md }
        missingImport: { in: screen, step: 2, contains: missing.md }
        skill: { in: screen, step: 2, contains: unparsed }
        flatSkill: { in: screen, step: 2, contains: flat }
        subagent: { in: screen, step: 2, contains: reviewer }
        noDescription: { in: screen, step: 2, contains: undescribed }
    matchers: { hooks: [ { event: PreToolUse, name: m0, scope: user, matcher: Bash(*) }, { event: PreToolUse, name: m1, scope: user, matcher: Bash(git:*) }, { event: PreToolUse, name: m2, scope: user, matcher: Read(.env) }, { event: PreToolUse, name: m3, scope: user, matcher: Bash(npm test) } ], steps: [ { say: /status }, { waitFor: System diagnostics, in: screen }, { waitFor: unparsed, in: screen, timeoutMs: 6000 }, { sleepMs: 500 } ], look: { anyArgument: { in: screen, step: 3, contains: Bash(*) }, prefix: { in: screen, step: 3, contains: Bash(git:*) }, dotFile: { in: screen, step: 3, contains: Read(.env) }, exactCommand: { in: screen, step: 3, contains: Bash(npm test) } } }

- id: checkup-commands-ask-the-model
  runs:
    commands:
      steps: [{ say: /context }, { say: /doctor }, { say: /fewer-permission-prompts }]
      look:
        context: { in: model, step: 0, as: exists }
        doctor: { in: model, step: 1, as: exists }
        fewer: { in: model, step: 2, as: exists }
        skills: { in: events, where: { subtype: init }, index: 0, pick: skills, among: [doctor, fewer-permission-prompts] }
