// Walking distances to one cell, shared by all who go there. A walk has eight directions, cuts no
// corner and takes teleporters. The field spreads only as far as it has been asked to, and goes on
// from there at the next question.
//
// This is Dijkstra's search. Steps have only two lengths, so two plain queues, one for each, stay
// sorted by themselves and no heap is needed.
import { WAY, type Ways } from './ways.ts';

/** Whole-number lengths of a step: 99 / 70 is within 0.006% of √2. */
const STRAIGHT = 70;
const DIAGONAL = 99;
const UNREACHED = 0x3fffffff;

/** Cells in the order reached. Those that have left the queue stay in the array, to be wiped later. */
class Queue {
  cells = new Int32Array(1024);
  head = 0;
  tail = 0;

  /** Makes sure that `count` more cells fit. */
  reserve(count: number): void {
    if (this.tail + count <= this.cells.length) return;
    const larger = new Int32Array(this.cells.length * 2);
    larger.set(this.cells);
    this.cells = larger;
  }
}

/** Cells expanded between two checks that the queues have room. */
const BATCH = 256;

export class DistanceField {
  /** The cell that distances are measured to, or -1. */
  source = -1;
  private readonly ways: Ways;
  private readonly lengths: Int32Array;
  private readonly queues = [new Queue(), new Queue()] as const;

  constructor(ways: Ways) {
    this.ways = ways;
    this.lengths = new Int32Array(ways.tiles.length).fill(UNREACHED);
  }

  /** Forgets everything, at a cost in proportion to what was known, and starts from `source`. */
  restart(source: number): this {
    const { lengths } = this;
    for (const queue of this.queues) {
      const { cells, tail } = queue;
      if (tail > lengths.length / 16) lengths.fill(UNREACHED);
      else for (let index = 0; index < tail; index++) lengths[cells[index]] = UNREACHED;
      queue.head = queue.tail = 0;
    }
    this.source = source;
    lengths[source] = 0;
    this.queues[0].cells[this.queues[0].tail++] = source;
    return this;
  }

  /** The walk from `cell` to the source, in cells. `Infinity` if there is none within `limit`. */
  walkFrom(cell: number, limit = Infinity): number {
    const bound = Math.min(UNREACHED - 1, Math.floor(limit * STRAIGHT));
    if (this.ways.tiles[cell] !== WAY.solid) while (this.spread(bound, cell));
    return this.lengths[cell] <= bound ? this.lengths[cell] / STRAIGHT : Infinity;
  }

  /** The open cell within `limit` that scores highest, or -1 if all score `-Infinity`. */
  best(limit: number, score: (cell: number, walk: number) => number): number {
    const bound = Math.min(UNREACHED - 1, Math.floor(limit * STRAIGHT));
    // Cell 0 is a corner of the outer wall, so the search never stops for having reached it.
    while (this.spread(bound, 0));
    let bestCell = -1;
    let bestScore = -Infinity;
    for (const { cells, tail } of this.queues) {
      for (let index = 0; index < tail; index++) {
        const cell = cells[index];
        if (this.lengths[cell] > bound || this.ways.tiles[cell] !== WAY.open) continue;
        const value = score(cell, this.lengths[cell] / STRAIGHT);
        if (value > bestScore) {
          bestScore = value;
          bestCell = cell;
        }
      }
    }
    return bestCell;
  }

  /** The open cells within `limit`, each with its walk. A cell may be listed twice. */
  within(limit: number): { cell: number; walk: number }[] {
    const found: { cell: number; walk: number }[] = [];
    this.best(limit, (cell, walk) => found.push({ cell, walk }));
    return found;
  }

  /** The longest walk to the source from anywhere. */
  longestWalk(): number {
    while (this.spread(UNREACHED - 1, 0));
    const last = this.queues.map(({ cells, tail }) => (tail > 0 ? this.lengths[cells[tail - 1]] : 0));
    return Math.max(...last) / STRAIGHT;
  }

  /** The neighbour to step into on a shortest walk from `cell`, which `walkFrom` must have reached. */
  stepFrom(cell: number): number {
    const { tiles, width } = this.ways;
    const here = this.lengths[cell];
    for (let across = -1; across <= 1; across += 2) {
      if (this.lengthOnEntering(cell + across) + STRAIGHT <= here) return cell + across;
      if (this.lengthOnEntering(cell + across * width) + STRAIGHT <= here) return cell + across * width;
    }
    for (let across = -1; across <= 1; across += 2) {
      for (let down = -width; down <= width; down += 2 * width) {
        if (tiles[cell + across] !== WAY.open || tiles[cell + down] !== WAY.open) continue;
        if (this.lengthOnEntering(cell + across + down) + DIAGONAL <= here) return cell + across + down;
      }
    }
    return cell;
  }

  private lengthOnEntering(cell: number): number {
    return this.lengths[
      this.ways.tiles[cell] === WAY.pad && cell !== this.source ? this.ways.landing(cell) : cell
    ];
  }

  /** Expands one batch of cells. Returns false once `wanted` is settled or `bound` is passed. */
  private spread(bound: number, wanted: number): boolean {
    const { lengths, ways, source } = this;
    const { tiles, width } = ways;
    const bySide = this.queues[0];
    const byCorner = this.queues[1];
    bySide.reserve(4 * BATCH);
    byCorner.reserve(4 * BATCH);
    const sides = bySide.cells;
    const corners = byCorner.cells;
    let { head: sideHead, tail: sideTail } = bySide;
    let { head: cornerHead, tail: cornerTail } = byCorner;
    let left = BATCH;
    for (; left > 0; left--) {
      const sideLength = sideHead < sideTail ? lengths[sides[sideHead]] : UNREACHED;
      const cornerLength = cornerHead < cornerTail ? lengths[corners[cornerHead]] : UNREACHED;
      const here = sideLength <= cornerLength ? sideLength : cornerLength;
      if (here > bound || here >= lengths[wanted]) break;
      let cell = sideLength <= cornerLength ? sides[sideHead++] : corners[cornerHead++];
      if (tiles[cell] === WAY.pad && cell !== source) cell = ways.landing(cell);

      // Written out for speed: nearly all the time spent on paths is spent in these lines.
      const west = tiles[cell - 1];
      const east = tiles[cell + 1];
      const north = tiles[cell - width];
      const south = tiles[cell + width];
      const near = here + STRAIGHT;
      if (west !== WAY.solid && near < lengths[cell - 1]) lengths[(sides[sideTail++] = cell - 1)] = near;
      if (east !== WAY.solid && near < lengths[cell + 1]) lengths[(sides[sideTail++] = cell + 1)] = near;
      if (north !== WAY.solid && near < lengths[cell - width])
        lengths[(sides[sideTail++] = cell - width)] = near;
      if (south !== WAY.solid && near < lengths[cell + width])
        lengths[(sides[sideTail++] = cell + width)] = near;
      const far = here + DIAGONAL;
      for (let row = cell - width, side = north; row <= cell + width; row += 2 * width, side = south) {
        if (side !== WAY.open) continue;
        if (west === WAY.open && far < lengths[row - 1] && tiles[row - 1] !== WAY.solid) {
          lengths[(corners[cornerTail++] = row - 1)] = far;
        }
        if (east === WAY.open && far < lengths[row + 1] && tiles[row + 1] !== WAY.solid) {
          lengths[(corners[cornerTail++] = row + 1)] = far;
        }
      }
    }
    bySide.head = sideHead;
    bySide.tail = sideTail;
    byCorner.head = cornerHead;
    byCorner.tail = cornerTail;
    return left === 0;
  }
}
