// Lesson 3's opponent. It comes round by the north or the south, throws a pebble back the way that it came,
// and slips along the east wall. A guardian that stands there with its back turned has its pin pulled.
import type { HunterMind } from 'dedale';

export const hunter: HunterMind = (kit) => {
  const y = kit.random() < 0.5 ? 1.5 : 17.5;
  const corner = { x: 17.5, y };
  const decoy = { x: 6.5, y };
  const patience = 3 + 2 * kit.random();
  let arrivedAt: number | undefined;

  return ({ time, self, goal, isHunted }) => {
    if (isHunted) return { goTo: goal, pace: 'run' };
    if (Math.hypot(self.x - corner.x, self.y - corner.y) < 0.5) arrivedAt ??= time;
    if (arrivedAt === undefined) return { goTo: corner, pace: 'sneak' };
    if (time < arrivedAt + 1.5) return { throwAt: decoy, pace: 'sneak' };
    return { goTo: time > arrivedAt + patience ? goal : undefined, pace: 'sneak', use: 'pin' };
  };
};
