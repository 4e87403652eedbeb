import fs from 'node:fs';
import axe from 'axe-core';
import { expect, test } from 'playwright/test';
import { parse } from 'yaml';
import { readCatalog } from '#src/claims/catalog.ts';
import { readMessages } from '#src/claims/messages.ts';
import { searchOver } from '#src/search/engine.ts';

const { claims } = readCatalog();

async function searchFor(page, query) {
  await page.getByRole('button', { name: 'Search' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox').fill(query);
  return { dialog, results: dialog.locator('.results a'), status: dialog.getByRole('status') };
}

test.describe('the built entries', () => {
  let entries, firstThree;
  test.beforeAll(async ({ request }) => {
    entries = await (await request.get('search.json')).json();
    const search = searchOver(entries);
    firstThree = (query) => search(query).slice(0, 3);
  });

  test('nine in ten queries from public issues find an answer in the first three', () => {
    const queries = parse(fs.readFileSync('tests/browser/search-queries.yaml', 'utf8'));
    const nameOf = ({ address }) => address.split('#')[1] ?? address;
    const known = new Set(entries.map(nameOf));
    expect(queries.flatMap(({ answers }) => answers).filter((one) => !known.has(one))).toEqual([]);
    const missed = queries.filter(
      ({ query, answers }) => !firstThree(query).some((one) => answers.includes(nameOf(one))),
    );
    console.log(`Search answers ${queries.length - missed.length} of ${queries.length} queries.`);
    expect(missed.length, missed.map(({ query }) => query).join('\n')).toBeLessThanOrEqual(
      queries.length / 10,
    );
  });

  test('every claim is found by its id, at its sentence', () => {
    const anchors = new Map(readMessages().map(({ id, claim }) => [claim, id]));
    const lost = claims.filter(
      ({ id }) => !firstThree(id)[0].address.endsWith(`/#${anchors.get(id) ?? `claim-${id}`}`),
    );
    expect(lost.map(({ id }) => id)).toEqual([]);
  });

  test('every key, tool, variable, flag and code is found by its name', () => {
    const named = entries.filter(({ kind }) => kind === 'name');
    expect(named.length).toBeGreaterThan(300);
    expect(named.filter((entry) => !firstThree(entry.names[0]).includes(entry))).toEqual([]);
  });

  test("every message is found with a reader's own text in it", () => {
    const lost = readMessages().filter(({ id, text }) => {
      const pasted = `⎿ Error: ${text.replace(/<[a-z ]+>/g, 'git push origin /Users/me/work/.env')}`;
      return !firstThree(pasted).some(({ address }) => address === `/reference/messages/#${id}`);
    });
    expect(lost.map(({ id }) => id)).toEqual([]);
  });
});

test('search loads when it is opened, shows a marked statement, and lands on it', async ({ page }) => {
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.goto('./', { waitUntil: 'networkidle' });
  expect(requested.filter((url) => /search\.json|results/.test(url))).toEqual([]);

  const { dialog, results } = await searchFor(page, 'deny-beats-allow');
  await expect(results.first()).toContainText('makes no exception');
  await expect(results.first().getByRole('img', { name: 'Confirmed · measured' })).toBeVisible();
  await page.evaluate(axe.source);
  expect((await page.evaluate(() => window.axe.run('dialog[open]'))).violations).toEqual([]);
  await dialog.getByRole('textbox').press('Enter');
  const target = page.locator('#claim-deny-beats-allow:target');
  await expect(target).toBeInViewport();
  await expect(target).not.toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  expect(requested.filter((url) => url.includes('?'))).toEqual([]);

  await page.keyboard.press('Control+k');
  await expect(dialog.getByRole('textbox')).toHaveValue('deny-beats-allow');
  await expect(results.first()).toBeVisible();
  await page.keyboard.press('ArrowDown');
  await expect(results.first()).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
});

test('a search that finds nothing, or cannot load, still leads somewhere', async ({ page }) => {
  await page.goto('./');
  const { dialog, status } = await searchFor(page, '<zzzqqq>');
  await expect(status).toHaveText('Nothing here has those words.');
  await dialog.getByRole('textbox').fill('CLAUDE_CODE_DISABLE_NOTHING');
  await expect(status).toContainText('Nothing here has that exact name');
  await page.route('**/search.json', (route) => route.abort());
  await dialog.getByRole('link', { name: 'Look through the symptoms' }).click();
  await expect(page).toHaveURL(/silent-failures/);
  await searchFor(page, 'hook');
  await expect(status).toContainText('could not be loaded');
  await expect(dialog.getByRole('link', { name: 'Check your own project' })).toBeVisible();
});

test('"In context" goes to the sentence, even where it is folded away', async ({ page }) => {
  await page.goto('reference/bash-commands/');
  const folded = page.locator('details .claim[id]').last();
  await expect(folded).toBeHidden();
  const anchor = await folded.getAttribute('id');
  await page.goto(`claims/${anchor.replace('claim-', '')}/`);
  await page.getByText('In context').getByRole('link').click();
  await expect(page.locator(`#${anchor}:target`)).toBeInViewport();
});
