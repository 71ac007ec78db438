// Every menu is accessible, speaks the browser's language, and respects a wish for less motion.
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { chooseMaze, expect, expectScreen, test } from '../support/fixtures.ts';
import { button, CORRIDOR, openTitle, walkUntil } from '../support/player.ts';

async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).include('#shell').setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test('axe finds no serious violation in any menu', async ({ page }) => {
  await openTitle(page);
  await expectAccessible(page);
  for (const name of ['Campaign', 'Arcade']) {
    await button(page, name).click();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  }
  await button(page, 'Arcade').click();
  await button(page, 'Asteroids').click();
  await expectScreen(page, 'ready');
  await expectAccessible(page);

  await chooseMaze(page, CORRIDOR);
  await page.keyboard.press('Enter');
  await page.keyboard.press('KeyP');
  await expectAccessible(page);
  await button(page, 'Settings').click();
  await page.getByLabel('Difficulty').selectOption('custom');
  for (const tab of ['Game', 'Controls', 'Picture', 'Sound', 'Save']) {
    await button(page, tab).click();
    await expectAccessible(page);
  }
  await page.keyboard.press('Escape');
  await page.keyboard.press('KeyP');
  await walkUntil(page, 'won');
  await expectAccessible(page);
  await page.goto('?play=pong');
  await expectScreen(page, 'error');
  await expectAccessible(page);
});

test('a custom difficulty refuses a bad value, and plays a good one', async ({ page }) => {
  await openTitle(page);
  await button(page, 'Settings').click();
  await page.getByLabel('Difficulty').selectOption('custom');
  const health = page.getByLabel('hunter.health');
  await health.fill('-5');
  await health.press('Enter');
  await expect(page.getByRole('alert')).toContainText('From 1 to');
  await health.fill('321');
  await health.press('Enter');
  await chooseMaze(page, CORRIDOR);
  await page.keyboard.press('Enter');
  await expect(page.locator('.vitals')).toContainText('321');
});

test.describe('in a French browser that asks for less motion', () => {
  test.use({ locale: 'fr-CA', contextOptions: { reducedMotion: 'reduce' } });

  test('the menus are French, and bob, shake and flashes start at nothing', async ({ page }) => {
    await openTitle(page);
    await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
    await button(page, 'Réglages').click();
    await button(page, 'Image').click();
    for (const name of ['Balancement', 'Secousses', 'Éclairs'])
      await expect(page.getByLabel(name)).toHaveValue('0');
  });
});
