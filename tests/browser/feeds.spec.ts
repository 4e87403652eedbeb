import fs from 'node:fs';
import { expect, test } from 'playwright/test';
import * as z from 'zod';
import { readCatalog } from '#src/claims/catalog.ts';
import { changesByRelease, changesOf } from '#src/claims/changes.ts';
import { REDIRECTS } from '#src/site/redirects.ts';

const { claims } = readCatalog();
const textAt = async (request, address) => (await request.get(address, { failOnStatusCode: true })).text();

/** The text of the matching elements, read by the browser's own XML parser. */
async function xmlValues(page, address, selector) {
  const xml = await textAt(page.request, address);
  return page.evaluate(
    ([xml, selector]) => {
      const parsed = new DOMParser().parseFromString(xml, 'application/xml');
      if (parsed.querySelector('parsererror')) throw new Error('The XML is not well formed');
      return [...parsed.querySelectorAll(selector)].map((element) => element.textContent);
    },
    [xml, selector],
  );
}

test('claims.json holds every claim and meets its JSON Schema', async ({ request }) => {
  const feed = JSON.parse(await textAt(request, 'claims.json'));
  const schema = z.fromJSONSchema(JSON.parse(await textAt(request, feed.$schema)));
  expect(schema.safeParse(feed).error).toBeUndefined();
  expect(schema.safeParse({ ...feed, claims: [{ ...feed.claims[0], mark: 'true' }] }).success).toBe(false);
  expect(feed.claims).toMatchObject(claims.map(({ id, statement, mark }) => ({ id, statement, mark })));
  const changed = feed.claims.find(({ id }) => id === 'bash-pyright-prompts');
  expect(changed.ranges).toMatchObject([
    { from: '2.1.251', to: '2.1.289', holds: false },
    { from: '2.1.290', to: feed.versions.at(-1), holds: true },
  ]);
  expect(changed.earlier).toMatch(/^On 2.1.251 to 2.1.289: `pyright` runs/);
  expect(await textAt(request, 'claims/bash-pyright-prompts/badge.svg')).toContain('measured 2.1.290 to');
});

test('llms.txt links Markdown copies that keep claim text and marks', async ({ request }) => {
  const links = Array.from(
    (await textAt(request, 'llms.txt')).matchAll(/\]\((\S+\.md)\)/g),
    ([, link]) => link,
  );
  expect(links).toContain('/reference/permissions/index.md');
  for (const link of links) expect(await textAt(request, link)).toMatch(/^# \S/);
  const { statement } = claims.find(({ id }) => id === 'deny-beats-allow');
  expect(await textAt(request, 'evidence/marks/index.md')).toContain(
    `${statement} [\\[Confirmed · measured\\]](/claims/deny-beats-allow/)`,
  );
});

test('the Atom feed has an entry for each change and each release that made one, and keeps its ids', async ({
  page,
}) => {
  const ids = await xmlValues(page, 'changes.xml', 'entry > id');
  expect(new Set(ids).size).toBe(claims.flatMap(changesOf).length + changesByRelease(claims).size);
  expect(ids).toContain('urn:touchstone:release:2.1.259');
  const published = fs.readFileSync('tests/published/feed-ids.txt', 'utf8').trim().split('\n');
  expect(published.filter((id) => !ids.includes(id))).toEqual([]);
});

test('claim and reference pages have a title and description to preview', async ({ page }) => {
  for (const address of ['claims/deny-beats-allow/', 'reference/hooks/']) {
    await page.goto(address);
    await expect(page.locator('meta[property="og:title"]')).toHaveAttribute('content', /^.{5,90}$/);
    await expect(page.locator('meta[property="og:description"]')).toHaveAttribute('content', /.{40}/);
  }
});

test.describe('published addresses', () => {
  const LIST = 'tests/published/addresses.txt';
  const published = () => fs.readFileSync(LIST, 'utf8').trim().split('\n');

  test('each still opens, or redirects to one that does', async ({ request }) => {
    const gone = [];
    for (const address of published()) {
      for (const target of new Set([address, REDIRECTS[address] ?? address])) {
        if (!(await request.head(target)).ok()) gone.push(target);
      }
    }
    expect(gone, 'add a redirect in src/site/redirects.ts').toEqual([]);
  });

  test('every page and claim in the sitemap is on the list', async ({ page }, { config }) => {
    const current = await xmlValues(page, 'sitemap.xml', 'loc');
    expect(current).toEqual(expect.arrayContaining(claims.map(({ id }) => `/claims/${id}/`)));
    // Updating only ever adds to the list.
    if (config.updateSnapshots === 'changed')
      fs.writeFileSync(LIST, `${[...new Set([...published(), ...current])].sort().join('\n')}\n`);
    const listed = new Set(published());
    expect(
      current.filter((address) => !listed.has(address)),
      'npm run test:browser -- feeds -u',
    ).toEqual([]);
  });
});
