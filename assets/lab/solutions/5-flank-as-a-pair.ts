// Lesson 5, solved: each guardian takes a way of its own, waits out of sight, and goes in when both are ready.
import type { GuardianMind, Place } from 'dedale';

const distance = (a: Place, b: Place): number => Math.hypot(a.x - b.x, a.y - b.y);

export const guardian: GuardianMind = (kit) => {
  const [door] = kit.maze.doors;
  const den = { x: door.x + 0.5, y: door.y + 3.5 };

  // Both work out the same plan from the same map, so neither has to tell the other.
  const [start] = kit.maze.guardians;
  const front = kit.path(start, den) ?? [];
  const back = kit.detour(start, [den], front.slice(-6, -1), 100) ?? [];
  const corners = [front, back].map((way) => way.findLast((cell) => !kit.isClear(cell, den)) ?? den);
  let isCharging = false;

  return ({ self, seen, comrades }) => {
    const [thief] = seen;
    if (thief) return { face: thief, fire: true };
    isCharging ||= comrades.every((each) => distance(each, corners[each.id]) < 0.5);
    return { goTo: isCharging ? den : corners[self.id], pace: 'run' };
  };
};
