import { isFailure, type Failure } from '../../base/index.ts';
import { isSkillOrAgentPath } from '../../skills/locate.ts';
import type { ProjectAnswer } from './answer.ts';
import { reviewKinds } from './index.ts';
import type { ProjectInput } from './question.ts';

export interface Mended {
  /** Each file that changes, with what was done to it. */
  changes: { file: string; before: string; after: string; fixes: string[] }[];
}

const MOST_FIXES_PER_FILE = 200;

/**
 * Applies a project's fixes: those that cannot loosen anything, or with `mayLoosen` all. A fix replaces its whole file,
 * so each round takes one for each file, and the next round finds what that has uncovered.
 * `answer` is the question's own, where the caller has it.
 */
export function mend(
  question: ProjectInput,
  { mayLoosen = false, answer: known }: { mayLoosen?: boolean; answer?: ProjectAnswer } = {},
): Mended | Failure {
  const { files: original = {}, otherPaths = [] } = question;
  const changes = new Map<string, Mended['changes'][number]>();
  let files = { ...original };
  for (let round = 0; round < MOST_FIXES_PER_FILE; round++) {
    const answer =
      (round === 0 && known) ||
      reviewKinds.project.ask({
        ...question,
        files,
        otherPaths: [...otherPaths, ...Object.keys(original)],
      });
    if (isFailure(answer)) return answer;
    const mended = new Set<string>();
    for (const { fix, isSafe } of answer.diagnostics) {
      const [file, after] = [String(fix?.edits[0]?.field[1]), String(fix?.edits[0]?.value)];
      if (!fix || isSafe === undefined || !(isSafe || mayLoosen) || mended.has(file) || after === files[file])
        continue;
      mended.add(file);
      files[file] = after;
      changes.set(file, {
        file,
        before: original[file] ?? '',
        after,
        fixes: [...(changes.get(file)?.fixes ?? []), fix.label],
      });
    }
    if (mended.size === 0) break;
    // Skills are most of a large project, and one that has no fix now never gets one.
    const isSettled = (file: string) => !mended.has(file) && isSkillOrAgentPath(file);
    files = Object.fromEntries(Object.entries(files).filter(([file]) => !isSettled(file)));
  }
  return { changes: [...changes.values()] };
}
