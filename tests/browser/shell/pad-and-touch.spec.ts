// Playing with a gamepad alone, and with fingers alone on a phone.
import type { Page } from '@playwright/test';
import { chooseMaze, expect, expectScreen, test } from '../support/fixtures.ts';
import {
  BEND,
  button,
  CORRIDOR,
  expectStillPlayingLater,
  frames,
  GAMES,
  openGame,
  openMaze,
  openTitle,
  plugPad,
  readResult,
  shortenCampaign,
  walkUntil,
} from '../support/player.ts';

test('a pad alone goes from the title through a maze, the pause and the settings', async ({ page }) => {
  const pad = await plugPad(page);
  await shortenCampaign(page, CORRIDOR);
  await openTitle(page);
  await pad.press('A');
  await expectScreen(page, 'ready');
  await page.waitForTimeout(400);
  await pad.press('A');
  await expectScreen(page, 'playing');

  await pad.press('Start', 'Up', 'Right');
  await page.waitForTimeout(400);
  await pad.press('A');
  await expect(page.getByRole('heading')).toHaveText('Settings');
  await pad.press('Down', 'Right', 'Right');
  await expect(page.getByRole('heading')).toHaveText('Réglages');
  await pad.press('B', 'Start');

  await pad.tilt(0, -1, 0, 0);
  await readResult(page, 'won');
  await pad.tilt(0, 0, 0, 0);
  await pad.press('A');
  await expectScreen(page, 'ready');
});

test('a pad with no standard mapping says that it cannot turn, and turns once it has been shown how', async ({
  page,
}) => {
  const pad = await plugPad(page, '');
  await openMaze(page, BEND);
  // Its triggers rest at one end of their axes.
  await pad.tilt(0, 0, -1, 0, 0, -1);
  await pad.press('Start', 'Start');
  await expect(page.getByText('To turn with this pad')).toBeVisible();
  await button(page, 'Settings').click();
  await button(page, 'Controls').click();
  await button(page, 'Look right').click();
  await frames(page, 2);
  await pad.tilt(0, 0, -1, 0, -1, -1);
  await expect(button(page, 'Look right')).toContainText('Axis 4-');
  await pad.tilt(0, 0, -1, 0, 0, -1);
  await pad.press('B', 'Start');
  // Walking on while it turns slowly, the hunter slides round the corner.
  await pad.tilt(0, -1, -1, 0, -0.45, -1);
  await expectScreen(page, 'won');
});

test('a drifting pad neither moves the hunter nor takes the game from the keyboard', async ({ page }) => {
  const pad = await plugPad(page);
  await openMaze(page, '+--+\n|CT|\n+--+');
  await page.keyboard.press('Enter');
  await pad.tilt(0, -0.18, 0.18, 0);
  await expectStillPlayingLater(page);
  await expect(page.locator('html')).toHaveAttribute('data-device', 'keyboard');
  await page.keyboard.down('KeyW');
  await expectScreen(page, 'won');
});

test('a pad starts, plays and pauses an arcade game', async ({ page }) => {
  const pad = await plugPad(page);
  await openGame(page, 'invaders');
  await pad.press('A');
  await pad.hold('A', 1);
  await expect(page.locator('[data-readout=score]')).not.toHaveText('0');
  await pad.press('Start');
  await expectScreen(page, 'paused');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 640, height: 360 }, hasTouch: true, isMobile: true });

  async function fingers(page: Page) {
    const devtools = await page.context().newCDPSession(page);
    return (type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', ...points: number[][]) =>
      devtools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
  }

  test('one thumb walks while the other turns, from the title to the treasure', async ({ page }) => {
    await shortenCampaign(
      page,
      '+---------+\n|C        |\n+-------+ |\n        | |\n        |T|\n        +-+',
    );
    await openTitle(page);
    await button(page, 'Campaign').tap();
    await button(page, '1').tap();
    await button(page, 'Play').tap();
    await expectScreen(page, 'playing');

    const touch = await fingers(page);
    await touch('touchStart', [80, 280], [320, 150]);
    // Turned an eighth to the right, the hunter slides along the wall and round the corner.
    await touch('touchMove', [80, 220], [450, 150]);
    await readResult(page, 'won');
    await touch('touchEnd');
    await button(page, 'Next').tap();
    await expectScreen(page, 'ready');
  });

  test('a finger that starts on a slider scrolls the settings, and one that slides along it sets it', async ({
    page,
  }) => {
    await openTitle(page);
    await button(page, 'Settings').tap();
    await button(page, 'Controls').tap();
    await expect(button(page, 'Forward')).toBeAttached();
    const slider = page.getByLabel('Look sensitivity');
    const touch = await fingers(page);
    async function drag(right: number, down: number) {
      const { x, y, width, height } = (await slider.boundingBox())!;
      const [left, top] = [x + width * 0.6, y + height / 2];
      await touch('touchStart', [left, top]);
      for (let step = 1; step <= 5; step++)
        await touch('touchMove', [left + (right * step) / 5, top + (down * step) / 5]);
      await touch('touchEnd');
    }
    await drag(0, -60);
    await expect
      .poll(() => page.locator('.panel-body').evaluate((body) => body.scrollTop))
      .toBeGreaterThan(20);
    await expect(slider).toHaveValue('1');
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
    await page.waitForTimeout(500);
    await slider.scrollIntoViewIfNeeded();
    await drag(150, 0);
    await expect(page.getByText('400%')).toBeVisible();
  });

  test('a cancelled finger lets go of the stick, and a double tap does not zoom', async ({ page }) => {
    await openMaze(page, `+${'-'.repeat(10)}+\n|C        T|\n+${'-'.repeat(10)}+`);
    await button(page, 'Play').tap();
    const touch = await fingers(page);
    await touch('touchStart', [80, 280]);
    await touch('touchMove', [80, 220]);
    await touch('touchCancel');
    for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(400, 150);
    await expectStillPlayingLater(page);
    expect(await page.evaluate(() => visualViewport!.scale)).toBe(1);
    await expect(page.locator('.touch-look')).toHaveCSS('touch-action', 'none');
  });

  test('every game has a stick, buttons and a pause under the fingers', async ({ page }) => {
    for (const game of GAMES) {
      await openGame(page, game);
      await button(page, 'Play').tap();
      await page.locator('.touch-buttons button').first().tap();
      await frames(page, 2);
      await button(page, 'Pause').tap();
      await frames(page, 5);
      await expectScreen(page, 'paused');
    }
  });
});

test('the button that resumes does not also act, and a stick held through a pause still walks', async ({
  page,
}) => {
  const pad = await plugPad(page);
  await openMaze(page, 'A = cabinet invaders gives lance\n+----+\n|C  A|\n+-+ ++\n  |T|\n  +-+');
  await pad.press('A');
  await pad.tilt(0, -1, 0, 0);
  await expect(page.getByText('Play this cabinet')).toBeVisible();
  await pad.tilt(0, 0, 0, 0);
  await page.waitForTimeout(400);
  await pad.press('Start', 'A');
  await frames(page, 10);
  await expectScreen(page, 'playing');
  await expect(page.locator('.game-hud')).toHaveCount(1);

  await chooseMaze(page, CORRIDOR);
  await pad.press('Start', 'Start');
  await pad.tilt(0, -1, 0, 0);
  await pad.press('Start');
  await expectScreen(page, 'won');
});

test('B closes a dialog of the workshop before it leaves', async ({ page }) => {
  const pad = await plugPad(page);
  await page.goto('?workshop&scale=0.2');
  await button(page, 'Drafts').click();
  await pad.press('B');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await pad.press('B');
  await expectScreen(page, 'title');
});

test('a page that may not read gamepads still plays', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.getGamepads = () => {
      throw new DOMException('disallowed by permissions policy', 'SecurityError');
    };
  });
  await openMaze(page, CORRIDOR);
  await walkUntil(page, 'won');
});

test('a pad cancels a rebinding, returns to the entry that it left by, and reaches every field of a form', async ({
  page,
}) => {
  const pad = await plugPad(page);
  await openTitle(page);
  await button(page, 'Settings').click();
  await button(page, 'Controls').click();
  await button(page, 'Forward').click();
  await pad.press('B');
  await expect(button(page, 'Forward').locator('kbd').first()).toHaveText('W');
  await pad.press('B');
  await expect(page.locator(':focus')).toHaveText('Settings');

  await button(page, 'Workshop').click();
  await button(page, 'New').click();
  await page.getByLabel('Width').focus();
  for (const name of ['Height', 'Guardians', 'Seed']) {
    await pad.press('Down');
    await expect(page.getByRole('dialog').getByLabel(name)).toBeFocused();
  }
});
