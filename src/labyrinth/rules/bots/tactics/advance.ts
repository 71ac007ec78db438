// Making straight for the goal.
import { distance } from '../../../../core/math.ts';
import { isLastErrand, quietPace, shareOfHealth } from '../parts/judgement.ts';
import type { Tactic } from '../parts/style.ts';
import { isArmed } from '../parts/weapons.ts';

/** Cells from winning within which it stops for nothing: unseen, and hunted at full health. */
const LAST_STRETCH = { unseen: 1.5, hunted: 17 } as const;

export const dash: Tactic =
  (kit) =>
  ({ senses: { self, goal, isHunted } }) => {
    const cells = LAST_STRETCH.unseen + (isHunted ? LAST_STRETCH.hunted * shareOfHealth(kit, self) : 0);
    const isNear = isLastErrand(kit, goal) && distance(self, goal) < cells && kit.path(self, goal, cells);
    return isNear ? { goTo: goal, pace: isHunted ? 'run' : self.hasTreasure ? 'sneak' : 'walk' } : undefined;
  };

/** The shortest way, at a run once there is nothing left to keep quiet for. */
export const advance: Tactic =
  () =>
  ({ senses: { self, goal, isHunted } }) => ({
    goTo: goal,
    pace: self.hasTreasure || (isHunted && !isArmed(self)) ? 'run' : 'walk',
  });

/** The same, but at a sneak through the light for as long as there is anything to keep quiet for. */
export const prowl: Tactic = (kit) => {
  const stride = advance(kit);
  return (now) => {
    const { self, goal, isHunted, garrison } = now.senses;
    const isQuiet = !isHunted && !self.hasTreasure && garrison !== 'roused';
    return isQuiet
      ? { goTo: goal, pace: self.visibility > 0.3 ? 'sneak' : quietPace(kit, now) }
      : stride(now);
  };
};
