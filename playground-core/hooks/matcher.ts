import * as z from 'zod';
import { spansIn } from '../base/index.ts';
import { behaviourOf, defineKind, questionFields } from '../versions/index.ts';
import { selectorDiagnostics, selectorProblems } from './checks/selector.ts';
import type { Selector } from './checks/selector-codes.ts';
import { explainExpression } from './expression.ts';
import { acceptedNames, readMatcher } from './reading.ts';
import { knownValues, occurrenceFields, select } from './selector.ts';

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
const editsFor = ([hook = {}, ...others]: Partial<Selector>[]) =>
  others.length > 0 ? undefined : Object.entries(hook).map(([name, value]) => ({ field: [name], value }));

function answer(question: z.output<typeof schema>) {
  const { event, matcher } = question;
  const selector = { matcher, if: question.if };
  const reading = readMatcher(event, matcher, FIELD);
  const known = knownValues(question);
  const accepted = acceptedNames(reading, event, known, FIELD);
  const { fires, reason, trace, caveats } = select(question, selector, FIELD);
  const hook = { event, selector, known, field: FIELD };
  const problems = selectorProblems(hook);
  const span = reading.as === 'invalid' ? spansIn(matcher)(reading.offset, reading.offset + 1) : undefined;
  const diagnostics = [
    ...(problems.matcher
      ? selectorDiagnostics(hook, 'matcher', { ...problems.matcher, span }, editsFor)
      : []),
    ...(problems.if ? selectorDiagnostics(hook, 'if', { ...problems.if, field: ['if'] }, editsFor) : []),
  ];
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
