import * as z from 'zod';
import { callSchema, code, Refusal, refuseOver } from '../base/index.ts';
import { questionFields } from '../versions/index.ts';

const CONTEXT_LIMITS = {
  files: 5000,
  totalCharacters: 16 * 1024 * 1024,
  pathCharacters: 1024,
  calls: 100,
} as const;

const path = z.string().max(CONTEXT_LIMITS.pathCharacters);

export const contextQuestionSchema = z.strictObject({
  kind: z.literal('context'),
  ...questionFields,
  /** Oldest first. Settings files among them supply `claudeMdExcludes` and the auto memory keys. */
  files: z.record(z.string(), z.string()).default({}),
  /** Absolute, from `~`, or from the root. */
  cwd: path.optional(),
  /** The root of the git repository. */
  root: path.regex(/^(\/|~(\/|$))/, 'must start with `/` or `~`, as in /srv/app').optional(),
  home: path.startsWith('/', 'must be an absolute path, such as /home/dev').optional(),
  outsideImportsApproved: z.boolean().default(false),
  calls: z.array(callSchema).max(CONTEXT_LIMITS.calls).default([]),
});
export type ContextQuestion = z.output<typeof contextQuestionSchema>;

export function refuseOversized(entries: [string, string][]): void {
  const { files, totalCharacters, pathCharacters } = CONTEXT_LIMITS;
  refuseOver(entries.length, files, 'The tree', 'files', ['files']);
  if (entries.reduce((sum, [, text]) => sum + text.length, 0) > totalCharacters) {
    throw new Refusal("The files together are over Touchstone's limit of 16 MiB.", ['files']);
  }
  const [badPath] = entries.find(([path]) => !path.startsWith('/') || path.length > pathCharacters) ?? [];
  if (badPath !== undefined) {
    const message = `${code(badPath)} is not an absolute path of up to ${pathCharacters} characters.`;
    throw new Refusal(message, ['files', badPath]);
  }
}
