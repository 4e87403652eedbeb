import type * as z from 'zod';
import { code } from '../explanation.ts';
import type { Fault } from './fault.ts';
import { isObject, valueAt, type JsonObject } from './json-value.ts';
import { settingsFileSchema } from './schema.ts';

const TYPE_NAMES: Record<string, string> = {
  array: 'a list',
  boolean: '`true` or `false`',
  int: 'a whole number',
  number: 'a number',
  object: 'an object',
  record: 'an object',
  string: 'a string',
};

function choicesOf(issue: z.core.$ZodIssue): unknown[] | undefined {
  if (issue.code === 'invalid_value') return issue.values;
  return 'options' in issue && Array.isArray(issue.options) ? issue.options : undefined;
}

function expectation(issue: z.core.$ZodIssue): string {
  const choices = choicesOf(issue)?.map((choice) => code(JSON.stringify(choice)));
  if (choices) return choices.length > 1 ? `one of ${choices.join(', ')}` : choices.join();
  if (issue.code === 'invalid_type') return TYPE_NAMES[issue.expected] ?? issue.expected;
  if (issue.code === 'too_small') return `${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`;
  if (issue.code === 'too_big') return `at most ${issue.maximum}`;
  return issue.code === 'invalid_format' ? 'a full URL' : 'of another type';
}

function meantValue(issue: z.core.$ZodIssue, found: unknown, parent: unknown): unknown {
  const choices = choicesOf(issue) ?? [];
  const expected = issue.code === 'invalid_type' ? issue.expected : undefined;
  if (found === undefined)
    return isObject(parent) && 'command' in parent
      ? choices.find((choice) => choice === 'command')
      : undefined;
  if (found === true && choices.length === 1) return choices[0];
  if (expected === 'array') return typeof found === 'string' || isObject(found) ? [found] : undefined;
  if (issue.path.at(-1) === 'matcher' && Array.isArray(found))
    return found.filter((name) => typeof name === 'string').join('|');
  if (typeof found !== 'string') return undefined;
  if (expected === 'boolean' && /^(true|false)$/i.test(found)) return found.toLowerCase() === 'true';
  if (expected === 'number' && /^[1-9]\d{0,9}$/.test(found)) return Number(found);
  const letters = (name: unknown) => String(name).replace(/[-_ ]/g, '').toLowerCase();
  return choices.find((choice) => letters(choice) === letters(found));
}

/** Every value that the schema rejects. */
export function schemaFaults(root: JsonObject): Fault[] {
  return (settingsFileSchema.safeParse(root).error?.issues ?? []).map((issue) => {
    const path = issue.path.filter((key) => typeof key !== 'symbol');
    const found = valueAt(root, path);
    const problem =
      found === undefined
        ? `is missing and must be ${expectation(issue)}`
        : `must be ${expectation(issue)}, not ${code(JSON.stringify(found), 40)}`;
    return { path, problem, meant: meantValue(issue, found, valueAt(root, path.slice(0, -1))) };
  });
}
