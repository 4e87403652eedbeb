import * as z from 'zod';
import type { Explanation, FieldPath } from './explanation.ts';
import { Refusal } from './limits.ts';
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
    .regex(/^\d+\.\d+\.\d+$/, 'expected a Claude Code version such as 2.1.358')
    .default(NEWEST_VERSION),
};

export const callSchema = z.object({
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

/** Builds a kind from its schema and rules. `answer` always receives a measured version. */
export function defineKind<Schema extends z.ZodType<{ version: string }>, Result extends Draft<Explanation>>(
  schema: Schema,
  answer: (question: z.output<Schema>) => Result,
  result: (answer: Result) => string,
): Kind<Schema, Result & { version: string }> {
  function ask(input: unknown): (Result & { version: string }) | Failure {
    const parsed = schema.safeParse(input);
    if (!parsed.success) return invalid(parsed.error);
    const asked = parsed.data.version;
    const version = measuredVersionFor(asked);
    try {
      const draft = answer({ ...parsed.data, version });
      if (version === asked) return { ...draft, version };
      const caveat = { text: `Claude Code ${asked} was not measured. This is the answer for ${version}.` };
      return { ...draft, version, caveats: [caveat, ...draft.caveats] };
    } catch (error) {
      if (error instanceof Refusal) return { error: { message: error.message, field: error.field } };
      throw error;
    }
  }
  return { schema, ask, result };
}

function invalid({ issues: [issue] }: z.ZodError): Failure {
  const field = (issue?.path ?? []).filter((key) => typeof key !== 'symbol');
  return { error: { message: `${field.join('.') || 'question'}: ${issue?.message}`, field } };
}

/** The measured versions that give another result than `answer` to the same question. */
export function otherVersions<Answer extends Explanation>(
  kind: Kind<z.ZodType, Answer>,
  question: object,
  answer: Answer,
): { version: string; result: string; summary: string }[] {
  return MEASURED_VERSIONS.flatMap((version) => {
    const other = version === answer.version ? answer : kind.ask({ ...question, version });
    if (isFailure(other) || kind.result(other) === kind.result(answer)) return [];
    return [{ version, result: kind.result(other), summary: other.summary }];
  });
}
