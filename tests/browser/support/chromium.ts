// Finds a Chrome or Chromium and says how to start it. Tests, benchmarks and screenshots share it.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

/** The window, in CSS pixels, at which every frame rate is stated. */
export const WINDOW = { width: 960, height: 540 };

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

/** The browser named by CHROME_PATH, else one on PATH, else Playwright's own if it is installed. */
export function findChromium(): string | undefined {
  if (process.env.CHROME_PATH) return process.env.CHROME_PATH;
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

/** Always renders in software, so that results do not depend on a graphics card. */
export function launchOptions(): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: ['--disable-gpu', '--enable-unsafe-swiftshader', '--disable-quic'],
  };
}
