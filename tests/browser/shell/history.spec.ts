// Back, Forward and reloading move through the screens, and no way of leaving loses a score.
import type { Page } from '@playwright/test';
import { writeLink } from '../../../src/workshop/link.ts';
import { expect, expectScreen, test } from '../support/fixtures.ts';
import { button, CORRIDOR, openGame, openTitle, readout } from '../support/player.ts';

const heading = (page: Page) => page.locator('#shell h1:visible');
const scores = (page: Page) =>
  page.evaluate(
    () => JSON.parse(localStorage.getItem('dedale/records/invaders/voyage') ?? '{}').entry?.values,
  );

async function score(page: Page) {
  await expectScreen(page, 'playing');
  await page.keyboard.down('Space');
  await expect(readout(page, 'score')).not.toHaveText('0');
  await page.keyboard.up('Space');
}

test('Back pauses, asks, and goes back through the list to the title; Forward returns', async ({ page }) => {
  await openTitle(page);
  await button(page, 'Arcade').click();
  await button(page, 'Invaders').click();
  await button(page, 'Play').click();
  await score(page);
  for (const [way, expected, depth] of [
    ['back', 'Paused', 2],
    ['back', 'Leave this game?', 2],
    ['back', 'Arcade', 1],
    ['back', 'Dédale', 0],
    ['forward', 'Arcade', 1],
    ['forward', 'Invaders', 2],
  ] as const) {
    await page.evaluate(`history.${way}()`);
    await expect(heading(page)).toHaveText(expected);
    await page.waitForFunction(`history.state.depth === ${depth}`);
  }
  expect(await scores(page)).toHaveLength(1);

  await page.reload();
  await expect(heading(page)).toHaveText('Invaders');
  await button(page, 'Back').click();
  await expect(heading(page)).toHaveText('Arcade');
  await expect(page).not.toHaveURL(/play=/);
});

test('a score is kept through Restart, and through leaving the site in the middle of a game', async ({
  page,
}) => {
  await openGame(page, 'invaders');
  await page.keyboard.press('Enter');
  await score(page);
  await page.keyboard.press('KeyP');
  await button(page, 'Restart').click();
  await expect(heading(page)).toHaveText('Start again?');
  await button(page, 'Restart').click();
  await expectScreen(page, 'playing');
  expect(await scores(page)).toHaveLength(1);

  await page.evaluate(() => localStorage.clear());
  await score(page);
  await page.goto('?workshop');
  expect(await scores(page)).toHaveLength(1);
});

test('a link pasted into the address bar opens, and the title keeps a way back to it', async ({ page }) => {
  await openTitle(page);
  await page.evaluate((fragment) => (location.hash = fragment), await writeLink(`name = Gift\n${CORRIDOR}`));
  await expect(heading(page)).toHaveText('Gift');
  await button(page, 'Back').click();
  await expect(page).not.toHaveURL(/#maze/);
  await button(page, 'Your maze Gift').click();
  await expect(heading(page)).toHaveText('Gift');
});
