// The unit tests: everything that needs no browser.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/**/*.test.ts'], isolate: false, maxWorkers: '100%', testTimeout: 60_000 },
});
