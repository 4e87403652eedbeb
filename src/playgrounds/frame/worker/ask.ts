import type { ZodType } from 'zod';
import { evaluate, KINDS, type Explanation, type Failure } from '#core';
import type { Kind } from '#core/view';
import type { AnyQuestion } from '../playground.ts';
import { onlyFieldsOf } from '../only-fields.ts';

const kinds = new Map(Object.entries(KINDS) as [string, unknown][] as [string, Kind<ZodType, Explanation>][]);

export function kindOf(question: AnyQuestion): Kind<ZodType, Explanation> {
  const kind = kinds.get(question.kind);
  if (!kind) throw new Error(`There is no kind of question called "${question.kind}".`);
  return kind;
}

export function questionIn<Question extends AnyQuestion>(state: Question): Question {
  return onlyFieldsOf(kinds.get(state.kind)?.schema, state);
}

export function answerTo(state: AnyQuestion): Explanation | Failure {
  return evaluate(questionIn(state) as unknown);
}
