// Which handlers of the settings run for one occurrence of an event.
import type { Step } from '../base/index.ts';
import type { SettingsFile } from '../settings/index.ts';
import { behaviourOf } from '../versions/index.ts';
import { groupsIn, type Handler } from './handlers.ts';
import { select, type Occurrence, type Selection } from './selector.ts';

export interface Selected extends Selection {
  handler: Handler;
  file: SettingsFile;
}

/** The switch that turns off a file's hooks, if one is set. */
export function switchedOff(file: SettingsFile, files: SettingsFile[], version: string): Step | undefined {
  const failedLaunch = files.find(({ stopsLaunch }) => stopsLaunch)?.ignored;
  if (failedLaunch)
    return { ...failedLaunch, text: 'Claude Code does not start with these managed settings' };
  const valueIn = (key: 'disableAllHooks' | 'allowManagedHooksOnly', ...scopes: string[]) =>
    files.flatMap(({ scope, values }) => (scopes.includes(scope) ? (values[key] ?? []) : []))[0];
  const switchIn = (...scopes: string[]) => valueIn('disableAllHooks', ...scopes);
  const isManaged = file.scope === 'managed';
  // A project cannot undo the user's switch, but local settings can.
  const isHeldByUser = behaviourOf(version).userHookSwitchHolds && switchIn('user');
  const isOff = switchIn('local') ?? (isHeldByUser || switchIn('project', 'user'));
  if (switchIn('managed') || (!isManaged && isOff))
    return { text: '`disableAllHooks` is on', claim: 'disable-all-hooks' };
  if (isManaged || !valueIn('allowManagedHooksOnly', 'managed')) return undefined;
  return { text: 'managed settings have `allowManagedHooksOnly`', claim: 'allow-managed-hooks-only' };
}

const stopped = (step: Step): Selection => ({ fires: false, reason: step.text, trace: [step], caveats: [] });

/** Every handler of the event, and whether it runs. */
export function selectHandlers(files: SettingsFile[], occurrence: Occurrence): Selected[] {
  const running = new Set<string>();
  return files.flatMap((file) => {
    const off = switchedOff(file, files, occurrence.version);
    const handlers = groupsIn(file)
      .flat()
      .filter(({ event }) => event === occurrence.event);
    return handlers.map((handler) => {
      const selection = off ? stopped(off) : select(occurrence, handler.selector, file.field);
      const identity = JSON.stringify([handler.action, handler.selector.if]);
      const isRepeat = selection.fires && running.has(identity);
      if (selection.fires) running.add(identity);
      return {
        handler,
        file,
        ...(isRepeat
          ? stopped({ text: 'the same handler already runs', claim: 'identical-hooks-run-once' })
          : selection),
      };
    });
  });
}
