// Finds the things of one list by where they are. It keeps a number for each cell and nothing for each
// thing, so a maze with a thing in every cell costs no more than a bare one.
import type { Cell } from '../../../../maze-compiler/maze.ts';
import type { Vector } from '../../../core/math.ts';
import { indexOf } from './grid.ts';

interface Grid {
  readonly width: number;
  readonly height: number;
}

export class CellIndex<Thing extends Cell> {
  private readonly grid: Grid;
  private readonly things: readonly Thing[];
  /** By cell: the place in `things` of the one that is there, counting from 1, or 0. */
  private readonly places: Int32Array;

  /** No two of `things` may share a cell. */
  constructor(grid: Grid, things: readonly Thing[]) {
    this.grid = grid;
    this.things = things;
    this.places = new Int32Array(things.length > 0 ? grid.width * grid.height : 0);
    things.forEach((thing, place) => (this.places[indexOf(grid, thing)] = place + 1));
  }

  at(cell: number): Thing | undefined {
    const place = this.placeOf(cell);
    return place < 0 ? undefined : this.things[place];
  }

  /** Where in the list the thing in this cell comes, from 0, or -1. */
  placeOf(cell: number): number {
    return this.things.length > 0 ? this.places[cell] - 1 : -1;
  }

  remove(cell: number): void {
    this.places[cell] = 0;
  }

  /** Those at most `reach` columns and rows from the cell that holds a point, in reading order. */
  near(point: Readonly<Vector>, reach: number): Thing[] {
    const found: Thing[] = [];
    if (this.things.length === 0) return found;
    const { width, height } = this.grid;
    const column = Math.floor(point.x);
    const row = Math.floor(point.y);
    for (let y = Math.max(0, row - reach); y <= Math.min(height - 1, row + reach); y++) {
      for (let x = Math.max(0, column - reach); x <= Math.min(width - 1, column + reach); x++) {
        const thing = this.at(y * width + x);
        if (thing) found.push(thing);
      }
    }
    return found;
  }
}
