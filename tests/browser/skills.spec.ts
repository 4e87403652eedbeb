import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'playwright/test';
import { chooseExample, editorText, fillEditor, openPlayground, settled, verdictOf } from './playground.ts';

const ADDRESS = 'playgrounds/skills/';

test('shows which descriptions the budget drops, and brings them back', async ({ page }) => {
  const playground = await openPlayground(page, ADDRESS);
  const row = playground
    .getByRole('table', { name: 'Your skills in the listing' })
    .getByRole('row', { name: /^triage/ });
  await expect(verdictOf(playground)).toContainText('Over budget');
  await expect(row).toContainText('Dropped');

  await playground.getByLabel('Times triage was used').fill('5');
  await expect(row).not.toContainText('Dropped');
  await settled(playground);

  await playground.getByRole('button', { name: /Set skillListingBudgetFraction/ }).click();
  await expect(verdictOf(playground)).toContainText('No problems');
});

test('marks the place where a description is cut', async ({ page }) => {
  const playground = await openPlayground(page, ADDRESS);
  await chooseExample(playground, 'Trigger cut off');
  await expect(playground.getByRole('deletion')).toHaveText('r says that production is down.');
  await playground.getByLabel('Cap on one description').fill('');
  await expect(verdictOf(playground)).toContainText('No problems');
});

test('a fix for broken frontmatter takes the skill away from Claude again', async ({ page }) => {
  const playground = await openPlayground(page, ADDRESS);
  await chooseExample(playground, 'Broken frontmatter');
  const claude = playground
    .getByRole('table', { name: 'Who can invoke each skill' })
    .getByRole('cell')
    .nth(3);
  await expect(claude).toHaveText('Yes');
  await expect(playground.getByRole('button', { name: 'Line 2, column 14' })).toBeVisible();
  await playground.getByRole('button', { name: 'Quote the value' }).click();
  await expect(claude).toHaveText('No');
  await expect(editorText(playground, 'Contents')).toHaveValue(
    /description: "Deploys to production\. Use when:/,
  );
});

test('a pasted subagent gets its tools, and a new path changes the winner', async ({ page }) => {
  const playground = await openPlayground(page, ADDRESS);
  await chooseExample(playground, 'Same name twice');
  const card = (file: string) => playground.getByRole('listitem', { name: file, exact: true });
  await expect(card('~/.claude/agents/reviewer.md')).toContainText('Overridden');

  await card('~/.claude/agents/reviewer.md').getByRole('button', { name: 'reviewer' }).click();
  await fillEditor(
    playground,
    'Contents',
    '---\nname: reviewer\ndescription: Mine.\ntools: Bash, Grep\n---\n',
  );
  await playground.getByLabel('Path', { exact: true }).fill('/etc/claude-code/.claude/agents/reviewer.md');
  const managed = card('/etc/claude-code/.claude/agents/reviewer.md');
  await expect(managed.getByRole('list', { name: 'Tools' })).toHaveText('Bash');
  await expect(managed).toContainText('Left out because the subagent has Bash');
  await expect(card('.claude/agents/reviewer.md')).toContainText('Overridden');
});

test('a picked project replaces the example with its own definitions only', async ({ page }, {
  outputDir,
}) => {
  const files = {
    '.claude/skills/mine/SKILL.md': '---\ndescription: Mine.\n---\n',
    '.claude/skills/mine/reference.md': 'Notes',
    '.claude/agents/binary.md': '\0\x01\x02',
    'agents/unrelated.md': 'Not for Claude Code',
    'node_modules/x/.claude/skills/theirs/SKILL.md': 'Theirs',
  };
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(outputDir, name)), { recursive: true });
    fs.writeFileSync(path.join(outputDir, name), text);
  }
  const playground = await openPlayground(page, ADDRESS);
  await playground.locator('input[webkitdirectory]').setInputFiles(outputDir);
  await expect(playground.getByRole('group', { name: 'Files' }).getByRole('button')).toHaveText([
    'binary.md, error',
    'mine',
  ]);
  await expect(playground.locator('.pg-diagnostics')).toContainText('This is binary or UTF-16');
});
