import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

export const ROOT = path.resolve(import.meta.dirname, '../..');

/** @param {string} message @returns {never} */
export function quit(message) {
  console.error(message);
  process.exit(1);
}

/** @param {string} program */
export function findOnPath(program) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return folders.map((folder) => path.join(folder, program)).find((file) => fs.existsSync(file));
}

/**
 * Runs a program, and ends this process with its status if it fails.
 * @param {string} program @param {string[]} args @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) quit(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Options for set-up work, which must leave standard input and output to the task. @type {import('node:child_process').SpawnSyncOptions} */
export const ASIDE = { stdio: ['ignore', 2, 2] };
