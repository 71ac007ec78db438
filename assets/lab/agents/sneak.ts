// A hunter that sneaks, and stops to shoot what is near for as long as it has bolts.
import type { HunterMind } from 'dedale';

export const hunter: HunterMind = () => (senses) => {
  const { self, seen, goal } = senses;
  const foe = seen.find(({ x, y }) => Math.hypot(x - self.x, y - self.y) < 8);
  return foe && self.ammunition.crossbow > 0 ? { face: foe, fire: true } : { goTo: goal, pace: 'sneak' };
};
