import { isDeepStrictEqual } from 'node:util';

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function holds(seen: unknown, item: unknown): boolean {
  return typeof seen === 'string'
    ? seen.includes(String(item))
    : (seen as unknown[]).some((one) => isDeepStrictEqual(one, item));
}

const shown = (value: unknown) => JSON.stringify(value) ?? 'nothing';
const isCollection = (seen: unknown) => typeof seen === 'string' || Array.isArray(seen);

/** A miss names only the items at fault, so that releases which differ in other items count as the same. */
const membership = (wanted: boolean) => (seen: unknown, items: unknown) => {
  if (!isCollection(seen)) return `expected text or a list, saw ${shown(seen)}`;
  const wrong = [items].flat().filter((item) => holds(seen, item) !== wanted);
  return wrong.length > 0 && `${wanted ? 'lacks' : 'has'} ${shown(wrong)}`;
};

const bounded = (sign: number, word: string) => (seen: unknown, bound: unknown) =>
  !(typeof seen === 'number' && sign * seen >= sign * Number(bound)) &&
  `expected at ${word} ${shown(bound)}, saw ${shown(seen)}`;

/** Each says how a value misses, if it does. */
const OPERATORS = new Map<string, (seen: unknown, operand: unknown) => string | false>([
  ['$includes', membership(true)],
  ['$excludes', membership(false)],
  ['$min', bounded(1, 'least')],
  ['$max', bounded(-1, 'most')],
]);

/**
 * Where an observation misses an expectation, one line for each place.
 * Objects need only the expected keys; lists and plain values must be equal.
 */
export function misses(expected: unknown, seen: unknown, path: string[] = []): string[] {
  const miss = (how: string | false) => (how ? [`${path.join('.')}: ${how}`] : []);
  if (!isRecord(expected) || Object.keys(expected).length === 0)
    return miss(!isDeepStrictEqual(expected, seen) && `expected ${shown(expected)}, saw ${shown(seen)}`);
  return Object.entries(expected).flatMap(([key, value]) => {
    const operator = OPERATORS.get(key);
    if (operator) return miss(operator(seen, value));
    return misses(value, isRecord(seen) ? seen[key] : undefined, [...path, key]);
  });
}
