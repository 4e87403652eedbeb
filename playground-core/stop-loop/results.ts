export const HOOK_RESULTS = ['exit-2', 'block', 'context', 'exit-0', 'exit-1', 'halt'] as const;
export const GOAL_RESULTS = ['not-met', 'met', 'impossible'] as const;
export type RoundResult = (typeof HOOK_RESULTS)[number] | (typeof GOAL_RESULTS)[number];

/** Whether a result sends Claude back to work. */
export const blocks = (result: RoundResult) => ['exit-2', 'block', 'context', 'not-met'].includes(result);

export const DEFAULT_BLOCK_CAP = 8;
export const CAP_VARIABLE = 'CLAUDE_CODE_STOP_HOOK_BLOCK_CAP';

/** How much one stop-loop question may hold. */
export const STOP_LOOP_LIMITS = { rounds: 50, toolTurns: 50, count: 1000, textCharacters: 2000 } as const;
