// Lesson 6: tune the thresholds. These guardians choose their role by one threshold, which nobody has tuned.
import type { GuardianMind, Role } from 'dedale';

/** The four cellars, in the order in which a guardian that hunts looks into them. */
const CELLARS = [
  { x: 11.5, y: 1.5 },
  { x: 5.5, y: 1.5 },
  { x: 5.5, y: 11.5 },
  { x: 11.5, y: 11.5 },
];

export const guardian: GuardianMind = (kit) => {
  // TODO: once a sweep has found good values, write them here.
  const high = kit.parameters['protection.high'];
  let role: Role = 'defend';
  let next = Math.floor(kit.random() * CELLARS.length);

  return ({ self, seen }) => {
    // TODO: come back to defend only below `protection.low`.
    role = self.potential > high ? 'hunt' : 'defend';

    const [thief] = seen;
    if (thief) return { role, face: thief, fire: true };
    if (role === 'defend') {
      const { x, y } = kit.maze.guardians[self.id];
      return { role, goTo: { x: x + 0.5, y: y + 0.5 }, pace: 'run' };
    }
    const cellar = CELLARS[next];
    if (Math.hypot(self.x - cellar.x, self.y - cellar.y) < 0.6) next = (next + 1) % CELLARS.length;
    return { role, goTo: cellar, pace: 'run' };
  };
};
