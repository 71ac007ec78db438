// Lesson 6's opponent. It tosses a coin: either it runs the length of the hall, or it picks the lock of a back way.
import type { HunterMind } from 'dedale';

/** Seconds from the start until a lock gives. */
const LOCK_TIME = 33;

const NOOKS = [
  { x: 7.5, y: 1.5 },
  { x: 9.5, y: 1.5 },
  { x: 7.5, y: 11.5 },
  { x: 9.5, y: 11.5 },
];

export const hunter: HunterMind = (kit) => {
  const isDashing = kit.random() < 0.5;
  const dashTime = 14 + 8 * kit.random();
  const nook = NOOKS[Math.floor(kit.random() * NOOKS.length)];
  const hall = { x: 30.5, y: 6.5 };
  let isInHall = false;

  return ({ time, self, goal }) => {
    if (self.keys.length === 0) return { goTo: { x: 5.5, y: 6.5 } };
    if (!isDashing) return { goTo: time < LOCK_TIME ? nook : goal, pace: 'run' };
    isInHall ||= self.x > 20;
    return time < dashTime ? {} : { goTo: isInHall ? goal : hall, pace: 'run' };
  };
};
