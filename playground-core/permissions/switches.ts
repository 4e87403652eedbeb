// The keys, other than rules and modes, that change a verdict.
import type { Settings } from '../catalog/index.ts';
import { isShared, type SettingsFile } from '../settings/index.ts';
import type { Behaviour } from '../versions/index.ts';

export type Switches = ReturnType<typeof switchesOf>;

export function switchesOf(files: SettingsFile[], behaviour: Behaviour) {
  const own = files.filter((file) => !isShared(file.scope));
  const managed = files.filter(({ scope }) => scope === 'managed');
  // A release that does not check a key does not know it.
  const isOn = (key: keyof NonNullable<Settings['permissions']>, among = files) =>
    among.some(({ values }) => values.permissions?.[key] === true) &&
    !behaviour.uncheckedSettings.includes(`permissions.${key}`);
  return {
    blocksReads: isOn('blockReadsOutsideWorkingDirectories'),
    blocksWrites: isOn('blockWritesOutsideWorkingDirectories'),
    deniesPrompts: isOn('denyInsteadOfPrompting', own),
    fetchRulesSkipAsk: isOn('webFetchAllowRulesSkipAsk', managed),
    plansWithClassifier: !files.some(
      ({ scope, values }) => scope !== 'project' && values.useAutoModeDuringPlan === false,
    ),
    classifiesAllShell: own.some(({ values }) => values.autoMode?.classifyAllShell),
  };
}
