import type { Answer, Question } from '#core';
import type { ViewProps } from '../frame/index.ts';

/** Switching between one matcher and a settings file keeps the fields of both. */
export type MatcherQuestion = Omit<Question<'matcher'>, 'kind'> &
  Pick<Question<'hook-settings'>, 'settings'> & { kind: 'matcher' | 'hook-settings' };
export type MatcherAnswer = Answer<'matcher' | 'hook-settings'>;
export type MatcherView = ViewProps<MatcherQuestion, MatcherAnswer>;
