import type { Diagnostic } from '../base/diagnostic.ts';

/** A diagnostic before it is placed: `in` names the input that it is about, and `repair` gives that input mended. */
export interface Mistake<Input> extends Pick<Diagnostic, 'severity' | 'code' | 'message' | 'claim' | 'span'> {
  in: keyof Input & string;
  repair?: Partial<Input>;
}

/** Checks are listed with the likeliest cause first, because a later one often sees only its symptom. */
export function firstMistake<Context, Found>(
  checks: ((context: Context) => Found | undefined)[],
  context: Context,
): Found | undefined {
  for (const check of checks) {
    const found = check(context);
    if (found) return found;
  }
  return undefined;
}
