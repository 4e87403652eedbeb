import { wordsOf } from '../base/index.ts';
import { since, type Difference } from './difference.ts';

const CHECKED_FROM_284 = wordsOf(`
  bashEditDiffEnabled allowClaudeInChromeWithManagedMcp timeZone timeFormat
  permissions.blockReadsOutsideWorkingDirectories strictKnownMarketplaces.version strictKnownMarketplaces.registry
  allowedMarketplaces.version allowedMarketplaces.registry blockedMarketplaces.version blockedMarketplaces.registry`);

const CHECKED_FROM_358 = wordsOf(`
  disableWindowsBashCommandSplit disableReplyCheck allowNestedModelAccessUnderForceLogin idleCompaction
  customHeadersHelper attributionProject downloadsMirrorUrl permissions.blockWritesOutsideWorkingDirectories
  permissions.denyInsteadOfPrompting permissions.webFetchAllowRulesSkipAsk sandbox.allowNestedUserNamespaces
  sandbox.allowNewRepositories sandbox.allowManagedExcludedCommandsOnly sandbox.network.allowLocalPorts
  sandbox.network.trustGitOverSsh sandbox.credentials.preset sandbox.filesystem.deny
  sandbox.network.tlsTerminate.excludeDomains sandbox.network.tlsTerminate.onlyWhereNeeded
  sandbox.network.tlsTerminate.extraCaCertPaths onFailure`);

const NULLABLE_FROM_284 = wordsOf(`
  strictKnownMarketplaces allowedMarketplaces blockedMarketplaces syncClaudeAiSkills syncClaudeAiPlugins enforceAvailableModels
  enableAllProjectMcpServers disableClaudeAiConnectors disableBundledSkills disableAgentView disableRemoteControl
  disableWorkflows disableArtifact enableArtifact enableWorkflows disableSkillShellExecution allowManagedHooksOnly
  allowManagedPermissionRulesOnly allowManagedMcpServersOnly disableCommandPluginSources disableSideloadFlags
  skipWebFetchPreflight fastModePerSessionOptIn channelsEnabled skipDangerousModePermissionPrompt
  autoContinueAtUsageLimit remoteControlAtStartup isolatePeerMachines autoUploadSessions skipAutoPermissionPrompt
  useAutoModeDuringPlan feedbackDrafts disableAutoMode disableDeepLinkRegistration`);

export const settings = {
  /** Keys whose value is not held to the schema: any wrong value is passed over. Places in lists are left out of a name. */
  uncheckedSettings: {
    claim: 'checked-settings-keys-vary-by-version',
    from: {
      '2.1.251': [...CHECKED_FROM_284, ...CHECKED_FROM_358],
      '2.1.284': CHECKED_FROM_358,
      '2.1.358': ['subagentStatusLine'],
    },
  },
  settingsAcceptingNull: {
    claim: 'null-accepted-for-some-settings',
    from: {
      '2.1.251': [],
      '2.1.284': NULLABLE_FROM_284,
      '2.1.358': [...NULLABLE_FROM_284, 'disableWindowsBashCommandSplit', 'fileCheckpointingEnabled'],
    },
  },
  settingsAcceptingBoolean: {
    claim: 'settings-shorthand-values',
    from: {
      '2.1.251': [],
      '2.1.284': ['attribution'],
      '2.1.358': ['attribution', 'disableDeepLinkRegistration'],
    },
  },
  /** Lists that may be written as their one string. */
  settingsAcceptingString: {
    claim: 'settings-shorthand-values',
    from: { '2.1.251': [], '2.1.358': ['enabledMcpjsonServers', 'disabledMcpjsonServers'] },
  },
  /** Which broken hooks void their file: any handler or group, or anything that may be a permission hook. */
  hooksThatVoidSettings: {
    claim: 'broken-permission-hook-voids-settings-file',
    from: { '2.1.251': 'any-entry', '2.1.284': 'permission-hooks' },
  },
  /** What a wrong value takes with it in managed settings. */
  managedSettingsDrop: {
    claim: 'managed-wrong-value-is-dropped',
    from: { '2.1.251': 'top-level-key', '2.1.284': 'value' },
  },
  unreadableManagedSettingsStopLaunch: since('2.1.284', 'managed-invalid-json-stops-launch'),
  loneBrokenManagedHookStopsLaunch: since('2.1.358', 'managed-invalid-json-stops-launch'),
} as const satisfies Record<string, Difference>;
