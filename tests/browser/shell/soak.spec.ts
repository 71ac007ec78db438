// Thirty switches between the games, with random input in each: no error, and nothing left behind.
import type { Page } from '@playwright/test';
import { Random } from '../../../src/core/random.ts';
import { expect, expectScreen, test } from '../support/fixtures.ts';
import { button, frames, openTitle, speedUp } from '../support/player.ts';
import { verdict } from '../workshop/support.ts';

const KEYS = [
  'KeyW',
  'KeyA',
  'KeyS',
  'KeyD',
  'ArrowUp',
  'ArrowLeft',
  'ArrowRight',
  'Space',
  'ShiftLeft',
  'KeyQ',
  'KeyE',
  'KeyM',
  'KeyI',
];
const ARCADE = ['Asteroids', 'Invaders', 'The Minotaur', 'The Fresco'];
/** The audio nodes that stay in silence: three gains, the limiter, the soft clip and the output. */
const MIXER_NODES = 6;

/** Counts the WebGL objects that are alive. */
function countResources() {
  const alive = new Set<unknown>();
  Object.assign(window, { alive });
  const gl = WebGL2RenderingContext.prototype as unknown as Record<string, (object?: unknown) => unknown>;
  for (const kind of ['Buffer', 'Texture', 'Program', 'VertexArray', 'Framebuffer', 'Renderbuffer']) {
    const [create, remove] = [gl[`create${kind}`], gl[`delete${kind}`]];
    gl[`create${kind}`] = function () {
      const object = create.call(this);
      alive.add(object);
      return object;
    };
    gl[`delete${kind}`] = function (object) {
      alive.delete(object);
      return remove.call(this, object);
    };
  }
}

/** Taken in the workshop, where no game is running. */
async function census(page: Page) {
  await button(page, 'Workshop').click();
  await expect(verdict(page)).toBeVisible();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const read = async () => {
    await devtools.send('HeapProfiler.collectGarbage');
    const { metrics } = await devtools.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
  // A voice has a listener until it has rung out, which takes the music's longest notes several seconds.
  await expect.poll(async () => (await read()).AudioHandlers, { timeout: 60_000 }).toBe(MIXER_NODES);
  const { JSEventListeners: listeners, JSHeapUsedSize: heap } = await read();
  const graphics = await page.evaluate<number>('alive.size');
  await button(page, 'Back to the menu').click();
  await expectScreen(page, 'title');
  return { graphics, listeners, heap };
}

async function mash(page: Page, random: Random) {
  await expectScreen(page, 'ready');
  await page.keyboard.press('Enter');
  for (let turn = 0; turn < 6; turn++) {
    for (const key of [random.pick(KEYS), random.pick(KEYS)])
      await page.keyboard[random.chance(0.7) ? 'down' : 'up'](key);
    await frames(page, 3);
  }
  for (const key of KEYS) await page.keyboard.up(key);
  // The game may have ended, or restarted, by now.
  await expect(async () => {
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    if (await page.locator('.paused, .question, .ended').isVisible())
      await page.getByRole('button', { name: /^(Menu|Leave|Open it)$/ }).click({ timeout: 2000 });
    await expect(page.locator('html')).toHaveAttribute('data-screen', /loading|title/, { timeout: 100 });
  }).toPass({ intervals: [0] });
  await expectScreen(page, 'title');
}

/** Ten switches: into each game, and back to the title's demo. */
async function tour(page: Page, random: Random) {
  await button(page, 'Play').click();
  await mash(page, random);
  await button(page, 'Arcade').click();
  for (const name of ARCADE) {
    await button(page, name).click();
    await mash(page, random);
  }
  await page.keyboard.press('Escape');
}

test('graphics objects, listeners, audio nodes and memory return to their first count', async ({ page }) => {
  test.setTimeout(300_000);
  const random = new Random(1);
  await page.addInitScript(countResources);
  await speedUp(page, 12);
  await openTitle(page);
  await tour(page, random);
  const first = await census(page);
  for (let tours = 0; tours < 2; tours++) await tour(page, random);
  const last = await census(page);

  expect(last.graphics).toBeLessThanOrEqual(first.graphics);
  expect(last.listeners).toBeLessThanOrEqual(first.listeners);
  // Compiled code grows a little as it warms up. One leaked game a switch would add five times this.
  expect(last.heap - first.heap).toBeLessThan(4e6);
});
