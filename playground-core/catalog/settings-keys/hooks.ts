import * as z from 'zod';
import { EVENTS, HOOK_EVENTS } from '../hook-events.ts';
import { flag, mapOf, oneOf, text, texts } from './fields.ts';

const common = {
  if: text('One permission rule, such as `Bash(git *)`. The hook runs only for calls that match it.'),
  timeout: z.number().positive().describe('Seconds before the hook is stopped.'),
  statusMessage: text('Shown while the hook runs.'),
  once: flag('Removes the hook after its first run.'),
};
const onFailure = oneOf(['continue', 'block'], 'What happens when the hook itself fails.');
const model = text('The model that judges.');

function handler<Type extends string, Required extends z.ZodRawShape, Optional extends z.ZodRawShape>(
  type: Type,
  required: Required,
  optional: Optional,
) {
  return z.object({
    type: z.literal(type).describe('The kind of handler.'),
    ...required,
    ...z.object(common).partial().shape,
    ...z.object(optional).partial().shape,
  });
}

const handlerSchema = z.discriminatedUnion('type', [
  handler(
    'command',
    { command: text('The command to run. It gets the event as JSON on standard input.') },
    {
      args: texts('Arguments, passed with no shell in between.'),
      shell: oneOf(['bash', 'powershell'], 'The shell that runs the command.'),
      async: flag('Runs in the background, so it cannot block.'),
      rewakeMessage: text('Put before what a hook that wakes the model printed.').min(1),
      rewakeSummary: text('Shown when a hook wakes the model.').min(1),
      asyncRewake: flag('Runs in the background and wakes the model on exit 2.'),
      onFailure,
    },
  ),
  handler(
    'prompt',
    { prompt: text('The question that a model answers.') },
    { model, continueOnBlock: flag('Carries on with the turn after a block.') },
  ),
  handler('agent', { prompt: text('The task for a checking agent.') }, { model }),
  handler(
    'http',
    { url: z.url().describe('Where the event is posted.') },
    {
      headers: mapOf(z.string(), 'Request headers.'),
      allowedEnvVars: texts('Variables that the headers may use.'),
      onFailure,
    },
  ),
  handler(
    'mcp_tool',
    { server: text('A connected MCP server.'), tool: text('The tool to call.') },
    { input: mapOf(z.unknown(), "The tool's arguments."), onFailure: onFailure.catch('block') },
  ),
]);

const groupsSchema = z.array(
  z.object({
    matcher: text('What to fire for: a name, names joined by `|`, or a regular expression.').optional(),
    hooks: z.array(handlerSchema).describe('The handlers to run.'),
  }),
);

const events = HOOK_EVENTS.map(
  (event) => [event, groupsSchema.describe(`Fires when ${EVENTS[event].when}.`).optional()] as const,
);

export const hookKeys = {
  hooks: z.object(Object.fromEntries(events)).describe('Handlers to run, by event.'),
  disableAllHooks: flag('Turns off hooks and the status line command.'),
  allowManagedHooksOnly: flag('In managed settings: hooks from every other file are ignored.'),
  allowedHttpHookUrls: texts('The addresses that HTTP hooks may post to.'),
  httpHookAllowedEnvVars: texts('The variables that HTTP hooks may put in headers.'),
};
