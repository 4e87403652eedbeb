// What a fresh clone lacks: a Node that Astro supports, the packages, and browsers for the tests.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ASIDE, findOnPath, quit, ROOT, run } from './process.js';

const OLDEST_NODE = '22.23.4';
const NODE_PREFIX = path.join(
  process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache'),
  'touchstone',
  'node',
);

export function nodeIsSupported() {
  return process.versions.node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) >= 0;
}

/** The path of a supported Node, installed from conda-forge on first use. */
export function supportedNode() {
  const node = path.join(NODE_PREFIX, 'bin', 'node');
  if (fs.existsSync(node)) return node;
  if (!findOnPath('micromamba')) {
    quit(
      `Touchstone needs Node ${OLDEST_NODE} or later and this is ${process.versions.node}: install Node 24, or install micromamba and run this again.`,
    );
  }
  console.error(`Installing Node 24 into ${NODE_PREFIX}`);
  run(
    'micromamba',
    [
      'create',
      '--yes',
      '--quiet',
      '--prefix',
      NODE_PREFIX,
      '--override-channels',
      '--channel',
      'conda-forge',
      'nodejs=24',
    ],
    ASIDE,
  );
  return node;
}

/** @param {string} file @returns {Record<string, { version: string, optional?: boolean }>} */
function lockedPackages(file) {
  const lockfile = path.join(ROOT, file);
  return fs.existsSync(lockfile) ? JSON.parse(fs.readFileSync(lockfile, 'utf8')).packages : {};
}

export function installPackages() {
  const installed = lockedPackages('node_modules/.package-lock.json');
  const complete = Object.entries(lockedPackages('package-lock.json')).every(
    ([name, { version, optional }]) => !name || optional || installed[name]?.version === version,
  );
  if (!complete) run('npm', ['ci', '--include=dev'], ASIDE);
}

export function findChromium() {
  // The headless shell starts pages several times faster than the full browser.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  return process.env.CHROMIUM_PATH ?? names.map(findOnPath).find(Boolean);
}

/** False where this user cannot install Debian's packages. @param {string} name */
function installWithApt(name) {
  if (process.getuid?.() !== 0 || !findOnPath('apt-get')) return false;
  run('apt-get', ['update', '-qq'], ASIDE);
  run('apt-get', ['install', '-y', '-qq', name], ASIDE);
  return true;
}

export function installChromium() {
  if (findChromium() || installWithApt('chromium-headless-shell')) return;
  console.error("No Chromium on PATH or in CHROMIUM_PATH, so the tests use Playwright's own build.");
  run('playwright', ['install', 'chromium'], ASIDE);
}

export function findFirefox() {
  return process.env.FIREFOX_PATH ?? ['firefox-esr', 'firefox'].map(findOnPath).find(Boolean);
}

export function installFirefox() {
  if (findFirefox()) return;
  if (!installWithApt('firefox-esr'))
    quit('The sweeps need Firefox: install it, or set FIREFOX_PATH.');
}
