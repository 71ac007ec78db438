// Makes up a heist from a seed, and prints it as ordinary maze text that compiles without a warning.
// The daily, the descent, the workshop and `dedale generate` all come through here. See docs/generator.md.
import { LIMITS, THEMES } from '../../../maze-compiler/maze.ts';
import { checkWhole } from '../../core/check-whole.ts';
import { Random } from '../../core/random.ts';
import { build } from './build.ts';
import { layOutWings } from './ground.ts';
import { planMission } from './mission.ts';
import type { Wing } from './plan.ts';
import { print } from './print.ts';
import { dailyRecipe, depthRecipe, type Recipe, USUAL } from './recipe.ts';
import { assignGuards, assignLoot } from './stakes.ts';
import { type TwistName, TWISTS } from './twists.ts';
import { planWays } from './ways.ts';

export interface MazeRequest {
  readonly seed: number;
  /** Makes it that depth of the descent, from 1. */
  readonly depth?: number;
  /** Makes it a daily heist. */
  readonly twist?: TwistName;
  /** In characters, outer wall included. Left out, they suit the depth. */
  readonly width?: number;
  readonly height?: number;
  /** Left out, it suits the size. */
  readonly guardians?: number;
}

export const SHORTEST_SIDE = 5;
export const DEEPEST = 1_000_000;
/** Cells to a guardian: in a maze that is built for a crowd, and in the fullest one. */
const CELLS_PER_GUARDIAN = { crowded: 40, fewest: 6 };
/** Par allows so many seconds for each cell of the width and the height of each wing. */
const PAR_PER_CELL = 0.6;
/** Minoan sites, which read the same in every language. */
const SITES = ['Knossos', 'Phaistos', 'Zakros', 'Malia', 'Gournia', 'Tylissos', 'Kommos', 'Amnisos'];
const BRIEFING = {
  en: 'The short way is lit and watched; the long way is dark. You will not leave by the way you came.',
  fr: 'Le chemin court est éclairé et gardé ; le long est obscur. Vous ne repartirez pas par où vous êtes venu.',
};

/** The most guardians that fit in a maze of this size. */
export function mostGuardians(width: number, height: number): number {
  return Math.min(LIMITS.guardians, Math.floor(((width - 2) * (height - 2)) / CELLS_PER_GUARDIAN.fewest));
}

function recipeFor({ depth, twist, width, height }: MazeRequest): Recipe {
  if (depth !== undefined) checkWhole('the depth', depth, 1, DEEPEST);
  const recipe = twist ? dailyRecipe(twist) : depth ? depthRecipe(depth) : USUAL;
  return { ...recipe, width: width ?? recipe.width, height: height ?? recipe.height };
}

function parOf(wings: readonly Wing[]): number {
  const cells = wings.reduce((sum, { width, height }) => sum + width + height, 0);
  return 5 * Math.ceil((cells * PAR_PER_CELL) / 5);
}

/** The same request always gives the same text. One that cannot be met throws a `RangeError`. */
export function generateMaze(request: MazeRequest): string {
  const { seed, twist } = request;
  const recipe = recipeFor(request);
  const { width, height } = recipe;
  checkWhole('the width', width, SHORTEST_SIDE, LIMITS.side);
  checkWhole('the height', height, SHORTEST_SIDE, LIMITS.side);
  const most = mostGuardians(width, height);
  const guardians =
    request.guardians ?? Math.min(most, Math.ceil((width * height) / recipe.cellsPerGuardian));
  checkWhole(`the number of guardians in a maze of ${width}x${height}`, guardians, 0, most);
  checkWhole('the seed', seed, -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

  const random = new Random(seed);
  const ground = { x: 1, y: 1, width: width - 2, height: height - 2 };
  const isCrowded = guardians * CELLS_PER_GUARDIAN.crowded > width * height;
  const wings = layOutWings(ground, planMission(recipe, random), isCrowded, random);
  const start = planWays(wings, random);
  if (!isCrowded) assignGuards(wings, guardians, recipe, random);
  assignLoot(wings, recipe, random);

  const { en, fr } = twist ? TWISTS[twist].sentence : BRIEFING;
  const heist = { wings, start, guardians, briefing: `note "${en}" "${fr}"` };
  const { legend, drawing } = print(build(heist, recipe, random));
  const header = [
    `name = ${random.pick(SITES)} ${seed}`,
    `theme = ${random.pick(THEMES)}`,
    'goal = carry',
    'lighting = drawn',
    `par = ${parOf(wings)}`,
    ...recipe.parameters,
    ...legend,
  ];
  return `${header.join('\n')}\n\n${drawing}`;
}
