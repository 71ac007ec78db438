// Step 1, the mission: some locks to open, one after the other, then the theft, then the way out.
import { LOCKS } from '../../../maze-compiler/maze.ts';
import { clamp } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import type { Act } from './plan.ts';
import type { Recipe } from './recipe.ts';

/** There is an act for so many cells of the side of a square maze of the same area. */
const SIDE_PER_ACT = 14;

export function planMission({ width, height, openers }: Recipe, random: Random): Act[] {
  const acts = clamp(Math.round(Math.sqrt(width * height) / SIDE_PER_ACT), 1, LOCKS.length);
  // With no ground for a way out, the treasure goes back the way that the hunter came.
  if (acts === 1) return [{ goal: 'treasure' }];
  const goals = random.shuffled(openers);
  const locks = random.shuffled(LOCKS).slice(0, acts - 2);
  return [
    ...locks.map((lock, rank) => ({ goal: goals[rank % goals.length], lock })),
    { goal: 'treasure' },
    { goal: 'exit' },
  ];
}
