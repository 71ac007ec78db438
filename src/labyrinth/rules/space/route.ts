// The cells that one walker is about to cross, read off a distance field, and its place among them.
import { MovingVector, type Vector } from '../../../core/math.ts';
import type { DistanceField } from './distance-field.ts';
import { indexOf, placeAt } from './grid.ts';
import { WAY, type Ways } from './ways.ts';

/** How far ahead a walker looks for a straight line, and how wide a berth it gives corners, in cells. */
const LOOK_AHEAD = 6;
const CLEARANCE = 0.44;

const ahead = new MovingVector();

export class Route {
  /** It stops short of the field's source. */
  isCut = false;
  /** The cell to make for now, or -1 once there is none left. */
  next = -1;
  private cells: number[] = [];
  private index = 0;

  /** The cell that comes `count` after the next, or the last if there are fewer. */
  beyondNext(count: number): number {
    return this.cells[Math.min(this.index + count, this.cells.length - 1)];
  }

  remaining(): number[] {
    return this.cells.slice(this.index);
  }

  clear(): void {
    this.cells = [];
    this.skipTo(0);
    this.isCut = false;
  }

  /** Follows `field` from a cell that it has reached, for at most `steps` cells. */
  trace(field: DistanceField, from: number, steps: number): void {
    this.cells = field.wayFrom(from, steps);
    this.isCut = this.cells.length === steps;
    this.skipTo(0);
  }

  /** Moves on if the walker has come to the next cell. A teleporter's pad counts once it has worked. */
  follow(ways: Ways, walker: Readonly<Vector>): void {
    const { next } = this;
    if (next >= 0 && next === indexOf(ways, walker) && ways.landing(next) === next)
      this.skipTo(this.index + 1);
  }

  /** Moves on if the route meant to take this teleporter, and is otherwise void. */
  teleported(pad: number): void {
    if (this.next === pad) this.skipTo(this.index + 1);
    else this.clear();
  }

  /** Skips the cells that a straight line makes needless, which turns a staircase into a stride. */
  straighten(ways: Ways, walker: Readonly<Vector>): void {
    const { cells } = this;
    for (; this.index + 1 < cells.length; this.skipTo(this.index + 1)) {
      if (ways.tiles[cells[this.index]] !== WAY.open || ways.tiles[cells[this.index + 1]] !== WAY.open)
        return;
      placeAt(ahead, ways, cells[this.index + 1]);
      if ((ahead.x - walker.x) ** 2 + (ahead.y - walker.y) ** 2 > LOOK_AHEAD ** 2) return;
      if (!ways.isStraight(walker, ahead, CLEARANCE)) return;
    }
  }

  private skipTo(index: number): void {
    this.index = index;
    this.next = index < this.cells.length ? this.cells[index] : -1;
  }
}
