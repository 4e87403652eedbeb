import type { ClaimId } from './claim-id.ts';
import type { Diagnostic } from './diagnostic.ts';
import type { FieldPath } from './json/value.ts';
import { Refusal } from './limits.ts';

/** One step of the reasoning, and the id of the claim that it rests on. */
export interface Step {
  text: string;
  claim: ClaimId;
}

/** Where the answer goes beyond what was measured, or a model would decide. */
export interface Caveat {
  text: string;
  claim?: ClaimId;
}

/** What every answer carries beside its result. Text in backticks is code. */
export interface Explanation {
  /** The measured version that the answer holds for. */
  version: string;
  /** One plain sentence, and a second if the version that was asked for is not measured. */
  summary: string;
  trace: Step[];
  caveats: Caveat[];
  diagnostics: Diagnostic[];
}

/** The reply to a question that cannot be answered. */
export interface Failure {
  error: { message: string; field: FieldPath };
}

export function isFailure(reply: object): reply is Failure {
  return 'error' in reply;
}

/** What a kind's rules return. `defineKind` adds the version. */
export type Draft<Answer> = Omit<Answer, 'version'>;

export const OWN_FAULT = 'Touchstone failed on this input, which is a fault of its own.';

/** What an error that ends an answer says to the reader. */
export function failureOf(error: unknown): Failure {
  if (error instanceof Refusal) return { error: { message: error.message, field: [...error.field] } };
  return { error: { message: `${OWN_FAULT} ${error instanceof Error ? error.message : ''}`, field: [] } };
}
