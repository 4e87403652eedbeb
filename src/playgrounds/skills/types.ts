import type { Answer, Question } from '#core';
import type { ViewProps } from '../frame/index.ts';

export type SkillsQuestion = Question<'skills'>;
export type SkillsAnswer = Answer<'skills'>;
export type SkillsView = ViewProps<SkillsQuestion, SkillsAnswer>;
export type Files = Record<string, string>;
