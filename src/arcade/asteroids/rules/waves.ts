// Fills the field with asteroids, and again once it has been cleared.
import { TURN } from '../../../core/math.ts';
import { ticksIn } from '../../../core/time.ts';
import { createAsteroid } from './asteroids.ts';
import { protect } from './ship.ts';
import { separation } from './space.ts';
import type { State } from './state.ts';
import { FIELD } from './tuning.ts';

export function isShower({ wave, tuning }: State): boolean {
  return wave % tuning.showerEvery === 0;
}

export function fillField(state: State): void {
  const { tuning, random, ship } = state;
  const shower = isShower(state);
  const earlier = state.wave - 1;
  const added = Math.min(earlier * tuning.asteroidsPerWave, tuning.mostAsteroids - tuning.asteroidCount);
  const count = (tuning.asteroidCount + Math.max(0, added)) * (shower ? tuning.showerCount : 1);
  const size = tuning.asteroidSize * (shower ? tuning.fragmentRatio ** 2 : 1);
  const speed =
    tuning.asteroidSpeed * (1 + earlier * tuning.speedPerWave) * (shower ? tuning.showerSpeed : 1);
  const showerHeading = random.between(0, TURN);
  while (state.asteroids.length < count) {
    const at = { x: random.between(0, FIELD), y: random.between(0, FIELD) };
    if (separation(at, ship) < tuning.clearing) continue;
    const heading = shower ? showerHeading : random.between(0, TURN);
    state.asteroids.push(createAsteroid(state, at, size, heading, speed * random.between(0.5, 1)));
  }
}

export function advanceWaves(state: State): void {
  if (state.asteroids.length > 0) return;
  if (state.restTicks++ === 0) state.events.push({ kind: 'wave-cleared' });
  if (state.restTicks < ticksIn(state.tuning.waveRestSeconds)) return;
  state.restTicks = 0;
  state.wave++;
  // Each wave is a chain of its own. Otherwise the multiplier of a steady player would only climb.
  state.multiplier = 1;
  fillField(state);
  protect(state.ship, state.tuning.safeSecondsAtWave);
  state.events.push({ kind: 'wave-began' });
}
