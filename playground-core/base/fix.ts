/** A change to the question. Each edit replaces the value at a path, such as `['settings', 'project']`. */
export interface Fix {
  label: string;
  edits: { field: FieldPath; value: unknown }[];
}
export type FieldPath = (string | number)[];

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
