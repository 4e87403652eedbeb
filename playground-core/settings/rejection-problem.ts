import {
  appendValue,
  code,
  fieldName,
  isObject,
  removeValue,
  setValue,
  valueAt,
  type FieldPath,
  type JsonObject,
  type Problem,
  type Repair,
  type Span,
} from '../base/index.ts';
import { isHookEvent } from '../catalog/index.ts';
import { settingsProblem } from './codes.ts';
import type { Cost, Rejection } from './rejection.ts';

/** A file whose text is a JSON object. */
export interface Parsed {
  text: string;
  json: JsonObject;
  spanAt: (path: FieldPath) => Span | undefined;
}

/** A wrong value is removed only when it is empty. Any other says something that its writer would lose. */
function repairOf({ path, meant }: Rejection, { text, json }: Parsed): Repair | undefined {
  const name = code(fieldName(path));
  if (meant !== undefined) {
    const label = Array.isArray(meant)
      ? `Put the value of ${name} in a list`
      : `Set ${name} to ${code(JSON.stringify(meant), 40)}`;
    return { label, repair: () => setValue(text, path, meant) };
  }
  const [key, , , last] = path;
  const parent = valueAt(json, path.slice(0, -1));
  if (key === 'hooks' && last === 'hooks' && path.length === 4 && isObject(parent) && 'command' in parent) {
    const { matcher, ...handler } = parent;
    const group = { matcher, hooks: [{ type: 'command', ...handler }] };
    return {
      label: 'Put the handler in a `hooks` list',
      repair: () => setValue(text, path.slice(0, -1), group),
    };
  }
  const groups = valueAt(json, path);
  const hasRoom =
    (json.hooks === undefined || isObject(json.hooks)) &&
    Array.isArray(valueAt(json, ['hooks', ...path]) ?? []);
  if (path.length === 1 && typeof key === 'string' && isHookEvent(key) && Array.isArray(groups) && hasRoom) {
    const move = (moved: string, group: unknown) => appendValue(moved, ['hooks', key], group);
    return {
      label: `Move ${name} into \`hooks\``,
      repair: () => groups.reduce<string>(move, removeValue(text, path)),
    };
  }
  const isEmpty = groups === null || ['""', '[]', '{}'].includes(JSON.stringify(groups));
  return isEmpty ? { label: `Remove the empty ${name}`, repair: () => removeValue(text, path) } : undefined;
}

/** Completes "Claude Code …". */
function consequenceOf({ path, drops, voids, assumes = [], withholds = [] }: Rejection & Cost): string {
  if (voids) return 'ignores the whole file';
  const own = assumes.find((assumed) => fieldName(assumed.path) === fieldName(path));
  if (own) return `takes it as ${code(JSON.stringify(own.value))}`;
  const lost = drops.length === path.length ? 'it' : code(fieldName(drops));
  const ignores = `ignores ${[lost, ...withholds.map((grant) => code(fieldName(grant)))].join(' and ')}`;
  const [only, ...more] = assumes;
  if (!only) return ignores;
  return more.length > 0
    ? `${ignores}, and assumes strict values for its switches`
    : `${ignores}, and takes ${code(fieldName(only.path))} as ${code(JSON.stringify(only.value))}`;
}

export function problemOfRejection(rejection: Rejection & Cost, file: Parsed): Problem {
  const { path, why, drops, voids, claim } = rejection;
  return settingsProblem({
    severity: voids || drops.length < path.length ? 'error' : 'warning',
    code: voids ? 'invalid-value' : 'skipped-value',
    message: `${code(fieldName(path))} ${why}, so Claude Code ${consequenceOf(rejection)}.`,
    span: file.spanAt(path) ?? file.spanAt(path.slice(0, -1)),
    claim,
    ...repairOf(rejection, file),
  });
}

/** Of wrong values, and of repeated and stray keys, this many are reported at a time. */
export const MOST_PROBLEMS = 200;
