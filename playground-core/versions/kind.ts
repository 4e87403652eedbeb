import * as z from 'zod';
import {
  failureOf,
  firstIssue,
  PLAIN_WORDS,
  refuseOverNesting,
  type Draft,
  type Explanation,
  type Failure,
} from '../base/index.ts';
import { measuredVersionFor, NEWEST_VERSION, whyNotMeasured } from './measured.ts';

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
      const why = whyNotMeasured(asked);
      if (!why) return draft;
      const text = `Claude Code ${why}, so this is the answer for ${version}.`;
      return { ...draft, summary: `${draft.summary} ${text}`, caveats: [{ text }, ...draft.caveats] };
    } catch (error) {
      return failureOf(error);
    }
  }
  return { schema, ask, result };
}
