import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { chromium, type Page } from 'playwright';
import { createSiteServer } from '#src/cli/serve.ts';
import { encodeLink } from '#src/playgrounds/frame/share/link.ts';
import playwright from '../playwright.config.ts';
import { median, percentile, rounded, type Figure } from './figures.ts';
import { callsFor, settingsWith } from './workload.ts';

const RULES = 1000;
const MOST_EXTRA_MS = 16;
const TYPED =
  ' && npm run task-9 --watch | grep -v skipped; tool-1 --fast src/index.ts && make target-2 || echo failed';
/** A typist's uneven rhythm. The longest gaps let the audit start, so some keystrokes land in or just after it. */
const GAPS_MS = [90, 130, 70, 160, 110, 240, 80, 120, 300, 100, 140, 90, 450, 110, 80, 700];

/**
 * Runs in the page. Times each key, from the browser's stamp on it to the end of the frame that shows its answer.
 * For the bare echo, the playground never hears of the key, and the frame is the one that shows its letter.
 */
function timeKeystrokes(isBare: boolean) {
  const frame = document.querySelector<HTMLElement>('.pg-frame');
  const samples: number[] = [];
  const waiting: number[] = [];
  function timeNextFrame() {
    requestAnimationFrame(() => {
      const { answered, settled } = frame.dataset;
      if (waiting.length === 0 || answered !== 'true') return;
      // A playground that has heard a key is unsettled until its audit follows.
      if ((settled === 'true') !== isBare)
        throw new Error(`The playground ${isBare ? 'heard' : 'missed'} a key.`);
      const keys = waiting.splice(0);
      // A message posted from a frame callback arrives once that frame is painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => samples.push(...keys.map((pressed) => performance.now() - pressed));
      port2.postMessage(null);
    });
  }
  addEventListener('keydown', ({ timeStamp }) => waiting.push(timeStamp), { capture: true });
  addEventListener('input', (event) => [isBare && event.stopPropagation(), timeNextFrame()], {
    capture: true,
  });
  new MutationObserver(timeNextFrame).observe(frame, { attributeFilter: ['data-answered'] });
  return samples;
}

const PLACES: Record<string, (page: Page) => Promise<void>> = {
  async 'in the command'(page) {
    await page.getByRole('textbox', { name: 'Command', exact: true }).focus();
    await page.keyboard.press('End');
  },
  async 'in a rule, in Monaco'(page) {
    await page.getByRole('textbox', { name: '.claude/settings.json' }).focus();
    await page.locator('.monaco-editor .view-line').first().waitFor();
    // Into the first rule, just before its closing `)",`.
    const keys = ['ControlOrMeta+Home', ...Array(3).fill('ArrowDown'), 'End', ...Array(3).fill('ArrowLeft')];
    for (const key of keys) await page.keyboard.press(key);
  },
};

async function measure(page: Page, place: string, isBare: boolean): Promise<number[]> {
  await page.locator('[data-ready] [data-settled=true]').waitFor();
  await PLACES[place](page);
  await page.waitForLoadState('networkidle');
  await page.waitForTimeout(2000);
  const timed = await page.evaluateHandle(timeKeystrokes, isBare);
  for (const [index, key] of [...TYPED].entries()) {
    await page.keyboard.type(key);
    await page.waitForTimeout(GAPS_MS[index % GAPS_MS.length]);
  }
  await page.waitForFunction(([samples, count]) => samples.length === count, [timed, TYPED.length] as const);
  return timed.jsonValue();
}

function figureFor(place: string, verdicts: number[], echoes: number[]): Figure {
  const [verdict, echo] = [verdicts, echoes].map((samples) => percentile(samples, 0.95));
  return {
    what: `Keystroke to painted verdict, ${rounded(RULES)} rules, typing ${place}`,
    measured: `95% within ${rounded(verdict)} ms, against ${rounded(echo)} ms for the bare echo: ${rounded(verdict - echo)} ms more. Medians ${rounded(median(verdicts))} and ${rounded(median(echoes))} ms`,
    target: `At most ${MOST_EXTRA_MS} ms more`,
    isMet: verdict - echo <= MOST_EXTRA_MS,
  };
}

export async function keystrokes(): Promise<Figure[]> {
  const { server, base } = createSiteServer('dist');
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await chromium.launch(playwright.use.launchOptions);
  try {
    const question = { kind: 'permission', settings: { project: settingsWith(RULES) }, call: callsFor(1)[0] };
    const link = await encodeLink({ playground: 'permissions', question });
    const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}playgrounds/permissions/${link}`;
    const figures = [];
    for (const place of Object.keys(PLACES)) {
      const samples = [];
      for (const isBare of [false, true]) {
        const page = await browser.newPage({ viewport: { width: 1360, height: 900 } });
        page.setDefaultTimeout(180_000);
        page.on('pageerror', (error) => {
          throw error;
        });
        await page.goto(address);
        samples.push(await measure(page, place, isBare));
        await page.close();
      }
      figures.push(figureFor(place, samples[0], samples[1]));
    }
    return figures;
  } finally {
    await browser.close();
    server.close();
  }
}
