// A bed of gravel, with a few larger stones, that spills over the paving around it.
import { TURN } from '../../../core/math.ts';
import { chanceAt } from '../scenery/architecture.ts';
import { PATCH } from '../scenery/texture-atlas.ts';
import type { PieceLook } from './look.ts';
import { edgesOf, kneel, paveWith } from './paving.ts';

const STONES = 3;
const STONE = { ...PATCH.gravel, width: 5, height: 5 };

export const gravel: PieceLook = {
  pave(cell) {
    const { stone, x, y } = cell;
    paveWith(cell, PATCH.gravel, Math.floor(chanceAt(x, y, 17) * 4));
    stone.shade = 1.2;
    for (let count = 0; count < STONES; count++) {
      const chance = (question: number): number => chanceAt(x * STONES + count, y, question);
      const radius = 0.05 + 0.04 * chance(18);
      const profile = [
        [radius, 0, 0],
        [0, radius * 0.6, 1],
      ] as const;
      stone.lathe(STONE, [chance(19), chance(20)], profile, [0, TURN], 4);
    }
    for (const side of edgesOf(cell, 'gravel')) {
      kneel(cell, side);
      stone.level(PATCH.spill, [0, 1], [0.02, -0.23], 0.004 + 0.002 * (side & 1));
    }
  },
};
