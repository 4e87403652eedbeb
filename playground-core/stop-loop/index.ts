import type { Draft, Explanation } from '../base/index.ts';
import { defineKind } from '../versions/index.ts';
import { diagnosticsOf } from './diagnostics.ts';
import { caveatsOf, limitsOf, summaryOf, traceOf, type LoopLimit } from './explain.ts';
import { gateFor, type Gate } from './gate.ts';
import { stopLoopSchema, type StopLoopQuestion } from './question.ts';
import { simulate, type Ending, type Loop } from './simulate.ts';

/** For a loop that nothing ends, the rounds and counts are those of its first few repeats. */
export interface StopLoopAnswer extends Explanation, Loop {
  modelTurns: number;
  /** How often the hook, or the goal's evaluator, is asked. */
  hookRuns: number;
  modelSees: string[];
  /** The `terminal_reason` of the run's result message. */
  terminalReason: string | null;
  limits: LoopLimit[];
  gate: Gate;
}

const TERMINAL_REASONS: Partial<Record<Ending, string>> = {
  'max-turns': 'max_turns',
  halt: 'stop_hook_prevented',
};

function answerStopLoop(question: StopLoopQuestion): Draft<StopLoopAnswer> {
  const loop = simulate(question);
  const { rounds, endedBy } = loop;
  return {
    summary: summaryOf(question, loop),
    ...loop,
    modelTurns: rounds.at(-1)?.turns ?? 0,
    hookRuns: rounds.filter(({ returned }) => returned).length,
    modelSees: [...new Set(rounds.flatMap(({ told }) => told || []))],
    terminalReason: endedBy === 'nothing' ? null : (TERMINAL_REASONS[endedBy] ?? 'completed'),
    limits: limitsOf(question, loop),
    gate: gateFor(question),
    trace: traceOf(question, loop),
    caveats: caveatsOf(question),
    diagnostics: diagnosticsOf(question, loop),
  };
}

export const stopLoopKinds = {
  'stop-loop': defineKind(stopLoopSchema, answerStopLoop, ({ endedBy, rounds }) =>
    endedBy === 'nothing' ? 'never ends' : `ends in round ${rounds.length} (${endedBy})`,
  ),
};
