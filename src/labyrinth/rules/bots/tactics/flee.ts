// Getting away once it is hunted, with no shot fired.
import { distance } from '../../../../core/math.ts';
import type { Place } from '../../agents/mind.ts';
import { shareOfHealth } from '../parts/judgement.ts';
import type { Foe } from '../parts/memory.ts';
import { findRefuge } from '../parts/refuges.ts';
import type { Tactic } from '../parts/style.ts';

/** Over this share of its health it runs past a guardian in its way. */
const BOLD = 0.7;
/** The longest run to a refuge, in cells. */
const FLIGHT = 18;

export const flee: Tactic = (kit) => {
  let refuge: Place | undefined;
  let chosenAt = -Infinity;
  return ({ senses: { time, self, goal, watchers, isHunted }, foes, way }) => {
    if (!isHunted) return undefined;
    const { cells } = way();
    const pace = watchers.length > 0 || self.hasTreasure ? 'run' : 'walk';
    const isAhead = (foe: Foe): boolean =>
      distance(self, foe) > 4 && cells.slice(2, 16).some((cell) => distance(foe, cell) < 2);
    if (shareOfHealth(kit, self) > BOLD || !foes.some(isAhead)) return { goTo: cells.at(3) ?? goal, pace };
    if (time - chosenAt > 1) [refuge, chosenAt] = [findRefuge(kit, self, foes, FLIGHT, 0.2), time];
    return { goTo: refuge, pace };
  };
};
