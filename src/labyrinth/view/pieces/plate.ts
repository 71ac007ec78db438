// A pressure plate, which sinks into its bed and goes dull once its colour is worked.
import type { Thing } from '../../../../maze-compiler/things.ts';
import { TURN } from '../../../core/math.ts';
import { centreOf } from '../../rules/space/grid.ts';
import { LOCK_TINTS } from '../actors/colours.ts';
import { ease } from '../actors/curves.ts';
import { Placement } from '../actors/placement.ts';
import type { Colour } from '../palette.ts';
import { PATCH } from '../scenery/texture-atlas.ts';
import type { PieceLook } from './look.ts';
import { sinceChange } from './motion.ts';
import { paveWith } from './paving.ts';
import { drawSigned } from './signs.ts';

/** In cells. */
const TRAVEL = 0.062;

const root = new Placement();

export const plate: PieceLook<Thing<'plate'>> = {
  files: ['plate', 'signs'],
  pave: (cell) => paveWith(cell, PATCH.bed),
  draw(context, cell) {
    const { world, models } = context;
    const { x, y } = centreOf(cell);
    const sunk = world.tripped.has(cell.lock) ? ease(sinceChange(context, cell), 0, 0.25) : 0;
    const tint = LOCK_TINTS[cell.lock].map((part) => part * (1 - 0.5 * sunk)) as Colour;
    models.plate.joint.sign.pitch = -TURN / 4;
    models.plate.place(root.stand(x, y, -TRAVEL * sunk, TURN / 4));
    drawSigned(context, models.plate, cell.lock, { tint, dimmest: 0.7 }, 3.1);
  },
};
