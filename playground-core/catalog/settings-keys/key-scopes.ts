import type { ClaimId } from '../../base/index.ts';

type Scope = 'managed' | 'local' | 'project' | 'user';

const MANAGED: Scope[] = ['managed'];
const OWN: Scope[] = ['user', 'managed'];

/** The keys that only some scopes may set, and the claim that says so. An object's row holds for its keys. */
export const KEY_SCOPES: [scopes: Scope[], claim: ClaimId, keys: string][] = [
  [MANAGED, 'managed-only-keys', 'allowManagedPermissionRulesOnly allowManagedHooksOnly claudeMd'],
  [MANAGED, 'webfetch-allow-rules-skip-ask', 'permissions.webFetchAllowRulesSkipAsk'],
  [
    MANAGED,
    'settings-keys-have-scopes',
    `allowAllClaudeAiMcps allowedChannelPlugins allowManagedMcpServersOnly blockedMarketplaces channelsEnabled
    disableCommandPluginSources disableSideloadFlags forceRemoteSettingsRefresh parentSettingsBehavior
    pluginSuggestionMarketplaces pluginTrustMessage requiredMaximumVersion requiredMinimumVersion
    strictKnownMarketplaces strictPluginOnlyCustomization wslInheritsWindowsSettings
    sandbox.filesystem.allowManagedReadPathsOnly sandbox.network.allowManagedDomainsOnly`,
  ],
  [OWN, 'deny-instead-of-prompting', 'permissions.denyInsteadOfPrompting'],
  [OWN, 'sandbox-filesystem-disabled', 'sandbox.filesystem.disabled'],
  [OWN, 'sandbox-closed-host-list', 'sandbox.network.strictAllowlist'],
  [
    OWN,
    'settings-keys-have-scopes',
    `autoMode pluginConfigs processWrapper skipAutoPermissionPrompt sshConfigs sandbox.allowAppleEvents sandbox.ripgrep
    sandbox.network.tlsTerminate sandbox.credentials.allowPlaintextInject sandbox.credentials.awsPairs
    sandbox.credentials.sigv4`,
  ],
  [
    ['user', 'local', 'managed'],
    'settings-keys-have-scopes',
    'skipDangerousModePermissionPrompt syncClaudeAiSkills useAutoModeDuringPlan',
  ],
  [
    MANAGED,
    'settings-scopes-by-key',
    `allowClaudeInChromeWithManagedMcp allowNestedModelAccessUnderForceLogin allowedMarketplaces allowedProviders
    attributionProjectPolicy availableModelsMatch deniedModels desktopMcpServersListScope disableReplyCheck
    disableWindowsBashCommandSplit downloadsMirrorUrl gatewayInternalNetworks inferenceIdpOidc lockedEffortLevel
    managedMcpServers modelPricing policyHelper sandbox.allowManagedExcludedCommandsOnly sandbox.bwrapPath
    sandbox.socatPath`,
  ],
  [
    OWN,
    'settings-scopes-by-key',
    `appendPlugins askUserQuestionTimeout customHeadersHelper dialogExpiry footerLinksRegexes modelPicker prependPlugins
    spellcheck sshHostCommands vimInsertModeRemaps sandbox.allowNewRepositories`,
  ],
  [['user', 'local', 'managed'], 'settings-scopes-by-key', 'syncClaudeAiPlugins'],
  [
    MANAGED,
    'desktop-settings-keys',
    'browserExternalPageTools disableBrowserExternalNavigation disableMobileSimulatorTools sshHostAllowlist',
  ],
  [[], 'mcp-servers-key-in-settings-ignored', 'mcpServers'],
];
