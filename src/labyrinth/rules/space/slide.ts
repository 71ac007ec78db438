// Moves a round body over the grid. It slides along walls and rolls round their corners.
import { BLOCKS, type Terrain } from '../../../../maze-compiler/terrain.ts';
import { length, type Vector } from '../../../core/math.ts';

/** Moves `body` by (dx, dy) as far as walls allow. `radius` is under half a cell. */
export function slide(terrain: Terrain, body: Vector, radius: number, dx: number, dy: number): void {
  // A step shorter than the radius cannot carry the centre into a wall.
  const steps = Math.floor((Math.abs(dx) + Math.abs(dy)) / (0.99 * radius)) + 1;
  for (let step = 0; step < steps; step++) {
    body.x += dx / steps;
    body.y += dy / steps;
    pushOut(terrain, body, radius);
  }
}

/** Only the nearest corner of the body's cell, and the two sides that meet there, can be touched. */
function pushOut({ tiles, width }: Terrain, body: Vector, radius: number): void {
  const cornerX = Math.round(body.x);
  const cornerY = Math.round(body.y);
  const towardX = cornerX > body.x ? 1 : -1;
  const towardY = cornerY > body.y ? 1 : -1;
  const cell = (body.y | 0) * width + (body.x | 0);
  const solidX = BLOCKS.walking[tiles[cell + towardX]] !== 0;
  const solidY = BLOCKS.walking[tiles[cell + towardY * width]] !== 0;
  if (solidX && Math.abs(cornerX - body.x) < radius) body.x = cornerX - towardX * radius;
  if (solidY && Math.abs(cornerY - body.y) < radius) body.y = cornerY - towardY * radius;
  if (solidX || solidY || BLOCKS.walking[tiles[cell + towardX + towardY * width]] === 0) return;
  const gap = length(body.x - cornerX, body.y - cornerY);
  if (gap >= radius) return;
  body.x = cornerX + ((body.x - cornerX) * radius) / gap;
  body.y = cornerY + ((body.y - cornerY) * radius) / gap;
}
