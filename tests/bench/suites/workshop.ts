// What a keystroke costs in the workshop with an overlay on, on a maze like the classic and on a large one; how its
// largest edits and imports grow; and how fast the campaign's first, middle and last mazes are playtested.
import { Text } from '@codemirror/state';
import type { Browser, Page } from '@playwright/test';
import { writePack } from '../../../src/platform/pack/write.ts';
import { paint } from '../../../src/workshop/maze/paint.ts';
import { codeOf, surveyText } from '../../../src/workshop/maze/survey.ts';
import { transplant } from '../../../src/workshop/maze/transplant.ts';
import { cellsLike } from '../../../src/workshop/plan/shapes.ts';
import { plainRooms } from '../../labyrinth/rules/plain-rooms.ts';
import { WINDOW } from '../../browser/support/chromium.ts';
import { serveSite } from '../../browser/support/site.ts';
import { capped, fasterThan, median, timeMs, within } from '../figure.ts';
import { withBrowser } from '../page-probe.ts';
import { FIRST_MAZE, HEISTS } from '../reference-site.ts';

const KEYSTROKES = 20;
/** In milliseconds. It is long enough for the overlay to be worked out again, so that a key meets it at work. */
const BETWEEN_KEYS = 300;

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

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const overlayDone = (page: Page) => page.locator('.legend[aria-busy=false] ul').waitFor({ timeout: 120_000 });

async function openWorkshop(browser: Browser, url: string, text: string) {
  const page = await browser.newPage({ viewport: WINDOW, serviceWorkers: 'block' });
  await page.goto(`${url}?workshop`);
  const before = await page.locator('.measures').textContent();
  await page
    .locator('.workshop input[type=file]')
    .setInputFiles({ name: 'maze.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await page.locator('.measures', { hasNotText: before! }).waitFor();
  return page;
}

/** The game time of a hundred games and the time from the button to the last, with workers that start cold. In ms. */
async function playtest(browser: Browser, url: string, text: string) {
  const page = await openWorkshop(browser, url, text);
  await press(page, 'Watched');
  await overlayDone(page);
  const start = performance.now();
  await press(page, 'Playtest');
  await page.waitForFunction(`document.querySelectorAll('.games button').length === 100`, null, {
    polling: 20,
    timeout: 0,
  });
  const wall = performance.now() - start;
  const clocks = await page.locator('.games span').allTextContents();
  await page.close();
  const seconds = clocks.map((clock) => clock.split(':').reduce((sum, part) => 60 * sum + Number(part), 0));
  return { wall, played: 1000 * seconds.reduce((sum, each) => sum + each) };
}

/** Types and erases a symbol with no meaning, so that every key changes the diagnostics. */
async function typeInto(browser: Browser, url: string, text: string) {
  const page = await openWorkshop(browser, url, text);
  await press(page, 'Watched');
  while (await page.getByText('Zoom in to see it').isVisible()) await press(page, 'Zoom in');
  // On the large maze the overlay is still being worked out, as it would be for an author.
  await page.waitForTimeout(5000);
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
    await page.waitForTimeout(BETWEEN_KEYS);
  }
  // This one may change how the whole text is read, which is checked at once.
  await page.keyboard.press('Home');
  await page.keyboard.press('%');
  // A large draft is saved after a pause, which counts too.
  await page.waitForTimeout(1500);
  const typing = await page.evaluate<{ frames: number[]; longestTask: number }>('typing');
  await page.close();
  return { ...typing, cost: median(costs) };
}

/** Filling all the floor that is joined up, and mirroring the whole maze, as far as the new text. In ms. */
function editWhole(text: string) {
  const [doc, survey] = [Text.of(text.split('\n')), surveyText(text)];
  const { width, height, cells } = survey;
  const floor = cells.indexOf(codeOf('floor'), cells.length >> 1);
  const start = { x: floor % width, y: Math.floor(floor / width) };
  const area = { x: 0, y: 0, width, height };
  return {
    fill: timeMs(() => paint(doc, survey, { piece: 'medkit', cells: cellsLike(survey, start) })),
    mirror: timeMs(() => transplant(doc, survey, { area, to: area, mirror: 'x' })),
  };
}

/** From choosing the zip of so many mazes until the pack's dialog lists them. In ms. */
async function importPack(browser: Browser, url: string, count: number) {
  const mazes = Array.from({ length: count }, (_, seed) => ({
    name: `Maze ${seed}`,
    text: plainRooms({ width: 92, height: 62, seed }),
    images: {},
  }));
  const buffer = Buffer.from(writePack({}, mazes));
  const page = await openWorkshop(browser, url, FIRST_MAZE);
  const start = performance.now();
  await page
    .locator('.workshop input[type=file]')
    .setInputFiles({ name: 'pack.zip', mimeType: 'application/zip', buffer });
  await page
    .locator('ol .draft')
    .nth(count - 1)
    .waitFor();
  const wall = performance.now() - start;
  await page.close();
  return wall;
}

export async function measure() {
  const generate = (side: number) => plainRooms({ width: side, height: side, seed: 1 });
  const site = await serveSite();
  const mazes = [0, HEISTS.length >> 1, HEISTS.length - 1].map((rank) => HEISTS[rank]);
  const playtests: { name: string; wall: number; played: number }[] = [];
  const [tenth, whole] = [316, 1000].map((side) => editWhole(generate(side)));
  const imports: number[] = [];
  const [classic, large] = await withBrowser(async (browser) => {
    for (const count of [20, 200]) imports.push(await importPack(browser, site.url, count));
    for (const { file: name, text } of mazes)
      playtests.push({
        name,
        ...(await playtest(browser, site.url, text)),
      });
    return [await typeInto(browser, site.url, FIRST_MAZE), await typeInto(browser, site.url, generate(1000))];
  }).finally(() => site.close());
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
    within('Workshop: filling 1,000 × 1,000, against a tenth of the cells', whole.fill, tenth.fill, 12),
    within('Workshop: mirroring 1,000 × 1,000, against a tenth of the cells', whole.mirror, tenth.mirror, 12),
    within('Workshop: importing a pack of 200 mazes, against one of 20', imports[1], imports[0], 12),
    ...playtests.map(({ name, wall, played }) =>
      fasterThan(`Workshop: 100 games of ${name}, against their game time`, wall, played, 1500),
    ),
  ];
}
