import type { Playground } from '../frame/index.ts';
import type { LoopQuestion } from './types.ts';

const kind = 'stop-loop';
const failing = { returns: 'exit-2', text: 'The tests still fail.' } as const;

export const examples: Playground<LoopQuestion>['examples'] = [
  {
    id: 'passes',
    label: 'Passes third time',
    question: {
      kind,
      roundLimit: 10,
      rounds: [
        { toolTurns: 3, returns: 'exit-2', text: '2 tests fail.' },
        { toolTurns: 2, returns: 'exit-2', text: '1 test fails.' },
        { toolTurns: 1, returns: 'exit-0' },
      ],
    },
  },
  { id: 'capped', label: 'Hits the cap', question: { kind, roundLimit: 10, rounds: [failing] } },
  { id: 'endless', label: 'Never ends', question: { kind, rounds: [{ ...failing, toolTurns: 2 }] } },
  {
    id: 'max-turns',
    label: 'Runs out of turns',
    question: { kind, maxTurns: 8, rounds: [{ ...failing, toolTurns: 2 }] },
  },
  {
    id: 'exit-1',
    label: 'Exits 1',
    question: { kind, rounds: [{ ...failing, returns: 'exit-1', toolTurns: 2 }] },
  },
  {
    id: 'goal',
    label: 'A goal that overruns',
    question: {
      kind,
      driver: 'goal',
      roundLimit: 3,
      maxTurns: 15,
      rounds: [{ toolTurns: 2, returns: 'not-met', text: 'No passing test run is shown.' }],
    },
  },
];
