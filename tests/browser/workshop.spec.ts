// The workshop as an author meets it: typing, painting, playing, sharing, and keeping drafts.
import { readFile } from 'node:fs/promises';
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { encode } from 'fast-png';
import { generateMaze } from '../../src/labyrinth/generator/generate.ts';
import { expect, expectScreen, test } from './support/fixtures.ts';

const ROOM = ['+-------+', '|C      |', '|       |', '|      T|', '+-------+'];

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const lines = (page: Page) => page.locator('.cm-line');
const verdict = (page: Page) => page.locator('.workshop .verdict');
const nameField = (page: Page) => page.getByLabel('Name of the draft');
const file = (name: string, content: string | Uint8Array, mimeType = 'text/plain') => ({
  name,
  mimeType,
  buffer: Buffer.from(content),
});

async function enter(page: Page) {
  await page.goto('?workshop');
  await expect(page.getByRole('textbox', { name: 'Text of the maze' })).toBeFocused();
}

function choose(page: Page, ...files: ReturnType<typeof file>[]) {
  return page.locator('.workshop input[type=file]').setInputFiles(files);
}

async function enterRoom(page: Page) {
  await enter(page);
  await choose(page, file('room.txt', ROOM.join('\r\n')));
  await expect(lines(page)).toHaveText(ROOM);
}

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

async function paste(page: Page, text: string) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+V');
}

/** Unlike `toHaveText`, this minds every space. */
async function expectText(page: Page, expected: string[]) {
  await expect.poll(() => lines(page).allTextContents()).toEqual(expected);
}

async function downloaded(page: Page, extension: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, extension).click()]);
  return readFile(await download.path(), 'utf8');
}

test('a new author types a maze, mends it, plays it and shares it', async ({ page, browser }) => {
  await enter(page);
  await press(page, 'ControlOrMeta+A', 'Delete');
  await page.keyboard.type('name = Étroit\n+-----+\n|C | T|\n+-----+');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('T');
  await expect(page.getByLabel('Problems')).toContainText('a wall is in the way at line 3, column 4');

  await press(page, 'F2');
  await expect(page.locator('.toast')).toHaveText('Mend the error on line 3 first.');
  await press(page, 'ArrowLeft', 'Backspace');
  await expectText(page, ['name = Étroit', '+-----+', '|C   T|', '+-----+']);
  await expect(verdict(page)).toHaveText('Ready to play');

  await press(page, 'F2');
  await expectScreen(page, 'playing');
  await press(page, 'F2');
  await expectScreen(page, 'workshop');
  await page.keyboard.type('H');
  await expectText(page, ['name = Étroit', '+-----+', '|C H T|', '+-----+']);

  await button(page, 'Share').click();
  await expect(page.getByLabel('Link to the maze')).toHaveValue(/#maze=/);
  const link = await page.getByLabel('Link to the maze').inputValue();
  await page.close();

  const friend = await browser.newPage();
  await friend.goto(link);
  await expectScreen(friend, 'ready');
  await expect(friend.getByRole('heading', { name: 'Étroit' })).toBeVisible();
  await friend.keyboard.down('KeyW');
  await expectScreen(friend, 'playing');
  await friend.keyboard.down('KeyW');
  await expectScreen(friend, 'won');
  await friend.close();
});

test('typing and painting change one text, and share one undo history', async ({ page }) => {
  await enterRoom(page);
  await press(page, 'ArrowDown', 'ArrowRight', 'ArrowRight');
  await page.keyboard.type('X');
  await button(page, 'Warden').click();
  await page.getByRole('img', { name: 'Plan of the maze' }).click();
  const typed = ROOM.with(1, '|CX     |');
  await expectText(page, ['W = warden', '', ...typed.with(2, '|   W   |')]);

  await press(page, 'ControlOrMeta+Z');
  await expectText(page, typed);
  await press(page, 'ControlOrMeta+Z');
  await expectText(page, ROOM);

  await paste(page, 'XH\nHX');
  await expectText(page, ROOM.with(1, '|CXH    |').with(2, '| HX    |'));
  await press(page, 'Insert', 'Space');
  await expectText(page, ROOM.with(1, '|C XH    |').with(2, '| HX    |'));
});

test('a draft follows a second tab, and is there after a reload with its cursor', async ({
  page,
  context,
}) => {
  await enterRoom(page);
  const second = await context.newPage();
  await enter(second);
  await press(second, 'ArrowDown', 'ArrowRight', 'ArrowRight', 'G');
  await nameField(second).fill('Keep');
  await expectText(page, ROOM.with(1, '|CG     |'));
  await expect(nameField(page)).toHaveValue('Keep');

  await page.close();
  await enter(second);
  await press(second, 'H');
  await expectText(second, ROOM.with(1, '|CGH    |'));
});

test('a draft that two tabs change at once is kept twice', async ({ page }) => {
  await enterRoom(page);
  // Another tab's write, of which this one has not been told yet.
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((each) => each.includes('drafts'))!;
    localStorage[key] = localStorage[key].replace('C  ', 'C G');
  });
  await press(page, 'ArrowDown', 'ArrowRight', 'ArrowRight', 'H');
  await expect(nameField(page)).toHaveValue('room (copy)');
  await expectText(page, ROOM.with(1, '|CH     |'));
  await button(page, 'Drafts').click();
  await page.locator('.draft').last().click();
  await expectText(page, ROOM.with(1, '|C G    |'));
});

test('a draft that storage refuses says so, and can still be downloaded', async ({ page }) => {
  await enterRoom(page);
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {
        // Full at this size; a smaller piece may still fit.
      }
    }
  });
  await press(page, 'ControlOrMeta+End');
  await page.keyboard.type('\n# more');
  expect(await downloaded(page, 'Not saved: download')).toBe([...ROOM, '# more'].join('\n'));
});

test('a maze goes out as JSON and comes back, and a bad file leaves the draft alone', async ({ page }) => {
  await enterRoom(page);
  await button(page, 'Share').click();
  const json = await downloaded(page, '.json');
  await press(page, 'Escape');

  await choose(page, file('cut.json', json.slice(0, 80)));
  await expect(page.locator('.toast')).toContainText('“cut.json” is not a compiled maze');
  await choose(page, file('huge.txt', Buffer.alloc(17 << 20, ' ')));
  await expect(page.locator('.toast')).toContainText('“huge.txt” is larger than 16 MB');
  await expect(nameField(page)).toHaveValue('room');

  await paste(page, json);
  await expect(nameField(page)).toHaveValue('Pasted maze');
  await expectText(page, [...ROOM, '']);
});

test('a dropped image becomes a poster, which a link does not carry', async ({ page }) => {
  await enterRoom(page);
  const png = encode({ width: 2, height: 2, data: new Uint8Array(16).fill(255) });
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([new Uint8Array(bytes)], 'bull.png', { type: 'image/png' }));
      return dropped;
    },
    [...png],
  );
  await lines(page).first().dispatchEvent('drop', { dataTransfer });
  await expect(lines(page).first()).toHaveText('a = bull.png');
  await press(page, 'ControlOrMeta+End', 'ArrowLeft', 'ArrowLeft', 'a');
  await expect(verdict(page)).toHaveText('Ready to play');
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('frescoes will stand in for bull.png');
});

test.describe('in French', () => {
  test.use({ locale: 'fr-FR' });

  test('diagnostics are French, and name no flag of the command', async ({ page }) => {
    await page.goto('?workshop');
    await choose(page, file('vide.txt', '+---+\n|C  |\n+---+'));
    await expect(page.getByLabel('Problèmes')).toHaveText(/n’a pas de trésordessinez T sur une case libre$/);
  });
});

test('a maze too large to compile between keystrokes is checked all the same', async ({ page }) => {
  await enter(page);
  await choose(page, file('large.txt', generateMaze({ width: 250, height: 250, seed: 1 })));
  await expect(page.locator('.measures')).toContainText('250 × 250');
  await page.keyboard.type('goal = fly\n');
  await expect(page.getByLabel('Problems')).toContainText('fly is not a goal');
});

test('a generated maze is playtested, and no view has a serious fault of access', async ({ page }) => {
  async function expectAccessible() {
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
  }
  await enter(page);
  await button(page, 'New').click();
  await page.getByLabel('Width').fill('20');
  await page.getByLabel('Height').fill('12');
  await page.getByLabel('Guardians').fill('0');
  await expectAccessible();
  await button(page, 'Generate').click();
  await expect(page.locator('.measures')).toContainText('20 × 12');

  await button(page, 'Playtest').click();
  await expect(page.getByText('100 of 100')).toBeVisible();
  await expect(page.locator('.figures')).toContainText('Wins100%');
  await lines(page).first().click();
  await page.keyboard.type('\ntheme = moon\ntheme = forge');
  await expectAccessible();
  for (const name of ['Drafts', 'Share', 'Help']) {
    await button(page, name).click();
    await expectAccessible();
    await press(page, 'Escape');
  }
});
