import type { Ending } from '#core/view';
import type { Playground, Tone } from '../frame/index.ts';
import { examples } from './examples.ts';
import { Gate } from './Gate.tsx';
import { Inputs } from './Inputs.tsx';
import { RESULT_LABELS } from './labels.ts';
import { Result } from './Result.tsx';
import './stop-loop.css';
import type { LoopAnswer, LoopQuestion } from './types.ts';

const TONES: Partial<Record<Ending, Tone>> = {
  'exit-0': 'good',
  met: 'good',
  nothing: 'bad',
  'max-turns': 'bad',
  'missing-file': 'bad',
};

export default {
  title: 'Stop-loop simulator',
  examples,
  verdict: ({ endedBy, rounds }) => ({
    tone: TONES[endedBy] ?? 'warn',
    label: endedBy === 'nothing' ? 'Never ends' : `Ends in round ${rounds.length}`,
  }),
  describe: ({ driver = 'hook', rounds, blockCap, roundLimit, maxTurns }) => [
    {
      label: driver === 'hook' ? 'The Stop hook returns' : 'The goal is judged',
      text: rounds
        .map(({ returns, toolTurns = 0 }) => `${RESULT_LABELS[returns]} after ${toolTurns} tool turns`)
        .join('; '),
    },
    ...Object.entries({ Cap: blockCap, 'Round limit': roundLimit, '--max-turns': maxTurns }).flatMap(
      ([label, value]) => (value === undefined ? [] : [{ label, text: String(value) }]),
    ),
  ],
  Inputs,
  Result,
  Below: Gate,
} satisfies Playground<LoopQuestion, LoopAnswer>;
