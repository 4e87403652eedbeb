import fs from 'node:fs';
import path from 'node:path';
import { ASIDE, ROOT, run } from './process.js';

/** When a file, or anything in a folder, last changed. @param {string} name */
function lastChange(name) {
  const start = path.join(ROOT, name);
  const inside = fs.statSync(start).isDirectory()
    ? fs.readdirSync(start, { recursive: true, encoding: 'utf8' })
    : [];
  return ['', ...inside].reduce(
    (latest, file) => Math.max(latest, fs.statSync(path.join(start, file)).mtimeMs),
    0,
  );
}

/** @param {string} output @param {string[]} sources */
function isStale(output, sources) {
  const built = fs.statSync(path.join(ROOT, output), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return sources.some((source) => lastChange(source) > built);
}

const CODE = ['playground-core', 'src', 'package.json', 'package-lock.json'];

/** Bundles the core and the command into `lib/`, as JavaScript that Node 20 runs. */
export async function bundleLibrary() {
  if (!isStale('lib/cli.js', CODE)) return;
  const { build } = await import('esbuild');
  await build({
    absWorkingDir: ROOT,
    entryPoints: { index: 'playground-core/index.ts', cli: 'src/cli/main.ts' },
    outdir: 'lib',
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
  });
}

export function emitTypes() {
  run(
    'tsc',
    [
      '-p',
      'playground-core',
      '--noEmit',
      'false',
      '--declaration',
      '--emitDeclarationOnly',
      '--outDir',
      'lib/types',
    ],
    ASIDE,
  );
}

export function buildSite() {
  run('astro', ['build'], ASIDE);
}

export function buildSiteIfStale() {
  // `llms.txt` is written last, so a build that failed its checks counts as stale.
  if (isStale('dist/llms.txt', [...CODE, 'content', 'public', 'astro.config.mjs'])) buildSite();
}
