import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { compareVersions } from '#core/versions';
import type { Release } from '#src/claims/evidence.ts';
import { cacheLimit, trimCache } from './cache.ts';

const VERSION = /^\d+\.\d+\.\d+$/;
const run = promisify(execFile);
const PACKAGE = `@anthropic-ai/claude-code-linux-${process.arch}`;
const CACHE = path.join(process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache'), 'touchstone', 'cli');
/** Room for one binary, with some to spare. */
const BINARY_BYTES = 400e6;
const inUse = new Set<string>();

/** Every release on npm, oldest first. */
export async function publishedReleases(): Promise<Release[]> {
  const { stdout } = await run('npm', ['view', '@anthropic-ai/claude-code', 'time', '--json']);
  return Object.entries(JSON.parse(stdout) as Record<string, string>)
    .filter(([version]) => VERSION.test(version))
    .sort(([a], [b]) => compareVersions(a, b))
    .map(([version, time]) => ({ version, date: time.slice(0, 10) }));
}

/** The folder of a package, installed from npm into the cache on first use. Nothing of it is run. */
async function install(name: string, version: string, folder: string, what: string): Promise<string> {
  const installed = path.join(folder, 'node_modules', name);
  if (fs.existsSync(installed)) {
    fs.utimesSync(folder, new Date(), new Date());
    return installed;
  }

  console.error(`Installing ${what} into ${folder}`);
  fs.mkdirSync(CACHE, { recursive: true });
  const isNeeded = (name: string) => [...inUse].some((used) => name === used || name.startsWith(`${used}-`));
  trimCache(CACHE, cacheLimit() - inUse.size * BINARY_BYTES, isNeeded);
  const staging = fs.mkdtempSync(`${folder}-`);
  try {
    const options = ['--ignore-scripts', '--no-save', '--omit=optional', '--omit=peer'];
    await run('npm', ['install', '--prefix', staging, ...options, `${name}@${version}`]);
    fs.rmSync(folder, { recursive: true, force: true });
    fs.renameSync(staging, folder);
  } finally {
    fs.rmSync(staging, { recursive: true, force: true });
  }
  return installed;
}

/** The path of the published binary. It stays in the cache at least until `doneWithCli`. */
export async function installCli(version: string): Promise<string> {
  if (!VERSION.test(version)) throw new Error(`"${version}" is not a version such as 2.1.358`);
  inUse.add(version);
  const what = `Claude Code ${version} (about 330 MB)`;
  return path.join(await install(PACKAGE, version, path.join(CACHE, version), what), 'claude');
}

export const doneWithCli = (version: string) => inUse.delete(version);

/** The path of the type declarations of the Agent SDK that was published with a release. */
export async function installSdkTypes(version: string): Promise<string> {
  const sdk = version.replace(/^2\.1\./, '0.3.');
  const folder = path.join(CACHE, `sdk-${sdk}`);
  return path.join(
    await install('@anthropic-ai/claude-agent-sdk', sdk, folder, `the Agent SDK ${sdk}`),
    'sdk.d.ts',
  );
}
