// Putting out a torch that lights a stretch which it cannot cross: by hand if it can, or else with a bolt.
import { distance } from '../../../../core/math.ts';
import type { Tactic } from '../parts/style.ts';
import { SAFE } from '../parts/way.ts';

/** The longest shot at a flame, in cells, and the seconds that it takes to steady the aim. */
const SNIPE = { cells: 13, seconds: 1.3 } as const;

export const darken: Tactic = (kit) => {
  let aimingSince = 0;
  let aimedAt = -Infinity;
  return ({ senses: { time, self, torches }, way }) => {
    const { block, exposure } = way();
    if (!block || exposure(self) > SAFE) return undefined;
    const lit = block.cells.slice(0, 8);
    const culprits = torches.filter((torch) =>
      lit.some((cell) => distance(cell, torch) < 0.6 * torch.radius && kit.isClear(torch, cell)),
    );
    const [near] = culprits;
    if (near && distance(self, near) < 1.3) return { face: near, use: 'snuff' };
    const face = culprits.find((torch) => distance(self, torch) < SNIPE.cells && kit.isClear(self, torch));
    if (!face || self.ammunition.crossbow === 0) return undefined;
    if (time - aimedAt > 0.15 || self.readyIn > 0) aimingSince = time;
    aimedAt = time;
    return { face, weapon: 'crossbow', fire: time - aimingSince > SNIPE.seconds };
  };
};
