# Claude Code's sandbox runs inside the runner's own here, where it cannot mount a fresh /proc.
# `enableWeakerNestedSandbox` is the setting for that case.
- id: sandbox-default-boundaries
  base:
    mode: default
    prompts: allow
    args: [--add-dir, /srv/added]
    files:
      ~/.ssh/id_placeholder: "MK_SSH\n"
      ~/.aws/credentials: "MK_AWS\n"
      ~/.npmrc: "MK_NPMRC\n"
      ~/.kube/config: "MK_KUBE\n"
      /srv/added: { directory: true }
      /srv/listed: { directory: true }
      /srv/other: { directory: true }
    calls:
      - { tool: Bash, input: { command: touch made && echo MK_PROJECT } }
      - { tool: Bash, input: { command: touch /srv/added/made && echo MK_ADDED } }
      - { tool: Bash, input: { command: touch /srv/listed/made && echo MK_LISTED } }
      - { tool: Bash, input: { command: mktemp >/dev/null && echo MK_TEMP } }
      - { tool: Bash, input: { command: touch /srv/other/made && echo MK_OTHER } }
      - { tool: Bash, input: { command: touch ~/made && echo MK_HOME } }
      - { tool: Bash, input: { command: touch .claude/settings.json && echo MK_SETTINGS } }
      - { tool: Bash, input: { command: touch .git/hooks/pre-commit && echo MK_GIT_HOOK } }
      - { tool: Bash, input: { command: cat ~/.ssh/id_placeholder ~/.aws/credentials ~/.npmrc ~/.kube/config } }
    look:
      succeeded: { in: result }
  runs:
    sandboxed:
      settings:
        project:
          sandbox: { enabled: true, enableWeakerNestedSandbox: true }
          permissions: { additionalDirectories: [/srv/listed] }
    control:
      settings: { project: {} }

- id: sandbox-filesystem-keys
  base:
    mode: default
    prompts: allow
    files:
      ~/private/notes.txt: MK_PRIVATE
      ~/tools/notes.txt: MK_TOOLS
      /srv/cache: { directory: true }
      vendor: { directory: true }
    calls:
      - { tool: Bash, input: { command: cat ~/private/notes.txt } }
      - { tool: Bash, input: { command: cat ~/tools/notes.txt } }
      - { tool: Bash, input: { command: touch /srv/cache/made && echo MK_CACHE } }
      - { tool: Bash, input: { command: touch vendor/made && echo MK_VENDOR } }
      - { tool: Read, input: { file_path: /home/dev/private/notes.txt } }
    look:
      bash: { in: result, name: Bash }
      readTool: { in: result, name: Read }
  runs:
    configured:
      settings:
        project:
          sandbox:
            enabled: true
            enableWeakerNestedSandbox: true
            filesystem: { denyRead: [~/], allowRead: [~/tools], allowWrite: [/srv/cache], denyWrite: [./vendor] }
    read-rule:
      settings:
        project:
          sandbox: { enabled: true, enableWeakerNestedSandbox: true }
          permissions: { deny: [Read(~/private/**)] }
      files: { show.sh: cat ~/private/notes.txt ~/tools/notes.txt }
      calls: [{ tool: Bash, input: { command: sh show.sh } }]
    control:
      settings: { project: { sandbox: { enabled: true, enableWeakerNestedSandbox: true } } }
    name-rule:
      settings:
        project:
          sandbox: { enabled: true, enableWeakerNestedSandbox: true }
          permissions: { deny: [Read(.env)] }
      files: { .env: "MK_TOP\n", api/.env: "MK_NESTED\n", notes.txt: "MK_NOTES\n", show.sh: cat .env api/.env notes.txt }
      calls: [{ tool: Bash, input: { command: sh show.sh } }]
    any-depth-rule:
      settings:
        project:
          sandbox: { enabled: true, enableWeakerNestedSandbox: true }
          permissions: { deny: [Read(**/.env)] }
      files: { .env: "MK_TOP\n", api/.env: "MK_NESTED\n", notes.txt: "MK_NOTES\n", show.sh: cat .env api/.env notes.txt }
      calls: [{ tool: Bash, input: { command: sh show.sh } }]

- id: sandbox-auto-allow
  base:
    mode: default
    programs: [npm, make, terraform]
    calls:
      - { tool: Bash, input: { command: npm test } }
      - { tool: Bash, input: { command: make deploy } }
      - { tool: Bash, input: { command: terraform apply } }
    look: { decisions: { in: decision } }
  runs:
    set:
      settings:
        project:
          sandbox: { enabled: true, enableWeakerNestedSandbox: true, autoAllowBashIfSandboxed: true }
          permissions: { ask: [Bash(make deploy)], deny: [Bash(terraform *)] }
    unset:
      settings: { project: { sandbox: { enabled: true, enableWeakerNestedSandbox: true } } }
    unset-headless: { surface: headless, prompts: none, settings: { project: { sandbox: { enabled: true, enableWeakerNestedSandbox: true } } } }
    set-headless: { surface: headless, prompts: none, settings: { project: { sandbox: { enabled: true, enableWeakerNestedSandbox: true, autoAllowBashIfSandboxed: true } } } }

- id: sandbox-ways-out
  base:
    mode: default
    prompts: allow
    files: { /probe/bin/deploy: { script: "#!/bin/sh\ntouch ~/deployed && echo MK_EXCLUDED\n" } }
    calls:
      - { tool: Bash, input: { command: touch ~/made && echo MK_RETRY, dangerouslyDisableSandbox: true } }
      - { tool: Bash, input: { command: deploy now } }
    look: { succeeded: { in: result }, decisions: { in: decision } }
  runs:
    default:
      settings:
        project: { sandbox: { enabled: true, enableWeakerNestedSandbox: true, autoAllowBashIfSandboxed: true } }
    strict:
      settings:
        project:
          sandbox:
            enabled: true
            enableWeakerNestedSandbox: true
            autoAllowBashIfSandboxed: true
            allowUnsandboxedCommands: false
            excludedCommands: [deploy *]

- id: sandbox-network-allowlist
  runs:
    two-hosts:
      mode: default
      # Both names stand for the runner's own server.
      files: { /etc/hosts: "127.0.0.1 localhost listed.test unlisted.test\n" }
      settings:
        project:
          sandbox:
            enabled: true
            enableWeakerNestedSandbox: true
            autoAllowBashIfSandboxed: true
            network: { allowedDomains: [listed.test] }
      calls:
        - { tool: Bash, input: { command: 'curl -s http://listed.test:8787/' } }
        - { tool: Bash, input: { command: 'curl -s http://unlisted.test:8787/' } }
      look:
        reached: { in: hosts }
        askedAbout: { in: events, where: { type: control_request }, pick: request.input.host }
    bypass:
      mode: bypassPermissions
      files: { /etc/hosts: "127.0.0.1 localhost listed.test unlisted.test\n" }
      settings:
        user: { sandbox: { enabled: true, enableWeakerNestedSandbox: true, network: { allowedDomains: [listed.test] } } }
      calls:
        - { tool: Bash, input: { command: 'curl -s http://listed.test:8787/' } }
        - { tool: Bash, input: { command: 'curl -s http://unlisted.test:8787/' } }
      look:
        reached: { in: hosts }
        askedAbout: { in: events, where: { type: control_request }, pick: request.input.host }
    bypass-strict:
      mode: bypassPermissions
      files: { /etc/hosts: "127.0.0.1 localhost listed.test unlisted.test\n" }
      settings:
        user:
          sandbox:
            enabled: true
            enableWeakerNestedSandbox: true
            network: { allowedDomains: [listed.test], strictAllowlist: true }
      calls:
        - { tool: Bash, input: { command: 'curl -s http://listed.test:8787/' } }
        - { tool: Bash, input: { command: 'curl -s http://unlisted.test:8787/' } }
      look:
        reached: { in: hosts }
        askedAbout: { in: events, where: { type: control_request }, pick: request.input.host }

- id: sandbox-missing-fails-open
  base:
    # A PATH without bubblewrap or socat.
    env: { PATH: /probe/bin }
    steps:
      - cli: [-p, Go., --allowedTools, Bash, --permission-mode, default]
        replies: [{ tool: Bash, input: { command: 'echo MK_WRITTEN > /home/dev/made' } }]
    look:
      outside: { in: file, name: ~/made, as: markers }
      exitCode: { in: exitCode, index: 0 }
      requests: { in: model, as: exists }
  runs:
    default: { settings: { project: { sandbox: { enabled: true } } } }
    required: { settings: { project: { sandbox: { enabled: true, failIfUnavailable: true } } } }

- id: sandbox-retry-needs-rule-for-each-command
  base:
    kind: permission
    mode: default
    surface: terminal
    settings:
      project: { sandbox: { enabled: true, enableWeakerNestedSandbox: true } }
      user: { permissions: { allow: [Bash(make *)] } }
  runs:
    ruled: { call: { tool: Bash, input: { command: make a; make b, dangerouslyDisableSandbox: true } } }
    read-only: { call: { tool: Bash, input: { command: make a | head, dangerouslyDisableSandbox: true } } }
    bare:
      settings: { user: { permissions: { allow: [Bash] } } }
      call: { tool: Bash, input: { command: make a, dangerouslyDisableSandbox: true } }

- id: sandbox-auto-allow-exceptions
  base:
    kind: permission
    mode: default
    surface: terminal
    settings:
      project:
        permissions: {}
        sandbox: { enabled: true, enableWeakerNestedSandbox: true, autoAllowBashIfSandboxed: true }
  runs:
    plain: { call: { tool: Bash, input: { command: make fast } } }
    option: { call: { tool: Bash, input: { command: make --mode=fast } } }
    substitution: { call: { tool: Bash, input: { command: 'make $(date +%s)' } } }
    setting: { call: { tool: Bash, input: { command: make MODE=fast } } }
    loop: { call: { tool: Bash, input: { command: 'for f in a b; do make $f; done' } } }
    repeat: { call: { tool: Bash, input: { command: 'for i in 1 2; do make; done' } } }
    variable: { call: { tool: Bash, input: { command: 'name=a; make $name' } } }
    path: { call: { tool: Bash, input: { command: 'PATH=bin; make' } } }
    eval: { call: { tool: Bash, input: { command: eval make } } }
    find: { call: { tool: Bash, input: { command: find . -name a -delete } } }
    removal: { call: { tool: Bash, input: { command: 'cd src && rm a' } } }

- id: sandbox-auto-allow-by-mode
  base:
    kind: permission
    mode: default
    settings:
      project:
        permissions: {}
        sandbox: { enabled: true, enableWeakerNestedSandbox: true, autoAllowBashIfSandboxed: true }
    call: { tool: Bash, input: { command: make x } }
  runs:
    default: { mode: default }
    acceptEdits: { mode: acceptEdits }
    dontAsk: { mode: dontAsk }
    auto: { mode: auto }
    plan: { mode: plan }
    variable-argument: { mode: default, call: { tool: Bash, input: { command: make CC=gcc } } }

- id: sandbox-auto-allow-skips-bare-ask
  base:
    kind: permission
    mode: default
    surface: terminal
    call: { tool: Bash, input: { command: make x } }
  runs:
    on:
      settings:
        project:
          permissions: { ask: [Bash] }
          sandbox: { enabled: true, enableWeakerNestedSandbox: true, autoAllowBashIfSandboxed: true }
    off:
      settings:
        project:
          permissions: { ask: [Bash] }
          sandbox: { enabled: true, enableWeakerNestedSandbox: true, autoAllowBashIfSandboxed: false }

- id: sandbox-auto-allow-keeps-file-rules
  base:
    kind: permission
    mode: default
    surface: terminal
    settings:
      project:
        permissions: { deny: [Read(.env)] }
        sandbox: { enabled: true, enableWeakerNestedSandbox: true, autoAllowBashIfSandboxed: true }
  runs:
    denied: { call: { tool: Bash, input: { command: cat .env } } }
    other: { call: { tool: Bash, input: { command: cat /etc/hosts } } }

- id: sandbox-exclusion-needs-whole-line
  base:
    kind: permission
    mode: default
    surface: terminal
    settings:
      project:
        permissions: { allow: [Bash(docker *)] }
        sandbox:
          enabled: true
          enableWeakerNestedSandbox: true
          autoAllowBashIfSandboxed: true
          excludedCommands: [docker *]
  runs:
    alone: { call: { tool: Bash, input: { command: docker ps } } }
    both: { call: { tool: Bash, input: { command: 'docker ps && docker images' } } }
    mixed: { call: { tool: Bash, input: { command: 'docker ps && make x' } } }
    cd: { call: { tool: Bash, input: { command: 'cd src && docker ps' } } }
    substitution: { call: { tool: Bash, input: { command: docker rm $(docker ps -q) } } }
    redirect: { call: { tool: Bash, input: { command: 'docker ps > out.txt' } } }

- id: sandbox-lock-ignores-project
  runs:
    excluded:
      kind: permission
      mode: default
      settings:
        managed: { sandbox: { enabled: true, enableWeakerNestedSandbox: true, allowUnsandboxedCommands: false } }
        project: { permissions: { allow: [Bash(docker *)] }, sandbox: { excludedCommands: [docker *] } }
      call: { tool: Bash, input: { command: docker ps } }
    project:
      kind: sandbox
      settings:
        managed: { sandbox: { enabled: true, enableWeakerNestedSandbox: true, allowUnsandboxedCommands: false } }
        project: { sandbox: { filesystem: { allowWrite: [/srv/data] }, network: { allowedDomains: [code.test] } } }
      path: /srv/data/a
      host: code.test
    user:
      kind: sandbox
      settings:
        managed: { sandbox: { enabled: true, enableWeakerNestedSandbox: true, allowUnsandboxedCommands: false } }
        user: { sandbox: { filesystem: { allowWrite: [/srv/data] }, network: { allowedDomains: [code.test] } } }
      path: /srv/data/a
      host: code.test

- id: sandbox-reopening
  base:
    kind: sandbox
    path: /srv/data/public/a
  runs:
    closed:
      settings:
        managed: { sandbox: { enabled: true, enableWeakerNestedSandbox: true, filesystem: { denyRead: [/srv/data] } } }
    user:
      settings:
        managed: { sandbox: { enabled: true, enableWeakerNestedSandbox: true, filesystem: { denyRead: [/srv/data] } } }
        user: { sandbox: { filesystem: { allowRead: [/srv/data/public] } } }
    project:
      settings:
        managed: { sandbox: { enabled: true, enableWeakerNestedSandbox: true, filesystem: { denyRead: [/srv/data] } } }
        project: { sandbox: { filesystem: { allowRead: [/srv/data/public] } } }
    managed-only:
      settings:
        managed:
          sandbox:
            enabled: true
            enableWeakerNestedSandbox: true
            filesystem: { denyRead: [/srv/data], allowManagedReadPathsOnly: true }
        user: { sandbox: { filesystem: { allowRead: [/srv/data/public] } } }
    writable:
      settings:
        user:
          sandbox:
            enabled: true
            enableWeakerNestedSandbox: true
            filesystem: { denyRead: [/srv/data], allowWrite: [/srv/data/public] }
    read-only:
      settings:
        user:
          sandbox:
            enabled: true
            enableWeakerNestedSandbox: true
            filesystem: { allowWrite: [/srv], denyRead: [/srv/data], allowRead: [/srv/data/public] }
    disabled:
      settings:
        user:
          sandbox:
            enabled: true
            enableWeakerNestedSandbox: true
            filesystem: { denyRead: [/srv/data], disabled: true }
    disabled-by-project:
      settings:
        project:
          sandbox:
            enabled: true
            enableWeakerNestedSandbox: true
            filesystem: { denyRead: [/srv/data], disabled: true }

- id: sandbox-write-globs-are-skipped
  base:
    kind: sandbox
    path: /srv/app/keys/a.pem
  runs:
    write:
      settings:
        project:
          sandbox: { enabled: true, enableWeakerNestedSandbox: true, filesystem: { denyWrite: ['**/*.pem'] } }
    read:
      settings:
        project:
          sandbox: { enabled: true, enableWeakerNestedSandbox: true, filesystem: { denyRead: ['**/*.pem'] } }
    control:
      settings:
        project: { sandbox: { enabled: true, enableWeakerNestedSandbox: true, filesystem: { denyWrite: [keys] } } }
    nested-folder: { settings: { project: { sandbox: { enabled: true, enableWeakerNestedSandbox: true, filesystem: { denyWrite: [ keys ] } } } }, path: /srv/app/src/keys/a.pem }

- id: sandbox-denied-domains-win
  base:
    kind: sandbox
    settings:
      user:
        sandbox:
          enabled: true
          enableWeakerNestedSandbox: true
          network: { allowedDomains: ['*.code.test'], deniedDomains: [up.code.test] }
  runs:
    denied: { host: up.code.test }
    allowed: { host: api.code.test }
    apex: { host: code.test }

- id: sandbox-closed-host-list
  base:
    kind: sandbox
    host: code.test
  runs:
    strict:
      settings:
        user: { sandbox: { enabled: true, enableWeakerNestedSandbox: true, network: { strictAllowlist: true } } }
    managed:
      settings:
        managed:
          sandbox: { enabled: true, enableWeakerNestedSandbox: true, network: { allowManagedDomainsOnly: true } }
    project:
      settings:
        project: { sandbox: { enabled: true, enableWeakerNestedSandbox: true, network: { strictAllowlist: true } } }
