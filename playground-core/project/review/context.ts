// What every part of a review works with.
import { diagnosticsAt, Refusal, type Caveat, type FieldPath, type Problem } from '../../base/index.ts';
import { behaviourOf, type Behaviour } from '../../versions/index.ts';
import type { Found, HookToRun } from './answer.ts';
import { Checkout } from './checkout.ts';
import { reviewProblem } from './codes.ts';
import { layoutOf, type Layout } from './layout.ts';
import type { ProjectQuestion } from './question.ts';

export class Review {
  readonly question: ProjectQuestion;
  readonly version: string;
  readonly behaviour: Behaviour;
  readonly checkout: Checkout;
  readonly layout: Layout;
  /** By text, so that each is given once. */
  readonly caveats = new Map<string, Caveat>();
  readonly hooksToRun = new Map<string, HookToRun>();
  readonly counts = { rules: 0, expectations: 0 };

  constructor(question: ProjectQuestion, checkout = new Checkout(question)) {
    this.question = question;
    this.version = question.version;
    this.behaviour = behaviourOf(question.version);
    this.checkout = checkout;
    this.layout = layoutOf(checkout);
  }

  caveat(caveat: Caveat): void {
    this.caveats.set(caveat.text, caveat);
  }

  /** Problems of one file that have no repair. */
  at(path: string, ...problems: Problem[]): Found[] {
    return diagnosticsAt(this.checkout.field(path), problems);
  }

  /** Checks a file's text. One that is over a limit is a finding, and the review goes on. */
  inFile(path: string, check: (text: string, field: FieldPath) => Found[]): Found[] {
    const [text, field] = [this.checkout.text(path), this.checkout.field(path)];
    return text === undefined ? [] : withinLimits(field, () => check(text, field));
  }
}

export function withinLimits(field: FieldPath, check: () => Found[]): Found[] {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return diagnosticsAt(field, [reviewProblem({ code: 'not-checked', message: error.message })]);
  }
}

/** A diagnostic of another kind's question, with its fields as they are in this one. */
export function placed(found: Found, fieldFor: (field: FieldPath) => FieldPath): Found {
  const { field, fix } = found;
  const edits = fix?.edits.map((edit) => ({ ...edit, field: fieldFor(edit.field) }));
  return { ...found, field: fieldFor(field), ...(fix && edits && { fix: { ...fix, edits } }) };
}
