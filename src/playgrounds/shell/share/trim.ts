import { applyFix, isFailure, type Explanation, type Failure } from '#core';
import type { AnyQuestion } from '../playground.ts';
import { answerTo, computeOf, kindOf } from '../worker/solve.ts';

export interface Trimmed {
  question: AnyQuestion;
  answer: Explanation;
  omitted: string[];
  /** What would have been left out, had the answer stayed the same without it. */
  needed: string[];
}

/** A question for a link: pinned to its version, and without what its answer does not need. */
export function trimForLink({ name, question }: { name: string; question: AnyQuestion }): Trimmed | Failure {
  const answer = answerTo(question);
  if (isFailure(answer)) return answer;
  // Line numbers move when keys go, so answers are compared by their result and the claims that they rest on.
  const gist = (each: Explanation) =>
    [kindOf(question).result(each), ...each.trace.map(({ claim }) => claim)].join();

  const trimmed: Trimmed = {
    question: { ...question, version: question.version ?? answer.version },
    answer,
    omitted: [],
    needed: [],
  };
  for (const omission of computeOf(name).omissions?.(question) ?? []) {
    const without = applyFix(trimmed.question, omission);
    const other = answerTo(without);
    if (isFailure(other) || gist(other) !== gist(answer)) trimmed.needed.push(omission.label);
    else
      Object.assign(trimmed, {
        question: without,
        answer: other,
        omitted: [...trimmed.omitted, omission.label],
      });
  }
  return trimmed;
}
