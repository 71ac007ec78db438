// Lesson 5: flank as a pair. Each of these guardians runs straight at the thief, and is shot.
import type { GuardianMind } from 'dedale';

export const guardian: GuardianMind = (kit) => {
  const [door] = kit.maze.doors;
  /** Where the thief stands. */
  const den = { x: door.x + 0.5, y: door.y + 3.5 };

  return ({ seen }) => {
    const [thief] = seen;
    if (thief) return { face: thief, fire: true };
    // TODO: take a side each, wait there out of sight, and go in together.
    return { goTo: den, pace: 'run' };
  };
};
