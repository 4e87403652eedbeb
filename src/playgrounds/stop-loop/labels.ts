import type { RoundResult } from '#core/view';

export const RESULT_LABELS: Record<RoundResult, string> = {
  'exit-2': 'exit 2',
  block: 'decision: block',
  context: 'additionalContext',
  'exit-0': 'exit 0',
  'exit-1': 'exit 1',
  halt: 'continue: false',
  'not-met': 'not met',
  met: 'met',
  impossible: 'impossible',
};
