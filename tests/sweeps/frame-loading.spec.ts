import { gzipSync } from 'node:zlib';
import { expect } from 'playwright/test';
import { NEWEST_VERSION, OLDEST_VERSION } from '#core/versions';
import { SCRIPT_BUDGETS } from '../../src/site/build/budgets.ts';
import { editorText, openPlayground, settled, verdictOf } from '../browser/playground.ts';
import { exampleButtons, PLAYGROUNDS, test } from '../browser/frame-support.ts';

/** Layout is worked out in 64ths of a pixel, which round differently from one machine to the next. */
const VISIBLE_PIXELS = 0.5;

const drawn = (playground) =>
  playground.locator(':is(.pg-frame, .pg-verdict, .pg-field, .pg-below)').evaluateAll((parts) =>
    parts.map((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      return { name: part.className, edges: [left, top, right, bottom] };
    }),
  );

function visibleShifts(before, after) {
  expect(after.map(({ name }) => name)).toEqual(before.map(({ name }) => name));
  return after.filter(({ edges }, part) =>
    edges.some((edge, at) => Math.abs(edge - before[part].edges[at]) >= VISIBLE_PIXELS),
  );
}

test('a shift of one pixel counts as one, and a 64th does not', async ({ page }) => {
  const playground = await openPlayground(page, 'playgrounds/skills/');
  await page.evaluate(() => document.fonts.ready);
  const before = await drawn(playground);
  const shiftsWith = async (pixels) => {
    await verdictOf(playground).evaluate((verdict, by) => (verdict.style.translate = `0 ${by}px`), pixels);
    return visibleShifts(before, await drawn(playground)).map(({ name }) => name);
  };
  expect([await shiftsWith(1 / 64), await shiftsWith(1)]).toEqual([[], ['pg-verdict']]);
});

for (const name of PLAYGROUNDS) {
  test(`${name}: the answer is in the static page, and nothing moves when the script runs`, async ({
    browser,
    page,
  }) => {
    const release = await holdScripts(page);
    await page.goto(`playgrounds/${name}/`, { waitUntil: 'commit' });
    const playground = page.locator('[data-playground]');
    await expect(page.locator('footer')).toBeVisible();
    await page.evaluate(() => document.fonts.ready);
    const before = await drawn(playground);
    release();
    await expect(playground).toHaveAttribute('data-ready');
    await settled(playground);
    expect(visibleShifts(before, await drawn(playground))).toEqual([]);

    const plain = await browser.newPage({ javaScriptEnabled: false });
    await plain.goto(page.url());
    await expect(plain.locator('.pg-verdict')).toHaveText(await verdictOf(playground).innerText(), {
      useInnerText: true,
    });
    await expect(
      plain.locator('[data-playground] :is(.pg-trace, table, .project-findings) .mark:visible').first(),
    ).toBeVisible();
    await plain.close();
  });

  test(`${name}: the page loads within budget, with no worker and no Monaco`, async ({ page }) => {
    const responses = [];
    page.on('response', (response) => responses.push(response));
    await openPlayground(page, `playgrounds/${name}/`);
    await page.waitForLoadState('networkidle');
    expect(responses.map((response) => response.url()).filter((url) => /monaco|worker/.test(url))).toEqual(
      [],
    );
    const scripts = await Promise.all(
      responses.filter((one) => one.url().endsWith('.js')).map((one) => one.body()),
    );
    const bytes = scripts.reduce((sum, body) => sum + gzipSync(body).length, 0);
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThan(SCRIPT_BUDGETS.playground);
  });

  test(`${name}: every example has an answer on the oldest and the newest release, and fits a phone`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    const playground = await openPlayground(page, `playgrounds/${name}/`);
    const picker = playground.getByLabel('Claude Code version');
    for (const example of await exampleButtons(playground).all()) {
      await example.click();
      for (const version of [OLDEST_VERSION, NEWEST_VERSION]) {
        await picker.fill(version);
        await settled(playground);
        await expect(verdictOf(playground)).not.toContainText('No answer');
      }
      await expect(verdictOf(playground)).toBeInViewport();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    }
  });
}

/** Keeps the playgrounds' code from the page until the returned function is called. */
async function holdScripts(page) {
  const { promise, resolve } = Promise.withResolvers<undefined>();
  await page.route(/\/playground\.[^/]*\.js$/, (route) => promise.then(() => route.continue()));
  return () => resolve(undefined);
}

test('what is typed before the script runs is kept and answered', async ({ page }) => {
  const settings = '{"permissions":{"deny":["Bash(make deploy)"]}}';
  const release = await holdScripts(page);
  await page.goto('playgrounds/permissions/', { waitUntil: 'commit' });
  const playground = page.locator('[data-playground]');
  await playground.getByLabel('Claude Code version').fill('2.1.284');
  await playground.getByRole('textbox', { name: '.claude/settings.json' }).fill(settings);
  await playground.getByRole('textbox', { name: 'Command', exact: true }).fill('make deplo');
  release();
  await expect(playground).toHaveAttribute('data-ready');
  await page.keyboard.type('y');
  await expect(verdictOf(playground)).toContainText('Bash(make deploy)');
  await expect(editorText(playground, '.claude/settings.json')).toHaveValue(settings);
  await expect(playground.getByLabel('Claude Code version')).toHaveValue('2.1.284');
});

test('a slow start is not mistaken for a slow regular expression, and a slow one is stopped', async ({
  page,
}) => {
  await page.context().route(/\/worker-[^/]*\.js$/, (route) => void setTimeout(() => route.continue(), 1000));
  const playground = await openPlayground(page, 'playgrounds/matchers/');
  const matcher = playground.getByRole('textbox', { name: 'Matcher', exact: true });
  await matcher.fill('^Bas.$');
  await settled(playground);
  await expect(verdictOf(playground)).not.toContainText('No answer');

  await matcher.fill(`${'(.*)*'.repeat(12)}!`);
  await expect(verdictOf(playground)).toContainText('too slow');
  await expect(matcher).toHaveAttribute('aria-invalid', 'true');

  await matcher.fill('^Edi.$');
  await settled(playground);
  await expect(verdictOf(playground)).not.toContainText('No answer');
});

test('typing in the tester is answered without its workers, unless the settings are large', async ({
  page,
}) => {
  const { promise, resolve: release } = Promise.withResolvers<undefined>();
  await page.context().route(/\/worker-[^/]*\.js$/, (route) => promise.then(() => route.continue()));
  const playground = await openPlayground(page, 'playgrounds/permissions/');
  const command = playground.getByRole('textbox', { name: 'Command', exact: true });
  const loaded = page.waitForResponse(/\/quick\.[^/]*\.js$/);
  await command.focus();
  await page.evaluate(
    (url) => import(url).then(() => new Promise(requestAnimationFrame)),
    (await loaded).url(),
  );
  await command.fill('make lint');
  await expect(verdictOf(playground)).toContainText('make lint');

  await command.fill(`make ${'a'.repeat(70_000)}`);
  await expect(playground.locator('.pg-frame')).toHaveAttribute('data-overdue');
  release(undefined);
  await expect(verdictOf(playground)).toContainText('over 10,000 characters');
});
