// Tells the inside of a maze from the outside, even where its outer wall has gaps. Every wall is
// first continued along its own line (bridges.ts); the outside is what can still be walked to from
// beyond the drawing, and the bridges that it touches are where the wall has to be mended.
import { BRIDGE, findBridges, forEachSpan } from './bridges.ts';
import { cellsOf, type Grid, isOpen, isPassage, KIND } from './classify.ts';
import { flood, stepsIn } from './flood.ts';

/** What a cell of a gap costs to mend. A loose stroke is likelier to be a slip than a bare post is. */
const MENDING_COST: readonly number[] = [0, 1, 4, 1];

/** Marks the open cells that can be walked to from the margin without crossing a barrier. */
function floodOutside(grid: Grid, barriers?: Uint8Array): Uint8Array {
  const { kinds } = grid;
  const outside = new Uint8Array(kinds.length);
  outside[0] = 1;
  flood(
    grid,
    [0],
    (cell) => !outside[cell] && isOpen(kinds[cell]) && !barriers?.[cell] && (outside[cell] = 1) > 0,
  );
  return outside;
}

/** Whether the outside is one of a cell's eight neighbours. */
function isOnRim({ width }: Grid, outside: Uint8Array, cell: number): boolean {
  const inRow = (middle: number): number => outside[middle - 1] | outside[middle] | outside[middle + 1];
  return (inRow(cell - width) | inRow(cell) | inRow(cell + width)) > 0;
}

/**
 * Takes the bridges out of each notch in the outline: an empty pocket behind two finished corners,
 * whose own walls need less mending than its mouth would. Returns whether there was one.
 */
function openNotches(grid: Grid, bridges: Uint8Array, outside: Uint8Array): boolean {
  const { kinds } = grid;
  const seen = new Uint8Array(kinds.length);
  let found = false;
  for (const start of cellsOf(bridges, BRIDGE.corners)) {
    if (seen[start] || !isOnRim(grid, outside, start)) continue;
    let innerCost = 0;
    seen[start] = 1;
    const pocket = flood(grid, [start], (cell) => {
      if (seen[cell] || outside[cell] || !isOpen(kinds[cell])) return false;
      if (bridges[cell] <= BRIDGE.corners) return (seen[cell] = 1) > 0;
      innerCost += MENDING_COST[bridges[cell]];
      return false;
    });
    const mouthCost = pocket.filter((cell) => isOnRim(grid, outside, cell)).length;
    if (innerCost >= mouthCost || pocket.some((cell) => kinds[cell] === KIND.thing)) continue;
    // With nothing drawn in it, the maze itself is such a pocket. Unlike a notch, it is full of walls.
    if (!kinds.includes(KIND.thing) && pocket.length > mouthCost * mouthCost * 4) continue;
    for (const cell of pocket) bridges[cell] = BRIDGE.none;
    found = true;
  }
  return found;
}

/** Clears `solid` in every cell that is in use: those that can be walked to from something inside. */
function reclaim(grid: Grid, solid: Uint8Array, isInside: (cell: number) => boolean, seeds: number[]): void {
  const { kinds } = grid;
  const seen = new Uint8Array(kinds.length);
  for (const cell of seeds) seen[cell] = 1;
  const used = flood(grid, seeds, (cell) => {
    const passable = isPassage(kinds[cell]) || (isOpen(kinds[cell]) && isInside(cell));
    return !seen[cell] && passable && (seen[cell] = 1) > 0;
  });
  for (const cell of used) solid[cell] = 0;
}

/**
 * Marks the open cells that must become wall. `essentials` holds the cells of every hunter drawn and
 * of every treasure; one of each has to end up inside.
 */
export function findSolid(grid: Grid, essentials: readonly (readonly number[])[]): Uint8Array {
  const { kinds } = grid;
  const solid = floodOutside(grid);
  const things = [...cellsOf(kinds, KIND.thing)];
  const passages = [...cellsOf(kinds, KIND.cracked), ...cellsOf(kinds, KIND.door)];
  const leaks = (cell: number): boolean => stepsIn(grid).some((step) => solid[cell + step]);
  if (things.length > 0 && !things.some((cell) => solid[cell]) && !passages.some(leaks)) return solid;

  const bridges = findBridges(grid);
  let outside = floodOutside(grid, bridges);
  if (openNotches(grid, bridges, outside)) outside = floodOutside(grid, bridges);

  const isLost = (cells: readonly number[]): boolean =>
    cells.length > 0 && cells.every((cell) => outside[cell]);
  const isWallMissing = essentials.some(isLost);
  if (isWallMissing) {
    // No line of wall is left to follow, so keep all that lies between two walls.
    const between = bridges.slice();
    forEachSpan(grid, (from, to, step) => {
      for (let cell = from + step; cell < to; cell += step) between[cell] = 1;
    });
    outside = floodOutside(grid, between);
  }

  const isInside = (cell: number): boolean =>
    !outside[cell] && !(bridges[cell] && isOnRim(grid, outside, cell));
  const seeds = things.filter((cell) => !outside[cell]);
  if (things.length === 0)
    for (const cell of cellsOf(kinds, KIND.floor)) if (isInside(cell)) seeds.push(cell);
  reclaim(grid, solid, isInside, seeds);
  return solid;
}
