import { isFailure } from '#core';
import { mend, settingsFileSchema } from '#core/readers';
import type { ProjectAnswer } from '#core/view';
import { patchOf } from '#src/patch.ts';
import { questionIn } from '../frame/worker/ask.ts';
import type { Details, Patch, ProjectQuestion } from './types.ts';

export const schemas = { settings: settingsFileSchema };

export { outline } from './outline.ts';

export function details(question: ProjectQuestion, answer: ProjectAnswer): Details {
  function patchFor(mayLoosen: boolean): Patch {
    const mended = mend(questionIn(question), { mayLoosen, answer });
    const changes = isFailure(mended) ? [] : mended.changes;
    return { text: patchOf(changes), fixes: changes.reduce((sum, { fixes }) => sum + fixes.length, 0) };
  }
  return { safe: patchFor(false), all: patchFor(true) };
}

/** Comparing takes a few dozen reviews, which is too slow for any but a small project. */
export const comparesReleases = ({ files = {} }: ProjectQuestion) =>
  Object.values(files).join('').length < 30_000;
