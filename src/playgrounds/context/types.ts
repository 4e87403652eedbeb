import type { Answer, Question } from '#core';
import type { ViewProps } from '../frame/index.ts';

export type ContextQuestion = Question<'context'>;
export type ContextAnswer = Answer<'context'>;
export type ContextView = ViewProps<ContextQuestion, ContextAnswer>;
