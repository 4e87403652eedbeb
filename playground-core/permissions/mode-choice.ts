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
}

const asMode = (name: unknown) => MODES.find((mode) => mode === name) ?? 'default';

function disabledModesOf(files: SettingsFile[]): ModeSettings['disabledModes'] {
  const disabled: ModeSettings['disabledModes'] = {};
  for (const { scope, values } of files) {
    const step = (mode: Mode, claim: ClaimId) => ({
      text: `The ${scope} settings disable \`${mode}\` mode, so the session starts in \`default\` mode.`,
      claim,
    });
    if (values.permissions?.disableBypassPermissionsMode === 'disable') {
      disabled.bypassPermissions ??= step('bypassPermissions', 'disable-bypass-mode');
    }
    if (values.permissions?.disableAutoMode === 'disable' || values.disableAutoMode === 'disable') {
      disabled.auto ??= step('auto', 'disable-auto-mode');
    }
  }
  return disabled;
}

function defaultModeOf(files: SettingsFile[], behaviour: Behaviour): Omit<ModeSettings, 'disabledModes'> {
  const file = files.find(({ values }) => values.permissions?.defaultMode !== undefined);
  if (!file) return { mode: 'default' };
  const mode = asMode(file.values.permissions?.defaultMode);
  const ignored = (claim: ClaimId) => ({
    mode: 'default' as const,
    modeStep: { text: `\`defaultMode\` cannot choose \`${mode}\` mode from ${file.scope} settings.`, claim },
  });
  if (file.scope === 'project' || file.scope === 'local') {
    if (mode === 'auto') return ignored('default-mode-auto-ignored-in-project');
    if (mode === 'bypassPermissions' && !behaviour.projectCanChooseBypass) {
      return ignored('default-mode-bypass-in-project');
    }
  }
  const text = `\`defaultMode\` in the ${file.scope} settings starts the session in \`${mode}\` mode.`;
  return { mode, modeStep: { text, claim: 'default-mode-setting' } };
}

export function modeSettingsOf(session: Session, files: SettingsFile[], behaviour: Behaviour): ModeSettings {
  const chosen = session.mode ? { mode: asMode(session.mode) } : defaultModeOf(files, behaviour);
  return { ...chosen, disabledModes: disabledModesOf(files) };
}
