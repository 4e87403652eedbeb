import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'playwright/test';
import { chooseExample, editorText, fillEditor, openPlayground, settled, verdictOf } from './playground.ts';

const open = (page) => openPlayground(page, 'playgrounds/context/');
const loadedIn = (explorer) =>
  explorer.getByRole('table', { name: 'Loaded files, in order' }).getByRole('button');
const absentIn = (explorer) => explorer.getByRole('table', { name: 'Files that are not in context' });

test('shows what loads, in order, and why the rest does not', async ({ page }) => {
  const explorer = await open(page);
  await expect(loadedIn(explorer)).toHaveText([
    '~/.claude/CLAUDE.md',
    'CLAUDE.md',
    'docs/git.md',
    'api/CLAUDE.md',
    '.claude/rules/tests.md',
  ]);
  await expect(absentIn(explorer)).toContainText('CLAUDE.md loads, so no AGENTS.md does unless imported');

  await absentIn(explorer).getByRole('button', { name: 'AGENTS.md' }).click();
  await expect(editorText(explorer, 'AGENTS.md')).toHaveValue(/generated files/);
});

test('follows the working directory', async ({ page }) => {
  const explorer = await open(page);
  await explorer.getByLabel('Working directory', { exact: true }).fill('/srv/app/web');
  await settled(explorer);
  await expect(loadedIn(explorer)).toHaveText(['~/.claude/CLAUDE.md', 'CLAUDE.md', 'web/CLAUDE.md']);
  await expect(absentIn(explorer)).toContainText('outside the working directory');
});

test('files can be added, edited, renamed and removed', async ({ page }) => {
  const explorer = await open(page);
  await chooseExample(explorer, 'AGENTS.md ignored');
  const pathInput = explorer.getByLabel('Path, from the project');

  await explorer.getByRole('button', { name: 'Add a file' }).click();
  await pathInput.fill('AGENTS.md');
  await pathInput.press('Enter');
  await expect(explorer).toContainText('already has something at that path');
  await pathInput.fill('claude.md');
  await pathInput.press('Enter');
  await fillEditor(explorer, 'claude.md', '@AGENTS.md');
  await expect(absentIn(explorer)).toContainText('spelt just so');

  await explorer.getByRole('button', { name: 'Rename' }).click();
  await pathInput.fill('CLAUDE.md');
  await pathInput.press('Enter');
  await expect(loadedIn(explorer)).toHaveText(['CLAUDE.md', 'AGENTS.md', 'CLAUDE.local.md']);

  await explorer.getByRole('button', { name: 'Remove', exact: true }).click();
  await expect(loadedIn(explorer)).toHaveText(['CLAUDE.local.md']);
});

test('steps through a session to what survives /compact', async ({ page }) => {
  const explorer = await open(page);
  await chooseExample(explorer, 'After /compact');
  await expect(absentIn(explorer).getByRole('row', { name: 'web/CLAUDE.md' })).toContainText(
    'left with /compact',
  );

  const steps = explorer.getByRole('group', { name: 'Step through' });
  await steps.getByRole('button', { name: 'Launch' }).click();
  await expect(absentIn(explorer).getByRole('row', { name: 'web/CLAUDE.md' })).toContainText(
    'joins at step 1',
  );
  await steps.getByRole('button', { name: 'cat web/cart.tsx' }).click();
  await expect(loadedIn(explorer).last()).toHaveText('web/CLAUDE.md');

  await explorer.getByRole('button', { name: 'Add Read' }).click();
  await explorer.getByLabel('Step 8: File path').fill('/srv/app/web/cart.tsx');
  await expect(loadedIn(explorer).last()).toHaveText('web/CLAUDE.md');
  await expect(explorer).toContainText('In context after step 8');
});

test('repairs a pattern that matches nothing', async ({ page }) => {
  const explorer = await open(page);
  await chooseExample(explorer, 'Rules with paths');
  await expect(absentIn(explorer)).toContainText('.claude/rules/api.md');
  await explorer.getByRole('button', { name: 'Remove the dot' }).click();
  await expect(loadedIn(explorer).filter({ hasText: 'api.md' })).toHaveCount(1);
});

test('reads only the relevant files of a picked folder', async ({ page }, testInfo) => {
  const project = {
    'CLAUDE.md': 'See @docs/a.md',
    'docs/a.md': 'Back to @../CLAUDE.md',
    'docs/unrelated.md': 'Text.',
    'src/CLAUDE.md': '\0\x01\x02',
    'src/index.ts': 'a',
    'node_modules/left-pad/CLAUDE.md': 'Text.',
  };
  const folder = testInfo.outputPath('project');
  for (const [name, text] of Object.entries(project)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
  const explorer = await open(page);
  await explorer.locator('input[webkitdirectory]').setInputFiles(folder);
  await expect(verdictOf(explorer)).toContainText('2 instruction files load at launch');
  await settled(explorer);
  await expect(loadedIn(explorer)).toHaveText(['CLAUDE.md', 'docs/a.md']);
  await loadedIn(explorer).last().click();
  await expect(explorer).toContainText('closes a cycle');
  await expect(explorer.getByRole('list', { name: 'File tree' })).not.toContainText(
    /left-pad|unrelated|index/,
  );
});

test('a picked folder can be undone, and the typed tree comes back', async ({ page }, testInfo) => {
  const folder = testInfo.outputPath('project');
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, 'AGENTS.md'), 'Text.');
  const explorer = await open(page);
  await fillEditor(explorer, 'CLAUDE.md', 'Typed by the reader');
  await explorer.locator('input[webkitdirectory]').setInputFiles(folder);
  await expect(loadedIn(explorer)).toHaveText(['AGENTS.md']);
  await explorer.getByRole('button', { name: 'Undo', exact: true }).click();
  await expect(editorText(explorer, 'CLAUDE.md')).toHaveValue('Typed by the reader');
});
