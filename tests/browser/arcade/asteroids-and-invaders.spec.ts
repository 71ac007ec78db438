// Asteroids and Invaders, played from the card to the loss and back with real keys.
import type { Page } from '@playwright/test';
import { expect, expectScreen, test } from '../support/fixtures.ts';
import { button, frames, openTitle, speedUp } from '../support/player.ts';

const readout = (page: Page, id: string) => page.locator(`[data-readout=${id}]`);

async function hold(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.down(key);
}

async function release(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.up(key);
}

async function start(page: Page, query: string) {
  await speedUp(page, 8);
  await page.goto(`?${query}&seed=1&scale=0.4`);
  await expectScreen(page, 'ready');
  await page.keyboard.press('Enter');
  await expectScreen(page, 'playing');
}

/** Pauses, sees that the picture stands still, and resumes. */
async function pauseAndResume(page: Page, key: string) {
  await page.keyboard.press(key);
  await expectScreen(page, 'paused');
  const score = await readout(page, 'score').textContent();
  const lives = await readout(page, 'lives').getAttribute('data-value');
  // At this speed, long enough to lose a game that had gone on.
  await frames(page, 90);
  await expect(readout(page, 'score')).toHaveText(score!);
  await expect(readout(page, 'lives')).toHaveAttribute('data-value', lives!);
  await page.keyboard.press(key);
  await expectScreen(page, 'playing');
}

/** Waits for the loss, restarts with Space, and finds a new game that remembers the last score. */
async function loseAndRestart(page: Page) {
  await expectScreen(page, 'lost', 70_000);
  await expect(readout(page, 'lives').locator('canvas')).toHaveCount(0);
  const score = await readout(page, 'score').textContent();
  await page.keyboard.press('Space');
  await expectScreen(page, 'playing');
  await page.keyboard.press('KeyP');
  await expect(readout(page, 'best')).toHaveText(score!);
  await expect(readout(page, 'lives').locator('canvas')).toHaveCount(3);
}

test('Asteroids: thrust, turn and fire together, score, pause, lose and restart', async ({ page }) => {
  await start(page, 'play=asteroids');
  await expect(readout(page, 'lives').locator('canvas')).toHaveCount(3);
  await expect(readout(page, 'multiplier')).toHaveText('×1');
  await hold(page, 'ArrowUp', 'ArrowLeft', 'Space');
  await expect(readout(page, 'score')).not.toHaveText('0');
  await release(page, 'ArrowUp', 'ArrowLeft', 'Space');
  await pauseAndResume(page, 'KeyP');
  await hold(page, 'ArrowUp');
  await loseAndRestart(page);
});

test('Invaders: sail and fire together, score, pause, lose and restart', async ({ page }) => {
  await start(page, 'play=invaders&mode=classic');
  await expect(readout(page, 'lives').locator('canvas')).toHaveCount(3);
  await hold(page, 'ArrowRight', 'Space');
  await expect(readout(page, 'score')).not.toHaveText('0');
  await release(page, 'ArrowRight', 'Space');
  await pauseAndResume(page, 'Escape');
  await loseAndRestart(page);
});

test('both open from the menu', async ({ page }) => {
  for (const title of ['Asteroids', 'Invaders']) {
    await openTitle(page);
    await button(page, 'Arcade').click();
    await button(page, title).click();
    await expectScreen(page, 'ready');
    await expect(page.getByRole('heading', { name: title })).toBeVisible();
  }
});

test('a cabinet’s challenge shows its goal and its clock, inside a phone’s screen either way up', async ({
  page,
}) => {
  for (const [game, goal] of [
    ['asteroids', '0/60'],
    ['invaders', '0/28'],
  ]) {
    await page.goto(`?play=${game}&mode=challenge&scale=0.4`);
    await expect(readout(page, 'goal')).toHaveText(goal);
    await expect(readout(page, 'time')).toHaveText('1:20');
    for (const [width, height, hud] of [
      [360, 640, 'above'],
      [640, 360, 'beside'],
    ] as const) {
      await page.setViewportSize({ width, height });
      await expect(page.locator('.arcade')).toHaveAttribute('data-hud', hud);
      for (const id of ['score', 'lives', 'goal', 'time'])
        await expect(readout(page, id)).toBeInViewport({ ratio: 1 });
    }
  }
});
