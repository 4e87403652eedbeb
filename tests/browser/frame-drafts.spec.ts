import { deflateSync } from 'node:zlib';
import { expect } from 'playwright/test';
import { encodeLink } from '../../src/playgrounds/frame/share/link.ts';
import { chooseExample, editorText, fillEditor, openPlayground, settled, verdictOf } from './playground.ts';
import { exampleButtons, PLAYGROUNDS, test } from './frame-support.ts';

const PAGE = 'playgrounds/permissions/';
const commandOf = (tester) => tester.getByRole('textbox', { name: 'Command', exact: true });
const question = { kind: 'permission', call: { tool: 'Bash', input: { command: 'make shared' } } };
const linkTo = (shared = question, playground = 'permissions') =>
  encodeLink({ playground, question: shared });

const SETTINGS = '.claude/settings.json';
const press = (playground, name) => playground.getByRole('button', { name, exact: true }).click();
const inputsOf = (playground) =>
  playground
    .locator('.pg-inputs :is(input, textarea, select)')
    .evaluateAll((all) => all.map((input) => input.value));

async function reloaded(page, playground) {
  await page.reload();
  await expect(playground).toHaveAttribute('data-ready');
  await settled(playground);
}

async function openDraft(playground, text) {
  await press(playground, 'All drafts');
  await playground
    .getByRole('dialog')
    .getByRole('listitem')
    .filter({ hasText: text })
    .getByRole('button', { name: 'Open' })
    .click();
}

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
  await reloaded(page, tester);
  await press(tester, 'Undo: Clear the draft');
  await expect(commandOf(tester)).toHaveValue('make mine');
});

test('a link leaves the draft alone, even once it is edited', async ({ page }) => {
  await withDraft(page);
  const tester = await openPlayground(page, PAGE + (await linkTo()));
  await expect(commandOf(tester)).toHaveValue('make shared');
  await commandOf(tester).fill('make shared again');
  await page.reload();
  await expect(commandOf(tester)).toHaveValue('make shared again');
  await openDraft(tester, 'make mine');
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

test('drafts from release e88af91 open whole', async ({ page }) => {
  const stored =
    '{"format":1,"questions":[{"kind":"permission","call":{"tool":"Bash","input":{"command":"make new"}},"settings":{"project":"{ }"},"expectations":[{"call":{"tool":"Bash","input":{"command":"make kept"}},"expect":"ask"}]},{"kind":"permission","call":{"tool":"Bash","input":{"command":"make old"}}}]}';
  await page.goto('./');
  await page.evaluate((text) => localStorage.setItem('touchstone:drafts:permissions', text), stored);
  const tester = await openPlayground(page, PAGE);
  await expect(commandOf(tester)).toHaveValue('make new');
  await expect(tester).toContainText('1 of 1 met');
  await openDraft(tester, 'make old');
  await expect(commandOf(tester)).toHaveValue('make old');
});

test('fixes in two examples leave the reader’s own draft in place', async ({ page }) => {
  await withDraft(page);
  const tester = await openPlayground(page, PAGE);
  for (const example of ['Ignored file', 'Write(path) rule']) {
    await chooseExample(tester, example);
    await tester.locator('.pg-inputs .pg-diagnostics .pg-button').first().click();
    await settled(tester);
    expect(await tester.evaluate((root) => root.contains(document.activeElement))).toBe(true);
  }
  await page.goto('about:blank');
  await expect(commandOf(await openPlayground(page, PAGE))).toHaveValue('make mine');
});

test('two tabs each keep their own work, even when one clears the drafts', async ({ page, context }) => {
  await withDraft(page);
  const other = await context.newPage();
  const [first, second] = [await openPlayground(page, PAGE), await openPlayground(other, PAGE)];
  await commandOf(first).fill('make first');
  await commandOf(second).fill('make second');
  await reloaded(page, first);
  await expect(commandOf(first)).toHaveValue('make first');
  await expect(first).toContainText('Your 3 drafts');
  await press(first, 'Clear drafts');
  await expect(first).toContainText('Your draft is kept');
  await other.close();
  await press(first, 'Your draft');
  await expect(commandOf(first)).toHaveValue('make second');
});

test('pasting over a file can be undone, and done again', async ({ page }) => {
  const tester = await openPlayground(page, PAGE);
  const mine = '{"permissions":{"deny":["Bash(make one)","Bash(make two)"]}}';
  await fillEditor(tester, SETTINGS, mine);
  await fillEditor(tester, SETTINGS, '[]');
  await press(tester, 'Undo');
  await expect(editorText(tester, SETTINGS)).toHaveValue(mine);
  await press(tester, 'Redo');
  await expect(editorText(tester, SETTINGS)).toHaveValue('[]');
});

test('a link on another version survives a reload and Back', async ({ page }) => {
  await withDraft(page);
  const tester = await openPlayground(page, PAGE + (await linkTo()));
  await tester.getByLabel('Claude Code version').fill('2.1.251');
  await reloaded(page, tester);
  await page.goto('reference/glossary/');
  await page.goBack();
  await expect(commandOf(tester)).toHaveValue('make shared');
  await expect(tester.getByLabel('Claude Code version')).toHaveValue('2.1.251');
});

test('Back and Forward move between a link and the work before it', async ({ page }) => {
  const tester = await openPlayground(page, PAGE);
  await commandOf(tester).fill('make mine');
  await page.goto(PAGE + (await linkTo()));
  await expect(commandOf(tester)).toHaveValue('make shared');
  await page.goBack();
  await expect(commandOf(tester)).toHaveValue('make mine');
  await page.goForward();
  await expect(commandOf(tester)).toHaveValue('make shared');
});

test('an edit beside the reference text survives a reload, the full playground and Back', async ({
  page,
}) => {
  await openPlayground(page, 'reference/bash-commands/');
  const inline = page.locator('[data-playground=permissions][data-placement=inline][data-ready]').first();
  const full = page.locator('[data-placement=page][data-ready]');
  await commandOf(inline).fill('make inline');
  await page.reload();
  await expect(commandOf(inline)).toHaveValue('make inline');
  await inline.getByRole('link', { name: 'Full playground' }).click();
  await expect(commandOf(full)).toHaveValue('make inline');
  expect(page.url()).not.toContain('#');
  await page.reload();
  await expect(commandOf(full)).toHaveValue('make inline');
  await page.goBack();
  await expect(commandOf(inline)).toHaveValue('make inline');
  await press(inline, 'Undo: Your edits');
  await expect(commandOf(inline)).not.toHaveValue('make inline');
});

test('an edit in an embed survives a reload, and opens in Touchstone straight after typing', async ({
  page,
  context,
}) => {
  const body = `<link rel="icon" href="favicon.svg"><iframe width="900" height="640" src="embed/permissions/${await linkTo()}"></iframe>`;
  await page.route('**/wiki', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('wiki');
  const embed = page.frameLocator('iframe').locator('[data-ready]');
  await expect(commandOf(embed)).toHaveValue('make shared');
  await commandOf(embed).fill('make embedded');
  await page.reload();
  await expect(commandOf(embed)).toHaveValue('make embedded');
  await commandOf(embed).fill('make embedded again');
  const [opened] = await Promise.all([
    context.waitForEvent('page'),
    embed.getByRole('link', { name: 'Open in Touchstone' }).click(),
  ]);
  await expect(commandOf(opened.locator('[data-ready]'))).toHaveValue('make embedded again');
  await expect(opened).toHaveURL(/permissions\/$/);
  await expect(opened.locator('[data-ready]')).toContainText('Your draft is kept');
});

for (const name of PLAYGROUNDS) {
  test(`${name}: typing survives a reload, and an example can be undone`, async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 800 });
    const playground = await openPlayground(page, `playgrounds/${name}/`);
    const fields = playground.locator('.pg-inputs').getByRole('textbox');
    if ((await fields.count()) === 0) await playground.locator('.pg-inputs summary').click();
    await fields.first().fill('typed by the reader');
    await settled(playground);
    await exampleButtons(playground).last().click();
    await reloaded(page, playground);
    expect(await inputsOf(playground)).not.toContain('typed by the reader');
    await press(playground, 'Undo: Open an example');
    await reloaded(page, playground);
    expect(await inputsOf(playground)).toContain('typed by the reader');
  });
}
