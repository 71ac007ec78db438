// A lever, up until it or anything else of its colour is worked.
import type { Thing } from '../../../../maze-compiler/things.ts';
import { lerp } from '../../../core/math.ts';
import { LOCK_TINTS } from '../actors/colours.ts';
import { ease, jolt } from '../actors/curves.ts';
import { Placement } from '../actors/placement.ts';
import type { PieceLook } from './look.ts';
import { handling, sinceChange } from './motion.ts';
import { standAside } from './placing.ts';
import { drawSigned } from './signs.ts';

/** Radians from upright. */
const THROW = { up: -0.75, down: -2.45 } as const;

const root = new Placement();

export const lever: PieceLook<Thing<'lever'>> = {
  files: ['lever', 'signs'],
  draw(context, cell) {
    const { world, models } = context;
    const pulled = world.tripped.has(cell.lock) ? 1 : ease(handling(context, cell), 0.3, 1);
    models.lever.joint.handle.roll = lerp(THROW.up, THROW.down, pulled);
    models.lever.place(standAside(root, world.maze, cell));
    const blaze = 0.4 * jolt(sinceChange(context, cell), 0.5);
    const shading = { tint: LOCK_TINTS[cell.lock], dimmest: 0.7, rim: 0.6 * (1 - pulled), blaze };
    drawSigned(context, models.lever, cell.lock, shading, 1.4);
  },
};
