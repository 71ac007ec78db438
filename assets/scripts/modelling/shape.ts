// A piece of painted geometry, and the ways to move, copy and join pieces. Lengths are in hundredths
// of a cell and angles in degrees; x is to the model's right, y up and z ahead.
import { DEGREE } from '../../../src/core/math.ts';
import type { Paint } from './paints.ts';

export type Point = readonly [number, number, number];

export interface Triangle {
  readonly corners: readonly Point[];
  readonly paint: Paint;
}

export class Shape {
  readonly triangles: readonly Triangle[];

  constructor(triangles: readonly Triangle[]) {
    this.triangles = triangles;
  }

  /** Moves every corner, which also serves to bend or taper. */
  warp(move: (point: Point) => Point): Shape {
    return new Shape(this.triangles.map(({ corners, paint }) => ({ corners: corners.map(move), paint })));
  }

  at(dx: number, dy: number, dz: number): Shape {
    return this.warp(([x, y, z]) => [x + dx, y + dy, z + dz]);
  }

  scale(sx: number, sy = sx, sz = sx): Shape {
    const scaled = this.warp(([x, y, z]) => [x * sx, y * sy, z * sz]);
    return sx * sy * sz < 0 ? scaled.insideOut() : scaled;
  }

  /** Tips the top forward: at 90, what stood upright points ahead. */
  pitch(degrees: number): Shape {
    const [cos, sin] = circlePoint(degrees);
    return this.warp(([x, y, z]) => [x, y * cos - z * sin, y * sin + z * cos]);
  }

  /** Turns the front to the right. */
  yaw(degrees: number): Shape {
    const [cos, sin] = circlePoint(degrees);
    return this.warp(([x, y, z]) => [x * cos + z * sin, y, z * cos - x * sin]);
  }

  /** Tips the top to the right. */
  roll(degrees: number): Shape {
    const [cos, sin] = circlePoint(degrees);
    return this.warp(([x, y, z]) => [x * cos + y * sin, y * cos - x * sin, z]);
  }

  /** This and its mirror image on the other side. */
  paired(): Shape {
    return join(this, this.scale(-1, 1, 1));
  }

  /** Copies spaced evenly around the upright axis. */
  around(count: number): Shape {
    return repeat(count, (index) => this.yaw((360 * index) / count));
  }

  insideOut(): Shape {
    return new Shape(this.triangles.map(({ corners, paint }) => ({ corners: corners.toReversed(), paint })));
  }
}

export function circlePoint(degrees: number): [cos: number, sin: number] {
  return [Math.cos(degrees * DEGREE), Math.sin(degrees * DEGREE)];
}

export function join(...shapes: Shape[]): Shape {
  return new Shape(shapes.flatMap((shape) => shape.triangles));
}

export function repeat(count: number, make: (index: number) => Shape): Shape {
  return join(...Array.from({ length: count }, (_, index) => make(index)));
}
