import type { ZodType } from 'zod';
import { evaluate, isFailure, KINDS, otherVersions, type Explanation, type Failure, type Fix } from '#core';
import type { Kind } from '#core/kind.ts';
import type { AnyQuestion } from '../playground.ts';

/** The exports of a playground folder's compute.ts. The file and each export are optional. */
export interface Compute {
  /** Anything that the view needs beyond the answer. A `diagnostics` list in it joins the answer's. */
  details?: (question: AnyQuestion, answer: Explanation) => unknown;
  /** What a share link could leave out. Each is used only if the answer stays the same. */
  omissions?: (question: AnyQuestion) => Fix[];
  /** By the name that an editor's `schema` gives. */
  schemas?: Record<string, ZodType>;
}

/** The slower half of an answer, worked out once typing pauses. */
export interface Extras {
  details: unknown;
  otherVersions: ReturnType<typeof otherVersions>;
}

const computes = import.meta.glob<Compute>('../../*/compute.ts', { eager: true });
const kinds = KINDS as Record<string, unknown> as Record<string, Kind<ZodType, Explanation>>;

export function computeOf(name: string): Compute {
  return computes[`../../${name}/compute.ts`] ?? {};
}

export function kindOf(question: AnyQuestion): Kind<ZodType, Explanation> {
  const kind = Object.hasOwn(kinds, question.kind) ? kinds[question.kind] : undefined;
  if (!kind) throw new Error(`There is no kind of question called "${question.kind}".`);
  return kind;
}

export function answerTo(question: AnyQuestion): Explanation | Failure {
  return evaluate(question as unknown);
}

export function extrasFor(name: string, question: AnyQuestion, answer: Explanation): Extras {
  return {
    details: computeOf(name).details?.(question, answer),
    otherVersions: otherVersions(kindOf(question), question, answer),
  };
}

/** An example's whole answer, for the static page. An example without one fails the build. */
export function solveExample(name: string, question: AnyQuestion): { answer: Explanation; extras: Extras } {
  const answer = answerTo(question);
  if (isFailure(answer)) throw new Error(`An example of "${name}" has no answer: ${answer.error.message}`);
  return { answer, extras: extrasFor(name, question, answer) };
}
