// The save: damaged, refused, full, shared between tabs, exported and imported.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { released } from '../../released/files.ts';
import { chooseMaze, expect, expectScreen, test } from '../support/fixtures.ts';
import { button, CORRIDOR, dropFile, openTitle, shortenCampaign, walkUntil } from '../support/player.ts';

const stored = (page: Page) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));

async function openCampaignMaze(page: Page, number: number) {
  await button(page, 'Campaign').click();
  await button(page, String(number)).click();
  await expectScreen(page, 'ready');
}

async function importSave(page: Page, text: string) {
  await page
    .locator('#save-file')
    .setInputFiles({ name: 'save.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

async function openSaveTab(page: Page) {
  await openTitle(page);
  await button(page, 'Settings').click();
  await button(page, 'Save').click();
}

test('where even reading storage throws, the game says so once and plays on', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    }),
  );
  await shortenCampaign(page, CORRIDOR);
  await openTitle(page);
  await expect(page.getByRole('alert')).toContainText('progress will not be kept');
  await button(page, 'Dismiss').click();
  await openCampaignMaze(page, 1);
  await walkUntil(page, 'won');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

for (const [text, message] of [
  ['{"format":1,"entry":{"inv', 'damaged'],
  ['{"format":99,"entry":{"hologram":true}}', 'newer version'],
]) {
  test(`an unreadable entry (${message}) is kept untouched, and the rest plays on`, async ({ page }) => {
    await page.addInitScript((entry) => {
      localStorage.setItem('dedale/settings/invert', entry);
      localStorage.setItem('dedale/settings/difficulty', '{"format":1,"entry":{"difficulty":"hard"}}');
    }, text);
    await openTitle(page);
    await expect(page.getByRole('alert')).toContainText(message);
    await button(page, 'Settings').click();
    await expect(page.getByLabel('Difficulty')).toHaveValue('hard');
    await button(page, 'Controls').click();
    await page.getByLabel('Invert').check();
    expect(Object.values(await stored(page))).toContain(text);
  });
}

test('a save that fails is shown, and what it held can still be exported', async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await openTitle(page);
  await button(page, 'Settings').click();
  await page.getByLabel('Difficulty').selectOption('easy');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await button(page, 'Save').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('"difficulty": "easy"');
});

test('two tabs keep each other’s progress, and an export carries it to a fresh profile', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  // Both have read the save before either writes. Each waits on a card, where no demo is running.
  for (const [index, tab] of [page, other].entries()) {
    await shortenCampaign(tab, CORRIDOR);
    await openTitle(tab);
    await openCampaignMaze(tab, index + 1);
  }
  for (const tab of [other, page]) await walkUntil(tab, 'won');
  await other.close();
  const before = await stored(page);
  expect(Object.keys(before).filter((key) => key.includes('/progress/'))).toHaveLength(2);

  await openSaveTab(page);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  await page.evaluate(() => localStorage.clear());
  await importSave(page, readFileSync(await download.path(), 'utf8'));
  await expect(page.getByRole('status')).toContainText('imported');
  expect(await stored(page)).toEqual(before);
});

test('a dropped save is imported: a bad one names its fault, and clashing settings are asked about', async ({
  page,
}) => {
  await openTitle(page);
  await button(page, 'Settings').click();
  await button(page, 'Controls').click();
  await button(page, 'Pebble').click();
  await page.keyboard.press('KeyB');
  const before = await stored(page);

  await dropFile(page, 'save.json', released('export.json').replace('"seconds"', '"points"'));
  await expect(page.getByRole('status')).toContainText('records.labyrinth/antechamber/normal.unit');
  await dropFile(page, 'save.json', released('export.json'));
  await expect(page.getByRole('row').last()).toHaveText(
    /The Labyrinth › Pebble\s*B, Right click\s*G, Right click/,
  );
  expect(await stored(page)).toEqual(before);

  await button(page, 'Keep mine').click();
  await expect(page.getByRole('status')).toContainText('imported');
  await button(page, 'Back').click();
  await button(page, 'Controls').click();
  await expect(button(page, 'Pebble').locator('kbd').first()).toHaveText('B');
  await expect(button(page, 'Forward').locator('kbd').first()).toHaveText('S');
});

test('a save of the first release opens, asks to be kept, and offers an export where it is not', async ({
  page,
}) => {
  await page.addInitScript((items) => {
    for (const [key, text] of Object.entries<string>(JSON.parse(items))) localStorage.setItem(key, text);
    navigator.storage.persist = async () => !Object.assign(document.documentElement.dataset, { asked: true });
  }, released('local-storage.json'));
  await openTitle(page);
  await expect(page.locator('html')).toHaveAttribute('data-asked', 'true');
  await expect(button(page, 'Continue')).toContainText('The Storerooms');
  // The images have moved to the database, and come back from it.
  await expect.poll(async () => JSON.stringify(await stored(page))).not.toContain('data:image');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'This browser may erase').click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject(
    JSON.parse(released('export.json')),
  );

  const address = await page.locator('link[rel=manifest]').evaluate((link: HTMLLinkElement) => link.href);
  const { icons, display } = await (await page.request.get(address)).json();
  expect([display, (await page.request.get(new URL(icons[0].src, address).href)).status()]).toEqual([
    'standalone',
    200,
  ]);
});

test('nothing in the address is saved', async ({ page }) => {
  await page.goto('?play=labyrinth&seed=3&quality=medium&scale=0.2');
  await chooseMaze(page, CORRIDOR);
  await walkUntil(page, 'won');
  expect(await stored(page)).toEqual({});
});

test('with no room to set a damaged entry aside, it is not written over', async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem('dedale/settings/difficulty', '{"format":1,"entry":{"difficulty":"ha'.padEnd(200));
    for (let size = 1 << 22, key = 0; size >= 1;) {
      try {
        localStorage.setItem(String(key++), 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await openTitle(page);
  await button(page, 'Settings').click();
  await page.getByLabel('Difficulty').selectOption('easy');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  expect(await page.evaluate(() => localStorage.getItem('dedale/settings/difficulty'))).toContain('"ha ');
});

test('a run at custom difficulty advances the campaign, but earns no medal or record', async ({ page }) => {
  await shortenCampaign(page, `par = 600\n${CORRIDOR}`);
  await openTitle(page);
  await button(page, 'Settings').click();
  await page.getByLabel('Difficulty of the labyrinth').selectOption('custom');
  await button(page, 'Back').click();
  await openCampaignMaze(page, 1);
  await walkUntil(page, 'won');
  const earned = Object.entries(await stored(page)).filter(([key]) => !key.includes('/settings/'));
  expect(earned.map(([, text]) => JSON.parse(text).entry)).toEqual([[]]);
  await expect(page.locator('.panel')).toContainText('No record or medal: the difficulty is custom.');
});
