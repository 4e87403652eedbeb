import type { Diagnostic } from '../base/diagnostic.ts';
import { applyFix, type FieldPath, type Fix } from '../base/fix.ts';
import type { StopLoopQuestion } from './question.ts';
import { simulate, type Loop } from './simulate.ts';

interface Problem extends Pick<Diagnostic, 'code' | 'message' | 'claim'> {
  field: FieldPath;
  /** The change to that field that should mend it. */
  label: string;
  value: unknown;
}

function problemOf({ driver, roundLimit }: StopLoopQuestion, { rounds, endedBy }: Loop): Problem | undefined {
  if (endedBy === 'nothing') {
    return {
      code: 'endless-loop',
      message: 'This loop has no enforced limit, so it runs until someone interrupts it.',
      claim: 'stop-cap-resets-on-tool-use',
      ...(driver === 'hook'
        ? { field: ['roundLimit'], label: 'Add a counter of 10', value: 10 }
        : { field: ['maxTurns'], label: 'Set `--max-turns 30`', value: 30 }),
    };
  }
  if (endedBy === 'cap' && driver === 'hook' && roundLimit !== undefined) {
    return {
      code: 'cap-before-counter',
      message: `The cap ends the loop before the counter reaches ${roundLimit}.`,
      claim: 'stop-cap-variable',
      field: ['blockCap'],
      label: `Raise the cap to ${roundLimit}`,
      value: roundLimit,
    };
  }
  if (endedBy !== 'exit-1') return undefined;
  return {
    code: 'exit-1-does-not-block',
    message: 'Only exit 2 blocks. A test command that fails with exit 1 lets Claude stop.',
    claim: 'stop-hook-exit-0-is-unheard',
    field: ['rounds', rounds.length - 1, 'returns'],
    label: 'Exit 2 instead',
    value: 'exit-2',
  };
}

/** A fix is offered only if the loop then ends in another way, or later. */
export function diagnosticsOf(question: StopLoopQuestion, loop: Loop): Diagnostic[] {
  const problem = problemOf(question, loop);
  if (!problem) return [];
  const { label, value, ...diagnostic } = problem;
  const fix: Fix = { label, edits: [{ field: problem.field, value }] };
  const fixed = simulate(applyFix(question, fix));
  const helps = fixed.endedBy !== loop.endedBy || fixed.rounds.length > loop.rounds.length;
  return [{ severity: 'warning', ...diagnostic, ...(helps && { fix }) }];
}
