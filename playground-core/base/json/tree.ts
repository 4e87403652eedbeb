import { parseTree, visit, type Node } from 'jsonc-parser';
import { LIMITS, refuseOver, refuseOverBytes, tooDeep } from '../limits.ts';
import type { FieldPath } from './value.ts';

/** The parser recurses, and keeps a node for each value, so these are checked before anything else reads the text. */
export function refuseOverLimits(text: string, field: FieldPath = []): void {
  refuseOverBytes(text, LIMITS.settingsBytes, 'The file', field);
  const hasFewBrackets = text.split(/[[{]/, LIMITS.nestingDepth + 1).length <= LIMITS.nestingDepth;
  if (hasFewBrackets && text.length <= LIMITS.valuesPerFile) return;
  let [depth, values] = [0, 0];
  const count = () => refuseOver(++values, LIMITS.valuesPerFile, 'The file', 'values', field);
  const enter = () => {
    count();
    if (++depth > LIMITS.nestingDepth) throw tooDeep('The file', field);
  };
  const leave = () => void depth--;
  visit(text, {
    onLiteralValue: count,
    onError: count,
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
  });
}

/** A byte-order mark becomes a space, which keeps every offset. */
export function blankByteOrderMark(text: string): string {
  return text.replace(/^\uFEFF/, ' ');
}

let latest: { text: string; tree: Node | undefined } | undefined;

/** The latest tree is kept, because every fix for a file starts from the same text. */
export function treeOf(text: string): Node | undefined {
  if (latest?.text !== text) latest = { text, tree: parseTree(blankByteOrderMark(text)) };
  return latest.tree;
}

export function keyOf(property: Node): unknown {
  return property.children?.[0]?.value;
}

const properties = new WeakMap<Node, Map<unknown, Node | undefined>>();

function propertiesOf(node: Node): Map<unknown, Node | undefined> {
  const known =
    properties.get(node) ?? new Map(node.children?.map((child) => [keyOf(child), child.children?.[1]]));
  properties.set(node, known);
  return known;
}

/** The node at a path. Of two equal keys the last one counts, as in `JSON.parse`. */
export function nodeAt(root: Node | undefined, path: FieldPath): Node | undefined {
  return path.reduce<Node | undefined>((node, key) => {
    if (node?.type === 'array') return typeof key === 'number' ? node.children?.[key] : undefined;
    return node && propertiesOf(node).get(key);
  }, root);
}

/** Each value that a later one with the same key replaces, and that later one. `counts` chooses among the top-level keys. */
export function replacedValues(
  node: Node,
  counts: (key: unknown) => boolean = () => true,
): [lost: Node, last: Node][] {
  if (node.type === 'array') return node.children?.flatMap((item) => replacedValues(item)) ?? [];
  const properties = (node.children ?? []).filter((property) => counts(keyOf(property)));
  return properties.flatMap((property) => {
    const [value, last] = [property.children?.[1], propertiesOf(node).get(keyOf(property))];
    if (!value || !last) return [];
    return value === last ? replacedValues(value) : [[value, last]];
  });
}
