// Edits to a valid JSON text that leave everything else as the reader wrote it.
import type { Node } from 'jsonc-parser';
import { nodeAt, treeOf } from './tree.ts';
import type { FieldPath } from './value.ts';

const endOf = (node: Node) => node.offset + node.length;

function splice(text: string, start: number, end: number, replacement: string): string {
  return text.slice(0, start) + replacement + text.slice(end);
}

const newlineOf = (text: string) => (text.includes('\r\n') ? '\r\n' : '\n');
const indentUnitOf = (text: string) => /\n([ \t]+)/.exec(text)?.[1] ?? '  ';

/** A line break and the indentation of the line that `node` starts on. */
function lineStartOf(text: string, node: Node): string {
  const line = text.slice(text.lastIndexOf('\n', node.offset) + 1, node.offset);
  return newlineOf(text) + (/^[ \t]*/.exec(line)?.[0] ?? '');
}

function spansLines(text: string, node: Node): boolean {
  return text.slice(node.offset, endOf(node)).includes('\n');
}

/** JSON spread over lines that begin with `lineStart`, or on one line without it. */
function render(text: string, value: unknown, lineStart?: string): string {
  const spread = JSON.stringify(value, null, indentUnitOf(text));
  if (lineStart) return spread.replaceAll('\n', lineStart);
  return spread.replace(/,\n[ \t]*/g, ', ').replace(/\n[ \t]*/g, '');
}

function insert(text: string, container: Node, values: unknown[], key?: string): string {
  const label = key === undefined ? '' : `${JSON.stringify(key)}: `;
  const items = (lineStart?: string) =>
    values.map((value) => `${lineStart ?? ' '}${label}${render(text, value, lineStart)}`).join();
  const last = container.children?.at(-1);
  if (last) {
    const lineStart = spansLines(text, container) ? lineStartOf(text, last) : undefined;
    return splice(text, endOf(last), endOf(last), `,${items(lineStart)}`);
  }
  const outer = lineStartOf(text, container);
  const spread = !container.parent || spansLines(text, container);
  return splice(
    text,
    container.offset + 1,
    endOf(container) - 1,
    spread ? items(outer + indentUnitOf(text)) + outer : items().trimStart(),
  );
}

export function replaceNode(text: string, node: Node, value: unknown): string {
  const lineStart = spansLines(text, node) ? lineStartOf(text, node) : undefined;
  return splice(text, node.offset, endOf(node), render(text, value, lineStart));
}

/** Removes an array's item or an object's property, with its comma. */
export function removeNode(text: string, node: Node): string {
  const item = node.parent?.type === 'property' ? node.parent : node;
  const container = item.parent;
  if (!container?.children) return text;
  const index = container.children.indexOf(item);
  const [before, after] = [container.children[index - 1], container.children[index + 1]];
  if (before) return splice(text, endOf(before), endOf(item), '');
  if (after) return splice(text, item.offset, after.offset, '');
  return splice(text, container.offset + 1, endOf(container) - 1, '');
}

/** Sets the value at a path, and makes whatever leads to it. */
export function setValue(text: string, path: FieldPath, value: unknown): string {
  const root = treeOf(text);
  if (!root) return setValue('{}\n', path, value);
  const existing = nodeAt(root, path);
  if (existing) return replaceNode(text, existing, value);
  const [parentPath, key] = [path.slice(0, -1), path.at(-1)];
  const parent = nodeAt(root, parentPath);
  if (typeof key === 'string') {
    return parent?.type === 'object'
      ? insert(text, parent, [value], key)
      : setValue(text, parentPath, { [key]: value });
  }
  return parent?.type === 'array' ? insert(text, parent, [value]) : setValue(text, parentPath, [value]);
}

/** Adds values to the end of the list at a path. */
export function appendValue(text: string, path: FieldPath, ...values: unknown[]): string {
  const list = nodeAt(treeOf(text), path);
  return list?.type === 'array' ? insert(text, list, values) : setValue(text, path, values);
}

export function removeValue(text: string, path: FieldPath): string {
  const node = nodeAt(treeOf(text), path);
  return node ? removeNode(text, node) : text;
}

export function renameKey(text: string, path: FieldPath, name: string): string {
  const key = nodeAt(treeOf(text), path)?.parent?.children?.[0];
  return key ? replaceNode(text, key, name) : text;
}
