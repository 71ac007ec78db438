// The browser tests, which drive the production build in dist/.
import { defineConfig } from '@playwright/test';
import { launchOptions, WINDOW } from './tests/browser/support/chromium.ts';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '**/*.spec.ts',
  // Software rendering takes every core, so a second browser would only slow the first.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    actionTimeout: 30_000,
    viewport: WINDOW,
    locale: 'en-GB',
    serviceWorkers: 'block',
    launchOptions: launchOptions(),
  },
});
