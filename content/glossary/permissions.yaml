- id: permission-rule
  term: Permission rule
  definition: An entry in the `allow`, `ask` or `deny` list of a settings file, such as `Bash(npm test)`, that decides the tool calls it matches.
  see: /reference/permissions/
- id: rule-specifier
  term: Specifier
  definition: The part of a permission rule in parentheses, which narrows it to some commands, paths, hosts or names.
  see: /reference/permissions/#write-a-rule
- id: working-directory
  term: Working directory
  definition: The directory where Claude Code was started. With no rule, files under it are read without a prompt.
  see: /reference/permissions/#work-outside-the-project
- id: permission-mode
  term: Permission mode
  definition: The setting of a session that decides what happens to a tool call that no rule matches.
  see: /reference/permission-modes/
- id: classifier
  term: Classifier
  definition: The model that approves or blocks actions in auto mode, in place of a permission prompt.
  see: /reference/permission-modes/#auto
- id: protected-path
  term: Protected path
  definition: A file or directory, such as `.git` or `.claude`, that an `Edit` allow rule does not open for writing.
  see: /reference/permission-modes/#protected-paths
- id: critical-path
  term: Critical path
  definition: A directory, such as `/`, your home or the working directory, for which a plain `rm -rf` prompts even with an allow rule.
  see: /reference/permission-modes/#critical-paths
