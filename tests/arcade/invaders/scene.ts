// Small scenes of Invaders, set up by hand.
import { createEntity } from '../../../src/arcade/invaders/rules/entity.ts';
import { readShape } from '../../../src/arcade/invaders/rules/shape.ts';
import type { Command, Side, State } from '../../../src/arcade/invaders/rules/state.ts';
import { createState, step } from '../../../src/arcade/invaders/rules/step.ts';
import { TUNINGS, type Tuning } from '../../../src/arcade/invaders/rules/tuning.ts';
import type { Line } from '../../../src/arcade/invaders/rules/waves.ts';

/** Classic, with a block 600 px wide that neither moves nor fires unless `changes` say so. */
export function scene(lines: Line[] = [[2, 1, 'jellyfish']], changes: Partial<Tuning> = {}): State {
  const waves = [{ width: 600, pace: 1, fury: 1, lines }];
  return createState({ ...TUNINGS.classic, waves, blockSpeed: 0, fireProbability: 0, ...changes }, 1);
}

/** Adds a missile that hangs still. */
export function addMissile(state: State, side: Side, at: { x: number; y: number }, lives = 1, rows = 'W') {
  const missile = createEntity(side, readShape(rows), at.x, at.y, lives);
  state.missiles.push(missile);
  return missile;
}

export function play(state: State, ticks: number, keys: Partial<Command> = {}) {
  for (let tick = 0; tick < ticks; tick++) step(state, { left: false, right: false, fire: false, ...keys });
  return state;
}
