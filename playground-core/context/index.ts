import { defineKind } from '../kind.ts';
import { answerContext } from './answer.ts';
import { nameOf } from './paths.ts';
import { contextQuestionSchema } from './question.ts';

export const contextKinds = {
  context: defineKind(contextQuestionSchema, answerContext, ({ loaded }) =>
    loaded.length === 0 ? 'nothing loads' : loaded.map(nameOf).join(', '),
  ),
};
