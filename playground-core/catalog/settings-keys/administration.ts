import * as z from 'zod';
import { flag, oneOf, section, text, texts } from './fields.ts';
import { marketplaceSource } from './marketplaces.ts';

const marketplaces = z.array(marketplaceSource);
const combining = (description: string) => oneOf(['first-wins', 'merge'], description);

/** Credentials, updates and an organisation's policy. */
export const administrationKeys = {
  apiKeyHelper: text('A command that prints the API key.'),
  customHeadersHelper: text('A command that prints extra request headers.'),
  proxyAuthHelper: text("A command that prints the proxy's credentials."),
  otelHeadersHelper: text('A command that prints telemetry headers.'),
  awsCredentialExport: text('A command that prints AWS credentials.'),
  awsAuthRefresh: text('A command that renews the AWS login.'),
  gcpAuthRefresh: text('A command that renews the Google Cloud login.'),
  processWrapper: text('A launcher to start background processes through.'),
  forceLoginOrgUUID: z
    .union([z.string(), z.array(z.string())])
    .describe('The organisations that a login must belong to.'),
  allowNestedModelAccessUnderForceLogin: flag(
    "Lets nested sessions on a runner use the runner's model access.",
  ),
  attributionProject: text('The project that usage is reported under.'),

  autoUpdatesChannel: oneOf(['latest', 'stable', 'rc'], 'Which releases to update to.'),
  minimumVersion: text('Updates never go below this version.'),
  requiredMinimumVersion: text('The oldest version that may start.'),
  requiredMaximumVersion: text('The newest version that may start.'),
  downloadsMirrorUrl: text('Where releases are downloaded from.'),

  availableModels: texts('The models that may be chosen.'),
  enforceAvailableModels: flag('Holds the default model to that list too.'),
  allowManagedMcpServersOnly: flag('In managed settings: only its own list of allowed servers counts.'),
  allowAllClaudeAiMcps: flag('Keeps claude.ai connectors beside `managed-mcp.json`.'),
  allowClaudeInChromeWithManagedMcp: flag('Keeps the Chrome server beside `managed-mcp.json`.'),
  strictKnownMarketplaces: marketplaces.describe('The only marketplaces that may be added.'),
  allowedMarketplaces: marketplaces.describe('Another name for `strictKnownMarketplaces`.'),
  blockedMarketplaces: marketplaces.describe('Marketplaces that may not be added.'),
  pluginSuggestionMarketplaces: texts('Marketplaces whose plugins may be suggested.'),
  pluginTrustMessage: text('Added to the warning before a plugin is installed.'),
  disableCommandPluginSources: flag('Refuses plugins that are fetched by running a command.'),
  disableSideloadFlags: flag('Refuses flags that bring in plugins, agents or servers.'),
  channelsEnabled: flag('Lets MCP servers push messages into a session.'),
  allowedChannelPlugins: z
    .array(z.object({ marketplace: z.string(), plugin: z.string() }))
    .describe('The plugins that may do so.'),
  parentSettingsBehavior: combining("Whether a host application's policy is added to this one."),
  managedSourcesBehavior: combining('Whether several managed sources are combined.'),
  forceRemoteSettingsRefresh: flag('Refuses to start without fresh server-managed settings.'),
  wslInheritsWindowsSettings: flag('Applies the Windows policy inside WSL.'),

  disableAgentView: flag('Turns off background agents and their view.'),
  disableWorkflows: flag('Turns off workflows.'),
  disableArtifact: flag('The older form of `enableArtifact: false`.'),
  disableReplyCheck: flag('Turns off the reply check on self-hosted runners.'),
  disableRemoteControl: flag('Turns off Remote Control.'),
  disableDeepLinkRegistration: oneOf(['disable'], 'Stops `claude-cli://` links from being registered.'),
  remoteControlAtStartup: flag('Starts Remote Control with each session.'),
  isolatePeerMachines: flag('Prompts before a message goes to another machine.'),
  autoUploadSessions: flag('Copies sessions to claude.ai for viewing.'),
  daemonColdStart: oneOf(['transient', 'ask'], 'What to do when the background service is not running.'),
  remote: section('Cloud sessions.', { defaultEnvironmentId: text('The environment to use.') }),
  sshConfigs: z
    .array(
      z.object({
        id: z.string(),
        name: z.string(),
        sshHost: z.string(),
        sshPort: z.int().optional(),
        sshIdentityFile: z.string().optional(),
        startDirectory: z.string().optional(),
      }),
    )
    .describe('SSH hosts to offer in Desktop.'),
};
