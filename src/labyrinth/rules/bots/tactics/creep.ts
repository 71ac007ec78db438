// Making the move that raises least suspicion, with an eye on the nearest guardian.
import { placeOf } from '../parts/geometry.ts';
import { quietPace, toWatch } from '../parts/judgement.ts';
import type { Tactic } from '../parts/style.ts';

export const creep: Tactic = (kit) => (now) => {
  const { self, goal, watchers } = now.senses;
  const { cells, move, risk, blocker } = now.way();
  const face = toWatch(kit, now) ?? (blocker && placeOf(blocker));
  const isAtGoal = cells.length < 3 && move.length === cells.length;
  const goTo = isAtGoal ? goal : (move.at(1) ?? move.at(0));
  return { goTo, face, pace: self.visibility > 0.2 || watchers.length > 0 || risk > 0.05 ? 'sneak' : quietPace(kit, now) };
};
