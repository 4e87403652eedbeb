- id: denied-file-is-read
  symptom: Claude reads a file although a deny rule names its absolute path.
  asked: [my deny rule is ignored, claude still reads my .env, absolute path in deny not working, blocked file is readable, permissions.deny not enforced, secrets leaked despite settings, full /Users path in the blacklist does nothing, forbidden file opened anyway, one slash or two]
  cause: A path with one leading slash starts at the project, or at `~/.claude` in user settings.
  fix: Start the path with two slashes, as in `Read(//etc/app.conf)`, or with `~/`.
  claims: [path-rule-single-slash-is-relative, path-rule-slash-anchor-by-scope]
  shown:
    text: No dialog.
    claims: [no-dialog-for-misspelt-settings]
  see: /reference/permissions/#where-a-path-starts
- id: write-rule-does-nothing
  symptom: A `Write(path)` rule neither blocks nor allows anything.
  asked: [Write deny not working, claude modified a protected file, Write permission still prompts, cannot stop claude creating files, allowed folder still asks to save, Write(src/**) not honored, file was overwritten in spite of my settings, should I use Edit instead of Write]
  cause: File writes are checked against `Edit(path)` rules.
  fix: Rename the rule to `Edit(path)`.
  claims: [write-path-rules-ignored, edit-rules-cover-write]
  shown:
    text: A warning at launch says that such a deny rule never matches.
    claims: [write-rule-warning]
  see: /reference/permissions/#writepath-does-nothing
- id: denied-command-prompts
  symptom: A command that a deny rule matches gets a prompt instead of a refusal.
  asked: [denied command asks for approval, forbidden command can be approved, ask overrides deny, blocklist only shows a confirmation, policy does not block the command, blacklisted command offers yes or no, expected a hard block and got a dialog, ban is only a soft warning]
  cause: An ask rule spells out that exact command, and it beats a deny rule with a wildcard.
  fix: Remove the ask rule.
  claims: [exact-ask-beats-wildcard-deny]
  see: /reference/permissions/#which-rule-wins
- id: allowed-site-prompts
  symptom: A fetch prompts although its site is in the allow list.
  asked: [WebFetch keeps asking for permission, allowed domain still needs approval, URL whitelist not working, wildcard for websites is ignored, how do I allow a website, have to approve the same link again, trusted host nags on every page, www version is not covered]
  cause: The rule lacks `domain:`, or the address is on a subdomain such as `www`.
  fix: Allow both `WebFetch(domain:example.com)` and `WebFetch(domain:*.example.com)`.
  claims: [webfetch-rule-needs-domain-prefix, webfetch-domain-rules, webfetch-domain-wildcards]
  shown:
    text: A "Settings Warning" dialog at launch when `domain:` is missing.
    claims: [settings-mistakes-with-dialogs]
  see: /reference/permissions/#web-fetches
- id: allowed-edit-prompts
  symptom: An edit under `.claude/` or `.git/` prompts although an allow rule matches it.
  asked: [keeps asking to edit .claude files, which is a sensitive file, always allow does not work for skills, accept edits still asks for config, how do I let claude change its own settings, cannot pre-approve changes to agents or hooks files, own settings confirmation keeps coming back, Edit(.claude/**) not honored]
  cause: These are protected paths, which an `Edit` allow rule does not open.
  fix: Answer the prompt, or keep files that Claude should edit freely in another directory.
  claims: [protected-paths-ignore-allow-rules]
  see: /reference/permission-modes/#protected-paths
- id: default-mode-ignored
  symptom: A headless run starts in `default` mode although `defaultMode` is `auto` or `bypassPermissions`.
  asked: [bypass permissions setting not working, defaultMode has no effect, CI starts in the wrong mode, still prompts with bypass in settings.json, auto mode not applied from my repo, configured mode is not picked up, repo config cannot turn on yolo, script falls back to manual approvals]
  cause: Those two values are ignored in project and local settings.
  fix: Move the setting to `~/.claude/settings.json`, or pass `--permission-mode`.
  claims: [default-mode-auto-ignored-in-project, default-mode-bypass-in-project]
  see: /reference/permission-modes/#set-the-starting-mode
