// A locked door, which sinks into the floor before its key.
import { distance } from '../../../core/math.ts';
import { isShut } from '../../rules/barriers.ts';
import { nearestIn, SIDES } from '../../rules/space/grid.ts';
import type { Door } from '../../rules/things.ts';
import { LOCK_TINTS } from '../actors/colours.ts';
import { ease } from '../actors/curves.ts';
import { Placement } from '../actors/placement.ts';
import type { PieceLook } from './look.ts';
import { sinceChange } from './motion.ts';
import { facesEye, hasFace, standAsFace } from './placing.ts';
import { drawSigned } from './signs.ts';

/** In cells. */
const HEIGHT = 2;
const SINKING_SECONDS = 0.45;

const root = new Placement();

/**
 * How many cells a door has sunk, `age` seconds after it opened. To the rules it is already gone, so it hurries
 * for an eye that is `gap` cells from it.
 */
export function doorDepth(age: number, gap: number): number {
  return HEIGHT * ease(Math.max(age / SINKING_SECONDS, 0.8 * (1 - gap)), 0, 1);
}

export const door: PieceLook<Door> = {
  files: ['door', 'signs'],
  draw(context, cell) {
    const { eye, world, models } = context;
    const gap = distance(eye, nearestIn(cell, eye));
    const depth = isShut(world, cell) ? 0 : doorDepth(sinceChange(context, cell), gap);
    for (let side = 0; side < SIDES.length && depth < HEIGHT; side++) {
      if (!facesEye(context, cell, side) || !hasFace(world.terrain, cell, side)) continue;
      const shading = { tint: LOCK_TINTS[cell.lock], dimmest: 0.6, litAt: standAsFace(root, cell, side) };
      models.door.joint.lock.roll = depth * 2;
      drawSigned(context, models.door.place(root.move(0, -depth, 0)), cell.lock, shading, 2.3);
    }
  },
};
