import type { Diagnostic } from '../base/diagnostic.ts';
import type { FieldPath } from '../base/fix.ts';

/** A diagnostic whose fix, a new text for the file, is worked out only if it will be offered. */
export interface Problem extends Omit<Diagnostic, 'field' | 'fix'> {
  /** `text` gives nothing where the repair turns out to lose something. */
  repair?: { label: string; text: () => string | undefined };
}

/** Of wrong values and of repeated keys, this many are reported at a time. */
export const MOST_PROBLEMS = 200;

/** Each fix carries a copy of the file, so only the first few have one. The rest get theirs as those are fixed. */
const FIXES = { most: 100, characters: 1_000_000 };

export function toDiagnostics(
  problems: Problem[],
  { field, text }: { field: FieldPath; text: string },
): Diagnostic[] {
  let fixesLeft = Math.min(FIXES.most, Math.ceil(FIXES.characters / text.length));
  return problems.map(({ repair, ...problem }) => {
    const value = repair && fixesLeft-- > 0 ? repair.text() : undefined;
    return repair && value !== undefined
      ? { ...problem, field, fix: { label: repair.label, edits: [{ field, value }] } }
      : { ...problem, field };
  });
}
