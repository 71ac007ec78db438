// A seed is the same game everywhere: Node, Chromium and Firefox end each one on the same tick, with every
// body in the same place to the last digit.
import { readdirSync, readFileSync } from 'node:fs';
import { runInThisContext } from 'node:vm';
import { expect, test } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { build, type Rolldown } from 'vite';
import { compileMaze } from '../../../maze-compiler/compile.ts';
import { GUARDIAN_KINDS } from '../../../maze-compiler/maze.ts';
import { LISTS } from '../../../maze-compiler/things.ts';
import { findFirefox } from '../support/programs.ts';

/** `ENGINE_GAMES=1000` makes a sweep of it. */
const GAMES = Number(process.env.ENGINE_GAMES ?? 60);
const DRAWINGS = readdirSync('assets/mazes', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.txt') && !name.endsWith('pack.txt'))
  .map((name) => readFileSync(`assets/mazes/${name}`, 'utf8'));

/** An expression that plays the games. */
let script: string;
let inNode: string[];

test.beforeAll(async () => {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      lib: { entry: 'tests/browser/engines/games.ts', formats: ['iife'], name: 'games' },
    },
  })) as Rolldown.RolldownOutput[];
  script = `(() => { ${output[0].code}\n return games.playGames(${JSON.stringify(DRAWINGS)}, ${GAMES}); })()`;
  inNode = runInThisContext(script);
});

test('the games hold every piece and kind of guardian, and end both ways', () => {
  const mazes = DRAWINGS.map((text) => compileMaze(text).maze!);
  expect(LISTS.filter((list) => mazes.every((maze) => maze[list].length === 0))).toEqual([]);
  const kinds = mazes.flatMap(({ guardians }) => guardians.map(({ kind }) => kind));
  expect(new Set(kinds)).toEqual(new Set(GUARDIAN_KINDS));
  const outcomes = inNode.slice(0, GAMES).map((game) => JSON.parse(game).outcome);
  expect(new Set(outcomes)).toEqual(new Set(['won', 'lost']));
});

test('Chromium plays the same games as Node', async ({ page }) => {
  expect(await page.evaluate(script)).toEqual(inNode);
});

test('Firefox plays the same games as Node', async () => {
  test.skip(!findFirefox(), 'needs Firefox');
  const browser = await launch({ browser: 'firefox', executablePath: findFirefox() });
  try {
    expect(await (await browser.newPage()).evaluate(script)).toEqual(inNode);
  } finally {
    await browser.close();
  }
});
