// Keeping drafts: across tabs and reloads, in storage that is full or unsure, and as files.
import { writeLink } from '../../../src/workshop/link.ts';
import { expect, expectScreen, test } from '../support/fixtures.ts';
import {
  button,
  choose,
  downloaded,
  drop,
  enter,
  enterRoom,
  expectText,
  file,
  nameField,
  paste,
  press,
  ROOM,
} from './support.ts';

test('a draft follows a second tab, and is there after a reload with its cursor', async ({
  page,
  context,
}) => {
  await enterRoom(page);
  const second = await context.newPage();
  await enter(second);
  await press(second, 'ArrowDown', 'ArrowRight', 'ArrowRight', 'G');
  await nameField(second).fill('Keep');
  await expectText(page, ['name = Keep', '', ...ROOM.with(1, '|CG     |')]);
  await expect(nameField(page)).toHaveValue('Keep');

  await page.close();
  await enter(second);
  await press(second, 'H');
  await expectText(second, ['name = Keep', '', ...ROOM.with(1, '|CGH    |')]);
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
  expect(String(await downloaded(page, 'Not saved: download'))).toBe([...ROOM, '# more'].join('\n'));
});

test('a maze goes out as JSON and comes back, and a bad file leaves the draft alone', async ({ page }) => {
  await enterRoom(page);
  await button(page, 'Share').click();
  const json = String(await downloaded(page, '.json'));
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

test('a reload gives each tab its own draft, even one that came from a link', async ({ page, context }) => {
  await page.goto(`?scale=0.2${await writeLink(ROOM.with(3, '|       |').join('\n'))}`);
  await button(page, 'Mend it in the workshop').click();
  await expectScreen(page, 'workshop');
  await press(page, 'ArrowDown', 'ArrowRight', 'ArrowRight', 'T');
  const second = await context.newPage();
  await enterRoom(second);
  await page.reload();
  await expectText(page, ROOM.with(1, '|CT     |').with(3, '|       |'));
});

test('where drafts may be erased they can be exported, and the export is imported', async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => false));
  await enterRoom(page);
  await button(page, 'Drafts').click();
  await expect(page.getByRole('dialog')).toContainText('This browser may erase your drafts');
  const save = await downloaded(page, 'Export');
  expect(Object.values(JSON.parse(String(save)).drafts)).toMatchObject([{ name: 'room' }]);
  await drop(page, file('dedale-save.json', save));
  await expect(page.locator('.workshop')).toBeHidden();
  await expect(page.getByRole('heading', { name: /import/i })).toBeVisible();
});
