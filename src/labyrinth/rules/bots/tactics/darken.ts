// Putting out a torch that lights a stretch which it cannot cross: by hand if it can, or else with a bolt.
import { distance, headingTo } from '../../../../core/math.ts';
import type { Place } from '../../agents/mind.ts';
import { offLine, stepFrom } from '../parts/geometry.ts';
import type { Tactic } from '../parts/style.ts';

/** The longest shot at a flame, in cells, and the seconds that it takes to steady the aim. */
const SNIPE = { cells: 13, seconds: 1.3 } as const;
/** No bolt flies within this many cells of a guardian. */
const WIDE = 0.8;

export const darken: Tactic = (kit) => {
  let aimingSince = 0;
  let aimedAt = -Infinity;
  return ({ senses: { time, self, torches, statues, clouds }, foes, way }) => {
    const { blocker, cells, riskOf } = way();
    if (
      !blocker ||
      clouds.length > 0 ||
      self.isHiding ||
      foes.some((foe) => distance(self, foe) < 6) ||
      riskOf([], 8) > 0.1
    )
      return undefined;
    const watched = cells
      .slice(0, 12)
      .filter((cell) => distance(cell, blocker) > 3 && kit.isClear(blocker, cell));
    const culprits = torches.filter((torch) =>
      watched.some((cell) => distance(cell, torch) < 0.6 * torch.radius && kit.isClear(torch, cell)),
    );
    const [near] = culprits;
    if (near && distance(self, near) < 1.3) return { face: near, use: 'snuff' };
    const isSafe = (torch: Place): boolean => {
      const beyond = stepFrom(torch, headingTo(self, torch), 3);
      return [...foes, ...statues].every((foe) => offLine(foe, self, beyond) > WIDE);
    };
    const face = culprits.find(
      (torch) => distance(self, torch) < SNIPE.cells && kit.isClear(self, torch) && isSafe(torch),
    );
    if (!face || self.ammunition.crossbow === 0) return undefined;
    if (time - aimedAt > 0.15 || self.readyIn > 0) aimingSince = time;
    aimedAt = time;
    return { face, weapon: 'crossbow', fire: time - aimingSince > SNIPE.seconds };
  };
};
