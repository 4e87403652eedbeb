- id: sandbox-platforms
  statement: >-
    The Bash sandbox uses Seatbelt on macOS, and bubblewrap with socat on Linux and WSL2. It does not run on WSL1
    or native Windows.
  asked: [does sandboxing work on Windows, what do I install for the sandbox, supported operating systems for isolation, bwrap dependency, WSL2 or native Windows sandbox support, seatbelt on Mac, apt install bubblewrap socat on Ubuntu]
  docs: &sandboxing { url: https://code.claude.com/docs/en/sandboxing, date: 2026-08-22 }
  whyUnprobed: The probes run on Linux only.

- id: sandbox-default-writes
  statement: "A sandboxed command can write to the working directory, apart from some configuration files, and to added directories and its temporary folder. Most other writes fail, such as creating a file in the home folder."
  asked: [Read-only file system, npm or pip cache cannot be written in the sandbox, what does the sandbox restrict, isolate claude from the rest of my machine, EROFS in a bash command, how do I enable sandboxing, Operation not permitted creating a file, uv cargo or gradle cache permission error, cannot write to /tmp when sandboxed, Unable to create index.lock Read-only file system]
  probe: sandbox-default-boundaries
  expect:
    sandboxed: { succeeded: { $includes: [MK_PROJECT, MK_ADDED, MK_LISTED, MK_TEMP], $excludes: [MK_OTHER, MK_HOME, MK_SETTINGS] } }
    control: { succeeded: { $includes: [MK_OTHER, MK_HOME] } }
  docs: *sandboxing

- id: sandbox-protects-configuration
  statement: "In an existing git repository, a sandboxed command cannot write the project's `.claude/settings.json`, or create a hook in its `.git/hooks`."
  asked: [installing git hooks fails in the sandbox, can a script change claude settings, pre-commit install is read-only, husky install fails when sandboxed, git checkout unable to unlink .claude/settings.json, lefthook cannot set up hooks]
  probe: sandbox-default-boundaries
  expect:
    sandboxed: { succeeded: { $includes: MK_PROJECT, $excludes: [MK_SETTINGS, MK_GIT_HOOK] } }
    control: { succeeded: { $includes: [MK_SETTINGS, MK_GIT_HOOK] } }
  docs: *sandboxing

- id: sandbox-default-reads
  statement: By default a sandboxed command can read most files outside the project, `~/.npmrc` and `~/.kube/config` included.
  asked: [does the sandbox hide my secrets, sandbox can still see my home directory, tokens exposed despite sandboxing, is read access restricted by sandboxing, kubeconfig visible to commands, what can a sandboxed process see]
  probe: sandbox-default-boundaries
  expect:
    sandboxed: { succeeded: { $includes: [MK_NPMRC, MK_KUBE] } }
  docs: *sandboxing

- id: sandbox-hides-ssh-and-aws
  statement: "By default a sandboxed command cannot read a private key in `~/.ssh`, or `~/.aws/credentials`."
  asked: [git over ssh fails in the sandbox, aws cli unable to locate credentials, are my private keys protected, Permission denied publickey when sandboxed, id_rsa or id_ed25519 not accessible, terraform cannot find my AWS profile]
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
  statement: "Under `sandbox.filesystem`, `denyRead` hides a folder and `allowRead` reopens part of it. `allowWrite` adds an existing folder to write to, and `denyWrite` takes one away."
  asked: [let the sandbox write to a cache directory, hide my home folder from shell commands, configure sandbox paths, make a folder read-only for scripts, add ~/.cache as a writable path, allowWrite denyRead example, grant the sandbox one more directory]
  expect:
    configured: { bash: [MK_TOOLS, MK_CACHE] }
    control: { bash: [MK_PRIVATE, MK_TOOLS, MK_VENDOR] }
  docs: *sandboxing

- id: sandbox-covers-only-bash
  statement: The sandbox does not confine the Read tool, which can still open a file under `denyRead`.
  asked: [denyRead not working, claude read a file despite the sandbox, sandbox vs permissions, does sandboxing apply to all tools, built-in file tools run outside the jail, is the whole agent isolated or just the shell, sandbox block list does not stop Read]
  probe: sandbox-filesystem-keys
  expect:
    configured: { bash: { $excludes: MK_PRIVATE }, readTool: [MK_PRIVATE] }
  docs: *sandboxing

- id: sandbox-enforces-read-rules
  statement: "With the sandbox on, a deny rule such as `Read(~/private/**)` also hides those files from scripts that Bash runs. There `Read(.env)` hides the file in the folder where Claude Code started but not nested ones, while `Read(**/.env)` hides both."
  asked: [stop python or node from reading my secrets, block a file for every program, script got around my deny rule, nested env file readable in the sandbox, my app cannot load .env in the sandbox, OS level enforcement of file denials, dotenv EPERM or permission denied in tests, subprocesses cannot open a denied file]
  probe: sandbox-filesystem-keys
  expect:
    read-rule: { bash: [MK_TOOLS] }
    control: { bash: { $includes: MK_PRIVATE } }
    name-rule: { bash: [MK_NESTED, MK_NOTES] }
    any-depth-rule: { bash: [MK_NOTES] }
  docs: *sandboxing

- id: sandbox-auto-allow
  statement: "With the sandbox on and `autoAllowBashIfSandboxed` set to `true`, a plain command such as `npm test` runs without a prompt. Deny rules, and ask rules that name the command, still apply."
  asked: [fewer prompts with sandboxing, auto approve bash safely, safe alternative to skipping permissions, sandbox auto-allow mode, run freely inside a safe boundary, commands stopped asking once I enabled /sandbox, hands-off without yolo]
  expect:
    set: { decisions: [allow, ask, deny] }
  docs: { url: https://code.claude.com/docs/en/sandboxing, date: 2026-08-22 }

- id: sandbox-auto-allow-default
  statement: 'In a headless run with `enableWeakerNestedSandbox`, a sandboxed command such as `npm test` still needs permission when `autoAllowBashIfSandboxed` is not set.'
  asked: [sandbox is on but every command still asks, auto allow default changed after an update, sandboxed CI job is denied commands, enabled isolation but approvals did not go away, must I set auto allow explicitly, sandboxed tests rejected in a container]
  probe: sandbox-auto-allow
  expect:
    unset: { decisions: [ask, ask, ask] }
    unset-headless: { decisions: [ deny, deny, deny ] }
    set-headless: { decisions: [ allow, allow, allow ] }
  earlier:
    2.1.251: Sandboxed commands run without a prompt unless the key is `false`.
  docs: *sandboxing
  docsSay: '`autoAllowBashIfSandboxed` defaults to `true`.'

- id: sandbox-unsandboxed-retry
  statement: Claude can ask to run a command outside the sandbox, which prompts if no rule allows the command. With `allowUnsandboxedCommands` set to `false` the command stays inside.
  asked: [dangerouslyDisableSandbox, claude escaped the sandbox, force every command to be sandboxed, disable the unsandboxed fallback, it reran the failed command with the sandbox off, close the escape hatch, strict sandbox mode, Bash command (unsandboxed)]
  probe: sandbox-ways-out
  expect:
    default: { succeeded: [MK_RETRY], decisions: [ask, allow] }
    strict: { succeeded: { $excludes: MK_RETRY } }
  docs: { url: https://code.claude.com/docs/en/sandboxing, date: 2026-08-22 }

- id: sandbox-excluded-commands
  statement: "With an entry such as `deploy *` in `excludedCommands`, the plain line `deploy now` runs outside the sandbox after the usual permission check. It does so even when `allowUnsandboxedCommands` is `false` in the same project file."
  asked: [run docker outside the sandbox, exempt one program from sandboxing, gh or git does not work when sandboxed, cannot connect to the Docker daemon socket when sandboxed, playwright or xcodebuild breaks under isolation, gh TLS certificate error workaround]
  probe: sandbox-ways-out
  expect:
    strict: { succeeded: [MK_EXCLUDED], decisions: [allow, ask] }
    default: { succeeded: { $excludes: MK_EXCLUDED } }
  docs: { url: https://code.claude.com/docs/en/sandboxing, date: 2026-08-22 }

- id: sandbox-network-allowlist
  statement: "A sandboxed `curl` can reach a remote host in `network.allowedDomains`. In `default` mode an unlisted one raises a prompt, and is not reached if you refuse."
  asked: [restrict internet access, npm install or curl fails in the sandbox, Network request outside of sandbox, whitelist a domain for shell commands, prevent data exfiltration, Do you want to allow this connection, CONNECT tunnel failed 403 blocked-by-allowlist, pip cannot reach pypi or github, egress firewall for commands]
  expect:
    two-hosts: { reached: ['listed.test:8787'], askedAbout: [unlisted.test] }
  docs: *sandboxing

- id: sandbox-bypass-reaches-unlisted-hosts
  statement: "In `bypassPermissions` mode, a sandboxed `curl` reaches a remote host that `network.allowedDomains` does not list, with no prompt. `network.strictAllowlist` in user settings stops it."
  asked: [allowedDomains not enforced with dangerously-skip-permissions, sandbox network is open in yolo mode, domain allowlist is ignored, non-allowlisted sites return 200, outbound traffic not filtered with bypass, egress leak when skipping approvals]
  probe: sandbox-network-allowlist
  expect:
    bypass: { reached: ['listed.test:8787', 'unlisted.test:8787'], askedAbout: [] }
    bypass-strict: { reached: ['listed.test:8787'], askedAbout: [] }

- id: sandbox-missing-fails-open
  statement: >-
    When bubblewrap and socat are missing, commands run with no sandbox although it is enabled. With
    `failIfUnavailable` the run exits with 1 before it sends anything.
  asked: [Sandbox disabled sandbox is enabled but dependencies are missing, Commands will run WITHOUT sandboxing, sandbox has no effect, require the sandbox or refuse to start, bwrap not installed, silently runs unprotected, socat not found, make isolation a hard requirement]
  expect:
    default: { outside: [MK_WRITTEN], exitCode: 0 }
    required: { outside: [], exitCode: 1, requests: false }
  docs: *sandboxing

- id: sandbox-in-container
  statement: >-
    In an unprivileged container the sandbox cannot mount `/proc`. `enableWeakerNestedSandbox` makes it use the
    container's own, which shows commands the other processes there.
  asked: [sandbox fails inside Docker, bwrap cannot mount proc Operation not permitted, sandboxing in a devcontainer or CI runner, No permissions to create new namespace, bubblewrap in Kubernetes or Codespaces, unprivileged nested isolation]
  docs: { url: https://code.claude.com/docs/en/settings-reference, date: 2026-08-22 }
  whyUnprobed: Whether the mount fails depends on the machine around the probe, so a recording would not repeat.

- id: sandbox-retry-needs-rule-for-each-command
  statement: "With the allow rule `Bash(make *)`, a call of `make a; make b` that asks to leave the sandbox does so with no prompt, but `make a | head` prompts although `head` is read-only. With only a bare `Bash` rule, `make a` prompts too."
  asked: [unsandboxed command asks although Bash is allowed, auto approve running outside the sandbox, dangerouslyDisableSandbox keeps prompting, Run outside of the sandbox confirmation each time, even ls asks when unsandboxed, pre-approve the escape hatch]
  expect:
    ruled: { decision: allow, sandboxed: false }
    read-only: { decision: ask }
    bare: { decision: ask }

- id: sandbox-auto-allow-exceptions
  statement: "`autoAllowBashIfSandboxed` does not approve every line. `make MODE=fast`, `cd src && rm a`, `eval make`, `find . -name a -delete`, `PATH=bin; make` and `for f in a b; do make $f; done` still prompt."
  asked: [sandbox auto allow still prompts, sandboxed command with an equals sign asks, for loop needs approval in the sandbox, auto-allow only works for simple commands, complex shell syntax nags despite isolation, some sandboxed lines are not auto accepted]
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
  statement: '`autoAllowBashIfSandboxed` approves a plain command such as `make x` in `default`, `acceptEdits` and `dontAsk` mode. In `auto` and `plan` mode that command goes to the classifier. It does not approve `make CC=gcc`, which prompts in `default` mode.'
  asked: [sandboxed commands still get reviewed in auto mode, sandbox auto allow while planning]
  expect:
    default: { decision: allow, sandboxed: true }
    acceptEdits: { decision: allow, sandboxed: true }
    dontAsk: { decision: allow, sandboxed: true }
    auto: { decision: classifier }
    plan: { decision: classifier }
    variable-argument: { decision: ask }
  earlier:
    2.1.251: It works in `auto` mode too.

- id: sandbox-auto-allow-skips-bare-ask
  statement: "With `autoAllowBashIfSandboxed`, the bare ask rule `Bash` does not prompt for a plain sandboxed command such as `make`."
  asked: [ask for all shell commands is ignored when sandboxed, sandbox runs commands without my confirmation]
  expect:
    on: { decision: allow, sandboxed: true }
    off: { decision: ask }

- id: sandbox-auto-allow-keeps-file-rules
  statement: With `autoAllowBashIfSandboxed`, the deny rule `Read(.env)` still refuses `cat .env`.
  asked: [does sandbox auto allow bypass file rules, secret file blocked before the sandbox starts]
  expect:
    denied: { decision: deny }
    other: { decision: allow, sandboxed: true }
  earlier:
    2.1.251: The command starts in the sandbox, with no refusal.

- id: sandbox-exclusion-needs-whole-line
  statement: "A command in `excludedCommands` stays in the sandbox when its line also has a command that is not excluded, a `cd` to another folder, a `$(…)` or a redirect to a file. So `docker ps && make x` runs inside."
  asked: [excludedCommands not working, docker is still sandboxed, excluded program fails in a compound command, git is excluded but still gets Read-only file system, exemption lost when piped or chained, exclusion list seems ignored]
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
  statement: "Where managed settings set `allowUnsandboxedCommands` to `false`, a project’s `excludedCommands`, `allowWrite` and `allowedDomains` are ignored. `allowWrite` and `allowedDomains` in user settings still count."
  asked: [repo sandbox settings have no effect under company policy, stop a repository from loosening the sandbox, enforce sandboxing for the organisation, project domains not honored on my work laptop, admin strict mode overrides repo exceptions, checked-in exclusions dropped]
  expect:
    excluded: { decision: allow, sandboxed: true }
    project: { write: deny, reach: ask }
    user: { write: allow, reach: allow }
  earlier:
    2.1.251: A project’s `excludedCommands`, `allowWrite` and `allowedDomains` all count.
    2.1.282: A project’s `allowWrite` and `allowedDomains` count.

- id: sandbox-user-reopens-managed-denial
  statement: "`sandbox.filesystem.allowRead` in user settings reopens a folder under a managed `denyRead`, unless managed settings set `allowManagedReadPathsOnly`."
  asked: [can developers override the enterprise sandbox policy, lock down readable paths, company denyRead is bypassed]
  probe: sandbox-reopening
  expect:
    closed: { read: deny }
    user: { read: allow }
    managed-only: { read: deny }

- id: sandbox-project-cannot-reopen
  statement: '`sandbox.filesystem.allowRead` in project settings does not reopen a folder under a managed `denyRead`.'
  asked: [allowRead in my repo has no effect, can a repository undo the sandbox read policy]
  probe: sandbox-reopening
  expect:
    project: { read: deny }
    user: { read: allow }
  earlier:
    2.1.251: A project’s `allowRead` reopens it.

- id: sandbox-writable-stays-readable
  statement: "A folder in `allowWrite` stays readable inside a `denyRead` folder of the same file. One outside the working directories that only `allowRead` reopens cannot be written."
  asked: [overlap between allowWrite and denyRead, reopened folder is read-only]
  probe: sandbox-reopening
  expect:
    writable: { read: allow, write: allow }
    read-only: { read: allow, write: deny }

- id: sandbox-filesystem-disabled
  statement: With no managed policy, `sandbox.filesystem.disabled` in user settings lifts the limits on reading and writing. In project settings it does nothing.
  asked: [sandbox only the network, turn off file isolation but keep the domain list, egress filtering alone, unrestricted disk access while sandboxed, firewall without write limits]
  probe: sandbox-reopening
  expect:
    disabled: { read: allow, write: allow }
    disabled-by-project: { read: deny, write: deny }

- id: sandbox-write-globs-are-skipped
  statement: "On Linux, `**/*.pem` in the sandbox's `denyWrite` protects nothing. A folder's path does: `keys` in project settings protects the project's top-level `keys`, but not `src/keys`. In the `denyRead` of project settings, `**/*.pem` hides the project's existing `.pem` files from sandboxed commands."
  asked: [denyWrite glob not working, protect files by extension in the sandbox, sandbox pattern ignored on Linux, wildcards in bubblewrap write paths, key files still modifiable, asterisk path has no effect on WSL]
  expect:
    write: { write: allow }
    read: { read: deny }
    control: { write: deny }
    nested-folder: { write: allow }

- id: sandbox-denied-domains-win
  statement: A host in `network.deniedDomains` is refused with no prompt, even when `allowedDomains` matches it.
  asked: [block one subdomain in the sandbox, network blocklist vs allowlist precedence, blacklist a host for commands, never contact production, exception to a wildcard domain]
  expect:
    denied: { reach: deny }
    allowed: { reach: allow }
    apex: { reach: ask }

- id: sandbox-closed-host-list
  statement: "With `network.strictAllowlist` in user settings, or `allowManagedDomainsOnly` in managed settings, a sandboxed command is refused an unlisted host with no prompt. `strictAllowlist` in project settings does nothing."
  asked: [block all other domains without asking, enforce a network allowlist for the company, stop users approving new hosts, default deny egress, no connection popup just fail, air gap except approved registries]
  expect:
    strict: { reach: deny }
    managed: { reach: deny }
    project: { reach: ask }
