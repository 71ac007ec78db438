// A plain door: on each face of its cell, two leaves that swing back into the doorway.
import { TURN } from '../../../core/math.ts';
import { isShut } from '../../rules/barriers.ts';
import { SIDES } from '../../rules/space/grid.ts';
import { ease } from '../actors/curves.ts';
import { Placement } from '../actors/placement.ts';
import { STYLES } from '../scenery/style.ts';
import type { PieceLook } from './look.ts';
import { sinceChange } from './motion.ts';
import { beside, facesEye, hasFace, isGround, standAsFace } from './placing.ts';

const SWING_SECONDS = 0.3;

const root = new Placement();

export const plainDoor: PieceLook = {
  files: ['plain-door'],
  draw(context, cell) {
    const { world, models } = context;
    const { maze, terrain } = world;
    const moved = ease(sinceChange(context, cell), 0, SWING_SECONDS);
    const open = isShut(world, cell) ? 1 - moved : moved;
    const { left, right } = models.plainDoor.joint;
    for (let side = 0; side < SIDES.length; side++) {
      if (!hasFace(terrain, cell, side) || (open === 0 && !facesEye(context, cell, side))) continue;
      if (open === 1 && !isGround(maze, beside(cell, side))) continue;
      // Where a leaf would swing across another way through, it folds up against its post instead.
      const folds = [1, 3].some((turn) => isGround(maze, beside(cell, side + turn)));
      right.yaw = (TURN / 4) * (folds ? 1 : 1 - open);
      left.yaw = -right.yaw;
      left.stretch = right.stretch = folds ? 1 - 0.88 * open : 1;
      const before = standAsFace(root, cell, side);
      const litAt = open > 0.5 ? root : before;
      models.plainDoor.place(root).draw({ tint: STYLES[maze.theme].joinery, dimmest: 0.5, litAt });
    }
  },
};
