import { applyFix, diagnose, valueAt, type Diagnostic, type Problem } from '../base/index.ts';
import { loopProblem } from './codes.ts';
import type { StopLoopQuestion } from './question.ts';
import { simulate, type Loop } from './simulate.ts';

function problemOf(
  { driver, roundLimit }: StopLoopQuestion,
  { rounds, endedBy }: Loop,
): Problem<unknown> | undefined {
  if (endedBy === 'nothing') {
    return loopProblem({
      code: 'endless-loop',
      message: 'This loop has no enforced limit, so it runs until someone interrupts it.',
      ...(driver === 'hook'
        ? { field: ['roundLimit'], label: 'Add a counter of 10', repair: () => 10 }
        : { field: ['maxTurns'], label: 'Set `--max-turns 30`', repair: () => 30 }),
    });
  }
  if (endedBy === 'cap' && driver === 'hook' && roundLimit !== undefined) {
    return loopProblem({
      code: 'cap-before-counter',
      message: `The cap ends the loop before the counter reaches ${roundLimit}.`,
      field: ['blockCap'],
      label: `Raise the cap to ${roundLimit}`,
      repair: () => roundLimit,
    });
  }
  if (endedBy !== 'exit-1') return undefined;
  return loopProblem({
    code: 'exit-1-does-not-block',
    message: 'Only exit 2 blocks. A test command that fails with exit 1 lets Claude stop.',
    field: ['rounds', rounds.length - 1, 'returns'],
    label: 'Exit 2 instead',
    repair: () => 'exit-2',
  });
}

/** A fix is offered only if the loop then ends in another way, or later. */
export function diagnosticsOf(question: StopLoopQuestion, loop: Loop): Diagnostic[] {
  const problem = problemOf(question, loop);
  if (!problem?.field) return [];
  const { field } = problem;
  function works(value: unknown): boolean {
    const fixed = simulate(applyFix(question, { label: '', edits: [{ field, value }] }));
    return fixed.endedBy !== loop.endedBy || fixed.rounds.length > loop.rounds.length;
  }
  return diagnose([problem], { field, input: valueAt(question, field), works });
}
