import * as z from 'zod';
import type { Explanation, FieldPath } from './explanation.ts';
import { firstProblem, PLAIN_WORDS } from './issues.ts';
import { Refusal, refuseOverNesting } from './limits.ts';
import { MEASURED_VERSIONS, measuredVersionFor, NEWEST_VERSION } from './versions/measured.ts';

// The site's content security policy forbids the code that zod would otherwise generate.
z.config({ jitless: true });

/** The reply to a question that cannot be answered. */
export interface Failure {
  error: { message: string; field: FieldPath };
}

export function isFailure(reply: object): reply is Failure {
  return 'error' in reply;
}

/** Fields that every question has. Spread them into a kind's schema. */
export const questionFields = {
  version: z
    .string()
    .regex(/^\d+\.\d+\.\d+$/, 'must be a Claude Code version such as 2.1.358')
    .default(NEWEST_VERSION),
};

export const callSchema = z.strictObject({
  tool: z.string().min(1),
  input: z.record(z.string(), z.unknown()).default({}),
});
export type Call = z.output<typeof callSchema>;

/** What a kind's rules return. `defineKind` adds the version. */
export type Draft<Answer> = Omit<Answer, 'version'>;

export interface Kind<Schema extends z.ZodType, Answer extends Explanation> {
  schema: Schema;
  /** Validates a question and answers it. */
  ask: (question: unknown) => Answer | Failure;
  /** The answer's result in a few words. Two answers with the same result count as the same. */
  result: (answer: Answer) => string;
}

/** Parts of an answer come from caches, which a caller must not be able to change. Strings are not copied. */
function copyOf<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  const copy: Record<string, unknown> = { ...(value as object) };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key]);
  return copy as Value;
}

export const OWN_FAULT = 'Touchstone failed on this input, which is a fault of its own.';

/** What an error that ends an answer says to the reader. */
export function failureOf(error: unknown): Failure {
  if (error instanceof Refusal) return { error: { message: error.message, field: [...error.field] } };
  return { error: { message: `${OWN_FAULT} ${error instanceof Error ? error.message : ''}`, field: [] } };
}

/** Builds a kind from its schema and rules. `answer` always receives a measured version. */
export function defineKind<Schema extends z.ZodType<{ version: string }>, Result extends Draft<Explanation>>(
  schema: Schema,
  answer: (question: z.output<Schema>) => Result,
  result: (answer: Result) => string,
): Kind<Schema, Result & { version: string }> {
  function ask(input: unknown): (Result & { version: string }) | Failure {
    try {
      refuseOverNesting(input);
      const parsed = schema.safeParse(input, PLAIN_WORDS);
      if (!parsed.success) return { error: firstProblem(parsed.error, 'The question') };
      const asked = parsed.data.version;
      const version = measuredVersionFor(asked);
      const draft = copyOf(answer({ ...parsed.data, version }));
      if (version === asked) return { ...draft, version };
      const caveat = { text: `Claude Code ${asked} was not measured. This is the answer for ${version}.` };
      return { ...draft, version, caveats: [caveat, ...draft.caveats] };
    } catch (error) {
      return failureOf(error);
    }
  }
  return { schema, ask, result };
}

/** The first thing that another answer says which this one does not. Its summary may well be the same. */
function differenceOf<Answer extends Explanation>(
  kind: Kind<z.ZodType, Answer>,
  answer: Answer,
  other: Answer,
): string {
  if (other.summary !== answer.summary) return other.summary;
  const clausesOf = (one: Answer) => kind.result(one).split(/, and |, | and /);
  const clauses = clausesOf(other).filter((clause) => !clausesOf(answer).includes(clause));
  return `${(clauses.join(', ') || kind.result(other)).replace(/^./, (first) => first.toUpperCase())}.`;
}

/** The measured versions that give another result than `answer` to the same question. */
export function otherVersions<Answer extends Explanation>(
  kind: Kind<z.ZodType, Answer>,
  question: object,
  answer: Answer,
): { version: string; result: string; summary: string; difference: string }[] {
  return MEASURED_VERSIONS.flatMap((version) => {
    const other = version === answer.version ? answer : kind.ask({ ...question, version });
    if (isFailure(other) || kind.result(other) === kind.result(answer)) return [];
    const difference = differenceOf(kind, answer, other);
    return [{ version, result: kind.result(other), summary: other.summary, difference }];
  });
}
