import type { Answer, Question } from '#core';
import type { ViewProps } from '../frame/index.ts';

export type LoopQuestion = Question<'stop-loop'>;
export type LoopAnswer = Answer<'stop-loop'>;
export type LoopView = ViewProps<LoopQuestion, LoopAnswer>;
