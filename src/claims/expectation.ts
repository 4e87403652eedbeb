import { isDeepStrictEqual } from 'node:util';

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function holds(seen: unknown, item: unknown): boolean {
  return typeof seen === 'string'
    ? seen.includes(String(item))
    : (seen as unknown[]).some((one) => isDeepStrictEqual(one, item));
}

const isCollection = (seen: unknown) => typeof seen === 'string' || Array.isArray(seen);

const OPERATORS = new Map<string, (seen: unknown, operand: unknown) => boolean>([
  ['$includes', (seen, items) => isCollection(seen) && [items].flat().every((item) => holds(seen, item))],
  ['$excludes', (seen, items) => isCollection(seen) && ![items].flat().some((item) => holds(seen, item))],
  ['$min', (seen, bound) => typeof seen === 'number' && seen >= Number(bound)],
  ['$max', (seen, bound) => typeof seen === 'number' && seen <= Number(bound)],
]);

/**
 * Where an observation misses an expectation, one line for each place.
 * Objects need only the expected keys; lists and plain values must be equal.
 */
export function misses(expected: unknown, seen: unknown, path: string[] = []): string[] {
  const miss = [
    `${path.join('.')}: expected ${JSON.stringify(expected)}, saw ${JSON.stringify(seen) ?? 'nothing'}`,
  ];
  if (!isRecord(expected) || Object.keys(expected).length === 0)
    return isDeepStrictEqual(expected, seen) ? [] : miss;
  return Object.entries(expected).flatMap(([key, value]) => {
    const operator = OPERATORS.get(key);
    if (operator) return operator(seen, value) ? [] : miss;
    return misses(value, isRecord(seen) ? seen[key] : undefined, [...path, key]);
  });
}
