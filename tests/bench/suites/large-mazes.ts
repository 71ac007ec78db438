// Whether the game grows with the maze: two of 1,000 × 1,000 with 2,000 guardians, against the first
// maze, all served by `dedale`. They come from a fresh seed on each run, unless SEED names one.
import type { Browser } from '@playwright/test';
import { Random } from '../../../src/core/random.ts';
import { plainRooms } from '../../labyrinth/rules/plain-rooms.ts';
import { serveMaze } from '../../browser/support/dedale.ts';
import { capped, type Figure, within } from '../figure.ts';
import { heapMegabytes, sampleFrames, timeToPlayable, visit, withBrowser } from '../page-probe.ts';
import { FIRST_MAZE } from '../reference-site.ts';

const SIDE = 1000;
const GUARDIANS = 2000;
const seed = Number(process.env.SEED ?? Date.now() % 10_000);

function openHall() {
  const random = new Random(seed);
  const rows = Array.from({ length: SIDE - 2 }, () => Array<string>(SIDE - 2).fill(' '));
  for (let placed = 0; placed < GUARDIANS; placed++) random.pick(rows)[random.integer(0, SIDE - 3)] = 'G';
  rows[SIDE / 2][SIDE / 2] = 'C';
  rows[SIDE - 10][SIDE - 10] = 'T';
  const wall = `+${'-'.repeat(SIDE - 2)}+`;
  return [wall, ...rows.map((row) => `|${row.join('')}|`), wall].join('\n');
}

async function play(browser: Browser, text: string) {
  // The bot must outlive the sample.
  const server = await serveMaze(`hunter.health = 1000000\n${text}`);
  const url = `${server.url}?play=labyrinth&demo&quality=low&scale=1&seed=${seed}`;
  const playable = await timeToPlayable(browser, url);
  const played = await visit(browser, url, async ({ page }) => ({
    frame: (await sampleFrames(page, 15, true)).cost,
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
    return figures;
  });
}
