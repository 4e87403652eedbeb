import { once } from 'node:events';
import net from 'node:net';
import { defineConfig } from 'playwright/test';
import { findChromium } from '../src/tasks/setup.js';

async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

// Each worker loads this file again, and inherits the port.
const port = Number((process.env.TOUCHSTONE_TEST_PORT ??= String(await freePort())));

export default defineConfig({
  projects: ['browser', 'sweeps'].map((name) => ({ name, testDir: name })),
  testMatch: '*.spec.ts',
  outputDir: '../test-results',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  workers: 2,
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  use: {
    // Set TOUCHSTONE_TEST_URL to test a server that is already running.
    baseURL: process.env.TOUCHSTONE_TEST_URL ?? `http://127.0.0.1:${port}/`,
    locale: 'en-GB',
    timezoneId: 'UTC',
    launchOptions: { executablePath: findChromium() },
  },
  webServer: process.env.TOUCHSTONE_TEST_URL
    ? undefined
    : { command: `node ../lib/cli.js serve --port ${port}`, port },
});
