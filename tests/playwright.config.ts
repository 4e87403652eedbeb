import { defineConfig } from 'playwright/test';
import { findChromium } from '../src/tasks/setup.js';

const port = 4398;

export default defineConfig({
  testDir: 'browser',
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
    launchOptions: { executablePath: findChromium() },
  },
  webServer: process.env.TOUCHSTONE_TEST_URL
    ? undefined
    : { command: `node ../lib/cli.js serve --port ${port}`, port },
});
