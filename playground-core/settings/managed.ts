import { valueAt, type FieldPath, type JsonObject } from '../base/index.ts';
import { behaviourOf } from '../versions/index.ts';
import type { Assumed, Cost, Rejection } from './rejection.ts';
import { GRANTS_BESIDE, ONLY_WHEN_WRITTEN, STRICT_VALUES } from './strict-values.ts';

const isWithin = (key: string, outer: string) => `${key}.`.startsWith(`${outer}.`);

/** Whether a wrong value is lost alone, and not with its whole top-level key. */
function isLostAlone(path: FieldPath, version: string): boolean {
  if (path[0] === 'hooks') return false;
  if (path[0] === 'sandbox' && path[1] === 'credentials') return true;
  if (behaviourOf(version).managedSettingsDrop === 'top-level-key') return false;
  return path[0] !== 'sandbox' || behaviourOf(version).readsNestedManagedKeysAlike;
}

/** What a key counts as when it holds `found`. Nothing if it counts as unset. */
function readingOf(found: unknown, strict: unknown, readsQuotes: boolean): unknown {
  if (!readsQuotes) return strict;
  if (strict === 'disable') return found === false || found === 'false' ? undefined : strict;
  const isFlag = typeof strict === 'boolean' || strict === undefined;
  return isFlag && (found === 'true' || found === 'false') ? found === 'true' : strict;
}

/** The values that stand in for a wrong one, or for the keys of a wrong object. */
function assumedFor(path: FieldPath, found: unknown, version: string): Assumed[] {
  const name = path.join('.');
  const unchecked: readonly string[] = behaviourOf(version).uncheckedSettings;
  const readsQuotes = path.length === 1 || behaviourOf(version).readsNestedManagedKeysAlike;
  return STRICT_VALUES.flatMap(([key, strict]) => {
    if (!isWithin(key, name) || unchecked.includes(key)) return [];
    if (key !== name && ONLY_WHEN_WRITTEN.includes(key)) return [];
    const isUnset = found === null && !isWithin(name, 'sandbox.credentials');
    if (isUnset && !(key === name && Array.isArray(strict))) return [];
    const value = key === name ? readingOf(found, strict, readsQuotes) : strict;
    return value === undefined ? [] : [{ path: key.split('.'), value }];
  });
}

/** Where a restriction cannot be read, Claude Code assumes the strict value and withholds the grants beside it. */
function failClosed(path: FieldPath, root: JsonObject, version: string): Pick<Cost, 'assumes' | 'withholds'> {
  const found = valueAt(root, path);
  const list = path.filter((key) => typeof key === 'string');
  const grants = found === null && list.length === path.length ? [] : GRANTS_BESIDE.get(list.join('.'));
  const isWritten = (other: FieldPath) => valueAt(root, other) !== undefined;
  const withholds = (grants ?? []).map((key) => [...list.slice(0, -1), key]).filter(isWritten);
  const mode = ['permissions', 'defaultMode'];
  const resetsMode = path[0] === 'permissions' && grants?.length && isWritten(mode);
  return {
    assumes: resetsMode ? [{ path: mode, value: 'default' }] : assumedFor(path, found, version),
    withholds,
  };
}

/** A managed file is never voided by a value: it loses that value, or on older versions its top-level key. */
export function costInManagedFile(rejection: Rejection & Cost, root: JsonObject, version: string): Cost {
  if (!rejection.voids) return rejection;
  const { path, drops } = rejection;
  const dropped = { voids: false, claim: 'managed-wrong-value-is-dropped' } as const;
  if (!isLostAlone(drops, version)) {
    const assumes = path[0] === 'allowManagedHooksOnly' ? [{ path, value: true }] : [];
    return { ...dropped, drops: drops.slice(0, 1), assumes };
  }
  const strict = failClosed(path, root, version);
  if (strict.withholds?.length)
    return { ...dropped, ...strict, drops, claim: 'managed-wrong-restriction-fails-closed' };
  return {
    ...dropped,
    ...strict,
    drops,
    ...(strict.assumes?.length && { claim: 'wrong-managed-value-by-key' }),
  };
}
