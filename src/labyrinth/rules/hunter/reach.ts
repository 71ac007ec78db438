// What is around the hunter, and whether an arm can get to it.
import { BLOCKS } from '../../../../maze-compiler/terrain.ts';
import { distance, type Vector } from '../../../core/math.ts';
import { indexOf } from '../space/grid.ts';
import { castRay, type RayHit } from '../space/sight.ts';
import type { Neighbours } from '../things.ts';
import type { World } from '../world.ts';

const obstacle: RayHit = { cell: -1, normalX: 0, normalY: 0 };

/** The things within two cells. They are looked up again only in a new cell, or when one comes or goes. */
export function neighboursOf({ hunter, terrain, things }: World): Neighbours {
  const key = indexOf(terrain, hunter) + things.changes * terrain.tiles.length;
  if (hunter.neighbours?.key !== key) hunter.neighbours = { key, found: things.near(hunter, 2) };
  return hunter.neighbours.found;
}

/** Whether a thing is near, with nothing but its own tile in the way of a body. No arm goes through bars. */
export function isWithin({ terrain, hunter }: World, centre: Readonly<Vector>, reach: number): boolean {
  if (distance(hunter, centre) > reach) return false;
  const share = castRay(terrain, hunter.x, hunter.y, centre.x, centre.y, obstacle, BLOCKS.walking);
  return share > 1 || obstacle.cell === indexOf(terrain, centre);
}
