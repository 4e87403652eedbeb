import * as z from 'zod';
import { callSchema, DEFAULT_DIRECTORIES } from '../base/index.ts';
import { scopedSettingsSchema } from '../settings/index.ts';
import { questionFields } from '../versions/index.ts';

export const MODES = ['default', 'acceptEdits', 'plan', 'auto', 'dontAsk', 'bypassPermissions'] as const;
export type Mode = (typeof MODES)[number];

const directory = z.string().regex(/^(\/|[A-Za-z]:[\\/])/, 'must be an absolute path');
const strings = z.array(z.string()).default([]);

/** Everything that is fixed when a session starts. */
export const sessionSchema = z.strictObject({
  ...questionFields,
  /** Each file as an object, or as its raw text. */
  settings: scopedSettingsSchema,
  /** `--permission-mode`. Without it, `defaultMode` in the settings applies. */
  mode: z.enum([...MODES, 'manual']).optional(),
  trusted: z.boolean().default(true),
  /** Whether an app, such as one built on the Agent SDK, answers the prompts. It did in the recordings. */
  hostApp: z.boolean().default(true),
  /** `--allowedTools` and `--disallowedTools`, one rule for each entry. */
  allowedTools: strings,
  disallowedTools: strings,
  /** `--add-dir`. */
  additionalDirectories: strings,
  home: directory.default(DEFAULT_DIRECTORIES.home),
  /** Where Claude Code was started. */
  projectRoot: z
    .string()
    .regex(/^(\/|~(\/|$)|[A-Za-z]:[\\/])/, 'must start with `/` or `~`')
    .default(DEFAULT_DIRECTORIES.projectRoot),
  /** Where the shell is now, after any earlier `cd`. Absolute, from `~`, or from the project root. */
  cwd: z.string().optional(),
});
export type Session = z.output<typeof sessionSchema>;

export const permissionQuestionSchema = sessionSchema.extend({
  kind: z.literal('permission'),
  call: callSchema,
  /** The `permissionDecision` that a PreToolUse hook returns for the call. */
  hookDecision: z.enum(['allow', 'ask', 'deny']).optional(),
});
export type PermissionQuestion = z.output<typeof permissionQuestionSchema>;
