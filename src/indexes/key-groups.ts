// The sections of the index of settings keys.
import { wordsOf } from '#core/catalog';

/** Top-level keys by section. Any other goes under `other`. */
const GROUPS = {
  permissions: `permissions allowManagedPermissionRulesOnly autoMode disableAutoMode useAutoModeDuringPlan
    skipAutoPermissionPrompt skipDangerousModePermissionPrompt skipWebFetchPreflight`,
  sandbox: 'sandbox',
  hooks: 'hooks disableAllHooks allowManagedHooksOnly allowedHttpHookUrls httpHookAllowedEnvVars',
  context: `env claudeMd claudeMdExcludes autoMemoryEnabled autoMemoryDirectory autoDreamEnabled autoCompactEnabled
    autoCompactWindow precomputeCompactionEnabled idleCompaction includeGitInstructions includeCoAuthoredBy attribution
    outputStyle language bashOutputMaxChars taskOutputMaxChars`,
  skills: `skillListingMaxDescChars skillListingBudgetFraction skillOverrides disableBundledSkills
    disableSkillShellExecution syncClaudeAiSkills`,
  plugins: `enabledPlugins pluginConfigs extraKnownMarketplaces additionalMarketplaces syncClaudeAiPlugins
    strictKnownMarketplaces allowedMarketplaces blockedMarketplaces pluginSuggestionMarketplaces pluginTrustMessage
    disableCommandPluginSources disableSideloadFlags strictPluginOnlyCustomization prependPlugins appendPlugins
    pluginRedirects channelsEnabled allowedChannelPlugins`,
  mcp: `enableAllProjectMcpServers enabledMcpjsonServers disabledMcpjsonServers disableClaudeAiConnectors
    allowedMcpServers deniedMcpServers managedMcpServers allowManagedMcpServersOnly allowAllClaudeAiMcps
    allowClaudeInChromeWithManagedMcp desktopMcpServersListScope`,
  models: `model fallbackModel advisorModel modelOverrides modelPicker modelPricing modelSettings availableModels
    availableModelsMatch enforceAvailableModels deniedModels effortLevel lockedEffortLevel maxEffortLevel
    alwaysThinkingEnabled fastMode fastModePerSessionOptIn switchModelsOnFlag autoContinueAtUsageLimit promptCacheTtl
    subagentPromptCacheTtl`,
  agents: `agent worktree teammateMode disableAgentView crossSessionInbound isolatePeerMachines enableWorkflows
    disableWorkflows workflowSizeGuideline workflowKeywordTriggerEnabled ultracode daemonColdStart processWrapper`,
  administration: `apiKeyHelper customHeadersHelper proxyAuthHelper otelHeadersHelper awsCredentialExport awsAuthRefresh
    gcpAuthRefresh forceLoginOrgUUID forceLoginMethod forceLoginGatewayUrl gatewayInternalNetworks inferenceIdpOidc
    allowedProviders allowNestedModelAccessUnderForceLogin attributionProject attributionProjectPolicy
    autoUpdatesChannel minimumVersion requiredMinimumVersion requiredMaximumVersion downloadsMirrorUrl policyHelper
    parentSettingsBehavior managedSourcesBehavior forceRemoteSettingsRefresh wslInheritsWindowsSettings`,
  remote: `remote remoteControlAtStartup disableRemoteControl autoUploadSessions dialogExpiry disableReplyCheck
    disableDeepLinkRegistration sshConfigs sshHostCommands sshHostAllowlist browserExternalPageTools
    disableBrowserExternalNavigation disableMobileSimulatorTools desktopSessionCleanupPeriodDays
    inputNeededNotifEnabled agentPushNotifEnabled enableArtifact disableArtifact`,
  display: `statusLine subagentStatusLine fileSuggestion respectGitignore tui defaultView viewMode verbose theme
    timeFormat timeZone prUrlTemplate footerLinksRegexes companyAnnouncements spinnerTipsEnabled spinnerTipsOverride
    spinnerVerbs syntaxHighlightingDisabled terminalTitleFromRename terminalProgressBarEnabled promptSuggestionEnabled
    emojiCompletionEnabled showClearContextOnPlanAccept showThinkingSummaries showTurnDuration showMessageTimestamps
    awaySummaryEnabled autoScrollEnabled wheelScrollAccelerationEnabled prefersReducedMotion axScreenReader
    voiceEnabled voice editorMode keybindingFlavor vimInsertModeRemaps maxProseWidth spellcheck preferredNotifChannel
    bashEditDiffEnabled todoFeatureEnabled askUserQuestionTimeout`,
};

/** `state` holds the keys that belong in `~/.claude.json`. */
export type KeyGroup = keyof typeof GROUPS | 'other' | 'state';

export const GROUP_OF = new Map(
  Object.entries(GROUPS).flatMap(([group, keys]) => wordsOf(keys).map((key) => [key, group as KeyGroup])),
);
