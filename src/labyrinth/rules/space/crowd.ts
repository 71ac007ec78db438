// Finds the living guardians near a point without looking at the rest. The maze is cut into squares,
// and each square keeps a linked list of the guardians in it.
import type { Terrain } from '../../../../maze-compiler/terrain.ts';
import type { Guardian } from '../guardians/guardian.ts';

/** A square's side is 2 to this power, in cells. */
const SHIFT = 2;
const NONE = -1;

export class Crowd {
  private readonly guardians: readonly Guardian[];
  private readonly columns: number;
  private readonly rows: number;
  /** By square: the id of the first guardian in it. */
  private readonly first: Int32Array;
  /** By id: the next guardian in the same square, and that square. */
  private readonly next: Int32Array;
  private readonly squares: Int32Array;

  constructor(terrain: Terrain, guardians: readonly Guardian[]) {
    this.guardians = guardians;
    this.columns = (terrain.width >> SHIFT) + 1;
    this.rows = (terrain.height >> SHIFT) + 1;
    this.first = new Int32Array(this.columns * this.rows).fill(NONE);
    this.next = new Int32Array(guardians.length);
    this.squares = new Int32Array(guardians.length).fill(NONE);
    for (const guardian of guardians) this.update(guardian);
  }

  /** To be called after a guardian has moved. */
  update(guardian: Guardian): void {
    const square = (guardian.y >> SHIFT) * this.columns + (guardian.x >> SHIFT);
    if (square === this.squares[guardian.id]) return;
    this.remove(guardian);
    this.next[guardian.id] = this.first[square];
    this.first[square] = guardian.id;
    this.squares[guardian.id] = square;
  }

  remove({ id }: Guardian): void {
    const square = this.squares[id];
    if (square === NONE) return;
    this.squares[id] = NONE;
    let before = this.first[square];
    if (before === id) {
      this.first[square] = this.next[id];
      return;
    }
    while (this.next[before] !== id) before = this.next[before];
    this.next[before] = this.next[id];
  }

  /** Fills `found` with the living guardians within `radius` of a point, and returns it. */
  near(x: number, y: number, radius: number, found: Guardian[]): Guardian[] {
    const left = Math.max(0, (x - radius) >> SHIFT);
    const right = Math.min(this.columns - 1, (x + radius) >> SHIFT);
    const bottom = Math.min(this.rows - 1, (y + radius) >> SHIFT);
    let count = 0;
    for (let row = Math.max(0, (y - radius) >> SHIFT); row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        for (let id = this.first[row * this.columns + column]; id !== NONE; id = this.next[id]) {
          const guardian = this.guardians[id];
          if ((guardian.x - x) ** 2 + (guardian.y - y) ** 2 <= radius * radius) found[count++] = guardian;
        }
      }
    }
    if (found.length !== count) found.length = count;
    return found;
  }
}
