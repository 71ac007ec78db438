// Small scenes of Asteroids, set up by hand.
import type { Body, Command, Shot, State } from '../../../src/arcade/asteroids/rules/state.ts';
import { createState, step } from '../../../src/arcade/asteroids/rules/step.ts';
import { TUNINGS, type Tuning } from '../../../src/arcade/asteroids/rules/tuning.ts';

const NO_KEYS: Command = { main: false, reverse: false, left: false, right: false, fire: false };

/** A still, square asteroid, `half` pixels from its centre to each side. */
export function square(x: number, y: number, half: number, rest: Partial<Body> = {}): Body {
  const outline = [-1, 1, 1, -1].map((side, i) => ({ x: side * half, y: i < 2 ? -half : half }));
  return { x, y, vx: 0, vy: 0, angle: 0, spin: 0, size: half * Math.SQRT2, outline, ...rest };
}

export function shotAt(x: number, y: number, rest: Partial<Shot> = {}): Shot {
  return { x, y, vx: 0, vy: 0, ticksLeft: 600, hit: false, ...rest };
}

/** Classic, with the ship at (400, 400) facing right. One far asteroid keeps the game going. */
export function scene(asteroids: Body[] = [], changes: Partial<Tuning> = {}): State {
  const state = createState({ ...TUNINGS.classic, ...changes }, 1);
  state.asteroids.splice(0, Infinity, square(700, 90, 5), ...asteroids);
  state.ship.angle = 0;
  return state;
}

export function play(state: State, ticks: number, keys: Partial<Command> = {}) {
  for (let tick = 0; tick < ticks; tick++) step(state, { ...NO_KEYS, ...keys });
  return state;
}
