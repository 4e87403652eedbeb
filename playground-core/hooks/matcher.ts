import * as z from 'zod';
import type { Diagnostic } from '../base/diagnostic.ts';
import type { Fix } from '../base/fix.ts';
import { spansIn } from '../base/span.ts';
import { defineKind, questionFields } from '../versions/kind.ts';
import { behaviourOf } from '../versions/table.ts';
import { explainExpression } from './expression.ts';
import type { Selector } from './matcher-mistakes.ts';
import { acceptedNames, readMatcher } from './reading.ts';
import { knownValues, occurrenceFields, repairLabel, select, selectorMistakes } from './selector.ts';

const schema = z.strictObject({
  kind: z.literal('matcher'),
  ...questionFields,
  ...occurrenceFields,
  matcher: z
    .string()
    .nullish()
    .transform((text) => text ?? ''),
  if: z.string().default(''),
});

const FIELD = ['matcher'];

/** A question holds one hook, so a repair that takes several is not offered. */
function fixOf(repair: Partial<Selector>[]): Fix | undefined {
  const [hook, ...others] = repair;
  if (!hook || others.length > 0) return undefined;
  const edits = Object.entries(hook).map(([name, value]) => ({ field: [name], value }));
  return { label: repairLabel(repair), edits };
}

function answer(question: z.output<typeof schema>) {
  const { event, matcher } = question;
  const selector = { matcher, if: question.if };
  const reading = readMatcher(event, matcher, FIELD);
  const known = knownValues(question);
  const accepted = acceptedNames(reading, event, known, FIELD);
  const { fires, reason, trace, caveats } = select(question, selector, FIELD);
  const diagnostics = selectorMistakes(event, selector, known, FIELD).map(
    ({ in: key, repair, ...mistake }): Diagnostic => ({
      ...mistake,
      field: [key],
      span:
        key === 'matcher' && reading.as === 'invalid'
          ? spansIn(matcher)(reading.offset, reading.offset + 1)
          : undefined,
      fix: repair && fixOf(repair),
    }),
  );
  return {
    fires,
    reading,
    /** Whether the matcher alone, without `if`, accepts each value of the event. */
    values: known
      .map((value, index) => ({ value, matches: accepted[index] !== undefined }))
      .filter(({ value }) => !behaviourOf(question.version).missingTools.includes(value)),
    expression: reading.as === 'regex' ? explainExpression(matcher) : [],
    summary: `The hook ${fires ? 'runs' : 'does not run'}, because ${reason}.`,
    trace,
    caveats,
    diagnostics,
  };
}

export const matcherKind = defineKind(schema, answer, ({ fires }) => (fires ? 'fires' : 'does not fire'));
