- id: sandbox-platforms
  statement: >-
    The Bash sandbox uses Seatbelt on macOS, and bubblewrap with socat on Linux and WSL2. It does not run on WSL1
    or native Windows.
  docs: &sandboxing { url: https://code.claude.com/docs/en/sandboxing, date: 2026-08-22 }
  whyUnprobed: The probes run on Linux only.

- id: sandbox-default-writes
  statement: >-
    A sandboxed command can write to the working directory, to folders from `--add-dir` and
    `additionalDirectories`, and to its temporary folder. Writes to the home folder or elsewhere fail.
  probe: sandbox-default-boundaries
  expect:
    sandboxed: { succeeded: { $includes: [MK_PROJECT, MK_ADDED, MK_LISTED, MK_TEMP], $excludes: [MK_OTHER, MK_HOME] } }
    control: { succeeded: { $includes: [MK_OTHER, MK_HOME] } }
  docs: *sandboxing

- id: sandbox-protects-configuration
  statement: Inside the project, a sandboxed command cannot write `.claude/settings.json` or a git hook.
  probe: sandbox-default-boundaries
  expect:
    sandboxed: { succeeded: { $includes: MK_PROJECT, $excludes: [MK_SETTINGS, MK_GIT_HOOK] } }
    control: { succeeded: { $includes: [MK_SETTINGS, MK_GIT_HOOK] } }
  docs: *sandboxing

- id: sandbox-default-reads
  statement: By default a sandboxed command can read outside the project, `~/.npmrc` and `~/.kube/config` included.
  probe: sandbox-default-boundaries
  expect:
    sandboxed: { succeeded: { $includes: [MK_NPMRC, MK_KUBE] } }
  docs: *sandboxing

- id: sandbox-hides-ssh-and-aws
  statement: By default a sandboxed command cannot read the keys in `~/.ssh` or `~/.aws/credentials`.
  probe: sandbox-default-boundaries
  expect:
    sandboxed: { succeeded: { $includes: MK_NPMRC, $excludes: [MK_SSH, MK_AWS] } }
    control: { succeeded: { $includes: [MK_SSH, MK_AWS] } }
  earlier: Both can be read unless the settings deny them.
  docs: *sandboxing
  docsSay: No credential file is denied by default.
  belief: The sandbox leaves `~/.ssh` and `~/.aws/credentials` readable.

- id: sandbox-filesystem-keys
  statement: >-
    Under `sandbox.filesystem`, `denyRead` hides a folder and `allowRead` reopens part of it. `allowWrite` adds a
    folder to write to, and `denyWrite` takes one away.
  expect:
    configured: { bash: [MK_TOOLS, MK_CACHE] }
    control: { bash: [MK_PRIVATE, MK_TOOLS, MK_VENDOR] }
  docs: *sandboxing

- id: sandbox-covers-only-bash
  statement: The sandbox does not confine the Read tool, which can still open a file under `denyRead`.
  probe: sandbox-filesystem-keys
  expect:
    configured: { bash: { $excludes: MK_PRIVATE }, readTool: [MK_PRIVATE] }
  docs: *sandboxing

- id: sandbox-enforces-read-rules
  statement: With the sandbox on, a `Read(…)` deny rule also hides the files from scripts that Bash runs.
  probe: sandbox-filesystem-keys
  expect:
    read-rule: { bash: [MK_TOOLS] }
    control: { bash: { $includes: MK_PRIVATE } }
  docs: *sandboxing

- id: sandbox-auto-allow
  statement: >-
    With `autoAllowBashIfSandboxed` set to `true`, a sandboxed command runs without a prompt. Deny rules, and ask
    rules that name the command, still apply.
  expect:
    set: { decisions: [allow, ask, deny] }
  docs: *sandboxing

- id: sandbox-auto-allow-default
  statement: >-
    In a headless run with `enableWeakerNestedSandbox`, a sandboxed command still needs permission when
    `autoAllowBashIfSandboxed` is not set.
  probe: sandbox-auto-allow
  expect:
    unset: { decisions: [ask, ask, ask] }
  earlier: Sandboxed commands run without a prompt unless the key is `false`.
  docs: *sandboxing
  docsSay: '`autoAllowBashIfSandboxed` defaults to `true`.'

- id: sandbox-unsandboxed-retry
  statement: >-
    Claude can ask to run a command outside the sandbox, which prompts. With `allowUnsandboxedCommands` set to
    `false` the command stays inside.
  probe: sandbox-ways-out
  expect:
    default: { succeeded: [MK_RETRY], decisions: [ask, allow] }
    strict: { succeeded: { $excludes: MK_RETRY } }
  docs: *sandboxing

- id: sandbox-excluded-commands
  statement: >-
    A command in `excludedCommands` runs outside the sandbox after the usual permission check, even when
    `allowUnsandboxedCommands` is `false`.
  probe: sandbox-ways-out
  expect:
    strict: { succeeded: [MK_EXCLUDED], decisions: [allow, ask] }
    default: { succeeded: { $excludes: MK_EXCLUDED } }
  docs: *sandboxing

- id: sandbox-network-allowlist
  statement: >-
    A sandboxed command can reach the hosts in `network.allowedDomains`. Any other host raises a prompt, and is
    not reached if that is refused.
  expect:
    two-hosts: { reached: ['listed.test:8787'], askedAbout: [unlisted.test] }
  docs: *sandboxing

- id: sandbox-missing-fails-open
  statement: >-
    When bubblewrap and socat are missing, commands run with no sandbox although it is enabled. With
    `failIfUnavailable` the run exits with 1 before it sends anything.
  expect:
    default: { outside: [MK_WRITTEN], exitCode: 0 }
    required: { outside: [], exitCode: 1, requests: false }
  docs: *sandboxing

- id: sandbox-in-container
  statement: >-
    In an unprivileged container the sandbox cannot mount `/proc`. `enableWeakerNestedSandbox` makes it use the
    container's own, which shows commands the other processes there.
  docs: { url: https://code.claude.com/docs/en/settings-reference, date: 2026-08-22 }
  whyUnprobed: Whether the mount fails depends on the machine around the probe, so a recording would not repeat.
