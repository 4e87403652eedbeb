- id: refusal-messages
  base:
    surface: headless
    prompts: none
    programs: [npm, make, python3]
    mcp: { github: [create_issue, list_issues] }
    files: { .env: Secret, src/a.ts: a, /srv/other/a.txt: a }
  runs:
    deny-rules:
      settings:
        project:
          permissions:
            deny: [Bash(git push *), Read(.env), Edit(migrations/**), 'WebFetch(domain:example.com)', mcp__github__create_issue, Agent(Explore), Skill(deploy)]
      files: { .claude/skills/deploy/SKILL.md: "---\ndescription: Deploys\n---\nDeploy." }
      calls:
        - { tool: Bash, input: { command: git push origin main } }
        - { tool: Bash, input: { command: cat .env } }
        - { tool: Read, input: { file_path: /srv/app/.env } }
        - { tool: Write, input: { file_path: /srv/app/migrations/1.sql, content: a } }
        - { tool: Edit, input: { file_path: /srv/app/.env, old_string: Secret, new_string: b } }
        - { tool: WebFetch, input: { url: 'https://example.com/', prompt: Summarise it } }
        - { tool: mcp__github__create_issue }
        - { tool: Agent, input: { subagent_type: Explore, description: Look, prompt: Look } }
        - { tool: Skill, input: { skill: deploy } }
      look:
        push: { in: result, index: 0, match: &sentence '^(?:<tool_use_error>)?(?:Error: )?(.{1,200}?)(?:\. |\.?(?:</|\n|$))' }
        cat: { in: result, index: 1, match: *sentence }
        read: { in: result, index: 2, match: *sentence }
        write: { in: result, index: 3, match: *sentence }
        edit: { in: result, index: 4, match: *sentence }
        fetch: { in: result, index: 5, match: *sentence }
        mcp: { in: result, index: 6, match: *sentence }
        agent: { in: result, index: 7, match: *sentence }
        skill: { in: result, index: 8, match: *sentence }
    no-rule:
      calls:
        - { tool: Bash, input: { command: npm test } }
        - { tool: Bash, input: { command: npm test && make } }
        - { tool: Write, input: { file_path: /srv/app/notes.txt, content: a } }
        - { tool: mcp__github__list_issues }
        - { tool: Write, input: { file_path: /srv/app/.git/hooks/pre-commit, content: a } }
        - { tool: Bash, input: { command: ls /srv/other } }
        - { tool: Bash, input: { command: echo done > notes.txt } }
      look:
        command: { in: result, index: 0, match: *sentence }
        parts: { in: result, index: 1, match: '^.{1,200}' }
        write: { in: result, index: 2, match: *sentence }
        mcp: { in: result, index: 3, match: *sentence }
        protected: { in: result, index: 4, match: *sentence }
        outside: { in: result, index: 5, match: &twoSentences '^.{1,200}?(?:working directories|$)' }
        redirect: { in: result, index: 6, match: *twoSentences }
    bash:
      settings: { project: { permissions: { allow: [Bash(npm *), Bash(python3 *), Bash(rm *)] } } }
      calls:
        - { tool: Bash, input: { command: npm test $FILE } }
        - { tool: Bash, input: { command: npm test $(ls src) } }
        - { tool: Bash, input: { command: 'npm test "$(ls src)"' } }
        - { tool: Bash, input: { command: cd src && git status } }
        - { tool: Bash, input: { command: cd src && npm test > out.txt } }
        - { tool: Bash, input: { command: 'npm test my\ file.ts' } }
        - { tool: Bash, input: { command: "python3 -c 'a = 1\n# Show it\nprint(a)'" } }
        - { tool: Bash, input: { command: "python3 - <<EOF\nprint({\"a\": 1})\nEOF" } }
        - { tool: Bash, input: { command: rm -rf /srv/app } }
      look:
        variable: { in: result, index: 0, match: *sentence }
        nested: { in: result, index: 1, match: *sentence }
        quoted: { in: result, index: 2, match: *sentence }
        git: { in: result, index: 3, match: *sentence }
        redirect: { in: result, index: 4, match: *sentence }
        backslash: { in: result, index: 5, match: *sentence }
        comment: { in: result, index: 6, match: *sentence }
        brace: { in: result, index: 7, match: *sentence }
        removal: { in: result, index: 8, match: *sentence }
    dont-ask:
      mode: dontAsk
      calls: [{ tool: Bash, input: { command: npm test } }]
      look: { command: { in: result, index: 0, match: *sentence } }
    plan:
      mode: plan
      calls: [{ tool: Write, input: { file_path: /srv/app/notes.txt, content: a } }]
      look: { write: { in: result, index: 0, match: *sentence } }
    through-link: { settings: { project: { permissions: { deny: [ Read(.env), Edit(migrations/**) ] } } }, files: { link: { symlink: .env }, migrations/0.sql: a, db: { symlink: migrations } }, calls: [ { tool: Read, input: { file_path: /srv/app/link } }, { tool: Write, input: { file_path: /srv/app/db/1.sql, content: a } } ], look: { read: { in: result, index: 0, match: "^(?:<tool_use_error>)?(?:Error: )?(.{1,200}?)(?:\\. |\\.?(?:</|\\n|$))" }, write: { in: result, index: 1, match: "^(?:<tool_use_error>)?(?:Error: )?(.{1,200}?)(?:\\. |\\.?(?:</|\\n|$))" } } }

- id: prompt-messages
  runs:
    prompts:
      surface: terminal
      mode: default
      prompts: none
      programs: [npm]
      settings: { project: { permissions: { allow: [Bash(npm *)], ask: [Bash(npm publish *)] } } }
      steps:
        - { say: Publish., replies: [{ tool: Bash, input: { command: npm publish } }] }
        - { waitFor: Do you want to proceed, in: screen, timeoutMs: 90000 }
        - { keys: [Escape] }
        - { say: Test., replies: [{ tool: Bash, input: { command: npm test $FILE } }] }
        - { waitFor: Do you want to proceed, in: screen, timeoutMs: 90000 }
      look:
        rule: { in: screen, step: 1, match: '\n *([^\n]*Bash\(npm publish \*\)[^\n]*?)\.? *\n' }
        reasonAboveQuestion: { in: screen, step: 4, occurrences: '(?:A variable in this command|Contains simple_expansion)[^\n]*\s+Do you want to proceed' }

- id: sandbox-messages
  runs:
    commands:
      # The name stands for the runner's own server.
      files: { /etc/hosts: "127.0.0.1 localhost blocked.test\n" }
      prompts: allow
      settings: { project: { sandbox: { enabled: true, enableWeakerNestedSandbox: true, network: { deniedDomains: [blocked.test] } } } }
      calls:
        - { tool: Bash, input: { command: touch /home/dev/.npmrc } }
        - { tool: Bash, input: { command: touch notes.txt && echo MK_WRITTEN } }
        - { tool: Bash, input: { command: 'curl -sS http://blocked.test:8787/' } }
        - { tool: Bash, input: { command: 'curl -sS https://blocked.test:8787/' } }
      look:
        write: { in: result, index: 0, match: 'touch: .*' }
        inside: { in: result, index: 1 }
        http: { in: result, index: 2, match: 'Connection blocked[ \w]*' }
        https: { in: result, index: 3, match: 'CONNECT tunnel failed, response \d+' }

- id: hook-messages
  base: { surface: terminal, mode: default, rows: 150, programs: [npm] }
  runs:
    before-tool:
      files: { .claude/hooks/plain.sh: "#!/bin/sh\nexit 2\n" }
      settings:
        project:
          permissions: { allow: [Bash(npm *)] }
          hooks:
            PreToolUse:
              - matcher: Bash
                hooks:
                  - { type: command, if: Bash(npm run missing), command: '"$CLAUDE_PROJECT_DIR"/.claude/hooks/guard.sh' }
                  - { type: command, if: Bash(npm run plain), command: '"$CLAUDE_PROJECT_DIR"/.claude/hooks/plain.sh' }
      hooks:
        - { event: PreToolUse, name: blocks, handler: { if: Bash(npm run blocks) }, exitCode: 2, stderr: Not on main }
        - { event: PreToolUse, name: fails, handler: { if: Bash(npm run fails) }, exitCode: 1 }
        - { event: PreToolUse, name: unnamed, handler: { if: Bash(npm run unnamed) }, json: { hookSpecificOutput: { permissionDecision: deny } } }
        - { event: PreToolUse, name: invalid, handler: { if: Bash(npm run invalid) }, json: { decision: deny } }
        - { event: UserPromptSubmit, script: 'if [[ $INPUT == *password* ]]; then echo No passwords >&2; exit 2; fi' }
      steps:
        - say: Go.
          replies:
            - { tool: Bash, input: { command: npm run blocks } }
            - { tool: Bash, input: { command: npm run fails } }
            - { tool: Bash, input: { command: npm run unnamed } }
            - { tool: Bash, input: { command: npm run invalid } }
            - { tool: Bash, input: { command: npm run missing } }
            - { tool: Bash, input: { command: npm run plain } }
        - { waitFor: Done., in: screen, timeoutMs: 120000 }
        - { say: My password is MK_SECRET, wait: false }
        - { waitFor: No passwords, in: screen, timeoutMs: 60000 }
      look:
        blocks: { in: result, index: 0, match: '^.{1,200}' }
        blocksCall: { in: decision, index: 0 }
        failsHeading: { in: screen, step: 1, match: '⎿ +(PreToolUse:Bash hook (?:failed|error))' }
        fails: { in: screen, step: 1, match: '(?:Hook \[|Failed with)[^\n]*No stderr output' }
        failsCall: { in: decision, index: 1 }
        unnamed: { in: screen, step: 1, match: 'Hook JSON[^\n]*"hookEventName"' }
        unnamedCall: { in: decision, index: 2 }
        invalid: { in: screen, step: 1, match: 'Hook JSON[^\n]*?Invalid (?:option|input)' }
        invalidCall: { in: decision, index: 3 }
        missing: { in: screen, step: 1, match: '/srv/app/\S*guard\.sh: [\w ]*\w' }
        missingCall: { in: decision, index: 4 }
        plain: { in: screen, step: 1, match: '/srv/app/\S*plain\.sh: [\w ]*\w' }
        plainCall: { in: decision, index: 5 }
        prompt: { in: screen, step: 3, match: 'UserPromptSubmit [\w ]*\w' }
        promptSent: { in: messages, contains: MK_SECRET }
    stop:
      hooks: [{ event: Stop, exitCode: 2, stderr: MK_TESTS_FAIL }]
      steps: [{ say: Go. }, { waitFor: consecutive times, in: screen, timeoutMs: 120000 }]
      look:
        blocks: { in: screen, match: '⎿ +(Stop hook [\w ]*\w)' }
        told: { in: messages }
        cap: { in: screen, match: 'A hook blocked [^\n]*? times' }
        runs: { in: hook, name: Stop, as: count }
    with-args: { files: { .claude/hooks/plain.sh: "#!/bin/sh\nexit 2\n" }, settings: { project: { permissions: { allow: [ Bash(npm *) ] }, hooks: { PreToolUse: [ { matcher: Bash, hooks: [ { type: command, if: Bash(npm run missing), command: /srv/app/.claude/hooks/guard.sh, args: [] }, { type: command, if: Bash(npm run plain), command: /srv/app/.claude/hooks/plain.sh, args: [] } ] } ] } } }, steps: [ { say: Go., replies: [ { tool: Bash, input: { command: npm run missing } }, { tool: Bash, input: { command: npm run plain } } ] }, { waitFor: Done., in: screen, timeoutMs: 120000 } ], look: { missing: { in: screen, step: 1, match: "ENOENT: [\\w ]*\\w" }, missingCall: { in: decision, index: 0 }, plain: { in: screen, step: 1, match: "EACCES: [\\w ]*\\w" }, plainCall: { in: decision, index: 1 } } }
    stop-no-such-file: { hooks: [ { event: Stop, exitCode: 2, stderr: "ls: cannot access dist: No such file or directory MK_TESTS_FAIL" } ], steps: [ { say: Go. }, { waitFor: Stop hook, in: screen, timeoutMs: 60000 }, { sleepMs: 1000 } ], look: { heading: { in: screen, match: "⎿ +(Stop hook [\\w ]*\\w)" }, reason: { in: screen, match: Hook script appears to be missing }, told: { in: messages }, runs: { in: hook, name: Stop, as: count } } }
    stop-headless: { surface: headless, hooks: [ { event: Stop, exitCode: 2, stderr: MK_TESTS_FAIL } ], steps: [ { cli: [ -p, Go. ] } ], look: { stdout: { in: stdout, contains: consecutive times }, stderr: { in: stderr, contains: consecutive times }, runs: { in: hook, name: Stop, as: count }, exitCode: { in: exitCode, index: 0 } } }
    not-executable-with-args: { files: { .claude/hooks/plain.sh: "#!/bin/sh\nexit 2\n" }, settings: { project: { permissions: { allow: [ Bash(npm *) ] }, hooks: { PreToolUse: [ { matcher: Bash, hooks: [ { type: command, if: Bash(npm run missing), command: /srv/app/.claude/hooks/guard.sh, args: [] }, { type: command, if: Bash(npm run plain), command: /srv/app/.claude/hooks/plain.sh, args: [] } ] } ] } } }, steps: [ { say: Go., replies: [ { tool: Bash, input: { command: npm run missing } }, { tool: Bash, input: { command: npm run plain } } ] }, { waitFor: Done., in: screen, timeoutMs: 120000 } ], look: { missing: { in: screen, step: 1, match: "ENOENT: [\\w ]*\\w" }, missingCall: { in: decision, index: 0 }, plain: { in: screen, step: 1, match: "EACCES: [\\w ]*\\w" }, plainCall: { in: decision, index: 1 } } }

- id: launch-messages
  base: { surface: terminal, mode: default, steps: [{ waitFor: '❯', in: screen }, { sleepMs: 1000 }] }
  runs:
    error:
      settings:
        user: '{ "permissions": { "deny": ["Read(.env)",] } }'
        local: { cleanupPeriodDays: '30' }
        project: { hooks: { PreToolUse: [{ matcher: Bash, command: ./guard.sh }] } }
      look:
        dialog: &dialog { in: screen, match: 'Settings (?:Error|Warning)' }
        json: { in: screen, match: 'Invalid or malformed JSON' }
        value: { in: screen, match: 'cleanupPeriodDays: [\w ,]*\w' }
        hooks: { in: screen, match: 'hooks: Expected [\w ,]*\w' }
        footer: { in: screen, match: 'Files with errors[\w ,]*' }
    warning:
      settings: { project: { permissions: { allow: [WebFetch(example.com)] }, hooks: { PreToolCall: [] } } }
      look:
        dialog: *dialog
        rule: { in: screen, match: 'Invalid permission rule "[^"]*" was skipped' }
        event: { in: screen, match: 'Unknown hook event "\w*" was ignored' }
    import:
      files: { CLAUDE.md: '@~/notes.md', ~/notes.md: Notes }
      look: { dialog: { in: screen, match: 'Allow external[^\n]*\?' } }
    hooks-alone: { settings: { project: { hooks: { PreToolUse: [ { matcher: Bash, command: ./guard.sh } ] } } }, look: { dialog: { in: screen, match: Settings (?:Error|Warning) }, hooks: { in: screen, match: "hooks: Expected [\\w ,]*\\w" } } }

- id: command-line-messages
  runs:
    print:
      trusted: false
      settings:
        project: { permissions: { allow: [Bash(npm test)], deny: [Write(docs/**)] } }
        local: '{ "permissions": { "deny": ["Read(.env)",] } }'
      steps: [{ cli: [-p, Go., --max-turns, '1', --permission-mode, default], replies: [{ tool: Bash, input: { command: pwd } }] }]
      look:
        untrusted: { in: stderr, match: 'Ignoring .*? trusted' }
        rule: { in: stderr, match: 'Write\(docs/\*\*\) is [\w ]*\w' }
        settings: { in: stderr, match: 'These settings did not load[\w ,]*? effect' }
        turns: { in: stdout, match: 'Reached max turns \(\d+\)' }
        exitCode: { in: exitCode, index: 0 }
    managed:
      settings: { managed: '{ "permissions": { "deny": ["Read(.env)",] } }' }
      steps: [{ cli: [-p, Go.] }]
      look:
        message: { in: stderr, match: 'Managed settings document[\w ;]*' }
        exitCode: { in: exitCode, index: 0 }
    lists:
      files:
        .mcp.json: { json: { mcpServers: { tracker: { url: 'https://tracker.example/mcp' } } } }
        kit/.claude-plugin/plugin.json: { json: { name: kit, agents: ./agents } }
      steps:
        - { cli: [mcp, list] }
        - { shell: 'echo "{ \"mcpServers\": {}, }" > .mcp.json' }
        - { cli: [mcp, list] }
        - { cli: [--plugin-dir, kit, plugin, list] }
      look:
        type: { in: stdout, step: 0, match: 'MCP server "tracker" has [\w "]*' }
        json: { in: stdout, step: 2, match: 'MCP config is [\w ]*\w' }
        plugin: { in: stdout, step: 3, match: 'Plugin kit has [\w ]*? file' }
        field: { in: stdout, step: 3, match: 'Validation errors: \w+' }

- id: skill-and-subagent-messages
  runs:
    calls:
      surface: headless
      prompts: none
      programs: [npm]
      files:
        .claude/skills/notes.md: "---\ndescription: Takes notes\n---\nTake notes."
        .claude/skills/release/SKILL.md: "---\ndescription: Releases\ndisable-model-invocation: true\n---\nRelease."
        .claude/skills/report/SKILL.md: "---\ndescription: Reports\n---\n!`npm test`"
        .claude/agents/helper.md: "---\nname: helper\n---\nHelp."
        .claude/agents/reviewer.md: "---\nname: reviewer\ndescription: Reviews\ntools: read, grep\n---\nReview."
      calls:
        - { tool: Skill, input: { skill: notes } }
        - { tool: Skill, input: { skill: release } }
        - { tool: Skill, input: { skill: report } }
        - { tool: Agent, input: { subagent_type: helper, description: Help, prompt: Help } }
        - { tool: Agent, input: { subagent_type: reviewer, description: Review, prompt: Review, run_in_background: false } }
        - { tool: CronCreate, input: { cron: 0 9 * * MON-FRI, prompt: Check CI } }
      look:
        unknown: { in: result, index: 0, match: *sentence }
        disabled: { in: result, index: 1, match: *sentence }
        inline: { in: result, index: 2, match: *sentence }
        agent: { in: result, index: 3, match: *sentence }
        tools: { in: result, index: 4, match: *sentence }
        cron: { in: result, index: 5, match: '^(?:<tool_use_error>)?([^<]{1,200})' }
