import { expect } from 'playwright/test';
import { decodeLink } from '../../src/playgrounds/frame/share/link.ts';
import frozen from './frozen-links.json' with { type: 'json' };
import { openPlayground, settled, verdictOf } from './playground.ts';
import { exampleButtons, offeredBy, openQuestion, PLAYGROUNDS, test } from './frame-support.ts';

const bash = (command) => ({ tool: 'Bash', input: { command } });
const inputsOf = (playground) =>
  playground
    .locator('.pg-inputs :is(input, textarea, select)')
    .evaluateAll((all) => all.map((input) => input.value).join('\n'));

// These links are in people's wikis. Add to the file, and never change what is in it.
for (const name of PLAYGROUNDS) {
  test(`${name}: published links still open`, async ({ page }) => {
    const links = frozen.filter(({ address }) => address.startsWith(`playgrounds/${name}/#`));
    expect(links).not.toEqual([]);
    for (const { address, input, verdict } of links) {
      await page.goto('about:blank');
      const playground = await openPlayground(page, address);
      await expect(playground.getByRole('alert').first()).toBeEmpty();
      expect(await inputsOf(playground)).toContain(input);
      await expect(verdictOf(playground).locator('strong')).toHaveText(verdict);
    }
  });

  test(`${name}: its link and its embed give the same answer`, async ({ page }) => {
    const playground = await openPlayground(page, `playgrounds/${name}/`);
    await exampleButtons(playground).nth(1).click();
    await settled(playground);
    const verdict = await verdictOf(playground).textContent();
    const snippet = await offeredBy(playground, 'Embed');
    await playground.getByRole('radio', { name: 'Link' }).check();
    const link = await playground.getByRole('group', { name: 'Link', exact: true }).innerText();

    await page.goto('about:blank');
    await expect(verdictOf(await openPlayground(page, link))).toHaveText(verdict);

    const body = `<link rel="icon" href="favicon.svg">${snippet}`;
    await page.route('**/wiki', (route) => route.fulfill({ contentType: 'text/html', body }));
    await page.goto('wiki');
    const embed = page.frameLocator('iframe');
    await expect(embed.locator('.pg-verdict')).toHaveText(verdict);
    const back = embed.getByRole('link', { name: 'Open in Touchstone' });
    await expect(back).toHaveAttribute('target', '_blank');
    await expect(back).toHaveJSProperty('href', link);
  });
}

test('sharing shows what the link holds, leaves out env and helpers, and pins the version', async ({
  page,
}) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const project = JSON.stringify({
    env: { REGION: 'private-region' },
    apiKeyHelper: '/opt/private-helper',
    permissions: { deny: ['Bash(rm *)'] },
  });
  const tester = await openQuestion(page, 'permissions', {
    kind: 'permission',
    settings: { project },
    call: bash('rm a'),
  });
  const version = await tester.getByLabel('Claude Code version').inputValue();
  await offeredBy(tester, 'Share');
  const dialog = tester.getByRole('dialog');
  await expect(dialog).toContainText(/Left out.*env.*apiKeyHelper/);
  await expect(dialog.getByRole('group', { name: 'Contents of the link' })).toContainText('Bash(rm *)');
  await expect(dialog.getByRole('alert')).toBeEmpty();

  await dialog.getByRole('button', { name: 'Copy link' }).click();
  await expect(dialog.getByRole('button', { name: 'Copied' })).toBeVisible();
  const { question } = await decodeLink(
    new URL(await page.evaluate(() => navigator.clipboard.readText())).hash,
  );
  expect(question.version).toBe(version);
  expect(JSON.stringify(question)).not.toContain('private');
});

test('the receiver is told what was left out, and whole files go only when that is chosen', async ({
  page,
}) => {
  const allow = ['Bash(mysql -u root -phunter22)', 'Bash(make *)'];
  const question = {
    kind: 'permission',
    settings: { project: JSON.stringify({ permissions: { allow } }) },
    call: bash('make'),
  };
  const tester = await openQuestion(page, 'permissions', question);
  const dialog = tester.getByRole('dialog');
  const link = await offeredBy(tester, 'Share');
  await expect(dialog).not.toContainText('hunter22');
  await dialog.getByRole('checkbox', { name: 'Include everything' }).check();
  await expect(dialog.getByRole('group', { name: 'Contents of the link' })).toContainText('hunter22');
  await expect(dialog.getByRole('alert')).toContainText('looks like a token');

  await page.goto('about:blank');
  const received = await openPlayground(page, link);
  await expect(verdictOf(received)).toContainText('Bash(make *)');
  await expect(received).toContainText(
    'The sender left out what this answer does not need: 1 rule from project settings',
  );
  expect(await inputsOf(received)).not.toContain('hunter22');
});

test('Markdown says which hooks run, by their scripts', async ({ page }) => {
  const hooks = [
    { type: 'command', command: './guard.sh --key hunter22' },
    { type: 'command', command: 'node lint.js', if: 'Bash(rm *)' },
  ];
  const settings = { project: JSON.stringify({ hooks: { PreToolUse: [{ hooks }] } }) };
  const checker = await openQuestion(page, 'matchers', {
    kind: 'hook-settings',
    event: 'PreToolUse',
    call: bash('ls'),
    settings,
  });
  const markdown = await offeredBy(checker, 'Copy as Markdown');
  expect(markdown).toMatch(/`guard\.sh` runs: .*\n- `node lint\.js` does not run: /);
  expect(markdown).not.toContain('hunter22');
});

test('sharing warns about a token, and Markdown holds the question and its verdict', async ({ page }) => {
  const command = `GH_TOKEN=ghp_${'x'.repeat(36)} gh pr list`;
  const tester = await openQuestion(page, 'permissions', { kind: 'permission', call: bash(command) });
  const verdict = await verdictOf(tester).locator('strong').innerText();
  const markdown = await offeredBy(tester, 'Copy as Markdown');
  await expect(tester.getByRole('dialog').getByRole('alert')).toContainText('looks like a token');
  expect(markdown.replaceAll('`', '')).toContain(`**${verdict}.**`);
  expect(markdown).toContain(command);
});

test('the version picker keeps the input, and a version that answers differently is named', async ({
  page,
}) => {
  const tester = await openQuestion(page, 'permissions', { kind: 'permission', call: bash('pyright') });
  const [inputs, verdict] = [await inputsOf(tester), await verdictOf(tester).locator('strong').innerText()];
  await expect(verdictOf(tester)).toContainText('Ask in default mode since 2.1.290');
  await tester.getByRole('button', { name: '2.1.251 to 2.1.289' }).click();
  await expect(tester.getByLabel('Claude Code version')).toHaveValue('2.1.289');
  await expect(verdictOf(tester).locator('strong')).not.toHaveText(verdict);
  expect(await inputsOf(tester)).toBe(inputs);
});

test('an embed follows light or dark, unless its address says which', async ({ page }) => {
  const root = page.locator('html');
  await page.emulateMedia({ colorScheme: 'dark' });
  await openPlayground(page, 'embed/permissions/');
  await expect(root).toHaveAttribute('data-theme', 'dark');
  await page.emulateMedia({ colorScheme: 'light' });
  await expect(root).toHaveAttribute('data-theme', 'light');
  await page.goto('embed/permissions/?theme=dark');
  await expect(root).toHaveAttribute('data-theme', 'dark');
});
