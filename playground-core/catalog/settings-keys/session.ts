import * as z from 'zod';
import { count, flag, mapOf, oneOf, section, text, texts } from './fields.ts';
import { namedMarketplaces } from './marketplaces.ts';

const pluginOptions = z.record(
  z.string(),
  z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]),
);

/** The model, what it is told, and what extends it. */
export const sessionKeys = {
  $schema: text('A JSON Schema address, for editors.'),
  env: mapOf(z.coerce.string(), 'Environment variables for the session and its commands.'),

  model: text('The model, by alias or id.'),
  fallbackModel: texts('Models to try when the main one is unavailable.'),
  advisorModel: text('The model behind the advisor tool.'),
  modelOverrides: mapOf(z.string(), "Your provider's id for each model."),
  effortLevel: oneOf(['low', 'medium', 'high', 'xhigh'], 'How hard the model thinks.'),
  alwaysThinkingEnabled: flag('`false` turns thinking off.'),
  fastMode: flag('Starts in fast mode.'),
  fastModePerSessionOptIn: flag('Makes each session choose fast mode afresh.'),
  switchModelsOnFlag: flag('Changes model when a safeguard flags a message.'),
  autoContinueAtUsageLimit: flag('Resumes by itself when a usage limit resets.'),

  agent: text('The agent definition that the main conversation uses.'),
  outputStyle: text('The name of an output style.'),
  language: text('The language of replies.'),
  claudeMd: text('In managed settings: instructions for every session.'),
  claudeMdExcludes: texts('Globs of instruction files to leave out, matched against absolute paths.'),
  autoMemoryEnabled: flag('Whether auto memory is read and written.'),
  autoMemoryDirectory: text('Where auto memory is kept.'),
  autoDreamEnabled: flag('Tidies auto memory in the background.'),
  autoCompactEnabled: flag('Compacts the conversation when it nears the limit.'),
  precomputeCompactionEnabled: flag('Prepares the summary before it is needed.'),
  idleCompaction: flag('Compacts while the session is idle.'),
  includeGitInstructions: flag("Keeps the built-in git guidance in the model's context."),
  includeCoAuthoredBy: flag('The older form of `attribution`.'),
  attribution: section('The credit added to commits and pull requests.', {
    commit: text('Text for commits. Empty for none.'),
    pr: text('Text for pull requests. Empty for none.'),
    sessionUrl: flag('Adds a link to the session.'),
  }),

  skillListingMaxDescChars: count("The most characters of one skill's description in the listing."),
  skillListingBudgetFraction: z
    .number()
    .positive()
    .max(1)
    .describe('The share of the context window for the skill listing.'),
  skillOverrides: mapOf(
    z.enum(['on', 'name-only', 'user-invocable-only', 'off']),
    'How visible each skill is, by name.',
  ),
  disableBundledSkills: flag('Removes the skills that come with Claude Code.'),
  disableSkillShellExecution: flag('Stops skills from running their inline commands.'),
  syncClaudeAiSkills: flag('Brings in your claude.ai skills.'),

  enableAllProjectMcpServers: flag('Approves every server in `.mcp.json`.'),
  enabledMcpjsonServers: texts('Servers in `.mcp.json` to approve, by name.'),
  disabledMcpjsonServers: texts('Servers in `.mcp.json` to reject, by name.'),
  disableClaudeAiConnectors: flag('Leaves out your claude.ai connectors.'),
  enabledPlugins: mapOf(
    z.union([z.boolean(), z.array(z.string())]),
    'Plugins, as `name@marketplace`, turned on or off.',
  ),
  pluginConfigs: mapOf(
    z.object({ options: pluginOptions, mcpServers: z.record(z.string(), pluginOptions) }).partial(),
    "Each plugin's options.",
  ),
  extraKnownMarketplaces: namedMarketplaces.describe('Plugin marketplaces to add, by name.'),
  additionalMarketplaces: namedMarketplaces.describe('Another name for `extraKnownMarketplaces`.'),
  syncClaudeAiPlugins: flag('Brings in your claude.ai plugins.'),

  enableWorkflows: flag('Turns workflows on or off.'),
  workflowSizeGuideline: oneOf(
    ['unrestricted', 'small', 'medium', 'large'],
    'How many agents a workflow should use.',
  ),
  workflowKeywordTriggerEnabled: flag('Lets a keyword in a prompt start a workflow.'),
  enableArtifact: flag('Turns artifacts on or off.'),
  todoFeatureEnabled: flag('Shows the task list.'),
  defaultShell: oneOf(['bash', 'powershell'], 'The shell for commands that you type after `!`.'),
  respondToBashCommands: flag('Lets the model reply to a `!` command.'),
  bashEditDiffEnabled: flag('Shows what a shell command changed.'),
  disableWindowsBashCommandSplit: flag('On Windows, passes each command to bash whole.'),
  worktree: section('How git worktrees are made.', {
    symlinkDirectories: texts('Folders to link instead of copying.'),
    sparsePaths: texts('The only folders to check out.'),
    baseRef: oneOf(['fresh', 'head'], 'Where a new worktree starts from.'),
  }),

  cleanupPeriodDays: count('Days to keep transcripts.'),
  desktopSessionCleanupPeriodDays: z.int().nonnegative().describe('Days to keep Desktop transcripts.'),
  fileCheckpointingEnabled: flag('Saves files before edits, for `/rewind`.'),
  plansDirectory: text('Where plans are saved.'),
};
