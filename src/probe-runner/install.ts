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

/** The folder of a package, installed from npm into the cache on first use. Nothing of it is run. */
async function install(name: string, version: string, folder: string, what: string): Promise<string> {
  const installed = path.join(folder, 'node_modules', name);
  if (fs.existsSync(installed)) return installed;

  console.error(`Installing ${what} into ${folder}`);
  fs.mkdirSync(CACHE, { recursive: true });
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

/** The path of the published binary. */
export async function installCli(version: string): Promise<string> {
  if (!/^\d+\.\d+\.\d+$/.test(version)) throw new Error(`"${version}" is not a version such as 2.1.358`);
  const what = `Claude Code ${version} (about 330 MB)`;
  return path.join(await install(PACKAGE, version, path.join(CACHE, version), what), 'claude');
}

/** The path of the type declarations of the Agent SDK that was published with a release. */
export async function installSdkTypes(version: string): Promise<string> {
  const sdk = version.replace(/^2\.1\./, '0.3.');
  const folder = path.join(CACHE, `sdk-${sdk}`);
  return path.join(
    await install('@anthropic-ai/claude-agent-sdk', sdk, folder, `the Agent SDK ${sdk}`),
    'sdk.d.ts',
  );
}
