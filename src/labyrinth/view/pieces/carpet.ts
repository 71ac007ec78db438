// A carpet. Neighbouring cells make one, with a border all round.
import { PATCH } from '../scenery/texture-atlas.ts';
import type { PieceLook } from './look.ts';
import { edgesOf, kneel, paveWith } from './paving.ts';

/** In cells. */
const HEM = { width: 0.22, z: 0.004 } as const;

export const carpet: PieceLook = {
  pave(cell) {
    const { stone } = cell;
    const edges = edgesOf(cell, 'carpet');
    paveWith(cell, PATCH.carpet);
    for (const side of edges) {
      // It is mitred where it turns a corner.
      const [left, right] = [3, 1].map((turn) => (edges.includes((side + turn) % 4) ? HEM.width : 0));
      kneel(cell, side);
      stone.corner(PATCH.hem, left, HEM.width, HEM.z, left, 0);
      stone.corner(PATCH.hem, 1 - right, HEM.width, HEM.z, 1 - right, 0);
      stone.corner(PATCH.hem, 1, 0, HEM.z, 1, 1);
      stone.corner(PATCH.hem, 0, 0, HEM.z, 0, 1);
    }
  },
};
