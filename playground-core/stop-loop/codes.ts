import { reporter, type Codes } from '../base/index.ts';

export const LOOP_CODES = {
  'endless-loop': ['warning', 'stop-cap-resets-on-tool-use', 'A loop that nothing ends'],
  'cap-before-counter': ['warning', 'stop-cap-variable', 'A cap that ends the loop before its counter'],
  'exit-1-does-not-block': ['warning', 'stop-hook-exit-0-is-unheard', 'Exit 1 where 2 is meant'],
} as const satisfies Codes;

export const loopProblem = reporter<keyof typeof LOOP_CODES, unknown>(LOOP_CODES);
