// Finds the living guardians near a point without looking at the rest. The maze is cut into squares,
// and each square keeps a list of the guardians in it.
import type { Terrain } from '../../../../maze-compiler/terrain.ts';
import { truncate } from '../../../core/lists.ts';
import type { Guardian } from '../guardians/guardian.ts';

/** A square's side is 2 to this power, in cells. */
const SHIFT = 2;

const isWithin = (guardian: Guardian, x: number, y: number, radius: number): boolean =>
  (guardian.x - x) ** 2 + (guardian.y - y) ** 2 <= radius * radius;

export class Crowd {
  private readonly columns: number;
  private readonly rows: number;
  private readonly guardians: readonly Guardian[];
  /** By square: the guardians in it, once there has been one. */
  private readonly squares: (Guardian[] | undefined)[];
  /** By id: the list that it is in. */
  private readonly homes: (Guardian[] | undefined)[] = [];

  constructor(terrain: Terrain, guardians: readonly Guardian[]) {
    this.columns = (terrain.width >> SHIFT) + 1;
    this.guardians = guardians;
    this.rows = (terrain.height >> SHIFT) + 1;
    this.squares = Array.from({ length: this.columns * this.rows });
    for (const guardian of guardians) this.update(guardian);
  }

  /** To be called after a guardian has moved. */
  update(guardian: Guardian): void {
    const square = (this.squares[(guardian.y >> SHIFT) * this.columns + (guardian.x >> SHIFT)] ??= []);
    if (square === this.homes[guardian.id]) return;
    this.remove(guardian);
    square.push(guardian);
    this.homes[guardian.id] = square;
  }

  remove(guardian: Guardian): void {
    const home = this.homes[guardian.id];
    home?.splice(home.indexOf(guardian), 1);
    this.homes[guardian.id] = undefined;
  }

  /** Fills `found` with the living guardians within `radius` of a point, and returns it. */
  near(x: number, y: number, radius: number, found: Guardian[]): Guardian[] {
    const left = Math.max(0, (x - radius) >> SHIFT);
    const right = Math.min(this.columns - 1, (x + radius) >> SHIFT);
    const bottom = Math.min(this.rows - 1, (y + radius) >> SHIFT);
    const top = Math.max(0, (y - radius) >> SHIFT);
    // Over a wide reach, a small garrison is quicker to go through than the squares.
    if ((right - left) * (bottom - top) > this.guardians.length) {
      truncate(found, 0);
      for (const guardian of this.guardians)
        if (this.homes[guardian.id] && isWithin(guardian, x, y, radius)) found.push(guardian);
      return found;
    }
    let count = 0;
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const square = this.squares[row * this.columns + column];
        if (square === undefined) continue;
        for (const guardian of square) if (isWithin(guardian, x, y, radius)) found[count++] = guardian;
      }
    }
    truncate(found, count);
    return found;
  }
}
