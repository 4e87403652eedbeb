- id: settings-scopes-by-key
  statement: "Of the four settings files, only some count for certain keys in a session’s merged settings: managed for `claudeMd`, and user and managed for `autoMode`. `model` comes from any of the four."
  asked: [ which settings work in project settings, my setting is ignored in the repository, managed-only settings list, which file does this key go in ]
  probe: every-settings-key
  expect:
    trials: { scopes of claudeMd: managed, scopes of autoMode: user managed, scopes of model: user project local managed }
  earlier:
    2.1.251: The merged settings that a session reports hold these keys from every scope, whether or not they take effect.
  docs: { url: https://code.claude.com/docs/en/settings-reference, date: 2026-08-22 }

- id: settings-merging-by-key
  statement: 'When two settings files set one key, lists such as `permissions.deny` are joined and maps such as `env` are merged. For `model` or the list `fallbackModel`, the higher scope wins.'
  asked: [ do settings arrays merge or override, does project env replace user env, how are settings combined, project list overwrites my list ]
  probe: every-settings-key
  expect:
    trials:
      merging of permissions.deny: both both
      merging of env: both both
      merging of model: higher higher
      merging of fallbackModel: higher higher
  docs: { url: https://code.claude.com/docs/en/settings, date: 2026-08-22 }

- id: wrong-value-cost-by-key
  statement: 'What a value of the wrong type costs depends on its key. In user settings, a number for `model` voids the file, while a number for `theme` or `deniedMcpServers` is only dropped.'
  asked: [ which keys break settings.json, what happens with an invalid value, mcp denylist is silently ignored ]
  probe: every-settings-key
  expect:
    trials: { wrong model: voids, wrong theme: dropped, wrong deniedMcpServers: dropped }

- id: wrong-managed-value-by-key
  statement: "In managed settings, a value of the wrong type can count as the strictest one: a number for `sandbox.enabled` as `true`, and for `allowedMcpServers` as an empty list. For other keys it is dropped, such as `deniedMcpServers`, `sandbox.network.deniedDomains` and `sandbox.filesystem.denyRead`."
  asked: [ does a broken policy fail open or closed, typo in managed settings blocks every mcp server, sandbox turned on by itself after a policy change ]
  probe: every-settings-key
  expect:
    trials:
      managed sandbox.enabled: =true
      managed allowedMcpServers: '=[]'
      managed deniedMcpServers: dropped
      managed sandbox.network.deniedDomains: dropped
      managed sandbox.filesystem.denyRead: dropped
  earlier:
    2.1.251: A wrong `sandbox.enabled` is dropped too.
  now: stricter

- id: long-standing-settings-keys
  statement: 'Most settings keys, such as `model`, `theme` and `sandbox.network.allowedDomains`, are as old as 2.1.251 or older.'
  asked: [ which version added this setting, setting works for me but not my colleague, minimum version for a key ]
  expect:
    releases: { known: { usual: known }, model: known, theme: known, sandbox.network.allowedDomains: known, sshHostAllowlist: unknown }

- id: schema-key-is-harmless
  statement: 'A `$schema` key in a settings file may hold any text. The file’s rules still apply, and Claude Code does not fetch the address.'
  asked: [ json schema for settings.json, autocomplete for claude settings, validate settings in vs code, schemastore schema is out of date, editor says property is not allowed ]
  expect:
    addresses: { decisions: [ deny, deny, deny, deny ], hosts: [] }
    control: { decisions: [ allow, allow, allow, allow ], hosts: [ 'schemas.test:443' ] }

- id: outside-blocks-hold-from-any-scope
  statement: 'Where user settings turn on `permissions.blockReadsOutsideWorkingDirectories` or `permissions.blockWritesOutsideWorkingDirectories`, a `false` in project or managed settings does not turn it off.'
  asked: [ cannot turn off the block on outside reads, project cannot override outside write block, false has no effect on working directory block ]
  expect:
    userSetsIt: { read: deny, write: deny }
    control: { read: allow, write: allow }
  earlier:
    2.1.251: Neither key blocks anything.
    2.1.257: The key for writes blocks nothing.

- id: desktop-settings-keys
  statement: '`sshHostAllowlist`, `browserExternalPageTools`, `disableBrowserExternalNavigation` and `disableMobileSimulatorTools` are for the desktop app, which reads them from managed settings.'
  asked: [ restrict ssh hosts in claude desktop, block external sites in the browser pane, turn off ios simulator tools ]
  whyUnprobed: The desktop app does not run in the probes' sandbox.
  docs: { url: https://code.claude.com/docs/en/settings-reference, date: 2026-08-22 }

- id: global-config-keys
  statement: '`autoConnectIde`, `autoInstallIdeExtension`, `diffTool`, `externalEditorContext` and `permissionExplainerEnabled` belong in `~/.claude.json`, not in a settings file. So did `teammateDefaultModel`, which went in 2.1.234.'
  asked: [ ide auto connect setting is ignored, stop installing the vs code extension, show diffs in the terminal instead of the ide ]
  whyUnprobed: Most of them need an IDE or an external editor.
  docs: { url: https://code.claude.com/docs/en/settings-reference, date: 2026-08-22 }

- id: credential-masks-need-own-settings
  statement: 'In `sandbox.credentials.files` and `sandbox.credentials.envVars`, project and local settings can deny a secret but not mask one.'
  asked: [ mask mode is ignored in my repository, credential masking does not work ]
  whyUnprobed: Masking shows only in a request that reaches a real host.
  docs: { url: https://code.claude.com/docs/en/settings-reference, date: 2026-08-22 }

- id: repository-can-only-tighten-remote-keys
  statement: 'For `remoteControlAtStartup` and `crossSessionInbound`, project and local settings count only where they are stricter, and then they beat managed settings too.'
  asked: [ remote control does not start from my repository, messages from other sessions are held ]
  whyUnprobed: Remote Control needs an account, and the probes run one session at a time.
  docs: { url: https://code.claude.com/docs/en/settings, date: 2026-08-22 }

- id: login-keys-need-managed-settings
  statement: '`forceLoginOrgUUID` restricts the login only from managed settings. The same goes for `"forceLoginMethod": "gateway"`.'
  asked: [ users can still log in to another organisation, force sign-in to our org, gateway login is not enforced ]
  whyUnprobed: A login needs an account.
  docs: { url: https://code.claude.com/docs/en/settings-reference, date: 2026-08-22 }

- id: repository-extensions-need-trust
  statement: 'In a project’s shared settings, `extraKnownMarketplaces`, `enableAllProjectMcpServers` and `enabledMcpjsonServers` count only once the folder is trusted.'
  asked: [ team marketplace is missing in ci, committed server approval is ignored in a fresh clone ]
  whyUnprobed: The probe of these keys reads what a trusted session loads, and adds no marketplace or server.
  docs: { url: https://code.claude.com/docs/en/settings-reference, date: 2026-08-22 }

- id: host-only-settings-keys
  statement: 'The Agent SDK’s types say that `permissions.blockReadsExemptPaths`, `permissions.workingDirectoriesAsGiven` and `permissions.workingDirectoriesExclude` count only from `--settings` or a host application, and in no settings file.'
  asked: [ exempt a folder from the outside read block, exclude a subfolder from working directories ]
  wouldSettle: A read of a listed folder, with the key in each scope and then in `--settings`.

- id: deny-instead-of-prompting-holds
  statement: 'The Agent SDK’s types say that `true` for `permissions.denyInsteadOfPrompting` in user or managed settings beats a `false` in the other.'
  asked: [ cannot get my prompts back, every prompt is refused although policy says false ]
  wouldSettle: A call that would prompt, with `true` in user settings and `false` in managed settings.

- id: project-cannot-loosen-sandbox-switches
  statement: 'The Agent SDK’s types say that a project’s `true` neither undoes a user’s `false` for `sandbox.allowUnsandboxedCommands` nor turns on `sandbox.allowNestedUserNamespaces`.'
  asked: [ can a repository reopen the sandbox escape hatch, user namespaces still blocked in the sandbox ]
  wouldSettle: A sandboxed command that needs each switch, with `true` in project settings.

- id: macos-sandbox-keys-in-projects
  statement: 'The Agent SDK’s types say that a project’s `sandbox.limits`, `sandbox.network.covers`, `sandbox.network.allow`, `sandbox.network.allowLocalPorts` and `sandbox.network.trustGitOverSsh` count only on macOS, in a trusted project that itself sets `covers` to `everything`.'
  asked: [ local ports setting does nothing in my repository, network-only sandbox on a mac ]
  wouldSettle: Sandboxed commands on macOS, with each key in project settings.
