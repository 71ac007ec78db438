// What the browser tests do again and again: tiny mazes, menus, a faster clock and a stand-in gamepad.
import type { Page } from '@playwright/test';
import { chooseMaze, expect, expectScreen } from './fixtures.ts';

export const GAMES = ['labyrinth', 'asteroids', 'invaders', 'boss', 'platformer'];

/** The hunter starts facing the treasure. */
export const CORRIDOR = '+------+\n|C    T|\n+------+';

/** The treasure lies round a corner, so that it takes a turn to the right. */
export const BEND = '+------+\n|C     |\n+----+ |\n     | |\n     |T|\n     +-+';

const USUAL_SPEED = 4;

export const button = (page: Page, name: string) =>
  page.getByRole('button', { name: new RegExp(`^${name}`) }).first();

/** A value in an arcade game's HUD. */
export const readout = (page: Page, id: string) => page.locator(`[data-readout=${id}]`);

/** These three open a small, quick game, for a test that neither looks at the picture nor aims. */
export async function openGame(page: Page, game: string) {
  await speedUp(page, USUAL_SPEED);
  await page.goto(`?play=${game}&scale=0.2`);
  await expectScreen(page, 'ready');
}

export async function openTitle(page: Page) {
  await speedUp(page, USUAL_SPEED);
  await page.goto('?scale=0.2');
  await expectScreen(page, 'title');
}

export async function openMaze(page: Page, text: string) {
  await speedUp(page, USUAL_SPEED);
  await page.goto('?play=labyrinth&scale=0.2');
  await chooseMaze(page, text);
}

export async function walkUntil(page: Page, screen: string) {
  await page.keyboard.down('KeyW');
  await expectScreen(page, screen);
  await page.keyboard.up('KeyW');
}

/** Waits for a result, and for as long as it takes to read it: before that, it ignores the buttons lately in use. */
export async function readResult(page: Page, screen: 'won' | 'lost', timeout?: number) {
  await expectScreen(page, screen, timeout);
  await page.waitForTimeout(450);
}

/** Drops a file on the page. */
export function dropFile(page: Page, name: string, text: string) {
  return page.evaluate(
    ([fileName, contents]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([contents], fileName));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, text],
  );
}

/** Waits for so many frames of the page's own, however slow the machine. */
export function frames(page: Page, count: number) {
  return page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}

/** Makes the page's frames seem `factor` times longer, so that a minute's game takes seconds. The first call counts. */
export async function speedUp(page: Page, factor: number) {
  await page.setViewportSize({ width: 640, height: 360 });
  await page.addInitScript((by) => {
    if ('isSpedUp' in window) return;
    Object.assign(globalThis, { isSpedUp: true });
    const request = requestAnimationFrame;
    globalThis.requestAnimationFrame = (callback) => request((now) => callback(now * by));
  }, factor);
}

/** Serves `text` in place of every campaign maze, so that a test can walk through the campaign. */
export function shortenCampaign(page: Page, text: string) {
  return page.route(/assets\/\d[^/]*\.txt$/, (route) => route.fulfill({ body: text }));
}

const PAD_BUTTONS = { A: 0, B: 1, X: 2, LB: 4, RB: 5, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

/** Plugs in a gamepad. Call it before the page opens. */
export async function plugPad(page: Page, mapping = 'standard') {
  await page.addInitScript((given) => {
    const pad = {
      id: 'Test pad',
      mapping: given,
      axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 17 }, () => ({ value: 0 })),
    };
    Object.assign(window, { pad });
    navigator.getGamepads = () => [null, pad as never];
  }, mapping);
  const set = async (assignment: string) => {
    await page.evaluate(`pad.${assignment}`);
    await frames(page, 2);
  };
  const hold = (name: keyof typeof PAD_BUTTONS, value: number) =>
    set(`buttons[${PAD_BUTTONS[name]}].value = ${value}`);
  return {
    hold,
    async press(...names: (keyof typeof PAD_BUTTONS)[]) {
      for (const name of names) for (const value of [1, 0]) await hold(name, value);
    },
    tilt: (...axes: number[]) => set(`axes = [${axes.join(',')}]`),
  };
}

/** Waits until the labyrinth has been played for five seconds, and is still going. */
export async function expectStillPlayingLater(page: Page) {
  await expect(page.locator('.clock')).not.toHaveText(/^0:0[0-4]/);
  await expectScreen(page, 'playing');
}
