// The tests that need no browser: the quick `unit` ones, and the `long` ones.
import { defineConfig } from 'vitest/config';

/** These start the built commands, have bots play whole games by the dozen, or read mazes by the thousand. */
const LONG = [
  'tests/cli/**/*.test.ts',
  'tests/shell/campaign.test.ts',
  'tests/arcade/platformer/levels.test.ts',
  'tests/maze-compiler/spellings.test.ts',
  'tests/labyrinth/rules/simulate.test.ts',
];

/** Node imports these itself. Through Vite, each call from one module to another would pass a getter. */
const BUSIEST = /\/(src\/core|src\/labyrinth\/rules|maze-compiler)\/.*(?<!\.test)\.ts$/;

const common = {
  isolate: false,
  setupFiles: ['tests/setup/reset-settings.ts'],
  testTimeout: 60_000,
  execArgv: ['--import', './tests/setup/strip-types.js'],
  server: { deps: { external: [BUSIEST] } },
  // Or each call to a CommonJS library would go through a proxy.
  deps: { interopDefault: false },
};

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      { test: { ...common, name: 'unit', include: ['tests/**/*.test.ts'], exclude: LONG } },
      { test: { ...common, name: 'long', include: LONG, globalSetup: 'tests/setup/build-commands.ts' } },
    ],
  },
});
