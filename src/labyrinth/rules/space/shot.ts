// Where a straight line in space meets the maze and the bodies in it.
import { BLOCKS, type Terrain, TILE_NAMES } from '../../../../maze-compiler/terrain.ts';
import { cos, length, sin } from '../../../core/math.ts';
import type { Body } from '../body.ts';
import { CEILING, CRATE_HEIGHT, JAR_HEIGHT } from '../dimensions.ts';
import type { Point, Surface, Trace } from '../events.ts';
import type { Ceilings } from './ceilings.ts';
import { castRay, type RayHit } from './sight.ts';

/** No shot goes farther than this many cells. */
const RANGE = 80;
/** Cells by which a ray is moved on, to be just inside the cell whose edge it has met. */
const HAIR = 1e-6;

/** The tiles that a shot can pass over. */
const TOPS: Partial<Record<Surface, number>> = { crate: CRATE_HEIGHT, jar: JAR_HEIGHT };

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
export function strikeMaze(
  { terrain, ceilings }: { terrain: Terrain; ceilings: Ceilings },
  ray: Ray,
): Impact {
  const { from, direction } = ray;
  const impact = (
    distance: number,
    surface: Surface,
    x: number,
    y: number,
    z: number,
    cell = -1,
  ): Impact => ({
    from,
    to: pointOn(ray, distance),
    surface,
    normal: { x, y, z },
    distance,
    cell,
  });
  const toHeight = (z: number): number => (direction.z === 0 ? Infinity : (z - from.z) / direction.z);
  const toFloor = direction.z < 0 ? toHeight(0) : Infinity;
  let end = impact(Math.min(RANGE, toFloor), toFloor < RANGE ? 'floor' : 'air', 0, 0, 1);

  const obstacle: RayHit = { cell: -1, normalX: 0, normalY: 0 };
  for (let travelled = 0; end.cell < 0; travelled += HAIR) {
    const start = pointOn(ray, travelled);
    const share = castRay(terrain, start.x, start.y, end.to.x, end.to.y, obstacle, BLOCKS.shots);
    if (share > 1) break;
    travelled += share * (end.distance - travelled);
    const surface = TILE_NAMES[terrain.tiles[obstacle.cell]];
    if (pointOn(ray, travelled).z <= (TOPS[surface] ?? Infinity))
      end = impact(travelled, surface, obstacle.normalX, obstacle.normalY, 0, obstacle.cell);
  }

  // Above the lowest ceiling, each cell's own may stop it, or the wall that steps down to the next one's.
  for (let travelled = toHeight(CEILING.corridor); direction.z > 0 && travelled < end.distance;) {
    const { x, y } = pointOn(ray, travelled + HAIR);
    const [acrossX, acrossY] = [toEdge(x, direction.x), toEdge(y, direction.y)];
    const toCeiling = toHeight(ceilings.at(x, y));
    travelled += HAIR + Math.min(acrossX, acrossY);
    if (toCeiling < Math.min(travelled, end.distance)) return impact(toCeiling, 'ceiling', 0, 0, -1);
    const next = pointOn(ray, travelled + HAIR);
    if (travelled < end.distance && next.z > ceilings.at(next.x, next.y)) {
      const [normalX, normalY] =
        acrossX < acrossY ? [-Math.sign(direction.x), 0] : [0, -Math.sign(direction.y)];
      return impact(travelled, 'wall', normalX, normalY, 0);
    }
  }
  return end;
}

/** How far a ray goes to the edge of its cell, from its coordinate and its direction along one axis. */
function toEdge(place: number, direction: number): number {
  return (direction > 0 ? 1 - (place % 1) : place % 1 || 1) / Math.abs(direction);
}

/** How far along a ray it enters a body's cylinder, by the side or the top. `Infinity` if it misses. */
export function distanceToBody({ from, direction }: Ray, body: Pick<Body, 'x' | 'y' | 'shape'>): number {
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
