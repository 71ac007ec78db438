// A stack of two crates.
import { CRATE_HEIGHT } from '../../rules/dimensions.ts';
import { SIDES } from '../../rules/space/grid.ts';
import { chanceAt } from '../scenery/architecture.ts';
import type { CellContext } from '../scenery/cell-context.ts';
import { NORTH } from '../scenery/mesh-builder.ts';
import { PATCH } from '../scenery/texture-atlas.ts';
import type { PieceLook } from './look.ts';

/** A stack fills its cell, as it does in the rules: no box is set back by more than this. */
const SET_BACK = 0.035;

function stackCrates({ stone, architecture, x, y }: CellContext): void {
  const middle = CRATE_HEIGHT * (0.5 + 0.08 * chanceAt(x, y, 12));
  const [lower, upper] = chanceAt(x, y, 13) < 0.5 ? [PATCH.chest, PATCH.crate] : [PATCH.crate, PATCH.crate];
  const isCrate = (side: number): boolean =>
    !!architecture.things.at('crate', x + SIDES[side].x, y + SIDES[side].y);
  // The upper box of a lone stack sits askew. Stacks that touch are square, so that they need no faces between them.
  const setBack = SIDES.some((_, side) => isCrate(side)) ? 0 : SET_BACK;
  for (let side = 0; side < SIDES.length; side++) {
    if (isCrate(side) || architecture.isSolid(x + SIDES[side].x, y + SIDES[side].y)) continue;
    const mirrored = side & 1;
    stone.face(x, y, side);
    // These faces look out of the cell, so they run from right to left.
    stone.shade = 1.2;
    stone.upright(lower, [1, 0], [0, 0], [0, middle], [mirrored, 1 - mirrored]);
    stone.shade = 1.3;
    stone.upright(upper, [1 - setBack, 0], [0, setBack], [middle, CRATE_HEIGHT], [1 - mirrored, mirrored]);
  }
  if (setBack === 0) return;
  stone.face(x, y, NORTH);
  stone.shade = 0.5;
  stone.level(lower, [0, 1], [1, 0], middle);
}

export const crate: PieceLook = { build: stackCrates, isInThemeAtlas: true };
