// Finds a Chrome or Chromium and says how to start it. Tests, benchmarks and screenshots share it.
import { existsSync } from 'node:fs';
import { chromium, type LaunchOptions } from '@playwright/test';
import { findProgram } from './programs.ts';

/** The window, in CSS pixels, at which every frame rate is stated. */
export const WINDOW = { width: 960, height: 540 };

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

/** The browser named by CHROME_PATH, else one on PATH, else Playwright's own if it is installed. */
export function findChromium(): string | undefined {
  return process.env.CHROME_PATH || (findProgram(...NAMES) ?? [chromium.executablePath()].find(existsSync));
}

/** The address bar's own pages, which Chromium would load beside every test's, and the holding of a left page's picture. */
const UNWANTED = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'PaintHolding'];

/** Always renders in software, so that results do not depend on a graphics card. */
export function launchOptions(): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: [
      '--disable-gpu',
      '--enable-unsafe-swiftshader',
      '--disable-quic',
      `--disable-features=${UNWANTED.join()}`,
    ],
  };
}
