import type { ClaimId, Step } from '../base/index.ts';
import type { SettingsFile } from '../settings/index.ts';
import type { Behaviour } from '../versions/index.ts';
import { MODES, type Mode, type Session } from './question.ts';

export interface ModeSettings {
  mode: Mode;
  /** How the settings chose the mode, when no flag did. */
  modeStep?: Step;
  /** The modes that the settings rule out, each with the step that says so. */
  disabledModes: Partial<Record<Mode, Step>>;
  /** Where Claude Code starts when it is given no mode that it can use. */
  builtInMode: Mode;
  /** Nothing names a mode. Such a question is about `default` mode, whatever the built-in one is. */
  isUnchosen: boolean;
}

type Chosen = Pick<ModeSettings, 'mode' | 'modeStep'>;

const asMode = (name: unknown) => MODES.find((mode) => mode === name) ?? 'default';

const disablesAuto = ({ values }: SettingsFile) =>
  values.permissions?.disableAutoMode === 'disable' || values.disableAutoMode === 'disable';

function disabledModesOf(files: SettingsFile[], builtInMode: Mode): ModeSettings['disabledModes'] {
  const disabled: ModeSettings['disabledModes'] = {};
  for (const file of files) {
    const { scope, values } = file;
    const step = (mode: Mode, claim: ClaimId): Step => ({
      text: `The ${scope} settings disable \`${mode}\` mode, so the session starts in \`${builtInMode}\` mode.`,
      claim: builtInMode === 'auto' ? 'terminal-starts-in-auto' : claim,
    });
    if (values.permissions?.disableBypassPermissionsMode === 'disable') {
      disabled.bypassPermissions ??= step('bypassPermissions', 'disable-bypass-mode');
    }
    if (disablesAuto(file)) disabled.auto ??= step('auto', 'disable-auto-mode');
  }
  return disabled;
}

function defaultModeOf(files: SettingsFile[], behaviour: Behaviour, builtInMode: Mode): Chosen | undefined {
  const file = files.find(({ values }) => values.permissions?.defaultMode !== undefined);
  if (!file) return undefined;
  const mode = asMode(file.values.permissions?.defaultMode);
  const ignored = (claim: ClaimId) => ({
    mode: 'default' as const,
    modeStep: { text: `\`defaultMode\` cannot choose \`${mode}\` mode from ${file.scope} settings.`, claim },
  });
  if (file.scope === 'project' || file.scope === 'local') {
    if (mode === 'auto' && builtInMode === 'auto')
      return {
        mode,
        modeStep: { text: 'The session starts in `auto` mode.', claim: 'terminal-starts-in-auto' },
      };
    if (mode === 'auto') return ignored('default-mode-auto-ignored-in-project');
    if (mode === 'bypassPermissions' && !behaviour.projectCanChooseBypass) {
      return ignored('default-mode-bypass-in-project');
    }
  }
  const text = `\`defaultMode\` in the ${file.scope} settings starts the session in \`${mode}\` mode.`;
  return { mode, modeStep: { text, claim: 'default-mode-setting' } };
}

export function modeSettingsOf(session: Session, files: SettingsFile[], behaviour: Behaviour): ModeSettings {
  const isTerminal = !session.headless && !session.hostApp;
  const startsInAuto = isTerminal ? behaviour.terminalStartsInAuto : behaviour.headlessStartsInAuto;
  const builtInMode = startsInAuto && !files.some(disablesAuto) ? 'auto' : 'default';
  const chosen = session.mode ? { mode: asMode(session.mode) } : defaultModeOf(files, behaviour, builtInMode);
  return {
    mode: 'default',
    ...chosen,
    builtInMode,
    isUnchosen: !chosen,
    disabledModes: disabledModesOf(files, builtInMode),
  };
}
