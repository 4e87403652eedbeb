import type { FieldPath } from './json/value.ts';
import { unlessRefused } from './limits.ts';

/** A change to the question. */
export interface Fix {
  label: string;
  edits: Edit[];
}

/** Replaces the value at a path of the question. */
export interface Edit {
  field: FieldPath;
  value: unknown;
}

declare const CHECKED: unique symbol;
/** The only kind of fix that an answer can hold. */
export type CheckedFix = Fix & { readonly [CHECKED]: true };

/** The one way to offer a fix: after it is seen to work. One that takes the input over a limit does not. */
export function offer(fix: Fix | undefined, works: (fix: Fix) => boolean): CheckedFix | undefined {
  return fix && unlessRefused(() => works(fix)) ? (fix as CheckedFix) : undefined;
}

/** The question with a fix applied. The original is left as it was. */
export function applyFix<Question>(question: Question, fix: Fix): Question {
  return fix.edits.reduce((next, { field, value }) => withValue(next, field, value) as Question, question);
}

function withValue(target: unknown, [key, ...rest]: FieldPath, value: unknown): unknown {
  if (key === undefined) return value;
  const next = withValue((target as Record<string | number, unknown> | undefined)?.[key], rest, value);
  return Array.isArray(target)
    ? Object.assign([...(target as unknown[])], { [key]: next })
    : { ...(target as object), [key]: next };
}
