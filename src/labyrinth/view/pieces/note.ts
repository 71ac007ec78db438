// A note: a scroll on a stand, which shows pale in any light.
import { WHITE } from '../actors/colours.ts';
import { Placement } from '../actors/placement.ts';
import type { PieceLook } from './look.ts';
import { standAside } from './placing.ts';
import { drawGlints } from './sparkle.ts';

const root = new Placement();

export const note: PieceLook = {
  files: ['note'],
  draw(context, cell) {
    const { world, models } = context;
    models.note.place(standAside(root, world.maze, cell)).draw({ dimmest: 0.9, rim: 0.6 });
    if (world.note !== cell) drawGlints(context, root.move(0, 0.85, 0.1), WHITE, 1, 0.3);
  },
};
