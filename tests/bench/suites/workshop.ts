// What a keystroke costs in the workshop, on a maze like the classic and on a large one, and how the
// generator's time grows with the size.
import type { Browser } from '@playwright/test';
import { plainRooms } from '../../labyrinth/rules/plain-rooms/generate.ts';
import { WINDOW } from '../../browser/support/chromium.ts';
import { serveSite } from '../../browser/support/site.ts';
import { capped, median, timeMs, within } from '../figure.ts';
import { withBrowser } from '../page-probe.ts';
import { FIRST_MAZE } from '../reference-site.ts';

const KEYSTROKES = 20;

/** Counts, for each key, the frames until the plan has been redrawn and the diagnostics have changed. */
const PROBE = `{
  const typing = (window.typing = { frames: [], longestTask: 0 });
  let isDrawn = false;
  const clear = CanvasRenderingContext2D.prototype.clearRect;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    isDrawn = true;
    clear.apply(this, area);
  };
  const problems = () => document.querySelector('.problems').textContent;
  addEventListener('beforeinput', () => {
    const before = problems();
    let frames = 0;
    isDrawn = false;
    const look = () => (isDrawn && problems() !== before ? typing.frames.push(frames) : wait());
    // The timer runs once the frame, with all its callbacks, is over.
    const wait = () => requestAnimationFrame(() => setTimeout(look, 0, frames++));
    wait();
  }, true);
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) typing.longestTask = Math.max(typing.longestTask, duration);
  }).observe({ type: 'longtask' });
}`;

/** Types and erases a symbol with no meaning, so that every key changes the diagnostics. */
async function typeInto(browser: Browser, url: string, text: string) {
  const page = await browser.newPage({ viewport: WINDOW, serviceWorkers: 'block' });
  await page.goto(`${url}?workshop`);
  await page
    .locator('.workshop input[type=file]')
    .setInputFiles({ name: 'maze.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  const rows = text.split('\n').filter((line) => /^ *[+|a-z].*[+|]$|[+|].*[a-z]$/.test(line));
  await page.locator('.measures', { hasText: `× ${rows.length}` }).waitFor();
  await page
    .locator('.cm-line.row')
    .nth(2)
    .click({ position: { x: 22, y: 5 } });
  await page.evaluate(PROBE);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busyMs = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!
      .value * 1000;
  const costs = [];
  for (let key = 0; key < KEYSTROKES; key++) {
    const start = await busyMs();
    await page.keyboard.press(key % 2 ? 'Space' : '%');
    await page.waitForTimeout(60);
    costs.push((await busyMs()) - start);
    await page.waitForFunction(`typing.frames.length > ${key}`, null, { polling: 50 });
    await page.keyboard.press('ArrowLeft');
  }
  // A large draft is saved after a pause, which counts too.
  await page.waitForTimeout(1500);
  const typing = await page.evaluate<{ frames: number[]; longestTask: number }>('typing');
  await page.close();
  return { ...typing, cost: median(costs) };
}

export async function measure() {
  const generate = (side: number) => plainRooms({ width: side, height: side, seed: 1 });
  const [small, largest] = [500, 2000].map((side) => timeMs(() => generate(side), 3));
  const site = await serveSite();
  const [classic, large] = await withBrowser(async (browser) => [
    await typeInto(browser, site.url, FIRST_MAZE),
    await typeInto(browser, site.url, generate(1000)),
  ]).finally(() => site.close());
  return [
    capped(
      'Workshop, 92 × 62: most frames from a key to plan and diagnostics',
      Math.max(...classic.frames),
      '',
      1,
    ),
    capped('Workshop, 92 × 62: work for a key', classic.cost, ' ms', 16.7),
    capped('Workshop, 1,000 × 1,000: work for a key', large.cost, ' ms', 16.7),
    capped('Workshop, 1,000 × 1,000: longest task over 50 ms while typing', large.longestTask, ' ms', 0),
    within('Generator: 2,000 × 2,000 against 500 × 500, 16 times the cells', largest, small, 20),
  ];
}
