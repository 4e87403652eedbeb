import fs from 'node:fs';
import { isFailure, type Question } from '#core';
import { mend, type Mended } from '#core/readers';
import { patchOf } from '#src/patch.ts';
import { escapeControls } from '../controls.ts';
import type { Mask } from '../mask.ts';
import { Misuse } from '../misuse.ts';
import { onDisk } from '../listing.ts';

type Changes = Mended['changes'];

/** Writes the fixes that cannot loosen anything on any of the releases that are asked about. */
export function applyFixes(questions: Question<'project'>[], root: string): Changes {
  const [first = [], ...others] = questions.map((question) => {
    const mended = mend(question);
    return isFailure(mended) ? [] : mended.changes;
  });
  const agreed = first.filter(({ file, after }) =>
    others.every((changes) => changes.some((one) => one.file === file && one.after === after)),
  );
  for (const { file, after } of agreed) {
    try {
      fs.writeFileSync(onDisk(root, file), after);
    } catch (error) {
      throw new Misuse(
        `${escapeControls(file)} cannot be written (${(error as NodeJS.ErrnoException).code}).`,
      );
    }
  }
  return agreed;
}

export function describeChanges(changes: Changes, mask: Mask): string {
  const lines = mask(patchOf(changes, 0))
    .split(/\r?\n/)
    .map((line) => line.split('\t').map(escapeControls).join('\t'));
  return changes.length === 0 ? 'No fix was applied.' : lines.join('\n');
}
