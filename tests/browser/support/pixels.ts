// Plain images to hang in a maze, and a way to find them on the screen.
import type { Page } from '@playwright/test';
import { decode, encode } from 'fast-png';

/** A PNG of one pixel. */
export function plainPng(red: number, green: number, blue: number) {
  return encode({ width: 1, height: 1, channels: 3, data: Uint8Array.of(red, green, blue) });
}

export async function countPixels(
  page: Page,
  matches: (red: number, green: number, blue: number) => boolean,
) {
  const { data, channels } = decode(await page.screenshot());
  let count = 0;
  for (let at = 0; at < data.length; at += channels) {
    if (matches(data[at], data[at + 1], data[at + 2])) count++;
  }
  return count;
}
