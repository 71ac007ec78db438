// On a phone, upright and on its side and in both languages, nothing covers a control or needs scrolling.
import type { Page } from '@playwright/test';
import { chooseMaze, expect, expectScreen, test } from '../support/fixtures.ts';
import { button, frames, GAMES, openGame, openTitle, shortenCampaign } from '../support/player.ts';

const PHONES = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
];

const CONTROLS = '.touch-pad button:not([data-idle=true]), .touch-stick > div';
const PANELS = '.objective, .vitals, .arms, .prompt, .captions, .map, .map-panel aside, .arcade-hud dl > div';

/** A full HUD: every weapon, a key, a hint that stays, a jar to use, and more guardians than the roster lists. */
const CROWDED = `
par = 1:00
sight.range = 0
sight.darkRange = 0
S = scattergun
L = lance
Y = key blue
B = door blue
I = hint pebble
J = jar
+-------+
|CSLY IJ|
+B+-----+------+
| GGGGGGGGGGGGT|
+--------------+`;

/** Gives the longest tally: par, a guardian that never sees, a secret, loot, and room for a shot. */
const EVERY_MEDAL = 'par = 1:00\nR = secret\nL = loot 5\n+-----+\n|C RLT|\n+-----+\n|  G  |\n+-----+';

/** Names each control or panel that leaves the screen, spills its words, or overlaps another. */
function layoutFaults(page: Page) {
  return page.locator(`${CONTROLS}, ${PANELS}`).evaluateAll((elements) => {
    const parts = elements
      .map((element) => ({
        name: element.className || element.textContent?.slice(0, 20) || 'stick',
        box: element.getBoundingClientRect(),
        isButton: element.tagName === 'BUTTON',
        spills: element.scrollWidth > element.clientWidth + 1,
      }))
      .filter(({ box }) => box.width > 0 && box.height > 0);
    const faults = parts.length < 5 ? ['the HUD or the controls are missing'] : [];
    for (const [index, { name, box, spills, isButton }] of parts.entries()) {
      if (isButton && Math.min(box.width, box.height) < 44) faults.push(`${name} is too small for a finger`);
      if (spills) faults.push(`${name} spills`);
      if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight)
        faults.push(`${name} leaves the screen`);
      for (const other of parts.slice(index + 1)) {
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
        if (across > 1 && down > 1) faults.push(`${name} overlaps ${other.name}`);
      }
    }
    return faults;
  });
}

/** The pixels of a menu that only scrolling would show. */
const hiddenPixels = (page: Page) =>
  page.locator('.panel-body').evaluate((body) => body.scrollHeight - body.clientHeight);

const smallControls = (page: Page) =>
  page
    .locator('#shell button:visible')
    .evaluateAll((all) =>
      all.filter((each) => each.getBoundingClientRect().height < 44).map((each) => each.textContent),
    );

async function onEachPhone(page: Page, what: string, check: () => Promise<unknown>, expected: unknown) {
  for (const phone of PHONES) {
    await page.setViewportSize(phone);
    await frames(page, 3);
    expect.soft(await check(), `${what} at ${phone.width} × ${phone.height}`).toEqual(expected);
  }
}

const expectClear = (page: Page, what: string) => onEachPhone(page, what, () => layoutFaults(page), []);
const expectWhole = (page: Page, what: string) => onEachPhone(page, what, () => hiddenPixels(page), 0);

async function holdStickUntil(page: Page, done: () => Promise<unknown>) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 80, y: 280 }] });
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 80, y: 220 }] });
  await done();
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test.use({ hasTouch: true, isMobile: true });

for (const locale of ['en-GB', 'fr-FR']) {
  test.describe(locale, () => {
    test.use({ locale });

    test('the labyrinth’s HUD, map and insight view keep clear of the touch controls', async ({ page }) => {
      await openGame(page, 'labyrinth');
      await chooseMaze(page, CROWDED);
      await page.locator('.primary').tap();
      await holdStickUntil(page, async () => {
        await page.locator('.prompt:visible').waitFor();
        await page.locator('.touch-prompt button', { hasText: /jar/ }).waitFor();
      });
      await expect(page.locator('.slots > :visible')).toHaveCount(5);
      await expectClear(page, 'the HUD');
      for (const [name, shown] of [
        ['(Map|Carte)', '[data-large=true][data-insight=false]'],
        ['(Insight|Analyse)', '[data-large=true][data-insight=true]'],
        ['(Map|Carte)', '[data-large=false][data-insight=true]'],
      ]) {
        await button(page, name).tap();
        await page.locator(shown).waitFor({ state: 'attached' });
        await expectClear(page, shown);
      }
    });
  });
}

test.describe('in French, whose words are longer', () => {
  test.use({ locale: 'fr-FR' });

  test('each arcade game’s readouts keep clear of the touch controls', async ({ page }) => {
    for (const game of GAMES.filter((each) => each !== 'labyrinth')) {
      await openGame(page, game);
      await page.locator('.primary').tap();
      await expectClear(page, game);
    }
    const jump = (await button(page, 'Sauter').boundingBox())!;
    const retry = (await button(page, 'Refaire').boundingBox())!;
    expect(jump.y - retry.y - retry.height, 'Retry is beyond a slip of the thumb').toBeGreaterThan(150);
  });

  test('the arcade’s four games, and the fullest end screen, show without scrolling', async ({ page }) => {
    await shortenCampaign(page, EVERY_MEDAL);
    await openTitle(page);
    await onEachPhone(page, 'the title', () => smallControls(page), []);
    await button(page, 'Arcade').tap();
    await expectWhole(page, 'the arcade');
    await button(page, 'Retour').tap();
    await button(page, 'Campagne').tap();
    await button(page, '1').tap();
    await button(page, 'Jouer').tap();
    await button(page, 'Tirer').tap();
    await holdStickUntil(page, () => expectScreen(page, 'won'));
    await expect(page.locator('.tally > div')).toHaveCount(8);
    await expect(page.locator('.new-best')).toBeVisible();
    await expectWhole(page, 'the end screen');
    await onEachPhone(page, 'the end screen', () => smallControls(page), []);
    await expect(page.locator('.run-map figcaption')).toBeInViewport({ ratio: 1 });
  });
});
