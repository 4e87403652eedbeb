- id: denied-file-is-read
  symptom: Claude reads a file although a deny rule names its absolute path.
  cause: A path with one leading slash starts at the project, or at `~/.claude` in user settings.
  fix: Start the path with two slashes, as in `Read(//etc/app.conf)`, or with `~/`.
  claims: [path-rule-single-slash-is-relative, path-rule-slash-anchor-by-scope]
  shown:
    text: No dialog.
    claims: [no-dialog-for-misspelt-settings]
  see: /reference/permissions/#where-a-path-starts
- id: write-rule-does-nothing
  symptom: A `Write(path)` rule neither blocks nor allows anything.
  cause: File writes are checked against `Edit(path)` rules.
  fix: Rename the rule to `Edit(path)`.
  claims: [write-path-rules-ignored, edit-rules-cover-write]
  shown:
    text: A warning at launch says that such a deny rule never matches.
    claims: [write-rule-warning]
  see: /reference/permissions/#writepath-does-nothing
- id: denied-command-prompts
  symptom: A command that a deny rule matches gets a prompt instead of a refusal.
  cause: An ask rule spells out that exact command, and it beats a deny rule with a wildcard.
  fix: Remove the ask rule.
  claims: [exact-ask-beats-wildcard-deny]
  see: /reference/permissions/#which-rule-wins
- id: allowed-site-prompts
  symptom: A fetch prompts although its site is in the allow list.
  cause: The rule lacks `domain:`, or the address is on a subdomain such as `www`.
  fix: Allow both `WebFetch(domain:example.com)` and `WebFetch(domain:*.example.com)`.
  claims: [webfetch-rule-needs-domain-prefix, webfetch-domain-rules, webfetch-domain-wildcards]
  shown:
    text: A "Settings Warning" dialog at launch when `domain:` is missing.
    claims: [settings-mistakes-with-dialogs]
  see: /reference/permissions/#web-fetches
- id: allowed-edit-prompts
  symptom: An edit under `.claude/` or `.git/` prompts although an allow rule matches it.
  cause: These are protected paths, which allow rules in settings do not open.
  fix: Answer the prompt, or keep files that Claude should edit freely in another directory.
  claims: [protected-paths-ignore-allow-rules]
  see: /reference/permission-modes/#protected-paths
- id: default-mode-ignored
  symptom: A headless run starts in `default` mode although `defaultMode` is `auto` or `bypassPermissions`.
  cause: Those two values are ignored in project and local settings.
  fix: Move the setting to `~/.claude/settings.json`, or pass `--permission-mode`.
  claims: [default-mode-auto-ignored-in-project, default-mode-bypass-in-project]
  see: /reference/permission-modes/#set-the-starting-mode
