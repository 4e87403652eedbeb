import { expect, type Locator, type Page } from 'playwright/test';

/** Goes to an address and gives its first playground, once that answers input. */
export async function openPlayground(page: Page, address: string): Promise<Locator> {
  await page.goto(address);
  const playground = page.locator('[data-playground]').first();
  await expect(playground).toHaveAttribute('data-ready');
  await settled(playground);
  return playground;
}

/** Waits until the answer, its details and its fixes belong to what the inputs hold. */
export async function settled(playground: Locator): Promise<void> {
  await expect(playground.locator('.pg-frame')).toHaveAttribute('data-settled', 'true');
}

export function verdictOf(playground: Locator): Locator {
  return playground.locator('.pg-verdict');
}

export async function chooseExample(playground: Locator, label: string): Promise<void> {
  await playground.getByRole('group', { name: 'Examples' }).getByRole('button', { name: label }).click();
  await settled(playground);
}

/** Replaces an editor's text by pasting, whether it is a text area or Monaco at the time. */
export async function fillEditor(playground: Locator, label: string, text: string): Promise<void> {
  const page = playground.page();
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await playground.getByRole('textbox', { name: label, exact: true }).focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press(text ? 'ControlOrMeta+v' : 'Delete');
  await settled(playground);
}

/** The text of an editor. Its text area keeps it after Monaco has taken over. */
export function editorText(playground: Locator, label: string): Locator {
  return playground.locator(`.pg-editor[data-label=${JSON.stringify(label)}] > textarea`);
}
