import { isWindowsPath, type Caveat } from '../base/index.ts';
import type { SettingsFile } from '../settings/index.ts';
import type { Session } from './question.ts';

const WINDOWS: Caveat = {
  text: 'Windows is unmeasured. Paths are converted as the official docs describe, and the rest is as on Linux.',
  claim: 'windows-paths-normalised',
};
const SANDBOX: Caveat = {
  text: 'The settings turn the sandbox on, which can let shell commands run without a prompt. This is the answer with it off.',
};
const HOOKS: Caveat = {
  text: 'The settings hold hooks that can decide a call. They are not run here, so only a hook result that you give counts.',
  claim: 'hook-deny-beats-allow-rule',
};

/** What a session has that the answers about it leave out. */
export function caveatsOf({ projectRoot }: Session, files: SettingsFile[]): Caveat[] {
  const hasSandbox = files
    .map(({ values }) => values.sandbox?.enabled)
    .find((enabled) => enabled !== undefined);
  const hasHooks = files
    .flatMap(({ values: { hooks } }) => [...(hooks?.PreToolUse ?? []), ...(hooks?.PermissionRequest ?? [])])
    .some((group) => group.hooks.length > 0);
  return [
    ...(isWindowsPath(projectRoot) ? [WINDOWS] : []),
    ...(hasSandbox ? [SANDBOX] : []),
    ...(hasHooks ? [HOOKS] : []),
  ];
}
