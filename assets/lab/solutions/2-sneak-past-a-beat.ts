// Lesson 2, solved: a state machine that waits for a sentinel to pass, and then walks in its shadow.
import type { HunterMind, Place } from 'dedale';

/** Cells to keep behind a sentinel. It senses anyone within 1.2, even at its back. */
const GAP = 2.5;

const distance = (a: Place, b: Place): number => Math.hypot(a.x - b.x, a.y - b.y);

export const hunter: HunterMind = (kit) => {
  const doorway = { x: kit.maze.hunter.x + 0.5, y: kit.maze.hunter.y + 3.5 };
  let state: 'watch' | 'let-pass' | 'follow' = 'watch';

  return ({ self, seen, goal }) => {
    const [sentinel] = seen;
    const before = state;
    if (state === 'watch' && sentinel) state = 'let-pass';
    else if (state === 'let-pass' && !sentinel) state = 'follow';
    if (state !== before) kit.note(state);

    if (state !== 'follow') return { face: doorway };
    if (sentinel && distance(self, sentinel) < GAP) return { face: sentinel };
    return { goTo: goal, pace: 'sneak' };
  };
};
