// Walking distances to one cell, shared by all who go there. A walk has eight directions, cuts no
// corner and takes teleporters. The field spreads only as far as it has been asked to, and goes on
// from there at the next question.
//
// This is Dijkstra's search. Steps have only two lengths, so two plain queues, one for each, stay
// sorted by themselves and no heap is needed. `moves.ts` says which neighbours are worth trying.
import { MOVE, MOVES, movesAfter, movesBetween, stepsIn, UNLISTED } from './moves.ts';
import { WAY, type Ways } from './ways.ts';

/** Whole-number lengths of a step: 99 / 70 is within 0.006% of √2. */
const STRAIGHT = 70;
const DIAGONAL = 99;

/** A cell's mark is 8 × the length of its walk, plus in these bits the direction that it was entered in. */
const ENTRY = 7;
const UNREACHED = 0x7fffffff;
/** The longest length that a mark holds: 3.8 million cells, more than can be wound into the largest maze. */
const FARTHEST = (UNREACHED >> 3) - DIAGONAL - 1;
/** A corner of the outer wall, which no search reaches. */
const NOWHERE = 0;

const lengthIn = (mark: number): number => mark >> 3;
/** The highest mark that is one step longer. Only a cell with a longer walk has a higher one. */
const after = (mark: number, step: number): number => ((mark | ENTRY) + step * 8) | 0;

/**
 * Marks and queues the cells to which `moves` give a shorter walk, and returns the queue's new tail.
 * A processor cannot guess which those are, and a wrong guess costs more than a whole cell, so there
 * is no `if`: every cell is written back and queued, and the tail moves on only for a shorter walk.
 */
function reach(
  marks: Int32Array,
  steps: Int32Array,
  queue: Int32Array,
  tail: number,
  from: number,
  moves: number,
  mark: number,
): number {
  do {
    const cell = (from + steps[moves & 15]) | 0;
    const old = marks[cell];
    // -1, which has every bit set, if the new walk is shorter. Otherwise 0.
    const shorter = (mark - old) >> 31;
    marks[cell] = (((mark & ~ENTRY) | (moves & ENTRY)) & shorter) | (old & ~shorter);
    queue[tail] = cell;
    tail = (tail - shorter) | 0;
    moves >>= 4;
  } while (moves !== 0);
  return tail;
}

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

/** Cells expanded between two checks that the queues have room, and the most that they can add to one. */
const BATCH = 128;
const BATCH_ROOM = 4 * BATCH;

export class DistanceField {
  /** The cell that distances are measured to, or -1. */
  source = -1;
  private readonly ways: Ways;
  private readonly marks: Int32Array;
  private readonly steps: Int32Array;
  /** The cells entered by a side, and by a corner. */
  private readonly queues = [new Queue(), new Queue()] as const;

  constructor(ways: Ways) {
    this.ways = ways;
    this.marks = new Int32Array(ways.tiles.length).fill(UNREACHED);
    this.steps = stepsIn(ways.width);
  }

  /** Forgets everything, at a cost in proportion to what was known, and starts from `source`. */
  restart(source: number): this {
    const { marks } = this;
    for (const queue of this.queues) {
      const { cells, tail } = queue;
      if (tail > marks.length / 16) marks.fill(UNREACHED);
      else for (let index = 0; index < tail; index++) marks[cells[index]] = UNREACHED;
      queue.moveEnds(0, 0);
    }
    this.source = source;
    marks[source] = 0;
    this.queues[0].cells[0] = source;
    this.queues[0].moveEnds(1, 1);
    this.expand(source, 0, movesBetween(this.ways.tiles, this.steps, source, 0, 4));
    return this;
  }

  /** The walk from `cell` to the source, in cells. `Infinity` if there is none within `limit`. */
  walkFrom(cell: number, limit = Infinity): number {
    const bound = Math.min(FARTHEST, Math.floor(limit * STRAIGHT));
    if (this.ways.tiles[cell] !== WAY.solid) while (this.spread(bound, cell));
    const length = lengthIn(this.marks[cell]);
    return length <= bound ? length / STRAIGHT : Infinity;
  }

  /** The open cell within `limit` that scores highest, or -1 if all score `-Infinity`. */
  best(limit: number, score: (cell: number, walk: number) => number): number {
    const bound = Math.min(FARTHEST, Math.floor(limit * STRAIGHT));
    while (this.spread(bound, NOWHERE));
    let bestCell = -1;
    let bestScore = -Infinity;
    for (const { cells, tail } of this.queues) {
      for (let index = 0; index < tail; index++) {
        const cell = cells[index];
        const length = lengthIn(this.marks[cell]);
        if (length > bound || this.ways.tiles[cell] !== WAY.open) continue;
        const value = score(cell, length / STRAIGHT);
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
    while (this.spread(FARTHEST, NOWHERE));
    const last = this.queues.map(({ cells, tail }) => (tail > 0 ? lengthIn(this.marks[cells[tail - 1]]) : 0));
    return Math.max(...last) / STRAIGHT;
  }

  /** The neighbour to step into on a shortest walk from `cell`, which `walkFrom` must have reached. */
  stepFrom(cell: number): number {
    return cell - this.steps[MOVE + (this.marks[cell] & ENTRY)];
  }

  /**
   * Expands one batch of cells, and returns false once `wanted` is settled or `bound` is passed. Nearly
   * all the time spent on paths is spent here, so it is one loop over local variables, and it leaves
   * the rare cell that needs more than a look in the table until the loop is over.
   */
  private spread(bound: number, wanted: number): boolean {
    const { marks, steps } = this;
    const { walls } = this.ways;
    const table = MOVES;
    const sides = this.queues[0].reserve(BATCH_ROOM);
    const corners = this.queues[1].reserve(BATCH_ROOM);
    let { head: sideHead, tail: sideTail } = this.queues[0];
    let { head: cornerHead, tail: cornerTail } = this.queues[1];
    const lastMark = Math.min(bound + 1, lengthIn(marks[wanted])) * 8 - 1;
    // Up to this mark the side queue is sure to come first, so the other is not even looked at.
    let sidesUntil = -1;
    let unusual = NOWHERE;
    let left = BATCH;
    for (; left > 0; left--) {
      let cell = sideHead < sideTail ? sides[sideHead] : NOWHERE;
      let mark = marks[cell];
      if (mark <= sidesUntil) sideHead++;
      else {
        const corner = cornerHead < cornerTail ? corners[cornerHead] : NOWHERE;
        const bySide = mark <= (marks[corner] | ENTRY);
        if (!bySide) mark = marks[(cell = corner)];
        if (mark > lastMark) break;
        if (bySide) sideHead++;
        else cornerHead++;
        const nextCorner = marks[cornerHead < cornerTail ? corners[cornerHead] : NOWHERE];
        sidesUntil = Math.min(lastMark, nextCorner | ENTRY, after(mark, STRAIGHT));
      }
      const moves = table[(walls[cell] << 3) | (mark & ENTRY)];
      if (moves === UNLISTED) {
        unusual = cell;
        break;
      }
      sideTail = reach(marks, steps, sides, sideTail, cell, moves & 0xffff, after(mark, STRAIGHT));
      if (moves >>> 16 !== 0)
        cornerTail = reach(marks, steps, corners, cornerTail, cell, moves >>> 16, after(mark, DIAGONAL));
    }
    this.queues[0].moveEnds(sideHead, sideTail);
    this.queues[1].moveEnds(cornerHead, cornerTail);
    if (unusual === NOWHERE) return left === 0;
    const landing = this.ways.landing(unusual);
    this.expand(landing, marks[unusual], movesAfter(this.ways.tiles, steps, landing, marks[unusual] & ENTRY));
    return true;
  }

  /** Tries `moves` from the source or from an unusual cell's landing, which `mark` is the walk to. */
  private expand(cell: number, mark: number, moves: number): void {
    for (let half = 0; half < 2; half++) {
      const queue = this.queues[half];
      const list = (moves >> (16 * half)) & 0xffff;
      // No move means a step on the spot, which would give a far pad the mark of the near one.
      if (list === 0) continue;
      const next = after(mark, half === 0 ? STRAIGHT : DIAGONAL);
      queue.tail = reach(this.marks, this.steps, queue.cells, queue.tail, cell, list, next);
    }
  }
}
