// Sorts the shots into cells, so that a body is tested only against those near it and a tick's cost
// follows the number of objects rather than its square.
import { length } from '../../../core/math.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { sweeps } from './polygon.ts';
import { gap } from './space.ts';
import type { Body, Shot } from './state.ts';
import { FIELD } from './tuning.ts';

/** Cells along a side. A power of two, so that a mask wraps an index. */
const SIDE = 16;
const CELL = FIELD / SIDE;
const NONE = -1;

const cellOf = (coordinate: number): number => Math.floor(coordinate / CELL);
const indexOf = (column: number, row: number): number => (row & (SIDE - 1)) * SIDE + (column & (SIDE - 1));

export class ShotGrid {
  /** Each cell's shots form a chain of indices: the first is here, and each leads to the `next`. */
  private readonly first = new Int32Array(SIDE * SIDE);
  private readonly next: number[] = [];
  private shots: readonly Shot[] = [];
  private topSpeed = 0;

  fill(shots: readonly Shot[]): void {
    this.shots = shots;
    this.topSpeed = 0;
    this.first.fill(NONE);
    for (let i = 0; i < shots.length; i++) {
      const cell = indexOf(cellOf(shots[i].x), cellOf(shots[i].y));
      this.next[i] = this.first[cell];
      this.first[cell] = i;
      this.topSpeed = Math.max(this.topSpeed, length(shots[i].vx, shots[i].vy));
    }
  }

  /** Marks every shot that touched the body during this tick, and says whether any did. */
  markHits(body: Body, shotRadius: number): boolean {
    const reach = body.size + shotRadius + (this.topSpeed + length(body.vx, body.vy)) * TICK_SECONDS;
    let hit = false;
    for (let row = cellOf(body.y - reach); row <= cellOf(body.y + reach); row++) {
      for (let column = cellOf(body.x - reach); column <= cellOf(body.x + reach); column++) {
        for (let i = this.first[indexOf(column, row)]; i !== NONE; i = this.next[i]) {
          const shot = this.shots[i];
          const near = gap(body.x, shot.x) ** 2 + gap(body.y, shot.y) ** 2 <= reach * reach;
          if (near && sweeps(shot, shotRadius, body)) hit = shot.hit = true;
        }
      }
    }
    return hit;
  }
}
