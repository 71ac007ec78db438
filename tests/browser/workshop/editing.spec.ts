// The workshop as an author meets it: typing, painting, playing and sharing.
import type { Page } from '@playwright/test';
import { generateMaze } from '../../../src/labyrinth/generator/generate.ts';
import { expect, expectScreen, skipPainting, test } from '../support/fixtures.ts';
import {
  button,
  choose,
  enter,
  enterRoom,
  expectText,
  file,
  lines,
  nameField,
  paste,
  plan,
  press,
  ROOM,
  verdict,
} from './support.ts';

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
  await expect(page.locator('.toast')).toHaveCount(0, { timeout: 2000 });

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
  await skipPainting(friend);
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

test('a maze too large to compile between keystrokes is checked all the same', async ({ page }) => {
  await enter(page);
  await choose(page, file('large.txt', generateMaze({ width: 250, height: 250, seed: 1 })));
  await expect(page.locator('.measures')).toContainText('250 × 250');
  await page.keyboard.type('goal = fly\n');
  await expect(page.getByLabel('Problems')).toContainText('fly is not a goal');
});

test.describe('in French', () => {
  test.use({ locale: 'fr-FR' });

  test('diagnostics are French, and name no flag of the command', async ({ page }) => {
    await page.goto('?workshop');
    await choose(page, file('vide.txt', '+---+\n|C  |\n+---+'));
    await expect(page.getByLabel('Problèmes')).toHaveText(
      /n’a pas de trésordessinez T sur une case libreAjouter ce qui manque au labyrinthe$/,
    );
  });
});

/** Drags between two cells of a blank sheet, on which cell (0, 0) is at the middle and ten rows show. */
async function drag(page: Page, ...ends: [number, number][]) {
  const { x, y, width, height } = (await plan(page).boundingBox())!;
  const scale = Math.floor(Math.min(width / 20, height / 10));
  for (const [at, [column, row]] of ends.entries()) {
    await page.mouse.move(x + width / 2 + (column + 0.5) * scale, y + height / 2 + (row + 0.5) * scale);
    if (at === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

test('strokes on a blank sheet land where they were made, and each is undone in one step', async ({
  page,
}) => {
  await enter(page);
  await press(page, 'ControlOrMeta+A', 'Delete');
  await button(page, 'Line or rectangle').click();
  await drag(page, [-2, -3], [2, -3]);
  await drag(page, [-2, 1], [2, 1]);
  await expectText(page, ['drawing = exact', '+---+', '', '', '', '+---+']);
  await button(page, 'Crate').click();
  await drag(page, [-4, -4]);
  await drag(page, [0, -1]);
  await expectText(page, ['drawing = exact', 'X', '  +---+', '', '    X', '', '  +---+']);
  await press(page, 'ControlOrMeta+Z', 'ControlOrMeta+Z', 'ControlOrMeta+Z');
  await expectText(page, ['+---+']);
});

test('typing over cells leaves the other cells, and the dialect, as they were', async ({ page }) => {
  await enterRoom(page);
  await press(page, 'ArrowDown', 'ArrowDown', 'Shift+End', 'Delete');
  await expect(verdict(page)).toHaveText('Playable. Warnings: 2');
  await press(page, 'ControlOrMeta+Z');
  await expectText(page, ROOM);

  const cross = ['+--+--+', '|C    |', '+  +  +', '|    T|', '+--+--+'];
  await choose(page, file('cross.txt', cross.join('\u2028')));
  await expectText(page, cross);
  await press(page, 'ArrowDown', 'ArrowRight', 'Delete', 'H');
  await expectText(page, ['dialect = classic', '', ...cross.with(1, '|H    |')]);
});

test('an empty room is always new, takes a header above it, and has one name', async ({ page }) => {
  const room = ['+---+', '| C |', '|   |', '| T |', '+---+', ''];
  async function createRoom() {
    await button(page, 'New').click();
    // Five guardians would not fit, and the room has no use for them.
    await page.getByLabel('Width').fill('5');
    await page.getByLabel('Height').fill('5');
    await button(page, 'Empty room').click();
    await expectText(page, room);
  }
  await enter(page);
  await createRoom();
  await createRoom();
  await page.keyboard.type('name = Knossos');
  await expect(page.locator('.line-help')).toHaveText('The maze’s name.');
  await expectText(page, ['name = Knossos', '', ...room]);
  await expect(nameField(page)).toHaveValue('Knossos');

  await nameField(page).press('End');
  await page.keyboard.type(' the Great');
  await lines(page).first().click();
  await press(page, 'End', 'Enter');
  await button(page, 'Crate').click();
  await paste(page, 'theme = forge');
  await expectText(page, ['name = Knossos the Great', 'theme = forge', '', ...room]);
  await page.keyboard.type('\nlig');
  await page.getByRole('option', { name: 'lighting' }).click();
  await page.getByRole('option', { name: 'dim' }).click();
  await expect(lines(page).nth(2)).toHaveText('lighting = dim');
  await button(page, 'Drafts').click();
  await expect(page.locator('.draft span')).toHaveText(['Knossos the Great', 'My maze']);
});

test('the wheel zooms by how far it rolls, with Shift too', async ({ page }) => {
  /** How many pixels of the plan the maze covers. */
  const covered = () =>
    plan(page).evaluate(async (canvas: HTMLCanvasElement) => {
      await new Promise(requestAnimationFrame);
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((value, at) => at % 4 === 3 && value > 0).length;
    });
  await enterRoom(page);
  await button(page, 'Point and pan').click();
  await plan(page).hover();
  const before = await covered();
  for (let event = 0; event < 30; event++) await page.mouse.wheel(0, 4);
  const swiped = await covered();
  expect(Math.sqrt(before / swiped)).toBeCloseTo(1.4, 0.7);
  await page.keyboard.down('Shift');
  await page.mouse.wheel(120, 0);
  expect(Math.sqrt(swiped / (await covered()))).toBeCloseTo(1.4, 0.7);
});

test('loot and a note are painted with what is typed for them', async ({ page }) => {
  await enterRoom(page);
  const { width, height } = (await plan(page).boundingBox())!;
  await button(page, 'Loot').click();
  await page.getByLabel('Worth').fill('120');
  await plan(page).click({ position: { x: width / 2, y: height / 2 } });
  await expect(lines(page).first()).toHaveText('% = loot 120');
  await button(page, 'Note').click();
  await page.getByLabel('Its text').pressSequentially('Room #3 ');
  await page.getByLabel('In French').fill('Salle 3');
  await plan(page).click({ position: { x: width / 2, y: height / 2 } });
  await expect(lines(page).nth(1)).toHaveText('Q = note "Room #3" "Salle 3"');
  await expect(lines(page).nth(5)).toHaveText('|   Q   |');
  await expect(verdict(page)).toHaveText('Ready to play');
});
