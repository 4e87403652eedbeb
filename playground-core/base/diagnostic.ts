import type { ClaimId } from './claim-id.ts';
import { offer, type CheckedFix, type Fix } from './fix.ts';
import type { FieldPath } from './json/value.ts';
import { unlessRefused } from './limits.ts';
import type { Range, Span } from './span.ts';

export type Severity = 'error' | 'warning' | 'info';

/** A problem in the reader's input. */
export interface Diagnostic {
  severity: Severity;
  code: string;
  message: string;
  field: FieldPath;
  span?: Span;
  claim?: ClaimId;
  fix?: CheckedFix;
}

/** How to mend an input, such as a file's text. It gives nothing where that would lose something. */
export interface Repair<Input = string> {
  repair?: (input: Input) => Input | undefined;
  label?: string;
}

/** A diagnostic as a check reports it: `diagnose` places it, and tries its repair. */
export type Problem<Input = string> = Omit<Diagnostic, 'field' | 'fix'> & {
  field?: FieldPath;
} & Repair<Input>;

/** A subject's codes, each with its usual severity and claim, and the line that the manual gives it. Codes are permanent. */
export type Codes = Record<string, readonly [severity: Severity, claim: ClaimId | undefined, finds: string]>;

/** Makes the function by which a subject's checks report. A code that is not registered fails the type check. */
export function reporter<Code extends string, Input>(codes: Record<Code, Codes[string]>) {
  return (
    problem: Omit<Problem<Input>, 'severity'> & { code: Code; severity?: Severity },
  ): Problem<Input> => {
    const [severity, claim] = codes[problem.code];
    return { severity, claim, ...problem };
  };
}

/** Checks are listed with the likeliest cause first, because a later one often sees only its symptom. */
export function firstProblemOf<Subject extends unknown[], Input>(
  checks: ((...subject: Subject) => Problem<Input> | undefined)[],
  ...subject: Subject
): Problem<Input> | undefined {
  for (const check of checks) {
    const problem = check(...subject);
    if (problem) return problem;
  }
  return undefined;
}

/** The input that some problems are about, and how to tell that a repair of it works. */
interface Trial<Input> {
  field: FieldPath;
  input: Input;
  works: (repaired: Input, problem: Problem<Input>) => boolean;
  /** Where the input is not simply the value of `field`. */
  fixOf?: (repaired: Input, problem: Problem<Input>) => Fix | undefined;
}

export function diagnose<Input>(
  problems: Problem<Input>[],
  { field, input, works, fixOf }: Trial<Input>,
): Diagnostic[] {
  return problems.map((problem) => {
    const { severity, code, message, span, claim, repair, label = 'Correct it' } = problem;
    const diagnostic = {
      severity,
      code,
      message,
      field: problem.field ?? field,
      ...(span && { span }),
      ...(claim && { claim }),
    };
    const value = repair && unlessRefused(() => repair(input));
    if (value === undefined) return diagnostic;
    const fix = offer(fixOf ? fixOf(value, problem) : { label, edits: [{ field, value }] }, () =>
      works(value, problem),
    );
    return fix ? { ...diagnostic, fix } : diagnostic;
  });
}

/** For problems that have no repair. */
export const diagnosticsAt = <Input>(field: FieldPath, problems: Problem<Input>[]) =>
  diagnose<undefined>(
    problems.map(({ repair, ...problem }) => problem),
    { field, input: undefined, works: () => false },
  );

/** Each fix carries a copy of its file, so only the first few have one. The rest get theirs as those are fixed. */
export function withFewRepairs<Found extends { repair?: unknown }>(
  problems: Found[],
  { length }: string,
  most = 100,
): Found[] {
  let left = Math.min(most, Math.ceil(1_000_000 / length));
  return problems.map((problem) =>
    !problem.repair || left-- > 0 ? problem : { ...problem, repair: undefined },
  );
}

/** The problems of a file. A repair works if `check` then finds that one no more, or fewer of its kind. */
export function diagnoseFile(
  problems: Problem[],
  { field, text }: { field: FieldPath; text: string },
  check: (text: string) => Problem[],
): Diagnostic[] {
  return diagnose(withFewRepairs(problems, text, 20), {
    field,
    input: text,
    works(repaired, { code, message }) {
      const [before = [], after = []] = [problems, check(repaired)].map((all) =>
        all.filter((one) => one.code === code),
      );
      return after.length < before.length || !after.some((one) => one.message === message);
    },
  });
}

/** The repair that replaces a stretch of a text. */
export function replacing({ start, end }: Range, replacement: string, label: string): Repair {
  return { label, repair: (text) => text.slice(0, start) + replacement + text.slice(end) };
}
