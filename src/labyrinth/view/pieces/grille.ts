// A window: a lattice over a low sill, on each face of its cell. The lattices of a row run on into one.
import { CEILING } from '../../rules/dimensions.ts';
import { SIDES } from '../../rules/space/grid.ts';
import { type CellMeshBuilder, NORTH } from '../scenery/mesh-builder.ts';
import { PATCH } from '../scenery/texture-atlas.ts';
import type { PieceLook } from './look.ts';
import { paveWith } from './paving.ts';
import { beside, hasFace } from './placing.ts';

/** In cells. The sill is lower than a heel, since shots pass. */
const SILL = 0.2;
const POST = 0.13;
const LATTICE = { out: 0.08, half: 0.042, rise: 0.6 } as const;

/** A ridged strip that faces out of the cell, and climbs or falls from one side of it to the other. */
function addStrip(stone: CellMeshBuilder, from: number, to: number, half: number, out: number): void {
  for (const edge of [-half, half]) {
    const [low, high] = edge < 0 ? [edge, 0] : [0, edge];
    stone.shade = edge < 0 ? 0.85 : 1.6;
    stone.corner(PATCH.lattice, 1, out - low, to + low, 0, 0);
    stone.corner(PATCH.lattice, 0, out - low, from + low, 1, 0);
    stone.corner(PATCH.lattice, 0, out + high, from + high, 1, 0.2);
    stone.corner(PATCH.lattice, 1, out + high, to + high, 0, 0.2);
  }
}

/** Where a window ends. Those of two faces that meet make one post. */
function addPost(stone: CellMeshBuilder, end: number): void {
  const [low, high] = end ? [1 - POST, 1] : [0, POST];
  const heights = [SILL, CEILING.corridor] as const;
  stone.shade = 1.2;
  stone.upright(PATCH.lattice, [high, 0], [low, 0], heights, [0, 0.2]);
  stone.shade = 0.8;
  if (end) stone.upright(PATCH.lattice, [low, 0], [low, POST], heights, [0, 0.2]);
  else stone.upright(PATCH.lattice, [high, POST], [high, 0], heights, [0, 0.2]);
}

export const grille: PieceLook = {
  pave(cell) {
    const { stone, architecture, x, y } = cell;
    const { out, half, rise } = LATTICE;
    paveWith(cell, PATCH.block, NORTH, SILL);
    for (let side = 0; side < SIDES.length; side++) {
      if (!hasFace(architecture.terrain, cell, side)) continue;
      stone.face(x, y, side);
      stone.shade = 1.2;
      stone.upright(PATCH.skirting, [1, 0], [0, 0], [0, SILL], [0, 0.5]);
      addStrip(stone, SILL + 0.03, SILL + 0.03, 0.04, out - 0.03);
      for (const end of [0, 1]) {
        const { x: nextX, y: nextY } = beside(cell, side + (end ? 1 : 3));
        if (!architecture.things.at('grille', nextX, nextY)) addPost(stone, end);
      }
      // Their ends are lost in the sill and in the lintel.
      for (let z = SILL - rise; z < CEILING.corridor; z += rise) {
        addStrip(stone, z, z + 2 * rise, half, out);
        addStrip(stone, z + 2 * rise, z, half, out + 0.01);
      }
    }
  },
};
