// The two wide games on an upright phone.
import { expect, test } from '../support/fixtures.ts';
import { openGame } from '../support/player.ts';

test('the Minotaur and the Fresco stand as tall as the phone is wide', async ({ page }) => {
  for (const game of ['boss', 'platformer']) {
    await openGame(page, game);
    await page.setViewportSize({ width: 360, height: 640 });
    await page.keyboard.press('Enter');
    await expect
      .poll(() => page.locator('.arcade-hud').boundingBox())
      .toMatchObject({ width: 340, height: 340 });
  }
});
