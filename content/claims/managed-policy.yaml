- id: policy-file-on-macos-and-windows
  statement: "`managed-settings.json` goes in `/Library/Application Support/ClaudeCode/` on macOS and in `C:\\Program Files\\ClaudeCode\\` on Windows. A file in `C:\\ProgramData\\ClaudeCode\\` is not read."
  asked: [where do I put managed settings, enterprise policy path on mac, windows policy file is ignored, ProgramData managed settings not loading, roll out settings to the whole company, organization wide configuration location, system-wide config for all users, where does IT install admin settings, policies.json location]
  docs: { url: https://code.claude.com/docs/en/managed-settings, date: 2026-08-22 }
  whyUnprobed: Probes run on Linux.

- id: policy-by-device-management
  statement: Device management can deliver a policy as a macOS profile for `com.anthropic.claudecode`, or on Windows as JSON in the registry value `Settings` of `HKLM\SOFTWARE\Policies\ClaudeCode`. The same key in `HKCU`, which the user can edit, is a fallback.
  asked: [deploy with Jamf or Intune, MDM plist domain, group policy registry key, mobileconfig for Kandji, GPO or SCCM rollout, fleet configuration through the registry]
  docs: { url: https://code.claude.com/docs/en/managed-settings, date: 2026-08-22 }
  whyUnprobed: Probes run on Linux.

- id: policy-from-admin-console
  statement: A policy from the claude.ai admin console is fetched at launch and then hourly. It is not fetched for a session that uses another provider, or an `ANTHROPIC_BASE_URL` outside Anthropic.
  asked: [server-managed settings not applied, remote policy ignored on Bedrock or Vertex, push settings without MDM, org settings missing behind a proxy, how long until org changes propagate, Team plan central configuration, remote-settings.json refresh interval, gateway users miss the org policy]
  docs: { url: https://code.claude.com/docs/en/managed-settings, date: 2026-08-22 }
  whyUnprobed: It needs an organisation’s account.

- id: policy-sources-do-not-merge
  statement: "By default the first source that has a policy is used alone: the admin console, then device management, then the managed files, then `HKCU`. A few keys, such as `env` and `allowManagedReadPathsOnly`, are also read from the second and third."
  asked: [managed-settings.json ignored after enabling remote settings, MDM and file together, which enterprise policy wins, server settings wipe out the local policy file, combine registry and JSON policies, /etc/claude-code rules dropped when remote policy exists]
  docs: { url: https://code.claude.com/docs/en/managed-settings, date: 2026-08-22 }
  whyUnprobed: It needs an organisation’s account, macOS or Windows.

- id: policy-in-cloud-sessions
  statement: A session that Anthropic hosts does not read the policy on your device. It gets the one from the admin console.
  asked: [policy not enforced on the web, cloud session ignores MDM, govern claude.ai/code sessions, laptop restrictions missing in the browser, remote environment and admin rules]
  docs: { url: https://code.claude.com/docs/en/managed-settings, date: 2026-08-22 }
  whyUnprobed: It needs an account.

- id: policy-only-keys
  statement: "These keys are read from a policy alone: `allowManagedMcpServersOnly`, `strictKnownMarketplaces`, `blockedMarketplaces`, `strictPluginOnlyCustomization`, `policyHelper`, and the sandbox’s `allowManagedReadPathsOnly` and `allowManagedDomainsOnly`."
  asked: [which settings are enterprise only, lock has no effect in project settings, admin only options, marketplace restriction ignored in my own settings, options that need managed-settings.json, can a regular user set allowManaged keys]
  docs: { url: https://code.claude.com/docs/en/managed-settings, date: 2026-08-22 }
  whyUnprobed: The probes put these keys in managed settings, and not in the other files.

- id: policy-minimum-version
  statement: 'With `requiredMinimumVersion` in managed settings, `claude -p` on an older release exits with 1 and sends nothing to the model. Write all three parts of the version: `99.0.0` is enforced, but `99.0` is ignored. A higher value in user settings does not raise the managed minimum.'
  asked: [force everyone to update, block old versions, older than the minimum version required by your organization, mandate an upgrade across the fleet, outdated CLI refuses to start at work, set a version floor]
  expect:
    managed: { exit: 1, requests: false }
    user: { exit: 0, requests: true }
    two-parts: { exit: 0, requests: true }
  docs: { url: https://code.claude.com/docs/en/settings-reference, date: 2026-08-22 }

- id: policy-survives-launch-flags
  statement: A managed deny rule and a managed `PreToolUse` hook in the policy file still apply in a session started with `--bare`, `--safe-mode`, an empty `--setting-sources` and another `CLAUDE_CONFIG_DIR`.
  asked: [can a developer skip the company policy, does the SDK load enterprise settings, turn off org hooks with a flag, ignore enterprise policies for a personal project, is managed config tamper-proof, admin rules apply in bare mode]
  probe: policy-launch-flags
  expect:
    all: { rule: deny, guarded: deny, hookRuns: 1 }
  earlier:
    2.1.251: The deny rule applies, but the managed hook does not run.
    2.1.281: Both apply, and the hook’s refusal is reported as a tool error.
  now: stricter

- id: policy-allow-list-is-open
  statement: "A managed `allow` list is not the whole list: user, project and local settings, `--settings` and `--allowedTools` all add to it. `allowManagedPermissionRulesOnly` sets their allow rules aside."
  asked: [stop developers adding their own permissions, enforce a company allowlist of commands, users override managed permissions, lock down permissions for the organization, my allow rule is ignored at work, always allow does nothing on my company laptop, only IT may define approved commands, employees extend the whitelist, don't ask again option missing at work]
  probe: policy-approvals
  expect:
    open: { managedRule: allow, userRule: allow, projectRule: allow, localRule: allow, allowedTools: allow, settingsFlag: allow }
    rules: { managedRule: allow, userRule: ask, projectRule: ask, localRule: ask, allowedTools: ask, settingsFlag: ask }
  docs: { url: https://code.claude.com/docs/en/managed-settings, date: 2026-08-22 }

- id: policy-skill-grants-tools
  statement: A project skill’s `allowed-tools` approves commands that a managed policy does not list, unless the policy sets `allowManagedPermissionRulesOnly`.
  asked: [skill frontmatter gets around the org allowlist, allowed-tools ignored on a managed machine, slash command prompts at work, skills as a policy loophole, custom command grants itself Bash, repo skill escalates privileges]
  probe: policy-approvals
  expect:
    open: { beforeSkill: ask, afterSkill: allow }
    rules: { skill: allow, afterSkill: ask }
  earlier:
    2.1.251: The skill approves them even with that switch.
    2.1.257: The skill does not approve the command, with or without the switch.
    2.1.281: The skill approves them even with that switch.

- id: policy-hook-approves-calls
  statement: Under `allowManagedPermissionRulesOnly`, a user’s `PreToolUse` hook can still approve a command that no rule matches. `allowManagedHooksOnly` stops that.
  asked: [auto-approve hook gets around the company allowlist, commands run without a prompt despite the policy, do I need both locks, employee script says yes to everything, hook loophole in locked permissions, only admin hooks may approve]
  probe: policy-approvals
  expect:
    rules: { preToolUse: allow }
    both: { preToolUse: ask }

- id: policy-hook-answers-ask
  statement: A project’s `PermissionRequest` hook can approve a command that a managed ask rule prompts for, unless the policy sets `allowManagedHooksOnly`.
  asked: [mandatory confirmation is skipped, force a human to approve, enterprise ask rule auto approved, compliance sign-off answered by a script, required review bypassed by a repo hook, guarantee a person confirms]
  expect:
    open: { asked: allow, denied: deny }
    locked: { asked: deny }
  earlier:
    2.1.251: In a headless run the command is refused despite the hook.

- id: policy-deny-beats-lower-approval
  statement: A managed deny rule for a command, such as `Bash(cargo publish *)`, holds against a project’s allow rule and against a user’s hook that answers `allow`. A user’s ask rule for one exact command can turn it into a prompt.
  asked: [can a user override a managed deny, block a command for the whole company, is the enterprise deny list final, project settings against org policy, IT blocked a command and I cannot allow it, non-overridable ban, corporate blacklist outranks local settings]
  probe: policy-approvals
  expect:
    open: { denyOverAllow: deny, projectRule: allow, denyOverPreToolUse: deny, preToolUse: allow, exactAsk: ask }

- id: policy-deny-reopened-by-rules
  statement: "Lower scopes can weaken a managed Bash deny rule that has a `*`: an ask rule for one exact command makes it prompt, and allow rules for each step of a denied pipeline let it run. `allowManagedPermissionRulesOnly` closes both gaps."
  asked: [company deny rule only prompts, curl pipe to sh runs despite the policy, developer got past a managed deny]
  probe: policy-approvals
  expect:
    open: { denyOverAllow: deny, exactAsk: ask, pipeline: allow }
    rules: { exactAsk: deny, pipeline: deny }
  earlier:
    2.1.251: With the switch, the pipeline prompts instead of being refused.

- id: policy-leaves-added-folders
  statement: "`allowManagedPermissionRulesOnly` does not stop a user from opening more folders for reading with `--add-dir` or `additionalDirectories`."
  asked: [keep claude inside the project for everyone, lock the working directories, extra folders under an org policy]
  probe: policy-approvals
  expect:
    both: { additionalDirectories: allow, addDir: allow, outside: ask }
    rules: { additionalDirectories: allow, addDir: allow, outside: ask }

- id: policy-default-mode-is-no-lock
  statement: A managed `defaultMode` does not stop `--dangerously-skip-permissions`, and neither does `allowManagedPermissionRulesOnly`. `permissions.disableBypassPermissionsMode` does.
  asked: [ban yolo mode for the company, stop developers skipping permissions, enforce a permission mode, disable bypass for everyone, admin set a mode but employees switch it, prohibit the dangerous flag fleet-wide, managed default is only a starting point]
  probe: policy-modes
  expect:
    flag: { mode: bypassPermissions, command: allow }
    locked: { mode: dontAsk, command: deny }

- id: policy-mcp-allowlist-is-open
  statement: '`allowedMcpServers` in user or project settings adds to the managed list, unless the policy sets `allowManagedMcpServersOnly`. Once the combined list has a `serverCommand` entry, a `serverName` entry no longer lets a stdio server in, even one from the policy.'
  asked: [unapproved MCP server loads despite the allowlist, only permit company MCP servers, repository widens the MCP whitelist, shadow MCP servers on employee machines, make the approved server list authoritative, staff add their own integrations]
  probe: policy-mcp-lists
  expect:
    widened: { tools: [mcp__docs__find, mcp__other__find, mcp__renamed__find] }
    locked: { tools: [mcp__docs__find] }
    name-beside-command: { tools: [ mcp__docs__find ] }
    command-beside-name: { tools: [ mcp__other__find ] }
  docs: { url: https://code.claude.com/docs/en/settings-reference, date: 2026-08-22 }

- id: policy-sandbox-stays-on
  statement: User settings cannot undo a managed `sandbox.enabled` with `false`. Claude can still ask to run a command outside the sandbox, unless the policy sets `allowUnsandboxedCommands` to `false`.
  asked: [enforce the sandbox for everyone, can developers turn off sandboxing, mandatory isolation for the team, dangerouslyDisableSandbox under a policy, cannot disable the sandbox on my work machine, sandbox enabled false is overridden, require sandboxing fleet-wide]
  probe: policy-sandbox
  expect:
    enabled: { plain: { $includes: MK_RAN, $excludes: MK_OUTSIDE }, retry: { $includes: MK_OUTSIDE } }
    strict: { retry: { $includes: MK_RAN, $excludes: MK_OUTSIDE } }

- id: policy-excluded-commands
  statement: A user’s `sandbox.excludedCommands` takes commands out of a managed sandbox, even with `allowUnsandboxedCommands` set to `false`. `sandbox.allowManagedExcludedCommandsOnly` in the policy stops that.
  asked: [developer escapes the enforced sandbox, lock the exclusion list, my excluded command is still sandboxed at work, staff exempt their own programs from isolation, only admins may list exemptions, loophole in mandatory sandboxing]
  probe: policy-sandbox
  expect:
    strict: { excluded: { $includes: [MK_OUTSIDE, MK_READ] } }
    locked: { excluded: { $includes: MK_RAN, $excludes: [MK_OUTSIDE, MK_READ] } }
  docs: { url: https://code.claude.com/docs/en/settings-reference, date: 2026-08-22 }
  docsSay: No managed switch locks this list.
  earlier:
    2.1.251: The switch does nothing, and the commands leave the sandbox.
  now: stricter

- id: policy-allow-write-is-open
  statement: A user’s `sandbox.filesystem.allowWrite` adds folders to a managed sandbox. Naming a folder that the policy has in `denyRead` makes it readable again, even with `allowManagedReadPathsOnly`.
  asked: [lock the writable paths, hidden folder is readable despite the read lock, user widens the company sandbox]
  probe: policy-sandbox
  expect:
    locked: { plain: [MK_LISTED, MK_RAN] }
    writable: { plain: [MK_READ, MK_RAN] }
