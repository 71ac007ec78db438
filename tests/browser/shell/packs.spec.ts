// A pack from end to end: as a zip in the page, and as an exported site.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, expectScreen, test } from '../support/fixtures.ts';
import { plainPng } from '../support/pixels.ts';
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

async function winWithPoster(page: Page, entry: string) {
  const poster = page.waitForResponse(
    (response) =>
      response.headers()['content-type'] === 'image/png' && /^blob:|\/pack\//.test(response.url()),
  );
  await button(page, entry).click();
  expect((await poster).ok()).toBe(true);
  await expectScreen(page, 'ready');
  await walkUntil(page, 'won');
  await readResult(page, 'won');
}

test('a zip plays in order round its bad maze to its ending, and is kept until it is removed', async ({
  page,
}) => {
  await page.goto('?play=labyrinth&scale=0.2');
  const buffer = Buffer.from(zipOf('Vaults'));
  await page.locator('#maze-files').setInputFiles({ name: 'a.zip', mimeType: 'application/zip', buffer });
  await expect(page.locator('.cards .broken')).toContainText('2-Ruin.txt');
  await winWithPoster(page, '1');
  await expect(button(page, 'Next')).toBeFocused();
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
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('an exported site plays offline, and stores everything under its own path', async ({ page }) => {
    const [zip, out] = [test.info().outputPath('a.zip'), test.info().outputPath('site')];
    writeFileSync(zip, zipOf('Vaults'));
    execFileSync(process.execPath, ['build/dedale.js', 'export', zip, out], { stdio: 'ignore' });
    const site = await serveSite(out);
    try {
      await page.goto(`${site.url}?scale=0.1`);
      await expect(page.getByText('Ready to play offline')).toBeVisible();
    } finally {
      site.close();
    }
    await page.reload();
    await expect(page.getByRole('heading')).toHaveText('Vaults');
    await winWithPoster(page, 'Play Hall');
    const names = await page.evaluate(async () => [
      ...Object.keys(localStorage),
      ...(await indexedDB.databases()).map(({ name }) => name),
      ...(await caches.keys()),
    ]);
    expect(names).toContainEqual(expect.stringContaining('dedale/progress/'));
    expect(names.filter((name) => !name?.includes(new URL(site.url).pathname))).toEqual([]);
  });
});
