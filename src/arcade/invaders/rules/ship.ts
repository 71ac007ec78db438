// The player's galley, and how any ship fires.
import { clamp } from '../../../core/math.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { createEntity, isDead } from './entity.ts';
import { halfWidth, type Shape } from './shape.ts';
import type { Command, Ship, State } from './state.ts';
import { HARPOON, TRIDENT } from './things.ts';
import { FIELD } from './tuning.ts';

export function windFactor({ powers, tuning }: State): number {
  return powers.wind > 0 ? tuning.windFactor : 1;
}

export function steer(state: State, { left, right, fire }: Command): void {
  const { ship, tuning } = state;
  const wind = windFactor(state);
  const wanted = ship.x + (+right - +left) * tuning.shipSpeed * wind * TICK_SECONDS;
  const x = clamp(wanted, halfWidth(ship), FIELD.width - halfWidth(ship));
  ship.vx = (x - ship.x) / TICK_SECONDS;
  ship.x = x;
  if (!fire || !canFire(ship)) return;
  state.tally.shots++;
  if (state.powers.trident > 0)
    launch(state, ship, TRIDENT, tuning.tridentLives, -tuning.missileSpeed * wind);
  else launch(state, ship, HARPOON, tuning.missileLives, -tuning.missileSpeed * wind);
}

/** A ship has one live missile at a time. */
export function canFire({ missile }: Ship): boolean {
  return !missile || isDead(missile);
}

/** Fires from the ship's middle. */
export function launch(state: State, ship: Ship, shape: Shape, lives: number, vy: number): void {
  const missile = createEntity(ship.side, shape, ship.x, ship.y, lives);
  missile.vy = vy;
  ship.missile = missile;
  state.missiles.push(missile);
  state.events.push({ kind: 'fired', entity: missile });
}
