import fs from 'node:fs/promises';
import { expect, test, type Locator } from 'playwright/test';
import { chooseExample, editorText, fillEditor, openPlayground, settled, verdictOf } from './playground.ts';

const PROJECT = '.claude/settings.json';
const file = (permissions: object) => JSON.stringify({ permissions }, null, 2);

let tester: Locator;
const verdict = () => verdictOf(tester).locator('strong');
const section = (name: string) => tester.getByRole('group', { name, exact: true });
const change = (wanted: string) =>
  section('To get another verdict')
    .getByRole('listitem')
    .filter({ has: tester.page().getByText(wanted, { exact: true }) })
    .getByRole('button');

async function type(label: string, text: string) {
  await tester.getByLabel(label, { exact: true }).fill(text);
  await settled(tester);
}

async function choose(label: string, option: string) {
  await tester.getByLabel(label, { exact: true }).selectOption(option);
  await settled(tester);
}

test.beforeEach(async ({ page }) => {
  tester = await openPlayground(page, 'playgrounds/permissions/');
});

test('a pasted file and a typed command give a verdict with its rule and line', async () => {
  await fillEditor(tester, PROJECT, file({ allow: ['Bash(git *)'], deny: ['Bash(git push *)'] }));
  await type('Command', 'git push origin main');
  await expect(verdict()).toHaveText('Deny');
  await expect(verdictOf(tester)).toContainText('Bash(git push *)');
  await expect(section('Decided by').getByRole('button')).toHaveText(`${PROJECT}, line 7`);
  await type('Command', 'git commit -m wip');
  await expect(verdict()).toHaveText('Allow');
});

test('each part of a command has its own colour and cause', async () => {
  await expect(verdict()).toHaveText('Ask in default mode');
  const parts = section('The command, part by part').locator('mark');
  await expect(parts).toHaveText(['npm run lint', 'npm test -- --coverage', 'tail -20']);
  await expect(parts.nth(0)).toHaveAttribute('data-tone', 'good');
  await expect(parts.nth(1)).toHaveAttribute('data-tone', 'warn');
  await expect(section('Decided by').locator('tbody tr')).toContainText([
    'Bash(npm run *)',
    'No rule matched',
    'Built-in check',
  ]);
  await expect(section('Near misses')).toContainText('Bash(npm test)');
});

test('Allow is also offered as a prefix rule, or with the reason why that is withheld', async () => {
  await chooseExample(tester, 'Gaps in a deny rule');
  await tester.getByLabel('Command', { exact: true }).fill('curl example.com');
  await expect(section('To get another verdict')).toContainText(
    'Bash(curl *) is withheld. It can send data out.',
  );
  await tester.getByLabel('Command', { exact: true }).fill('go test ./a');
  await change('Allow').filter({ hasText: 'Bash(go test *)' }).click();
  await tester.getByLabel('Command', { exact: true }).fill('go test ./b');
  await expect(verdict()).toHaveText('Allow');
});

for (const [example, before, after] of [
  ['Still prompts', 'Ask in default mode', 'Allow'],
  ['Gaps in a deny rule', 'Allow', 'Deny'],
  ['/path or //path', 'Allow', 'Deny'],
  ['Write(path) rule', 'Allow', 'Deny'],
  ['Which file wins', 'Ask', 'Allow'],
] as const) {
  test(`one click takes "${example}" from ${before} to ${after}`, async () => {
    await chooseExample(tester, example);
    await expect(verdict()).toHaveText(before);
    await change(after).first().click();
    await expect(verdict()).toHaveText(new RegExp(`^${after}( in default mode)?$`));
  });
}

test('an ignored file is said first, and repaired only on request', async () => {
  await chooseExample(tester, 'Ignored file');
  await expect(verdict()).toHaveText('File ignored: Allow');
  await expect(verdictOf(tester)).toContainText(/ignores/);
  await expect(editorText(tester, PROJECT)).toHaveValue(/"Read\(\.env\)",/);
  await tester.locator('.pg-answer .pg-diagnostics .pg-button').click();
  await expect(verdict()).toHaveText('Deny');
});

test('a path rule shows where it points, for the directories that the reader sets', async () => {
  await chooseExample(tester, '/path or //path');
  await tester.getByText('Where path rules point').click();
  const paths = tester.getByRole('table', { name: 'Path rules' });
  await expect(paths).toContainText('/srv/app/home/dev/.ssh/**');
  await tester.getByText('Trust, flags and directories').click();
  await type('Project directory', '/work/shop');
  await expect(paths).toContainText('/work/shop/home/dev/.ssh/**');
});

test('every mode is shown at once, and can be chosen', async () => {
  await type('Command', 'mkdir build');
  const modes = section('In every mode').getByRole('button');
  await expect(modes).toContainText([
    /^default.*Ask/,
    /^acceptEdits.*Allow/,
    /^plan/,
    /^auto.*Allow/,
    /^dontAsk.*Deny/,
    /^bypassPermissions.*Allow/,
  ]);
  await modes.filter({ hasText: 'dontAsk' }).click();
  await expect(verdict()).toHaveText('Deny');
  await expect(tester.getByLabel('Mode', { exact: true })).toHaveValue('dontAsk');
});

test('trust, flags, a hook and another scope each change the verdict', async () => {
  await choose('Mode', 'default');
  await type('Command', 'npm run build');
  await expect(verdict()).toHaveText('Allow');
  await tester.getByText('Trust, flags and directories').click();
  await tester.getByLabel('The project is trusted').uncheck();
  await expect(verdict()).toHaveText('Ask');
  await type('--allowedTools', 'Bash(npm run build)');
  await expect(verdict()).toHaveText('Allow');
  await tester.locator('summary', { hasText: 'Hooks' }).click();
  await choose('PreToolUse hook', 'ask');
  await expect(verdict()).toHaveText('Ask');
  await tester.getByRole('tab', { name: 'User' }).click();
  await fillEditor(tester, '~/.claude/settings.json', file({ deny: ['Bash(npm *)'] }));
  await expect(verdict()).toHaveText('Deny');
});

test('every tool can be tested', async () => {
  await fillEditor(
    tester,
    PROJECT,
    file({
      deny: [
        'Read(src/**)',
        'WebFetch(domain:example.com)',
        'mcp__github',
        'Agent(Explore)',
        'Skill(deploy)',
      ],
    }),
  );
  for (const [tool, rule] of Object.entries({
    Read: 'Read(src/**)',
    Edit: 'Read(src/**)',
    Write: 'Read(src/**)',
    WebFetch: 'WebFetch(domain:example.com)',
    MCP: 'mcp__github',
    Agent: 'Agent(Explore)',
    Skill: 'Skill(deploy)',
  })) {
    await choose('Tool', tool);
    await expect(verdict()).toHaveText('Deny');
    await expect(section('Decided by')).toContainText(rule);
  }
});

test('a parameter rule matches the other inputs of a call', async () => {
  await fillEditor(tester, PROJECT, file({ deny: ['Bash(run_in_background:true)'] }));
  await type('Command', 'ls');
  await expect(verdict()).toHaveText('Allow');
  await tester.getByText('Trust, flags and directories').click();
  await tester.getByLabel('Other inputs of the call').pressSequentially('run_in_background: true');
  await expect(verdict()).toHaveText('Deny');
});

test('the audit names dead rules by line, and a fix repairs one', async () => {
  await chooseExample(tester, 'Dead rules');
  const finding = tester.getByRole('tabpanel').getByRole('listitem').filter({ hasText: 'read(.env)' });
  await expect(finding).toContainText('Line 11');
  await finding.locator('.pg-button').click();
  await expect(editorText(tester, PROJECT)).toHaveValue(/"Read\(\.env\)"/);
});

test('closing the gaps in a deny rule meets the expectations', async () => {
  await chooseExample(tester, 'Gaps in a deny rule');
  await expect(tester.getByText('2 of 3 met')).toBeVisible();
  await tester.getByText('What deny rules miss').click();
  const gap = tester.locator('.tester-gap');
  await expect(gap).toContainText('git -C');
  await gap.locator('.pg-button').click();
  await expect(tester.getByText('3 of 3 met')).toBeVisible();
});

test('expectations re-run on an edit, and survive export and import', async ({ page }) => {
  await type('Command', 'npm run build');
  await tester.getByText('Expectations', { exact: true }).first().click();
  await tester.getByRole('button', { name: 'Add the call above' }).click();
  await expect(tester.getByText('1 of 1 met')).toBeVisible();
  await fillEditor(tester, PROJECT, '{}');
  await expect(tester.getByText('0 of 1 met')).toBeVisible();

  const downloading = page.waitForEvent('download');
  await tester.getByRole('button', { name: 'Export' }).click();
  const saved = await (await downloading).path();
  expect(JSON.parse(await fs.readFile(saved, 'utf8'))).toMatchObject({
    format: 1,
    expectations: [{ call: { tool: 'Bash', input: { command: 'npm run build' } }, expect: 'allow' }],
  });

  await tester.getByRole('button', { name: 'Remove expectation 1' }).click();
  const picker = tester.locator('.pg-below details input[type=file]');
  await picker.setInputFiles({
    name: 'notes.json',
    mimeType: 'application/json',
    buffer: Buffer.from('{"a":'),
  });
  await expect(tester.getByText('notes.json was not imported')).toBeInViewport();
  await picker.setInputFiles(saved);
  await expect(tester.getByLabel('Expectation 1: Command')).toHaveValue('npm run build');
});

test('a file of a thousand faulty rules draws only the first findings', async () => {
  const deny = Array.from({ length: 1000 }, (_, index) => `Write(folder-${index}/**)`);
  await fillEditor(tester, PROJECT, file({ deny }));
  await expect(tester.getByRole('tab', { name: 'Project' })).toContainText('1000');
  expect(await tester.locator('li, tr').count()).toBeLessThan(60);
});

test('an expectation keeps its mode and hook result, and an export straight after typing is current', async ({
  page,
}) => {
  await choose('Mode', 'dontAsk');
  await tester.locator('summary', { hasText: 'Hooks' }).click();
  await choose('PreToolUse hook', 'allow');
  await tester.getByText('Expectations', { exact: true }).first().click();
  await tester.getByLabel('Command', { exact: true }).fill('make');
  await tester.getByRole('button', { name: 'Add the call above' }).click();
  await expect(tester.getByText('1 of 1 met')).toBeVisible();
  await choose('Mode', 'plan');
  await choose('PreToolUse hook', 'deny');
  await expect(tester.getByText('1 of 1 met')).toBeVisible();

  const downloading = page.waitForEvent('download');
  await tester.getByLabel('Expectation 1: Command').fill('make all');
  await tester.getByRole('button', { name: 'Export' }).dispatchEvent('click');
  const { expectations } = JSON.parse(await fs.readFile(await (await downloading).path(), 'utf8'));
  expect(expectations).toEqual([
    {
      call: { tool: 'Bash', input: { command: 'make all' } },
      expect: 'allow',
      mode: 'dontAsk',
      hookDecision: 'allow',
    },
  ]);
});

test('an import joins the reader’s expectations, and can be undone', async () => {
  await type('Command', 'make mine');
  await tester.getByText('Expectations', { exact: true }).first().click();
  await tester.getByRole('button', { name: 'Add the call above' }).click();
  await tester
    .locator('.pg-below details input[type=file]')
    .setInputFiles('tests/cli/fixtures/expectations-format-1.json');
  await expect(tester.getByLabel('Expectation 2: Command')).toBeVisible();
  await expect(tester.getByLabel('Expectation 1: Command')).toHaveValue('make mine');
  const undo = tester.getByRole('button', { name: 'Undo', exact: true });
  await expect(undo).toBeInViewport();
  await undo.click();
  await expect(tester.getByText('1 of 1 met')).toBeVisible();
});

test('another tool takes the command away only until Undo', async () => {
  await type('Command', 'make mine');
  await choose('Tool', 'Read');
  await tester.getByRole('button', { name: 'Undo', exact: true }).click();
  await expect(tester.getByLabel('Command', { exact: true })).toHaveValue('make mine');
});
