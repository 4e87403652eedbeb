# The root ("top") and the package `api` each have one file of every kind.
# Before a worktree is used, the main checkout's copies are renamed from ROOT and top to MAIN and main.
- id: monorepo-launches
  base:
    files:
      CLAUDE.md: MK_ROOT_MD
      .claude/rules/all.md: MK_ROOT_RULE
      .claude/rules/long.md: "---\npaths: [packages/api/src/*.ts]\n---\nMK_ROOT_LONG_PATH"
      .claude/rules/short.md: "---\npaths: [src/*.ts]\n---\nMK_ROOT_SHORT_PATH"
      .claude/skills/top/SKILL.md: "---\ndescription: MK_ROOT_SKILL\n---\nGo."
      .claude/agents/top.md: "---\nname: top\ndescription: MK_ROOT_AGENT\n---\nGo."
      .mcp.json: { json: { mcpServers: { top: { command: node, args: [/opt/probe/mcp-server.js, find] } } } }
      .claude/settings.json:
        json:
          permissions: { deny: [Bash(ls top)] }
          hooks: { UserPromptSubmit: [{ hooks: [{ type: command, command: touch /tmp/hook-top }] }] }
      .claude/settings.local.json:
        json:
          permissions: { deny: [Bash(ls local)] }
          hooks: { UserPromptSubmit: [{ hooks: [{ type: command, command: 'printf %s "$CLAUDE_PROJECT_DIR" > /tmp/project-dir' }] }] }
      packages/web/a.ts: a
      packages/api/src/a.ts: a
      packages/api/CLAUDE.md: MK_API_MD
      packages/api/.claude/rules/all.md: MK_API_RULE
      packages/api/.claude/rules/long.md: "---\npaths: [packages/api/src/*.ts]\n---\nMK_API_LONG_PATH"
      packages/api/.claude/rules/short.md: "---\npaths: [src/*.ts]\n---\nMK_API_SHORT_PATH"
      packages/api/.claude/skills/api/SKILL.md: "---\ndescription: MK_API_SKILL\n---\nGo."
      packages/api/.claude/agents/api.md: "---\nname: api\ndescription: MK_API_AGENT\n---\nGo."
      packages/api/.mcp.json: { json: { mcpServers: { api: { command: node, args: [/opt/probe/mcp-server.js, find] } } } }
      packages/api/.claude/settings.json:
        json:
          permissions: { deny: [Bash(ls api)] }
          hooks: { UserPromptSubmit: [{ hooks: [{ type: command, command: touch /tmp/hook-api }] }] }
    look:
      atLaunch: { in: model, index: 0 }
      servers: { in: events, where: { subtype: init }, index: -1, pick: mcp_servers.*.name, among: [top, main, api] }
      folder: { in: events, where: { subtype: init }, index: 0, pick: cwd }
      projectDir: { in: file, name: /tmp/project-dir }
      rootHook: { in: file, name: /tmp/hook-top, as: exists }
      mainHook: { in: file, name: /tmp/hook-main, as: exists }
      apiHook: { in: file, name: /tmp/hook-api, as: exists }
      rootRule: { in: decision, name: Bash, index: -4 }
      mainRule: { in: decision, name: Bash, index: -3 }
      localRule: { in: decision, name: Bash, index: -2 }
      apiRule: { in: decision, name: Bash, index: -1 }
  runs:
    root:
      steps:
        - say: Go.
          replies:
            - &read { tool: Read, input: { file_path: /srv/app/packages/api/src/a.ts } }
            - { tool: Bash, input: { command: cd packages/api } }
        - say: Again.
          replies:
            - { tool: Bash, input: { command: pwd } }
            - &top { tool: Bash, input: { command: ls top } }
            - &main { tool: Bash, input: { command: ls main } }
            - &local { tool: Bash, input: { command: ls local } }
            - &api { tool: Bash, input: { command: ls api } }
      look:
        later: { in: model, index: -1 }
        movedTo: { in: result, name: Bash, index: 1, match: '/srv\S*' }
    package:
      cwd: packages/api
      calls: [*read, { tool: Read, input: { file_path: /srv/app/packages/web/a.ts } }, *top, *main, *local, *api]
      look:
        later: { in: model, index: -1 }
        reads: { in: decision, name: Read }
    package-with-root-settings:
      cwd: packages/api
      args: [--settings, /srv/app/.claude/settings.json]
      calls: &listings [*top, *main, *local, *api]
    worktree-beside:
      steps:
        - &commit
          shell: |
            cd /srv/app
            git add -A -- . ':!.claude/settings.local.json' && git commit -qm Start
            sed -i 's/ROOT/MAIN/; s/top/main/g' CLAUDE.md .mcp.json .claude/settings.json .claude/{rules/*,agents/*,skills/*/*}
            mv .claude/skills/{top,main}
            grep -rhoE 'MK_MAIN_(MD|RULE|SKILL|AGENT)|(ls |hook-)main' CLAUDE.md .claude | LC_ALL=C sort | paste -sd,
        - shell: git worktree add -q /srv/w
        - { restart: [], cwd: /srv/w }
        - &go { say: Go., replies: *listings }
      look: &renamed { inMainCheckout: { in: shell, index: 0 } }
    worktree-flag:
      cwd: packages/api
      steps: [*commit, { restart: [--worktree, w] }, *go]
      look: *renamed
    worktree-flag-after-settings-edit: { cwd: packages/api, hooks: [ { event: ConfigChange, scope: user } ], steps: [ { shell: "cd /srv/app\ngit add -A -- . ':!.claude/settings.local.json' && git commit -qm Start\nsed -i 's/ROOT/MAIN/; s/top/main/g' CLAUDE.md .mcp.json .claude/settings.json .claude/{rules/*,agents/*,skills/*/*}\nmv .claude/skills/{top,main}\ngrep -rhoE 'MK_MAIN_(MD|RULE|SKILL|AGENT)|(ls |hook-)main' CLAUDE.md .claude | LC_ALL=C sort | paste -sd,\n" }, { restart: [ --worktree, w ] }, { say: Go., replies: [ { tool: Bash, input: { command: ls api } } ] }, { shell: "node -e 'const f=process.env.HOME+\"/.claude/settings.json\",s=require(f);s.permissions={allow:[\"Bash(make)\"]};fs.writeFileSync(f,JSON.stringify(s))'" }, { waitFor: ConfigChange, in: hooks }, { sleepMs: 2000 }, { say: Go., replies: [ { tool: Bash, input: { command: ls top } }, { tool: Bash, input: { command: ls main } }, { tool: Bash, input: { command: ls local } }, { tool: Bash, input: { command: ls api } } ] } ], look: { before: { in: decision, name: Bash, index: 0 } } }

- id: monorepo-path-rules
  base:
    files:
      .env: a
      secrets/a: a
      keys/a: a
      a.pem: a
      packages/api/.env: a
      packages/api/secrets/a: a
      packages/api/keys/a: a
      packages/api/a.pem: a
    settings:
      user: { permissions: { allow: [Read(//srv/**)] } }
    calls:
      - { tool: Read, input: { file_path: /srv/app/.env } }
      - { tool: Read, input: { file_path: /srv/app/secrets/a } }
      - { tool: Read, input: { file_path: /srv/app/keys/a } }
      - { tool: Read, input: { file_path: /srv/app/a.pem } }
      - { tool: Read, input: { file_path: /srv/app/packages/api/.env } }
      - { tool: Read, input: { file_path: /srv/app/packages/api/secrets/a } }
      - { tool: Read, input: { file_path: /srv/app/packages/api/keys/a } }
      - { tool: Read, input: { file_path: /srv/app/packages/api/a.pem } }
    look: { decisions: { in: decision } }
  runs:
    root:
      settings: &local
        local: &rules { permissions: { deny: [Read(.env), Read(./secrets/a), Read(/keys/**), Read(//**/*.pem)] } }
    package: { cwd: packages/api, settings: *local }
    settings-flag:
      cwd: packages/api
      settings: { project: *rules }
      args: [--settings, /srv/app/.claude/settings.json]

# Only /srv/app is recorded as trusted. Each folder's own settings allow `make`.
- id: trust-covers-repository
  base:
    trusted: false
    programs: [make]
    files:
      .claude/settings.json: &allow { json: { permissions: { allow: [Bash(make)] } } }
      api/.claude/settings.json: *allow
      vendor/.claude/settings.json: *allow
    steps:
      - shell: git add .claude api && git commit -qm Start && git worktree add -q /srv/w && git init -q vendor
      - { restart: [], cwd: /srv/app/api }
      - &make { say: Go., replies: [{ tool: Bash, input: { command: make } }] }
      - { restart: [], cwd: /srv/w }
      - *make
      - { restart: [], cwd: /srv/app/vendor }
      - *make
    look:
      package: { in: decision, index: 0 }
      worktree: { in: decision, index: 1 }
      nestedRepository: { in: decision, index: 2 }
  runs:
    trusted: { state: { projects: { /srv/app: { hasTrustDialogAccepted: true } } } }

- id: approvals-saved-at-repository-root
  runs:
    saved:
      prompts: allow-always
      programs: [npm, make]
      files: { api/a.txt: a }
      steps:
        - shell: git add api && git commit -qm Start && git worktree add -q /srv/w
        - { restart: [], cwd: /srv/app/api }
        - { say: Go., replies: [{ tool: Bash, input: { command: npm test } }] }
        - { restart: [], cwd: /srv/w }
        - { say: Go., replies: [{ tool: Bash, input: { command: make lint } }] }
      look:
        fromPackage: { in: file, name: /srv/app/.claude/settings.local.json, contains: Bash(npm test }
        fromWorktree: { in: file, name: /srv/app/.claude/settings.local.json, contains: Bash(make lint }
    home-checkout: { root: /home/dev, cwd: /home/dev/api, prompts: allow-always, programs: [ npm ], files: { api/a.txt: a }, steps: [ { shell: git -C /home/dev/api rev-parse --show-toplevel }, { say: Go., replies: [ { tool: Bash, input: { command: npm test } } ] } ], look: { top: { in: shell, index: 0 }, atTop: { in: file, name: /home/dev/.claude/settings.local.json, contains: Bash(npm test }, inPackage: { in: file, name: /home/dev/api/.claude/settings.local.json, contains: Bash(npm test } } }
