// What the workshop's browser tests do again and again.
import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect } from '../support/fixtures.ts';

export const ROOM = ['+-------+', '|C      |', '|       |', '|      T|', '+-------+'];

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const lines = (page: Page) => page.locator('.cm-line');
export const verdict = (page: Page) => page.locator('.workshop .verdict');
export const nameField = (page: Page) => page.getByLabel('Name of the draft');
export const file = (name: string, content: string | Uint8Array, mimeType = 'text/plain') => ({
  name,
  mimeType,
  buffer: Buffer.from(content),
});

export async function enter(page: Page) {
  await page.goto('?workshop');
  await expect(page.getByRole('textbox', { name: 'Text of the maze' })).toBeFocused();
}

export function choose(page: Page, ...files: ReturnType<typeof file>[]) {
  return page.locator('.workshop input[type=file]').setInputFiles(files);
}

export async function enterRoom(page: Page) {
  await enter(page);
  await choose(page, file('room.txt', ROOM.join('\r\n')));
  await expect(lines(page)).toHaveText(ROOM);
}

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function paste(page: Page, text: string) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+V');
}

/** Unlike `toHaveText`, this minds every space. */
export async function expectText(page: Page, expected: string[]) {
  await expect.poll(() => lines(page).allTextContents()).toEqual(expected);
}

export async function downloaded(page: Page, extension: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, extension).click()]);
  return readFile(await download.path());
}

export const plan = (page: Page) => page.getByRole('img', { name: 'Plan of the maze' });

export async function drop(page: Page, ...files: ReturnType<typeof file>[]) {
  const dataTransfer = await page.evaluateHandle(
    (all) => {
      const dropped = new DataTransfer();
      for (const { name, mimeType, bytes } of all)
        dropped.items.add(new File([new Uint8Array(bytes)], name, { type: mimeType }));
      return dropped;
    },
    files.map(({ name, mimeType, buffer }) => ({ name, mimeType, bytes: [...buffer] })),
  );
  await lines(page).first().dispatchEvent('drop', { dataTransfer });
}
