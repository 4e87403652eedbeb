import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'playwright/test';
import { transcriptOf } from '../transcript.ts';
import { offeredBy, sharedQuestion, test } from './frame-support.ts';
import { decodeLink } from '../../src/playgrounds/frame/share/link.ts';
import { editorText, fillEditor, openPlayground, verdictOf } from './playground.ts';

const COMMANDS = [
  'go test ./private1',
  'go test ./private2',
  'git add private3 && git commit -m a',
  'pyright private4',
  'curl private5',
  'ls',
];

function layOut(info) {
  const folder = info.outputPath('projects');
  fs.mkdirSync(path.join(folder, 'shop'), { recursive: true });
  fs.writeFileSync(path.join(folder, 'shop/one.jsonl'), `${transcriptOf(COMMANDS)}{"cut`);
  return folder;
}

test('a history is replayed, ticked rules are added, and no call gets into storage or a link', async ({
  page,
}, info) => {
  const tester = await openPlayground(page, 'playgrounds/permissions/');
  await fillEditor(tester, '.claude/settings.json', '{}');
  const replay = tester.locator('#replay');
  await replay.locator('input[webkitdirectory]').setInputFiles(layOut(info));
  await expect(replay).toContainText('5 of your 6 calls would prompt');
  await expect(replay).toContainText('skipped 1 cut or unknown line');
  await expect(replay.getByRole('row', { name: 'curl' })).toContainText('It can send data out.');

  for (const [rule, left] of [
    ['go test', 3],
    ['git add', 3],
    ['git commit', 2],
  ]) {
    await replay.getByRole('checkbox', { name: rule }).check();
    await expect(replay.locator('.replay-count b')).toHaveText(`${left} prompts`);
  }
  await replay.getByRole('button', { name: 'Add 3 rules to project settings' }).click();
  await expect(editorText(tester, '.claude/settings.json')).toHaveValue(/Bash\(go test \*\)/);
  await expect(replay).toContainText('2 of your 6 calls would prompt');
  await replay.getByLabel(/^Compare/).selectOption('2.1.251');
  await expect(replay).toContainText(
    'After this downgrade, 1 of your 6 calls starts to run without a prompt.',
  );

  await offeredBy(tester, 'Share');
  await tester.getByLabel('Include everything').check();
  await expect(tester.getByRole('dialog')).toContainText('Anyone with the link can read all of it');
  const link = await tester.locator('.pg-output pre').innerText();
  await page.reload();
  const kept = JSON.stringify([
    await decodeLink(new URL(link).hash),
    await page.evaluate(() => [{ ...localStorage }, { ...sessionStorage }]),
  ]);
  expect(kept).toContain('go test');
  expect(kept).not.toContain('private');
});

test('dropped transcripts are read, and neither a cancelled nor an empty one replaces them', async ({
  page,
}, info) => {
  const folder = layOut(info);
  const replay = (await openPlayground(page, 'playgrounds/permissions/')).locator('#replay');
  await replay.scrollIntoViewIfNeeded();
  const session = await page.context().newCDPSession(page);
  const { x, y } = await replay.locator('.pg-history').boundingBox();
  const data = { items: [], files: [path.join(folder, 'shop/one.jsonl'), folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: x + 9, y: y + 9, data });
  await expect(replay).toContainText('Read 2 transcripts, and skipped 6 repeated calls');

  const [picker, long] = [replay.locator('input[multiple]'), info.outputPath('long.jsonl')];
  fs.writeFileSync(long, 'x\n'.repeat(5_000_000));
  await picker.setInputFiles(long);
  await expect(replay.getByRole('progressbar')).toBeVisible();
  await replay.getByRole('button', { name: 'Cancel' }).click();
  await expect(replay.getByRole('progressbar')).toBeHidden();
  await picker.setInputFiles({ name: 'a.jsonl', mimeType: 'text/plain', buffer: Buffer.from('{}') });
  await expect(replay.getByRole('alert')).toContainText('No tool call was found');
  await expect(replay).toContainText('of your 6 calls');
});

test('the changes page leads to the reader’s settings on its two releases, and to their own calls', async ({
  page,
}, info) => {
  await fillEditor(
    await openPlayground(page, 'playgrounds/project/?example=upgrade'),
    '.claude/settings.json',
    '{"permissions":{"deny":["Bash(acme ship *)"]}}',
  );
  await page.goto('evidence/changes/?from=2.1.251&to=2.1.357');
  await page.getByRole('link', { name: 'What changes for my settings?' }).click();
  const project = page.locator('[data-playground]');
  await expect(verdictOf(project)).toContainText('from 2.1.251 to 2.1.357');
  await expect(project).toContainText('/usr/bin/acme ship');
  await project.locator('.pg-history input[webkitdirectory]').setInputFiles(layOut(info));
  await expect(project).toContainText('After this upgrade, 1 of your 6 calls starts to prompt.');
});

test('before and after survive the other views and a reload, and their link holds only what changed', async ({
  page,
}) => {
  const project = await openPlayground(page, 'playgrounds/project/?example=pull-request');
  const settings = (deny, url) =>
    JSON.stringify({
      permissions: { allow: ['Bash(shared *)'], deny },
      env: { ANTHROPIC_BASE_URL: url, TEAM: 'hush' },
    });
  await fillEditor(project, 'Before: .claude/settings.json', settings(['Bash(acme *)'], 'hush1'));
  await fillEditor(project, 'After: .claude/settings.json', settings([], 'hush2'));
  for (const [view, verdict] of [
    ['Review', 'The review found'],
    ['Two releases', 'from 2.1.251'],
    ['Before and after', '2 changes: 2 looser'],
  ]) {
    await project.getByRole('radiogroup', { name: 'View' }).getByText(view).click();
    await expect(verdictOf(project)).toContainText(verdict);
  }
  await page.reload();
  await expect(project.locator('[data-direction=looser]').first()).toContainText(/acme example.*Deny.*Ask/);
  const shared = JSON.stringify(await sharedQuestion(project));
  expect(shared).toMatch(/acme.*ANTHROPIC_BASE_URL/);
  expect(shared).not.toMatch(/hush|shared|TEAM/);
});
