// Which way each settings key cuts. A key that is not here is neither looser nor stricter, unless it is the sandbox's.
import { wordsOf } from '../../base/index.ts';

/**
 * `grants`: on, or with more items, it is looser. `guards`: the reverse. `granted`: as `grants`, but on unless set.
 * `limits`: a list of all that is allowed, so without it anything is. `redirects`: any new value is looser.
 */
export type Sense = 'grants' | 'granted' | 'guards' | 'limits' | 'redirects';

const inSandbox = (section: string, keys: string) =>
  wordsOf(keys)
    .map((key) => `sandbox.${section}${key}`)
    .join(' ');

const SENSES: Record<Sense, string> = {
  grants: `enableAllProjectMcpServers enabledMcpjsonServers enabledPlugins extraKnownMarketplaces additionalMarketplaces
    skipDangerousModePermissionPrompt skipAutoPermissionPrompt skipWebFetchPreflight autoMode.allow autoMode.environment
    permissions.webFetchAllowRulesSkipAsk channelsEnabled remoteControlAtStartup autoUploadSessions allowAllClaudeAiMcps
    allowClaudeInChromeWithManagedMcp allowNestedModelAccessUnderForceLogin
    ${inSandbox('', 'autoAllowBashIfSandboxed excludedCommands ignoreViolations enableWeakerNestedSandbox enableWeakerNetworkIsolation allowNestedUserNamespaces allowNewRepositories allowAppleEvents credentials.allowPlaintextInject')}
    ${inSandbox('network.', 'allowedDomains allowUnixSockets allowAllUnixSockets allowLocalBinding allowLocalPorts allowMachLookup trustGitOverSsh')}
    ${inSandbox('filesystem.', 'allowWrite allowRead allow disabled')}`,
  granted: 'sandbox.allowUnsandboxedCommands useAutoModeDuringPlan',
  guards: `permissions.disableBypassPermissionsMode permissions.disableAutoMode disableAutoMode autoMode.soft_deny autoMode.hard_deny
    autoMode.classifyAllShell permissions.blockReadsOutsideWorkingDirectories permissions.blockWritesOutsideWorkingDirectories
    permissions.denyInsteadOfPrompting allowManagedPermissionRulesOnly allowManagedHooksOnly allowManagedMcpServersOnly
    disabledMcpjsonServers deniedMcpServers blockedMarketplaces disableSkillShellExecution disableClaudeAiConnectors
    disableCommandPluginSources disableSideloadFlags disableRemoteControl isolatePeerMachines forceRemoteSettingsRefresh
    strictPluginOnlyCustomization
    ${inSandbox('', 'failIfUnavailable allowManagedExcludedCommandsOnly credentials.files credentials.envVars')}
    ${inSandbox('network.', 'deniedDomains deny strictAllowlist allowManagedDomainsOnly')}
    ${inSandbox('filesystem.', 'denyRead denyWrite deny ask allowManagedReadPathsOnly')}`,
  limits: `allowedHttpHookUrls httpHookAllowedEnvVars strictKnownMarketplaces allowedMarketplaces allowedMcpServers
    allowedChannelPlugins forceLoginOrgUUID`,
  redirects: `apiKeyHelper customHeadersHelper proxyAuthHelper otelHeadersHelper awsCredentialExport awsAuthRefresh gcpAuthRefresh
    processWrapper downloadsMirrorUrl`,
};

const BY_KEY = new Map(
  Object.entries(SENSES).flatMap(([sense, keys]) => wordsOf(keys).map((key) => [key, sense as Sense])),
);

/** Variables that send requests elsewhere, stand for a login, or make programs load code. */
const REDIRECTING =
  /^(ANTHROPIC_\w*(URL|KEY|TOKEN|HEADERS)|CLAUDE_CODE_(USE_(BEDROCK|VERTEX|FOUNDRY)|SHELL\w*|\w*(TOKEN|CERT))|CLAUDE_(CONFIG_DIR|ENV_FILE)|(HTTPS?|ALL|NO)_PROXY|OTEL_\w*(ENDPOINT|HEADERS)|OTEL_LOG_\w+|NODE_(OPTIONS|PATH|EXTRA_CA_CERTS|TLS_\w+)|SSL_CERT_\w+|PATH|SHELL|ENV|BASH_ENV|ZDOTDIR|(LD|DYLD)_\w+|PYTHON(PATH|STARTUP)|PERL5OPT|RUBYOPT|GIT_(SSH\w*|CONFIG\w*|ASKPASS|EXTERNAL_DIFF|PAGER|EXEC_PATH)|NPM_CONFIG_REGISTRY|PIP_\w*INDEX_URL)$/i;

export function senseOf([first = '', ...rest]: string[]): Sense | undefined {
  if (first === 'env') return REDIRECTING.test(rest[0] ?? '') ? 'redirects' : undefined;
  const starts = [rest, rest.slice(0, 1), []].map((some) => [first, ...some].join('.'));
  return starts.map((key) => BY_KEY.get(key)).find(Boolean);
}
