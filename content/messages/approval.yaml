- id: requires-approval
  text: This command requires approval
  cause: No allow rule matches the command, and a headless run has nobody to ask.
  fix: Add a rule such as `Bash(npm test *)`, or pass it with `--allowedTools`.
  claim: message-requires-approval
  see: /reference/headless/#grant-permissions-beforehand
  playground: permissions
  question:
    kind: permission
    call: { tool: Bash, input: { command: npm test } }
    headless: true
  answer: { decision: ask, decidedBy: no-rule }

- id: multiple-operations
  text: "This Bash command contains multiple operations. The following parts require approval: <commands>"
  cause: The line joins several commands, and no rule allows those that are listed.
  fix: Write one allow rule for each listed command.
  claim: message-multiple-operations
  see: /reference/bash-commands/#write-a-bash-rule
  playground: permissions
  question:
    kind: permission
    call: { tool: Bash, input: { command: npm test && make } }
    headless: true
  answer: { decision: ask, decidedBy: no-rule }

- id: write-not-granted
  text: Claude requested permissions to write to <path>, but you haven't granted it yet
  cause: No rule allows the write, and a headless run has nobody to ask.
  fix: Pass `--permission-mode acceptEdits`, or allow the folder with a rule such as `Edit(src/**)`.
  claim: message-write-not-granted
  see: /reference/headless/#grant-permissions-beforehand
  playground: permissions
  question:
    kind: permission
    call: { tool: Write, input: { file_path: /srv/app/notes.txt, content: a } }
    headless: true
  answer: { decision: ask, decidedBy: no-rule }

- id: tool-not-granted
  text: Claude requested permissions to use <tool>, but you haven't granted it yet
  cause: No rule allows the tool, such as an MCP tool, and a headless run has nobody to ask.
  fix: Pass the name from the message with `--allowedTools`.
  claim: message-tool-not-granted
  see: /reference/headless/#grant-permissions-beforehand
  playground: permissions
  question:
    kind: permission
    call: { tool: mcp__github__list_issues, input: {} }
    headless: true
  answer: { decision: ask, decidedBy: no-rule }

- id: sensitive-file
  text: Claude requested permissions to edit <path> which is a sensitive file
  cause: Claude tried to write a protected path, such as one in `.git`, in a headless run.
  fix: Make the change yourself, or approve it in the terminal.
  claim: message-sensitive-file
  see: /reference/permission-modes/#protected-paths
  playground: permissions
  question:
    kind: permission
    call: { tool: Write, input: { file_path: /srv/app/.git/hooks/pre-commit, content: a } }
    headless: true
  answer: { decision: ask, decidedBy: built-in }

- id: outside-working-directories
  text: <command> in '<path>' was blocked. For security, Claude Code may only <action> in the allowed working directories
  cause: A command such as `ls` names a folder outside the project, in a headless run.
  fix: Add the folder with `--add-dir` or `permissions.additionalDirectories`.
  claim: message-outside-working-directories
  see: /reference/permissions/#work-outside-the-project
  playground: permissions
  question:
    kind: permission
    call: { tool: Bash, input: { command: ls /srv/other } }
    headless: true
  answer: { decision: ask, claim: bash-paths-outside-prompt }

- id: redirect-needs-approval
  text: Output redirection to '<path>' needs approval. The path is inside the working directories
  formerly: Output redirection to '<path>' was blocked. For security, Claude Code may only write to files in the allowed working directories
  cause: The command writes a file of the project with `>`, and nothing has allowed that write.
  fix: Allow the file with an `Edit` rule, or use `acceptEdits` mode.
  claim: message-redirect-needs-approval
  see: /reference/bash-commands/#paths-and-redirects
  playground: permissions
  question:
    kind: permission
    call: { tool: Bash, input: { command: echo done > notes.txt } }
    headless: true
  answer: { decision: ask, claim: bash-redirects-are-writes }

- id: ask-rule
  text: Rule <rule> from <scope> says to ask
  formerly: Permission rule <rule> requires confirmation for this command
  cause: An ask rule matches the call. It prompts although an allow rule matches too.
  fix: Narrow or remove the ask rule in the file that the message names.
  claim: message-ask-rule
  see: /reference/permissions/#which-rule-wins
  playground: permissions
  question:
    kind: permission
    call: { tool: Bash, input: { command: npm publish } }
    settings: { project: { permissions: { allow: [Bash(npm *)], ask: [Bash(npm publish *)] } } }
  answer: { decision: ask, decidedBy: rule }

- id: dont-ask-mode
  text: Permission to use <tool> has been denied because Claude Code is running in don't ask mode
  cause: The call needs approval, and `dontAsk` mode refuses it in place of asking.
  fix: Add an allow rule for the call, or start in another mode.
  claim: message-dont-ask-mode
  see: /reference/permission-modes/#dontask
  playground: permissions
  question:
    kind: permission
    call: { tool: Bash, input: { command: npm test } }
    mode: dontAsk
  answer: { decision: deny, decidedBy: mode }

- id: plan-mode
  text: Cannot write to <path> while in plan mode
  cause: Claude tried to write a project file in a headless run in `plan` mode.
  fix: Start the run in another mode, such as `--permission-mode acceptEdits`.
  claim: message-plan-mode
  see: /reference/permission-modes/#plan
  playground: permissions
  question:
    kind: permission
    call: { tool: Write, input: { file_path: /srv/app/notes.txt, content: a } }
    mode: plan
    headless: true
  answer: { decision: ask, decidedBy: mode }
