// Where a turned and moved outline lies, and what touches it. All of it holds across the wrap.
import { clamp, cos, length, sin, type Vector } from '../../../core/math.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { gap, separation } from './space.ts';
import type { Body, Mover } from './state.ts';

type Panning = Readonly<Pick<Body, 'x' | 'y' | 'angle'>>;

/** Writes to `out` where a point of an outline lies on the field. */
export function place({ x, y, angle }: Panning, point: Readonly<Vector>, out: Vector): Vector {
  const cosine = cos(angle);
  const sine = sin(angle);
  out.x = x + point.x * cosine - point.y * sine;
  out.y = y + point.x * sine + point.y * cosine;
  return out;
}

const CENTRE = { x: 0, y: 0 };

// Working points, so that a test allocates nothing.
const here = { x: 0, y: 0 };
const before = { x: 0, y: 0 };
const contact = { x: 0, y: 0 };

/** The reverse of `place`, for the way from a body's centre to a point, given the body's turn. */
function turnIntoOutline(point: Vector, cosine: number, sine: number): void {
  const { x, y } = point;
  point.x = x * cosine + y * sine;
  point.y = y * cosine - x * sine;
}

export function contains(body: Body, point: Readonly<Vector>): boolean {
  here.x = gap(body.x, point.x);
  here.y = gap(body.y, point.y);
  turnIntoOutline(here, cos(body.angle), sin(body.angle));
  return encloses(body, here);
}

function encloses(body: Body, { x, y }: Readonly<Vector>): boolean {
  // A ray from a point inside crosses the outline an odd number of times.
  let inside = false;
  let a = body.outline[body.outline.length - 1];
  for (const b of body.outline) {
    if (a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x)) inside = !inside;
    a = b;
  }
  return inside;
}

/** Whether one of the points of the ship's outline lies inside the body. */
export function rams(ship: Body, body: Body): boolean {
  if (separation(ship, body) > ship.size + body.size) return false;
  for (const point of ship.outline) if (contains(body, place(ship, point, contact))) return true;
  return false;
}

/** Whether a disc touched the body anywhere on its way through the latest tick, however fast. */
export function sweeps(disc: Mover, radius: number, body: Body): boolean {
  here.x = gap(body.x, disc.x);
  here.y = gap(body.y, disc.y);
  before.x = here.x - (disc.vx - body.vx) * TICK_SECONDS;
  before.y = here.y - (disc.vy - body.vy) * TICK_SECONDS;
  if (toSegment(CENTRE, before, here) > body.size + radius) return false;
  const cosine = cos(body.angle);
  const sine = sin(body.angle);
  turnIntoOutline(here, cosine, sine);
  turnIntoOutline(before, cosine, sine);
  if (encloses(body, here)) return true;
  let a = body.outline[body.outline.length - 1];
  for (const b of body.outline) {
    if (segmentsWithin(before, here, a, b, radius)) return true;
    a = b;
  }
  return false;
}

function segmentsWithin(a: Vector, b: Vector, c: Vector, d: Vector, reach: number): boolean {
  const sideA = sideOf(c, d, a);
  const sideB = sideOf(c, d, b);
  // Most often the whole path lies well to one side of the edge.
  const clearance = reach ** 2 * ((d.x - c.x) ** 2 + (d.y - c.y) ** 2);
  if (sideA * sideB > 0 && Math.min(sideA ** 2, sideB ** 2) > clearance) return false;
  if (sideA * sideB < 0 && sideOf(a, b, c) * sideOf(a, b, d) < 0) return true;
  // `d` is left out: it is the next edge's `c`.
  return Math.min(toSegment(a, c, d), toSegment(b, c, d), toSegment(c, a, b)) <= reach;
}

/** Its sign tells on which side of the line from `a` to `b` the point lies. */
function sideOf(a: Vector, b: Vector, point: Vector): number {
  return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

function toSegment(point: Vector, a: Vector, b: Vector): number {
  const x = b.x - a.x;
  const y = b.y - a.y;
  const share = clamp(((point.x - a.x) * x + (point.y - a.y) * y) / (x * x + y * y || 1), 0, 1);
  return length(a.x + x * share - point.x, a.y + y * share - point.y);
}
