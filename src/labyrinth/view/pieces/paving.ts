// For the pieces that are a floor.
import { SIDES } from '../../rules/space/grid.ts';
import type { CellContext } from '../scenery/cell-context.ts';
import { NORTH } from '../scenery/mesh-builder.ts';
import type { Patch } from '../scenery/texture-atlas.ts';

/** Turns to a side of the cell, to lay faces that take the light as its floor does. */
export function kneel({ stone, light, x, y }: CellContext, side: number): void {
  stone.face(x, y, side);
  stone.shade = 1;
  stone.sharp = light.bendsIn(x, y);
}

export function paveWith(cell: CellContext, patch: Patch, side = NORTH, z = 0): void {
  kneel(cell, side);
  cell.stone.level(patch, [0, 1], [1, 0], z);
}

/** The sides on which a patch of this floor ends. */
export function edgesOf({ architecture, x, y }: CellContext, piece: 'carpet' | 'gravel'): number[] {
  return [0, 1, 2, 3].filter((side) => !architecture.things.at(piece, x + SIDES[side].x, y + SIDES[side].y));
}
