// Tells the inside of a maze from the outside, even where its outer wall has gaps. The work grows
// with the outside alone, so a large maze with a small gap is mended at once.
import { BRIDGE, Bridges } from './bridges.ts';
import { type Grid, isOpen, isPassage, KIND } from './classify.ts';
import { flood, type Region, spread, stepsIn } from './flood.ts';
import { findOutside, openNotches, type Outside } from './outside.ts';

export interface Solid extends Region {
  /** The part that continues the outer wall, if it needed mending. */
  readonly rim?: Region;
}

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

/** The outside with its rim, and with the pockets behind the rim from which nothing can be walked to. */
function withUnusedPockets(grid: Grid, outside: Outside, keepsAll: boolean): Region {
  const { kinds } = grid;
  const { rim } = outside;
  const steps = stepsIn(grid);
  const isInside = (cell: number): boolean => isOpen(kinds[cell]) && !outside.has[cell] && !rim.has[cell];
  const VERDICT = { none: 0, unused: 1, used: 2 };
  const verdicts = new Uint8Array(kinds.length);

  function judge(start: number): void {
    let isUsed = keepsAll || kinds[start] === KIND.thing;
    verdicts[start] = VERDICT.unused;
    const pocket = flood(grid, [start], (cell) => {
      isUsed ||= verdicts[cell] === VERDICT.used || (kinds[cell] === KIND.thing && !outside.has[cell]);
      if (isUsed || verdicts[cell] || !(isInside(cell) || isPassage(kinds[cell]))) return false;
      return (verdicts[cell] = VERDICT.unused) > 0;
    });
    if (isUsed) for (const cell of pocket) verdicts[cell] = VERDICT.used;
  }

  for (const cell of rim.cells) {
    for (const step of steps) if (!verdicts[cell + step] && isInside(cell + step)) judge(cell + step);
  }
  // Something that stands in the very line of the wall keeps its floor, if it can step in.
  const canStepIn = (cell: number): boolean =>
    kinds[cell] === KIND.thing && steps.some((step) => isInside(cell + step));
  return spread(grid, outside.cells, (cell) =>
    rim.has[cell] ? !canStepIn(cell) : verdicts[cell] === VERDICT.unused && isOpen(kinds[cell]),
  );
}

/**
 * The open cells that must become wall. `essentials` holds the cells of every hunter drawn and of
 * every treasure; one of each has to end up inside.
 */
export function findSolid(grid: Grid, essentials: readonly (readonly number[])[]): Solid {
  // With neither hunter nor treasure to show where the maze is, any floor that is walled around counts.
  const isBare = essentials.every((cells) => cells.length === 0);
  const asDrawn = isBare ? undefined : outsideIfClosed(grid);
  if (asDrawn) return asDrawn;

  const bridges = new Bridges(grid);
  let outside = findOutside(grid, bridges, BRIDGE.corners);
  for (const barrier of [BRIDGE.twoPosts, BRIDGE.oneEnd]) {
    if (openNotches(grid, bridges, outside, barrier)) outside = findOutside(grid, bridges, BRIDGE.corners);
  }
  if (essentials.some((cells) => cells.length > 0 && cells.every((cell) => outside.has[cell]))) {
    // No line of wall is left to follow, so keep all that lies between two walls.
    outside = findOutside(grid, bridges, BRIDGE.between);
  }
  return { ...withUnusedPockets(grid, outside, isBare), rim: outside.rim };
}
