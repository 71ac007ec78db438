// Straight lines over the grid, for sight, shots and light alike. A line walks from cell to cell, so
// its cost is its length, whatever the size of the maze.
//
// A solid cell includes its corners: a line that touches one is stopped. So nothing passes through
// the seam where two walls meet diagonally, and a line is clear one way only if it is clear the other.
import { BLOCKS, type Terrain } from '../../../../maze-compiler/terrain.ts';
import type { Vector } from '../../../core/math.ts';

/** Crossings closer than this share of the line count as one, through a corner. */
const CORNER = 1e-9;

/** Where a line was stopped: the cell's index, and the unit normal of the face that it met. */
export interface RayHit {
  cell: number;
  normalX: number;
  normalY: number;
}

/**
 * The share of the way from one point to another at which the first solid cell is met, or `Infinity`
 * if there is none. The cell that the line starts in is not looked at. Fills `obstacle`, when given.
 * `blocks` says by tile which are solid.
 */
export function castRay(
  terrain: Terrain,
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
  obstacle?: RayHit,
  blocks = BLOCKS.sight,
): number {
  const { tiles, width } = terrain;
  const column = fromX | 0;
  const row = fromY | 0;
  const stepX = toX > fromX ? 1 : -1;
  const stepY = toY > fromY ? width : -width;
  // The share of the line that crosses a whole cell, and that reaches the next edge, along each axis.
  const perColumn = 1 / Math.abs(toX - fromX);
  const perRow = 1 / Math.abs(toY - fromY);
  let nextX = toX === fromX ? Infinity : (stepX > 0 ? column + 1 - fromX : fromX - column) * perColumn;
  let nextY = toY === fromY ? Infinity : (stepY > 0 ? row + 1 - fromY : fromY - row) * perRow;
  let cell = row * width + column;
  for (;;) {
    const acrossX = nextX < nextY;
    const share = acrossX ? nextX : nextY;
    if (share > 1) return Infinity;
    const atCorner = Math.abs(nextX - nextY) < CORNER;
    if (atCorner && blocks[tiles[cell + (acrossX ? stepY : stepX)]] !== 0) {
      return stop(obstacle, cell, acrossX ? stepY : stepX, share);
    }
    const step = acrossX ? stepX : stepY;
    if (blocks[tiles[cell + step]] !== 0) return stop(obstacle, cell, step, share);
    cell += step;
    if (acrossX) nextX += perColumn;
    else nextY += perRow;
  }
}

function stop(obstacle: RayHit | undefined, cell: number, step: number, share: number): number {
  if (obstacle) {
    const acrossX = Math.abs(step) === 1;
    obstacle.cell = cell + step;
    obstacle.normalX = acrossX ? -step : 0;
    obstacle.normalY = acrossX ? 0 : -Math.sign(step);
  }
  return share;
}

/** Whether nothing solid lies between two points of the floor. */
export function isClear(terrain: Terrain, fromX: number, fromY: number, toX: number, toY: number): boolean {
  return castRay(terrain, fromX, fromY, toX, toY) > 1;
}

/** Whether nothing that stops a body lies between them. Bars can be seen through, but not walked or reached through. */
export function isUnbarred(terrain: Terrain, from: Readonly<Vector>, to: Readonly<Vector>): boolean {
  return castRay(terrain, from.x, from.y, to.x, to.y, undefined, BLOCKS.walking) > 1;
}
