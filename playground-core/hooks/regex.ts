import { code, type FieldPath } from '../explanation.ts';
import { LIMITS, Refusal } from '../limits.ts';

/** Calls `run`, which tests a reader's regular expression, or returns `undefined` if that takes too long. */
export type RegexGuard = (pattern: string, run: () => boolean[]) => boolean[] | undefined;

let guard: RegexGuard = (_, run) => run();

/** The core has no clock, so a host that takes other people's patterns supplies the time limit. */
export function setRegexGuard(next: RegexGuard): void {
  guard = next;
}

/** The only place where a reader's regular expression runs. */
export function testPattern(pattern: string, values: string[], field: FieldPath): boolean[] {
  const results = guard(pattern, () => {
    try {
      const expression = new RegExp(pattern);
      return values.map((value) => expression.test(value));
    } catch {
      throw new Refusal('The regular expression is too large or too new for this JavaScript engine.', field);
    }
  });
  if (results) return results;
  throw new Refusal(
    `The regular expression ${code(pattern)} is too slow: it was stopped after ${LIMITS.regexMilliseconds} ms. Look for a repeat inside a repeat, such as \`(.*)*\`.`,
    field,
  );
}
