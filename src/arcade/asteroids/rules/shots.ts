// The ship's gun, and the life of any shot.
import { cos, sin } from '../../../core/math.ts';
import { ticksIn } from '../../../core/time.ts';
import { drift, wrap } from './space.ts';
import type { Shot, State } from './state.ts';

export function pullTrigger(state: State, held: boolean): void {
  const { ship, tuning } = state;
  ship.repeatTicks = held ? ship.repeatTicks - 1 : 0;
  if (!held || ship.repeatTicks > 0) return;
  ship.repeatTicks = ticksIn(tuning.repeatSeconds);
  const wings = ship.tridentTicks > 0 ? 1 : 0;
  for (let prong = -wings; prong <= wings; prong++) shoot(state, ship.angle + prong * tuning.tridentSpread);
  state.events.push({ kind: 'fired' });
}

export function shoot({ ship, tuning, shots }: State, heading: number): void {
  const cosine = cos(heading);
  const sine = sin(heading);
  shots.push({
    x: wrap(ship.x + cosine * tuning.muzzle),
    y: wrap(ship.y + sine * tuning.muzzle),
    vx: ship.vx + cosine * tuning.shotSpeed,
    vy: ship.vy + sine * tuning.shotSpeed,
    ticksLeft: ticksIn(tuning.shotSeconds),
    hit: false,
  });
}

export function moveShots(shots: readonly Shot[]): void {
  for (const shot of shots) {
    drift(shot);
    shot.ticksLeft--;
  }
}

export const hasHit = (shot: Shot): boolean => shot.hit;
export const hasExpired = (thing: { ticksLeft: number }): boolean => thing.ticksLeft <= 0;
