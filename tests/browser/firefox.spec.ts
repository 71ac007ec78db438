// Every screen, briefly, in the machine's own Firefox, which Puppeteer can drive and Playwright cannot.
// With no graphics card it has WebGL 2 only in a window.
import { setTimeout } from 'node:timers/promises';
import { test } from '@playwright/test';
import { launch, type Page } from 'puppeteer-core';
import { released } from '../released/files.ts';
import { expect } from './support/fixtures.ts';
import { CORRIDOR } from './support/player.ts';
import { findFirefox, findProgram } from './support/programs.ts';
import { serveSite } from './support/site.ts';
import { openDisplay } from './support/x-display.ts';

test.skip(!findFirefox() || !findProgram('Xvfb'), 'needs Firefox and Xvfb');

async function tour(page: Page, site: string) {
  const expectText = (selector: string, text: string | RegExp) =>
    expect
      .poll(() => page.evaluate((css) => document.querySelector(css)?.textContent ?? '', selector))
      .toMatch(text);
  const expectScreen = (screen: string) =>
    expect
      .poll(() => page.evaluate(() => document.documentElement.dataset.screen), { timeout: 60_000 })
      .toBe(screen);
  async function click(name: string) {
    await (await page.waitForSelector(
      `::-p-xpath(//button[starts-with(normalize-space(), "${name}")])`,
    ))!.click();
    // Or the next might be taken for a double click.
    await setTimeout(400);
  }
  const drop = (name: string, text: string) =>
    page.evaluate(
      (fileName, contents) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([contents], fileName));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      name,
      text,
    );

  await page.goto(`${site}?scale=0.3`);
  await expectScreen('title');
  await click('Campaign');
  await expectText('h1', 'Campaign');
  await page.evaluate(() => history.back());
  await click('Settings');
  for (const tab of ['Controls', 'Picture', 'Sound', 'Save']) await click(tab);
  await page.keyboard.press('Escape');

  await click('Arcade');
  for (const game of ['Asteroids', 'Invaders', 'The Minotaur', 'The Fresco']) {
    await click(game);
    await expectScreen('ready');
    await click('Play');
    await expectScreen('playing');
    await page.keyboard.press('KeyP');
    for (const name of ['Menu', 'Leave']) await click(name);
    await expectText('h1', 'Arcade');
  }

  await drop('broken.txt', '+---+\n|CTT|\n+---+');
  await expectText('#shell [role=alert]', 'extra-treasure');
  await drop('corridor.txt', CORRIDOR);
  await expectScreen('ready');
  await page.keyboard.down('KeyW');
  await expectScreen('won');
  await page.keyboard.up('KeyW');
  await drop('save.json', released('export.json'));
  await expectText('#shell [role=status]', 'imported');

  await page.goto(`${site}?workshop&scale=0.3`);
  await expectText('.cm-content', 'Le Trésor d’Égée');
  await click('Share');
  await expectText('dialog', 'bull.png');
  await page.keyboard.press('F2');
  await expectScreen('playing');
}

test('in Firefox every screen opens, every game plays, and nothing logs an error', async () => {
  test.setTimeout(240_000);
  const [site, display] = await Promise.all([serveSite(), openDisplay()]);
  const browser = await launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    headless: false,
    env: display.env,
    defaultViewport: { width: 640, height: 400 },
    extraPrefsFirefox: { 'webgl.force-enabled': true, 'intl.accept_languages': 'en-GB' },
  });
  try {
    const page = await browser.newPage();
    const problems: string[] = [];
    page.on('pageerror', (error) => problems.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    await tour(page, site.url);
    expect(problems).toEqual([]);
  } finally {
    await browser.close();
    display.close();
    site.close();
  }
});
