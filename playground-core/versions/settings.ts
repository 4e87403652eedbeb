import { wordsOf } from '../base/index.ts';
import { holds, row, type Sighting } from './row.ts';

/** Keys that only some releases hold to the schema. Places in lists are left out of a name. */
const SOMETIMES_CHECKED = wordsOf(`
  bashEditDiffEnabled allowClaudeInChromeWithManagedMcp timeZone timeFormat subagentStatusLine
  permissions.blockReadsOutsideWorkingDirectories disableWindowsBashCommandSplit disableReplyCheck
  allowNestedModelAccessUnderForceLogin idleCompaction customHeadersHelper attributionProject downloadsMirrorUrl
  permissions.blockWritesOutsideWorkingDirectories permissions.denyInsteadOfPrompting
  permissions.webFetchAllowRulesSkipAsk sandbox.allowNestedUserNamespaces sandbox.allowNewRepositories
  sandbox.allowManagedExcludedCommandsOnly sandbox.network.allowLocalPorts sandbox.network.trustGitOverSsh
  sandbox.credentials.preset sandbox.filesystem.deny sandbox.network.tlsTerminate.excludeDomains
  sandbox.network.tlsTerminate.onlyWhereNeeded sandbox.network.tlsTerminate.extraCaCertPaths`);

const PINS_OF_MARKETPLACES = [
  'strictKnownMarketplaces',
  'allowedMarketplaces',
  'blockedMarketplaces',
].flatMap((list) => [`${list}.version`, `${list}.registry`]);

const SOMETIMES_NULLABLE = wordsOf(`
  strictKnownMarketplaces allowedMarketplaces blockedMarketplaces syncClaudeAiSkills syncClaudeAiPlugins enforceAvailableModels
  enableAllProjectMcpServers disableClaudeAiConnectors disableBundledSkills disableAgentView disableRemoteControl
  disableWorkflows disableArtifact enableArtifact enableWorkflows disableSkillShellExecution allowManagedHooksOnly
  allowManagedPermissionRulesOnly allowManagedMcpServersOnly disableCommandPluginSources disableSideloadFlags
  skipWebFetchPreflight fastModePerSessionOptIn channelsEnabled skipDangerousModePermissionPrompt
  autoContinueAtUsageLimit remoteControlAtStartup isolatePeerMachines autoUploadSessions skipAutoPermissionPrompt
  useAutoModeDuringPlan feedbackDrafts disableAutoMode disableDeepLinkRegistration
  disableWindowsBashCommandSplit fileCheckpointingEnabled`);

const rejectedIn = ({ observed }: Sighting, run: string) =>
  observed(`checked-settings-keys-vary-by-version/${run}`).rejected as string[];

/** Whether any of these runs was told of an error at a key or inside it. */
function rejects(seen: Sighting, key: string, ...runs: string[]): boolean {
  return runs.flatMap((run) => rejectedIn(seen, run)).some((path) => `${path}.`.startsWith(`${key}.`));
}
const accepted = (seen: Sighting, keys: string[], ...runs: string[]) =>
  keys.filter((key) => !rejects(seen, key, ...runs));

export const settings = {
  /** Keys whose value is not held to the schema: any wrong value is passed over. */
  uncheckedSettings: row('checked-settings-keys-vary-by-version', (seen) => [
    ...accepted(seen, SOMETIMES_CHECKED, 'everyKey', 'shortForms'),
    ...(rejects(seen, 'strictKnownMarketplaces.0', 'shortForms') ? [] : PINS_OF_MARKETPLACES),
    ...(seen.observed('hook-on-failure-block/exit-1').decision === 'deny' ? [] : ['onFailure']),
  ]),
  settingsAcceptingNull: row('null-accepted-for-some-settings', (seen) =>
    SOMETIMES_NULLABLE.filter((key) => !rejectedIn(seen, 'shortForms').includes(key)),
  ),
  settingsAcceptingBoolean: row('settings-shorthand-values', (seen) => [
    ...accepted(seen, ['attribution'], 'shortForms'),
    ...accepted(seen, ['disableDeepLinkRegistration'], 'switchAsBoolean'),
  ]),
  /** Lists that may be written as their one string. */
  settingsAcceptingString: row('settings-shorthand-values', (seen) =>
    accepted(seen, ['enabledMcpjsonServers', 'disabledMcpjsonServers'], 'shortForms'),
  ),
  /** Which broken hooks void their file: any handler or group, or anything that may be a permission hook. */
  hooksThatVoidSettings: row('broken-permission-hook-voids-settings-file', ({ meets }) =>
    meets() ? 'permission-hooks' : 'any-entry',
  ),
  /** What a wrong value takes with it in managed settings. */
  managedSettingsDrop: row('managed-wrong-value-is-dropped', ({ meets }) =>
    meets() ? 'value' : 'top-level-key',
  ),
  /** Whether nested managed keys, such as those of `sandbox`, are read as those at the top level are. */
  readsNestedManagedKeysAlike: holds('wrong-managed-value-by-key'),
  unreadableManagedSettingsStopLaunch: holds('managed-invalid-json-stops-launch', 'comment'),
  loneBrokenManagedHookStopsLaunch: holds('managed-invalid-json-stops-launch', 'onlyBrokenHook'),
};
