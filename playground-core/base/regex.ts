import { RegExpParser, type AST } from '@eslint-community/regexpp';
import type { FieldPath } from './json/value.ts';
import { LIMITS, Refusal } from './limits.ts';
import { code } from './text.ts';

/** Calls `run`, which tests a reader's regular expression, or returns `undefined` if that takes too long. */
export type RegexGuard = (pattern: string, run: () => boolean[]) => boolean[] | undefined;

let guard: RegexGuard = (_, run) => run();

/** The core has no clock, so a host that takes other people's patterns supplies the time limit. */
export function setRegexGuard(next: RegexGuard): void {
  guard = next;
}

/** Some tens of milliseconds' work at the very most. */
const HARMLESS_STEPS = 5_000_000;

/** At most how many ways there are to try a part of an expression, at one place in a text of this length. */
function waysThrough(node: AST.Pattern | AST.Element, length: number): number {
  if ('alternatives' in node) {
    const through = ({ elements }: AST.Alternative) =>
      elements.reduce((ways, element) => ways * waysThrough(element, length), 1);
    return node.alternatives.reduce((ways, alternative) => ways + through(alternative), 0);
  }
  if (node.type !== 'Quantifier') return 1;
  const repeats = Math.max(node.min, Math.min(node.max, length));
  return (repeats + 1) * waysThrough(node.element, length) ** repeats;
}

/** Nearly every real matcher is harmless. Those are never timed, so a stalled machine cannot fail them. */
function isHarmless(pattern: string, values: string[]): boolean {
  const longest = values.reduce((most, value) => Math.max(most, value.length), 1);
  const ways = waysThrough(new RegExpParser().parsePattern(pattern, 0, pattern.length, {}), longest);
  return ways * longest * values.length + pattern.length ** 2 <= HARMLESS_STEPS;
}

/** The only place where a reader's regular expression runs. It must be a valid one, made from what was `written`. */
export function testPattern(
  pattern: string,
  values: string[],
  field: FieldPath,
  written = pattern,
): boolean[] {
  const run = () => {
    try {
      const expression = new RegExp(pattern);
      return values.map((value) => expression.test(value));
    } catch {
      throw new Refusal('The regular expression is too large or too new for this JavaScript engine.', field);
    }
  };
  const results = isHarmless(pattern, values) ? run() : guard(pattern, run);
  if (results) return results;
  throw new Refusal(
    `The ${written === pattern ? 'regular expression' : 'pattern'} ${code(written)} is too slow: it was stopped after ${LIMITS.regexMilliseconds} ms. Look for a repeat inside a repeat, such as \`(.*)*\`.`,
    field,
  );
}
