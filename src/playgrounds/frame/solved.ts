import type { Diagnostic, Explanation, Failure, Fix } from '#core/view';
import { valueAt } from './field-path.ts';
import type { AnyQuestion } from './playground.ts';
import type { Extras } from './worker/solve.ts';

/** What the worker has said so far, and about which questions. */
export interface Solved {
  /** The last question that had an answer. */
  asked: AnyQuestion;
  answer: Explanation;
  /** The question that `extras` belong to. */
  detailed: AnyQuestion;
  extras: Extras;
  /** Why a later question has no answer. */
  failure?: Failure['error'] & { question: AnyQuestion };
}

/** The answer's diagnostics and those of the details, each once. */
export function diagnosticsOf({ answer, extras, failure }: Solved): Diagnostic[] {
  if (failure)
    return [{ severity: 'error', code: 'no-answer', message: failure.message, field: failure.field }];
  const more = (extras.details as { diagnostics?: Diagnostic[] } | undefined)?.diagnostics ?? [];
  const key = ({ field, code, message }: Diagnostic) => [...field, code, message].join();
  const known = new Set(answer.diagnostics.map(key));
  return [...answer.diagnostics, ...more.filter((diagnostic) => !known.has(key(diagnostic)))];
}

/** A fix replaces whole values, so one that was worked out for earlier text would undo what was typed since. */
export function isOutdated(
  { edits }: Fix,
  { answer, asked, extras, detailed }: Solved,
  question: AnyQuestion,
): boolean {
  const basis = holds(answer, edits) ? asked : holds(extras, edits) ? detailed : question;
  return edits.some(({ field }) => valueAt(basis, field) !== valueAt(question, field));
}

function holds(value: unknown, part: object): boolean {
  return (
    value === part ||
    (typeof value === 'object' && value !== null && Object.values(value).some((inner) => holds(inner, part)))
  );
}
