// Finds every line along which a wall may be meant to go on. Most are doorways inside the maze;
// outside.ts keeps only those that stand between the maze and the outside.
import { type Grid, isOpen, KIND } from './classify.ts';
import { isBoxOfBlocks } from './edge.ts';
import { MARGIN } from './raster.ts';

/** The evidence that a cell lies in the line of a wall, from weakest to strongest. */
export const BRIDGE = {
  none: 0,
  /** Merely between two walls. */
  between: 1,
  /** A finished corner points this way, and the line of a loose end crosses. */
  oneCorner: 2,
  /** Between two finished corners: a gap, or just the mouth of a notch in the outline. */
  corners: 3,
  /** A wall that ends in a loose post points this way. */
  onePost: 4,
  /** So does one that stops in the middle of a stroke. */
  oneStroke: 5,
  /** Between two loose posts, as many doorways are. */
  twoPosts: 6,
  /** Between two loose ends, of which one stops in the middle of a stroke. */
  twoEnds: 7,
} as const;

/** How a wall ends, seen from the open cell beside it. */
const END = { side: 0, corner: 1, tip: 2, post: 3, stroke: 4 } as const;

/** Whether a wall of this kind can run along `step`. */
function runsAlong(kind: number, step: number): boolean {
  return !isOpen(kind) && kind !== (Math.abs(step) === 1 ? KIND.bar : KIND.dash);
}

function endOf({ kinds, width, wall }: Grid, cell: number, step: number, facesMargin: boolean): number {
  const kind = kinds[cell];
  if (isOpen(kind)) return END.side;
  const across = Math.abs(step) === 1 ? width : 1;
  const turns =
    Number(runsAlong(kinds[cell + across], across)) + Number(runsAlong(kinds[cell - across], across));
  const isBacked = runsAlong(kinds[cell - step], step);
  if (!runsAlong(kind, step)) {
    // The last `-` of a wall may be a corner whose post is lost, or was never drawn.
    if (turns === 2) return END.side;
    if (isBacked) return END.corner;
    return kind === KIND.bar ? END.side : END.tip;
  }
  if (kind >= KIND.dash) return END.stroke;
  if (turns === 2) return kind === KIND.post ? END.corner : END.side;
  if (turns === 1 && isBacked) return END.corner;
  // A slanting outer wall of blocks goes on from corner to corner, and so points nowhere.
  const slants =
    wall && facesMargin && !(isOpen(kinds[cell + step + across]) && isOpen(kinds[cell + step - across]));
  if (slants) return END.side;
  return turns === 1 || kind === KIND.post ? END.post : END.stroke;
}

const { none, oneCorner, corners, onePost, oneStroke, twoPosts, twoEnds } = BRIDGE;
/** By the stronger `END`, then by the weaker. */
const BRIDGE_BETWEEN = [
  [none],
  [oneCorner, corners],
  [oneCorner, onePost, twoPosts],
  [onePost, onePost, twoPosts, twoPosts],
  [oneStroke, oneStroke, twoEnds, twoEnds, twoEnds],
];

/** In cells. Further out, the lines of a stepped outline's many corners would only cross one another. */
const CORNER_REACH = 40;
const UNKNOWN = 255;
/** A `oneCorner` that no line is yet known to cross, between two walls or not. */
const UNCROSSED = 128;

/**
 * The `BRIDGE` values of each open cell. A loose end runs on until it meets a wall, so two that cross
 * make a corner. Values are worked out on demand, as only those near the outline are ever asked for.
 */
export class Bridges {
  readonly grid: Grid;
  private readonly isBox: boolean;
  private readonly inRows: Uint8Array;
  private readonly inColumns: Uint8Array;

  constructor(grid: Grid) {
    const { width, height } = grid;
    this.grid = grid;
    this.isBox = isBoxOfBlocks(grid);
    this.inRows = new Uint8Array(width * height);
    for (let y = MARGIN; y < height - MARGIN; y++)
      this.inRows.fill(UNKNOWN, y * width + MARGIN, (y + 1) * width - MARGIN);
    this.inColumns = this.inRows.slice();
  }

  /** The line through `cell` that lies across `step`. */
  across(cell: number, step: number): number {
    const isSideways = step === 1 || step === -1;
    const values = isSideways ? this.inColumns : this.inRows;
    const along = isSideways ? this.grid.width : 1;
    if (values[cell] === UNKNOWN) this.measure(values, cell, along);
    if (values[cell] >= UNCROSSED) this.settle(values, cell, along);
    return values[cell];
  }

  strongest(cell: number): number {
    return Math.max(this.across(cell, 1), this.across(cell, this.grid.width));
  }

  /** The cells just past each end of the straight run of open cells that holds `cell`. */
  private boundsOf(values: Uint8Array, cell: number, step: number): [from: number, to: number] {
    const { kinds } = this.grid;
    let from = cell;
    let to = cell;
    while (values[from] >= UNCROSSED && isOpen(kinds[from])) from -= step;
    while (values[to] >= UNCROSSED && isOpen(kinds[to])) to += step;
    return [from, to];
  }

  private measure(values: Uint8Array, cell: number, step: number): void {
    const { grid } = this;
    const { kinds, width, height } = grid;
    const [from, to] = this.boundsOf(values, cell, step);
    const [line, lines, length] =
      step === 1 ? [Math.floor(cell / width), height, width] : [cell % width, width, height];
    const walls = Number(!isOpen(kinds[from])) + Number(!isOpen(kinds[to]));
    const ends = [endOf(grid, from, step, walls < 2), endOf(grid, to, -step, walls < 2)];
    let value: number = BRIDGE_BETWEEN[Math.max(ends[0], ends[1])][Math.min(ends[0], ends[1])];
    const least = walls === 2 ? BRIDGE.between : none;
    const isOnEdge = walls > 0 && (line === MARGIN || line === lines - MARGIN - 1);
    const isShort = walls === 2 && (to - from) / step - 1 <= (length - 2 * MARGIN) / 3;
    // Most mazes are rectangles, so a short break along the drawing's edge is likely to be a gap. Blocks
    // show no direction of their own, so they lean on the edge more.
    if (isOnEdge && grid.wall && (isShort || (this.isBox && walls === 1))) value = twoEnds;
    else if (isOnEdge && (grid.wall || (isShort && value >= corners))) value = Math.max(value, oneStroke);
    value = value === oneCorner ? UNCROSSED + least : Math.max(value, least);
    for (let open = from + step; open < to; open += step) values[open] = value;
  }

  /** Every corner of an outline points somewhere, so its line counts only where a loose end's crosses it. */
  private settle(values: Uint8Array, cell: number, step: number): void {
    const { kinds, width } = this.grid;
    const [others, across] = step === 1 ? [this.inColumns, width] : [this.inRows, 1];
    const [from, to] = this.boundsOf(values, cell, step);
    let value = values[cell] - UNCROSSED;
    const first = isOpen(kinds[from]) ? Math.max(from, to - CORNER_REACH * step) : from;
    const last = isOpen(kinds[to]) ? Math.min(to, from + CORNER_REACH * step) : to;
    for (let open = first + step; open < last && value < oneCorner; open += step) {
      if (others[open] === UNKNOWN) this.measure(others, open, across);
      if (others[open] >= BRIDGE.onePost && others[open] < UNCROSSED) value = BRIDGE.oneCorner;
    }
    for (let open = from + step; open < to; open += step) values[open] = value;
  }
}
