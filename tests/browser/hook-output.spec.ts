import { expect, test } from 'playwright/test';
import { chooseExample, editorText, fillEditor, openPlayground, verdictOf } from './playground.ts';

const open = (page) => openPlayground(page, 'playgrounds/hook-output/');
const seenBy = (playground, who) => playground.getByRole('group', { name: `The ${who} sees`, exact: true });

test('exit 1 does not block until the fix makes it exit 2', async ({ page }) => {
  const playground = await open(page);
  await expect(verdictOf(playground)).toContainText('Proceeds');
  await expect(seenBy(playground, 'model')).toContainText('None of the hook’s text');
  await playground.getByRole('button', { name: 'Exit 2' }).click();
  await expect(verdictOf(playground)).toContainText('Blocks');
  await expect(seenBy(playground, 'model')).toContainText('Push to a branch');
});

test('pasted JSON is checked field by field and corrected', async ({ page }) => {
  const playground = await open(page);
  await chooseExample(playground, 'Deny with JSON');
  await fillEditor(playground, 'stdout', '{"hookSpecificOutput":{"permissionDecision":"deny"}}');
  await expect(verdictOf(playground)).toContainText('Proceeds');
  await expect(playground.getByRole('row', { name: /^hookEventName/ })).toContainText('invalid');
  await playground.getByRole('button', { name: 'Use the corrected output' }).click();
  await expect(verdictOf(playground)).toContainText('Blocks');
  await expect(editorText(playground, 'stdout')).toHaveValue(/"hookEventName": "PreToolUse"/);
});

test('the event decides who sees the message, and which input is shown', async ({ page }) => {
  const playground = await open(page);
  await playground.getByRole('spinbutton', { name: 'Exit code' }).fill('2');
  await playground.getByRole('combobox', { name: 'Event' }).selectOption('UserPromptSubmit');
  await expect(verdictOf(playground)).toContainText('The prompt is dropped');
  await expect(seenBy(playground, 'model')).toContainText('None of the hook’s text');
  await expect(seenBy(playground, 'user')).toContainText('Push to a branch');
  await playground.getByText('Sample input').click();
  await expect(playground.getByRole('group', { name: 'Sample input of UserPromptSubmit' })).toContainText(
    '"prompt"',
  );
});

test('output over the cap shows what arrives', async ({ page }) => {
  const playground = await open(page);
  await chooseExample(playground, 'Over the cap');
  await expect(playground).toContainText('over the cap of 10,000');
  await expect(seenBy(playground, 'model')).toContainText('Change 1:');
  await expect(seenBy(playground, 'model')).not.toContainText('Change 400:');
});

test('the editor completes the fields of the chosen event', async ({ page }) => {
  const playground = await open(page);
  await playground.getByRole('textbox', { name: 'stdout', exact: true }).click();
  await expect(playground.locator('.monaco-editor')).toBeVisible();
  await fillEditor(playground, 'stdout', '{"hookSpecificOutput":{}}');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Control+Space');
  await expect(page.locator('.suggest-widget')).toContainText('permissionDecision');
});
