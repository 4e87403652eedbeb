import type { Question } from '#core';
import type { ProjectAnswer } from '#core/view';
import type { ViewProps } from '../frame/index.ts';

/** `folder` is the name of the one that was opened. */
export type Side = Question<'compare'>['after'] & { folder?: string };

/** What another view holds, and this one does not ask about. */
interface Aside {
  aside?: { before?: Side; beforeVersion?: string };
}

export type ProjectQuestion = Question<'project'> & Side & Aside;
export type CompareQuestion = Omit<Question<'compare'>, 'before' | 'after'> & {
  before?: Side;
  after: Side;
} & Aside;
export type State = ProjectQuestion | CompareQuestion;

export interface Patch {
  text: string;
  fixes: number;
}

export interface Details {
  /** The fixes that cannot loosen anything, and all of them. */
  safe: Patch;
  all: Patch;
}

export type ProjectView = ViewProps<ProjectQuestion, ProjectAnswer, Details>;
