import type { LoadedFile, Step } from '#core/view';
import type { ContextAnswer } from './types.ts';

export interface Absent {
  path: string;
  reason: Omit<Step, 'claim'> & Partial<Step>;
}

/** Replays the answer's steps up to one of them: what is in context then, and why the rest is not. */
export function contextAt({ steps, notLoaded }: ContextAnswer, at: number) {
  const present = new Map<string, LoadedFile & { isNew: boolean }>();
  const absent = new Map<string, Absent['reason']>();
  steps.forEach(({ joined, left }, step) => {
    if (step > at) {
      const later = joined.filter(({ path }) => !present.has(path) && !absent.has(path));
      for (const { path, reason } of later)
        absent.set(path, { ...reason, text: `It joins at step ${step}. ${reason.text}` });
      return;
    }
    for (const path of left) {
      present.delete(path);
      absent.set(path, {
        text: `It left with \`/compact\` at step ${step}, and waits for its folder or pattern to come up again.`,
        claim: 'compact-restores-five-files',
      });
    }
    for (const file of joined) {
      const isNew = step > 0 && step === at && !present.has(file.path);
      present.delete(file.path);
      present.set(file.path, { ...file, isNew });
      absent.delete(file.path);
    }
  });
  return {
    present: [...present.values()],
    absent: [
      ...Array.from(absent, ([path, reason]) => ({ path, reason })),
      ...notLoaded.filter(({ expected }) => expected),
    ],
  };
}
