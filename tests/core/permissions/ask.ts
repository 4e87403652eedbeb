import { evaluate } from '#core';

export const bash = (command) => ({ tool: 'Bash', input: { command } });
export const read = (file_path) => ({ tool: 'Read', input: { file_path } });

/** Puts a call, or a Bash command, to the core with these project permissions. */
export function ask(call, permissions = {}, fields = {}) {
  return evaluate({
    kind: 'permission',
    settings: { project: { permissions } },
    call: typeof call === 'string' ? bash(call) : call,
    ...fields,
  });
}
