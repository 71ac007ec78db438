// Tells the inside of a maze from the outside, even where its outer wall has gaps. Every wall is
// first continued along its own line (bridges.ts); the outside is what can still be walked to from
// beyond the drawing, and the bridges that it touches are where the wall has to be mended.
import { BRIDGE, findBridges, forEachSpan } from './bridges.ts';
import { cellsOf, type Grid, isOpen, isPassage, KIND } from './classify.ts';
import { flood, stepsIn } from './flood.ts';

/**
 * What closing one cell of a bridge costs, against 1 for a cell of a notch's mouth. Two bare posts are
 * likely a doorway and a broken stroke is likely a slip, but blocks tell neither.
 */
function mendingCost(bridge: number, blocks: boolean): number {
  if (blocks || bridge < BRIDGE.twoPosts) return 1;
  return bridge === BRIDGE.twoPosts ? 3 : 0.25;
}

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

function someCell(kinds: Uint8Array, kind: number, test: (cell: number) => boolean): boolean {
  for (const cell of cellsOf(kinds, kind)) if (test(cell)) return true;
  return false;
}

/** Whether the outside is one of a cell's eight neighbours. */
function isOnRim({ width }: Grid, outside: Uint8Array, cell: number): boolean {
  const inRow = (middle: number): number => outside[middle - 1] | outside[middle] | outside[middle + 1];
  return (inRow(cell - width) | inRow(cell) | inRow(cell + width)) > 0;
}

/** Whether only a wall, one or two cells thick, parts this cell from the outside. Such a cell is inside. */
function backsOnto({ kinds, width }: Grid, outside: Uint8Array, cell: number): boolean {
  const across = (step: number): boolean =>
    !isOpen(kinds[cell + step]) &&
    (outside[cell + 2 * step] > 0 || (!isOpen(kinds[cell + 2 * step]) && outside[cell + 3 * step] > 0));
  return across(1) || across(-1) || across(width) || across(-width);
}

/**
 * Gives notches in the outline back to the outside. A notch is an empty pocket behind a doubtful
 * bridge, whose inner bridges, of strength `barrier` or more, cost less to close than its mouth.
 * Returns whether there was one.
 */
function openNotches(grid: Grid, bridges: Uint8Array, outside: Uint8Array, barrier: number): boolean {
  const { kinds } = grid;
  const steps = stepsIn(grid);
  const seen = new Uint8Array(kinds.length);
  const isMouth = (cell: number): boolean => bridges[cell] > 0 && isOnRim(grid, outside, cell);
  const isPocket = (cell: number): boolean =>
    !seen[cell] && !outside[cell] && isOpen(kinds[cell]) && bridges[cell] < barrier && !isMouth(cell);
  const notches: (Int32Array | number[])[] = [];
  for (const doubtful of [...cellsOf(bridges, BRIDGE.corners), ...cellsOf(bridges, BRIDGE.oneEnd)].filter(
    isMouth,
  )) {
    for (const start of steps.map((step) => doubtful + step)) {
      if (!isPocket(start)) continue;
      const mouth: number[] = [];
      let mending = 0;
      seen[start] = 1;
      const pocket = flood(grid, [start], (cell) => {
        if (isPocket(cell)) return (seen[cell] = 1) > 0;
        if (isMouth(cell)) mouth.push(cell);
        else if (bridges[cell] >= barrier) mending += mendingCost(bridges[cell], grid.blocks);
        return false;
      });
      const isUsed = (cell: number): boolean => kinds[cell] === KIND.thing || backsOnto(grid, outside, cell);
      const isGap = (cell: number): boolean => kinds[cell] === KIND.thing || bridges[cell] > BRIDGE.oneEnd;
      if (mending < mouth.length && !mouth.some(isGap) && !pocket.some(isUsed)) notches.push(pocket, mouth);
    }
  }
  for (const cells of notches) for (const cell of cells) bridges[cell] = BRIDGE.none;
  return notches.length > 0;
}

/** Clears `solid` in every cell that is in use: those that can be walked to from something inside. */
function reclaim(grid: Grid, solid: Uint8Array, isInside: (cell: number) => boolean, seeds: number[]): void {
  const { kinds } = grid;
  const seen = new Uint8Array(kinds.length);
  for (const cell of seeds) seen[cell] = 1;
  const used = flood(grid, seeds, (cell) => {
    const passable = isPassage(kinds[cell]) || isInside(cell);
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
  const steps = stepsIn(grid);
  const solid = floodOutside(grid);
  // With neither hunter nor treasure to show where the maze is, any floor that is walled around counts.
  const isBare = essentials.every((cells) => cells.length === 0);
  const leadsOutside = (cell: number): boolean => steps.some((step) => solid[cell + step]);
  const leaks =
    someCell(kinds, KIND.thing, (cell) => solid[cell] > 0) ||
    someCell(kinds, KIND.cracked, leadsOutside) ||
    someCell(kinds, KIND.door, leadsOutside);
  if (!leaks && !isBare) return solid;

  const bridges = findBridges(grid);
  let outside = floodOutside(grid, bridges);
  for (const barrier of [BRIDGE.twoPosts, BRIDGE.oneEnd]) {
    if (openNotches(grid, bridges, outside, barrier)) outside = floodOutside(grid, bridges);
  }
  if (essentials.some((cells) => cells.length > 0 && cells.every((cell) => outside[cell]))) {
    // No line of wall is left to follow, so keep all that lies between two walls.
    const between = bridges.slice();
    forEachSpan(grid, (from, to, step) => {
      if (isOpen(kinds[from]) || isOpen(kinds[to])) return;
      for (let cell = from + step; cell < to; cell += step) between[cell] = 1;
    });
    outside = floodOutside(grid, between);
  }

  const isInside = (cell: number): boolean =>
    isOpen(kinds[cell]) && !outside[cell] && !(bridges[cell] && isOnRim(grid, outside, cell));
  // Something that stands in the very line of the wall is inside if it can step in.
  const isKept = (cell: number): boolean =>
    isInside(cell) || (!outside[cell] && steps.some((step) => isInside(cell + step)));
  const seeds: number[] = [];
  for (const cell of cellsOf(kinds, KIND.thing)) if (isKept(cell)) seeds.push(cell);
  if (isBare) for (const cell of cellsOf(kinds, KIND.floor)) if (isInside(cell)) seeds.push(cell);
  reclaim(grid, solid, isInside, seeds);
  return solid;
}
