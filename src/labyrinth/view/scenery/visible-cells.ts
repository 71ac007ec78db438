// Finds the cells that the eye can see any part of. Fans of rays sweep outward over the grid, a row at
// a time, and each wall cuts its shadow out of them. Whole fans rather than single rays leave no
// sliver unseen, and the cost is that of the cells found, whatever the size of the maze.
import { PIECES } from '../../../../maze-compiler/pieces.ts';
import { type Terrain, TILE_NAMES } from '../../../../maze-compiler/terrain.ts';
import { angleBetween, TURN } from '../../../core/math.ts';
import { SIDES } from '../../rules/space/grid.ts';
import type { Wedge } from './wedge.ts';

/** Marks wrap round a square of this side, which must be more than twice the range. */
const WRAP = 128;
/** Fans thinner than this slope are the seam between two walls that meet diagonally. */
const SEAM = 1e-7;

const MASONRY = TILE_NAMES.map((name) => ['wall', 'cracked'].includes(PIECES[name].ground));

/** Whether a tile is built as a wall. Only those hide what is behind: any other has a look of its own, with gaps. */
export function isMasonry(tile: number): boolean {
  return MASONRY[tile];
}

const slotOf = (column: number, row: number): number => (row & (WRAP - 1)) * WRAP + (column & (WRAP - 1));

export class VisibleCells {
  /** The indexes of the first `count` are the open cells in view, nearest first. */
  readonly cells = new Int32Array(WRAP * WRAP);
  count = 0;
  private readonly terrain: Terrain;
  private readonly range: number;
  private readonly seenIn = new Uint32Array(WRAP * WRAP);
  /** For each cell in view, the least and the greatest turn from the heading at which rays reach it. */
  private readonly turns = { least: new Float64Array(WRAP * WRAP), greatest: new Float64Array(WRAP * WRAP) };
  private heading = 0;
  private search = 0;
  /** A queue of fans, four numbers each: side, row, and least and greatest slope. */
  private readonly fans = new Float64Array(WRAP * WRAP * 2);
  private queued = 0;

  constructor(terrain: Terrain, range: number) {
    this.terrain = terrain;
    this.range = range;
  }

  /** Looks from a point, up to `halfAngle` radians either side of `heading`. */
  find(x: number, y: number, heading: number, halfAngle: number): void {
    this.search++;
    this.count = this.queued = 0;
    this.heading = heading;
    this.mark(x | 0, y | 0, -TURN / 2, TURN / 2);
    for (let side = 0; side < SIDES.length; side++) {
      const turn = angleBetween((side * TURN) / 4, heading);
      const wide = halfAngle > TURN / 4;
      const from = wide ? -TURN / 8 : Math.max(turn - halfAngle, -TURN / 8);
      const to = wide ? TURN / 8 : Math.min(turn + halfAngle, TURN / 8);
      if (from < to) this.enqueue(side, 0, Math.tan(from), Math.tan(to));
    }
    for (let fan = 0; fan < this.queued; fan += 4) this.sweep(fan, x, y);
  }

  /** Whether a cell within range of the eye is in view. */
  has(column: number, row: number): boolean {
    return this.seenIn[slotOf(column, row)] === this.search;
  }

  /** Opens a wedge just wide enough for every ray that reaches a cell in view. */
  aim(wedge: Wedge, column: number, row: number): void {
    const { heading, turns } = this;
    const slot = slotOf(column, row);
    wedge.open(column, row, heading + turns.least[slot], heading + turns.greatest[slot]);
  }

  /** Marks the cells of one row that a fan crosses, and queues what is left of it for the next row. */
  private sweep(fan: number, x: number, y: number): void {
    const { fans, range } = this;
    const { tiles, width, height } = this.terrain;
    const side = fans[fan];
    const row = fans[fan + 1];
    let least = fans[fan + 2];
    const greatest = fans[fan + 3];
    const ahead = SIDES[side];
    const right = SIDES[(side + 1) % 4];
    // The eye's place within its cell, from 0 to 1 in the fan's own directions.
    const depth = 0.5 + ((x % 1) - 0.5) * ahead.x + ((y % 1) - 0.5) * ahead.y;
    const across = 0.5 + ((x % 1) - 0.5) * right.x + ((y % 1) - 0.5) * right.y;
    const near = Math.max(row - depth, SEAM);
    const far = Math.max(row + 1 - depth, SEAM);
    const reach = Math.ceil(Math.sqrt(range * range - near * near));
    const first = Math.max(Math.floor(across + least * (least < 0 ? far : near)), -reach);
    const last = Math.min(Math.floor(across + greatest * (greatest > 0 ? far : near)), reach);
    const turn = angleBetween(this.heading, (side * TURN) / 4);
    const from = turn + Math.atan(least);
    const to = turn + Math.atan(greatest);
    for (let step = first; step <= last; step++) {
      const cellX = (x | 0) + row * ahead.x + step * right.x;
      const cellY = (y | 0) + row * ahead.y + step * right.y;
      const inside = cellX >= 0 && cellY >= 0 && cellX < width && cellY < height;
      if (inside && !isMasonry(tiles[cellY * width + cellX])) {
        this.mark(cellX, cellY, from, to);
        continue;
      }
      const left = step - across;
      const shadowFrom = left / (left < 0 ? near : far);
      const shadowTo = (left + 1) / (left + 1 > 0 ? near : far);
      this.enqueue(side, row + 1, least, Math.min(shadowFrom, greatest));
      least = Math.max(least, shadowTo);
    }
    this.enqueue(side, row + 1, least, greatest);
  }

  private enqueue(side: number, row: number, least: number, greatest: number): void {
    if (greatest - least < SEAM || row > this.range) return;
    this.fans[this.queued++] = side;
    this.fans[this.queued++] = row;
    this.fans[this.queued++] = least;
    this.fans[this.queued++] = greatest;
  }

  private mark(column: number, row: number, from: number, to: number): void {
    const { least, greatest } = this.turns;
    const slot = slotOf(column, row);
    const isNew = this.seenIn[slot] !== this.search;
    least[slot] = isNew ? from : Math.min(least[slot], from);
    greatest[slot] = isNew ? to : Math.max(greatest[slot], to);
    this.seenIn[slot] = this.search;
    if (isNew) this.cells[this.count++] = row * this.terrain.width + column;
  }
}
