import type { FieldPath } from '../base/fix.ts';
import { appendValue, removeValue, setValue } from '../base/json/edit.ts';
import { fieldName, isObject, valueAt, type JsonObject } from '../base/json/value.ts';
import type { Span } from '../base/span.ts';
import { code } from '../base/text.ts';
import { isHookEvent } from '../catalog/hook-events.ts';
import type { Cost, Fault } from './fault.ts';
import type { Problem } from './problem.ts';

/** A file whose text is a JSON object. */
export interface Parsed {
  text: string;
  json: JsonObject;
  spanAt: (path: FieldPath) => Span | undefined;
}

/** A wrong value is removed only when it is empty. Any other says something that its writer would lose. */
function repairOf({ path, meant }: Fault, { text, json }: Parsed): Problem['repair'] {
  const name = code(fieldName(path));
  if (meant !== undefined) {
    const label = Array.isArray(meant)
      ? `Put the value of ${name} in a list`
      : `Set ${name} to ${code(JSON.stringify(meant), 40)}`;
    return { label, text: () => setValue(text, path, meant) };
  }
  const [key, , , last] = path;
  const parent = valueAt(json, path.slice(0, -1));
  if (key === 'hooks' && last === 'hooks' && path.length === 4 && isObject(parent) && 'command' in parent) {
    const { matcher, ...handler } = parent;
    const group = { matcher, hooks: [{ type: 'command', ...handler }] };
    return {
      label: 'Put the handler in a `hooks` list',
      text: () => setValue(text, path.slice(0, -1), group),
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
      text: () => groups.reduce<string>(move, removeValue(text, path)),
    };
  }
  const isEmpty = groups === null || ['""', '[]', '{}'].includes(JSON.stringify(groups));
  return isEmpty ? { label: `Remove the empty ${name}`, text: () => removeValue(text, path) } : undefined;
}

export function problemOfFault(fault: Fault & Cost, file: Parsed): Problem {
  const { path, problem, drops, voids, claim } = fault;
  const lost = voids ? 'the whole file' : drops.length === path.length ? 'it' : code(fieldName(drops));
  return {
    severity: voids || drops.length < path.length ? 'error' : 'warning',
    code: voids ? 'invalid-value' : 'skipped-value',
    message: `${code(fieldName(path))} ${problem}, so Claude Code ignores ${lost}.`,
    span: file.spanAt(path) ?? file.spanAt(path.slice(0, -1)),
    claim,
    repair: repairOf(fault, file),
  };
}
