import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'playwright/test';
import { test } from './frame-support.ts';
import { chooseExample, fillEditor, openPlayground, settled, verdictOf } from './playground.ts';

const PROJECT = '.claude/settings.json';
const json = (value) => JSON.stringify(value, null, 2);
const headlineOf = (playground) => verdictOf(playground).locator('strong');

async function testerWith(page, settings, command) {
  const tester = await openPlayground(page, 'playgrounds/permissions/');
  await fillEditor(
    tester,
    PROJECT,
    json({ ...settings, permissions: { defaultMode: 'default', ...settings.permissions } }),
  );
  await tester.getByLabel('Command', { exact: true }).fill(command);
  await settled(tester);
  return tester;
}

test('the terminal is the default, and one control chooses an app', async ({ page }) => {
  const tester = await testerWith(page, {}, 'ls # check');
  await expect(headlineOf(tester)).toHaveText('Allow');
  await tester.getByText('App', { exact: true }).click();
  await expect(headlineOf(tester)).toHaveText('Ask');
});

test('a pasted hook is in the headline until its result is given, also after a reload', async ({ page }) => {
  const hooks = { PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command: './guard.sh' }] }] };
  const tester = await testerWith(page, { hooks }, 'make');
  await expect(headlineOf(tester)).toHaveText('Up to guard.sh; otherwise Ask');
  await tester.getByRole('combobox', { name: 'guard.sh (PreToolUse)' }).selectOption({ index: 1 });
  await expect(headlineOf(tester)).toHaveText('Ask');
  await tester.getByText('Output', { exact: true }).click();
  await tester.getByLabel('exit code').fill('2');
  await expect(headlineOf(tester)).toHaveText('Deny');
  await page.reload();
  await expect(headlineOf(tester)).toHaveText('Deny');
});

test('the sandbox’s control appears with its settings, and changes the verdict', async ({ page }) => {
  const tester = await testerWith(page, {}, 'make');
  const leaves = tester.getByLabel('The call asks to run outside the sandbox');
  await expect(leaves).toHaveCount(0);
  await fillEditor(
    tester,
    PROJECT,
    json({
      permissions: { defaultMode: 'default' },
      sandbox: { enabled: true, autoAllowBashIfSandboxed: true },
    }),
  );
  await expect(headlineOf(tester)).toContainText('Allow');
  await leaves.check();
  await expect(headlineOf(tester)).toContainText('Ask');
});

test('an opened folder is answered from where the session starts', async ({ page }, testInfo) => {
  const folder = testInfo.outputPath('project');
  const files = { [PROJECT]: json({ permissions: { deny: ['Bash(make *)'] } }), 'packages/api/index.ts': '' };
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
  const tester = await testerWith(page, {}, 'make');
  await tester.locator('.pg-inputs input[webkitdirectory]').setInputFiles(folder);
  await expect(headlineOf(tester)).toHaveText('Deny');
  await tester.getByLabel('Start Claude Code in').fill('packages/api');
  await expect(headlineOf(tester)).toContainText('Root settings not read: Ask');
  await expect(verdictOf(tester)).toContainText('Your root settings are not read from here');
});

test('the sandbox page names the entry that reopens a managed denial', async ({ page }) => {
  await page.goto('reference/sandbox/');
  await expect(page.locator('.pg-verdict').filter({ hasText: 'A managed denial is reopened' })).toHaveCount(
    1,
  );
  const checker = await openPlayground(page, 'playgrounds/sandbox/');
  await expect(checker.getByRole('row', { name: /^Read/ })).toContainText('user settings, line');
  await chooseExample(checker, 'A wildcard in denyWrite');
  await expect(headlineOf(checker)).toHaveText('Can read and write');
  await checker.getByLabel('File', { exact: true }).fill('/etc/hosts');
  await expect(headlineOf(checker)).toHaveText('Can read');
});
