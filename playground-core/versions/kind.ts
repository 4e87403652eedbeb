import * as z from 'zod';
import {
  capitalised,
  failureOf,
  firstIssue,
  isFailure,
  PLAIN_WORDS,
  refuseOverNesting,
  type Draft,
  type Explanation,
  type Failure,
} from '../base/index.ts';
import { MEASURED_VERSIONS, measuredVersionFor, NEWEST_VERSION } from './measured.ts';

/** Fields that every question has. Spread them into a kind's schema. */
export const questionFields = {
  version: z
    .string()
    .regex(/^\d+\.\d+\.\d+$/, 'must be a Claude Code version such as 2.1.358')
    .default(NEWEST_VERSION),
};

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
      if (!parsed.success) return { error: firstIssue(parsed.error, 'The question') };
      const asked = parsed.data.version;
      const version = measuredVersionFor(asked);
      const draft = Object.assign(copyOf(answer(Object.assign(parsed.data, { version }))), { version });
      if (version === asked) return draft;
      const caveat = { text: `Claude Code ${asked} was not measured. This is the answer for ${version}.` };
      return { ...draft, caveats: [caveat, ...draft.caveats] };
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
  return `${capitalised(clauses.join(', ') || kind.result(other))}.`;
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
