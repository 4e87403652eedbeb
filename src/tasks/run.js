// The entry point of every npm script. Plain JavaScript, so that it starts on Node 20 with nothing installed.
import fs from 'node:fs';
import path from 'node:path';
import { buildSite, buildSiteIfStale, bundleLibrary, emitTypes } from './build.js';
import { writeClaimIds } from './claim-ids.js';
import { quit, ROOT, run } from './process.js';
import { installChromium, installFirefox, installPackages, nodeIsSupported, supportedNode } from './setup.js';

const [task = '', ...args] = process.argv.slice(2);

/** @param {string[]} words */
const node = (...words) => run(process.execPath, words);

async function buildWhatIsStale() {
  await bundleLibrary();
  buildSiteIfStale();
}

const lint = () => run('eslint', ['--max-warnings', '0', '.']);

async function typecheck() {
  await writeClaimIds();
  run('tsc', ['-p', 'playground-core']);
  run('astro', ['check']);
}

async function testUnits() {
  await bundleLibrary();
  run('vitest', ['run', '--config', 'tests/vitest.config.ts', ...args]);
}

/** @param {'browser' | 'sweeps'} folder */
async function testSite(folder) {
  installChromium();
  if (folder === 'sweeps') installFirefox();
  await buildWhatIsStale();
  // The sweeps spend much of their time waiting for a page to go quiet.
  const options = [`--project=${folder}`, ...(folder === 'sweeps' ? ['--workers=3'] : []), ...args];
  run('playwright', ['test', '--config', 'tests/playwright.config.ts', ...options]);
}

/** @type {Record<string, () => unknown>} */
const TASKS = {
  lint,
  typecheck,
  'test:unit': testUnits,
  'test:browser': () => testSite('browser'),
  'test:sweeps': () => testSite('sweeps'),
  'test:install': () => run('vitest', ['run', '--config', 'tests/install/vitest.config.ts']),
  build: buildSite,
  dev: () => run('astro', ['dev', '--ignore-lock', ...args]),
  probe: () => node('src/probe-runner/main.ts', ...args),
  agreement: () => node('src/agreement/main.ts', ...args),
  async start() {
    await buildWhatIsStale();
    node('lib/cli.js', 'serve', ...args);
  },
  async test() {
    lint();
    await typecheck();
    await testUnits();
    buildSite();
    await testSite('browser');
  },
  async bench() {
    installChromium();
    await buildWhatIsStale();
    node('tests/bench/main.ts', ...args);
  },
  async touchstone() {
    await (args[0] === 'serve' ? buildWhatIsStale() : bundleLibrary());
    run(process.execPath, [path.join(ROOT, 'lib/cli.js'), ...args], { cwd: process.env.INIT_CWD });
  },
  async prepare() {
    fs.rmSync(path.join(ROOT, 'lib'), { recursive: true, force: true });
    await buildWhatIsStale();
    await writeClaimIds();
    emitTypes();
  },
};

// npm runs `prepare` when it packs the project or installs it from git, and also when a checkout installs its own packages.
const installingOwnPackages =
  ['ci', 'install'].includes(process.env.npm_command ?? '') &&
  fs.realpathSync(process.env.npm_config_local_prefix ?? ROOT) === ROOT;
if (task === 'prepare' && installingOwnPackages) {
  await writeClaimIds();
  process.exit(0);
}

const runsOnNode20 = task === 'touchstone' && args[0] !== 'serve';
if (runsOnNode20 || nodeIsSupported()) {
  const folders = [path.dirname(process.execPath), path.join(ROOT, 'node_modules/.bin')];
  process.env.PATH = [...folders, process.env.PATH].join(path.delimiter);
  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  installPackages();
  await (TASKS[task] ?? quit(`Unknown task "${task}"`))();
} else {
  run(supportedNode(), process.argv.slice(1));
}
