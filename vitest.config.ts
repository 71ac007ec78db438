// The unit tests: everything that needs no browser.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 60_000,
    // Or each call to a CommonJS library, such as every sine in the rules, would go through a proxy.
    deps: { interopDefault: false },
  },
});
