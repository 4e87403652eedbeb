import { expect } from 'playwright/test';
import { isFailure } from '../../playground-core/index.ts';
import { applyFix } from '#core/view';
import { encodeLink } from '../../src/playgrounds/frame/share/link.ts';
import { answerTo } from '../../src/playgrounds/frame/worker/ask.ts';
import { openPlayground, settled } from '../browser/playground.ts';
import { exampleButtons, offeredBy, PLAYGROUNDS, sharedQuestion, test } from '../browser/frame-support.ts';

/** Needs no quotes or spaces to be an element, so it fits inside JSON strings, paths and shell words. */
const MARKUP = '<img/src=x/data-planted><planted-tag>';

async function expectNoElement(page) {
  expect(await page.locator('planted-tag, img[src^="x/"]').count()).toBe(0);
}

function textFields(value, field = []) {
  if (typeof value === 'string') return [{ field, text: value }];
  return Object.entries(value ?? {}).flatMap(([key, inner]) =>
    typeof inner === 'string' || typeof inner === 'object' ? textFields(inner, [...field, key]) : [],
  );
}

/** The question with markup in every string that can take it and still be answered, so that it reaches the answer. */
function withMarkup(question) {
  return textFields(question).reduce((marked, { field, text }) => {
    const inJsonValues = text.replace(/(\)?"\s*[,\]}])/g, `${MARKUP}$1`);
    const value = inJsonValues === text ? text.replace(/(?<!---)$/gm, MARKUP) : inJsonValues;
    const next = applyFix(marked, { label: '', edits: [{ field, value }] });
    return isFailure(answerTo(next)) ? marked : next;
  }, question);
}

for (const name of PLAYGROUNDS) {
  test(`${name}: markup typed into each field stays text`, async ({ page }) => {
    // At this width editors stay text areas, which can be filled like any other field.
    await page.setViewportSize({ width: 400, height: 800 });
    const playground = await openPlayground(page, `playgrounds/${name}/`);
    let filled = 0;

    async function fillEach() {
      await playground.locator('details').evaluateAll((all) => all.forEach((one) => (one.open = true)));
      const fields = playground.locator('textarea:visible, input[type=text]:not(.pg-version *):visible');
      for (let index = 0; index < (await fields.count()); index++, filled++) {
        const original = await fields.nth(index).inputValue();
        await fields.nth(index).fill(original + MARKUP);
        await settled(playground);
        await expect(fields.nth(index)).toHaveValue(original + MARKUP);
        await expectNoElement(page);
        await fields.nth(index).fill(original);
      }
    }

    await fillEach();
    for (const tab of (await playground.getByRole('tab').all()).slice(1)) {
      await tab.click();
      await fillEach();
    }
    expect(filled).toBeGreaterThan(0);
  });

  test(`${name}: markup in a share link stays text`, async ({ page }) => {
    const playground = await openPlayground(page, `playgrounds/${name}/`);
    let opened = 0;
    for (const example of await exampleButtons(playground).all()) {
      await example.click();
      const question = withMarkup(await sharedQuestion(playground));
      if (!JSON.stringify(question).includes(MARKUP)) continue;
      await page.goto(`playgrounds/${name}/${await encodeLink({ playground: name, question })}`);
      await expect(example).toHaveAttribute('aria-pressed', 'false');
      await settled(playground);
      await offeredBy(playground, 'Copy as Markdown');
      await expectNoElement(page);
      await playground.getByLabel('Include everything').check();
      await expect(playground.getByRole('group', { name: 'Contents of the link' })).toContainText(MARKUP);
      await expectNoElement(page);
      await page.keyboard.press('Escape');
      opened++;
    }
    expect(opened).toBeGreaterThan(0);
  });
}
