// Playwright drives only its own build of Firefox, so these go through Puppeteer to the one that readers have.
import { expect, test } from 'playwright/test';
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../src/tasks/setup.js';
import { PLAYGROUNDS } from '../browser/frame-support.ts';

/** By playground: an input, what to type over it, and what the verdict then says. */
const EDITS = {
  project: ['.pg-disclosure textarea', 'x', '2 errors'],
  permissions: ['.pg-call textarea', 'cat .env', 'is denied'],
  sandbox: ['input[placeholder="example.com"]', 'example.com', 'can reach'],
  matchers: ['.pg-large', 'mcp__git.*', 'The hook runs'],
  'hook-output': ['input[type=number]', '2', 'The call is refused'],
  scheduler: ['.pg-large', '7 3 * * *', 'after the 03:07'],
  context: ['input[placeholder="/srv/app"]', 'web', '3 never load'],
  skills: ['input[max="1"]', '0.5', 'Claude sees the whole description'],
  'stop-loop': ['input[placeholder=none]', '1', 'own counter'],
};

let browser;
test.beforeAll(async () => {
  browser = await puppeteer.launch({ browser: 'firefox', executablePath: findFirefox(), timeout: 80_000 });
});
test.afterAll(() => browser?.close());

for (const name of PLAYGROUNDS) {
  test(`${name}: in Firefox an edit is answered, survives a reload, and opens from its link`, async ({
    baseURL,
  }) => {
    const [input, text, verdict] = EDITS[name];
    const page = await browser.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    const textOf = (selector) =>
      page.evaluate((one) => document.querySelector(one)?.textContent ?? '', selector);
    const showsVerdict = () => expect.poll(() => textOf('[data-ready] .pg-verdict')).toContain(verdict);

    await page.goto(`${baseURL}playgrounds/${name}/`);
    await page.waitForSelector('[data-ready]');
    expect(await textOf('.pg-verdict')).not.toContain(verdict);
    await page.$eval(`.pg-inputs ${input}`, (field) => {
      field.closest('details')?.setAttribute('open', '');
      field.focus();
      field.select();
    });
    await page.keyboard.type(text);
    await showsVerdict();
    await page.reload();
    await showsVerdict();

    await page.locator('.pg-tools > button:last-of-type').click();
    await expect.poll(() => textOf('.pg-output pre')).toContain('#v1.');
    const link = await textOf('.pg-output pre');
    await page.evaluate(() => localStorage.clear());
    await page.goto('about:blank');
    await page.goto(link);
    await showsVerdict();
    expect(faults).toEqual([]);
    await page.close();
  });
}

test('in Firefox a search lands on its sentence', async ({ baseURL }) => {
  const page = await browser.newPage();
  await page.goto(baseURL);
  await page.click('button[aria-haspopup=dialog]');
  await page.keyboard.type('deny-beats-allow');
  const result = await page.waitForSelector('dialog[open] a[href$="#claim-deny-beats-allow"]');
  await Promise.all([page.waitForNavigation(), result.click()]);
  expect(await page.$eval(':target', ({ id }) => id)).toBe('claim-deny-beats-allow');
});
