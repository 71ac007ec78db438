// A plain door: on each face of its cell, two leaves that swing back into the doorway.
import { TURN } from '../../../core/math.ts';
import { isShut } from '../../rules/barriers.ts';
import { SIDES } from '../../rules/space/grid.ts';
import { ease } from '../actors/curves.ts';
import type { Joint } from '../actors/model.ts';
import { Placement } from '../actors/placement.ts';
import { STYLES } from '../scenery/style.ts';
import { isMasonry } from '../scenery/visible-cells.ts';
import type { PieceLook } from './look.ts';
import { sinceChange } from './motion.ts';
import { beside, facesEye, hasFace, isGround, standAsFace, tileOf } from './placing.ts';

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
      // With no wall to swing back to, a leaf would hide what the rules let one see. It folds up instead.
      const pose = (leaf: Joint, toward: number): void => {
        const swings = isMasonry(tileOf(terrain, beside(cell, side + 4 + toward)));
        leaf.yaw = toward * (TURN / 4) * (swings ? 1 - open : 1);
        leaf.stretch = swings ? 1 : 1 - 0.88 * open;
      };
      pose(right, 1);
      pose(left, -1);
      const before = standAsFace(root, cell, side);
      const litAt = open > 0.5 ? root : before;
      models.plainDoor.place(root).draw({ tint: STYLES[maze.theme].joinery, dimmest: 0.5, litAt });
    }
  },
};
