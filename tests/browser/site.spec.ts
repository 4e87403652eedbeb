import { expect, test } from 'playwright/test';

test('the home page leads from a question to a marked answer and its evidence', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('link', { name: /Does my deny rule protect anything/ }).click();
  await page.locator('main a.mark[data-mark=measured]').first().click();
  await expect(page.getByText(/Confirmed · measured on Claude Code/).first()).toBeVisible();
  await expect(page.getByRole('heading', { name: 'What was seen' })).toBeVisible();
  await expect(page.getByText(/npm run probe -- /)).toBeVisible();
});

test('a claim can be copied as an address, a citation and a badge', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('claims/deny-beats-allow/');
  const copy = async (name) => {
    await page.getByRole('button', { name: `Copy ${name}` }).click();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  expect(await copy('address')).toBe(page.url());
  const citation = await copy('citation');
  expect(citation).toMatch(/Confirmed · measured on Claude Code 2\.1\.251 to \d+\.\d+\.\d+, \d{4}-\d\d-\d\d/);
  expect(citation).toContain(`(${page.url()})`);
  expect(await copy('badge')).toContain(`${page.url()}badge.svg`);
  expect(await (await page.request.get('claims/deny-beats-allow/badge.svg')).text()).toContain(
    'Confirmed · measured',
  );
});

test('the claim index filters by words and by mark', async ({ page }) => {
  await page.goto('claims/');
  const shown = page.locator('.claim-list li:visible');
  await page.getByLabel('Words').fill('stray-permission-hook-voids');
  await expect(shown).toHaveCount(1);
  await expect(page.locator('output')).toHaveText('1 claim');
  await page.getByLabel('Words').fill('');
  await page.getByRole('combobox', { name: 'Show' }).selectOption('documented');
  await expect(shown.first()).toBeVisible();
  await expect(shown.locator('.mark:not([data-mark=documented])')).toHaveCount(0);
});

test('the claim filter lives in the address, and survives Back and a reload', async ({ page }) => {
  await page.goto('claims/');
  const shown = page.locator('.claim-list li:visible');
  await page.getByLabel('Words').fill('deny & allow');
  await expect(page).toHaveURL(/#words=deny\+%26\+allow$/);
  await page.getByLabel('Words').fill('stray-permission-hook-voids');
  await page.getByRole('combobox', { name: 'Topic' }).selectOption('settings');
  await shown.locator('div > a').click();
  await expect(page).toHaveURL(/claims\/stray/);
  for (const step of ['goBack', 'reload']) {
    await page[step]();
    await expect(shown).toHaveCount(1);
    await expect(page.getByRole('combobox', { name: 'Topic' })).toHaveValue('settings');
  }
});

test('a term shows its definition on hover and on focus, until Escape', async ({ page }) => {
  await page.goto('reference/permissions/');
  const term = page.locator('.term').first();
  const definition = term.locator('[role=tooltip]');
  await expect(definition).toBeHidden();
  await term.getByRole('link').hover();
  await expect(definition).toBeInViewport({ ratio: 1 });
  await page.mouse.move(0, 0);
  await expect(definition).toBeHidden();
  await term.getByRole('link').focus();
  await expect(definition).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(definition).toBeHidden();
});

test('a reference page prints with its marks and without navigation', async ({ page }) => {
  await page.goto('reference/permissions/');
  await page.emulateMedia({ media: 'print' });
  const mark = page.locator('.claim a.mark').first();
  await expect(mark).toBeVisible();
  await expect(mark).toHaveCSS('print-color-adjust', 'exact');
  await expect(page.getByRole('navigation', { name: 'Main' })).toBeHidden();
});

test('the content security policy stops inline and evaluated script', async ({ page }) => {
  await page.route('**/evaluates.js', (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: 'try { eval("1"); window.evaluated = true } catch { window.evaluated = false }',
    }),
  );
  await page.goto('reference/permissions/');
  await page.evaluate(() =>
    document.head.append(
      Object.assign(document.createElement('script'), { text: 'window.ranInline = true' }),
    ),
  );
  await page.addScriptTag({ url: 'evaluates.js' });
  expect(await page.evaluate(() => [window.ranInline, window.evaluated])).toEqual([undefined, false]);
});
