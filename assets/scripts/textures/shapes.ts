// Shapes to paint with. Each gives the distance in texels from a point to its outline, negative
// inside, so that it can be bevelled, outlined and combined.
import { clamp, lerp, TURN } from '../../../src/core/math.ts';
import { readPoints } from '../points.ts';
import type { Field } from './noise.ts';

export type Shape = Field;

export const EVERYWHERE: Shape = () => -100;

export function rect(left: number, top: number, width: number, height: number, rounding = 0): Shape {
  return (x, y) => {
    const dx = Math.abs(x - left - width / 2) - width / 2 + rounding;
    const dy = Math.abs(y - top - height / 2) - height / 2 + rounding;
    return Math.hypot(Math.max(dx, 0), Math.max(dy, 0)) + Math.min(Math.max(dx, dy), 0) - rounding;
  };
}

/** A stripe across the whole picture. */
export function band(top: number, height: number): Shape {
  return (_, y) => Math.abs(y - top - height / 2) - height / 2;
}

export function disc(centreX: number, centreY: number, radius: number, radiusY = radius): Shape {
  return (x, y) =>
    (Math.hypot((x - centreX) / radius, (y - centreY) / radiusY) - 1) * Math.min(radius, radiusY);
}

export function ring(centreX: number, centreY: number, inner: number, outer: number): Shape {
  return minus(disc(centreX, centreY, outer), disc(centreX, centreY, inner));
}

export function union(...shapes: Shape[]): Shape {
  return (x, y) => shapes.reduce((least, shape) => Math.min(least, shape(x, y)), Infinity);
}

export function both(a: Shape, b: Shape): Shape {
  return (x, y) => Math.max(a(x, y), b(x, y));
}

export function minus(shape: Shape, hole: Shape): Shape {
  return (x, y) => Math.max(shape(x, y), -hole(x, y));
}

export function grown(shape: Shape, texels: number): Shape {
  return (x, y) => shape(x, y) - texels;
}

/** Wears an outline away, or builds it out, by a field. */
export function roughened(shape: Shape, field: Field, texels: number): Shape {
  return (x, y) => shape(x, y) + field(x, y) * texels;
}

/** Moves a shape's origin to a point, then turns and scales it. A negative scale mirrors it. */
export function placed(shape: Shape, atX: number, atY: number, scale = 1, turns = 0): Shape {
  const cos = Math.cos(turns * TURN);
  const sin = Math.sin(turns * TURN);
  const size = Math.abs(scale);
  return (x, y) =>
    shape(((x - atX) * cos + (y - atY) * sin) / scale, ((y - atY) * cos - (x - atX) * sin) / size) * size;
}

/** The right half of a shape, and its reflection about a vertical line. */
export function mirrored(shape: Shape, axis = 0): Shape {
  return (x, y) => shape(axis + Math.abs(x - axis), y);
}

/** Repeats, from side to side, what lies between 0 and `period`. */
export function repeated(shape: Shape, period: number): Shape {
  return (x, y) => shape(x - period * Math.floor(x / period), y);
}

/** Repeats round the origin what lies along the positive x axis. */
export function radial(shape: Shape, count: number): Shape {
  const sector = TURN / count;
  return (x, y) => {
    const angle = Math.atan2(y, x);
    const within = angle - sector * Math.round(angle / sector);
    return shape(Math.hypot(x, y) * Math.cos(within), Math.hypot(x, y) * Math.sin(within));
  };
}

/** Reads points written as in SVG: `x,y x,y`. */
/** A Catmull-Rom curve through the points. A point written twice makes a corner. */
function smooth(points: number[][], closed: boolean): number[][] {
  const count = points.length;
  const at = (index: number): number[] =>
    points[closed ? (index + count) % count : clamp(index, 0, count - 1)];
  const steps = 5;
  return Array.from({ length: (closed ? count : count - 1) * steps + 1 }, (_, step) => {
    const [a, b, c, d] = [-1, 0, 1, 2].map((offset) => at(Math.floor(step / steps) + offset));
    const t = (step % steps) / steps;
    return [0, 1].map(
      (i) =>
        b[i] +
        0.5 *
          t *
          (c[i] - a[i] + t * (2 * a[i] - 5 * b[i] + 4 * c[i] - d[i] + t * (3 * (b[i] - c[i]) + d[i] - a[i]))),
    );
  });
}

/** Straight strokes from point to point, tapering from one width to another. */
export function along(points: number[][], width: number, endWidth = width): Shape {
  return (x, y) => {
    let least = Infinity;
    for (let index = 1; index < points.length; index++) {
      const fromX = points[index - 1][0];
      const fromY = points[index - 1][1];
      const dx = points[index][0] - fromX;
      const dy = points[index][1] - fromY;
      const share = clamp(((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy || 1), 0, 1);
      const radius = lerp(width, endWidth, (index - 1 + share) / (points.length - 1)) / 2;
      least = Math.min(
        least,
        Math.sqrt((x - fromX - dx * share) ** 2 + (y - fromY - dy * share) ** 2) - radius,
      );
    }
    return least;
  };
}

function enclosed(points: number[][]): Shape {
  const outline = along(points, 0);
  return (x, y) => {
    let inside = false;
    for (let index = 1; index < points.length; index++) {
      const [a, b] = [points[index - 1], points[index]];
      if (a[1] > y !== b[1] > y && x < lerp(a[0], b[0], (y - a[1]) / (b[1] - a[1]))) inside = !inside;
    }
    return inside ? -outline(x, y) : outline(x, y);
  };
}

export function line(points: string, width: number, endWidth = width): Shape {
  return along(readPoints(points), width, endWidth);
}

export function curve(points: string, width: number, endWidth = width): Shape {
  return along(smooth(readPoints(points), false), width, endWidth);
}

export function polygon(points: string): Shape {
  return enclosed([...readPoints(points), readPoints(points)[0]]);
}

export function blob(points: string): Shape {
  return enclosed(smooth(readPoints(points), true));
}
