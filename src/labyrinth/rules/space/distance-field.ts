// Walking distances to one cell, shared by all who go there. This is Dijkstra's search, run backward
// from that cell: take the nearest cell of the frontier, and offer each neighbour a walk through it.
//
// The field spreads only as far as it has been asked to, and goes on from there at the next question.
// When a way opens, walks can only get shorter, so the search is taken up again from that spot.
import FlatQueue from 'flatqueue';
import type { Spot } from '../agents/guardian-mind.ts';
import { CELL_LENGTH, WAY, type Ways } from './ways.ts';

/** In place of a length: no walk is longer than the first, and none can be shorter than the second. */
const UNREACHED = 2 ** 30;
const AVOIDED = -1;

export class DistanceField {
  /** The cell that distances are measured to, or -1. */
  source = -1;
  private readonly ways: Ways;
  /** By cell: the length of the shortest walk found so far. */
  private readonly lengths: Int32Array;
  /** By cell: the direction in which its walk starts. */
  private readonly firstSteps: Uint8Array;
  /** The cells whose neighbours have yet to hear of their length, the nearest first. */
  private readonly frontier = new FlatQueue<number>();
  /** The cells that have a length, in the order reached. */
  private readonly reached: number[] = [];
  private longest = 0;

  constructor(ways: Ways) {
    this.ways = ways;
    this.lengths = new Int32Array(ways.tiles.length).fill(UNREACHED);
    this.firstSteps = new Uint8Array(ways.tiles.length);
  }

  /** The longest walk that the search has followed since it started, in cells. */
  get longestWalk(): number {
    return this.longest / CELL_LENGTH;
  }

  /** Forgets everything, at a cost in proportion to what was known, and starts from `source`. */
  restart(source: number): this {
    for (let cell = this.reached.pop(); cell !== undefined; cell = this.reached.pop()) {
      this.lengths[cell] = UNREACHED;
      this.firstSteps[cell] = 0;
    }
    this.frontier.clear();
    this.source = source;
    this.longest = 0;
    this.shorten(source, 0);
    return this;
  }

  /** Starts from all of `goals` at once, for walks that keep out of the cells in `avoid`. */
  restartAround(goals: readonly number[], avoid: readonly number[]): this {
    this.restart(goals[0]).source = -1;
    for (const goal of goals.slice(1)) this.shorten(goal, 0);
    for (const cell of avoid) {
      this.lengths[cell] = AVOIDED;
      this.reached.push(cell);
    }
    return this;
  }

  /** To be called once `cell` has become easier to cross. It costs nothing until the next question. */
  opened(cell: number): void {
    const { ways, lengths } = this;
    const around = ways.steps.map(({ offset }) => cell + offset);
    // Room beside a pad can change where its partner leads, and so make a walk longer.
    if (around.some((beside) => ways.tiles[beside] === WAY.pad)) this.restart(this.source);
    else
      for (const beside of around)
        if (lengths[beside] < UNREACHED) this.frontier.push(beside, lengths[beside]);
  }

  /** The walk from `cell` to the source, in cells. `Infinity` if there is none within `limit`. */
  walkFrom(cell: number, limit = Infinity): number {
    if (this.ways.tiles[cell] !== WAY.solid) {
      while (this.nearest() < this.lengths[cell] && this.nearest() <= limit * CELL_LENGTH) this.advance();
    }
    const walk = this.knownWalkFrom(cell);
    return walk <= limit ? walk : Infinity;
  }

  /** The best walk from `cell` found so far, with no search. It can be walked, but may not be the shortest. */
  knownWalkFrom(cell: number): number {
    const length = this.lengths[cell];
    return length === UNREACHED || length === AVOIDED ? Infinity : length / CELL_LENGTH;
  }

  /** Takes the search on by at most `cells`. */
  spread(cells: number): void {
    for (let left = cells; left > 0 && this.frontier.length > 0; left--) this.advance();
  }

  /** The open cells within `limit`, each with its walk. */
  within(limit: number): Spot[] {
    const { width, tiles } = this.ways;
    while (this.nearest() < limit * CELL_LENGTH) this.advance();
    const spots: Spot[] = [];
    for (const cell of this.reached) {
      const walk = this.knownWalkFrom(cell);
      if (walk <= limit && tiles[cell] === WAY.open)
        spots.push({ x: (cell % width) + 0.5, y: Math.floor(cell / width) + 0.5, cell, walk });
    }
    return spots;
  }

  /** The cells that the walk from `start` enters, or the first `steps` of them. `start` must have a walk. */
  wayFrom(start: number, steps = Infinity): number[] {
    const { ways, lengths } = this;
    const cells: number[] = [];
    for (let cell = start; lengths[cell] > 0 && cells.length < steps;) {
      const entered = cell + ways.steps[this.firstSteps[cell]].offset;
      cells.push(entered);
      cell = lengths[entered] === 0 ? entered : ways.landing(entered);
    }
    return cells;
  }

  /** The length at the near end of the frontier. No shorter walk remains to be found. */
  private nearest(): number {
    return this.frontier.peekValue() ?? Infinity;
  }

  /** One round of the search. */
  private advance(): void {
    const length = this.nearest();
    const cell = this.frontier.pop() as number;
    // It was queued again with a shorter walk, and has had its turn.
    if (length > this.lengths[cell]) return;
    this.longest = Math.max(this.longest, length);
    // To stand on a pad one steps onto its partner, where that leads here. To step onto the source is to arrive.
    const entrance = this.ways.landing(cell);
    if (this.ways.landing(entrance) === cell) this.offerAround(entrance, length);
    if (length === 0 && entrance !== cell) this.offerAround(cell, length);
  }

  /** Offers each neighbour of `cell` a walk that steps onto it, and has `rest` to go from there. */
  private offerAround(cell: number, rest: number): void {
    const { ways, lengths, firstSteps } = this;
    const { steps, tiles } = ways;
    const onward = rest + (tiles[cell] === WAY.barrier ? ways.toll : 0);
    for (let direction = 0; direction < steps.length; direction++) {
      const step = steps[direction];
      const neighbour = cell - step.offset;
      const length = onward + step.length;
      const known = lengths[neighbour];
      if (length > known || !ways.allowsInto(cell, step)) continue;
      if (length < known) this.shorten(neighbour, length);
      else if (this.rank(neighbour, direction) >= this.rank(neighbour, firstSteps[neighbour])) continue;
      firstSteps[neighbour] = direction;
    }
  }

  /** Orders equal walks, lowest first: one that holds to its diagonal, then one that starts straight. */
  private rank(cell: number, direction: number): number {
    const { offset, length } = this.ways.steps[direction];
    return length > CELL_LENGTH && this.firstSteps[cell + offset] === direction ? -1 : direction;
  }

  private shorten(cell: number, length: number): void {
    if (this.lengths[cell] === UNREACHED) this.reached.push(cell);
    this.lengths[cell] = length;
    this.frontier.push(cell, length);
  }
}
