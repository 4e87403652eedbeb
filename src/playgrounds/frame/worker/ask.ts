import type { ZodType } from 'zod';
import { evaluate, KINDS, type Explanation, type Failure } from '#core';
import { pathOf } from '#core/readers';
import { without, type Kind } from '#core/view';
import type { AnyQuestion } from '../playground.ts';

const kinds = new Map(Object.entries(KINDS) as [string, unknown][] as [string, Kind<ZodType, Explanation>][]);

export function kindOf(question: AnyQuestion): Kind<ZodType, Explanation> {
  const kind = kinds.get(question.kind);
  if (!kind) throw new Error(`There is no kind of question called "${question.kind}".`);
  return kind;
}

/** A playground holds more than it asks, such as expectations or the fields of its other view. The core takes no more. */
export function questionIn<Question extends AnyQuestion>(state: Question): Question {
  const { issues = [] } = kinds.get(state.kind)?.schema.safeParse(state).error ?? {};
  const others = issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys' ? issue.keys.map((key) => [...pathOf(issue), key]) : [],
  );
  return without(state, others);
}

export function answerTo(state: AnyQuestion): Explanation | Failure {
  return evaluate(questionIn(state) as unknown);
}
