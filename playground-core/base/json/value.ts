/** The way to a value inside another, such as `['settings', 'project']`. */
export type FieldPath = (string | number)[];

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(root: unknown, path: FieldPath): unknown {
  return path.reduce(
    (value, key) =>
      typeof value === 'object' && value !== null && Object.hasOwn(value, key)
        ? (value as JsonObject)[key]
        : undefined,
    root,
  );
}

/** A copy without the values at these paths. Lists close up. */
export function without<Value>(value: Value, paths: FieldPath[]): Value {
  if (paths.length === 0 || typeof value !== 'object' || value === null) return value;
  const below = new Map<string, FieldPath[]>();
  for (const [key, ...rest] of paths) {
    const group = below.get(String(key));
    if (group) group.push(rest);
    else below.set(String(key), [rest]);
  }
  const kept = Object.entries(value).flatMap(([key, child]: [string, unknown]) => {
    const rests = below.get(key) ?? [];
    return rests.some((rest) => rest.length === 0) ? [] : [[key, without(child, rests)] as const];
  });
  return (Array.isArray(value) ? kept.map(([, child]) => child) : Object.fromEntries(kept)) as Value;
}

/** Both values in one, or `undefined` where they disagree, so that one would be lost. */
export function merged(first: unknown, last: unknown): unknown {
  if (first === undefined || last === undefined) return first === undefined ? last : first;
  if (Array.isArray(first) && Array.isArray(last)) return [...new Set([...first, ...last])];
  if (!isObject(first) || !isObject(last)) return first === last ? last : undefined;
  const keys = Object.keys({ ...first, ...last });
  const entries = keys.map((key) => [key, merged(valueAt(first, [key]), valueAt(last, [key]))]);
  return entries.some(([, value]) => value === undefined) ? undefined : Object.fromEntries(entries);
}

/** JSON that is the same for equal values, whatever the order of their keys. */
export const canonical = (value: unknown): string =>
  JSON.stringify(value ?? null, (_, inner: unknown) =>
    isObject(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner,
  );

/** A path as people write it: `hooks.Stop[0].matcher`. */
export function fieldName(path: FieldPath): string {
  return path
    .map((key, index) => (typeof key === 'number' ? `[${key}]` : index > 0 ? `.${key}` : key))
    .join('');
}
