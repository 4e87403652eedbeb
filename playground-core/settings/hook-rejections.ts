import { isObject, type FieldPath, type JsonObject } from '../base/index.ts';
import { isHookEvent, mayHoldGuard, PERMISSION_EVENTS } from '../catalog/index.ts';
import { behaviourOf } from '../versions/index.ts';
import type { Cost, Rejection } from './rejection.ts';

/** Maps whose keys are the reader's own names. */
const NOT_SEARCHED = [
  'env',
  'enabledPlugins',
  'pluginConfigs',
  'extraKnownMarketplaces',
  'skillOverrides',
  'modelOverrides',
];
const SEARCH_DEPTH = 4;

const isGroup = (value: unknown) => isObject(value) && Array.isArray(value.hooks) && value.hooks.length > 0;
const isEmpty = (value: unknown) => value === null || (Array.isArray(value) && value.length === 0);

/** What a hook that the schema rejects costs. */
export function costOfBrokenHook(path: FieldPath, found: unknown, version: string): Cost {
  const [, event, group, , handler] = path;
  const drops = path.slice(0, handler === undefined ? 3 : 5);
  const mayGuard =
    event === undefined ? Array.isArray(found) && found.some(isObject) : mayHoldGuard(event, group, found);
  const voids = behaviourOf(version).hooksThatVoidSettings === 'any-entry' ? group !== undefined : mayGuard;
  return {
    drops,
    voids,
    claim: mayGuard ? 'broken-permission-hook-voids-settings-file' : 'broken-hook-is-skipped',
  };
}

/** Paths that hold a permission event, or with `groups` a matcher group that belongs to no event. */
function findStrays(value: unknown, path: FieldPath, groups: boolean): FieldPath[] {
  if (path.length > SEARCH_DEPTH) return [];
  if (Array.isArray(value)) return value.flatMap((item, index) => findStrays(item, [...path, index], groups));
  if (!isObject(value)) return [];
  if (groups && isGroup(value)) return [path];
  return Object.entries(value).flatMap(([key, child]) => {
    if (PERMISSION_EVENTS.includes(key)) return isEmpty(child) ? [] : [[...path, key]];
    return findStrays(child, [...path, key], groups && !isHookEvent(key));
  });
}

/** Hooks that may guard permissions but are written where they cannot load. */
export function strayHookRejections(root: JsonObject, version: string): (Rejection & Cost)[] {
  const { hooks, ...rest } = root;
  const outside = Object.fromEntries(Object.entries(rest).filter(([key]) => !NOT_SEARCHED.includes(key)));
  const inside = Object.entries(isObject(hooks) ? hooks : {}).flatMap(([key, child]) => {
    if (key === 'hooks' && isGroup(hooks)) return [['hooks', key]];
    if (PERMISSION_EVENTS.includes(key)) return [];
    return findStrays(child, ['hooks', key], !isHookEvent(key) && !Array.isArray(child));
  });
  const voids = behaviourOf(version).hooksThatVoidSettings === 'permission-hooks';
  return [...findStrays(outside, [], true), ...inside].map((path) => ({
    path,
    why: 'holds a hook that is not directly under an event in `hooks`',
    drops: path,
    voids,
    claim: 'stray-permission-hook-voids-settings-file',
  }));
}
