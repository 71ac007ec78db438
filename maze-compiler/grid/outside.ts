// The outside of a maze whose walls have been continued along their own lines (bridges.ts): what can
// still be walked to from beyond the drawing, and the rim of bridges that holds it back.
import { BRIDGE, type Bridges } from './bridges.ts';
import { type Grid, isOpen, KIND } from './classify.ts';
import { flood, type Region, spread, stepsIn } from './flood.ts';

export interface Outside extends Region {
  /** The bridge cells that touch the outside, by a side or a corner. */
  readonly rim: Region;
}

/** `weakest` is the least `BRIDGE` value that stops the outside. */
export function findOutside(grid: Grid, bridges: Bridges, weakest: number): Outside {
  const { kinds, width } = grid;
  const stopped = new Set<number>();
  const outside = spread(grid, [0], (cell) => {
    if (!isOpen(kinds[cell])) return false;
    if (bridges.at(cell) < weakest) return true;
    stopped.add(cell);
    return false;
  });
  const inRow = (middle: number): number =>
    outside.has[middle - 1] | outside.has[middle] | outside.has[middle + 1];
  const isRim = (cell: number): boolean =>
    isOpen(kinds[cell]) &&
    bridges.at(cell) >= BRIDGE.corners &&
    (inRow(cell - width) | inRow(cell) | inRow(cell + width)) > 0;
  return { ...outside, rim: spread(grid, [...stopped].filter(isRim), isRim) };
}

/** Whether only a wall, one or two cells thick, parts this cell from the outside. Such a cell is inside. */
function backsOnto({ kinds, width }: Grid, outside: Uint8Array, cell: number): boolean {
  const across = (step: number): boolean =>
    !isOpen(kinds[cell + step]) &&
    (outside[cell + 2 * step] > 0 || (!isOpen(kinds[cell + 2 * step]) && outside[cell + 3 * step] > 0));
  return across(1) || across(-1) || across(width) || across(-width);
}

/**
 * What closing one cell of a bridge costs, against 1 for a cell of a notch's mouth. Two bare posts are
 * likely a doorway and a broken stroke is likely a slip, but blocks tell neither.
 */
function mendingCost(bridge: number, blocks: boolean): number {
  if (blocks || bridge < BRIDGE.twoPosts) return 1;
  return bridge === BRIDGE.twoPosts ? 3 : 0.25;
}

/**
 * Takes the bridges out of each notch in the outline, and returns whether there was one. A notch is an
 * empty pocket behind a doubtful part of the rim, whose inner bridges, of strength `barrier` or more,
 * cost less to close than its mouth.
 */
export function openNotches(grid: Grid, bridges: Bridges, outside: Outside, barrier: number): boolean {
  const { kinds, blocks } = grid;
  const { rim } = outside;
  const steps = stepsIn(grid);
  /** The cell from which each was first searched. A search that meets an earlier one shares its failure. */
  const searchedFrom = new Int32Array(kinds.length);
  const isBehindRim = (cell: number): boolean => isOpen(kinds[cell]) && !outside.has[cell] && !rim.has[cell];
  const notches: (Int32Array | number[])[] = [];

  function search(start: number): void {
    const mouth: number[] = [];
    let mending = 0;
    let isUsed = false;
    const enter = (cell: number): boolean => {
      if (isUsed || searchedFrom[cell] === start) return false;
      if (rim.has[cell]) {
        mouth.push(cell);
        isUsed = kinds[cell] === KIND.thing || bridges.at(cell) > BRIDGE.oneEnd;
      } else if (!isBehindRim(cell)) return false;
      else if (bridges.at(cell) >= barrier) mending += mendingCost(bridges.at(cell), blocks);
      else {
        isUsed = searchedFrom[cell] > 0 || kinds[cell] === KIND.thing || backsOnto(grid, outside.has, cell);
        searchedFrom[cell] = start;
        return true;
      }
      return false;
    };
    enter(start);
    const pocket = flood(grid, [start], enter);
    if (!isUsed && mending < mouth.length) notches.push(pocket, mouth);
  }

  for (const cell of rim.cells) {
    for (const start of steps.map((step) => cell + step)) {
      if (isBehindRim(start) && !searchedFrom[start] && bridges.at(start) < barrier) search(start);
    }
  }
  for (const cells of notches) for (const cell of cells) bridges.remove(cell);
  return notches.length > 0;
}
