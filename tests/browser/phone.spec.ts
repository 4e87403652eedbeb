import { expect } from 'playwright/test';
import { openPlayground, verdictOf } from './playground.ts';
import { openQuestion, test } from './frame-support.ts';

test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

test('a slow answer is dimmed without letting the form show through', async ({ page }) => {
  await page.context().route(/\/worker-[^/]*\.js$/, () => undefined);
  const tester = await openPlayground(page, 'playgrounds/permissions/');
  await tester.getByLabel('Command', { exact: true }).fill('make');
  await expect(verdictOf(tester).locator('> div')).toHaveCSS('opacity', '0.35');
  await expect(verdictOf(tester)).toHaveCSS('opacity', '1');
});

test('a rule’s line link scrolls to its editor, the second time too', async ({ page }) => {
  const tester = await openPlayground(page, 'playgrounds/permissions/');
  const editor = tester.getByRole('textbox', { name: '.claude/settings.json' });
  for (let time = 0; time < 2; time++) {
    await tester.getByText('Expectations', { exact: true }).scrollIntoViewIfNeeded();
    await expect(editor).not.toBeInViewport();
    await tester.locator('.tester-place').first().dispatchEvent('click');
    await expect(editor).toBeInViewport({ ratio: 0.9 });
  }
});

test('no two labels of the timeline touch', async ({ page }) => {
  const scheduler = await openQuestion(page, 'scheduler', {
    kind: 'schedule',
    when: '1h',
    timeZone: 'Europe/London',
    createdAt: '2027-10-31T00:40:00Z',
    busy: [5, 40, 70].map((afterMinutes) => ({ afterMinutes, minutes: 10 })),
  });
  const boxes = await scheduler
    .locator('.schedule-chart text:visible')
    .evaluateAll((labels) =>
      labels.map((label) => ({ ...label.getBoundingClientRect().toJSON(), text: label.textContent })),
    );
  const touch = (a, b) =>
    a.left < b.right && b.left < a.right && a.top + 2 < b.bottom && b.top + 2 < a.bottom;
  expect(boxes.map(({ text }) => text)).toEqual(
    expect.arrayContaining(['created', 'clocks go back', 'busy']),
  );
  expect(boxes.filter((a) => boxes.some((b) => a !== b && touch(a, b)))).toEqual([]);
});

test('a table that is too wide has a shadow at the edge that hides more', async ({ page }) => {
  const skills = await openPlayground(page, 'playgrounds/skills/');
  const table = skills.locator('.skills-invocation .pg-table');
  await table.evaluate((holder) =>
    Object.assign(holder.firstElementChild.style, { minWidth: '60rem', visibility: 'hidden' }),
  );
  const edgeAt = async (scrollLeft) => {
    await table.evaluate(
      (holder, left) => (holder.scrollIntoView({ block: 'start' }), (holder.scrollLeft = left)),
      scrollLeft,
    );
    const { x, y, width } = await table.boundingBox();
    return page.screenshot({ clip: { x: x + width - 12, y: y + 60, width: 10, height: 10 } });
  };
  expect((await edgeAt(0)).equals(await edgeAt(10_000))).toBe(false);
});
