// Movement and distance on a field that wraps.
import { atan2, length, type Vector } from '../../../core/math.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import type { Body, Mover } from './state.ts';
import { FIELD } from './tuning.ts';

export function wrap(coordinate: number): number {
  return coordinate - FIELD * Math.floor(coordinate / FIELD);
}

/** The shortest way from one coordinate on the field to another, which may cross an edge. */
export function gap(from: number, to: number): number {
  const direct = to - from;
  return direct >= FIELD / 2 ? direct - FIELD : direct < -FIELD / 2 ? direct + FIELD : direct;
}

export function separation(a: Readonly<Vector>, b: Readonly<Vector>): number {
  return length(gap(a.x, b.x), gap(a.y, b.y));
}

export function drift(mover: Mover): void {
  mover.x = wrap(mover.x + mover.vx * TICK_SECONDS);
  mover.y = wrap(mover.y + mover.vy * TICK_SECONDS);
}

export function driftAndSpin(body: Body): void {
  drift(body);
  body.angle += body.spin * TICK_SECONDS;
}

/** Seconds until a shot that leaves `from` at `speed`, on top of its velocity, can meet `target`. */
export function interceptSeconds(from: Mover, target: Mover, speed: number): number {
  const x = gap(from.x, target.x);
  const y = gap(from.y, target.y);
  const vx = target.vx - from.vx;
  const vy = target.vy - from.vy;
  // The first root of |position + velocity × t| = speed × t, in the form that never divides by zero.
  const receding = x * vx + y * vy;
  const squared = x * x + y * y;
  const divisor = Math.sqrt(receding ** 2 + (speed ** 2 - vx * vx - vy * vy) * squared) - receding;
  return divisor > 0 ? squared / divisor : Infinity;
}

/** The heading from `from` to `target` as they will stand in `seconds`. */
export function headingAhead(from: Mover, target: Mover, seconds: number): number {
  return atan2(
    gap(from.y, target.y) + (target.vy - from.vy) * seconds,
    gap(from.x, target.x) + (target.vx - from.vx) * seconds,
  );
}
