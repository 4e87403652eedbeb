import { fieldName, valueAt, type FieldPath, type JsonObject } from '../base/index.ts';
import type { Settings } from '../catalog/index.ts';
import { behaviourOf } from '../versions/index.ts';
import type { Cost, Rejection } from './rejection.ts';

/** A managed file is never voided by a value: it loses that value, or on older versions its top-level key. */
export function costInManagedFile(cost: Cost, version: string): Cost {
  if (!cost.voids) return cost;
  const wholeKey = cost.drops[0] === 'hooks' || behaviourOf(version).managedSettingsDrop === 'top-level-key';
  return {
    drops: wholeKey ? cost.drops.slice(0, 1) : cost.drops,
    voids: false,
    claim: 'managed-wrong-value-is-dropped',
  };
}

/** Where a restriction in a managed file cannot be read, Claude Code assumes the strict value. */
export function failClosed(
  values: Settings,
  root: JsonObject,
  rejections: Rejection[],
  version: string,
): Settings {
  const broken = new Set(rejections.map(({ path }) => fieldName(path)));
  const unless = (word: string, ...path: FieldPath) =>
    broken.has(fieldName(path)) && String(valueAt(root, path)) !== word;
  if (behaviourOf(version).managedSettingsDrop === 'top-level-key') {
    return broken.has('allowManagedHooksOnly') ? { ...values, allowManagedHooksOnly: true } : values;
  }
  const strict = { ...values };
  for (const key of ['allowManagedHooksOnly', 'allowManagedPermissionRulesOnly'] as const) {
    if (unless('false', key)) strict[key] = true;
  }
  if (unless('false', 'disableAutoMode')) strict.disableAutoMode = 'disable';
  if (unless('true', 'useAutoModeDuringPlan')) strict.useAutoModeDuringPlan = false;

  const permissions = { ...values.permissions };
  for (const key of ['disableBypassPermissionsMode', 'disableAutoMode'] as const) {
    if (broken.has('permissions') || unless('false', 'permissions', key)) permissions[key] = 'disable';
  }
  for (const key of [
    'blockReadsOutsideWorkingDirectories',
    'blockWritesOutsideWorkingDirectories',
    'denyInsteadOfPrompting',
  ] as const) {
    if (broken.has('permissions') || unless('false', 'permissions', key)) permissions[key] = true;
  }
  if (broken.has('permissions.defaultMode')) permissions.defaultMode = 'default';
  if (broken.has('permissions.deny') || broken.has('permissions.ask')) {
    delete permissions.allow;
    delete permissions.additionalDirectories;
    permissions.defaultMode &&= 'default';
  }
  return { ...strict, permissions };
}
