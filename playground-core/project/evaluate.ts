import type * as z from 'zod';
import { code, failureOf, type Explanation, type Failure } from '../base/index.ts';
import { contextKinds } from '../context/index.ts';
import { hookKinds } from '../hooks/index.ts';
import { sandboxKinds } from '../permissions/sandbox/index.ts';
import { scheduleKinds } from '../scheduler/index.ts';
import { skillKinds } from '../skills/index.ts';
import { stopLoopKinds } from '../stop-loop/index.ts';
import { auditKinds } from './audit/index.ts';
import { callKinds } from './call/index.ts';
import { compareKinds } from './compare/index.ts';
import { replayKinds } from './replay/index.ts';
import { reviewKinds } from './review/index.ts';

export const KINDS = {
  ...callKinds,
  ...sandboxKinds,
  ...auditKinds,
  ...hookKinds,
  ...scheduleKinds,
  ...contextKinds,
  ...skillKinds,
  ...stopLoopKinds,
  ...reviewKinds,
  ...replayKinds,
  ...compareKinds,
};

export type KindName = keyof typeof KINDS;
export type Question<Name extends KindName = KindName> = z.input<(typeof KINDS)[Name]['schema']>;
export type Answer<Name extends KindName = KindName> = Exclude<
  ReturnType<(typeof KINDS)[Name]['ask']>,
  Failure
>;

/** Answers a question of any kind. One that it cannot use gets a `Failure` that names the cause. */
export function evaluate<Name extends KindName>(
  question: { kind: Name } & Question<Name>,
): Answer<Name> | Failure;
export function evaluate(question: unknown): Answer | Failure;
export function evaluate(question: unknown): Explanation | Failure {
  if (typeof question !== 'object' || question === null || Array.isArray(question)) {
    return { error: { message: 'A question is a JSON object with a "kind".', field: [] } };
  }
  try {
    const { kind } = question as { kind?: unknown };
    if (typeof kind === 'string' && Object.hasOwn(KINDS, kind)) return KINDS[kind as KindName].ask(question);
    const kinds = Object.keys(KINDS).map((name) => code(name));
    return { error: { message: `\`kind\` must be one of ${kinds.join(', ')}.`, field: ['kind'] } };
  } catch (error) {
    return failureOf(error);
  }
}
