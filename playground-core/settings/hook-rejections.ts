import { isObject, type FieldPath, type JsonObject } from '../base/index.ts';
import { GUARD_EVENTS, isHookEvent, mayHoldGuard } from '../catalog/index.ts';
import { behaviourOf, VERSION_TABLE } from '../versions/index.ts';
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

/** To a release that lacks an event, its name is a key like any other. */
const isEventOn = (version: string, key: string) =>
  isHookEvent(key) && !behaviourOf(version).missingHookEvents.includes(key);
const isGuardOn = (version: string, key: string) => GUARD_EVENTS.includes(key) && isEventOn(version, key);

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
function findStrays(value: unknown, path: FieldPath, groups: boolean, version: string): FieldPath[] {
  if (path.length > SEARCH_DEPTH) return [];
  if (Array.isArray(value))
    return value.flatMap((item, index) => findStrays(item, [...path, index], groups, version));
  if (!isObject(value)) return [];
  if (groups && isGroup(value)) return [path];
  return Object.entries(value).flatMap(([key, child]) => {
    if (isGuardOn(version, key)) return isEmpty(child) ? [] : [[...path, key]];
    return findStrays(child, [...path, key], groups && !isEventOn(version, key), version);
  });
}

/** Hooks that may guard permissions but are written where they cannot load. */
export function strayHookRejections(root: JsonObject, version: string): (Rejection & Cost)[] {
  const { hooks, ...rest } = root;
  const outside = Object.fromEntries(Object.entries(rest).filter(([key]) => !NOT_SEARCHED.includes(key)));
  const inside = Object.entries(isObject(hooks) ? hooks : {}).flatMap(([key, child]) => {
    if (key === 'hooks' && isGroup(hooks)) return [['hooks', key]];
    if (isGuardOn(version, key)) return [];
    return findStrays(child, ['hooks', key], !isEventOn(version, key) && !Array.isArray(child), version);
  });
  const voids = behaviourOf(version).hooksThatVoidSettings === 'permission-hooks';
  return [...findStrays(outside, [], true, version), ...inside].map((path) => ({
    path,
    why: 'holds a hook that is not directly under an event in `hooks`',
    drops: path,
    voids,
    claim: 'stray-permission-hook-voids-settings-file',
  }));
}

/** Whether any release finds a stray hook. That depends on the events that it has. */
export function hasStrayHookOnSomeRelease(root: JsonObject): boolean {
  const versions = Object.keys(VERSION_TABLE.missingHookEvents.from);
  return versions.some((version) => strayHookRejections(root, version).length > 0);
}
