// The unit tests: everything that needs no browser.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/**/*.test.ts'], isolate: false, testTimeout: 60_000 },
});
