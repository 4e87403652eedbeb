// Real keys that do nothing in the scope, or on the release, in which they stand.
import { code, valueAt, wordsOf, type ClaimId, type FieldPath, type Problem } from '../../../base/index.ts';
import { groupsIn } from '../../../hooks/handlers.ts';
import { isShared, type Scope, type SettingsFile } from '../../../settings/index.ts';
import type { Behaviour } from '../../../versions/index.ts';
import { reviewProblem } from '../codes.ts';
import { objectIn } from '../json-file.ts';

const MANAGED: Scope[] = ['managed'];
const OWN: Scope[] = ['user', 'managed'];

/** The scopes that are read for some keys, and the claim that says so. */
const SCOPED: [scopes: Scope[], claim: ClaimId, keys: string][] = [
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
  [[], 'mcp-servers-key-in-settings-ignored', 'mcpServers'],
];

/** Whether a key, given with its dots, counts in a scope. */
export const isReadIn = (scope: Scope, key: string) =>
  !SCOPED.some(
    ([scopes, , keys]) =>
      !scopes.includes(scope) && wordsOf(keys).some((one) => `${key}.`.startsWith(`${one}.`)),
  );

/** A switch that is off, or a list that is empty, asks for nothing. */
const asksForSomething = (key: string, value: unknown) =>
  value !== undefined &&
  (value !== false || /^(use|sync)/.test(key)) &&
  !['[]', '{}'].includes(JSON.stringify(value));

export function ignoredKeys(file: SettingsFile, behaviour: Behaviour): Problem[] {
  if (file.ignored) return [];
  const { scope } = file;
  const json = objectIn(file.text);
  const at = (path: FieldPath, message: string, claim: ClaimId, severity: Problem['severity'] = 'warning') =>
    reviewProblem({ code: 'ignored-key', severity, message, claim, span: file.spanAt(path) });

  const byScope = SCOPED.filter(([scopes]) => !scopes.includes(scope)).flatMap(([scopes, claim, keys]) =>
    wordsOf(keys).flatMap((key) => {
      const value = valueAt(json, key.split('.'));
      if (value === undefined) return [];
      const where =
        scopes.length > 0
          ? `It is read only from ${scopes.join(' or ')} settings.`
          : 'Servers belong in `.mcp.json`.';
      const message = `${code(key)} does nothing in ${scope} settings. ${where}`;
      return at(key.split('.'), message, claim, asksForSomething(key, value) ? 'warning' : 'info');
    }),
  );

  const mode = isShared(scope) ? file.values.permissions?.defaultMode : undefined;
  const notChosen = `\`defaultMode\` cannot choose \`${mode}\` from ${scope} settings.`;
  const modePath = ['permissions', 'defaultMode'];
  const ofMode =
    mode === 'auto'
      ? [
          at(
            modePath,
            notChosen,
            'default-mode-auto-ignored-in-project',
            behaviour.terminalStartsInAuto ? 'info' : 'warning',
          ),
        ]
      : mode === 'bypassPermissions' && !behaviour.projectCanChooseBypass
        ? [at(modePath, notChosen, 'default-mode-bypass-in-project')]
        : [];

  const unknown = (name: string) => `This release does not know ${code(name)}, so it does nothing.`;
  const byRelease = behaviour.uncheckedSettings
    .filter((key) => key.includes('.') && asksForSomething(key, valueAt(json, key.split('.'))))
    .map((key) => at(key.split('.'), unknown(key), 'checked-settings-keys-vary-by-version'));
  const ofHooks = groupsIn(file)
    .flat()
    .flatMap(({ event, onFailure, paths }) => {
      if (behaviour.missingHookEvents.includes(event))
        return at(['hooks', event], unknown(event), 'hook-events-added');
      return onFailure && !behaviour.knowsOnFailure
        ? at([...paths.handler, 'onFailure'], unknown('onFailure'), 'hook-on-failure-block')
        : [];
    });
  return [...byScope, ...ofMode, ...byRelease, ...ofHooks];
}
