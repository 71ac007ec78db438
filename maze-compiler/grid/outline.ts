// Tells the inside of a maze from the outside, even where its outer wall has gaps. The work grows
// with the outside alone, so a large maze with a small gap is mended at once.
import { BRIDGE, Bridges } from './bridges.ts';
import { type Grid, isOpen, isPassage, KIND } from './classify.ts';
import { flood, type Region, spread, stepsIn } from './flood.ts';
import { findOutside } from './outside.ts';

/** The outside as drawn, or nothing if it leads to a thing, a door or a cracked wall. */
function outsideIfClosed(grid: Grid): Region | undefined {
  const { kinds } = grid;
  let leaks = false;
  const outside = spread(grid, [0], (cell) => {
    leaks ||= kinds[cell] === KIND.thing || isPassage(kinds[cell]);
    return !leaks && kinds[cell] === KIND.floor;
  });
  return leaks ? undefined : outside;
}

const VERDICT = { none: 0, unused: 1, used: 2 } as const;

/**
 * The floor that mending has shut in to no purpose. Behind a likely gap, any thing makes a pocket part
 * of the maze. Behind a doubtful one, which may be a notch with a label in it, only one of `anchors`.
 */
function findUnusedPockets(
  grid: Grid,
  bridges: Bridges,
  outside: Region,
  anchors: ReadonlySet<number>,
): Uint8Array {
  const { kinds, symbols } = grid;
  const steps = stepsIn(grid);
  const isInside = (cell: number): boolean => isOpen(kinds[cell]) && !outside.has[cell];
  const isTeleporter = (cell: number): boolean => /\d/.test(String.fromCharCode(symbols[cell]));
  const verdicts = new Uint8Array(kinds.length);

  function judge(start: number, isLikely: boolean): void {
    const counts = (cell: number): boolean =>
      kinds[cell] === KIND.thing && (isLikely || anchors.has(cell) || isTeleporter(cell));
    let isUsed = counts(start);
    verdicts[start] = VERDICT.unused;
    const pocket = flood(grid, [start], (cell) => {
      isUsed ||= verdicts[cell] === VERDICT.used || counts(cell);
      if (isUsed || verdicts[cell] || !(isInside(cell) || isPassage(kinds[cell]))) return false;
      return (verdicts[cell] = VERDICT.unused) > 0;
    });
    if (isUsed) for (const cell of pocket) verdicts[cell] = VERDICT.used;
  }

  const doubtful: number[] = [];
  for (const cell of outside.cells) {
    for (const step of steps) {
      if (!isInside(cell + step) || verdicts[cell + step]) continue;
      if (bridges.across(cell, step) > BRIDGE.corners) judge(cell + step, true);
      else doubtful.push(cell + step);
    }
  }
  for (const cell of doubtful) if (!verdicts[cell]) judge(cell, false);
  return verdicts;
}

/** The open cells that must become wall. `essentials` holds the cells of every hunter and treasure drawn. */
export function findSolid(grid: Grid, essentials: readonly number[]): Region {
  // With neither hunter nor treasure to show where the maze is, any floor that is walled around counts.
  const isBare = essentials.length === 0;
  const asDrawn = isBare ? undefined : outsideIfClosed(grid);
  if (asDrawn) return asDrawn;

  const { kinds } = grid;
  const bridges = new Bridges(grid);
  const outside = findOutside(grid, bridges);
  const verdicts = isBare ? undefined : findUnusedPockets(grid, bridges, outside, new Set(essentials));
  const solid = spread(
    grid,
    outside.cells,
    (cell) => verdicts?.[cell] === VERDICT.unused && isOpen(kinds[cell]),
  );
  // Something that stands in the very line of the wall keeps its floor, if it can step in.
  const canStepIn = (cell: number): boolean =>
    kinds[cell] === KIND.thing &&
    stepsIn(grid).some((step) => isOpen(kinds[cell + step]) && !solid.has[cell + step]);
  for (const cell of solid.cells.filter(canStepIn)) solid.has[cell] = 0;
  return { has: solid.has, cells: solid.cells.filter((cell) => solid.has[cell]) };
}
