import type { ClaimId, Step } from '../base/index.ts';
import { isShared, type SettingsFile } from '../settings/index.ts';
import type { Behaviour } from '../versions/index.ts';
import { MODES, type Mode, type Session } from './question.ts';

export interface ModeSettings {
  mode: Mode;
  /** How the settings chose the mode, when no flag did. */
  modeStep?: Step;
  /** The modes that the settings rule out, each with the mode that takes its place and the step that says so. */
  disabledModes: Partial<Record<Mode, { instead: Mode; step: Step }>>;
  /** Where Claude Code starts when it is given no mode that it can use. */
  builtInMode: Mode;
  /** Nothing names a mode. Such a question is about `default` mode, whatever the built-in one is. */
  isUnchosen: boolean;
}

type Chosen = Pick<ModeSettings, 'mode' | 'modeStep'>;

const asMode = (name: unknown) => MODES.find((mode) => mode === name) ?? 'default';

const disablesAuto = ({ values }: SettingsFile) =>
  values.permissions?.disableAutoMode === 'disable' || values.disableAutoMode === 'disable';

function disabledModesOf(
  files: SettingsFile[],
  builtInMode: Mode,
  configured?: Mode,
): ModeSettings['disabledModes'] {
  const ruleOut = (mode: Mode, instead: Mode, claim: ClaimId, by?: SettingsFile) => {
    if (!by) return undefined;
    const text = `The ${by.scope} settings disable \`${mode}\` mode, so the session starts in \`${instead}\` mode.`;
    return { instead, step: { text, claim } };
  };
  const auto = ruleOut('auto', 'default', 'disable-auto-mode', files.find(disablesAuto));
  const next = configured === 'bypassPermissions' || (configured === 'auto' && auto) ? undefined : configured;
  const usual = builtInMode === 'auto' ? 'terminal-starts-in-auto' : 'disable-bypass-mode';
  const bypassPermissions = ruleOut(
    'bypassPermissions',
    next ?? builtInMode,
    next ? 'default-mode-setting' : usual,
    files.find(({ values }) => values.permissions?.disableBypassPermissionsMode === 'disable'),
  );
  return { ...(auto && { auto }), ...(bypassPermissions && { bypassPermissions }) };
}

function defaultModeOf(files: SettingsFile[], behaviour: Behaviour, builtInMode: Mode): Chosen | undefined {
  const written = files.flatMap(({ scope, values }) => {
    const name = values.permissions?.defaultMode;
    return name === undefined ? [] : { scope, mode: asMode(name) };
  });
  const usable = (behaviour.ignoredModeFallsBack ? written : written.slice(0, 1)).find(
    ({ scope, mode }) =>
      !isShared(scope) ||
      (mode !== 'auto' && (mode !== 'bypassPermissions' || behaviour.projectCanChooseBypass)),
  );
  const [first] = written;
  if (usable) {
    const { scope, mode } = usable;
    const text = `\`defaultMode\` in the ${scope} settings starts the session in \`${mode}\` mode.`;
    const claim = usable === first ? 'default-mode-setting' : 'ignored-default-mode-falls-back';
    return { mode, modeStep: { text, claim } };
  }
  if (!first) return undefined;
  const { scope, mode } = first;
  if (mode === 'auto' && builtInMode === 'auto')
    return {
      mode,
      modeStep: { text: 'The session starts in `auto` mode.', claim: 'terminal-starts-in-auto' },
    };
  const text = `\`defaultMode\` cannot choose \`${mode}\` mode from ${scope} settings.`;
  const claim = mode === 'auto' ? 'default-mode-auto-ignored-in-project' : 'default-mode-bypass-in-project';
  return { mode: 'default', modeStep: { text, claim } };
}

export function modeSettingsOf(session: Session, files: SettingsFile[], behaviour: Behaviour): ModeSettings {
  const isTerminal = !session.headless && !session.hostApp;
  const startsInAuto = isTerminal ? behaviour.terminalStartsInAuto : behaviour.headlessStartsInAuto;
  const builtInMode = startsInAuto && !files.some(disablesAuto) ? 'auto' : 'default';
  const configured = defaultModeOf(files, behaviour, builtInMode);
  const chosen = session.mode ? { mode: asMode(session.mode) } : configured;
  return {
    mode: 'default',
    ...chosen,
    builtInMode,
    isUnchosen: !chosen,
    disabledModes: disabledModesOf(files, builtInMode, configured?.mode),
  };
}
