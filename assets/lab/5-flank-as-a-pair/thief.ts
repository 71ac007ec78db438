// Lesson 5's opponent. It works at the lock until time is up, turns to every footstep, and shoots what it sees.
import type { HunterMind, Place } from 'dedale';

/** Seconds from the start until the lock gives. */
const LOCK_TIME = 25;

export const hunter: HunterMind = (kit) => {
  const { x, y } = kit.maze.hunter;
  const stand = { x: x + 0.5, y: y + 0.5 };
  let watched: Place = { x: 0, y: stand.y };

  return ({ time, self, seen, heard, goal }) => {
    const [foe] = seen;
    if (foe) return { face: foe, fire: true };
    if (self.keys.length === 0 || time > LOCK_TIME) return { goTo: goal, pace: 'run' };
    const [noise] = heard;
    if (noise) watched = { x: noise.x < self.x ? 0 : kit.maze.width, y: stand.y };
    return { goTo: stand, face: watched, pace: 'sneak' };
  };
};
