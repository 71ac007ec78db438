// The ways in which browser games fail a player with a keyboard and a mouse.
import type { Page } from '@playwright/test';
import { expect, expectScreen, test } from '../support/fixtures.ts';
import {
  BEND,
  button,
  CORRIDOR,
  expectStillPlayingLater,
  openGame,
  openMaze,
  openTitle,
  walkUntil,
} from '../support/player.ts';

const isLocked = (page: Page) => page.evaluate(() => Boolean(document.pointerLockElement));

test('losing the lock is the pause, and a lock that is refused is said to be and asked for again', async ({
  page,
}) => {
  await openMaze(page, CORRIDOR);
  await page.mouse.click(5, 5);
  await expect.poll(() => isLocked(page)).toBe(true);

  await page.evaluate(() => {
    // As a browser does for a moment after Escape.
    document.querySelector('#stage')!.requestPointerLock = () =>
      Promise.reject(new DOMException('', 'SecurityError'));
    document.exitPointerLock();
  });
  await expectScreen(page, 'paused');
  await button(page, 'Resume').click();
  await expect(page.getByText('The browser is keeping the mouse')).toBeAttached();
  await page.evaluate(() => Reflect.deleteProperty(document.querySelector('#stage')!, 'requestPointerLock'));
  await expect.poll(() => isLocked(page)).toBe(true);
  await expectScreen(page, 'playing');
});

test('with no pointer lock at all, as on an iPad, dragging looks and a click fires', async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Element.prototype, 'requestPointerLock'));
  await openMaze(page, BEND);
  await button(page, 'Play').click();
  await expect(page.getByText('Drag to look')).toBeAttached();
  await page.mouse.click(200, 100);
  await page.mouse.down();
  await page.mouse.move(357, 100, { steps: 4 });
  await page.mouse.up();
  await walkUntil(page, 'won');
  await expect(page.locator('.tally')).toContainText('0 / 1');
});

test('a result outlasts a held arrow and a trigger that is still being pulled', async ({ page }) => {
  await openMaze(page, CORRIDOR);
  await page.keyboard.down('ArrowUp');
  // Timed in the page, since a busy machine would stretch the gaps of a burst that came from outside.
  const reached = await page.evaluate(async () => {
    let [count, timeStamp] = [0, performance.now()];
    const press = (code: string, repeat = false) => {
      const event = new KeyboardEvent('keydown', {
        code,
        key: code,
        repeat,
        bubbles: true,
        cancelable: true,
      });
      document.activeElement!.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: timeStamp }));
    };
    document.addEventListener(
      'keydown',
      () => (count += Number(document.documentElement.dataset.screen === 'won')),
    );
    for (let left = 10; left > 0; left -= Number(document.documentElement.dataset.screen === 'won')) {
      // As with real keys, those pressed during a stall come late, each with its own time.
      for (; timeStamp <= performance.now(); timeStamp += 80) press('Space');
      if (left < 10) press('ArrowRight', true);
      await new Promise((resolve) => setTimeout(resolve, 80));
    }
    return count;
  });
  expect(reached).toBe(0);
  await expectScreen(page, 'won');
  await expect(page.locator(':focus')).toHaveText('Play again');
});

test('a double click opens the workshop and does nothing in it', async ({ page }) => {
  await openTitle(page);
  await button(page, 'Workshop').click();
  await button(page, 'Back to the menu').click();
  await expectScreen(page, 'title');
  await page.evaluate(() =>
    document.addEventListener(
      'pointerdown',
      () => (document.body.dataset.presses = `${document.body.dataset.presses ?? ''}.`),
    ),
  );
  await button(page, 'Workshop').dblclick();
  await expectScreen(page, 'workshop');
  await expect(page.locator('body')).toHaveAttribute('data-presses', '.');

  // Nor does one that closes a dialog paint what lay behind it.
  await button(page, 'Help').click();
  await expect(page.locator('dialog .contents')).toBeFocused();
  await button(page, 'Close').dblclick();
  await expect(page.locator('body')).toHaveAttribute('data-presses', '...');
});

test('Resume lies where Play did, Escape resumes, and Restart asks first', async ({ page }) => {
  await openMaze(page, CORRIDOR);
  const { x, y, width, height } = (await button(page, 'Play').boundingBox())!;
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await expectScreen(page, 'paused');
  const under = await page.evaluate(
    ([left, top]) => document.elementFromPoint(left, top)?.textContent,
    [x + width / 2, y + height / 2],
  );
  expect(under).toBe('Resume');
  await button(page, 'Restart').click();
  await expect(page.getByRole('heading')).toHaveText('Start again?');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expectScreen(page, 'playing');
});

test('a click elsewhere cancels a rebinding, and a click on the button binds the mouse', async ({ page }) => {
  await openTitle(page);
  await button(page, 'Settings').click();
  await button(page, 'Controls').click();
  const firstKey = button(page, 'Forward').locator('kbd').first();
  await button(page, 'Forward').click();
  await page.getByRole('heading').click();
  await expect(firstKey).toHaveText('W');
  await button(page, 'Forward').click();
  await button(page, 'Forward').click({ button: 'middle' });
  await expect(firstKey).toHaveText('Middle click');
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
  await expect(page.locator('.controls > div', { hasText: 'Walk' }).locator('kbd').first()).toHaveText('Z');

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

test('sound ignores an iPhone’s silent switch, and once suspended comes back with the next key', async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.assign(navigator, { audioSession: { type: 'auto' } });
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
  expect(await page.evaluate('navigator.audioSession.type')).toBe('playback');
  await page.evaluate('sound.suspend()');
  await page.keyboard.press('Space');
  await page.waitForFunction('sound.state === "running"');
});
