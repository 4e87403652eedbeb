import type { Caveat, ClaimId, Step } from '../base/index.ts';
import type { StopLoopQuestion } from './question.ts';
import { CAP_VARIABLE, DEFAULT_BLOCK_CAP, type RoundResult } from './results.ts';
import type { Ending, Loop } from './simulate.ts';

/** One of the things that could end the loop, and who holds Claude to it. */
export interface LoopLimit {
  name: string;
  value: number | null;
  heldBy: 'claude-code' | 'script' | 'model';
  reached: boolean;
  claim: ClaimId;
}

const RESULT_STEPS: Record<RoundResult, Step> = {
  'exit-2': {
    text: 'Exit 2 sends Claude back, with stderr as its instruction.',
    claim: 'stop-hook-continues',
  },
  block: {
    text: '`"decision": "block"` sends Claude back, with `reason` as its instruction.',
    claim: 'stop-hook-continues',
  },
  context: {
    text: '`additionalContext` sends Claude back too, and counts as a block.',
    claim: 'stop-hook-context-continues',
  },
  'exit-0': {
    text: 'Exit 0 lets Claude stop, with no turn in which to read a message.',
    claim: 'stop-hook-exit-0-is-unheard',
  },
  'exit-1': {
    text: 'Exit 1 does not block: Claude stops, with no turn in which to read the error.',
    claim: 'stop-hook-exit-0-is-unheard',
  },
  halt: { text: '`"continue": false` ends the turn.', claim: 'stop-hook-halt-beats-block' },
  'not-met': {
    text: 'When the evaluator says not met, Claude is sent back with its reason.',
    claim: 'goal-continues-until-met',
  },
  met: { text: 'When the evaluator says met, the goal is cleared.', claim: 'goal-continues-until-met' },
  impossible: {
    text: 'When the evaluator says impossible, the goal is cleared unmet.',
    claim: 'goal-impossible-ends',
  },
};

const times = (count: number) => ['never', 'once', 'twice'][count] ?? `${count} times`;

function causeOf({ blockCap = DEFAULT_BLOCK_CAP, maxTurns }: StopLoopQuestion, ending: Ending): string {
  const causes: Partial<Record<Ending, string>> = {
    cap: `the cap of ${blockCap} overrides the next block and the turn ends as if all were well`,
    'max-turns': `\`--max-turns ${maxTurns}\` ends the run with an error`,
    counter: 'the hook’s own counter lets it stop',
    yield: 'the hook sees `stop_hook_active` and lets it stop',
    'exit-1': 'the hook exits 1, which does not block',
    'missing-file': 'the hook’s exit 2 is ignored, because its stderr speaks of a missing file',
    halt: 'the hook ends the turn with `"continue": false`',
    met: 'the evaluator judges the goal met',
    impossible: 'the evaluator judges the goal impossible',
  };
  return causes[ending] ?? 'the hook lets it stop';
}

export function summaryOf(question: StopLoopQuestion, { rounds, endedBy }: Loop): string {
  if (endedBy === 'nothing') {
    return question.blockCap === 0
      ? 'Nothing enforced ends this loop: the cap is off, and no other limit applies.'
      : 'Nothing enforced ends this loop: Claude calls a tool in every round, and each call resets the cap.';
  }
  const cause = causeOf(question, endedBy);
  return rounds.length === 1
    ? `Claude is never sent back: ${cause}.`
    : `Claude is sent back ${times(rounds.length - 1)}, and then ${cause}.`;
}

export function limitsOf(question: StopLoopQuestion, { endedBy }: Loop): LoopLimit[] {
  const { driver, blockCap = DEFAULT_BLOCK_CAP, maxTurns = null, roundLimit = null } = question;
  const rounds: LoopLimit =
    driver === 'hook'
      ? {
          name: 'Round counter',
          value: roundLimit,
          heldBy: 'script',
          reached: endedBy === 'counter',
          claim: 'exported-gate-counts-rounds',
        }
      : {
          name: 'Rounds in the condition',
          value: roundLimit,
          heldBy: 'model',
          reached: false,
          claim: 'goal-limits-are-judged',
        };
  return [
    {
      name: 'Blocks with no tool call',
      value: blockCap || null,
      heldBy: 'claude-code',
      reached: endedBy === 'cap',
      claim: 'stop-cap-default',
    },
    {
      name: '`--max-turns`',
      value: maxTurns,
      heldBy: 'claude-code',
      reached: endedBy === 'max-turns',
      claim: 'max-turns-counts-continuations',
    },
    rounds,
  ];
}

export function traceOf({ driver, blockCap, maxTurns }: StopLoopQuestion, { rounds, endedBy }: Loop): Step[] {
  const results = new Set(rounds.flatMap(({ returned }) => returned ?? []));
  const steps = [...results].map((result) => RESULT_STEPS[result]);
  const add = (applies: boolean, step: Step) => applies && steps.push(step);
  add(blockCap === undefined && rounds.length > 1, {
    text: `The cap allows ${DEFAULT_BLOCK_CAP} blocks in a row, and overrides the next.`,
    claim: driver === 'goal' ? 'goal-obeys-stop-cap' : 'stop-cap-default',
  });
  add(blockCap !== undefined, {
    text: `\`${CAP_VARIABLE}=${blockCap}\` ${blockCap === 0 ? 'turns the cap off' : 'sets the cap'}.`,
    claim: 'stop-cap-variable',
  });
  add(blockCap !== 0 && rounds.slice(1).some(({ toolTurns }) => toolTurns > 0), {
    text: 'Each tool call starts the cap’s count again.',
    claim: 'stop-cap-resets-on-tool-use',
  });
  add(maxTurns !== undefined, {
    text: '`--max-turns` counts every reply of the model, across all rounds.',
    claim: 'max-turns-counts-continuations',
  });
  add(endedBy === 'missing-file', {
    text: 'That does not hold where stderr speaks of a missing file, unless the hook also prints to stdout.',
    claim: 'stop-hook-missing-file-lets-stop',
  });
  add(endedBy === 'yield', {
    text: '`stop_hook_active` is true from the second stop on.',
    claim: 'stop-hook-active-flag',
  });
  return steps;
}

export function caveatsOf({ driver, roundLimit }: StopLoopQuestion): Caveat[] {
  if (driver === 'hook') return [];
  const clause =
    roundLimit === undefined
      ? ''
      : ` Nothing counts the ${roundLimit} rounds in the condition: the evaluator only reads those words.`;
  const text = `A model gives each verdict, so the rounds here are your assumption.${clause}`;
  return [{ text, claim: 'goal-limits-are-judged' }];
}
