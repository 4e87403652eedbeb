// Keys that are near a real one, or are real but in the wrong place. One that is merely unknown may be new.
import {
  code,
  fieldName,
  isObject,
  lettersOf,
  merged,
  nearestName,
  parseJson,
  removeValue,
  renameKey,
  setValue,
  valueAt,
  type FieldPath,
  type JsonObject,
  type Problem,
} from '../base/index.ts';
import { isHookEvent, KNOWN_KEYS, KNOWN_PATHS, type KnownKeys } from '../catalog/index.ts';
import { settingsProblem } from './codes.ts';
import { MOST_PROBLEMS, type Parsed } from './rejection-problem.ts';
import { schemaRejections } from './schema-rejections.ts';

/** What flags, older files and other tools call the keys of `permissions`. */
const OTHER_NAMES: [RegExp, string][] = [
  [/^(den(y|ied)|disallow(ed)?|block(ed)?|forbid(den)?|black)(list|tools|commands|rules)?$/, 'deny'],
  [/^(allow(ed)?|approved?|white)(list|tools|commands|rules)?$/, 'allow'],
  [/^(ask(ed)?|confirm)(list|tools|commands|rules)?$/, 'ask'],
  [/^(default)?permissionmode$/, 'defaultMode'],
];

/** Nested keys that are common words, which other tools put at the top level for purposes of their own. */
const isCommonWord = (key: string) => /^[a-z]+$/.test(key) && !KNOWN_KEYS.get('permissions')?.has(key);

/** By name, the keys outside any list. Of two with one name, the shallower. */
const HOMES = new Map(
  KNOWN_PATHS.filter((path) => path[0] !== 'hooks' || path.length <= 2)
    .filter((path) => path.length === 1 || !isCommonWord(path.at(-1) ?? ''))
    .toReversed()
    .map((path) => [path.at(-1), path]),
);
const SECTIONS_WITH_GUESTS = ['', 'permissions', 'hooks', 'sandbox'];

interface Stray {
  path: FieldPath;
  /** Where its value was meant to go: one place, or one in each handler of a group. */
  homes: FieldPath[];
}

function homesInHook(parent: FieldPath, key: string, object: JsonObject, known: KnownKeys): FieldPath[] {
  if (parent.length === 5) return key === 'matcher' ? [[...parent.slice(0, 3), key]] : [];
  const isOfHandler = known.get('hooks')?.has(key) && Array.isArray(object.hooks) && key !== 'type';
  return isOfHandler ? (object.hooks as unknown[]).map((_, index) => [...parent, 'hooks', index, key]) : [];
}

function homesOf(parent: FieldPath, key: string, object: JsonObject, known: KnownKeys): FieldPath[] {
  const section = parent.join('.');
  const inHook = parent[0] === 'hooks' && parent.length > 2 ? homesInHook(parent, key, object, known) : [];
  if (inHook.length > 0) return inHook;
  const home = SECTIONS_WITH_GUESTS.includes(section) ? HOMES.get(key) : undefined;
  if (home) return isHookEvent(key) && !Array.isArray(object[key]) ? [] : [home];
  const near = nearestName(key, [...known.keys()]);
  // `mode` is one slip from `model`, and as likely to be someone's own key.
  // `agents` holds definitions in other tools' files, where `agent` takes one name.
  const isOwn = (key === 'mode' && near === 'model') || (key === 'agents' && typeof object[key] !== 'string');
  if (near && !isOwn) return [[...parent, near]];
  if (section !== '' && section !== 'permissions') return [];
  const letters = lettersOf(key);
  const meant =
    section && key === 'mode' ? 'defaultMode' : OTHER_NAMES.find(([names]) => names.test(letters))?.[1];
  return meant ? [['permissions', meant]] : [];
}

function* straysIn(value: unknown, known: KnownKeys, path: FieldPath): Generator<Stray> {
  if (known.size === 0) return;
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* straysIn(item, known, [...path, index]);
  } else if (isObject(value)) {
    for (const key of Object.keys(value)) {
      const inner = known.get(key);
      const homes = inner ? [] : homesOf(path, key, value, known);
      if (inner) yield* straysIn(value[key], inner, [...path, key]);
      else if (homes.length > 0) yield { path: [...path, key], homes };
    }
  }
}

/** The text with the value moved, unless that would overwrite something or make a value that is not accepted. */
function moved({ text, json }: Parsed, { path, homes }: Stray): string | undefined {
  const [parent, value] = [path.slice(0, -1), valueAt(json, path)];
  // A group's matcher serves all of its handlers.
  const siblings = valueAt(json, parent.slice(0, -1));
  if (path.at(-1) === 'matcher' && Array.isArray(siblings) && siblings.length > 1) return undefined;
  let next = text;
  for (const home of homes) {
    const held = valueAt(json, home);
    const both = merged(held, value);
    const holder = valueAt(json, home.slice(0, -1));
    if (both === undefined || (holder !== undefined && !isObject(holder))) return undefined;
    const isRenaming = held === undefined && home.slice(0, -1).join() === parent.join();
    next = isRenaming ? renameKey(next, path, String(home.at(-1))) : setValue(next, home, both);
  }
  const result = removeValue(next, path);
  const rejections = schemaRejections(parseJson(result) as JsonObject);
  return rejections.length > schemaRejections(json).length ? undefined : result;
}

function problemOf(file: Parsed, stray: Stray): Problem {
  const { path, homes } = stray;
  const [key, home = []] = [String(path.at(-1)), homes[0]];
  const [written, name] = [code(fieldName(path)), code(String(home.at(-1)))];
  const common = { span: file.spanAt(path), repair: () => moved(file, stray) };
  if (home.slice(0, -1).join() === path.slice(0, -1).join())
    return settingsProblem({
      ...common,
      code: 'misspelt-key',
      message: `${written} has no effect. The key is ${name}.`,
      label: `Rename it to ${name}`,
    });
  if (path[0] === 'hooks' && path.length > 2) {
    const place = key === 'matcher' ? 'beside `hooks`' : 'in each handler, beside `type`';
    const message = `${name} has no effect here. It belongs ${place}.`;
    return settingsProblem({
      ...common,
      code: 'misplaced-key',
      message,
      claim: 'misplaced-hook-key-is-ignored',
      label: 'Move it there',
    });
  }
  const isBare = path.length === 1 && key === home.at(-1);
  const place = home.length === 1 ? 'the top level' : code(fieldName(home));
  return settingsProblem({
    ...common,
    code: 'misplaced-key',
    message: `${written} has no effect${isBare ? ' at the top level' : ''}. It belongs at ${place}.`,
    ...(isBare && { claim: 'bare-permissions-block-has-no-effect' }),
    label: `Move it to ${place}`,
  });
}

export function strayKeyProblems(file: Parsed): Problem[] {
  const problems: Problem[] = [];
  for (const stray of straysIn(file.json, KNOWN_KEYS, []))
    if (problems.push(problemOf(file, stray)) === MOST_PROBLEMS) break;
  return problems;
}
