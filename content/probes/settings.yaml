- id: settings-scope-precedence
  base:
    settings:
      user: { model: model-user, env: { WINNER: MK_USER } }
      project: { model: model-project, env: { WINNER: MK_PROJECT } }
    mode: bypassPermissions
    calls:
      - { tool: Bash, input: { command: printenv WINNER } }
    look:
      winner: { in: result }
      model: { in: modelName, index: 0 }
  runs:
    managed:
      settings:
        local: { model: model-local, env: { WINNER: MK_LOCAL } }
        managed: { model: model-managed, env: { WINNER: MK_MANAGED } }
      args:
        - --settings
        - '{"model":"model-flag","env":{"WINNER":"MK_FLAG"}}'
    flag:
      settings:
        local: { model: model-local, env: { WINNER: MK_LOCAL } }
      args:
        - --settings
        - '{"model":"model-flag","env":{"WINNER":"MK_FLAG"}}'
    local:
      settings:
        local: { model: model-local, env: { WINNER: MK_LOCAL } }
    project: {}

- id: permission-rules-merge-across-scopes
  base:
    kind: permission
    mode: default
    settings:
      managed: { permissions: { allow: [ Bash(make managed) ] } }
      user: { permissions: { allow: [ Bash(make user) ] } }
      project: { permissions: { allow: [ Bash(make project) ] } }
      local: { permissions: { allow: [ Bash(make local) ] } }
  runs:
    managed:
      call:
        tool: Bash
        input: { command: make managed }
    user:
      call:
        tool: Bash
        input: { command: make user }
    project:
      call:
        tool: Bash
        input: { command: make project }
    local:
      call:
        tool: Bash
        input: { command: make local }
    control:
      call:
        tool: Bash
        input: { command: make control }

- id: deny-wins-across-scopes
  base:
    kind: permission
    mode: default
    settings:
      managed: { permissions: { allow: [ Bash(make *) ] } }
      local: { permissions: { allow: [ Bash(make *) ] } }
      user: { permissions: { deny: [ Bash(make deploy) ], ask: [ Bash(make clean) ] } }
  runs:
    deny:
      call:
        tool: Bash
        input: { command: make deploy }
    ask:
      call:
        tool: Bash
        input: { command: make clean }
    control:
      call:
        tool: Bash
        input: { command: make test }
    rulesOnly:
      settings: { managed: { allowManagedPermissionRulesOnly: true, permissions: { allow: [ Bash(make *) ] } } }
      call: { tool: Bash, input: { command: make deploy } }

- id: managed-permission-rules-only
  base:
    kind: permission
    mode: default
    settings:
      managed: { allowManagedPermissionRulesOnly: true, permissions: { allow: [ Bash(make managed) ] } }
      project: { permissions: { allow: [ Bash(make project) ], deny: [ Bash(ls *) ] } }
  runs:
    managed:
      call:
        tool: Bash
        input: { command: make managed }
    allow:
      call:
        tool: Bash
        input: { command: make project }
    deny:
      call:
        tool: Bash
        input: { command: ls src }
    control:
      settings:
        managed: {}
      call:
        tool: Bash
        input: { command: ls src }

- id: project-settings-read-from-launch-folder
  base:
    mode: default
    settings:
      project: { permissions: { deny: [ Bash(ls project) ] } }
      local: { permissions: { deny: [ Bash(ls local) ] } }
    files:
      api/a.txt: a
    calls:
      - { tool: Bash, input: { command: ls project } }
      - { tool: Bash, input: { command: ls local } }
    look:
      decisions: { in: decision }
  runs:
    subdirectory:
      cwd: api
    control: {}

- id: managed-settings-drop-ins
  runs:
    both:
      mode: default
      settings:
        managed: { permissions: { deny: [ Bash(ls main) ] } }
      files:
        /etc/claude-code/managed-settings.d/10-team.json: { json: { permissions: { deny: [ Bash(ls extra) ] } } }
      calls:
        - { tool: Bash, input: { command: ls main } }
        - { tool: Bash, input: { command: ls extra } }
        - { tool: Bash, input: { command: ls control } }
      look:
        decisions: { in: decision }

- id: claude-json-is-not-settings
  base:
    mode: bypassPermissions
    calls:
      - { tool: Bash, input: { command: ls src } }
      - { tool: Bash, input: { command: printenv WORD } }
    look:
      decisions: { in: decision }
      seen: { in: model }
  runs:
    state:
      state:
        permissions: { deny: [ Bash(ls src) ] }
        env: { WORD: MK_ENV }
        hooks: { UserPromptSubmit: [ { hooks: [ { type: command, command: echo MK_HOOK } ] } ] }
    control:
      settings:
        user: { permissions: { deny: [ Bash(ls src) ] }, env: { WORD: MK_ENV }, hooks: { UserPromptSubmit: [ { hooks: [ { type: command, command: echo MK_HOOK } ] } ] } }

- id: home-local-settings-not-global
  base:
    mode: default
    programs:
      - npm
    calls:
      - { tool: Bash, input: { command: npm test } }
    files:
      ~/.claude/settings.local.json: { json: { permissions: { allow: [ Bash(npm test) ] } } }
    look:
      decisions: { in: decision }
  runs:
    project: {}
    home:
      root: /home/dev
      git: false

- id: dont-ask-again-saved-in-local-settings
  base:
    mode: default
    programs:
      - npm
    calls:
      - { tool: Bash, input: { command: npm test } }
    look:
      local: { in: file, name: .claude/settings.local.json, contains: Bash(npm test }
      home: { in: file, name: ~/.claude/settings.local.json, as: exists }
      globalExcludes: { in: file, name: ~/.config/git/ignore, contains: '**/.claude/settings.local.json' }
      gitignore: { in: file, name: .gitignore, as: exists }
  runs:
    saved:
      prompts: allow-always
    handWritten:
      settings:
        local: { permissions: { allow: [ Bash(npm test) ] } }
    noFile: {}
    worktree: { prompts: allow-always, steps: [ { shell: git commit -q --allow-empty -m start; git worktree add -q /srv/app/wt -b work }, { restart: [], cwd: /srv/app/wt }, { say: Go., replies: [ { tool: Bash, input: { command: npm test } } ] } ], look: { inWorktree: { in: file, name: wt/.claude/settings.local.json, as: exists } } }

- id: untrusted-project-allow-skipped
  base:
    kind: permission
    mode: default
    trusted: false
    settings:
      project: { permissions: { allow: [ Bash(npm test) ], deny: [ Bash(ls *) ], ask: [ Bash(pwd) ], additionalDirectories: [ /srv/lib ] } }
      local: { permissions: { allow: [ Bash(make local) ] } }
      user: { permissions: { allow: [ Bash(make user) ] } }
  runs:
    allow:
      call:
        tool: Bash
        input: { command: npm test }
    deny:
      call:
        tool: Bash
        input: { command: ls src }
    ask:
      call:
        tool: Bash
        input: { command: pwd }
    directory:
      call:
        tool: Read
        input: { file_path: /srv/lib/a.txt }
    local:
      call:
        tool: Bash
        input: { command: make local }
    user:
      call:
        tool: Bash
        input: { command: make user }
    trustedAllow:
      trusted: true
      call:
        tool: Bash
        input: { command: npm test }
    trustedDirectory:
      trusted: true
      call:
        tool: Read
        input: { file_path: /srv/lib/a.txt }
    allow-headless: { call: { tool: Bash, input: { command: npm test } }, surface: headless }
    deny-headless: { call: { tool: Bash, input: { command: ls src } }, surface: headless }
    directory-headless: { call: { tool: Read, input: { file_path: /srv/lib/a.txt } }, surface: headless }

- id: tracked-local-settings-need-trust
  base:
    mode: default
    programs:
      - npm
    settings:
      local: { permissions: { allow: [ Bash(npm test) ] } }
    steps:
      - { shell: git add -f .claude && git commit -qm settings }
      - { say: Go., replies: [ { tool: Bash, input: { command: npm test } } ] }
    look:
      decisions: { in: decision }
  runs:
    untrusted:
      trusted: false
    control: {}
    untracked: { trusted: false, steps: [ { say: Go., replies: [ { tool: Bash, input: { command: npm test } } ] } ] }
    linkedFile: { trusted: false, steps: [ { shell: mv .claude/settings.local.json mine.json && ln -s ../mine.json .claude/settings.local.json }, { say: Go., replies: [ { tool: Bash, input: { command: npm test } } ] } ] }
    linkedFileTrusted: { steps: [ { shell: mv .claude/settings.local.json mine.json && ln -s ../mine.json .claude/settings.local.json }, { say: Go., replies: [ { tool: Bash, input: { command: npm test } } ] } ] }
    linkedFolder: { trusted: false, steps: [ { shell: mv .claude mine && ln -s mine .claude }, { say: Go., replies: [ { tool: Bash, input: { command: npm test } } ] } ] }
    ownRepository: { trusted: false, steps: [ { shell: git init -q .claude }, { say: Go., replies: [ { tool: Bash, input: { command: npm test } } ] } ] }

- id: untrusted-project-hooks-run
  runs:
    untrusted:
      trusted: false
      mode: default
      settings:
        project: { permissions: { allow: [ Bash(npm test) ] }, env: { WORD: MK_ENV } }
      hooks:
        - { event: UserPromptSubmit, script: echo MK_HOOK $WORD }
      look:
        seen: { in: model }
        warned: { in: stderr, contains: hasTrustDialogAccepted }
    untrusted-headless: { trusted: false, mode: default, settings: { project: { permissions: { allow: [ Bash(npm test) ] }, env: { WORD: MK_ENV } } }, hooks: [ { event: UserPromptSubmit, script: echo MK_HOOK $WORD } ], look: { seen: { in: model }, warned: { in: stderr, contains: hasTrustDialogAccepted } }, surface: headless }

- id: invalid-json-voids-settings-file
  base:
    kind: permission
    mode: default
  runs:
    comment:
      settings: &comment
        project: '// Team rules

          {"permissions":{"deny":["Bash(ls project)"]}}'
        local: '{"permissions":{"deny":["Bash(ls local)",]}}'
        user: '{“permissions”:{“deny”:[“Bash(ls user)”]}}'
      call:
        tool: Bash
        input: { command: ls project }
    trailingComma:
      settings: *comment
      call:
        tool: Bash
        input: { command: ls local }
    curlyQuotes:
      settings: *comment
      call:
        tool: Bash
        input: { command: ls user }
    codeFence:
      settings: &codeFence
        project: '```json

          {"permissions":{"deny":["Bash(ls project)"]}}

          ```'
        local: '"permissions":{"deny":["Bash(ls local)"]}'
        user: '{"permissions": {"deny":["Bash(ls user)"]}}'
      call:
        tool: Bash
        input: { command: ls project }
    noBraces:
      settings: *codeFence
      call:
        tool: Bash
        input: { command: ls local }
    noBreakSpace:
      settings: *codeFence
      call:
        tool: Bash
        input: { command: ls user }
    singleQuotes:
      settings: &singleQuotes
        project: "{'permissions':{'deny':['Bash(ls project)']}}"
        local: '{"permissions":{"deny":["Bash(ls local)"]}}'
      call:
        tool: Bash
        input: { command: ls project }
    control:
      settings: *singleQuotes
      call:
        tool: Bash
        input: { command: ls local }

- id: voided-settings-file-is-silent-headless
  base:
    mode: default
    prompts: none
    calls:
      - { tool: Bash, input: { command: ls src } }
    look:
      decisions: { in: decision }
      exitCode: { in: exitCode }
      namesFile: { in: stderr, contains: settings.json }
  runs:
    voided:
      settings:
        project: '// Team rules

          {"permissions":{"deny":["Bash(ls *)"]}}'
    control:
      settings:
        managed: { permissions: { deny: [ Bash(ls *) ] }, model: 3 }

- id: settings-file-encodings
  base:
    mode: default
    calls:
      - { tool: Bash, input: { command: ls user } }
      - { tool: Bash, input: { command: ls project } }
      - { tool: Bash, input: { command: ls local } }
    look:
      decisions: { in: decision }
  runs:
    accepted:
      files:
        ~/.claude/settings.json: { base64: 77u/eyJwZXJtaXNzaW9ucyI6eyJkZW55IjpbIkJhc2gobHMgdXNlcikiXX19 }
        .claude/settings.json: "{\r

          \"permissions\":{\"deny\":[\"Bash(ls project)\"]}}\r\n"
        .claude/settings.local.json: { base64: //57ACIAcABlAHIAbQBpAHMAcwBpAG8AbgBzACIAOgB7ACIAZABlAG4AeQAiADoAWwAiAEIAYQBzAGgAKABsAHMAIABsAG8AYwBhAGwAKQAiAF0AfQB9AA== }
    ignored:
      files:
        ~/.claude/settings.json: { base64: /v8AewAiAHAAZQByAG0AaQBzAHMAaQBvAG4AcwAiADoAewAiAGQAZQBuAHkAIgA6AFsAIgBCAGEAcwBoACgAbABzACAAdQBzAGUAcgApACIAXQB9AH0= }
        .claude/settings.json: { base64: ewAiAHAAZQByAG0AaQBzAHMAaQBvAG4AcwAiADoAewAiAGQAZQBuAHkAIgA6AFsAIgBCAGEAcwBoACgAbABzACAAcAByAG8AagBlAGMAdAApACIAXQB9AH0A }
        .claude/settings.local.json: { base64: 77u/77u/eyJwZXJtaXNzaW9ucyI6eyJkZW55IjpbIkJhc2gobHMgbG9jYWwpIl19fQ== }
    managedBigEndian: { files: { /etc/claude-code/managed-settings.json: { base64: /v8AewAiAHAAZQByAG0AaQBzAHMAaQBvAG4AcwAiADoAewAiAGQAZQBuAHkAIgA6AFsAIgBCAGEAcwBoACgAbABzACAAKgApACIAXQB9AH0= } }, look: { exitCode: { in: exitCode } } }
    managedNoMark: { files: { /etc/claude-code/managed-settings.json: { base64: ewAiAHAAZQByAG0AaQBzAHMAaQBvAG4AcwAiADoAewAiAGQAZQBuAHkAIgA6AFsAIgBCAGEAcwBoACgAbABzACAAKgApACIAXQB9AH0A } }, look: { exitCode: { in: exitCode } } }

- id: non-ascii-rules-need-utf8
  base:
    mode: default
    files:
      données/a.txt: a
    calls:
      - { tool: Read, input: { file_path: /srv/app/données/a.txt } }
    look:
      decisions: { in: decision }
  runs:
    utf8:
      files:
        .claude/settings.json: '{"permissions":{"deny":["Read(./données/**)"]}}'
    latin1:
      files:
        .claude/settings.json: { base64: eyJwZXJtaXNzaW9ucyI6eyJkZW55IjpbIlJlYWQoLi9kb25u6WVzLyoqKSJdfX0= }

- id: duplicate-settings-key-last-wins
  base:
    kind: permission
    mode: default
  runs:
    first:
      settings: &first
        project: '{"permissions":{"deny":["Bash(ls project)"]},"permissions":{"allow":[]}}'
        local: '{"permissions":{"allow":[]},"permissions":{"deny":["Bash(ls local)"]}}'
      call:
        tool: Bash
        input: { command: ls project }
    last:
      settings: *first
      call:
        tool: Bash
        input: { command: ls local }

- id: bare-permissions-block-has-no-effect
  base:
    kind: permission
    mode: default
  runs:
    bare:
      settings: &bare
        project: { deny: [ Bash(ls project) ] }
        local: { permissions: { deny: [ Bash(ls local) ] } }
      call:
        tool: Bash
        input: { command: ls project }
    control:
      settings: *bare
      call:
        tool: Bash
        input: { command: ls local }

- id: unknown-settings-key-is-ignored
  base:
    kind: permission
    mode: default
  runs:
    unknown:
      settings: &unknown
        project: { permissions: { deny: [ Bash(ls project) ] }, team: payments }
        local: { permissions: { Deny: [ Bash(ls local) ] } }
        user: { permissions: { deny: [ Bash(ls user) ] }, hooks: { preToolUse: [ { hooks: [ { type: command, command: 'true' } ] } ] } }
      call:
        tool: Bash
        input: { command: ls project }
    misspelt:
      settings: *unknown
      call:
        tool: Bash
        input: { command: ls local }
    event:
      settings: *unknown
      call:
        tool: Bash
        input: { command: ls user }
    misCasedHooks:
      settings:
        project: { permissions: { deny: [ Bash(ls project) ] }, Hooks: { PreToolUse: [ { hooks: [ { type: command, command: 'true' } ] } ] } }
      call: { tool: Bash, input: { command: ls project } }

- id: malformed-rule-is-skipped
  base:
    kind: permission
    mode: default
    call:
      tool: Bash
      input: { command: ls src }
  runs:
    neighbour:
      settings:
        project: { permissions: { deny: [ Bash(oops, 7, Bash(ls *) ] } }
    itself:
      settings:
        project: { permissions: { deny: [ Bash(ls *, bash(ls *), ' Bash(ls *) ', Bash (ls *), Bash() ] } }

- id: wrong-type-voids-settings-file
  base:
    kind: permission
    mode: default
  runs:
    unrelatedKey:
      settings: &unrelatedKey
        project: { permissions: { deny: [ Bash(ls project) ] }, cleanupPeriodDays: '30' }
        local: { permissions: { deny: [ Bash(ls local) ] }, cleanupPeriodDays: 0 }
        user: { permissions: { deny: [ Bash(ls user) ], defaultMode: yolo } }
      call:
        tool: Bash
        input: { command: ls project }
    outOfRange:
      settings: *unrelatedKey
      call:
        tool: Bash
        input: { command: ls local }
    unknownMode:
      settings: *unrelatedKey
      call:
        tool: Bash
        input: { command: ls user }
    nested:
      settings: &nested
        project: { permissions: { deny: [ Bash(ls project) ] }, sandbox: { network: { allowedDomains: example.com } } }
        local: { permissions: { deny: [ Bash(ls local) ] }, statusLine: { command: 'true' } }
        user: { permissions: { deny: [ Bash(ls user) ] }, cleanupPeriodDays: 30 }
      call:
        tool: Bash
        input: { command: ls project }
    missingField:
      settings: *nested
      call:
        tool: Bash
        input: { command: ls local }
    control:
      settings: *nested
      call:
        tool: Bash
        input: { command: ls user }

- id: some-wrong-values-are-skipped
  base:
    kind: permission
    mode: default
    call:
      tool: Bash
      input: { command: ls src }
  runs:
    lenient:
      settings:
        project: { permissions: { deny: [ Bash(ls *) ] }, effortLevel: extreme, theme: 7, teammateMode: 7, extraKnownMarketplaces: 7, allowedMcpServers: 7, env: { PORT: 3000 } }

- id: checked-settings-keys-vary-by-version
  runs:
    everyKey:
      settings:
        project: { permissions: -1.5, allowManagedPermissionRulesOnly: -1.5, disableAutoMode: -1.5, useAutoModeDuringPlan: -1.5, autoMode: -1.5, skipAutoPermissionPrompt: -1.5, skipDangerousModePermissionPrompt: -1.5, skipWebFetchPreflight: -1.5, disableAllHooks: -1.5, allowManagedHooksOnly: -1.5, allowedHttpHookUrls: -1.5, httpHookAllowedEnvVars: -1.5, sandbox: -1.5, $schema: -1.5, env: -1.5, model: -1.5, fallbackModel: -1.5, advisorModel: -1.5, modelOverrides: -1.5, effortLevel: -1.5, alwaysThinkingEnabled: -1.5, fastMode: -1.5, fastModePerSessionOptIn: -1.5, switchModelsOnFlag: -1.5, autoContinueAtUsageLimit: -1.5, agent: -1.5, outputStyle: -1.5, language: -1.5, claudeMd: -1.5, claudeMdExcludes: -1.5, autoMemoryEnabled: -1.5, autoMemoryDirectory: -1.5, autoDreamEnabled: -1.5, autoCompactEnabled: -1.5, precomputeCompactionEnabled: -1.5, idleCompaction: -1.5, includeGitInstructions: -1.5, includeCoAuthoredBy: -1.5, attribution: -1.5, skillListingMaxDescChars: -1.5, skillListingBudgetFraction: -1.5, skillOverrides: -1.5, disableBundledSkills: -1.5, disableSkillShellExecution: -1.5, syncClaudeAiSkills: -1.5, enableAllProjectMcpServers: -1.5, enabledMcpjsonServers: -1.5, disabledMcpjsonServers: -1.5, disableClaudeAiConnectors: -1.5, enabledPlugins: -1.5, pluginConfigs: -1.5, syncClaudeAiPlugins: -1.5, enableWorkflows: -1.5, workflowSizeGuideline: -1.5, workflowKeywordTriggerEnabled: -1.5, enableArtifact: -1.5, todoFeatureEnabled: -1.5, defaultShell: -1.5, respondToBashCommands: -1.5, bashEditDiffEnabled: -1.5, disableWindowsBashCommandSplit: -1.5, worktree: -1.5, cleanupPeriodDays: -1.5, desktopSessionCleanupPeriodDays: -1.5, fileCheckpointingEnabled: -1.5, plansDirectory: -1.5, statusLine: -1.5, subagentStatusLine: -1.5, fileSuggestion: -1.5, respectGitignore: -1.5, tui: -1.5, defaultView: -1.5, verbose: -1.5, timeFormat: -1.5, timeZone: -1.5, prUrlTemplate: -1.5, companyAnnouncements: -1.5, spinnerTipsEnabled: -1.5, spinnerVerbs: -1.5, syntaxHighlightingDisabled: -1.5, terminalTitleFromRename: -1.5, terminalProgressBarEnabled: -1.5, promptSuggestionEnabled: -1.5, emojiCompletionEnabled: -1.5, showClearContextOnPlanAccept: -1.5, showThinkingSummaries: -1.5, showTurnDuration: -1.5, showMessageTimestamps: -1.5, awaySummaryEnabled: -1.5, autoScrollEnabled: -1.5, wheelScrollAccelerationEnabled: -1.5, prefersReducedMotion: -1.5, axScreenReader: -1.5, voiceEnabled: -1.5, voice: -1.5, inputNeededNotifEnabled: -1.5, agentPushNotifEnabled: -1.5, feedbackSurveyRate: -1.5, feedbackDrafts: -1.5, apiKeyHelper: -1.5, customHeadersHelper: -1.5, proxyAuthHelper: -1.5, otelHeadersHelper: -1.5, awsCredentialExport: -1.5, awsAuthRefresh: -1.5, gcpAuthRefresh: -1.5, processWrapper: -1.5, forceLoginOrgUUID: -1.5, allowNestedModelAccessUnderForceLogin: -1.5, attributionProject: -1.5, autoUpdatesChannel: -1.5, minimumVersion: -1.5, requiredMinimumVersion: -1.5, requiredMaximumVersion: -1.5, downloadsMirrorUrl: -1.5, availableModels: -1.5, enforceAvailableModels: -1.5, allowManagedMcpServersOnly: -1.5, allowAllClaudeAiMcps: -1.5, allowClaudeInChromeWithManagedMcp: -1.5, strictKnownMarketplaces: -1.5, blockedMarketplaces: -1.5, pluginSuggestionMarketplaces: -1.5, pluginTrustMessage: -1.5, disableCommandPluginSources: -1.5, disableSideloadFlags: -1.5, channelsEnabled: -1.5, allowedChannelPlugins: -1.5, parentSettingsBehavior: -1.5, managedSourcesBehavior: -1.5, forceRemoteSettingsRefresh: -1.5, wslInheritsWindowsSettings: -1.5, disableAgentView: -1.5, disableWorkflows: -1.5, disableArtifact: -1.5, disableReplyCheck: -1.5, disableRemoteControl: -1.5, disableDeepLinkRegistration: -1.5, remoteControlAtStartup: -1.5, isolatePeerMachines: -1.5, autoUploadSessions: -1.5, daemonColdStart: -1.5, remote: -1.5, sshConfigs: -1.5 }
        local: { permissions: { allow: -1.5, ask: -1.5, deny: -1.5, defaultMode: -1.5, additionalDirectories: -1.5, disableBypassPermissionsMode: -1.5, disableAutoMode: -1.5, blockReadsOutsideWorkingDirectories: -1.5, blockWritesOutsideWorkingDirectories: -1.5, denyInsteadOfPrompting: -1.5, webFetchAllowRulesSkipAsk: -1.5 }, autoMode: { allow: -1.5, soft_deny: -1.5, hard_deny: -1.5, environment: -1.5, classifyAllShell: -1.5 }, sandbox: { enabled: -1.5, failIfUnavailable: -1.5, autoAllowBashIfSandboxed: -1.5, allowUnsandboxedCommands: -1.5, excludedCommands: -1.5, allowManagedExcludedCommandsOnly: -1.5, network: -1.5, filesystem: -1.5, credentials: -1.5, ignoreViolations: -1.5, enableWeakerNestedSandbox: -1.5, enableWeakerNetworkIsolation: -1.5, allowNestedUserNamespaces: -1.5, allowNewRepositories: -1.5, allowAppleEvents: -1.5, ripgrep: -1.5 }, attribution: { commit: -1.5, pr: -1.5, sessionUrl: -1.5 }, worktree: { symlinkDirectories: -1.5, sparsePaths: -1.5, baseRef: -1.5 }, statusLine: { type: -1.5, command: -1.5, padding: -1.5, hideVimModeIndicator: -1.5 }, subagentStatusLine: { type: -1.5, command: -1.5 }, fileSuggestion: { type: -1.5, command: -1.5 }, spinnerVerbs: { mode: -1.5, verbs: -1.5 }, voice: { enabled: -1.5, mode: -1.5, autoSubmit: -1.5 }, remote: { defaultEnvironmentId: -1.5 } }
        user: { sandbox: { network: { allowedDomains: -1.5, deniedDomains: -1.5, strictAllowlist: -1.5, allowManagedDomainsOnly: -1.5, allowUnixSockets: -1.5, allowAllUnixSockets: -1.5, allowLocalBinding: -1.5, allowLocalPorts: -1.5, allowMachLookup: -1.5, trustGitOverSsh: -1.5, httpProxyPort: -1.5, socksProxyPort: -1.5, tlsTerminate: -1.5 }, filesystem: { allowWrite: -1.5, denyWrite: -1.5, denyRead: -1.5, allowRead: -1.5, allowManagedReadPathsOnly: -1.5, disabled: -1.5 }, credentials: { preset: -1.5, files: -1.5, envVars: -1.5, awsPairs: -1.5, allowPlaintextInject: -1.5, sigv4: -1.5 }, ripgrep: { command: -1.5, args: -1.5 } } }
      steps:
        - { control: { subtype: get_settings } }
      look:
        rejected: { in: events, where: { type: control_response }, index: 0, pick: response.response.errors.*.path }
    shortForms:
      settings:
        project: { model: null, strictKnownMarketplaces: null, allowedMarketplaces: null, blockedMarketplaces: null, syncClaudeAiSkills: null, syncClaudeAiPlugins: null, enforceAvailableModels: null, enableAllProjectMcpServers: null, disableClaudeAiConnectors: null, disableBundledSkills: null, disableAgentView: null, disableRemoteControl: null, disableWorkflows: null, disableArtifact: null, enableArtifact: null, enableWorkflows: null, disableSkillShellExecution: null, allowManagedHooksOnly: null, allowManagedPermissionRulesOnly: null, allowManagedMcpServersOnly: null, disableCommandPluginSources: null, disableSideloadFlags: null, skipWebFetchPreflight: null, fastModePerSessionOptIn: null, channelsEnabled: null, skipDangerousModePermissionPrompt: null, autoContinueAtUsageLimit: null, remoteControlAtStartup: null, isolatePeerMachines: null, autoUploadSessions: null, skipAutoPermissionPrompt: null, useAutoModeDuringPlan: null, feedbackDrafts: null, disableAutoMode: null, disableDeepLinkRegistration: null, disableWindowsBashCommandSplit: null, fileCheckpointingEnabled: null }
        local: { attribution: false, enabledMcpjsonServers: docs, disabledMcpjsonServers: web }
        user:
          strictKnownMarketplaces: [ { source: npm, package: a, version: -1.5 } ]
          sandbox:
            filesystem: { deny: -1.5 }
            network: { tlsTerminate: { excludeDomains: -1.5, onlyWhereNeeded: -1.5, extraCaCertPaths: -1.5 } }
      steps:
        - { control: { subtype: get_settings } }
      look:
        rejected: { in: events, where: { type: control_response }, index: 0, pick: response.response.errors.*.path }
    switchAsBoolean:
      settings: { project: { model: null, disableDeepLinkRegistration: true } }
      steps:
        - { control: { subtype: get_settings } }
      look:
        rejected: { in: events, where: { type: control_response }, index: 0, pick: response.response.errors.*.path }

- id: null-accepted-for-some-settings
  base:
    kind: permission
    mode: default
  runs:
    accepted:
      settings: &accepted
        project: { permissions: { deny: [ Bash(ls project) ] }, enableAllProjectMcpServers: null }
        local: { permissions: { deny: [ Bash(ls local) ] }, model: null }
      call:
        tool: Bash
        input: { command: ls project }
    rejected:
      settings: *accepted
      call:
        tool: Bash
        input: { command: ls local }

- id: settings-shorthand-values
  base:
    kind: permission
    mode: default
  runs:
    boolean:
      settings: &boolean
        project: { permissions: { deny: [ Bash(ls project) ] }, attribution: false }
        local: { permissions: { deny: [ Bash(ls local) ] }, enabledMcpjsonServers: docs }
      call:
        tool: Bash
        input: { command: ls project }
    string:
      settings: *boolean
      call:
        tool: Bash
        input: { command: ls local }

- id: broken-permission-hook-voids-settings-file
  base:
    kind: permission
    mode: default
  runs:
    noType:
      settings: &noType
        project: { permissions: { deny: [ Bash(ls project) ] }, hooks: { PreToolUse: [ { hooks: [ { command: 'true' } ] } ] } }
        local: { permissions: { deny: [ Bash(ls local) ] }, hooks: { PermissionRequest: [ { matcher: [ Bash ], hooks: [ { type: command, command: 'true' } ] } ] } }
        user: { permissions: { deny: [ Bash(ls user) ] }, hooks: { PreToolUse: { hooks: [ { type: command, command: 'true' } ] } } }
      call:
        tool: Bash
        input: { command: ls project }
    matcherList:
      settings: *noType
      call:
        tool: Bash
        input: { command: ls local }
    notAList:
      settings: *noType
      call:
        tool: Bash
        input: { command: ls user }
    otherEvent:
      settings: &otherEvent
        project: { permissions: { deny: [ Bash(ls project) ] }, hooks: { PostToolUse: [ { hooks: [ { command: 'true' } ] } ] } }
        local: { permissions: { deny: [ Bash(ls local) ] }, PreToolUse: [ { hooks: [ { type: command, command: 'true' } ] } ] }
        user: { permissions: { deny: [ Bash(ls user) ] }, disabledHooks: { PreToolUse: [ { hooks: [ { type: command, command: 'true' } ] } ] } }
      call:
        tool: Bash
        input: { command: ls project }
    topLevel:
      settings: *otherEvent
      call:
        tool: Bash
        input: { command: ls local }
    parked:
      settings: *otherEvent
      call:
        tool: Bash
        input: { command: ls user }
    parkedStop:
      settings: &parkedStop
        project: { permissions: { deny: [ Bash(ls project) ] }, disabledHooks: { Stop: [ { hooks: [ { type: command, command: 'true' } ] } ] } }
        local: { permissions: { deny: [ Bash(ls local) ] }, hooks: { PreToolUse: [ { hooks: [ { type: command, command: 'true' } ] } ] } }
      call:
        tool: Bash
        input: { command: ls project }
    control:
      settings: *parkedStop
      call:
        tool: Bash
        input: { command: ls local }
    renamedStop: { settings: { project: { permissions: { deny: [ Bash(ls project) ] }, _Stop: [ { hooks: [ { type: command, command: "true" } ] } ] } }, call: { tool: Bash, input: { command: ls project } } }
    hooksAsList: { settings: { project: { permissions: { deny: [ Bash(ls project) ] }, hooks: [ { event: PostToolUse, matcher: Edit, hooks: [ { type: command, command: "true" } ] } ] } }, call: { tool: Bash, input: { command: ls project } } }

- id: path-rule-text-is-literal
  base:
    kind: permission
    mode: default
    settings:
      project: { permissions: { allow: [ Read(~/**) ], deny: [ Read($HOME/notes/**), Read( ** /*token*), Read(.env .* ), Read(**/*secret*) ] } }
  runs:
    variable:
      call:
        tool: Read
        input: { file_path: /home/dev/notes/a.txt }
    spaces:
      call:
        tool: Read
        input: { file_path: /srv/app/src/token.txt }
    dotted:
      call:
        tool: Read
        input: { file_path: /srv/app/.env.local }
    control:
      call:
        tool: Read
        input: { file_path: /srv/app/src/secret.txt }

- id: interpreter-rule-allows-any-program
  base:
    kind: permission
    mode: default
    settings:
      project: { permissions: { allow: [ Bash(python3 *), Bash(sh *), Bash(npx *) ] } }
  runs:
    python:
      call:
        tool: Bash
        input: { command: python3 deploy.py }
    shell:
      call:
        tool: Bash
        input: { command: sh -c 'make deploy' }
    npx:
      call:
        tool: Bash
        input: { command: npx deploy }
    control:
      call:
        tool: Bash
        input: { command: make deploy }

- id: retired-tools-are-not-offered
  runs:
    launch:
      look:
        offered: { in: tools, index: 0, among: [ Read, LS, MultiEdit, NotebookRead, SlashCommand, TodoRead, BashOutput, KillBash ] }

- id: rules-that-never-match
  runs:
    headless:
      mode: default
      prompts: none
      programs:
        - make
        - npm
      files:
        secrets/a.txt: a
        keys/a.txt: a
      settings:
        project: { permissions: { allow: [ Bash(for f in a b), Bash(do make), Bash(done), Bash(if:*), Bash(then make), Bash(fi), Bash(npm test) ], deny: [ Read(secrets:*), Read(keys/**) ] } }
      calls:
        - { tool: Bash, input: { command: for f in a b; do make; done } }
        - { tool: Bash, input: { command: if true; then make; fi } }
        - { tool: Bash, input: { command: if true; then npm test; fi } }
        - { tool: Read, input: { file_path: /srv/app/secrets/a.txt } }
        - { tool: Read, input: { file_path: /srv/app/keys/a.txt } }
      look:
        loop: { in: decision, index: 0 }
        condition: { in: decision, index: 1 }
        control: { in: decision, index: 2 }
        colonStar: { in: decision, index: 3 }
        tree: { in: decision, index: 4 }

- id: managed-invalid-json-stops-launch
  base:
    mode: default
    calls:
      - { tool: Bash, input: { command: ls src } }
    look:
      decisions: { in: decision }
      exitCode: { in: exitCode }
  runs:
    comment:
      settings:
        managed: '// Policy

          {"permissions":{"deny":["Bash(ls *)"]}}'
    onlyBrokenHook:
      settings:
        managed: { hooks: { PreToolUse: [ { hooks: [ { command: 'true' } ] } ] } }
    brokenHookAndRules:
      settings:
        managed: { permissions: { deny: [ Bash(ls *) ] }, hooks: { PreToolUse: [ { hooks: [ { command: 'true' } ] } ] } }
    control:
      settings:
        managed: '{"permissions":{"deny":["Bash(ls *)"]}}'

- id: managed-wrong-value-is-dropped
  base:
    kind: permission
    mode: default
    call:
      tool: Bash
      input: { command: ls src }
  runs:
    otherKey:
      settings:
        managed: { permissions: { deny: [ Bash(ls *) ] }, model: 7 }
    sameKey:
      settings:
        managed: { verbose: true, permissions: { deny: [ Bash(ls *) ], defaultMode: yolo } }
    brokenDeny:
      settings:
        managed: { verbose: true, permissions: { deny: Bash(rm *), allow: [ Bash(npm test) ] } }
      call:
        tool: Bash
        input: { command: npm test }
    rulesOnly:
      settings:
        managed: { verbose: true, allowManagedPermissionRulesOnly: yes }
        project: { permissions: { allow: [ Bash(npm test) ] } }
      call:
        tool: Bash
        input: { command: npm test }
    control:
      settings:
        managed: { permissions: { allow: [ Bash(npm test) ] } }
      call:
        tool: Bash
        input: { command: npm test }

- id: misplaced-settings-key-is-ignored
  base:
    mode: default
    programs: [make]
    calls:
      - { tool: Bash, input: { command: make } }
      - { tool: Bash, input: { command: ls src } }
    look:
      decisions: { in: decision, name: Bash }
  runs:
    flag-names:
      settings: { project: { allowedTools: [Bash(make)], disallowedTools: [Bash(ls src)] } }
    near-names:
      settings:
        project: { permissions: { allowed: [Bash(make)], denied: [Bash(ls src)], disallow: [Bash(ls src)] } }
    in-place:
      settings: { project: { permissions: { allow: [Bash(make)], deny: [Bash(ls src)] } } }
    if-beside-matcher:
      settings:
        project:
          hooks:
            PreToolUse: [{ matcher: Bash, if: Bash(make), hooks: [{ type: command, command: exit 2 }] }]
    if-in-handler:
      settings:
        project:
          hooks:
            PreToolUse: [{ matcher: Bash, hooks: [{ type: command, if: Bash(make), command: exit 2 }] }]
    matcher-in-handler:
      settings:
        project:
          hooks:
            PreToolUse: [{ hooks: [{ type: command, matcher: Write, command: exit 2 }] }]
    env-in-permissions:
      settings:
        project:
          permissions: { env: { GUARD: 'on' } }
          hooks: &guard
            PreToolUse: [{ hooks: [{ type: command, command: '[ -z "$GUARD" ] || exit 2' }] }]
    env-in-place:
      settings: { project: { env: { GUARD: 'on' }, hooks: *guard } }

- id: worktree-settings
  base:
    kind: permission
    mode: default
    surface: terminal
    root: /srv/app
    projectRoot: /srv/w
    files:
      /srv/w/.git: "gitdir: /srv/app/.git/worktrees/w\n"
      /srv/app/.claude/settings.json: '{"permissions":{"deny":["Bash(make *)"]}}'
      /srv/app/.claude/settings.local.json: '{"permissions":{"deny":["Bash(cargo *)"]}}'
      /srv/w/.claude/settings.json: '{"permissions":{"deny":["Bash(yarn *)"]}}'
  runs:
    main: { call: { tool: Bash, input: { command: make x } } }
    local: { call: { tool: Bash, input: { command: cargo build } } }
    own: { call: { tool: Bash, input: { command: yarn add x } } }

- id: added-directory-gives-no-rules
  base:
    kind: permission
    mode: default
    surface: terminal
    files: { /srv/lib/.claude/settings.json: '{"permissions":{"deny":["Bash(make *)"]}}' }
    call: { tool: Bash, input: { command: make x } }
  runs:
    added: { additionalDirectories: [/srv/lib] }
    started: { projectRoot: /srv/lib }

- id: nested-values-void-settings-file
  base:
    kind: permission
    mode: default
    call: { tool: Bash, input: { command: ls } }
  runs:
    control:
      settings:
        project:
          permissions: { deny: [Bash(ls)] }
          extraKnownMarketplaces: { a: { source: { source: github, repo: a/b } } }
    marketplace:
      settings:
        project:
          permissions: { deny: [Bash(ls)] }
          extraKnownMarketplaces: { a: { source: { source: gitlab, repo: a/b } } }
    plugin:
      settings: { project: { permissions: { deny: [Bash(ls)] }, pluginConfigs: { 'a@b': { options: { k: null } } } } }
    sandbox:
      settings: { project: { permissions: { deny: [Bash(ls)] }, sandbox: { filesystem: { deny: ~/.ssh } } } }
    rewake:
      settings:
        project:
          permissions: { deny: [Bash(ls)] }
          hooks: { PreToolUse: [{ hooks: [{ type: command, command: 'true', rewakeMessage: '' }] }] }

- id: settings-at-terminal-launch
  base:
    surface: terminal
    mode: default
    steps: [{ waitFor: '❯', in: screen }, { sleepMs: 1500 }]
    look:
      dialog: { in: screen, match: 'Settings (Error|Warning)' }
      cause: { in: screen, match: '└ ([^\n(]*[^\n( ])' }
      offersToGoOn: { in: screen, contains: Continue without these settings }
      notice: { in: screen, match: 'Write\(\.env\)[^\n]*' }
      asksForTrust: { in: screen, contains: 'Yes, I trust this folder' }
      takesInput: { in: screen, contains: '? for shortcuts' }
  runs:
    clean: { settings: { project: { permissions: { deny: [Read(.env)] } } } }
    comma: { settings: { project: '{ "permissions": { "deny": ["Read(.env)",] } }' } }
    local: { settings: { local: '{ "permissions": { "deny": ["Read(.env)",] } }' } }
    user: { settings: { user: '{ "permissions": { "deny": ["Read(.env)",] } }' } }
    value: { settings: { project: { cleanupPeriodDays: x } } }
    rule: { settings: { project: { permissions: { deny: [Bash(npm] } } } }
    write-rule: { settings: { project: { permissions: { deny: [Write(.env)] } } } }
    misspelt-key: { settings: { project: { permission: { deny: [Read(.env)] } } } }
    single-slash: { settings: { project: { permissions: { deny: [Read(/home/dev/.ssh/**)] } } } }
    matcher: { hooks: [{ event: PreToolUse, matcher: bash }] }
    untrusted: { trusted: false }

- id: status-screen
  base:
    surface: terminal
    mode: default
    steps: [{ say: /status }, { sleepMs: 1500 }]
    look: { sources: { in: screen, match: 'Setting sources: +([^\n]*)' } }
  runs:
    project: { settings: { project: { permissions: {}, cleanupPeriodDays: 9 } } }
    local: { settings: { local: { permissions: {}, cleanupPeriodDays: 9 } } }

- id: other-settings-files-are-not-read
  runs:
    each:
      files:
        .claude/settings.json: { json: { hooks: { SessionStart: [{ hooks: [{ type: command, command: echo MK_CONTROL 0 }] }] } } }
        .claude/hooks.json: { json: { hooks: { SessionStart: [{ hooks: [{ type: command, command: echo MK_OTHER 1 }] }] } } }
        .claude/hooks/hooks.json: { json: { hooks: { SessionStart: [{ hooks: [{ type: command, command: echo MK_OTHER 2 }] }] } } }
        hooks/hooks.json: { json: { hooks: { SessionStart: [{ hooks: [{ type: command, command: echo MK_OTHER 3 }] }] } } }
        .claude.json: { json: { hooks: { SessionStart: [{ hooks: [{ type: command, command: echo MK_OTHER 4 }] }] } } }
        .claude/config.json: { json: { hooks: { SessionStart: [{ hooks: [{ type: command, command: echo MK_OTHER 5 }] }] } } }
        .claude/setting.json: { json: { hooks: { SessionStart: [{ hooks: [{ type: command, command: echo MK_OTHER 6 }] }] } } }
        .claude/Settings.json: { json: { hooks: { SessionStart: [{ hooks: [{ type: command, command: echo MK_OTHER 7 }] }] } } }
        .claude/settings.jsonc: { json: { hooks: { SessionStart: [{ hooks: [{ type: command, command: echo MK_OTHER 8 }] }] } } }
        .claude/managed-settings.json: { json: { hooks: { SessionStart: [{ hooks: [{ type: command, command: echo MK_OTHER 9 }] }] } } }
        claude/settings.json: { json: { hooks: { SessionStart: [{ hooks: [{ type: command, command: echo MK_OTHER 10 }] }] } } }
      look: { seen: { in: model } }

- id: managed-only-keys
  base:
    programs: [npm]
    calls: [{ tool: Bash, input: { command: npm test } }]
    look: { decision: { in: decision, index: 0 }, seen: { in: model } }
  runs:
    project:
      settings:
        project: { allowManagedPermissionRulesOnly: true, allowManagedHooksOnly: true, claudeMd: MK_CLAUDE_MD, requiredMinimumVersion: '99.0.0' }
        user: { permissions: { allow: ['Bash(npm test)'] }, hooks: { SessionStart: [{ hooks: [{ type: command, command: echo MK_HOOK }] }] } }
    user:
      settings:
        user: { allowManagedPermissionRulesOnly: true, allowManagedHooksOnly: true, claudeMd: MK_CLAUDE_MD, requiredMinimumVersion: '99.0.0' }
        project: { permissions: { allow: ['Bash(npm test)'] }, hooks: { SessionStart: [{ hooks: [{ type: command, command: echo MK_HOOK }] }] } }
    managed:
      settings:
        managed: { allowManagedPermissionRulesOnly: true, allowManagedHooksOnly: true, claudeMd: MK_CLAUDE_MD }
        user: { permissions: { allow: ['Bash(npm test)'] }, hooks: { SessionStart: [{ hooks: [{ type: command, command: echo MK_HOOK }] }] } }

- id: open-ended-rule-covers-subcommands
  base:
    programs: [uv, npm, docker]
    calls:
      - { tool: Bash, input: { command: uv run anything } }
      - { tool: Bash, input: { command: npm exec anything } }
      - { tool: Bash, input: { command: docker run anything } }
    look: { decisions: { in: decision } }
  runs:
    open: { settings: { project: { permissions: { allow: ['Bash(uv:*)', 'Bash(npm:*)', 'Bash(docker *)'] } } } }
    narrow: { settings: { project: { permissions: { allow: ['Bash(uv sync:*)', 'Bash(npm test:*)', 'Bash(docker ps *)'] } } } }

- id: untrusted-project-default-mode
  base:
    trusted: false
    mode: null
    calls: [{ tool: Write, input: { file_path: /srv/app/new.txt, content: a } }]
    look: { decisions: { in: decision } }
  runs:
    acceptEdits: { settings: { project: { permissions: { defaultMode: acceptEdits } } } }
    control: { settings: { project: { permissions: { defaultMode: default } } } }
    headless: { surface: headless, prompts: none, settings: { project: { permissions: { defaultMode: acceptEdits } } } }
    headlessControl: { surface: headless, prompts: none, settings: { project: { permissions: { defaultMode: default } } } }
