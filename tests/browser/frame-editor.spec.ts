import { expect } from 'playwright/test';
import { editorText, fillEditor, openPlayground, settled, verdictOf } from './playground.ts';
import { openQuestion, test } from './frame-support.ts';

const LABEL = '.claude/settings.json';
const SETTINGS = '{\n  "permissions": {\n    "deny": [\n      "Bash(git push *)"\n    ]\n  }\n}\n';
const call = { tool: 'Bash', input: { command: 'git push origin' } };

const openTester = (page, project = SETTINGS) =>
  openQuestion(page, 'permissions', { kind: 'permission', settings: { project }, call });

async function enterMonaco(tester) {
  await tester.getByRole('textbox', { name: LABEL }).focus();
  await expect(tester.locator('.monaco-editor .view-line').first()).toBeVisible({ timeout: 60_000 });
  return tester.locator('.pg-monaco');
}

test('the text area works while Monaco loads, then hands over its text and caret', async ({ page }) => {
  const { promise, resolve } = Promise.withResolvers<undefined>();
  await page.route(/\/monaco[^/]*\.js$/, (route) => promise.then(() => route.continue()));
  const tester = await openTester(page);
  const area = editorText(tester, LABEL);
  await area.focus();
  await area.evaluate((input, at) => input.setSelectionRange(at, at), SETTINGS.indexOf('*'));
  await page.keyboard.type('ori');
  await expect(area).toHaveValue(SETTINGS.replace('*', 'ori*'));

  resolve(undefined);
  await expect(area).toBeHidden({ timeout: 60_000 });
  await expect(tester.getByRole('textbox', { name: LABEL })).toBeFocused();
  await page.keyboard.type('gin');
  await expect(area).toHaveValue(SETTINGS.replace('*', 'origin*'));
  await expect(verdictOf(tester)).toContainText('Bash(git push origin*)');
});

test('Monaco colours the text, follows the theme and highlights the deciding line', async ({ page }) => {
  const monaco = await enterMonaco(await openTester(page));
  const colourOf = (text) =>
    monaco
      .locator('.view-line span span', { hasText: text })
      .evaluate((token) => getComputedStyle(token).color);
  await expect.poll(async () => (await colourOf('deny')) === (await colourOf('push'))).toBe(false);
  const light = await colourOf('push');
  await page.evaluate(() => (document.documentElement.dataset.theme = 'dark'));
  await expect.poll(() => colourOf('push')).not.toBe(light);

  await expect(async () => {
    const line = await monaco.locator('.view-line', { hasText: 'push' }).boundingBox();
    expect((await monaco.locator('.pg-line-bad').boundingBox()).y).toBeCloseTo(line.y, 0);
  }).toPass();
});

test("Monaco completes keys and explains them from the core's schema", async ({ page }) => {
  const tester = await openTester(page);
  const monaco = await enterMonaco(tester);
  // The schema arrives after the editor, and a hover that came first shows nothing.
  await expect(async () => {
    await page.mouse.move(0, 0);
    await monaco.locator('.view-line span span', { hasText: 'deny' }).hover();
    await expect(page.locator('.monaco-hover:visible')).toContainText(/\w+ \w+ \w+/, { timeout: 3000 });
  }).toPass();

  for (const key of ['ControlOrMeta+Home', 'ArrowDown', 'End', 'Enter']) await page.keyboard.press(key);
  await page.keyboard.type('"defaultM');
  await expect(page.locator('.suggest-widget')).toContainText('defaultMode');
  await page.keyboard.press('Enter');
  await expect(editorText(tester, LABEL)).toHaveValue(/"defaultMode": /);
});

test('a mistake is marked, its place is one click away, and its fix can be undone', async ({ page }) => {
  const broken = SETTINGS.replace('*)"', '*)",');
  const tester = await openTester(page, broken);
  const monaco = await enterMonaco(tester);
  await expect(monaco.locator('.squiggly-error')).toHaveCount(1);

  const problem = tester.locator('.pg-inputs .pg-diagnostics li').first();
  await problem.getByRole('button', { name: /^Line 4, column/ }).click();
  await expect(tester.getByRole('textbox', { name: LABEL })).toBeFocused();
  await expect(monaco.locator('.active-line-number')).toHaveText('4');

  await problem.locator('.pg-button').click();
  await expect(editorText(tester, LABEL)).toHaveValue(SETTINGS);
  await expect(monaco.locator('.squiggly-error')).toHaveCount(0);
  await tester.getByRole('textbox', { name: LABEL }).focus();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(editorText(tester, LABEL)).toHaveValue(broken);
});

test('a UTF-16 file can be picked, and another dropped', async ({ page }) => {
  const tester = await openTester(page, '');
  const chooser = page.waitForEvent('filechooser');
  await tester.getByRole('button', { name: `Open file for ${LABEL}` }).click();
  const buffer = Buffer.from(`\uFEFF${SETTINGS.replaceAll('\n', '\r\n')}`, 'utf16le');
  await (await chooser).setFiles({ name: 'settings.json', mimeType: 'application/json', buffer });
  await expect(editorText(tester, LABEL)).toHaveValue(`\uFEFF${SETTINGS}`);

  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const dragged = new DataTransfer();
      dragged.items.add(new File([text], 'settings.json'));
      return dragged;
    },
    SETTINGS.replace('deny', 'allow'),
  );
  await editorText(tester, LABEL).dispatchEvent('drop', { dataTransfer });
  await expect(verdictOf(tester)).toHaveAttribute('data-tone', 'good');
});

test('input over a limit is refused beside its field, and is not lost', async ({ page }) => {
  const tester = await openTester(page);
  const command = tester.getByRole('textbox', { name: 'Command', exact: true });
  const tooLong = 'a '.repeat(50_001);
  await command.fill(tooLong);
  await expect(verdictOf(tester)).toContainText('No answer');
  await expect(command).toHaveAccessibleDescription(/limit/);
  await expect(command).toHaveValue(tooLong);
  await command.fill('git push');
  await expect(verdictOf(tester)).toHaveAttribute('data-tone', 'bad');
});

test('a printed playground shows the whole text of its editor and no buttons', async ({ page }) => {
  const tester = await openTester(page, SETTINGS + '\n'.repeat(60));
  await enterMonaco(tester);
  await page.emulateMedia({ media: 'print' });
  const area = editorText(tester, LABEL);
  await expect(area).toBeVisible();
  expect(await area.evaluate((input) => input.scrollHeight - input.clientHeight)).toBe(0);
  await expect(tester.getByRole('button', { name: 'Share' })).toBeHidden();
  await expect(verdictOf(tester)).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('the text area stays, and the verdict is in view while typing', async ({ page }) => {
    const requested = [];
    page.on('request', (request) => requested.push(request.url()));
    const tester = await openPlayground(page, 'playgrounds/permissions/');
    await fillEditor(tester, LABEL, '{"permissions":{"deny":["Bash"]}}');
    await settled(tester);
    await expect(verdictOf(tester)).toHaveAttribute('data-tone', 'bad');
    await expect(verdictOf(tester)).toBeInViewport();
    await expect(editorText(tester, LABEL)).toBeVisible();
    expect(requested.filter((url) => url.includes('monaco'))).toEqual([]);
  });
});
