// Builds and serves the two pages that ours is compared with: the baseline scene and the floor.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { compileMaze } from '../../maze-compiler/compile.ts';
import { TILE } from '../../maze-compiler/terrain.ts';
import { createBot } from '../../src/labyrinth/rules/agents/hunter/create-bot.ts';
import { careful } from '../../src/labyrinth/rules/bots/careful.ts';
import { createWorld } from '../../src/labyrinth/rules/create-world.ts';
import { step } from '../../src/labyrinth/rules/step.ts';
import { serveSite } from '../browser/support/site.ts';

export const SEED = 1;
export const FIRST_MAZE = readFileSync('assets/mazes/first.txt', 'utf8');

/** The baseline stands in the same maze as our demo, and its camera takes the same route. */
function recordCourse() {
  const world = createWorld(compileMaze(FIRST_MAZE).maze!, { seed: SEED });
  const { width, height, tiles } = world.terrain;
  const isFloor = (cell: number) => tiles[cell] === TILE.floor;
  // Only walls that touch the floor get a box, which spares the baseline the solid rock outside.
  const walls = [...tiles.keys()]
    .filter(
      (cell) =>
        !isFloor(cell) && [-1, 0, 1].some((y) => [-1, 0, 1].some((x) => isFloor(cell + y * width + x))),
    )
    .map((cell) => [cell % width, Math.floor(cell / width)]);
  const bot = createBot(careful, world, SEED);
  const route = Array.from({ length: 1800 }, () => {
    step(world, bot(world));
    return [world.hunter.x, world.hunter.y, world.hunter.heading].map((value) => Number(value.toFixed(2)));
  });
  return { width, height, walls, route };
}

export async function serveReference(page: 'baseline' | 'floor') {
  const outDir = mkdtempSync(join(tmpdir(), 'dedale-bench-'));
  await build({
    configFile: false,
    root: 'tests/bench/pages',
    base: './',
    logLevel: 'error',
    define: { COURSE: JSON.stringify(recordCourse()) },
    build: { outDir, rolldownOptions: { input: `tests/bench/pages/${page}.html` } },
  });
  const site = await serveSite(outDir);
  return {
    url: `${site.url}${page}.html`,
    close() {
      site.close();
      rmSync(outDir, { recursive: true });
    },
  };
}
