import { deflateSync } from 'node:zlib';
import { expect } from 'playwright/test';
import { encodeLink } from '../../src/playgrounds/shell/share/link.ts';
import { openPlayground, settled, verdictOf } from './playground.ts';
import { exampleButtons, test } from './shell-support.ts';

const PAGE = 'playgrounds/permissions/';
const commandOf = (tester) => tester.getByRole('textbox', { name: 'Command', exact: true });
const question = { kind: 'permission', call: { tool: 'Bash', input: { command: 'make shared' } } };
const linkTo = (shared = question, playground = 'permissions') =>
  encodeLink({ playground, question: shared });

async function withDraft(page) {
  const tester = await openPlayground(page, PAGE);
  await commandOf(tester).fill('make mine');
  await settled(tester);
  await page.goto('about:blank');
}

test('a draft survives a reload and a look at an example, until it is cleared', async ({ page }) => {
  await withDraft(page);
  const tester = await openPlayground(page, PAGE);
  await expect(commandOf(tester)).toHaveValue('make mine');
  await expect(verdictOf(tester)).toContainText('make mine');
  await exampleButtons(tester).first().click();
  const example = await commandOf(tester).inputValue();
  await tester.getByRole('button', { name: 'Your draft' }).click();
  await expect(commandOf(tester)).toHaveValue('make mine');

  await tester.getByRole('button', { name: 'Clear draft' }).click();
  await expect(commandOf(tester)).toHaveValue(example);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('make mine');
});

test('a link leaves the draft alone, even once it is edited', async ({ page }) => {
  await withDraft(page);
  const tester = await openPlayground(page, PAGE + (await linkTo()));
  await expect(commandOf(tester)).toHaveValue('make shared');
  await commandOf(tester).fill('make shared again');
  await page.reload();
  await expect(commandOf(tester)).toHaveValue('make shared again');
  await tester.getByRole('button', { name: 'Open earlier draft' }).click();
  await expect(commandOf(tester)).toHaveValue('make mine');
});

test('a link that cannot be opened says why, and the draft stays', async ({ page }) => {
  await withDraft(page);
  const tester = await openPlayground(page, PAGE);
  const links = [
    [(await linkTo()).slice(0, 40), 'damaged'],
    [`#v1.${deflateSync(Buffer.alloc(3_000_000, ' ')).toString('base64url')}.end`, 'limit of 2 MiB'],
    ['#v9.abc', 'newer release'],
    [await linkTo(question, 'scheduler'), 'another playground'],
    [await linkTo({ kind: 'schedule', cron: '* * * * *' }), 'another playground'],
    [await linkTo({ ...question, call: 5 }), 'has no answer'],
  ];
  for (const [fragment, message] of links) {
    await page.goto(PAGE + fragment);
    await expect(tester.getByRole('alert')).toContainText(message);
    await expect(commandOf(tester)).toHaveValue('make mine');
    await tester.getByRole('button', { name: 'Dismiss' }).click();
  }
});

test('a draft in another format is passed over, and full storage is reported', async ({ page }) => {
  await page.addInitScript((stored) => {
    localStorage.setItem(
      'touchstone:drafts:permissions',
      JSON.stringify({ format: 99, questions: [stored] }),
    );
    Storage.prototype.setItem = (key) => {
      if (key.startsWith('touchstone')) throw new DOMException('Full', 'QuotaExceededError');
    };
  }, question);
  const tester = await openPlayground(page, PAGE);
  await expect(commandOf(tester)).not.toHaveValue('make shared');
  await commandOf(tester).fill('make mine');
  await expect(verdictOf(tester)).toContainText('make mine');
  await expect(tester).toContainText('would not keep your draft');
});

test('an edit beside the reference text is carried to the full playground', async ({ page }) => {
  await openPlayground(page, 'reference/settings/');
  const inline = page.locator('[data-playground=permissions][data-ready]').first();
  await commandOf(inline).fill('make inline');
  await inline.getByRole('link', { name: 'Full playground' }).click();
  await page.locator('[data-placement=page][data-ready]').waitFor();
  await expect(commandOf(page.locator('[data-placement=page]'))).toHaveValue('make inline');
  expect(page.url()).not.toContain('#');
});
