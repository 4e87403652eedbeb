import { isFailure, type Explanation, type Failure } from '#core';
import type { AnyQuestion } from '../playground.ts';
import { answerTo } from '../worker/ask.ts';
import { computeOf } from '../worker/solve.ts';
import { cannotShorten, neededPieces } from './outline/minimise.ts';

export interface ForLink {
  question: AnyQuestion;
  answer: Explanation;
  leftOut: string[];
}

/** A question for a link, pinned to its version. Unless it is to go whole, it holds only what its answer needs. */
export function forLink({
  name,
  question: asked,
  isWhole,
}: {
  name: string;
  question: AnyQuestion;
  isWhole: boolean;
}): ForLink | Failure {
  const first = answerTo(asked);
  if (isFailure(first)) return first;
  const whole = { ...asked, version: asked.version ?? first.version };
  if (isWhole) return { question: whole, answer: first, leftOut: [] };

  const { build, gist, leftOut } = computeOf(name).outline(whole, first);
  const keep = neededPieces(build, gist);
  const question = build(keep);
  const answer = answerTo(question);
  if (isFailure(answer) || JSON.stringify(gist(question)) !== JSON.stringify(gist(whole)))
    throw cannotShorten('it changes when private text is taken out');
  return { question, answer, leftOut: leftOut(keep) };
}
