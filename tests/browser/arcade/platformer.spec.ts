// The platformer, played with real keys.
import { expect, expectScreen, test } from '../support/fixtures.ts';
import { readout, speedUp } from '../support/player.ts';

test('the hero runs to a step, jumps it with two keys held, and goes back with Retry', async ({ page }) => {
  await page.goto('?play=platformer&scale=0.3');
  await expectScreen(page, 'ready');
  const coins = readout(page, 'coins');
  const way = readout(page, 'way');
  await page.keyboard.press('Enter');

  await page.keyboard.down('ArrowRight');
  await expect(way).toHaveAttribute('data-value', '8', { timeout: 30_000 });
  await expect(coins).toHaveText(/^2\//);
  await page.keyboard.down('Space');
  await expect(way).toHaveAttribute('data-value', '11', { timeout: 30_000 });
  await expect(coins).not.toHaveText(/^2\//);
  await page.keyboard.up('Space');
  await page.keyboard.up('ArrowRight');

  await page.keyboard.press('KeyR');
  await expect(way).toHaveAttribute('data-value', '0');
});

test('the demo finishes a level', async ({ page }) => {
  await speedUp(page, 8);
  await page.goto('?play=platformer&mode=snows&demo&scale=0.3');
  await expectScreen(page, 'won', 90_000);
  await expect(page.locator('.tally > div').first()).toHaveText(/^Time\d:\d\d\.\d$/);
});
