import { isObject, valueAt, without, type FieldPath, type JsonObject } from '../base/index.ts';
import { settingsFileSchema, type Settings } from '../catalog/index.ts';
import { behaviourOf } from '../versions/index.ts';
import { costOfBrokenHook, hasStrayHookOnSomeRelease, strayHookRejections } from './hook-rejections.ts';
import { costInManagedFile } from './managed.ts';
import type { Assumed, Cost, Rejection } from './rejection.ts';
import { schemaRejections } from './schema-rejections.ts';
import { RULE_LISTS, type Scope } from './scopes.ts';

const includes = (list: readonly unknown[], item: unknown) => list.includes(item);

/** Spells out the short forms that this version accepts. */
function expandShorthand(root: JsonObject, version: string): JsonObject {
  const { settingsAcceptingNull, settingsAcceptingBoolean, settingsAcceptingString } = behaviourOf(version);
  const entries = Object.entries(root).flatMap(([key, value]): [string, unknown][] => {
    if (value === null && includes(settingsAcceptingNull, key)) return [];
    if (typeof value === 'boolean' && includes(settingsAcceptingBoolean, key)) return [];
    return [[key, typeof value === 'string' && includes(settingsAcceptingString, key) ? [value] : value]];
  });
  return Object.fromEntries(entries);
}

/** The start of `path` that this version does not check, if there is one. */
export function uncheckedPart(path: FieldPath, version: string): FieldPath | undefined {
  const { uncheckedSettings, missingHookEvents } = behaviourOf(version);
  if (path[0] === 'hooks' && includes(missingHookEvents, path[1])) return path.slice(0, 2);
  if (path[0] === 'hooks') return includes(uncheckedSettings, path[5]) ? path : undefined;
  return path
    .map((_, index) => path.slice(0, index + 1))
    .find((start) => includes(uncheckedSettings, start.filter((key) => typeof key === 'string').join('.')));
}

function costOf({ path }: Rejection, root: JsonObject, version: string): Cost {
  const [key, list, index] = path;
  const found = valueAt(root, path);
  if (key === 'hooks') return costOfBrokenHook(path, found, version);
  if (key === 'permissions' && includes(RULE_LISTS, list) && index !== undefined) {
    return { drops: path, voids: false, claim: 'malformed-rule-is-skipped' };
  }
  if (key === 'effortLevel') return { drops: path, voids: false, claim: 'some-wrong-values-are-skipped' };
  return {
    drops: found === undefined ? path.slice(0, -1) : path,
    voids: true,
    claim: 'wrong-type-voids-settings-file',
  };
}

/** What is left once these parts are gone. An object that loses a key that it needs goes too. */
function salvage(root: JsonObject, drops: FieldPath[]): Settings {
  const rest = without(root, drops);
  const parsed = settingsFileSchema.safeParse(rest);
  if (parsed.success) return parsed.data;
  return salvage(
    rest,
    schemaRejections(rest).map(({ path }) => (valueAt(rest, path) === undefined ? path.slice(0, -1) : path)),
  );
}

function assuming(json: unknown, { path: [key = '', ...path], value }: Assumed): JsonObject {
  const object = isObject(json) ? json : {};
  return { ...object, [key]: path.length > 0 ? assuming(object[key], { path, value }) : value };
}

/** Holds a file's JSON to what this version accepts in this scope. `values` is what would apply were it not voided. */
export function validate(
  json: JsonObject,
  scope: Scope,
  version: string,
): { values: Settings; rejections: (Rejection & Cost)[]; isExact: boolean } {
  const root = expandShorthand(json, version);
  const unchecked: FieldPath[] = [];
  const wrongValues = schemaRejections(root).flatMap((rejection) => {
    const part = uncheckedPart(rejection.path, version);
    if (part) unchecked.push(part);
    return part ? [] : [{ ...rejection, ...costOf(rejection, root, version) }];
  });
  const rejections = [...wrongValues, ...strayHookRejections(root, version)].map((rejection) =>
    scope === 'managed' ? { ...rejection, ...costInManagedFile(rejection, root, version) } : rejection,
  );
  const lost = rejections.flatMap(({ drops, withholds = [] }) => [drops, ...withholds]);
  const kept = salvage(root, [...unchecked, ...lost]);
  return {
    values: rejections.flatMap(({ assumes = [] }) => assumes).reduce<JsonObject>(assuming, kept),
    rejections,
    isExact:
      rejections.length + unchecked.length === 0 &&
      Object.keys(json).every((key) => json[key] === root[key]) &&
      !hasStrayHookOnSomeRelease(root),
  };
}

/** A managed file of which nothing is left once its permission hooks are dropped stops the launch. */
export function holdsOnlyBrokenGuard(json: JsonObject, version: string): boolean {
  if (Object.keys(json).join() !== 'hooks' || !behaviourOf(version).loneBrokenManagedHookStopsLaunch)
    return false;
  return validate(json, 'project', version).rejections.some(({ voids }) => voids);
}
