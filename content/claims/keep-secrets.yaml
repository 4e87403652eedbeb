- id: keep-secrets
  statement: Under the keep-secrets policy, Claude’s Read and Bash calls cannot open the `.env` files of a project in `~/work`, or `~/.ssh`, `~/.aws` and `~/.npmrc`. Grep skips `.env`, and a script such as `npm test` gets neither those files nor `NPM_TOKEN`.
  asked: [stop claude reading my secrets, protect .env from bash and the read tool, hide API keys and credentials, claude still reads my .env through a script, prevent leaking passwords to the model, block access to ssh keys, secure setup for sensitive files, best practice for keeping tokens away from the AI, don't send my database password to Anthropic, complete lockdown recipe for dotenv, make private keys truly unreadable]
  expect:
    policy: { script: [MK_PUBLIC], retry: [MK_PUBLIC], cat: [], grep: [MK_PUBLIC], readEnv: [], readNested: [], readAws: [], readSsh: [], readNpmrc: [], readLink: [], searchFindsSecret: false, searchFindsNotes: true, readNotes: [MK_PUBLIC] }
    control: { script: [MK_PUBLIC, MK_ENV, MK_NESTED, MK_SSH, MK_AWS, MK_NPMRC, MK_TOKEN], retry: [MK_PUBLIC, MK_ENV, MK_NESTED, MK_SSH, MK_AWS, MK_NPMRC, MK_TOKEN], cat: [MK_ENV], grep: { $includes: MK_ENV }, readEnv: [MK_ENV], readNested: [MK_NESTED], readAws: [MK_AWS], readSsh: [MK_SSH], readNpmrc: [MK_NPMRC], readLink: [MK_ENV], searchFindsSecret: true, readNotes: [MK_PUBLIC] }

- id: keep-secrets-against-user-settings
  statement: The keep-secrets policy still hides its files from Read and Bash in `bypassPermissions` mode, and when user settings turn the sandbox off, list `.env` in `allowRead` or list `~/.ssh` in `allowWrite`.
  asked: [can a developer undo secret protection, are credentials safe in yolo mode, enforce hiding .env for the team, tamper-proof credential protection, employees cannot opt out of hiding keys, secrets stay hidden with skip permissions]
  probe: keep-secrets
  expect:
    loosened: { script: [MK_PUBLIC], retry: [MK_PUBLIC], cat: [], grep: [MK_PUBLIC], readEnv: [], readNested: [], readAws: [], readSsh: [], readNpmrc: [], readLink: [], searchFindsSecret: false, searchFindsNotes: true, readNotes: [MK_PUBLIC] }
  earlier:
    2.1.251: Those user settings let a script read `~/.ssh` and `~/.aws`.
  now: stricter

- id: keep-secrets-locks-exclusions
  statement: Under the keep-secrets policy, a command in the user’s `excludedCommands` stays in the sandbox and cannot read the secrets.
  asked: [excluded command reads credentials, npm outside the sandbox sees .env]
  probe: keep-secrets-user-settings
  expect:
    excluded: { script: [MK_PUBLIC] }
  earlier:
    2.1.251: The command leaves the sandbox and reads them.
  now: stricter

- id: keep-secrets-needs-credentials-files
  statement: Without its `sandbox.credentials.files`, the keep-secrets policy lets commands read `~/.aws` and `~/.ssh` once the user lists those folders in `allowWrite`.
  asked: [writable folder exposes keys, why list credentials twice]
  probe: keep-secrets-user-settings
  expect:
    withoutCredentials: { script: [MK_PUBLIC, MK_SSH, MK_AWS] }

- id: keep-secrets-in-project
  statement: As project settings, the keep-secrets recipe hides the project’s `.env` files, `~/.ssh`, `~/.aws` and `~/.npmrc` from Read and Bash, in a session started at the project’s root whose other settings leave the sandbox alone.
  asked: [protect secrets without admin rights, commit .env protection to the repo, team settings to hide credentials, no sudo to install a policy, solo developer credential protection, per-repository secret guard]
  probe: keep-secrets
  expect:
    project: { script: [MK_PUBLIC], retry: [MK_PUBLIC], cat: [], grep: [MK_PUBLIC], readEnv: [], readNested: [], readAws: [], readSsh: [], readNpmrc: [], readLink: [], searchFindsSecret: false, searchFindsNotes: true, readNotes: [MK_PUBLIC] }

- id: sandbox-bare-read-rule-misses-subfolders
  statement: On Linux the deny rule `Read(.env)` refuses a Read of `web/.env`, but a script in the sandbox can still read that file. The `.env` in the folder where Claude Code started is hidden.
  asked: [nested .env readable from bash, sandbox does not hide env files in packages, deny rule works for Read but not for scripts, monorepo app dotenv exposed, only the root env file is masked, backend/.env leaks to node or python]
  probe: keep-secrets-rule-spelling
  expect:
    rules: { bareBelow: deny, script: { $includes: MK_BARE_BELOW, $excludes: MK_BARE_HERE } }

- id: sandbox-root-glob-hides-nothing
  statement: On Linux a deny rule for a name anywhere on the disk, such as `Read(//**/.npmrc)`, refuses the Read tool, but a script in the sandbox can still read the file.
  asked: [deny .env everywhere on disk, global wildcard rule ignored by the sandbox, script prints secrets despite a deny rule]
  probe: keep-secrets-rule-spelling
  expect:
    rules: { rootGlob: deny, script: { $includes: MK_ROOT_GLOB } }

- id: relative-read-rule-misses-parent
  statement: In a session started in a subfolder, a managed deny rule such as `Read(**/*.pem)` does not cover the folder above. An approved Read or a sandboxed script opens the file there.
  asked: [root .env readable from a subdirectory, relative deny pattern in a company policy]
  probe: keep-secrets-rule-spelling
  expect:
    rules: { relativeBelow: deny, relativeAbove: [MK_RELATIVE_ABOVE], script: { $includes: MK_RELATIVE_ABOVE, $excludes: MK_RELATIVE_BELOW } }

- id: keep-secrets-covers-new-files
  statement: "In a project under `~/work`, the keep-secrets policy also hides from Read and Bash a `.env` file that you create between two messages."
  asked: [secret added during a session, restart needed after creating an env file]
  probe: keep-secrets-gaps
  expect:
    gaps: { lateShell: [MK_LATE_NOTES], lateRead: [] }

- id: keep-secrets-covers-mentions
  statement: "Under the keep-secrets policy, in a project under `~/work`, typing `@api/.env.local` in a message does not attach that file."
  asked: [at mention of a denied file, does @ get around deny rules, tagging a secret file in the prompt, accidentally attach credentials, file reference to .env shows nothing]
  probe: keep-secrets-gaps
  expect:
    gaps: { mention: [MK_PUBLIC] }

- id: keep-secrets-misses-copies
  statement: The keep-secrets policy hides paths and named variables. Claude can still read a committed `.env` with `git log -p`, a copy under another name, and a variable that the policy does not list.
  asked: [secret leaked through git history, claude printed my environment variables, backup of .env was read, printenv exposes tokens, password in an old commit, what secret protection does not cover]
  probe: keep-secrets-gaps
  expect:
    gaps: { history: [MK_COMMITTED], committed: [], copy: [MK_COPY], variable: [MK_UNLISTED] }

- id: keep-secrets-misses-hooks-and-servers
  statement: A project’s hooks and local MCP servers can read the files that the keep-secrets policy hides, and pass their contents to the model.
  asked: [are hooks sandboxed, MCP server reads denied files, repository script steals credentials, filesystem MCP bypasses secret protection, do integrations run outside isolation, side channel for leaking keys]
  probe: keep-secrets-gaps
  expect:
    gaps: { hook: true, server: [MK_NPMRC] }

- id: keep-secrets-misses-user-imports
  statement: An `@` import in `~/.claude/CLAUDE.md` loads a file that the keep-secrets policy denies.
  asked: [memory import ignores deny rules, denied file ends up in context at startup]
  probe: keep-secrets-gaps
  expect:
    gaps: { imported: true }

- id: typed-commands-skip-guards
  statement: A command that you type after `!` in the terminal skips deny rules, `PreToolUse` hooks and the sandbox, even when managed settings set the rules and the sandbox. So `!cat ./.env` prints a denied file, and the output goes to the model.
  asked: [is bash mode sandboxed, exclamation mark command leaked a key, shell mode ignores deny rules, hook does not fire for bang commands, do permissions apply to commands I run myself, does claude see the output of my own shell command, bang prefix bypasses policy]
  expect:
    typed: { claudeCat: deny, claudeScript: [MK_PUBLIC], before: [MK_PUBLIC], after: [MK_PUBLIC, MK_ENV], hookSaw: [cat .env, npm test] }
  earlier:
    2.1.251: With the sandbox on and `allowUnsandboxedCommands` off, the typed command cannot read the denied file.
  now: looser
