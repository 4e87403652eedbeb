import * as z from 'zod';
import { callSchema, DEFAULT_DIRECTORIES, treeFields } from '../base/index.ts';
import { scopedSettingsSchema } from '../settings/index.ts';
import { questionFields } from '../versions/index.ts';

export const MODES = ['default', 'acceptEdits', 'plan', 'auto', 'dontAsk', 'bypassPermissions'] as const;
export type Mode = (typeof MODES)[number];

const directory = z.string().regex(/^(\/|[A-Za-z]:[\\/])/, 'must be an absolute path');
const folder = z.string().regex(/^(\/|~(\/|$)|[A-Za-z]:[\\/])/, 'must start with `/` or `~`');
const strings = z.array(z.string()).default([]);

/** Everything that is fixed when a session starts. */
export const sessionSchema = z.strictObject({
  ...questionFields,
  /** Each file as an object, or as its raw text. A scope that is left out is read from `files`. */
  settings: scopedSettingsSchema,
  ...treeFields,
  /** `--permission-mode`. Without it, `defaultMode` in the settings applies. */
  mode: z.enum([...MODES, 'manual']).optional(),
  trusted: z.boolean().default(true),
  /** `claude -p`. A call that would prompt is still reported as `ask`. */
  headless: z.boolean().default(false),
  /** Whether an app, such as one built on the Agent SDK, answers the prompts. It implies `headless`. */
  hostApp: z.boolean().default(false),
  /** `--allowedTools` and `--disallowedTools`, one rule for each entry. */
  allowedTools: strings,
  disallowedTools: strings,
  /** The `allowed-tools` of a skill that is in use. */
  skillTools: strings,
  /** `--add-dir`. */
  additionalDirectories: strings,
  home: directory.default(DEFAULT_DIRECTORIES.home),
  /** The root of the main checkout. Unless given, `projectRoot`. */
  root: folder.optional(),
  /** Where Claude Code was started. */
  projectRoot: folder.default(DEFAULT_DIRECTORIES.projectRoot),
  /** Where the shell is now, after any earlier `cd`. Absolute, from `~`, or from the project root. */
  cwd: z.string().optional(),
});
export type Session = z.output<typeof sessionSchema>;

/** What one run of a hook gives. */
export const hookOutputSchema = z.strictObject({
  exitCode: z.int().min(0).max(255).default(0),
  stdout: z.string().default(''),
  stderr: z.string().default(''),
  timedOut: z.boolean().optional(),
});

const hookResultSchema = hookOutputSchema.extend({
  /** The hook's command. With it, the result counts only if that hook fires. Without it, results go in order. */
  hook: z.string().optional(),
  /** Unless given, these two are the handler's own. */
  async: z.boolean().optional(),
  onFailure: z.enum(['continue', 'block']).optional(),
});
export type HookResult = z.output<typeof hookResultSchema>;

/** `[]` states that none objects, and `null` that one's result is unknown. They are taken to finish in order. */
const hookResults = z.array(hookResultSchema.nullable()).max(100).optional();

export const permissionQuestionSchema = sessionSchema.extend({
  kind: z.literal('permission'),
  call: callSchema,
  /** What the `PreToolUse` hooks decide between them. It is short for one result. */
  hookDecision: z.enum(['allow', 'ask', 'deny']).optional(),
  hookResults,
  permissionRequestResults: hookResults,
  /** The name of a skill in `files` that is in use. Its `allowed-tools` and its hooks count. */
  invokedSkill: z.string().optional(),
});
export type PermissionQuestion = z.output<typeof permissionQuestionSchema>;
