// Where a piece's model stands in its cell: as a face on each side that shows, or with its back to a wall.
import { type Cell, type Maze, ROW_SYMBOL } from '../../../../maze-compiler/maze.ts';
import { BLOCKS, type Terrain } from '../../../../maze-compiler/terrain.ts';
import { TURN, type Vector } from '../../../core/math.ts';
import { centreOf, SIDES } from '../../rules/space/grid.ts';
import type { ActorContext } from '../actors/actor-context.ts';
import type { Placement } from '../actors/placement.ts';
import { isMasonry } from '../scenery/visible-cells.ts';

/** Cells from the middle of a cell to the origin of what stands against its wall. */
const SET_BACK = 0.34;

export function beside({ x, y }: Cell, side: number): Cell {
  return { x: x + SIDES[side % 4].x, y: y + SIDES[side % 4].y };
}

export const tileOf = ({ tiles, width }: Terrain, { x, y }: Cell): number => tiles[y * width + x];

export const isGround = ({ rows }: Maze, { x, y }: Cell): boolean => rows[y][x] === ROW_SYMBOL.floor;

/**
 * Whether a piece that fills its cell has a face on this side. It has none against masonry, nor against its own
 * kind, so that several in a row make one, in a wall of any thickness or in none.
 */
export function hasFace(terrain: Terrain, cell: Cell, side: number): boolean {
  const other = tileOf(terrain, beside(cell, side));
  return !BLOCKS.walking[other] || (other !== tileOf(terrain, cell) && !isMasonry(other));
}

export function facesEye({ eye }: ActorContext, cell: Cell, side: number): boolean {
  return (eye.x - cell.x - 0.5) * SIDES[side].x + (eye.y - cell.y - 0.5) * SIDES[side].y > 0.3;
}

/** Turns `root` to face out of one side of a cell, and returns the place whose light falls on that face. */
export function standAsFace(root: Placement, cell: Cell, side: number): Vector {
  const { x, y } = centreOf(cell);
  root.stand(x, y, 0, (side * TURN) / 4);
  return { x: x + SIDES[side].x * 0.9, y: y + SIDES[side].y * 0.9 };
}

function isWall({ rows }: Maze, cell: Cell, side: number): boolean {
  const { x, y } = beside(cell, side);
  return rows[y][x] === ROW_SYMBOL.wall || rows[y][x] === ROW_SYMBOL.post;
}

/** The side of a cell on which a thing should have its back to a wall, or -1. In a recess, that is the far end. */
export function backingOf(maze: Maze, cell: Cell): number {
  let backing = -1;
  for (let side = SIDES.length - 1; side >= 0; side--) {
    if (!isWall(maze, cell, side)) continue;
    if (!isWall(maze, cell, side + 2)) return side;
    backing = Math.max(backing, side);
  }
  return backing;
}

/** Stands a thing that nobody bumps into against a wall. With none, it faces the way that the hunter comes from. */
export function standAside(root: Placement, maze: Maze, cell: Cell): Placement {
  const { x, y } = centreOf(cell);
  const side = backingOf(maze, cell);
  if (side >= 0) return root.stand(x, y, 0, ((side + 2) * TURN) / 4).move(0, 0, -SET_BACK);
  const quarters = Math.atan2(maze.hunter.y - cell.y, maze.hunter.x - cell.x) / (TURN / 4);
  return root.stand(x, y, 0, (Math.round(quarters) * TURN) / 4);
}
