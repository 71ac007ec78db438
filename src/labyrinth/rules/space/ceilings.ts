// How high the ceiling is over each cell: low in corridors, higher in rooms, highest in halls. It follows
// the drawing, so that none moves when a wall falls, and is worked out only where someone asks.
import { type Maze, ROW_SYMBOL } from '../../../../maze-compiler/maze.ts';
import { CEILING } from '../dimensions.ts';

/** A cell is in a room, or a hall, when a square of floor with this side covers it. */
const SQUARE = { room: 3, hall: 7 } as const;
/** The side of the squares of cells that are worked out at once. */
const BLOCK = 8;

/** A lone cell of wall, which stands in a room rather than bounding it. */
function isPillar({ rows }: Maze, x: number, y: number): boolean {
  for (let near = 0; near < 9; near++) {
    const isFloor = rows[y + Math.floor(near / 3) - 1]?.[x + (near % 3) - 1] === ROW_SYMBOL.floor;
    if (isFloor === (near === 4)) return false;
  }
  return true;
}

/** Every game in a maze shares them. */
const HEIGHTS = new WeakMap<Maze, Uint8Array>();

export class Ceilings {
  private readonly maze: Maze;
  /** By cell, and 0 until first asked for. */
  private readonly heights: Uint8Array;

  constructor(maze: Maze) {
    this.maze = maze;
    this.heights = HEIGHTS.get(maze) ?? new Uint8Array(maze.width * maze.height);
    HEIGHTS.set(maze, this.heights);
  }

  /** In cells, over a point of the plan. */
  at(x: number, y: number): number {
    const [column, row] = [Math.floor(x), Math.floor(y)];
    if (this.maze.rows[row]?.[column] !== ROW_SYMBOL.floor) return CEILING.corridor;
    const cell = row * this.maze.width + column;
    if (this.heights[cell] === 0) this.raiseBlock(column - (column % BLOCK), row - (row % BLOCK));
    return this.heights[cell];
  }

  /** Goes by the largest square of floor that ends at each cell in and around the block. */
  private raiseBlock(left: number, top: number): void {
    const { maze, heights } = this;
    const [right, bottom] = [Math.min(left + BLOCK, maze.width) - 1, Math.min(top + BLOCK, maze.height) - 1];
    const raise = (endX: number, endY: number, side: number, height: number): void => {
      for (let y = Math.max(top, endY - side + 1); y <= Math.min(endY, bottom); y++) {
        for (let x = Math.max(left, endX - side + 1); x <= Math.min(endX, right); x++)
          heights[y * maze.width + x] = Math.max(heights[y * maze.width + x], height);
      }
    };
    raise(right, bottom, BLOCK, CEILING.corridor);
    const span = BLOCK + 2 * SQUARE.hall;
    const largest = new Uint8Array(span * span);
    for (let row = 1; row < span; row++) {
      for (let column = 1; column < span; column++) {
        const x = left - SQUARE.hall + column;
        const y = top - SQUARE.hall + row;
        if (maze.rows[y]?.[x] !== ROW_SYMBOL.floor && !isPillar(maze, x, y)) continue;
        const at = row * span + column;
        largest[at] = 1 + Math.min(largest[at - 1], largest[at - span], largest[at - span - 1]);
        if (largest[at] >= SQUARE.hall) raise(x, y, SQUARE.hall, CEILING.hall);
        if (largest[at] >= SQUARE.room) raise(x, y, SQUARE.room, CEILING.room);
      }
    }
  }
}
