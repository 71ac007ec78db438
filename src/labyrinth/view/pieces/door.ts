// A locked door, which sinks into the floor before its key.
import { distance } from '../../../core/math.ts';
import { isShut } from '../../rules/barriers.ts';
import { nearestIn, SIDES } from '../../rules/space/grid.ts';
import type { Door } from '../../rules/things.ts';
import { doorDepth, hasSunk } from '../actors/clearance.ts';
import { LOCK_TINTS } from '../actors/colours.ts';
import { Placement } from '../actors/placement.ts';
import type { PieceLook } from './look.ts';
import { sinceChange } from './motion.ts';
import { facesEye, hasFace, standAsFace } from './placing.ts';
import { drawSigned } from './signs.ts';

const root = new Placement();

export const door: PieceLook<Door> = {
  files: ['door', 'signs'],
  draw(context, cell) {
    const { eye, world, models } = context;
    const gap = distance(eye, nearestIn(cell, eye));
    const depth = isShut(world, cell) ? 0 : doorDepth(sinceChange(context, cell), gap);
    for (let side = 0; side < SIDES.length && !hasSunk(depth); side++) {
      if (!facesEye(context, cell, side) || !hasFace(world.terrain, cell, side)) continue;
      const shading = { tint: LOCK_TINTS[cell.lock], dimmest: 0.6, litAt: standAsFace(root, cell, side) };
      models.door.joint.lock.roll = depth * 2;
      drawSigned(context, models.door.place(root.move(0, -depth, 0)), cell.lock, shading, 2.3);
    }
  },
};
