// How asteroids are made, and how they break.
import { cos, sin, TURN, type Vector } from '../../../core/math.ts';
import { dropGift } from './gifts.ts';
import { award } from './score.ts';
import type { Body, State } from './state.ts';

/** An irregular polygon that drifts along `heading` and spins. */
export function createAsteroid(state: State, at: Vector, size: number, heading: number, speed: number): Body {
  const { random, tuning } = state;
  const corners = random.integer(0, 1) + 5 + Math.min(5, Math.floor(size / 12));
  const outline = Array.from({ length: corners }, (_, corner) => {
    const angle = ((corner + random.between(-0.3, 0.3)) / corners) * TURN;
    const radius = size * (random.chance(0.2) ? random.between(0.6, 0.75) : random.between(0.85, 1));
    return { x: cos(angle) * radius, y: sin(angle) * radius };
  });
  return {
    x: at.x,
    y: at.y,
    vx: cos(heading) * speed,
    vy: sin(heading) * speed,
    angle: random.between(0, TURN),
    spin: random.pick([-TURN, TURN]) * tuning.asteroidSpin * random.between(0.3, 1),
    size,
    outline,
  };
}

/** Scores an asteroid that has been taken off the field, and leaves its fragments in its place. */
export function breakAsteroid(state: State, asteroid: Body): void {
  const { random, tuning } = state;
  state.tally.asteroids++;
  state.events.push({ kind: 'asteroid-broke', body: asteroid, points: award(state, tuning.asteroidPoints) });
  const size = asteroid.size * tuning.fragmentRatio;
  if (size < tuning.minimumSize) {
    if (random.chance(tuning.giftChance)) dropGift(state, asteroid);
    return;
  }
  const firstHeading = random.between(0, TURN);
  for (let i = 0; i < tuning.fragmentCount; i++) {
    const heading = firstHeading + (i * TURN) / tuning.fragmentCount;
    const fragment = createAsteroid(state, asteroid, size, heading, tuning.fragmentSpeed);
    fragment.vx += asteroid.vx;
    fragment.vy += asteroid.vy;
    state.asteroids.push(fragment);
  }
}
