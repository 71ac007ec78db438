// Builds and serves the two pages that ours is compared with: the baseline scene and the floor.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { compileMaze } from '../../maze-compiler/compile.ts';
import { BLOCKS } from '../../maze-compiler/terrain.ts';
import { createBot } from '../../src/labyrinth/rules/agents/hunter/create-bot.ts';
import { careful } from '../../src/labyrinth/rules/bots/careful.ts';
import { createWorld } from '../../src/labyrinth/rules/create-world.ts';
import { SIDES } from '../../src/labyrinth/rules/space/grid.ts';
import { step } from '../../src/labyrinth/rules/step.ts';
import { serveSite } from '../browser/support/site.ts';

const CAMPAIGN = 'assets/mazes/campaign';
/** The campaign's mazes, in order. */
export const HEISTS = readdirSync(CAMPAIGN)
  .filter((file) => file !== 'pack.txt')
  .sort((a, b) => parseInt(a) - parseInt(b))
  .map((file) => ({
    file,
    id: file.replace(/^\d+-|\.txt$/g, ''),
    text: readFileSync(`${CAMPAIGN}/${file}`, 'utf8'),
  }));
export const SEED = 1;
export const FIRST_MAZE = readFileSync('assets/mazes/first.txt', 'utf8');

/** The baseline stands in the same maze as our demo, and its camera takes the same route. */
function recordCourse(maze: string) {
  const world = createWorld(compileMaze(maze).maze!, { seed: SEED });
  const { width, height, tiles } = world.terrain;
  const faces = [...tiles.keys()]
    .filter((cell) => !BLOCKS.sight[tiles[cell]])
    .flatMap((cell) =>
      SIDES.filter(({ x, y }) => BLOCKS.sight[tiles[cell + y * width + x]]).map(({ x, y }) => [
        (cell % width) + (1 + x) / 2,
        Math.floor(cell / width) + (1 + y) / 2,
        Math.atan2(y, x),
      ]),
    );
  const bot = createBot(careful, world, SEED);
  const route = Array.from({ length: 1800 }, () => {
    step(world, bot(world));
    return [world.hunter.x, world.hunter.y, world.hunter.heading].map((value) => Number(value.toFixed(2)));
  });
  return { width, height, faces, route };
}

export async function serveReference(page: 'baseline' | 'floor', maze = FIRST_MAZE) {
  const outDir = mkdtempSync(join(tmpdir(), 'dedale-bench-'));
  await build({
    configFile: false,
    root: 'tests/bench/pages',
    base: './',
    logLevel: 'error',
    define: { COURSE: JSON.stringify(recordCourse(maze)) },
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
