import { spawnSync } from 'node:child_process';
import path from 'node:path';

export const SETTINGS = '.claude/settings.json';
export const EXPECTATIONS = '.claude/expectations.json';

export const check = (cwd, ...args) => touchstone(cwd, 'check', ...args);

export function touchstone(cwd, ...args) {
  const command = ['--max-old-space-size=512', path.resolve('src/cli/main.ts'), ...args];
  return spawnSync(process.execPath, command, { cwd, encoding: 'utf8' });
}
