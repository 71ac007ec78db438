// The cells that one walker is about to cross, read off a distance field, and its place among them.
import type { Vector } from '../../../core/math.ts';
import type { DistanceField } from './distance-field.ts';
import { indexOf, placeAt } from './grid.ts';
import { WAY, type Ways } from './ways.ts';

/** The most cells that a route holds. */
export const ROUTE_LENGTH = 64;

/** How far ahead a walker looks for a straight line, and how wide a berth it gives corners, in cells. */
const LOOK_AHEAD = 6;
const CLEARANCE = 0.44;

const ahead: Vector = { x: 0.5, y: 0.5 };

export class Route {
  private readonly cells = new Int32Array(ROUTE_LENGTH);
  private length = 0;
  private index = 0;

  /** The cell to make for now, or -1 once there is none left. */
  get next(): number {
    return this.index < this.length ? this.cells[this.index] : -1;
  }

  get last(): number {
    return this.length > 0 ? this.cells[this.length - 1] : -1;
  }

  /** The cell that comes `count` after the next, or the last if there are fewer. */
  beyondNext(count: number): number {
    return this.cells[Math.min(this.index + count, this.length - 1)];
  }

  remaining(): number[] {
    return [...this.cells.subarray(this.index, this.length)];
  }

  clear(): void {
    this.length = this.index = 0;
  }

  /** Follows `field` from a cell that it has reached, for at most `steps` cells. */
  trace(ways: Ways, field: DistanceField, from: number, steps = ROUTE_LENGTH): void {
    const { cells } = this;
    const { source } = field;
    let length = 0;
    for (let cell = from; cell !== source && length < steps; length++) {
      const entered = (cells[length] = field.stepFrom(cell));
      cell = entered === source ? entered : ways.landing(entered);
    }
    this.length = length;
    this.index = 0;
  }

  /** Moves on if the walker has come to the next cell. A teleporter's pad counts once it has worked. */
  follow(ways: Ways, walker: Readonly<Vector>): void {
    const cell = indexOf(ways, walker);
    if (this.next === cell && ways.landing(cell) === cell) this.index++;
  }

  /** Moves on if the route meant to take this teleporter, and is otherwise void. */
  teleported(pad: number): void {
    if (this.next === pad) this.index++;
    else this.clear();
  }

  /** Skips the cells that a straight line makes needless, which turns a staircase into a stride. */
  straighten(ways: Ways, walker: Readonly<Vector>): void {
    const { cells } = this;
    for (; this.index + 1 < this.length; this.index++) {
      if (ways.tiles[cells[this.index]] !== WAY.open || ways.tiles[cells[this.index + 1]] !== WAY.open)
        return;
      placeAt(ahead, ways, cells[this.index + 1]);
      if ((ahead.x - walker.x) ** 2 + (ahead.y - walker.y) ** 2 > LOOK_AHEAD ** 2) return;
      if (!ways.isStraight(walker, ahead, CLEARANCE)) return;
    }
  }
}
