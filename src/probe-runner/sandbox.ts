import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { buildSync } from 'esbuild';
import pLimit from 'p-limit';
import * as z from 'zod';
import { doneWithCli, installCli } from './install.ts';
import { scenarioSchema, type Scenario, type ScenarioInput } from './scenario.ts';
import type { Transcript } from './transcript.ts';

/** One version of the real CLI. Every run gets a fresh sandbox; runs beyond the job limit wait their turn. */
export interface Cli {
  version: string;
  run(scenario: ScenarioInput): Promise<Transcript>;
}

function isolation(): string[] {
  const systemLinks = ['/bin', '/sbin', '/lib', '/lib64'].filter((folder) => fs.existsSync(folder));
  return [
    ...[
      '--unshare-all',
      '--clearenv',
      '--die-with-parent',
      '--new-session',
      '--uid',
      '1000',
      '--gid',
      '1000',
    ],
    ...['--ro-bind', '/usr', '/usr', '--proc', '/proc', '--dev', '/dev', '--tmpfs', '/tmp', '--chdir', '/'],
    ...systemLinks.flatMap((folder) =>
      fs.lstatSync(folder).isSymbolicLink()
        ? ['--symlink', fs.readlinkSync(folder), folder]
        : ['--ro-bind', folder, folder],
    ),
    ...['--ro-bind-try', '/etc/alternatives', '/etc/alternatives'],
  ];
}

/** Why the CLI cannot be sandboxed on this machine, if it cannot. */
export function sandboxProblem(): string | undefined {
  if (process.platform !== 'linux')
    return 'Probes need Linux, because the CLI only ever runs under bubblewrap.';
  const trial = spawnSync('bwrap', [...isolation(), '/bin/true'], { encoding: 'utf8' });
  if (trial.error)
    return 'Probes need bubblewrap, and `bwrap` is not on PATH. Install the bubblewrap package.';
  return trial.status === 0 ? undefined : `bubblewrap cannot make a sandbox here: ${trial.stderr.trim()}`;
}

let driverFolder: string | undefined;

function bundleDriver(): string {
  const outdir = fs.mkdtempSync(path.join(os.tmpdir(), 'touchstone-driver-'));
  process.on('exit', () => fs.rmSync(outdir, { recursive: true, force: true }));
  const entryPoints = ['driver', 'mcp-server'].map((name) =>
    path.join(import.meta.dirname, 'inside', `${name}.ts`),
  );
  buildSync({ entryPoints, outdir, bundle: true, splitting: true, platform: 'node', format: 'esm' });
  fs.writeFileSync(path.join(outdir, 'package.json'), '{"type":"module"}');
  return outdir;
}

async function runSandboxed(binary: string, scenario: Scenario): Promise<Transcript> {
  const node = fs.realpathSync(process.execPath);
  const child = spawn(
    'bwrap',
    [
      ...isolation(),
      ...[
        '--ro-bind',
        binary,
        '/opt/cli/claude',
        '--ro-bind',
        (driverFolder ??= bundleDriver()),
        '/opt/probe',
      ],
      ...[
        '--ro-bind',
        node,
        '/opt/node/bin/node',
        '--ro-bind-try',
        path.join(node, '../../lib'),
        '/opt/node/lib',
      ],
      ...['/opt/node/bin/node', '/opt/probe/driver.js'],
    ],
    { timeout: scenario.timeoutMs, killSignal: 'SIGKILL' },
  );
  child.stdin.on('error', () => undefined).end(JSON.stringify(scenario));
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  if (child.killed) throw new Error(`The run did not end within ${scenario.timeoutMs} ms`);
  if (child.exitCode !== 0) throw new Error(`The sandboxed run failed: ${stderr}`);
  return JSON.parse(stdout) as Transcript;
}

/** Runs that mostly wait for the clock. They use little CPU, so they do not hold up the others. */
function mostlyWaits({ steps = [] }: Scenario): boolean {
  return steps.some(
    (step) =>
      ('sleepMs' in step && step.sleepMs >= 30_000) || ('waitFor' in step && step.timeoutMs >= 60_000),
  );
}

// All the releases that are open share the machine.
const busy = pLimit(os.availableParallelism());
const waiting = pLimit(16);

export async function openCli(version: string, jobs = busy.concurrency): Promise<Cli> {
  const problem = sandboxProblem();
  if (problem) throw new Error(problem);
  const binary = await installCli(version);
  busy.concurrency = jobs;
  return {
    version,
    async run(input) {
      const parsed = scenarioSchema.safeParse(input);
      if (!parsed.success) throw new Error(z.prettifyError(parsed.error));
      return (mostlyWaits(parsed.data) ? waiting : busy)(() => runSandboxed(binary, parsed.data));
    },
  };
}

/** Lends a release for as long as `use` takes. After that its binary may leave the cache. */
export async function withCli<Result>(
  version: string,
  jobs: number | undefined,
  use: (cli: Cli) => Promise<Result>,
): Promise<Result> {
  try {
    return await use(await openCli(version, jobs));
  } finally {
    doneWithCli(version);
  }
}
