// Making straight for the goal.
import { distance } from '../../../../core/math.ts';
import { shareOfHealth } from '../parts/judgement.ts';
import type { Tactic } from '../parts/style.ts';
import { isArmed } from '../parts/weapons.ts';

/** Cells from winning within which it stops for nothing: unseen, and hunted at full health. */
const LAST_STRETCH = { unseen: 3, hunted: 16 } as const;

export const dash: Tactic =
  (kit) =>
  ({ senses: { self, goal, isHunted } }) => {
    const isLast = goal.kind === (kit.maze.goal === 'take' ? 'treasure' : 'exit');
    const cells = LAST_STRETCH.unseen + (isHunted ? LAST_STRETCH.hunted * shareOfHealth(kit, self) : 0);
    const isNear = isLast && distance(self, goal) < cells && kit.path(self, goal, cells);
    return isNear ? { goTo: goal, pace: isHunted ? 'run' : 'walk' } : undefined;
  };

/** The shortest way, at a run once there is nothing left to keep quiet for. */
export const advance: Tactic =
  () =>
  ({ senses: { self, goal, isHunted } }) => ({
    goTo: goal,
    pace: self.hasTreasure || (isHunted && !isArmed(self)) ? 'run' : 'walk',
  });
