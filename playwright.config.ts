// The browser tests, which drive the production build in dist/.
import { defineConfig } from '@playwright/test';
import { launchOptions, WINDOW } from './tests/browser/support/chromium.ts';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '**/*.spec.ts',
  // Most tests paint no pixels (see `support/fixtures.ts`), and then need less than a core each.
  workers: 2,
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
