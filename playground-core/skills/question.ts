import * as z from 'zod';
import { questionFields } from '../kind.ts';
import { MODEL_NAMES } from './models.ts';

export const DEFAULT_CAP = 1536;

export const skillsQuestionSchema = z.object({
  kind: z.literal('skills'),
  ...questionFields,
  /** Path to text. The path gives the scope: see `locate`. */
  files: z.record(z.string(), z.string()).default({}),
  /** In tokens. */
  contextWindow: z.int().positive().default(1_000_000),
  model: z.enum(MODEL_NAMES).default('claude-opus-5'),
  skillListingBudgetFraction: z.number().positive().max(1).default(0.01),
  skillListingMaxDescChars: z.int().positive().default(DEFAULT_CAP),
  /** `SLASH_COMMAND_TOOL_CHAR_BUDGET`. */
  characterBudget: z.int().positive().optional(),
  skillOverrides: z.record(z.string(), z.enum(['on', 'name-only', 'user-invocable-only', 'off'])).default({}),
  disableBundledSkills: z.boolean().default(false),
  /** By skill name: how often it was invoked, and how long ago the last time was. */
  usage: z
    .record(
      z.string(),
      z.object({ count: z.int().nonnegative(), daysAgo: z.number().nonnegative().default(0) }),
    )
    .default({}),
  /** The session's MCP tools, as `mcp__server__tool`. */
  mcpTools: z.array(z.string()).max(500).default([]),
  /** Whether Claude launches subagents in the background. */
  runInBackground: z.boolean().default(false),
});

export type SkillsQuestion = z.output<typeof skillsQuestionSchema>;
