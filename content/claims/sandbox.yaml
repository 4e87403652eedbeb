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
  earlier:
    2.1.251: Both can be read unless the settings deny them.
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
  statement: With `autoAllowBashIfSandboxed` set to `true`, a plain command such as `npm test` runs in the sandbox without a prompt. Deny rules, and ask rules that name the command, still apply.
  expect:
    set: { decisions: [allow, ask, deny] }
  docs: { url: https://code.claude.com/docs/en/sandboxing, date: 2026-08-22 }

- id: sandbox-auto-allow-default
  statement: >-
    In a headless run with `enableWeakerNestedSandbox`, a sandboxed command still needs permission when
    `autoAllowBashIfSandboxed` is not set.
  probe: sandbox-auto-allow
  expect:
    unset: { decisions: [ask, ask, ask] }
  earlier:
    2.1.251: Sandboxed commands run without a prompt unless the key is `false`.
  docs: *sandboxing
  docsSay: '`autoAllowBashIfSandboxed` defaults to `true`.'

- id: sandbox-unsandboxed-retry
  statement: Claude can ask to run a command outside the sandbox, which prompts if no rule allows the command. With `allowUnsandboxedCommands` set to `false` the command stays inside.
  probe: sandbox-ways-out
  expect:
    default: { succeeded: [MK_RETRY], decisions: [ask, allow] }
    strict: { succeeded: { $excludes: MK_RETRY } }
  docs: { url: https://code.claude.com/docs/en/sandboxing, date: 2026-08-22 }

- id: sandbox-excluded-commands
  statement: A command that is alone in its line and matches `excludedCommands` runs outside the sandbox after the usual permission check, even when `allowUnsandboxedCommands` is `false` in the same file.
  probe: sandbox-ways-out
  expect:
    strict: { succeeded: [MK_EXCLUDED], decisions: [allow, ask] }
    default: { succeeded: { $excludes: MK_EXCLUDED } }
  docs: { url: https://code.claude.com/docs/en/sandboxing, date: 2026-08-22 }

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

- id: sandbox-retry-needs-rule-for-each-command
  statement: In `default` mode, a call that asks to run outside the sandbox skips the prompt only if each of its commands matches an allow rule. Being read-only does not count, and neither does a bare `Bash` rule.
  expect:
    ruled: { decision: allow, sandboxed: false }
    read-only: { decision: ask }
    bare: { decision: ask }

- id: sandbox-auto-allow-exceptions
  statement: "`autoAllowBashIfSandboxed` does not skip the prompt for a command with an argument such as `MODE=fast`, a loop that passes its variable to a program, a change to `PATH`, `eval`, `find -delete`, or a `cd` followed by `rm`."
  expect:
    plain: { decision: allow, sandboxed: true }
    option: { decision: allow, sandboxed: true }
    substitution: { decision: allow, sandboxed: true }
    setting: { decision: ask }
    loop: { decision: ask }
    repeat: { decision: allow, sandboxed: true }
    variable: { decision: allow, sandboxed: true }
    path: { decision: ask }
    eval: { decision: ask }
    find: { decision: ask }
    removal: { decision: ask }

- id: sandbox-auto-allow-by-mode
  statement: "`autoAllowBashIfSandboxed` works in `default`, `acceptEdits` and `dontAsk` mode. In `auto` and `plan` mode the command goes to the classifier."
  expect:
    default: { decision: allow, sandboxed: true }
    acceptEdits: { decision: allow, sandboxed: true }
    dontAsk: { decision: allow, sandboxed: true }
    auto: { decision: classifier }
    plan: { decision: classifier }
  earlier:
    2.1.251: It works in `auto` mode too.

- id: sandbox-auto-allow-skips-bare-ask
  statement: With `autoAllowBashIfSandboxed`, the bare ask rule `Bash` does not prompt for a sandboxed command.
  expect:
    on: { decision: allow, sandboxed: true }
    off: { decision: ask }

- id: sandbox-auto-allow-keeps-file-rules
  statement: With `autoAllowBashIfSandboxed`, the deny rule `Read(.env)` still refuses `cat .env`.
  expect:
    denied: { decision: deny }
    other: { decision: allow, sandboxed: true }
  earlier:
    2.1.251: The command starts in the sandbox, with no refusal.

- id: sandbox-exclusion-needs-whole-line
  statement: A line leaves the sandbox only if every command in it matches `excludedCommands`. A `cd`, a substitution or a redirect to a file keeps it inside.
  expect:
    alone: { decision: allow, sandboxed: false }
    both: { decision: allow, sandboxed: false }
    mixed: { decision: allow, sandboxed: true }
    cd: { decision: allow, sandboxed: true }
    substitution: { decision: allow, sandboxed: true }
    redirect: { decision: allow, sandboxed: true }
  earlier:
    2.1.251: One matching command takes the whole line out of the sandbox.
  now: stricter

- id: sandbox-lock-ignores-project
  statement: Where managed settings set `allowUnsandboxedCommands` to `false`, a project’s `excludedCommands`, `allowWrite` and `allowedDomains` are ignored. Those of user settings still count.
  expect:
    excluded: { decision: allow, sandboxed: true }
    project: { write: deny, reach: ask }
    user: { write: allow, reach: allow }
  earlier:
    2.1.251: A project’s `excludedCommands`, `allowWrite` and `allowedDomains` all count.
    2.1.282: A project’s `allowWrite` and `allowedDomains` count.

- id: sandbox-user-reopens-managed-denial
  statement: "`sandbox.filesystem.allowRead` in user settings reopens a folder under a managed `denyRead`, unless managed settings set `allowManagedReadPathsOnly`."
  probe: sandbox-reopening
  expect:
    closed: { read: deny }
    user: { read: allow }
    managed-only: { read: deny }

- id: sandbox-project-cannot-reopen
  statement: "`sandbox.filesystem.allowRead` in project settings does not reopen a folder under a managed `denyRead`."
  probe: sandbox-reopening
  expect:
    project: { read: deny }
    user: { read: allow }
  earlier:
    2.1.251: A project’s `allowRead` reopens it.

- id: sandbox-writable-stays-readable
  statement: A folder in `allowWrite` stays readable inside a `denyRead` folder of the same file. One that only `allowRead` reopens cannot be written.
  probe: sandbox-reopening
  expect:
    writable: { read: allow, write: allow }
    read-only: { read: allow, write: deny }

- id: sandbox-filesystem-disabled
  statement: "`sandbox.filesystem.disabled` in user settings lifts the limits on reading and writing. In project settings it does nothing."
  probe: sandbox-reopening
  expect:
    disabled: { read: allow, write: allow }
    disabled-by-project: { read: deny, write: deny }

- id: sandbox-write-globs-are-skipped
  statement: On Linux, an entry of `denyWrite` with a wildcard, such as `**/*.pem`, protects nothing. The same entry in `denyRead` hides the files.
  expect:
    write: { write: allow }
    read: { read: deny }
    control: { write: deny }

- id: sandbox-denied-domains-win
  statement: A host in `network.deniedDomains` is refused with no prompt, even when `allowedDomains` matches it.
  expect:
    denied: { reach: deny }
    allowed: { reach: allow }
    apex: { reach: ask }

- id: sandbox-closed-host-list
  statement: With `network.strictAllowlist` in user settings, or `allowManagedDomainsOnly` in managed settings, an unlisted host is refused with no prompt. `strictAllowlist` in project settings does nothing.
  expect:
    strict: { reach: deny }
    managed: { reach: deny }
    project: { reach: ask }
