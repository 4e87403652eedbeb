import { baseName } from '../base/paths.ts';
import { defineKind } from '../versions/kind.ts';
import { answerContext } from './answer.ts';
import { contextQuestionSchema } from './question.ts';

export const contextKinds = {
  context: defineKind(contextQuestionSchema, answerContext, ({ loaded }) =>
    loaded.length === 0 ? 'nothing loads' : loaded.map(baseName).join(', '),
  ),
};
