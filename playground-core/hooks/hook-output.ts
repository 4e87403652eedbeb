import * as z from 'zod';
import { capitalised, LIMITS, refuseOverBytes, type Caveat, type Step } from '../base/index.ts';
import { defineKind, questionFields } from '../versions/index.ts';
import { CONTRACTS, type Audience } from './contracts.ts';
import { correctedBy, outputDiagnostics } from './correction.ts';
import type { Effects, HookRun } from './effects.ts';
import { effectsOf } from './event-effects.ts';
import { failureOf } from './objection.ts';
import { reportFields } from './output-fields.ts';
import { eventSchema, missingEventStep } from './question.ts';
import { runOf } from './run.ts';
import type { Stdout } from './stdout.ts';

const schema = z.strictObject({
  kind: z.literal('hook-output'),
  ...questionFields,
  event: eventSchema,
  exitCode: z.int().min(0).max(255).default(0),
  stdout: z.string().default(''),
  stderr: z.string().default(''),
  /** `claude -p`, with or without an app. */
  headless: z.boolean().default(false),
  /** The handler's own keys. */
  async: z.boolean().default(false),
  onFailure: z.enum(['continue', 'block']).default('continue'),
  timedOut: z.boolean().default(false),
});

const READINGS: Record<Stdout['as'], Step | undefined> = {
  empty: undefined,
  text: {
    text: 'Stdout is not one JSON object from start to end, so it is plain text.',
    claim: 'hook-json-must-stand-alone',
  },
  malformed: {
    text: 'Stdout is in braces but does not parse, so it is dropped.',
    claim: 'hook-malformed-json-is-dropped',
  },
  invalid: {
    text: 'The JSON has an invalid field, so none of it is used.',
    claim: 'hook-invalid-field-voids-json',
  },
  misnamed: {
    text: '`hookEventName` names another event than the one that fired.',
    claim: 'hook-wrong-event-name',
  },
  background: {
    text: '`"async": true` tells Claude Code not to wait for the hook.',
    claim: 'hook-async-cannot-block',
  },
  json: {
    text: 'Stdout is valid JSON, which is read on a failing exit code too.',
    claim: 'hook-json-read-on-any-exit-code',
  },
};

function traceOf(run: HookRun, { trace, effect, messages }: Effects): Step[] {
  const { event, read, exitCode } = run;
  const isFailure =
    ![0, 2].includes(exitCode) &&
    read.as !== 'json' &&
    event !== 'WorktreeCreate' &&
    read.as !== 'background' &&
    !run.timedOut &&
    !failureOf(run);
  const steps: (Step | false | undefined)[] = [
    READINGS[read.as],
    isFailure && {
      text: `Exit code ${exitCode} is a failure of the hook, not an objection.`,
      claim: 'hook-other-exit-codes-do-not-block',
    },
    ...trace,
    { text: `On \`${event}\`, ${effect}.`, claim: CONTRACTS[event].claim },
    messages.some(({ cutFrom }) => cutFrom) && {
      text: 'A text over 10,000 characters is replaced by a preview.',
      claim: 'hook-output-cap',
    },
  ];
  return steps.filter((step) => typeof step === 'object');
}

const BACKGROUND: Caveat = {
  text: 'What a background hook prints may still reach the model, such as its stderr after exit 2. That depends on whether it ends before a later request.',
  claim: 'hook-async-cannot-block',
};

function answer(question: z.output<typeof schema>) {
  const { event, version, stdout, stderr } = question;
  refuseOverBytes(stdout, LIMITS.hookOutputBytes, 'The hook’s stdout', ['stdout']);
  refuseOverBytes(stderr, LIMITS.hookOutputBytes, 'The hook’s stderr', ['stderr']);
  const missing = missingEventStep(event, version);
  const run = runOf(missing ? { event, version, exitCode: 0, stdout: '', stderr: '' } : question);
  const effects = effectsOf(run);
  const { outcome, effect, cause, messages, caveats } = effects;
  const textsFor = (audience: Audience) =>
    messages.filter(({ to }) => to.includes(audience)).map(({ text }) => text);
  const diagnostics = outputDiagnostics(run);
  const fix = diagnostics[0]?.fix;
  return {
    fires: !missing,
    outcome,
    modelSees: textsFor('model'),
    userSees: textsFor('user'),
    messages,
    /** Whether the user is also told that the hook's JSON was rejected. */
    reportsError:
      Boolean(CONTRACTS[event].notices) &&
      ['malformed', 'invalid', 'misnamed'].includes(run.read.as) &&
      outcome === 'proceeds',
    fields: reportFields(run),
    corrected: fix && correctedBy(fix, run),
    summary: missing?.text ?? `${capitalised(effect)}, because ${cause}.`,
    trace: missing ? [missing] : traceOf(run, effects),
    caveats: run.read.as === 'background' ? [BACKGROUND] : caveats,
    diagnostics,
  };
}

export const hookOutputKind = defineKind(schema, answer, ({ outcome, modelSees, caveats }) => {
  const mayArrive = caveats.some(({ text }) => text === BACKGROUND.text);
  if (mayArrive) return `${outcome}, and the model may get the hook’s text later`;
  return `${outcome}, and the model gets ${modelSees.length > 0 ? '' : 'none of '}the hook’s text`;
});
