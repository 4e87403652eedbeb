import { isFailure } from '#core';
import { mend, settingsFileSchema } from '#core/readers';
import type { CompareAnswer, ProjectAnswer } from '#core/view';
import { patchOf } from '#src/patch.ts';
import { questionIn } from '../frame/worker/ask.ts';
import { compareOutline } from './compare/outline.ts';
import { reviewOutline } from './outline.ts';
import type { Details, Patch, State } from './types.ts';

export const schemas = { settings: settingsFileSchema };

export const outline = (question: State, answer: ProjectAnswer & CompareAnswer) =>
  question.kind === 'compare' ? compareOutline(question, answer) : reviewOutline(question, answer);

export function details(question: State, answer: ProjectAnswer): Details | undefined {
  if (question.kind === 'compare') return undefined;
  const patchFor = (mayLoosen: boolean): Patch => {
    const mended = mend(questionIn(question), { mayLoosen, answer });
    const changes = isFailure(mended) ? [] : mended.changes;
    return { text: patchOf(changes), fixes: changes.reduce((sum, { fixes }) => sum + fixes.length, 0) };
  };
  return { safe: patchFor(false), all: patchFor(true) };
}

/** Comparing takes a few dozen reviews, which is too slow for any but a small project. */
export const comparesReleases = (question: State) =>
  question.kind === 'project' && Object.values(question.files ?? {}).join('').length < 30_000;
