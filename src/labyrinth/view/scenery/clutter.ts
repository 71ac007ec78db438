// What stands on the floor: stacks of crates, and the rubble of a fallen wall.
import { TILE } from '../../../../maze-compiler/terrain.ts';
import { CRATE_HEIGHT } from '../../rules/dimensions.ts';
import { SIDES } from '../../rules/space/grid.ts';
import { chanceAt } from './architecture.ts';
import type { CellContext } from './cell-context.ts';
import { NORTH } from './mesh-builder.ts';
import { PATCH } from './texture-atlas.ts';

/** A stack fills its cell, as it does in the rules: no box is set back by more than this. */
const SET_BACK = 0.035;
const RUBBLE_STONES = 9;
/** One block of the wall as it stood. */
const RUBBLE = { ...PATCH.cracked, width: 11, height: 16 };

export function stackCrates({ stone, architecture, x, y }: CellContext): void {
  const middle = CRATE_HEIGHT * (0.5 + 0.08 * chanceAt(x, y, 12));
  const [lower, upper] = chanceAt(x, y, 13) < 0.5 ? [PATCH.chest, PATCH.crate] : [PATCH.crate, PATCH.crate];
  for (let side = 0; side < SIDES.length; side++) {
    const beside = architecture.tile(x + SIDES[side].x, y + SIDES[side].y);
    if (beside === TILE.wall) continue;
    const mirrored = side & 1;
    stone.face(x, y, side);
    stone.shade = 1.2;

    // These faces look out of the cell, so they run from right to left.
    if (beside !== TILE.crate) stone.upright(lower, [1, 0], [0, 0], [0, middle], [mirrored, 1 - mirrored]);
    // The upper box sits askew.
    stone.shade = 1.3;
    stone.upright(upper, [1 - SET_BACK, 0], [0, SET_BACK], [middle, CRATE_HEIGHT], [1 - mirrored, mirrored]);
  }
  stone.face(x, y, NORTH);
  stone.shade = 0.5;
  stone.level(lower, [0, 1], [1, 0], middle);
}

export function strewRubble({ stone, x, y }: CellContext): void {
  stone.face(x, y, NORTH);
  stone.shade = 1.5;
  for (let piece = 0; piece < RUBBLE_STONES; piece++) {
    const chance = (question: number): number => chanceAt(x * RUBBLE_STONES + piece, y, question);
    const radius = 0.08 + 0.1 * chance(14);
    const profile = [
      [radius, 0, 0],
      [radius * 0.8, radius * 0.7, 0.6],
      [0, radius * 0.8, 1],
    ] as const;
    stone.lathe(RUBBLE, [chance(15), chance(16)], profile, [0, 2 * Math.PI], 4 + (piece & 1));
  }
}
