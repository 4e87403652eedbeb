import { expect, test } from 'playwright/test';
import { NEWEST_VERSION } from '#core/versions';
import { encodeLink } from '#src/playgrounds/frame/share/link.ts';
import { openPlayground, settled, verdictOf } from './playground.ts';

const picker = (playground) => playground.getByLabel('Claude Code version');
const flags = (page) => page.locator('.instead:visible');

test('a pasted version flags what does not hold, and the whole site follows it', async ({
  page,
  context,
}) => {
  const inline = await openPlayground(page, 'reference/bash-commands/');
  await expect(flags(page)).toHaveCount(0);
  await page.getByLabel('Your Claude Code').fill('2.1.259 (Claude Code)');
  await page
    .locator('.sl-markdown-content details')
    .evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
  await expect(flags(page).filter({ hasText: 'Not on 2.1.259. The rule refuses git show' })).toHaveCount(1);
  await expect(page.locator('.your-version')).toContainText(
    `${await flags(page).count()} statements here do not hold on 2.1.259`,
  );
  await expect(picker(inline)).toHaveValue('2.1.259');
  await page.getByRole('button', { name: 'Go to the next' }).click();
  await expect(flags(page).first()).toBeFocused();

  const other = await context.newPage();
  const tester = await openPlayground(other, 'playgrounds/permissions/?example=version-differs');
  await expect(verdictOf(tester)).toContainText('Allow until 2.1.339');
  await tester.getByRole('group', { name: 'Examples' }).getByRole('button').first().click();
  await expect(picker(tester)).toHaveValue('2.1.259');
  await picker(tester).fill(NEWEST_VERSION);
  await expect(flags(page)).toHaveCount(0);
  await page.reload();
  await expect(page.getByLabel('Your Claude Code')).toHaveValue(NEWEST_VERSION);
});

test('a version outside the range is named in the headline, and other text is refused', async ({ page }) => {
  const tester = await openPlayground(page, 'playgrounds/permissions/');
  await picker(tester).fill('9.0.0');
  await picker(tester).press('Enter');
  await expect(verdictOf(tester)).toContainText(`on ${NEWEST_VERSION}, as 9.0.0 is not measured`);
  await picker(tester).fill('latest');
  await picker(tester).press('Enter');
  await expect(tester.getByText('Type a version number')).toBeVisible();
  await expect(picker(tester)).toHaveValue('9.0.0');
});

test("a link opens on its own release, and leaves the reader's as it is", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('touchstone:version', '2.1.300'));
  const question = {
    kind: 'permission',
    version: '2.1.270',
    call: { tool: 'Bash', input: { command: 'pyright' } },
  };
  const link = await encodeLink({ playground: 'permissions', question });
  const tester = await openPlayground(page, `playgrounds/permissions/${link}`);
  await expect(picker(tester)).toHaveValue('2.1.270');
  await page.reload();
  await settled(tester);
  await expect(picker(tester)).toHaveValue('2.1.270');
  await tester.getByRole('button', { name: 'Start empty' }).click();
  await expect(picker(tester)).toHaveValue('2.1.300');
});

test('the changes page compares two releases, looser first, and keeps them in its address', async ({
  page,
}) => {
  await page.goto('evidence/changes/?from=2.1.259&to=2.1.260');
  const shown = page.locator('.comparison li:visible');
  await expect(page.locator('.comparison h2:visible').first()).toContainText('Loosens');
  await expect(shown.filter({ hasText: 'git show HEAD .env' })).toContainText('Changed in 2.1.260');
  await page.getByLabel('From', { exact: true }).selectOption('2.1.258');
  await expect(page).toHaveURL(/from=2.1.258&to=2.1.260$/);
  await expect(shown.filter({ hasText: 'git show HEAD .env' })).toHaveCount(0);
  await page.goBack();
  await expect(page.getByLabel('From', { exact: true })).toHaveValue('2.1.259');
  await shown.first().getByRole('link', { name: '2.1.260' }).click();
  await expect(page.locator('main')).toContainText('Published on 2026-09-03');

  await page.goto('evidence/changes/?from=1.0.0&to=2.1.251');
  await expect(page.locator('.comparison [role=status]')).toContainText(
    /1.0.0 is older.*no measured changes/,
  );
});

test('a claim that changed twice shows a note for each range, and which releases were run', async ({
  page,
}) => {
  await page.goto('claims/managed-invalid-json-stops-launch/');
  const support = page.getByRole('group', { name: 'Result by release' });
  await expect(support.getByRole('listitem')).toHaveText([
    /2.1.285 to .*holds/s,
    /2.1.259 to 2.1.284.*despite the malformed hook/s,
    /2.1.251 to 2.1.258.*starts in both cases/s,
  ]);
  await expect(support).toContainText(/ticked releases: .*2.1.258, 2.1.259.*same on both sides/s);
});
