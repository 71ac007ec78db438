// Whether the game grows with the maze: two of 1,000 × 1,000 with 2,000 guardians, against the first
// maze, all served by `dedale`. They come from a fresh seed on each run, unless SEED names one.
import type { Browser } from '@playwright/test';
import { Random } from '../../../src/core/random.ts';
import { plainRooms } from '../../labyrinth/rules/plain-rooms.ts';
import { serveMaze } from '../../browser/support/dedale.ts';
import { capped, type Figure, within } from '../figure.ts';
import { heapMegabytes, sampleFrames, timesToPlayable, visit, withBrowser } from '../page-probe.ts';
import { FIRST_MAZE } from '../reference-site.ts';

const SIDE = 1000;
const GUARDIANS = 2000;
const seed = Number(process.env.SEED ?? Date.now() % 10_000);
const DEMO = `?play=labyrinth&demo&quality=low&scale=1&seed=${seed}`;
const SECONDS = 15;
/** The walk down the passage takes a little longer. */
const WALK_SECONDS = 6;
/** The bot must outlive the sample. */
const STURDY = 'hunter.health = 1000000';

/** `start` is drawn in the middle, and holds the hunter. */
function openHall(start = ['C']) {
  const random = new Random(seed);
  const rows = Array.from({ length: SIDE - 2 }, () => Array<string>(SIDE - 2).fill(' '));
  for (let placed = 0; placed < GUARDIANS; placed++) random.pick(rows)[random.integer(0, SIDE - 3)] = 'G';
  start.forEach((line, at) => rows[SIDE / 2 + at].splice(SIDE / 2, line.length, ...line.split('')));
  if (!start.join().includes('T')) rows[SIDE - 10][SIDE - 10] = 'T';
  const wall = `+${'-'.repeat(SIDE - 2)}+`;
  return [wall, ...rows.map((row) => `|${row.join('')}|`), wall].join('\n');
}

/**
 * A player walks to the treasure through a locked door and a gate. A bot would add tasks of its own, as it plans
 * its next errand over the whole maze.
 */
async function stutterAtDoors(browser: Browser): Promise<Figure> {
  const wall = `+${'-'.repeat(28)}`;
  const passage = [wall, '|C      K   R   Q   P      T ', wall];
  const legend = ['K = key red', 'R = door red', 'Q = plate blue', 'P = gate blue'];
  const server = await serveMaze([STURDY, ...legend, openHall(passage)].join('\n'));
  const url = `${server.url}?quality=low&scale=1&seed=${seed}`;
  const count = await visit(browser, url, async ({ page }) => {
    await page.keyboard.press('Enter');
    await page.locator('html[data-screen=playing]').waitFor();
    await page.keyboard.down('KeyW');
    const { longTasks, shaders } = await sampleFrames(page, WALK_SECONDS);
    await page.locator('html[data-screen=won]').waitFor({ timeout: 4000 });
    return longTasks + shaders;
  });
  server.close();
  return capped('1,000² open hall: long tasks and shaders compiled as a door and a gate open', count, '', 0);
}

async function play(browser: Browser, text: string) {
  const server = await serveMaze(`${STURDY}\n${text}`);
  const url = server.url + DEMO;
  const [playable] = await timesToPlayable(browser, url);
  const played = await visit(browser, url, async ({ page }) => ({
    frame: (await sampleFrames(page, SECONDS, true)).cost,
    heap: await heapMegabytes(page),
  }));
  server.close();
  return { playable, ...played };
}

export function measure(): Promise<Figure[]> {
  return withBrowser(async (browser) => {
    const first = await play(browser, FIRST_MAZE);
    const figures: Figure[] = [];
    const rooms = plainRooms({ width: SIDE, height: SIDE, guardians: GUARDIANS, seed });
    for (const [kind, text] of Object.entries({ rooms, 'open hall': openHall() })) {
      const large = await play(browser, text);
      const name = `1,000² ${kind}, seed ${seed}`;
      figures.push(
        within(`${name}: true frame cost`, large.frame, first.frame, 1.25),
        within(`${name}: time to playable`, large.playable, first.playable, 2),
        capped(`${name}: heap`, large.heap, ' MB', 150),
      );
    }
    return [...figures, await stutterAtDoors(browser)];
  });
}
