- id: workspace-not-trusted
  text: "Ignoring <count> permissions.allow <entries> from <file>: this workspace has not been trusted"
  cause: "`claude -p` ran in a folder that was never trusted, and the project’s settings have allow rules."
  fix: Pass the rules with `--allowedTools`, or open Claude Code there once and trust the folder.
  claim: message-workspace-not-trusted
  see: /reference/settings/#workspace-trust
  playground: permissions
  question:
    kind: permission
    call: { tool: Bash, input: { command: npm test } }
    settings: { project: { permissions: { allow: [Bash(npm test)] } } }
    trusted: false
    headless: true
  answer: { decision: ask, claim: untrusted-project-allow-skipped }

- id: write-rule-not-matched
  text: Write(<path>) is not matched by file permission checks
  cause: A deny rule gives `Write` a path. `claude -p` warns of it on standard error.
  fix: Write `Edit(docs/**)` in place of `Write(docs/**)`.
  claim: message-write-rule-not-matched
  see: /reference/permissions/#writepath-does-nothing
  playground: project
  question:
    kind: project
    files: { .claude/settings.json: { permissions: { deny: [Write(docs/**)] } } }
    symlinks: {}
  answer: { codes: { $includes: write-path-rule } }

- id: external-imports
  text: Allow external CLAUDE.md file imports?
  cause: The project’s `CLAUDE.md` imports a file outside the working directory, such as `@~/notes.md`.
  fix: Allow it if you know the file. To avoid the question, move the file into the project.
  claim: message-external-imports
  see: /reference/context/#imports-from-outside-the-working-directory
  playground: context
  question:
    kind: context
    files: { /srv/app/CLAUDE.md: "@~/notes.md\n", /home/dev/notes.md: "Notes\n" }
  answer: { loaded: [/srv/app/CLAUDE.md], summary: { $includes: never loads } }
