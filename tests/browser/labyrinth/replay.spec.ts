// From a defeat to the eyes of the guardian that noticed, on each device; and a file that the command recorded.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { serveMaze } from '../support/dedale.ts';
import { expect, expectScreen, PIXELS, test } from '../support/fixtures.ts';
import { button, frames, openMaze, plugPad, readResult } from '../support/player.ts';

/** The guardian notices at once, and its first shot kills. */
const AMBUSH = `guardian.damage = 100
guardian.baseMiss = 0
guardian.walkSpeed = 0.2
sight.allRound = 10
sight.darkRange = 10
V = shrine
+------+
|CV  GT|
+------+`;

const mind = (page: Page) => page.locator('.mind');

async function expectItsEyes(page: Page) {
  await expect(mind(page)).toContainText(/Sentinel 0.*the hunter, [\d.]+ cells off/);
  await expect(page.getByText('Edge of sight')).toHaveCount(2);
  await expect(page.locator('.watched .crosshair')).toBeHidden();
}

async function expectViewer(page: Page) {
  await expect(page.getByRole('slider', { name: 'Timeline' })).toBeVisible();
}

test(
  'by keys; a moment looks the same from either side, and the run can still go on from its shrine',
  PIXELS,
  async ({ page }) => {
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key).then(() => frames(page, 2));
    };
    await openMaze(page, AMBUSH);
    await press('Enter');
    await readResult(page, 'lost');
    await press('ArrowUp');
    await expect(button(page, 'Watch the replay')).toBeFocused();
    await press('Enter');
    await expectViewer(page);
    await press('End', 'Home', 'e');
    await expect(page.getByRole('status')).toHaveText('Sentinel 0 notices something');
    await press('i', 'f');
    await expectItsEyes(page);

    await press('ArrowUp');
    const picture = () => page.locator('.glass').screenshot();
    const before = await picture();
    const moment = await page.getByRole('slider').inputValue();
    await press('End');
    expect((await picture()).equals(before)).toBe(false);
    while ((await page.getByRole('slider').inputValue()) !== moment) await press('q');
    expect((await picture()).equals(before)).toBe(true);

    await press('Escape');
    await readResult(page, 'lost');
    await press('Space');
    await expect(page.getByRole('meter', { name: 'Health' })).toHaveAttribute('aria-valuenow', '100');
  },
);

test('by pad', async ({ page }) => {
  const pad = await plugPad(page);
  await openMaze(page, AMBUSH);
  await pad.press('Start');
  await readResult(page, 'lost');
  await pad.press('Up', 'A');
  await expectViewer(page);
  await pad.press('LB', 'LB', 'LB', 'LB', 'LB', 'RB', 'X');
  await expect(page.locator('.hunter-tag')).toHaveText('Hunter');
  await pad.press('B');
  await expectScreen(page, 'lost');
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true });
  test('by touch', async ({ page }) => {
    await openMaze(page, AMBUSH);
    await page.setViewportSize({ width: 360, height: 640 });
    await page.locator('.primary').tap();
    await readResult(page, 'lost');
    await button(page, 'Watch the replay').tap();
    const sign = (await page.locator('.signs [data-kind=sighting]').boundingBox())!;
    await page.touchscreen.tap(sign.x + sign.width / 2 + 3, sign.y + sign.height);
    await expect(page.getByRole('status')).toHaveText('Sentinel 0 spots the hunter');
    await button(page, 'See through its eyes').tap();
    await expectItsEyes(page);
    await button(page, 'Back').tap();
    await expectScreen(page, 'lost');
  });
});

test('what `simulate` records plays in a fresh browser, downloads as it came, and is refused once cut short', async ({
  page,
}) => {
  const folder = mkdtempSync(join(tmpdir(), 'dedale-'));
  const call = ['build/dedale.js', 'simulate', '-', '--runs', '1', '--bot', 'rush', '--record', folder];
  execFileSync(process.execPath, call, { input: '+------+\n|C    T|\n+------+', stdio: 'pipe' });
  const bytes = readFileSync(join(folder, readdirSync(folder)[0]));
  rmSync(folder, { recursive: true });
  // Under a maze's name: it is told by what it holds.
  const served = await serveMaze(bytes);
  try {
    await page.goto(`${served.url}?scale=0.2`);
    await expect(mind(page)).toContainText('Hunter (rush)');
    const slider = page.getByRole('slider');
    await expect(slider).toHaveValue((await slider.getAttribute('max'))!);
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
    expect(readFileSync(await download.path())).toEqual(bytes);
    writeFileSync(served.file, bytes.subarray(0, -9));
    await expect(page.getByText('This replay was cut short or altered')).toBeVisible();
    await page.locator('#maze-files').setInputFiles({ name: 'run', mimeType: 'text/plain', buffer: bytes });
    await expectViewer(page);
    await page.goto('about:blank');
  } finally {
    served.close();
  }
});
