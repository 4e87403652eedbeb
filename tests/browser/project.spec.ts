import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'playwright/test';
import { examples } from '../../src/playgrounds/project/examples.ts';
import { editorText, openPlayground, settled, verdictOf } from './playground.ts';

const FILES = {
  ...examples[0].question.files,
  ...examples[2].question.files,
  'api/server.ts': '',
  'web/.claude/settings.json': Buffer.from('\uFEFF{"permissions":{"deny":["Write(a/**)"]}}', 'utf16le'),
  'docs/.claude/settings.json': '\uFEFF{\r\n  "permissions": { "deny": ["Read(.env)",] }\r\n}\r\n',
  'node_modules/a/.claude/settings.json': '{',
};

function layOut(info) {
  const root = info.outputPath('shop');
  for (const [name, text] of Object.entries(FILES)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), text, { mode: 0o755 });
  }
  return root;
}

const checked = (root) =>
  JSON.parse(
    spawnSync(process.execPath, [path.resolve('src/cli/main.ts'), 'check', '--json'], { cwd: root }).stdout,
  );

test('a folder gets the command’s findings, survives a reload, and its patch applies', async ({
  page,
}, info) => {
  const root = layOut(info);
  const review = await openPlayground(page, 'playgrounds/project/');
  await review.locator('input[webkitdirectory]').setInputFiles(root);
  await expect(review).toContainText('run bit was not checked');
  await page.reload();
  await expect(review).toContainText('run bit was not checked');
  await settled(review);
  const shown = await review
    .locator('.project-finding')
    .evaluateAll((cards) =>
      cards.map((card) => `${card.dataset.code} ${card.querySelector('.project-place').textContent}`),
    );
  const { findings } = checked(root);
  expect(findings.length).toBeGreaterThan(8);
  expect(shown.sort()).toEqual(
    findings.map(({ code, file, line }) => `${code} ${file}${line > 1 ? `:${line}` : ''}`).sort(),
  );

  const download = page.waitForEvent('download');
  await review.getByRole('button', { name: 'cannot loosen anything' }).click();
  execFileSync('git', ['init', '-q'], { cwd: root });
  execFileSync('git', ['apply', await (await download).path()], { cwd: root });
  const left = checked(root).findings.map(({ code }) => code);
  expect(left.filter((code) => /trailing-comma|misnamed-paths|matcher-case/.test(code))).toEqual([
    'matcher-case',
  ]);
});

test('a dropped folder is read, and a dropped file is refused', async ({ page }, info) => {
  const root = layOut(info);
  const review = await openPlayground(page, 'playgrounds/project/?example=healthy');
  const session = await page.context().newCDPSession(page);
  async function drop(dropped) {
    const { x, y } = await review.locator('.project-opener').boundingBox();
    const data = { items: [], files: [dropped], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await session.send('Input.dispatchDragEvent', { type, x: x + 9, y: y + 9, data });
  }
  await drop(path.join(root, 'CLAUDE.md'));
  await expect(review).toContainText('Drop one folder');
  await expect(verdictOf(review)).toContainText('Passes');
  await drop(root);
  await expect(review).toContainText('docs/.claude/settings.json:2');
});

test('the home page leads to the review, and a finding to its playground', async ({ page, context }) => {
  await page.goto('');
  const review = await openPlayground(
    page,
    await page.getByRole('link', { name: 'Review your project' }).getAttribute('href'),
  );
  const opened = context.waitForEvent('page');
  await review
    .locator('[data-code=write-path-rule]')
    .getByRole('button', { name: 'Open in the permission tester' })
    .click();
  const tester = (await opened).locator('[data-playground]');
  await expect(editorText(tester, '.claude/settings.json')).toHaveValue(/Write\(migrations/);
});
