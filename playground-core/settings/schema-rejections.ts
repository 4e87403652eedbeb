import type * as z from 'zod';
import {
  choicesOf,
  code,
  expectationOf,
  isObject,
  nearestName,
  pathOf,
  typeNameOf,
  valueAt,
  type JsonObject,
} from '../base/index.ts';
import { settingsFileSchema } from '../catalog/index.ts';
import type { Rejection } from './rejection.ts';

function meantValue(issue: z.core.$ZodIssue, found: unknown, parent: unknown): unknown {
  const choices = choicesOf(issue) ?? [];
  const expected = issue.code === 'invalid_type' ? issue.expected : undefined;
  if (found === undefined)
    return isObject(parent) && 'command' in parent
      ? choices.find((choice) => choice === 'command')
      : undefined;
  if (found === true && choices.length === 1) return choices[0];
  if (expected === 'array') {
    const holdsGroups = issue.path[0] === 'hooks' && issue.path.length < 5;
    return (holdsGroups ? isObject(found) : typeof found === 'string') ? [found] : undefined;
  }
  if (issue.path.at(-1) === 'matcher' && Array.isArray(found))
    return found.length > 0 && found.every((name) => typeof name === 'string') ? found.join('|') : undefined;
  if (typeof found !== 'string') return undefined;
  if (expected === 'boolean' && /^(true|false)$/i.test(found)) return found.toLowerCase() === 'true';
  if ((expected === 'number' || expected === 'int') && /^[1-9]\d{0,9}$/.test(found)) return Number(found);
  return nearestName(
    found,
    choices.filter((choice) => typeof choice === 'string'),
  );
}

/** A value can be a secret, so it is repeated only where it is a wrong choice or a number out of range. */
function nameOfFound(issue: z.core.$ZodIssue, found: unknown): string {
  const isOutOfRange = typeof found === 'number' && issue.code.startsWith('too_');
  if (isOutOfRange || (typeof found === 'string' && choicesOf(issue))) return code(JSON.stringify(found), 40);
  return issue.code === 'invalid_format' ? 'this text' : typeNameOf(found);
}

/** Every value that the schema rejects. */
export function schemaRejections(root: JsonObject): Rejection[] {
  return (settingsFileSchema.safeParse(root).error?.issues ?? []).map((issue) => {
    const path = pathOf(issue);
    const found = valueAt(root, path);
    const why =
      found === undefined
        ? `is missing and must be ${expectationOf(issue)}`
        : `must be ${expectationOf(issue)}, not ${nameOfFound(issue, found)}`;
    return { path, why, meant: meantValue(issue, found, valueAt(root, path.slice(0, -1))) };
  });
}
