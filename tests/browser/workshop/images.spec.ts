// Images in the workshop: hanging them, keeping them, and carrying them in a zip.
import { encode } from 'fast-png';
import { unzipSync } from 'fflate';
import { expect, test } from '../support/fixtures.ts';
import {
  button,
  choose,
  downloaded,
  drop,
  enterRoom,
  expectText,
  file,
  lines,
  nameField,
  plan,
  press,
  ROOM,
  verdict,
} from './support.ts';

const png = (shade: number) => encode({ width: 2, height: 2, data: new Uint8Array(16).fill(shade) });

test('any image hangs, stays out of local storage, and travels in a zip', async ({ page }) => {
  await enterRoom(page);
  const names = ['mona.png', 'a.png', 'Screenshot at 9.15\u202FAM.png', 'photo #1.png', 'pic.jfif', 'scan'];
  await drop(page, ...names.map((name, at) => file(name, png(200 + at), at < 4 ? 'image/png' : '')));
  const header = ['a = mona.png', 'b = a.png', 'd = Screenshot at 9.15 AM.png', 'e = "photo #1.png"', 'f = pic.jfif', 'i = scan.png', '']; // prettier-ignore
  await expectText(page, [...header, ...ROOM]);
  await page.locator('.brush select').selectOption('Screenshot at 9.15 AM.png');
  await plan(page).click();
  await lines(page).last().click();
  await press(page, 'Home', 'ArrowRight');
  await page.keyboard.type('abefi');
  const text = [...header, ...ROOM.with(2, '|   d   |').with(4, '+abefi--+')];
  await expectText(page, text);
  await expect(verdict(page)).toHaveText('Ready to play');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('data:');

  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('frescoes will stand in for');
  const [zip, alone] = [await downloaded(page, '.zip'), await downloaded(page, '.txt')];
  expect(unzipSync(zip)['photo #1.png']).toEqual(png(203));
  await press(page, 'Escape');

  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Add a picture').click(),
  ]);
  await chooser.setFiles(file('bull.png', png(100), 'image/png'));
  await expect(page.locator('.brush select')).toHaveValue('bull.png');

  await choose(page, file('alone.txt', alone));
  await expect(verdict(page)).toHaveText('Playable. Warnings: 6');
  await expect(page.getByLabel('Problems')).toContainText('4:1the image photo #1.png is missing');

  await page.evaluate(() => localStorage.clear());
  await choose(page, file('room.zip', zip, 'application/zip'));
  await expect(nameField(page)).toHaveValue('room');
  await page.reload();
  await expectText(page, text);
  await expect(verdict(page)).toHaveText('Ready to play');
});
