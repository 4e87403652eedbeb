import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';

const run = promisify(execFile);
const PACKAGE = `@anthropic-ai/claude-code-linux-${process.arch}`;
const CACHE = path.join(process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache'), 'touchstone', 'cli');

export async function latestRelease(): Promise<string> {
  return (await run('npm', ['view', PACKAGE, 'version'])).stdout.trim();
}

/** The path of the published binary, installed from npm on first use. */
export async function installCli(version: string): Promise<string> {
  if (!/^\d+\.\d+\.\d+$/.test(version)) throw new Error(`"${version}" is not a version such as 2.1.358`);
  const folder = path.join(CACHE, version);
  const binary = path.join(folder, 'node_modules', PACKAGE, 'claude');
  if (fs.existsSync(binary)) return binary;

  console.error(`Installing Claude Code ${version} (about 330 MB) into ${folder}`);
  fs.mkdirSync(CACHE, { recursive: true });
  const staging = fs.mkdtempSync(`${folder}-`);
  try {
    await run('npm', [
      'install',
      '--prefix',
      staging,
      '--ignore-scripts',
      '--no-save',
      `${PACKAGE}@${version}`,
    ]);
    fs.rmSync(folder, { recursive: true, force: true });
    fs.renameSync(staging, folder);
  } finally {
    fs.rmSync(staging, { recursive: true, force: true });
  }
  return binary;
}
