// An arcade cabinet, with its game playing on the screen.
import type { Cabinet } from '../../../../maze-compiler/maze.ts';
import { SIDES } from '../../rules/space/grid.ts';
import { drawScreen, SCREENS } from '../actors/cabinet-screens.ts';
import { BLACK } from '../actors/colours.ts';
import { Placement } from '../actors/placement.ts';
import type { PieceLook } from './look.ts';
import { facesEye, hasFace, standAsFace } from './placing.ts';

const root = new Placement();

export const cabinet: PieceLook<Cabinet> = {
  files: ['cabinet'],
  draw(context, cell) {
    const { world, models, sprites, now } = context;
    const won = world.cabinetsWon.has(cell);
    for (let side = 0; side < SIDES.length; side++) {
      if (!facesEye(context, cell, side) || !hasFace(world.terrain, cell, side)) continue;
      const litAt = standAsFace(root, cell, side);
      models.cabinet.place(root).draw({ tint: won ? BLACK : SCREENS[cell.game].tint, dimmest: 0.6, litAt });
      // Seen from the front, the cabinet's right is the player's left.
      drawScreen(sprites, root.move(0, 1.08, 0.415).resize(-0.6, 0.6, 1), cell.game, won, now.time);
    }
  },
};
