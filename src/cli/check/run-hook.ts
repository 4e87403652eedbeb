import { spawn } from 'node:child_process';
import os from 'node:os';
import path from 'node:path';
import { LIMITS } from '#core';
import type { HookToRun } from '#core/view';

export interface HookRun {
  exitCode: number;
  stdout: string;
  stderr: string;
  timedOut: boolean;
}

/** The longest delay that a timer takes. */
const LONGEST_WAIT = 2 ** 31 - 1;

/** Swaps folders at the start of any path in a text. */
function swapping(pairs: [from: string, to: string][]): (text: string) => string {
  const swaps = new Map(pairs.toSorted(([a], [b]) => b.length - a.length));
  const names = [...swaps.keys()].map((name) => name.replace(/\W/g, '\\$&')).join('|');
  return (text) =>
    text.replace(new RegExp(`(?<![\\w./-])(${names})(?![\\w.-])`, 'g'), (name) => swaps.get(name) ?? name);
}

/** Runs a hook as Claude Code would. It sees this machine's paths, and its answer comes back in the session's. */
export function runHook(hook: HookToRun, checkout: string): Promise<HookRun> {
  const pairs: [string, string][] = [
    [hook.root, path.resolve(checkout, hook.folder)],
    [hook.home, os.homedir()],
  ];
  const [here, back] = [swapping(pairs), swapping(pairs.map(([from, to]) => [to, from]))];
  const project = here(hook.env.CLAUDE_PROJECT_DIR ?? hook.root);
  const fill = (word: string) => word.replaceAll('${CLAUDE_PROJECT_DIR}', () => project);
  const [program, args] = hook.args
    ? [fill(hook.command), hook.args.map(fill)]
    : ['/bin/sh', ['-c', hook.command]];
  const env = { ...process.env, ...hook.env, CLAUDE_PROJECT_DIR: project };

  return new Promise((resolve) => {
    // In a group of its own, so that whatever it starts ends with it.
    const child = spawn(program, args, { cwd: here(hook.input.cwd), env, detached: true });
    const output = { stdout: '', stderr: '' };
    function finish(exitCode: number, timedOut = false): void {
      clearTimeout(timer);
      process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
      try {
        if (child.pid) process.kill(-child.pid, 'SIGKILL');
      } catch {
        // It has left nothing running.
      }
      resolve({ exitCode, stdout: back(output.stdout), stderr: back(output.stderr), timedOut });
    }
    const interrupt = () => (finish(1), process.exit(130));
    const timer = setTimeout(
      () => finish(child.exitCode ?? 1, child.exitCode === null),
      Math.min(hook.timeoutSeconds * 1000, LONGEST_WAIT),
    );
    process.on('SIGINT', interrupt).on('SIGTERM', interrupt);
    for (const stream of ['stdout', 'stderr'] as const)
      child[stream].setEncoding('utf8').on('data', (chunk: string) => {
        if (output[stream].length <= LIMITS.hookOutputBytes) output[stream] += chunk;
      });
    child.on('error', () => finish(127)).on('close', (code) => finish(code ?? 1));
    // A hook need not read its input.
    child.stdin.on('error', () => undefined);
    child.stdin.end(
      `${JSON.stringify(hook.input, (_, value: unknown) => (typeof value === 'string' ? here(value) : value))}\n`,
    );
  });
}
