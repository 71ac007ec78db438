// With the map or the insight view open, the player still sees health, danger and the prompt.
import type { Page } from '@playwright/test';
import { expect, test } from '../support/fixtures.ts';
import { button, frames, openMaze } from '../support/player.ts';

/** The hunter faces a cabinet, beside which stands a harmless guardian. */
const WATCHED = `
sight.allRound = 20
guardian.damage = 0
guardian.walkSpeed = 0.2
guardian.runSpeed = 0.2
A = cabinet boss opens red
D = door red
I = hint dodge
+------+
|C   IA|
+D+-+G++
|T| +-+
+-+`;

const MUST_SHOW = ['.health', '.stir', '.prompt'];

/** Names what is hidden, off the screen, or under the plan or the roster. */
function unseen(page: Page) {
  return page.evaluate((selectors) => {
    const covers = [...document.querySelectorAll('.map, .map-panel aside')].map((each) =>
      each.getBoundingClientRect(),
    );
    return selectors.filter((selector) => {
      const { left, top, right, bottom, width } = document.querySelector(selector)!.getBoundingClientRect();
      const isCovered = covers.some(
        (box) => box.left < right - 1 && left < box.right - 1 && box.top < bottom - 1 && top < box.bottom - 1,
      );
      return width === 0 || isCovered || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    });
  }, MUST_SHOW);
}

for (const { name, use, sizes, prize, legend } of [
  {
    name: 'a desktop, in English',
    use: { locale: 'en-GB', hasTouch: false },
    sizes: [
      [960, 540],
      [600, 800],
    ],
    prize: 'Prize: a way through the red doors',
    legend: ['You', 'Goal', 'Door', 'Cabinet'],
  },
  {
    name: 'a phone, in French',
    use: { locale: 'fr-FR', hasTouch: true, isMobile: true },
    sizes: [
      [360, 640],
      [640, 360],
    ],
    prize: 'Prix : l’ouverture des portes rouges',
    legend: ['Vous', 'But', 'Porte', 'Borne'],
  },
]) {
  test.describe(name, () => {
    test.use(use);

    test('the map has a legend, and neither it nor the insight view hides what matters', async ({ page }) => {
      await openMaze(page, WATCHED);
      await (use.hasTouch ? page.locator('.primary').tap() : page.keyboard.press('Enter'));
      await page.keyboard.down('KeyW');
      await expect(page.locator('.deed')).toContainText(prize);
      await page.keyboard.up('KeyW');
      await expect(page.locator('.stir')).toHaveAttribute('data-stir', 'spotted');
      if (use.hasTouch) await page.touchscreen.tap(400, 150);
      for (const [key, label, shown] of [
        ['KeyM', 'Carte', '[data-large=true][data-insight=false]'],
        ['KeyI', 'Analyse', '[data-large=true][data-insight=true]'],
        ['KeyM', 'Carte', '[data-large=false][data-insight=true]'],
      ]) {
        await (use.hasTouch ? button(page, label).tap() : page.keyboard.press(key));
        await page.locator(shown).waitFor({ state: 'attached' });
        if (shown.includes('large=true')) await expect(page.locator('.legend li')).toContainText(legend);
        await expect(page.locator('.watcher:visible')).toHaveCSS('z-index', '1');
        for (const [width, height] of sizes) {
          await page.setViewportSize({ width, height });
          await frames(page, 3);
          expect.soft(await unseen(page), `${shown} at ${width} × ${height}`).toEqual([]);
        }
      }
    });
  });
}

test('the legend follows the game while the map is open', async ({ page }) => {
  await openMaze(page, 'S = guardian asleep\n+------+\n|C  S T|\n+------+');
  await page.keyboard.press('Enter');
  await page.keyboard.press('KeyM');
  await expect(page.locator('.legend')).toContainText(/asleep/i);
  await page.keyboard.down('Space');
  await expect(page.locator('.legend')).not.toContainText(/asleep/i);
});
