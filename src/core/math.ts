// Small pieces of arithmetic that several games use. Angles are in radians.
//
// Each JavaScript engine rounds `Math.sin`, `Math.hypot`, powers and their like in its own way, and
// one last digit is enough to change a game. So the rules use only the four operations, squares, square
// roots and the functions here, which give the same digits everywhere.
import atan from '@stdlib/math-base-special-atan';
import kernelCos from '@stdlib/math-base-special-kernel-cos';
import kernelSin from '@stdlib/math-base-special-kernel-sin';

export const TURN = Math.PI * 2;
export const DEGREE = Math.PI / 180;

const QUARTER = TURN / 4;

/** These come from CommonJS, so a bundle would look each up anew at every call. */
const [arctangent, cosineNearZero, sineNearZero] = [atan, kernelCos, kernelSin];

/**
 * The sine of `angle` plus some quarter turns. The library's own `sin` and `cos` bring an angle within an eighth
 * of a turn exactly, however huge it is, which slows a game by 5% and adds 10 kB. No game needs that.
 */
function wave(angle: number, shift: number): number {
  const quarters = Math.round(angle / QUARTER);
  const rest = angle - quarters * QUARTER;
  const value = (quarters + shift) & 1 ? cosineNearZero(rest, 0) : sineNearZero(rest, 0);
  return (quarters + shift) & 2 ? -value : value;
}

export const sin = (angle: number): number => wave(angle, 0);
export const cos = (angle: number): number => wave(angle, 1);

/** The heading of (x, y), from -π to π. That of (0, 0) is 0. */
export function atan2(y: number, x: number): number {
  if (x === 0) return Math.sign(y) * QUARTER;
  return arctangent(y / x) + (x > 0 ? 0 : y < 0 ? -Math.PI : Math.PI);
}

export interface Vector {
  x: number;
  y: number;
}

/** A vector that is written to on every tick. Engines update its numbers in place, and box those of a plain `{ x, y }`. */
export class MovingVector implements Vector {
  x = 0;
  y = 0;

  constructor(x = 0, y = 0) {
    this.x = x;
    this.y = y;
  }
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

/** The point of the line from `a` to `b` that is nearest to a place. */
export function nearestOnLine(place: Readonly<Vector>, a: Readonly<Vector>, b: Readonly<Vector>): Vector {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const share = clamp(((place.x - a.x) * dx + (place.y - a.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return { x: a.x + dx * share, y: a.y + dy * share };
}

/** Sorts `things` in place by their distance from a point, and returns them. */
export function nearestFirst<Thing extends Readonly<Vector>>(
  from: Readonly<Vector>,
  things: Thing[],
): Thing[] {
  if (things.length < 2) return things;
  const { x, y } = from;
  return things.sort((a, b) => length(a.x - x, a.y - y) - length(b.x - x, b.y - y));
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
