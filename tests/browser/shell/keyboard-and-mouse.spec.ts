// The ways in which browser games fail a player with a keyboard and a mouse.
import type { Page } from '@playwright/test';
import { expect, expectScreen, test } from '../support/fixtures.ts';
import {
  button,
  CORRIDOR,
  expectStillPlayingLater,
  frames,
  openGame,
  openMaze,
  walkUntil,
} from '../support/player.ts';

const isLocked = (page: Page) => page.evaluate(() => Boolean(document.pointerLockElement));

test('losing the lock is the pause, and a click resumes only once the lock is really held', async ({
  page,
}) => {
  await openMaze(page, CORRIDOR);
  await page.mouse.click(5, 5);
  await expectScreen(page, 'playing');
  expect(await isLocked(page)).toBe(true);

  await page.evaluate(() => {
    // As a browser does for a moment after Escape.
    document.querySelector('#stage')!.requestPointerLock = () =>
      Promise.reject(new DOMException('', 'SecurityError'));
    document.exitPointerLock();
  });
  await expectScreen(page, 'paused');
  await button(page, 'Resume').click();
  await frames(page, 5);
  await expectScreen(page, 'paused');

  await page.evaluate(() => Reflect.deleteProperty(document.querySelector('#stage')!, 'requestPointerLock'));
  await button(page, 'Resume').click();
  await expectScreen(page, 'playing');
  expect(await isLocked(page)).toBe(true);
});

test('raw movement is asked for, and done without by a browser that then returns no promise', async ({
  page,
}) => {
  await page.addInitScript(() => {
    // oxlint-disable-next-line typescript/unbound-method -- It is called with its element below.
    const request = Element.prototype.requestPointerLock;
    Element.prototype.requestPointerLock = function (options) {
      document.body.dataset.asked = `${document.body.dataset.asked ?? ''}${options?.unadjustedMovement ? 'raw ' : 'plain'}`;
      if (options?.unadjustedMovement) return Promise.reject(new DOMException('', 'NotSupportedError'));
      return void request.call(this) as never;
    };
  });
  await openMaze(page, CORRIDOR);
  await page.mouse.click(5, 5);
  await expectScreen(page, 'playing');
  await expect(page.locator('body')).toHaveAttribute('data-asked', 'raw plain');
});

test('keys are bound by position, shown as the layout prints them, and can be rebound, but not to Ctrl', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const azerty = new Map([['KeyW', 'z']]);
    Object.defineProperty(navigator, 'keyboard', { value: { getLayoutMap: () => Promise.resolve(azerty) } });
  });
  await openMaze(page, CORRIDOR);
  await expect(page.locator('.controls > div', { hasText: 'Forward' }).locator('kbd').first()).toHaveText(
    'Z',
  );

  await page.keyboard.press('Enter');
  await page.keyboard.press('KeyP');
  await button(page, 'Settings').click();
  await button(page, 'Controls').click();
  await button(page, 'Forward').click();
  await page.keyboard.press('ControlLeft');
  await expect(page.getByRole('alert')).toContainText('belongs to the browser');
  await button(page, 'Forward').click();
  await page.keyboard.press('KeyS');
  await expect(page.locator('.bindings button', { hasText: 'Back' }).locator('kbd').first()).toHaveText('Z');

  await page.keyboard.press('Escape');
  await page.keyboard.press('KeyP');
  await page.keyboard.down('KeyS');
  await expectScreen(page, 'won');
});

test('leaving the window pauses, and lets go of the keys that were down', async ({ page }) => {
  await openMaze(page, `+${'-'.repeat(8)}+\n|C      T|\n+${'-'.repeat(8)}+`);
  await page.keyboard.press('Enter');
  await page.evaluate(() => {
    dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyW' }));
    dispatchEvent(new Event('blur'));
  });
  await expectScreen(page, 'paused');
  await page.keyboard.press('KeyP');
  // A stuck key would have walked to the treasure by now.
  await expectStillPlayingLater(page);
  await walkUntil(page, 'won');
});

test('sound that the system has suspended comes back with the next key', async ({ page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        Object.assign(window, { sound: this });
      }
    };
  });
  await openGame(page, 'invaders');
  await page.keyboard.press('Enter');
  await page.waitForFunction('sound.state === "running"');
  await page.evaluate('sound.suspend()');
  await page.keyboard.press('Space');
  await page.waitForFunction('sound.state === "running"');
});
