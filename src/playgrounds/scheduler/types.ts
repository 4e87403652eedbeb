import type { Answer, Question } from '#core';
import type { ViewProps } from '../frame/index.ts';

export type ScheduleQuestion = Question<'schedule'>;
export type ScheduleAnswer = Answer<'schedule'>;
export type ScheduleView = ViewProps<ScheduleQuestion, ScheduleAnswer>;
