// How deep the careful bot gets in whole descents, with what it carries down and the boons that it can buy.
import { generateMaze } from '../../../src/labyrinth/generator/generate.ts';
import { createBot } from '../../../src/labyrinth/rules/agents/hunter/create-bot.ts';
import { careful } from '../../../src/labyrinth/rules/bots/careful.ts';
import { enterDepth, stepDepth, takeStock } from '../../../src/labyrinth/rules/descent/depth.ts';
import {
  beginDescent,
  descend,
  type Descent,
  offersOf,
  purseOf,
  seedOfDepth,
} from '../../../src/labyrinth/rules/descent/descent.ts';
import { Progress } from '../../../src/labyrinth/rules/progress.ts';
import { PATIENCE } from '../../../src/labyrinth/rules/simulate.ts';
import { compile } from '../../labyrinth/rules/mazes.ts';
import { type Figure, median } from '../figure.ts';
import { range } from '../heist/games.ts';

const DESCENTS = 60;
/** A descent that wins this depth is stopped there. */
const DEEPEST = 20;

/** A bot that gets nowhere leaves it at the stage `maze`. */
function playDepth(descent: Descent) {
  const seed = seedOfDepth(descent);
  const world = enterDepth(descent, compile(generateMaze({ depth: descent.depth, seed })));
  const [bot, progress] = [createBot(careful, world, seed, () => true), new Progress(world)];
  while (world.outcome === 'playing' && progress.ticksWithout < PATIENCE) {
    stepDepth(descent, world, bot(world));
    progress.follow(world);
  }
  return takeStock(descent, world);
}

function playDescent(seed: number) {
  let descent = playDepth(beginDescent(seed));
  while (descent.stage === 'stair' && descent.depth < DEEPEST) {
    const dearest = offersOf(descent).findLast(({ price }) => price <= purseOf(descent));
    descent = playDepth(descend(descent, dearest?.boon));
  }
  return descent;
}

export function measure(): Figure[] {
  const descents = range(DESCENTS).map(playDescent);
  const depths = descents.map(({ depth }) => depth).sort((a, b) => a - b);
  const boons = median(descents.map((descent) => descent.boons.length));
  const stuck = descents.filter(({ stage }) => stage === 'maze').length;
  const [low, high] = [0.25, 0.75].map((share) => depths[Math.floor(share * DESCENTS)]);
  return [
    {
      what: `Median depth at which \`careful\` ends, over ${DESCENTS} descents`,
      ours: `quartiles ${low} and ${high}, deepest ${depths.at(-1)}, ${boons} boons, ${stuck} stuck`,
      result: median(depths),
      unit: '',
      target: { atLeast: 3, atMost: 7 },
    },
  ];
}
