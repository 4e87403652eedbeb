import * as z from 'zod';
import { count, flag, mapOf, oneOf, section, text, texts } from './fields.ts';
import { marketplaceSource } from './marketplaces.ts';

const EFFORTS = ['low', 'medium', 'high', 'xhigh'] as const;
const WAITS = ['60s', '5m', '10m', 'never'] as const;
const CACHE_LIVES = ['5m', '1h'] as const;

const anyObject = z.record(z.string(), z.unknown());
const servers = z.array(
  z.object({ serverName: z.string(), serverCommand: z.array(z.string()), serverUrl: z.string() }).partial(),
);
const domains = z.array(
  z.union([z.string(), z.object({ domain: z.union([z.string(), z.array(z.string())]) })]),
);

/** By dotted path, the keys whose wrong value voids no file. The reader of settings therefore passes over them. */
export const LENIENT_KEYS: Record<string, z.ZodType> = {
  'permissions.blockReadsExemptPaths': texts('Folders that stay readable when outside reads are blocked.'),
  'permissions.workingDirectoriesAsGiven': texts('Working directories as a host application spells them.'),
  'permissions.workingDirectoriesExclude': texts('Folders to leave out of the working directories.'),

  'sandbox.network.covers': oneOf(['commands', 'everything'], 'On macOS, what the host lists apply to.'),
  'sandbox.network.allow': domains.describe('Hosts, or parts of them, that need no prompt.'),
  'sandbox.network.ask': domains.describe('Hosts that stay closed until you allow them.'),
  'sandbox.limits': oneOf(['all', 'network'], 'On macOS, whether files are limited as well as the network.'),
  'sandbox.bwrapPath': text('Where bubblewrap is.'),
  'sandbox.socatPath': text('Where socat is.'),

  availableModelsMatch: oneOf(['prefix', 'exact'], 'How `availableModels` is compared with a model id.'),
  deniedModels: texts('Models that may not be chosen.'),
  modelPicker: z
    .object({
      options: z.array(z.object({ model: z.string(), label: z.string().optional() })).describe('The rows.'),
      replaceBuiltInOptions: flag('Hides the usual rows.').optional(),
    })
    .describe('Your own rows for `/model`.'),
  modelPricing: section('Your own prices, for the costs that are reported.', {
    multiplier: z.number().describe('A factor for the list prices.'),
    overrides: mapOf(
      z.object({ input: z.number(), output: z.number(), cacheRead: z.number(), cacheWrite: z.number() }),
      'Prices by model.',
    ),
  }),
  modelSettings: mapOf(anyObject, 'Effort and compaction settings, by model.'),
  lockedEffortLevel: oneOf(EFFORTS, 'An effort level that nobody can change.'),
  maxEffortLevel: oneOf([...EFFORTS, 'max'], 'The highest effort level that may be used.'),
  ultracode: flag('Has the model plan workflows by itself.'),
  promptCacheTtl: oneOf(CACHE_LIVES, "How long the main conversation's prompt stays cached."),
  subagentPromptCacheTtl: oneOf(CACHE_LIVES, 'How long other prompts stay cached.'),
  autoCompactWindow: z.int().min(100_000).max(1_000_000).describe('The tokens at which to compact.'),
  bashOutputMaxChars: count("The most characters of a command's output that the model gets directly."),
  taskOutputMaxChars: count('A limit for the former `TaskOutput` tool.'),

  allowedMcpServers: servers.describe('The only MCP servers that may be used.'),
  deniedMcpServers: servers.describe('MCP servers that may not be used.'),
  managedMcpServers: mapOf(
    z.object({ type: z.enum(['http', 'sse']), url: z.url() }),
    'Remote MCP servers that everyone gets, by name.',
  ),
  desktopMcpServersListScope: text('Where the lists of MCP servers apply in Desktop.'),
  strictPluginOnlyCustomization: z
    .union([z.array(z.enum(['skills', 'agents', 'hooks', 'mcp'])), z.boolean()])
    .describe('What may come only from plugins and managed settings.'),
  prependPlugins: texts('Managed plugins whose hooks run first.'),
  appendPlugins: texts('Managed plugins whose hooks run last.'),
  pluginRedirects: mapOf(z.string(), 'The new id of each plugin that has moved.'),

  'worktree.bgIsolation': oneOf(['worktree', 'none'], 'Whether background sessions must edit in a worktree.'),
  'worktree.location': text('Where Desktop makes the worktrees of SSH sessions.'),
  teammateMode: oneOf(['auto', 'tmux', 'iterm2', 'in-process'], 'Where teammates run.'),
  crossSessionInbound: oneOf(['accept', 'hold', 'refuse'], 'What to do with messages from other sessions.'),
  askUserQuestionTimeout: oneOf(WAITS, "How long the model's questions wait for you."),
  dialogExpiry: oneOf(WAITS, 'How long a prompt waits on a remote client.'),

  policyHelper: z
    .object({
      path: text('The program.'),
      timeoutMs: z.int().min(1000).describe('How long it may take.').optional(),
      refreshIntervalMs: z.int().nonnegative().describe('How often it is run again.').optional(),
    })
    .describe('A program that prints the managed settings.'),
  attributionProjectPolicy: section("An organisation's choices for `attributionProject`.", {
    default: text('The project to use where none is set.'),
  }),
  forceLoginMethod: oneOf(['claudeai', 'console', 'gateway'], 'The only way to log in.'),
  forceLoginGatewayUrl: z.url().describe('The gateway to log in to.'),
  gatewayInternalNetworks: texts('The address blocks that your gateway is in.'),
  inferenceIdpOidc: anyObject.describe('The identity provider for your gateway.'),
  allowedProviders: z
    .array(
      z.enum([
        'anthropic',
        'customEndpoint',
        'bedrock',
        'vertex',
        'foundry',
        'anthropicAws',
        'mantle',
        'gateway',
      ]),
    )
    .describe('The API providers that may be used.'),

  sshHostCommands: z.array(z.unknown()).describe('SSH connections in Desktop whose host a command prints.'),
  sshHostAllowlist: texts('The only hosts that Desktop may reach over SSH.'),
  browserExternalPageTools: oneOf(
    ['disabled', 'disable'],
    "Keeps the model off outside pages in Desktop's browser.",
  ),
  disableBrowserExternalNavigation: flag("Keeps everyone off outside pages in Desktop's browser."),
  disableMobileSimulatorTools: flag("Keeps the model out of Desktop's iOS simulator."),

  theme: z
    .union([
      z.enum(['auto', 'dark', 'light', 'light-daltonized', 'dark-daltonized', 'light-ansi', 'dark-ansi']),
      z.string(),
    ])
    .describe('The colours.'),
  viewMode: oneOf(['default', 'verbose', 'focus'], 'How much of the transcript is shown.'),
  editorMode: oneOf(['normal', 'vim'], 'The keys that edit a prompt.'),
  keybindingFlavor: oneOf(['classic', 'readline'], 'A former choice of word-editing keys.'),
  vimInsertModeRemaps: mapOf(z.literal('<Esc>'), "Pairs of keys that leave Vim's insert mode."),
  maxProseWidth: z.int().min(40).describe('The most columns that a paragraph takes.'),
  'statusLine.refreshInterval': z.number().min(1).describe('Seconds between runs.'),
  footerLinksRegexes: z
    .array(z.object({ type: z.literal('regex'), pattern: z.string(), url: z.string() }))
    .describe('Links to show in the footer when output matches a pattern.'),
  spinnerTipsOverride: section('Your own tips for the spinner.', {
    excludeDefault: flag('Hides the usual tips.'),
    tips: z.array(z.union([z.string(), anyObject])).describe('The tips.'),
    tipsFile: text('A JSON file of more.'),
    label: text('Put before each.'),
  }),
  spellcheck: section('Marks misspelt words in a prompt.', {
    enabled: flag('Turns it on.'),
    checker: text('The program to use.'),
    language: text('Its dictionary.'),
    color: text('The colour of the mark.'),
  }),
  preferredNotifChannel: oneOf(
    ['auto', 'iterm2', 'terminal_bell', 'iterm2_with_bell', 'kitty', 'ghostty', 'notifications_disabled'],
    'How the terminal notifies you.',
  ),
};

const marketplaces = z.record(z.string(), z.object({ source: marketplaceSource }));
const paths = z.array(z.union([z.string(), z.object({ path: z.union([z.string(), z.array(z.string())]) })]));

/** What the keys are meant to hold of which the reader takes any value, or nearly any. */
export const MEANT_TYPES: Record<string, z.ZodType> = {
  env: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  extraKnownMarketplaces: marketplaces,
  additionalMarketplaces: marketplaces,
  'sandbox.network.deny': domains,
  'sandbox.filesystem.allow': paths,
  'sandbox.filesystem.ask': paths,
};

/** Keys that the official list of settings has, but that belong in `~/.claude.json`. */
export const STATE_KEYS: Record<string, z.ZodType> = {
  autoConnectIde: flag('Connects to an open IDE at launch.'),
  autoInstallIdeExtension: flag("Installs the extension when started in an IDE's terminal."),
  diffTool: oneOf(['auto', 'terminal'], 'Whether a connected IDE shows the diffs.'),
  externalEditorContext: flag('Puts the last reply above a prompt that you open in your editor.'),
  permissionExplainerEnabled: flag('Offers to explain a command at its prompt.'),
  teammateDefaultModel: text('A former choice of model for teammates.'),
};
