// The `sandbox` keys of every scope, merged.
import type { FieldPath, Span } from '../../base/index.ts';
import type { Settings } from '../../catalog/index.ts';
import { isShared, type RuleScope, type SettingsFile } from '../../settings/index.ts';
import type { Behaviour } from '../../versions/index.ts';

type Keys = NonNullable<Settings['sandbox']>;

/** One item of a list in the settings, and where the reader wrote it. */
export interface Entry {
  text: string;
  /** Such as `sandbox.filesystem.denyRead` or `permissions.deny`. */
  key: string;
  scope: RuleScope;
  field: FieldPath;
  span?: Span;
}

export interface Sandbox {
  /** The files whose `sandbox` keys count, highest precedence first. */
  files: SettingsFile[];
  /** Whether managed settings keep project and local settings from loosening it. */
  isLocked: boolean;
  autoAllows: boolean;
  /** Whether a call may ask to run outside, with `dangerouslyDisableSandbox`. */
  mayLeave: boolean;
  excluded: Entry[];
}

export const managedOf = (files: SettingsFile[]) => files.filter(({ scope }) => scope === 'managed');
export const ownOf = (files: SettingsFile[]) => files.filter(({ scope }) => !isShared(scope));

/** The value of the highest scope that sets one. */
export function firstIn<Value>(files: SettingsFile[], read: (keys: Keys) => Value): Value | undefined {
  return files
    .map(({ values }) => values.sandbox && read(values.sandbox))
    .find((value) => value !== undefined);
}

/** The items of the list at a path under `sandbox`, from each of the files. */
export function entriesIn(
  files: SettingsFile[],
  path: string[],
  read: (keys: Keys) => (string | string[])[] | undefined,
): Entry[] {
  const key = ['sandbox', ...path];
  return files.flatMap(({ values, scope, field, spanAt }) =>
    (read(values.sandbox ?? {}) ?? []).flatMap((texts, index) =>
      [texts]
        .flat()
        .map((text) => ({ text, key: key.join('.'), scope, field, span: spanAt([...key, index]) })),
    ),
  );
}

/** Nothing when the sandbox is off. `distrusted` is for a headless session in a folder that nobody has trusted. */
export function sandboxOf(
  files: SettingsFile[],
  behaviour: Behaviour,
  distrusted: boolean,
): Sandbox | undefined {
  const [managed, own] = [managedOf(files), ownOf(files)];
  const holds = behaviour.sandboxHoldsAgainstProject;
  const closesExit = (among: SettingsFile[]) =>
    firstIn(among, (keys) => keys.allowUnsandboxedCommands) === false;
  const hasLock =
    closesExit(managed) || firstIn(managed, (keys) => keys.network?.allowManagedDomainsOnly) === true;
  const isLocked = holds && (distrusted || hasLock);
  const isOnIn = (among: SettingsFile[]) => firstIn(among, (keys) => keys.enabled) === true;
  if (!isOnIn(files) && !(isLocked && isOnIn(own))) return undefined;
  const onlyManaged = holds && firstIn(managed, (keys) => keys.allowManagedExcludedCommandsOnly);
  const excluding = onlyManaged
    ? managed
    : isLocked || (hasLock && behaviour.sandboxLockDropsExclusions)
      ? own
      : files;
  return {
    files,
    isLocked,
    autoAllows:
      firstIn(files, (keys) => keys.autoAllowBashIfSandboxed) ?? behaviour.sandboxAutoAllowsByDefault,
    mayLeave: !closesExit(files) && !(holds && closesExit(own)),
    excluded: entriesIn(excluding, ['excludedCommands'], (keys) => keys.excludedCommands),
  };
}
