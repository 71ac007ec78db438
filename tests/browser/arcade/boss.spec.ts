// The Minotaur, played with real keys.
import { expect, expectScreen, test } from '../support/fixtures.ts';
import { readout, speedUp } from '../support/player.ts';

test('a hero who runs in swinging wounds the Minotaur, is beaten, and starts again with Space', async ({
  page,
}) => {
  await speedUp(page, 5);
  await page.goto('?play=boss&seed=1&scale=0.3');
  await expectScreen(page, 'ready');
  await expect(readout(page, 'boss')).toHaveText('100%');
  await expect(readout(page, 'lives')).toHaveAttribute('data-value', '6');

  await page.keyboard.press('Enter');
  await page.keyboard.down('ArrowRight');
  await page.keyboard.down('KeyJ');
  await page.keyboard.press('KeyX');
  await expect(readout(page, 'boss')).not.toHaveText('100%', { timeout: 60_000 });
  await expect(readout(page, 'score')).not.toHaveText('0');
  await page.keyboard.up('KeyJ');
  await page.keyboard.up('ArrowRight');

  await expectScreen(page, 'lost', 90_000);
  await expect(readout(page, 'lives')).toHaveAttribute('data-value', '0');
  await expect(async () => {
    await page.keyboard.press('Space');
    await expectScreen(page, 'playing', 2000);
  }).toPass();
  await expect(readout(page, 'lives')).not.toHaveAttribute('data-value', '0');
});
