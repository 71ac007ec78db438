// Lesson 2: sneak past a beat. This hunter sets off after a second, whoever is coming.
import type { HunterMind } from 'dedale';

export const hunter: HunterMind = (kit) => {
  /** Where the hunter's passage meets the cloister. */
  const doorway = { x: kit.maze.hunter.x + 0.5, y: kit.maze.hunter.y + 3.5 };
  // TODO: add the states that come between these two, and change state on what is `seen`, not on the time.
  let state: 'watch' | 'go' = 'watch';

  return ({ time, goal }) => {
    if (state === 'watch' && time > 1) state = 'go';

    if (state === 'watch') return { face: doorway };
    return { goTo: goal, pace: 'sneak' };
  };
};
