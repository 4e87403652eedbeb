import type { HookRun } from './effects.ts';
import { readStdout } from './stdout.ts';

/** Nothing waits for a hook in the background, and nothing is read from one that was stopped. */
export function runOf(base: Omit<HookRun, 'read'>): HookRun {
  if (base.async) return { ...base, read: { as: 'background', raw: {} } };
  const output = base.timedOut ? { exitCode: 1, stdout: '', stderr: '' } : base;
  return { ...base, ...output, read: readStdout(base.event, output.stdout) };
}
