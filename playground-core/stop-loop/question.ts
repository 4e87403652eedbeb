import * as z from 'zod';
import { questionFields } from '../versions/index.ts';
import { GOAL_RESULTS, HOOK_RESULTS, STOP_LOOP_LIMITS } from './results.ts';

const count = (least: number) => z.int().min(least).max(STOP_LOOP_LIMITS.count);
const text = z.string().max(STOP_LOOP_LIMITS.textCharacters);

const roundSchema = z.strictObject({
  /** How many of the model's replies call a tool before it tries to stop. */
  toolTurns: z.int().min(0).max(STOP_LOOP_LIMITS.toolTurns).default(0),
  returns: z.enum([...HOOK_RESULTS, ...GOAL_RESULTS]),
  /** The hook's stderr, reason or context, or the evaluator's reason. */
  text: text.default(''),
});
export type RoundQuestion = z.output<typeof roundSchema>;

export const stopLoopSchema = z
  .strictObject({
    kind: z.literal('stop-loop'),
    ...questionFields,
    driver: z.enum(['hook', 'goal']).default('hook'),
    /** The last round repeats for as long as the loop goes on. */
    rounds: z.array(roundSchema).min(1).max(STOP_LOOP_LIMITS.rounds),
    /** `CLAUDE_CODE_STOP_HOOK_BLOCK_CAP`. */
    blockCap: count(0).optional(),
    /** How often Claude may be sent back: a counter in the hook, or a clause in the goal's condition. */
    roundLimit: count(1).optional(),
    maxTurns: count(1).optional(),
    /** Whether the hook exits 0 whenever its input has `stop_hook_active: true`. */
    yieldsWhenActive: z.boolean().default(false),
    /** The command that the exported gate runs. */
    check: text.default('npm test'),
  })
  .superRefine(({ driver, rounds }, context) => {
    const allowed: readonly string[] = driver === 'hook' ? HOOK_RESULTS : GOAL_RESULTS;
    const index = rounds.findIndex(({ returns }) => !allowed.includes(returns));
    const message = `must be one of these for a ${driver}: ${allowed.join(', ')}`;
    if (index >= 0) context.addIssue({ code: 'custom', path: ['rounds', index, 'returns'], message });
  });
export type StopLoopQuestion = z.output<typeof stopLoopSchema>;
