// What a schema rejects, in plain words.
import type * as z from 'zod';
import { fieldName, type FieldPath } from './json/value.ts';
import { nearestName } from './nearest.ts';
import { code, counted, figure } from './text.ts';

type Issue = z.core.$ZodIssue | z.core.$ZodRawIssue;

const TYPE_NAMES: Record<string, string> = {
  array: 'a list',
  boolean: '`true` or `false`',
  int: 'a whole number',
  number: 'a number',
  object: 'an object',
  record: 'an object',
  string: 'a string',
};

/** What a value is, for a message that must not repeat it. */
export function typeNameOf(value: unknown): string {
  if (value === null || typeof value === 'boolean') return code(String(value));
  return TYPE_NAMES[Array.isArray(value) ? 'array' : typeof value] ?? 'something else';
}

export function choicesOf(issue: Issue): unknown[] | undefined {
  if (issue.code === 'invalid_value') return issue.values;
  return 'options' in issue && Array.isArray(issue.options) ? issue.options : undefined;
}

function amount(limit: number | bigint, origin: string): string {
  const unit = { string: 'character', array: 'item' }[origin];
  return unit ? `${counted(Number(limit), unit)} long` : figure(Number(limit));
}

/** Completes "It must be…". */
export function expectationOf(issue: Issue): string {
  const choices = choicesOf(issue)?.map((choice) => code(JSON.stringify(choice)));
  if (choices) return choices.length > 1 ? `one of ${choices.join(', ')}` : choices.join();
  if (issue.code === 'invalid_type') return TYPE_NAMES[issue.expected] ?? 'left out';
  if (issue.code === 'too_small')
    return `${issue.inclusive ? 'at least' : 'more than'} ${amount(issue.minimum, issue.origin)}`;
  if (issue.code === 'too_big') return `at most ${amount(issue.maximum, issue.origin)}`;
  if (issue.code === 'custom' && issue.message) return issue.message;
  if (issue.code !== 'invalid_format') return 'of another type';
  return issue.format === 'url' ? 'a full URL' : `text of the form ${code(String(issue.pattern))}`;
}

function unknownField(written: string, fields: string[]): string {
  const inside = (field: string) => field.length > 3 && written.toLowerCase().includes(field.toLowerCase());
  const meant = nearestName(written, fields) ?? fields.findLast(inside);
  const hint = meant
    ? `Did you mean ${code(meant)}?`
    : `The fields are ${fields.map((field) => code(field)).join(', ')}`;
  return `is not a field. ${hint}`;
}

/** Parse options under which each message completes a sentence that begins with the field. So must a schema's own. */
export const PLAIN_WORDS: z.core.ParseContext<z.core.$ZodIssue> = {
  error(issue) {
    if (issue.code === 'unrecognized_keys')
      return unknownField(issue.keys[0] ?? '', Object.keys((issue.inst as z.ZodObject).shape));
    return `${issue.input === undefined ? 'is missing and ' : ''}must be ${expectationOf(issue)}`;
  },
};

export const pathOf = ({ path }: z.core.$ZodIssue): FieldPath =>
  path.filter((key) => typeof key !== 'symbol');

/** The first thing wrong, from a parse in `PLAIN_WORDS`. A misspelt field comes before the one that it leaves missing. */
export function firstIssue({ issues }: z.ZodError, whole: string): { message: string; field: FieldPath } {
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const unknown = issue?.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
  const field = issue ? [...pathOf(issue), ...unknown] : [];
  const subject = field.length > 0 ? code(fieldName(field)) : whole;
  return { message: `${subject} ${issue?.message}`.replace(/(?<!\?)$/, '.'), field };
}
