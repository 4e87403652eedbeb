import { expect, test } from 'playwright/test';
import { chooseExample, editorText, fillEditor, openPlayground, settled, verdictOf } from './playground.ts';

const open = (page) => openPlayground(page, 'playgrounds/matchers/');
const matched = (playground) => playground.locator('.matcher-values [data-tone="good"]');

test('a bare MCP server name is explained and fixed in one click', async ({ page }) => {
  const playground = await open(page);
  await expect(verdictOf(playground)).toContainText('Does not fire');
  await expect(playground).toContainText('An exact list.');
  await playground.getByRole('button', { name: 'Set matcher to mcp__github__.*' }).click();
  await expect(verdictOf(playground)).toContainText('The hook runs');
  await expect(matched(playground)).toHaveText(['mcp__github__list_issues', 'mcp__github__create_issue']);
  await expect(playground.getByRole('list', { name: 'The expression, piece by piece' })).toContainText(
    'any text, or none',
  );
});

test('an if filter is tested against the call', async ({ page }) => {
  const playground = await open(page);
  await chooseExample(playground, 'An if filter');
  await expect(verdictOf(playground)).toContainText('The hook runs');
  await playground.getByRole('textbox', { name: 'Command' }).fill('git -C lib push');
  await expect(verdictOf(playground)).toContainText('no command in the line matches');
});

test('another event offers its own values', async ({ page }) => {
  const playground = await open(page);
  await playground.getByRole('textbox', { name: 'Matcher', exact: true }).fill('auto');
  await playground.getByRole('combobox', { name: 'Event' }).selectOption('PreCompact');
  await expect(matched(playground)).toHaveText(['auto']);
  await expect(verdictOf(playground)).toContainText('Does not fire');
  await playground.getByRole('combobox', { name: 'Trigger' }).selectOption('auto');
  await expect(verdictOf(playground)).toContainText('The hook runs');
});

test('a pasted settings file shows which hooks fire, and a fix edits it', async ({ page }) => {
  const playground = await open(page);
  await chooseExample(playground, 'A settings file');
  await expect(verdictOf(playground)).toContainText('1 of 3 fires');
  const hooks = { PreToolUse: [{ matcher: 'bash', hooks: [{ type: 'command', command: './mine.sh' }] }] };
  await fillEditor(playground, 'Project settings', JSON.stringify({ hooks }));
  await expect(playground.locator('.matcher-hooks')).toContainText('Skipped');
  await playground.getByRole('button', { name: 'Set matcher to Bash' }).click();
  await expect(verdictOf(playground)).toContainText('1 of 1 fires');
  await expect(editorText(playground, 'Project settings')).toHaveValue(/"matcher":\s*"Bash"/);
});

test('a slow expression is stopped, and the next one is answered', async ({ page }) => {
  const playground = await open(page);
  const matcher = playground.getByRole('textbox', { name: 'Matcher', exact: true });
  await matcher.fill('^((.*)*)*(.*)*!');
  await expect(playground).toContainText('too slow');
  await matcher.fill('mcp__.*');
  await settled(playground);
  await expect(verdictOf(playground)).toContainText('The hook runs');
});

test('a search tool has a field for the pattern that `if` looks at', async ({ page }) => {
  const playground = await open(page);
  await playground.getByLabel('Matcher', { exact: true }).fill('Grep');
  await playground.getByLabel('if filter').fill('Grep(FIX*)');
  await playground.getByLabel('Tool', { exact: true }).selectOption('Grep');
  await playground.getByLabel('Pattern').fill('FIXME');
  await expect(verdictOf(playground)).toContainText('The hook runs');
});
