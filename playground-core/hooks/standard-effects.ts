import type { Step } from '../base/index.ts';
import { BOTH, CONTRACTS, type Contract } from './contracts.ts';
import { capped, firstLine, message, type Effects, type HookRun, type Message } from './effects.ts';
import {
  failureOf,
  jsonOf,
  reportOf,
  seemsMissingScript,
  statedObjection,
  type Objection,
} from './objection.ts';

/** Why a hook that made no objection changed nothing. */
function causeOfNothing({ read, exitCode, async, timedOut }: HookRun): string {
  if (async) return 'the hook is `async`, so nothing waits for it';
  if (timedOut) return 'a timeout does not block';
  if (read.as === 'malformed') return 'the JSON is malformed';
  if (read.as === 'invalid') return 'the JSON is invalid and all of it is discarded';
  if (read.as === 'misnamed') return '`hookEventName` names another event';
  if (read.as === 'background') return 'the hook has moved to the background';
  return read.as === 'json' || exitCode === 0
    ? 'the hook raises no objection'
    : `exit code ${exitCode} does not block`;
}

function contextMessages(run: HookRun, { context }: Contract): Message[] {
  const isPlain = context === 'json-or-text' && run.read.as === 'text' && run.exitCode === 0;
  if (isPlain) return capped('stdout', run.stdout.trim(), ['model']);
  const text = jsonOf(run).hookSpecificOutput?.additionalContext;
  return context ? capped('additionalContext', text, run.event === 'Stop' ? BOTH : ['model']) : [];
}

/** Most events give a failure one line, which a complaint about the JSON fills. */
function failureNotice(run: HookRun, { objection, reportsInFull }: Contract, stated?: Objection) {
  const { read, exitCode, stderr } = run;
  // An objection that the event cannot act on is reported as a failure.
  if (stated) return objection ? undefined : { source: stated.source, text: firstLine(stated.text) };
  if (read.as === 'json' || read.as === 'background') return undefined;
  if (reportsInFull) return reportOf(run);
  const isPlain = read.as === 'empty' || read.as === 'text';
  return isPlain && exitCode !== 0 ? { source: 'stderr', text: firstLine(stderr) } : undefined;
}

function notices(run: HookRun, contract: Contract, stated?: Objection): Message[] {
  const failure = failureNotice(run, contract, stated);
  return [
    ...capped('systemMessage', jsonOf(run).systemMessage, contract.notices),
    ...(failure ? message(failure.source, failure.text, contract.notices) : []),
  ];
}

const OUTRANKED: Step = {
  text: '`"continue": false` ends the turn, so a block gives the model no further try.',
  claim: 'hook-continue-false',
};

const TAKEN_FOR_MISSING: Step = {
  text: 'Stdout is empty and stderr speaks of a missing file, so exit code 2 does not block. Print anything to stdout, and it does.',
  claim: 'stop-hook-missing-file-lets-stop',
};

/** The rules that most events share: `continue`, then an objection, then whatever text the event passes on. */
export function standardEffects(run: HookRun): Effects {
  const contract = CONTRACTS[run.event];
  const { halt, objection: response, otherwise } = contract;
  const json = jsonOf(run);
  const stated = statedObjection(run);
  const objection = stated ?? failureOf(run);
  // A failure that counts as an objection takes the place of whatever else the hook said.
  const isDiscarded = objection && !stated;
  const told = isDiscarded ? [] : notices(run, contract, stated);
  if (json.continue === false && halt) {
    const overruled = stated && contract.showsOverruled ? message(stated.source, stated.text, ['user']) : [];
    const messages = [...message('stopReason', json.stopReason, contract.notices), ...overruled, ...told];
    return { ...halt, cause: 'of `"continue": false`', messages, trace: [OUTRANKED], caveats: [] };
  }
  const messages = [...(isDiscarded ? [] : contextMessages(run, contract)), ...told];
  const unchanged = { outcome: 'proceeds', effect: otherwise, messages, caveats: [] as [] } as const;
  if (!run.async && seemsMissingScript(run))
    return { ...unchanged, cause: 'exit code 2 is taken for a missing script', trace: [TAKEN_FOR_MISSING] };
  if (!objection) return { ...unchanged, cause: causeOfNothing(run), trace: [] };
  if (!response)
    return { ...unchanged, cause: `${objection.cause} cannot block \`${run.event}\``, trace: [] };
  // With the prompt dropped or the turn over, there is no request to carry any context.
  const isModelCalled = response.to.includes('model');
  return {
    outcome: response.outcome,
    effect: response.effect,
    cause: `of ${objection.cause}`,
    messages: [
      ...message(objection.source, objection.text, response.to),
      ...(isModelCalled ? messages : told),
    ],
    trace: [objection.step],
    caveats: [],
  };
}
