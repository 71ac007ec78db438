// One game: from the title through a cabinet and on to the next maze, with progress that lasts.
import type { Page } from '@playwright/test';
import { zipSync } from 'fflate';
import { TWISTS, twistOf } from '../../../src/labyrinth/generator/twists.ts';
import { countPixels, plainPng } from '../support/pixels.ts';
import { chooseMaze, expect, expectScreen, PIXELS, skipPainting, test } from '../support/fixtures.ts';
import { serveMaze } from '../support/dedale.ts';
import {
  button,
  CORRIDOR,
  openGame,
  openTitle,
  plugPad,
  readResult,
  shortenCampaign,
  speedUp,
  walkUntil,
} from '../support/player.ts';

const BEHIND_A_CABINET = `
A = cabinet invaders opens red
D = door red
+----+
|C  A|
+-+D++
  |T|
  +-+`;

async function useCabinet(page: Page) {
  await page.keyboard.down('KeyW');
  await expect(page.locator('.game-hud').getByText('Play this cabinet')).toBeVisible();
  await page.keyboard.up('KeyW');
  await page.keyboard.press('KeyE');
  await expect(page.getByRole('heading')).toHaveText('Invaders');
  await expect(page.locator('.panel')).toContainText(/Prize: .*red/);
}

test('a player loses at a cabinet for nothing, passes it, wins the maze, and continues after a reload', async ({
  page,
}) => {
  await speedUp(page, 12);
  await shortenCampaign(page, BEHIND_A_CABINET);
  await openTitle(page);
  await button(page, 'Settings').click();
  await page.getByLabel('Offer to pass').check();
  await button(page, 'Back').click();
  await button(page, 'Campaign').click();
  await button(page, '1').click();
  await expectScreen(page, 'ready');
  await page.keyboard.press('Enter');

  await useCabinet(page);
  await page.keyboard.press('KeyP');
  await page.keyboard.press('KeyP');
  await button(page, 'Back to the maze').click();
  await expect(page.getByText('The maze waits as you left it.')).toBeVisible();
  await button(page, 'Leave').click();

  await useCabinet(page);
  const clock = await page.locator('.clock').textContent();
  await page.keyboard.press('Enter');
  await readResult(page, 'lost', 60_000);
  expect(await page.locator('.clock').textContent()).toBe(clock);
  await button(page, 'Back to the maze').click();
  await expectScreen(page, 'playing');

  await useCabinet(page);
  await page.keyboard.press('Enter');
  await readResult(page, 'lost', 60_000);
  await button(page, 'Pass').click();
  await expectScreen(page, 'playing');
  await page.keyboard.down('KeyD');
  await walkUntil(page, 'won');
  await page.keyboard.up('KeyD');
  await readResult(page, 'won');
  // Space presses the focused button, which is Next.
  await page.keyboard.press('Space');
  await expectScreen(page, 'ready');
  const second = 'The Storerooms';
  await expect(page.getByRole('heading')).toHaveText(second);

  await openTitle(page);
  await button(page, 'Continue').click();
  await expect(page.getByRole('heading')).toHaveText(second);
});

test('the demo really wins a cabinet, and so opens the way to the treasure', async ({ page }) => {
  const server = await serveMaze(BEHIND_A_CABINET);
  try {
    await speedUp(page, 12);
    await page.goto(`${server.url}?demo&scale=0.2&seed=1`);
    await expect(page.locator('[data-readout=score]')).toBeVisible();
    await expectScreen(page, 'won', 60_000);
    await expect(page.locator('.game-hud')).toHaveCount(1);
  } finally {
    server.close();
  }
});

test('the daily maze is the same in every time zone', async ({ browser, site }) => {
  const texts = [];
  for (const timezoneId of ['Pacific/Auckland', 'America/Los_Angeles']) {
    const page = await browser.newPage({ baseURL: site, timezoneId, serviceWorkers: 'block' });
    await skipPainting(page);
    await page.clock.setFixedTime('2031-05-04T20:00:00Z');
    await openTitle(page);
    await button(page, 'Daily').click();
    await expect(page.getByText('4 May 2031')).toBeVisible();
    await expect(page.locator('.twist')).toContainText(TWISTS[twistOf('2031-05-04')].sentence.en);
    await page.keyboard.press('Enter');
    await page.keyboard.press('KeyP');
    await button(page, 'Edit').click();
    await expect(page.getByRole('heading')).toHaveText('Edit this maze?');
    await button(page, 'Edit').click();
    texts.push(await page.locator('.cm-content').innerText());
    await page.close();
  }
  expect(texts[0]).toContain('20310504');
  expect(texts[0].slice(0, 600)).toBe(texts[1].slice(0, 600));
});

test('a broken maze names its fault, keeps its text as text, and leaves the run waiting', async ({
  page,
}) => {
  await page.goto('?play=labyrinth&scale=0.2');
  await chooseMaze(page, 'name = <img src=//example.invalid/a>\n+--+\n|CT|\n+--+');
  await expect(page.getByRole('heading')).toHaveText('<img src=//example.invalid/a>');
  await page
    .locator('#maze-files')
    .setInputFiles({ name: 'bad.txt', mimeType: 'text/plain', buffer: Buffer.from('+---+\n|CTT|\n+---+') });
  await expectScreen(page, 'error');
  await expect(page.getByRole('alert')).toContainText('bad.txt:2:4: error');
  await button(page, 'Back').click();
  await expectScreen(page, 'ready');
  await walkUntil(page, 'won');
});

test('a newcomer is offered the tutorial first, and Play names the maze that it opens', async ({ page }) => {
  await openTitle(page);
  await expect(page.locator(':focus')).toHaveText('Learn the ropes The Antechamber');
  await button(page, 'Play The Palace of Minos').click();
  await expect(page.getByRole('heading')).toHaveText('The Palace of Minos');
});

test('a descent goes on from its stair and through a reload, and the Fresco shows its levels done', async ({
  page,
}) => {
  const pad = await plugPad(page);
  await page.addInitScript(() => {
    const keep = (key: string, entry: object) =>
      (localStorage[`dedale/${key}`] ??= JSON.stringify({ format: 1, entry }));
    const deeds = { ticks: 600, kills: 0, pins: 0, timesSeen: 0, loot: 70 };
    const gear = { health: 75, crossbow: 9, scattergun: 0, lance: 0, smoke: 2 };
    keep('descents/mine', {
      stage: 'stair',
      seed: 1,
      difficulty: 'normal',
      depth: 1,
      purse: 0,
      boons: [],
      above: deeds,
      standing: { gear, deeds, journal: '', mark: '' },
      writes: 1,
      toBeat: 0,
      isForfeit: false,
    });
    keep('records/endless', { unit: 'points', values: [2, 1] });
    keep('records/platformer/harbour', { unit: 'seconds', values: [20] });
  });
  await openTitle(page);
  await button(page, 'Endless Depth 1').click();
  await readResult(page, 'won');
  const boon = await page.locator('.cards b').nth(1).textContent();
  await pad.press('Right', 'A', 'A');
  await expect(page.getByRole('heading')).toHaveText('Depth 2');
  await expect(page.locator('.boons b')).toHaveText(boon!);
  await page.keyboard.press('Enter');
  await page.keyboard.press('KeyG');
  await expect(page.locator('.slots')).toHaveText(/^19/);
  await page.reload();
  await expect(page.getByText('the very moment')).toBeVisible();
  await expect(page.locator('.gear')).toContainText(/^75Health9Bolts.*1Smoke/);
  await page.keyboard.press('Enter');
  await page.keyboard.press('KeyP');
  await button(page, 'Give up').click();
  await expect(page.getByRole('heading')).toHaveText('Give this descent up?');
  await button(page, 'Give up').click();
  await readResult(page, 'lost');
  await expect(page.locator('.summary')).toContainText(/Depth 2A new record!.*had stakes: 2/);
  await button(page, 'Menu').click();
  await button(page, 'Arcade').click();
  await page.getByRole('button', { name: 'Levels done: 1' }).click();
  await expect(page.locator('.modes button').first()).toContainText('✓');
  await expect(page.locator('.modes button').nth(1)).toHaveAttribute('aria-pressed', 'true');
});

test('the insight view costs a run its medals only once the player has agreed, and the card says why', async ({
  page,
}) => {
  await shortenCampaign(page, `par = 600\n${CORRIDOR}`);
  await openGame(page, 'labyrinth&mode=antechamber');
  await page.keyboard.press('KeyI');
  await walkUntil(page, 'won');
  await expect(page.locator('.medals [data-earned=true]')).toHaveCount(1);

  await readResult(page, 'won');
  await button(page, 'Play again').click();
  await expectScreen(page, 'playing');
  await page.keyboard.press('KeyI');
  await button(page, 'Open it').click();
  await expect(page.locator('.labyrinth-hud')).toHaveAttribute('data-insight', 'true');
  await walkUntil(page, 'won');
  await expect(page.locator('.panel')).toContainText('No record or medal: the insight view was opened.');
  await expect(page.locator('.medals')).toHaveCount(0);
});

test('a zip plays with its poster, which goes on into the workshop', PIXELS, async ({ page }) => {
  const zip = zipSync({
    'mine/maze.txt': Buffer.from('a bull.png\n+---+\n|C Ta\n+---+'),
    'mine/bull.png': plainPng(0, 255, 0),
  });
  await openTitle(page);
  await page
    .locator('#maze-files')
    .setInputFiles({ name: 'mine.zip', mimeType: 'application/zip', buffer: Buffer.from(zip) });
  await expectScreen(page, 'ready');
  await page.keyboard.press('Enter');
  await expect
    .poll(() => countPixels(page, (red, green, blue) => green > 50 && green > 2 * Math.max(red, blue)))
    .toBeGreaterThan(500);
  await page.keyboard.press('KeyP');
  await button(page, 'Edit').click();
  await expect(page.getByRole('heading')).toHaveText('Edit this maze?');
  await button(page, 'Edit').click();
  await expect(page.locator('.cm-content')).toContainText('bull.png');
  await expect(page.locator('.verdict')).toHaveText('Ready to play');
});
