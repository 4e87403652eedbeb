import fs from 'node:fs';
import path from 'node:path';
import { expect, test as base, type Locator, type Page } from 'playwright/test';
import { decodeLink, encodeLink } from '../../src/playgrounds/frame/share/link.ts';
import { openPlayground } from './playground.ts';

const folder = path.join(import.meta.dirname, '../../src/playgrounds');
export const PLAYGROUNDS = fs
  .readdirSync(folder)
  .filter((name) => fs.existsSync(path.join(folder, name, 'playground.tsx')));

/** A test that also fails if the page throws, logs an error, or asks another origin for anything. */
export const test = base.extend({
  async page({ page, baseURL }, use) {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.context().on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(baseURL).origin)
        faults.push(`Request to ${request.url()}`);
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** Opens a question as a colleague would, from a link on a fresh page. */
export async function openQuestion(page: Page, name: string, question): Promise<Locator> {
  await page.goto('about:blank');
  return openPlayground(page, `playgrounds/${name}/${await encodeLink({ playground: name, question })}`);
}

/** The text that the dialog behind a button offers. The dialog is left open. */
export async function offeredBy(playground: Locator, button: string): Promise<string> {
  await playground.getByRole('button', { name: button, exact: true }).click();
  return playground.getByRole('dialog').locator('.pg-output pre').innerText();
}

export async function sharedQuestion(playground: Locator) {
  const link = await offeredBy(playground, 'Share');
  await playground.page().keyboard.press('Escape');
  return (await decodeLink(new URL(link).hash)).question;
}

export function exampleButtons(playground: Locator): Locator {
  return playground.getByRole('group', { name: 'Examples' }).getByRole('button');
}
