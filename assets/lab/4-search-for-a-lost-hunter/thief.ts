// Lesson 4's opponent. It grabs the key, runs to one of the red doors, and works at the lock until time is up.
import type { HunterMind } from 'dedale';

/** Seconds from the start until the lock gives. */
const LOCK_TIME = 52;

export const hunter: HunterMind = (kit) => {
  const { doors, hunter: start } = kit.maze;
  const door = doors[Math.floor(kit.random() * doors.length)];
  // A door opens to whoever comes close with its key, so it waits a few steps short.
  const nook = kit.path(start, door)?.at(-3);

  return ({ time, self, goal }) => {
    const isWaiting = self.keys.length > 0 && time < LOCK_TIME;
    return { goTo: isWaiting ? nook : goal, pace: 'run' };
  };
};
