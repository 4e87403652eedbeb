- id: whole-settings-file-ignored
  symptom: Nothing in a settings file applies, not even its deny rules.
  asked: [settings.json is ignored, my settings are not loading, all my permissions stopped working, config has no effect, hooks and rules both broke after an edit, Settings Error at startup, suddenly back to defaults, asks for everything again after I changed config, settings not respected]
  cause: A comment, a trailing comma or one wrong value can make Claude Code ignore a whole user, project or local file. `claude -p` goes on with a warning on standard error, and with `stream-json` output, as under an app, with none.
  fix: Paste the file into the permission tester and take the repair. Run `touchstone check` in CI.
  claims: [invalid-json-voids-settings-file, wrong-type-voids-settings-file, broken-settings-warn-headless, voided-settings-file-is-silent-headless]
  shown:
    text: A "Settings Error" dialog at launch names the cause. If you choose to continue, the file is left out.
    claims: [broken-settings-dialog, message-wrong-type]
  see: /reference/settings/#what-voids-a-file

- id: parked-hook-voids-settings
  symptom: Your rules stopped applying when you switched a hook off by renaming its key.
  asked: [disabled a hook and lost my permissions, how do I comment out a hook, disabledHooks breaks settings, hooks are declared outside "hooks", renamed the hooks key, underscore prefix on hooks key, stashed a hook and prompts returned, deactivate a hook safely]
  cause: A `PreToolUse` hook parked under a key such as `disabledHooks` voids the file.
  fix: Delete the hook, or keep it in another file.
  claims: [stray-permission-hook-voids-settings-file]
  shown:
    text: A "Settings Error" dialog at launch.
    claims: [settings-mistakes-with-dialogs]
  see: /reference/settings/#what-voids-a-file

- id: project-settings-missing-in-subdirectory
  symptom: The team's rules apply for some people and not for others.
  asked: [settings not picked up in a subfolder, monorepo package ignores the root config, works on my machine but not a teammate's, project hooks do not run from a subdirectory, shared permissions not applied, colleague does not get our guardrails, behaviour depends on where I launch, checked-in config inconsistent]
  cause: Started in a subdirectory, Claude Code does not read the root's `.claude/settings.json`.
  fix: Start at the repository root, or put the rules that everyone needs in managed settings.
  claims: [project-settings-read-from-launch-folder]
  shown:
    text: No warning. `/status` lists the files that were read.
    claims: [rule-mistakes-are-silent, status-lists-settings-sources]
  see: /reference/settings/#where-the-files-are

- id: allow-rules-skipped-in-ci
  symptom: A command that is allowed on your laptop is refused in CI.
  asked: [permission denied in github actions, claude -p ignores my allow list, this workspace has not been trusted, works locally but not in the pipeline, permissions ignored in docker, runner says requires approval, build agent rejects npm test, allowlist fails on the server]
  cause: The fresh checkout was never trusted, so the project's allow rules are skipped.
  fix: Pass the rules with `--allowedTools`, or set `hasTrustDialogAccepted` for the checkout.
  claims: [untrusted-project-allow-skipped]
  shown:
    text: A dialog asks for trust before anything runs.
    claims: [terminal-asks-for-trust]
  see: /reference/settings/#workspace-trust

- id: personal-rules-in-wrong-file
  symptom: Rules that you wrote in your home directory do nothing.
  asked: [global permissions not working, where do user-level rules go, claude.json or settings.json, allow a command in all my projects, home settings ignored, machine-wide allowlist does nothing, default permissions for every repo, which home file do I edit]
  cause: They are in `~/.claude.json` or `~/.claude/settings.local.json`.
  fix: Move them to `~/.claude/settings.json`.
  claims: [claude-json-is-not-settings, home-local-settings-not-global]
  shown:
    text: No warning of rules in `~/.claude.json`.
    claims: [rule-mistakes-are-silent]
  see: /reference/settings/#where-the-files-are

- id: rules-lost-after-merge
  symptom: Some rules stopped applying after a merge or a paste.
  asked: [duplicate permissions block, half of my rules are ignored, deny list lost after resolving a conflict, added a snippet and old rules broke, two hooks keys in one file, permissions vanished after rebase, copied example overwrote my config, earlier section no longer applies]
  cause: The file has the same key twice, and only the last one is read.
  fix: Merge the two blocks into one.
  claims: [duplicate-settings-key-last-wins]
  shown:
    text: No warning.
    claims: [rule-mistakes-are-silent]
  see: /reference/settings/#what-voids-a-file
