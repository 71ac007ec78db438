// Finds every line along which a wall may be meant to go on. Most are doorways inside the maze;
// outline.ts keeps only those that stand between the maze and the outside.
import { type Grid, isOpen, KIND } from './classify.ts';
import { cellAt, MARGIN } from './sheet.ts';

/** The evidence that a cell lies in the line of a wall, from weakest to strongest. */
export const BRIDGE = {
  none: 0,
  /** Between two finished corners: a gap, or just the mouth of a notch in the outline. */
  corners: 1,
  /** One loose end of wall points this way. */
  oneEnd: 2,
  /** Between two loose posts, as many doorways are. */
  twoPosts: 3,
  /** Between two loose ends, of which one stops in the middle of a stroke. */
  twoEnds: 4,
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
  if (weaker <= END.corner) return stronger > END.corner ? BRIDGE.oneEnd : weaker;
  return stronger === END.stroke ? BRIDGE.twoEnds : BRIDGE.twoPosts;
}

/** Calls `visit` for each straight run of open cells with wall in `from` or `to`; else these are in the margin. */
export function forEachSpan(grid: Grid, visit: (from: number, to: number, step: number) => void): void {
  const { kinds, width, height } = grid;
  const scan = (first: number, step: number, count: number): void => {
    const last = first + (count - 2 * MARGIN + 1) * step;
    let from = first;
    for (let cell = first + step; cell < last; cell += step) {
      if (isOpen(kinds[cell])) continue;
      if (cell > from + step) visit(from, cell, step);
      from = cell;
    }
    if (from > first && last > from + step) visit(from, last, step);
  };
  for (let y = 0; y < height - 2 * MARGIN; y++) scan(cellAt(grid, -1, y), 1, width);
  for (let x = 0; x < width - 2 * MARGIN; x++) scan(cellAt(grid, x, -1), width, height);
}

/** The `BRIDGE` value of each cell. A loose end runs on until it meets a wall, so two that cross make a corner. */
export function findBridges(grid: Grid): Uint8Array {
  const bridges = new Uint8Array(grid.kinds.length);
  const [right, bottom] = [grid.columns.length - 1, grid.lines.length - 1];
  const isOnEdge = (cell: number, step: number): boolean =>
    step === 1
      ? cell < cellAt(grid, -1, 1) || cell >= cellAt(grid, -1, bottom)
      : cell % grid.width === MARGIN || cell % grid.width === MARGIN + right;
  forEachSpan(grid, (from, to, step) => {
    const drawn = bridgeBetween(endOf(grid, from, step), endOf(grid, to, -step));
    // A thick wall of blocks shows no direction, but it is likely to follow the drawing's edge.
    const strength = drawn || (grid.blocks && isOnEdge(from, step) ? BRIDGE.corners : BRIDGE.none);
    if (strength === BRIDGE.none) return;
    for (let cell = from + step; cell < to; cell += step)
      if (bridges[cell] < strength) bridges[cell] = strength;
  });
  return bridges;
}
