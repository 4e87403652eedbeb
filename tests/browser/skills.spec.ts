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

test('a new path changes the winner, and a pasted subagent gets its tools', async ({ page }) => {
  const playground = await openPlayground(page, ADDRESS);
  await chooseExample(playground, 'Same name twice');
  const card = (file: string) => playground.getByRole('listitem', { name: file, exact: true });
  await expect(card('~/.claude/agents/reviewer.md')).toContainText('Overridden');

  await card('~/.claude/agents/reviewer.md').getByRole('button', { name: 'reviewer' }).click();
  await playground.getByLabel('Path', { exact: true }).fill('/etc/claude-code/.claude/agents/reviewer.md');
  await expect(card('.claude/agents/reviewer.md')).toContainText('Overridden');

  await fillEditor(
    playground,
    'Contents',
    '---\nname: reviewer\ndescription: Mine.\ntools: Bash, Grep\n---\n',
  );
  const managed = card('/etc/claude-code/.claude/agents/reviewer.md');
  await expect(managed.getByRole('list', { name: 'Tools' })).toHaveText('Bash');
  await expect(managed).toContainText('Left out because the subagent has Bash');
  await expect(card('.claude/agents/reviewer.md')).toHaveCount(0);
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

const filesIn = (playground) => playground.getByRole('group', { name: 'Files' }).getByRole('button');
const skill = (description) => `---\ndescription: ${description}\n---\n`;

test('each kind of folder can be picked, a project’s settings count, and a second project replaces the first', async ({
  page,
}, { outputDir }) => {
  const files = {
    'one/.claude/skills/a/SKILL.md': skill('A.'),
    'one/.claude/settings.json': '{"skillOverrides":{"a":"off"}}',
    'two/.claude/skills/b/SKILL.md': skill('B.'),
    'two/.claude/commands/c.md': 'C.',
    'three/skills/d/SKILL.md': skill('D.'),
    'three/skills/d/.env': 'A=b',
    'three/agents/e.md': '---\nname: e\ndescription: E.\n---\n',
  };
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(outputDir, name)), { recursive: true });
    fs.writeFileSync(path.join(outputDir, name), text);
  }
  const playground = await openPlayground(page, ADDRESS);
  const pick = (folder) =>
    playground.locator('input[webkitdirectory]').setInputFiles(path.join(outputDir, folder));
  await pick('one');
  await expect(playground.getByLabel('Override for a')).toHaveValue('off');
  await pick('two');
  await expect(filesIn(playground)).toHaveText(['c.md', 'b']);
  await pick('three/skills/d');
  await expect(filesIn(playground)).toHaveText(['c.md', 'b', 'd']);
  await pick('three/agents');
  await expect(filesIn(playground)).toHaveText(['c.md', 'b', 'd', 'e.md']);
});

test('a picked command is not taken for a subagent', async ({ page }) => {
  const playground = await openPlayground(page, ADDRESS);
  const buffer = Buffer.from('---\ndescription: Ships.\nallowed-tools: Bash(git *)\n---\nShip $ARGUMENTS');
  await playground
    .locator('input[multiple]')
    .setInputFiles({ name: 'ship.md', mimeType: 'text/markdown', buffer });
  await expect(playground.getByLabel('Path')).toHaveValue('.claude/commands/ship.md');
  await expect(verdictOf(playground)).toContainText('No problems');
});

test('the reader’s own skill is not counted against the example’s, and one can start empty', async ({
  page,
}) => {
  const playground = await openPlayground(page, ADDRESS);
  await fillEditor(playground, 'Contents', skill('Mine. '.repeat(100)));
  await expect(verdictOf(playground)).toContainText('Claude sees the whole description of release.');
  await expect(playground).toContainText('Budget 30,000');
  await playground.getByRole('button', { name: 'Start empty' }).click();
  await expect(verdictOf(playground)).toContainText('Nothing loads');
});
