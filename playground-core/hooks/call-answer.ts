// What one run of a permission hook says about its call.
import { LIMITS, refuseOverBytes, type FieldPath, type JsonObject, type Step } from '../base/index.ts';
import { CONTRACTS } from './contracts.ts';
import type { HookRun } from './effects.ts';
import { effectsOf } from './event-effects.ts';
import { jsonOf } from './objection.ts';
import { runOf } from './run.ts';

export interface CallAnswer {
  says: 'allow' | 'ask' | 'deny' | 'nothing';
  updatedInput?: JsonObject;
  /** Completes a sentence that begins with the hook. */
  step: Step;
}

const SAYS = { allows: 'allow', asks: 'ask', blocks: 'deny', halts: 'deny', proceeds: 'nothing' } as const;
const VERBS = {
  allow: 'allows the call',
  ask: 'asks for a prompt',
  deny: 'stops the call',
  nothing: 'decides nothing',
};

const ONLY_HALTS: Step = {
  text: 'ends the turn after the call, but does not refuse it',
  claim: 'hook-continue-false-runs-the-call',
};

/** `"continue": false` takes effect once the call is over, so the rest of the output decides the call. */
function withoutHalt(run: HookRun): HookRun {
  const { read } = run;
  if (read.as !== 'json' && read.as !== 'misnamed') return run;
  return { ...run, read: { ...read, json: { ...read.json, continue: undefined } } };
}

export function callAnswerOf(given: Omit<HookRun, 'read'>, field: FieldPath): CallAnswer {
  refuseOverBytes(given.stdout + given.stderr, LIMITS.hookOutputBytes, 'The hook’s output', field);
  const run = runOf(given);
  const { outcome, cause, trace } = effectsOf(withoutHalt(run));
  const specific = jsonOf(run).hookSpecificOutput;
  const decision = specific?.decision;
  const says = SAYS[outcome];
  const updatedInput = decision?.behavior === 'allow' ? decision.updatedInput : specific?.updatedInput;
  if (says === 'nothing' && !updatedInput && effectsOf(run).outcome === 'halts')
    return { says, step: ONLY_HALTS };
  const isOnlyRewrite = says === 'nothing' && updatedInput;
  return {
    says,
    ...(says !== 'deny' && updatedInput && { updatedInput }),
    step: {
      text: isOnlyRewrite
        ? 'gives the call a new input'
        : `${VERBS[says]}, because ${cause.replace('the hook ', 'it ')}`,
      claim: trace.at(-1)?.claim ?? CONTRACTS[run.event].claim,
    },
  };
}
