// A locked door, which sinks into the floor before its key.
import { distance } from '../../../core/math.ts';
import { isShut } from '../../rules/barriers.ts';
import { nearestIn, SIDES } from '../../rules/space/grid.ts';
import type { Door } from '../../rules/things.ts';
import { doorDepth, hasSunk } from '../actors/clearance.ts';
import { LOCK_TINTS } from '../actors/colours.ts';
import { Placement } from '../actors/placement.ts';
import { ageOf } from '../context.ts';
import { face } from './faces.ts';
import type { PieceLook } from './look.ts';

const root = new Placement();

export const door: PieceLook<Door> = {
  files: ['door'],
  draw(context, cell) {
    const { eye, world, nearby, models } = context;
    const age = ageOf(context, nearby.changedAt(cell));
    const depth = isShut(world, cell) ? 0 : doorDepth(age, distance(eye, nearestIn(cell, eye)));
    for (let side = 0; side < SIDES.length && !hasSunk(depth); side++) {
      const litAt = face(context, cell, side, root);
      if (!litAt) continue;
      models.door.joint.lock.roll = depth * 2;
      models.door.place(root.move(0, -depth, 0)).draw({ tint: LOCK_TINTS[cell.lock], dimmest: 0.6, litAt });
    }
  },
};
