// Finds every line along which a wall seems meant to go on. Most are doorways inside the maze;
// outline.ts keeps only those that stand between the maze and the outside.
import { type Grid, isOpen, KIND } from './classify.ts';
import { stepsIn } from './flood.ts';
import { MARGIN } from './sheet.ts';

/** The evidence that a cell lies in the line of a wall, from weakest to strongest. */
export const BRIDGE = {
  none: 0,
  /** Between two finished corners: a gap, or just the mouth of a notch in the outline. */
  corners: 1,
  /** A wall stops at a post here. */
  post: 2,
  /** A wall stops in the middle of a stroke here. */
  stroke: 3,
} as const;

/** Whether a wall of this kind can run along `step`. */
function runsAlong(kind: number, step: number): boolean {
  return !isOpen(kind) && kind !== (Math.abs(step) === 1 ? KIND.bar : KIND.dash);
}

/** How strongly the wall in `cell` asks to go on along `step`. */
function pull(grid: Grid, cell: number, step: number): number {
  const { kinds, width } = grid;
  if (!runsAlong(kinds[cell], step)) return BRIDGE.none;
  if (kinds[cell] >= KIND.dash) return BRIDGE.stroke;
  const joins = (toward: number): number => Number(runsAlong(kinds[cell + toward], toward));
  return joins(1) + joins(-1) + joins(width) + joins(-width) > 1 ? BRIDGE.corners : BRIDGE.post;
}

/** Calls `visit` for each straight run of open cells that has a wall, `from` and `to`, at each end. */
export function forEachSpan(grid: Grid, visit: (from: number, to: number, step: number) => void): void {
  const { kinds, width, height } = grid;
  const wallAbove = new Int32Array(width);
  for (let y = 0; y < height; y++) {
    let wallBefore = 0;
    for (let x = 0, cell = y * width; x < width; x++, cell++) {
      if (isOpen(kinds[cell])) continue;
      if (wallBefore && wallBefore < cell - 1) visit(wallBefore, cell, 1);
      if (wallAbove[x] && wallAbove[x] < cell - width) visit(wallAbove[x], cell, width);
      wallBefore = wallAbove[x] = cell;
    }
  }
}

function isInDrawing({ width, height }: Grid, cell: number): boolean {
  const x = cell % width;
  return x >= MARGIN && x < width - MARGIN && cell >= MARGIN * width && cell < (height - MARGIN) * width;
}

/** The `BRIDGE` value of each cell. */
export function findBridges(grid: Grid): Uint8Array {
  const { kinds } = grid;
  const straight = new Uint8Array(kinds.length);
  const joined = new Uint8Array(kinds.length);
  forEachSpan(grid, (from, to, step) => {
    const here = pull(grid, from, step);
    const there = here && pull(grid, to, -step);
    if (!there) return;
    const strength = Math.max(here, there);
    joined[from] = joined[to] = 1;
    for (let cell = from + step; cell < to; cell += step) straight[cell] = Math.max(straight[cell], strength);
  });

  // A loose end with nothing in line runs on until it meets something. Two that cross make a corner.
  const bridges = straight.slice();
  const steps = stepsIn(grid);
  for (let end = 0; end < kinds.length; end++) {
    if (isOpen(kinds[end]) || (joined[end] && kinds[end] < KIND.dash)) continue;
    for (const step of steps) {
      const strength = isOpen(kinds[end + step]) ? pull(grid, end, step) : BRIDGE.none;
      if (strength <= BRIDGE.corners) continue;
      for (let cell = end + step; isOpen(kinds[cell]) && isInDrawing(grid, cell); cell += step) {
        if (straight[cell] > BRIDGE.corners) break;
        bridges[cell] = Math.max(bridges[cell], strength);
      }
    }
  }
  return bridges;
}
