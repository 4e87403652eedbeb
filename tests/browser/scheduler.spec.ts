import { expect, test } from 'playwright/test';
import { chooseExample, openPlayground, settled, verdictOf } from './playground.ts';

let playground;
test.beforeEach(async ({ page }) => {
  playground = await openPlayground(page, 'playgrounds/scheduler/');
});

const input = (label) => playground.getByLabel(label, { exact: true });
const nextFires = () => playground.getByRole('table', { name: 'Next fires' });
async function press(name) {
  await playground.getByRole('button', { name }).click();
  await settled(playground);
}

test('explains a late daily task and makes it punctual', async () => {
  await input('Schedule').fill('0 12 * * *');
  await expect(verdictOf(playground)).toContainText('at 12:30, 30 min after the 12:00');
  await expect(playground.getByRole('row', { name: /exactly 30 min late/ })).toContainText('95.8%');
  await settled(playground);
  await press('Use 30 11 * * *');
  await expect(verdictOf(playground)).toContainText('at 12:00,');
});

test('draws exact fires with an id, and only windows without', async () => {
  const fires = playground.locator('.schedule-chart .schedule-fire');
  await expect(fires).toHaveCount(5);
  await input('Task id').fill('');
  await expect(fires).toHaveCount(0);
  await expect(nextFires()).toContainText('09:00:00 to 09:30:00');
});

test('names what is wrong with an expression or a zone, and repairs the expression', async () => {
  await chooseExample(playground, 'Named weekdays');
  await expect(verdictOf(playground)).toContainText('Refused');
  await press('Write 0 9 * * 1-5');
  await expect(playground).toContainText('At 09:00, Monday through Friday');
  await input('Time zone').fill('Mars/Olympus');
  await expect(playground).toContainText('must be a time zone such as Europe/London');
  await expect(input('Schedule')).toHaveValue('0 9 * * 1-5');
});

test('zooms by button and by dragging, and shows expiry by version', async ({ page }) => {
  const caption = playground.locator('.schedule-caption');
  await press('To expiry');
  await expect(caption).toContainText('to Sun 7 Feb 2027');
  await expect(playground.locator('.schedule-chart')).toContainText('expires');
  await playground.getByLabel('version').fill('2.1.251');
  await settled(playground);
  await press('To expiry');
  await expect(caption).toContainText('to Tue 12 Jan 2027');

  const plot = playground.locator('.schedule-plot');
  const { width } = await plot.boundingBox();
  await plot.hover({ position: { x: width / 4, y: 60 } });
  await page.mouse.down();
  await plot.hover({ position: { x: width / 2, y: 60 } });
  await page.mouse.up();
  await expect(caption).toContainText(/Wed 6 Jan 2027 .* to Fri 8 Jan 2027/);
});

test('adds a task and a busy period', async () => {
  await press('Add a task');
  await expect(playground.locator('.schedule-lane-name')).toHaveText(['0 */1 * * *', '*/15 * * * *']);
  await press('Add a busy period');
  await input('Lasts (minutes)').fill('100');
  await expect(nextFires().getByRole('row').nth(1)).toContainText(/10:40:00.*held while busy, 1 more lost/);
});

test('starts from the reader’s own clock', async ({ page }) => {
  await page.clock.setFixedTime('2031-05-06T12:00:00Z');
  await press('Start now');
  await expect(verdictOf(playground)).toContainText('May 2031');
});

test('a fire after midnight is on its own day, and the repeated hour has its offset', async () => {
  await input('Task id').fill('ffffffff');
  await input('Schedule').fill('45 23 * * *');
  await expect(nextFires().getByRole('row').nth(1)).toContainText('Tue 5 JanMon 23:4500:15:00');
  await input('Created at').fill('2027-10-30T12:00');
  await input('Schedule').fill('45 1 * * *');
  await expect(nextFires().getByRole('row').nth(1)).toContainText('01:45 (UTC+01:00)01:15:00 (UTC+00:00)');
});
