// Plays small mazes in the production build, with real key and mouse events.
import type { Page } from '@playwright/test';
import { compileMaze } from '../../../maze-compiler/compile.ts';
import { writeJson } from '../../../maze-compiler/json/write.ts';
import { DEGREE } from '../../../src/core/math.ts';
import { chooseMaze, expect, expectScreen, PIXELS, test } from '../support/fixtures.ts';
import { countPixels, plainPng } from '../support/pixels.ts';
import { readResult, walkUntil } from '../support/player.ts';

/** Mouse travel for a right angle, at the default sensitivity. */
const QUARTER_TURN = 714;

/** Guardians that notice nothing and hardly move, so that a slow machine plays the same game. */
const DROWSY = `
sight.range = 0
sight.darkRange = 0
sight.allRound = 0
noise.walk = 0
guardian.walkSpeed = 0.2
guardian.runSpeed = 0.2
`;

const CORRIDOR = `
par = 600
+-----+
|C   T|
+-----+`;

test.beforeEach(async ({ page }) => {
  await page.goto('?play=labyrinth&seed=1&scale=0.25');
  await expectScreen(page, 'ready');
});

async function clickToPlay(page: Page) {
  await page.mouse.click(2, 150);
  await expectScreen(page, 'playing');
  await page.waitForFunction(() => document.pointerLockElement);
}

async function pressToPlay(page: Page) {
  await page.keyboard.press('Enter');
  await expectScreen(page, 'playing');
}

const tallyOf = (page: Page, label: string) =>
  page.locator('.tally > div', { has: page.getByText(label, { exact: true }) }).locator('dd');

test('the hunter turns with the mouse, shoots a guardian dead and takes the treasure', async ({ page }) => {
  await chooseMaze(
    page,
    `${DROWSY}
+-------+
|C     T|
| +-----+
| |
| |
|G|
+-+`,
  );
  await clickToPlay(page);
  await page.mouse.move(2 + QUARTER_TURN, 150);
  await page.mouse.down();
  await expect(page.getByRole('log')).toContainText('Taken unawares');
  await page.mouse.up();
  await page.mouse.move(2, 150);
  await walkUntil(page, 'won');
  await expect(tallyOf(page, 'Guardians felled')).toHaveText('1 / 1');
  await expect(tallyOf(page, 'Times seen')).toHaveText('0');
  await expect(page.locator('.rank [aria-current=true]')).toHaveText('Shadow');
  await expect(page.locator('.rank')).toContainText('For Ghost: one kill fewer.');
  await expect(page.getByRole('img', { name: 'Map of this run' })).toBeVisible();
});

test('a hunter who stands in plain sight is warned, shot, and loses, then tries again', async ({ page }) => {
  await chooseMaze(
    page,
    `guardian.damage = 60
guardian.baseMiss = 0
sight.allRound = 10
sight.darkRange = 10
+------+
|C   GT|
+------+`,
  );
  await clickToPlay(page);
  await expect(page.getByRole('log')).toContainText('Thief!');
  await readResult(page, 'lost');
  await expect(tallyOf(page, 'Times seen')).toHaveText('1');
  await expect(page.locator('.remark')).toHaveText(/^Struck down by a sentinel.*ahead/);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('meter', { name: 'Health' })).toHaveAttribute('aria-valuenow', '100');
});

test('on the keyboard alone the arrows turn and walk, and Space hits a hound too low for a level shot', async ({
  page,
}) => {
  await chooseMaze(
    page,
    `${DROWSY}
crossbow.reload = 0.05
crossbow.noise = 0
crossbow.endless = 1
hound.scent = 0
D = hound
+------+
|D  C T|
+------+`,
  );
  await pressToPlay(page);
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.down('Space');
  await expect(page.getByRole('log')).toContainText('Taken unawares');
  await page.keyboard.up('Space');
  await page.keyboard.down('ArrowUp');
  await expectScreen(page, 'won');
  await expect(tallyOf(page, 'Guardians felled')).toHaveText('1 / 1');
});

test('turning, moving and firing combine, and the crosshair shows the true spread', async ({ page }) => {
  await chooseMaze(
    page,
    `S = scattergun
+------+
|C    S|
+----+ |
     |*|
     |T|
     +-+`,
  );
  await clickToPlay(page);
  await page.mouse.down();
  await page.keyboard.down('KeyW');
  await expect(page.getByRole('log')).toContainText('Scattergun');
  // The ring is the scattergun's 6° of spread, in a window of 960 pixels that spans 90°.
  const ring = () => page.locator('.crosshair').evaluate((element) => element.clientWidth);
  await expect.poll(ring).toBeCloseTo(960 * Math.tan(6 * DEGREE), -0.5);
  await page.mouse.move(2 + QUARTER_TURN, 150);
  await expectScreen(page, 'won');
});

test('a compiled maze plays as its text does, and a win under par earns its medal', async ({ page }) => {
  await chooseMaze(page, writeJson(compileMaze(CORRIDOR).maze!), 'maze.json');
  await pressToPlay(page);
  await walkUntil(page, 'won');
  await expect(tallyOf(page, 'Par')).toHaveText('10:00');
  await expect(page.locator('.medals [data-earned=true]')).toHaveCount(1);
});

test('a run in which the insight view was opened says that it sets no record, and earns no medal', async ({
  page,
}) => {
  await chooseMaze(page, `${DROWSY}par = 600\n+-------+\n|C   T G|\n+-------+`);
  await pressToPlay(page);
  await page.keyboard.press('KeyI');
  await expect(page.getByRole('row', { name: /Sentinel.*defend/ })).toBeVisible();
  await page.keyboard.press('KeyI');
  await expect(page.getByRole('table')).toBeHidden();
  await walkUntil(page, 'won');
  await expect(page.getByText('No record or medal: the insight view')).toBeVisible();
  await expect(page.locator('.medals [data-earned=true]')).toHaveCount(0);
});

test('a hint names the real buttons', async ({ page }) => {
  await chooseMaze(page, `Q = hint sneak\n+------+\n|CQ   T|\n+------+`);
  await pressToPlay(page);
  await expect(page.locator('.prompt')).toHaveText(/^Hold C to move in silence/);
});

test('an image dropped with a maze hangs on its wall', PIXELS, async ({ page }) => {
  const magenta = plainPng(255, 0, 255);
  const text = 'a  poster.png\nI = torch\n+----+\n|C ITa\n+----+';
  const dataTransfer = await page.evaluateHandle(
    (files) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([files.text], 'maze.txt', { type: 'text/plain' }));
      transfer.items.add(new File([Uint8Array.from(files.image)], 'poster.png', { type: 'image/png' }));
      return transfer;
    },
    { text, image: [...magenta] },
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
  await expectScreen(page, 'ready');
  await pressToPlay(page);
  const isMagenta = (red: number, green: number, blue: number) => Math.min(red, blue) > 2 * green + 30;
  await expect.poll(() => countPixels(page, isMagenta)).toBeGreaterThan(500);
});
