// When the graphics fail or fall short: no WebGL, a lost context, a missing file, a dense screen.
import type { Page } from '@playwright/test';
import { expect, expectScreen, PIXELS, test } from '../support/fixtures.ts';
import { photograph } from '../support/pixels.ts';
import { button, frames, GAMES, openGame } from '../support/player.ts';

async function pictureOf(page: Page) {
  await frames(page, 8);
  return (await photograph(page, '#shell, .game-hud')).data;
}

for (const game of GAMES) {
  test(
    `${game} pauses when its WebGL context is lost, and comes back with the same picture`,
    PIXELS,
    async ({ page }) => {
      await openGame(page, game);
      await page.keyboard.press('Enter');
      await frames(page, 10);
      const extension = await page.evaluateHandle(() =>
        document.querySelector('canvas')!.getContext('webgl2')!.getExtension('WEBGL_lose_context')!,
      );
      const restore = async () => {
        await extension.evaluate((context) => context.restoreContext());
        await page.waitForFunction(
          () => !document.querySelector('canvas')!.getContext('webgl2')!.isContextLost(),
        );
      };
      await page.keyboard.press('KeyP');
      const before = await pictureOf(page);
      await extension.evaluate((context) => context.loseContext());
      await frames(page, 3);
      await restore();
      const difference = async () => {
        const after = await pictureOf(page);
        return (
          Array.from(before).reduce((sum, value, at) => sum + Math.abs(value - after[at]), 0) / before.length
        );
      };
      await expect.poll(difference).toBeLessThan(0.5);

      await page.keyboard.press('KeyP');
      await expectScreen(page, 'playing');
      await extension.evaluate((context) => context.loseContext());
      await expectScreen(page, 'paused');
    },
  );
}

test('with no WebGL 2, the page says so and offers a retry', async ({ page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto('.');
  await expectScreen(page, 'error');
  await expect(page.getByText('needs WebGL 2')).toBeVisible();
  await expect(button(page, 'Try again')).toBeVisible();
});

for (const [file, pattern] of Object.entries({
  script: /game-.*\.js/,
  model: /sentinel-.*\.glb/,
  texture: /palace-.*\.(png|webp)/,
})) {
  test(`a ${file} that fails to load is named, and a retry plays`, async ({ page, problems }) => {
    await page.route(pattern, (route) => route.abort());
    await page.goto('?play=labyrinth&scale=0.2');
    await expectScreen(page, 'error');
    await expect(page.getByRole('alert')).toContainText(pattern);
    problems.length = 0;
    await page.unroute(pattern);
    await button(page, 'Try again').click();
    await expectScreen(page, 'ready');
  });
}

test.describe('in French', () => {
  test.use({ locale: 'fr-FR' });

  test('a game that fails to load says why, and leaves a way to the menu', async ({ page, problems }) => {
    await page.route(/game-.*\.js/, (route) => route.abort());
    await page.goto('?play=boss');
    await expect(page.getByRole('alert')).toHaveText(/^Le fichier game-.*\.js n’est pas arrivé/);
    await button(page, 'Menu').click();
    // The title's own demo fails too, and says so once.
    await expect.poll(() => problems.filter((text) => text.includes('imported module')).length).toBe(2);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('heading')).toHaveText('Arcade');
    problems.length = 0;
  });
});

test('an address that names no game lists those that there are, and leads on to the title', async ({
  page,
}) => {
  await page.goto('?play=pong');
  await expect(page.getByRole('alert')).toContainText(/asteroids.*pong/);
  await button(page, 'Menu').click();
  await expectScreen(page, 'title');
});

test.describe('on a dense screen', () => {
  test.use({ deviceScaleFactor: 3, viewport: { width: 800, height: 450 } });

  test('the pixel ratio is capped, and the scale drops when frames are slow', async ({ page }) => {
    await page.goto('?play=labyrinth');
    await expectScreen(page, 'ready');
    const width = () => page.locator('#stage > canvas').evaluate((canvas: HTMLCanvasElement) => canvas.width);
    expect(await width()).toBe(800);
    await page.evaluate(() =>
      setInterval(() => {
        for (
          const until = performance.now() + document.querySelector('canvas')!.width / 16;
          performance.now() < until;
        );
      }),
    );
    await page.keyboard.press('Enter');
    await expect.poll(width).toBeLessThan(700);
  });
});

test('even when the first script fails to load, the page says so and offers a retry', async ({
  page,
  problems,
}) => {
  await page.route(/index-.*\.js/, (route) => route.abort(), { times: 1 });
  await page.goto('?play=invaders&scale=0.2');
  await expectScreen(page, 'error');
  problems.length = 0;
  await button(page, 'Try again').click();
  await expectScreen(page, 'ready');
});
