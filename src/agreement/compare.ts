import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { evaluate, isFailure } from '#core';
import type { Case } from '../claims/evidence.ts';

export interface Disagreement extends Case {
  /** Names the question in `content/disagreements/`. */
  id: string;
  /** The core's values for the fields that were observed. */
  answered: Record<string, unknown>;
}

type Comparison = (answered: unknown, observed: unknown) => boolean;

const MARKER = /MK_[A-Z0-9_]+/g;
const markers = (value: unknown) => [...new Set(JSON.stringify(value ?? '').match(MARKER))].sort();

const sameMarkers: Comparison = (answered, observed) =>
  isDeepStrictEqual(markers(answered), markers(observed));

/** Fields that a recorder cannot observe exactly. Every other field must be equal. */
const COMPARISONS: Record<string, Comparison> = {
  // The recorder finds markers in the model's requests and on the screen; the core returns the texts that hold them.
  modelSees: sameMarkers,
  userSees: sameMarkers,
  firstFire: (answered, observed) =>
    answered === observed || Math.abs(Date.parse(String(answered)) - Date.parse(String(observed))) < 1000,
};

export function questionId(question: Case['question']): string {
  return createHash('sha256').update(JSON.stringify(question)).digest('hex').slice(0, 12);
}

/** Puts recorded questions to the core, and returns those on which it differs from the real CLI. */
export function disagreements(cases: Case[]): Disagreement[] {
  return cases.flatMap(({ question, observed }) => {
    const reply = evaluate(question);
    const answer: Record<string, unknown> = { ...reply };
    const fields = Object.keys(observed);
    const agrees = (field: string) => (COMPARISONS[field] ?? isEqual)(answer[field], observed[field]);
    if (!isFailure(reply) && fields.every(agrees)) return [];
    const answered = isFailure(reply)
      ? answer
      : Object.fromEntries(fields.map((field) => [field, answer[field]]));
    return [{ id: questionId(question), question, observed, answered }];
  });
}

function isEqual(answered: unknown, observed: unknown): boolean {
  return isDeepStrictEqual(answered ?? null, observed ?? null);
}
