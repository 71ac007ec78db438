// The closed solids that models are assembled from. Profiles are written as in an SVG polyline.
import earcut from 'earcut';
import { readPoints } from '../points.ts';
import type { Paint } from './paints.ts';
import { circlePoint, type Point, Shape } from './shape.ts';

function cross(a: Point, b: Point): Point {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

function unit([x, y, z]: Point): Point {
  const size = Math.hypot(x, y, z);
  return [x / size, y / size, z / size];
}

/** Skins a row of rings and closes both ends with `cap`, triples of indices into a ring. */
function loft(paint: Paint, rings: Point[][], cap?: number[][]): Shape {
  const first = rings[0];
  const last = rings[rings.length - 1];
  const faces = rings.slice(1).flatMap((to, index) => {
    const from = rings[index];
    return to.flatMap((_, side) => {
      const next = (side + 1) % to.length;
      return [
        [from[side], from[next], to[next]],
        [from[side], to[next], to[side]],
      ];
    });
  });
  if (String(first) !== String(last)) {
    for (const ends of cap ?? first.slice(2).map((_, side) => [0, side + 1, side + 2])) {
      faces.push(ends.map((side) => first[side]).toReversed());
      faces.push(ends.map((side) => last[side]));
    }
  }
  // The sign of the volume tells whether the faces look outward, whichever way the profile ran.
  const volume = faces.reduce(
    (sum, [a, b, c]) => cross(b, c).reduce((total, part, axis) => total + part * a[axis], sum),
    0,
  );
  const shape = new Shape(faces.map((corners) => ({ corners, paint })));
  return volume < 0 ? shape.insideOut() : shape;
}

function circle(sides: number): [number, number][] {
  return Array.from({ length: sides }, (_, side) => circlePoint((360 * (side + 0.5)) / sides));
}

/**
 * Turned about the upright axis. Each point is `radius,height`; a third number makes that section an
 * oval of that half depth, and a fourth shifts it forward. A profile that ends where it began is a ring.
 */
export function lathe(paint: Paint, sides: number, profile: string): Shape {
  const rings = readPoints(profile).map(([radius, y, depth = radius, ahead = 0]) =>
    circle(sides).map(([cos, sin]): Point => [radius * sin, y, depth * cos + ahead]),
  );
  return loft(paint, rings);
}

/** The same, about the axis that points ahead. */
export function barrel(paint: Paint, sides: number, profile: string): Shape {
  return lathe(paint, sides, profile).pitch(90);
}

/** A limb, horn or cord through points `x,y,z,radius`. A point with no radius keeps the first one's. */
export function tube(paint: Paint, sides: number, path: string): Shape {
  const points = readPoints(path);
  let across: Point = [0.9, 0.01, 0.02];
  const rings = points.map(([x, y, z, radius = points[0][3]], index) => {
    const before = points[index - 1] ?? points[index];
    const after = points[index + 1] ?? points[index];
    const along = unit([after[0] - before[0], after[1] - before[1], after[2] - before[2]]);
    const up = unit(cross(along, across));
    across = cross(up, along);
    return circle(sides).map(([cos, sin]): Point => {
      const offset = (axis: number): number => radius * (across[axis] * cos + up[axis] * sin);
      return [x + offset(0), y + offset(1), z + offset(2)];
    });
  });
  return loft(paint, rings);
}

/** An `x,y` outline given a thickness. With a `bevel`, both faces are that much smaller all round. */
export function plate(paint: Paint, thickness: number, outline: string, bevel = 0): Shape {
  const points = readPoints(outline);
  const neighbour = (index: number): number[] => points[(index + points.length) % points.length];
  const area = points.reduce((sum, [x, y], i) => sum + x * neighbour(i + 1)[1] - y * neighbour(i + 1)[0], 0);
  if (area < 0) points.reverse();
  const ring = (inset: number, z: number): Point[] =>
    points.map(([x, y], index) => {
      const [ax, ay] = unit([x - neighbour(index - 1)[0], y - neighbour(index - 1)[1], 0]);
      const [bx, by] = unit([neighbour(index + 1)[0] - x, neighbour(index + 1)[1] - y, 0]);
      const mitre = inset / Math.max(0.5, 1 + ax * bx + ay * by);
      return [x - (ay + by) * mitre, y + (ax + bx) * mitre, z];
    });
  const half = thickness / 2;
  const edge = Math.max(0, half - bevel);
  const rings = [ring(bevel, -half), ring(0, -edge), ring(0, edge), ring(bevel, half)];
  const corners = earcut(points.flat());
  const cap = Array.from({ length: corners.length / 3 }, (_, face) => corners.slice(face * 3, face * 3 + 3));
  return loft(paint, rings, cap);
}

/** A plate seen from the side: its outline is `ahead,up`. */
export function fin(paint: Paint, thickness: number, outline: string, bevel = 0): Shape {
  return plate(paint, thickness, outline, bevel).yaw(-90);
}

export function box(paint: Paint, width: number, height: number, depth: number, bevel = 0): Shape {
  const [x, y] = [width / 2, height / 2];
  return plate(paint, depth, `${-x},${-y} ${x},${-y} ${x},${y} ${-x},${y}`, bevel);
}

export function ball(paint: Paint, radius: number, sides = 6): Shape {
  return lathe(paint, sides, '0,-1 0.87,-0.5 0.87,0.5 0,1').scale(radius * 1.1, radius, radius * 1.1);
}

/** A flat hoop about the upright axis, with a ridge on top. */
export function hoop(paint: Paint, sides: number, radius: number, width: number): Shape {
  const [inner, outer] = [radius - width / 2, radius + width / 2];
  return lathe(paint, sides, `${inner},0 ${outer},0 ${radius},${width / 2} ${inner},0`);
}

/** A rivet's head, facing ahead. */
export function stud(paint: Paint, radius: number): Shape {
  return barrel(paint, 4, `${radius},0 0,${radius * 0.8}`);
}
