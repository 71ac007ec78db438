// One game: from the title through a cabinet and on to the next maze, with progress that lasts.
import type { Page } from '@playwright/test';
import { chooseMaze, expect, expectScreen, test } from '../support/fixtures.ts';
import { serveMaze } from '../support/dedale.ts';
import { button, frames, openTitle, shortenCampaign, speedUp, walkUntil } from '../support/player.ts';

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
  const clock = await page.locator('.clock').textContent();
  await page.keyboard.press('Enter');
  await expectScreen(page, 'lost', 60_000);
  expect(await page.locator('.clock').textContent()).toBe(clock);
  await button(page, 'Back to the maze').click();
  await expectScreen(page, 'playing');

  await useCabinet(page);
  await page.keyboard.press('Enter');
  await expectScreen(page, 'lost', 60_000);
  await button(page, 'Pass').click();
  await expectScreen(page, 'playing');
  await page.keyboard.down('KeyD');
  await walkUntil(page, 'won');
  await page.keyboard.up('KeyD');
  await page.keyboard.press('Enter');
  await expectScreen(page, 'ready');
  const second = await page.getByRole('heading').innerText();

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
    await page.clock.setFixedTime('2031-05-04T20:00:00Z');
    await openTitle(page);
    await button(page, 'Daily').click();
    await expect(page.getByText('4 May 2031')).toBeVisible();
    await page.keyboard.press('Enter');
    await page.keyboard.press('KeyP');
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
  await frames(page, 2);
  await page.keyboard.press('KeyP');
  await walkUntil(page, 'won');
});
