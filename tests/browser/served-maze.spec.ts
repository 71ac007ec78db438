// `dedale maze.txt`, from the built command to the page: it plays, shows its posters, follows each
// save, and shows a broken maze's errors.
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { serveMaze } from './support/dedale.ts';
import { expect, expectScreen, PIXELS, test } from './support/fixtures.ts';
import { countPixels, plainPng } from './support/pixels.ts';
import { button, readResult, walkUntil } from './support/player.ts';

/** The hunter faces the poster, beyond the treasure. */
const MAZE = 'name = First draft\na my poster.png\n+---+\n|C Ta\n+---+\n';

const isGreen = (red: number, green: number, blue: number) => green > 50 && green > 2 * Math.max(red, blue);

test('plays the served maze with its poster, and follows its saves', PIXELS, async ({ page }) => {
  const { url, folder, file, close } = await serveMaze(MAZE);
  try {
    writeFileSync(join(folder, 'my poster.png'), plainPng(0, 255, 0));
    const listening = page.waitForResponse('**/served/changes');
    await page.goto(`${url}?play=labyrinth&scale=0.25`);
    await expect(page.getByRole('heading', { name: 'First draft' })).toBeVisible();
    await listening;

    await page.keyboard.press('Enter');
    await expectScreen(page, 'playing');
    await expect.poll(() => countPixels(page, isGreen)).toBeGreaterThan(2000);

    writeFileSync(file, MAZE.replace('C T', 'CXT'));
    await expectScreen(page, 'error');
    await expect(page.getByText('maze.txt:4:4: error[unreachable]')).toBeVisible();

    // As many editors save: to another file, which then takes the maze's name.
    writeFileSync(`${file}~`, MAZE.replace('First', 'Second'));
    renameSync(`${file}~`, file);
    await expect(page.getByRole('heading', { name: 'Second draft' })).toBeVisible();
    await page.keyboard.press('Enter');
    await expectScreen(page, 'playing');
    await walkUntil(page, 'won');
    await readResult(page, 'won');
    await button(page, 'Menu').click();
    await button(page, 'Your maze maze.txt').click();
    await expect(page.getByRole('heading', { name: 'Second draft' })).toBeVisible();
    await page.goto('about:blank');
  } finally {
    close();
  }
});

test('seven tabs all open, and a hidden one lets go of the server and catches up when it is shown', async ({
  context,
}) => {
  const { url, file, close } = await serveMaze(MAZE);
  try {
    // A broken maze spares each tab a game.
    writeFileSync(file, MAZE.replace('C T', 'CXT'));
    let streams = 0;
    context.on('request', (request) => (streams += Number(request.url().endsWith('/changes'))));
    for (const end of ['requestfailed', 'requestfinished'])
      context.on(end as 'request', (request) => (streams -= Number(request.url().endsWith('/changes'))));
    const tabs = [];
    while (tabs.length < 7) {
      const tab = await context.newPage();
      tabs.push(tab);
      await tab.goto(url);
      await expect(tab.getByText('error[unreachable]')).toBeVisible();
    }
    expect(streams).toBe(1);

    // Headless pages are always visible.
    const show = (tab: Page, isShown: boolean) =>
      tab.evaluate((hidden) => {
        Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, !isShown);
    for (const tab of tabs) await show(tab, false);
    await expect.poll(() => streams).toBe(0);
    writeFileSync(file, MAZE.replace('C T', 'CTT'));
    await show(tabs[0], true);
    await expect(tabs[0].getByText('error[extra-treasure]')).toBeVisible();
    for (const tab of tabs) await tab.close();
  } finally {
    close();
  }
});
