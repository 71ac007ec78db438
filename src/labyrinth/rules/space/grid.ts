// Moves between the three ways to name a place: a point, a cell's column and row, and a cell's index.
import type { Cell } from '../../../../maze-compiler/maze.ts';
import { clamp, type Vector } from '../../../core/math.ts';

interface Grid {
  readonly width: number;
}

/** The steps to a cell's four neighbours, a quarter turn apart, starting from heading 0. */
export const SIDES: readonly Cell[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/** The index of a cell, or of the cell that holds a point. */
export function indexOf(grid: Grid, at: Readonly<Vector>): number {
  return (at.y | 0) * grid.width + (at.x | 0);
}

export function centreOf(cell: Cell): Vector {
  return { x: cell.x + 0.5, y: cell.y + 0.5 };
}

/** The point of a cell that is nearest to `point`. */
export function nearestIn(cell: Cell, point: Readonly<Vector>): Vector {
  return { x: clamp(point.x, cell.x, cell.x + 1), y: clamp(point.y, cell.y, cell.y + 1) };
}

/** The centre of the cell with this index. */
export function centreAt({ width }: Grid, index: number): Vector {
  return { x: (index % width) + 0.5, y: Math.floor(index / width) + 0.5 };
}

/** Moves `point` to the centre of the cell with this index, and returns it. */
export function placeAt(point: Vector, grid: Grid, index: number): Vector {
  point.x = (index % grid.width) + 0.5;
  point.y = Math.floor(index / grid.width) + 0.5;
  return point;
}

export function moveTo(point: Vector, to: Readonly<Vector>): void {
  point.x = to.x;
  point.y = to.y;
}
