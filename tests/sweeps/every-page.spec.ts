import fs from 'node:fs';
import { gzipSync } from 'node:zlib';
import axe from 'axe-core';
import { expect, test } from 'playwright/test';
import { readCatalog } from '#src/claims/catalog.ts';
import { filesIn } from '#src/claims/files.ts';
import { SCRIPT_BUDGETS } from '#src/site/build/budgets.ts';

const written = filesIn('content/docs', '.mdx').map((file) =>
  file.replace('content/docs/', './').replace(/(\/index)?\.mdx$/, '/'),
);
const embeds = fs
  .readdirSync('content/docs/playgrounds')
  .map((file) => `./embed/${file.replace('.mdx', '/')}`);
const { claims } = readCatalog();
const claimPages = ['earlier', 'docsSay', 'whyUnprobed', 'wouldSettle'].flatMap(
  (note) => claims.find((claim) => claim[note])?.id ?? [],
);
const addresses = new Set([
  ...written,
  ...embeds,
  ...claimPages.map((id) => `./claims/${id}/`),
  './claims/file-rules-see-past-eval/',
  './evidence/changes/2.1.259/',
  './404.html',
]);

async function violations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations.map(
    ({ id, nodes }) =>
      `${id}: ${nodes
        .map(({ html }) => html.slice(0, 160))
        .slice(0, 3)
        .join(' | ')}`,
  );
}

const VIEWS = [
  { name: 'a light desktop', colorScheme: 'light', viewport: { width: 1360, height: 900 } },
  { name: 'a dark phone', colorScheme: 'dark', viewport: { width: 360, height: 740 } },
];

/** These pages are made of the same components, so one of each kind stands for the rest on the phone. */
const ALIKE = /^\.\/(reference|recipes|teams|manual)\//;
const STANDING_IN = /\/(silent-failures|sandbox|hook-events|locked-down-headless|check|limits)\/$/;
const isAudited = (address, { colorScheme }) =>
  colorScheme === 'light' || !ALIKE.test(address) || STANDING_IN.test(address);

test.describe.configure({ mode: 'parallel' });

for (const { name, ...view } of VIEWS) {
  test.describe(`on ${name}`, () => {
    test.use(view);
    for (const address of addresses) {
      test(`${address} ${isAudited(address, view) ? 'is accessible, ' : ''}fits, keeps to its origin and its script budget`, async ({
        page,
        baseURL,
      }) => {
        const faults = [];
        const scripts = [];
        page.on('pageerror', (error) => faults.push(error.message));
        page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
        page.on(
          'request',
          (request) => request.url().startsWith(baseURL) || faults.push(`requested ${request.url()}`),
        );
        page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
        await page.goto(address, { waitUntil: 'networkidle' });
        // The body of a later response would be asked for, and never awaited.
        page.removeAllListeners('response');

        const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
        const hasPlayground = (await page.locator('[data-playground]').count()) > 0;
        expect
          .soft(bytes)
          .toBeLessThanOrEqual(hasPlayground ? SCRIPT_BUDGETS.playground : SCRIPT_BUDGETS.plain);
        expect
          .soft(await page.evaluate(() => document.documentElement.scrollWidth))
          .toBeLessThanOrEqual(view.viewport.width);
        if (isAudited(address, view)) expect.soft(await violations(page)).toEqual([]);
        expect(faults).toEqual([]);
      });
    }
  });
}
