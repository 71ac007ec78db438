// Finds every line along which a wall may be meant to go on. Most are doorways inside the maze;
// outline.ts keeps only those that stand between the maze and the outside.
import { type Grid, isOpen, KIND } from './classify.ts';
import { MARGIN } from './sheet.ts';

/** The evidence that a cell lies in the line of a wall, from weakest to strongest. */
export const BRIDGE = {
  none: 0,
  /** Merely between two walls. */
  between: 1,
  /** Between two finished corners: a gap, or just the mouth of a notch in the outline. */
  corners: 2,
  /** One loose end of wall points this way. */
  oneEnd: 3,
  /** Between two loose posts, as many doorways are. */
  twoPosts: 4,
  /** Between two loose ends, of which one stops in the middle of a stroke. */
  twoEnds: 5,
} as const;

/** How a wall ends, seen from the open cell beside it. */
const END = { side: 0, corner: 1, turningPost: 2, straightPost: 3, stroke: 4 } as const;

/** Whether a wall of this kind can run along `step`. */
function runsAlong(kind: number, step: number): boolean {
  return !isOpen(kind) && kind !== (Math.abs(step) === 1 ? KIND.bar : KIND.dash);
}

function endOf({ kinds, width }: Grid, cell: number, step: number): number {
  if (!runsAlong(kinds[cell], step)) return END.side;
  if (kinds[cell] >= KIND.dash) return END.stroke;
  const across = Math.abs(step) === 1 ? width : 1;
  const turns =
    Number(runsAlong(kinds[cell + across], across)) + Number(runsAlong(kinds[cell - across], across));
  if (turns === 0) return kinds[cell] === KIND.post ? END.straightPost : END.stroke;
  const isLoose = turns === 1 && kinds[cell] === KIND.post && !runsAlong(kinds[cell - step], step);
  return isLoose ? END.turningPost : END.corner;
}

function bridgeBetween(one: number, other: number): number {
  const [weaker, stronger] = one < other ? [one, other] : [other, one];
  if (stronger <= END.corner) return weaker === END.corner ? BRIDGE.corners : BRIDGE.none;
  if (weaker <= END.corner) return BRIDGE.oneEnd;
  return stronger === END.stroke ? BRIDGE.twoEnds : BRIDGE.twoPosts;
}

const UNKNOWN = 255;

/**
 * The `BRIDGE` value of each open cell. A loose end runs on until it meets a wall, so two that cross
 * make a corner. Values are worked out on demand, as only those near the outline are ever asked for.
 */
export class Bridges {
  private readonly grid: Grid;
  private readonly inRows: Uint8Array;
  private readonly inColumns: Uint8Array;

  constructor(grid: Grid) {
    const { width, height } = grid;
    this.grid = grid;
    this.inRows = new Uint8Array(width * height);
    for (let y = MARGIN; y < height - MARGIN; y++)
      this.inRows.fill(UNKNOWN, y * width + MARGIN, (y + 1) * width - MARGIN);
    this.inColumns = this.inRows.slice();
  }

  at(cell: number): number {
    const { inRows, inColumns, grid } = this;
    if (inRows[cell] === UNKNOWN) this.measure(inRows, cell, 1);
    if (inColumns[cell] === UNKNOWN) this.measure(inColumns, cell, grid.width);
    return Math.max(inRows[cell], inColumns[cell]);
  }

  remove(cell: number): void {
    this.at(cell);
    this.inRows[cell] = this.inColumns[cell] = BRIDGE.none;
  }

  /** Fills in the whole straight run of open cells that holds `cell`. */
  private measure(values: Uint8Array, cell: number, step: number): void {
    const { grid } = this;
    const { kinds, width, height } = grid;
    let from = cell;
    let to = cell;
    while (values[from] === UNKNOWN && isOpen(kinds[from])) from -= step;
    while (values[to] === UNKNOWN && isOpen(kinds[to])) to += step;
    const [line, lines] = step === 1 ? [Math.floor(cell / width), height] : [cell % width, width];
    const walls = Number(!isOpen(kinds[from])) + Number(!isOpen(kinds[to]));
    // A thick wall of blocks shows no direction, but it is likely to follow the drawing's edge.
    const followsEdge = grid.blocks && walls > 0 && (line === MARGIN || line === lines - MARGIN - 1);
    const least = followsEdge ? BRIDGE.corners : walls === 2 ? BRIDGE.between : BRIDGE.none;
    const strength = Math.max(least, bridgeBetween(endOf(grid, from, step), endOf(grid, to, -step)));
    for (let open = from + step; open < to; open += step) values[open] = strength;
  }
}
