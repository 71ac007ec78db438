// The score, its multiplier, and the lives that it earns.
import { ticksIn } from '../../../core/time.ts';
import type { State } from './state.ts';

/** Scores `points` times the multiplier, then raises the multiplier. Returns what was scored. */
export function award(state: State, points: number): number {
  const scored = points * state.multiplier;
  state.score += scored;
  state.multiplier++;
  state.multiplierTicks = 0;
  state.tally.bestMultiplier = Math.max(state.tally.bestMultiplier, state.multiplier);
  if (state.score >= state.nextLifeScore) {
    state.nextLifeScore *= state.tuning.extraLifeFactor;
    state.lives++;
    state.events.push({ kind: 'extra-life' });
  }
  return scored;
}

export function coolMultiplier(state: State): void {
  if (state.multiplier === 1 || ++state.multiplierTicks < ticksIn(state.tuning.multiplierSeconds)) return;
  state.multiplier--;
  state.multiplierTicks = 0;
}
