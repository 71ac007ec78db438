// Walking distances to one cell, shared by all who go there. A walk has eight directions, cuts no
// corner and takes teleporters. The field spreads only as far as it has been asked to, and goes on
// from there at the next question.
//
// This is Dijkstra's search. Steps have only two lengths, so two plain queues, one for each, stay
// sorted by themselves and no heap is needed. And of the many equal walks across open floor it follows
// only the one whose diagonal steps come first, so a cell rarely has more than one neighbour to try.
import { WAY, type Ways } from './ways.ts';

/** Whole-number lengths of a step: 99 / 70 is within 0.006% of √2. */
const STRAIGHT = 70;
const DIAGONAL = 99;
const UNREACHED = 0x3fffffff;

const { open: OPEN, solid: SOLID, pad: PAD } = WAY;

/** Cells in the order reached. Those that have left the queue stay in the array, to be wiped later. */
class Queue {
  cells = new Int32Array(1024);
  head = 0;
  tail = 0;

  /** Returns the array, with room for `count` more cells. */
  reserve(count: number): Int32Array {
    if (this.tail + count > this.cells.length) {
      const larger = new Int32Array(this.cells.length * 2);
      larger.set(this.cells);
      this.cells = larger;
    }
    return this.cells;
  }

  moveEnds(head: number, tail: number): void {
    this.head = head;
    this.tail = tail;
  }
}

/** Cells expanded between two checks that the queues have room. */
const BATCH = 256;

export class DistanceField {
  /** The cell that distances are measured to, or -1. */
  source = -1;
  private readonly ways: Ways;
  private readonly lengths: Int32Array;
  /** By cell: the direction in which the search entered it. */
  private readonly entries: Uint8Array;
  /** By direction: the change of cell index. 0 to 3 are the sides, and 4 + n lies between n and n + 1. */
  private readonly steps: Int32Array;
  /** The cells entered by a side, and by a corner. */
  private readonly queues = [new Queue(), new Queue()] as const;

  constructor(ways: Ways) {
    this.ways = ways;
    this.lengths = new Int32Array(ways.tiles.length).fill(UNREACHED);
    this.entries = new Uint8Array(ways.tiles.length);
    const { width } = ways;
    this.steps = Int32Array.of(1, width, -1, -width, width + 1, width - 1, -width - 1, 1 - width);
  }

  /** Forgets everything, at a cost in proportion to what was known, and starts from `source`. */
  restart(source: number): this {
    const { lengths } = this;
    for (const queue of this.queues) {
      const { cells, tail } = queue;
      if (tail > lengths.length / 16) lengths.fill(UNREACHED);
      else for (let index = 0; index < tail; index++) lengths[cells[index]] = UNREACHED;
      queue.moveEnds(0, 0);
    }
    this.source = source;
    lengths[source] = this.entries[source] = 0;
    this.queues[0].cells[this.queues[0].tail++] = source;
    return this;
  }

  /** The walk from `cell` to the source, in cells. `Infinity` if there is none within `limit`. */
  walkFrom(cell: number, limit = Infinity): number {
    const bound = Math.min(UNREACHED - 1, Math.floor(limit * STRAIGHT));
    if (this.ways.tiles[cell] !== SOLID) while (this.spread(bound, cell));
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
        if (this.lengths[cell] > bound || this.ways.tiles[cell] !== OPEN) continue;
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
    return cell - this.steps[this.entries[cell]];
  }

  /**
   * Expands one batch of cells, and returns false once `wanted` is settled or `bound` is passed. Nearly
   * all the time spent on paths is spent here, so it is one loop over local variables.
   */
  private spread(bound: number, wanted: number): boolean {
    const { lengths, entries, steps, source, ways } = this;
    const { tiles } = ways;
    const sides = this.queues[0].reserve(4 * BATCH);
    const corners = this.queues[1].reserve(4 * BATCH);
    let { head: sideHead, tail: sideTail } = this.queues[0];
    let { head: cornerHead, tail: cornerTail } = this.queues[1];
    let left = BATCH;
    for (; left > 0; left--) {
      const bySide = sideHead < sideTail ? lengths[sides[sideHead]] : UNREACHED;
      const byCorner = cornerHead < cornerTail ? lengths[corners[cornerHead]] : UNREACHED;
      const here = bySide <= byCorner ? bySide : byCorner;
      if (here > bound || here >= lengths[wanted]) break;
      let cell = bySide <= byCorner ? sides[sideHead++] : corners[cornerHead++];

      // The sides to try, clockwise from `first` to `last`, with the corners between them.
      let first = entries[cell];
      let last = first;
      const behind = cell - steps[first];
      if (tiles[cell] !== OPEN || tiles[behind] === PAD || cell === source) {
        if (cell !== source) cell = ways.landing(cell);
        last += 4;
      } else if (first >= 4) {
        last++;
      } else {
        // After a straight step it turns only round the end of a wall.
        const right = steps[(first + 1) & 3];
        if (tiles[behind + right] !== OPEN && tiles[cell + right] !== SOLID) last++;
        if (tiles[behind - right] !== OPEN && tiles[cell - right] !== SOLID) first--;
      }
      for (let turn = first; ; turn++) {
        const side = cell + steps[turn & 3];
        if (tiles[side] !== SOLID && here + STRAIGHT < lengths[side]) {
          lengths[side] = here + STRAIGHT;
          entries[side] = turn & 3;
          sides[sideTail++] = side;
        }
        if (turn === last) break;
        const next = steps[(turn + 1) & 3];
        const corner = side + next;
        if (tiles[side] !== OPEN || tiles[cell + next] !== OPEN) continue;
        if (tiles[corner] !== SOLID && here + DIAGONAL < lengths[corner]) {
          lengths[corner] = here + DIAGONAL;
          entries[corner] = 4 + (turn & 3);
          corners[cornerTail++] = corner;
        }
      }
    }
    this.queues[0].moveEnds(sideHead, sideTail);
    this.queues[1].moveEnds(cornerHead, cornerTail);
    return left === 0;
  }
}
