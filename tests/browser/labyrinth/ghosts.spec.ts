// Racing one's own best, and then a link to it in another profile.
import type { Page } from '@playwright/test';
import { expect, expectScreen, skipPainting, test } from '../support/fixtures.ts';
import { button, readResult, shortenCampaign, speedUp, walkUntil } from '../support/player.ts';

const HALL = 'lighting = drawn\n+------------------+\n|C                T|\n+------------------+';

async function open(page: Page, address: string, maze = HALL) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await speedUp(page, 2);
  await shortenCampaign(page, maze);
  await page.goto(address);
  await expectScreen(page, 'ready');
}

async function win(page: Page) {
  await walkUntil(page, 'won');
  await readResult(page, 'won');
}

async function copyLink(page: Page, label: string) {
  await button(page, label).click();
  await expect(button(page, 'Link copied')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

test('a best run is raced and watched, and its link is raced and answered in a fresh profile', async ({
  page,
  browser,
}) => {
  await open(page, '?play=labyrinth&mode=antechamber&scale=0.2');
  await win(page);
  await button(page, 'Play again').click();
  await expect(page.locator('.race')).toHaveText(/^[1-9].*s behind/);
  await win(page);
  await expect(page.locator('.race-news')).toHaveText(/s behind your best run/);
  const link = await copyLink(page, 'Copy a link to race');

  await page.reload();
  await expect(page.locator('.race-news')).toContainText('You race your own ghost');
  await button(page, 'Watch your best').click();
  await expectScreen(page, 'playing');
  await page.keyboard.press('Escape');
  await expectScreen(page, 'ready');
  await page.close();

  const friend = await browser.newPage();
  await skipPainting(friend);
  await open(friend, `${link.replace('#', '?scale=0.2#')}).`);
  await friend.reload();
  await expect(friend.locator('.race-news')).toContainText(/A rival’s ghost did it in 0:0\d.\d, on normal/);
  await friend.keyboard.down('KeyW');
  await expect(friend.locator('.race')).toHaveText(/s ahead/);
  await win(friend);
  await expect(friend.locator('.race-news')).toHaveText(/s ahead of your rival/);
  const answer = await copyLink(friend, 'Copy a link back');
  expect(answer).not.toBe(link);

  await open(friend, answer.replace('#', '?scale=0.25#'), HALL.replace(' T', 'T '));
  await expect(friend.locator('.race-news')).toContainText('This maze has changed since the link was made');
  await friend.goto(link.slice(0, -9));
  await expect(friend.getByText('This link was cut short or altered')).toBeVisible();
  await friend.close();
});
