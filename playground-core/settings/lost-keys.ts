// Keys that Claude Code accepts without a word, though what they hold has no effect.
import { getNodePath, getNodeValue, type Node } from 'jsonc-parser';
import { code, spansIn, type FieldPath } from '../explanation.ts';
import { HOOK_EVENTS, isHookEvent } from '../hooks/events.ts';
import { removeNode, removeValue, renameKey, replaceNode, setValue } from './edit.ts';
import type { Parsed } from './fault-problem.ts';
import { keyOf, treeOf } from './json-tree.ts';
import { isObject, nameOf, valueAt } from './json-value.ts';
import { permissionKeys } from './keys/permissions.ts';
import { MOST_PROBLEMS, type Problem } from './problem.ts';
import { isKnownKey } from './schema.ts';

const PERMISSION_KEYS = Object.keys(permissionKeys.permissions.shape);

function merge(first: unknown, last: unknown): unknown {
  if (Array.isArray(first) && Array.isArray(last)) return [...new Set([first, last].flat())];
  if (!isObject(first) || !isObject(last)) return last ?? first;
  return Object.fromEntries(
    Object.keys({ ...first, ...last }).map((key) => [key, merge(first[key], last[key])]),
  );
}

/** Each value that a later one with the same key replaces, and that later one. */
function replacedValues(node: Node): [lost: Node, last: Node][] {
  if (node.type === 'array') return node.children?.flatMap(replacedValues) ?? [];
  const properties = (node.children ?? []).filter((property) => node.parent ?? isKnownKey(keyOf(property)));
  const lastOf = new Map(properties.map((property) => [keyOf(property), property.children?.[1]]));
  return properties.flatMap((property) => {
    const [value, last] = [property.children?.[1], lastOf.get(keyOf(property))];
    if (!value || !last) return [];
    return value === last ? replacedValues(value) : [[value, last]];
  });
}

function duplicateKeys({ text }: Parsed): Problem[] {
  const root = treeOf(text);
  const span = spansIn(text);
  return (root ? replacedValues(root) : []).slice(0, MOST_PROBLEMS).map(([lost, last]) => ({
    severity: 'warning',
    code: 'duplicate-key',
    message: `${code(nameOf(getNodePath(lost)))} is written again on line ${span(last.offset, last.offset).line}, and Claude Code reads only the last one.`,
    span: span(lost.parent?.offset ?? lost.offset, lost.offset + lost.length),
    claim: 'duplicate-settings-key-last-wins',
    repair: {
      label: lost.children ? 'Merge the two' : 'Remove the first',
      // The later edit comes first, so the earlier offsets still hold.
      text: () => removeNode(replaceNode(text, last, merge(getNodeValue(lost), getNodeValue(last))), lost),
    },
  }));
}

function moveValue({ text, json }: Parsed, from: FieldPath, to: FieldPath): string {
  return removeValue(setValue(text, to, merge(valueAt(json, from), valueAt(json, to))), from);
}

function misplacedKeys(file: Parsed): Problem[] {
  const { json, spanAt } = file;
  const homes = (key: string): FieldPath[] => {
    if (PERMISSION_KEYS.includes(key)) return isKnownKey(key) ? [] : [['permissions', key]];
    return isHookEvent(key) && Array.isArray(json[key]) ? [['hooks', key]] : [];
  };
  return Object.keys(json).flatMap((key) =>
    homes(key).map((home) => ({
      severity: 'warning',
      code: 'misplaced-key',
      message: `${code(key)} has no effect at the top level. It belongs at ${code(nameOf(home))}.`,
      span: spanAt([key]),
      claim: 'bare-permissions-block-has-no-effect',
      repair: {
        label: `Move it to ${code(nameOf(home))}`,
        text: () => moveValue(file, [key], home),
      },
    })),
  );
}

/** Keys that differ from a known one only in case, a separator or a final `s`. */
function misspeltKeys(file: Parsed, parent: FieldPath, known: readonly string[]): Problem[] {
  const { text, json, spanAt } = file;
  const object = valueAt(json, parent);
  if (!isObject(object)) return [];
  const stem = (key: string) => key.toLowerCase().replace(/[-_ ]|s$/g, '');
  const byStem = new Map(known.map((name) => [stem(name), name]));
  return Object.keys(object).flatMap((key) => {
    const meant = byStem.get(stem(key));
    if (meant === undefined || meant === key) return [];
    const path = [...parent, key];
    return {
      severity: 'warning',
      code: 'misspelt-key',
      message: `${code(nameOf(path))} has no effect. The key is ${code(meant)}.`,
      span: spanAt(path),
      claim: 'unknown-settings-key-is-ignored',
      repair: {
        label: `Rename it to ${code(meant)}`,
        text: () =>
          Object.hasOwn(object, meant)
            ? moveValue(file, path, [...parent, meant])
            : renameKey(text, path, meant),
      },
    };
  });
}

/** The decoder leaves U+FFFD where a file has a byte that is not UTF-8. */
function lostLetters({ text }: Parsed): Problem[] {
  const start = text.indexOf('\uFFFD');
  if (start < 0) return [];
  const message =
    'A letter here was not saved as UTF-8, so a rule that holds it cannot match. Type it again and save the file as UTF-8.';
  return [
    {
      severity: 'warning',
      code: 'encoding',
      message,
      span: spansIn(text)(start, start + 1),
      claim: 'non-ascii-rules-need-utf8',
    },
  ];
}

export function lostKeyProblems(file: Parsed): Problem[] {
  return [
    ...lostLetters(file),
    ...duplicateKeys(file),
    ...misplacedKeys(file),
    ...misspeltKeys(file, [], ['permissions', 'hooks']),
    ...misspeltKeys(file, ['permissions'], PERMISSION_KEYS),
    ...misspeltKeys(file, ['hooks'], HOOK_EVENTS),
  ];
}
