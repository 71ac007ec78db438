// The labyrinth's sound, rendered offline in Chromium and measured.
import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';
import { expect, test } from '../support/fixtures.ts';
import type * as Listening from './listening.ts';

declare const listening: typeof Listening;

const EAST = 0;
const WEST = Math.PI;

const OPEN = `
+---------+
|    G    |
|         |
|         |
|    C   T|
+---------+`;

const WALLED = `
+---------+
|    G    |
|  +------+
|         |
|    C   T|
+---------+`;

const GARRISON = `
hunter.health = 100000
guardian.health = 1000
guardian.shooters = 24
+------------+
|     G G G G|
|    G G G G |
|     G G G G|
|C          T|
|     G G G G|
|    G G G G |
|     G G G G|
+------------+`;

let bundle = '';

test.beforeAll(async () => {
  const entry = fileURLToPath(new URL('listening.ts', import.meta.url));
  const built = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name: 'listening', formats: ['iife'] } },
  });
  bundle = (built as Rolldown.RolldownOutput[])[0].output[0].code;
});

test.beforeEach(({ page }) => page.addScriptTag({ content: bundle }));

test('a guardian on the left is louder on the left, and on the right once the hunter has turned round', async ({
  page,
}) => {
  const hear = (heading: number) =>
    page.evaluate((args) => listening.hearShot(...args), [OPEN, heading] as const);
  const facingEast = await hear(EAST);
  expect(facingEast.left).toBeGreaterThan(3 * facingEast.right);
  const facingWest = await hear(WEST);
  expect(facingWest.right).toBeGreaterThan(3 * facingWest.left);
});

test('a guardian behind a wall is quieter and duller than one as near in the open, yet heard', async ({
  page,
}) => {
  const hear = (text: string) => page.evaluate((args) => listening.hearShot(...args), [text, EAST] as const);
  const open = await hear(OPEN);
  const walled = await hear(WALLED);
  expect(walled.level).toBeLessThan(0.7 * open.level);
  expect(walled.level).toBeGreaterThan(0.1 * open.level);
  expect(walled.brightness).toBeLessThan(0.7 * open.brightness);
});

test('a fight with twenty-four guardians at full volume is loud and does not clip', async ({ page }) => {
  const fight = await page.evaluate((text) => listening.hearPlay(text, 4, true), GARRISON);
  expect(fight.guardianShots).toBeGreaterThan(10);
  expect(fight.peak).toBeGreaterThan(0.5);
  expect(fight.peak).toBeLessThan(0.99);
});

test('every voice is heard, none clips, and a fixed aim cuts through its own wind-up', async ({ page }) => {
  const { alone, together } = await page.evaluate(() => listening.hearVoices());
  expect(Object.keys(alone).filter((name) => alone[name].peak < 0.02 || alone[name].peak > 0.95)).toEqual([]);
  expect(together.peak).toBeLessThan(0.99);
  expect(alone.aimFixed.peak).toBeGreaterThan(1.5 * alone.windUp.peak);
  expect(alone.aimFixed.brightness).toBeGreaterThan(1.5 * alone.windUp.brightness);
});
