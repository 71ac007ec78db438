// Plain images to hang in a maze, and a way to find them on the screen.
import type { Page } from '@playwright/test';
import { decode, encode } from 'fast-png';
import { expect, PIXELS, test } from './fixtures.ts';

/** A PNG of one pixel. */
export function plainPng(red: number, green: number, blue: number) {
  return encode({ width: 1, height: 1, channels: 3, data: Uint8Array.of(red, green, blue) });
}

/** The screen's pixels, without the elements that `hidden` selects. */
export async function photograph(page: Page, hidden?: string) {
  expect(test.info().tags, 'Only a test given PIXELS is painted').toContain(PIXELS.tag);
  return decode(await page.screenshot({ style: hidden && `${hidden} { display: none }` }));
}

export async function countPixels(
  page: Page,
  matches: (red: number, green: number, blue: number) => boolean,
) {
  const { data, channels } = await photograph(page);
  let count = 0;
  for (let at = 0; at < data.length; at += channels) {
    if (matches(data[at], data[at + 1], data[at + 2])) count++;
  }
  return count;
}
