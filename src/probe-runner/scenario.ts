import * as z from 'zod';
import { surfaceSchema } from '#src/claims/surfaces.ts';

/** Text, or pieces of text joined together, so that a 10,000-character input stays one line long. */
const textSchema = z.union([
  z.string(),
  z.array(z.union([z.string(), z.strictObject({ repeat: z.string(), times: z.int() })])),
]);
export type Text = z.infer<typeof textSchema>;

const object = z.record(z.string(), z.unknown());
const scope = z.enum(['managed', 'user', 'project', 'local']);
const call = z.strictObject({ tool: z.string(), input: object.default({}) });

const file = z.union([
  textSchema,
  z.strictObject({ script: z.string() }),
  z.strictObject({ json: z.unknown().refine((value) => value !== undefined) }),
  z.strictObject({ base64: z.string() }),
  z.strictObject({ symlink: z.string() }),
  z.strictObject({ directory: z.literal(true) }),
]);

/** A command hook that logs its input under `name`, then runs `script` or prints the given output. */
const hook = z.strictObject({
  event: z.string(),
  name: z.string().optional(),
  /** `flag` passes it with `--settings`. */
  scope: z.union([scope, z.literal('flag')]).default('project'),
  matcher: z.string().optional(),
  stdout: textSchema.optional(),
  json: object.optional(),
  stderr: textSchema.optional(),
  exitCode: z.int().default(0),
  script: z.string().optional(),
  /** More fields for the handler, such as `if` or `timeout`. */
  handler: object.optional(),
});

/** One answer of the stand-in model. `$1` in a call's input becomes what `capture` finds in the request. */
const reply = z.union([
  call.extend({ capture: z.string().optional(), delayMs: z.number().optional() }),
  z.strictObject({
    text: z.string().optional(),
    calls: z.array(call).optional(),
    delayMs: z.number().optional(),
    inputTokens: z.int().optional(),
    stopReason: z.string().optional(),
    error: z.strictObject({ status: z.int(), type: z.string(), message: z.string() }).optional(),
  }),
]);
export type Reply = z.infer<typeof reply>;

const trial = z.enum(['known', 'scopes', 'merging', 'wrong', 'wrongInManaged']);
export type Trial = z.infer<typeof trial>;

const step = z.union([
  /** A user message. The step ends with the turn, or at once with `wait: false`. */
  z.strictObject({
    say: z.string(),
    replies: z.array(reply).default([]),
    wait: z.boolean().default(true),
    /** How the terminal's prompts are answered in this step alone. */
    prompts: z.literal('allow').optional(),
  }),
  z.strictObject({ sleepMs: z.number() }),
  /** Waits until the text is in the newest message of `times` requests, or in that many events or log lines. */
  z.strictObject({
    waitFor: z.string(),
    in: z.enum(['model', 'events', 'debug', 'hooks', 'screen']).default('model'),
    times: z.int().default(1),
    timeoutMs: z.number().default(20_000),
  }),
  /** Keys for the terminal, by name (`Enter`, `Shift+Tab`) or as text. `replies` are for whatever they set off. */
  z.strictObject({ keys: z.array(z.string()), replies: z.array(reply).optional() }),
  z.strictObject({ shell: z.string() }),
  /** An SDK control request, such as `{ subtype: 'interrupt' }`. */
  z.strictObject({ control: object }),
  /** Puts each of `settingsKeys` to one trial, in place of the settings files. See `inside/key-trials.ts`. */
  z.strictObject({ tryKeys: trial }),
  z.strictObject({ signal: z.enum(['SIGTERM', 'SIGINT']) }),
  /** Ends the session and starts another with these extra arguments. */
  z.strictObject({ restart: z.array(z.string()), cwd: z.string().optional() }),
  /** Runs the CLI with exactly these arguments, to its exit. */
  z.strictObject({
    cli: z.array(z.string()),
    replies: z.array(reply).default([]),
    stdin: z.string().default(''),
  }),
]);
export type Step = z.infer<typeof step>;

export const scenarioSchema = z.strictObject({
  surface: surfaceSchema.default('app'),
  home: z.string().default('/home/dev'),
  root: z.string().default('/srv/app'),
  cwd: z.string().optional(),
  git: z.boolean().default(true),
  trusted: z.boolean().default(true),
  /** Keys are absolute, start with `~/`, or are relative to the project root. */
  files: z.record(z.string(), file).default({}),
  settings: z.partialRecord(scope, z.union([z.string(), object])).default({}),
  hooks: z.array(hook).default([]),
  /** For `tryKeys`: by dotted path two right values, what an object needs beside them, and where a key may be reported instead. */
  settingsKeys: z
    .strictObject({
      values: z.record(z.string(), z.tuple([z.unknown(), z.unknown()])),
      needs: z.record(z.string(), object),
      aliases: z.record(z.string(), z.string()),
      /** Keys of `values` that this run leaves out. */
      except: z.array(z.string()).optional(),
      /** Before release `before`, only these keys are tried. */
      sample: z.strictObject({ before: z.string(), keys: z.array(z.string()) }).optional(),
    })
    .optional(),
  /** Merged into `~/.claude.json`. */
  state: object.default({}),
  /** Stand-in MCP servers: server name to tool names. */
  mcp: z.record(z.string(), z.array(z.string())).default({}),
  /** Programs that do nothing, put first on PATH. */
  programs: z.array(z.string()).default([]),
  mode: z.string().optional(),
  args: z.array(z.string()).default([]),
  /** `null` removes one of the runner's own variables. */
  env: z.record(z.string(), z.string().nullable()).default({}),
  /** How permission prompts are answered. `none` leaves nobody to ask, as in a plain `-p` run, or leaves a prompt on the terminal's screen. */
  prompts: z.union([z.enum(['deny', 'allow', 'allow-always', 'none']), object]).default('deny'),
  promptDelayMs: z.number().default(0),
  /** The terminal's height. What scrolls off the top cannot be read. */
  rows: z.int().min(20).default(60),
  /** Short for one `say` step whose replies are these calls. */
  calls: z.array(reply).default([]),
  steps: z.array(step).optional(),
  /** Conversations beside the main one (subagents, evaluators), each known by a text in its request. */
  threads: z
    .record(
      z.string(),
      z.strictObject({
        when: z.string(),
        in: z.enum(['opening', 'latest']).default('opening'),
        replies: z.array(reply).default([]),
      }),
    )
    .default({}),
  /** Files or directories to read back when the run is over. */
  collect: z.array(z.string()).default([]),
  debug: z.boolean().default(false),
  /** Turn off to save time in runs of many calls that need only decisions. */
  keepRequests: z.boolean().default(true),
  timeoutMs: z.number().default(420_000),
});
export type Scenario = z.output<typeof scenarioSchema>;
export type ScenarioInput = z.input<typeof scenarioSchema>;
