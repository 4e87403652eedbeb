import { text } from 'node:stream/consumers';
import { expect, test } from 'playwright/test';
import { chooseExample, openPlayground, settled, verdictOf } from './playground.ts';

let playground;
test.beforeEach(async ({ page }) => {
  playground = await openPlayground(page, 'playgrounds/stop-loop/');
});

test('shows what Claude is told, and follows an edit to a round', async () => {
  const rounds = playground.getByRole('table', { name: 'Rounds of the loop' });
  await expect(verdictOf(playground)).toContainText('Ends in round 3');
  await expect(rounds).toContainText('1 test fails');
  await playground.getByRole('group', { name: 'Round 2' }).getByLabel('Hook returns').selectOption('exit-1');
  await expect(verdictOf(playground)).toContainText('exits 1, which does not block');
  await expect(rounds).not.toContainText('1 test fails');
});

test('finds an endless loop and bounds it', async () => {
  await chooseExample(playground, 'Never ends');
  await expect(verdictOf(playground)).toContainText('each call resets the cap');
  await playground.getByRole('button', { name: 'Add a counter of 10' }).click();
  await expect(verdictOf(playground)).toContainText('sent back 10 times');
});

test('tells an enforced counter from a judged clause', async () => {
  const limits = playground.getByRole('table', { name: 'Limits' });
  await expect(limits).toContainText('Enforced by your script');
  await playground.getByText('/goal', { exact: true }).click();
  await expect(limits).toContainText('Only judged by a model');
});

test('exports a gate with the reader’s command and limit', async ({ page }) => {
  await playground.getByLabel('Round counter').fill('12');
  await playground.getByLabel('Command that must pass').fill('make check');
  await settled(playground);
  await expect(playground.getByRole('group', { name: '.claude/settings.json' })).toContainText(
    'BLOCK_CAP": "12"',
  );
  const download = page.waitForEvent('download');
  await playground.getByRole('button', { name: 'Download gate.sh' }).click();
  expect(await text(await (await download).createReadStream())).toContain("check='make check'\nlimit=12\n");
});
