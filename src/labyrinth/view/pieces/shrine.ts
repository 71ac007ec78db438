// A shrine. A cold flame burns on the one from which a defeat would go on.
import { BLACK, DAYLIGHT, type Tint } from '../actors/colours.ts';
import { jolt } from '../actors/curves.ts';
import { Placement } from '../actors/placement.ts';
import type { PieceLook } from './look.ts';
import { sinceChange } from './motion.ts';
import { standAside } from './placing.ts';
import { drawFlame, drawGlints } from './sparkle.ts';

const FLAME: Tint = [0.5, 0.7, 1];

const root = new Placement();

export const shrine: PieceLook = {
  files: ['shrine'],
  draw(context, cell) {
    const { world, models } = context;
    const isLit = world.refuge?.shrine === cell;
    models.shrine.place(standAside(root, world.maze, cell));
    models.shrine.draw({ tint: isLit ? DAYLIGHT : BLACK, dimmest: isLit ? 1 : 0.65, rim: 0.6 });
    const wick = models.shrine.joint.wick.place;
    if (isLit) drawFlame(context, wick, FLAME, 0.34 + 0.4 * jolt(sinceChange(context, cell), 1));
    drawGlints(context, wick, DAYLIGHT, isLit ? 4 : 1, 0.5);
  },
};
