import type { Question } from '#core';
import type { ProjectAnswer } from '#core/view';
import type { ViewProps } from '../frame/index.ts';

/** `folder` is the name of the one that was opened. */
export type ProjectQuestion = Question<'project'> & { folder?: string };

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
