// For a piece that is modelled as one face of its cell, and drawn on each side that shows.
import type { Cell } from '../../../../maze-compiler/maze.ts';
import { TILE } from '../../../../maze-compiler/terrain.ts';
import { TURN, type Vector } from '../../../core/math.ts';
import { centreOf, indexOf, SIDES } from '../../rules/space/grid.ts';
import type { ActorContext } from '../actors/actor-context.ts';
import type { Placement } from '../actors/placement.ts';

/** If this side of a solid cell shows, turns `root` to face out of it, and returns the middle of the floor before it. */
export function face(
  { eye, inView, world }: ActorContext,
  cell: Cell,
  side: number,
  root: Placement,
): Vector | undefined {
  const out = SIDES[side];
  const { x, y } = centreOf(cell);
  const tile = world.terrain.tiles[indexOf(world.terrain, cell) + out.y * world.terrain.width + out.x];
  const facesEye = (eye.x - x) * out.x + (eye.y - y) * out.y > 0.3;
  if (tile !== TILE.floor || !facesEye || !inView(x + out.x * 0.6, y + out.y * 0.6)) return undefined;
  root.stand(x, y, 0, (side * TURN) / 4);
  return { x: x + out.x, y: y + out.y };
}
