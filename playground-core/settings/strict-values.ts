// What Claude Code assumes where it cannot read a value of a managed file.
import { wordsOf } from '../base/index.ts';

const each = <Value>(value: Value, keys: string) => wordsOf(keys).map((key) => [key, value] as const);

/** A key with no value here is dropped, but is still read when it is a boolean in quotes. */
export const STRICT_VALUES = [
  ...each(
    true,
    `permissions.blockReadsOutsideWorkingDirectories permissions.blockWritesOutsideWorkingDirectories
    permissions.denyInsteadOfPrompting allowManagedPermissionRulesOnly allowManagedHooksOnly autoMode.classifyAllShell
    sandbox.enabled sandbox.allowManagedExcludedCommandsOnly sandbox.network.strictAllowlist
    sandbox.network.allowManagedDomainsOnly sandbox.filesystem.allowManagedReadPathsOnly fastModePerSessionOptIn
    disableBundledSkills disableSkillShellExecution disableClaudeAiConnectors disableWindowsBashCommandSplit
    enforceAvailableModels allowManagedMcpServersOnly disableCommandPluginSources disableSideloadFlags
    disableAgentView disableWorkflows disableArtifact disableRemoteControl isolatePeerMachines`,
  ),
  ...each(
    false,
    `permissions.webFetchAllowRulesSkipAsk useAutoModeDuringPlan skipAutoPermissionPrompt
    skipDangerousModePermissionPrompt skipWebFetchPreflight sandbox.autoAllowBashIfSandboxed
    sandbox.allowUnsandboxedCommands sandbox.network.allowAllUnixSockets sandbox.network.allowLocalBinding
    sandbox.filesystem.disabled sandbox.credentials.allowPlaintextInject sandbox.enableWeakerNestedSandbox
    sandbox.enableWeakerNetworkIsolation sandbox.allowNestedUserNamespaces sandbox.allowNewRepositories
    sandbox.allowAppleEvents autoContinueAtUsageLimit attribution.sessionUrl syncClaudeAiSkills syncClaudeAiPlugins
    enableAllProjectMcpServers enableWorkflows enableArtifact fileCheckpointingEnabled channelsEnabled
    remoteControlAtStartup autoUploadSessions`,
  ),
  ...each(
    [],
    `allowedHttpHookUrls httpHookAllowedEnvVars forceLoginOrgUUID availableModels strictKnownMarketplaces
    allowedMarketplaces allowedChannelPlugins sandbox.credentials.files sandbox.credentials.envVars`,
  ),
  ...each(
    'disable',
    'permissions.disableBypassPermissionsMode permissions.disableAutoMode disableAutoMode disableDeepLinkRegistration',
  ),
  ...each(
    'deny',
    'sandbox.credentials.sigv4.streaming sandbox.credentials.sigv4.presigned sandbox.credentials.sigv4.sigv4a',
  ),
  ...each('default', 'permissions.defaultMode'),
  ...each('standard', 'sandbox.credentials.preset'),
  ...each('off', 'feedbackDrafts'),
  ...each(undefined, 'sandbox.failIfUnavailable'),
];

/** These stay unset when the whole object around them is wrong. */
export const ONLY_WHEN_WRITTEN = wordsOf(
  'sandbox.enabled permissions.defaultMode sandbox.credentials.files sandbox.credentials.envVars',
);

/** Lists that restrict, and the lists beside them that are lost when one cannot be read. */
export const GRANTS_BESIDE = new Map([
  ...each(['allow', 'additionalDirectories'], 'permissions.deny permissions.ask'),
  ...each(['allow'], 'autoMode.soft_deny autoMode.hard_deny'),
  ...each(['allowedDomains'], 'sandbox.network.deniedDomains'),
  ...each(
    ['allowRead', 'allowWrite', 'allow'],
    'sandbox.filesystem.denyRead sandbox.filesystem.denyWrite sandbox.filesystem.deny',
  ),
]);
