import type { Node } from 'jsonc-parser';
import * as z from 'zod';
import type { FieldPath } from '../explanation.ts';
import { isHookEvent } from '../hooks/events.ts';
import { MEASURED_VERSIONS } from '../versions/measured.ts';
import { keyOf, refuseOverLimits, treeOf } from './json-tree.ts';
import { isObject, type JsonObject } from './json-value.ts';
import { permissionKeys } from './keys/permissions.ts';
import { textOf } from './load.ts';
import type { SettingsSource } from './scopes.ts';
import { parseJson, syntaxProblemOf, tidy } from './syntax.ts';
import { holdsOnlyBrokenGuard, validate } from './validate.ts';

const NEEDED_KEYS = {
  permissions: [
    'permissions',
    'allowManagedPermissionRulesOnly',
    'disableAutoMode',
    'useAutoModeDuringPlan',
    // The answer has a caveat for each of these.
    'hooks',
    'disableAllHooks',
    'sandbox',
    ...Object.keys(permissionKeys.permissions.shape),
  ],
  hooks: ['hooks', 'disableAllHooks', 'allowManagedHooksOnly'],
  context: ['claudeMd', 'claudeMdExcludes', 'autoMemoryEnabled', 'autoMemoryDirectory'],
  skills: [
    'skillListingMaxDescChars',
    'skillListingBudgetFraction',
    'skillOverrides',
    'disableBundledSkills',
  ],
};

/** Strings that select behaviour and say nothing private. */
const STRUCTURAL_KEYS: unknown[] = [
  'type',
  'matcher',
  'if',
  'shell',
  'onFailure',
  'mode',
  'defaultMode',
  'preset',
];

/** Puts a syntax mistake back into trimmed JSON, so that the file is still ignored for the same reason. */
const MISTAKES: Record<string, (json: string) => string> = {
  comment: (json) => `// A comment\n${json}`,
  'code-fence': (json) => `\`\`\`json\n${json}\n\`\`\``,
  'trailing-comma': (json) => json.replace(/\s?\}\s*$/, ',$&'),
};
const cutShort = (json: string) => json.slice(0, json.lastIndexOf('}'));

/** A node's text without the children that `rewrite` gives nothing for. The reader's spacing stays. */
function rebuild(text: string, node: Node, rewrite: (child: Node) => string | undefined): string {
  const children = node.children ?? [];
  const end = (of: Node) => of.offset + of.length;
  const [first, last] = [children[0], children.at(-1)];
  if (!first || !last) return text.slice(node.offset, end(node));
  const kept = children.flatMap((child, index) => {
    const written = rewrite(child);
    return written === undefined ? [] : [written, text.slice(end(child), children[index + 1]?.offset ?? 0)];
  });
  return (
    text.slice(node.offset, first.offset) + kept.slice(0, -1).join('') + text.slice(end(last), end(node))
  );
}

/** Replaces strings by stand-ins that are as valid, and as equal to each other, as the originals. */
function masker(text: string): (node: Node) => string {
  const numbers = new Map<unknown, number>();
  return function mask(node: Node): string {
    const property = node.parent?.type === 'array' ? node.parent.parent : node.parent;
    const key = property && keyOf(property);
    const isKey = node.parent?.type === 'property' && node.parent.children?.[0] === node;
    if (node.type !== 'string' || isKey || STRUCTURAL_KEYS.includes(key)) return rebuild(text, node, mask);
    if (!numbers.has(node.value)) numbers.set(node.value, numbers.size + 1);
    const isAddress = key === 'url' && z.url().safeParse(node.value).success;
    return `"${isAddress ? 'https://example.com/' : ''}left-out-${numbers.get(node.value)}"`;
  };
}

/** Top-level keys that void the file on some version, and so bear on every answer. */
function voidingKeys(json: JsonObject): Set<FieldPath[number] | undefined> {
  const faults = MEASURED_VERSIONS.flatMap((version) => validate(json, 'project', version).faults);
  return new Set(faults.filter(({ voids }) => voids).map(({ path }) => path[0]));
}

/** A malformed hook stops the launch when it is all that a managed file holds, so trimming must not leave it alone. */
function needsCompany(json: JsonObject, needed: string[]): boolean {
  const { hooks, ...others } = json;
  if (!needed.includes('hooks') || Object.keys(others).some((key) => needed.includes(key))) return false;
  return hooks !== undefined && MEASURED_VERSIONS.some((version) => holdsOnlyBrokenGuard({ hooks }, version));
}

function trimJson(text: string, needed: string[]): { text: string; removed: string[] } {
  const [json, root] = [parseJson(text), treeOf(text)];
  if (!isObject(json) || !root) return { text: '{}', removed: ['everything'] };
  const voiding = voidingKeys(json);
  const mask = masker(text);
  const removed = new Set<string>();
  const company = needsCompany(json, needed) ? Object.keys(json).find((key) => key !== 'hooks') : undefined;
  const maskPrivateParts = (node: Node): string => {
    const key = node.type === 'property' ? String(keyOf(node)) : '';
    return key === 'hooks' || key === 'sandbox' || isHookEvent(key)
      ? mask(node)
      : rebuild(text, node, maskPrivateParts);
  };
  const trimmed = rebuild(text, root, (property) => {
    const key = String(keyOf(property));
    const kept = needed.includes(key)
      ? maskPrivateParts(property)
      : voiding.has(key) || key === company
        ? mask(property)
        : undefined;
    if (kept !== text.slice(property.offset, property.offset + property.length)) removed.add(key);
    return kept;
  });
  return {
    text: text.slice(0, root.offset) + trimmed + text.slice(root.offset + root.length),
    removed: [...removed],
  };
}

/**
 * A settings file for a share link, and the top-level keys that it lost in whole or in part. It gives the same
 * answers as the original to questions of the kind that it `needs` to serve.
 */
export function trimSettings(
  source: SettingsSource,
  needs: keyof typeof NEEDED_KEYS,
): { source: SettingsSource; removed: string[] } {
  const original = textOf(source);
  refuseOverLimits(original);
  if (original.trim() === '') return { source, removed: [] };
  const json = parseJson(original);
  const tidied = json === undefined ? tidy(original) : undefined;
  const { text, removed } = trimJson(tidied?.text ?? original, NEEDED_KEYS[needs]);
  if (isObject(json)) return { source: removed.length > 0 ? text : source, removed };
  const mistake = syntaxProblemOf(original).code;
  // Comments are free text, so they never travel.
  if (tidied?.label.includes('comments')) removed.push('comments');
  return { source: removed.length > 0 ? (MISTAKES[mistake] ?? cutShort)(text) : source, removed };
}
