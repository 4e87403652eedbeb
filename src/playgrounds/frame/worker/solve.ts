import type { ZodType } from 'zod';
import { isFailure, versionRanges, type Explanation, type VersionRange } from '#core';
import type { AnyQuestion } from '../playground.ts';
import type { QuestionOutline } from '../share/outline/outline.ts';
import { answerTo, kindOf, questionIn } from './ask.ts';

/** The exports of a playground folder's compute.ts. */
export interface Compute {
  /** Anything that the view needs beyond the answer. A `diagnostics` list in it joins the answer's. */
  details?: (question: AnyQuestion, answer: Explanation) => unknown;
  /** What a share link is built from. */
  outline: (question: AnyQuestion, answer: Explanation) => QuestionOutline;
  /** False for a question that is too slow to put to every release. */
  comparesReleases?: (question: AnyQuestion) => boolean;
  /** By the name that an editor's `schema` gives. */
  schemas?: Record<string, ZodType>;
}

/** The slower half of an answer, worked out once typing pauses. */
export interface Extras {
  details: unknown;
  ranges: VersionRange[];
}

const computes = import.meta.glob<Compute>('../../*/compute.ts', { eager: true });

export function computeOf(name: string): Compute {
  const compute = computes[`../../${name}/compute.ts`];
  if (!compute) throw new Error(`The playground "${name}" has no compute.ts.`);
  return compute;
}

export function extrasFor(name: string, question: AnyQuestion, answer: Explanation): Extras {
  const { details, comparesReleases = () => true } = computeOf(name);
  return {
    details: details?.(question, answer),
    ranges: comparesReleases(question) ? versionRanges(kindOf(question), questionIn(question), answer) : [],
  };
}

/** An example's whole answer, for the static page. An example without one fails the build. */
export function solveExample(name: string, question: AnyQuestion): { answer: Explanation; extras: Extras } {
  const answer = answerTo(question);
  if (isFailure(answer)) throw new Error(`An example of "${name}" has no answer: ${answer.error.message}`);
  return { answer, extras: extrasFor(name, question, answer) };
}
