// Builds the site for a sub-path, and serves it so that nothing exists outside that path.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { expect, test } from 'playwright/test';
import { createSiteServer } from '#src/cli/serve.ts';
import { fillEditor, openPlayground, verdictOf } from '../browser/playground.ts';

const BASE = '/team/touchstone/';
const FOLDER = '.cache/sub-path';
let server;
let home;
let strays;

test.beforeAll(async () => {
  test.setTimeout(900_000);
  const options = { env: { ...process.env, TOUCHSTONE_URL: BASE }, maxBuffer: 2 ** 26 };
  await promisify(execFile)('node_modules/.bin/astro', ['build', '--outDir', FOLDER], options);
  ({ server } = createSiteServer(FOLDER));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  home = `http://127.0.0.1:${server.address().port}${BASE}`;
});
test.afterAll(() => server?.close());

test.beforeEach(({ context }) => {
  strays = [];
  context.on(
    'response',
    (response) => (response.ok() && response.url().startsWith(home)) || strays.push(response.url()),
  );
});
test.afterEach(() => expect(strays).toEqual([]));

test('search and marks stay under the sub-path', async ({ page }) => {
  await page.goto(home);
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill('jitter');
  await page.getByRole('dialog').locator('a[href*="/reference/"]').first().click();
  await page.locator('.claim a.mark').first().click();
  await expect(page).toHaveURL(new RegExp(`^${home}claims/`));
  await expect(page.locator('.cite code').first()).toHaveText(page.url());
});

test('the worker and Monaco load under the sub-path', async ({ page }) => {
  const playground = await openPlayground(page, `${home}playgrounds/permissions/`);
  await fillEditor(playground, '.claude/settings.json', '{ "permissions": { "deny": ["Bash"] } }');
  await expect(playground.locator('.monaco-editor').first()).toBeVisible();
  await expect(verdictOf(playground)).toContainText(/den(y|ied)/i);
});

test('feeds and Markdown copies link under the sub-path', async ({ request }) => {
  const textAt = async (address) => (await request.get(home + address)).text();
  expect(await textAt('sitemap.xml')).toContain(`<loc>${BASE}reference/permissions/</loc>`);
  expect(await textAt('llms.txt')).toContain(`(${BASE}reference/permissions/index.md)`);
  expect(await textAt('claims.json')).toContain(`"url":"${BASE}claims/deny-beats-allow/"`);
  expect(await textAt('reference/permissions/index.md')).toContain(`(${BASE}claims/deny-beats-allow/)`);
});
