import { expect, test } from 'vitest';
import { ask, file, SKILL } from './ask.ts';

const withSettings = (project, local = {}) => ({
  [SKILL]: file('description: Deploys.'),
  '.claude/settings.json': JSON.stringify(project),
  '.claude/settings.local.json': JSON.stringify(local),
});
const OFF = { skillOverrides: { deploy: 'off' } };

test('overrides merge by name, and the higher scope wins', () => {
  const isListed = (files) => ask({ files }).skills[0].model;
  expect(isListed(withSettings({}))).toBe(true);
  expect(isListed(withSettings(OFF, { skillOverrides: { other: 'on' } }))).toBe(false);
  expect(isListed(withSettings(OFF, { skillOverrides: { deploy: 'on' } }))).toBe(true);
});

test('the budget comes from the files, unless the question gives it', () => {
  const files = withSettings({ skillListingBudgetFraction: 0.02 });
  expect(ask({ files }).budget.limit).toBe(60_000);
  expect(ask({ files, skillListingBudgetFraction: 0.01 }).budget.limit).toBe(30_000);
  expect(ask({ files: withSettings({ env: { SLASH_COMMAND_TOOL_CHAR_BUDGET: '9000' } }) }).budget.limit).toBe(
    9000,
  );
});

test('a file that Claude Code ignores sets nothing, and is reported', () => {
  const files = { ...withSettings({}), '.claude/settings.json': `${JSON.stringify(OFF)} // off` };
  const { skills, diagnostics } = ask({ files });
  expect(skills[0].model).toBe(true);
  expect(diagnostics).toMatchObject([{ code: 'comment', field: ['files', '.claude/settings.json'] }]);
});

test.each([
  '~/.claude/settings.json',
  '/home/dev/.claude/settings.json',
  '/etc/claude-code/managed-settings.json',
])('%s counts too', (path) => {
  expect(ask({ files: { ...withSettings({}), [path]: JSON.stringify(OFF) } }).skills[0].model).toBe(false);
});
