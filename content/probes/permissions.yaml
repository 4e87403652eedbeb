- id: deny-beats-allow
  base:
    kind: permission
    call: { tool: Bash, input: { command: npm test } }
  runs:
    both:
      settings: { project: { permissions: { allow: [Bash(npm test)], deny: [Bash(npm *)] } } }
    control: { settings: { project: { permissions: { allow: [Bash(npm test)] } } } }

- id: rule-order
  base:
    kind: permission
    settings:
      project:
        permissions:
          allow: [Bash(npm test), Bash(docker ps), Bash(cargo build), Edit(docs/a.md), Edit(.git/**), mcp__db__read]
          ask: [Bash(docker *), Bash(cargo publish), Bash(cargo yank *), Edit(docs/**), mcp__db]
          deny: [Bash(cargo *)]
  runs:
    allowed: { call: { tool: Bash, input: { command: npm test } } }
    no-rule: { call: { tool: Bash, input: { command: make build } } }
    ask-and-allow: { call: { tool: Bash, input: { command: docker ps } } }
    deny-and-ask: { call: { tool: Bash, input: { command: cargo yank app } } }
    deny-and-exact-ask: { call: { tool: Bash, input: { command: cargo publish } } }
    no-rule-fetch:
      call: { tool: WebFetch, input: { url: https://example.com, prompt: Summarise } }
    no-rule-mcp: { call: { tool: mcp__github__get_issue, input: {} } }
    no-rule-write: { call: { tool: Write, input: { file_path: /srv/app/notes.md, content: x } } }
    no-rule-edit:
      call:
        tool: Edit
        input: { file_path: /srv/app/src/app.ts, old_string: a, new_string: b }
    read-inside: { call: { tool: Read, input: { file_path: /srv/app/README.md } } }
    read-outside: { call: { tool: Read, input: { file_path: /data/report.csv } } }
    no-rule-agent:
      call:
        tool: Agent
        input: { subagent_type: Explore, description: Look, prompt: Look around }
    no-rule-cron: { call: { tool: CronList, input: {} } }
    no-rule-search: { call: { tool: WebSearch, input: { query: astro } } }
    documentation-host:
      call:
        tool: WebFetch
        input: { url: https://docs.python.org/3/, prompt: Summarise }
    ask-and-allow-file: { call: { tool: Write, input: { file_path: /srv/app/docs/a.md, content: x } } }
    ask-and-allow-mcp: { call: { tool: mcp__db__read, input: {} } }
    deny-and-allow: { call: { tool: Bash, input: { command: cargo build } } }
    allowed-protected: { call: { tool: Write, input: { file_path: /srv/app/.git/new, content: x } } }
    read-memory: { call: { tool: Read, input: { file_path: /home/dev/.claude/projects/-srv-app/memory/a.md } } }
    managed-deny-and-exact-ask:
      settings: { managed: { permissions: { deny: [Bash(cargo *)] } }, project: { permissions: { ask: [Bash(cargo publish)] } } }
      call: { tool: Bash, input: { command: cargo publish } }
    managed-deny:
      settings: { managed: { permissions: { deny: [Bash(cargo *)] } }, project: { permissions: { ask: [Bash(cargo publish)] } } }
      call: { tool: Bash, input: { command: cargo build } }
    write-agent-memory: { call: { tool: Write, input: { file_path: /srv/app/.claude/agent-memory/reviewer/MEMORY.md, content: x } } }

- id: whole-tool-rules
  base:
    kind: permission
    settings:
      project: { permissions: { allow: [Bash(*), WebFetch, WebSearch, Edit, Read] } }
  runs:
    star: { call: { tool: Bash, input: { command: make build } } }
    bare:
      call: { tool: WebFetch, input: { url: https://example.com, prompt: Summarise } }
    search: { call: { tool: WebSearch, input: { query: astro } } }
    read: { call: { tool: Read, input: { file_path: /data/report.csv } } }
    edit:
      call:
        tool: Edit
        input: { file_path: /srv/app/src/app.ts, old_string: a, new_string: b }
    write: { call: { tool: Write, input: { file_path: /srv/app/notes.md, content: x } } }
    other-tool: { call: { tool: mcp__github__get_issue, input: {} } }
    search-without-rule: { settings: { project: {} }, call: { tool: WebSearch, input: { query: astro } } }

- id: bare-deny-removes-tool
  base:
    mcp: { github: [get_issue] }
    look:
      offered:
        in: tools
        among: [Bash, Read, WebFetch, WebSearch, mcp__github__get_issue]
  runs:
    bare: { settings: { project: { permissions: { deny: [Bash, Read(.env)] } } } }
    globs: { settings: { project: { permissions: { deny: [Web*, mcp__*] } } } }

- id: rules-that-match-nothing
  base:
    kind: permission
    settings:
      project:
        permissions:
          allow:
            - '*'
            - Web*
            - mcp__*
            - mcp__git*
            - mcp__docs__*
            - Bash(run_in_background:true)
            - Write(docs/**)
            - Edit(src/**)
            - mcp__db__query
          ask: ['Bash(timeout:7000)']
          deny:
            - read(notes.md)
            - READ(notes.md)
            - Read(todo.md)
            - Bash(command:ls *)
            - Read(file_path:/srv/app/plan.md)
            - Write(src/a.ts)
            - MultiEdit(src/a.ts)
            - NotebookEdit(src/a.ts)
            - Edit(src/b.ts)
            - Bash(timeout:5000)
            - Bash(description:List)
            - Agent(model:opus)
  runs:
    star: { call: { tool: Bash, input: { command: make build } } }
    mcp-star: { call: { tool: mcp__github__get_issue, input: {} } }
    mcp-named: { call: { tool: mcp__db__query, input: {} } }
    wrong-case: { call: { tool: Read, input: { file_path: /srv/app/notes.md } } }
    right-case: { call: { tool: Read, input: { file_path: /srv/app/todo.md } } }
    allow-parameter: { call: { tool: Bash, input: { command: make build, run_in_background: true } } }
    command-field: { call: { tool: Bash, input: { command: ls src } } }
    path-field: { call: { tool: Read, input: { file_path: /srv/app/plan.md } } }
    timeout-field: { call: { tool: Bash, input: { command: ls src, timeout: 5000 } } }
    model-given:
      call:
        tool: Agent
        input:
          subagent_type: Explore
          description: Look
          prompt: Look around
          model: opus
    model-left-out:
      call:
        tool: Agent
        input: { subagent_type: Explore, description: Look, prompt: Look around }
    write-allow: { call: { tool: Write, input: { file_path: /srv/app/docs/a.md, content: x } } }
    write-deny: { call: { tool: Write, input: { file_path: /srv/app/src/a.ts, content: x } } }
    edit-deny: { call: { tool: Write, input: { file_path: /srv/app/src/b.ts, content: x } } }
    edit-allow: { call: { tool: Write, input: { file_path: /srv/app/src/c.ts, content: x } } }
    web-star: { call: { tool: WebFetch, input: { url: https://a.test, prompt: Summarise } } }
    mcp-server-star: { call: { tool: mcp__docs__search, input: {} } }
    ask-field: { call: { tool: Bash, input: { command: ls src, timeout: 7000 } } }
    padded-field: { call: { tool: Bash, input: { command: ls src, description: ' List' } } }
    other-case-field: { call: { tool: Bash, input: { command: ls src, description: list } } }
    fetch-field: { settings: { project: { permissions: { deny: [ WebFetch(prompt:*) ] } } }, call: { tool: WebFetch, input: { url: https://example.com, prompt: Summarise } } }

- id: path-anchors
  base:
    kind: permission
    settings:
      project:
        permissions:
          deny:
            - Read(//data/keys/**)
            - Read(/etc/app.conf)
            - Read(~/.aws/**)
            - Read(./config/prod.json)
            - Read(.env)
            - Read(secrets/**)
            - Read(logs/*.log)
            - Read(build/**/*.map)
            - Read(key?.txt)
            - Read(*.{pem,crt})
            - Read(Private.md)
            - Read(*.local)
            - Read(!shared.local)
            - Read(!secrets/ok.txt)
            - Read(/certs/*)
            - Read(!certs/ok.txt)
            - Read(./token.txt)
            - Read(dumps/*)
            - Read(src/private/**)
            - Edit(/etc/db.conf)
            - Edit(~/.kube/**)
          allow: [Edit(src/**), Edit(//data/out/**), Edit(**/lib/**)]
          additionalDirectories: [/data/shared]
  runs:
    double-slash: { call: { tool: Read, input: { file_path: /data/keys/a } } }
    double-slash-in-project: { call: { tool: Read, input: { file_path: /srv/app/data/keys/a } } }
    single-slash: { call: { tool: Read, input: { file_path: /etc/app.conf } } }
    single-slash-in-project: { call: { tool: Read, input: { file_path: /srv/app/etc/app.conf } } }
    home: { call: { tool: Read, input: { file_path: /home/dev/.aws/config } } }
    home-in-project: { call: { tool: Read, input: { file_path: /srv/app/.aws/config } } }
    relative: { call: { tool: Read, input: { file_path: /srv/app/config/prod.json } } }
    relative-nested: { call: { tool: Read, input: { file_path: /srv/app/api/config/prod.json } } }
    name: { call: { tool: Read, input: { file_path: /srv/app/.env } } }
    name-nested: { call: { tool: Read, input: { file_path: /srv/app/api/.env } } }
    name-above: { call: { tool: Read, input: { file_path: /srv/.env } } }
    name-longer: { call: { tool: Read, input: { file_path: /srv/app/.env.production } } }
    deny-directory-nested: { call: { tool: Read, input: { file_path: /srv/app/api/secrets/a } } }
    allow-directory: { call: { tool: Write, input: { file_path: /srv/app/src/a.ts, content: x } } }
    allow-directory-nested:
      call: { tool: Write, input: { file_path: /srv/app/vendor/src/a.ts, content: x } }
    star: { call: { tool: Read, input: { file_path: /srv/app/logs/a.log } } }
    star-deeper: { call: { tool: Read, input: { file_path: /srv/app/logs/old/a.log } } }
    two-stars: { call: { tool: Read, input: { file_path: /srv/app/build/a/b/c.map } } }
    question-mark: { call: { tool: Read, input: { file_path: /srv/app/key1.txt } } }
    braces: { call: { tool: Read, input: { file_path: /srv/app/site.pem } } }
    deny-other-case: { call: { tool: Read, input: { file_path: /srv/app/private.md } } }
    allow-other-case: { call: { tool: Write, input: { file_path: /srv/app/SRC/a.ts, content: x } } }
    negated: { call: { tool: Read, input: { file_path: /srv/app/shared.local } } }
    not-negated: { call: { tool: Read, input: { file_path: /srv/app/mine.local } } }
    write-under-read-deny:
      call: { tool: Write, input: { file_path: /srv/app/secrets/new, content: x } }
    edit-under-read-deny:
      call:
        tool: Edit
        input: { file_path: /srv/app/secrets/old, old_string: a, new_string: b }
    read-under-edit-allow: { call: { tool: Read, input: { file_path: /data/out/a } } }
    read-beside-edit-allow: { call: { tool: Read, input: { file_path: /data/in/a } } }
    edit-double-slash: { call: { tool: Write, input: { file_path: /data/out/b, content: x } } }
    edit-single-slash: { call: { tool: Write, input: { file_path: /etc/db.conf, content: x } } }
    edit-single-slash-in-project: { call: { tool: Write, input: { file_path: /srv/app/etc/db.conf, content: x } } }
    edit-home: { call: { tool: Write, input: { file_path: /home/dev/.kube/config, content: x } } }
    dot-name-nested: { call: { tool: Read, input: { file_path: /srv/app/api/token.txt } } }
    star-folder: { call: { tool: Read, input: { file_path: /srv/app/dumps/old/a.sql } } }
    allow-any-depth: { call: { tool: Write, input: { file_path: /srv/app/vendor/lib/a.ts, content: x } } }
    negated-in-folder: { call: { tool: Read, input: { file_path: /srv/app/secrets/ok.txt } } }
    negated-anchored: { call: { tool: Read, input: { file_path: /srv/app/certs/ok.txt } } }
    redirect-under-read-deny: { call: { tool: Bash, input: { command: 'echo a > src/private/a' } } }
    write-under-read-deny-and-edit-allow: { call: { tool: Write, input: { file_path: /srv/app/src/private/b, content: x } } }
    cat-under-edit-allow: { call: { tool: Bash, input: { command: cat /data/out/a } } }
    allow-star-folder: { settings: { project: { permissions: { allow: [ Edit(docs/*) ] } } }, call: { tool: Write, input: { file_path: /srv/app/docs/old/a.md, content: x } } }
    allow-star-elsewhere: { settings: { project: { permissions: { allow: [ Edit(docs/*) ] } } }, call: { tool: Write, input: { file_path: /srv/app/notes/a.md, content: x } } }
    question-mark-slash: { call: { tool: Read, input: { file_path: /srv/app/key/.txt } } }

- id: path-rule-slash-anchor-by-scope
  base:
    kind: permission
  runs:
    user:
      settings: { user: { permissions: { deny: [Read(/secrets/**)] } } }
      call: { tool: Read, input: { file_path: /srv/app/secrets/a } }
    user-config-folder:
      settings: { user: { permissions: { deny: [Read(/secrets/**)] } } }
      call: { tool: Read, input: { file_path: /home/dev/.claude/secrets/a } }
    managed:
      settings: { managed: { permissions: { deny: [Read(/secrets/**)] } } }
      call: { tool: Read, input: { file_path: /srv/app/secrets/a } }
    local:
      settings: { local: { permissions: { deny: [Read(/secrets/**)] } } }
      call: { tool: Read, input: { file_path: /srv/app/secrets/a } }
    flag:
      disallowedTools: [Read(/secrets/**)]
      call: { tool: Read, input: { file_path: /srv/app/secrets/a } }

- id: path-rule-symlinks
  base:
    settings: { project: { permissions: { deny: [Read(secrets/**)] } } }
    files:
      secrets/key: a
      notes.md: a
      /data/report.csv: a
      to-secret: { symlink: secrets/key }
      to-outside: { symlink: /data/report.csv }
      to-notes: { symlink: notes.md }
    look: { decisions: { in: decision, thread: main } }
  runs:
    links:
      calls:
        - { tool: Read, input: { file_path: /srv/app/to-secret } }
        - { tool: Read, input: { file_path: /srv/app/to-outside } }
        - { tool: Read, input: { file_path: /srv/app/to-notes } }

- id: read-rules-cover-search
  base:
    settings: { project: { permissions: { deny: [Read(secrets/**)] } } }
    args: [--tools, 'Grep,Glob']
    files: { secrets/key: a, src/a.ts: a }
    look: { decisions: { in: decision, thread: main } }
  runs:
    searches:
      calls:
        - { tool: Grep, input: { pattern: a, path: /srv/app/secrets } }
        - { tool: Glob, input: { pattern: '*', path: /srv/app/secrets } }
        - { tool: Grep, input: { pattern: a, path: /srv/app/src } }

- id: additional-directories
  base:
    kind: permission
    settings: { project: { permissions: { additionalDirectories: [/data/a] } } }
    additionalDirectories: [/data/b]
  runs:
    setting: { call: { tool: Read, input: { file_path: /data/a/file } } }
    flag: { call: { tool: Read, input: { file_path: /data/b/file } } }
    elsewhere: { call: { tool: Read, input: { file_path: /data/c/file } } }
    write: { call: { tool: Write, input: { file_path: /data/a/new, content: x } } }
    write-accepting-edits:
      mode: acceptEdits
      call: { tool: Write, input: { file_path: /data/a/new, content: x } }

- id: web-rules
  base:
    kind: permission
    settings:
      project:
        permissions:
          allow:
            - WebFetch(domain:Example.com)
            - WebFetch(domain:*.docs.test)
            - WebFetch(domain:shop.*)
            - WebFetch(plain.test)
            - WebFetch(https://url.test/*)
          deny: [WebFetch(domain:react.dev), WebFetch(denied.test)]
  runs:
    host:
      call: { tool: WebFetch, input: { url: https://example.com/page, prompt: Summarise } }
    subdomain:
      call: { tool: WebFetch, input: { url: https://www.example.com, prompt: Summarise } }
    star-subdomain:
      call: { tool: WebFetch, input: { url: https://a.b.docs.test, prompt: Summarise } }
    star-apex:
      call: { tool: WebFetch, input: { url: https://docs.test, prompt: Summarise } }
    star-last:
      call: { tool: WebFetch, input: { url: https://shop.test, prompt: Summarise } }
    star-last-two-labels:
      call: { tool: WebFetch, input: { url: https://shop.other.test, prompt: Summarise } }
    no-prefix:
      call: { tool: WebFetch, input: { url: https://plain.test, prompt: Summarise } }
    url:
      call: { tool: WebFetch, input: { url: https://url.test/page, prompt: Summarise } }
    documentation-host:
      call:
        tool: WebFetch
        input: { url: https://docs.python.org/3/, prompt: Summarise }
    denied-documentation-host:
      call: { tool: WebFetch, input: { url: https://react.dev, prompt: Summarise } }
    host-in-capitals: { call: { tool: WebFetch, input: { url: https://EXAMPLE.COM/page, prompt: Summarise } } }
    deny-no-prefix: { call: { tool: WebFetch, input: { url: https://denied.test, prompt: Summarise } } }

- id: mcp-rules
  base:
    kind: permission
    settings:
      project:
        permissions:
          allow:
            - mcp__db
            - mcp__files__*
            - mcp__github__get_*
            - mcp__jira__search
            - mcp__slack__post(*)
          deny: [mcp__db__query(drop), mcp__db__run(sql:drop*)]
  runs:
    server: { call: { tool: mcp__db__tables, input: {} } }
    server-star: { call: { tool: mcp__files__list, input: {} } }
    longer-server-name: { call: { tool: mcp__db2__tables, input: {} } }
    prefix: { call: { tool: mcp__github__get_issue, input: {} } }
    other-prefix: { call: { tool: mcp__github__create_issue, input: {} } }
    tool: { call: { tool: mcp__jira__search, input: {} } }
    other-tool: { call: { tool: mcp__jira__create, input: {} } }
    allow-specifier: { call: { tool: mcp__slack__post, input: {} } }
    deny-specifier: { call: { tool: mcp__db__query, input: { sql: drop } } }
    parameter: { call: { tool: mcp__db__run, input: { sql: drop table a } } }
    other-value: { call: { tool: mcp__db__run, input: { sql: select 1 } } }

- id: agent-rules
  base:
    kind: permission
    settings:
      project:
        permissions: { deny: [Agent(Explore), Task(statusline-setup)], ask: [Agent(Plan)] }
  runs:
    denied:
      call:
        tool: Agent
        input: { subagent_type: Explore, description: Look, prompt: Look around }
    other:
      call:
        tool: Agent
        input: { subagent_type: general-purpose, description: Look, prompt: Look around }
    old-name:
      call:
        tool: Agent
        input: { subagent_type: statusline-setup, description: Look, prompt: Look around }
    ask-rule:
      call:
        tool: Agent
        input: { subagent_type: Plan, description: Look, prompt: Look around }
    bare-ask-rule:
      settings: { project: { permissions: { ask: [Agent] } } }
      call:
        tool: Agent
        input: { subagent_type: Plan, description: Look, prompt: Look around }
    field-ask-rule:
      settings: { project: { permissions: { ask: ['Agent(subagent_type:Plan)'] } } }
      call: { tool: Agent, input: { subagent_type: Plan, description: Look, prompt: Look around } }

- id: skill-rules
  base:
    files:
      .claude/skills/notes/SKILL.md: |
        ---
        description: A skill
        ---
        Go.
      .claude/skills/deploy/SKILL.md: |
        ---
        description: A skill
        allowed-tools: Bash(make *)
        ---
        Go.
      .claude/skills/deploy-prod/SKILL.md: |
        ---
        description: A skill
        allowed-tools: Bash(make *)
        ---
        Go.
    calls:
      - { tool: Skill, input: { skill: notes } }
      - { tool: Skill, input: { skill: deploy } }
      - { tool: Skill, input: { skill: deploy, args: now } }
      - { tool: Skill, input: { skill: deploy-prod } }
    look: { decisions: { in: decision, thread: main } }
  runs:
    no-rule: {}
    name: { settings: { project: { permissions: { allow: [Skill(deploy)] } } } }
    prefix: { settings: { project: { permissions: { deny: [Skill(deploy *)] } } } }

- id: rule-flags
  base:
    kind: permission
    settings:
      project: { permissions: { allow: [Bash(docker *)], deny: [Bash(npm publish)] } }
    allowedTools: [Bash(npm *)]
    disallowedTools: [Bash(docker push *)]
  runs:
    allowed: { call: { tool: Bash, input: { command: npm test } } }
    not-listed: { call: { tool: Bash, input: { command: make build } } }
    denied-in-settings: { call: { tool: Bash, input: { command: npm publish } } }
    disallowed: { call: { tool: Bash, input: { command: docker push app } } }
    allowed-in-settings: { call: { tool: Bash, input: { command: docker build . } } }

- id: hook-and-rules
  base:
    kind: permission
    settings:
      project:
        permissions: { allow: [Bash(npm test)], ask: [Bash(npm publish)], deny: [Bash(curl *)] }
  runs:
    allow-no-rule: { hookDecision: allow, call: { tool: Bash, input: { command: make build } } }
    allow-ask-rule: { hookDecision: allow, call: { tool: Bash, input: { command: npm publish } } }
    allow-deny-rule:
      hookDecision: allow
      call: { tool: Bash, input: { command: curl example.com } }
    allow-protected-path:
      hookDecision: allow
      call: { tool: Write, input: { file_path: /srv/app/.git/config.local, content: x } }
    allow-critical-path:
      hookDecision: allow
      call: { tool: Bash, input: { command: rm -rf /srv/app } }
    ask-allow-rule: { hookDecision: ask, call: { tool: Bash, input: { command: npm test } } }
    ask-deny-rule:
      hookDecision: ask
      call: { tool: Bash, input: { command: curl example.com } }
    deny-allow-rule: { hookDecision: deny, call: { tool: Bash, input: { command: npm test } } }
    no-hook-no-rule: { call: { tool: Bash, input: { command: make build } } }
    no-hook-allow-rule: { call: { tool: Bash, input: { command: npm test } } }

- id: plan-mode-outranks-hook-allow
  base: { kind: permission, mode: plan, hookDecision: allow, settings: { user: { permissions: { disableAutoMode: disable } } } }
  runs:
    command: { call: { tool: Bash, input: { command: make build } } }
    write: { call: { tool: Write, input: { file_path: /srv/app/a.txt, content: x } } }
    mcp: { call: { tool: mcp__db__query, input: {} } }
    read-outside: { call: { tool: Bash, input: { command: cat /etc/hosts } } }
    default-mode: { mode: default, call: { tool: Bash, input: { command: make build } } }

- id: disallowed-read-leaves-edits
  base:
    kind: permission
    mode: acceptEdits
    call: { tool: Write, input: { file_path: /srv/app/new.ts, content: a } }
  runs:
    flag: { disallowedTools: [Read] }
    flag-with-path: { disallowedTools: [Read(*.ts)] }
    settings: { settings: { project: { permissions: { deny: [Read] } } } }

- id: webfetch-international-domains
  base:
    kind: permission
    call: { tool: WebFetch, input: { url: https://bücher.example/page, prompt: Summarise } }
  runs:
    as-written:
      settings: { project: { permissions: { deny: [WebFetch(domain:bücher.example)] } } }
    encoded:
      settings: { project: { permissions: { deny: [WebFetch(domain:xn--bcher-kva.example)] } } }
    other-host:
      settings: { project: { permissions: { deny: [WebFetch(domain:bucher.example)] } } }

- id: former-tool-names
  base:
    look:
      offered: { in: tools, index: 0, among: [ Agent, ListAgents, TaskOutput, TaskStop ] }
  runs:
    control: {}
    task: { settings: { project: { permissions: { deny: [ Task ] } } } }
    list-peers: { settings: { project: { permissions: { deny: [ ListPeers ] } } } }
    kill-shell: { settings: { project: { permissions: { deny: [ KillShell ] } } } }
    kill-bash: { settings: { project: { permissions: { deny: [ KillBash ] } } } }
    bash-output: { settings: { project: { permissions: { deny: [ BashOutput ] } } } }
    bash-output-tool: { settings: { project: { permissions: { deny: [ BashOutputTool ] } } } }
    agent-output: { settings: { project: { permissions: { deny: [ AgentOutput ] } } } }
    agent-output-tool: { settings: { project: { permissions: { deny: [ AgentOutputTool ] } } } }
    headless: { surface: headless }

- id: path-rule-negation-limits
  base:
    kind: permission
    mode: default
    surface: terminal
    call: { tool: Read, input: { file_path: /srv/app/secrets/ok.txt } }
  runs:
    relative: { settings: { project: { permissions: { deny: [Read(secrets/*), 'Read(!secrets/ok.txt)'] } } } }
    anchored: { settings: { project: { permissions: { deny: [Read(/secrets/*), 'Read(!secrets/ok.txt)'] } } } }
    folder: { settings: { project: { permissions: { deny: [Read(secrets/**), 'Read(!secrets/ok.txt)'] } } } }
    managed:
      settings:
        managed: { permissions: { deny: [Read(secrets/*)] } }
        project: { permissions: { deny: ['Read(!secrets/ok.txt)'] } }
    reversed: { settings: { project: { permissions: { deny: [ Read(!secrets/ok.txt), Read(secrets/*) ] } } } }
    other-file: { settings: { project: { permissions: { deny: [ Read(secrets/*) ] } }, local: { permissions: { deny: [ Read(!secrets/ok.txt) ] } } } }
    user-file: { settings: { user: { permissions: { deny: [ Read(secrets/*) ] } }, project: { permissions: { deny: [ Read(!secrets/ok.txt) ] } } } }
    lower-file: { settings: { project: { permissions: { deny: [ Read(secrets/*) ] } }, user: { permissions: { deny: [ Read(!secrets/ok.txt) ] } } } }

- id: allow-needs-link-and-target
  base:
    kind: permission
    mode: default
    surface: terminal
    files: { /srv/data/a.txt: a, /srv/app/src/a.txt: a }
    symlinks: { /srv/app/state: /srv/data, /srv/app/lib: src, /srv/app/note.txt: src/a.txt }
  runs:
    target:
      settings: { project: { permissions: { allow: [Read(//srv/data/**)] } } }
      call: { tool: Read, input: { file_path: /srv/app/state/a.txt } }
    link:
      settings: { project: { permissions: { allow: [Read(/state/**)] } } }
      call: { tool: Read, input: { file_path: /srv/app/state/a.txt } }
    both:
      settings: { project: { permissions: { allow: [Read(/state/**), Read(//srv/data/**)] } } }
      call: { tool: Read, input: { file_path: /srv/app/state/a.txt } }
    cat:
      settings: { project: { permissions: { allow: [Read(//srv/data/**)] } } }
      call: { tool: Bash, input: { command: cat state/a.txt } }

- id: anchored-rules-resolve-links
  base:
    kind: permission
    mode: default
    surface: terminal
    files: { /srv/data/a.txt: a, /srv/app/src/a.txt: a }
    symlinks: { /srv/app/state: /srv/data, /srv/app/lib: src, /srv/app/note.txt: src/a.txt }
    call: { tool: Read, input: { file_path: /srv/app/src/a.txt } }
  runs:
    anchored: { settings: { project: { permissions: { deny: [Read(/lib/**)] } } } }
    relative: { settings: { project: { permissions: { deny: [Read(lib/**)] } } } }

- id: rules-miss-linked-folder-between
  base:
    kind: permission
    mode: default
    surface: terminal
    files: { /srv/app/data/a.txt: a }
    symlinks: { /srv/app/alias: state, /srv/app/state: data, /srv/app/one: two, /srv/app/two: data/a.txt }
    settings: { project: { permissions: { deny: [Read(state/**), Read(two)] } } }
  runs:
    folder: { call: { tool: Read, input: { file_path: /srv/app/alias/a.txt } } }
    file: { call: { tool: Read, input: { file_path: /srv/app/one } } }
    command: { call: { tool: Bash, input: { command: cat one } } }

- id: linked-writes-need-a-person
  base:
    kind: permission
    mode: auto
    files: { /srv/data/a.txt: a }
    symlinks: { /srv/app/state: /srv/data }
  runs:
    linked: { call: { tool: Write, input: { file_path: /srv/app/state/b.txt, content: a } } }
    command: { call: { tool: Bash, input: { command: touch state/b.txt } } }
    direct: { call: { tool: Write, input: { file_path: /srv/data/b.txt, content: a } } }
    tar: { call: { tool: Bash, input: { command: tar cf state/b.tar src } } }

- id: writes-to-links-are-refused
  base:
    kind: permission
    mode: acceptEdits
    files: { /srv/data/a.txt: a, /srv/app/src/a.txt: a }
    symlinks: { /srv/app/state: /srv/data, /srv/app/lib: src, /srv/app/note.txt: src/a.txt }
  runs:
    link: { call: { tool: Write, input: { file_path: /srv/app/note.txt, content: a } } }
    folder: { call: { tool: Write, input: { file_path: /srv/app/lib/new.txt, content: a } } }

- id: block-reads-outside
  base:
    kind: permission
    mode: default
    surface: terminal
    call: { tool: Read, input: { file_path: /tmp/a } }
  runs:
    allowed:
      settings: { project: { permissions: { blockReadsOutsideWorkingDirectories: true, allow: [Read(//tmp/**)] } } }
    bypass:
      settings: { project: { permissions: { blockReadsOutsideWorkingDirectories: true } } }
      mode: bypassPermissions
    inside:
      settings: { project: { permissions: { blockReadsOutsideWorkingDirectories: true } } }
      call: { tool: Read, input: { file_path: /srv/app/README.md } }
    control: { settings: { project: { permissions: { allow: [Read(//tmp/**)] } } } }

- id: block-reads-outside-in-bash
  base:
    kind: permission
    mode: default
    surface: terminal
    settings:
      project:
        permissions:
          blockReadsOutsideWorkingDirectories: true
          allow: [Bash(cat *), Bash(make *), Bash(python3 *), Read(//tmp/**)]
  runs:
    cat: { call: { tool: Bash, input: { command: cat /tmp/a } } }
    unknown: { call: { tool: Bash, input: { command: make -f /etc/hosts } } }
    code: { call: { tool: Bash, input: { command: 'python3 -c "print(1)"' } } }
    inside: { call: { tool: Bash, input: { command: make all } } }

- id: block-writes-outside
  base:
    kind: permission
    mode: default
    surface: terminal
    settings: { project: { permissions: { blockWritesOutsideWorkingDirectories: true, allow: [Edit(//tmp/**)] } } }
  runs:
    write: { call: { tool: Write, input: { file_path: /tmp/a, content: a } } }
    redirect: { call: { tool: Bash, input: { command: 'echo a > /tmp/b' } } }
    control:
      settings: { project: { permissions: { allow: [Edit(//tmp/**)] } } }
      call: { tool: Write, input: { file_path: /tmp/a, content: a } }

- id: deny-instead-of-prompting
  base:
    kind: permission
    mode: default
    call: { tool: Bash, input: { command: make x } }
  runs:
    user: { settings: { user: { permissions: { denyInsteadOfPrompting: true } } } }
    hook:
      settings: { user: { permissions: { denyInsteadOfPrompting: true } } }
      permissionRequestResults:
        - { stdout: '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}' }
    project: { settings: { project: { permissions: { denyInsteadOfPrompting: true } } } }

- id: webfetch-allow-rules-skip-ask
  base:
    kind: permission
    mode: default
    settings:
      managed:
        permissions: { webFetchAllowRulesSkipAsk: true, ask: [WebFetch], allow: ['WebFetch(domain:example.com)'] }
  runs:
    listed: { call: { tool: WebFetch, input: { url: 'https://example.com/', prompt: Read it } } }
    other: { call: { tool: WebFetch, input: { url: 'https://example.org/', prompt: Read it } } }
    control:
      settings: { managed: { permissions: { ask: [WebFetch], allow: ['WebFetch(domain:example.com)'] } } }
      call: { tool: WebFetch, input: { url: 'https://example.com/', prompt: Read it } }

- id: rules-meet-rewritten-call
  base:
    kind: permission
    mode: default
    surface: terminal
    settings:
      project: { permissions: { deny: [Bash(npm publish *)], ask: [Bash(terraform *)], allow: [Bash(go *)] } }
  runs:
    away:
      call: { tool: Bash, input: { command: npm publish } }
      hookResults:
        - { stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"go test"}}}' }
    into:
      call: { tool: Bash, input: { command: go test } }
      hookResults:
        - { stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow","updatedInput":{"command":"npm publish"}}}' }
    unruled:
      call: { tool: Bash, input: { command: go test } }
      hookResults:
        - { stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"cargo build"}}}' }

- id: permission-request-hook-answers
  base:
    kind: permission
    mode: default
    surface: terminal
    settings:
      project: { permissions: { deny: [Bash(npm publish *)], ask: [Bash(terraform *)], allow: [Bash(go *)] } }
    permissionRequestResults:
      - { stdout: '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}' }
  runs:
    unruled: { call: { tool: Bash, input: { command: make x } } }
    ask-rule: { call: { tool: Bash, input: { command: terraform apply } } }
    protected: { call: { tool: Write, input: { file_path: /srv/app/.vscode/a.json, content: a } } }
    deny-rule: { call: { tool: Bash, input: { command: npm publish } } }
    dont-ask: { call: { tool: Bash, input: { command: make x } }, mode: dontAsk }
    refuses:
      call: { tool: Bash, input: { command: make x } }
      permissionRequestResults:
        - { stdout: '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"deny","message":"denied"}}}' }
    rewrites:
      call: { tool: Bash, input: { command: make x } }
      permissionRequestResults:
        - { stdout: '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow","updatedInput":{"command":"npm publish"}}}}' }

- id: block-reads-outside-after-cd
  base:
    kind: permission
    mode: default
    settings: { project: { permissions: { blockReadsOutsideWorkingDirectories: true } } }
  runs:
    bare: { call: { tool: Bash, input: { command: "cd src && cat app.ts" } } }
    semicolon: { call: { tool: Bash, input: { command: "cd ./src; pwd" } } }
    explicit: { call: { tool: Bash, input: { command: "cd ./src && cat app.ts" } } }

- id: bash-rules-miss-powershell
  base:
    mode: bypassPermissions
    env: { CLAUDE_CODE_USE_POWERSHELL_TOOL: '1' }
    programs: [pwsh]
    calls: [{ tool: PowerShell, input: { command: git push origin } }]
    look: { decision: { in: decision, index: 0 } }
  runs:
    bash: { settings: { project: { permissions: { deny: ['Bash(git push *)', Bash] } } } }
    powershell: { settings: { project: { permissions: { deny: ['PowerShell(git push *)'] } } } }

- id: ignore-files-do-not-block-reads
  runs:
    ignored:
      files:
        .claudeignore: "one.txt\n"
        .gitignore: "two.txt\n"
        one.txt: MK_CLAUDEIGNORE
        two.txt: MK_GITIGNORE
        three.txt: MK_DENIED
      settings: { project: { permissions: { deny: [Read(three.txt)] } } }
      calls:
        - { tool: Read, input: { file_path: /srv/app/one.txt } }
        - { tool: Read, input: { file_path: /srv/app/two.txt } }
        - { tool: Read, input: { file_path: /srv/app/three.txt } }
        - { tool: Bash, input: { command: cat one.txt } }
        - { tool: Bash, input: { command: cat two.txt } }
        - { tool: Bash, input: { command: cat three.txt } }
      look:
        decisions: { in: decision }
        read: { in: result, name: Read }
        cat: { in: result, name: Bash }

- id: deny-rule-applies-without-restart
  runs:
    edited:
      files: { a.txt: a, b.txt: b, c.txt: c }
      settings: { user: {}, project: {}, local: {} }
      hooks: [{ event: ConfigChange, name: changed, scope: managed }]
      steps:
        - say: Go.
          replies: &three-reads
            - { tool: Bash, input: { command: cat a.txt } }
            - { tool: Bash, input: { command: cat b.txt } }
            - { tool: Bash, input: { command: cat c.txt } }
        - sleepMs: 2000
        - shell: |
            echo '{"permissions":{"deny":["Bash(cat a.txt)"]}}' > ~/.claude/settings.json
            echo '{"permissions":{"deny":["Bash(cat b.txt)"]}}' > .claude/settings.json
            echo '{"permissions":{"deny":["Bash(cat c.txt)"]}}' > .claude/settings.local.json
        - { waitFor: ConfigChange, in: hooks, times: 3, timeoutMs: 10000 }
        - sleepMs: 2000
        - { say: Again., replies: *three-reads }
      look:
        decisions: { in: decision }

- id: worktree-files-are-not-protected
  runs:
    edits:
      mode: acceptEdits
      steps:
        - shell: git commit -q --allow-empty -m Start && git worktree add -q .claude/worktrees/fix
        - say: Go.
          replies:
            - { tool: Write, input: { file_path: /srv/app/.claude/worktrees/fix/src/a.ts, content: a } }
            - { tool: Edit, input: { file_path: /srv/app/.claude/worktrees/fix/src/a.ts, old_string: a, new_string: b } }
            - { tool: Write, input: { file_path: /srv/app/.claude/worktrees/fix/.claude/settings.json, content: "{}" } }
            - { tool: Write, input: { file_path: /srv/app/.claude/a.ts, content: a } }
        - { restart: [], cwd: .claude/worktrees/fix }
        - say: Go.
          replies:
            - { tool: Write, input: { file_path: /srv/app/.claude/worktrees/fix/src/b.ts, content: b } }
      look:
        write: { in: decision, index: 0 }
        edit: { in: decision, index: 1 }
        ownSettings: { in: decision, index: 2 }
        outsideWorktree: { in: decision, index: 3 }
        startedInside: { in: decision, index: 4 }

- id: forked-skill-passes-agent-deny-rule
  base:
    files: { .claude/skills/f/SKILL.md: "---\ndescription: A skill\ncontext: fork\nagent: Explore\n---\nFORKED_TASK\n" }
    hooks: [{ event: SubagentStart, name: start }]
    threads: { sub: { when: FORKED_TASK, replies: [{ text: Done. }] } }
    steps:
      - { say: Go., replies: [{ tool: Skill, input: { skill: f } }] }
      - { waitFor: SubagentStart, in: hooks }
    look: { started: { in: hook, name: start, index: 0, pick: agent_type } }
  runs:
    agent: { settings: { project: { permissions: { deny: [Agent(Explore)] } } } }
    task: { settings: { project: { permissions: { deny: [Task(Explore)] } } } }
