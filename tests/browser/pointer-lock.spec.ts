// Pointer lock in a Chromium with a window, under a real mouse and a real Escape. Headless, neither is real.
import { setTimeout } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { launchOptions } from './support/chromium.ts';
import { expect, expectScreen, test } from './support/fixtures.ts';
import { button } from './support/player.ts';
import { findProgram } from './support/programs.ts';
import { openDisplay } from './support/x-display.ts';

test.skip(!findProgram('Xvfb') || !findProgram('xdotool'), 'needs Xvfb and xdotool');

test('Escape pauses, a click where the cursor was resumes, and the mouse comes back by itself', async ({
  site,
}) => {
  const display = await openDisplay();
  const browser = await chromium.launch({ ...launchOptions(), headless: false, env: display.env });
  try {
    const page = await browser.newPage({ viewport: null, locale: 'en-GB', serviceWorkers: 'block' });
    const expectLock = (isHeld: boolean) =>
      expect.poll(() => page.evaluate(() => Boolean(document.pointerLockElement))).toBe(isHeld);
    await page.goto(`${site}?play=labyrinth&mode=antechamber&scale=0.2`);
    await expectScreen(page, 'ready');
    const play = await button(page, 'Play').evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [screenX + x + width / 2, screenY + outerHeight - innerHeight + y + height / 2].map(Math.round);
    });
    display.xdotool('mousemove', ...play, 'click', 1);
    await expectLock(true);
    await setTimeout(500);

    display.xdotool('key', 'Escape');
    await expectScreen(page, 'paused');
    await expectLock(false);
    // Chrome refuses the lock this soon after Escape.
    display.xdotool('click', 1);
    await expectScreen(page, 'playing');
    await expectLock(true);

    display.xdotool('key', 'Escape');
    await expectScreen(page, 'paused');
    // By now Chrome would give the lock at once, and take it back as the key came up.
    await setTimeout(2000);
    await expectScreen(page, 'paused');
    display.xdotool('keydown', 'Escape', 'sleep', 0.15, 'keyup', 'Escape');
    await setTimeout(1000);
    await expectScreen(page, 'playing');
    display.xdotool('click', 1);
    await expectLock(true);
  } finally {
    await browser.close();
    display.close();
  }
});
