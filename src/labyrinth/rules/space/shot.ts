// Where a straight line in space meets the maze and the bodies in it.
import { type Terrain, TILE_NAMES } from '../../../../maze-compiler/terrain.ts';
import { cos, length, sin } from '../../../core/math.ts';
import type { Body } from '../body.ts';
import { CEILING, CRATE_HEIGHT } from '../dimensions.ts';
import type { Point, Surface, Trace } from '../events.ts';
import { castRay, type Obstacle } from './sight.ts';

/** No shot goes farther than this many cells. */
const RANGE = 80;

export interface Ray {
  readonly from: Point;
  /** A unit vector. */
  readonly direction: Point;
}

export interface Impact extends Trace {
  /** Cells from the start of the ray. */
  readonly distance: number;
  /** The index of the solid cell that was struck, or -1. */
  readonly cell: number;
}

export function rayFrom(body: Body, heading: number, pitch: number): Ray {
  const level = cos(pitch);
  return {
    from: { x: body.x, y: body.y, z: body.shape.eye },
    direction: { x: cos(heading) * level, y: sin(heading) * level, z: sin(pitch) },
  };
}

export function pointOn({ from, direction }: Ray, distance: number): Point {
  return {
    x: from.x + direction.x * distance,
    y: from.y + direction.y * distance,
    z: from.z + direction.z * distance,
  };
}

/** Where a ray ends if no body is in its way. */
export function strikeMaze(terrain: Terrain, ray: Ray): Impact {
  const { from, direction } = ray;
  const toPlane = direction.z === 0 ? Infinity : ((direction.z > 0 ? CEILING : 0) - from.z) / direction.z;
  const reach = Math.min(RANGE, toPlane);
  const end = pointOn(ray, reach);
  const obstacle: Obstacle = { cell: -1, normalX: 0, normalY: 0 };
  for (let travelled = 0; ;) {
    const start = pointOn(ray, travelled);
    const share = castRay(terrain, start.x, start.y, end.x, end.y, obstacle);
    if (share > 1) break;
    const distance = travelled + share * (reach - travelled);
    const to = pointOn(ray, distance);
    const surface = TILE_NAMES[terrain.tiles[obstacle.cell]];
    if (surface !== 'crate' || to.z <= CRATE_HEIGHT) {
      const normal = { x: obstacle.normalX, y: obstacle.normalY, z: 0 };
      return { from, to, surface, normal, distance, cell: obstacle.cell };
    }
    // It has cleared the top of a stack, and goes on from just inside that cell.
    travelled = distance + 1e-6;
  }
  const surface = toPlane > RANGE ? 'air' : direction.z > 0 ? 'ceiling' : 'floor';
  return {
    from,
    to: end,
    surface,
    normal: { x: 0, y: 0, z: direction.z > 0 ? -1 : 1 },
    distance: reach,
    cell: -1,
  };
}

/** How far along a ray it enters a body's cylinder, by the side or the top. `Infinity` if it misses. */
export function distanceToBody({ from, direction }: Ray, body: Body): number {
  const level = length(direction.x, direction.y);
  const along = ((body.x - from.x) * direction.x + (body.y - from.y) * direction.y) / level;
  const aside = ((body.x - from.x) * direction.y - (body.y - from.y) * direction.x) / level;
  if (Math.abs(aside) > body.shape.radius) return Infinity;
  const halfChord = Math.sqrt(body.shape.radius ** 2 - aside ** 2);
  let enter = Math.max(0, (along - halfChord) / level);
  if (from.z + direction.z * enter > body.shape.height) {
    if (direction.z >= 0) return Infinity;
    enter = (body.shape.height - from.z) / direction.z;
  }
  return enter <= (along + halfChord) / level ? enter : Infinity;
}

/** The trace of a ray that ends in a body. */
export function strikeBody(ray: Ray, distance: number, surface: Surface): Trace {
  const { x, y, z } = ray.direction;
  return { from: ray.from, to: pointOn(ray, distance), surface, normal: { x: -x, y: -y, z: -z } };
}
