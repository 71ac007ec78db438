// Asteroids and Invaders, played from the card to the loss and back with real keys. The test winds
// the page's clock itself, so a game goes the same way on any machine, and must end with the score
// that the rules alone give for those keys.
import type { Page } from '@playwright/test';
import * as asteroids from '../../../src/arcade/asteroids/rules/step.ts';
import { TUNINGS as ASTEROIDS } from '../../../src/arcade/asteroids/rules/tuning.ts';
import * as invaders from '../../../src/arcade/invaders/rules/step.ts';
import { TUNINGS as INVADERS } from '../../../src/arcade/invaders/rules/tuning.ts';
import { playOut } from '../../../src/core/rules.ts';
import { expect, expectScreen, test } from '../support/fixtures.ts';
import { button, openTitle, readout, readResult } from '../support/player.ts';

const SEED = 1;
const KEYS = { main: 'ArrowUp', left: 'ArrowLeft', fire: 'Space' };
const NO_KEYS = { main: false, reverse: false, left: false, right: false, fire: false };

const GAMES = [
  {
    id: 'asteroids',
    rules: asteroids,
    mode: 'arcade',
    tunings: ASTEROIDS,
    held: ['main', 'left', 'fire'],
    pause: 'KeyP',
  },
  {
    id: 'invaders',
    rules: invaders,
    mode: 'classic',
    tunings: INVADERS,
    held: ['left', 'fire'],
    pause: 'Escape',
  },
];

/** Time stands still in the page until `wind` is given seconds, which then pass at 0.2 a frame. */
const CLOCK = `{
  const request = requestAnimationFrame;
  let [now, until, frame] = [0, 0, 0];
  window.requestAnimationFrame = (callback) => request((at) => {
    if (at !== frame) [frame, now] = [at, Math.min(until, now + 200)];
    callback(now);
  });
  window.wind = async (seconds) => {
    for (until += seconds * 1000; now < until; ) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  };
}`;

const wind = (page: Page, seconds: number) => page.evaluate(`wind(${seconds})`);

for (const { id, rules, mode, tunings, held, pause } of GAMES) {
  function finalScore(actions: string[]) {
    const state = rules.createState(tunings[mode], SEED);
    const command = { ...NO_KEYS, ...Object.fromEntries(actions.map((action) => [action, true])) };
    // The shell runs the first tick as soon as play starts, before any key is down.
    rules.step(state, NO_KEYS);
    playOut(state, rules.step, () => command, 20_000);
    return state.score;
  }

  test(`${id}: hold ${held.join(' and ')}, score, pause, lose and restart`, async ({ page }) => {
    const expected = finalScore(held);
    // Had any one key gone unheard, the score would be another.
    for (const missed of held)
      expect(finalScore(held.filter((action) => action !== missed))).not.toBe(expected);
    const setKeys = async (way: 'down' | 'up') => {
      for (const action of held) await page.keyboard[way](KEYS[action]);
    };
    const [score, lives] = [readout(page, 'score'), readout(page, 'lives').locator('canvas')];

    await page.addInitScript(CLOCK);
    await page.goto(`?play=${id}&mode=${mode}&seed=${SEED}&scale=0.3`);
    await expectScreen(page, 'ready');
    await page.keyboard.press('Enter');
    await expectScreen(page, 'playing');
    await wind(page, 0);
    await setKeys('down');
    await wind(page, 8);
    await expect(score).not.toHaveText('0');

    const before = await score.innerText();
    await setKeys('up');
    await page.keyboard.press(pause);
    await expectScreen(page, 'paused');
    await wind(page, 6);
    await expect(score).toHaveText(before);
    await page.keyboard.press(pause);
    await expectScreen(page, 'playing');

    await setKeys('down');
    while ((await lives.count()) > 0) await wind(page, 2);
    await setKeys('up');
    await wind(page, 3);
    await readResult(page, 'lost');
    await expect(score).toHaveText(String(expected));
    await expect(page.locator('.ended .score')).toHaveText(`Score ${expected.toLocaleString('en')}`);

    await page.keyboard.press('Space');
    await expectScreen(page, 'playing');
    await expect(score).toHaveText('0');
    await expect(lives).toHaveCount(3);
    await expect(readout(page, 'best')).toHaveText(String(expected));
  });
}

test('both open from the menu', async ({ page }) => {
  for (const title of ['Asteroids', 'Invaders']) {
    await openTitle(page);
    await button(page, 'Arcade').click();
    await button(page, title).click();
    await expectScreen(page, 'ready');
    await expect(page.getByRole('heading', { name: title })).toBeVisible();
  }
});

test('a cabinet’s challenge shows its goal and its clock, on a phone either way up', async ({ page }) => {
  for (const [game, goal] of Object.entries({ asteroids: '0/60', invaders: '0/28' })) {
    await page.goto(`?play=${game}&mode=challenge&scale=0.3`);
    await expect(readout(page, 'goal')).toHaveText(goal);
    await expect(readout(page, 'time')).toHaveText('1:20');
    for (const [hud, size] of Object.entries({
      above: { width: 360, height: 640 },
      beside: { width: 640, height: 360 },
    })) {
      await page.setViewportSize(size);
      await expect(page.locator('.arcade-hud')).toHaveAttribute('data-hud', hud);
      for (const id of ['score', 'lives', 'goal', 'time'])
        await expect(readout(page, id)).toBeInViewport({ ratio: 1 });
    }
  }
});
