// The maze on screen, in each theme and at each quality preset.
import type { Page } from '@playwright/test';
import { decode } from 'fast-png';
import { chooseMaze, expect, test } from '../support/fixtures.ts';
import { frames } from '../support/player.ts';

const ROOM = `
+-----------+
|           |
| C     X   |
|           |
+ +---------+
|          T|
+-----------+`;

/** The mean red, green and blue of the upper half of the view, where the weapon is not, and its variety. */
async function look(page: Page) {
  await frames(page, 4);
  const shot = await page.screenshot({ style: '#shell, .game-hud { display: none }' });
  const { data, channels } = decode(shot);
  const mean = [0, 0, 0];
  const colours = new Set<number>();
  for (let at = 0; at < data.length / 2; at += channels) {
    for (const channel of [0, 1, 2]) mean[channel] += (data[at + channel] * 2 * channels) / data.length;
    colours.add((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]);
  }
  return { mean, colours: colours.size };
}

test.use({ viewport: { width: 480, height: 270 } });

for (const [theme, quality, strongest] of [
  ['palace', 'low', 0],
  ['cistern', 'medium', 1],
  ['forge', 'high', 0],
] as const) {
  test(`the ${theme} shows in its own colours at ${quality} quality, also after a lost context`, async ({
    page,
  }) => {
    await page.goto(`?play=labyrinth&quality=${quality}&scale=1`);

    await chooseMaze(page, `theme = ${theme}\n${ROOM}`);
    const before = await look(page);
    expect(before.colours).toBeGreaterThan(2000);
    expect(before.mean[strongest]).toBeGreaterThan(before.mean[1 - strongest] + 5);

    await page.evaluate(async () => {
      const canvas = document.querySelector('canvas')!;
      const next = (name: string) =>
        new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve), { once: true }));
      const context = canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!;
      context.loseContext();
      await next('webglcontextlost');
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      context.restoreContext();
      await next('webglcontextrestored');
    });
    await expect
      .poll(async () => (await look(page)).mean)
      .toEqual(before.mean.map((value) => expect.closeTo(value, 0)));
  });
}
