// A pack from end to end: as a zip in the page, and as exported sites that share an origin.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, expectScreen, PIXELS, test } from '../support/fixtures.ts';
import { countPixels, plainPng } from '../support/pixels.ts';
import { button, readResult, walkUntil } from '../support/player.ts';
import { serveSite } from '../support/site.ts';
import { writePack } from '../../../src/platform/pack/write.ts';

const zipOf = (name: string) =>
  writePack({ name, author: 'Zoé', ending: 'All is taken.' }, [
    {
      name: 'Hall',
      text: 'par = 60\na a.png\n+---+\n|C Ta\n+---+',
      images: { 'a.png': plainPng(0, 255, 0) },
    },
    { name: 'Ruin', text: '+--+\n|C |\n+--+', images: {} },
    { name: 'Vault', text: '+---+\n|C T|\n+---+', images: {} },
  ]);

async function winWithPoster(page: Page) {
  await expectScreen(page, 'ready');
  await page.keyboard.press('Enter');
  await expect
    .poll(() => countPixels(page, (red, green, blue) => green > 50 && green > 2 * Math.max(red, blue)))
    .toBeGreaterThan(500);
  await walkUntil(page, 'won');
  await readResult(page, 'won');
}

test(
  'a zip plays in order round its bad maze to its ending, and is kept until it is removed',
  PIXELS,
  async ({ page }) => {
    await page.goto('?play=labyrinth&scale=0.2');
    const buffer = Buffer.from(zipOf('Vaults'));
    await page.locator('#maze-files').setInputFiles({ name: 'a.zip', mimeType: 'application/zip', buffer });
    await expect(page.locator('.cards .broken')).toContainText('2-Ruin.txt');
    await button(page, '1').click();
    await winWithPoster(page);
    await button(page, 'Next').click();
    await expect(page.getByRole('heading')).toHaveText('Vault');
    await page.reload();
    await expectScreen(page, 'ready');
    await walkUntil(page, 'won');
    await readResult(page, 'won');
    await button(page, 'The end').click();
    await expect(page.locator('.panel')).toContainText(/All is taken.*Mazes won: 2\/2 · Medals: 1\/1/);
    await button(page, 'Back').click();
    await button(page, 'Packs Vaults').click();
    await button(page, 'Remove Vaults').click();
    await button(page, 'Really remove').click();
    await expect(page.locator('.cards')).toHaveCount(0);
  },
);

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test(
    'an exported site plays offline, and shares nothing with its twin or the game',
    PIXELS,
    async ({ page }) => {
      const [zip, root] = [test.info().outputPath('a.zip'), test.info().outputPath('www')];
      mkdirSync(root, { recursive: true });
      writeFileSync(zip, zipOf('Vaults'));
      execFileSync(process.execPath, ['build/dedale.js', 'export', zip, join(root, 'one')], {
        stdio: 'ignore',
      });
      cpSync(join(root, 'one'), join(root, 'two'), { recursive: true });
      const site = await serveSite(root);
      try {
        for (const name of ['one', 'two']) {
          await page.goto(`${site.url}${name}/?scale=0.1`);
          await expect(page.getByText('Ready to play offline')).toBeVisible({ timeout: 30_000 });
        }
      } finally {
        site.close();
      }
      await page.goto(`${site.url}one/?scale=0.2`);
      await expect(page.getByRole('heading')).toHaveText('Vaults');
      await button(page, 'Play Hall').click();
      await winWithPoster(page);
      await page.goto(`${site.url}two/?scale=0.1`);
      await expect(button(page, 'Play Hall')).toBeVisible();
      const names = await page.evaluate(async () => [
        ...Object.keys(localStorage),
        ...(await indexedDB.databases()).map(({ name }) => name),
      ]);
      expect(names.length).toBeGreaterThan(2);
      expect(names.filter((name) => !name?.startsWith('site:/games/dedale/one/:'))).toEqual([]);
    },
  );
});
