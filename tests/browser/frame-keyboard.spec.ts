import { expect } from 'playwright/test';
import { openPlayground, settled, verdictOf } from './playground.ts';
import { exampleButtons, PLAYGROUNDS, test } from './frame-support.ts';

const MOST_STOPS = 300;

for (const name of PLAYGROUNDS) {
  test(`${name}: the keyboard changes the announced verdict, and Tab passes every control`, async ({
    page,
  }) => {
    const playground = await openPlayground(page, `playgrounds/${name}/`);
    await expect(verdictOf(playground)).toHaveRole('status');
    const announced = await verdictOf(playground).elementHandle();
    const first = await announced.innerText();

    await exampleButtons(playground).first().focus();
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await settled(playground);
    // A live region speaks only if it is the same element with new text.
    expect(await announced.evaluate((verdict) => verdict.isConnected)).toBe(true);
    expect(await announced.innerText()).not.toBe(first);

    await playground.evaluate((root) =>
      root.addEventListener('focusin', ({ target }) => (target.dataset.reached = '')),
    );
    const embed = playground.getByRole('button', { name: 'Embed', exact: true });
    for (let stop = 0; stop < MOST_STOPS && (await embed.getAttribute('data-reached')) === null; stop++) {
      await page.keyboard.press('Tab');
    }
    await expect(embed).toBeFocused();
    const missed = playground.locator(
      '.pg-columns :is(button, select, textarea, input):visible:not([data-reached], :disabled, [type=radio], [tabindex="-1"], .pg-monaco *)',
    );
    expect(await missed.evaluateAll((controls) => controls.map((control) => control.outerHTML))).toEqual([]);

    await page.keyboard.press('Enter');
    await expect(playground.getByRole('button', { name: 'Copy snippet' })).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(embed).toBeFocused();
  });
}

test('arrow keys move between tabs', async ({ page }) => {
  const tabs = (await openPlayground(page, 'playgrounds/permissions/'))
    .getByRole('tablist')
    .first()
    .getByRole('tab');
  await tabs.first().click();
  await page.keyboard.press('ArrowLeft');
  await expect(tabs.last()).toBeFocused();
  await expect(tabs.last()).toHaveAttribute('aria-selected', 'true');
  await page.keyboard.press('ArrowRight');
  await expect(tabs.first()).toHaveAttribute('aria-selected', 'true');
});
