// After one visit the game plays with no server, and a half-finished update cannot break it.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, expectScreen, test } from '../support/fixtures.ts';
import { GAMES } from '../support/player.ts';
import { serveSite } from '../support/site.ts';

test.use({ serviceWorkers: 'allow' });

async function open(page: Page, url: string, screen = 'ready') {
  await page.goto(`${url}&scale=0.2`);
  await expectScreen(page, screen);
}

test('every game plays offline, even after an update that lacked a file', async ({
  page,
  problems,
}, testInfo) => {
  const folder = testInfo.outputPath('site');
  cpSync('dist', folder, { recursive: true });
  const site = await serveSite(folder);
  // As a public host would, and not as the `dedale` command does.
  site.url = site.url.replace('127.0.0.1', 'localhost');
  await open(page, `${site.url}?`, 'title');
  await expect(page.getByText('Ready to play offline')).toBeVisible({ timeout: 60_000 });
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  // The next release names a new script, which has not reached the server.
  const script = /assets\/index-[\w-]+\.js/;
  for (const file of ['index.html', 'service-worker.js']) {
    const text = readFileSync(`${folder}/${file}`, 'utf8');
    writeFileSync(
      `${folder}/${file}`,
      text.replace(script, 'assets/index-next.js').replace(/"revision":"\w/, '$&next'),
    );
  }
  const fate = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    while (worker?.state === 'installing') await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker?.state;
  });
  expect(fate).toBe('redundant');
  problems.length = 0;
  await open(page, `${site.url}?play=boss`);

  site.close();
  rmSync(folder, { recursive: true });
  for (const game of GAMES) await open(page, `${site.url}?play=${game}`);
  await open(page, `${site.url}?workshop`, 'workshop');
});
