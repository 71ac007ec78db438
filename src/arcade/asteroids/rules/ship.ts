// The ship: Newton's laws, the fuel that limits them, and what a hit does.
import { clamp, cos, sin, TURN } from '../../../core/math.ts';
import { TICK_SECONDS, ticksIn } from '../../../core/time.ts';
import { driftAndSpin } from './space.ts';
import type { Command, Ship, State } from './state.ts';
import { FIELD, type Tuning } from './tuning.ts';

/** The contact points, nose first. None is farther from the next than the smallest asteroid is wide. */
const OUTLINE = [
  { x: 24, y: 0 },
  { x: 4, y: 8 },
  { x: -16, y: 17 },
  { x: -10, y: 0 },
  { x: -16, y: -17 },
  { x: 4, y: -8 },
];

export function createShip(tuning: Tuning): Ship {
  return {
    x: FIELD / 2,
    y: FIELD / 2,
    vx: 0,
    vy: 0,
    angle: -TURN / 4,
    spin: 0,
    size: 24,
    outline: OUTLINE,
    fuel: tuning.tank,
    burning: { main: false, reverse: false, left: false, right: false },
    safeTicks: ticksIn(tuning.safeSecondsAtStart),
    tridentTicks: 0,
    repeatTicks: 0,
  };
}

export function fly({ ship, tuning }: State, { main, reverse, left, right }: Command): void {
  const burn = +main * tuning.mainBurn + +reverse * tuning.reverseBurn + (+left + +right) * tuning.sideBurn;
  const drain = burn - tuning.sunlight;
  // The engines act only for the part of the tick that the fuel lasts.
  const runsOut = drain * TICK_SECONDS > ship.fuel;
  const seconds = runsOut ? ship.fuel / drain : TICK_SECONDS;
  ship.fuel = runsOut ? 0 : clamp(ship.fuel - drain * seconds, 0, tuning.tank);

  const thrust = +main * tuning.mainThrust - +reverse * tuning.reverseThrust;
  ship.vx += cos(ship.angle) * thrust * seconds;
  ship.vy += sin(ship.angle) * thrust * seconds;
  ship.spin = (+right - +left) * tuning.turnsPerSecond * TURN * (seconds / TICK_SECONDS);
  driftAndSpin(ship);

  const lit = seconds > 0;
  ship.burning.main = lit && main;
  ship.burning.reverse = lit && reverse;
  ship.burning.left = lit && left;
  ship.burning.right = lit && right;
}

/** Makes the ship invulnerable for the longer of `seconds` and the time that it has left. */
export function protect(ship: Ship, seconds: number): void {
  ship.safeTicks = Math.max(ship.safeTicks, ticksIn(seconds));
}

export function hurt(state: State): void {
  if (state.ship.safeTicks > 0) return;
  state.lives--;
  protect(state.ship, state.tuning.safeSecondsAfterHit);
  state.events.push({ kind: 'ship-hit' });
}
