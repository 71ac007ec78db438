// The score, and the multiplier that rewards aiming.
import type { Entity, State } from './state.ts';

export function multiplier({ streak, tuning }: State): number {
  return Math.min(tuning.highestMultiplier, 1 + Math.floor(streak.hits / tuning.streakHits));
}

export function scoreKill(state: State, entity: Entity, worth: number): void {
  const points = worth * multiplier(state);
  state.score += points;
  state.events.push({ kind: 'killed', entity, points });
}

/** A missile that pierces several enemies counts once. */
export function countHit(state: State, missile: Entity): void {
  if (state.streak.missile === missile) return;
  const before = multiplier(state);
  state.streak.missile = missile;
  state.streak.hits++;
  if (multiplier(state) > before) state.events.push({ kind: 'multiplier-rose' });
}

/** Ends the streak if this missile, now dead, hit nothing of the enemy's. */
export function countSpent(state: State, missile: Entity): void {
  if (state.streak.missile === missile) return;
  if (multiplier(state) > 1) state.events.push({ kind: 'multiplier-lost' });
  state.streak.hits = 0;
}
