// Small pieces of arithmetic that several games use. Angles are in radians.
//
// Each JavaScript engine rounds `Math.sin`, `Math.hypot`, powers and their like in its own way, and
// one last digit is enough to change a game. So the rules use only the four operations, squares, square
// roots and the functions here, which give the same digits everywhere.
import atan2 from '@stdlib/math-base-special-atan2';
import cos from '@stdlib/math-base-special-cos';
import sin from '@stdlib/math-base-special-sin';

export { atan2, cos, sin };

export const TURN = Math.PI * 2;
export const DEGREE = Math.PI / 180;

export interface Vector {
  x: number;
  y: number;
}

export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}

/** The value a `share` of the way from `from` to `to`. */
export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Moves `value` toward `target` by at most `step`. */
export function approach(value: number, target: number, step: number): number {
  return value + clamp(target - value, -step, step);
}

/** The shortest turn from one heading to another, from -π to π. */
export function angleBetween(from: number, to: number): number {
  const turn = to - from;
  return turn - TURN * Math.round(turn / TURN);
}

/** The length of (x, y). */
export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(a: Readonly<Vector>, b: Readonly<Vector>): number {
  return length(b.x - a.x, b.y - a.y);
}

/** The heading that leads from `from` to `to`: 0 along +x, rising toward +y. */
export function headingTo(from: Readonly<Vector>, to: Readonly<Vector>): number {
  return atan2(to.y - from.y, to.x - from.x);
}

/** The middle value, or the mean of the middle two. NaN where there is none. */
export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
