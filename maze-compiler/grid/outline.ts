// Tells the inside of a maze from the outside, even where its outer wall has gaps. The work grows
// with the outside alone, so a large maze with a small gap is mended at once.
import { BRIDGE, Bridges } from './bridges.ts';
import { type Grid, isOpen, isPassage, KIND } from './classify.ts';
import { hasOnlyInnerWalls, isBoxOfBlocks } from './edge.ts';
import { flood, type Region, spread, stepsIn } from './flood.ts';
import { findOutside } from './outside.ts';
import { isInMargin, symbolAt } from './raster.ts';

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
 * of the maze. Behind a doubtful one, which may be a notch with a label in it, only one of `anchors`,
 * or a teleporter's digit.
 */
function findUnusedPockets(bridges: Bridges, outside: Region, anchors: ReadonlySet<number>): Uint8Array {
  const { grid } = bridges;
  const { kinds } = grid;
  const steps = stepsIn(grid);
  const isInside = (cell: number): boolean => isOpen(kinds[cell]) && !outside.has[cell];
  const verdicts = new Uint8Array(kinds.length);

  function judge(start: number, isLikely: boolean): void {
    const counts = (cell: number): boolean =>
      kinds[cell] === KIND.thing && (isLikely || anchors.has(cell) || /\d/.test(symbolAt(grid, cell)));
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

/** The outside of a drawing that leaks. The cells of `pinned` are inside, whatever that takes. */
function mend(bridges: Bridges, markers: readonly number[], pinned: readonly number[]): Region {
  const { grid } = bridges;
  const { kinds } = grid;
  const outside = findOutside(bridges, new Set(pinned));
  // With neither hunter nor treasure to show where the maze is, any floor that is walled around counts.
  const verdicts = markers.length > 0 ? findUnusedPockets(bridges, outside, new Set(markers)) : [];
  const isUnused = (cell: number): boolean => verdicts[cell] === VERDICT.unused && isOpen(kinds[cell]);
  const solid = spread(grid, outside.cells, isUnused);
  // Something that stands in the very line of the wall keeps its floor, if it can step in.
  const canStepIn = (cell: number): boolean =>
    kinds[cell] === KIND.thing &&
    stepsIn(grid).some((step) => isOpen(kinds[cell + step]) && !solid.has[cell + step]);
  for (const cell of solid.cells.filter(canStepIn)) solid.has[cell] = 0;
  return { has: solid.has, cells: solid.cells.filter((cell) => solid.has[cell]) };
}

/** Whether little had to be mended, and yet the floor that is left runs beside much of the wall that shows. */
function isNearlyClosed(grid: Grid, solid: Region, markers: readonly number[]): boolean {
  const { kinds } = grid;
  const steps = stepsIn(grid);
  const isFloor = (cell: number): boolean => isOpen(kinds[cell]) && !solid.has[cell];
  let [mended, walls, wallsSeen] = [0, 0, 0];
  kinds.forEach((kind, cell) => {
    if (isFloor(cell)) return;
    const isSeen = Number(steps.some((step) => isFloor(cell + step)));
    if (isOpen(kind)) mended += isSeen;
    else if (steps.some((step) => isOpen(kinds[cell + step])))
      [walls, wallsSeen] = [walls + 1, wallsSeen + isSeen];
  });
  const isLittle = mended <= Math.min(wallsSeen / 4, (grid.columns.length + grid.lines.length) / 3);
  return isLittle && wallsSeen > 0.4 * walls && markers.every(isFloor);
}

interface Solid extends Region {
  /** Whether the drawing has no outer wall at all, rather than gaps in one. */
  readonly isUnwalled?: boolean;
}

/** The open cells that must become wall. `markers` holds the cells of every hunter and treasure drawn. */
export function findSolid(grid: Grid, markers: readonly number[]): Solid {
  const asDrawn = markers.length > 0 && outsideIfClosed(grid);
  if (asDrawn) return asDrawn;

  const bridges = new Bridges(grid);
  const solid = mend(bridges, markers, []);
  // Some draw no border at all. A walled maze that only looks so, as when dots pad it, leaves little to mend.
  const seemsBare = grid.wall ? !isBoxOfBlocks(grid) : hasOnlyInnerWalls(grid);
  const around = { ...spread(grid, [0], (cell) => isInMargin(grid, cell)), isUnwalled: true };
  if (seemsBare && !isNearlyClosed(grid, solid, markers)) return around;
  // A marker in a corner of the wall steps in by way of the gap beside it, which must then stay floor.
  const stranded = markers.filter((cell) => solid.has[cell] && bridges.strongest(cell) >= BRIDGE.twoPosts);
  const mended = stranded.length > 0 ? mend(bridges, markers, stranded) : solid;
  // The way through a grid may run along its very edge.
  const joins = ({ has }: Region): boolean => {
    const reach = spread(grid, [markers[0]], (cell) => !has[cell] && grid.kinds[cell] <= KIND.door);
    return markers.every((cell) => reach.has[cell]);
  };
  return grid.wall && markers.length > 1 && !joins(mended) && joins(around) ? around : mended;
}
