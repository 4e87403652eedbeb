import * as z from 'zod';
import type { HookEvent } from '../catalog/index.ts';

const text = (description: string) => z.string().optional().describe(description);
const flag = (description: string) => z.boolean().optional().describe(description);
const record = (description: string) => z.record(z.string(), z.unknown()).optional().describe(description);

/** One issue for the whole list: zod overflows the stack on an issue for each of very many items. */
const list = (item: z.ZodType, what: string, description: string) =>
  z
    .array(z.unknown())
    .refine((items) => items.every((one) => item.safeParse(one).success), `must be a list of ${what}`)
    .optional()
    .describe(description);

/** The fields at the top level of a hook's JSON. Every event checks them, though not every event acts on them. */
export const COMMON_FIELDS = {
  continue: flag('`false` ends the turn, on the events that honour it.'),
  stopReason: text('Why the turn was ended. Goes with `"continue": false`.'),
  decision: z.enum(['approve', 'block']).optional().describe('`block` has the same effect as exit code 2.'),
  reason: text('The message that goes with `decision`.'),
  systemMessage: text('A notice for the user.'),
  suppressOutput: flag('Accepted, but has no effect.'),
  terminalSequence: text('A title, bell or notification escape sequence for an interactive terminal.'),
};

const additionalContext = text('Text for the model. Over 10,000 characters, only a preview arrives.');
const permissionDecisionReason = text('The message that goes with `permissionDecision`.');
const updatedInput = record('Replaces the whole of the tool’s input.');
const sessionTitle = text('Names the session.');
const suppressOriginalPrompt = flag('Leaves the prompt out of the message about its being blocked.');
const watchPaths = list(z.string(), 'paths', 'Absolute paths for `FileChanged` to watch.');
const permissionDecision = z
  .enum(['allow', 'deny', 'ask', 'defer'])
  .optional()
  .describe('Skip the prompt, refuse, force the prompt, or pause a headless run.');

const permissionAnswer = z
  .discriminatedUnion('behavior', [
    z.object({
      behavior: z.literal('allow'),
      updatedInput,
      updatedPermissions: list(
        z.object({ type: z.string(), destination: z.string() }),
        'permission updates',
        'Rules, directories or a mode to apply, as in the input’s `permission_suggestions`.',
      ),
    }),
    z.object({
      behavior: z.literal('deny'),
      message: text('What the model is told.'),
      interrupt: flag('`true` also ends the turn.'),
    }),
  ])
  .describe('The answer to the prompt.');

const elicitationAnswer = {
  action: z.enum(['accept', 'decline', 'cancel']).optional().describe('The answer for the MCP server.'),
  content: record('The form’s values, with `accept`.'),
};

const SPECIFIC = {
  Setup: { additionalContext },
  SessionStart: {
    additionalContext,
    initialUserMessage: text('A first prompt for a headless session.'),
    sessionTitle,
    watchPaths,
    reloadSkills: flag('Looks for skills again once the hook has finished.'),
  },
  UserPromptSubmit: { additionalContext, sessionTitle, suppressOriginalPrompt },
  UserPromptExpansion: { additionalContext, suppressOriginalPrompt },
  PreSkillShellCommand: { permissionDecision, permissionDecisionReason, updatedInput },
  PreToolUse: { permissionDecision, permissionDecisionReason, updatedInput, additionalContext },
  PermissionRequest: { decision: permissionAnswer },
  PermissionDenied: { retry: flag('Tells the model that it may try the call again.') },
  PostToolUse: {
    additionalContext,
    updatedToolOutput: z
      .unknown()
      .optional()
      .describe('Replaces the result. It must have the tool’s own shape.'),
    updatedMCPToolOutput: z.unknown().optional().describe('Replaces the result of an MCP tool.'),
    classifierContext: text('A note for auto mode’s classifier.'),
  },
  PostToolUseFailure: { additionalContext },
  PostToolBatch: { additionalContext },
  MessageDisplay: { displayContent: text('Shown in place of the model’s text.') },
  Notification: { additionalContext },
  Stop: { additionalContext },
  SubagentStart: { additionalContext },
  SubagentStop: { additionalContext },
  PreModelSwitch: {
    permissionDecision: z
      .enum(['allow', 'deny', 'ask'])
      .optional()
      .describe('Whether the switch goes ahead.'),
    permissionDecisionReason,
  },
  PostModelSwitch: { additionalContext },
  Elicitation: elicitationAnswer,
  ElicitationResult: elicitationAnswer,
  CwdChanged: { watchPaths },
  FileChanged: { watchPaths },
  WorktreeCreate: { worktreePath: z.string().describe('The new worktree, from an HTTP hook.') },
} satisfies Partial<Record<HookEvent, z.ZodRawShape>>;

/** The fields of `hookSpecificOutput`, for the events that have one. */
export const SPECIFIC_FIELDS: Partial<Record<HookEvent, z.ZodRawShape>> = SPECIFIC;

type Values<Shape extends z.ZodRawShape> = Partial<z.output<z.ZodObject<Shape>>>;
type Shapes = typeof SPECIFIC;

/** Valid output, with the fields that decide anything here. */
export type HookJson = Values<typeof COMMON_FIELDS> & {
  hookSpecificOutput?: { hookEventName: string } & Values<
    Shapes['SessionStart'] & Shapes['PreToolUse'] & Shapes['PermissionRequest'] & Shapes['PostToolUse']
  > &
    Values<Shapes['MessageDisplay'] & Shapes['Elicitation']>;
};

const schemas = new Map<HookEvent, z.ZodType>();

/** The JSON that a hook for this event may print. Parsing drops the keys that Claude Code does not know. */
export function outputSchemaFor(event: HookEvent): z.ZodType {
  let schema = schemas.get(event);
  if (!schema) {
    const specific = SPECIFIC_FIELDS[event];
    const hookEventName = z.literal(event).describe('Required, and must name the event that fired.');
    const hookSpecificOutput = specific
      ? z
          .object({ hookEventName, ...specific })
          .optional()
          .describe(`The fields that belong to ${event}.`)
      : z.never().optional().describe(`${event} takes no \`hookSpecificOutput\`.`);
    schema = z.object({ ...COMMON_FIELDS, hookSpecificOutput });
    schemas.set(event, schema);
  }
  return schema;
}
