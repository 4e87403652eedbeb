import { baseName } from '../base/index.ts';
import { defineKind } from '../versions/index.ts';
import { answerContext } from './answer.ts';
import { contextQuestionSchema } from './question.ts';

export const contextKinds = {
  context: defineKind(contextQuestionSchema, answerContext, ({ loaded }) =>
    loaded.length === 0 ? 'nothing loads' : loaded.map(baseName).join(', '),
  ),
};
