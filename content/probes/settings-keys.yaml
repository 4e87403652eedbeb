# The index of settings keys is made from the tables that the first two record. A new key needs two right values here.
- id: every-settings-key
  runs:
    trials:
      settingsKeys:
        <<: &keys
          aliases:
            allowedMarketplaces: strictKnownMarketplaces
            additionalMarketplaces: extraKnownMarketplaces
            sandbox.filesystem.allow: sandbox.filesystem.allowWrite
            sandbox.network.allow: sandbox.network.allowedDomains
            sandbox.network.deny: sandbox.network.deniedDomains
          needs:
            sandbox.ripgrep: { command: echo a }
            statusLine: { type: command, command: echo a }
            subagentStatusLine: { type: command, command: echo a }
            fileSuggestion: { type: command, command: echo a }
            spinnerVerbs: { mode: append, verbs: [ a ] }
            modelPicker: { options: [ { model: a } ] }
            policyHelper: { path: /srv/a }
          values:
            permissions: [ { allow: [ Bash(b) ] }, { ask: [ Bash(b) ] } ]
            permissions.allow: [ [ Bash(a) ], [ Bash(b) ] ]
            permissions.ask: [ [ Bash(a) ], [ Bash(b) ] ]
            permissions.deny: [ [ Bash(a) ], [ Bash(b) ] ]
            permissions.defaultMode: [ plan, acceptEdits ]
            permissions.additionalDirectories: [ [ a ], [ b ] ]
            permissions.disableBypassPermissionsMode: [ disable, disable ]
            permissions.disableAutoMode: [ disable, disable ]
            permissions.blockReadsOutsideWorkingDirectories: [ false, true ]
            permissions.blockWritesOutsideWorkingDirectories: [ false, true ]
            permissions.denyInsteadOfPrompting: [ false, true ]
            permissions.webFetchAllowRulesSkipAsk: [ false, true ]
            permissions.blockReadsExemptPaths: [ [ /srv/a ], [ /srv/b ] ]
            permissions.workingDirectoriesAsGiven: [ [ /srv/a ], [ /srv/b ] ]
            permissions.workingDirectoriesExclude: [ [ /srv/a ], [ /srv/b ] ]
            allowManagedPermissionRulesOnly: [ false, true ]
            disableAutoMode: [ disable, disable ]
            useAutoModeDuringPlan: [ false, true ]
            autoMode: [ { allow: [ b ] }, { soft_deny: [ b ] } ]
            autoMode.allow: [ [ a ], [ b ] ]
            autoMode.soft_deny: [ [ a ], [ b ] ]
            autoMode.hard_deny: [ [ a ], [ b ] ]
            autoMode.environment: [ [ a ], [ b ] ]
            autoMode.classifyAllShell: [ false, true ]
            skipAutoPermissionPrompt: [ false, true ]
            skipDangerousModePermissionPrompt: [ false, true ]
            skipWebFetchPreflight: [ false, true ]
            hooks: [ { Setup: [ { hooks: [ { type: command, command: true b } ] } ] }, { Stop: [ { hooks: [ { type: command, command: true b } ] } ] } ]
            hooks.Setup: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.SessionStart: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.InstructionsLoaded: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.UserPromptSubmit: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.UserPromptExpansion: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.PreSkillShellCommand: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.PreToolUse: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.PermissionRequest: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.PermissionDenied: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.PostToolUse: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.PostToolUseFailure: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.PostToolBatch: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.MessageDisplay: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.Notification: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.Stop: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.StopFailure: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.Interrupt: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.SubagentStart: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.SubagentStop: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.TeammateIdle: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.TaskCreated: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.TaskCompleted: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.PreCompact: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.PostCompact: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.PreModelSwitch: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.PostModelSwitch: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.Elicitation: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.ElicitationResult: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.ConfigChange: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.CwdChanged: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.DirectoryAdded: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.FileChanged: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.WorktreeCreate: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.WorktreeRemove: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            hooks.SessionEnd: [ [ { hooks: [ { type: command, command: true a } ] } ], [ { hooks: [ { type: command, command: true b } ] } ] ]
            disableAllHooks: [ false, true ]
            allowManagedHooksOnly: [ false, true ]
            allowedHttpHookUrls: [ [ a ], [ b ] ]
            httpHookAllowedEnvVars: [ [ a ], [ b ] ]
            sandbox: [ { excludedCommands: [ b ] }, { autoAllowBashIfSandboxed: true } ]
            sandbox.enabled: [ false, true ]
            sandbox.failIfUnavailable: [ false, true ]
            sandbox.autoAllowBashIfSandboxed: [ false, true ]
            sandbox.allowUnsandboxedCommands: [ false, true ]
            sandbox.excludedCommands: [ [ a ], [ b ] ]
            sandbox.allowManagedExcludedCommandsOnly: [ false, true ]
            sandbox.network: [ { allowedDomains: [ b.test ] }, { deniedDomains: [ b.test ] } ]
            sandbox.network.allowedDomains: [ [ a.test ], [ b.test ] ]
            sandbox.network.deniedDomains: [ [ a.test ], [ b.test ] ]
            sandbox.network.deny: [ [ a.test ], [ b.test ] ]
            sandbox.network.strictAllowlist: [ false, true ]
            sandbox.network.allowManagedDomainsOnly: [ false, true ]
            sandbox.network.allowUnixSockets: [ [ a ], [ b ] ]
            sandbox.network.allowAllUnixSockets: [ false, true ]
            sandbox.network.allowLocalBinding: [ false, true ]
            sandbox.network.allowLocalPorts: [ [ 5000 ], [ 5001 ] ]
            sandbox.network.allowMachLookup: [ [ a ], [ b ] ]
            sandbox.network.trustGitOverSsh: [ [ a.test ], [ b.test ] ]
            sandbox.network.httpProxyPort: [ 5000, 5001 ]
            sandbox.network.socksProxyPort: [ 5000, 5001 ]
            sandbox.network.tlsTerminate: [ { caCertPath: /srv/b }, { caKeyPath: /srv/b } ]
            sandbox.network.tlsTerminate.caCertPath: [ /srv/a, /srv/b ]
            sandbox.network.tlsTerminate.caKeyPath: [ /srv/a, /srv/b ]
            sandbox.network.tlsTerminate.excludeDomains: [ [ a.test ], [ b.test ] ]
            sandbox.network.tlsTerminate.onlyWhereNeeded: [ false, true ]
            sandbox.network.tlsTerminate.extraCaCertPaths: [ [ /srv/a ], [ /srv/b ] ]
            sandbox.network.covers: [ commands, everything ]
            sandbox.network.allow: [ [ a.test ], [ b.test ] ]
            sandbox.network.ask: [ [ a.test ], [ b.test ] ]
            sandbox.filesystem: [ { allowWrite: [ b ] }, { denyWrite: [ b ] } ]
            sandbox.filesystem.allowWrite: [ [ a ], [ b ] ]
            sandbox.filesystem.denyWrite: [ [ a ], [ b ] ]
            sandbox.filesystem.denyRead: [ [ a ], [ b ] ]
            sandbox.filesystem.allowRead: [ [ a ], [ b ] ]
            sandbox.filesystem.deny: [ [ a ], [ b ] ]
            sandbox.filesystem.allow: [ [ /srv/a ], [ /srv/b ] ]
            sandbox.filesystem.ask: [ [ /srv/a ], [ /srv/b ] ]
            sandbox.filesystem.allowManagedReadPathsOnly: [ false, true ]
            sandbox.filesystem.disabled: [ false, true ]
            sandbox.credentials: [ { files: [ { path: /srv/b, mode: deny } ] }, { envVars: [ { name: B, mode: deny } ] } ]
            sandbox.credentials.preset: [ standard, none ]
            sandbox.credentials.files: [ [ { path: /srv/a, mode: deny } ], [ { path: /srv/b, mode: deny } ] ]
            sandbox.credentials.envVars: [ [ { name: A, mode: deny } ], [ { name: B, mode: deny } ] ]
            sandbox.credentials.awsPairs: [ [ { accessKeyIdVar: accessKeyIdVara, secretAccessKeyVar: secretAccessKeyVara } ], [ { accessKeyIdVar: accessKeyIdVarb, secretAccessKeyVar: secretAccessKeyVarb } ] ]
            sandbox.credentials.allowPlaintextInject: [ false, true ]
            sandbox.credentials.sigv4: [ { streaming: passthrough }, { presigned: passthrough } ]
            sandbox.credentials.sigv4.streaming: [ deny, passthrough ]
            sandbox.credentials.sigv4.presigned: [ deny, passthrough ]
            sandbox.credentials.sigv4.sigv4a: [ deny, passthrough ]
            sandbox.ignoreViolations: [ { a: [ a ] }, { b: [ b ] } ]
            sandbox.enableWeakerNestedSandbox: [ false, true ]
            sandbox.enableWeakerNetworkIsolation: [ false, true ]
            sandbox.allowNestedUserNamespaces: [ false, true ]
            sandbox.allowNewRepositories: [ false, true ]
            sandbox.allowAppleEvents: [ false, true ]
            sandbox.ripgrep: [ { command: echo a, args: [ a ] }, { command: echo a, args: [ b ] } ]
            sandbox.ripgrep.command: [ echo a, echo b ]
            sandbox.ripgrep.args: [ [ a ], [ b ] ]
            sandbox.limits: [ all, network ]
            sandbox.bwrapPath: [ /srv/a, /srv/b ]
            sandbox.socatPath: [ /srv/a, /srv/b ]
            $schema: [ a, b ]
            env: [ { A: '1' }, { B: '1' } ]
            model: [ a, b ]
            fallbackModel: [ [ a ], [ b ] ]
            advisorModel: [ a, b ]
            modelOverrides: [ { a: a }, { b: b } ]
            effortLevel: [ low, medium ]
            alwaysThinkingEnabled: [ false, true ]
            fastMode: [ false, true ]
            fastModePerSessionOptIn: [ false, true ]
            switchModelsOnFlag: [ false, true ]
            autoContinueAtUsageLimit: [ false, true ]
            agent: [ a, b ]
            outputStyle: [ a, b ]
            language: [ a, b ]
            claudeMd: [ a, b ]
            claudeMdExcludes: [ [ a ], [ b ] ]
            autoMemoryEnabled: [ false, true ]
            autoMemoryDirectory: [ a, b ]
            autoDreamEnabled: [ false, true ]
            autoCompactEnabled: [ false, true ]
            precomputeCompactionEnabled: [ false, true ]
            idleCompaction: [ false, true ]
            includeGitInstructions: [ false, true ]
            includeCoAuthoredBy: [ false, true ]
            attribution: [ { commit: b }, { pr: b } ]
            attribution.commit: [ a, b ]
            attribution.pr: [ a, b ]
            attribution.sessionUrl: [ false, true ]
            skillListingMaxDescChars: [ 5000, 5001 ]
            skillListingBudgetFraction: [ 0.5, 1 ]
            skillOverrides: [ { a: on }, { b: name-only } ]
            disableBundledSkills: [ false, true ]
            disableSkillShellExecution: [ false, true ]
            syncClaudeAiSkills: [ false, true ]
            enableAllProjectMcpServers: [ false, true ]
            enabledMcpjsonServers: [ [ a ], [ b ] ]
            disabledMcpjsonServers: [ [ a ], [ b ] ]
            disableClaudeAiConnectors: [ false, true ]
            enabledPlugins: [ { a@m: false }, { b@m: false } ]
            pluginConfigs: [ { a@m: { options: { x: 1 } } }, { b@m: { options: { x: 1 } } } ]
            extraKnownMarketplaces: [ { a: { source: { source: directory, path: /srv/a } } }, { b: { source: { source: directory, path: /srv/b } } } ]
            additionalMarketplaces: [ { a: { source: { source: directory, path: /srv/a } } }, { b: { source: { source: directory, path: /srv/b } } } ]
            syncClaudeAiPlugins: [ false, true ]
            enableWorkflows: [ false, true ]
            workflowSizeGuideline: [ unrestricted, small ]
            workflowKeywordTriggerEnabled: [ false, true ]
            enableArtifact: [ false, true ]
            todoFeatureEnabled: [ false, true ]
            defaultShell: [ bash, powershell ]
            respondToBashCommands: [ false, true ]
            bashEditDiffEnabled: [ false, true ]
            disableWindowsBashCommandSplit: [ false, true ]
            worktree: [ { symlinkDirectories: [ b ] }, { sparsePaths: [ /srv/b ] } ]
            worktree.symlinkDirectories: [ [ a ], [ b ] ]
            worktree.sparsePaths: [ [ /srv/a ], [ /srv/b ] ]
            worktree.baseRef: [ fresh, head ]
            worktree.bgIsolation: [ worktree, none ]
            worktree.location: [ /srv/a, /srv/b ]
            cleanupPeriodDays: [ 5000, 5001 ]
            desktopSessionCleanupPeriodDays: [ 5000, 5001 ]
            fileCheckpointingEnabled: [ false, true ]
            plansDirectory: [ a, b ]
            statusLine: [ { type: command, command: echo a, padding: 5001 }, { type: command, command: echo a, hideVimModeIndicator: true } ]
            statusLine.type: [ command, command ]
            statusLine.command: [ echo a, echo b ]
            statusLine.padding: [ 5000, 5001 ]
            statusLine.hideVimModeIndicator: [ false, true ]
            statusLine.refreshInterval: [ 5000, 5001 ]
            subagentStatusLine: [ { type: command, command: echo a }, { type: command, command: echo b } ]
            subagentStatusLine.type: [ command, command ]
            subagentStatusLine.command: [ echo a, echo b ]
            fileSuggestion: [ { type: command, command: echo a }, { type: command, command: echo b } ]
            fileSuggestion.type: [ command, command ]
            fileSuggestion.command: [ echo a, echo b ]
            respectGitignore: [ false, true ]
            tui: [ default, fullscreen ]
            defaultView: [ chat, transcript ]
            verbose: [ false, true ]
            timeFormat: [ a, b ]
            timeZone: [ a, b ]
            prUrlTemplate: [ a, b ]
            companyAnnouncements: [ [ a ], [ b ] ]
            spinnerTipsEnabled: [ false, true ]
            spinnerVerbs: [ { mode: append, verbs: [ a ] }, { mode: replace, verbs: [ b ] } ]
            spinnerVerbs.mode: [ append, replace ]
            spinnerVerbs.verbs: [ [ a ], [ b ] ]
            syntaxHighlightingDisabled: [ false, true ]
            terminalTitleFromRename: [ false, true ]
            terminalProgressBarEnabled: [ false, true ]
            promptSuggestionEnabled: [ false, true ]
            emojiCompletionEnabled: [ false, true ]
            showClearContextOnPlanAccept: [ false, true ]
            showThinkingSummaries: [ false, true ]
            showTurnDuration: [ false, true ]
            showMessageTimestamps: [ false, true ]
            awaySummaryEnabled: [ false, true ]
            autoScrollEnabled: [ false, true ]
            wheelScrollAccelerationEnabled: [ false, true ]
            prefersReducedMotion: [ false, true ]
            axScreenReader: [ false, true ]
            voiceEnabled: [ false, true ]
            voice: [ { enabled: true }, { mode: tap } ]
            voice.enabled: [ false, true ]
            voice.mode: [ hold, tap ]
            voice.autoSubmit: [ false, true ]
            inputNeededNotifEnabled: [ false, true ]
            agentPushNotifEnabled: [ false, true ]
            feedbackSurveyRate: [ 0.5, 1 ]
            feedbackDrafts: [ notify, quiet ]
            apiKeyHelper: [ echo a, echo b ]
            customHeadersHelper: [ echo a, echo b ]
            proxyAuthHelper: [ echo a, echo b ]
            otelHeadersHelper: [ echo a, echo b ]
            awsCredentialExport: [ echo a, echo b ]
            awsAuthRefresh: [ echo a, echo b ]
            gcpAuthRefresh: [ echo a, echo b ]
            processWrapper: [ a, b ]
            forceLoginOrgUUID: [ 00000000-0000-4000-8000-000000000000, 00000000-0000-4000-8000-000000000001 ]
            allowNestedModelAccessUnderForceLogin: [ false, true ]
            attributionProject: [ a, b ]
            autoUpdatesChannel: [ latest, stable ]
            minimumVersion: [ 1.0.0, 1.0.1 ]
            requiredMinimumVersion: [ 1.0.0, 1.0.1 ]
            requiredMaximumVersion: [ 9.0.0, 9.0.1 ]
            downloadsMirrorUrl: [ https://127.0.0.1:8787/a, https://127.0.0.1:8787/b ]
            availableModels: [ [ a ], [ b ] ]
            enforceAvailableModels: [ false, true ]
            allowManagedMcpServersOnly: [ false, true ]
            allowAllClaudeAiMcps: [ false, true ]
            allowClaudeInChromeWithManagedMcp: [ false, true ]
            strictKnownMarketplaces: [ [ { source: directory, path: /srv/a } ], [ { source: directory, path: /srv/b } ] ]
            allowedMarketplaces: [ [ { source: directory, path: /srv/a } ], [ { source: directory, path: /srv/b } ] ]
            blockedMarketplaces: [ [ { source: directory, path: /srv/a } ], [ { source: directory, path: /srv/b } ] ]
            pluginSuggestionMarketplaces: [ [ a ], [ b ] ]
            pluginTrustMessage: [ a, b ]
            disableCommandPluginSources: [ false, true ]
            disableSideloadFlags: [ false, true ]
            channelsEnabled: [ false, true ]
            allowedChannelPlugins: [ [ { marketplace: a, plugin: a } ], [ { marketplace: b, plugin: b } ] ]
            parentSettingsBehavior: [ first-wins, merge ]
            managedSourcesBehavior: [ first-wins, merge ]
            forceRemoteSettingsRefresh: [ false, true ]
            wslInheritsWindowsSettings: [ false, true ]
            disableAgentView: [ false, true ]
            disableWorkflows: [ false, true ]
            disableArtifact: [ false, true ]
            disableReplyCheck: [ false, true ]
            disableRemoteControl: [ false, true ]
            disableDeepLinkRegistration: [ disable, disable ]
            remoteControlAtStartup: [ false, true ]
            isolatePeerMachines: [ false, true ]
            autoUploadSessions: [ false, true ]
            daemonColdStart: [ transient, ask ]
            remote: [ { defaultEnvironmentId: a }, { defaultEnvironmentId: b } ]
            remote.defaultEnvironmentId: [ a, b ]
            sshConfigs: [ [ { id: a, name: a, sshHost: a } ], [ { id: b, name: b, sshHost: b } ] ]
            availableModelsMatch: [ prefix, exact ]
            deniedModels: [ [ a ], [ b ] ]
            modelPicker: [ { options: [ { model: a } ], replaceBuiltInOptions: false }, { options: [ { model: a } ], replaceBuiltInOptions: true } ]
            modelPicker.options: [ [ { model: a } ], [ { model: b } ] ]
            modelPicker.replaceBuiltInOptions: [ false, true ]
            modelPricing: [ { multiplier: 1 }, { overrides: { b: { input: 5001, output: 5001, cacheRead: 5001, cacheWrite: 5001 } } } ]
            modelPricing.multiplier: [ 0.5, 1 ]
            modelPricing.overrides: [ { a: { input: 5000, output: 5000, cacheRead: 5000, cacheWrite: 5000 } }, { b: { input: 5001, output: 5001, cacheRead: 5001, cacheWrite: 5001 } } ]
            modelSettings: [ { a: { effortLevel: low } }, { b: { effortLevel: low } } ]
            lockedEffortLevel: [ low, medium ]
            maxEffortLevel: [ low, high ]
            ultracode: [ false, true ]
            promptCacheTtl: [ 5m, 1h ]
            subagentPromptCacheTtl: [ 5m, 1h ]
            autoCompactWindow: [ 200000, 300000 ]
            bashOutputMaxChars: [ 5000, 5001 ]
            taskOutputMaxChars: [ 5000, 5001 ]
            allowedMcpServers: [ [ { serverName: a } ], [ { serverName: b } ] ]
            deniedMcpServers: [ [ { serverName: aa } ], [ { serverName: bb } ] ]
            managedMcpServers: [ { a: { type: http, url: https://127.0.0.1:8787/a } }, { b: { type: http, url: https://127.0.0.1:8787/b } } ]
            desktopMcpServersListScope: [ code, all ]
            strictPluginOnlyCustomization: [ [ skills ], [ agents ] ]
            prependPlugins: [ [ a@m ], [ b@m ] ]
            appendPlugins: [ [ a@m ], [ b@m ] ]
            pluginRedirects: [ { a@m: a@n }, { b@m: b@n } ]
            teammateMode: [ auto, tmux ]
            crossSessionInbound: [ accept, refuse ]
            askUserQuestionTimeout: [ 60s, 5m ]
            dialogExpiry: [ 60s, 5m ]
            policyHelper: [ { path: /srv/a, timeoutMs: 5001 }, { path: /srv/a, refreshIntervalMs: 70000 } ]
            policyHelper.path: [ /srv/a, /srv/b ]
            policyHelper.timeoutMs: [ 5000, 5001 ]
            policyHelper.refreshIntervalMs: [ 60000, 70000 ]
            attributionProjectPolicy: [ { default: a }, { default: b } ]
            attributionProjectPolicy.default: [ a, b ]
            forceLoginMethod: [ claudeai, console ]
            forceLoginGatewayUrl: [ https://127.0.0.1:8787/a, https://127.0.0.1:8787/b ]
            gatewayInternalNetworks: [ [ 192.0.2.0/24 ], [ 198.51.100.0/24 ] ]
            inferenceIdpOidc: [ { a: a }, { b: b } ]
            allowedProviders: [ [ anthropic ], [ customEndpoint ] ]
            sshHostCommands: [ [ { id: a, name: a, command: 'true' } ], [ { id: b, name: b, command: 'true' } ] ]
            sshHostAllowlist: [ [ a ], [ b ] ]
            browserExternalPageTools: [ disabled, disabled ]
            disableBrowserExternalNavigation: [ false, true ]
            disableMobileSimulatorTools: [ false, true ]
            theme: [ auto, dark ]
            viewMode: [ default, verbose ]
            editorMode: [ normal, vim ]
            keybindingFlavor: [ classic, readline ]
            vimInsertModeRemaps: [ { aa: <Esc> }, { bb: <Esc> } ]
            maxProseWidth: [ 5000, 5001 ]
            footerLinksRegexes: [ [ { type: regex, pattern: a, url: a } ], [ { type: regex, pattern: b, url: b } ] ]
            spinnerTipsOverride: [ { excludeDefault: true }, { tips: [ b ] } ]
            spinnerTipsOverride.excludeDefault: [ false, true ]
            spinnerTipsOverride.tips: [ [ a ], [ b ] ]
            spinnerTipsOverride.tipsFile: [ /srv/a, /srv/b ]
            spinnerTipsOverride.label: [ a, b ]
            spellcheck: [ { enabled: true }, { checker: b } ]
            spellcheck.enabled: [ false, true ]
            spellcheck.checker: [ a, b ]
            spellcheck.language: [ a, b ]
            spellcheck.color: [ a, b ]
            preferredNotifChannel: [ auto, iterm2 ]
        sample: { before: 2.1.358, keys: [ model, claudeMd, autoMode, permissions.deny, env, fallbackModel, availableModels, disableRemoteControl, theme, deniedMcpServers, allowedMcpServers, sandbox.enabled, sandbox.network.deniedDomains, sandbox.filesystem.denyRead ] }
      steps: [ { tryKeys: scopes }, { tryKeys: merging }, { tryKeys: wrong }, { tryKeys: wrongInManaged } ]
      look:
        scopes: { in: keyTable, name: scopes, index: 0, from: 2.1.358 }
        scopes of model: { in: keys, name: scopes, where: { key: model }, index: 0, pick: outcome }
        scopes of claudeMd: { in: keys, name: scopes, where: { key: claudeMd }, index: 0, pick: outcome }
        scopes of autoMode: { in: keys, name: scopes, where: { key: autoMode }, index: 0, pick: outcome }
        merging: { in: keyTable, name: merging, index: 0, from: 2.1.358 }
        merging of model: { in: keys, name: merging, where: { key: model }, index: 0, pick: outcome }
        merging of permissions.deny: { in: keys, name: merging, where: { key: permissions.deny }, index: 0, pick: outcome }
        merging of env: { in: keys, name: merging, where: { key: env }, index: 0, pick: outcome }
        merging of fallbackModel: { in: keys, name: merging, where: { key: fallbackModel }, index: 0, pick: outcome }
        merging of availableModels: { in: keys, name: merging, where: { key: availableModels }, index: 0, pick: outcome }
        merging of disableRemoteControl: { in: keys, name: merging, where: { key: disableRemoteControl }, index: 0, pick: outcome }
        wrong: { in: keyTable, name: wrong, index: 0, from: 2.1.358 }
        wrong model: { in: keys, name: wrong, where: { key: model }, index: 0, pick: outcome }
        wrong theme: { in: keys, name: wrong, where: { key: theme }, index: 0, pick: outcome }
        wrong deniedMcpServers: { in: keys, name: wrong, where: { key: deniedMcpServers }, index: 0, pick: outcome }
        wrongInManaged: { in: keyTable, name: wrongInManaged, index: 0, from: 2.1.358 }
        managed model: { in: keys, name: wrongInManaged, where: { key: model }, index: 0, pick: outcome }
        managed allowedMcpServers: { in: keys, name: wrongInManaged, where: { key: allowedMcpServers }, index: 0, pick: outcome }
        managed deniedMcpServers: { in: keys, name: wrongInManaged, where: { key: deniedMcpServers }, index: 0, pick: outcome }
        managed sandbox.enabled: { in: keys, name: wrongInManaged, where: { key: sandbox.enabled }, index: 0, pick: outcome }
        managed sandbox.network.deniedDomains: { in: keys, name: wrongInManaged, where: { key: sandbox.network.deniedDomains }, index: 0, pick: outcome }
        managed sandbox.filesystem.denyRead: { in: keys, name: wrongInManaged, where: { key: sandbox.filesystem.denyRead }, index: 0, pick: outcome }

- id: long-standing-settings-keys
  runs:
    releases:
      settingsKeys:
        <<: *keys
        # Later releases added these, and each would need its own bisection.
        except: [
          permissions.blockReadsOutsideWorkingDirectories, permissions.blockWritesOutsideWorkingDirectories,
          permissions.denyInsteadOfPrompting, permissions.webFetchAllowRulesSkipAsk,
          permissions.blockReadsExemptPaths, permissions.workingDirectoriesAsGiven,
          permissions.workingDirectoriesExclude, hooks.PreSkillShellCommand, hooks.Interrupt,
          sandbox.allowManagedExcludedCommandsOnly, sandbox.network.deny, sandbox.network.allowLocalPorts,
          sandbox.network.trustGitOverSsh, sandbox.network.tlsTerminate.excludeDomains,
          sandbox.network.tlsTerminate.onlyWhereNeeded, sandbox.network.tlsTerminate.extraCaCertPaths,
          sandbox.network.covers, sandbox.network.allow, sandbox.network.ask, sandbox.filesystem.deny,
          sandbox.filesystem.allow, sandbox.filesystem.ask, sandbox.credentials.preset,
          sandbox.allowNestedUserNamespaces, sandbox.allowNewRepositories, sandbox.limits, idleCompaction,
          bashEditDiffEnabled, disableWindowsBashCommandSplit, timeFormat, timeZone, customHeadersHelper,
          allowNestedModelAccessUnderForceLogin, attributionProject, downloadsMirrorUrl,
          allowClaudeInChromeWithManagedMcp, disableReplyCheck, availableModelsMatch, deniedModels,
          lockedEffortLevel, maxEffortLevel, bashOutputMaxChars, taskOutputMaxChars, managedMcpServers,
          desktopMcpServersListScope, prependPlugins, appendPlugins, pluginRedirects,
          attributionProjectPolicy, attributionProjectPolicy.default, gatewayInternalNetworks,
          inferenceIdpOidc, allowedProviders, sshHostCommands, maxProseWidth ]
      steps: [ { tryKeys: known } ]
      look:
        known: { in: keyTable, name: known, index: 0 }
        model: { in: keys, name: known, where: { key: model }, index: 0, pick: outcome }
        theme: { in: keys, name: known, where: { key: theme }, index: 0, pick: outcome }
        sandbox.network.allowedDomains: { in: keys, name: known, where: { key: sandbox.network.allowedDomains }, index: 0, pick: outcome }
        sshHostAllowlist: { in: keys, name: known, where: { key: sshHostAllowlist }, index: 0, pick: outcome }

- id: schema-key-is-harmless
  base:
    calls:
      - { tool: Bash, input: { command: ls managed } }
      - { tool: Bash, input: { command: ls user } }
      - { tool: Bash, input: { command: ls project } }
      - { tool: Bash, input: { command: ls local } }
    look: { decisions: { in: decision }, hosts: { in: hosts } }
  runs:
    addresses:
      settings:
        managed: { $schema: 'https://schemas.test/managed.json', permissions: { deny: [ Bash(ls managed) ] } }
        user: { $schema: ./missing.json, permissions: { deny: [ Bash(ls user) ] } }
        project: { $schema: 'https://schemas.test/settings.schema.json', permissions: { deny: [ Bash(ls project) ] } }
        local: { $schema: no address at all, permissions: { deny: [ Bash(ls local) ] } }
    # A value that does void its file, and a request that does reach the runner's proxy.
    control:
      settings:
        project: { $schema: 7, permissions: { deny: [ Bash(ls project) ] } }
        user: { hooks: { UserPromptSubmit: [ { hooks: [ { type: command, command: 'curl -s https://schemas.test/ || true' } ] } ] } }

- id: outside-blocks-hold-from-any-scope
  base:
    files: { /srv/notes/a.txt: a }
    args: [ --allowedTools, 'Read,Edit,Write' ]
    calls:
      - { tool: Read, input: { file_path: /srv/notes/a.txt } }
      - { tool: Write, input: { file_path: /srv/notes/b.txt, content: b } }
    look: { read: { in: decision, index: 0 }, write: { in: decision, index: 1 } }
  runs:
    userSetsIt:
      settings:
        user: { permissions: { blockReadsOutsideWorkingDirectories: true, blockWritesOutsideWorkingDirectories: true } }
        project: &off { permissions: { blockReadsOutsideWorkingDirectories: false, blockWritesOutsideWorkingDirectories: false } }
        managed: *off
    control:
      settings: { project: *off, managed: *off }
