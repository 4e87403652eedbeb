import * as z from 'zod';
import { treeFields } from '../base/index.ts';
import { questionFields } from '../versions/index.ts';
import { MODEL_NAMES } from './models.ts';

export const DEFAULT_CAP = 1536;

export const skillsQuestionSchema = z.strictObject({
  kind: z.literal('skills'),
  ...questionFields,
  /** Path to text. The path gives the scope: see `locate`. Settings files among them count too. */
  files: z.record(z.string(), z.string()).default({}),
  symlinks: treeFields.symlinks,
  /** The root of the main checkout, from which relative paths count. */
  root: z
    .string()
    .regex(/^(\/|~(\/|$))/, 'must start with `/` or `~`')
    .optional(),
  /** Where Claude Code was started. */
  cwd: z.string().optional(),
  /** `--add-dir`. */
  additionalDirectories: z.array(z.string()).max(100).default([]),
  /** In tokens. */
  contextWindow: z.int().positive().default(1_000_000),
  model: z.enum(MODEL_NAMES).default('claude-opus-5'),
  skillListingBudgetFraction: z.number().positive().max(1).optional(),
  skillListingMaxDescChars: z.int().positive().optional(),
  /** `SLASH_COMMAND_TOOL_CHAR_BUDGET`. */
  characterBudget: z.int().positive().optional(),
  skillOverrides: z.record(z.string(), z.enum(['on', 'name-only', 'user-invocable-only', 'off'])).default({}),
  disableBundledSkills: z.boolean().optional(),
  /** By skill name: how often it was invoked, and how long ago the last time was. */
  usage: z
    .record(
      z.string(),
      z.strictObject({ count: z.int().nonnegative(), daysAgo: z.number().nonnegative().default(0) }),
    )
    .default({}),
  /** The session's MCP tools, as `mcp__server__tool`. */
  mcpTools: z.array(z.string()).max(500).default([]),
  /** Whether Claude launches subagents in the background. */
  runInBackground: z.boolean().default(false),
});

export type AskedQuestion = z.output<typeof skillsQuestionSchema>;

/** A question with the settings that it leaves out taken from its settings files, or else as in Claude Code. */
export type SkillsQuestion = AskedQuestion &
  Required<
    Pick<AskedQuestion, 'skillListingBudgetFraction' | 'skillListingMaxDescChars' | 'disableBundledSkills'>
  >;
